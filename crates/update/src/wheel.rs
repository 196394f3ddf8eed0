//! Replaces the Python package with a release's wheel.

use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::Command;

use qipai_engine::{Message, message};

use crate::download::download;
use crate::release::Release;
use crate::source::Source;
use crate::subprocess::{run, smoke_test};

/// Whether a wheel's platform tag names this system and processor.
pub(crate) fn fits_this_platform(name: &str) -> bool {
    let platform = name.strip_suffix(".whl").and_then(|name| name.rsplit('-').next()).unwrap_or_default();
    let (system, processor) = match (OS, ARCH) {
        ("macos", "aarch64") => ("macosx", "arm64"),
        ("macos", _) => ("macosx", ARCH),
        ("windows", "aarch64") => ("win", "arm64"),
        ("windows", _) => ("win", "amd64"),
        other => other,
    };
    platform.contains(system) && platform.ends_with(processor)
}

/// Installs the wheel in a temporary folder and tries it there, before installing it for good.
pub(crate) fn install(python: &Path, source: &Source, release: &Release, file: &str) -> Result<(), Message> {
    let work = tempfile::tempdir().map_err(|error| Message::io(&error))?;
    let wheel = download(source, release, file, work.path())?;
    let trial = work.path().join("trial");
    let module = |name| {
        let mut command = Command::new(python);
        command.args(["-m", name]).current_dir(work.path());
        command
    };
    // With no index, nothing but the source is contacted. pip undoes an installation that fails.
    let pip = |more: &[&std::ffi::OsStr]| {
        let mut pip = module("pip");
        pip.args(["install", "--no-index", "--disable-pip-version-check"]).args(more).arg(&wheel);
        run(&mut pip).map(drop).map_err(|problem| message!("pip failed: {problem}", "pip 出错：{problem}"))
    };
    pip(&["--no-deps".as_ref(), "--target".as_ref(), trial.as_ref()])?;
    smoke_test(module("qipai").env("PYTHONPATH", &trial), release)?;
    pip(&[])
}
