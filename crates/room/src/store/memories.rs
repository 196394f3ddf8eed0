//! What the seats bring to a hand, as it is stored. It is mostly the same for each seat, so it deflates well.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use serde_json::Value;

/// Null is stored as no bytes, which spares most writes the compressor.
pub(super) fn pack(memories: &Value) -> Vec<u8> {
    if memories.is_null() { Vec::new() } else { deflate(memories.to_string().as_bytes()) }
}

/// Bots can do without what they learnt, so garbled memories read as null and are no reason to lose a hand.
pub(super) fn unpack(packed: &[u8]) -> Value {
    let json = decompress_to_vec(packed).unwrap_or_default();
    serde_json::from_slice(&json).unwrap_or_default()
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    const LEVEL: u8 = 6;
    compress_to_vec(bytes, LEVEL)
}
