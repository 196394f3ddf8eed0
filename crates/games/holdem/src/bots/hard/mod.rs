//! `hard`. It gives every hand of every opponent a weight, street by street, and bets by how it fares against the
//! part that would call. It knows its opponents only by what it has seen them do.

mod preflop;

use qipai_engine::{Decision, InfoState, Player, Random, Rng};

use super::ranges::{RangeReader, WeightedRange};
use super::river::{SolvedRiver, SolverBudget, river_line, to_table_action};
use super::spot::Spot;
use super::style::{HARD, Style};
use crate::cards::{BoardTexture, Holding};
use crate::rules::{Action, Holdem};

const SAMPLES: u32 = 500;
/// How much it reads into bets after the flop: of a wild player, and of a sound one.
const BELIEF: (f32, f32) = (0.6, 0.92);
/// In pots, with a hand that is only a little ahead.
const SMALL_BET: f32 = 0.4;
/// In big blinds.
const BIG_POT: f32 = 30.0;
const REDUCED: SolverBudget = SolverBudget { bets: &[0.75], target: 0.01, iterations: 60 };

/// How it bets on one street.
struct Street {
    /// In pots.
    large: f32,
    /// The equity from which a hand would rather reach a showdown, and how often such a hand still bets.
    shows_down: f32,
    protects: f32,
    /// How often it bluffs at someone who has shown weakness, and at someone who has not.
    presses: f32,
    bluffs: f32,
    /// The equity that a call needs, in multiples of the pot odds. A call on the turn mostly meets another bet.
    caution: f32,
}

const STREETS: [Street; 3] = [
    Street { large: 0.7, shows_down: 0.55, protects: 0.35, presses: 0.8, bluffs: 0.0, caution: 1.08 },
    Street { large: 1.15, shows_down: 0.5, protects: 0.1, presses: 0.7, bluffs: 0.08, caution: 1.28 },
    Street { large: 1.5, shows_down: 0.46, protects: 0.0, presses: 0.9, bluffs: 0.35, caution: 1.05 },
];

pub(super) struct Hard;

impl Player<Holdem> for Hard {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        Decision::plain(Spot::of(info).map_or(Action::Fold, |spot| match spot.public.board().len() {
            0 => preflop::choose(&spot, rng),
            _ => after_flop(&spot, rng),
        }))
    }
}

fn after_flop(spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let reads = BELIEF.0 + (BELIEF.1 - BELIEF.0) * HARD.trust(spot);
    let reader = RangeReader::of(*spot, Style { reads, ..HARD });
    if let Some(action) = solve(spot, &reader, rng) {
        return action;
    }
    let (texture, reads) = (
        BoardTexture::of(spot.public.board()),
        spot.opponents().map(|seat| reader.range(seat, spot.hole.bits())),
    );
    let postflop = Postflop {
        spot,
        reads: reads.collect(),
        holding: texture.holding(spot.hole),
        wetness: texture.wetness(),
    };
    if spot.legal.call > 0 { postflop.answer(rng) } else { postflop.lead(rng) }
}

/// A bet into a big pot on a heads-up river gets the solver's answer, which bluffs cannot exploit, unless the
/// opponent's record says more. Its own bets earn more without the solver.
fn solve(spot: &Spot<'_>, reader: &RangeReader<'_>, rng: &mut Rng) -> Option<Action> {
    let (public, fold_factor) = (spot.public, HARD.fold_factor(spot));
    let is_big = public.in_big_blinds(public.pot - public.current_bet) >= BIG_POT;
    let is_known = public.can_act.len() == 2 && !(0.5..1.5).contains(&fold_factor);
    if public.board().len() < 5 || !is_big || is_known || spot.legal.call == 0 {
        return None;
    }
    let solved = SolvedRiver::of(river_line(spot)?, spot, reader, &REDUCED)?;
    let action = to_table_action(solved.node.moves[rng.weighted(&solved.own.strategy)], spot);
    Some(if action == Action::Fold { spot.check_or_fold() } else { action })
}

struct Postflop<'a> {
    spot: &'a Spot<'a>,
    reads: Vec<WeightedRange>,
    holding: Holding,
    wetness: f32,
}

