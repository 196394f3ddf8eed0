//! A player's range as a weight for every hand, narrowed street by street.

use qipai_engine::{Random, Rng, Seat};

use super::opponent_model::{CONTINUE_CHANCES, chance_in_range};
use super::spot::Spot;
use super::style::Style;
use crate::cards::{
    Board, BoardTexture, CardSet, Holding, Hole, ShowdownTally, all_holes, card_bits, percentile,
};
use crate::rules::{ActionKind, LastBet};
use crate::types::BySeat;

/// Someone who only called before the flop would mostly have raised the hands above this percentile.
const PREMIUM: f32 = 0.03;
/// How much a bet says on each street. Most hands bet the flop.
const STREET_WEIGHTS: [f32; 3] = [0.75, 1.0, 1.0];

/// One seat's likely hands, strongest first.
pub(crate) struct WeightedRange {
    pub(crate) hands: Vec<(Hole, f32)>,
    /// The weights so far, at each hand.
    totals: Vec<f32>,
}

impl WeightedRange {
    pub(crate) fn of(hands: Vec<(Hole, f32)>) -> WeightedRange {
        let add = |total: &mut f32, &(_, weight): &(Hole, f32)| {
            *total += weight;
            Some(*total)
        };
        WeightedRange { totals: hands.iter().scan(0.0, add).collect(), hands }
    }

    pub(crate) fn total(&self) -> f32 {
        self.totals.last().copied().unwrap_or(0.0)
    }

    /// The share of the range whose hands pass a test.
    pub(crate) fn share(&self, test: impl Fn(Hole) -> bool) -> f32 {
        let passing: f32 = self.hands.iter().filter(|(hole, _)| test(*hole)).map(|(_, weight)| weight).sum();
        passing / self.total().max(f32::MIN_POSITIVE)
    }

    /// A hand from the strongest `top` share of the range, or any hand if the cards that are left allow none.
    pub(crate) fn draw(&self, top: f32, used: &mut u64, rng: &mut Rng) -> Hole {
        for _ in 0..30 {
            let mark = rng.fraction() * top * self.total();
            let found = self.hands.get(self.totals.partition_point(|&total| total <= mark));
            if let Some(&(hole, _)) = found.filter(|(hole, _)| hole.bits() & *used == 0) {
                *used |= hole.bits();
                return hole;
            }
        }
        Hole::draw(used, rng)
    }
}

impl Spot<'_> {
    /// The hand's share of a showdown against the strongest `top` share of each range.
    pub(crate) fn equity_against<'a>(
        &self,
        ranges: impl Iterator<Item = &'a WeightedRange> + Clone,
        top: f32,
        samples: u32,
        rng: &mut Rng,
    ) -> f32 {
        let (board, mut tally) = (self.public.board(), ShowdownTally::default());
        for _ in 0..samples {
            let mut used = self.hole.bits() | card_bits(board);
            let others = ranges.clone().map(|range| range.draw(top, &mut used, rng));
            let holes: BySeat<Hole> = [self.hole].into_iter().chain(others).collect();
            tally.run_out(&holes, board, used, rng);
        }
        tally.first_share()
    }
}

struct Candidate {
    hole: Hole,
    /// From 0 for the worst hand to 1 for the best, with credit for draws.
    power: f32,
    /// On each street so far.
    holdings: [Holding; 3],
}

/// What anyone at the table can work out about the hands.
pub(crate) struct RangeReader<'a> {
    spot: Spot<'a>,
    style: Style,
    /// Strongest first.
    candidates: Vec<Candidate>,
}

