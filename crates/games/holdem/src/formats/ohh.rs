//! Translates one hand of Open Hand History, the JSON that trackers exchange: <https://hh-specs.handhistory.org>.

use std::borrow::Cow;

use qipai_engine::{Message, excerpt, message};
use serde::Deserialize;
use serde_json::Value;

use super::amount::Amount;
use super::history::{Act, History, Player, Summary, unknown_amount};
use super::metadata::{unsupported_game, unsupported_variant, utc_time};
use super::reading::Imported;
use super::site_lines::street_named;
use crate::cards::{Board, Hole};

/// Programs differ in which fields they leave out or make null, and in whether they quote numbers. So whatever
/// moves no money is a `Value`, which `text` reads.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Hand {
    site_name: Value,
    game_number: Value,
    start_date_utc: Value,
    table_name: Value,
    game_type: Value,
    bet_limit: Value,
    currency: Value,
    tournament: Value,
    tournament_info: Value,
    flags: Value,
    dealer_seat: Value,
    hero_player_id: Value,
    small_blind_amount: Option<Amount>,
    big_blind_amount: Option<Amount>,
    players: Vec<Seated>,
    rounds: Vec<Round>,
    pots: Option<Vec<Pot>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Seated {
    id: Value,
    seat: Value,
    name: Value,
    starting_stack: Option<Amount>,
    is_sitting_out: Value,
    /// This is not in the specification, but some programs give every player's cards here.
    cards: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Round {
    street: String,
    cards: Value,
    actions: Option<Vec<Action>>,
}

#[derive(Deserialize)]
struct Action {
    action: String,
    #[serde(default)]
    player_id: Value,
    amount: Option<Amount>,
    #[serde(default)]
    cards: Value,
}

#[derive(Deserialize)]
struct Pot {
    amount: Option<Amount>,
    rake: Option<Amount>,
    jackpot: Option<Amount>,
    player_wins: Vec<Win>,
}

#[derive(Deserialize)]
struct Win {
    player_id: Value,
    win_amount: Option<Amount>,
    cashout_amount: Option<Amount>,
}

/// Which actions give the player's total for the round. By the specification none does, and each gives the chips
/// that it adds. Its earlier wording was unclear, and programs that took it otherwise are still in use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Totals {
    Never,
    Raises,
    RaisesAndCalls,
}

/// The numbers of the lines at which a hand begins, at which each of its actions stands, and at which its pots do.
pub(super) struct Places {
    pub(super) first: usize,
    pub(super) actions: Vec<usize>,
    pub(super) pots: usize,
}

impl Hand {
    /// Referees the hand by the specification. Another reading is taken only if that fails and it adds up.
    pub(super) fn referee(&self, places: &Places) -> Imported {
        let read = |totals| self.translate(places, totals)?.referee();
        let is_sound = |hand: &Imported| hand.as_ref().is_ok_and(|hand| hand.fault.is_none());
        let specified = read(Totals::Never);
        if is_sound(&specified) {
            return specified;
        }
        [Totals::Raises, Totals::RaisesAndCalls].into_iter().map(read).find(is_sound).unwrap_or(specified)
    }

