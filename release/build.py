#!/usr/bin/env python3
"""Builds this platform's files for a release, and lists every file in the folder with its checksum.

Run it on each platform, gather the files in one folder, and run it there again with `--only list`.
"""

import argparse
import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import venv
from pathlib import Path

import tomllib

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]
WINDOWS = sys.platform == "win32"
EXE = ".exe" if WINDOWS else ""
SHELLS = {"bash": "qipai.bash", "zsh": "_qipai", "fish": "qipai.fish", "powershell": "qipai.ps1"}
PARTS = ["program", "desktop", "python", "plugin", "list"]


def run(program: str | Path, *arguments: str | Path, folder: Path = ROOT) -> None:
    found = shutil.which(program) or sys.exit(f"{program} is missing; docs/install.md says what to install.")
    if subprocess.run([found, *arguments], cwd=folder, check=False).returncode:
        sys.exit(f"{program} failed.")


def this_platform() -> str:
    """Names the platform as Rust does, since `qipai update` looks for that name."""
    machine = platform.machine().lower()
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    return f"{system}-{ {'amd64': 'x86_64', 'arm64': 'aarch64'}.get(machine, machine) }"


def build_archive(out: Path, *, has_window: bool) -> None:
    run("cargo", "build", "--release", "--locked", *(["--features", "desktop"] if has_window else []))
    name = f"{'qipai-desktop' if has_window else 'qipai'}-{VERSION}-{this_platform()}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        for file in ["README.md", "README.zh.md", "LICENSE"]:
            shutil.copy(ROOT / file, folder)
        for program in ["qipai", "qipai-desktop"] if has_window else ["qipai"]:
            copy = shutil.copy(TARGET / "release" / f"{program}{EXE}", folder)
            if not WINDOWS:
                run("strip", copy)
        if has_window and sys.platform == "linux":
            shutil.copy(ROOT / "release/qipai.desktop", folder)
            shutil.copy(ROOT / "crates/qipai/icons/qipai.png", folder)
        (folder / "completions").mkdir()
        for shell, file in SHELLS.items():
            script = subprocess.check_output([folder / f"qipai{EXE}", "completions", shell])
            (folder / "completions" / file).write_bytes(script)
        with tarfile.open(out / f"{name}.tar.gz", "w:gz") as tar:
            tar.add(
                folder, name, filter=lambda entry: entry.replace(uid=0, gid=0, uname="", gname="", deep=False)
            )
        # The zip file is for people to download. `qipai update` takes the tar file.
        if WINDOWS:
            shutil.make_archive(str(out / name), "zip", scratch, name)


def build_python(out: Path) -> None:
    tools = TARGET / "release-tools" / ("Scripts" if WINDOWS else "bin")
    venv.create(tools.parent, with_pip=True)
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    run(tools / "python", "-m", "pip", "install", "--quiet", *requirements)
    os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
    # With --sdist the wheel is built from the source package, which proves that the package is complete.
    run(tools / "maturin", "build", "--release", "--sdist", "--strip", "--out", out)


def build_plugin(out: Path) -> None:
    folder = ROOT / "integrations/dsh"
    run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)
    run("npm", "run", "build", folder=folder)
    run("npm", "pack", "--loglevel", "warn", "--pack-destination", out, folder=folder)


def write_manifest(out: Path, notes: str) -> None:
    files = sorted(path for path in out.iterdir() if path.suffix in (".gz", ".tgz", ".whl", ".zip"))
    if stale := [path.name for path in files if f"-{VERSION}" not in path.name]:
        sys.exit(f"{', '.join(stale)}: not of version {VERSION}. A folder holds one release.")
    sums = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in files}
    release = {"qipai": 1, "version": VERSION, "notes": notes.strip(), "files": sums}
    (out / "SHA256SUMS").write_bytes("".join(f"{sum}  {name}\n" for name, sum in sums.items()).encode())
    (out / "release.json").write_bytes(json.dumps(release, indent=2, ensure_ascii=False).encode() + b"\n")
    for path in files:
        print(f"{path.stat().st_size / 2**20:6.1f} MB  {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=Path, required=True, help="a UTF-8 text file: what is new")
    parser.add_argument("--out", type=Path, default=TARGET / "dist", help="default: target/dist")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    try:
        notes = args.notes.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        parser.error(f"cannot read the notes: {error}")
    out = args.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    if "program" in args.only:
        build_archive(out, has_window=False)
    if "desktop" in args.only:
        build_archive(out, has_window=True)
    if "python" in args.only:
        build_python(out)
    if "plugin" in args.only:
        build_plugin(out)
    write_manifest(out, notes)


if __name__ == "__main__":
    main()
