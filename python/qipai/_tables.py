"""What every kind of environment is built on: native tables, their spaces, and copies of them."""

import json
import operator
from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from . import _native
from ._games import Array, find_game, observation_form
from ._opponents import Function, Opponent, as_list, describe

MAX_TABLES = 1 << 20
MAX_THREADS = 256
MAX_SEED = 1 << 128
MAX_HISTORY = 1024
# No game has more than nine seats. The native module checks a seat against the table's own size.
MAX_SEAT = 8


class LegalActions(NamedTuple):
    """The legal actions of several tables, one table after another."""

    actions: Array
    # Table `n` has those from `offsets[n]` up to `offsets[n + 1]`.
    offsets: Array
    # There is a row for each of `actions`.
    features: Array


class Outputs(NamedTuple):
    """The arrays of a native step, each with a row for each table."""

    observations: Array
    masks: Array
    seats: Array
    rewards: Array
    ended: Array
    # These two are what a same-step reset replaced. In the other modes they have no rows.
    finals: Array
    final_seats: Array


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


def as_actions(given: object, count: int, what: str) -> NDArray[np.int64]:
    numbers = np.asarray(given)
    if numbers.dtype.kind not in "iu" or numbers.size != count:
        raise ValueError(f"expected {count} whole number(s) as {what}, not {numbers.size} of {numbers.dtype}")
    return numbers.astype(np.int64, copy=False).reshape(-1)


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
        opponents: Opponent | Sequence[Opponent] | EllipsisType | None = ...,
        seat: int | None = None,
        actions: str | None = None,
        observation: str | None = None,
        illegal: str = "raise",
        legal: str = "mask",
        history: int = 0,
        full_state: bool = False,
        render_mode: str | None = None,
        count: int = 1,
        threads: int = 1,
        autoreset: AutoresetMode = AutoresetMode.DISABLED,
        is_batch: bool = True,
    ) -> None:
        check_choice("illegal", illegal, ["raise", "ignore"])
        check_choice("legal", legal, ["mask", "list"])
        check_choice("full_state", full_state, [False, True])
        self.lists_actions = legal == "list"
        self.history = check_int("history", history, 0, MAX_HISTORY)
        self.full_state = bool(full_state)
        self.is_batch = is_batch
        self.game = find_game(game)
        self.count = check_int("num_envs", count, 1, MAX_TABLES)
        if opponents is None and seat is not None:
            raise ValueError("in self-play you have every seat, so there is no `seat` to choose")
        if opponents is ...:
            opponents = "medium"
        elif opponents is not None and self.game.is_solo:
            raise ValueError(f"{self.game.id} has one player, so there are no `opponents` to choose")
        described, self.functions = (None, []) if opponents is None else describe(as_list(opponents))
        wanted = {
            "game": self.game.id,
            "rules": {**self.game.rules, **(rules or {})},
            "opponents": described,
            "seat": None if seat is None else check_int("seat", seat, 0, MAX_SEAT),
            "actions": None if actions is None else str(actions),
            "ignores_illegal": illegal == "ignore",
            "autoreset": autoreset.value,
            "renders": render_mode is not None,
            "lists_actions": self.lists_actions,
            "history": self.history,
            "full_state": self.full_state,
            "tables": self.count,
            "threads": check_int("threads", threads, 1, MAX_THREADS),
        }
        self.wanted = json.dumps(wanted, default=json_default)
        self.native = _native.Tables(self.wanted)
        self.seats, self.action_count, shape = self.native.sizes()
        # `self.shape` is a function, which turns native observations into the chosen form.
        self.observation_space, self.shape = observation_form(self.game, observation, shape)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.action_count)
        self.masks = np.zeros((self.count, 0 if self.lists_actions else self.action_count), np.int8)
        self.is_dealt = False

    def reset(
        self,
        seed: int | Sequence[int | None] | None,
        fallback_rng: np.random.Generator,
        chosen: Array | None = None,
    ) -> tuple[Array, Array]:
        """Gives the observations and the seats. `fallback_rng` seeds tables that have never been given a seed."""
        if chosen is not None:
            self.check_dealt()
        if seed is None and not self.is_dealt:
            seed = int(fallback_rng.integers(1 << 63))
        if seed is not None and not isinstance(seed, Sequence):
            seed = range(check_int("seed", seed, 0, MAX_SEED), int(seed) + self.count)
        seeds = None if seed is None else [self._table_seed(one, fallback_rng) for one in seed]
        which = None if chosen is None else [bool(flag) for flag in chosen]
        observations, _, seats, *_ = self._finish(self.native.reset(seeds, which))
        self.is_dealt = True
        return observations, seats

    def _table_seed(self, seed: int | None, fallback_rng: np.random.Generator) -> int | None:
        if seed is None:
            return None if self.is_dealt else int(fallback_rng.integers(1 << 63))
        return check_int("seed", seed, 0, 2 * MAX_SEED) % (1 << 64)

    def step(self, actions: object) -> tuple[Array, ...]:
        """Gives the fields of `Outputs`, with the observations in the chosen form."""
        self.check_dealt()
        return self._finish(self.native.step(as_actions(actions, self.count, "actions")))

    def _finish(self, arrays: tuple[Array, ...]) -> tuple[Array, ...]:
        if self.functions:
            self._let_functions_move(Outputs(*arrays))
        self.masks = arrays[1]
        return arrays if self.shape is np.asarray else (self.shape(arrays[0]), *arrays[1:])

    def _let_functions_move(self, outputs: Outputs) -> None:
        """Asks the opponents' functions until every table is back with the agent."""
        # If one raises, some tables are left in the middle of a step, and only a reset mends that.
        self.is_dealt = False
        while (awaited := self.native.awaited_functions()).max() >= 0:
            # The function for which most tables wait goes first, so that the others' batches can grow meanwhile.
            index = np.bincount(awaited[awaited >= 0]).argmax()
            self._ask(self.functions[index], np.flatnonzero(awaited == index), outputs)
        self.is_dealt = True

    def _ask(self, function: Function, rows: Array, outputs: Outputs) -> None:
        """Plays a function's actions at these tables, and brings their rows of `outputs` up to date."""
        observations, masks = outputs.observations[rows], outputs.masks[rows]
        if not self.is_batch:
            observations, masks = observations[0], masks[0]
        chosen = function(observations, self.legal_lists(rows.tolist()) if self.lists_actions else masks)
        actions = as_actions(chosen, len(rows), "an opponent's actions")
        answered = Outputs(*self.native.answer(rows.tolist(), actions.tolist()))
        outputs.observations[rows] = answered.observations
        outputs.masks[rows] = answered.masks
        outputs.seats[rows] = answered.seats
        outputs.rewards[rows] += answered.rewards
        outputs.ended[rows] |= answered.ended
        if len(outputs.finals):
            outputs.finals[rows[answered.ended]] = answered.finals[answered.ended]
            outputs.final_seats[rows[answered.ended]] = answered.final_seats[answered.ended]

    def legal_lists(self, rows: list[int] | None = None) -> LegalActions:
        return LegalActions(*self.native.legal_lists(rows))

    def boolean_masks(self) -> NDArray[np.bool_]:
        if not self.lists_actions:
            return self.masks.astype(bool)
        legal = self.legal_lists()
        masks = np.zeros((self.count, self.action_count), bool)
        masks[np.repeat(np.arange(self.count), np.diff(legal.offsets)), legal.actions] = True
        return masks

    def details(self) -> dict[str, Array]:
        """The entries of `info` that the options ask for, and that have a row for each table."""
        arrays = {}
        if self.history:
            arrays["history"] = self.native.history()
        if self.full_state:
            arrays["full_state"] = self.native.full_state()
        return arrays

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