    fn translate(&self, places: &Places, totals: Totals) -> Result<History<'_>, Message> {
        let mut history = self.begin(places.first).map_err(|problem| problem.at_line(places.first))?;
        let mut lines = places.actions.iter().copied().peekable();
        let mut late_posts = Vec::new();
        let mut line = places.first;
        for round in &self.rounds {
            // A round's cards stand between the actions before it and its own.
            let cards = Board::read(&cards(&round.cards)).map_err(|problem| problem.at_line(line))?;
            if let Some(street) = street_named(&round.street).filter(|_| !cards.is_empty()) {
                history.deal_in_next_run(lines.peek().copied().unwrap_or(line), street, cards);
            }
            for action in round.actions.iter().flatten() {
                line = lines.next().unwrap_or(line);
                let read = self.read_action(&mut history, line, action, totals);
                match read.map_err(|problem| history.blame((line, problem)))? {
                    Some((player, act)) if action.action.eq_ignore_ascii_case("post extra blind") => {
                        late_posts.push((line, player, act));
                    }
                    Some((player, act)) => history.act(line, player, act),
                    None => {}
                }
            }
        }
        // These go last, so that none is taken for the big blind itself.
        for (line, player, act) in late_posts {
            history.act(line, player, act);
        }
        self.read_pots(&mut history, places.pots).map_err(|problem| problem.at_line(places.pots))?;
        history.leave_out_the_silent();
        Ok(history)
    }

    /// Starts a history with the table and the players, and refuses any game but no-limit Hold'em.
    fn begin(&self, first: usize) -> Result<History<'_>, Message> {
        let game = text(&self.game_type).unwrap_or("Holdem".into());
        let limit = text(&self.bet_limit["bet_type"]).unwrap_or("NL".into());
        if !game.replace('\'', "").eq_ignore_ascii_case("holdem") || !limit.eq_ignore_ascii_case("NL") {
            return Err(unsupported_variant(&format!("{limit} {game}")));
        }
        if self.has_flag("Bomb_Pot") {
            return Err(unsupported_game("a bomb pot", "炸弹底池"));
        }
        let mut history = History::new(&text(&self.site_name).unwrap_or("Open Hand History".into()), first);
        let about = &mut history.about;
        about.hand = text(&self.game_number).map(Into::into);
        about.table = text(&self.table_name).map(Into::into);
        about.time = self.start_date_utc.as_str().and_then(utc_time);
        let number = text(&self.tournament_info["tournament_number"]);
        if is_true(&self.tournament) || self.tournament.is_null() && number.is_some() {
            let words = [Some("Tournament".into()), number.map(|number| format!("#{number}").into())];
            let words: Vec<Cow<str>> =
                words.into_iter().chain([text(&self.tournament_info["name"])]).flatten().collect();
            about.tournament = Some(words.join(" "));
        } else {
            about.currency = currency_sign(&text(&self.currency).unwrap_or_default()).into();
        }
        history.blinds =
            self.small_blind_amount.zip(self.big_blind_amount).map(|(small, big)| [small.0, big.0]);
        history.cap =
            text(&self.bet_limit["bet_cap"]).and_then(|cap| cap.parse().ok()).filter(|&cap| cap > 0.0);
        history.button = whole(&self.dealer_seat);
        history.hero = self.player(&self.hero_player_id).ok().filter(|_| !self.has_flag("Observed"));
        for (at, seated) in self.players.iter().enumerate() {
            history.seat(Player {
                number: whole(&seated.seat).unwrap_or(at as u32 + 1),
                name: text(&seated.name).unwrap_or_else(|| format!("Player {}", at + 1).into()),
                stack: seated.starting_stack.map_or(f64::INFINITY, |stack| stack.0),
                away: is_true(&seated.is_sitting_out),
            })?;
            history.act(first, at, Act::Holds(hole(&seated.cards)?));
        }
        Ok(history)
    }

    /// Returns what a player does in an action, unless it leaves the hand as it is.
    fn read_action(
        &self,
        history: &mut History<'_>,
        line: usize,
        action: &Action,
        totals: Totals,
    ) -> Result<Option<(usize, Act)>, Message> {
        let name = &action.action;
        let amount = || {
            let amount = action.amount.map(|amount| amount.0).filter(|&amount| amount >= 0.0);
            amount.ok_or_else(|| {
                message!("`{name}` needs an amount of 0 or more", "`{name}` 需要一个不小于 0 的数额")
            })
        };
        let player = self.player(&action.player_id);
        let is_over_big_blind = |amount: f64| self.big_blind_amount.is_some_and(|big| amount > big.0);
        let act = match name.to_ascii_lowercase().as_str() {
            "fold" => Act::Folds(hole(&action.cards)?),
            "check" => Act::Calls(0.0),
            "call" if totals == Totals::RaisesAndCalls => Act::CallsTo(amount()?),
            "call" => Act::Calls(amount()?),
            "bet" | "raise" if totals == Totals::Never => Act::Adds(amount()?),
            "bet" | "raise" => Act::RaisesTo(amount()?),
            "post sb" => Act::SmallBlind(amount()?),
            "post bb" => Act::BigBlind(amount()?),
            "post ante" => Act::Ante(amount()?),
            "post dead" | "post extra blind" if is_over_big_blind(amount()?) => Act::BothBlinds(amount()?),
            "post dead" => Act::DeadBlind(amount()?),
            "post extra blind" => Act::BigBlind(blind_of(history, player.clone()?, totals) + amount()?),
            "straddle" => Act::Straddle(blind_of(history, player.clone()?, totals) + amount()?),
            "dealt cards" | "dealt card" | "shows cards" => Act::Holds(hole(&action.cards)?),
            "mucks cards" => hole(&action.cards)?.map_or(Act::Mucks, |hole| Act::Holds(Some(hole))),
            "add to pot" | "added to pot" if player.is_ok() => Act::DeadBlind(amount()?),
            "add to pot" | "added to pot" => {
                history.drop += amount()?;
                return Ok(None);
            }
            // Chips that are bought during a hand play from the next one.
            "added chips" | "sits down" | "stands up" => return Ok(None),
            _ if action.amount.is_some_and(|amount| amount.0 != 0.0) => return Err(unknown_amount(name)),
            _ => {
                history.note_unknown(line, name);
                return Ok(None);
            }
        };
        Ok(Some((player?, act)))
    }

    fn read_pots(&self, history: &mut History<'_>, line: usize) -> Result<(), Message> {
        let Some(pots) = self.pots.as_ref().filter(|pots| !pots.is_empty()) else { return Ok(()) };
        for win in pots.iter().flat_map(|pot| &pot.player_wins) {
            // A player who cashed out gets that instead of the winnings, which are stated all the same.
            let act = match (win.cashout_amount, win.win_amount) {
                (Some(Amount(paid)), _) if paid > 0.0 => Act::CashOut(paid),
                (_, Some(Amount(won))) if won != 0.0 => Act::Collected(won),
                _ => continue,
            };
            history.act(line, self.player(&win.player_id)?, act);
        }
        let stated = |field: fn(&Pot) -> Option<Amount>| pots.iter().filter_map(field).map(|amount| amount.0);
        history.summary = Some(Summary {
            line,
            pot: pots.iter().map(|pot| Some(pot.amount?.0)).sum(),
            rake: stated(|pot| pot.rake).reduce(|sum, rake| sum + rake),
            fees: vec![stated(|pot| pot.jackpot).sum()],
        });
        Ok(())
    }

    /// Returns the index of the player who has this id.
    fn player(&self, id: &Value) -> Result<usize, Message> {
        let is_same =
            |other: &Value| other == id || other.is_string() != id.is_string() && text(other) == text(id);
        let found = self.players.iter().position(|player| !id.is_null() && is_same(&player.id));
        found.ok_or_else(|| {
            let id = excerpt(&id.to_string(), 40);
            message!("no player has the id {id}", "没有 id 为 {id} 的玩家")
        })
    }

    fn has_flag(&self, flag: &str) -> bool {
        self.flags.as_array().is_some_and(|flags| flags.iter().any(|other| other == flag))
    }
}

