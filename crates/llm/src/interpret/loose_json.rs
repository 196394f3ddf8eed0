//! JSON as models write it: inside prose, in Python's spelling, with Chinese punctuation, or cut off.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

/// No move nests deeper than this. The JSON5 parser recurses, so unlimited nesting could overflow the stack.
const MAX_DEPTH: usize = 12;
/// A stray brace costs a scan to the end of the text, so only this many are tried.
const MAX_OBJECTS: usize = 64;
/// Counting all the opening brackets is a cheap bound on the depth of a text that is not valid JSON.
const MAX_BRACKETS: usize = 4 * MAX_DEPTH;

/// Strings are matched too, so that the same words inside one are passed over.
static STRING_OR_CONSTANT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b(?:None|True|False)\b"#)
        .expect("the pattern is fixed")
});

/// Parses a whole text as one value: as JSON, or else as JSON5, or else as JSON5 with its punctuation made plain.
pub(crate) fn parse(text: &str) -> Option<Value> {
    let lenient = |text: &str| {
        let brackets = text.chars().filter(|c| matches!(c, '{' | '[')).count();
        if brackets <= MAX_BRACKETS { json5::from_str(text).ok() } else { None }
    };
    serde_json::from_str(text).ok().or_else(|| lenient(text)).or_else(|| lenient(&plain_punctuation(text)))
}

/// Turns full-width and Chinese punctuation into ASCII, and Python's constants into JSON's.
fn plain_punctuation(text: &str) -> String {
    let plain = text.nfkc().map(|c| match c {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        _ => c,
    });
    let plain: String = plain.collect();
    let in_json = |found: &Captures| match &found[0] {
        "None" => "null".into(),
        "True" | "False" => found[0].to_lowercase(),
        string => string.to_string(),
    };
    STRING_OR_CONSTANT.replace_all(&plain, in_json).into_owned()
}

/// Finds the outermost objects in a text, each with its byte range. If the text ends inside one, it keeps only the
/// members that a comma closed, because a value is never finished by guesswork.
pub(crate) fn objects(text: &str) -> Vec<(Range<usize>, Map<String, Value>)> {
    let mut found = Vec::new();
    let mut from = 0;
    for _ in 0..MAX_OBJECTS {
        let Some(start) = text[from..].find(['{', '｛']).map(|at| from + at) else { break };
        let (end, source) = match object_length(&text[start..]) {
            Ok(length) => (start + length, text[start..start + length].to_string()),
            // The object is cut at its last comma and closed. With no comma this leaves `}`, which does not parse.
            Err(comma) => (text.len(), format!("{}}}", &text[start..start + comma])),
        };
        from = match parse(&source) {
            Some(Value::Object(object)) => {
                found.push((start..end, object));
                end
            }
            _ => text.ceil_char_boundary(start + 1),
        };
    }
    found
}

/// Returns the length of the object that starts the text. If it never closes, nests too deep or meets a stray `]`, the
/// error is the offset of the last comma between its members, or 0 if there is none.
fn object_length(text: &str) -> Result<usize, usize> {
    let mut depth = 0;
    let mut comma = 0;
    for (at, c) in outside_strings(text) {
        match c {
            '{' | '｛' | '[' | '［' if depth == MAX_DEPTH => break,
            '{' | '｛' | '[' | '［' => depth += 1,
            '}' | '｝' if depth == 1 => return Ok(at + c.len_utf8()),
            ']' | '］' if depth == 1 => break,
            '}' | '｝' | ']' | '］' => depth -= 1,
            ',' | '，' if depth == 1 => comma = at,
            _ => {}
        }
    }
    Err(comma)
}

/// Splits a list of arguments at its top-level commas. Also returns the list's length, up to and including `closing`.
pub(crate) fn items(text: &str, closing: char) -> Option<(Vec<&str>, usize)> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (at, c) in outside_strings(text) {
        match c {
            ',' | ')' | '}' if depth == 0 => {
                items.push(&text[start..at]);
                start = at + 1;
                if c == closing {
                    return Some((items, start));
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// Yields the characters that no quotes enclose, each with its offset.
fn outside_strings(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut quote = None;
    let mut escaped = false;
    text.char_indices().filter(move |&(_, c)| {
        match (quote, c) {
            (Some(_), _) if escaped => escaped = false,
            (Some(_), '\\') => escaped = true,
            (Some(closing), _) => quote = quote.filter(|_| c != closing),
            (None, '"' | '\'' | '＂' | '”') => quote = Some(c),
            (None, '“') => quote = Some('”'),
            (None, _) => return true,
        }
        false
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn values(text: &str) -> Vec<Value> {
        objects(text).into_iter().map(|(_, object)| object.into()).collect()
    }

    #[test]
    fn objects_are_found_among_prose() {
        assert_eq!(
            values("It's {not json}, {a: '}', b: [1,],} 或 ｛“c”：2｝"),
            [json!({"a": "}", "b": [1]}), json!({"c": 2})]
        );
    }

    #[test]
    fn a_cut_object_keeps_only_its_finished_members() {
        assert_eq!(values(r#"{"move": "9 9", "remark": "since, you s"#), [json!({"move": "9 9"})]);
        assert!(values(r#"{"cards": ["K", "K""#).is_empty());
    }

    #[test]
    fn pythons_constants_are_read_only_outside_strings() {
        let read = parse("{'amount': None, 'sure': True, 'remark': 'None of them'}");
        assert_eq!(read, Some(json!({"amount": null, "sure": true, "remark": "None of them"})));
    }

    #[test]
    fn deep_nesting_is_given_up_on() {
        assert!(values(&"{\"a\":[".repeat(50_000)).is_empty());
        assert_eq!(parse(&"[".repeat(100_000)), None);
    }
}
