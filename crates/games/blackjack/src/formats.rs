//! Blackjack reads and writes no other program's records.

use qipai_parts::Formats;

use crate::rules::Blackjack;

impl Formats for Blackjack {}
