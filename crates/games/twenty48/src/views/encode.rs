//! 2048's encoding. An observation is each tile's power of 2, and an action is a direction.

use qipai_engine::{Events, Game, Seat};
use qipai_parts::{ActionMask, Encode, FeatureRange};

use crate::rules::{Direction, Twenty48, View};

impl Encode for Twenty48 {
    type Feature = u8;

    const SHAPE: &'static [usize] = &[4, 4];
    /// The largest tile that 16 cells can make is 2 to the 17th.
    const RANGE: FeatureRange = FeatureRange::UpTo(17);
    const MOVE_FEATURES: usize = Direction::ALL.len();

    #[inline]
    fn action_count(_: usize) -> usize {
        4
    }

    #[inline]
    fn observe<'a>(view: &View, (): &(), _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        out.copy_from_slice(&view.board.ranks());
    }

    #[inline]
    fn legal(view: &View, _: usize, legal: &mut ActionMask) {
        for direction in Direction::ALL {
            legal.allow(direction as usize, view.legal.contains(direction));
        }
    }

    #[inline]
    fn action(_: &View, _: usize, number: usize) -> Direction {
        Direction::ALL[number]
    }

    fn describe_move(_: &View, direction: &Direction, out: &mut [u8]) {
        out[*direction as usize] = 1;
    }

    /// Each merge is rewarded at once, not at the end of the game.
    #[inline]
    fn total_reward(&self, seat: Seat) -> i64 {
        self.score(seat)
    }
}
