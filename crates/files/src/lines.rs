//! Lines of text, however they were saved: UTF-8, UTF-16, GBK or Windows-1252, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use qipai_engine::{Message, message};

use crate::io_problem;

const MAX_BYTES: usize = 1 << 20;

/// Yields each line as soon as it has arrived, so it suits a pipe that waits for answers. A line that is too
/// long is an error, and the next one is still read.
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    sniffed: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    /// The rest of an overlong line is still to be skipped.
    overlong: bool,
    /// Chosen at the first line that is not UTF-8, so that a name reads the same on every line.
    legacy: Option<&'static Encoding>,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl BufRead + 'a) -> Lines<'a> {
        Lines {
            source: Box::new(source),
            sniffed: false,
            after_return: false,
            overlong: false,
            legacy: None,
            number: 0,
        }
    }

    pub fn open(path: &Path) -> Result<Lines<'a>, Message> {
        let mut source = BufReader::new(File::open(path).map_err(|error| io_problem(path, &error))?);
        // A folder opens, and fails only when it is read.
        source.fill_buf().map_err(|error| io_problem(path, &error))?;
        Ok(Lines::new(source))
    }

    /// The number of the line last returned, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Looks at the first bytes, before any line is read.
    pub fn starts_with(&mut self, signature: &[u8]) -> bool {
        self.source.fill_buf().is_ok_and(|bytes| bytes.starts_with(signature))
    }

    /// A binary file, which may be as long as one line.
    pub fn into_bytes(self) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        self.source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Message::raw)?;
        if bytes.len() > MAX_BYTES {
            Err(message!("such a file may be at most 1 MiB long", "这种文件最多 1 MiB"))
        } else {
            Ok(bytes)
        }
    }

    /// A file that is read whole, with plain line endings. `most` counts KiB.
    pub fn into_text(mut self, most: usize) -> Result<String, Message> {
        self.try_fold(String::new(), |text, line| match text + &line? + "\n" {
            text if text.len() <= most << 10 => Ok(text),
            _ => Err(message!("such a file may be at most {most} KiB long", "这种文件最多 {most} KiB")),
        })
    }

    fn sniff(&mut self) -> io::Result<()> {
        self.sniffed = true;
        if let Some(encoding) = utf16(self.source.fill_buf()?) {
            let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(BufReader::new(
                DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source),
            ));
        }
        Ok(())
    }

    /// The next line's bytes. Reading stops as soon as there are too many.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        if !self.sniffed {
            self.sniff()?;
        }
        let mut line = Vec::new();
        while line.len() <= MAX_BYTES {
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
            if !self.overlong {
                line.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
            }
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() && !std::mem::take(&mut self.overlong) {
                return Ok(Some(line));
            }
        }
        self.overlong = true;
        Ok(Some(line))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read().transpose()?;
        self.number += 1;
        Some(match line {
            Ok(bytes) if bytes.len() > MAX_BYTES => {
                Err(message!("a line may be at most 1 MiB long", "每行最多 1 MiB"))
            }
            Ok(bytes) => Ok(decode(bytes, &mut self.legacy)),
            Err(error) => {
                self.source = Box::new(io::empty());
                Err(Message::raw(error))
            }
        })
    }
}

/// By its byte-order mark, or by the zero bytes of text that starts in ASCII.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Chinese has its high bytes in pairs; accents and currency signs mostly stand alone.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let runs = bytes.split(|&byte| byte <= 0x80).map(<[u8]>::len);
    let (paired, alone) =
        runs.fold((0, 0), |(paired, alone), run| (paired + run / 2, alone + usize::from(run == 1)));
    // As in Größe or CONCEIÇÃO: two accents of one case inside a word. Only rare characters begin like a small letter.
    let is_accents = |four: &&[u8]| match **four {
        [before, 0xdf..=0xff, 0xdf..=0xff, after] => before.is_ascii_alphabetic() && after.is_ascii(),
        [b'A'..=b'Z', 0xc0..0xdf, 0xc0..0xdf, b'A'..=b'Z'] => true,
        _ => false,
    };
    let paired = paired - bytes.windows(4).filter(is_accents).count();
    if paired > 0 && paired >= alone { GB18030 } else { WINDOWS_1252 }
}

fn decode(bytes: Vec<u8>, legacy: &mut Option<&'static Encoding>) -> String {
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        legacy.get_or_insert_with(|| guess(bytes)).decode_without_bom_handling(bytes).0.into()
    });
    // Text that was pasted from a page or a mail has no-break spaces.
    let text = if text.contains('\u{a0}') { text.replace('\u{a0}', " ") } else { text };
    // Files that were joined have a byte-order mark in the middle, and DOS ends one with Ctrl-Z.
    match text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}') {
        clean if clean.len() == text.len() => text,
        clean => clean.into(),
    }
}

#[cfg(test)]
mod tests {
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
    fn an_overlong_line_is_refused_and_the_next_is_read() {
        for excess in [1, 100] {
            let text = format!("{}\nnext\n", "x".repeat(MAX_BYTES + excess));
            assert_eq!(lines(text.as_bytes()), ["a line may be at most 1 MiB long", "next"]);
        }
    }
}
