import os
import shutil
import subprocess
import sys

import pytest
from conftest import HERE

# Only loopback exists in there, and every process ends with the first.
SEALED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


@pytest.mark.full("Ray")
def test_two_nodes_give_one_machines_results_though_one_is_lost(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*SEALED, "true"], check=False).returncode:
        pytest.skip("Ray is started only in a network namespace, and this machine allows none")
    # Without this file Ray asks cloud metadata services where it is.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    quiet = {"HOME": str(tmp_path), "RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    command = [*SEALED, sys.executable, HERE / "two_nodes.py"]
    ran = subprocess.run(
        command, env=os.environ | quiet, capture_output=True, text=True, timeout=600, check=False
    )
    assert "both agree" in ran.stdout, ran.stdout[-3000:] + ran.stderr[-5000:]
