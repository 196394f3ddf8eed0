//! Reads PHH, the Poker Hand History format of the University of Toronto.
//!
//! A hand is a TOML table whose `actions` are strings: `d dh p1 AsKh` deals hole cards, `d db 2c7d9h` deals
//! the board, and `p1 f`, `p1 cc`, `p1 cbr 300` and `p1 sm AsKh` fold, check or call, bet or raise, and show
//! or muck.

use qipai_engine::{Message, Seat, Seats, Table, excerpt, message};
use qipai_parts::TextLines;
use serde::Deserialize;
use serde_json::Value;

use super::amount::{Amount, Scale};
use super::metadata::{Metadata, unsupported_variant};
use super::parsed_hand::{HistoryStep, ParsedHand, Replay};
use super::phh_result::StatedResult;
use super::reading::{Hands, Imported, Line, take_hand};
use crate::cards::{Board, Hole};
use crate::rules::{Action, Holdem, House, Illegal, SeatSetup, Setup, TableRules};
use crate::types::{BySeat, MAX_SEATS};

/// A hand may begin with any of these fields.
const KEYS: &str = "variant ante_trimming_status antes blinds_or_straddles min_bet starting_stacks actions players \
                    finishing_stacks winnings hand table currency_symbol";
/// These are PHH's codes for other games, which are known only so that a refusal can name them.
const VARIANTS: [(&str, &str); 10] = [
    ("FT", "fixed-limit Hold'em"),
    ("NS", "no-limit short-deck Hold'em"),
    ("PO", "pot-limit Omaha"),
    ("FO/8", "fixed-limit Omaha hi-lo"),
    ("F7S", "seven-card stud"),
    ("F7S/8", "seven-card stud hi-lo"),
    ("FR", "razz"),
    ("N2L1D", "deuce-to-seven single draw"),
    ("F2L3D", "deuce-to-seven triple draw"),
    ("FB", "badugi"),
];

/// Returns the known field that a line begins with, in either case.
fn key(line: &str) -> Option<&'static str> {
    let word = line.split(['=', ' ', '\t']).find(|word| !word.is_empty())?;
    KEYS.split_whitespace().find(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn starts_hand(line: &str) -> bool {
    key(line).is_some_and(|key| line.split_once('=').is_some_and(|(name, _)| name.trim().len() == key.len()))
}

pub(super) fn is_variant(line: &str) -> bool {
    key(line) == Some("variant") && starts_hand(line)
}

/// Mends a line for the TOML parser, by putting a field's name and a boolean in lower case. A hand's header
/// becomes a blank line, which keeps the line numbers.
fn normalize_line(line: &str) -> String {
    match (key(line), line.split_once('=')) {
        _ if is_hand_header(line) => String::new(),
        (Some(key), Some((_, value))) if starts_hand(line) => {
            let is_switch = key == "ante_trimming_status";
            format!("{key} ={}", if is_switch { value.to_lowercase() } else { value.into() })
        }
        _ => line.into(),
    }
}

/// Returns whether a line is like the `[1]` that opens each hand of a `.phhs` file.
pub(super) fn is_hand_header(line: &str) -> bool {
    let name = line.split('#').next().and_then(|line| line.trim_end().strip_prefix('[')?.strip_suffix(']'));
    name.is_some_and(|name| !name.is_empty() && !name.starts_with('_') && !name.contains([',', '[', '.']))
}

fn check_variant(code: &str) -> Result<(), Message> {
    let code = code.trim().to_uppercase();
    let name =
        VARIANTS.iter().find(|(known, _)| *known == code).map_or("an unknown variant", |(_, name)| name);
    if code == "NT" { Ok(()) } else { Err(unsupported_variant(&format!("{name} ({code})"))) }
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
    hand: Option<Value>,
    table: Option<Value>,
    /// The name of the player whose copy this is.
    #[serde(rename = "_hero")]
    hero: Option<Value>,
    currency_symbol: Option<String>,
}

/// A problem, and the index of its action if it has one.
type Problem = (Option<usize>, Message);

pub(super) fn read_file(lines: TextLines<'_>) -> Hands<'_> {
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || {
        let hand = take_hand(&mut lines, is_hand_header, &[is_variant])?;
        Some(hand.and_then(|hand| read(&hand)))
    }))
}

