//! The 129 points of the board, and sets of them.

use std::fmt;
use std::num::NonZero;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub(crate) const POINTS: usize = 129;
pub(crate) const SIDE: i64 = 17;

const fn is_point(row: u8, column: u8) -> bool {
    let (middle_row, middle_column) = (6 <= row && row <= 10, 6 <= column && column <= 10);
    if middle_row && middle_column {
        row.is_multiple_of(2) && column.is_multiple_of(2)
    } else {
        middle_row || middle_column
    }
}

const PLACES: [[u8; 2]; POINTS] = {
    let (mut places, mut count, mut cell) = ([[0; 2]; POINTS], 0, 0);
    while cell < SIDE * SIDE {
        let (row, column) = ((cell / SIDE) as u8, (cell % SIDE) as u8);
        if is_point(row, column) {
            places[count] = [row, column];
            count += 1;
        }
        cell += 1;
    }
    places
};

/// Numbered row by row from the top. It is stored as `[row, column]`, and named like `i6` for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "[u8; 2]", try_from = "[i64; 2]")]
pub struct Point(NonZero<u8>);

impl Default for Point {
    fn default() -> Point {
        Point::from_index(0)
    }
}

impl Point {
    /// It keeps the number plus one, so that an optional point takes one byte.
    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Point {
        Point(NonZero::<u8>::MIN.saturating_add(index))
    }

    pub fn all() -> impl Iterator<Item = Point> + Clone {
        (0..POINTS as u8).map(Point::from_index)
    }

    pub fn at(row: i64, column: i64) -> Option<Point> {
        PLACES
            .binary_search(&[row.try_into().ok()?, column.try_into().ok()?])
            .ok()
            .map(|at| Point::from_index(at as u8))
    }

    /// The point in the bottom arm's `place`, `quarters` further round. It must be one.
    pub(crate) const fn known(mut place: [u8; 2], mut quarters: u8) -> Point {
        while quarters > 0 {
            (place, quarters) = ([16 - place[1], place[0]], quarters - 1);
        }
        let mut at = 0;
        while PLACES[at][0] != place[0] || PLACES[at][1] != place[1] {
            at += 1;
        }
        Point::from_index(at as u8)
    }

    pub fn coords(self) -> [u8; 2] {
        PLACES[self.index()]
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The same point of the arm that is `quarters` further round, anticlockwise.
    pub(crate) fn rotated(self, quarters: u8) -> Point {
        let place = (0..quarters % 4).fold(self.coords(), |[row, column], _| [16 - column, row]);
        Point::at(place[0].into(), place[1].into()).unwrap_or(self)
    }

    /// Slots count from the front line, and from their owner's left. Arm 0 is at the bottom.
    pub(crate) fn slot(arm: u8, slot: usize) -> Point {
        static SLOTS: LazyLock<[[Point; 30]; 4]> = LazyLock::new(|| {
            let bottom = |slot: usize| Point::from_index((POINTS - 30 + slot) as u8);
            [0, 1, 2, 3].map(|arm| std::array::from_fn(|slot| bottom(slot).rotated(arm)))
        });
        SLOTS[usize::from(arm)][slot]
    }

    pub(crate) fn slot_in(self, arm: u8) -> Option<usize> {
        self.rotated(4 - arm).index().checked_sub(POINTS - 30)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.coords();
        f.pad(&format!("{}{}", char::from(b'a' + column), 17 - row))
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

/// A set of points. Iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct PointSet([u64; 4]);

impl PointSet {
    #[inline(always)]
    pub(crate) fn only(point: Point) -> PointSet {
        // A table, since setting one word and then reading all four stalls the processor.
        static ONLY: [PointSet; 256] = {
            let (mut only, mut at) = ([PointSet([0; 4]); 256], 0);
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

    /// The words that hold all but the last point, which no rail touches.
    #[inline(always)]
    pub(crate) fn on_rails(&self) -> [u64; 2] {
        [self.0[0], self.0[1]]
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()
    }
}

macro_rules! by_word {
    ($operator:ident, $method:ident, $word:expr) => {
        impl $operator for PointSet {
            type Output = PointSet;

            #[inline(always)]
            fn $method(self, other: PointSet) -> PointSet {
                let word: fn(u64, u64) -> u64 = $word;
                let (a, b) = (self.0, other.0);
                PointSet([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2]), word(a[3], b[3])])
            }
        }
    };
}

by_word!(BitOr, bitor, |one, other| one | other);
by_word!(BitAnd, bitand, |one, other| one & other);
by_word!(BitXor, bitxor, |one, other| one ^ other);
by_word!(Sub, sub, |one, other| one & !other);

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
            return (std::mem::take(&mut self.0[2]) != 0).then_some(Point::from_index(128));
        }
        let left = bits & (bits - 1);
        (self.0[0], self.0[1]) = (left as u64, (left >> 64) as u64);
        Some(Point::from_index(bits.trailing_zeros() as u8))
    }
}
