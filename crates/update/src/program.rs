//! Replacing the program with the one in a release's archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::read::GzDecoder;
use qipai_engine::{Message, message};
use semver::Version;

use crate::installation::try_out;
use crate::release::MAX_FILE;
use crate::{Release, Source};

const COMMAND: &str = "qipai";
const WINDOW: &str = "qipai-desktop";

pub(crate) fn platform() -> String {
    format!("{OS}-{ARCH}")
}

pub(crate) fn archive_name(version: &Version, has_window: bool) -> String {
    format!("{}-{version}-{}.tar.gz", if has_window { WINDOW } else { COMMAND }, platform())
}

/// The programs in an archive, as `tar` names them.
pub(crate) fn members(archive: &str) -> String {
    let folder = archive.trim_end_matches(".tar.gz");
    let programs = [COMMAND, WINDOW].into_iter().filter(|program| archive.starts_with(program));
    programs.map(|program| format!("{folder}/{program}{EXE_SUFFIX}")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn replace(
    running: &Path,
    source: &Source,
    release: &Release,
    archive: &str,
) -> Result<(), Message> {
    let folder = running.parent().unwrap_or(running);
    let unwritable = |error: io::Error| {
        message!("cannot write in {}: {}", "无法写入 {}：{}", folder.display(), error.kind())
    };
    // Beside the program, since only there is a rename one step.
    let work = tempfile::Builder::new().prefix(".qipai-update-").tempdir_in(folder).map_err(unwritable)?;
    let downloaded = release.download(source, archive, work.path())?;
    let [command, window] = [COMMAND, WINDOW].map(|name| format!("{name}{EXE_SUFFIX}"));
    unpack(&downloaded, [&command, &window], work.path())
        .map_err(|error| message!("cannot unpack {archive}: {}", "无法解压 {archive}：{}", error.kind()))?;
    try_out(&mut Command::new(work.path().join(&command)), release)?;

    // Its owner may have renamed the command.
    let command_place = if running.ends_with(&window) { folder.join(&command) } else { running.into() };
    for (name, place) in [(&window, folder.join(&window)), (&command, command_place)] {
        let new = work.path().join(name);
        if new.exists() && place.exists() {
            swap(&new, &place).map_err(unwritable)?;
        }
    }
    Ok(())
}

/// Writes only under the given names, whatever paths the archive holds.
fn unpack(archive: &Path, names: [&str; 2], folder: &Path) -> io::Result<()> {
    let mut archive = tar::Archive::new(GzDecoder::new(File::open(archive)?).take(2 * MAX_FILE));
    for entry in archive.entries()? {
        let mut entry = entry?;
        let path: PathBuf = entry.path()?.components().skip(1).collect();
        if let Some(name) = names.iter().find(|name| path == Path::new(name)) {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
            let mut file = options.write(true).create_new(true).open(folder.join(name))?;
            io::copy(&mut entry, &mut file)?;
            file.sync_all()?;
        }
    }
    Ok(())
}

fn swap(new: &Path, place: &Path) -> io::Result<()> {
    if !cfg!(windows) {
        fs::set_permissions(new, fs::metadata(place)?.permissions())?;
        return fs::rename(new, place);
    }
    // Windows lets a running program be moved, but not replaced. The next update removes it.
    let aside = place.with_added_extension("old");
    fs::rename(place, &aside)?;
    fs::rename(new, place).inspect_err(|_| drop(fs::rename(&aside, place)))?;
    drop(fs::remove_file(aside));
    Ok(())
}