/// Returns a string that is not empty, or a number as it is written.
fn text(value: &Value) -> Option<Cow<'_, str>> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.trim().into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

fn whole(value: &Value) -> Option<u32> {
    Amount::deserialize(value).ok().map(|number| number.0 as u32)
}

fn is_true(value: &Value) -> bool {
    value == true || value == "true"
}

/// Joins a list of cards. Programs write no cards as `[]`, `""` or null.
fn cards(value: &Value) -> String {
    match value {
        Value::Array(cards) => cards.iter().filter_map(Value::as_str).collect(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

/// A player who shows one card, or none, shows no hand.
fn hole(value: &Value) -> Result<Option<Hole>, Message> {
    let cards = cards(value);
    if cards.chars().count() < 4 { Ok(None) } else { Hole::read(&cards) }
}

/// Returns the live blind that a player has posted so far, to which a further one adds unless it is a total.
fn blind_of(history: &History<'_>, player: usize, totals: Totals) -> f64 {
    let posted = history.acts().filter(|&(_, other, _)| other == player).filter_map(|(.., act)| match act {
        Act::SmallBlind(amount) | Act::BigBlind(amount) | Act::Straddle(amount) => Some(amount),
        _ => None,
    });
    posted.last().filter(|_| totals == Totals::Never).unwrap_or(0.0)
}

fn currency_sign(code: &str) -> &str {
    match code {
        "USD" => "$",
        "EUR" => "€",
        "GBP" => "£",
        "CNY" => "¥",
        "INR" => "₹",
        _ if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase()) => code,
        // These are words such as `Chips` and `PM`, for play money.
        _ => "",
    }
}
