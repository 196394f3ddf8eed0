"""Run by test_ray.py, in its namespace. The second node is killed in the middle of a task, in a match and in rollouts."""

import fcntl
import json
import os
import shlex
import socket
import struct
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest

import qipai

STUCK = Path("stuck").absolute()


def hang_on_the_second_node():
    if os.environ.get("NODE") == "second":
        STUCK.touch()
        time.sleep(3600)


def player(_, mask):
    hang_on_the_second_node()
    return mask.argmax()


def policy(_, masks, rng):
    hang_on_the_second_node()
    return (rng.random(masks.shape) + masks).argmax(axis=1)


def with_a_loss(cluster, work):
    node = cluster.add_node(num_cpus=1, object_store_memory=100 << 20, env_vars={"NODE": "second"})

    def kill():
        while not STUCK.exists():
            time.sleep(0.05)
        cluster.remove_node(node, allow_graceful=False)

    threading.Thread(target=kill, daemon=True).start()
    result = work()
    # It raises if no task reached that node.
    STUCK.unlink()
    return result


class Provider(BaseHTTPRequestHandler):
    """A model that always stands, at 1,000 tokens a call."""

    tokens = 0

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        Provider.tokens += 1000
        choice = {"message": {"content": "stand"}, "finish_reason": "stop"}
        body = json.dumps({"choices": [choice], "usage": {"prompt_tokens": 990, "completion_tokens": 10}})
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())


def check_caps(match):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    os.environ.update(QIPAI_LLM_URL=f"http://127.0.0.1:{server.server_port}/v1", QIPAI_LLM_STYLE="text")
    words = ["blackjack", "llm", "--rule", "preset=gymnasium", "--deals", 64, "--seed", 1]
    for cap in (30_000, 30_000, 40_000):
        with pytest.raises(RuntimeError, match="--max-tokens"):
            match(*words, "--max-tokens", cap, out="capped")
        assert cap / 2 < Provider.tokens <= cap
    report = match(*words, out="capped")
    assert (report["ending"], report["spent"]["tokens"]) == ("finished", Provider.tokens)


def main():
    assert not {name for _, name in socket.if_nameindex() if name.startswith(("en", "eth", "wl"))}
    set_flags = 0x8914
    up = 1
    fcntl.ioctl(socket.socket(), set_flags, struct.pack("16sH22x", b"lo", up))

    import ray
    from ray.cluster_utils import Cluster

    from qipai.ray import Rollouts, match

    alert = {
        "health_check_initial_delay_ms": 0,
        "health_check_period_ms": 1000,
        "health_check_failure_threshold": 8,
    }
    head = {
        "num_cpus": 1,
        "object_store_memory": 100 << 20,
        "include_dashboard": False,
        "_system_config": alert,
    }
    cluster = Cluster(initialize_head=True, head_node_args=head)
    ray.init(address=cluster.address)

    words = [
        "doudizhu",
        f"cmd:{shlex.join([sys.executable, __file__])} play",
        "easy",
        "--deals",
        "12",
        "--seed",
        "1",
        "--move-time",
        "600",
    ]
    spread = with_a_loss(cluster, lambda: match(*words, out="spread", shards=4))
    alone = json.loads(subprocess.check_output([sys.executable, "-m", "qipai", "match", *words, "--json"]))
    for report in (spread, alone):
        del report["players"][0]["latency"], report["players"][0]["usage"]
    assert all(spread[key] == alone[key] for key in ("deals", "moves", "players", "pairs", "ending")), (
        spread,
        alone,
    )

    rollouts = Rollouts([qipai.self_play("holdem", 8) for _ in range(4)], seed=5)
    parts = [rollouts.collect(policy, 10), with_a_loss(cluster, lambda: rollouts.collect(policy, 10))]
    for batch in range(4):
        envs = qipai.self_play("holdem", 8)
        rng = np.random.default_rng(5 + 8 * batch)
        tables = slice(8 * batch, 8 * batch + 8)
        observed, info = envs.reset(seed=5 + 8 * batch)
        for step in range(20):
            np.testing.assert_equal(parts[step // 10]["observations"][step % 10, tables], observed)
            observed, rewards, _, _, info = envs.step(policy(observed, info["action_mask"], rng))
            np.testing.assert_equal(parts[step // 10]["rewards"][step % 10, tables], rewards)
        np.testing.assert_equal(parts[1]["next_seats"][tables], info["seat"])
    check_caps(match)
    print("both agree", flush=True)


if __name__ == "__main__":
    qipai.play_on_stdio(player) if sys.argv[1:] else main()
