//! Two ranges on a full board. Every hand meets the whole opposing range in one linear pass.

use qipai_engine::{Message, message};

use crate::cards::{Board, CardSet, Hole, Strength, card_bits, find_repeat, repeat_error};

#[derive(Clone, Debug)]
pub(super) struct Hand {
    pub(super) hole: Hole,
    strength: Strength,
    /// Where the opponent's range has the same two cards.
    twin: Option<u16>,
}

#[derive(Clone, Debug)]
pub(super) struct Matchup {
    /// Each player's hands, weakest first.
    pub(super) hands: [Vec<Hand>; 2],
    pub(super) weights: [Vec<f64>; 2],
}

impl Matchup {
    pub(super) fn new(board: Board, ranges: &[Vec<(Hole, f32)>; 2]) -> Result<Matchup, Message> {
        if board.len() != 5 {
            return Err(message!(
                "a river has 5 board cards, not {}",
                "河牌圈应有 5 张公共牌，而不是 {} 张",
                board.len()
            ));
        }
        let doubled = || ranges.iter().flatten().find_map(|(hole, _)| find_repeat(hole.0, 0));
        if let Some(card) = find_repeat(board.iter().copied(), 0).or_else(doubled) {
            return Err(repeat_error(card));
        }
        if let Some((hole, weight)) =
            ranges.iter().flatten().find(|(_, weight)| !(0.0..=f32::MAX).contains(weight))
        {
            return Err(message!(
                "the weight of {hole} must be 0 or more, not {weight}",
                "{hole} 的权重应不小于 0，而不是 {weight}"
            ));
        }
        let [(mut first, first_weights), (mut second, second_weights)] =
            ranges.each_ref().map(|range| ranked(board, range));
        for (at, hand) in (0..).zip(&mut first) {
            if let Ok(twin) = second.binary_search_by_key(&hand.order(), Hand::order) {
                (hand.twin, second[twin].twin) = (Some(twin as u16), Some(at));
            }
        }
        let matchup = Matchup { hands: [first, second], weights: [first_weights, second_weights] };
        match matchup.weights.iter().position(|weights| weights.iter().all(|&weight| weight == 0.0)) {
            Some(0) => Err(message!(
                "the board leaves no hand in the first range",
                "去掉公共牌后，第一个范围里没有手牌"
            )),
            Some(_) => Err(message!(
                "the board leaves no hand in the second range",
                "去掉公共牌后，第二个范围里没有手牌"
            )),
            None => Ok(matchup),
        }
    }

    /// For each of the player's hands, the `reach` of the opposing hands that share no card with it.
    pub(super) fn unblocked_reach(&self, player: usize, reach: &[f64]) -> Vec<f64> {
        let mut all = ReachSums::EMPTY;
        self.hands[1 - player].iter().zip(reach).for_each(|(hand, &reach)| all.add(hand, reach));
        // A twin was taken away once for each of its cards.
        let twin = |hand: &Hand| hand.twin.map_or(0.0, |twin| reach[usize::from(twin)]);
        self.hands[player].iter().map(|hand| all.apart_from(hand) + twin(hand)).collect()
    }

    /// The same, with rounding errors cleared: what is left of a range that a hand wholly blocks is 0.
    pub(super) fn unblocked_reach_or_zero(&self, player: usize, reach: &[f64]) -> Vec<f64> {
        let noise = 1e-13 * reach.iter().sum::<f64>();
        self.unblocked_reach(player, reach)
            .into_iter()
            .map(|left| if left > noise { left } else { 0.0 })
            .collect()
    }

    /// For each of the player's hands, the `reach` of the hands that it beats, less that of those that beat it.
    pub(super) fn showdown_balance(&self, player: usize, reach: &[f64]) -> Vec<f64> {
        let (own, other) = (&self.hands[player], &self.hands[1 - player]);
        let mut leads = vec![0.0; own.len()];
        let (mut weaker, mut rising) = (ReachSums::EMPTY, other.iter().zip(reach).peekable());
        for (hand, lead) in own.iter().zip(&mut leads) {
            while let Some((beaten, &reach)) = rising.next_if(|(next, _)| next.strength < hand.strength) {
                weaker.add(beaten, reach);
            }
            *lead = weaker.apart_from(hand);
        }
        let (mut stronger, mut falling) = (ReachSums::EMPTY, other.iter().zip(reach).rev().peekable());
        for (hand, lead) in own.iter().zip(&mut leads).rev() {
            while let Some((winner, &reach)) = falling.next_if(|(next, _)| next.strength > hand.strength) {
                stronger.add(winner, reach);
            }
            *lead -= stronger.apart_from(hand);
        }
        leads
    }
}

impl Hand {
    fn order(&self) -> (Strength, u64) {
        (self.strength, self.hole.bits())
    }
}

/// The hands that the board allows, each once, and their weights.
fn ranked(board: Board, range: &[(Hole, f32)]) -> (Vec<Hand>, Vec<f64>) {
    let (pile, taken) = (CardSet::default().with(&board), card_bits(&board));
    let mut hands: Vec<(Hand, f64)> = range
        .iter()
        .filter(|(hole, _)| hole.bits() & taken == 0)
        .map(|&(hole, weight)| {
            (Hand { hole, strength: pile.with(&hole.0).strength(), twin: None }, weight.into())
        })
        .collect();
    hands.sort_by_key(|(hand, _)| hand.order());
    hands
        .chunk_by(|(one, _), (other, _)| one.order() == other.order())
        .map(|copies| (copies[0].0.clone(), copies.iter().map(|(_, weight)| weight).sum::<f64>()))
        .unzip()
}

/// The weight of some hands: in all, and of those that hold each card.
struct ReachSums {
    all: f64,
    by_card: [f64; 52],
}

impl ReachSums {
    const EMPTY: ReachSums = ReachSums { all: 0.0, by_card: [0.0; 52] };

    #[inline]
    fn add(&mut self, hand: &Hand, weight: f64) {
        let [one, other] = hand.hole.0;
        self.all += weight;
        self.by_card[one.index()] += weight;
        self.by_card[other.index()] += weight;
    }

    #[inline]
    fn apart_from(&self, hand: &Hand) -> f64 {
        let [one, other] = hand.hole.0;
        self.all - self.by_card[one.index()] - self.by_card[other.index()]
    }
}
