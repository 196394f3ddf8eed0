//! Record files: written a step at a time, and read a hand at a time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use qipai_engine::{Header, Message, Notation, Record, RecordLine, message};
use qipai_parts::{ImportedHand, TextLines};

use crate::disk::replace_file;
use crate::{Home, Lines, io_problem};

/// A model's longest game, with every prompt and reply, is a fraction of this.
const MAX_HAND_MIB: usize = 128;
/// Marks a hand's first line, even one that is damaged.
const HEADER_KEY: &str = "\"qipai\":";

/// Whether a line is the beginning of a JSON object, as a crash leaves it. Anything else is damage.
pub fn is_cut_short(line: &str) -> bool {
    // `IgnoredAny` would call a number that ends at its sign or its point a syntax error.
    line.starts_with('{')
        && serde_json::from_str::<serde_json::Value>(line).is_err_and(|error| error.is_eof())
}

pub struct RecordFile {
    file: File,
    path: PathBuf,
}

impl RecordFile {
    /// Never replaces an existing file.
    pub fn create(path: &Path) -> Result<RecordFile, Message> {
        RecordFile::try_create(path).map_err(|error| io_problem(path, &error))
    }

    /// A new file in the data folder, named after the game and the time.
    pub fn create_in(home: &Home, game: &str) -> Result<RecordFile, Message> {
        let stem = format!("{game}-{}", jiff::Zoned::now().strftime("%Y%m%d-%H%M%S"));
        let mut path = home.games().join(format!("{stem}.jsonl"));
        let mut copy = 1;
        loop {
            copy += 1;
            match RecordFile::try_create(&path) {
                Err(_) if path.exists() => path.set_file_name(format!("{stem}-{copy}.jsonl")),
                created => return created.map_err(|error| io_problem(&path, &error)),
            }
        }
    }

    fn try_create(path: &Path) -> io::Result<RecordFile> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        Ok(RecordFile { file: File::create_new(path)?, path: path.into() })
    }

    /// Opens a file of one hand, to go on with it. A last line that a crash cut short is dropped, and a file that
    /// was saved another way is written anew.
    pub fn reopen<G: Notation>(path: &Path) -> Result<(RecordFile, Record<G>), Message> {
        let here = |why: Message| why.in_file(path);
        let mut text = Lines::open(path)?.into_text(MAX_HAND_MIB << 10).map_err(here)?;
        let last = text.trim_end().rsplit('\n').next().unwrap_or_default();
        if is_cut_short(last) {
            text.truncate(text.trim_end().len() - last.len());
        }
        let record = only_hand(&text).map_err(here)?;
        if !fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()) {
            replace_file(path, text.as_bytes())?;
        }
        let file = File::options().append(true).open(path).map_err(|error| io_problem(path, &error))?;
        Ok((RecordFile { file, path: path.into() }, record))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts a hand, stamped with the time.
    pub fn begin(&mut self, mut header: Header) -> Result<(), Message> {
        header.started = Some(jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
        self.append([RecordLine::Header(header)])
    }

    /// Returns once the lines are on the disk.
    pub fn append(&mut self, lines: impl IntoIterator<Item = RecordLine>) -> Result<(), Message> {
        let text: String = lines.into_iter().map(|line| line.to_json() + "\n").collect();
        let written = self.file.write_all(text.as_bytes());
        written.and_then(|()| self.file.sync_data()).map_err(|error| io_problem(&self.path, &error))
    }
}

fn only_hand<G: Notation>(text: &str) -> Result<Record<G>, Message> {
    let other = || message!("this is not the record of one game of {}", "这不是一局 {} 的记录", G::ID);
    let lines = (1..).zip(text.lines()).skip_while(|(_, line)| !RecordReader::recognises(line));
    let mut reader = RecordReader::new(Box::new(lines.map(|(number, line)| (number, Ok(line.into())))));
    let hand = reader.next_hand().ok_or_else(other)??;
    if hand.game() != G::ID {
        return Err(other());
    }
    let ImportedHand { record, fault } = hand.read()?;
    fault.or_else(|| reader.next_hand().map(|_| other())).map_or(Ok(record), Err)
}

