//! Translates the rows of one PokerNow hand, in today's wording and in that of 2020.

use std::borrow::Cow;

use qipai_engine::{Message, message};

use super::history::{Act, History, Item, Player, Summary, unknown_amount};
use super::metadata::{unsupported_game, unsupported_variant};
use super::pokernow_rows::{END, Row, START, stacks};
use super::reading::{MAX_LINES, no_first_line, too_long};
use super::site_lines::{Verb, act, begins_with_any, digits, street_named};
use super::words::{amount, contains_ignoring_case, split_ignoring_case, strip_prefix_ignoring_case};
use crate::cards::{Board, Hole, card_bits};

/// Every bet, call and raise gives the player's total for the round.
const VERBS: &[Verb] = &[
    ("folds", |_| Ok(Act::Folds(None))),
    ("checks", |_| Ok(Act::Calls(0.0))),
    ("calls ", |rest| amount(rest).map(Act::CallsTo)),
    ("bets ", |rest| amount(rest).map(Act::RaisesTo)),
    ("raises ", |rest| amount(rest).map(Act::RaisesTo)),
    ("posts a small blind ", |rest| amount(rest).map(Act::SmallBlind)),
    ("posts a big blind ", |rest| amount(rest).map(Act::BigBlind)),
    ("posts an ante ", |rest| amount(rest).map(Act::Ante)),
    ("posts a straddle ", |rest| amount(rest).map(Act::Straddle)),
    ("posts a missing small blind ", |rest| amount(rest).map(Act::DeadBlind)),
    ("posts a missed small blind ", |rest| amount(rest).map(Act::DeadBlind)),
    ("posts a missed big blind ", |rest| amount(rest).map(Act::BigBlind)),
    ("posts a missing big blind ", |rest| amount(rest).map(Act::BigBlind)),
    // The 7-2 bounty is paid between the players, outside the pot.
    ("collected ", |rest| {
        amount(rest).map(if rest.ends_with(" bounty") { Act::CashOut } else { Act::Collected })
    }),
    ("gained ", |rest| amount(rest).map(Act::Collected)),
    ("wins ", |rest| amount(rest).map(Act::Collected)),
    ("mucks", |_| Ok(Act::Mucks)),
];

/// A row that begins with one of these changes nothing in the hand.
const NOTICES: &[&str] = &[
    "the player ",
    "the admin ",
    "the game's ",
    "the board will run it twice",
    "dead small blind",
    "uncalled bet",
    "undealt cards",
    "remaining players decide",
    "all players in hand choose",
    "some players choose",
    "warning: ",
    "important: ",
    "game config changes",
    "game entering in a break",
    "asking ",
    "waiting for ",
];

pub(super) struct Hand<'a> {
    history: History<'a>,
    /// Each player as the log calls them, which is `name @ id`.
    tokens: Vec<&'a str>,
    /// The cards that each player has shown.
    shown: Vec<Board>,
    /// The cards of `Your hand is`, and its line.
    dealt: Option<(usize, Hole)>,
    /// The player to whom the row's number says that those cards went.
    dealt_to: Option<usize>,
}

