//! The bot `easy`, a beginner. It sheds its lowest cards first, and beats an opponent whenever it can, whatever that
//! breaks up.

use std::cmp::Reverse;

use qipai_engine::{Decision, InfoState, Player, Rng};

use super::bidding::choose_bid;
use super::choice::{Choice, to_action};
use crate::rules::{Cards, DouDizhu, Pattern, Phase, Play, Rank, View, for_each_play};

pub(super) struct Easy;

impl Player<DouDizhu> for Easy {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, _: &mut Rng) -> Decision<DouDizhu> {
        let view = &info.view;
        Decision::plain(match view.public.phase {
            Phase::Playing => to_action(choose(view)),
            _ => choose_bid(&view.public, win_chance(view.hand())),
        })
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

/// Guesses from the high cards and the bombs, and overlooks how the rest fit together.
fn win_chance(hand: Cards) -> f32 {
    const BOMB_POINTS: f32 = 4.0;
    const BASE_CHANCE: f32 = 0.25;
    const CHANCE_PER_POINT: f32 = 0.05;
    let high_cards = [(Rank::BIG_JOKER, 4), (Rank::SMALL_JOKER, 3), (Rank::TWO, 2)];
    let points: u8 = high_cards.into_iter().map(|(rank, points)| hand.count(rank) * points).sum();
    BASE_CHANCE + CHANCE_PER_POINT * (f32::from(points) + BOMB_POINTS * hand.at_least(4).len() as f32)
}

fn choose(view: &View) -> Choice {
    let hand = view.hand();
    let public = &view.public;
    // Costs compare field by field, and the lowest wins, so going out comes first.
    let cost = |play: Play| {
        let wastes_bomb = play.is_bomb() || matches!(play.pattern, Pattern::FourSingles | Pattern::FourPairs);
        let splits_rank = !play.cards.at_least(1).and((hand - play.cards).at_least(1)).is_empty();
        let is_untidy_lead = public.to_beat.is_none() && splits_rank && play.chain_len == 1;
        let wastes_high_kicker = play.parts()[1].iter().any(|rank| rank >= Rank::ACE);
        (
            play.cards != hand,
            wastes_bomb,
            is_untidy_lead,
            play.rank,
            wastes_high_kicker,
            Reverse(play.cards.len()),
        )
    };
    let mut best: Choice = None;
    for_each_play(hand, public.top_play(), |play| {
        if best.is_none_or(|best| cost(play) < cost(best)) {
            best = Some(play);
        }
    });
    best.filter(|play| !public.partner_is_on_top() || play.cards == hand)
}
