//! A hand as a site tells it, in no site's words. Each format only translates its text into a `History`.
//! `history_setup`, `history_play` and `history_result` then seat it, referee it and audit it.

use std::borrow::Cow;

use qipai_engine::{Message, excerpt, message, tr};

use super::metadata::Metadata;
use super::reading::Line;
use super::words::{names_amount, strip_prefix_ignoring_case};
use crate::cards::{Board, Hole};
use crate::rules::Illegal;

/// The list of seats may be longer than a table, since some players may sit out.
const MAX_PLAYERS: usize = 24;

/// A player in the list of seats.
pub(super) struct Player<'a> {
    /// The site's number for the seat. The numbers rise clockwise.
    pub(super) number: u32,
    pub(super) name: Cow<'a, str>,
    /// The stack before any forced bet. It is infinite if it is unknown.
    pub(super) stack: f64,
    /// The player is not dealt in, unless they post or act.
    pub(super) away: bool,
}

/// Something that a player does, with its amount as written.
#[derive(Clone, Copy)]
pub(super) enum Act {
    Ante(f64),
    /// Any but the small blind's own is a missed one, which is dead money.
    SmallBlind(f64),
    /// Any but the first is a late post, which is live.
    BigBlind(f64),
    /// A returning player's small and big blind together. Less than a big blind is only the small one.
    BothBlinds(f64),
    /// Money that goes to the pot and counts toward no bet.
    DeadBlind(f64),
    /// The player's whole live bet after straddling.
    Straddle(f64),
    Folds(Option<Hole>),
    /// A call that adds this much, or a check if it is 0.
    Calls(f64),
    /// A call that brings the player's bet in this round to this total.
    CallsTo(f64),
    /// A call, a bet or a raise that adds this much to what the player has bet in this round.
    Adds(f64),
    /// A bet or a raise to this total for the round.
    RaisesTo(f64),
    /// The player is dealt these cards, or shows them.
    Holds(Option<Hole>),
    /// The player gives up at the showdown, whatever they hold.
    Mucks,
    /// The player takes this from a pot, after rake.
    Collected(f64),
    /// The player gets this back as uncalled. A format need not give it, since the referee knows.
    Returned(f64),
    /// The player announces a cash-out, whose amount comes later.
    ChoosesCashOut,
    /// The player gets this from the house outside the pots, or pays it if it is negative. Insurance counts
    /// too.
    CashOut(f64),
    /// The player has a seat, but may not have been dealt in.
    Waits,
}

/// A street, whose value is the length of the board after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Street {
    Flop = 3,
    Turn = 4,
    River = 5,
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    /// The player is an index into `History::players`.
    Act(usize, Act),
    /// `run` counts from 0. The cards are either the street's own, or the whole board so far in any order.
    Deal { run: usize, street: Street, cards: Board },
}

/// What a history says of the pot at its end. It is checked against the referee.
#[derive(Default)]
pub(super) struct Summary {
    pub(super) line: usize,
    /// The pot before rake, if it is stated.
    pub(super) pot: Option<f64>,
    /// If the rake is not stated, it is whatever nobody collected.
    pub(super) rake: Option<f64>,
    /// Further fees, such as a jackpot's or a tax. Sites list some that they do not take from the pot.
    pub(super) fees: Vec<f64>,
}

/// What a history does with the part of a bet that nobody called.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Uncalled {
    /// It is left out of the pot and the winnings.
    Returned,
    /// It is counted in the pot and among what its owner collects, unless the sums rule that out.
    Collected,
    /// The sums tell which.
    #[default]
    Either,
}

/// A problem, and the number of the line at which it showed.
pub(super) type Fault = (usize, Message);

#[derive(Default)]
pub(super) struct History<'a> {
    /// A translation fills in all that it can but `hero` and `unknown_stacks`.
    pub(super) about: Metadata,
    pub(super) first_line: usize,
    /// The small and the big blind that the header names. The blinds that were posted overrule them.
    pub(super) blinds: Option<[f64; 2]>,
    pub(super) cap: Option<f64>,
    /// The site's number for the button's seat. Without it, the blinds tell where the button is.
    pub(super) button: Option<u32>,
    pub(super) players: Vec<Player<'a>>,
    /// The player who saved the history.
    pub(super) hero: Option<usize>,
    /// Each item comes with its line number.
    pub(super) items: Vec<(usize, Item)>,
    /// The money that the house added to the pot.
    pub(super) drop: f64,
    /// A history without a summary has broken off.
    pub(super) summary: Option<Summary>,
    pub(super) uncalled: Uncalled,
    /// The number and an excerpt of the first line that was not understood.
    pub(super) unknown_line: Option<(usize, String)>,
}

