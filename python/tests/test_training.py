import re
import runpy

import gymnasium
import numpy as np
import pytest
from conftest import EXAMPLES, against, python

import qipai  # noqa: F401


@pytest.mark.full("PyTorch")
def test_the_dqn_soon_beats_random_play_and_its_checkpoint_resumes(tmp_path):
    dqn = runpy.run_path(str(EXAMPLES / "dqn_2048.py"))
    dqn["torch"].set_num_threads(1)
    learner = dqn["Learner"](tmp_path / "dqn.pt", 1)
    dqn["train"](learner, minutes=60, max_moves=150_000)
    resumed = dqn["Learner"](tmp_path / "dqn.pt", 1)
    assert resumed.moves == learner.moves and np.array_equal(resumed.buffer, learner.buffer)
    assert (tmp_path / "dqn.png").exists()
    scored = python(EXAMPLES / "dqn_2048.py", "score", "--checkpoint", "dqn.pt")
    assert int(re.match(r"mean (\d+)", scored)[1]) > 3000


@pytest.mark.full("PyTorch and Stable-Baselines3")
@pytest.mark.parametrize(
    ("name", "steps", "least"), [("Blackjack", 30_000, -0.2), ("DouDizhu", 100_000, 0.5)]
)
def test_maskable_ppo_beats_random(name, steps, least):
    """Random play averages -0.43 in Blackjack, and 0 against itself in Dou Dizhu."""
    from sb3_contrib import MaskablePPO

    python(EXAMPLES / "maskable_ppo.py", "train", name.lower(), "--steps", steps, "--model", "ppo.zip")
    model = MaskablePPO.load("ppo.zip")
    envs = gymnasium.make_vec(f"qipai/{name}-v0", 2000, **against(name, "random"))
    observed, info = envs.reset(seed=10**6)
    totals = np.zeros(2000)
    playing = np.ones(2000, bool)
    while playing.any():
        observed, rewards, ended, _, info = envs.step(
            model.predict(observed, action_masks=info["action_mask"], deterministic=True)[0]
        )
        totals += rewards * playing
        playing &= ~ended
    assert totals.mean() > least
