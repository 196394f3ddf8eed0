//! Splits a hand into the plays that a player would see in it.

use crate::bots::plan::Planner;
use crate::rules::{Cards, Play, Rank, RankSet};

/// Splits greedily: first the chains that the bots plan on, then triples with their kickers, then the rest by
/// rank.
pub(super) fn split_hand(mut hand: Cards) -> Vec<Play> {
    if let Ok(play) = Play::of(hand) {
        return vec![play];
    }
    let mut planner = Planner::default();
    let mut plays = Vec::new();
    while let Some(play) = planner.chain_in(hand).or_else(|| triples(hand)).or_else(|| lowest(hand)) {
        hand -= play.cards;
        plays.push(play);
    }
    plays
}

/// The lowest triple or aeroplane, with the lowest kickers. A 2 or a joker is worth more on its own.
fn triples(hand: Cards) -> Option<Play> {
    let low = hand.exactly(3).lowest()?;
    let is_chain = |&chain_len: &u8| hand.exactly(3).chain_starts(chain_len).lowest() == Some(low);
    let chain_len = (2..=6).take_while(is_chain).last().unwrap_or(1);
    let body = RankSet::chain(low, chain_len).times(3);
    let kickers = |width: u8| {
        let ranks = hand.exactly(width).filter(|&rank| rank < Rank::TWO).take(chain_len.into());
        let cards: Cards = ranks.map(|rank| Cards::of(rank, width)).sum();
        (cards.len() == u32::from(chain_len * width)).then_some(cards)
    };
    let kickers = [1, 2].into_iter().filter_map(kickers).min_by_key(|cards| cards.iter().last());
    Play::of(body + kickers.unwrap_or_default()).ok()
}

fn lowest(hand: Cards) -> Option<Play> {
    let rank = hand.iter().next()?;
    Play::of(if hand == Cards::ROCKET { hand } else { Cards::of(rank, hand.count(rank)) }).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(letters: &str) -> String {
        let plays = split_hand(letters.parse().unwrap());
        plays.iter().map(|play| play.cards.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_hand_breaks_as_a_player_would_lay_it_out() {
        assert_eq!(split("345679JJJKK2BR"), "34567 9JJJ KK 2 BR");
        assert_eq!(split("35888999AAAA2"), "35888999 AAAA 2");
        assert_eq!(split("KKK2"), "KKK2");
        assert_eq!(split(""), "");
    }
}
