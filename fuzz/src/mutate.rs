//! Edits that leave a text well formed, and so get past the syntax that stops most of libFuzzer's own.

use qipai_engine::{Random, Rng};

/// The edges of the integer types, and of the games' own limits.
const EDGE_CASES: &str = "0 1 2 3 4 9 10 16 17 19 64 127 255 256 65535 2147483647 4294967295 1000000000 \
    1000000000000 1000000000000000 92233720368547758 9223372036854775807 18446744073709551615 -1 \
    -9223372036854775808 0.5 0.001 0.0000000000000000001 1e308 null";

/// Cuts the text into lines, fields or words, and then deletes, copies or swaps one piece, or puts an edge case in place of
/// a number.
pub fn mutate(text: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut below = |bound: usize| rng.below(bound as u32) as usize;
    let same_piece: fn(&u8, &u8) -> bool = match below(4) {
        0 => |one, _| *one != b'\n',
        1 => |one, _| *one != b',',
        _ => |one, next| one.is_ascii_alphanumeric() && next.is_ascii_alphanumeric(),
    };
    let mut pieces: Vec<&[u8]> = text.chunk_by(same_piece).collect();
    let places =
        |fits: fn(&u8) -> bool| (0..pieces.len()).filter(|&at| pieces[at].iter().any(fits)).collect();
    let words: Vec<usize> = places(u8::is_ascii_alphanumeric);
    let numbers: Vec<usize> = places(u8::is_ascii_digit);
    if words.is_empty() {
        return text.into();
    }
    let one = words[below(words.len())];
    let other = words[below(words.len())];
    match below(8) {
        0 => {
            pieces.remove(one);
        }
        1 => pieces.insert(one, pieces[other]),
        2 => pieces.swap(one, other),
        3 => pieces[one] = pieces[other],
        _ if numbers.is_empty() => pieces.truncate(one),
        _ => {
            let edges: Vec<&str> = EDGE_CASES.split(' ').collect();
            // Limits are mostly set at the top of a file.
            let reach = 1 + below(numbers.len());
            pieces[numbers[below(reach)]] = edges[below(edges.len())].as_bytes();
        }
    }
    pieces.concat()
}
