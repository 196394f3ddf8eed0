"""Dou Dizhu, Junqi, Hold'em, Blackjack and 2048 for reinforcement learning.

Importing it registers `qipai/DouDizhu-v0`, `qipai/Junqi-v0`, `qipai/Holdem-v0`, `qipai/Blackjack-v0` and
`qipai/2048-v0` with Gymnasium.
"""

import gymnasium

from ._aec import aec_env
from ._exam import exam_positions, exam_reward
from ._export import export_arrays, export_chat
from ._features import action_features, afterstates
from ._games import GAMES as _GAMES
from ._native import VERSION as __version__
from ._native import State
from ._seats import play_in_room, play_on_stdio
from ._solver import Solution, SolvedHand, SolvedNode, solve
from ._tables import LegalActions
from ._text import TextEnv, text_env
from ._vector import self_play

__all__ = [
    "LegalActions",
    "Solution",
    "SolvedHand",
    "SolvedNode",
    "State",
    "TextEnv",
    "__version__",
    "action_features",
    "aec_env",
    "afterstates",
    "exam_positions",
    "exam_reward",
    "export_arrays",
    "export_chat",
    "play_in_room",
    "play_on_stdio",
    "self_play",
    "solve",
    "text_env",
]

for _game in _GAMES:
    gymnasium.register(
        _game.env_id,
        entry_point="qipai._env:Env2048" if _game.id == "2048" else "qipai._env:Env",
        vector_entry_point="qipai._vector:VectorEnv",
        kwargs={"game": _game.id},
    )