impl<'a> Hand<'a> {
    /// Reads the rows from a hand's first to the next hand's. There must be at least one.
    pub(super) fn read(rows: &'a [Row]) -> Result<Hand<'a>, Message> {
        let first = &rows[0];
        let at_first = |problem: Message| problem.at_line(first.line);
        let title = first.entry.strip_prefix(START).ok_or_else(|| at_first(no_first_line()))?;
        if rows.iter().take_while(|row| !row.entry.starts_with(END)).count() > MAX_LINES {
            return Err(at_first(too_long()));
        }
        let history = History::new("PokerNow", first.line);
        let mut hand = Hand { history, tokens: Vec::new(), shown: Vec::new(), dealt: None, dealt_to: None };
        let (game, dealer) =
            title.split_once("(dealer: ").or_else(|| title.split_once("(dead button")).unwrap_or((title, ""));
        hand.read_game(game).map_err(at_first)?;
        hand.history.about.time.clone_from(&first.time);

        let listed = rows.iter().enumerate().find_map(|(at, row)| Some((at, stacks(&row.entry)?)));
        let no_stacks = || message!("no row gives the players' stacks", "没有哪一行给出各家的筹码");
        let (at, list) = listed.ok_or_else(|| at_first(no_stacks()))?;
        hand.read_stacks(list).map_err(|problem| problem.at_line(rows[at].line))?;
        hand.history.button = hand.after_token(dealer).map(|(player, _)| hand.history.players[player].number);
        hand.dealt_to = dealt_to(&rows[at..], hand.tokens.len());
        for row in &rows[at + 1..] {
            if let Err(problem) = hand.read_row(row.line, &row.entry) {
                return Err(hand.history.blame((row.line, problem)));
            }
        }
        Ok(hand)
    }

    /// Reads a text like `12 (id: abc)  No Limit Texas Hold'em`. The oldest logs have no id, and name no game.
    fn read_game(&mut self, text: &str) -> Result<(), Message> {
        let number = digits(text);
        let rest = text[number.len()..].trim();
        let (id, game) =
            rest.strip_prefix("(id: ").and_then(|rest| rest.split_once(')')).unwrap_or((number, rest));
        let game = game.trim_matches([' ', '-']);
        let game = game.strip_prefix('(').and_then(|game| game.strip_suffix(')')).unwrap_or(game);
        if !["No Limit Texas Hold'em", "Texas Hold'em", ""].contains(&game.replace('’', "'").as_str()) {
            return Err(unsupported_variant(game));
        }
        self.history.about.hand = Some(id.into());
        Ok(())
    }

    /// Reads a list like `#1 "Anna @ a1" (1000) | #4 "Bo @ b2" (980)`. The oldest logs give no seat numbers.
    fn read_stacks(&mut self, list: &'a str) -> Result<(), Message> {
        for (at, listed) in (1..).zip(list.trim().split(") | ")) {
            let (head, stack) = listed.rsplit_once(" (").unwrap_or((listed, ""));
            let (number, token) =
                head.strip_prefix('#').and_then(|rest| rest.split_once(' ')).unwrap_or(("", head));
            let token = token.strip_prefix('"').and_then(|token| token.strip_suffix('"')).unwrap_or(token);
            let name = split_token(token).0.into();
            let number = number.parse().unwrap_or(at);
            self.history.seat(Player { number, name, stack: amount(stack)?, away: false })?;
            self.tokens.push(token);
            self.shown.push(Board::default());
        }
        // Players go by their names, which last from one game to the next. Namesakes keep their ids.
        for (player, &token) in self.history.players.iter_mut().zip(&self.tokens) {
            if self.tokens.iter().filter(|other| split_token(other).0 == player.name).count() > 1 {
                player.name = token.into();
            }
        }
        Ok(())
    }

    /// Finds the player with whom `text` begins, and the rest. A spreadsheet may have dropped the quotes.
    fn after_token<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        let by_token = self.tokens.iter().enumerate().find_map(|(player, token)| {
            let quoted = text.strip_prefix('"').and_then(|text| text.strip_prefix(token)?.strip_prefix('"'));
            let bare = || text.strip_prefix(token).filter(|rest| rest.starts_with([' ', ')']));
            Some((player, quoted.or_else(bare)?))
        });
        // A player who logs in during a hand goes on under a new id.
        by_token.or_else(|| {
            let (token, rest) = text.strip_prefix('"')?.split_once('"')?;
            let player =
                self.history.players.iter().position(|player| player.name == split_token(token).0)?;
            Some((player, rest))
        })
    }

    fn read_row(&mut self, line: usize, entry: &str) -> Result<(), Message> {
        if let Some((player, rest)) = self.after_token(entry) {
            return self.read_act(line, entry, player, rest);
        }
        if let Some((title, cards)) = entry.split_once(':')
            && let (name, remark) = title.split_once(' ').unwrap_or((title, ""))
            && let Some(street) = street_named(name)
        {
            if contains_ignoring_case(remark, "board") {
                return Err(unsupported_game("a game with a double board", "两组公共牌的玩法"));
            }
            let run = usize::from(contains_ignoring_case(remark, "second"));
            self.history.deal(line, run, street, read_cards(cards)?);
        } else if let Some(cards) = strip_prefix_ignoring_case(entry, "your hand is ") {
            self.dealt = Hole::read(&suits_restored(cards)?)?.map(|hole| (line, hole));
        } else if entry.starts_with(END) {
            // The site takes no rake.
            self.history.summary = Some(Summary { line, rake: Some(0.0), ..Summary::default() });
        } else if self.history.summary.is_none() && !begins_with_any(entry, NOTICES) {
            self.history.note_unknown(line, entry);
        }
        Ok(())
    }

