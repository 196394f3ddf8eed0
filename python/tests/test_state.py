import copy
import json
import pickle
import random
import re
from pathlib import Path

import pytest
from conftest import EXAMPLES, GAMES, SEVERAL, command, python, same

import qipai
from qipai import State

GONE = "33334444555566667777888899TTTTJJJJQQQQKKKKAAAA"


def play(state, moves, seed=1):
    rng = random.Random(seed)
    for _ in range(moves):
        if not state.is_over:
            state.play(rng.choice(state.legal_moves()))
    return state


def keys(state):
    return [state.info_key(seat) for seat in range(state.seats)]


@pytest.mark.parametrize("game", GAMES)
def test_copies_share_the_future_and_nothing_else(game):
    state = play(State(game, 3), 1 if game != "blackjack" else 0)
    before = keys(state)
    copies = [state.clone(), copy.copy(state), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
    ends = [keys(play(one, 30)) for one in copies]
    assert keys(state) == before != ends[0]
    assert ends == [keys(play(state, 30))] * 4


@pytest.mark.parametrize("game", SEVERAL)
def test_a_resampled_state_depends_only_on_what_the_seat_knows(game):
    """Two states that a seat cannot tell apart give the same guess, down to the other seats' keys and bots."""
    for seed in range(6):
        state = State(game, seed)
        for _ in range(4 * seed):
            if not state.is_over:
                state.play(state.bot_move("easy"))
        for seat in range(state.seats if not state.is_over else 0):
            twin = state.resample(seat, 1)
            assert twin.info_key(seat) == state.info_key(seat) and keys(twin) != keys(state)
            one, other = state.resample(seat, 2), twin.resample(seat, 2)
            for _ in range(12):
                assert keys(one) == keys(other)
                if not one.is_over:
                    one.play(one.bot_move("medium"))
                    other.play(other.bot_move("medium"))


def test_a_guessed_seat_remembers_being_dealt_its_guessed_cards():
    state = play(State("doudizhu", 1, {"bidding": "none", "first": 0}), 5)
    twin = state.resample(1, 1)
    for seat in range(3):
        _, events, _ = json.loads(twin.info_key(seat))
        assert len(events[0]["dealt"]["hand"]) == 17


@pytest.mark.parametrize("game", ["blackjack", "2048"])
def test_resampling_draws_another_future_even_from_the_same_seed(game):
    def future(state):
        state.play(state.bot_move("easy"))
        return state.info_key(0)

    states = [(State(game, seed), seed) for seed in range(60)]
    alike = [future(state.resample(0, seed)) == future(state) for state, seed in states if not state.is_over]
    assert sum(alike) < len(alike) / 4


def test_a_key_remembers_the_order_of_moves():
    one, other = State("holdem", 1, {"seats": 2}), State("holdem", 1, {"seats": 2})
    for move in "raise to 300", "call":
        one.play(move)
    for move in "call", "raise to 300", "call":
        other.play(move)
    assert one.to_move == other.to_move and one.info_key() != other.info_key()


@pytest.mark.parametrize("game", SEVERAL)
def test_a_state_is_the_environment_with_the_same_seed(game):
    state, table = State(game, 5), qipai.aec_env(game)
    table.reset(seed=5)
    while not state.is_over:
        same(table.last()[0], {"observation": state.observation(), "action_mask": state.action_mask()})
        same(table.state(), [state.observation(seat) for seat in range(state.seats)])
        action, move = max(state.legal_actions().items())
        table.step(action)
        state.play(move)
    assert state.rewards == list(table.rewards.values())


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_hand_is_refereed_and_loads_at_any_move(game):
    start = State(game, 3)
    end = play(start.clone(), 10_000)
    end.save("hand.jsonl")
    command("verify", "hand.jsonl")
    assert State.load("hand.jsonl").scores == end.scores
    assert keys(State.load("hand.jsonl", moves=0)) == keys(start)
    assert keys(State.load("hand.jsonl", moves=1)) == keys(play(start, 1))


@pytest.mark.parametrize(
    ("game", "position", "move"),
    [
        ("blackjack", {"hand": ["8", "8"], "dealer": "6"}, "split"),
        ("2048", {"board": "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"}, "left"),
        ("doudizhu", {"seat": 1, "hand": "99B", "left": [2, 3, 3], "last": "A", "gone": GONE}, "pass"),
    ],
)
def test_a_hand_is_played_out_from_a_position(game, position, move):
    state = State(game, 1, position=position)
    assert move in state.legal_moves()
    assert play(state, 10_000).is_over
    with pytest.raises(ValueError, match="guessed cards"):
        state.save("hand.jsonl")


def test_mistakes_are_named_and_change_nothing():
    state = State("doudizhu", 1, {"bidding": "none"})
    before = keys(state)
    for call, cause in [
        (lambda: state.play("pass"), "lead"),
        (lambda: state.resample(3), "seats are 0 to 2"),
        (lambda: state.bot_move("best"), "no bot `best`"),
        (lambda: State("chess"), "no game `chess`"),
        (lambda: State("holdem", rules={"wild": 1}), "wild"),
        (lambda: State.load("missing.jsonl"), "missing.jsonl"),
        (lambda: play(state.clone(), 1000).play("3"), "is over"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
    assert keys(state) == before


def test_the_search_example_beats_random():
    printed = python(EXAMPLES / "ismcts.py", "--against", "random", "--deals", 4, "--iterations", 50)
    assert float(re.match(r"\S+", printed)[0]) > 0


def test_an_imported_hand_goes_on_in_its_own_money_with_the_unknown_cards_guessed():
    lines = [
        'variant = "NT"',
        "antes = [0, 0]",
        "blinds_or_straddles = [0.05, 0.1]",
        "min_bet = 0.1",
        "starting_stacks = [4.5, 4.5]",
        'actions = ["d dh p1 ????", "d dh p2 AsAh"]',
    ]
    Path("hand.phh").write_text("\n".join(lines))
    state = State.load("hand.phh", seed=1)
    state.play(state.legal_moves()[-1])
    assert state.legal_moves() == ["fold", "call 4.40"]
    state.play("call")
    assert sorted(state.scores) == [-4.5, 4.5]


def test_junqi_is_played_on_from_one_seats_position():
    layout = json.loads(State("junqi", 1).info_key(0))[1][1]["arranged"]["layout"]
    state = State("junqi", 1, position={"seat": 0, "layout": layout, "history": []})
    for _ in range(40):
        _, events, _ = json.loads(state.info_key())
        assert [event["arranged"]["seat"] for event in events if "arranged" in event] == [state.to_move]
        state.play(state.bot_move("medium"))
