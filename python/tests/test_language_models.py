import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import EXAMPLES, python

import qipai


def save_tiny_model(folder):
    import transformers
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers

    letters = ["<end>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = Tokenizer(models.BPE({letter: number for number, letter in enumerate(letters)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    chat = "{% for message in messages %}{{ message.content }}<end>{% endfor %}"
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<end>", pad_token="<end>", chat_template=chat
    ).save_pretrained(folder)
    shape = transformers.LlamaConfig(
        vocab_size=len(letters),
        hidden_size=16,
        intermediate_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
    )
    transformers.LlamaForCausalLM(shape).save_pretrained(folder)


@pytest.mark.full("TRL")
def test_trl_trains_on_the_exams_positions():
    save_tiny_model("tiny")
    example = EXAMPLES / "fine_tune.py"
    python(example, "sft", "--model", "tiny", "--positions", 40, "--out", "tuned")
    assert Path("tuned/model.safetensors").read_bytes() != Path("tiny/model.safetensors").read_bytes()
    printed = python(example, "grpo", "--model", "tuned", "--positions", 8, "--out", "rewarded")
    # So small a model never spells a move.
    assert "'rewards/exam_reward/mean': '-1'" in printed


def evaluate(taskset, model, *flags):
    """Runs `vf-eval` on this machine alone, and gives each episode's traces."""
    scripts = Path(sys.executable).parent
    endpoint = ["--client.base-url", model.url, "--client.api-key-var", "NO_KEY", "--model", "m"]
    ran = subprocess.run(
        [scripts / "vf-eval", taskset, "--no-push", "--no-rich", *endpoint, *flags],
        env=os.environ | {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert ran.returncode == 0, ran.stderr[-3000:]
    [file] = Path("outputs").rglob("traces.jsonl")
    episodes = [json.loads(line) for line in file.read_text().splitlines()]
    return [episode["traces"] for episode in sorted(episodes, key=lambda one: one["task"]["data"]["idx"])]


@pytest.mark.full("verifiers")
def test_verifiers_scores_an_exam(model):
    model.reply = "stand"
    episodes = evaluate("qipai-exam", model, "--env.taskset.positions", "3")
    rows = qipai.exam_positions("blackjack", 3, seed=0)
    assert all(row["prompt"] in model.prompts for row in rows)
    expected = qipai.exam_reward(["stand"] * 3, [row["position"] for row in rows])
    assert [trace["rewards"]["value"]["score"] for [trace] in episodes] == expected


@pytest.mark.full("verifiers")
def test_verifiers_plays_a_hand_with_a_fresh_prompt_for_each_move(model):
    model.reply = "call"
    [traces] = evaluate("qipai-hands", model, "--env.taskset.game", "holdem", "-n", "1")
    env = qipai.text_env("holdem")
    messages, _ = env.reset(seed=0)
    prompts = []
    while messages:
        prompts.append(messages)
        messages, reward, *_ = env.step("call")
    assert model.prompts == prompts
    assert [trace["rewards"]["result"]["score"] for trace in traces] == [reward] * len(prompts)
