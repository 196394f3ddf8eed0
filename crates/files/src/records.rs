//! Record files, which are written a step at a time and read a hand at a time. `docs/files.md` gives the format.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use qipai_engine::{Header, Message, Notation, Record, RecordLine, message};
use qipai_parts::{ImportedHand, TextLines};

use crate::disk::{io_problem, replace_file};
use crate::home::Home;
use crate::lines::Lines;
use crate::only_writer::open_as_only_writer;

/// A model's longest game, with every prompt and reply, is a fraction of this.
const MAX_HAND_MIB: usize = 128;
/// A line that holds this key is a hand's header, even if it is too damaged to parse.
const HEADER_KEY: &str = "\"qipai\":";

/// Whether a line is the beginning of a JSON object, as a crash leaves it. Anything else is damage.
pub fn is_cut_short(line: &str) -> bool {
    // `IgnoredAny` would call a number that ends at its sign or its point a syntax error.
    line.starts_with('{')
        && serde_json::from_str::<serde_json::Value>(line).is_err_and(|error| error.is_eof())
}

/// A record that is open for appending. No other process can open it so until this is dropped.
pub struct RecordFile {
    file: File,
    path: PathBuf,
}

impl RecordFile {
    /// Creates a record. It is an error if the path exists.
    pub fn create(path: &Path) -> Result<RecordFile, Message> {
        RecordFile::try_create(path).map_err(|error| io_problem(path, &error))
    }

    /// Creates a record in the data folder, named after the game and the time.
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
        RecordFile::open_alone(path, File::options().create_new(true))
    }

    /// Opens a file for appending, and keeps other writers out. Anyone may still read it.
    fn open_alone(path: &Path, options: &mut OpenOptions) -> io::Result<RecordFile> {
        Ok(RecordFile { file: open_as_only_writer(path, options.append(true))?, path: path.into() })
    }

    /// Opens a file to go on with it, and returns its hands. A last line that a crash cut short is dropped, and a file
    /// that was saved another way is written anew.
    pub fn reopen<G: Notation>(path: &Path) -> Result<(RecordFile, Vec<Record<G>>), Message> {
        let in_file = |why: Message| why.in_file(path);
        let open = || {
            RecordFile::open_alone(path, &mut File::options()).map_err(|error| match error.kind() {
                io::ErrorKind::WouldBlock => in_file(message!(
                    "this game is open in another terminal; quit it there first",
                    "这局游戏已在另一个终端里打开，请先在那里退出"
                )),
                _ => io_problem(path, &error),
            })
        };
        let mut file = open()?;
        let mut text = Lines::open(path)?.into_text(MAX_HAND_MIB << 10).map_err(in_file)?;
        let last = text.trim_end().rsplit('\n').next().unwrap_or_default();
        if is_cut_short(last) {
            text.truncate(text.trim_end().len() - last.len());
        }
        let hands = read_hands_of(&text).map_err(in_file)?;
        // A file without a hand may be anything, and is left as it is.
        if !hands.is_empty() && !fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()) {
            tracing::info!(path = %path.display(), "rewriting a record that was cut short or saved another way");
            drop(file);
            replace_file(path, text.as_bytes())?;
            file = open()?;
        }
        Ok((file, hands))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts a hand, stamped with the time.
    pub fn begin(&mut self, mut header: Header) -> Result<(), Message> {
        header.started = Some(jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
        self.append([RecordLine::Header(header)])
    }

    /// Appends the lines, and returns once they are on the disk.
    pub fn append(&mut self, lines: impl IntoIterator<Item = RecordLine>) -> Result<(), Message> {
        let text: String = lines.into_iter().map(|line| line.to_json() + "\n").collect();
        let written = self.file.write_all(text.as_bytes());
        written.and_then(|()| self.file.sync_data()).map_err(|error| io_problem(&self.path, &error))
    }
}

/// Reads a record whose hands must all be sound, and of this game. Only a blank one has none.
fn read_hands_of<G: Notation>(text: &str) -> Result<Vec<Record<G>>, Message> {
    let not_this_game = || message!("this is not a record of {}", "这不是 {} 的对局记录", G::ID);
    let lines = (1..).zip(text.lines()).skip_while(|(_, line)| !RecordReader::recognises(line));
    let mut reader = RecordReader::new(Box::new(lines.map(|(number, line)| (number, Ok(line.into())))));
    let mut hands = Vec::new();
    while let Some(hand) = reader.next_hand().transpose()? {
        if hand.game() != G::ID {
            return Err(not_this_game());
        }
        let ImportedHand { record, fault } = hand.read()?;
        if let Some(fault) = fault {
            return Err(fault);
        }
        hands.push(record);
    }
    if hands.is_empty() && !text.trim().is_empty() {
        return Err(not_this_game());
    }
    Ok(hands)
}

/// Reads a file of any length, holding one hand at a time.
pub struct RecordReader<'a> {
    lines: TextLines<'a>,
    /// The number of the line last read.
    number: usize,
    /// The bytes read since the current hand began.
    bytes: usize,
    /// The next hand's header and its line number, once the current hand has been read to its end.
    next_header: Option<(usize, Result<Header, Message>)>,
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
        let mut reader = RecordReader { lines, number: 0, bytes: 0, next_header: None };
        // Reading stops at the first header. Any step before it belongs to a hand that has lost its own.
        if reader.next_line().is_some() {
            reader.next_header = Some((reader.number, Err(missing_header())));
        }
        reader
    }

    /// Moves on to the next hand. A damaged hand is an error, and the following hands are still read.
    pub fn next_hand(&mut self) -> Option<Result<RawHand<'_, 'a>, Message>> {
        // The caller may have left part of the last hand unread.
        while self.next_line().is_some() {}
        let (line, header) = self.next_header.take()?;
        self.bytes = 0;
        Some(
            header
                .map(|header| RawHand { header, line, reader: self })
                .map_err(|problem| problem.at_line(line)),
        )
    }

    /// Returns the next line of the current hand, or `None` at the next header or the end of the file.
    fn next_line(&mut self) -> Option<Result<RecordLine, Message>> {
        while self.next_header.is_none() {
            let (number, line) = self.lines.next()?;
            self.number = number;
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
            let header = match RecordLine::parse(&text) {
                Ok(RecordLine::Header(header)) => Ok(header),
                Err(problem) if text.contains(HEADER_KEY) => Err(problem),
                line => return Some(line),
            };
            self.next_header = Some((number, header));
        }
        None
    }
}

impl RawHand<'_, '_> {
    pub fn game(&self) -> String {
        self.header.game.clone()
    }

    /// Parses the steps. At a damaged line it returns the steps before it, with the fault.
    pub fn read<G: Notation>(self) -> Result<ImportedHand<G>, Message> {
        let mut record = Record::open(self.header).map_err(|problem| problem.at_line(self.line))?;
        while let Some(line) = self.reader.next_line() {
            let is_finished = record.scores.is_some();
            match line {
                // Text after a finished hand, such as a signature, belongs to no hand.
                Err(_) if is_finished => {}
                Ok(_) if is_finished => {
                    self.reader.next_header = Some((self.reader.number, Err(missing_header())))
                }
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

fn missing_header() -> Message {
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
