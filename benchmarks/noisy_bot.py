#!/usr/bin/env python3
"""Plays as a built-in bot does, but moves at random in a share of its turns.

qipai exam doudizhu "cmd:python3 benchmarks/noisy_bot.py qipai doudizhu medium 0.15" medium
"""

import json
import random
import subprocess
import sys

program, game, player, rate = sys.argv[1:]
command = [program, "advise", game, "--player", player]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
    assert bot.stdout is not None
    for line in sys.stdin:
        # The position is the seed, so that a run can be repeated.
        rng = random.Random(rate + line)
        if rng.random() < float(rate):
            print(json.dumps({"move": rng.choice(json.loads(line)["legal"])}), flush=True)
        else:
            print(line.strip(), file=bot.stdin, flush=True)
            print(bot.stdout.readline().strip(), flush=True)
