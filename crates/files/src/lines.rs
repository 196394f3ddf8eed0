//! Reads text line by line, however it was saved: UTF-8, UTF-16, GBK or Windows-1252, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use qipai_engine::{Message, message};

use crate::disk::io_problem;
use crate::encoding::Decoder;

const MAX_LINE_BYTES: usize = 1 << 20;
/// One line of a record can hold all that a model has thought about a move, in every try.
const MAX_LONG_LINE_BYTES: usize = 64 << 20;

/// An iterator over the decoded lines of a file or a stream. A line that is too long is an error, and the next one
/// is still read.
pub struct Lines<'a> {
    raw: RawLines<'a>,
    /// A second reader of the same file. The first line that is not ASCII uses it up to decide the encoding.
    lookahead: Option<RawLines<'a>>,
    decoder: Decoder,
    number: usize,
}

impl<'a> Lines<'a> {
    /// Reads a stream. Each line is yielded as soon as it has arrived, so the other end may wait for an answer.
    pub fn new(source: impl BufRead + 'a) -> Lines<'a> {
        Lines { raw: RawLines::new(source), lookahead: None, decoder: Decoder::default(), number: 0 }
    }

    /// Reads a file that is already in memory, such as an upload.
    pub fn from_bytes(bytes: &'a [u8]) -> Lines<'a> {
        Lines::with_lookahead(bytes, bytes)
    }

    /// Reads a file through two readers of the same bytes.
    pub(crate) fn with_lookahead(source: impl BufRead + 'a, lookahead: impl BufRead + 'a) -> Lines<'a> {
        Lines { lookahead: Some(RawLines::new(lookahead)), ..Lines::new(source) }
    }

    /// Reads a file. A path that names a pipe or a device is read as a stream.
    pub fn open(path: &Path) -> Result<Lines<'a>, Message> {
        let open = || File::open(path).map(BufReader::new).map_err(|error| io_problem(path, &error));
        let mut source = open()?;
        // A folder opens, and fails only when it is read.
        source.fill_buf().map_err(|error| io_problem(path, &error))?;
        // On macOS, opening `/dev/stdin` again would share the first reader's position.
        let can_reread = path.is_file() && !path.starts_with("/dev");
        let lookahead = if can_reread { Some(RawLines::new(open()?)) } else { None };
        Ok(Lines { lookahead, ..Lines::new(source) })
    }

    /// Raises the limit on a line's length, for a file that may hold a model's reasoning.
    #[must_use]
    pub fn with_long_lines(mut self) -> Lines<'a> {
        for raw in self.lookahead.iter_mut().chain([&mut self.raw]) {
            raw.max_bytes = MAX_LONG_LINE_BYTES;
        }
        self
    }

    /// The number of the line last returned, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether the file begins with `signature`. Call it before any line is read.
    pub fn starts_with(&mut self, signature: &[u8]) -> bool {
        self.raw.source.fill_buf().is_ok_and(|bytes| bytes.starts_with(signature))
    }

    /// Reads a binary file whole. It has the same limit as one line.
    pub fn into_bytes(self) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        self.raw
            .source
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Message::io(&error))?;
        if bytes.len() > MAX_LINE_BYTES {
            return Err(message!("such a file may be at most 1 MiB long", "这种文件最多 1 MiB"));
        }
        Ok(bytes)
    }

    /// Reads a text file whole, and ends every line with a line feed.
    pub fn into_text(self, max_kib: usize) -> Result<String, Message> {
        let mut text = String::new();
        for line in self {
            text += &line?;
            text.push('\n');
            if text.len() > max_kib << 10 {
                return Err(message!(
                    "such a file may be at most {max_kib} KiB long",
                    "这种文件最多 {max_kib} KiB"
                ));
            }
        }
        Ok(text)
    }

    fn decode(&mut self, line: Vec<u8>) -> String {
        if line.is_ascii() {
            return String::from_utf8(line).expect("ASCII is UTF-8");
        }
        if let Some(mut lookahead) = self.lookahead.take() {
            // One line can be valid in several encodings, so a file's is decided from its lines together.
            let lines = std::iter::from_fn(|| lookahead.next_line().ok()?);
            self.decoder = Decoder::for_file(lines.take_while(|line| line.len() <= self.raw.max_bytes));
        }
        let text = self.decoder.decode(&line);
        // Files that were joined have a byte-order mark in the middle too.
        let text = text.trim_start_matches('\u{feff}');
        // Text that was pasted from a page or a mail has no-break spaces.
        text.replace('\u{a0}', " ")
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.raw.next_line().transpose()?;
        self.number += 1;
        Some(match line {
            Ok(bytes) if bytes.len() > self.raw.max_bytes => {
                let mib = self.raw.max_bytes >> 20;
                Err(message!("a line may be at most {mib} MiB long", "每行最多 {mib} MiB"))
            }
            Ok(bytes) => {
                let mut text = self.decode(bytes);
                // DOS ends a file with Ctrl-Z.
                text.truncate(text.trim_end_matches('\u{1a}').len());
                Ok(text)
            }
            Err(error) => {
                // The error would come again at every read, so the text ends here.
                self.raw.source = Box::new(io::empty());
                Err(Message::io(&error))
            }
        })
    }
}

