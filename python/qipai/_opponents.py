"""Who plays the other seats: built-in bots, files of weights, and the caller's own functions."""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Function: TypeAlias = Callable[..., Any]
Opponent: TypeAlias = str | os.PathLike[str] | Function

WEIGHTS_SUFFIXES = (".safetensors", ".weights")


def as_list(opponents: Opponent | Sequence[Opponent]) -> list[Opponent]:
    return (
        [opponents] if isinstance(opponents, str) or not isinstance(opponents, Sequence) else list(opponents)
    )


def describe(opponents: Sequence[Opponent]) -> tuple[list[object], list[Function]]:
    """Gives each opponent as the native module reads it, and the functions, to which it refers by index.

    A function that has several seats is listed once, so that one call serves them all.
    """
    described: list[object] = []
    functions: list[Function] = []
    for opponent in opponents:
        if callable(opponent):
            if opponent not in functions:
                functions.append(opponent)
            described.append(functions.index(opponent))
        elif isinstance(opponent, os.PathLike) or str(opponent).endswith(WEIGHTS_SUFFIXES):
            described.append({"file": os.path.abspath(opponent)})
        else:
            described.append(str(opponent))
    return described, functions
