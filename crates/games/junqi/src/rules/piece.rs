//! The pieces, and what happens when two of them meet.

use std::num::NonZero;

use qipai_engine::{Seat, Words};
use serde::{Deserialize, Serialize};

use super::slots::FILLED_SLOTS;

/// The letter of each kind, in the order of [`Kind`].
const LETTERS: &str = "123456789BMF";

/// What a piece is. The kinds that fight by strength come first, weakest to strongest, and those that never
/// move come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Engineer,
    Lieutenant,
    Captain,
    Major,
    Colonel,
    Brigadier,
    MajorGeneral,
    General,
    Marshal,
    Bomb,
    Mine,
    Flag,
}

impl Kind {
    pub(crate) const COUNT: usize = 12;

    pub(crate) const ALL: [Kind; Kind::COUNT] = {
        use Kind::*;
        [
            Engineer,
            Lieutenant,
            Captain,
            Major,
            Colonel,
            Brigadier,
            MajorGeneral,
            General,
            Marshal,
            Bomb,
            Mine,
            Flag,
        ]
    };

    /// How many pieces of this kind an army has.
    pub(crate) const fn count(self) -> u8 {
        [3, 3, 3, 2, 2, 2, 2, 1, 1, 2, 3, 1][self as usize]
    }

    /// Its material worth to the bots and in the coach's reasons. It also settles a blocked game under the `4gj` preset.
    #[inline]
    pub(crate) fn value(self) -> i32 {
        [26, 14, 20, 30, 42, 55, 75, 95, 120, 45, 30, 1000][self as usize]
    }

    #[inline]
    pub fn is_mobile(self) -> bool {
        self < Kind::Mine
    }

    pub(crate) fn letter(self) -> char {
        LETTERS.as_bytes()[self as usize].into()
    }

    pub(crate) fn from_letter(letter: char) -> Option<Kind> {
        LETTERS.find(letter.to_ascii_uppercase()).map(|at| Kind::ALL[at])
    }

    pub(crate) fn name(self) -> Words {
        [
            Words("engineer", "工兵"),
            Words("lieutenant", "排长"),
            Words("captain", "连长"),
            Words("major", "营长"),
            Words("colonel", "团长"),
            Words("brigadier", "旅长"),
            Words("major general", "师长"),
            Words("general", "军长"),
            Words("marshal", "司令"),
            Words("bomb", "炸弹"),
            Words("mine", "地雷"),
            Words("flag", "军旗"),
        ][self as usize]
    }

    /// The outcome of attacking `defender`. With `bomb_takes_flag`, a bomb survives taking the flag.
    #[inline]
    pub fn attacks(self, defender: Kind, bomb_takes_flag: bool) -> Outcome {
        match (self, defender) {
            (Kind::Bomb, Kind::Flag) if bomb_takes_flag => Outcome::Win,
            (Kind::Bomb, _) | (_, Kind::Bomb) => Outcome::Both,
            (_, Kind::Flag) | (Kind::Engineer, Kind::Mine) => Outcome::Win,
            _ if self == defender => Outcome::Both,
            _ if self > defender => Outcome::Win,
            _ => Outcome::Lose,
        }
    }
}

/// A move's result, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Move,
    Win,
    Lose,
    Both,
    /// An attack on a camp, which only the `4gj` preset allows. Nothing moves.
    Repelled,
}

impl Outcome {
    /// Whether the attacker and the defender die.
    #[inline]
    pub(crate) fn deaths(self) -> [bool; 2] {
        [matches!(self, Outcome::Lose | Outcome::Both), matches!(self, Outcome::Win | Outcome::Both)]
    }
}

/// A set of kinds, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KindSet(u16);

impl KindSet {
    pub(crate) const NONE: KindSet = KindSet(0);
    pub(crate) const ANY: KindSet = KindSet((1 << Kind::COUNT) - 1);
    pub(crate) const MOBILE: KindSet = KindSet((1 << Kind::Mine as u16) - 1);

    #[inline]
    pub(crate) fn only(kind: Kind) -> KindSet {
        KindSet(1 << kind as u16)
    }

