//! What a request costs: the provider's counts, or else an estimate that errs high, so that a cap holds.

use std::time::Duration;

use serde_json::Value;

use crate::note::Usage;

/// Most tokenizers give one token to an English word of up to this length.
const LETTERS_PER_TOKEN: usize = 7;
/// The speed assumed for a reply that never arrived. It is faster than most hosted models write.
const TOKENS_PER_SECOND: f64 = 200.0;
/// A provider may finish a reply that nobody waits for, and bill all of it.
const MIN_ABANDONED_TOKENS: u64 = 1000;

/// Estimates a text's tokens without a tokenizer: one for each short word, and one for any other character but a space.
pub(crate) fn estimate(text: &str) -> u64 {
    let words =
        text.split(|c: char| !c.is_ascii_alphabetic()).map(|word| word.len().div_ceil(LETTERS_PER_TOKEN));
    let signs = text.chars().filter(|&c| !c.is_ascii_alphabetic() && c != ' ');
    (words.sum::<usize>() + signs.count()) as u64
}

/// Adds a quarter to an estimate, for a tokenizer that is worse than most.
pub(crate) fn with_margin(tokens: u64) -> u64 {
    tokens + tokens.div_ceil(4)
}

/// The counts in a response's `usage`. A count that is missing is 0.
pub(crate) fn reported(usage: &Value) -> Usage {
    let count = |path: &str| usage.pointer(path).and_then(Value::as_f64).map_or(0, |count| count as u64);
    // Anthropic's `input_tokens` leaves out what its cache read or wrote.
    let parts = ["/input_tokens", "/cache_read_input_tokens", "/cache_creation_input_tokens"];
    // Providers name the same count differently, and some give both names, so the larger is taken and not the sum.
    let input_tokens = count("/prompt_tokens").max(parts.map(count).into_iter().fold(0, u64::saturating_add));
    let written = count("/completion_tokens").max(count("/output_tokens"));
    let thinking = ["/completion_tokens_details", "/output_tokens_details", ""]
        .map(|details| count(&format!("{details}/reasoning_tokens")));
    let thinking = thinking.into_iter().max().unwrap_or(0);
    // Gemini and xAI leave thinking out of the completion, and count it in the total. That shows either as more
    // thinking than output, or as a total above the input and the output together.
    let counted = if thinking > written { thinking.saturating_add(written) } else { written };
    let output_tokens = counted.max(count("/total_tokens").saturating_sub(input_tokens));
    Usage { input_tokens, output_tokens, ..Usage::default() }
}

/// Estimates the output of a request whose reply never came whole. `longest` is the longest output of any reply that
/// did, and this one may have been slow because it was longer still.
pub(crate) fn abandoned_output(waited: Duration, longest: u64, max_tokens: Option<u32>) -> u64 {
    let in_that_time = (waited.as_secs_f64() * TOKENS_PER_SECOND) as u64;
    let tokens = in_that_time.max(longest.saturating_mul(2)).max(MIN_ABANDONED_TOKENS);
    // Some providers let thinking run past `max_tokens`, so a longer reply that was seen raises the ceiling.
    max_tokens.map_or(tokens, |limit| tokens.min(longest.max(limit.into())))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn thinking_and_cached_tokens_are_counted_once() {
        let thinking = json!({"reasoning_tokens": 300});
        for (usage, expected) in [
            (json!({"prompt_tokens": 50, "completion_tokens": 5, "total_tokens": 355}), (50, 305)),
            (
                json!({"prompt_tokens": 50, "completion_tokens": 5, "completion_tokens_details": thinking}),
                (50, 305),
            ),
            (json!({"input_tokens": 50, "output_tokens": 305, "output_tokens_details": thinking}), (50, 305)),
            (
                json!({"input_tokens": 5, "cache_read_input_tokens": 40, "cache_creation_input_tokens": 5}),
                (50, 0),
            ),
            (json!({"prompt_tokens": 50, "cache_read_input_tokens": 40, "completion_tokens": 5.0}), (50, 5)),
            (json!({"prompt_tokens": 50, "prompt_tokens_details": {"cached_tokens": 40}}), (50, 0)),
        ] {
            let counted = reported(&usage);
            assert_eq!((counted.input_tokens, counted.output_tokens), expected, "{usage}");
        }
    }

    #[test]
    fn an_abandoned_reply_is_taken_for_a_long_one() {
        let minute = Duration::from_secs(60);
        assert_eq!(abandoned_output(Duration::ZERO, 20, None), 1000);
        assert_eq!(abandoned_output(minute, 20, None), 12_000);
        assert_eq!(abandoned_output(minute, 9000, None), 18_000);
        assert_eq!(abandoned_output(minute, 20, Some(500)), 500);
    }
}
