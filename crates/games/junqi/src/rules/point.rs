//! The 129 points of the board, and sets of them as bitboards.
//!
//! The board is a cross on a grid of 17 by 17: four arms of 30 points, and 9 points in the centre, which
//! stand two apart. Rows count from the top and columns from the left.

use std::fmt;
use std::num::NonZero;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::slots::SLOTS;

pub(crate) const POINTS: usize = 129;
/// The number of rows, and of columns, in the grid.
pub(crate) const SIDE: i64 = 17;

/// Turns coordinates a quarter of the way round the centre, anticlockwise.
const fn quarter_turn([row, column]: [u8; 2]) -> [u8; 2] {
    [SIDE as u8 - 1 - column, row]
}

const fn is_point(row: u8, column: u8) -> bool {
    let middle_row = 6 <= row && row <= 10;
    let middle_column = 6 <= column && column <= 10;
    if middle_row && middle_column {
        row.is_multiple_of(2) && column.is_multiple_of(2)
    } else {
        middle_row || middle_column
    }
}

/// The `[row, column]` of each point, in sorted order.
const COORDS: [[u8; 2]; POINTS] = {
    let mut table = [[0; 2]; POINTS];
    let mut count = 0;
    let mut cell = 0;
    while cell < SIDE * SIDE {
        let row = (cell / SIDE) as u8;
        let column = (cell % SIDE) as u8;
        if is_point(row, column) {
            table[count] = [row, column];
            count += 1;
        }
        cell += 1;
    }
    table
};

/// Points are numbered row by row from the top. One is stored as `[row, column]`, and named like `i6` for
/// people. In memory it is its index plus one, so that an `Option<Point>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "[u8; 2]", try_from = "[i64; 2]")]
pub struct Point(NonZero<u8>);

impl Default for Point {
    fn default() -> Point {
        Point::from_index(0)
    }
}

impl Point {
    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Point {
        Point(NonZero::<u8>::MIN.saturating_add(index))
    }

    pub fn all() -> impl Iterator<Item = Point> + Clone {
        (0..POINTS as u8).map(Point::from_index)
    }

    pub fn at(row: i64, column: i64) -> Option<Point> {
        let coords = [row.try_into().ok()?, column.try_into().ok()?];
        let index = COORDS.binary_search(&coords).ok()?;
        Some(Point::from_index(index as u8))
    }

    /// Does the work of [`Point::at`] and [`Point::rotated`] at compile time. `coords` must be a point's.
    pub(crate) const fn at_rotated(mut coords: [u8; 2], mut quarters: u8) -> Point {
        while quarters > 0 {
            coords = quarter_turn(coords);
            quarters -= 1;
        }
        let mut at = 0;
        while COORDS[at][0] != coords[0] || COORDS[at][1] != coords[1] {
            at += 1;
        }
        Point::from_index(at as u8)
    }

    /// The point's `[row, column]`.
    pub fn coords(self) -> [u8; 2] {
        COORDS[self.index()]
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The same point of the arm that is `quarters` further round, anticlockwise.
    pub(crate) fn rotated(self, quarters: u8) -> Point {
        let coords = (0..quarters % 4).fold(self.coords(), |coords, _| quarter_turn(coords));
        Point::at(coords[0].into(), coords[1].into()).unwrap_or(self)
    }

    /// The point of a slot. Arm 0 is at the bottom, and the others follow anticlockwise.
    pub(crate) fn slot(arm: u8, slot: usize) -> Point {
        static ARMS: LazyLock<[[Point; SLOTS]; 4]> = LazyLock::new(|| {
            // The bottom arm's slots are the last points of the board, in order.
            let bottom = |slot: usize| Point::from_index((POINTS - SLOTS + slot) as u8);
            [0, 1, 2, 3].map(|arm| std::array::from_fn(|slot| bottom(slot).rotated(arm)))
        });
        ARMS[usize::from(arm)][slot]
    }

    /// The inverse of [`Point::slot`], if this point is in that arm.
    pub(crate) fn slot_in(self, arm: u8) -> Option<usize> {
        self.rotated(4 - arm).index().checked_sub(POINTS - SLOTS)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.coords();
        f.pad(&format!("{}{}", char::from(b'a' + column), SIDE as u8 - row))
    }
}

impl From<Point> for [u8; 2] {
    fn from(point: Point) -> [u8; 2] {
        point.coords()
    }
}

impl TryFrom<[i64; 2]> for Point {
    type Error = String;

    fn try_from([row, column]: [i64; 2]) -> Result<Point, String> {
        Point::at(row, column).ok_or_else(|| format!("[{row},{column}] is not a point of the board"))
    }
}

/// A bitboard, which iterates in the order of the points. The 129 bits need three words. The fourth is always
/// zero, and pads the set to one 256-bit vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct PointSet([u64; 4]);

impl PointSet {
    pub(crate) const EMPTY: PointSet = PointSet([0; 4]);

    #[inline(always)]
    pub(crate) fn only(point: Point) -> PointSet {
        // A lookup is faster than setting a bit: writing one word and then reading all four as a vector
        // defeats the processor's store forwarding. With an entry for any byte, it needs no bounds check.
        static ONLY: [PointSet; 256] = {
            let mut only = [PointSet([0; 4]); 256];
            let mut at = 0;
            while at < POINTS {
                only[at].0[at / 64] = 1 << (at % 64);
                at += 1;
            }
            only
        };
        ONLY[point.index()]
    }

    #[inline(always)]
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// The first two words. They hold every point but the last, and no rail touches that one.
    #[inline(always)]
    pub(crate) fn rail_words(&self) -> [u64; 2] {
        [self.0[0], self.0[1]]
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()
    }
}

macro_rules! bitwise_operator {
    ($operator:ident, $method:ident, $word:expr) => {
        impl $operator for PointSet {
            type Output = PointSet;

            #[inline(always)]
            fn $method(self, other: PointSet) -> PointSet {
                let word: fn(u64, u64) -> u64 = $word;
                let a = self.0;
                let b = other.0;
                PointSet([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2]), word(a[3], b[3])])
            }
        }
    };
}

bitwise_operator!(BitOr, bitor, |one, other| one | other);
bitwise_operator!(BitAnd, bitand, |one, other| one & other);
bitwise_operator!(BitXor, bitxor, |one, other| one ^ other);
bitwise_operator!(Sub, sub, |one, other| one & !other);

impl BitOrAssign for PointSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: PointSet) {
        *self = *self | other;
    }
}

impl From<[u64; 2]> for PointSet {
    #[inline(always)]
    fn from([low, high]: [u64; 2]) -> PointSet {
        PointSet([low, high, 0, 0])
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        points.into_iter().map(PointSet::only).fold(PointSet::default(), BitOr::bitor)
    }
}

impl Iterator for PointSet {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        let bits = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
        if bits == 0 {
            // The third word holds only the last point.
            let has_last = std::mem::take(&mut self.0[2]) != 0;
            return has_last.then_some(Point::from_index(POINTS as u8 - 1));
        }
        // `x & (x - 1)` clears the lowest set bit.
        let rest = bits & (bits - 1);
        self.0[0] = rest as u64;
        self.0[1] = (rest >> 64) as u64;
        Some(Point::from_index(bits.trailing_zeros() as u8))
    }
}