fn read(lines: &[Line]) -> Imported {
    #[derive(Deserialize)]
    struct ActionSpans {
        actions: Vec<toml::Spanned<String>>,
    }

    let text: String = lines.iter().map(|(_, line)| normalize_line(line) + "\n").collect();
    let index_at =
        |offset: usize| text.bytes().take(offset.min(text.len() - 1)).filter(|&byte| byte == b'\n').count();
    let line_at = |offset: usize| lines[index_at(offset)].0;
    // Another variant is named as such even if its fields would not fit.
    let variant = lines
        .iter()
        .find(|(_, line)| is_variant(line))
        .and_then(|(number, line)| Some((number, line.split(['\'', '"']).nth(1)?)));
    if let Some((&number, code)) = variant {
        check_variant(code).map_err(|problem| problem.at_line(number))?;
    }
    let phh: Phh = match toml::from_str(&text) {
        Ok(phh) => phh,
        Err(error) => {
            let offset = error.span().map_or(0, |span| span.start);
            // What follows the last field, such as a signature, belongs to no hand.
            let (hand, rest) = lines.split_at(index_at(offset));
            let is_trailer = !rest[0].1.contains('=') && rest.iter().all(|(_, line)| key(line).is_none());
            let fields: String = text.split_inclusive('\n').take(hand.len()).collect();
            if is_trailer && toml::from_str::<Phh>(&fields).is_ok() {
                return read(hand);
            }
            return Err(Message::raw(excerpt(error.message(), 200)).at_line(line_at(offset)));
        }
    };
    let locate = |(action, problem): Problem| {
        let span =
            action.and_then(|at| Some(toml::from_str::<ActionSpans>(&text).ok()?.actions.get(at)?.span()));
        phh.name_action((action, problem)).at_line(line_at(span.map_or(0, |span| span.start)))
    };
    let (mut parsed, Replay { table, fault }, scale) = phh.replay().map_err(locate)?;
    let text_of = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let hero = phh.hero.as_ref().map(text_of);
    let metadata = Metadata {
        hero: parsed.names.iter().position(|name| Some(name) == hero.as_ref()).map(|seat| seat as u8),
        hand: phh.hand.as_ref().map(text_of),
        table: phh.table.as_ref().map(text_of),
        currency: phh.currency_symbol.clone().unwrap_or_default(),
        ..Metadata::default()
    };
    let fault = match fault {
        Some((action, problem)) => Some((Some(action), problem)),
        None => match phh.stated_result().check(&parsed, &table, scale) {
            Ok(settlements) => {
                parsed.settle(settlements);
                None
            }
            Err(problem) => Some((None, problem)),
        },
    };
    Ok(parsed.into_imported(&table, &metadata, fault.map(locate)))
}

impl Phh {
    /// Returns the table after the last action.
    pub(crate) fn table(&self) -> Result<Table<Holdem>, Message> {
        let (parsed, ..) = self.replay().map_err(|problem| self.name_action(problem))?;
        match parsed.replay_remembering(Seats::all(parsed.names.len()))? {
            Replay { fault: Some((action, problem)), .. } => Err(self.name_action((Some(action), problem))),
            Replay { table, .. } => Ok(table),
        }
    }

    fn stated_result(&self) -> StatedResult<'_> {
        StatedResult {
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
        let raises = self.actions.iter().filter_map(|action| {
            action.split_whitespace().skip_while(|&word| word != "cbr").nth(1)?.parse().ok()
        });
        let amounts = [&self.antes, &self.blinds_or_straddles, &self.starting_stacks]
            .into_iter()
            .flatten()
            .chain(&self.min_bet);
        let played = amounts.map(|amount| amount.0).chain(raises);
        // A rake may be finer than any bet. A pot that is split in thirds fits no scale, and is rounded.
        let stated = self.stated_result().exact_amounts(&self.starting_stacks);
        let scale =
            Scale::fit(played.clone().chain(stated)).or_else(|_| Scale::fit(played)).map_err(in_no_action)?;

        let setup = self.setup(scale).map_err(in_no_action)?;
        let seats = setup.seats.len();
        let names = (0..seats)
            .map(|at| self.players.get(at).cloned().unwrap_or_else(|| format!("p{}", at + 1)))
            .collect();
        let mut parsed =
            ParsedHand { setup, names, holes: (0..seats).map(|_| None).collect(), steps: Vec::new() };
        let mut first_cards = vec![String::new(); seats];
        for (at, action) in self.actions.iter().enumerate() {
            read_action(&mut parsed, &mut first_cards, at, action, scale)
                .map_err(|problem| (Some(at), problem))?;
        }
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

/// Adds one action to the hand. Cards may be dealt one at a time, so `first_cards` holds each seat's first card
/// until the second comes.
fn read_action(
    parsed: &mut ParsedHand,
    first_cards: &mut [String],
    at: usize,
    action: &str,
    scale: Scale,
) -> Result<(), Message> {
    let action = action.split('#').next().unwrap_or_default().to_lowercase();
    let seats = parsed.names.len();
    let seat = |player: &str| {
        let number = player.strip_prefix('p').and_then(|number| number.parse::<u8>().ok());
        let seat =
            number.filter(|&number| (1..=seats).contains(&number.into())).map(|number| Seat(number - 1));
        seat.ok_or_else(|| message!("the players are p1 to p{seats}", "玩家只有 p1 到 p{seats}"))
    };
    let step = match action.split_whitespace().collect::<Vec<_>>()[..] {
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
