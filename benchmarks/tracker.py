#!/usr/bin/env python3
"""Times `qipai stats` on histories of 100,000 and 1,000,000 hands, in PokerStars' text and in PHH."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from run import ROOT, TARGET
from timing import output

HERO = "pro"
OPPONENTS = ["rock", "tag", "lag", "station", "maniac"]
OPPONENT = re.compile(rf"\b({'|'.join(OPPONENTS)})\b")
PLAYED = 2000
HANDS_IN_A_FILE = 500
# Opponents take new names this often, so that a million hands have 100,000 of them.
HANDS_AT_A_TABLE = 50


def renumber_site_hand(hand: str, number: int) -> str:
    time = datetime(2024, 1, 1) + timedelta(minutes=number)
    rest = hand.split("\n", 1)[1]
    return f"PokerStars Hand #{number}:  Hold'em No Limit (50/100) - {time:%Y/%m/%d %H:%M:%S} ET\n{rest}\n\n"


def renumber_phh_hand(hand: str, number: int) -> str:
    fields = hand.split("\n", 1)[1]
    return f"[{number}]\nhand = {number}\n{fields}\n\n"


FORMATS = {"pokerstars": renumber_site_hand, "phhs": renumber_phh_hand}


def write_history(folder: Path, hands: list[str], renumber: Callable[[str, int], str], count: int) -> None:
    """Fills a folder with copies of the hands, each with a number of its own."""
    for first in range(0, count, HANDS_IN_A_FILE):
        with (folder / f"{first:08}.txt").open("w") as file:
            for number in range(first, min(first + HANDS_IN_A_FILE, count)):
                hand = OPPONENT.sub(rf"\g<1>{number // HANDS_AT_A_TABLE}", hands[number % len(hands)])
                file.write(renumber(hand, number + 1))


def measure(program: Path, folder: Path, count: int) -> tuple[float, float]:
    """Returns the CPU seconds and the peak MiB of one run."""
    process = subprocess.Popen([program, "stats", folder, "--player", HERO, "--json"], stdout=subprocess.PIPE)
    assert process.stdout
    report = json.loads(process.stdout.read())
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0 or report["hands"] != count:
        raise SystemExit(f"{report['hands']} of {count} hands were counted")
    units_in_a_mebibyte = 1 << 20 if sys.platform == "darwin" else 1 << 10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / units_in_a_mebibyte


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "counts", nargs="*", type=int, default=[100_000, 1_000_000], help="hands in each history"
    )
    parser.add_argument("--program", type=Path, help="a qipai to time, instead of a fresh release build")
    args = parser.parse_args()
    if not args.program:
        subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    program = args.program or TARGET / "release/qipai"

    print("| Format | Hands | CPU seconds | Peak MiB |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as home:
        os.environ["QIPAI_HOME"] = home
        record = Path(home, "game.jsonl")
        output(program, "play", "holdem", HERO, *OPPONENTS, "--deals", PLAYED, "--seed", 1, "--save", record)
        for name, renumber in FORMATS.items():
            hands = re.split(r"\n\n+", output(program, "export", record, "--to", name).strip())
            for count in args.counts:
                with tempfile.TemporaryDirectory() as folder:
                    write_history(Path(folder), hands, renumber, count)
                    seconds, megabytes = measure(program, Path(folder), count)
                print(f"| {name} | {count:,} | {seconds:.1f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
