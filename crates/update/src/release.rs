//! `release.json`: a version, what is new in it, and its files' checksums.

use std::collections::BTreeMap;

use qipai_engine::{Message, excerpt, message, printable};
use semver::Version;
use serde::Deserialize;
use serde_json::Value;

/// The version of the program that is running.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The newest format of `release.json` that this program reads.
const FORMAT: u64 = 1;
const MAX_NOTES_CHARS: usize = 20_000;

#[derive(Clone, Debug, Deserialize)]
pub struct Release {
    pub version: Version,
    #[serde(default)]
    pub notes: String,
    /// Each file's SHA-256 in hexadecimal, by the file's name.
    files: BTreeMap<String, String>,
}

impl Release {
    /// Parses and sanitizes a listing, which comes from the network.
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
        let notes: String = release.notes.trim().chars().take(MAX_NOTES_CHARS).collect();
        release.notes = notes.lines().map(printable).collect::<Vec<_>>().join("\n");
        // A name goes into paths, addresses and commands, so only harmless ones are kept.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.+".contains(c);
        release.files.retain(|name, _| name.starts_with("qipai") && name.chars().all(is_plain));
        Ok(release)
    }

    pub fn is_newer(&self) -> bool {
        Version::parse(VERSION).is_ok_and(|running| self.version.cmp_precedence(&running).is_gt())
    }

    pub(crate) fn checksum(&self, name: &str) -> Option<&str> {
        self.files.get(name).map(String::as_str)
    }

    pub(crate) fn find(&self, fits: impl Fn(&str) -> bool) -> Option<&str> {
        self.files.keys().map(String::as_str).find(|name| fits(name))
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
