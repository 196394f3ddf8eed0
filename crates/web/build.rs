//! Bundles the web app with npm, and writes the list of its files that `lib.rs` embeds. It works on a copy of
//! `app/`, since a build script may not write to its sources.

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

const SOURCES: [&str; 7] =
    ["index.html", "package.json", "package-lock.json", "public", "src", "tsconfig.json", "vite.config.ts"];
const NEEDS_NODE: &str = "The web app needs Node.js 20.19 or later, with npm: https://nodejs.org. \
                          To build qipai without the app, add --no-default-features.";

type BuildResult<T = ()> = Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = bundle() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn bundle() -> BuildResult {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let copy = out.join("app");

    copy_sources(&out, &copy)?;
    install_packages(&out, &copy)?;
    npm(&copy, &["run", "build"])?;
    write_asset_list(&out, &copy.join("dist"))
}

fn copy_sources(out: &Path, copy: &Path) -> BuildResult {
    // A source that has been deleted must leave the copy too. The first build has nothing to remove.
    for stale in ["src", "public"] {
        let _ = fs::remove_dir_all(copy.join(stale));
    }
    for source in SOURCES.map(|source| Path::new("app").join(source)) {
        println!("cargo::rerun-if-changed={}", source.display());
        for file in files(&source)? {
            fs::create_dir_all(out.join(&file).parent().unwrap_or(out))?;
            fs::copy(&file, out.join(&file))?;
        }
    }
    Ok(())
}

/// Runs `npm ci`, unless the lock file is as it was the last time.
fn install_packages(out: &Path, copy: &Path) -> BuildResult {
    let installed = out.join("installed.json");
    let lock = fs::read("app/package-lock.json")?;
    if !fs::read(&installed).is_ok_and(|before| before == lock) {
        npm(copy, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Compresses each built file, and writes `assets.rs`, which includes both forms.
fn write_asset_list(out: &Path, built: &Path) -> BuildResult {
    let mut list = String::from("&[\n");
    for file in files(built)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(&file)?)?;
        let gzipped = file.with_added_extension("gz");
        fs::write(&gzipped, gzip.finish()?)?;
        let path = file.strip_prefix(built)?.to_string_lossy().replace('\\', "/");
        writeln!(list, "({path:?}, include_bytes!({file:?}), include_bytes!({gzipped:?})),")?;
    }
    Ok(fs::write(out.join("assets.rs"), list + "]")?)
}

fn npm(folder: &Path, arguments: &[&str]) -> BuildResult {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    let output = npm
        .args(arguments)
        .current_dir(folder)
        .env("NO_UPDATE_NOTIFIER", "1")
        .output()
        .map_err(|_| NEEDS_NODE)?;
    if output.status.success() {
        return Ok(());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    Err(format!("`npm {}` failed:\n{stderr}\n{NEEDS_NODE}", arguments.join(" ")).into())
}

/// Lists every file at or under `path`, sorted so that builds are reproducible.
fn files(path: &Path) -> BuildResult<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}
