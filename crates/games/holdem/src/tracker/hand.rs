//! What a tracker keeps of one finished hand.

use jiff::civil::DateTime;
use qipai_engine::{Game, Message, Record, Rng, Seat, Table, Viewer, Words, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::counting::count;
use super::stat::{HandSamples, Sample, Stat};
use crate::cards::{Board, Hole};
use crate::formats::Metadata;
use crate::rules::{ActionKind, Event, Holdem, Phase, Public};
use crate::scoring::all_in_ev;
use crate::types::{Chips, units_in_one};

/// An all-in before the flop is valued on this many random boards. The standard error is then at most 0.5% of the pot.
const ALL_IN_BOARDS: usize = 10_000;

/// A tournament's chips are not money, so the two are never added together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameType {
    #[default]
    Cash,
    Tournament,
}

impl GameType {
    pub fn name(self) -> Words {
        match self {
            GameType::Cash => Words("cash games", "现金桌"),
            GameType::Tournament => Words("tournaments", "锦标赛"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackedHand {
    pub game_type: GameType,
    /// The poker room. It is empty if the file does not say.
    pub site: String,
    /// The time as the file gives it, in whatever zone that was.
    pub time: Option<DateTime>,
    /// A cash game's blinds, or a tournament's buy-in. It is empty if the file gives no buy-in.
    pub stakes: String,
    /// The sign of the money, which is empty for chips, and the big blind in that money.
    pub currency: String,
    pub big_blind: f64,
    pub board: Board,
    /// The index in `players` of whoever saved the hand.
    pub hero: Option<usize>,
    /// Those who were dealt in, in the order of their seats.
    pub players: Vec<TrackedPlayer>,
}

/// One player's hand. All amounts are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackedPlayer {
    pub name: String,
    /// The seat in the hand's record.
    pub seat: Seat,
    pub position: String,
    pub hole: Option<Hole>,
    /// What was really won, after rake and cash-outs.
    pub result: f64,
    /// The same with an all-in at its equity, in place of the cards that came and of any cash-out.
    pub all_in_result: f64,
    /// What the house kept of this player's winnings.
    pub rake: f64,
    /// What was won from the other players, before rake and cash-outs.
    pub score: f64,
    /// The pot that this player played for: as it ended, or as it stood when they folded.
    pub pot: f64,
    pub(super) samples: HandSamples,
}

impl TrackedPlayer {
    pub fn sample(&self, stat: Stat) -> Sample {
        self.samples.get(stat)
    }
}

impl TrackedHand {
    /// Whoever stores tracked hands makes them again from their records when this has changed.
    pub const VERSION: u32 = 1;

    /// Referees a hand and counts it. A hand that fails or was left unfinished is refused.
    pub fn of(record: &Record<Holdem>) -> Result<TrackedHand, Message> {
        let ruling = record.referee()?;
        if let Some(fault) = ruling.fault {
            return Err(fault);
        }
        let table = &ruling.table;
        let public = table.game().public();
        if public.phase != Phase::Over {
            return Err(message!("the hand was not finished", "这手牌没有打完"));
        }
        let about = Metadata::of(record);
        let hero = record.hero.or(about.hero.map(Seat)).or_else(|| only_person(record));
        let time = about.time.as_deref().or(record.started.as_deref());
        Ok(TrackedHand {
            game_type: about.game_type(),
            time: time.and_then(read_time),
            stakes: match &about.tournament {
                Some(title) => buy_in(title).into(),
                None => blinds(public, &about.currency),
            },
            site: about.site.unwrap_or_default(),
            currency: about.currency,
            big_blind: public.rules.big_blind as f64 / units_in_one(public.house.decimals),
            board: public.boards[0],
            hero: public.dealt.iter().position(|seat| Some(seat) == hero),
            players: players(record, table),
        })
    }

    /// What `player` won from `opponent`, before rake. Each loser's loss is shared among the winners by what they won.
    pub fn won_from(&self, player: &TrackedPlayer, opponent: &TrackedPlayer) -> f64 {
        if player.score * opponent.score >= 0.0 {
            return 0.0;
        }
        let all_winnings: f64 = self.players.iter().map(|player| player.score.max(0.0)).sum();
        player.score * opponent.score.abs() / all_winnings
    }
}

impl Metadata {
    pub(crate) fn game_type(&self) -> GameType {
        if self.tournament.is_some() { GameType::Tournament } else { GameType::Cash }
    }
}

fn players(record: &Record<Holdem>, table: &Table<Holdem>) -> Vec<TrackedPlayer> {
    let game = table.game();
    let public = game.public();
    let big_blind = public.rules.big_blind as f64;
    let samples = count(table);
    let expected = all_in_results(table);
    let player = |seat: Seat| {
        let settlement = record.setup.settlement(seat);
        let result = (game.score(seat) + settlement.net()) as f64;
        TrackedPlayer {
            name: record.players.get(seat.index()).cloned().unwrap_or_else(|| seat.to_string()),
            seat,
            position: public.position(seat).into(),
            hole: game.holes[seat],
            result: result / big_blind,
            all_in_result: expected.as_ref().map_or(result, |expected| expected[seat]) / big_blind,
            rake: settlement.rake as f64 / big_blind,
            score: game.score(seat) as f64 / big_blind,
            pot: pot_played_for(table, seat) as f64 / big_blind,
            samples: samples[seat.index()],
        }
    };
    public.dealt.iter().map(player).collect()
}

/// Returns each seat's expected result in chips, if the hand was all-in before the river with every live hand known.
/// The expected winnings bear the rake at the rate at which the real ones did.
fn all_in_results(table: &Table<Holdem>) -> Option<Vec<f64>> {
    let game = table.game();
    let public = game.public();
    if public.live.len() < 2 || public.live.iter().any(|seat| game.holes[seat].is_none()) {
        return None;
    }
    // The cards are the seed, so a hand has the same value each time and different hands' errors cancel.
    let known = game
        .holes
        .iter()
        .flatten()
        .map(|hole| hole.bits())
        .chain(public.board().iter().map(|card| card.bit()));
    let expected = all_in_ev(game, ALL_IN_BOARDS, &mut Rng::new(known.sum()))?;
    let setup = table.setup();
    let rake: Chips = setup.settlements.iter().map(|settlement| settlement.rake).sum();
    let rake_rate = rake as f64 / public.pot.max(1) as f64;
    let after_rake = |(seat, score): (Seat, f64)| {
        let state = public.seat(seat);
        let winnings = score + state.paid as f64;
        // Dead money, such as a big blind's ante, is not in `paid`.
        let dead = setup.seats[seat.index()].dead.min(state.start);
        score - rake_rate * winnings - dead as f64
    };
    Some(Seat::all(game.seats()).zip(expected).map(after_rake).collect())
}

/// Returns the final pot, or for a seat that folded the pot as it was then.
pub(crate) fn pot_played_for(table: &Table<Holdem>, seat: Seat) -> Chips {
    let folded_at = table.events(Viewer::Spectator).find_map(|event| match *event {
        Event::Acted { seat: actor, kind: ActionKind::Fold, pot, .. } if actor == seat => Some(pot),
        _ => None,
    });
    folded_at.unwrap_or(table.game().public().pot)
}

/// In qipai's own records, the only person at the table is the hero.
fn only_person(record: &Record<Holdem>) -> Option<Seat> {
    let mut people = Seat::all(record.setup.seats.len()).filter(|&seat| record.is_person(seat));
    people.next().filter(|_| people.next().is_none())
}

fn blinds(public: &Public, currency: &str) -> String {
    let [small, big] = [public.rules.small_blind, public.rules.big_blind].map(|blind| public.money(blind));
    format!("{currency}{small}/{currency}{big}")
}

/// Finds a word such as `$10+$1` or `€5` in a tournament's title.
fn buy_in(title: &str) -> &str {
    let is_price =
        |word: &&str| word.contains(['$', '€', '£', '¥', '+']) && word.contains(|c: char| c.is_ascii_digit());
    let price = title.split_whitespace().find(is_price).unwrap_or_default();
    price.trim_matches([',', '(', ')', '"'])
}

/// Reads the numbers of a time that begins with its year, whatever stands between them. A date alone means midnight.
fn read_time(text: &str) -> Option<DateTime> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let year = numbers.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let [month, day, hour, minute, second] =
        [(); 5].map(|()| numbers.next().and_then(|digits| digits.parse().ok()));
    DateTime::new(year, month?, day?, hour.unwrap_or(0), minute.unwrap_or(0), second.unwrap_or(0), 0).ok()
}
