"""The five games, and the forms of their observations."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    # The size of a picture, in characters.
    frame: tuple[int, int]
    # Where the environment's default is not the table's.
    rules: dict[str, object] = field(default_factory=dict)

    @property
    def is_solo(self) -> bool:
        return self.id in ("blackjack", "2048")

    @property
    def env_id(self) -> str:
        return f"qipai/{self.name}-v0"


GAMES = (
    Game("doudizhu", "DouDizhu", (80, 9)),
    Game("junqi", "Junqi", (76, 24)),
    Game("holdem", "Holdem", (80, 15)),
    Game("blackjack", "Blackjack", (72, 21), {"penetration": 0}),
    Game("2048", "2048", (0, 0)),
)
TOP_RANK = 17


def find_game(name: str | int) -> Game:
    for game in GAMES:
        if str(name).lower() in (game.id, game.env_id.lower()):
            return game
    raise ValueError(f"there is no game {name!r}; try {', '.join(game.id for game in GAMES)}")


def tiles(ranks: Array) -> Array:
    return (np.int32(1) << ranks.astype(np.int32) & ~1).reshape(*ranks.shape[:-2], 16)


def planes(ranks: Array) -> Array:
    return np.equal(ranks[..., None, :, :], np.arange(TOP_RANK + 1)[:, None, None]).view(np.uint8)


def form(
    game: Game, name: str | None, shape: list[int]
) -> tuple[spaces.Space[Array], Callable[[Array], Array]]:
    """An observation's space, and how to make it from the native one, for any number of tables."""
    match game.id, name:
        case "2048", None | "ranks":
            return spaces.Box(0, TOP_RANK, shape, np.uint8), np.asarray
        case "2048", "tiles":
            return spaces.Box(0, 2**TOP_RANK, (16,), np.int32), tiles
        case "2048", "planes":
            return spaces.Box(0, 1, (TOP_RANK + 1, 4, 4), np.uint8), planes
        case "blackjack", None:
            return spaces.MultiDiscrete([32, 11, 2, 11, 2, 4, 2, 21, 2], np.uint8), np.asarray
        case "holdem", None:
            return spaces.Box(0, np.inf, shape, np.float32), np.asarray
        case _, None:
            return spaces.Box(0, 1, shape, np.uint8), np.asarray
    raise ValueError(f"{game.id} has no observation {name!r}; only 2048 has a choice: ranks, tiles, planes")
