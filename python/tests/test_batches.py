import os
import pickle
import sys
import textwrap

import gymnasium
import numpy as np
import pytest
from conftest import NAMES, SEVERAL, against, any_legal, python, same

import qipai


def run(envs, steps, seed=1):
    rng = np.random.default_rng(seed)
    observed = []
    for _ in range(steps):
        observed.append(envs.step(any_legal(np.stack(masks(envs)), rng)))
    return observed


def masks(envs):
    return (
        envs.call("action_masks") if isinstance(envs, gymnasium.vector.SyncVectorEnv) else envs.action_masks()
    )


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("name", NAMES)
def test_a_batch_on_threads_plays_as_gymnasiums_own_loop_does(name, mode):
    options = against(name, "random") | {"rules": {"quiet": 5} if name == "Junqi" else {}}
    ours = gymnasium.make_vec(f"qipai/{name}-v0", 5, threads=3, autoreset_mode=mode, **options)
    # Rendering makes Blackjack use the referee, so this also compares its two kinds of table.
    theirs = gymnasium.make_vec(
        f"qipai/{name}-v0", 5, "sync", {"autoreset_mode": mode}, render_mode="ansi", **options
    )
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    for seed in ([9, 1, 4, 4, 0], 7):
        same(ours.reset(seed=seed)[0], theirs.reset(seed=seed)[0])
    endings = 0
    for (*step, info), (*expected, told) in zip(run(ours, 200), run(theirs, 200)):
        same((step, info["action_mask"]), (expected, told["action_mask"]))
        for table in np.flatnonzero(told.get("_final_obs", [])):
            same(info["final_obs"][table], told["final_obs"][table])
        endings += step[2].sum()
    assert endings > 0


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("game", ["blackjack", "doudizhu"])
def test_the_last_tables_of_a_large_batch_play_as_they_do_alone(game, threads):
    large = qipai.self_play(game, 150, threads=threads)
    small = qipai.self_play(game, 30)
    mask = large.reset(seed=0)[1]["action_mask"]
    rng = np.random.default_rng(1)
    endings = 0
    small.reset(seed=120)
    for _ in range(100):
        actions = any_legal(mask, rng)
        *step, info = large.step(actions)
        *expected, told = small.step(actions[120:])
        mask = info["action_mask"]
        ended = step[2]
        same([rows[120:] for rows in (*step, mask)], [*expected, told["action_mask"]])
        same(info["final_obs"][120:], told["final_obs"])
        assert not info["final_obs"][~ended].any()
        endings += ended.sum()
    assert endings > 0


def test_one_illegal_action_moves_no_table():
    envs = gymnasium.make_vec("qipai/Blackjack-v0", 8)
    actions = any_legal(envs.reset(seed=1)[1]["action_mask"], np.random.default_rng(1))
    untouched = pickle.loads(pickle.dumps(envs))
    with pytest.raises(ValueError, match="table 7: action 4 is illegal"):
        envs.step([*actions[:7], 4])
    with pytest.raises(ValueError, match="expected 8"):
        envs.step(actions[:7])
    same(run(envs, 20), run(untouched, 20))


def test_without_autoreset_the_caller_picks_the_tables():
    envs = gymnasium.make_vec("qipai/Blackjack-v0", 32, autoreset_mode="Disabled")
    envs.reset(seed=1)
    [(before, _, ended, _, _)] = run(envs, 1)
    with pytest.raises(ValueError, match="call reset"):
        run(envs, 1)
    after, info = envs.reset(options={"reset_mask": ended})
    assert 0 < ended.sum() < 32 and info["action_mask"].any(axis=1).all()
    same(after[~ended], before[~ended])


@pytest.mark.parametrize("game", SEVERAL)
def test_self_play_is_the_pettingzoo_table(game):
    envs = qipai.self_play(game, 2)
    table = qipai.aec_env(game)
    observations, info = envs.reset(seed=3)
    rng = np.random.default_rng(3)
    ended = [False, False]
    table.reset(seed=4)
    while not ended[1]:
        assert table.agent_selection == f"player_{info['seat'][1]}"
        same(table.last()[0], {"observation": observations[1], "action_mask": info["action_mask"][1]})
        actions = any_legal(info["action_mask"], rng)
        observations, rewards, ended, _, info = envs.step(actions)
        table.step(actions[1])
    same(rewards[1].tolist(), list(table.rewards.values()))
    assert info["action_mask"][1].any()


