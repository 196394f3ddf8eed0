//! Sorts the lines of one PokerStars or GGPoker hand by what they say, without judging the play.

use qipai_engine::{Message, excerpt, message};

use super::site_lines;
use super::site_lines::{Header, PlayerLine, SeatedPlayer, strip_prefix_ignoring_case};
use crate::cards::Board;
use crate::types::MAX_SEATS;

/// A line of the play.
pub(super) enum Item {
    /// A line about a player, who is given as an index into `SiteHand::seated`.
    PlayerLine(usize, PlayerLine),
    /// A run of the board, counted from 0, and its cards so far.
    Street(usize, Board),
}

/// All that the lines of one hand say.
pub(super) struct SiteHand<'a> {
    pub(super) header: Header,
    pub(super) table: Option<&'a str>,
    /// The site's number for the button's seat.
    pub(super) button: Option<u32>,
    pub(super) seated: Vec<SeatedPlayer<'a>>,
    /// Each item comes with its line number.
    pub(super) items: Vec<(usize, Item)>,
    /// The first player whose cards a `Dealt to` line gives.
    pub(super) hero: Option<usize>,
    /// The money that the house added to the pot.
    pub(super) drop: f64,
    /// The line number of the summary's total, and its pot and fees.
    pub(super) total: Option<(usize, f64, f64)>,
    /// A line gave an uncalled bet back. Old histories have no such line, and count that bet in the pot.
    pub(super) returns_bets: bool,
    in_summary: bool,
}

impl<'a> SiteHand<'a> {
    /// Reads the numbered lines that follow the header.
    pub(super) fn read(header: Header, lines: &'a [(usize, String)]) -> Result<SiteHand<'a>, Message> {
        let mut hand = SiteHand {
            header,
            table: None,
            button: None,
            seated: Vec::new(),
            items: Vec::new(),
            hero: None,
            drop: 0.0,
            total: None,
            returns_bets: false,
            in_summary: false,
        };
        for (number, line) in lines {
            let added = if hand.in_summary {
                hand.add_summary_line(*number, line.trim())
            } else {
                hand.add_line(*number, line.trim())
            };
            added.map_err(|problem| problem.at_line(*number))?;
        }
        Ok(hand)
    }

    /// Iterates over the lines about players, as the line number, the player and what the line says.
    pub(super) fn player_lines(&self) -> impl Iterator<Item = (usize, usize, PlayerLine)> + Clone {
        self.items.iter().filter_map(|(line, item)| match *item {
            Item::PlayerLine(player, entry) => Some((*line, player, entry)),
            Item::Street(..) => None,
        })
    }

    /// Returns what a player got from the house, or paid it, outside the pots.
    pub(super) fn cash_outs(&self, player: usize) -> impl Iterator<Item = f64> + Clone {
        self.player_lines().filter_map(move |(_, other, entry)| match entry {
            PlayerLine::CashOut(amount) if other == player => Some(amount),
            _ => None,
        })
    }

    /// Returns each player whose name begins `text`, with the rest of the text. A name can hold anything, even
    /// another name, so the longest comes first, and then the one whose case matches.
    fn names_in(&self, text: &'a str) -> Vec<(usize, &'a str)> {
        let players = self.seated.iter().enumerate();
        let mut found: Vec<_> = players
            .filter_map(|(at, player)| Some((at, strip_prefix_ignoring_case(text, player.name)?)))
            .collect();
        found.sort_by_key(|&(at, rest)| (rest.len(), !text.starts_with(self.seated[at].name)));
        found
    }

    /// Reads a line as a player's name and something that the player did.
    fn read_player_line(&self, line: &'a str) -> Option<(usize, Result<PlayerLine, Message>)> {
        self.names_in(line)
            .into_iter()
            .find_map(|(player, rest)| Some((player, site_lines::player_line(rest)?)))
    }

    fn add_line(&mut self, number: usize, line: &'a str) -> Result<(), Message> {
        let after = |prefix| strip_prefix_ignoring_case(line, prefix);
        // The list of seats comes before the play. It may be a little longer than a table, since some may sit out.
        let may_seat = self.items.is_empty() && self.seated.len() <= MAX_SEATS + 1;
        if let Some((player, entry)) = self.read_player_line(line) {
            self.items.push((number, Item::PlayerLine(player, entry?)));
        } else if let Some(street) = site_lines::street(line) {
            let (run, board) = street?;
            self.items.push((number, Item::Street(run, board)));
        } else if let Some(rest) = after("dealt to ")
            && let Some(&(player, rest)) = self.names_in(rest).first()
        {
            let entry = site_lines::holds(rest)?;
            if self.hero.is_none() && matches!(entry, PlayerLine::Holds(Some(_))) {
                self.hero = Some(player);
            }
            self.items.push((number, Item::PlayerLine(player, entry)));
        } else if may_seat && let Some(seated) = site_lines::seated(line) {
            self.seated.push(seated?);
        } else if self.seated.is_empty()
            && let Some(rest) = after("table '")
        {
            let (name, rest) = rest.rsplit_once('\'').unwrap_or_default();
            self.table = Some(name);
            self.button = rest.split_once('#').and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        } else if let Some(rest) = after("cash drop to pot") {
            self.drop += site_lines::amount(rest)?;
        } else if after("uncalled bet").is_some() {
            self.returns_bets = true;
        } else {
            self.check_is_harmless(line)?;
            self.in_summary = after("*** summary").is_some();
        }
        Ok(())
    }

    fn add_summary_line(&mut self, number: usize, line: &'a str) -> Result<(), Message> {
        let seat_line = strip_prefix_ignoring_case(line, "seat ").and_then(|rest| rest.split_once(": "));
        if let Some(total) = site_lines::total(line) {
            let (pot, fees) = total?;
            self.total = Some((number, pot, fees));
        } else if let Some((_, rest)) = seat_line
            && let Some(&(player, rest)) = self.names_in(rest).first()
        {
            self.items.push((number, Item::PlayerLine(player, site_lines::holds(rest)?)));
        } else if let Some((player, Ok(entry @ PlayerLine::CashOut(_)))) = self.read_player_line(line) {
            self.items.push((number, Item::PlayerLine(player, entry)));
        }
        Ok(())
    }

    /// Allows a line that was not understood, such as chat, unless it may move money.
    fn check_is_harmless(&self, line: &'a str) -> Result<(), Message> {
        let words = self.names_in(line).first().map_or(line, |&(_, rest)| rest);
        let currency = self.seated.first().map_or("", |player| player.currency);
        if site_lines::moves_money(words, currency) {
            return Err(message!(
                "`{}` names an amount, but is not understood",
                "`{}` 涉及数额，但无法识别",
                excerpt(line, 80)
            ));
        }
        Ok(())
    }
}
