//! `hard`, the strongest bot. It gives every combo of every opponent a weight, street by street, and bets by
//! its equity against the part of those ranges that would call. It knows its opponents only by what it has
//! seen them do.

mod preflop;

use qipai_engine::{Decision, InfoState, Player, Random, Rng, Seat};

use super::ranges::{RangeReader, WeightedRange};
use super::river::{SolvedRiver, SolverBudget, river_line, to_table_action};
use super::spot::Spot;
use super::style::{HARD, Style};
use crate::cards::{BoardTexture, Holding};
use crate::math::pow;
use crate::rules::{Action, Holdem};

/// Each equity is estimated from this many showdowns.
const SAMPLES: u32 = 500;
/// It reads this much into the postflop bets of a wild player.
const MIN_HAND_READING: f32 = 0.6;
/// It reads this much into those of a sound player.
const MAX_HAND_READING: f32 = 0.92;
/// A thin value bet is this share of the pot.
const SMALL_BET: f32 = 0.4;
const VALUE_RAISE: f32 = 0.7;
const BLUFF_RAISE: f32 = 0.6;
/// It takes an opponent to call a large bet with the strongest this share of its range.
const CALLS_LARGE_BET: f32 = 0.4;
/// It takes an opponent to call a small bet with this share, as a calling station does any bet.
const CALLS_SMALL_BET: f32 = 0.8;
const WHOLE_RANGE: f32 = 1.0;
/// A river is worth solving from a pot of this many big blinds.
const BIG_POT: f32 = 30.0;
const QUICK_SOLVE: SolverBudget = SolverBudget { bets: &[0.75], target: 0.01, iterations: 60 };

/// How it bets on one street.
struct StreetPlan {
    /// The size of its large bet, as a share of the pot.
    large_bet: f32,
    /// From this equity on, a hand would rather reach a showdown than bluff.
    showdown_equity: f32,
    /// How often such a hand still bets, for protection.
    protection: f32,
    /// How often it bluffs at opponents who have shown weakness.
    stab: f32,
    /// How often it bluffs at opponents who have not.
    bluff: f32,
    /// The equity that a call needs, as a multiple of the pot odds. It is highest on the turn, where a call
    /// mostly meets another bet.
    caution: f32,
}

/// These are the plans for the flop, the turn and the river.
#[rustfmt::skip]
const PLANS: [StreetPlan; 3] = [
    StreetPlan { large_bet: 0.7, showdown_equity: 0.55, protection: 0.35, stab: 0.8, bluff: 0.0, caution: 1.08 },
    StreetPlan { large_bet: 1.15, showdown_equity: 0.5, protection: 0.1, stab: 0.7, bluff: 0.08, caution: 1.28 },
    StreetPlan { large_bet: 1.5, showdown_equity: 0.46, protection: 0.0, stab: 0.9, bluff: 0.35, caution: 1.05 },
];
const FLOP: usize = 0;
const RIVER: usize = 2;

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
    let hand_reading = MIN_HAND_READING + (MAX_HAND_READING - MIN_HAND_READING) * HARD.trust(spot);
    let reader = RangeReader::of(*spot, Style { hand_reading, ..HARD });
    if let Some(action) = solve(spot, &reader, rng) {
        return action;
    }
    let texture = BoardTexture::of(spot.public.board());
    let ranges = spot.opponents().map(|seat| reader.range(seat, spot.hole.bits())).collect();
    let postflop = Postflop { spot, ranges, holding: texture.holding(spot.hole), wetness: texture.wetness() };
    if spot.legal.call > 0 { postflop.face_bet(rng) } else { postflop.bet_or_check(rng) }
}

/// Answers a bet into a big pot on a heads-up river by the solver's strategy, which bluffs cannot exploit. An
/// opponent who folds far more or less than usual is exploited instead. Its own bets earn more without the
/// solver.
fn solve(spot: &Spot<'_>, reader: &RangeReader<'_>, rng: &mut Rng) -> Option<Action> {
    let public = spot.public;
    let fold_factor = HARD.fold_factor(spot);
    let is_big = public.in_big_blinds(public.pot - public.current_bet) >= BIG_POT;
    let is_exploitable = public.can_act.len() == 2 && !(0.5..1.5).contains(&fold_factor);
    if public.board().len() < 5 || !is_big || is_exploitable || spot.legal.call == 0 {
        return None;
    }
    let solved = SolvedRiver::of(river_line(spot)?, spot, reader, &QUICK_SOLVE)?;
    let action = to_table_action(solved.node.moves[rng.weighted_index(&solved.own.strategy)], spot);
    Some(if action == Action::Fold { spot.check_or_fold() } else { action })
}

/// A spot after the flop, with the opponents' ranges worked out.
struct Postflop<'a> {
    spot: &'a Spot<'a>,
    ranges: Vec<WeightedRange>,
    holding: Holding,
    wetness: f32,
}

