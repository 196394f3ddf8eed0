"""One table for Gymnasium, with bots in the other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _window
from ._games import Array
from ._tables import Tables, check_choice, refuse_unknown, require_opponents


class Env(gymnasium.Env[Array, np.int64 | int]):
    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        check_choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        require_opponents(options)
        if "threads" in options:
            raise ValueError("one table has no use for `threads`; a batch from make_vec or self_play has")
        self._tables = Tables(game, render_mode=render_mode, count=1, is_batch=False, **options)
        self.observation_space = self._tables.observation_space
        self.action_space = self._tables.action_space
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        refuse_unknown("reset()", options)
        super().reset(seed=seed)
        observations, seats = self._tables.reset(seed, self.np_random)
        if self.render_mode == "human":
            self.render()
        return observations[0], self._info(seats)

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        observations, _, seats, rewards, ended, *_ = self._tables.step(action)
        if self.render_mode == "human":
            self.render()
        return observations[0], float(rewards[0]), bool(ended[0]), False, self._info(seats)

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, as MaskablePPO asks for them."""
        mask: NDArray[np.bool_] = self._tables.boolean_masks()[0]
        return mask

    def render(self) -> Any:
        if self.render_mode == "human":
            return _window.show(self._tables, self.metadata["render_fps"])
        return self.render_mode and self._tables.render(self.render_mode)

    def close(self) -> None:
        if self.render_mode == "human":
            _window.close()

    def _info(self, seats: Array) -> dict[str, Any]:
        info: dict[str, Any] = {key: rows[0] for key, rows in self._tables.details().items()}
        info["seat"] = int(seats[0])
        if self._tables.lists_actions:
            info["legal"] = self._tables.legal_lists()
        else:
            info["action_mask"] = self._tables.masks[0]
        return info


class Env2048(Env):
    """2048 can also be shown in a window."""

    metadata = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 30}  # noqa: RUF012
