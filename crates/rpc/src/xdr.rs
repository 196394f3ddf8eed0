//! XDR (RFC 4506): everything is made of big-endian 32-bit words.

pub(crate) const WORD: usize = 4;

/// Takes values off the front of a message. `None` means that the message does not hold one.
pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn word(&mut self) -> Option<u32> {
        let (word, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(u32::from_be_bytes(*word))
    }

    pub(crate) fn words<const N: usize>(&mut self) -> Option<[u32; N]> {
        let mut words = [0; N];
        for word in &mut words {
            *word = self.word()?;
        }
        Some(words)
    }

    /// `opaque<limit>`: a length, the bytes, and padding up to a whole word.
    pub(crate) fn opaque(&mut self, limit: usize) -> Option<&'a [u8]> {
        let length = usize::try_from(self.word()?).ok().filter(|&length| length <= limit)?;
        let (padded, rest) = self.0.split_at_checked(length.next_multiple_of(WORD))?;
        self.0 = rest;
        Some(&padded[..length])
    }
}

pub(crate) fn encode(words: impl IntoIterator<Item = u32>) -> Vec<u8> {
    words.into_iter().flat_map(u32::to_be_bytes).collect()
}

pub(crate) fn string(text: &str) -> Vec<u8> {
    let mut bytes = [&encode([text.len() as u32]), text.as_bytes()].concat();
    bytes.resize(bytes.len().next_multiple_of(WORD), 0);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_is_padded_and_reads_back_within_its_limit() {
        let bytes = string("udp6x");
        assert_eq!(bytes, b"\0\0\0\x05udp6x\0\0\0");
        assert_eq!(Reader(&bytes).opaque(5), Some(&b"udp6x"[..]));
        assert_eq!(Reader(&bytes).opaque(4), None);
        assert_eq!(Reader(&bytes[..9]).opaque(5), None);
    }
}