impl Postflop<'_> {
    /// Estimates the equity against the strongest `top` share of each range.
    fn equity(&self, top: f32, rng: &mut Rng) -> f32 {
        self.spot.equity_against(self.ranges.iter(), top, SAMPLES, rng)
    }

    /// Estimates that equity for each opponent, as if beating each were independent, so that one threshold
    /// serves for any number of them.
    fn equity_each(&self, top: f32, rng: &mut Rng) -> f32 {
        pow(self.equity(top, rng), 1.0 / self.ranges.len() as f32)
    }

    fn bet(&self, pot_share: f32) -> Action {
        self.spot.raise_to(self.spot.public.pot_raise(pot_share.into()))
    }

    /// Returns the street as an index into `PLANS`.
    fn street(&self) -> usize {
        self.spot.public.board().len() - 3
    }

    /// Decides when nobody has bet on this street.
    fn bet_or_check(&self, rng: &mut Rng) -> Action {
        let spot = self.spot;
        let street = self.street();
        let plan = &PLANS[street];
        let fold_factor = HARD.fold_factor(spot);
        // The large bet is polarised: the best hands and the bluffs share it, so it gives nothing away.
        let large_bet = plan.large_bet + if street == FLOP { 0.3 * self.wetness } else { 0.0 };
        // It mostly checks to the last street's bettor, who will often bet again with bluffs that a donk bet
        // would drive off.
        let awaits_bettor = spot.opponents().any(|seat| {
            let has_bet = street == FLOP || spot.memory.histories[seat].street_pressure[street - 1] > 0.0;
            spot.memory.initiative == Some(seat) && spot.public.pending.contains(seat) && has_bet
        });
        if spot.legal.raise_to.is_err() || awaits_bettor && street < RIVER && rng.next_f32() < 0.8 {
            return Action::Call;
        }

        // A value bet earns nothing from the hands that fold, so it is judged against those that call.
        let calling_share = if fold_factor == 0.0 { CALLS_SMALL_BET } else { CALLS_LARGE_BET };
        if self.equity_each(calling_share, rng) > 0.61 {
            // On a dry flop there is no draw to charge, and a small bet keeps weak hands in.
            let induces = street == FLOP && self.wetness < 0.5 && fold_factor > 0.0 && rng.next_f32() < 0.35;
            return self.bet(if induces { SMALL_BET } else { large_bet });
        }
        if self.equity_each(CALLS_SMALL_BET, rng) > 0.52 {
            return self.bet(SMALL_BET);
        }

        // A hand that may win a showdown has less to gain from folds.
        let has_showdown_value =
            self.holding != Holding::Draw && self.equity_each(WHOLE_RANGE, rng) > plan.showdown_equity;
        let is_continuation_bet =
            street == FLOP && !awaits_bettor && spot.memory.initiative == Some(spot.seat);
        // Checks on the last two streets cap a range.
        let looks_weak = |seat: Seat| {
            let pressure = spot.memory.histories[seat].street_pressure;
            pressure[..=street].iter().rev().take(2).sum::<f32>() < 0.0
        };
        let bluff_chance = match self.holding {
            Holding::Draw => 0.8,
            _ if has_showdown_value => plan.protection,
            _ if is_continuation_bet || spot.opponents().all(looks_weak) => plan.stab,
            _ => plan.bluff,
        };
        // Limpers like to see a showdown, so they are bluffed less.
        let has_limper = spot.opponents().any(|seat| spot.memory.histories[seat].has_limped);
        let limper_factor = if has_limper { 0.25 } else { 1.0 };
        if rng.next_f32() < bluff_chance * fold_factor * limper_factor {
            self.bet(large_bet)
        } else {
            Action::Call
        }
    }

    /// Raises for value, else raises as a bluff, else calls if its realised equity beats the pot odds.
    fn face_bet(&self, rng: &mut Rng) -> Action {
        let spot = self.spot;
        let public = spot.public;
        let street = self.street();
        if spot.legal.raise_to.is_ok() {
            if self.equity_each(CALLS_LARGE_BET, rng) > 0.66 {
                return self.bet(VALUE_RAISE);
            }
            // A bluff that leaves too little behind can neither make anyone fold nor be given up.
            let has_room = public.pot_raise(0.6) < spot.effective_stack() / 3 && spot.memory.street_bets == 1;
            let bluff_chance = match self.holding {
                Holding::Draw => 0.2,
                Holding::Weak | Holding::Air if street == FLOP => 0.06,
                _ => 0.0,
            };
            if has_room && rng.next_f32() < bluff_chance * HARD.fold_factor(spot) {
                return self.bet(BLUFF_RAISE);
            }
        }
        let is_all_in = public.current_bet >= spot.effective_stack();
        // With more betting to come, a draw gains when it hits, and a weak hand is often driven out.
        let realisation = match self.holding {
            _ if street == RIVER || is_all_in => 1.0,
            Holding::Strong | Holding::Draw => 1.05,
            Holding::TopPair | Holding::SecondPair => 0.95,
            Holding::Air | Holding::Weak if spot.acts_last() => 0.9,
            Holding::Air | Holding::Weak => 0.78,
        };
        let caution = match spot.memory.street_bets {
            _ if street < RIVER && is_all_in => 1.05,
            ..=1 => PLANS[street].caution,
            _ => 1.1 * PLANS[street].caution,
        };
        // Caution pays only against those who seldom bluff.
        let caution = 1.0 + (caution - 1.0) * HARD.trust(spot);
        let is_worth_it =
            self.equity(WHOLE_RANGE, rng) * realisation > caution * public.needed_equity() as f32;
        if is_worth_it { Action::Call } else { spot.check_or_fold() }
    }
}
