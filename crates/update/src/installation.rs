//! How this qipai was installed, which decides how it is replaced.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use qipai_engine::{Message, excerpt, message};

use crate::{Release, Source, program, wheel};

#[derive(Clone, Debug)]
pub enum Installation {
    /// From an archive or `cargo install`.
    Program {
        path: PathBuf,
        has_window: bool,
    },
    Wheel {
        python: PathBuf,
    },
    /// Still in Cargo's build folder, where the next build would undo an update.
    Checkout,
}

impl Installation {
    /// Ask at the start: once a program is replaced, the system no longer says where it was.
    pub fn of_this_program(has_window: bool) -> Installation {
        match std::env::current_exe().and_then(|path| path.canonicalize()) {
            Ok(path) if !path.with_file_name(".fingerprint").exists() => {
                Installation::Program { path, has_window }
            }
            _ => Installation::Checkout,
        }
    }

    fn file<'a>(&self, release: &'a Release) -> Option<&'a str> {
        match self {
            Installation::Program { has_window, .. } => {
                release.find(|name| name == program::archive_name(&release.version, *has_window))
            }
            Installation::Wheel { .. } => release.find(wheel::fits_here),
            Installation::Checkout => None,
        }
    }

    /// After an error the old version is still in place. Blocks.
    pub fn install(&self, source: &Source, release: &Release) -> Result<(), Message> {
        let file = self.file(release).ok_or_else(|| {
            let (version, platform) = (&release.version, program::platform());
            message!(
                "release {version} has no file for this kind of installation on {platform}",
                "{version} 版没有适合 {platform} 上这种安装方式的文件"
            )
        });
        match self {
            Installation::Program { path, .. } => program::replace(path, source, release, file?),
            Installation::Wheel { python } => wheel::install(python, source, release, file?),
            Installation::Checkout => Err(message!(
                "this qipai runs from its source folder, so update it there",
                "这个 qipai 是从源码目录运行的，请在那里更新"
            )),
        }
    }

    /// The command that does by hand what `install` could not.
    pub fn by_hand(&self, source: &Source, release: &Release) -> String {
        match (self, self.file(release)) {
            (Installation::Program { path, .. }, Some(file)) => {
                let (address, folder) = (source.address(file), path.parent().unwrap_or(path).display());
                let (programs, curl) =
                    (program::members(file), if cfg!(windows) { "curl.exe" } else { "curl" });
                format!(
                    "{curl} -fLO {address}\ntar -xzf {file} -C \"{folder}\" --strip-components 1 {programs}"
                )
            }
            (Installation::Wheel { python }, file) => {
                let wanted = file.map_or_else(|| ".".into(), |file| source.address(file));
                let fetch = if file.is_some() { "" } else { "git pull --ff-only\n" };
                format!("{fetch}\"{}\" -m pip install --upgrade {wanted}", python.display())
            }
            (Installation::Program { has_window, .. }, None) => {
                let features = if *has_window { " --features desktop" } else { "" };
                format!("git pull --ff-only\ncargo install --locked --path crates/qipai{features}")
            }
            (Installation::Checkout, _) => "git pull --ff-only\ncargo build --release".into(),
        }
    }
}

/// What a command prints, or else how it ended.
pub(crate) fn run(command: &mut Command) -> Result<String, String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let last = said.lines().rfind(|line| !line.trim().is_empty() && !line.starts_with("[notice]"));
    Err(last.map_or_else(|| output.status.to_string(), |line| excerpt(line, 300)))
}

/// A file may have its checksum and still not run here, for want of a library.
pub(crate) fn try_out(qipai: &mut Command, release: &Release) -> Result<(), Message> {
    let problem = match run(qipai.arg("--version")) {
        Ok(said) if said.trim() == format!("qipai {}", release.version) => return Ok(()),
        Ok(said) => format!("--version: {}", excerpt(&said, 100)),
        Err(problem) => problem,
    };
    Err(message!("the new version does not run here ({problem})", "新版本无法在本机运行（{problem}）"))
}
