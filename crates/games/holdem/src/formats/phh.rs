//! Reads PHH, the Poker Hand History format of the University of Toronto.
//!
//! A hand is a TOML table whose `actions` are strings: `d dh p1 AsKh` deals hole cards, `d db 2c7d9h` deals
//! the board, and `p1 f`, `p1 cc`, `p1 cbr 300` and `p1 sm AsKh` fold, check or call, bet or raise, and show
//! or muck.

use qipai_engine::{Message, Seat, Seats, Table, Words, excerpt, message};
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::amount::{Amount, Scale};
use super::metadata::{Metadata, unsupported_game};
use super::parsed_hand::{HistoryStep, ParsedHand, Replay};
use super::phh_result::StatedResult;
use super::reading::Imported;
use super::words::split_ignoring_case;
use crate::cards::{Board, Hole};
use crate::rules::{Action, Holdem, House, Illegal, SeatSetup, Setup, TableRules};
use crate::types::{BySeat, MAX_SEATS};

/// These are PHH's codes for other games, which are known only so that a refusal can name them.
const VARIANTS: [(&str, Words); 10] = [
    ("FT", Words("fixed-limit Hold'em", "限注德州扑克")),
    ("NS", Words("no-limit short-deck Hold'em", "无限注短牌德州扑克")),
    ("PO", Words("pot-limit Omaha", "底池限注奥马哈")),
    ("FO/8", Words("fixed-limit Omaha hi-lo", "限注高低奥马哈")),
    ("F7S", Words("seven-card stud", "七张梭哈")),
    ("F7S/8", Words("seven-card stud hi-lo", "高低七张梭哈")),
    ("FR", Words("razz", "七张比小梭哈")),
    ("N2L1D", Words("deuce-to-seven single draw", "单次换牌的 2-7 比小")),
    ("F2L3D", Words("deuce-to-seven triple draw", "三次换牌的 2-7 比小")),
    ("FB", Words("badugi", "巴杜基")),
];

pub(super) fn check_variant(code: &str) -> Result<(), Message> {
    let code = code.trim().to_uppercase();
    if code == "NT" {
        return Ok(());
    }
    let known = VARIANTS.iter().find(|(known, _)| *known == code);
    let Words(en, zh) = known.map_or(Words("an unknown variant", "未知的玩法"), |&(_, name)| name);
    let [en, zh] = [format!("{en} ({code})"), format!("{zh}（{code}）")].map(|name| excerpt(&name, 60));
    Err(unsupported_game(&en, &zh))
}

/// The fields of one PHH hand.
#[derive(Deserialize)]
pub(crate) struct Phh {
    variant: Option<String>,
    /// Unless this is set, antes are dead money.
    #[serde(default)]
    ante_trimming_status: bool,
    #[serde(default)]
    antes: Vec<Amount>,
    #[serde(default)]
    blinds_or_straddles: Vec<Amount>,
    min_bet: Option<Amount>,
    starting_stacks: Vec<Amount>,
    #[serde(default)]
    actions: Vec<String>,
    #[serde(default)]
    players: Vec<String>,
    finishing_stacks: Option<Vec<Amount>>,
    winnings: Option<Vec<Amount>>,
    #[serde(rename = "_cash_outs")]
    cash_outs: Option<Vec<Amount>>,
}

/// A problem, and the index of its action if it has one.
type Problem = (Option<usize>, Message);

impl Phh {
    /// Plays the hand and checks its result. `locate` names the line of an action, or else the hand's first.
    pub(super) fn referee(
        &self,
        mut about: Metadata,
        hero: Option<String>,
        locate: impl Fn(Option<usize>, Message) -> Message,
    ) -> Imported {
        let locate = |(action, problem): Problem| locate(action, self.name_action((action, problem)));
        let (mut parsed, Replay { table, fault }, scale) = self.replay().map_err(locate)?;
        about.hero = parsed.names.iter().position(|name| Some(name) == hero.as_ref()).map(|seat| seat as u8);
        about.unknown_stacks = self.unknown_stacks();
        let fault = match fault {
            Some((action, problem)) => Some((Some(action), problem)),
            None => match self.stated_result().check(&parsed, &table, scale) {
                Ok(settlements) => {
                    parsed.settle(settlements);
                    None
                }
                Err(problem) => Some((None, problem)),
            },
        };
        Ok(parsed.into_imported(&table, &about, fault.map(locate)))
    }

