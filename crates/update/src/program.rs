//! Replaces the installed program with the one in a release's archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::read::GzDecoder;
use qipai_engine::{Message, message};
use semver::Version;

use crate::download::{MAX_FILE_BYTES, download};
use crate::release::Release;
use crate::source::Source;
use crate::subprocess::smoke_test;

/// This stops a decompression bomb.
const MAX_UNPACKED_BYTES: u64 = 2 * MAX_FILE_BYTES;
/// How many replaced versions may still be running on Windows.
const MAX_OLD_PROGRAMS: usize = 9;
const COMMAND: &str = "qipai";
const WINDOW: &str = "qipai-desktop";

/// One of the two programs that an archive may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Program {
    Command,
    Window,
}

impl Program {
    fn file_name(self) -> String {
        let name = match self {
            Program::Command => COMMAND,
            Program::Window => WINDOW,
        };
        format!("{name}{EXE_SUFFIX}")
    }
}

pub(crate) fn platform() -> String {
    format!("{OS}-{ARCH}")
}

pub(crate) fn archive_name(version: &Version, has_window: bool) -> String {
    format!("{}-{version}-{}.tar.gz", if has_window { WINDOW } else { COMMAND }, platform())
}

/// The programs in an archive, as `tar` names them. The desktop archive holds both, and its name starts with both.
pub(crate) fn members(archive: &str) -> String {
    let folder = archive.trim_end_matches(".tar.gz");
    let programs = [COMMAND, WINDOW].into_iter().filter(|program| archive.starts_with(program));
    programs.map(|program| format!("{folder}/{program}{EXE_SUFFIX}")).collect::<Vec<_>>().join(" ")
}

/// Downloads, unpacks and tries the new version, and only then swaps it in for the `running` one, which is at `path`.
pub(crate) fn replace(
    path: &Path,
    running: Program,
    source: &Source,
    release: &Release,
    archive: &str,
) -> Result<(), Message> {
    let folder = path.parent().unwrap_or(path);
    let unwritable = |error: io::Error| {
        message!("cannot write in {}: {}", "无法写入 {}：{}", folder.display(), error.kind())
    };
    // The work folder is beside the program, since a rename is atomic only within one file system.
    let work = tempfile::Builder::new().prefix(".qipai-update-").tempdir_in(folder).map_err(unwritable)?;
    let downloaded = download(source, release, archive, work.path())?;
    let [command, window] = [Program::Command, Program::Window].map(Program::file_name);
    unpack(&downloaded, [&command, &window], work.path())
        .map_err(|error| message!("cannot unpack {archive}: {}", "无法解压 {archive}：{}", error.kind()))?;
    smoke_test(&mut Command::new(work.path().join(&command)), release)?;
    swap_programs(work.path(), path, running).map_err(unwritable)
}

/// Swaps in the programs in `unpacked`. The running one keeps the name that its user gave it. It goes last, so that
/// after a failure it is still the old version, and offers the update again.
fn swap_programs(unpacked: &Path, path: &Path, running: Program) -> io::Result<()> {
    let other = match running {
        Program::Command => Program::Window,
        Program::Window => Program::Command,
    };
    let new_other = unpacked.join(other.file_name());
    let old_other = path.with_file_name(other.file_name());
    if old_other != path && old_other.exists() && new_other.exists() {
        swap(&new_other, &old_other)?;
    }
    swap(&unpacked.join(running.file_name()), path)
}

/// Extracts the named programs into `folder`. It writes under no other name, whatever paths the archive
/// holds.
fn unpack(archive: &Path, names: [&str; 2], folder: &Path) -> io::Result<()> {
    let mut archive = tar::Archive::new(GzDecoder::new(File::open(archive)?).take(MAX_UNPACKED_BYTES));
    for entry in archive.entries()? {
        let mut entry = entry?;
        // The first component is the archive's one top folder.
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

fn swap(new: &Path, target: &Path) -> io::Result<()> {
    if !cfg!(windows) {
        fs::set_permissions(new, fs::metadata(target)?.permissions())?;
        return fs::rename(new, target);
    }
    // Windows lets a running program be moved, but neither replaced nor deleted. So an old version stays until a
    // later update finds that it has ended, and a room may run one through several updates.
    let mut places: Vec<_> =
        (1..=MAX_OLD_PROGRAMS).map(|number| target.with_added_extension(format!("old{number}"))).collect();
    places.retain(|place| fs::remove_file(place).is_ok() || !place.exists());
    let aside = places.first().ok_or(io::ErrorKind::ResourceBusy)?;
    fs::rename(target, aside)?;
    if let Err(error) = fs::rename(new, target) {
        if let Err(error) = fs::rename(aside, target) {
            tracing::warn!(%error, path = %aside.display(), "cannot move the old program back");
        }
        return Err(error);
    }
    if let Err(error) = fs::remove_file(aside) {
        tracing::debug!(%error, path = %aside.display(), "the old program stays until the next update");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_renamed_program_is_replaced_by_its_like() {
        for (running, other) in [(Program::Window, Program::Command), (Program::Command, Program::Window)] {
            let unpacked = tempfile::tempdir().unwrap();
            for program in [running, other] {
                fs::write(unpacked.path().join(program.file_name()), program.file_name()).unwrap();
            }
            let folder = tempfile::tempdir().unwrap();
            let renamed = folder.path().join("棋牌");
            let beside = folder.path().join(other.file_name());
            fs::write(&renamed, "old").unwrap();
            fs::write(&beside, "old").unwrap();
            swap_programs(unpacked.path(), &renamed, running).unwrap();
            assert_eq!(fs::read_to_string(renamed).unwrap(), running.file_name());
            assert_eq!(fs::read_to_string(beside).unwrap(), other.file_name());
        }
    }
}
