#!/usr/bin/env python3
"""Times qipai beside its peers, and prints the ratios as a Markdown table.

It builds qipai, and installs it with the peers' packages in target/benchmarks.
"""

import argparse
import os
import statistics
import subprocess
import sys
import venv
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import ours
import peers
from timing import Skipped, program_rate

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
ROUNDS = 3
# These batches have so many tables, and take so many steps. Junqi's are long enough for most games to end.
AGAINST_MEDIUM = {"Holdem": (1024, 30), "Junqi": (256, 100)}


@dataclass
class Comparison:
    work: str
    peer: str
    # It gives the peer's rate and then ours. The sides take turns, so that both meet the same machine.
    rates: Callable[[], tuple[float, float]]


def beside(work: str, peer: str, own: Callable[[], float], theirs: Callable[[], float]) -> Comparison:
    return Comparison(work, peer, lambda: (theirs(), own()))


def on_two_threads(work: str, timed: Callable[..., float]) -> Comparison:
    return beside(
        f"{work} on two threads", "one thread", partial(timed, threads=2), partial(timed, threads=1)
    )


def comparisons(args: argparse.Namespace) -> dict[str, Comparison]:
    program = TARGET / "release/qipai"
    match = partial(ours.match, [program])
    listing = partial(program_rate, TARGET / "release/examples/listing")
    poker = partial(program_rate, TARGET / "release/examples/beside_pokers")
    spiel_doudizhu = partial(peers.open_spiel, "dou_dizhu", {})
    spiel_holdem = partial(peers.open_spiel, "universal_poker", peers.SIX_MAX)
    return {
        "doudizhu": beside(
            "Random Dou Dizhu games", "OpenSpiel", partial(match, "doudizhu", "games"), spiel_doudizhu
        ),
        "doudizhu-listing": beside(
            "Dou Dizhu games, listing every move",
            "OpenSpiel",
            partial(listing, "doudizhu", 300_000, "bidding=none"),
            spiel_doudizhu,
        ),
        "holdem": beside(
            "Random six-handed Hold'em hands", "OpenSpiel", partial(match, "holdem", "games"), spiel_holdem
        ),
        "holdem-listing": beside(
            "Hold'em hands, listing every move",
            "OpenSpiel",
            partial(listing, "holdem", 2_000_000, "seats=6"),
            spiel_holdem,
        ),
        "2048": beside("Random 2048 moves", "Pgx", partial(match, "2048", "moves"), peers.pgx_2048),
        "evaluator": beside(
            "Seven-card evaluations",
            "pokers",
            partial(poker, "qipai", "evaluations"),
            partial(poker, "pokers", "evaluations"),
        ),
        "equity": beside(
            "Equity samples", "pokers", partial(poker, "qipai", "equity"), partial(poker, "pokers", "equity")
        ),
        "training": beside(
            "2048 training moves",
            "TDL2048+",
            partial(ours.training, program),
            partial(peers.tdl2048, args.tdl2048),
        ),
        "batch-doudizhu": beside(
            "Dou Dizhu steps from Python", "RLCard", partial(ours.batch, "DouDizhu"), peers.rlcard_doudizhu
        ),
        "batch-2048": beside("2048 steps from Python", "Pgx", partial(ours.batch, "2048"), peers.pgx_2048),
        "batch-blackjack": beside(
            "Blackjack steps from Python",
            "EnvPool",
            partial(ours.batch, "Blackjack"),
            peers.envpool_blackjack,
        ),
        "threads-match": on_two_threads("Dou Dizhu games", partial(match, "doudizhu", "games")),
        "threads-batch": on_two_threads("Dou Dizhu steps", partial(ours.batch, "DouDizhu", 4096)),
        "threads-holdem": on_two_threads(
            "Hold'em steps against `medium`",
            partial(ours.batch, "Holdem", *AGAINST_MEDIUM["Holdem"], opponents="medium"),
        ),
        "medium-holdem": Comparison(
            "Hold'em steps against `medium`",
            "the baseline",
            partial(ours.against_medium, args.baseline, "Holdem", *AGAINST_MEDIUM["Holdem"]),
        ),
        "medium-junqi": Comparison(
            "Junqi steps against `medium`",
            "the baseline",
            partial(ours.against_medium, args.baseline, "Junqi", *AGAINST_MEDIUM["Junqi"]),
        ),
        "baseline-doudizhu": Comparison(
            "Random Dou Dizhu games", "the baseline", partial(ours.random_games, args.baseline, "doudizhu")
        ),
        "baseline-holdem": Comparison(
            "Random six-handed Hold'em hands",
            "the baseline",
            partial(ours.random_games, args.baseline, "holdem"),
        ),
    }


