"""One table for PettingZoo, where the caller plays every seat."""

import copy
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from pettingzoo import AECEnv

from ._games import Array
from ._tables import Tables, check_choice, refuse_unknown


class Table(AECEnv[str, Any, Any]):
    def __init__(self, game: str, render_mode: str | None, options: dict[str, Any]) -> None:
        refuse_unknown("aec_env()", options, ["rules", "actions", "illegal", "render_mode"])
        self._tables = tables = Tables(game, opponents=None, count=1, **options)
        if tables.seats == 1:
            raise ValueError(f"{tables.game.id} has one player; use gymnasium.make({tables.game.env_id!r})")
        modes = ["ansi", "rgb_array"]
        check_choice("render_mode", render_mode, [None, *modes])
        name = f"qipai_{tables.game.id}_v0"
        self.metadata = {"name": name, "render_modes": modes, "render_fps": 4, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(tables.seats)]
        mask = spaces.Box(0, 1, (tables.action_count,), np.int8)
        observation_space = spaces.Dict(observation=tables.observation_space, action_mask=mask)
        # Each agent has its own copies, so that they are seeded apart.
        self.observation_spaces = {agent: copy.deepcopy(observation_space) for agent in self.possible_agents}
        self.action_spaces = {agent: copy.deepcopy(tables.action_space) for agent in self.possible_agents}
        self.state_space = batch_space(tables.observation_space, tables.seats)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # PettingZoo's own `api_test` requires that this probe be accepted.
        if options != {"options": 1}:
            refuse_unknown("reset()", options)
        _, seats = self._tables.reset(seed, np.random.default_rng())
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[seats[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Array]:
        self._tables.check_dealt()
        observation = self._tables.native.observe(self.possible_agents.index(agent))
        # Only the seat to move gets the mask, which would tell another seat of the mover's cards.
        return {
            "observation": observation,
            "action_mask": self._tables.masks[0] * (agent == self.agent_selection),
        }

    def state(self) -> Array:
        """Every seat's observation, in the order of the agents, for a critic."""
        self._tables.check_dealt()
        return np.stack([self._tables.native.observe(seat) for seat in range(self._tables.seats)])

    def step(self, action: int | None) -> None:
        self._tables.check_dealt()
        if not self.agents:
            raise ValueError("the episode is over; call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            return self._was_dead_step(action)
        _, _, seats, rewards, ended, *_ = self._tables.step(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.possible_agents, rewards[0].tolist()))
        self.terminations = dict.fromkeys(self.agents, bool(ended[0]))
        self.agent_selection = self.possible_agents[seats[0]]
        self._accumulate_rewards()

    def render(self) -> Any:
        """The table as the seat to move sees it."""
        return self.render_mode and self._tables.render(self.render_mode)

    def close(self) -> None:
        pass


def aec_env(game: str, render_mode: str | None = None, **options: Any) -> Table:
    """A PettingZoo environment of `doudizhu`, `junqi` or `holdem`. The options are `rules`, `actions` and `illegal`."""
    return Table(game, render_mode, options)