    /// Returns the table after the last action of a position, whose answers depend on the stacks.
    pub(crate) fn table(&self) -> Result<Table<Holdem>, Message> {
        let (parsed, ..) = self.replay().map_err(|problem| self.name_action(problem))?;
        if !self.unknown_stacks().is_empty() {
            return Err(message!(
                "every stack of a position must be known",
                "局面中每个座位的筹码量都必须已知"
            ));
        }
        match parsed.replay_remembering(Seats::all(parsed.names.len()))? {
            Replay { fault: Some((action, problem)), .. } => Err(self.name_action((Some(action), problem))),
            Replay { table, .. } => Ok(table),
        }
    }

    fn unknown_stacks(&self) -> Seats {
        let seats = Seat::all(self.starting_stacks.len());
        seats.filter(|&seat| self.starting_stacks[seat].is_unknown()).collect()
    }

    fn stated_result(&self) -> StatedResult<'_> {
        StatedResult {
            starting_stacks: &self.starting_stacks,
            finishing_stacks: self.finishing_stacks.as_deref(),
            // Every pot has a winner, so a list of zeros means that the winnings are unknown.
            winnings: self.winnings.as_deref().filter(|winnings| winnings.iter().any(|won| won.0 != 0.0)),
            cash_outs: self.cash_outs.as_deref(),
        }
    }

    fn name_action(&self, (action, problem): Problem) -> Message {
        let Some(at) = action else { return problem };
        problem.at(&message!("action {} ({})", "第 {} 个动作（{}）", at + 1, excerpt(&self.actions[at], 40)))
    }

    /// Parses the actions and has the referee play them.
    fn replay(&self) -> Result<(ParsedHand, Replay, Scale), Problem> {
        let in_no_action = |problem| (None, problem);
        if let Some(code) = &self.variant {
            check_variant(code).map_err(in_no_action)?;
        }
        let known_stacks = self.starting_stacks.iter().filter(|stack| !stack.is_unknown());
        let amounts =
            self.antes.iter().chain(&self.blinds_or_straddles).chain(&self.min_bet).chain(known_stacks);
        let raises = self.actions.iter().filter_map(|action| {
            split_ignoring_case(action.split('#').next()?, "cbr")?.1.trim().parse().ok()
        });
        let played: Vec<f64> = amounts.map(|amount| amount.0).chain(raises).collect();
        let played = played.iter().copied();
        // A rake may be finer than any bet. A pot that is split in thirds fits no scale, and is rounded.
        let stated = self.stated_result().exact_amounts();
        let scale =
            Scale::fit(played.clone().chain(stated)).or_else(|_| Scale::fit(played)).map_err(in_no_action)?;

        let setup = self.setup(scale).map_err(in_no_action)?;
        let seats = setup.seats.len();
        let names = (0..seats)
            .map(|at| self.players.get(at).cloned().unwrap_or_else(|| format!("p{}", at + 1)))
            .collect();
        let holes = (0..seats).map(|_| None).collect();
        let mut parsed = ParsedHand { setup, names, holes, steps: Vec::with_capacity(self.actions.len()) };
        let mut first_cards = vec![String::new(); seats];
        let mut lower = String::new();
        for (at, action) in self.actions.iter().enumerate() {
            lower.clone_from(action);
            lower.make_ascii_lowercase();
            read_action(&mut parsed, &mut first_cards, at, &lower, scale)
                .map_err(|problem| (Some(at), problem))?;
        }
        parsed.assume_stacks(self.unknown_stacks());
        let replay = parsed.replay().map_err(in_no_action)?;

        // PokerKit asks the others to match only what a short big blind could post. A hand is read that way
        // if its stated result fits no other.
        let big = parsed.setup.big.index();
        let SeatSetup { stack, dead, ante, blind, .. } = parsed.setup.seats[big];
        let ends_well = |replay: &Replay| {
            replay.fault.is_none() && self.stated_result().check(&parsed, &replay.table, scale).is_ok()
        };
        if stack - dead - ante < blind && !ends_well(&replay) {
            let mut other = parsed.clone();
            for seat_setup in &mut other.setup.seats {
                seat_setup.blind =
                    seat_setup.blind.min((seat_setup.stack - seat_setup.dead - seat_setup.ante).max(0));
            }
            if let Some(replay) =
                other.replay().ok().filter(|replay| self.stated_result().is_stated() && ends_well(replay))
            {
                return Ok((other, replay, scale));
            }
        }
        Ok((parsed, replay, scale))
    }

    fn setup(&self, scale: Scale) -> Result<Setup, Message> {
        let seats = self.starting_stacks.len();
        if !(2..=MAX_SEATS).contains(&seats) || self.starting_stacks.iter().any(|stack| stack.0 <= 0.0) {
            return Err(Illegal::BadSeats.message());
        }
        if self.antes.len().max(self.blinds_or_straddles.len()) > seats {
            return Err(message!("there are more antes or blinds than stacks", "前注或盲注的个数多于座位数"));
        }
        // Heads-up, the blinds and antes are listed from the button.
        let listed = |amounts: &[Amount], at: usize| {
            amounts.get(if seats == 2 { 1 - at } else { at }).map_or(0, |amount| scale.units(amount.0))
        };
        let seat_setup = |at: usize| {
            let stack = scale.units(self.starting_stacks[at].0);
            let ante = listed(&self.antes, at);
            let (ante, dead) = if self.ante_trimming_status { (ante, 0) } else { (0, ante) };
            // A negative blind is a late post: it counts as a bet, but does not change who opens.
            SeatSetup { stack, bought: stack, dead, ante, blind: listed(&self.blinds_or_straddles, at).abs() }
        };
        let blind = |at| listed(&self.blinds_or_straddles, at);
        // The big blind is listed second, unless there is only one blind.
        let big =
            if seats == 2 { usize::from(blind(1) > blind(0)) } else { usize::from(blind(1) >= blind(0)) };
        let big_blind = self.min_bet.map_or(blind(big), |amount| scale.units(amount.0));
        let seat_setups: BySeat<SeatSetup> = (0..seats).map(seat_setup).collect();
        let ante = seat_setups.iter().map(|seat_setup| seat_setup.ante + seat_setup.dead).min().unwrap_or(0);
        Ok(Setup {
            rules: TableRules {
                small_blind: blind(1 - big).clamp(0, big_blind.max(0)),
                big_blind,
                ante,
                ..TableRules::default()
            },
            seats: seat_setups,
            button: Seat(seats as u8 - 1),
            // With antes alone, the betting opens left of the button.
            big: Seat(if blind(big) > 0 { big } else { seats - 1 } as u8),
            rebought: Seats::NONE,
            house: House { decimals: scale.decimals, ..House::default() },
            settlements: Vec::new(),
            buy_ins: Vec::new(),
            top_ups: Vec::new(),
        })
    }
}

