"""One table at which the agent is a language model."""

import copy
import random
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from gymnasium.error import ResetNeeded

from ._games import find_game
from ._native import State
from ._opponents import Opponent, as_list
from ._prompts import Messages, Prompts
from ._tables import as_actions, check_int, refuse_unknown

Step: TypeAlias = tuple[Messages, Any, bool, bool, dict[str, Any]]

# A hand in which the agent has no choice is dealt again, this many times at most.
MAX_DEALS = 1000


class TextEnv:
    """It has Gymnasium's `reset` and `step`. An observation is a list of chat messages, and an action a whole reply."""

    def __init__(
        self,
        game: str,
        *,
        rules: Mapping[str, object] | None = None,
        opponents: Opponent | Sequence[Opponent] | None = "medium",
        seat: int | None = None,
        **options: Any,
    ) -> None:
        self._prompts = Prompts("text_env()", options, ["rules", "opponents", "seat"])
        self._game = find_game(game).id
        self._rules = dict(rules or {})
        sample = State(self._game, 0, self._rules)
        self._opponents = None if opponents is None else check_opponents(as_list(opponents), sample)
        if opponents is None and seat is not None:
            raise ValueError("in self-play you have every seat, so there is no `seat` to choose")
        self._fixed_seat = None if seat is None else check_int("seat", seat, 0, sample.seats - 1)
        self._episodes = random.Random()
        self._state: State | None = None

    @property
    def state(self) -> State:
        """A copy of the true state, hidden cards included."""
        return self._dealt().clone()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Messages, dict[str, Any]]:
        refuse_unknown("reset()", options)
        if seed is not None:
            self._episodes.seed(check_int("seed", seed, 0, 2**128))
        for _ in range(MAX_DEALS):
            # Each episode has a generator of its own, so that its deal does not depend on how the last was played.
            self._rng = random.Random(self._episodes.getrandbits(64))
            self._state = state = State(self._game, self._rng.getrandbits(64), self._rules)
            self._seat = self._rng.randrange(state.seats) if self._fixed_seat is None else self._fixed_seat
            self._paid = 0.0
            self._advance(state)
            if not state.is_over:
                return self._observe(state, {"failure": None})
        raise ValueError(f"in {MAX_DEALS} hands against these opponents, the agent never had a choice")

    def step(self, action: str) -> Step:
        """Reads the reply. One that fails is corrected, and once the corrections are spent a random move is made."""
        state = self._dealt()
        if state.is_over:
            raise ValueError("the episode is over; call reset()")
        reading = self._prompts.read(state, action)
        info: dict[str, Any] = {"failure": reading.get("failure"), "move": reading.get("move")}
        if "failure" in reading and len(self._refusals) < self._prompts.corrections:
            self._refusals.append(reading["reason"])
        else:
            info["move"] = reading.get("move") or state.bot_move("random", self._rng.getrandbits(64))
            state.play(info["move"])
            self._advance(state)
        messages, info = self._observe(state, info)
        return messages, self._reward(state), state.is_over, False, info

    def close(self) -> None:
        pass

    def copies(self, count: int) -> list["TextEnv"]:
        """Copies that meet the same cards and the same opponents' luck from here on, as a group for GRPO."""
        # The opponents may be large networks, and are shared.
        return [copy.deepcopy(self, {id(self._opponents): self._opponents}) for _ in range(count)]

    def _dealt(self) -> State:
        if self._state is None:
            raise ResetNeeded("call reset() first")
        return self._state

    def _advance(self, state: State) -> None:
        """Plays the opponents' moves, and the agent's where it has no choice, as a match does."""
        self._refusals: list[str] = []
        self._shuffle_seed = self._rng.getrandbits(64)
        while (mover := state.to_move) is not None:
            if self._opponents is not None and mover != self._seat:
                place = (mover - self._seat - 1) % state.seats
                state.play(opponent_move(self._opponents[place % len(self._opponents)], state))
            elif (forced := state._forced_move()) is not None:
                state.play(forced)
            else:
                self._seat = mover
                return

    def _observe(self, state: State, info: dict[str, Any]) -> tuple[Messages, dict[str, Any]]:
        info["seat"] = self._seat
        if state.is_over:
            return [], info | {"legal": [], "scores": state.scores}
        question = self._prompts.ask(state, self._shuffle_seed, self._refusals)
        return question["messages"], info | {key: question[key] for key in ("legal", "tools", "schema")}

    def _reward(self, state: State) -> float | list[float]:
        if self._opponents is None and state.seats > 1:
            return state.rewards
        reward = state.rewards[self._seat] - self._paid
        self._paid += reward
        return reward


def check_opponents(opponents: list[Opponent], sample: State) -> list[Opponent]:
    if len(opponents) not in (1, sample.seats - 1) or not opponents:
        raise ValueError(f"name one opponent for all the other seats, or {sample.seats - 1}")
    for opponent in opponents:
        if not callable(opponent) and sample.seats > 1:
            sample.bot_move(str(opponent))
    return opponents


def opponent_move(opponent: Opponent, state: State) -> str:
    if not callable(opponent):
        return state.bot_move(str(opponent))
    moves = state.legal_actions()
    (action,) = as_actions(
        opponent(state.observation(), state.action_mask()), 1, "an opponent's action"
    ).tolist()
    if action not in moves:
        raise ValueError(
            f"an opponent's action {action} is illegal; the legal ones are {', '.join(map(str, moves))}"
        )
    return moves[action]


def text_env(game: str, **options: Any) -> TextEnv:
    """An environment in words, with the prompt, the reader and the corrections of a match.

    It takes `rules`, `opponents` and `seat`, and for the prompt `style`, `lang`, `hide`, `tips`, `template` and `corrections`.
    """
    return TextEnv(game, **options)