impl<'a> RangeReader<'a> {
    pub(crate) fn of(spot: Spot<'a>, style: Style) -> RangeReader<'a> {
        RangeReader { spot, style, candidates: candidates(spot.public.board()) }
    }

    /// The strength that the seat claimed on each street so far.
    fn claims(&self, seat: Seat) -> &[f32] {
        &self.spot.memory.histories[seat].claims[..self.spot.public.board().len().saturating_sub(2)]
    }

    /// What the seat has claimed on this street by raising, or by betting more than the pot.
    fn excess(&self, seat: Seat) -> f32 {
        self.spot.memory.histories[seat].last_bet.map_or(0.0, |LastBet { total, current_bet, pot, bets }| {
            let matched = total.min(self.spot.effective_stack()) - current_bet;
            f32::from(bets) + (matched as f32 / (pot + current_bet).max(1) as f32).max(1.0).ln()
        })
    }

    /// The range that a seat's actions so far leave it, without the hands that hold a `dead` card.
    pub(crate) fn range(&self, seat: Seat, dead: u64) -> WeightedRange {
        // The bots' classes of hand are too coarse for a raise or an overbet, which need more than top pair.
        let claimed = self.claims(seat).last().map_or(0.0, |claim| {
            self.style.believed_pressure(&self.spot, seat, 0.6 * (claim - 1.25).max(0.0) + self.excess(seat))
        });
        let excess = claimed.min(4.0);
        let sharpened = self.weights(seat, 3).map(|(candidate, weight)| {
            (candidate.hole, weight * candidate.power.powi(8).max(0.35).powf(excess))
        });
        WeightedRange::of(
            sharpened.filter(|&(hole, weight)| weight > 0.0 && hole.bits() & dead == 0).collect(),
        )
    }

    /// A seat's range as the river fell, strongest first. Hands outside it have a weight of 0.
    pub(crate) fn before_river(&self, seat: Seat) -> Vec<(Hole, f32)> {
        self.weights(seat, 2).map(|(candidate, weight)| (candidate.hole, weight)).collect()
    }

    /// The share of a seat's range that is stronger than `hole`.
    pub(crate) fn standing(&self, seat: Seat, hole: Hole) -> f32 {
        let own = self.candidates.iter().find(|candidate| candidate.hole.bits() == hole.bits());
        let power = own.map_or(0.0, |candidate| candidate.power);
        let (above, all) = self.weights(seat, 3).fold((0.0, 0.0), |(above, all), (other, weight)| {
            (above + if other.power > power { weight } else { 0.0 }, all + weight)
        });
        above / f32::max(all, f32::MIN_POSITIVE)
    }

    /// Each street's bets are held against what the hand was then, so a draw that missed stays in the range.
    fn weights(&self, seat: Seat, streets: usize) -> impl Iterator<Item = (&Candidate, f32)> {
        let (width, history) = (self.style.range_width(&self.spot, seat), self.spot.memory.histories[seat]);
        let is_capped = matches!(history.preflop_action, Some(ActionKind::Call | ActionKind::Check))
            && history.raises <= 1
            && history.size < 8.0;
        // It takes more to bet into several players.
        let crowd = 1.0 + 0.2 * (self.spot.public.live.len().clamp(2, 4) - 2) as f32;
        let chances = |(claim, weight): (&f32, f32)| {
            let pressure = self.style.believed_pressure(&self.spot, seat, crowd * weight * claim).min(3.0);
            CONTINUE_CHANCES.map(|chance| chance.powf(pressure))
        };
        let chances: Vec<[f32; 6]> =
            self.claims(seat).iter().zip(STREET_WEIGHTS).take(streets).map(chances).collect();
        self.candidates.iter().map(move |candidate| {
            let rank = percentile(candidate.hole);
            let played = if width < 1.0 { chance_in_range(rank, width) } else { 1.0 };
            let kept: f32 = chances
                .iter()
                .zip(candidate.holdings)
                .map(|(chances, held)| chances[held as usize])
                .product();
            (candidate, played * kept * if is_capped && rank < PREMIUM { 0.25 } else { 1.0 })
        })
    }
}

fn candidates(board: &Board) -> Vec<Candidate> {
    let textures: Vec<BoardTexture> = (3..=board.len())
        .map(|length| BoardTexture::of(&board[..length].iter().copied().collect()))
        .collect();
    let (pile, taken) = (CardSet::default().with(board), card_bits(board));
    let holes: Vec<Hole> = all_holes().filter(|hole| hole.bits() & taken == 0).collect();
    let mut strengths: Vec<_> = holes.iter().map(|hole| pile.with(&hole.0).strength()).collect();
    strengths.sort_unstable();
    let candidate = |&hole: &Hole| {
        let holdings: [Holding; 3] = std::array::from_fn(|street| {
            textures.get(street).map_or(Holding::Air, |texture| texture.holding(hole))
        });
        let strength = pile.with(&hole.0).strength();
        let made = strengths.partition_point(|&other| other <= strength) as f32 / strengths.len() as f32;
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
