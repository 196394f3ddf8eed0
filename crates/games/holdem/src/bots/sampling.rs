//! A hand's equity against modelled ranges, by Monte Carlo with rejection sampling.
//!
//! The personalities spend nearly all their time here. How many random numbers a try uses depends on its outcome, and a
//! seed must keep its moves, so the tries cannot run side by side. Instead each one is kept short: its numbers are ready
//! on a tape, its facts are in tables, and it has one branch that the processor cannot predict.

use std::sync::LazyLock;

use qipai_engine::{Card, Random, Rng, with_simd};

use crate::cards::{Board, CardSet, HoldingTable, Hole, ShowdownTally, card_bits, percentile};
use crate::types::MAX_SEATS;

/// A range does not end sharply. It starts to fade at this multiple of its width.
const FADE_START: f32 = 0.6;
/// It has faded to nothing after this further multiple of its width.
const FADE_LENGTH: f32 = 0.9;
/// Rejection sampling settles for any hand after this many tries.
const MAX_TRIES: u32 = 400;
const TAPE_LEN: usize = 256;
const DECK_SIZE: u32 = 52;
/// This stands on the tape for a number that [`Random::below`] rejects.
const NO_CARD: u8 = 63;

/// Each hand's percentile, by the indices of its two cards.
static PERCENTILES: LazyLock<Box<[[f32; 64]; 64]>> = LazyLock::new(|| {
    let mut table = Box::new([[0.0; 64]; 64]);
    for one in Card::all() {
        for other in Card::all().filter(|&other| other != one) {
            table[one.index()][other.index()] = percentile(Hole([one, other]));
        }
    }
    table
});

/// What an opponent is thought to hold.
#[derive(Clone, Copy, Default)]
pub(super) struct RangeModel {
    /// The share of the best starting hands that it would have played.
    pub(super) width: f32,
    /// For each `Holding`, the chance that it would have gone on after the flop.
    pub(super) chances: [f32; 6],
}

pub(super) fn sample_equity(
    hole: Hole,
    board: &Board,
    ranges: &[RangeModel],
    samples: u32,
    rng: &mut Rng,
) -> f32 {
    with_simd(
        #[inline(always)]
        || {
            let holdings = (!board.is_empty()).then(|| HoldingTable::of(board));
            let seen = hole.bits() | card_bits(board) | 1 << NO_CARD;
            let dealt = CardSet::default().with(board);
            let mut numbers = Numbers::new(rng);
            let mut tape = Tape { numbers: &mut numbers, at: 0 };
            let mut tally = ShowdownTally::default();
            let mut holes = [hole; MAX_SEATS];
            for _ in 0..samples {
                let mut used = seen;
                for (hole, range) in holes[1..].iter_mut().zip(ranges) {
                    *hole = match &holdings {
                        Some(holdings) => range.draw(Some(holdings), used, &mut tape),
                        None => range.draw(None, used, &mut tape),
                    };
                    used |= hole.bits();
                }
                let mut run_out = dealt;
                for _ in board.len()..5 {
                    run_out = run_out.with(&[tape.card(&mut used)]);
                }
                tally.showdown(&holes[..=ranges.len()], run_out);
            }
            *rng = tape.numbers.start.skipped(tape.at as u64);
            tally.first_share()
        },
    )
}

impl RangeModel {
    /// Draws a hand that lies within the width. After the flop it is also kept only with its holding's chance.
    #[inline(always)]
    fn draw(&self, holdings: Option<&HoldingTable>, used: u64, tape: &mut Tape<'_>) -> Hole {
        let percentiles = &**PERCENTILES;
        for _ in 0..MAX_TRIES {
            let hole = tape.hole(used);
            let (fade, second) = tape.peek_tests();
            let percentile = percentiles[hole.0[0].index() % 64][hole.0[1].index() % 64];
            // The hand passes a test if the margin is above 0. One comparison of the lesser margin then serves for both.
            let reach = self.width * fade;
            let mut margin = reach - percentile;
            tape.at += 1;
            if let Some(holdings) = holdings {
                // Only a hand that passes the first test uses up the second number.
                tape.at += usize::from(reach > percentile);
                let second_margin = self.chances[holdings.holding(hole) as usize] - second;
                margin = if second_margin < margin { second_margin } else { margin };
            }
            if margin > 0.0 {
                return hole;
            }
        }
        tape.hole(used)
    }
}

