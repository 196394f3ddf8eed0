//! Updates from a release source on loopback. Its releases hold the fake program.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use ring::digest::{SHA256, digest};
use serde_json::json;
use tempfile::TempDir;

use crate::user::{FAKE_PROGRAM, Ran, User};

/// A user who installed the program, and the folder that their release source serves.
struct Installed {
    user: User,
    folder: TempDir,
    source: String,
}

impl Installed {
    fn new() -> Installed {
        let mut user = User::new();
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fs::create_dir(folder.path().join("bin")).unwrap();
        let installed = folder.path().join(format!("bin/qipai{EXE_SUFFIX}"));
        if cfg!(windows) {
            // A link would count as running whenever another test ran the program.
            fs::copy(&user.program, &installed).unwrap();
        } else {
            // A copy could not be run while another test's child still held it open.
            fs::hard_link(&user.program, &installed).unwrap();
        }
        user.program = installed;
        let source = serve(folder.path().into());
        Installed { user, folder, source }
    }

    /// Gives the archive's path.
    fn publish(&self, version: &str) -> PathBuf {
        let kind = if cfg!(feature = "desktop") { "qipai-desktop" } else { "qipai" };
        let name = format!("{kind}-{version}-{OS}-{ARCH}");
        let folder = self.folder.path();
        let archive = format!("{name}.tar.gz");
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::none()));
        let programs = ["qipai", "qipai-desktop"].into_iter().filter(|program| kind.starts_with(program));
        for program in programs {
            tar.append_path_with_name(FAKE_PROGRAM, format!("{name}/{program}{EXE_SUFFIX}")).unwrap();
        }
        let bytes = tar.into_inner().unwrap().finish().unwrap();
        let sum: String = digest(&SHA256, &bytes).as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        fs::write(folder.join(&archive), bytes).unwrap();
        let files = json!({&archive: sum});
        let release = json!({"qipai": 1, "version": version, "notes": "Mahjong.", "files": files});
        fs::write(folder.join("release.json"), release.to_string()).unwrap();
        folder.join(archive)
    }

    fn update(&self, flags: &str) -> Ran {
        self.user.run(&format!("update --source {} {flags}", self.source))
    }

    fn version(&self) -> String {
        // Windows cannot delete the program that runs the update, so that one is left.
        let files = fs::read_dir(self.folder.path().join("bin")).unwrap().flatten();
        assert_eq!(files.filter(|file| file.file_name() != "qipai.exe.old1").count(), 1);
        self.user.run("--version").out.trim().replace("qipai ", "")
    }
}

/// Sends each file through a redirect, as GitHub does.
fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let path = head[0].split(' ').nth(1).unwrap();
            let (status, body) = match path.strip_prefix("/files/").map(|name| fs::read(folder.join(name))) {
                None => (format!("302 Found\r\nlocation: /files{path}"), vec![]),
                Some(Ok(body)) => ("200 OK".into(), body),
                Some(Err(_)) => ("404 Not Found".into(), vec![]),
            };
            let head =
                format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n", body.len());
            let _ = stream.write_all(&[head.as_bytes(), &body].concat());
        }
    });
    address
}

#[test]
fn a_newer_release_is_shown_and_then_installed_from_the_remembered_source() {
    let installed = Installed::new();
    assert!(installed.user.run("update").err.contains("no release source is set"));
    installed.publish("0.0.1");
    assert!(installed.update("").out.contains("is up to date"));
    installed.publish("99.0.0");
    let shown = installed.update("--check").out;
    assert!(shown.contains("99.0.0 is out") && shown.contains("Mahjong."), "{shown}");
    assert_eq!(installed.version(), env!("CARGO_PKG_VERSION"));
    assert_eq!(installed.user.run("update").code, Some(0));
    assert_eq!(installed.version(), "99.0.0");
}

#[test]
fn a_failed_update_leaves_the_old_program_and_says_what_to_do() {
    let installed = Installed::new();
    let fails = |words: &str| {
        let ran = installed.update("");
        assert!(
            ran.code == Some(1)
                && ran.err.contains(words)
                && ran.err.contains(&format!("curl{EXE_SUFFIX} -fLO")),
            "{}",
            ran.err
        );
        assert!(!ran.err.contains(r"\\?\"), "{}", ran.err);
        assert_eq!(installed.version(), env!("CARGO_PKG_VERSION"));
    };
    fs::write(installed.publish("99.0.0"), "something else").unwrap();
    fails("checksum");
    fs::remove_file(installed.publish("99.0.0")).unwrap();
    fails("404");
    installed.publish("98.0.0");
    fails("does not run here (--version: qipai 99.0.0");
    installed.publish("99.0.0");
    fs::write(installed.user.path("complaint"), "GLIBC_9 not found").unwrap();
    fails("does not run here (GLIBC_9 not found)");
    fs::write(installed.folder.path().join("release.json"), " ".repeat(2 << 20)).unwrap();
    assert!(installed.update("").err.contains("over 1 MiB"));
}

#[cfg(windows)]
#[test]
fn a_room_that_still_runs_a_replaced_version_does_not_stop_the_next_update() {
    let installed = Installed::new();
    installed.publish("99.0.0");
    let _room = crate::serve::start(&installed.user);
    for _ in 0..2 {
        let ran = installed.update("");
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        assert_eq!(installed.user.run("--version").out.trim(), "qipai 99.0.0");
        fs::copy(User::new().program, &installed.user.program).unwrap();
    }
}

#[test]
fn a_program_in_its_build_folder_is_left_to_cargo() {
    let installed = Installed::new();
    installed.publish("99.0.0");
    fs::create_dir(installed.folder.path().join("bin/.fingerprint")).unwrap();
    let ran = installed.update("");
    assert!(ran.code == Some(1) && ran.err.contains("git pull --ff-only"), "{}", ran.err);
}
