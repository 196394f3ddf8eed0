//! Hand reading: a player's range as a weight for every combo, narrowed street by street in the manner of a
//! Bayesian update. `hard` and the coach use it.
//!
//! Pressure is the strength that a seat's actions represent: a bet of two thirds of the pot is 1, and a bet of
//! the pot is 1.25. It serves as the exponent of a likelihood. The numbers in this file are heuristics.

use qipai_engine::{Random, Rng, Seat};

use super::opponent_model::{CONTINUE_CHANCES, chance_in_range};
use super::spot::Spot;
use super::style::Style;
use crate::cards::{
    Board, BoardTexture, CardSet, Holding, Hole, ShowdownTally, all_holes, card_bits, percentile,
};
use crate::math::{ln, pow, square};
use crate::rules::{ActionKind, LastBet};
use crate::types::BySeat;

/// Someone who only called before the flop would mostly have raised hands with a better percentile than this.
const PREMIUM: f32 = 0.03;
/// How much a bet says on the flop, the turn and the river. It says less on the flop, where most hands bet.
const STREET_WEIGHTS: [f32; 3] = [0.75, 1.0, 1.0];
/// Each unit of excess pressure leaves a weak hand at least this share of its weight, since it may be a
/// bluff.
const BLUFF_FLOOR: f32 = 0.35;
/// A draw from a range settles for any hand after this many tries.
const MAX_TRIES: u32 = 30;

/// One seat's likely hands, strongest first.
pub(crate) struct WeightedRange {
    pub(crate) hands: Vec<(Hole, f32)>,
    /// The running total of the weights, so that a hand can be drawn by binary search.
    cumulative: Vec<f32>,
}

impl WeightedRange {
    pub(crate) fn of(hands: Vec<(Hole, f32)>) -> WeightedRange {
        let add = |total: &mut f32, &(_, weight): &(Hole, f32)| {
            *total += weight;
            Some(*total)
        };
        WeightedRange { cumulative: hands.iter().scan(0.0, add).collect(), hands }
    }

    pub(crate) fn total(&self) -> f32 {
        self.cumulative.last().copied().unwrap_or(0.0)
    }

    /// Returns the share of the range, by weight, whose hands pass a test.
    pub(crate) fn share(&self, test: impl Fn(Hole) -> bool) -> f32 {
        let passing: f32 = self.hands.iter().filter(|(hole, _)| test(*hole)).map(|(_, weight)| weight).sum();
        passing / self.total().max(f32::MIN_POSITIVE)
    }

    /// Draws a hand by weight from the strongest `top` share of the range, and adds its cards to `used`. If
    /// the cards that are left seem to allow no such hand, it draws any.
    pub(crate) fn draw(&self, top: f32, used: &mut u64, rng: &mut Rng) -> Hole {
        for _ in 0..MAX_TRIES {
            let mark = rng.next_f32() * top * self.total();
            let found = self.hands.get(self.cumulative.partition_point(|&total| total <= mark));
            if let Some(&(hole, _)) = found
                && hole.bits() & *used == 0
            {
                *used |= hole.bits();
                return hole;
            }
        }
        Hole::draw(used, rng)
    }
}

impl Spot<'_> {
    /// Estimates the hand's equity by Monte Carlo, against the strongest `top` share of each range.
    pub(crate) fn equity_against<'a>(
        &self,
        ranges: impl Iterator<Item = &'a WeightedRange> + Clone,
        top: f32,
        samples: u32,
        rng: &mut Rng,
    ) -> f32 {
        let board = self.public.board();
        let mut tally = ShowdownTally::default();
        for _ in 0..samples {
            let mut used = self.hole.bits() | card_bits(board);
            let others = ranges.clone().map(|range| range.draw(top, &mut used, rng));
            let holes: BySeat<Hole> = [self.hole].into_iter().chain(others).collect();
            tally.run_out(&holes, board, used, rng);
        }
        tally.first_share()
    }
}

/// A combo that the board allows.
struct Candidate {
    hole: Hole,
    /// How it ranks among all combos on this board, from 0 for the worst to 1 for the best, with credit for
    /// draws.
    power: f32,
    /// What it had made on the flop, the turn and the river, as far as they are out.
    holdings: [Holding; 3],
}

/// Works out any seat's range from public information alone.
pub(crate) struct RangeReader<'a> {
    spot: Spot<'a>,
    style: Style,
    /// These are sorted with the strongest first.
    candidates: Vec<Candidate>,
}

