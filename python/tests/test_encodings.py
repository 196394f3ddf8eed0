import hashlib

import gymnasium
import numpy as np
import pytest
from conftest import any_legal, same

import qipai


@pytest.mark.parametrize(
    ("game", "options", "digest"),
    [
        ("2048", {}, "e930fe95ca3ad9cd"),
        ("blackjack", {"rules": {"penetration": 75, "late_surrender": True}}, "a06b632a5a671a5f"),
        ("doudizhu", {"rules": {"bidding": "rob", "doubling": True}}, "b65b34d2bfe67c9c"),
        ("doudizhu", {"actions": "full"}, "aa308122fb5367a0"),
        ("holdem", {}, "f252ee17eaea6c78"),
        ("junqi", {}, "37272103c5084c70"),
    ],
)
def test_version_0_does_not_change(game, options, digest):
    """Trained weights depend on every number here. A change needs a new version beside this one."""
    envs = qipai.self_play(game, 4, **options)
    summed = hashlib.sha256()
    masks = envs.reset(seed=1)[1]["action_mask"]
    for step in range(300):
        legal = [np.flatnonzero(mask) for mask in masks]
        observations, rewards, _, _, info = envs.step(
            [moves[step * 7919 % 101 % len(moves)] for moves in legal]
        )
        masks = info["action_mask"]
        summed.update(observations.tobytes() + masks.tobytes() + rewards.tobytes())
    assert summed.hexdigest()[:16] == digest


def test_2048_has_three_forms_and_afterstates_lack_only_the_new_tile():
    envs = [gymnasium.make("qipai/2048-v0", observation=form) for form in ("ranks", "tiles", "planes")]
    (ranks, info), *_ = [env.reset(seed=1) for env in envs]
    rng = np.random.default_rng(1)
    for _ in range(40):
        after, points, legal = qipai.afterstates(ranks)
        action = any_legal(info["action_mask"], rng)
        same(legal, info["action_mask"] == 1)
        (ranks, reward, *_, info), (tiles, *_), (planes, *_) = [env.step(action) for env in envs]
        assert reward == points[action] and (ranks != after[action]).sum() == 1
        same(
            (tiles.tolist(), planes.argmax(axis=0)),
            ([2**rank if rank else 0 for rank in ranks.ravel().tolist()], ranks),
        )
    with pytest.raises(ValueError, match="power of 2"):
        qipai.afterstates(tiles.reshape(4, 4) * 16)


def test_slides_go_left_right_up_down():
    board = np.zeros((4, 4), int)
    board[1, 1] = 1
    assert [tuple(np.argwhere(after)[0]) for after in qipai.afterstates(board)[0]] == [
        (1, 0),
        (1, 3),
        (0, 1),
        (3, 1),
    ]


def test_dou_dizhus_features_name_the_cards_that_leave_the_hand():
    features = qipai.action_features()
    rng = np.random.default_rng(1)
    assert features.shape == (27_472 + 6, 60) and len(np.unique(features, axis=0)) == len(features)
    assert qipai.aec_env("doudizhu").action_space("player_0").n == 309 + 6
    table = qipai.aec_env("doudizhu", actions="full", rules={"bidding": "none"})
    table.reset(seed=1)
    while not table.terminations[agent := table.agent_selection]:
        observed = table.observe(agent)
        assert (features[observed["action_mask"] == 1, :54] <= observed["observation"][:54]).all()
        table.step(action := any_legal(observed["action_mask"], rng))
        assert (
            table.observe(agent)["observation"][:54].sum() + features[action].sum()
            == observed["observation"][:54].sum()
        )


def test_a_compact_play_takes_a_loose_low_kicker():
    envs = qipai.self_play("doudizhu", 300, rules={"bidding": "none"})
    before, info = envs.reset(seed=1)
    counts = before[:, :52].reshape(-1, 13, 4).sum(axis=2)
    three_nines_and_one = 15 + 13 + 13 + 6
    chosen = (counts[:, 6] == 3) & (counts[:, 0] == 1) & (counts[:, 1] == 0)
    after = envs.step(np.where(chosen, three_nines_and_one, info["action_mask"].argmax(axis=1)))[0]
    assert chosen.any() and all(
        np.flatnonzero(observed[108:162]).tolist() == [0, 24, 25, 26] for observed in after[chosen]
    )


def test_each_junqi_seat_sees_its_own_ranks_at_the_bottom_and_no_others():
    table = qipai.aec_env("junqi")
    table.reset(seed=1)
    for agent in table.agents:
        planes = table.observe(agent)["observation"]
        is_known = planes[4:16].sum(axis=0) == 1
        assert planes[0, 11:].sum() == planes[2, :6].sum() == 25
        same(is_known, planes[0] == 1)


def test_a_holdem_seat_is_shown_only_its_own_cards_and_every_position_comes_round():
    envs = gymnasium.make_vec("qipai/Holdem-v0", 200, opponents=["station", "rock"], seat=0)
    observations, _ = envs.reset(seed=1)
    seats = observations[:, 121:].reshape(-1, 9, 15)
    assert (observations[:, :104].sum(axis=1) == 2).all() and (seats[:, :, 0].sum(axis=1) == 3).all()
    assert set(seats[:, :, 3].argmax(axis=1)) == {0, 1, 2}


def test_a_round_that_a_natural_has_settled_looks_unlike_a_live_one():
    observations, info = gymnasium.make_vec("qipai/Blackjack-v0", 500).reset(seed=1)
    is_settled = info["action_mask"].sum(axis=1) == 1
    assert is_settled.any()
    same(observations[:, 8] == 1, is_settled)
