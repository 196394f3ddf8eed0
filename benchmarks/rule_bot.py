#!/usr/bin/env python3
"""Seats RLCard's Dou Dizhu rule bot in a match without bidding. It needs `pip install rlcard`.

qipai match doudizhu hard "cmd:python3 benchmarks/rule_bot.py" --rule bidding=none
"""

import json
import sys

from peers import package

package("numpy").random.seed(1)
bot = package("rlcard.models.doudizhu_rule_models").DouDizhuRuleAgentV1()

for line in sys.stdin:
    position = json.loads(line)
    state = {
        "trace": [(number % 3, move) for number, move in enumerate(position["history"])],
        "current_hand": position["hand"],
        "actions": position["legal"],
        "landlord": 0,
        "self": position["seat"],
    }
    print(json.dumps({"move": str(bot.step({"raw_obs": state}))}), flush=True)
