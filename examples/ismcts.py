"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), against a built-in bot."""

import argparse
import math
import random
import statistics
from collections import defaultdict
from dataclasses import dataclass

import qipai

# The weight of exploration in UCB1, for scores of a few points.
EXPLORATION = 3.0


@dataclass
class Edge:
    visits: int = 0
    total: float = 0.0

    def bound(self, parent_visits: int) -> float:
        return self.total / self.visits + EXPLORATION * math.sqrt(math.log(parent_visits) / self.visits)


def search(root: qipai.State, iterations: int, rng: random.Random) -> str:
    """The tree has a node for each of the searcher's information sets. The others, and all rollouts, play as `easy`."""
    seat = root.to_move
    assert seat is not None
    if len(root.legal_moves()) == 1:
        return root.legal_moves()[0]
    tree: defaultdict[str, dict[str, Edge]] = defaultdict(dict)
    for _ in range(iterations):
        # Each iteration meets another guess at the hidden cards. A clone would see the true ones.
        state = root.resample(seat, rng.getrandbits(64))
        path = []
        is_in_tree = True
        while not state.is_over:
            if is_in_tree and state.to_move == seat:
                node = tree[state.info_key(seat)]
                move = select(node, state.legal_moves(), rng)
                is_in_tree = move in node
                path.append(node.setdefault(move, Edge()))
            else:
                move = state.bot_move("easy")
            state.play(move)
        for edge in path:
            edge.visits += 1
            edge.total += state.scores[seat]
    node = tree[root.info_key(seat)]
    return max(node, key=lambda move: (node[move].visits, node[move].total))


def select(node: dict[str, Edge], moves: list[str], rng: random.Random) -> str:
    if untried := [move for move in moves if move not in node]:
        return rng.choice(untried)
    visits = sum(edge.visits for edge in node.values())
    return max(moves, key=lambda move: node[move].bound(visits))


def play_deal(seed: int, opponent: str, iterations: int) -> float:
    """Plays a deal of Dou Dizhu as the landlord and then as both peasants, and gives the search's mean points."""
    rng = random.Random(seed)
    points = 0.0
    for side in [0], [1, 2]:
        state = qipai.State("doudizhu", seed, {"bidding": "none", "first": 0})
        while not state.is_over:
            state.play(search(state, iterations, rng) if state.to_move in side else state.bot_move(opponent))
        points += sum(state.scores[seat] for seat in side)
    return points / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="easy", metavar="BOT")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--iterations", type=int, default=200, help="for each move")
    args = parser.parse_args()
    points = [play_deal(seed, args.against, args.iterations) for seed in range(args.deals)]
    margin = 1.96 * statistics.stdev(points) / math.sqrt(len(points))
    print(f"{statistics.mean(points):+.2f} ± {margin:.2f} points a game against {args.against}")


if __name__ == "__main__":
    main()
