"""A DQN that learns 2048 on one CPU core. It needs `pip install '.[dqn,window]'`.

    python examples/dqn_2048.py train --minutes 30    # again, with more minutes, to go on
    python examples/dqn_2048.py score
    python examples/dqn_2048.py watch

A slide is certain and only the new tile is random. So the network values afterstates, the boards between the two, and
Q(board, move) = the move's points + DISCOUNT * value(afterstate).
"""

import argparse
import copy
import time
from pathlib import Path

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from torch import Tensor, nn
from tqdm import tqdm

import qipai

Boards = NDArray[np.uint8]

TABLES = 256
BATCH = 256
CAPACITY = 200_000
DISCOUNT = 0.995
LEARNING_RATE = 1e-3
TARGET_RATE = 0.02
# Scaling the points keeps values near the size that a new network gives.
REWARD_SCALE = 1 / 256

GRID = np.arange(16).reshape(4, 4)
SYMMETRIES = np.array([np.rot90(side, turns).ravel() for side in (GRID, GRID.T) for turns in range(4)])
LINES = torch.tensor(np.concatenate([GRID, GRID.T]))


class Network(nn.Module):
    """Reads each row and column with the same small layer, since tiles merge alike in all of them."""

    def __init__(self) -> None:
        super().__init__()
        self.line = nn.Linear(4 * 16, 96)
        self.board = nn.Sequential(
            nn.Linear(8 * 96, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU(), nn.Linear(64, 1)
        )

    def forward(self, boards: Boards) -> Tensor:
        tiles = torch.eye(16)[torch.from_numpy(boards).reshape(-1, 16).clamp(max=15).long()[:, LINES]]
        values: Tensor = self.board(self.line(tiles.flatten(2)).relu().flatten(1))
        return values.squeeze(1)


@torch.no_grad()
def q_values(network: Network, boards: Boards) -> Tensor:
    """An illegal move gets minus infinity, so that it is never chosen and never a target."""
    after, points, legal = qipai.afterstates(boards)
    q = torch.full(legal.shape, -torch.inf)
    q[torch.from_numpy(legal)] = REWARD_SCALE * torch.from_numpy(points[legal]) + DISCOUNT * network(
        after[legal]
    )
    return q


class Learner:
    def __init__(self, path: Path, seed: int) -> None:
        torch.manual_seed(seed)
        self.path = path
        self.network = Network()
        self.target = copy.deepcopy(self.network)
        self.optimiser = torch.optim.Adam(self.network.parameters(), LEARNING_RATE, fused=True)
        # The replay buffer: a ring of afterstates, each with the board that the new tile made of it.
        self.buffer = np.zeros((CAPACITY, 2, 4, 4), np.uint8)
        self.moves = 0
        self.seconds = 0.0
        self.curve: list[list[float]] = []
        if path.exists():
            saved = torch.load(path)
            if saved.get("version") != 1:
                raise SystemExit(f"{path} is not a checkpoint of this program")
            for part in ("network", "target", "optimiser"):
                getattr(self, part).load_state_dict(saved[part])
            self.buffer = saved["buffer"].numpy()
            self.moves, self.seconds, self.curve = saved["progress"]
        self.rng = np.random.default_rng([seed, self.moves])

    def remember(self, afterstates: Boards, outcomes: Boards) -> None:
        self.buffer[(self.moves + np.arange(len(outcomes))) % CAPACITY] = np.stack(
            [afterstates, outcomes], axis=1
        )
        self.moves += len(outcomes)

    def learn(self) -> None:
        rows = self.buffer[self.rng.integers(min(self.moves, CAPACITY), size=BATCH)].reshape(BATCH, 2, 16)
        # A board that is turned or mirrored is worth the same.
        turns = self.rng.choice(SYMMETRIES, (BATCH, 1))
        sample = np.take_along_axis(rows, turns, axis=2).reshape(BATCH, 2, 4, 4)
        # Where no move is left, nothing more is earned.
        targets = q_values(self.target, sample[:, 1]).amax(1).nan_to_num(neginf=0.0)
        self.optimiser.zero_grad()
        torch.autograd.backward(nn.functional.mse_loss(self.network(sample[:, 0]), targets))
        self.optimiser.step()
        # The target network follows the trained one by Polyak averaging.
        for target, trained in zip(self.target.parameters(), self.network.parameters()):
            target.data.lerp_(trained.data, TARGET_RATE)

    def save(self) -> None:
        parts = {part: getattr(self, part).state_dict() for part in ("network", "target", "optimiser")}
        progress = (self.moves, self.seconds, self.curve)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The file is written under another name and then renamed, so that a kill leaves the last checkpoint whole.
        torch.save(
            parts | {"version": 1, "buffer": torch.from_numpy(self.buffer), "progress": progress},
            self.path.with_suffix(".new"),
        )
        self.path.with_suffix(".new").replace(self.path)
        figure = Figure((7, 3.5), layout="constrained")
        axes = figure.add_subplot(xlabel="CPU minutes", ylabel="Mean score of training games")
        axes.plot([minutes for minutes, _ in self.curve], [score for _, score in self.curve])
        axes.set_ylim(bottom=0)
        axes.grid(alpha=0.3)
        figure.savefig(self.path.with_suffix(".png"))


def train(learner: Learner, minutes: float, max_moves: float = np.inf) -> None:
    envs = gymnasium.make_vec("qipai/2048-v0", TABLES, autoreset_mode="SameStep")
    boards, _ = envs.reset(seed=int(learner.rng.integers(1 << 62)))
    running = np.zeros(TABLES)
    scores = list[float]()
    start = time.process_time() - learner.seconds
    saved_at = learner.seconds
    with tqdm(total=round(60 * minutes), initial=int(learner.seconds), unit="s") as bar:
        while learner.seconds < 60 * minutes and learner.moves < max_moves:
            # No random moves are needed: the new tiles do the exploring.
            actions = q_values(learner.network, boards).argmax(1).numpy()
            afterstates = qipai.afterstates(boards)[0][np.arange(TABLES), actions]
            boards, points, ended, _, info = envs.step(actions)
            learner.remember(afterstates, np.where(ended[:, None, None], info["final_obs"], boards))
            learner.optimiser.param_groups[0]["lr"] = LEARNING_RATE / (1 + learner.moves / 3e6)
            learner.learn()

            running += points
            scores.extend(running[ended])
            running[ended] = 0
            learner.seconds = time.process_time() - start
            bar.update(min(int(learner.seconds), bar.total) - bar.n)
            if scores and learner.seconds > saved_at + 30:
                learner.curve.append([learner.seconds / 60, float(np.mean(scores))])
                bar.set_postfix(score=round(np.mean(scores)), moves=f"{learner.moves:,}")
                scores = []
                saved_at = learner.seconds
                learner.save()
    learner.save()


def score(network: Network, games: int, seed: int) -> None:
    """Plays one game at each table, so that short games are not counted more often than long ones."""
    envs = gymnasium.make_vec("qipai/2048-v0", games)
    boards, _ = envs.reset(seed=seed)
    scores = np.zeros(games)
    top = np.zeros(games)
    playing = np.ones(games, bool)
    while playing.any():
        boards, points, ended, _, _ = envs.step(q_values(network, boards).argmax(1).numpy())
        scores += points * playing
        top[playing] = boards[playing].max(axis=(1, 2))
        playing &= ~ended
    margin = 1.96 * scores.std(ddof=1) / games**0.5
    print(
        f"mean {scores.mean():.0f} ± {margin:.0f} over {games} games; 2048 reached in {np.mean(top >= 11):.0%}"
    )


def watch(network: Network) -> None:
    import pygame

    env = gymnasium.make("qipai/2048-v0", render_mode="human")
    board, _ = env.reset()
    ended = False
    # An endless wait would not notice Ctrl-C.
    while pygame.event.wait(100 if ended else 1).type != pygame.QUIT:
        if ended:
            env.render()
        else:
            board, _, ended, _, _ = env.step(int(q_values(network, board).argmax()))
    env.close()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["train", "score", "watch"])
    parser.add_argument(
        "--checkpoint", type=Path, default=Path("runs/dqn_2048.pt"), help="its curve is the .png beside it"
    )
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time, earlier sittings included")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.job != "train" and not args.checkpoint.exists():
        parser.error(f"there is no {args.checkpoint}; train first")
    torch.set_num_threads(1)
    learner = Learner(args.checkpoint, args.seed)
    if args.job == "train":
        train(learner, args.minutes)
    if args.job == "watch":
        watch(learner.network)
    else:
        score(learner.network, 200, args.seed)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
