//! Blackjack's encoding: a round at a flat bet, as the few small numbers that a strategy chart is looked up by.

use qipai_engine::{Events, Game, Random, Turn};
use qipai_parts::{ActionMask, Encode, FeatureRange};

use crate::rules::{Action, Blackjack, Phase, Setup, View};

/// The actions by number. The first two are numbered as in Gymnasium's own Blackjack.
pub(crate) const ACTIONS: [Action; 7] = [
    Action::Stand,
    Action::Hit,
    Action::Double,
    Action::Split,
    Action::Surrender,
    Action::Insure,
    Action::Decline,
];
/// The true count is clamped to this size, and shifted by it so that the feature is never negative.
pub(crate) const MAX_TRUE_COUNT: i32 = 10;

impl Encode for Blackjack {
    type Feature = u8;

    const ENV_NAME: &'static str = "Blackjack";
    /// Each round has a fresh shoe, so that episodes are independent.
    const ENV_RULES: &'static [&'static str] = &["penetration=0"];
    const FRAME_SIZE: [usize; 2] = [72, 21];
    const SHAPE: &'static [usize] = &[9];
    /// The features are the total, the upcard, softness, the pair's points, whether there are two cards, the number of
    /// splits, whether insurance is offered, the true count, and whether the round is over.
    const RANGE: FeatureRange = FeatureRange::MultiDiscrete(&[32, 11, 2, 11, 2, 4, 2, 21, 2]);
    const MOVE_FEATURES: usize = ACTIONS.len();

    #[inline]
    fn action_count(_: usize) -> usize {
        ACTIONS.len()
    }

    #[inline(always)]
    fn observe<'a>(view: &View, (): &(), _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        let hand = view.hand();
        let value = view.hand().value();
        let true_count =
            view.cards_left().map_or(0, |left| 52 * view.running_count() / i32::from(left.max(1)));
        out.copy_from_slice(&[
            value.total(),
            view.upcard_points(),
            value.is_soft().into(),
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

    fn describe_move(_: &View, action: &Action, out: &mut [u8]) {
        out.copy_from_slice(&ACTIONS.map(|other| (other == *action).into()));
    }

    fn for_agents(setup: Setup) -> Setup {
        setup.flat_bet()
    }

    /// The shoe carries over, as it does at a table.
    #[inline]
    fn episode_setup(first: &Setup, last: Option<&Self>, _: &mut impl Random) -> Setup {
        match last {
            Some(last) if last.turn() == Turn::Over && !first.options.needs_shuffle(&last.view.dealt) => {
                Setup { dealt: last.view.dealt, ..*first }
            }
            _ => *first,
        }
    }
}