/// A generator's next numbers, each as the card that [`Card::draw`] would try and as [`Random::next_f32`] would give it.
struct Numbers {
    /// The generator before the first of them.
    start: Rng,
    cards: [u8; TAPE_LEN],
    units: [f32; TAPE_LEN],
    /// The multiple of a range's width that each number stands for.
    fades: [f32; TAPE_LEN],
}

impl Numbers {
    #[inline(always)]
    fn new(rng: &Rng) -> Numbers {
        let mut numbers = Numbers {
            start: rng.clone(),
            cards: [0; TAPE_LEN],
            units: [0.0; TAPE_LEN],
            fades: [0.0; TAPE_LEN],
        };
        numbers.fill(0);
        numbers
    }

    /// Drops the first `spent` numbers, and works out a tape's worth with vector instructions.
    #[inline(never)]
    fn fill(&mut self, spent: usize) {
        self.start = self.start.skipped(spent as u64);
        with_simd(
            #[inline(always)]
            || {
                let mut rng = self.start.clone();
                let mut bits = [0; TAPE_LEN];
                bits.fill_with(|| rng.next_u32());
                for ((card, unit), bits) in self.cards.iter_mut().zip(&mut self.units).zip(bits) {
                    // The bits are split in two so that the product's upper half needs only 32-bit arithmetic.
                    let index = ((bits >> 16) * DECK_SIZE + (((bits & 0xffff) * DECK_SIZE) >> 16)) >> 16;
                    let is_biased = bits.wrapping_mul(DECK_SIZE) < DECK_SIZE.wrapping_neg() % DECK_SIZE;
                    *card = if is_biased { NO_CARD } else { index as u8 };
                    *unit = (bits >> 8) as f32 / (1 << 24) as f32;
                }
                for (fade, unit) in self.fades.iter_mut().zip(&self.units) {
                    *fade = FADE_START + FADE_LENGTH * unit;
                }
            },
        );
    }
}

/// A place among the numbers. It is kept apart from them so that it can stay in a register.
struct Tape<'a> {
    numbers: &'a mut Numbers,
    at: usize,
}

impl Tape<'_> {
    #[inline(always)]
    fn reserve(&mut self, count: usize) {
        if self.at > TAPE_LEN - count {
            std::hint::cold_path();
            self.numbers.fill(self.at);
            self.at = 0;
        }
    }

    /// Draws a card that is not in `used`, and adds it.
    #[inline(always)]
    fn card(&mut self, used: &mut u64) -> Card {
        loop {
            self.reserve(1);
            let index = self.numbers.cards[self.at];
            self.at += 1;
            if *used >> index & 1 == 0 {
                *used |= 1 << index;
                return Card::new(index / 4, index % 4);
            }
        }
    }

    #[inline(always)]
    fn hole(&mut self, mut used: u64) -> Hole {
        Hole([self.card(&mut used), self.card(&mut used)])
    }

    /// The next number as a fade, and the one after it as it is.
    #[inline(always)]
    fn peek_tests(&mut self) -> (f32, f32) {
        self.reserve(2);
        (self.numbers.fades[self.at], self.numbers.units[self.at + 1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tape_gives_what_the_generator_would() {
        let mut rng = Rng::new(1);
        let mut numbers = Numbers::new(&rng);
        let mut tape = Tape { numbers: &mut numbers, at: 0 };
        for _ in 0..10_000 {
            assert_eq!(tape.hole(0xff | 1 << NO_CARD), Hole::draw(&mut 0xff, &mut rng));
            assert_eq!(tape.peek_tests(), (FADE_START + FADE_LENGTH * rng.next_f32(), rng.next_f32()));
            tape.at += 2;
        }
    }
}
