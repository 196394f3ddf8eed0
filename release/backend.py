"""A build backend that wraps maturin, and first checks for the tools that it needs besides Rust.

Without the check, Cargo would only say that a linker is missing.
"""

import os
import shutil
import sys
from typing import Any

import maturin

build_editable = maturin.build_editable
build_sdist = maturin.build_sdist
build_wheel = maturin.build_wheel
get_requires_for_build_sdist = maturin.get_requires_for_build_sdist
prepare_metadata_for_build_editable = maturin.prepare_metadata_for_build_editable
prepare_metadata_for_build_wheel = maturin.prepare_metadata_for_build_wheel

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    missing = []
    # On Windows the compiler is not on the path, and Rust's own message names it.
    if sys.platform != "win32" and not shutil.which("cc"):
        missing.append("a C compiler: `apt install build-essential`, or `xcode-select --install` on macOS")
    if not shutil.which("npm"):
        missing.append("Node.js 20.19 or later, with npm: https://nodejs.org")
    if missing:
        sys.exit("To build qipai, first install\n" + "\n".join(f"  - {tool}" for tool in missing))
    return list(maturin.get_requires_for_build_wheel(config_settings))


get_requires_for_build_editable = get_requires_for_build_wheel
