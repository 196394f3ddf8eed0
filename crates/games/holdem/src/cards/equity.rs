//! Equity, which is each hand's share of the pot at a showdown. It is found by enumeration where that is
//! quick, and otherwise by Monte Carlo sampling.

use qipai_engine::{Card, Message, Random, Rng, message};

use super::evaluator::{CardSet, Strength};
use super::hand::{Board, Hole, card_bits, find_repeat, repeat_error};
use super::range::Range;
use crate::types::{BySeat, MAX_SEATS};

/// Enumeration is used up to this many hand evaluations, which take about a second.
const EXACT_WORK: f64 = 1.5e8;
/// A showdown is worth this many units. Any number of winners divides it, so ties are counted exactly.
const POT: u64 = 2520;
/// Rejection sampling gives up after this many tries for each sample, because the ranges then leave almost no
/// room for each other.
const TRIES_PER_SAMPLE: u64 = 300;
/// A large request gets fewer tries for each sample, but at least this many in all.
const MIN_TRY_BUDGET: u64 = 50_000_000;
const MIN_TRIES_PER_SAMPLE: u64 = 5;
/// An estimate from fewer showdowns than this is refused, unless fewer were asked for.
const MIN_SHOWDOWNS: u64 = 100;

/// The equities of several ranges against each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Equity {
    pub shares: Vec<f64>,
    /// Each is half the width of a 95% interval. There are none when the shares are exact.
    pub margins: Option<Vec<f64>>,
    pub showdowns: u64,
}

impl Equity {
    /// Finds each range's equity. `samples` and `seed` matter only when enumeration would take too long.
    pub fn of(ranges: &[Range], board: Board, samples: u64, seed: u64) -> Result<Equity, Message> {
        if !(2..=MAX_SEATS).contains(&ranges.len()) {
            return Err(message!("give from 2 to {MAX_SEATS} hands", "请给出 2 到 {MAX_SEATS} 手牌"));
        }
        if matches!(board.len(), 1 | 2) {
            return Err(message!("a board has 3, 4 or 5 cards", "公共牌应为 3、4 或 5 张"));
        }
        let named = ranges.iter().filter(|range| range.0.len() == 1).flat_map(|range| range.0[0].0.0);
        if let Some(card) = find_repeat(named.clone().chain(board.iter().copied()), 0) {
            return Err(repeat_error(card));
        }
        let taken = named.fold(card_bits(&board), |taken, card| taken | card.bit());
        let possible = |range: &Range| {
            let is_possible = |(hole, _): &(Hole, f32)| range.0.len() == 1 || hole.bits() & taken == 0;
            Range(range.0.iter().copied().filter(is_possible).collect())
        };
        let live: Vec<Range> = ranges.iter().map(possible).collect();

        let unseen = 52 - board.len() - 2 * ranges.len();
        let boards: f64 =
            (0..5 - board.len()).map(|drawn| (unseen - drawn) as f64 / (drawn + 1) as f64).product();
        let deals: f64 = live.iter().map(|range| range.0.len().max(1) as f64).product();
        // Setting up a deal costs about as much as ten boards.
        let exact = deals * (boards + 10.0) * ranges.len() as f64 <= EXACT_WORK;
        let mut tally = ShowdownTally::default();
        let mut weighted_shares = None;
        if exact && live.iter().any(Range::is_weighted) {
            weighted_shares = Some(tally.count_weighted(&live, &board));
        } else if exact {
            let mut count = |holes: &[Hole], used, _| tally.count_deal(holes, &board, used);
            for_each_deal(&live, &mut BySeat::new(), card_bits(&board), 1.0, &mut count);
        } else if live.iter().all(|range| !range.0.is_empty()) {
            let samplers: Vec<_> = live
                .iter()
                .zip(ranges)
                .map(|(live, range)| (!range.is_any()).then(|| Sampler::new(live)))
                .collect();
            tally.sample(&samplers, &board, samples, &mut Rng::new(seed));
        }
        let min_showdowns = if exact { 1 } else { samples.min(MIN_SHOWDOWNS) };
        if tally.showdowns < min_showdowns {
            return Err(message!(
                "these ranges leave too few cards for each other",
                "这些范围互相冲突，几乎无法同时发出"
            ));
        }
        let count = tally.showdowns as f64;
        let shares: Vec<f64> = weighted_shares.unwrap_or_else(|| {
            tally.won[..ranges.len()].iter().map(|&won| won as f64 / POT as f64 / count).collect()
        });
        Ok(Equity {
            margins: (!exact).then(|| shares.iter().map(|&share| margin_95(share, count)).collect()),
            shares,
            showdowns: tally.showdowns,
        })
    }
}

