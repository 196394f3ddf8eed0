import copy
import pickle
import sys

import gymnasium
import numpy as np
import pytest
from conftest import NAMES, SEVERAL, against, any_legal, same
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import qipai


def make(name, **options):
    return gymnasium.make(f"qipai/{name}-v0", **against(name, "easy") | options)


def play(env, steps, seed=0):
    rng = np.random.default_rng(seed)
    observed = []
    for _ in range(steps):
        observed.append(env.step(any_legal(env.unwrapped.action_masks(), rng)))
        if observed[-1][2]:
            observed.append(env.reset())
    return observed


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_accepts_it(name):
    check_env(make(name, illegal="ignore").unwrapped)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("game", SEVERAL)
def test_pettingzoo_accepts_it(game):
    api_test(qipai.aec_env(game), num_cycles=100)
    seed_test(lambda: qipai.aec_env(game), num_cycles=20)


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_and_a_pickle_go_on_as_the_original_does(name):
    env = make(name, **against(name, "medium"))
    env.reset(seed=1)
    play(env, 7)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = play(env, 30)
    assert all(env.observation_space.contains(step[0]) for step in expected)
    for twin in twins:
        same(play(twin, 30), expected)


@pytest.mark.parametrize("name", NAMES)
def test_an_illegal_action_raises_or_is_ignored_and_changes_nothing(name):
    strict = make(name)
    lenient = make(name, illegal="ignore")
    observation, info = strict.reset(seed=2)
    lenient.reset(seed=2)
    for action in [-1, strict.action_space.n, *np.flatnonzero(info["action_mask"] == 0)[:1]]:
        with pytest.raises(ValueError, match="illegal; the legal ones are"):
            strict.step(action)
        same(lenient.step(action), (observation, 0.0, False, False, info))
    same(play(strict, 5), play(lenient, 5))


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("Holdem", {"opponents": "cmd:true"}, "no bot `cmd:true`; try"),
        ("Holdem", {"rules": {"seats": 10}}, "seats"),
        ("DouDizhu", {"opponents": ["easy"] * 3}, "one bot for all the other seats, or 2"),
        ("DouDizhu", {"opponents": []}, "one bot"),
        ("DouDizhu", {"actions": "tiny"}, "try compact, full"),
        ("DouDizhu", {"seat": 3}, "0 to 2"),
        ("Junqi", {"rules": {"speed": 1}}, "speed"),
        ("Junqi", {"observation": "tiles"}, "only 2048"),
        ("Blackjack", {"opponents": "hard"}, "one player"),
        ("2048", {"threads": 2}, "no use for `threads`"),
        ("2048", {"illegal": "skip"}, "'raise', 'ignore'"),
    ],
)
def test_a_bad_option_is_named(name, options, words):
    with pytest.raises(ValueError, match=words):
        make(name, **options)


def test_reset_refuses_an_option_that_it_does_not_know():
    batches = [gymnasium.make_vec("qipai/2048-v0", 2), qipai.self_play("holdem", 2)]
    for env in [make("2048"), qipai.aec_env("holdem"), *batches]:
        env.reset(options={})
        with pytest.raises(ValueError, match="no option 'board'"):
            env.reset(options={"board": [2] * 16})
    with pytest.raises(ValueError, match="no option 'threads'"):
        qipai.aec_env("holdem", threads=2)


def test_a_finished_episode_and_a_fraction_are_refused():
    env = make("Blackjack").unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=3)
    with pytest.raises(ValueError, match="whole number"):
        env.step(0.5)
    assert env.step(0)[2]
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)


@pytest.mark.parametrize("name", NAMES)
def test_frames_keep_their_size_and_follow_the_play(name):
    for mode in ["ansi", "rgb_array"]:
        env = make(name, render_mode=mode)
        env.reset(seed=4)
        before = env.render()
        play(env, 3)
        assert np.shape(env.render()) == np.shape(before) and not np.array_equal(env.render(), before)


def test_the_window_shows_the_board_and_without_pygame_the_terminal_does(monkeypatch, capsys):
    import pygame

    shown = make("2048", render_mode="human")
    drawn = make("2048", render_mode="rgb_array")
    shown.reset(seed=1), drawn.reset(seed=1)
    same(pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1), drawn.render())
    shown.close()
    monkeypatch.setitem(sys.modules, "pygame", None)
    with pytest.warns(UserWarning, match="needs pygame"):
        shown.reset()
    assert "Score 0" in capsys.readouterr().out


@pytest.mark.parametrize("game", SEVERAL)
def test_only_the_mover_has_a_mask_and_the_rewards_sum_to_zero(game):
    env = qipai.aec_env(game)
    rng = np.random.default_rng(5)
    totals = []
    env.reset(seed=5)
    env = pickle.loads(pickle.dumps(env))
    assert [agent for agent in env.agents if env.observe(agent)["action_mask"].any()] == [env.agent_selection]
    for _ in env.agent_iter():
        observed, reward, ended, _, _ = env.last()
        totals += [reward] * ended
        env.step(None if ended else any_legal(observed["action_mask"], rng))
    assert len(totals) == len(env.possible_agents) and sum(totals) == pytest.approx(0)