impl<'a> History<'a> {
    pub(super) fn new(site: &str, first_line: usize) -> History<'a> {
        let about = Metadata { site: Some(site.into()), ..Metadata::default() };
        History { about, first_line, items: Vec::with_capacity(48), ..History::default() }
    }

    /// Hands each line to `read`, trimmed and with its number, and puts that number on any error.
    pub(super) fn read_lines(
        &mut self,
        lines: &'a [Line],
        mut read: impl FnMut(&mut Self, usize, &'a str) -> Result<(), Message>,
    ) -> Result<(), Message> {
        for (number, line) in lines {
            read(self, *number, line.trim()).map_err(|problem| self.blame((*number, problem)))?;
        }
        Ok(())
    }

    pub(super) fn seat(&mut self, player: Player<'a>) -> Result<(), Message> {
        if self.players.len() == MAX_PLAYERS {
            return Err(Illegal::BadSeats.message());
        }
        self.players.push(player);
        Ok(())
    }

    pub(super) fn act(&mut self, line: usize, player: usize, act: Act) {
        self.items.push((line, Item::Act(player, act)));
    }

    pub(super) fn deal(&mut self, line: usize, run: usize, street: Street, cards: Board) {
        self.items.push((line, Item::Deal { run, street, cards }));
    }

    /// Deals a street for a format that does not number its runs. Each time that it comes is the next run.
    pub(super) fn deal_in_next_run(&mut self, line: usize, street: Street, cards: Board) {
        let is_same =
            |(_, item): &&(usize, Item)| matches!(item, Item::Deal { street: other, .. } if *other == street);
        self.deal(line, self.items.iter().filter(is_same).count(), street, cards);
    }

    /// Finds the player whose name begins `text`, and what `read` makes of the rest. A name can hold anything,
    /// even another name, so the longest that `read` accepts wins, and then the one whose case matches.
    pub(super) fn after_name<'t, T>(
        &self,
        text: &'t str,
        read: impl Fn(&'t str) -> Option<T>,
    ) -> Option<(usize, T)> {
        let mut best = None;
        let mut best_rank = (0, false);
        for (at, player) in self.players.iter().enumerate() {
            if let Some(rest) = strip_prefix_ignoring_case(text, &player.name)
                && let rank = (player.name.len(), text.starts_with(&*player.name))
                && rank > best_rank
                && let Some(found) = read(rest)
            {
                best = Some((at, found));
                best_rank = rank;
            }
        }
        best
    }

    /// Passes over a line that is neither play nor a known notice. If it names an amount, skipping it could
    /// give a wrong result, so the hand is refused. Otherwise it is blamed only if the hand fails after it.
    pub(super) fn skip_unknown(&mut self, number: usize, line: &str) -> Result<(), Message> {
        let words = self.after_name(line, Some).map_or(line, |(_, rest)| rest);
        if names_amount(words, &self.about.currency) {
            return Err(unknown_amount(line));
        }
        self.note_unknown(number, line);
        Ok(())
    }

    /// Remembers a line that was not understood, to be blamed if the hand fails after it.
    pub(super) fn note_unknown(&mut self, number: usize, line: &str) {
        self.unknown_line.get_or_insert_with(|| (number, excerpt(line, 80)));
    }

    /// Words a fault. An earlier line that was not understood is its likely cause, and so is named first. A
    /// fault at the first line is about the whole hand, and any line may have caused it.
    pub(super) fn blame(&self, (line, problem): Fault) -> Message {
        let is_general = line == self.first_line;
        match &self.unknown_line {
            Some((number, text)) if *number < line || is_general => Message::new(|lang| {
                let problem = problem.get(lang);
                tr!(
                    lang,
                    "`{text}` is not understood (without it, {problem})",
                    "`{text}` 无法识别（略过它之后：{problem}）"
                )
            })
            .at_line(*number),
            _ => problem.at_line(line),
        }
    }

    /// Returns all that a player is said to put in, with any bet that nobody called.
    pub(super) fn put_in(&self, player: usize) -> f64 {
        let mut earlier = 0.0;
        let mut bet = 0.0;
        for &(_, item) in &self.items {
            match item {
                Item::Deal { .. } => earlier += std::mem::take(&mut bet),
                Item::Act(other, _) if other != player => {}
                Item::Act(_, Act::Ante(amount) | Act::DeadBlind(amount)) => earlier += amount,
                Item::Act(_, Act::Calls(amount) | Act::Adds(amount) | Act::BothBlinds(amount)) => {
                    bet += amount
                }
                Item::Act(_, Act::SmallBlind(total) | Act::BigBlind(total) | Act::Straddle(total)) => {
                    bet = total
                }
                Item::Act(_, Act::CallsTo(total) | Act::RaisesTo(total)) => bet = total,
                Item::Act(..) => {}
            }
        }
        earlier + bet
    }

    /// Iterates over what the players did, as the line number, the player and the act.
    pub(super) fn acts(&self) -> impl Iterator<Item = (usize, usize, Act)> + Clone {
        self.items.iter().filter_map(|&(line, item)| match item {
            Item::Act(player, act) => Some((line, player, act)),
            Item::Deal { .. } => None,
        })
    }
}

/// The error for a line that may move money, and so cannot be passed over.
pub(super) fn unknown_amount(line: &str) -> Message {
    let line = excerpt(line, 80);
    message!("`{line}` names an amount, but is not understood", "`{line}` 涉及数额，但无法识别")
}

impl Act {
    pub(super) fn amount(self) -> Option<f64> {
        match self {
            Act::Ante(amount)
            | Act::SmallBlind(amount)
            | Act::BigBlind(amount)
            | Act::BothBlinds(amount)
            | Act::DeadBlind(amount)
            | Act::Straddle(amount)
            | Act::Calls(amount)
            | Act::CallsTo(amount)
            | Act::Adds(amount)
            | Act::RaisesTo(amount)
            | Act::Collected(amount)
            | Act::Returned(amount)
            | Act::CashOut(amount) => Some(amount),
            Act::Folds(_) | Act::Holds(_) | Act::Mucks | Act::ChoosesCashOut | Act::Waits => None,
        }
    }
}
