"""An exam's positions as a data set, with a reward function. Both follow TRL's conventions."""

import json
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from . import _native
from ._games import find_game
from ._prompts import Messages, Prompts
from ._tables import check_int

MAX_POSITIONS = 10_000_000
# A legal move's reward runs from 0 to 1, so a reply without one is worse than any.
FAILURE_REWARD = -1.0


def exam_positions(
    game: str, count: int = 600, *, seed: int, rules: Mapping[str, object] | None = None, **options: Any
) -> list[dict[str, Any]]:
    """The first positions of `qipai exam GAME --seed SEED`, with the prompt options of `text_env`.

    A row has the `prompt`, the best `completion`, its `kind`, the `moves` from the best on with their `losses`, and the
    `position`, which is what `exam_reward` needs.
    """
    prompts = Prompts("exam_positions()", options, ["seed", "rules"])
    game = find_game(game).id
    check_int("seed", seed, 0, 2**64 - 1)

    def row(index: int) -> dict[str, Any]:
        state, text = _native.exam_position(game, dict(rules or {}), seed, index)
        facts = json.loads(text)
        moves, losses = zip(*facts["moves"], strict=True)
        position = {"game": game, "state": state._pickle(), "values": facts["values"], "cap": facts["cap"]}
        return {
            "prompt": prompts.ask(state, index)["messages"],
            "completion": [{"role": "assistant", "content": prompts.answer(moves[0])}],
            "kind": facts["kind"],
            "moves": list(moves),
            "losses": list(losses),
            "position": json.dumps(position),
        }

    # Valuing a position releases the GIL.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(row, range(check_int("count", count, 0, MAX_POSITIONS))))


def exam_reward(
    completions: Sequence[str | Messages], position: Sequence[str], **_columns: Any
) -> list[float]:
    """Scores each reply to its row's `position`: 1 for the best move, down to 0 at the exam's cap, and -1 for none."""
    prompts = Prompts("exam_reward()", {})
    rewards: list[float] = []
    for completion, text in zip(completions, position, strict=True):
        facts = json.loads(text)
        state = _native.restore_state(facts["game"], facts["state"])
        reading = prompts.read(state, completion if isinstance(completion, str) else reply_of(completion[-1]))
        if "move" in reading:
            rewards.append(1 - min(state._loss(facts["values"], reading["move"]) / facts["cap"], 1))
        else:
            rewards.append(FAILURE_REWARD)
    return rewards


def reply_of(message: Mapping[str, Any]) -> str:
    """A message as text. A trainer may have parsed a tool call out of it, and the reader finds that again as JSON."""
    calls = [json.dumps(call["function"]) for call in message.get("tool_calls") or []]
    return "\n".join(calls) or message.get("content") or ""
