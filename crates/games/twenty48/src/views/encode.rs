//! The board as each tile's power of 2.

use qipai_engine::{Events, Game, Seat};
use qipai_parts::{ActionMask, Encode};

use crate::rules::{Direction, Twenty48, View};

impl Encode for Twenty48 {
    type Feature = u8;

    const SHAPE: &'static [usize] = &[4, 4];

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
        Direction::ALL.into_iter().for_each(|way| legal.allow(way as usize, view.legal.contains(way)));
    }

    #[inline]
    fn action(_: &View, _: usize, number: usize) -> Direction {
        Direction::ALL[number]
    }

    #[inline]
    fn earned(&self, seat: Seat) -> i64 {
        self.score(seat)
    }
}
