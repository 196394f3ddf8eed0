import json
import os
import shlex
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from conftest import python

import qipai

AGENT = """
import sys, gymnasium, qipai
env = gymnasium.make(sys.argv[1])
def policy(observed, mask):
    print("thinking")
    assert env.observation_space.contains(observed) and mask.shape == (env.action_space.n,)
    return mask.argmax()
qipai.play_on_stdio(policy)
"""


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("DouDizhu", "doubling=true"),
        ("Junqi", "quiet=5"),
        ("Holdem", "seats=2"),
        ("Blackjack", "decks=2"),
        ("2048", "stop_at=32"),
    ],
)
def test_a_policy_plays_a_match(name, rule, tmp_path):
    (tmp_path / "agent.py").write_text(AGENT)
    agent = f"cmd:{shlex.quote(sys.executable)} agent.py qipai/{name}-v0"
    words = ["--rule", rule, "--deals", 3, "--seed", 1, "--threads", 1, "--move-time", 60, "--json"]
    player = json.loads(python("-m", "qipai", "match", name.lower(), agent, "random", *words))["players"][0]
    assert player["moves"] > 0 and player["fallbacks"] == 0


@pytest.fixture
def room():
    """Asks a room as its owner. The room is the package's own command, and Ctrl-C ends it."""
    with subprocess.Popen(
        [sys.executable, "-m", "qipai", "serve", "--no-open", "--port", "0"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        next(line for line in server.stdout if "room.link" in line)
        url, key = Path(os.environ["QIPAI_HOME"], "room.link").read_text().split("/#key=")

        def ask(path, body=None):
            request = urllib.request.Request(
                url + path, body and json.dumps(body).encode(), {"Authorization": f"Bearer {key}"}
            )
            return json.load(urllib.request.urlopen(request))

        ask.url = url
        yield ask
        server.send_signal(signal.SIGINT)
        server.wait(60)


@pytest.mark.parametrize(
    ("game", "rules"),
    [("doudizhu", {}), ("junqi", {"quiet": 3}), ("blackjack", {}), ("2048", {"stop_at": 16})],
)
def test_a_policy_plays_in_the_room_by_its_token(room, game, rules):
    seats = ["human", *["easy"] * {"doudizhu": 2, "junqi": 3}.get(game, 0)]
    table = room("/api/tables", {"game": game, "rules": rules, "seats": seats})
    path = f"/api/tables/{table['id']}"
    qipai.play_in_room(lambda _, mask: mask.argmax(), room.url + path, table["tokens"][0], hands=2)
    assert (room(path)["hand"], room(path)["over"]) == (2, True)


def test_an_invitation_seats_it_and_faults_are_named(room):
    table = room("/api/tables", {"game": "doudizhu", "seats": ["easy", "human", "easy"]})
    link = f"{room.url}/#/join/{table['id']}/{table['invite']}"
    with pytest.raises(ValueError, match="the room refused"):
        qipai.play_in_room(lambda *_: 0, link, "0123")
    with pytest.raises(ValueError, match="chose action -1, which is illegal"):
        qipai.play_in_room(lambda *_: -1, link, name="Learner", actions="full")
    assert room(f"/api/tables/{table['id']}")["seats"][1]["name"] == "Learner"
