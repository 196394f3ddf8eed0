//! The bot `random`, which counts its plays instead of listing them wherever it can.

use qipai_engine::{Decision, InfoState, Player, Random, RandomPlayer, Rng};

use crate::rules::{
    Action, Cards, DouDizhu, Phase, Play, RankSet, Shape, for_each_play, higher_bodies, shape,
};

/// Picks uniformly among the legal actions.
#[derive(Default)]
pub(super) struct RandomBot {
    bidder: RandomPlayer<DouDizhu>,
    buffer: Vec<Cards>,
}

impl Player<DouDizhu> for RandomBot {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Decision<DouDizhu> {
        if info.view.public.phase != Phase::Playing {
            return self.bidder.decide(info, rng);
        }
        // A copy would be written field by field and read back whole, which stalls the processor.
        let to_beat = info.view.public.to_beat.as_ref().map(|(_, play)| play);
        let choose = |plays| rng.below(plays + u32::from(to_beat.is_some()));
        Decision::plain(
            pick(info.view.hand(), to_beat, &mut self.buffer, choose).map_or(Action::Pass, Action::Play),
        )
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

/// Chooses among the plays that [`for_each_play`] would visit. `choose` is told how many there are, and answers
/// with an index into their order. An index past the last is a pass.
#[inline(always)]
fn pick(
    hand: Cards,
    to_beat: Option<&Play>,
    buffer: &mut Vec<Cards>,
    choose: impl FnOnce(u32) -> u32,
) -> Option<Cards> {
    let Some(&top) = to_beat else { return pick_lead(hand, buffer, choose) };
    let Shape { width, kickers_per_rank, kicker_width, .. } = shape(top.pattern);
    if kickers_per_rank * top.chain_len > 1 || top.is_bomb() {
        return pick_listed(hand, to_beat.copied(), buffer, choose);
    }
    let starts = higher_bodies(hand, top);
    let kickers = hand.at_least(kicker_width.max(1));
    let kicker_options = if kickers_per_rank == 0 { 1 } else { kickers.len().saturating_sub(1) };
    let ordinary = starts.len() * kicker_options;
    let bombs = hand.at_least(4);
    let index = choose(ordinary + bombs.len() + u32::from(hand.contains(Cards::ROCKET)));
    if index >= ordinary {
        pick_bomb(hand, index - ordinary)
    } else if kickers_per_rank == 0 {
        Some(RankSet::chain(starts.select(index), top.chain_len).times(width))
    } else {
        Some(pick_triple(starts, kickers, kicker_width, index))
    }
}

#[inline(always)]
fn pick_lead(hand: Cards, buffer: &mut Vec<Cards>, choose: impl FnOnce(u32) -> u32) -> Option<Cards> {
    let [singles, pairs, triples, fours] = [1, 2, 3, 4].map(|count| hand.at_least(count));
    if !fours.or(triples.chain_starts(2)).is_empty() {
        return pick_listed(hand, None, buffer, choose);
    }
    let count_chains = |mut starts: RankSet| {
        let mut count = 0;
        while !starts.is_empty() {
            count += starts.len();
            starts = starts.chain_starts(2);
        }
        count
    };
    // Each kind of play takes a range of indices, and these are where the ranges end.
    let sets_end = singles.len() + pairs.len() + triples.len();
    let with_singles_end = sets_end + triples.len() * singles.len().saturating_sub(1);
    let with_pairs_end = with_singles_end + triples.len() * pairs.len().saturating_sub(1);
    let straights_end = with_pairs_end + count_chains(singles.chain_starts(5));
    let ordinary = straights_end + count_chains(pairs.chain_starts(3));
    let index = choose(ordinary + u32::from(hand.contains(Cards::ROCKET)));
    Some(if index < sets_end {
        let width = 1 + u8::from(index >= singles.len()) + u8::from(index >= singles.len() + pairs.len());
        let before = u32::from(width > 1) * singles.len() + u32::from(width > 2) * pairs.len();
        Cards::of(hand.at_least(width).select(index - before), width)
    } else if index < with_singles_end {
        pick_triple(triples, singles, 1, index - sets_end)
    } else if index < with_pairs_end {
        pick_triple(triples, pairs, 2, index - with_singles_end)
    } else if index < straights_end {
        pick_chain(singles, 5, index - with_pairs_end).times(1)
    } else if index < ordinary {
        pick_chain(pairs, 3, index - straights_end).times(2)
    } else {
        return pick_bomb(hand, index - ordinary);
    })
}

#[inline(always)]
fn pick_triple(triples: RankSet, kickers: RankSet, kicker_width: u8, index: u32) -> Cards {
    let kicker_options = kickers.len() - 1;
    let body = RankSet::chain(triples.select(index / kicker_options), 1);
    body.times(3) + Cards::of(kickers.except(body).select(index % kicker_options), kicker_width)
}

/// Chains are ordered by their length, from `chain_len` up, and then by their lowest rank.
#[inline(always)]
fn pick_chain(held: RankSet, mut chain_len: u8, mut index: u32) -> RankSet {
    let mut starts = held.chain_starts(chain_len);
    while index >= starts.len() {
        index -= starts.len();
        chain_len += 1;
        starts = starts.chain_starts(2);
    }
    RankSet::chain(starts.select(index), chain_len)
}

#[inline(always)]
fn pick_bomb(hand: Cards, index: u32) -> Option<Cards> {
    let bombs = hand.at_least(4);
    if index < bombs.len() {
        return Some(Cards::of(bombs.select(index), 4));
    }
    (index == bombs.len() && hand.contains(Cards::ROCKET)).then_some(Cards::ROCKET)
}

/// Handles the rare patterns, which are hard to count.
fn pick_listed(
    hand: Cards,
    to_beat: Option<Play>,
    buffer: &mut Vec<Cards>,
    choose: impl FnOnce(u32) -> u32,
) -> Option<Cards> {
    buffer.clear();
    for_each_play(hand, to_beat, |play| buffer.push(play.cards));
    buffer.get(choose(buffer.len() as u32) as usize).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_finds_each_play_that_listing_does() {
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            let [hand, other, _] = Cards::DECK.deal([1 + rng.below(20), 20, 0], &mut rng);
            let mut leads = Vec::new();
            for_each_play(other, None, |play| leads.push(play));
            for to_beat in [None, Some(leads[rng.below(leads.len() as u32) as usize])] {
                let mut listed = Vec::new();
                for_each_play(hand, to_beat, |play| listed.push(play.cards));
                for index in 0..=listed.len() {
                    let choose = |count| {
                        assert_eq!(count as usize, listed.len(), "{hand} on {to_beat:?}");
                        index as u32
                    };
                    assert_eq!(
                        pick(hand, to_beat.as_ref(), &mut Vec::new(), choose),
                        listed.get(index).copied()
                    );
                }
            }
        }
    }
}