def install() -> Path:
    """Builds qipai, installs it and the peers in a virtual environment, and returns that Python."""
    folder = TARGET / "benchmarks"
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    for part in [
        ["-p", "qipai"],
        ["-p", "qipai-holdem", "-p", "qipai-catalog", "--example", "beside_pokers", "--example", "listing"],
    ]:
        subprocess.run(["cargo", "build", "--release", "--locked", *part], cwd=ROOT, check=True)
    venv.create(folder, with_pip=True)
    pip = [str(python), "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, "matplotlib", str(ROOT)], check=True)
    # A package that has no build for this machine is reported as skipped.
    for package in peers.PACKAGES:
        subprocess.run([*pip, package], check=False)
    return python


def plot(ratios: dict[str, list[float]], file: Path) -> None:
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(8, 0.36 * len(ratios) + 0.9), layout="constrained")
    for row, found in enumerate(ratios.values()):
        middle = statistics.median(found)
        axes.barh(row, middle - 1, left=1, height=0.6, color="#2f7d5b")
        axes.plot([min(found), max(found)], [row, row], color="black", linewidth=1)
        axes.text(1.1 * max(1, *found), row, f"{times(middle)}×", va="center")
    axes.set_yticks(range(len(ratios)), list(ratios))
    axes.set(xscale="log", xlabel="Times as fast as the peer")
    axes.set_xlim(0.5, 3 * max(map(max, ratios.values())))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.axvline(1, color="black", linewidth=0.8)
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, dpi=110)


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 10 else 0}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="NAME", help="default: every comparison")
    parser.add_argument("--tdl2048", type=Path, metavar="PROGRAM", help="a build of TDL2048+")
    parser.add_argument(
        "--baseline", type=Path, metavar="FOLDER", help="another release, from pip install --target"
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the ratios, as .png or .svg")
    parser.add_argument("--no-install", action="store_true", help="use this Python, and the last build")
    args = parser.parse_args()
    known = comparisons(args)
    if unknown := set(args.only) - set(known):
        parser.error(f"there is no {', '.join(sorted(unknown))}; choose from {', '.join(known)}")
    files = args.tdl2048, args.baseline and args.baseline / "qipai/__init__.py"
    if missing := [str(path) for path in files if path and not path.is_file()]:
        parser.error(f"there is no file {missing[0]}")
    if not args.no_install:
        sys.exit(subprocess.run([install(), *sys.argv, "--no-install"], check=False).returncode)

    print(
        "| Work | Peer | qipai, a second | The peer | Ratio (lowest to highest) |",
        "| --- " * 5 + "|",
        sep="\n",
    )
    ratios = {}
    skipped = []
    for comparison in [known[name] for name in args.only or known]:
        try:
            rounds = [comparison.rates() for _ in range(ROUNDS)]
        except (Skipped, ImportError) as reason:
            skipped.append(f"Skipped {comparison.work}: {reason}.")
            continue
        found = ratios[f"{comparison.work} / {comparison.peer}"] = sorted(
            own / their for their, own in rounds
        )
        their, own = (f"{float(f'{statistics.median(side):.3g}'):,.0f}" for side in zip(*rounds))
        spread = f"{times(statistics.median(found))} ({times(found[0])} to {times(found[-1])})"
        print(f"| {comparison.work} | {comparison.peer} | {own} | {their} | {spread} |", flush=True)
    print("", *skipped, sep="\n")
    if args.plot and ratios:
        plot(ratios, args.plot)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