impl<'a> RangeReader<'a> {
    pub(crate) fn of(spot: Spot<'a>, style: Style) -> RangeReader<'a> {
        RangeReader { spot, style, candidates: candidates(spot.public.board()) }
    }

    /// Returns the pressure that the seat has shown on each street so far.
    /// The flop is the first, so the slice is empty before it.
    fn street_pressure(&self, seat: Seat) -> &[f32] {
        &self.spot.memory.histories[seat].street_pressure[..self.spot.public.board().len().saturating_sub(2)]
    }

    /// Returns the pressure that the seat has shown on this street by raising, or by betting more than the
    /// pot.
    fn excess_pressure(&self, seat: Seat) -> f32 {
        let Some(LastBet { total, current_bet, pot, bets }) = self.spot.memory.histories[seat].last_bet
        else {
            return 0.0;
        };
        // Only the part of the bet or raise that the reading seat's effective stack covers is counted.
        let matched = total.min(self.spot.effective_stack()) - current_bet;
        let pots = matched as f32 / (pot + current_bet).max(1) as f32;
        // Each earlier bet on the street adds 1, and the size adds nothing until it is more than the pot.
        f32::from(bets) + ln(pots.max(1.0))
    }

    /// Returns the range that a seat's actions so far leave it, without the hands that hold a `dead` card.
    pub(crate) fn range(&self, seat: Seat, dead: u64) -> WeightedRange {
        // `Holding` is too coarse for a raise or an overbet, which need more than top pair. Such pressure
        // favours the very top of the range instead, by the eighth power of each hand's rank.
        let believed = self.street_pressure(seat).last().map_or(0.0, |pressure| {
            // This street's pressure counts only beyond that of a pot-sized bet.
            let excess = 0.6 * (pressure - 1.25).max(0.0) + self.excess_pressure(seat);
            self.style.believed_pressure(&self.spot, seat, excess)
        });
        let excess = believed.min(4.0);
        // Most hands lie on the floor, so `pow` is called for it only once.
        let floor_factor = pow(BLUFF_FLOOR, excess);
        let sharpened = self.weights(seat, 3).map(|(candidate, weight)| {
            let sharpness = square(square(square(candidate.power)));
            let factor = if sharpness > BLUFF_FLOOR { pow(sharpness, excess) } else { floor_factor };
            (candidate.hole, weight * factor)
        });
        let possible = sharpened.filter(|&(hole, weight)| weight > 0.0 && hole.bits() & dead == 0);
        WeightedRange::of(possible.collect())
    }

    /// Returns a seat's range before any betting on the river, strongest first. Hands outside it have a
    /// weight of 0.
    pub(crate) fn before_river(&self, seat: Seat) -> Vec<(Hole, f32)> {
        self.weights(seat, 2).map(|(candidate, weight)| (candidate.hole, weight)).collect()
    }

    /// Returns the share of a seat's range that is stronger than `hole`.
    pub(crate) fn share_above(&self, seat: Seat, hole: Hole) -> f32 {
        let own = self.candidates.iter().find(|candidate| candidate.hole.bits() == hole.bits());
        let power = own.map_or(0.0, |candidate| candidate.power);
        let mut above = 0.0;
        let mut total = 0.0;
        for (other, weight) in self.weights(seat, 3) {
            if other.power > power {
                above += weight;
            }
            total += weight;
        }
        above / f32::max(total, f32::MIN_POSITIVE)
    }

    /// Weighs each combo by the chance that the seat plays it as it did, before the flop and on the first
    /// `streets` streets after that. Each street's bets are held against what the hand was then, so a draw
    /// that missed stays in the range.
    fn weights(&self, seat: Seat, streets: usize) -> impl Iterator<Item = (&Candidate, f32)> {
        let width = self.style.range_width(&self.spot, seat);
        let history = self.spot.memory.histories[seat];
        // A cheap call or a check caps a range: it probably holds no premium hand. `size` is in big blinds.
        let is_capped = matches!(history.preflop_action, Some(ActionKind::Call | ActionKind::Check))
            && history.raises <= 1
            && history.size < 8.0;
        // It takes more to bet into several players.
        let multiway_factor = 1.0 + 0.2 * (self.spot.public.live.len().clamp(2, 4) - 2) as f32;
        let chances = |(shown, weight): (&f32, f32)| {
            let pressure =
                self.style.believed_pressure(&self.spot, seat, multiway_factor * weight * shown).min(3.0);
            CONTINUE_CHANCES.map(|chance| pow(chance, pressure))
        };
        let chances: Vec<[f32; 6]> =
            self.street_pressure(seat).iter().zip(STREET_WEIGHTS).take(streets).map(chances).collect();
        self.candidates.iter().map(move |candidate| {
            let rank = percentile(candidate.hole);
            let preflop = if width < 1.0 { chance_in_range(rank, width) } else { 1.0 };
            let streets = chances.iter().zip(candidate.holdings);
            let postflop: f32 = streets.map(|(chances, holding)| chances[holding as usize]).product();
            let cap_factor = if is_capped && rank < PREMIUM { 0.25 } else { 1.0 };
            (candidate, preflop * postflop * cap_factor)
        })
    }
}

/// Lists every combo that the board allows, strongest first.
fn candidates(board: &Board) -> Vec<Candidate> {
    let textures: Vec<BoardTexture> = (3..=board.len())
        .map(|length| BoardTexture::of(&board[..length].iter().copied().collect()))
        .collect();
    let board_set = CardSet::default().with(board);
    let taken = card_bits(board);
    let holes: Vec<Hole> = all_holes().filter(|hole| hole.bits() & taken == 0).collect();
    let mut strengths: Vec<_> = holes.iter().map(|hole| board_set.with(&hole.0).strength()).collect();
    strengths.sort_unstable();
    let candidate = |&hole: &Hole| {
        let holdings: [Holding; 3] = std::array::from_fn(|street| {
            textures.get(street).map_or(Holding::Air, |texture| texture.holding(hole))
        });
        let strength = board_set.with(&hole.0).strength();
        let made = strengths.partition_point(|&other| other <= strength) as f32 / strengths.len() as f32;
        // A draw counts as at least a fair made hand while cards are to come. `Weak` is a gutshot or a low pair.
        let power = match (board.len(), holdings) {
            (0, _) => 1.0 - percentile(hole),
            (3, [Holding::Draw, ..]) => made.max(0.8),
            (4, [_, Holding::Draw, _]) => made.max(0.68),
            (3, [Holding::Weak, ..]) => made.max(0.55),
            _ => made,
        };
        Candidate { hole, power, holdings }
    };
    let mut candidates: Vec<Candidate> = holes.iter().map(candidate).collect();
    candidates.sort_by(|one, other| other.power.total_cmp(&one.power));
    candidates
}
