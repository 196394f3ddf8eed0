//! Updates from a release source on loopback. Its programs are shell scripts.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::user::{Ran, User};

const NEW: &str = "#!/bin/sh\necho qipai 99.0.0\n";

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
        // A copy could not be run while another test's child still held it open.
        fs::hard_link(&user.program, folder.path().join("bin/qipai")).unwrap();
        user.program = folder.path().join("bin/qipai");
        let source = serve(folder.path().into());
        Installed { user, folder, source }
    }

    /// Gives the archive's path.
    fn publish(&self, version: &str, program: &str) -> PathBuf {
        let kind = if cfg!(feature = "desktop") { "qipai-desktop" } else { "qipai" };
        let name = format!("{kind}-{version}-{OS}-{ARCH}");
        let folder = self.folder.path();
        let archive = format!("{name}.tar.gz");
        let inside = folder.join(&name);
        fs::create_dir_all(&inside).unwrap();
        for file in ["qipai", kind] {
            fs::write(inside.join(file), program).unwrap();
            fs::set_permissions(inside.join(file), fs::Permissions::from_mode(0o755)).unwrap();
        }
        let script = format!("tar -czf {archive} {name} && shasum -a 256 {archive}");
        let said = Command::new("sh").args(["-c", &script]).current_dir(folder).output().unwrap().stdout;
        let files = json!({&archive: std::str::from_utf8(&said[..64]).unwrap()});
        let release = json!({"qipai": 1, "version": version, "notes": "Mahjong.", "files": files});
        fs::write(folder.join("release.json"), release.to_string()).unwrap();
        folder.join(archive)
    }

    fn update(&self, flags: &str) -> Ran {
        self.user.run(&format!("update --source {} {flags}", self.source))
    }

    fn version(&self) -> String {
        assert_eq!(fs::read_dir(self.folder.path().join("bin")).unwrap().count(), 1);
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
    installed.publish("0.0.1", NEW);
    assert!(installed.update("").out.contains("is up to date"));
    installed.publish("99.0.0", NEW);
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
            ran.code == Some(1) && ran.err.contains(words) && ran.err.contains("curl -fLO"),
            "{}",
            ran.err
        );
        assert_eq!(installed.version(), env!("CARGO_PKG_VERSION"));
    };
    fs::write(installed.publish("99.0.0", NEW), "something else").unwrap();
    fails("checksum");
    fs::remove_file(installed.publish("99.0.0", NEW)).unwrap();
    fails("404");
    installed.publish("99.0.0", "#!/bin/sh\necho 'GLIBC_9 not found' >&2; exit 1\n");
    fails("does not run here (GLIBC_9 not found)");
    installed.publish("98.0.0", NEW);
    fails("does not run here");
    fs::write(installed.folder.path().join("release.json"), " ".repeat(2 << 20)).unwrap();
    assert!(installed.update("").err.contains("over 1 MiB"));
}

#[test]
fn a_program_in_its_build_folder_is_left_to_cargo() {
    let installed = Installed::new();
    installed.publish("99.0.0", NEW);
    fs::create_dir(installed.folder.path().join("bin/.fingerprint")).unwrap();
    let ran = installed.update("");
    assert!(ran.code == Some(1) && ran.err.contains("git pull --ff-only"), "{}", ran.err);
}
