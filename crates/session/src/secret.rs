//! Tokens that cannot be guessed.

use qipai_engine::Message;
use subtle::ConstantTimeEq;

/// Returns this many random bytes from the operating system, in hexadecimal.
pub fn secret(bytes: usize) -> Result<String, Message> {
    let mut bytes = vec![0; bytes];
    getrandom::fill(&mut bytes).map_err(Message::system)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Whether a client's text could have come from [`secret`].
pub fn is_hexadecimal(text: &str, bytes: usize) -> bool {
    text.len() == 2 * bytes && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// Compares in constant time, so that timing a refusal tells nothing about the secret.
pub fn is_same_secret(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}