/// Returns half the width of the 95% interval of a share that was estimated from `count` showdowns.
pub(crate) fn margin_95(share: f64, count: f64) -> f64 {
    // Ties only narrow the spread, so this bound is safe. It is the longer half of Wilson's interval, whose centre
    // lies nearer to 1/2 than the share does.
    1.96 * (share * (1.0 - share) / count + 0.96 / (count * count)).sqrt()
        + 3.84 * (0.5 - share).abs() / count
}

/// Visits every way to give a hand to each range after those in `holes`, with the cards that are then used and the product
/// of the hands' weights.
fn for_each_deal(
    ranges: &[Range],
    holes: &mut BySeat<Hole>,
    used: u64,
    weight: f64,
    visit: &mut impl FnMut(&[Hole], u64, f64),
) {
    let Some(range) = ranges.get(holes.len()) else { return visit(holes, used, weight) };
    for &(hole, own_weight) in range.0.iter().filter(|(hole, _)| hole.bits() & used == 0) {
        holes.push(hole);
        for_each_deal(ranges, holes, used | hole.bits(), weight * f64::from(own_weight), visit);
        holes.pop();
    }
}

/// Draws hands from a range that is not empty, each as often as its weight says.
struct Sampler {
    holes: Vec<Hole>,
    /// The running totals of the weights. There are none if all are the same.
    totals: Vec<f64>,
}

impl Sampler {
    fn new(range: &Range) -> Sampler {
        let mut totals = Vec::new();
        if range.is_weighted() {
            let mut total = 0.0;
            for &(_, weight) in &range.0 {
                total += f64::from(weight);
                totals.push(total);
            }
        }
        Sampler { holes: range.0.iter().map(|&(hole, _)| hole).collect(), totals }
    }

    #[inline]
    fn draw(&self, rng: &mut Rng) -> Hole {
        let Some((total, earlier)) = self.totals.split_last() else {
            return self.holes[rng.below(self.holes.len() as u32) as usize];
        };
        let point = total * f64::from(rng.next_u32()) / (1_u64 << 32) as f64;
        self.holes[earlier.partition_point(|&total| total <= point)]
    }
}

/// What each hand has won over a number of showdowns, in units of `POT`.
#[derive(Default)]
pub(crate) struct ShowdownTally {
    won: [u64; MAX_SEATS],
    showdowns: u64,
}

impl ShowdownTally {
    /// Returns the equity of the first hand.
    pub(crate) fn first_share(&self) -> f32 {
        self.won[0] as f32 / (POT * self.showdowns.max(1)) as f32
    }

    #[inline(always)]
    pub(crate) fn showdown(&mut self, holes: &[Hole], board: CardSet) {
        let mut best = Strength::default();
        // The mask has a bit for each hand that ties for the best so far.
        let mut winners = 0_u32;
        for (at, hole) in holes.iter().enumerate() {
            let strength = board.with(&hole.0).strength();
            let still_winning = if strength > best { 0 } else { winners };
            winners = still_winning | u32::from(strength >= best) << at;
            best = best.max(strength);
        }
        self.showdowns += 1;
        let has_one_winner = winners & (winners - 1) == 0;
        if has_one_winner {
            self.won[winners.trailing_zeros() as usize] += POT;
            return;
        }
        let each = POT / u64::from(winners.count_ones());
        for at in (0..holes.len()).filter(|at| winners >> at & 1 == 1) {
            self.won[at] += each;
        }
    }

    /// Deals the rest of the board at random, and scores the showdown.
    #[inline]
    pub(crate) fn run_out(&mut self, holes: &[Hole], board: &Board, mut used: u64, rng: &mut Rng) {
        let drawn = (board.len()..5)
            .fold(CardSet::default().with(board), |set, _| set.with(&[Card::draw(&mut used, rng)]));
        self.showdown(holes, drawn);
    }

    /// Enumerates every board for one deal.
    #[inline]
    fn count_deal(&mut self, holes: &[Hole], board: &Board, used: u64) {
        let wanted = |card: &Card| board.len() < 5 && used & card.bit() == 0;
        let deck: tinyvec::ArrayVec<[Card; 64]> = Card::all().filter(wanted).collect();
        self.count_boards(holes, CardSet::default().with(board), &deck, 5 - board.len());
    }

