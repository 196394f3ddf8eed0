import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

NAMES = ["2048", "Blackjack", "DouDizhu", "Holdem", "Junqi"]
SEVERAL = ["doudizhu", "holdem", "junqi"]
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
        ("LANG", "en_GB.UTF-8"),
    ]:
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)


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


def same(one, other):
    np.testing.assert_equal(one, other)
