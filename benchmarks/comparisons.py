#!/usr/bin/env python3
"""Measures the two cheap ways of comparing players against plain matches.

comparisons.py QIPAI exam POSITIONS DEALS GAME PLAYER... [FLAG...]   Does an exam order them as a match does?
comparisons.py QIPAI luck DEALS PLAYER BOT [FLAG...]                 What does --aivat change in Hold'em?
"""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict

PROGRAM = sys.argv[1]


def qipai(*words: str) -> str:
    return subprocess.run([PROGRAM, *words], stdout=subprocess.PIPE, text=True, check=True).stdout


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    return [sum((other < value) + (other <= value) for other in values) / 2 for value in values]


def exam(positions: str, deals: str, *words: str) -> None:
    examined = json.loads(qipai("exam", *words, "--positions", positions, "--seed", "1", "--json"))["players"]
    played = json.loads(qipai("match", *words, "--deals", deals, "--seed", "1", "--json"))["players"]
    for one, other in sorted(zip(examined, played, strict=True), key=lambda pair: pair[0]["loss"]):
        print(f"| {one['name']} | {one['loss']:.3f} | {other['mean']:+.2f} |")
    by_exam = ranks([-player["loss"] for player in examined])
    by_match = ranks([player["mean"] for player in played])
    print(f"Spearman's rank correlation: {statistics.correlation(by_exam, by_match):.2f}")


def scores(*words: str) -> tuple[list[float], float]:
    """Returns the first player's mean chips a game in each deal, and the width of its interval."""
    with tempfile.TemporaryDirectory() as folder:
        report = qipai("match", "holdem", *words, "--seed", "1", "--out", folder, "--no-records", "--json")
        by_deal = defaultdict(list)
        for row in csv.DictReader(qipai("report", folder, "--games").splitlines()):
            if row["index"] == "0":
                by_deal[int(row["deal"])].append(float(row["score"]))
    low, high = json.loads(report)["players"][0]["ci95"]
    return [statistics.mean(by_deal[deal]) for deal in sorted(by_deal)], high - low


def luck(deals: str, *words: str) -> None:
    """The moves are the same under every scoring, so the deals can be compared one by one."""
    count = int(deals)
    adjusted, width = scores(*words, "--deals", deals, "--aivat")
    for name, flag in ("cards", "--all-in-equity=false"), ("equity", "--all-in-equity"):
        plain, plain_width = scores(*words, "--deals", str(4 * count), flag)
        changes = [one - other for one, other in zip(adjusted, plain[:count], strict=True)]
        margin = 1.96 * statistics.stdev(changes) / count**0.5
        ratio = statistics.variance(plain[:count]) / statistics.variance(adjusted)
        print(f"Against {name}: the variance is {ratio:.1f} times smaller", end=", ")
        print(f"the mean moves by {statistics.mean(changes):+.0f} ± {margin:.0f} chips", end=", ")
        print(f"and the interval is {width:.0f} wide, against {plain_width:.0f} from four times the deals")


if __name__ == "__main__":
    if sys.argv[2] == "exam":
        exam(*sys.argv[3:])
    else:
        luck(*sys.argv[3:])