    #[inline]
    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u16 & 1 == 1
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        let mut bits = self.0 & KindSet::ANY.0;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let kind = Kind::ALL[bits.trailing_zeros() as usize];
            // `x & (x - 1)` clears the lowest set bit.
            bits &= bits - 1;
            Some(kind)
        })
    }

    #[inline]
    #[must_use]
    pub(crate) fn filter(self, keep: impl Fn(Kind) -> bool) -> KindSet {
        KindSet(
            Kind::ALL
                .into_iter()
                .fold(0, |bits, kind| bits | u16::from(self.contains(kind) && keep(kind)) << kind as u16),
        )
    }

    #[inline]
    pub(crate) fn and(self, other: KindSet) -> KindSet {
        KindSet(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn or(self, other: KindSet) -> KindSet {
        KindSet(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn without(self, other: KindSet) -> KindSet {
        KindSet(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn is_within(self, other: KindSet) -> bool {
        self.0 & !other.0 == 0
    }

    /// How many pieces of these kinds an army has.
    #[inline]
    pub(crate) fn supply(self) -> u8 {
        static SUPPLIES: [u8; 1 << Kind::COUNT] = {
            let mut supplies = [0; 1 << Kind::COUNT];
            let mut bits = 1_usize;
            while bits < supplies.len() {
                // The entry for this set without its lowest kind is already made.
                supplies[bits] =
                    supplies[bits & (bits - 1)] + Kind::ALL[bits.trailing_zeros() as usize].count();
                bits += 1;
            }
            supplies
        };
        SUPPLIES[usize::from(self.0 & KindSet::ANY.0)]
    }

    /// The only kind in the set, if it has exactly one.
    #[inline]
    pub fn certain(self) -> Option<Kind> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }
}

/// Each army's range of piece indices. Its 30 slots are rounded up to a power of two.
pub(crate) const ARMY_STRIDE: usize = 32;
/// The length of an array that is indexed by piece.
pub(crate) const PIECES: usize = 4 * ARMY_STRIDE;

/// A piece is known by its seat and the slot where it began, which says nothing of its rank.
///
/// The low five bits hold the slot and the next two the seat. The top bit is always set, so that an
/// `Option<Piece>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", from = "u8")]
pub struct Piece(NonZero<u8>);

impl From<u8> for Piece {
    #[inline]
    fn from(index: u8) -> Piece {
        Piece(const { NonZero::new(128).unwrap() } | index)
    }
}

impl From<Piece> for u8 {
    fn from(piece: Piece) -> u8 {
        piece.index() as u8
    }
}

impl Piece {
    #[inline]
    pub fn new(seat: Seat, slot: usize) -> Piece {
        Piece::from(seat.0 * ARMY_STRIDE as u8 + slot as u8)
    }

    /// A seat's 25 pieces.
    #[inline]
    pub fn army(seat: Seat) -> impl Iterator<Item = Piece> + Clone {
        FILLED_SLOTS.iter().map(move |&slot| Piece::new(seat, slot))
    }

    #[inline]
    pub fn seat(self) -> Seat {
        Seat(self.0.get() / ARMY_STRIDE as u8 % 4)
    }

    #[inline]
    pub fn slot(self) -> usize {
        usize::from(self.0.get() % ARMY_STRIDE as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0.get()) % PIECES
    }
}

/// Seats 0 and 2 play against 1 and 3.
#[inline]
pub(crate) fn are_enemies(one: Seat, other: Seat) -> bool {
    (one.0 ^ other.0) & 1 == 1
}

/// The seat opposite, which is empty at a table of two.
#[inline(always)]
pub(crate) fn partner_seat(seat: Seat) -> Seat {
    Seat(seat.0 ^ 2)
}

/// The two seats of the other team, of which one is empty at a table of two.
#[inline(always)]
pub(crate) fn enemy_seats(seat: Seat) -> [Seat; 2] {
    [Seat((seat.0 + 1) % 4), Seat((seat.0 + 3) % 4)]
}
