"""Steps a CPU second in each game's batch: `python examples/batch_speed.py`, with the package installed."""

import time
from typing import Any

import gymnasium
import numpy as np

import qipai


def measure(envs: gymnasium.vector.VectorEnv[Any, Any, Any], length: int) -> float:
    rng, script = np.random.default_rng(1), []
    info = envs.reset(seed=1)[1]
    # The moves are chosen first, so that only the environment is timed.
    for _ in range(length):
        script.append(
            (rng.random(info["action_mask"].shape, np.float32) + info["action_mask"]).argmax(axis=1)
        )
        info = envs.step(script[-1])[-1]
    steps, start = 0, time.process_time()
    while time.process_time() - start < 2:
        envs.reset(seed=1)
        for actions in script:
            envs.step(actions)
        steps += length * envs.num_envs
    return steps / (time.process_time() - start)


for name, tables, length in [
    ("2048", 1024, 1000),
    ("Blackjack", 1024, 1000),
    ("DouDizhu", 1024, 200),
    ("Holdem", 1024, 200),
    ("Junqi", 64, 500),
]:
    line = f"{name:10} {measure(gymnasium.make_vec(f'qipai/{name}-v0', tables), length):12,.0f}"
    if name not in ("2048", "Blackjack"):
        line += f" against medium, {measure(qipai.self_play(name, tables), length):,.0f} in self-play"
    print(line)
