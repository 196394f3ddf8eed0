//! The bot `random`.

use qipai_engine::{Decision, InfoState, Player, Random, RandomPlayer, Rng};

use crate::rules::{
    Action, Cards, DouDizhu, Phase, Play, RankSet, Shape, for_each_play, higher_bodies, shape,
};

/// Picks evenly from the menu.
#[derive(Default)]
pub(super) struct Coin {
    bidder: RandomPlayer<DouDizhu>,
    listed: Vec<Cards>,
}

impl Player<DouDizhu> for Coin {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Decision<DouDizhu> {
        if info.view.public.phase != Phase::Playing {
            return self.bidder.decide(info, rng);
        }
        let to_beat = info.view.public.top_play();
        let choose = |plays| rng.below(plays + u32::from(to_beat.is_some()));
        Decision::plain(
            pick(info.view.hand(), to_beat, &mut self.listed, choose).map_or(Action::Pass, Action::Play),
        )
    }

    fn remembers(&self) -> bool {
        false
    }
}

/// Chooses among the plays that [`for_each_play`] would visit. `choose` is told how many there are, and answers with a
/// place in their order; any place past the last is a pass. The common patterns are counted, not listed.
#[inline(always)]
fn pick(
    hand: Cards,
    to_beat: Option<Play>,
    listed: &mut Vec<Cards>,
    choose: impl FnOnce(u32) -> u32,
) -> Option<Cards> {
    let Some(last) = to_beat else { return pick_lead(hand, listed, choose) };
    let Shape { width, kickers_per_rank: each, kicker_width, .. } = shape(last.pattern);
    if each * last.chain_len > 1 || last.is_bomb() {
        return pick_listed(hand, to_beat, listed, choose);
    }
    let (starts, kickers) = (higher_bodies(hand, last), hand.at_least(kicker_width.max(1)));
    let each_body = if each == 0 { 1 } else { kickers.len().saturating_sub(1) };
    let (ordinary, bombs) = (starts.len() * each_body, hand.at_least(4));
    let place = choose(ordinary + bombs.len() + u32::from(hand.contains(Cards::ROCKET)));
    if place >= ordinary {
        pick_bomb(hand, place - ordinary)
    } else if each == 0 {
        Some(RankSet::chain(starts.select(place), last.chain_len).times(width))
    } else {
        Some(pick_triple(starts, kickers, kicker_width, place))
    }
}

#[inline(always)]
fn pick_lead(hand: Cards, listed: &mut Vec<Cards>, choose: impl FnOnce(u32) -> u32) -> Option<Cards> {
    let [singles, pairs, triples, fours] = [1, 2, 3, 4].map(|count| hand.at_least(count));
    if !fours.or(triples.chain_starts(2)).is_empty() {
        return pick_listed(hand, None, listed, choose);
    }
    let chains = |mut starts: RankSet| {
        let mut count = 0;
        while !starts.is_empty() {
            (count, starts) = (count + starts.len(), starts.chain_starts(2));
        }
        count
    };
    let sets = singles.len() + pairs.len() + triples.len();
    let with_singles = sets + triples.len() * singles.len().saturating_sub(1);
    let with_pairs = with_singles + triples.len() * pairs.len().saturating_sub(1);
    let straights = with_pairs + chains(singles.chain_starts(5));
    let ordinary = straights + chains(pairs.chain_starts(3));
    let place = choose(ordinary + u32::from(hand.contains(Cards::ROCKET)));
    Some(if place < sets {
        let width = 1 + u8::from(place >= singles.len()) + u8::from(place >= singles.len() + pairs.len());
        let before = u32::from(width > 1) * singles.len() + u32::from(width > 2) * pairs.len();
        Cards::of(hand.at_least(width).select(place - before), width)
    } else if place < with_singles {
        pick_triple(triples, singles, 1, place - sets)
    } else if place < with_pairs {
        pick_triple(triples, pairs, 2, place - with_singles)
    } else if place < straights {
        pick_chain(singles, 5, place - with_pairs).times(1)
    } else if place < ordinary {
        pick_chain(pairs, 3, place - straights).times(2)
    } else {
        return pick_bomb(hand, place - ordinary);
    })
}

#[inline(always)]
fn pick_triple(triples: RankSet, kickers: RankSet, kicker_width: u8, place: u32) -> Cards {
    let each_body = kickers.len() - 1;
    let body = RankSet::chain(triples.select(place / each_body), 1);
    body.times(3) + Cards::of(kickers.except(body).select(place % each_body), kicker_width)
}

#[inline(always)]
fn pick_chain(held: RankSet, mut chain_len: u8, mut place: u32) -> RankSet {
    let mut starts = held.chain_starts(chain_len);
    while place >= starts.len() {
        (place, chain_len, starts) = (place - starts.len(), chain_len + 1, starts.chain_starts(2));
    }
    RankSet::chain(starts.select(place), chain_len)
}

#[inline(always)]
fn pick_bomb(hand: Cards, place: u32) -> Option<Cards> {
    let bombs = hand.at_least(4);
    match place < bombs.len() {
        true => Some(Cards::of(bombs.select(place), 4)),
        false => (place == bombs.len() && hand.contains(Cards::ROCKET)).then_some(Cards::ROCKET),
    }
}

fn pick_listed(
    hand: Cards,
    to_beat: Option<Play>,
    listed: &mut Vec<Cards>,
    choose: impl FnOnce(u32) -> u32,
) -> Option<Cards> {
    listed.clear();
    for_each_play(hand, to_beat, |play| listed.push(play.cards));
    listed.get(choose(listed.len() as u32) as usize).copied()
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
                for place in 0..=listed.len() {
                    let choose = |count| {
                        assert_eq!(count as usize, listed.len(), "{hand} on {to_beat:?}");
                        place as u32
                    };
                    assert_eq!(pick(hand, to_beat, &mut Vec::new(), choose), listed.get(place).copied());
                }
            }
        }
    }
}
