"""The decisions in any records, as chats for a language model or as arrays for a policy."""

import json
import os
import warnings
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

import numpy as np

from . import _native
from ._games import Array, find_game
from ._native import State
from ._prompts import Prompts

Paths: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


class Decision(TypedDict):
    # The hand's number among all those read.
    hand: int
    player: str | None
    move: str
    # The move's number in the action space, or the nearest. A bet in Blackjack has none.
    action: int | None
    is_exact: bool
    # The seat's final score, unless the hand is unfinished.
    score: float | None
    remark: str | None
    reasoning: str | None


def export_chat(
    paths: Paths,
    out: str | os.PathLike[str],
    *,
    game: str | None = None,
    players: Collection[str] | None = None,
    **options: Any,
) -> int:
    """Writes a JSON line for each choice that was made, with the prompt options of `text_env`. Returns how many."""
    prompts = Prompts("export_chat()", options, ["game", "players"])
    written = 0

    def write(state: State, decision: Decision) -> None:
        nonlocal written
        if state._forced_move() is not None:
            return
        answer = {"role": "assistant", "content": prompts.answer(decision["move"], decision["remark"])}
        if decision["reasoning"]:
            answer["reasoning_content"] = decision["reasoning"]
        line = {
            "messages": [*prompts.ask(state, written)["messages"], answer],
            "game": state.game,
            "hand": decision["hand"],
            "seat": state.to_move,
            "player": decision["player"],
            "score": decision["score"],
        }
        file.write(json.dumps(line, ensure_ascii=False) + "\n")
        written += 1

    # An earlier export stays whole until this one is.
    partial = Path(f"{os.fspath(out)}.partial")
    try:
        with partial.open("w", encoding="utf-8") as file:
            each_decision(paths, game, players, None, write)
        partial.replace(out)
    finally:
        partial.unlink(missing_ok=True)
    return written


def export_arrays(
    paths: Paths,
    *,
    game: str | None = None,
    players: Collection[str] | None = None,
    actions: str | None = None,
) -> dict[str, Array]:
    """Gives arrays with a row for each move of one game, as its environment would have shown it.

    They are `observations`, `action_masks`, `actions`, `is_exact`, `seats`, `hands` and `scores`.
    """
    rows: list[dict[str, Any]] = []
    games: set[str] = set()

    def add(state: State, decision: Decision) -> None:
        games.add(state.game)
        if len(games) > 1:
            raise ValueError(f"the records hold {' and '.join(sorted(games))}; choose one with `game`")
        if decision["action"] is not None:
            rows.append(
                {
                    "observations": state.observation(),
                    "action_masks": state.action_mask(actions),
                    "actions": decision["action"],
                    "is_exact": decision["is_exact"],
                    "seats": state.to_move,
                    "hands": decision["hand"],
                    "scores": np.nan if decision["score"] is None else decision["score"],
                }
            )

    each_decision(paths, game, players, actions, add)
    if not rows:
        raise ValueError("none of these moves has a number in the environment")
    return {key: np.array([row[key] for row in rows]) for key in rows[0]}


def each_decision(
    paths: Paths,
    game: str | None,
    players: Collection[str] | None,
    actions: str | None,
    visit: Callable[[State, Decision], None],
) -> None:
    """A file or a hand that cannot be read is passed over with a warning. Finding no move at all is an error."""
    wanted = {players} if isinstance(players, str) else players
    names: set[str | None] = set()
    problems: list[str] = []

    def choose(state: State, text: str) -> None:
        decision: Decision = json.loads(text)
        names.add(decision["player"])
        if wanted is None or decision["player"] in wanted:
            visit(state, decision)

    files = [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    # A match's folder also holds its plan and its reports.
    files = [path / "games" if (path / "match.json").is_file() else path for path in files]
    _native.each_decision(files, game and find_game(game).id, actions, choose, problems.append)
    if not names:
        raise ValueError("; ".join(["no moves were found", *problems[:1]]))
    if wanted is not None and names.isdisjoint(wanted):
        raise ValueError(f"nobody has those names; the players include {sorted(map(str, names))[:20]}")
    for problem in problems:
        warnings.warn(f"left out {problem}", stacklevel=3)
