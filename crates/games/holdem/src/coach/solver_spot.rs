//! Writes a heads-up decision after the flop as a spot for the solver's page. It starts where the street began, and its
//! line leads to the decision.

use std::cmp::Reverse;
use std::collections::HashMap;

use qipai_engine::{Card, InfoState, Seat};

use super::analysis::EFFORT;
use crate::blueprint::{Blueprint, Leanings};
use crate::cards::{Hole, STARTING_HANDS, all_holes, card_bits, grid_cell};
use crate::rules::{ActionKind, Event, Holdem};
use crate::solver::SpotText;
use crate::types::Chips;

/// Weights are written in hundredths of the likeliest hand's.
const FULL_WEIGHT: u8 = 100;
/// The seat's real hand gets at least this weight, whatever it has represented, so that it is in the solution.
const OWN_WEIGHT: u8 = 5;
/// On the flop a hand costs as much memory whatever its weight, so those with less than this are left out.
const MIN_FLOP_WEIGHT: u8 = 4;

/// The bets and raises of a flop's tree, each after the most combos that the two ranges may have together. With 100 big
/// blinds in a raised pot each takes about 350 MB, the last at 1,400 combos. All-in is always offered too.
const FLOP_SIZES: [(usize, &str, &str); 5] = [
    (150, "75%, flop: 33%, 75%", "none, flop: 100%"),
    (260, "75%, flop: 50%", "none, flop: 100%"),
    (450, "75%, flop: 50%", "none"),
    (1050, "flop: 50%, turn: 75%, river: none", "none"),
    (usize::MAX, "none, flop: 50%, turn-ip: 75%", "none"),
];
/// A stack of at most this many pots makes a tree of about half the size.
const SHALLOW_POTS: Chips = 5;

/// Each combo's weight, in the order of [`all_holes`]. One that the board blocks has none.
type Weights = Vec<(Hole, Option<u8>)>;

/// Returns `None` unless it is the seat's turn, on a street after the flop that two players began.
pub(super) fn spot_text(info: &InfoState<'_, Holdem>) -> Option<SpotText> {
    let public = &info.view.public;
    let board = public.board();
    let live: Vec<Seat> = public.order().filter(|&seat| public.live.contains(seat)).collect();
    let seats: [Seat; 2] = live.try_into().ok()?;
    if board.is_empty() || !public.awaits(info.seat) {
        return None;
    }
    let events: Vec<&Event> = info.events().collect();
    let street_start = events.iter().rposition(|event| matches!(event, Event::Board { .. }))? + 1;
    let this_street = &events[street_start..];
    let pot = public.collected_pot();
    let stack = public.effective_stack(info.seat);
    // A decimal point keeps the solver's unit as fine as the table's, even where every amount is whole.
    let amount = |chips: Chips| match public.money(chips).to_string() {
        whole if public.house.decimals > 0 && !whole.contains('.') => whole + ".00",
        text => text,
    };

    let mut line = Vec::new();
    let mut bettor = None;
    for event in this_street {
        let Event::Acted { seat, kind, total, .. } = **event else { continue };
        let player = seats.iter().position(|&other| other == seat)?;
        if kind == ActionKind::Bet {
            bettor = Some(player);
        }
        line.push(match kind {
            ActionKind::Check => "check".into(),
            ActionKind::Fold | ActionKind::Call => return None,
            _ if total >= stack => "all-in".into(),
            ActionKind::Bet => format!("bet {}", amount(total)),
            ActionKind::Raise => format!("raise {}", amount(total)),
        });
    }

    let own = info.view.hole()?;
    let opening = Blueprint::shipped().history(info, &Leanings::NONE, EFFORT).opening;
    let ranges = seats.map(|seat| opening.range(seat, 0).hands);
    let weights = [0, 1]
        .map(|player| rounded_weights(&ranges[player], board, (seats[player] == info.seat).then_some(own)));
    let counts = weights.each_ref().map(|range| range.iter().filter(|(_, weight)| *weight > Some(0)).count());
    if counts.contains(&0) {
        return None;
    }
    let (bets, raises) = sizes(board.len(), counts[0] + counts[1], stack <= SHALLOW_POTS * pot);
    let mut spot = SpotText {
        ranges: weights.each_ref().map(range_text),
        board: board.iter().map(Card::to_string).collect(),
        pot: amount(pot),
        stack: amount(stack),
        least_bet: amount(public.rules.big_blind),
        bets: bets.into(),
        raises: raises.into(),
        line: line.join(", "),
        // A flop takes about twice as long to reach the usual target.
        target: if board.len() == 3 { "1%" } else { "0.5%" }.into(),
        ..SpotText::default()
    };
    if let Some(player) = bettor {
        // The line adds the size that was really bet. Given others too, the solver might never use it.
        spot.sizes[board.len() - 3][player].bets = "none".into();
    }
    Some(spot)
}