    /// Enumerates every deal and board, and returns the shares with each deal counted by its weight.
    fn count_weighted(&mut self, ranges: &[Range], board: &Board) -> Vec<f64> {
        let mut won = vec![0.0; ranges.len()];
        let mut count = |holes: &[Hole], used, weight: f64| {
            self.count_deal(holes, board, used);
            for (sum, in_deal) in won.iter_mut().zip(std::mem::take(&mut self.won)) {
                *sum += weight * in_deal as f64;
            }
        };
        for_each_deal(ranges, &mut BySeat::new(), card_bits(board), 1.0, &mut count);
        let total = won.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        won.iter().map(|won| won / total).collect()
    }

    /// Enumerates every way to add `missing` cards of `deck` to the board.
    fn count_boards(&mut self, holes: &[Hole], board: CardSet, deck: &[Card], missing: usize) {
        match missing {
            0 => self.showdown(holes, board),
            1 => {
                for &card in deck {
                    self.showdown(holes, board.with(&[card]));
                }
            }
            _ => {
                for at in 0..deck.len() {
                    self.count_boards(holes, board.with(&deck[at..=at]), &deck[at + 1..], missing - 1);
                }
            }
        }
    }

    /// Samples showdowns by rejection sampling. When two hands share a card, all are drawn again, since
    /// redrawing only one would favour the hands drawn first. A range of `None` is a random hand, which takes
    /// any two of the cards that are left.
    fn sample(&mut self, ranges: &[Option<Sampler>], board: &Board, samples: u64, rng: &mut Rng) {
        let mut holes: BySeat<Hole> = ranges.iter().map(|_| Hole([Card::default(); 2])).collect();
        let budget = (samples * MIN_TRIES_PER_SAMPLE).max(MIN_TRY_BUDGET);
        for _ in 0..samples.saturating_mul(TRIES_PER_SAMPLE).min(budget) {
            let mut used = card_bits(board);
            let fits = holes.iter_mut().zip(ranges).all(|(hole, range)| {
                range.as_ref().is_none_or(|range| {
                    *hole = range.draw(rng);
                    let free = used & hole.bits() == 0;
                    used |= hole.bits();
                    free
                })
            });
            if fits {
                for (hole, range) in holes.iter_mut().zip(ranges) {
                    if range.is_none() {
                        *hole = Hole::draw(&mut used, rng);
                    }
                }
                self.run_out(&holes, board, used, rng);
            }
            if self.showdowns == samples {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn equity(hands: &str, board: &str) -> Result<Equity, Message> {
        let ranges: Vec<Range> = hands.split(' ').map(|hand| Range::parse(hand).unwrap()).collect();
        Equity::of(&ranges, Board::read(board).unwrap(), 20_000, 1)
    }

    #[test]
    fn exact_equities_match_the_published_ones() {
        for (hands, board, shares) in [
            ("AsAh KdKc", "", &[0.812_555][..]),
            ("AsKh AdKc QsQh", "", &[0.174_379, 0.180_397, 0.645_224]),
            ("2c3d 22+ any", "AsKsQsJsTs", &[1.0 / 3.0; 3]),
        ] {
            let found = equity(hands, board).unwrap();
            assert!(
                found.margins.is_none() && found.shares.iter().zip(shares).all(|(a, b)| (a - b).abs() < 1e-6),
                "{found:?}"
            );
        }
    }

    #[test]
    fn a_sampled_equity_lies_within_its_margin() {
        for (hands, published) in [("AA random", 0.852_037), ("AKs random", 0.670_446)] {
            let found = equity(hands, "").unwrap();
            assert!((found.shares[0] - published).abs() < found.margins.unwrap()[0].min(0.007), "{hands}");
        }
    }

    #[test]
    fn sampling_clashing_ranges_agrees_with_counting_them() {
        for texts in [["AA,AK", "AA,KK,72o"], ["AA:0.1,AK", "AA,KK:0.2,72o:0.05"]] {
            let ranges = texts.map(|text| Range::parse(text).unwrap());
            let board = Board::read("Ad7c2h").unwrap();
            let mut tally = ShowdownTally::default();
            let samplers = ranges.each_ref().map(|range| Some(Sampler::new(range)));
            tally.sample(&samplers, &board, 100_000, &mut Rng::new(0));
            let exact = Equity::of(&ranges, board, 0, 0).unwrap().shares[0];
            assert!((f64::from(tally.first_share()) - exact).abs() < 0.005, "{texts:?}");
        }
    }

    #[test]
    fn impossible_deals_are_refused() {
        assert!(equity("AsAh AsKd", "").unwrap_err().to_string().contains("As"));
        assert!(["AA AA AA", "AsAh AdAc AA"].iter().all(|hands| equity(hands, "2c3c4c").is_err()));
        assert!(equity("AA AA AA any", "").is_err() && equity("AA KK", "2c").is_err());
    }
}
