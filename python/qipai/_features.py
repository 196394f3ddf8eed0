"""Features that an agent may compute from the rules alone."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._games import MAX_RANK


def action_features() -> NDArray[np.uint8]:
    """A row of 60 bits for each of Dou Dizhu's `full` actions: its cards, and which bid or double it is."""
    return _native.action_features().reshape(-1, 60)


def afterstates(boards: ArrayLike) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_]]:
    """Slides 2048 boards `(..., 4, 4)` each way, without a new tile.

    Gives the boards `(..., 4, 4, 4)`, the points `(..., 4)` and the legal moves `(..., 4)`, in the order of the actions.
    """
    ranks = np.asarray(boards)
    is_whole = ranks.dtype.kind in "iu" and ranks.shape[-2:] == (4, 4)
    if not is_whole or ranks.min(initial=0) < 0 or ranks.max(initial=0) > MAX_RANK:
        raise ValueError(f"a board is 4 by 4 whole numbers from 0 to {MAX_RANK}: each tile's power of 2")
    after, points, legal = _native.afterstates(np.ascontiguousarray(ranks, np.uint8).reshape(-1))
    moves = (*ranks.shape[:-2], 4)
    return after.reshape(*moves, 4, 4), points.reshape(moves), legal.reshape(moves)
