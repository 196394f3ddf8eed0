//! A beginner: sheds the lowest cards first, and beats an opponent whenever possible, whatever that breaks up.

use std::cmp::Reverse;

use qipai_engine::{Decision, InfoState, Player, Rng};

use super::{Choice, action, speak};
use crate::rules::{Cards, DouDizhu, Pattern, Phase, Play, Rank, View, for_each_play};

pub(super) struct Easy;

impl Player<DouDizhu> for Easy {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, _: &mut Rng) -> Decision<DouDizhu> {
        let view = &info.view;
        Decision::plain(match view.public.phase {
            Phase::Playing => action(choose(view)),
            _ => speak(&view.public, confidence(view.hand())),
        })
    }

    fn remembers(&self) -> bool {
        false
    }
}

/// Counts the big cards, and overlooks how the rest fit together.
fn confidence(hand: Cards) -> f32 {
    let big = [(Rank::BIG_JOKER, 4), (Rank::SMALL_JOKER, 3), (Rank::TWO, 2)];
    let points: u8 = big.into_iter().map(|(rank, points)| hand.count(rank) * points).sum();
    0.25 + 0.05 * (f32::from(points) + 4.0 * hand.at_least(4).len() as f32)
}

fn choose(view: &View) -> Choice {
    let (hand, public) = (view.hand(), &view.public);
    let cost = |play: Play| {
        let wastes_bomb = play.is_bomb() || matches!(play.pattern, Pattern::FourSingles | Pattern::FourPairs);
        let splits_rank = !play.cards.at_least(1).and((hand - play.cards).at_least(1)).is_empty();
        let untidy = public.to_beat.is_none() && splits_rank && play.chain_len == 1;
        let high_kicker = play.parts()[1].iter().any(|rank| rank >= Rank::ACE);
        (play.cards != hand, wastes_bomb, untidy, play.rank, high_kicker, Reverse(play.cards.len()))
    };
    let mut best: Choice = None;
    for_each_play(hand, public.top_play(), |play| {
        if best.is_none_or(|best| cost(play) < cost(best)) {
            best = Some(play);
        }
    });
    best.filter(|play| !public.partner_is_on_top() || play.cards == hand)
}
