"""qipai's side of each comparison, through the commands and classes that users run."""

import json
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import SECONDS, children_clock, output, rate

MATCHES = {
    "doudizhu": ["random", "random", "--rule", "bidding=none"],
    "holdem": ["random", "random", "--rule", "seats=6"],
    "junqi": ["random", "random"],
    "2048": ["random"],
}


def match(program: Path, game: str, unit: str, threads: int | None = None) -> float:
    """Times `qipai match`, start-up included. With `threads` it uses wall time, and otherwise CPU time."""
    clock = children_clock if threads is None else time.perf_counter
    deals = 1000
    while True:
        start = clock()
        flags = ["--deals", str(deals), "--threads", str(threads or 1), "--json"]
        done: int = json.loads(output(program, "match", game, *MATCHES[game], *flags))[unit]
        if (spent := clock() - start) >= SECONDS:
            return done / spent
        deals = int(deals * 1.3 * SECONDS / max(spent, 0.05))


def batch(name: str, tables: int = 1024, threads: int | None = None) -> float:
    """Times steps with observations and masks. With `threads` it uses wall time, and otherwise CPU time."""
    import gymnasium
    import numpy as np

    import qipai

    make: Callable[..., Any] = qipai.self_play
    if name in ("2048", "Blackjack"):
        make = gymnasium.make_vec
        name = f"qipai/{name}-v0"
    envs = make(name, tables, threads=threads or 1)
    rng = np.random.default_rng(1)
    script = []
    # The moves are chosen first, so that only the environment is timed.
    mask = envs.reset(seed=1)[1]["action_mask"]
    for _ in range(300):
        script.append((rng.random(mask.shape, np.float32) + mask).argmax(axis=1))
        mask = envs.step(script[-1])[-1]["action_mask"]

    def replay() -> int:
        envs.reset(seed=1)
        for actions in script:
            envs.step(actions)
        return len(script) * tables

    return rate(replay, time.process_time if threads is None else time.perf_counter)


def training(program: Path) -> float:
    """The rate that `qipai train` prints for its first rounds."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--rounds", "3", "--threads", "1", "--lang", "en", "--out", f"{folder}/weights"]
        printed = output(program, "train", "2048", *flags)
    return 1000 * statistics.harmonic_mean([int(rate) for rate in re.findall(r"(\d+)k moves", printed)])