/// Adds one action, in lower case, to the hand. Cards may be dealt one at a time, so `first_cards` holds each seat's first card
/// until the second comes.
fn read_action(
    parsed: &mut ParsedHand,
    first_cards: &mut [String],
    at: usize,
    action: &str,
    scale: Scale,
) -> Result<(), Message> {
    let action = action.split('#').next().unwrap_or_default();
    // No action has five words, so a fifth is enough to refuse it.
    let words: ArrayVec<[&str; 5]> = action.split_whitespace().take(5).collect();
    let seats = parsed.names.len();
    let seat = |player: &str| {
        let number = player.strip_prefix('p').and_then(|number| number.parse::<u8>().ok());
        let seat =
            number.filter(|&number| (1..=seats).contains(&number.into())).map(|number| Seat(number - 1));
        seat.ok_or_else(|| message!("the players are p1 to p{seats}", "玩家只有 p1 到 p{seats}"))
    };
    let step = match words[..] {
        [] | [_, "sm", "-"] => return Ok(()),
        ["d", "dh", player, card] if card.len() == 2 => {
            let seat = seat(player)?;
            let first = std::mem::replace(&mut first_cards[seat], card.into());
            return if first.is_empty() { Ok(()) } else { parsed.reveal(seat, Hole::read(&(first + card))?) };
        }
        // The flop may come one card at a time too.
        ["d", "db", cards]
            if let Some((_, HistoryStep::Board(flop))) =
                parsed.steps.iter_mut().find(|(_, step)| matches!(step, HistoryStep::Board(_)))
                && flop.len() < 3 =>
        {
            *flop = Board::read(&format!("{flop}{cards}"))?;
            return Ok(());
        }
        ["d", "dh", player, cards] | [player, "sm", cards] => {
            return parsed.reveal(seat(player)?, Hole::read(cards)?);
        }
        [player, "sm"] => {
            parsed.muck(seat(player)?);
            return Ok(());
        }
        ["d", "db", cards] => HistoryStep::Board(Board::read(cards)?),
        [player, "f"] => HistoryStep::Act(seat(player)?, Action::Fold),
        [player, "cc"] => HistoryStep::Act(seat(player)?, Action::Call),
        [player, "cbr", total] if let Ok(total) = total.parse() => {
            HistoryStep::Act(seat(player)?, Action::RaiseTo(scale.units(total)))
        }
        _ => return Err(message!("this is not an action of no-limit Hold'em", "这不是无限注德州扑克的动作")),
    };
    parsed.steps.push((at, step));
    Ok(())
}
