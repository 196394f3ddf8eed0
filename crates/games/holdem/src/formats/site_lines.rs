//! The kinds of line that several sites write alike.

use qipai_engine::{Message, message};

use super::history::{Act, History, Player, Street, Summary};
use super::words::{amount, hole, split_ignoring_case, strip_prefix_ignoring_case};

/// The words that begin what a player does, and the reader of the rest.
pub(super) type Verb = (&'static str, fn(&str) -> Result<Act, Message>);

/// Reads what follows a player's name by the first verb that fits. A line of another kind gives `None`.
pub(super) fn act(verbs: &[Verb], rest: &str) -> Option<Result<Act, Message>> {
    let words = rest.strip_prefix(' ')?.trim_start();
    verbs.iter().find_map(|(verb, read)| strip_prefix_ignoring_case(words, verb).map(read))
}

/// Reads the `2 to 6` that follows "raises".
pub(super) fn raise_to(rest: &str) -> Result<Act, Message> {
    amount(split_ignoring_case(rest, "to ").unwrap_or_default().1).map(Act::RaisesTo)
}

/// Reads what follows "mucks". A hand whose cards are given all the same simply loses on them.
pub(super) fn muck(rest: &str) -> Result<Act, Message> {
    Ok(hole(rest)?.map_or(Act::Mucks, |hole| Act::Holds(Some(hole))))
}

pub(super) fn begins_with_any(text: &str, beginnings: &[&str]) -> bool {
    beginnings.iter().any(|beginning| strip_prefix_ignoring_case(text, beginning).is_some())
}

/// Returns the digits with which `text` begins.
pub(super) fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Returns the first currency sign in `text`, or nothing if it counts chips.
pub(super) fn currency_sign(text: &str) -> &str {
    text.matches(['$', '€', '£', '¥', '₹']).next().unwrap_or_default()
}

pub(super) fn street_named(word: &str) -> Option<Street> {
    let streets = [("flop", Street::Flop), ("turn", Street::Turn), ("river", Street::River)];
    streets.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, street)| street)
}

/// Splits a line that ends like `Seat #3 is the button` into what comes before, and the seat.
pub(super) fn button(line: &str) -> Option<(&str, u32)> {
    const ENDING: &str = " is the button";
    let line = line.trim_end();
    let (head, ending) = line.split_at_checked(line.len().checked_sub(ENDING.len())?)?;
    strip_prefix_ignoring_case(ending, ENDING)?;
    let (head, seat) = head.rsplit_once(' ')?;
    let (before, word) = head.rsplit_once(' ').unwrap_or(("", head));
    let seat = seat.trim_start_matches('#').parse().ok()?;
    word.eq_ignore_ascii_case("seat").then_some((before.trim(), seat))
}

pub(super) fn is_button_line(line: &str) -> bool {
    button(line).is_some()
}

/// Splits a line like `Seat 3: rest` into the seat and the rest.
pub(super) fn seat_line(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = strip_prefix_ignoring_case(line, "seat")?.split_once(':')?;
    Some((number.trim().parse().ok()?, rest.trim_start()))
}

/// Returns the small and the big blind, from stakes like `0.01/0.02` or `ante/small/big`.
pub(super) fn stakes(text: &str, read: fn(&str) -> Result<f64, Message>) -> Option<[f64; 2]> {
    let mut parts = text.rsplit('/');
    let big = read(parts.next()?).ok()?;
    let small = read(parts.next()?).ok()?;
    Some([small, big])
}

pub(super) fn no_game_named() -> Message {
    message!("the line that names the game is missing", "缺少说明牌局类型的那一行")
}

impl<'a> History<'a> {
    /// Seats the player of a text like `name (10€)`. The first seat of a cash game tells the currency.
    pub(super) fn seat_listed(
        &mut self,
        number: u32,
        text: &'a str,
        read: fn(&str) -> Result<f64, Message>,
    ) -> Result<(), Message> {
        let (name, rest) = text.rsplit_once('(').unwrap_or((text, ""));
        let (stack, remark) = rest.split_once(')').unwrap_or((rest, ""));
        // A bounty may follow the stack.
        let stack = stack.split(", ").next().unwrap_or(stack);
        let name = name.trim();
        if name.is_empty() {
            return Err(message!("seat {number} has no name", "{number} 号座位没有玩家名"));
        }
        if self.about.currency.is_empty() && self.about.tournament.is_none() {
            self.about.currency = currency_sign(stack).into();
        }
        let away = begins_with_any(remark, &[" is sitting out"]);
        self.seat(Player { number, name: name.into(), stack: read(stack)?, away })
    }

    /// Reads a line like `Dealt to name [As Kh]`, which shows who the hero is. Returns whether it is one.
    pub(super) fn read_dealt(&mut self, number: usize, line: &str) -> Result<bool, Message> {
        let rest = strip_prefix_ignoring_case(line, "dealt to ");
        let Some((player, cards)) = rest.and_then(|rest| self.after_name(rest, Some)) else {
            return Ok(false);
        };
        let cards = hole(cards)?;
        if cards.is_some() {
            self.hero.get_or_insert(player);
        }
        self.act(number, player, Act::Holds(cards));
        Ok(true)
    }

    /// Passes over a line that is not understood. After the hand's end, a line that is about no player is left
    /// from the next hand's damaged header, or from a mail.
    pub(super) fn skip_line(&mut self, number: usize, line: &str) -> Result<(), Message> {
        if self.summary.is_some() && self.after_name(line, Some).is_none() {
            self.note_unknown(number, line);
            return Ok(());
        }
        self.skip_unknown(number, line)
    }

    /// Adds the rake to a summary's pot that is given after it. A pot that the winnings show to include the
    /// rake already is left as it is.
    pub(super) fn add_rake_to_pot(&mut self) {
        let collected = self.acts().filter_map(|(.., act)| match act {
            Act::Collected(amount) => Some(amount),
            _ => None,
        });
        let collected: f64 = collected.sum();
        if let Some(Summary { pot: Some(pot), rake: Some(rake), fees, .. }) = &mut self.summary {
            let kept = *rake + fees.iter().sum::<f64>();
            if (*pot - collected - kept).abs() > 1e-6 {
                *pot += kept;
            }
        }
    }

    /// These sites list players who sit out like any other. Whoever is dealt in must post or act, so in a
    /// hand that is whole and fully understood, the silent were not dealt in.
    pub(super) fn leave_out_the_silent(&mut self) {
        let end = self.summary.as_ref().map(|summary| summary.line);
        if end.is_some_and(|end| self.unknown_line.as_ref().is_none_or(|&(line, _)| line > end)) {
            for player in &mut self.players {
                player.away = true;
            }
        }
    }
}
