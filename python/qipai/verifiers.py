"""Task sets for `verifiers`, which finds them as `qipai-exam` and `qipai-hands`."""

import itertools
from collections.abc import Iterator
from typing import Any

import verifiers.v1 as vf

from ._exam import exam_positions, exam_reward
from ._prompts import Messages
from ._text import TextEnv


class GameConfig(vf.TasksetConfig):
    game: str = "blackjack"
    seed: int = 0
    options: dict[str, Any] = {}  # noqa: RUF012
    """The other keywords of `exam_positions` or `text_env`, such as `rules` and `lang`."""


class PlayerConfig(vf.EnvConfig):
    # A player only talks, so it needs neither the tools nor the hosted sandbox that an agent has by default.
    player: vf.AgentConfig = vf.AgentConfig.model_validate(
        {"harness": {"id": "null"}, "runtime": {"type": "subprocess"}}
    )


def prompt_fields(messages: Messages) -> dict[str, Any]:
    """Splits a prompt as `TaskData` holds it. A template may leave out the system message."""
    *system, user = messages
    return {"system_prompt": system[0]["content"] if system else None, "prompt": user["content"]}


class ExamConfig(GameConfig):
    positions: int = 600


class PositionData(vf.TaskData):
    position: str


class PositionTask(vf.Task[PositionData, vf.State, vf.TaskConfig]):
    @vf.reward(weight=1.0)
    async def value(self, trace: vf.Trace[Any, Any, Any]) -> float:
        return exam_reward([trace.last_reply], [self.data.position])[0]


class ExamTaskset(vf.Taskset[PositionTask, ExamConfig]):
    def load(self) -> Iterator[PositionTask]:
        config = self.config
        for row in exam_positions(config.game, config.positions, seed=config.seed, **config.options):
            yield PositionTask(
                PositionData(position=row["position"], **prompt_fields(row["prompt"])), config.task
            )


class ExamEnv(vf.Env[PlayerConfig]):
    async def run(self, task: vf.Task[Any, Any, Any], agents: vf.Agents) -> None:
        await agents.player.run(task)


class HandData(vf.TaskData):
    game: str
    seed: int
    options: dict[str, Any]


class HandTask(vf.Task[HandData, vf.State, vf.TaskConfig]):
    pass


class HandsTaskset(vf.Taskset[HandTask, GameConfig]):
    INFINITE = True

    def load(self) -> Iterator[HandTask]:
        config = self.config
        if config.options.get("opponents", "") is None:
            raise ValueError("an episode has one reward, so name a bot in `opponents`")
        for seed in itertools.count(config.seed):
            data = {"game": config.game, "seed": seed, "options": config.options}
            yield HandTask(HandData.model_validate(data), config.task)


class HandsEnv(vf.Env[PlayerConfig]):
    async def run(self, task: vf.Task[Any, Any, Any], agents: vf.Agents) -> None:
        """Each move is a conversation of its own, as in a match, and all of them get the hand's reward."""
        table = TextEnv(task.data.game, **task.data.options)
        messages, _ = table.reset(seed=task.data.seed)
        traces = []
        total = 0.0
        is_over = False
        while not is_over:
            trace = await agents.player.run(task.with_data(**prompt_fields(messages)))
            if not trace.ok:
                raise RuntimeError("the model gave no reply, so the hand has no result")
            messages, reward, is_over, _, info = table.step(trace.last_reply)
            trace.record_metric("failed", float(info["failure"] is not None))
            traces.append(trace)
            total += reward
        for trace in traces:
            trace.record_reward("result", total, 1.0)