@pytest.mark.parametrize(
    ("name", "steps", "mean", "margin"), [("2048", 4000, 1090, 30), ("Blackjack", 600, -0.427, 0.02)]
)
def test_random_play_earns_the_known_mean(name, steps, mean, margin):
    envs = gymnasium.make_vec(f"qipai/{name}-v0", 256)
    envs.reset(seed=1)
    observed = run(envs, steps)
    assert sum(step[1].sum() for step in observed) / sum(step[2].sum() for step in observed) == pytest.approx(
        mean, abs=margin
    )


@pytest.mark.parametrize("name", NAMES)
def test_lists_of_legal_actions_say_what_the_masks_do(name):
    listed, masked = (gymnasium.make_vec(f"qipai/{name}-v0", 4, legal=legal) for legal in ("list", "mask"))
    info = listed.reset(seed=1)[1]
    masked.reset(seed=1)
    for _ in range(20):
        actions, offsets, features = info["legal"]
        assert "action_mask" not in info and len(features) == len(actions)
        same(np.split(actions, offsets[1:-1]), [np.flatnonzero(mask) for mask in masked.action_masks()])
        same(listed.action_masks(), masked.action_masks())
        chosen = masked.action_masks().argmax(axis=1)
        *step, info = listed.step(chosen)
        same(step, list(masked.step(chosen)[:4]))


def test_dou_dizhu_shows_features_history_and_every_hand():
    envs = qipai.self_play(
        "doudizhu", 3, actions="full", legal="list", history=4, full_state=True, rules={"bidding": "none"}
    )
    observed, info = envs.reset(seed=1)
    played = []
    for _ in range(6):
        actions, offsets, features = info["legal"]
        same(features, qipai.action_features()[actions])
        same(info["full_state"][:, 0], observed)
        # The first 54 bits are a seat's hand, and the next 54 the two other hands together.
        same(info["full_state"][:, 1:, :54].sum(axis=(1, 2)), observed[:, 54:108].sum(axis=1))
        played.append(features[offsets[:-1]])
        observed, *_, info = pickle.loads(pickle.dumps(envs)).step(actions[offsets[:-1]])
        envs.step(actions[offsets[:-1]])
        kept = min(len(played), 4)
        same(info["history"][:, -kept:, 3:], np.stack(played[-kept:], axis=1))
        same(info["history"][0, -kept:, :3].argmax(axis=1), [2, 0, 1, 2][-kept:])
        assert not info["history"][:, :-kept].any()


def test_keeping_history_changes_no_bots_move():
    plain, kept = (gymnasium.make_vec("qipai/Holdem-v0", 4, history=length) for length in (0, 3))
    same(plain.reset(seed=1)[0], kept.reset(seed=1)[0])
    steps = run(kept, 20)
    same([step[:4] for step in run(plain, 20)], [step[:4] for step in steps])
    assert any(step[4]["history"][:, :, 1:6].any() for step in steps)


def test_a_table_without_a_seed_goes_on_with_its_own_stream():
    envs, twins = (gymnasium.make_vec("qipai/DouDizhu-v0", 3) for _ in range(2))
    fresh = envs.reset(seed=[None, None, 5])[0]
    same(fresh[2], twins.reset(seed=3)[0][2])
    assert (fresh[0] != fresh[1]).any()
    envs.reset(seed=3)
    later = twins.reset()[0]
    same(envs.reset(seed=[None, 5, None])[0], np.stack([later[0], fresh[2], later[2]]))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_batch_with_threads_goes_on_in_a_forked_process():
    script = """
        import os, signal, qipai
        envs = qipai.self_play("doudizhu", 64, threads=2)
        actions = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
        child = os.fork()
        signal.alarm(60)
        if child:
            os.waitpid(child, 0)
        print(envs.step(actions)[0].sum(), flush=True)
        del envs
    """
    in_child, in_parent = python("-c", textwrap.dedent(script)).split()
    assert in_child == in_parent


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_a_batch_that_does_not_fit_raises():
    script = """
        import resource, qipai
        resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
        try:
            qipai.self_play("junqi", 100_000)
        except MemoryError as error:
            print(error)
    """
    assert "100000 tables need about" in python("-c", textwrap.dedent(script))
