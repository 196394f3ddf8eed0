import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest

NAMES = ["2048", "Blackjack", "DouDizhu", "Holdem", "Junqi"]
SEVERAL = ["doudizhu", "holdem", "junqi"]
GAMES = [name.lower() for name in NAMES]
HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the tests that need PyTorch or Ray")


def pytest_collection_modifyitems(config, items):
    """Skips the tests marked `full` unless `--full` is given. With it, a missing package fails them."""
    for item in items:
        marker = item.get_closest_marker("full")
        if marker and not config.getoption("--full"):
            item.add_marker(pytest.mark.skip(reason=f"needs {marker.args[0]}: run ./test --full"))


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Gives each test an empty data folder, no model and no screen."""
    for name in [name for name in os.environ if name.startswith("QIPAI_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name, value in [
        ("QIPAI_HOME", tmp_path / "home"),
        ("SDL_VIDEODRIVER", "dummy"),
        ("HF_HUB_OFFLINE", "1"),
        ("LANG", "en_GB.UTF-8"),
    ]:
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.prompts.append(request["messages"])
        is_stream = request.get("stream", False)
        message = {"role": "assistant", "content": self.server.reply}
        choice = {"index": 0, "finish_reason": "stop", "delta" if is_stream else "message": message}
        kind = "chat.completion.chunk" if is_stream else "chat.completion"
        body = json.dumps({"id": "1", "object": kind, "created": 0, "model": "m", "choices": [choice]})
        if is_stream:
            body = f"data: {body}\n\ndata: [DONE]\n\n"
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def model():
    """A chat endpoint at `url` that always gives its `reply`, and keeps the `prompts` that it is sent."""
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.prompts = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def against(name, bot):
    """The option that seats `bot`, in a game that has other seats."""
    return {"opponents": bot} if name.lower() in SEVERAL else {}


def any_legal(masks, rng):
    return (rng.random(masks.shape) + masks).argmax(axis=-1)


def python(*arguments):
    ran = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, timeout=600, check=False
    )
    assert ran.returncode == 0, ran.stdout[-3000:] + ran.stderr[-3000:]
    return ran.stdout


def command(*arguments):
    return python("-m", "qipai", *arguments)


def same(one, other):
    np.testing.assert_equal(one, other)
