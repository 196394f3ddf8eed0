//! A file of JSON lines that only grows, and that a crash can leave with half a last line.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use qipai_engine::{Message, message};
use qipai_files::{Lines, io_problem, is_cut_short};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::layout::replace;

pub(super) struct JsonLog {
    path: PathBuf,
    /// After a failed write this holds the error instead, because nothing may be appended after half a line.
    file: Mutex<Result<File, Message>>,
}

pub(crate) fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

/// Shows `take` each line that `fits`. A missing file is an empty one. Returns the number of a last line that was
/// cut short.
pub(super) fn read<T: DeserializeOwned>(
    path: &Path,
    fits: impl Fn(&T) -> bool,
    mut take: impl FnMut(T) -> Result<(), Message>,
) -> Result<Option<usize>, Message> {
    if !path.exists() {
        return Ok(None);
    }
    let damaged = |number| {
        let why = message!(
            "it is damaged; delete the line, and what it held is played again",
            "这一行已损坏；删掉它，其中的牌局会重新进行"
        );
        why.at_line(number).in_file(path)
    };
    let mut torn = None;
    for (number, line) in (1..).zip(Lines::open(path)?) {
        let line = line.map_err(|why| why.at_line(number).in_file(path))?;
        if line.trim().is_empty() {
            continue;
        }
        match (torn, serde_json::from_str(&line)) {
            (Some(number), _) => return Err(damaged(number)),
            (None, Ok(value)) if fits(&value) => take(value)?,
            (None, Err(_)) if is_cut_short(&line) => torn = Some(number),
            (None, _) => return Err(damaged(number)),
        }
    }
    Ok(torn)
}

impl JsonLog {
    /// Opens a file for appending. `torn` is what `read` returned. A file that was cut short, or saved in another
    /// encoding, is rewritten first.
    pub(super) fn open(path: PathBuf, torn: Option<usize>) -> Result<JsonLog, Message> {
        let problem = |error| io_problem(&path, &error);
        let open = || File::options().read(true).append(true).create(true).open(&path).map_err(problem);
        if torn.is_some() || !is_plain(&mut open()?).map_err(problem)? {
            let lines = (1..).zip(Lines::open(&path)?).filter(|(number, _)| Some(*number) != torn);
            tracing::info!(path = %path.display(), "rewriting a log that was cut short or saved another way");
            replace(&path, |file| {
                let mut file = BufWriter::new(file);
                for (_, line) in lines {
                    writeln!(file, "{}", line.map_err(io::Error::other)?)?;
                }
                file.into_inner()?.sync_data()
            })?;
        }
        Ok(JsonLog { file: Mutex::new(Ok(open()?)), path })
    }

    /// Appends whole lines. With `sync`, it returns only once they are on the disk.
    pub(super) fn append(&self, lines: &str, sync: bool) -> Result<(), Message> {
        let mut slot = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let file = slot.as_mut().map_err(|why| why.clone())?;
        let written =
            file.write_all(lines.as_bytes()).and_then(|()| if sync { file.sync_data() } else { Ok(()) });
        let written = written.map_err(|error| io_problem(&self.path, &error));
        if let Err(why) = &written {
            *slot = Err(why.clone());
        }
        written
    }
}

/// Whether the file is empty or ends as we write it: in UTF-8, with a line feed.
fn is_plain(file: &mut File) -> io::Result<bool> {
    let mut end = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(2)))?;
    file.read_to_end(&mut end)?;
    Ok(end.is_empty() || end == b"}\n")
}
