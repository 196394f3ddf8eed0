//! Decides whether text is UTF-8, GBK or Windows-1252.
//!
//! One line is often too little to tell: GBK's 小小 is also valid UTF-8, for `СС`. So the decision rests on a sample
//! of the whole file's lines, which `chardetng` judges once.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, GBK, ISO_8859_2, ISO_8859_4, ISO_8859_13, UTF_8, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254,
    WINDOWS_1257, WINDOWS_1258,
};

/// More text than this makes the detector slower, and no more certain.
const MAX_SAMPLE_BYTES: usize = 256 << 10;
/// The detector cannot be limited to our encodings, and takes Windows-1252 for any of these.
static LATIN: [&Encoding; 8] = [
    WINDOWS_1250,
    WINDOWS_1252,
    WINDOWS_1254,
    WINDOWS_1257,
    WINDOWS_1258,
    ISO_8859_2,
    ISO_8859_4,
    ISO_8859_13,
];

/// Decodes the lines of one file or stream.
#[derive(Default)]
pub(crate) struct Decoder {
    /// The lines so far that are not plain ASCII, each after a line feed.
    sample: Vec<u8>,
    /// GBK or Windows-1252, once the text has turned out not to be UTF-8.
    legacy: Option<&'static Encoding>,
}

impl Decoder {
    /// Makes a decoder that has seen a file's `lines` before it decodes any of them.
    pub(crate) fn for_file(lines: impl Iterator<Item = Vec<u8>>) -> Decoder {
        let mut decoder = Decoder::default();
        for line in lines.filter(|line| !line.is_ascii()) {
            decoder.add_to_sample(&line);
            if decoder.sample.len() > MAX_SAMPLE_BYTES {
                break;
            }
        }
        // A file that a crash has cut short in the middle of a character is still UTF-8.
        let is_utf8 = str::from_utf8(&decoder.sample).err().is_none_or(|error| error.error_len().is_none());
        if !is_utf8 {
            decoder.legacy = Some(detect(&decoder.sample));
        }
        decoder
    }

    /// Decodes one line. If the encoding is still open, the first line that is not UTF-8 settles it.
    pub(crate) fn decode(&mut self, line: &[u8]) -> String {
        let as_utf8 = str::from_utf8(line);
        let is_wanted = as_utf8.is_err() || self.sample.len() < MAX_SAMPLE_BYTES;
        if self.legacy.is_none() && is_wanted && !line.is_ascii() {
            self.add_to_sample(line);
        }
        let encoding = match as_utf8 {
            Err(_) => *self.legacy.get_or_insert_with(|| detect(&self.sample)),
            // GBK is often valid UTF-8 by chance. Windows-1252 is not, so there such a line really is UTF-8.
            Ok(_) if self.legacy == Some(GBK) && !GBK.decode_without_bom_handling(line).1 => GBK,
            Ok(_) => UTF_8,
        };
        encoding.decode_without_bom_handling(line).0.into_owned()
    }

    fn add_to_sample(&mut self, line: &[u8]) {
        self.sample.push(b'\n');
        self.sample.extend_from_slice(line);
    }
}

/// Chooses between GBK and Windows-1252 for a sample that is not UTF-8.
fn detect(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // Told that the text comes from China, the detector answers GBK whenever the bytes allow it.
    let may_be_gbk = detector.guess(Some(b"cn"), Utf8Detection::Deny) == GBK;
    let looks_latin = LATIN.contains(&detector.guess(None, Utf8Detection::Deny));
    if may_be_gbk && (!looks_latin || is_common_hanzi(sample)) { GBK } else { WINDOWS_1252 }
}

/// Whether everything beyond ASCII is among GB 2312's 3,755 commonest characters.
///
/// The detector answers "Latin" when it has only a character or two to go on, as in the move 上 or the name abc王.
/// In Windows-1252 these bytes would be pairs of accented capitals, which occur only inside a word like CONCEIÇÃO.
fn is_common_hanzi(sample: &[u8]) -> bool {
    let is_common = |pair: &[u8]| matches!(pair, [0xb0..=0xd7, 0xa1..=0xfe]);
    let is_amid_capitals =
        |bytes: &[u8]| matches!(bytes, [b'A'..=b'Z', 0x80..=0xff, 0x80..=0xff, b'A'..=b'Z']);
    sample.split(u8::is_ascii).flat_map(|run| run.chunks(2)).all(is_common)
        && !sample.windows(4).any(is_amid_capitals)
}
