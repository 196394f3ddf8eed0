//! Downloads a release's file, and verifies its SHA-256 checksum.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};
use ring::digest::{Context, SHA256};

use crate::release::Release;
use crate::source::Source;

pub(crate) const MAX_FILE_BYTES: u64 = 512 << 20;

/// Saves the file in `folder`. Its path is returned only if its checksum is the one that the release lists.
pub(crate) fn download(
    source: &Source,
    release: &Release,
    name: &str,
    folder: &Path,
) -> Result<PathBuf, Message> {
    let path = folder.join(name);
    let file = File::create(&path).map_err(|error| Message::io(&error))?;
    let mut writer = HashingWriter { file, digest: Context::new(&SHA256) };
    source.fetch(name, MAX_FILE_BYTES, &mut writer)?;
    let checksum: String = writer.digest.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    if !release.checksum(name).is_some_and(|listed| listed.eq_ignore_ascii_case(&checksum)) {
        return Err(message!(
            "the file {name} does not have the checksum that the release gives",
            "{name} 的校验和与发布文件中的不符"
        ));
    }
    Ok(path)
}

/// Hashes a file as it is written.
struct HashingWriter {
    file: File,
    digest: Context,
}

impl Write for HashingWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.digest.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
