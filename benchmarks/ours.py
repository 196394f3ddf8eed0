"""qipai's side of each comparison, through the commands and classes that users run."""

import hashlib
import json
import multiprocessing
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from timing import SECONDS, Skipped, children_clock, output, rate

MATCHES = {
    "doudizhu": ["random", "random", "--rule", "bidding=none"],
    "holdem": ["random", "random", "--rule", "seats=6"],
    "2048": ["random"],
}


def match(command: Sequence[str | Path], game: str, unit: str, threads: int | None = None) -> float:
    """Times `qipai match`, start-up included. With `threads` it uses wall time, and otherwise CPU time."""
    clock = children_clock if threads is None else time.perf_counter
    deals = 1000
    while True:
        start = clock()
        flags = ["--deals", str(deals), "--threads", str(threads or 1), "--json"]
        done: int = json.loads(output(*command, "match", game, *MATCHES[game], *flags))[unit]
        if (spent := clock() - start) >= SECONDS:
            return done / spent
        deals = int(deals * 1.3 * SECONDS / max(spent, 0.05))


def scripted(name: str, tables: int, steps: int, **options: Any) -> tuple[Callable[[], int], str]:
    """Gives work that replays random legal actions, so that only the batch is timed, and a digest of what it showed.

    A game with several seats is self-play, unless `options` name the opponents.
    """
    import gymnasium
    import numpy as np

    import qipai

    envs: Any
    if name in ("2048", "Blackjack") or "opponents" in options:
        envs = gymnasium.make_vec(f"qipai/{name}-v0", tables, **options)
    else:
        envs = qipai.self_play(name, tables, **options)
    rng = np.random.default_rng(1)
    script = []
    digest = hashlib.sha256()
    mask = envs.reset(seed=1)[1]["action_mask"]
    for _ in range(steps):
        script.append((rng.integers(1, 128, mask.shape, np.int8) * mask).argmax(axis=1))
        observations, rewards, *_, info = envs.step(script[-1])
        mask = info["action_mask"]
        digest.update(observations.tobytes() + rewards.tobytes())

    def replay() -> int:
        envs.reset(seed=1)
        for actions in script:
            envs.step(actions)
        return steps * tables

    return replay, digest.hexdigest()


def batch(name: str, tables: int = 1024, steps: int = 300, **options: Any) -> float:
    """Times steps with observations and masks. With `threads` it uses wall time, and otherwise CPU time."""
    replay, _ = scripted(name, tables, steps, **options)
    return rate(replay, time.perf_counter if "threads" in options else time.process_time)


def rate_and_digest(name: str, tables: int, steps: int) -> tuple[float, str]:
    replay, digest = scripted(name, tables, steps, opponents="medium")
    return rate(replay), digest


def against_medium(baseline: Path | None, name: str, tables: int, steps: int) -> tuple[float, float]:
    """Gives the baseline's rate and then ours, after making sure that both played the same moves."""
    work = partial(rate_and_digest, name, tables, steps)
    # A new process takes over this one's path, and so imports the baseline.
    with (
        mock.patch.object(sys, "path", [str(installed(baseline)), *sys.path]),
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other,
    ):
        their_rate, their_digest = other.submit(work).result()
    own_rate, own_digest = work()
    if own_digest != their_digest:
        sys.exit(f"`medium` does not play {name} as it does in the baseline")
    return their_rate, own_rate


def random_games(baseline: Path | None, game: str) -> tuple[float, float]:
    """Gives the baseline's rate and then ours. Both are the command of the Python package."""
    timed = partial(match, [sys.executable, "-m", "qipai"], game, "games")
    with mock.patch.dict(os.environ, PYTHONPATH=str(installed(baseline))):
        their_rate = timed()
    return their_rate, timed()


def installed(baseline: Path | None) -> Path:
    if baseline is None:
        raise Skipped("name a folder that holds another release with --baseline")
    return baseline.resolve()


def training(program: Path) -> float:
    """The rate that `qipai train` prints for its first rounds."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--rounds", "3", "--threads", "1", "--lang", "en", "--out", f"{folder}/weights"]
        printed = output(program, "train", "2048", *flags)
    return 1000 * statistics.harmonic_mean([int(rate) for rate in re.findall(r"(\d+)k moves", printed)])
