//! How this qipai was installed, which decides how it is replaced.

use std::path::PathBuf;

use qipai_engine::{Message, message};

use crate::program::Program;
use crate::release::Release;
use crate::source::Source;
use crate::{program, wheel};

#[derive(Clone, Debug)]
pub enum Installation {
    /// A program from a release's archive or from `cargo install`. `has_window` is set for the desktop build.
    Program { path: PathBuf, running: Program, has_window: bool },
    /// The Python package, installed for this interpreter.
    Wheel { python: PathBuf },
    /// A program still in Cargo's build folder, where the next build would undo an update.
    Checkout,
}

impl Installation {
    /// Call this at start-up: once a program is replaced, the system no longer says where it was.
    pub fn of_this_program(running: Program, has_window: bool) -> Installation {
        match std::env::current_exe().and_then(dunce::canonicalize) {
            // Cargo keeps a `.fingerprint` folder beside the programs that it builds.
            Ok(path) if !path.with_file_name(".fingerprint").exists() => {
                Installation::Program { path, running, has_window }
            }
            _ => Installation::Checkout,
        }
    }

    /// The name of the release's file that suits this installation.
    fn file<'a>(&self, release: &'a Release) -> Option<&'a str> {
        match self {
            Installation::Program { has_window, .. } => {
                release.find(|name| name == program::archive_name(&release.version, *has_window))
            }
            Installation::Wheel { .. } => release.find(wheel::fits_this_platform),
            Installation::Checkout => None,
        }
    }

    /// Downloads and installs the release, blocking until it is done. After an error the old version is still
    /// in place.
    pub fn install(&self, source: &Source, release: &Release) -> Result<(), Message> {
        let file = self.file(release).ok_or_else(|| {
            let version = &release.version;
            let platform = program::platform();
            message!(
                "release {version} has no file for this kind of installation on {platform}",
                "{version} 版没有适合 {platform} 上这种安装方式的文件"
            )
        });
        tracing::info!(version = %release.version, "installing a release");
        match self {
            Installation::Program { path, running, .. } => {
                program::replace(path, *running, source, release, file?)
            }
            Installation::Wheel { python } => wheel::install(python, source, release, file?),
            Installation::Checkout => Err(message!(
                "this qipai runs from its source folder, so update it there",
                "这个 qipai 是从源码目录运行的，请在那里更新"
            )),
        }
    }

    /// The command that does by hand what `install` could not.
    pub fn by_hand(&self, source: &Source, release: &Release) -> String {
        // Where the release has no file that suits, the advice is to build from a clone of the source.
        match (self, self.file(release)) {
            (Installation::Program { path, .. }, Some(file)) => {
                let address = source.address(file);
                let folder = path.parent().unwrap_or(path).display();
                let programs = program::members(file);
                let curl = if cfg!(windows) { "curl.exe" } else { "curl" };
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
