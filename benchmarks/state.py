#!/usr/bin/env python3
"""Times the calls that a search makes on `qipai.State`, and prints microseconds as a Markdown table."""

import random
import statistics
import timeit
from collections.abc import Callable

import qipai

GAMES = ["doudizhu", "holdem", "junqi", "blackjack", "2048"]
SEEDS = 20
# A state is timed after at most this many random moves, so that it has a history.
OPENING_MOVES = 8
CALLS = 200
REPEATS = 5


def opened(game: str, seed: int) -> qipai.State:
    """Plays an opening, and stops short of the move that would end the hand."""
    state = qipai.State(game, seed=seed)
    rng = random.Random(seed)
    for _ in range(OPENING_MOVES):
        if state.is_over:
            break
        after = state.clone()
        after.play(rng.choice(after.legal_moves()))
        if after.is_over:
            break
        state = after
    return state


def calls(state: qipai.State) -> dict[str, Callable[[], object]]:
    seat = state.to_move or 0
    move = state.legal_moves()[0]
    return {
        "`clone`": state.clone,
        "`clone` and `play`": lambda: state.clone().play(move),
        "`legal_moves`": state.legal_moves,
        "`resample`": lambda: state.resample(seat, seed=1),
        "`info_key`": lambda: state.info_key(seat),
    }


def main() -> None:
    times: dict[str, dict[str, list[float]]] = {}
    for game in GAMES:
        states = (opened(game, seed) for seed in range(SEEDS))
        for state in (state for state in states if not state.is_over):
            for name, call in calls(state).items():
                best = min(timeit.repeat(call, number=CALLS, repeat=REPEATS))
                times.setdefault(name, {}).setdefault(game, []).append(1e6 * best / CALLS)
    print("| Call |", " | ".join(GAMES), "|")
    print("| --- " * (len(GAMES) + 1) + "|")
    for name, by_game in times.items():
        print(f"| {name} |", " | ".join(f"{statistics.median(by_game[game]):.1f}" for game in GAMES), "|")


if __name__ == "__main__":
    main()
