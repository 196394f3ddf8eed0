"""A match and rollouts on a running Ray cluster, where every node has `pip install '.[ray]'`."""

import numpy as np
import ray
from numpy.typing import NDArray

import qipai
import qipai.ray


def policy(
    observations: NDArray[np.uint8], masks: NDArray[np.int8], rng: np.random.Generator
) -> NDArray[np.int64]:
    actions: NDArray[np.int64] = (rng.random(masks.shape) + masks).argmax(axis=1)
    return actions


ray.init(address="auto")
report = qipai.ray.match("holdem", "tag", "maniac", "--deals", 2000, "--seed", 1, out="runs/match", shards=4)
print({player["name"]: player["bb100"] for player in report["players"]})

rollouts = qipai.ray.Rollouts([qipai.self_play("doudizhu", 64) for _ in range(4)], seed=1)
print(rollouts.collect(policy, steps=100)["terminations"].sum(), "deals played")
