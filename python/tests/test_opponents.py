import copy
import json
import os
import struct
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from conftest import any_legal, command, same

import qipai


def by_observation(observations, masks):
    """A policy that works on one table or on many, and whose choice depends on all that it is shown."""
    shown = observations.reshape(*masks.shape[:-1], -1)
    turn = (
        (1000.0 * shown * np.arange(shown.shape[-1])).sum(axis=-1, dtype=float).astype(int)
        // 7
        % masks.sum(axis=-1)
    )
    return (masks.cumsum(axis=-1) > turn[..., None]).argmax(axis=-1)


def first(_, masks):
    return masks.argmax(axis=-1)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("DouDizhu", {"opponents": [by_observation, "easy"]}),
        ("Holdem", {"opponents": [by_observation, first, "tag", first]}),
        ("Holdem", {"opponents": first}),
        ("Junqi", {"opponents": by_observation, "rules": {"quiet": 5}}),
    ],
)
def test_functions_play_in_a_batch_as_at_single_tables(name, options, mode):
    ours = gymnasium.make_vec(f"qipai/{name}-v0", 5, threads=2, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(f"qipai/{name}-v0", 5, "sync", {"autoreset_mode": mode}, **options)
    same(ours.reset(seed=1)[0], theirs.reset(seed=1)[0])
    rng = np.random.default_rng(1)
    rewarded = 0
    for _ in range(60):
        actions = any_legal(ours.action_masks(), rng)
        (*step, info), (*expected, told) = ours.step(actions), theirs.step(actions)
        same((step, info["action_mask"], info["seat"]), (expected, told["action_mask"], told["seat"]))
        for table in np.flatnonzero(told.get("_final_obs", [])):
            same(info["final_obs"][table], told["final_obs"][table])
            for key in "seat", "action_mask":
                same(info["final_info"][key][table], told["final_info"][key][table])
        rewarded += step[2].sum()
    assert rewarded > 0


def test_a_function_sees_what_its_seat_would_in_self_play():
    env = gymnasium.make("qipai/DouDizhu-v0", opponents=by_observation, seat=1)
    table = qipai.aec_env("doudizhu")
    observed, info = env.reset(seed=2)
    table.reset(seed=2)
    while not (ended := table.terminations["player_1"]):
        shown = table.last()[0]
        action = by_observation(shown["observation"], shown["action_mask"])
        if table.agent_selection == "player_1":
            same((observed, info["action_mask"]), tuple(shown.values()))
            observed, reward, *_, info = env.step(action)
        table.step(action)
    assert ended and reward == table.rewards["player_1"] != 0


def test_one_call_serves_all_the_waiting_tables():
    sizes = []
    envs = gymnasium.make_vec(
        "qipai/DouDizhu-v0",
        64,
        opponents=lambda observations, masks: sizes.append(len(observations)) or first(observations, masks),
        rules={"bidding": "none", "first": 1},
        seat=0,
    )
    envs.reset(seed=1)
    assert sizes == [64, 64]


def test_an_opponents_illegal_action_is_named_even_when_the_agents_are_ignored():
    envs = gymnasium.make_vec(
        "qipai/Holdem-v0", 8, opponents=lambda _, masks: np.full(len(masks), 9), illegal="ignore"
    )
    with pytest.raises(ValueError, match=r"table \d: an opponent's action 9 is illegal"):
        envs.reset(seed=1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([1] * 8)


def save_network(path, tensors, **metadata):
    header, data = {"__metadata__": metadata}, b""
    for name, values in tensors.items():
        raw = values.astype("<f4").tobytes()
        header[name] = {
            "dtype": "F32",
            "shape": values.shape,
            "data_offsets": [len(data), len(data) + len(raw)],
        }
        data += raw
    text = json.dumps(header).encode()
    Path(path).write_bytes(struct.pack("<Q", len(text)) + text + data)


def perceptron(*sizes):
    """The layers are numbered so that the order of their names is not the order of their numbers."""
    rng = np.random.default_rng(1)
    tensors = {}
    for number, inputs, outputs in zip([8, 10, 12], sizes, sizes[1:], strict=False):
        tensors[f"net.{number}.weight"] = rng.normal(size=(outputs, inputs)).astype("f4") / inputs**0.5
        tensors[f"net.{number}.bias"] = rng.normal(size=outputs).astype("f4") / 10
    return tensors


@pytest.mark.parametrize(
    ("name", "activation"), [("DouDizhu", "relu"), ("Holdem", "tanh"), ("Junqi", "relu")]
)
def test_a_saved_network_plays_as_it_does_in_numpy(name, activation):
    sample = gymnasium.make(f"qipai/{name}-v0")
    tensors = perceptron(int(np.prod(sample.observation_space.shape)), 16, 8, int(sample.action_space.n))
    save_network("policy.safetensors", tensors, activation=activation)

    def policy(observations, masks):
        values = observations.reshape(len(masks), -1)
        for number in 8, 10, 12:
            sums = values @ tensors[f"net.{number}.weight"].T.astype(float) + tensors[f"net.{number}.bias"]
            values = np.tanh(sums) if activation == "tanh" else sums.clip(0)
        return np.where(masks, sums, -np.inf).argmax(axis=1)

    native, outside = (
        gymnasium.make_vec(f"qipai/{name}-v0", 4, opponents=one) for one in ("policy.safetensors", policy)
    )
    same(native.reset(seed=1), outside.reset(seed=1))
    native = copy.deepcopy(native)
    for _ in range(25):
        actions = first(None, native.action_masks())
        same(native.step(actions), outside.step(actions))


def test_a_saved_network_is_the_player_trained():
    weights = Path(os.environ["QIPAI_HOME"], "weights")
    weights.mkdir(parents=True)
    save_network(weights / "holdem.weights", perceptron(256, 4, 8))
    assert json.loads(command("match", "holdem", "trained", "easy", "--deals", 3, "--json"))["deals"] == 3


@pytest.mark.parametrize(
    ("tensors", "metadata", "cause"),
    [
        (perceptron(255, 4, 8), {}, r"`net.8.weight` has the shape \[4, 255\]"),
        (perceptron(256, 4, 7), {}, "7 outputs, and needs one for each action: 8"),
        (perceptron(256, 4, 8), {"activation": "gelu"}, "not `gelu`"),
        (perceptron(256, 4, 8) | {"net.8.bias": np.full(4, np.nan)}, {}, "not a usable weight"),
    ],
)
def test_a_network_that_does_not_fit_is_refused(tensors, metadata, cause):
    save_network("policy.safetensors", tensors, **metadata)
    with pytest.raises(ValueError, match=cause):
        gymnasium.make("qipai/Holdem-v0", opponents=Path("policy.safetensors"))
