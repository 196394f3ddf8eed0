//! The four moves, and sets of them.

use qipai_engine::{Random, Words};
use serde::{Deserialize, Serialize};

/// A move. Cast to a number, each is its index in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

    pub(crate) fn name(self) -> Words {
        [Words("left", "左"), Words("right", "右"), Words("up", "上"), Words("down", "下")][self as usize]
    }

    pub(crate) fn arrow(self) -> &'static str {
        ["←", "→", "↑", "↓"][self as usize]
    }
}

/// A bit set of directions. It is stored and sent as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Direction>", into = "Vec<Direction>")]
pub struct Directions(u32);

/// `MEMBERS[set][n]` is that set's `n`th direction. Entries past the set's size are never read.
const MEMBERS: [[Direction; 4]; 16] = {
    let mut members = [Direction::ALL; 16];
    let mut set = 0_usize;
    while set < 16 {
        let mut bits = set;
        let mut nth = 0;
        while bits != 0 {
            members[set][nth] = Direction::ALL[bits.trailing_zeros() as usize];
            bits &= bits - 1;
            nth += 1;
        }
        set += 1;
    }
    members
};

impl Directions {
    #[inline]
    pub(crate) fn from_flags([left, right, up, down]: [bool; 4]) -> Directions {
        Directions(u32::from(left) | u32::from(right) << 1 | u32::from(up) << 2 | u32::from(down) << 3)
    }

    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    /// Picks a member uniformly from a set that is not empty. A table takes the place of a loop, whose
    /// branches the processor could not predict, and the masks spare the bounds checks.
    #[inline(always)]
    pub(crate) fn choose(self, random: &mut impl Random) -> Direction {
        MEMBERS[self.0 as usize & 15][random.below(self.0.count_ones()) as usize & 3]
    }
}

impl From<Vec<Direction>> for Directions {
    fn from(list: Vec<Direction>) -> Directions {
        Directions::from_flags(Direction::ALL.map(|direction| list.contains(&direction)))
    }
}

impl From<Directions> for Vec<Direction> {
    fn from(set: Directions) -> Vec<Direction> {
        set.iter().collect()
    }
}