/// Reads a file of any length, holding one hand at a time.
pub struct RecordReader<'a> {
    lines: TextLines<'a>,
    /// The number of the line last read.
    number: usize,
    /// Read since the hand began.
    bytes: usize,
    /// The next hand's first line, and its number.
    upcoming: Option<(usize, Result<Header, Message>)>,
}

/// A hand whose game is known, but whose steps have not been read.
pub struct RawHand<'r, 'a> {
    header: Header,
    line: usize,
    reader: &'r mut RecordReader<'a>,
}

impl<'a> RecordReader<'a> {
    /// Whether a record could start with `line`, even a damaged one.
    pub fn recognises(line: &str) -> bool {
        line.contains(HEADER_KEY) || ["{\"draw\":", "{\"seat\":"].iter().any(|start| line.starts_with(start))
    }

    pub fn new(lines: TextLines<'a>) -> RecordReader<'a> {
        let mut reader = RecordReader { lines, number: 0, bytes: 0, upcoming: None };
        if reader.next_line().is_some() {
            reader.upcoming = Some((reader.number, Err(headless())));
        }
        reader
    }

    /// A damaged hand is an error, and the following hands are still read.
    pub fn next_hand(&mut self) -> Option<Result<RawHand<'_, 'a>, Message>> {
        while self.next_line().is_some() {}
        let (line, header) = self.upcoming.take()?;
        self.bytes = 0;
        Some(
            header
                .map(|header| RawHand { header, line, reader: self })
                .map_err(|problem| problem.at_line(line)),
        )
    }

    /// The next line of the current hand.
    fn next_line(&mut self) -> Option<Result<RecordLine, Message>> {
        while self.upcoming.is_none() {
            let line;
            (self.number, line) = self.lines.next()?;
            let text = match line {
                Ok(text) if text.trim().is_empty() => continue,
                Ok(text) => text,
                Err(problem) => return Some(Err(problem)),
            };
            self.bytes += text.len();
            if self.bytes > MAX_HAND_MIB << 20 && !text.contains(HEADER_KEY) {
                return Some(Err(message!(
                    "a hand may be at most {MAX_HAND_MIB} MiB long",
                    "一局最多 {MAX_HAND_MIB} MiB"
                )));
            }
            self.upcoming = Some(match RecordLine::parse(&text) {
                Ok(RecordLine::Header(header)) => (self.number, Ok(header)),
                Err(problem) if text.contains(HEADER_KEY) => (self.number, Err(problem)),
                line => return Some(line),
            });
        }
        None
    }
}

impl RawHand<'_, '_> {
    pub fn game(&self) -> String {
        self.header.game.clone()
    }

    pub fn read<G: Notation>(self) -> Result<ImportedHand<G>, Message> {
        let mut record = Record::open(self.header).map_err(|problem| problem.at_line(self.line))?;
        while let Some(line) = self.reader.next_line() {
            let closed = record.scores.is_some();
            match line {
                // Text after a finished hand, such as a signature, belongs to no hand.
                Err(_) if closed => {}
                Ok(_) if closed => self.reader.upcoming = Some((self.reader.number, Err(headless()))),
                line => {
                    if let Err(problem) = line.and_then(|line| record.read(line)) {
                        return Ok(ImportedHand { record, fault: Some(problem.at_line(self.reader.number)) });
                    }
                }
            }
        }
        Ok(ImportedHand { record, fault: None })
    }
}

fn headless() -> Message {
    message!("the hand's first line is missing or damaged", "这一局的第一行缺失或已损坏")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_be_cut_short_anywhere() {
        let line = r#"{"scores":[-2,0.5,1e-3],"won":[true,null],"remark":"\"\u001b好"}"#;
        for (end, _) in line.char_indices().skip(1) {
            assert!(is_cut_short(&line[..end]), "{}", &line[..end]);
        }
        assert!(![line, "{]", r#"{"scores":[-]"#, "[1"].into_iter().any(is_cut_short));
    }
}
