//! A round at a flat bet, as the few small numbers that a strategy chart is looked up by.

use qipai_engine::{Events, Game, Random, Turn};
use qipai_parts::{ActionMask, Encode};

use crate::rules::{Action, Blackjack, Phase, Setup, View};

/// The first two are Gymnasium's.
pub(crate) const ACTIONS: [Action; 7] = [
    Action::Stand,
    Action::Hit,
    Action::Double,
    Action::Split,
    Action::Surrender,
    Action::Insure,
    Action::Decline,
];
pub(crate) const MAX_TRUE_COUNT: i32 = 10;

impl Encode for Blackjack {
    type Feature = u8;

    const SHAPE: &'static [usize] = &[9];

    #[inline]
    fn action_count(_: usize) -> usize {
        ACTIONS.len()
    }

    #[inline(always)]
    fn observe<'a>(view: &View, (): &(), _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        let (hand, count) = (view.hand(), view.hand().value());
        let true_count =
            view.cards_left().map_or(0, |left| 52 * view.running_count() / i32::from(left.max(1)));
        out.copy_from_slice(&[
            count.total(),
            view.upcard_points(),
            count.is_soft().into(),
            hand.pair().unwrap_or(0),
            (hand.cards.len() == 2).into(),
            view.hands.len() as u8 - 1,
            (view.phase == Phase::Insurance).into(),
            (true_count.clamp(-MAX_TRUE_COUNT, MAX_TRUE_COUNT) + MAX_TRUE_COUNT) as u8,
            (view.phase == Phase::Over).into(),
        ]);
    }

    #[inline(always)]
    fn legal(view: &View, _: usize, legal: &mut ActionMask) {
        for (number, action) in ACTIONS.into_iter().enumerate() {
            legal.allow(number, view.check_action(action).is_ok());
        }
    }

    #[inline]
    fn action(_: &View, _: usize, number: usize) -> Action {
        ACTIONS[number]
    }

    fn for_agents(setup: Setup) -> Setup {
        setup.flat_bet()
    }

    /// The shoe carries over, as it does at a table.
    #[inline]
    fn episode(first: &Setup, last: Option<&Self>, _: &mut impl Random) -> Setup {
        let carries =
            |last: &&Self| last.turn() == Turn::Over && !first.options.needs_shuffle(&last.view.dealt);
        Setup { dealt: last.filter(carries).map_or(first.dealt, |last| last.view.dealt), ..*first }
    }
}
