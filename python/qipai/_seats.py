"""Seats a policy at qipai's own tables. The referee encodes each turn just as the environment would."""

import contextlib
import json
import re
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from typing import Any, SupportsInt

import numpy as np

from ._games import Array, find_game, observation_form

Policy = Callable[[Array, Array], SupportsInt]
Json = dict[str, Any]

# A room may be away for this many seconds, as in a restart, before a request fails.
RETRY_SECONDS = 30.0
LINK = re.compile(r"(https?://[^/#]+)/(?:#/(seat|join|table)|api/tables)/(\w+)(?:/(\w+))?/?")


def choose(policy: Policy, turn: Json, observation: str | None) -> str:
    """Asks the policy about an encoded turn, and gives its move as text. A turn with no numbered action has a default."""
    moves: dict[str, str] = turn["moves"]
    if not moves:
        return str(turn["otherwise"])
    game = find_game(turn["game"])
    _, convert = observation_form(game, observation, turn["shape"])
    native = np.array(turn["observation"], game.dtype).reshape(turn["shape"])
    mask = np.zeros(turn["actions"], np.int8)
    mask[[int(number) for number in moves]] = 1
    number = str(int(policy(convert(native), mask)))
    if number not in moves:
        raise ValueError(
            f"the policy chose action {number}, which is illegal; the legal ones are {', '.join(moves)}"
        )
    return moves[number]


def play_on_stdio(policy: Policy, *, actions: str | None = None, observation: str | None = None) -> None:
    """Makes this program a player, as in `qipai match doudizhu "cmd:python agent.py" medium`.

    `policy(observation, action_mask)` gives an action. `actions` and `observation` are as for the environment.
    """
    answers = sys.stdout
    # The policy's own prints must not be taken for answers.
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            turn = json.loads(line)
            answer = (
                {"move": choose(policy, turn, observation)}
                if "moves" in turn
                else {"observe": actions or True}
            )
            print(json.dumps(answer), file=answers, flush=True)


def play_in_room(
    policy: Policy,
    link: str,
    token: str | None = None,
    *,
    hands: int | None = 1,
    name: str | None = None,
    actions: str | None = None,
    observation: str | None = None,
) -> None:
    """Plays `hands` hands in a room, or with `None` until the table closes.

    `link` is an invitation, which takes an open seat as `name` (by default Agent), or a seat's link, or the table's
    address with a `token`.
    """
    found = LINK.fullmatch(link.strip())
    if not found or not (token or found[4]):
        raise ValueError(
            "give an invitation, a seat's link, or http://HOST:PORT/api/tables/ID with a `token`"
        )
    is_joining = found[2] == "join" and not token
    if name is not None and not is_joining:
        raise ValueError("`name` is for taking a seat by an invitation; a seat that is taken keeps its name")
    table = RoomTable(f"{found[1]}/api/tables/{found[3]}", token or found[4])
    if is_joining:
        table.token = table.request("/seats", {"name": "Agent" if name is None else name})["token"]
    query = "?" + urllib.parse.urlencode({"actions": actions}) if actions else ""
    played: set[int] = set()
    finished: set[int] = set()
    while not (state := table.request(""))["closed"]:
        if state["seat"] is None:
            raise ValueError("that token holds no seat")
        # The table may move on at any moment, by its clock. The next look shows how.
        with contextlib.suppress(Stale):
            if hands is not None and len(played - {state["hand"]} | finished) >= hands:
                return
            if state["your_turn"]:
                played.add(state["hand"])
                turn = table.request(f"/observation{query}")
                table.request("/moves", {"turn": turn["turn"], "move": choose(policy, turn, observation)})
            elif not state["over"] or state["seats"][state["seat"]]["ready"]:
                time.sleep(0.05)
            elif state["hand"] in played - finished:
                finished.add(state["hand"])
            else:
                table.request("/next", {"hand": state["hand"]})


class Stale(ValueError):
    """The table moved on before the request arrived."""


class RoomTable:
    """An HTTP client for one table of a room."""

    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self.token = token
        self.was_reached = False

    def request(self, path: str, body: Json | None = None) -> Json:
        """Sends a request, and retries while the room is away or busy. A move's `turn` makes it apply once."""
        request = urllib.request.Request(self.url + path, None if body is None else json.dumps(body).encode())
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        deadline = time.monotonic() + RETRY_SECONDS
        while True:
            try:
                with urllib.request.urlopen(request, timeout=RETRY_SECONDS) as response:
                    answer: Json = json.load(response)
                self.was_reached = True
                return answer
            except urllib.error.HTTPError as error:
                why = error.read(2000).decode(errors="replace")
                with contextlib.suppress(ValueError, KeyError, TypeError):
                    why = json.loads(why)["error"]
                if error.code not in (429, 502, 503) or time.monotonic() > deadline:
                    raise (Stale if error.code == 409 else ValueError)(f"the room refused: {why}") from None
            except (OSError, HTTPException) as error:
                if not self.was_reached or time.monotonic() > deadline:
                    raise ConnectionError(f"cannot reach the room at {self.url}: {error}") from None
            time.sleep(0.5)
