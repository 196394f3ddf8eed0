//! Compiles the regular expressions that are written into the neighbouring modules.

use regex_lite::Regex;

pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}
