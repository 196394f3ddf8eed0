"""Stable-Baselines3's MaskablePPO, as it comes. It needs `pip install '.[sb3]'`.

python examples/maskable_ppo.py train doudizhu
qipai match doudizhu "cmd:python examples/maskable_ppo.py play doudizhu" random --move-time 60
"""

import argparse
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecMonitor

import qipai
from qipai.sb3 import VecEnv

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("job", choices=["train", "play"])
parser.add_argument("game", choices=["blackjack", "doudizhu", "holdem", "2048"])
parser.add_argument("--steps", type=int, default=300_000)
parser.add_argument("--model", type=Path, help="default: runs/ppo_GAME.zip")
args = parser.parse_args()
path = args.model or Path(f"runs/ppo_{args.game}.zip")
torch.set_num_threads(1)

if args.job == "train":
    options = {} if args.game in ("blackjack", "2048") else {"opponents": "random"}
    envs = VecMonitor(VecEnv(args.game, 64, **options))
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        seed=1,
        device="cpu",
        verbose=1,
    )
    model.learn(args.steps, log_interval=10).save(path)
else:
    model = MaskablePPO.load(path, device="cpu")
    qipai.play_on_stdio(
        lambda observation, mask: int(model.predict(observation, action_masks=mask, deterministic=True)[0])
    )
