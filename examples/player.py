#!/usr/bin/env python3
"""An outside player for every game: qipai match doudizhu "cmd:python3 examples/player.py" random"""

import json
import sys
from typing import Any


def choose(position: dict[str, Any]) -> object:
    """The position is as `qipai advise` takes it, with `game` and `legal` added."""
    legal = position["legal"]
    if position["game"] == "doudizhu" and "history" in position:
        # Shed as many cards as possible, and pass only when there is nothing else.
        return max(legal, key=lambda move: 0 if move == "pass" else len(move))
    if position["game"] == "holdem":
        return "cc"
    return legal[0]


for line in sys.stdin:
    # Without the flush, the answer would wait in a buffer until the time ran out.
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
