"""The games, as the native module declares them, and the spaces of their observations."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native

Array = NDArray[Any]


@dataclass(frozen=True)
class Game:
    """What a game's `Encode` declares in Rust."""

    id: str
    name: str
    # The columns and rows of text in a rendered frame.
    frame: list[int]
    # The rules in which the environment's default differs from a table's.
    rules: dict[str, object]
    is_solo: bool
    dtype: str
    # The values that an observation can hold: a `FeatureRange`, as its `kind` and its `value`.
    range: dict[str, Any]

    @property
    def env_id(self) -> str:
        return f"qipai/{self.name}-v0"

    def native_space(self, shape: list[int]) -> spaces.Space[Array]:
        """The space of the observations as Rust writes them."""
        dtype = np.dtype(self.dtype).type
        if self.range["kind"] == "multi_discrete":
            return spaces.MultiDiscrete(self.range["value"], dtype)
        high = self.range["value"] if self.range["kind"] == "up_to" else np.inf
        return spaces.Box(0, high, shape, dtype)


GAMES = tuple(Game(**spec) for spec in json.loads(_native.games()))


def find_game(name: str | int) -> Game:
    for game in GAMES:
        if str(name).lower() in (game.id, game.env_id.lower()):
            return game
    raise ValueError(f"there is no game {name!r}; try {', '.join(game.id for game in GAMES)}")


# A tile's rank is its power of 2, and an empty cell's is 0.
MAX_RANK: int = find_game("2048").range["value"]


def tiles(ranks: Array) -> Array:
    """Turns 2048's ranks into the 16 tiles' values. Clearing the lowest bit turns an empty cell's 1 into 0."""
    return (np.int32(1) << ranks.astype(np.int32) & ~1).reshape(*ranks.shape[:-2], 16)


def planes(ranks: Array) -> Array:
    """Turns 2048's ranks into one-hot planes, one for each rank."""
    return np.equal(ranks[..., None, :, :], np.arange(MAX_RANK + 1)[:, None, None]).view(np.uint8)


def observation_form(
    game: Game, name: str | None, shape: list[int]
) -> tuple[spaces.Space[Array], Callable[[Array], Array]]:
    """Gives the space of a named form of observation, and the function that makes it from native observations."""
    match game.id, name:
        case (_, None) | ("2048", "ranks"):
            return game.native_space(shape), np.asarray
        case "2048", "tiles":
            return spaces.Box(0, 2**MAX_RANK, (16,), np.int32), tiles
        case "2048", "planes":
            return spaces.Box(0, 1, (MAX_RANK + 1, 4, 4), np.uint8), planes
    raise ValueError(f"{game.id} has no observation {name!r}; only 2048 has a choice: ranks, tiles, planes")
