"""Rates of work. They count CPU time, so that a busy machine slows both sides of a comparison alike."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

SECONDS = 2.0


class Skipped(Exception):
    """Why a comparison cannot be made here."""


def rate(work: Callable[[], int], clock: Callable[[], float] = time.process_time) -> float:
    """`work` returns how much it did. Its first call is not timed."""
    work()
    done = 0
    start = clock()
    while (spent := clock() - start) < SECONDS:
        done += work()
    return done / spent


def output(*command: str | Path | int) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def children_clock() -> float:
    times = os.times()
    return times.children_user + times.children_system


def program_rate(*command: str | Path | int) -> float:
    """Runs a program that prints how much it did, and returns that amount for each CPU second."""
    start = children_clock()
    return int(output(*command)) / (children_clock() - start)
