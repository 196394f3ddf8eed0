//! `release.json`: a version, what is new in it, and its files' checksums.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use qipai_engine::{Message, excerpt, message, printable};
use ring::digest::{Context, SHA256};
use semver::Version;
use serde::Deserialize;
use serde_json::Value;

use crate::{Source, VERSION};

const FORMAT: u64 = 1;
const MAX_NOTES: usize = 20_000;
pub(crate) const MAX_FILE: u64 = 512 << 20;

#[derive(Clone, Debug, Deserialize)]
pub struct Release {
    pub version: Version,
    #[serde(default)]
    pub notes: String,
    /// SHA-256, by name.
    files: BTreeMap<String, String>,
}

impl Release {
    pub(crate) fn read(bytes: &[u8]) -> Result<Release, Message> {
        let unreadable = |error: serde_json::Error| {
            let error = excerpt(&error.to_string(), 200);
            message!("this is not a qipai release ({error})", "这不是 qipai 的发布文件（{error}）")
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let fields: Value = serde_json::from_slice(bytes).map_err(unreadable)?;
        if fields["qipai"].as_u64() > Some(FORMAT) {
            return Err(message!(
                "the release is in a newer format; install it by hand",
                "该发布使用了更新的格式，请手动安装"
            ));
        }
        let mut release: Release = serde_json::from_value(fields).map_err(unreadable)?;
        let notes: String = release.notes.trim().chars().take(MAX_NOTES).collect();
        release.notes = notes.lines().map(printable).collect::<Vec<_>>().join("\n");
        // A name goes into paths, addresses and commands.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.+".contains(c);
        release.files.retain(|name, _| name.starts_with("qipai") && name.chars().all(is_plain));
        Ok(release)
    }

    pub fn is_newer(&self) -> bool {
        Version::parse(VERSION).is_ok_and(|running| self.version.cmp_precedence(&running).is_gt())
    }

    pub(crate) fn find(&self, fits: impl Fn(&str) -> bool) -> Option<&str> {
        self.files.keys().map(String::as_str).find(|name| fits(name))
    }

    /// Only a file that has its checksum is handed on.
    pub(crate) fn download(&self, source: &Source, name: &str, folder: &Path) -> Result<PathBuf, Message> {
        let path = folder.join(name);
        let mut summed = Summed(File::create(&path).map_err(Message::raw)?, Context::new(&SHA256));
        source.fetch(name, MAX_FILE, &mut summed)?;
        let sum: String = summed.1.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        match self.files.get(name).is_some_and(|listed| listed.eq_ignore_ascii_case(&sum)) {
            true => Ok(path),
            false => Err(message!(
                "the file {name} does not have the checksum that the release gives",
                "{name} 的校验和与发布文件中的不符"
            )),
        }
    }
}

struct Summed(File, Context);

impl Write for Summed {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write(bytes).inspect(|&written| self.1.update(&bytes[..written]))
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_opens() {
        let release = Release::read(include_bytes!("../tests/release-v1.json")).unwrap();
        assert_eq!((release.version.to_string().as_str(), release.notes.is_empty()), ("0.1.0", false));
        assert!(release.find(|name| name.ends_with(".whl")).is_some());
    }

    #[test]
    fn what_a_source_says_stays_text() {
        let listing = r#"{"version":"99.0.0","notes":"a\u001b[2J\r\nb","files":{"qipai/../x":"","qipai;x":"","-x":""}}"#;
        let release = Release::read(listing.as_bytes()).unwrap();
        assert!(release.is_newer() && release.notes == "a [2J\nb" && release.files.is_empty());
        for (listing, words) in [
            (r#"{"version":"1; x","files":{}}"#, "not a qipai release"),
            ("<html>", "not a qipai release"),
            (r#"{"qipai":2}"#, "newer format"),
        ] {
            assert!(Release::read(listing.as_bytes()).unwrap_err().to_string().contains(words));
        }
    }
}