    /// Reads what a player does. `rest` is the part of the entry after the player.
    fn read_act(&mut self, line: usize, entry: &str, player: usize, rest: &str) -> Result<(), Message> {
        if rest.ends_with("(bomb pot bet)") {
            return Err(unsupported_game("a bomb pot", "炸弹底池"));
        }
        if let Some(act) = act(VERBS, rest) {
            self.history.act(line, player, act?);
            if let Some((_, cards)) = rest.split_once("(hand: ") {
                self.show(line, player, cards)?;
            }
        } else if let Some(cards) = strip_prefix_ignoring_case(rest, " shows ") {
            self.show(line, player, cards.strip_prefix("a ").unwrap_or(cards))?;
        } else if let Some((paid, _)) = split_ignoring_case(rest, " bounty to ") {
            self.history.act(line, player, Act::CashOut(-amount(paid)?));
        } else if begins_with_any(rest, &[" chooses to", " will be playing on"]) || rest.contains(" Nit") {
            // The Nit Game's stakes are held and paid across many hands, and are no part of any one.
        } else if rest.contains(|c: char| c.is_ascii_digit()) {
            return Err(unknown_amount(entry));
        } else {
            self.history.note_unknown(line, entry);
        }
        Ok(())
    }

    /// Notes the cards that a player shows, which may come one at a time.
    fn show(&mut self, line: usize, player: usize, cards: &str) -> Result<(), Message> {
        let before = self.shown[player];
        let cards = read_cards(cards.trim_end_matches(['.', ')']))?;
        self.shown[player] =
            before.iter().chain(cards.iter().filter(|card| !before.contains(card))).copied().collect();
        match self.shown[player][..] {
            [] | [_] => {}
            [one, other] => self.history.act(line, player, Act::Holds(Some(Hole([one, other])))),
            _ => return Err(message!("a player shows more than 2 cards", "有玩家亮出的牌多于 2 张")),
        }
        Ok(())
    }

    pub(super) fn id(&self, player: usize) -> &'a str {
        split_token(self.tokens[player]).1
    }

    /// Returns the players who may have held the cards of `Your hand is`, since they showed no others.
    pub(super) fn possible_heroes(&self) -> impl Iterator<Item = usize> {
        let fits = |&player: &usize| {
            self.dealt.is_some_and(|(_, hole)| card_bits(&self.shown[player]) & !hole.bits() == 0)
        };
        (0..self.tokens.len()).filter(fits)
    }

    /// Returns the player who showed one of those cards, or else the one to whom the row's number points.
    pub(super) fn proven_hero(&self) -> Option<usize> {
        let showed = self.possible_heroes().find(|&player| !self.shown[player].is_empty());
        showed.or_else(|| self.possible_heroes().find(|&player| Some(player) == self.dealt_to))
    }

    /// Gives the cards of `Your hand is` to the hero. If that is not known, they are left out.
    pub(super) fn into_history(mut self, hero: Option<usize>) -> History<'a> {
        if let Some((hero, (line, hole))) = hero.zip(self.dealt) {
            self.history.hero = Some(hero);
            self.history.items.insert(0, (line, Item::Act(hero, Act::Holds(Some(hole)))));
        }
        self.history
    }
}

/// Splits `name @ id`. The oldest logs have `name # id`.
fn split_token(token: &str) -> (&str, &str) {
    let parts = token.rsplit_once(" @ ").or_else(|| token.rsplit_once(" # "));
    parts.filter(|(name, _)| !name.trim().is_empty()).unwrap_or((token, token))
}

/// After the stacks, the site numbers a private row of cards for each player in turn, and a log has only its
/// owner's. Where the numbers leave exactly that gap, the row's place in it tells the player. `rows` begins at
/// the stacks.
fn dealt_to(rows: &[Row], players: usize) -> Option<usize> {
    let [stacks, dealt, next, ..] = rows else { return None };
    let place = |row: &Row| usize::try_from(row.order?.checked_sub(stacks.order?)?).ok();
    let has_gap = dealt.entry.starts_with("Your hand is") && place(next)? == players + 1;
    place(dealt)?.checked_sub(1).filter(|_| has_gap)
}

fn read_cards(text: &str) -> Result<Board, Message> {
    Board::read(&suits_restored(text)?)
}

/// Undoes what Excel makes of the suits when it takes a log for Windows-1252 and saves it as UTF-8. Where it has
/// saved them as question marks, they are lost.
fn suits_restored(cards: &str) -> Result<Cow<'_, str>, Message> {
    if cards.contains('?') {
        return Err(message!(
            "the suits were lost when this log was saved again; use the file as PokerNow gave it",
            "这份日志另存时丢失了花色，请使用 PokerNow 给出的原文件"
        ));
    }
    if !cards.contains('â') {
        return Ok(cards.into());
    }
    // A spade ends in a no-break space, which may have been trimmed, so it goes last.
    Ok(cards.replace("â™¥", "♥").replace("â™¦", "♦").replace("â™£", "♣").replace("â™", "♠").into())
}
