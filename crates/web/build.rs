//! Bundles `app/` in a copy, since a build may not write to its sources, and lists the result for `lib.rs`.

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

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = bundle() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn bundle() -> Outcome {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let (copy, installed) = (out.join("app"), out.join("installed.json"));
    for stale in ["src", "public"] {
        let _ = fs::remove_dir_all(copy.join(stale));
    }
    for source in SOURCES.map(|source| Path::new("app").join(source)) {
        println!("cargo::rerun-if-changed={}", source.display());
        for file in files(&source)? {
            fs::create_dir_all(out.join(&file).parent().unwrap_or(&out))?;
            fs::copy(&file, out.join(&file))?;
        }
    }
    let lock = fs::read("app/package-lock.json")?;
    if !fs::read(&installed).is_ok_and(|before| before == lock) {
        npm(&copy, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(&copy, &["run", "build"])?;

    let (built, mut list) = (copy.join("dist"), String::from("&[\n"));
    for file in files(&built)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(&file)?)?;
        let gzipped = file.with_added_extension("gz");
        fs::write(&gzipped, gzip.finish()?)?;
        let path = file.strip_prefix(&built)?.to_string_lossy().replace('\\', "/");
        writeln!(list, "({path:?}, include_bytes!({file:?}), include_bytes!({gzipped:?})),")?;
    }
    Ok(fs::write(out.join("assets.rs"), list + "]")?)
}

fn npm(folder: &Path, arguments: &[&str]) -> Outcome {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    let output = npm
        .args(arguments)
        .current_dir(folder)
        .env("NO_UPDATE_NOTIFIER", "1")
        .output()
        .map_err(|_| NEEDS_NODE)?;
    match output.status.success() {
        true => Ok(()),
        false => {
            let said = String::from_utf8_lossy(&output.stderr);
            Err(format!("`npm {}` failed:\n{said}\n{NEEDS_NODE}", arguments.join(" ")).into())
        }
    }
}

fn files(path: &Path) -> Outcome<Vec<PathBuf>> {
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
