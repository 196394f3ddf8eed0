//! Record marking (RFC 5531, section 11), which cuts a stream into messages.

use std::io::{self, ErrorKind, Read, Write};

/// The longest honest call, with 400 bytes each of credentials and verifier, takes 3,052.
pub(crate) const MAX_BYTES: usize = 4096;
/// This is enough to send a record a word at a time. Without a limit, empty fragments could go on for ever.
const MAX_FRAGMENTS: usize = 1024;
const LAST_FRAGMENT: u32 = 1 << 31;

/// Reads one record. One beyond the limits is `InvalidData`, before any memory is allocated for it.
pub(crate) fn read(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut record = Vec::new();
    for _ in 0..MAX_FRAGMENTS {
        let mut mark = [0; 4];
        stream.read_exact(&mut mark)?;
        let mark = u32::from_be_bytes(mark);
        let start = record.len();
        let length = (mark & !LAST_FRAGMENT) as usize;
        if length > MAX_BYTES - start {
            break;
        }
        record.resize(start + length, 0);
        stream.read_exact(&mut record[start..])?;
        if mark & LAST_FRAGMENT != 0 {
            return Ok(record);
        }
    }
    Err(ErrorKind::InvalidData.into())
}

pub(crate) fn write(stream: &mut impl Write, message: &[u8]) -> io::Result<()> {
    stream.write_all(&[&(LAST_FRAGMENT | message.len() as u32).to_be_bytes(), message].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fragments_join_and_the_next_record_is_left_alone() {
        let mut stream = &b"\0\0\0\x02ab\0\0\0\0\x80\0\0\x01c\x80\0\0\x01d"[..];
        assert_eq!([read(&mut stream).unwrap(), read(&mut stream).unwrap()], [&b"abc"[..], b"d"]);
        assert_eq!(read(&mut stream).unwrap_err().kind(), ErrorKind::UnexpectedEof);
    }

    #[test]
    fn the_size_limit_counts_every_fragment() {
        let two = |second: u8| [&b"\0\0\x0f\xff"[..], &[7; 4095], &[0x80, 0, 0, second, 7, 7]].concat();
        assert_eq!(read(&mut &two(1)[..]).unwrap().len(), MAX_BYTES);
        assert_eq!(read(&mut &two(2)[..]).unwrap_err().kind(), ErrorKind::InvalidData);
    }

    #[test]
    fn endless_empty_fragments_are_refused() {
        assert_eq!(read(&mut io::repeat(0)).unwrap_err().kind(), ErrorKind::InvalidData);
    }
}
