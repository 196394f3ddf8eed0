"""Native batches: one call into Rust steps every table."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._games import Array
from ._tables import Tables, check_choice, refuse_unknown


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    metadata = {  # noqa: RUF012
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": 4,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        check_choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        if "max_episode_steps" in options:
            raise ValueError(
                "the native batch truncates nothing; for a step limit, pass vectorization_mode='sync'"
            )
        mode = AutoresetMode(autoreset_mode)
        self._tables = tables = Tables(
            game, render_mode=render_mode, count=num_envs, autoreset=mode, **options
        )
        self.metadata = self.metadata | {"autoreset_mode": mode}
        self.num_envs = tables.count
        self.render_mode = render_mode
        self.single_observation_space = tables.observation_space
        self.single_action_space = tables.action_space
        self.observation_space = batch_space(tables.observation_space, tables.count)
        self.action_space = batch_space(tables.action_space, tables.count)
        # Gymnasium pairs each key of `info` with a mask of the tables that have it, and here all do.
        self._everyone = np.broadcast_to(True, tables.count)
        # No action is legal at the end of an episode, and a broadcast zero takes no memory.
        self._no_actions = np.broadcast_to(np.int8(0), (tables.count, tables.action_count))

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Table `n` gets `seed + n` or `seed[n]`, and plays as a single environment with that seed would."""
        refuse_unknown("reset()", options, ["reset_mask"])
        observations, seats = self._tables.reset(seed, self.np_random, (options or {}).get("reset_mask"))
        first = seed[0] if isinstance(seed, Sequence) else seed
        super().reset(seed=None if first is None else int(first))
        return observations, self._info(seats)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        observations, _, seats, rewards, ended, finals, final_seats = self._tables.step(actions)
        info = self._info(seats)
        if len(finals):
            final_info = {"seat": final_seats, "_seat": ended}
            if not self._tables.lists_actions:
                final_info.update(action_mask=self._no_actions, _action_mask=ended)
            info.update(
                final_obs=self._tables.shape(finals),
                _final_obs=ended,
                final_info=final_info,
                _final_info=ended,
            )
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._tables.boolean_masks()

    def render(self) -> tuple[Any, ...] | None:
        mode = self.render_mode
        return tuple(self._tables.render(mode, table) for table in range(self.num_envs)) if mode else None

    def _info(self, seats: Array) -> dict[str, Any]:
        tables, everyone = self._tables, self._everyone
        info: dict[str, Any]
        if tables.lists_actions:
            info = {"legal": tables.legal_lists(), "seat": seats, "_seat": everyone}
        else:
            info = {"action_mask": tables.masks, "_action_mask": everyone, "seat": seats, "_seat": everyone}
        for key, rows in tables.details().items():
            info |= {key: rows, f"_{key}": everyone}
        return info


def self_play(game: str, num_envs: int = 1, **options: Any) -> VectorEnv:
    """A batch in which the caller plays every seat.

    Each row is the view of the seat to move, `info["seat"]`. Rewards have a column for each seat, and a finished
    table deals again in the same step.
    """
    options.setdefault("autoreset_mode", AutoresetMode.SAME_STEP)
    return VectorEnv(game, num_envs, opponents=None, **options)
