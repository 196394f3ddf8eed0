"""Matches and rollouts on a Ray cluster.

Workers keep nothing between tasks, and a task's result follows from its arguments. So Ray can run a lost one again
elsewhere, and the whole is what one machine would have given.
"""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import ray
from gymnasium.vector import VectorEnv

from ._games import Array
from ._tables import check_int

__all__ = ["Rollouts", "match"]

# Only a task whose worker was lost is retried. An error in a task is raised at once.
RETRIES = 10

# A command line has room for only so many folders.
FOLDERS_PER_MERGE = 200

CAPS = ("--max-tokens", "--max-cost")
# The result is always the folder `out` and its JSON report.
REFUSED_FLAGS = ("--out", "--shard", "--json", "--csv", "--html", "--dry-run")

BatchPolicy = Callable[[Array, Array, np.random.Generator], Array]


def _command(*arguments: str | Path) -> str:
    ran = subprocess.run(
        [sys.executable, "-m", "qipai", *arguments], capture_output=True, encoding="utf-8", check=False
    )
    if ran.returncode:
        raise RuntimeError(f"qipai {arguments[0]} failed: {ran.stderr.strip()[-2000:]}")
    return ran.stdout


def _play_shard(arguments: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        _command("match", *arguments, "--out", Path(scratch, "shard"))
        return Path(shutil.make_archive(f"{scratch}/shard", "zip", f"{scratch}/shard")).read_bytes()


def match(*arguments: str | int, out: str | os.PathLike[str], shards: int = 64) -> dict[str, Any]:
    """Runs `qipai match ARGUMENTS`, which include `--seed`, as `shards` tasks of one CPU each, or one a deal.

    The match's folder is `out`, and its JSON report is returned. If this process dies, the same call keeps the shards
    that had come back.

    A cap needs one ledger that sees every call before it is made, and that no lost worker takes with it. So a match with
    `--max-tokens` or `--max-cost` is played on this machine, as is the rest of one that `out` already has bills for.
    """
    words = [str(word) for word in arguments]
    shards = check_int("shards", shards, 1, 100_000)
    flags = {word.partition("=")[0] for word in words}
    if refused := flags.intersection(REFUSED_FLAGS):
        raise ValueError(
            f"{min(refused)} has no use here: the match goes to `out`, and its report is returned"
        )
    if deals := re.search(r"\0--deals[=\0](\d+)", "\0".join(["", *words])):
        shards = max(1, min(shards, int(deals[1])))
    shard_words = _without_caps(words) + ([] if "--threads" in flags else ["--threads", "1"])
    name = hashlib.sha256(json.dumps([shard_words, shards]).encode()).hexdigest()[:12]
    shards_dir = Path(f"{Path(out).absolute()}.shards-{name}")
    folders = [shards_dir / str(number) for number in range(1, shards + 1)]
    is_local = not flags.isdisjoint(CAPS) or Path(out, "bills.jsonl").exists()
    if not is_local:
        _play_shards(shard_words, folders)
    returned = [folder for folder in folders if folder.exists()]
    merge_flags = flags & {"--same-players"}
    if returned:
        for start in range(0, len(returned), FOLDERS_PER_MERGE):
            _command("merge", *returned[start : start + FOLDERS_PER_MERGE], "--out", Path(out), *merge_flags)
        shutil.rmtree(shards_dir)
    last_step = ["match", *words, "--out"] if is_local else ["report"]
    report: dict[str, Any] = json.loads(_command(*last_step, Path(out), "--json"))
    return report


def _without_caps(words: list[str]) -> list[str]:
    previous = ["", *words]
    return [
        word
        for word, before in zip(words, previous)
        if word.partition("=")[0] not in CAPS and before not in CAPS
    ]


def _play_shards(words: list[str], folders: list[Path]) -> None:
    """Fills the folders that are missing, each with the shard that it is named after."""
    play = ray.remote(_play_shard).options(max_retries=RETRIES, scheduling_strategy="SPREAD")
    running = {
        play.remote([*words, "--shard", f"{folder.name}/{len(folders)}"]): folder
        for folder in folders
        if not folder.exists()
    }
    try:
        while running:
            [task], _ = ray.wait(list(running))
            folder = running.pop(task)
            with zipfile.ZipFile(io.BytesIO(ray.get(task))) as archive:
                archive.extractall(folder.with_suffix(".part"))
            folder.with_suffix(".part").rename(folder)
    finally:
        for task in running:
            ray.cancel(task)


@dataclass
class _Worker:
    envs: VectorEnv[Array, Array, Array]
    observations: Array
    info: dict[str, Any]
    rng: np.random.Generator


def _observed(worker: _Worker) -> dict[str, Array]:
    return {
        "observations": worker.observations,
        "action_masks": worker.info["action_mask"],
        "seats": worker.info["seat"],
    }


def _collect(worker: _Worker, policy: BatchPolicy, steps: int) -> tuple[_Worker, dict[str, Array]]:
    rows = []
    for _ in range(steps):
        row = _observed(worker)
        actions = np.asarray(policy(row["observations"], row["action_masks"], worker.rng))
        worker.observations, rewards, ended, _, worker.info = worker.envs.step(actions)
        rows.append(row | {"actions": actions, "rewards": rewards, "terminations": ended})
    return worker, {key: np.stack([row[key] for row in rows]) for key in rows[0]}


class Rollouts:
    """Steps batches of `make_vec` or `self_play`, each as a task. Games go on from one `collect` to the next."""

    def __init__(self, batches: Sequence[VectorEnv[Array, Array, Array]], seed: int) -> None:
        if not batches:
            raise ValueError("give at least one batch")
        self._workers = []
        for envs in batches:
            self._workers.append(_Worker(envs, *envs.reset(seed=seed), np.random.default_rng(seed)))
            seed += envs.num_envs

    def collect(self, policy: BatchPolicy, steps: int) -> dict[str, Array]:
        """`policy(observations, action_masks, rng)` gives a batch's actions, and draws only from `rng`.

        Returns `observations`, `action_masks`, `seats`, `actions`, `rewards` and `terminations`, each `(steps, tables, ...)`,
        and the first three again with `next_` before them, `(tables, ...)`, to bootstrap from.
        """
        collect = ray.remote(_collect).options(max_retries=RETRIES, scheduling_strategy="SPREAD")
        shared = ray.put(policy)
        steps = check_int("steps", steps, 1, 1 << 31)
        done = ray.get([collect.remote(worker, shared, steps) for worker in self._workers])
        self._workers = [worker for worker, _ in done]
        merged = {key: np.concatenate([part[key] for _, part in done], axis=1) for key in done[0][1]}
        last = [_observed(worker) for worker in self._workers]
        return merged | {f"next_{key}": np.concatenate([row[key] for row in last]) for key in last[0]}
