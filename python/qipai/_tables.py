"""What every kind of environment is built on: native tables, their spaces, and copies of them."""

import json
import operator
from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode

from . import _native
from ._games import Array, find_game, observation_form

MAX_TABLES = 1 << 20
MAX_THREADS = 256
MAX_SEED = 1 << 128
# No game has more than nine seats. The native module checks a seat against the table's own size.
MAX_SEAT = 8


def check_int(name: str, value: Any, low: int, high: int) -> int:
    if not isinstance(value, int | np.integer) or not low <= value <= high:
        raise ValueError(f"`{name}` is a whole number from {low} to {high}, not {value!r}")
    return operator.index(value)


def check_choice(name: str, value: Any, options: Sequence[Any]) -> None:
    if value not in options:
        raise ValueError(f"`{name}` is one of {', '.join(map(repr, options))}, not {value!r}")


def refuse_unknown(what: str, given: Mapping[str, object] | None, known: Sequence[str] = ()) -> None:
    if given is not None and not isinstance(given, Mapping):
        raise TypeError(f"the options of {what} are a dict, not {given!r}")
    for name in given or ():
        if name not in known:
            raise ValueError(f"{what} has no option {name!r}; it takes {', '.join(known) or 'none'}")


def require_opponents(options: Mapping[str, object]) -> None:
    if options.get("opponents", "") is None:
        raise ValueError("name a bot in `opponents`; for self-play there are aec_env and self_play")


def json_default(value: object) -> object:
    """Lets NumPy's scalars into JSON."""
    if isinstance(value, np.generic):
        return value.item()
    raise ValueError(f"{value!r} cannot be a rule or a name")


class Tables:
    """A native batch, with the checks on its arguments. A pickle keeps the attributes under their names."""

    def __init__(
        self,
        game: str,
        *,
        rules: Mapping[str, object] | None = None,
        opponents: str | Sequence[str] | EllipsisType | None = ...,
        seat: int | None = None,
        actions: str | None = None,
        observation: str | None = None,
        illegal: str = "raise",
        render_mode: str | None = None,
        count: int = 1,
        threads: int = 1,
        autoreset: AutoresetMode = AutoresetMode.DISABLED,
    ) -> None:
        check_choice("illegal", illegal, ["raise", "ignore"])
        self.game = find_game(game)
        self.count = check_int("num_envs", count, 1, MAX_TABLES)
        if opponents is None and seat is not None:
            raise ValueError("in self-play you have every seat, so there is no `seat` to choose")
        if opponents is ...:
            opponents = "medium"
        elif opponents is not None and self.game.is_solo:
            raise ValueError(f"{self.game.id} has one player, so there are no `opponents` to choose")
        names = (
            [opponents] if isinstance(opponents, str) or not isinstance(opponents, Sequence) else opponents
        )
        wanted = {
            "game": self.game.id,
            "rules": {**self.game.rules, **(rules or {})},
            "opponents": None if opponents is None else [str(name) for name in names],
            "seat": None if seat is None else check_int("seat", seat, 0, MAX_SEAT),
            "actions": None if actions is None else str(actions),
            "ignores_illegal": illegal == "ignore",
            "autoreset": autoreset.value,
            "renders": render_mode is not None,
            "tables": self.count,
            "threads": check_int("threads", threads, 1, MAX_THREADS),
        }
        self.wanted = json.dumps(wanted, default=json_default)
        self.native = _native.Tables(self.wanted)
        self.seats, self.action_count, shape = self.native.sizes()
        # `self.shape` is a function, which turns native observations into the chosen form.
        self.observation_space, self.shape = observation_form(self.game, observation, shape)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.action_count)
        self.masks = np.zeros((self.count, self.action_count), np.int8)
        self.is_dealt = False

    def reset(
        self, seed: int | Sequence[int] | None, fallback_rng: np.random.Generator, chosen: Array | None = None
    ) -> tuple[Array, Array]:
        """Gives the observations and the seats. `fallback_rng` seeds tables that have never been given a seed."""
        if chosen is not None:
            self.check_dealt()
        if seed is None and not self.is_dealt:
            seed = int(fallback_rng.integers(1 << 63))
        if seed is not None and not isinstance(seed, Sequence):
            seed = range(check_int("seed", seed, 0, MAX_SEED), int(seed) + self.count)
        seeds = (
            None if seed is None else [check_int("seed", one, 0, 2 * MAX_SEED) % (1 << 64) for one in seed]
        )
        which = None if chosen is None else [bool(flag) for flag in chosen]
        observations, self.masks, seats, *_ = self.native.reset(seeds, which)
        self.is_dealt = True
        return self.shape(observations), seats

    def step(self, actions: object) -> tuple[Array, Array, Array, Array, Array]:
        """Gives the observations, the seats, the rewards, the endings, and the final observations."""
        self.check_dealt()
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu" or numbers.size != self.count:
            raise ValueError(
                f"expected {self.count} whole number(s) as actions, not {numbers.size} of {numbers.dtype}"
            )
        buffers = self.native.step(numbers.astype(np.int64, copy=False).reshape(-1))
        observations, self.masks, seats, rewards, ended, finals = buffers
        return self.shape(observations), seats, rewards, ended, finals

    def render(self, mode: str, table: int = 0) -> str | Array:
        self.check_dealt()
        return self.native.text(table) if mode == "ansi" else self.native.picture(table, *self.game.frame)

    def check_dealt(self) -> None:
        if not self.is_dealt:
            raise ResetNeeded("call reset() first")

    def __deepcopy__(self, memo: dict[int, object]) -> "Tables":
        clone = object.__new__(Tables)
        vars(clone).update(vars(self), native=self.native.copy(), masks=self.masks.copy())
        return clone

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"native": self.native.save(), "version": _native.VERSION}

    def __setstate__(self, state: dict[str, Any]) -> None:
        version = state.pop("version")
        try:
            vars(self).update(state, native=_native.Tables(state["wanted"], state["native"]))
        except ValueError as error:
            raise ValueError(
                f"this environment, pickled by qipai {version}, cannot be read: {error}"
            ) from None