impl Postflop<'_> {
    fn equity(&self, top: f32, rng: &mut Rng) -> f32 {
        self.spot.equity_against(self.reads.iter(), top, SAMPLES, rng)
    }

    /// As `equity`, for one opponent at a time.
    fn strength(&self, top: f32, rng: &mut Rng) -> f32 {
        self.equity(top, rng).powf(1.0 / self.reads.len() as f32)
    }

    fn bet(&self, share: f32) -> Action {
        self.spot.raise(self.spot.public.pot_raise(share.into()))
    }

    fn street(&self) -> usize {
        self.spot.public.board().len() - 3
    }

    /// Nobody has bet.
    fn lead(&self, rng: &mut Rng) -> Action {
        let (spot, street) = (self.spot, self.street());
        let (habit, fold_factor) = (&STREETS[street], HARD.fold_factor(spot));
        // The best hands and the bluffs share the large size, so it tells nothing.
        let large = habit.large + if street == 0 { 0.3 * self.wetness } else { 0.0 };
        // The last round's bettor will often bet again, with bluffs that a bet of ours would drive off.
        let awaits_bettor = spot.opponents().any(|seat| {
            let has_bet = street == 0 || spot.memory.histories[seat].claims[street - 1] > 0.0;
            spot.memory.initiative == Some(seat) && spot.public.pending.contains(seat) && has_bet
        });
        if spot.legal.raise_to.is_err() || awaits_bettor && street < 2 && rng.fraction() < 0.8 {
            return Action::Call;
        }
        // A bet earns nothing from the hands that fold. Whoever folds seldom calls with more.
        if self.strength(if fold_factor == 0.0 { 0.8 } else { 0.4 }, rng) > 0.61 {
            // On a dry flop there is no draw to charge, and a small bet keeps weak hands in.
            let lures = street == 0 && self.wetness < 0.5 && fold_factor > 0.0 && rng.fraction() < 0.35;
            return self.bet(if lures { SMALL_BET } else { large });
        }
        if self.strength(0.8, rng) > 0.52 {
            return self.bet(SMALL_BET);
        }
        // A hand that may win a showdown has less to gain from folds.
        let shows_down = self.holding != Holding::Draw && self.strength(1.0, rng) > habit.shows_down;
        // Checks have capped their ranges, or this seat raised before the flop.
        let has_opening = spot.opponents().all(|seat| {
            let claims = spot.memory.histories[seat].claims;
            claims[..=street].iter().rev().take(2).sum::<f32>() < 0.0
                || street == 0 && !awaits_bettor && spot.memory.initiative == Some(spot.seat)
        });
        let chance = match self.holding {
            Holding::Draw => 0.8,
            _ if shows_down => habit.protects,
            _ if has_opening => habit.presses,
            _ => habit.bluffs,
        };
        // Limpers came to see a showdown.
        let has_limper = spot.opponents().any(|seat| spot.memory.histories[seat].has_limped);
        if rng.fraction() < chance * fold_factor * if has_limper { 0.25 } else { 1.0 } {
            self.bet(large)
        } else {
            Action::Call
        }
    }

    /// Somebody has.
    fn answer(&self, rng: &mut Rng) -> Action {
        let (spot, public, is_river) = (self.spot, self.spot.public, self.street() == 2);
        if spot.legal.raise_to.is_ok() {
            if self.strength(0.4, rng) > 0.66 {
                return self.bet(0.7);
            }
            // A bluff that leaves too little behind cannot make anyone fold, or be given up.
            let has_room = public.pot_raise(0.6) < spot.effective_stack() / 3 && spot.memory.bets == 1;
            let chance = match self.holding {
                Holding::Draw => 0.2,
                Holding::Weak | Holding::Air if self.street() == 0 => 0.06,
                _ => 0.0,
            };
            if has_room && rng.fraction() < chance * HARD.fold_factor(spot) {
                return self.bet(0.6);
            }
        }
        // With more betting to come, a draw gains when it hits, and a weak hand is often driven out.
        let realised = match self.holding {
            _ if is_river || public.current_bet >= spot.effective_stack() => 1.0,
            Holding::Strong | Holding::Draw => 1.05,
            Holding::TopPair | Holding::SecondPair => 0.95,
            Holding::Air | Holding::Weak if spot.acts_last() => 0.9,
            Holding::Air | Holding::Weak => 0.78,
        };
        let caution = match spot.memory.bets {
            _ if !is_river && public.current_bet >= spot.effective_stack() => 1.05,
            ..=1 => STREETS[self.street()].caution,
            _ => 1.1 * STREETS[self.street()].caution,
        };
        // Caution pays only against those who seldom bluff.
        let caution = 1.0 + (caution - 1.0) * HARD.trust(spot);
        let is_worth_it = self.equity(1.0, rng) * realised > caution * public.needed_equity() as f32;
        if is_worth_it { Action::Call } else { spot.check_or_fold() }
    }
}
