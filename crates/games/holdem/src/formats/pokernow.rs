//! Reads PokerNow's logs: splits each into hands, and works out what no single hand says.

use std::ops::Range;

use qipai_engine::message;
use qipai_parts::TextLines;

use super::pokernow_hand::Hand;
use super::pokernow_rows::{Row, START, stacks, take_log};
use super::reading::{Hands, Imported};
use super::words::amount;
use crate::rules::Setup;

/// Only a tournament's log has a row with one of these in it.
const TOURNAMENT_NOTICES: [&str; 3] =
    ["\" is in the tournament with", "\" will start to play in this table", "\" was moved to table #"];

pub(super) fn read_file(lines: TextLines<'_>) -> Hands<'_> {
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || take_log(&mut lines)).flat_map(|log| -> Hands<'static> {
        match log {
            Ok(rows) if rows.iter().any(Row::is_landmark) => read_log(rows),
            Ok(_) => Box::new(std::iter::once(Err(message!(
                "this PokerNow log holds no hand",
                "这份 PokerNow 日志里没有牌局"
            )))),
            Err(problem) => Box::new(std::iter::once(Err(problem))),
        }
    }))
}

fn read_log(rows: Vec<Row>) -> Hands<'static> {
    let hands = split(&rows);
    let is_notice = |row: &Row| {
        row.entry.starts_with("The player")
            && TOURNAMENT_NOTICES.iter().any(|words| row.entry.contains(words))
    };
    let mut game =
        Game { heroes: heroes(&rows, &hands), is_tournament: rows.iter().any(is_notice), blinds: [0.0; 2] };
    Box::new(hands.into_iter().filter_map(move |hand| {
        let rows = &rows[hand];
        let read = rows.iter().any(Row::is_landmark).then(|| game.read_hand(rows));
        game.note_blind_changes(rows);
        read
    }))
}

/// Cuts the rows before each hand's first. Players may show their cards after a hand's last row, so each part
/// runs on to the next. The first part is what precedes all hands.
fn split(rows: &[Row]) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    let mut expects_stacks = false;
    for (at, row) in rows.iter().enumerate() {
        let is_start = row.entry.starts_with(START);
        let is_stacks = stacks(&row.entry).is_some();
        // Stacks with no first row before them begin a hand too, so that the one before is not spoilt.
        if is_start || is_stacks && !expects_stacks {
            starts.push(at);
        }
        expects_stacks = is_start || expects_stacks && !is_stacks;
    }
    starts.push(rows.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Returns the ids of whoever saved the log. One person has several after logging in or changing device.
///
/// A hand may prove who it is. Failing that, it may be the only player who sat in every hand with `Your hand is`,
/// and never showed other cards.
fn heroes(rows: &[Row], hands: &[Range<usize>]) -> Vec<String> {
    let mut proven = Vec::new();
    let mut possible: Option<Vec<&str>> = None;
    for range in hands {
        let rows = &rows[range.clone()];
        if !rows.iter().any(|row| row.entry.starts_with("Your hand is")) {
            continue;
        }
        let Ok(hand) = Hand::read(rows) else { continue };
        if let Some(id) = hand.proven_hero().map(|player| hand.id(player))
            && !proven.contains(&id)
        {
            proven.push(id);
        }
        let here: Vec<&str> = hand.possible_heroes().map(|player| hand.id(player)).collect();
        possible.get_or_insert_with(|| here.clone()).retain(|id| here.contains(id));
    }
    if let (true, Some(&[only])) = (proven.is_empty(), possible.as_deref()) {
        proven.push(only);
    }
    proven.into_iter().map(Into::into).collect()
}

/// What the whole log says about each of its hands.
struct Game {
    heroes: Vec<String>,
    is_tournament: bool,
    /// The small and the big blind as they last stood, for a hand in which one is dead or all-in for less.
    blinds: [f64; 2],
}

impl Game {
    fn read_hand(&mut self, rows: &[Row]) -> Imported {
        let hand = Hand::read(rows)?;
        let hero = hand.proven_hero().or_else(|| {
            let mut known =
                hand.possible_heroes().filter(|&player| self.heroes.iter().any(|id| id == hand.id(player)));
            known.next().filter(|_| known.next().is_none())
        });
        let mut history = hand.into_history(hero);
        history.blinds = Some(self.blinds).filter(|&[small, big]| 0.0 < small && small <= big);
        history.about.tournament = self.is_tournament.then(|| "Tournament".into());
        let imported = history.referee()?;
        let Setup { rules, house, .. } = &imported.record.setup;
        self.blinds = [rules.small_blind, rules.big_blind]
            .map(|units| units as f64 / libm::exp10(house.decimals.into()));
        Ok(imported)
    }

    fn note_blind_changes(&mut self, rows: &[Row]) {
        for row in rows {
            let Some(change) = row.entry.strip_prefix("The game's ") else { continue };
            let which = ["small blind", "big blind"].iter().position(|name| change.starts_with(name));
            let new = change.rsplit_once(" to ").and_then(|(_, new)| amount(new).ok());
            if let Some((which, new)) = which.zip(new) {
                self.blinds[which] = new;
            }
        }
    }
}
