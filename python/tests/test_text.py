import json
import os
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from conftest import GAMES, command, same

import qipai


@pytest.mark.parametrize("style", ["text", "json", "tool", "choice"])
@pytest.mark.parametrize("game", GAMES)
def test_listed_moves_play_a_hand_and_a_group_stays_together(game, style):
    env = qipai.text_env(
        game, style=style, lang="zh", opponents="random", rules={"quiet": 5} if game == "junqi" else {}
    )
    messages, info = env.reset(seed=1)
    assert [message["role"] for message in messages] == ["system", "user"] and "规则" in messages[0][
        "content"
    ]
    assert (info["tools"] is not None, info["schema"] is not None) == (style == "tool", style == "choice")
    twins = [*env.copies(1), pickle.loads(pickle.dumps(env))]
    rng = random.Random(1)
    total, is_over = 0, False
    while not is_over:
        reply = f"<think>{info['legal'][0]}?</think>{json.dumps({'move': rng.choice(info['legal'])})}"
        step = _, reward, is_over, _, info = env.step(reply)
        assert info["failure"] is None and [twin.step(reply) for twin in twins] == [step, step]
        total += reward
    assert total == env.state.rewards[info["seat"]] and info["scores"] == env.state.scores


def test_a_failed_reply_is_corrected_twice_and_then_a_random_move_is_made():
    env = qipai.text_env("doudizhu", rules={"bidding": "none", "first": 0}, seat=0)
    asked, _ = env.reset(seed=1)
    for reply, cause in ("Let me see. \ud83d", "unreadable"), ("pass", "illegal"):
        corrected, reward, _, _, info = env.step(reply)
        assert (info["failure"], info["move"], reward) == (cause, None, 0)
        assert corrected[1]["content"].startswith(asked[1]["content"] + "\n\nYour last answer was refused")
        asked = corrected
    messages, *_, info = env.step("pass")
    assert info["failure"] == "illegal" and info["move"] and "refused" not in messages[1]["content"]


def test_in_self_play_every_seat_is_asked_and_rewarded():
    env = qipai.text_env("doudizhu", opponents=None, rules={"bidding": "none"})
    _, info = env.reset(seed=1)
    seats, is_over = set(), False
    while not is_over:
        seats.add(info["seat"])
        _, rewards, is_over, _, info = env.step(env.state.bot_move("easy"))
    assert seats == {0, 1, 2} and rewards == info["scores"] and any(rewards)


def test_options_are_checked():
    for options, cause in [
        ({"style": "poem"}, "poem"),
        ({"hide": ["cards"]}, "cards"),
        ({"template": "{{rules}}"}, "position"),
        ({"opponents": "best"}, "no bot"),
        ({"url": "x"}, "no option 'url'"),
    ]:
        with pytest.raises(ValueError, match=cause):
            qipai.text_env("holdem", **options)


def set_up_model(url, **settings):
    home = Path(os.environ["QIPAI_HOME"])
    home.mkdir(exist_ok=True)
    lines = [
        f"{key} = {json.dumps(value)}" for key, value in {"url": url, "style": "text", **settings}.items()
    ]
    (home / "settings.toml").write_text("\n".join(["version = 1", "[models.mine]", *lines]))


def test_the_data_set_has_the_exams_prompts_and_losses(model):
    # The list of legal moves is shuffled, so the comparison leaves it out.
    set_up_model(model.url, hide=["legal"])
    model.reply = "hit"
    report = json.loads(
        command("exam", "blackjack", "llm:mine", "--positions", 12, "--seed", 4, "--forfeit", "--json")
    )
    rows = qipai.exam_positions("blackjack", 12, seed=4, hide=["legal"])
    assert all(row["prompt"] in model.prompts for row in rows)
    positions = [row["position"] for row in rows]
    assert qipai.exam_reward([row["completion"] for row in rows], positions, kind=None) == [1] * 12
    assert qipai.exam_reward(["No idea."], positions[:1]) == [-1]
    losses = [dict(zip(row["moves"], row["losses"])).get("hit", row["losses"][-1]) for row in rows]
    assert np.minimum(losses, 1).mean() == pytest.approx(report["players"][0]["loss"], abs=1e-5)
    for row, reward, loss in zip(rows, qipai.exam_reward(["hit"] * 12, positions), losses):
        assert reward == (pytest.approx(1 - min(loss, 1)) if "hit" in row["moves"] else -1)


@pytest.mark.parametrize("game", ["doudizhu", "holdem", "junqi", "2048"])
def test_every_valued_move_has_a_reward_that_falls_with_its_loss(game):
    [row] = qipai.exam_positions(game, 1, seed=1)
    rewards = qipai.exam_reward(row["moves"], [row["position"]] * len(row["moves"]))
    assert rewards == sorted(rewards, reverse=True) and rewards[0] == 1 > rewards[-1] >= 0


def test_a_models_match_exports_with_the_prompts_that_it_was_sent(model):
    set_up_model(model.url, hide=["legal"], corrections=0)
    model.reply = "call\nIt is cheap."
    command(
        "match",
        "holdem",
        "mine=llm:mine",
        "easy",
        "--deals",
        3,
        "--seed",
        1,
        "--rule",
        "seats=2",
        "--out",
        "m",
    )
    count = qipai.export_chat("m", "chat.jsonl", players=["mine"], hide=["legal"])
    lines = [json.loads(line) for line in Path("chat.jsonl").read_text().splitlines()]
    assert len(lines) == count > 0
    for *prompt, answer in (line["messages"] for line in lines):
        assert prompt in model.prompts and answer["content"].endswith("\nIt is cheap.")


@pytest.mark.parametrize("game", GAMES)
def test_a_record_exports_the_arrays_that_its_environment_showed(game):
    state = qipai.State(game, 3, {"quiet": 5} if game == "junqi" else {})
    rng = random.Random(2)
    shown = []
    while not state.is_over:
        action, move = rng.choice(list(state.legal_actions().items()))
        shown.append((state.observation(), state.action_mask(), action, state.to_move))
        state.play(move)
    state.save("hand.jsonl")
    arrays = qipai.export_arrays(["hand.jsonl", "hand.jsonl"])
    same(list(zip(*(arrays[key] for key in ("observations", "action_masks", "actions", "seats")))), shown)
    assert arrays["is_exact"].all() and arrays["scores"].tolist() == [
        state.scores[seat] for *_, seat in shown
    ]


def test_an_odd_raise_takes_the_nearest_number():
    state = qipai.State("holdem", 1, {"seats": 2})
    state.play("raise to 9000")
    state.save("hand.jsonl")
    arrays = qipai.export_arrays("hand.jsonl")
    same([arrays[key].tolist() for key in ("actions", "is_exact", "scores")], [[7], [False], [np.nan]])


def test_a_bad_file_is_named_and_spoils_no_earlier_export():
    state = qipai.State("2048", 1)
    state.play(state.legal_moves()[0])
    state.save("hand.jsonl")
    Path("notes.txt").write_text("Remember the milk.")
    with pytest.warns(UserWarning, match="notes.txt"):
        assert qipai.export_chat(["notes.txt", "hand.jsonl"], "chat.jsonl") == 1
    with pytest.raises(ValueError, match="no moves were found.*notes.txt"):
        qipai.export_chat("notes.txt", "chat.jsonl")
    assert len(Path("chat.jsonl").read_text().splitlines()) == 1