/// Splits bytes into lines at LF, CR or CRLF. UTF-16 is transcoded to UTF-8 first, and all else is left as it is.
struct RawLines<'a> {
    source: Box<dyn BufRead + 'a>,
    max_bytes: usize,
    has_started: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    /// The rest of an overlong line is still to be skipped.
    is_skipping: bool,
}

impl<'a> RawLines<'a> {
    fn new(source: impl BufRead + 'a) -> RawLines<'a> {
        RawLines {
            source: Box::new(source),
            max_bytes: MAX_LINE_BYTES,
            has_started: false,
            after_return: false,
            is_skipping: false,
        }
    }

    /// Returns the next line without its ending. An overlong line is returned as soon as it has passed the limit,
    /// so the caller knows it by its length. The next call skips the rest of it.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if !self.has_started {
            self.has_started = true;
            self.transcode_utf16()?;
        }
        let mut line = Vec::new();
        while line.len() <= self.max_bytes {
            let bytes = match self.source.fill_buf() {
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                bytes => bytes?,
            };
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            if !self.is_skipping {
                line.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
            }
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() && !std::mem::take(&mut self.is_skipping) {
                return Ok(Some(line));
            }
        }
        self.is_skipping = true;
        Ok(Some(line))
    }

    fn transcode_utf16(&mut self) -> io::Result<()> {
        if let Some(encoding) = utf16_variant(self.source.fill_buf()?) {
            let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
            let transcoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source);
            self.source = Box::new(BufReader::new(transcoded));
        }
        Ok(())
    }
}

/// Recognises UTF-16, which `chardetng` does not, by its byte-order mark or by the zero bytes of ASCII characters.
fn utf16_variant(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GB18030, WINDOWS_1252};

    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        // A small buffer puts line endings on its boundaries.
        let lines = Lines::new(BufReader::with_capacity(5, bytes));
        lines.map(|line| line.unwrap_or_else(|problem| problem.to_string())).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_the_same() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["one", "", "斗地主", "last"].join(ending);
            let marked = format!("\u{feff}{text}{ending}");
            let wide = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            let saved: [Vec<u8>; 6] = [
                text.clone().into(),
                marked.clone().into(),
                GB18030.encode(&text).0.into(),
                wide(&marked, u16::to_le_bytes),
                wide(&marked, u16::to_be_bytes),
                wide(&text, u16::to_le_bytes),
            ];
            for bytes in saved {
                assert_eq!(lines(&bytes), ["one", "", "斗地主", "last"], "{bytes:?}");
            }
        }
    }

    #[test]
    fn western_text_is_not_taken_for_chinese() {
        let text = "Renée: calls £0.50 or €1";
        assert_eq!(lines(&WINDOWS_1252.encode(text).0), [text]);
        assert_eq!(lines(text.replace(' ', "\u{a0}").as_bytes()), [text]);
    }

    #[test]
    fn a_name_reads_the_same_on_every_line() {
        for (encoding, names) in [
            (WINDOWS_1252, ["Größe", "Conceição", "Jääkäri", "CONCEIÇÃO"]),
            (GB18030, ["张三", "abc王", "龍哥", "A李b"]),
        ] {
            for name in names {
                let text = [format!("Seat 1: {name} (5 in chips)"), format!("{name}: folds")];
                assert_eq!(lines(&encoding.encode(&text.join("\n")).0), text);
            }
        }
    }

    #[test]
    fn gbk_that_is_also_valid_utf8_is_read_as_the_rest_of_its_file() {
        let text = ["Seat 1: 小小", "Seat 2: 张三", "小小: folds"];
        let bytes = GB18030.encode(&text.join("\n")).0.into_owned();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &bytes).unwrap();
        for lines in [Lines::open(file.path()).unwrap(), Lines::from_bytes(&bytes)] {
            assert_eq!(lines.flatten().collect::<Vec<_>>(), text);
        }
        assert_eq!(lines(&bytes)[1..], text[1..], "a stream is GBK from the first line that shows it");
    }

    #[test]
    fn one_short_word_is_enough_for_gbk() {
        for word in ["上", "下", "左", "右", "过", "不要", "全下", "弃牌", "玥玥"] {
            assert_eq!(lines(&GB18030.encode(word).0), [word]);
        }
    }

    #[test]
    fn stray_bytes_do_not_spoil_the_utf8_around_them() {
        for stray in [&"先出小的".as_bytes()[..10], b"Ren\xe9e\n", b"\xff\n"] {
            let bytes = ["\"斗地主\"\n不要\n".as_bytes(), stray].concat();
            assert_eq!(
                Lines::from_bytes(&bytes).flatten().take(2).collect::<Vec<_>>(),
                ["\"斗地主\"", "不要"]
            );
        }
    }

    #[test]
    fn a_stream_is_not_read_past_the_line() {
        struct Waiting;

        impl Read for Waiting {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("the reader waited for more input");
            }
        }

        for bytes in ["过\n".into(), GB18030.encode("过\r").0.into_owned()] {
            let mut lines = Lines::new(BufReader::new(bytes.as_slice().chain(Waiting)));
            assert_eq!(lines.next(), Some(Ok("过".into())));
        }
    }

    #[test]
    fn an_overlong_line_is_refused_and_the_next_is_read() {
        for excess in [1, 100] {
            let text = format!("{}\nnext\n", "x".repeat(MAX_LINE_BYTES + excess));
            assert_eq!(lines(text.as_bytes()), ["a line may be at most 1 MiB long", "next"]);
        }
    }
}