fn sizes(board_length: usize, combos: usize, is_shallow: bool) -> (&'static str, &'static str) {
    let combos = if is_shallow { combos / 2 } else { combos };
    match FLOP_SIZES.iter().find(|(most, ..)| combos <= *most) {
        Some(&(_, bets, raises)) if board_length == 3 => (bets, raises),
        _ if board_length == 4 => ("turn: 33%, 75%, 150%, river: 50%, 100%", "100%"),
        _ => ("33%, 75%, 150%", "100%"),
    }
}

/// `own` is the real hand of the range's player, if that is the seat that asks.
fn rounded_weights(range: &[(Hole, f32)], board: &[Card], own: Option<Hole>) -> Weights {
    let blocked = card_bits(board);
    let possible = || range.iter().filter(|(hole, _)| hole.bits() & blocked == 0);
    let likeliest = possible().map(|&(_, weight)| weight).fold(f32::MIN_POSITIVE, f32::max);
    let by_cards: HashMap<u64, f32> =
        possible().map(|&(hole, weight)| (hole.bits(), weight / likeliest)).collect();
    let rounded = |hole: Hole| {
        let share = by_cards.get(&hole.bits()).copied().unwrap_or(0.0);
        match (f32::from(FULL_WEIGHT) * share).round() as u8 {
            weight if own.is_some_and(|own| own.bits() == hole.bits()) => weight.max(OWN_WEIGHT),
            weight if board.len() == 3 && weight < MIN_FLOP_WEIGHT => 0,
            weight => weight,
        }
    };
    all_holes().map(|hole| (hole, (hole.bits() & blocked == 0).then(|| rounded(hole)))).collect()
}

/// Writes runs of classes, such as `AA-TT, A5s-A2s:0.5`. Each class has its commonest weight, and the combos that differ
/// follow at the end, where their own weight overrules it.
fn range_text(weights: &Weights) -> String {
    let mut classes: Vec<Vec<(Hole, u8)>> = vec![Vec::new(); STARTING_HANDS];
    for &(hole, weight) in weights {
        classes[grid_cell(hole)].extend(weight.map(|weight| (hole, weight)));
    }
    classes.retain(|combos| !combos.is_empty());
    let mut usual: Vec<(Hole, u8)> = Vec::new();
    let mut exceptions = Vec::new();
    for combos in classes.iter().rev() {
        let count = |weight: u8| combos.iter().filter(|(_, other)| *other == weight).count();
        let commonest =
            combos.iter().map(|&(_, weight)| weight).max_by_key(|&weight| count(weight)).unwrap_or(0);
        usual.push((combos[0].0, commonest));
        let differing = combos.iter().filter(|(_, weight)| *weight != commonest);
        exceptions.extend(differing.map(|(Hole([high, low]), weight)| term(format!("{high}{low}"), *weight)));
    }
    // A class that the board blocks wholly may lie inside a run, where it does no harm.
    usual.sort_by_key(|&(hole, _)| Reverse(family(hole)));
    let runs = usual.chunk_by(|one, other| family(one.0) == family(other.0) && one.1 == other.1);
    let runs = runs.filter(|run| run[0].1 > 0).map(|run| match run {
        [first, .., last] => term(format!("{}-{}", first.0.class_name(), last.0.class_name()), first.1),
        _ => term(run[0].0.class_name(), run[0].1),
    });
    runs.chain(exceptions).collect::<Vec<_>>().join(", ")
}

/// The classes that one run may span: the pairs, or one high card's suited or offsuit hands.
fn family(hole: Hole) -> (bool, bool, u8) {
    let (high, low, is_suited) = hole.class();
    if high == low { (true, false, 0) } else { (false, is_suited, high) }
}

fn term(hands: String, weight: u8) -> String {
    match weight {
        FULL_WEIGHT => hands,
        _ => format!("{hands}:{}", f64::from(weight) / f64::from(FULL_WEIGHT)),
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Random, Rng};

    use super::*;
    use crate::cards::{Board, Range};

    #[test]
    fn a_range_is_written_in_runs_with_its_odd_combos_last() {
        let range = Range::parse("TT+, A5s-A2s:0.5, KQo:0.25, AsKs, 72o:0.01, QhQd:0").unwrap();
        let board = Board::read("Ks9d2c").unwrap();
        let weights = rounded_weights(&range.0, &board, Hole::read("8h3h").unwrap());
        assert_eq!(range_text(&weights), "AA-TT, A5s-A2s:0.5, KQo:0.25, QdQh:0, 8h3h:0.05");
    }

    #[test]
    fn any_range_reads_back_with_the_same_weights() {
        let rng = &mut Rng::new(0);
        let board = Board::read("7s7h7d7c2s").unwrap();
        for levels in [2, 3, 101] {
            let range: Vec<_> = all_holes().map(|hole| (hole, rng.below(levels) as f32)).collect();
            let weights = rounded_weights(&range, &board, None);
            let read = Range::parse(&range_text(&weights)).unwrap();
            assert_eq!(rounded_weights(&read.0, &board, None), weights);
        }
    }
}
