//! Seats, and who may see what.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// Every seat of a table of `count`.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..count as u8).map(Seat)
    }

    /// The seat that follows at a table of `count`.
    #[inline]
    pub fn next(self, count: usize) -> Seat {
        Seat(if self.index() + 1 == count { 0 } else { self.0 + 1 })
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! index_by_seat {
    ($container:ty) => {
        impl<T> Index<Seat> for $container {
            type Output = T;

            #[inline]
            fn index(&self, seat: Seat) -> &T {
                &self[seat.index()]
            }
        }

        impl<T> IndexMut<Seat> for $container {
            #[inline]
            fn index_mut(&mut self, seat: Seat) -> &mut T {
                &mut self[seat.index()]
            }
        }
    };
}

index_by_seat!([T]);
index_by_seat!(Vec<T>);

/// How many seats a set has bits for.
const MAX_SEATS: u8 = u16::BITS as u8;

/// A set of seats, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Seats = Seats(0);

    #[inline]
    pub fn all(count: usize) -> Seats {
        // The shift is done in 32 bits, since it would overflow a `u16` at a table of 16.
        Seats(((1u32 << count) - 1) as u16)
    }

    #[inline]
    pub fn only(seat: Seat) -> Seats {
        Seats(1 << seat.0)
    }

    /// Any seat may be asked about, also one past the table's end, so a record's seat numbers need no other check.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        seat.0 < MAX_SEATS && self.0 >> seat.0 & 1 == 1
    }

    #[inline]
    #[must_use]
    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat.0)
    }

    #[inline]
    #[must_use]
    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.0))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// The first of these seats round the table from `seat`, which itself comes last.
    #[inline]
    pub fn after(self, seat: Seat) -> Option<Seat> {
        self.above(seat).first().or(self.first())
    }

    /// These seats in order round the table from `seat`, which itself comes last.
    #[inline]
    pub fn starting_after(self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        // The rotation brings the seat after `seat` to bit 0. Each call then takes the lowest bit that is set,
        // undoes the rotation to get its seat, and clears it by `x & (x - 1)`.
        let mut remaining = self.0.rotate_right(u32::from(seat.0) + 1);
        std::iter::from_fn(move || {
            let next =
                (remaining != 0).then(|| Seat((remaining.trailing_zeros() as u8 + seat.0 + 1) % MAX_SEATS));
            remaining &= remaining.wrapping_sub(1);
            next
        })
    }

    /// Those of these seats whose number is higher than that of `seat`.
    #[inline]
    fn above(self, seat: Seat) -> Seats {
        // `!1` has every bit set but the lowest, so the shifted mask clears `seat` and all seats below it.
        Seats(self.0 & (!1 << seat.0))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = self.first()?;
            self.0 &= self.0 - 1;
            Some(seat)
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

/// Someone looking at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Seat(Seat),
    /// A spectator sees what is public.
    Spectator,
    /// This viewer sees every card. It is for replays, and for watching a table with no person at it.
    Omniscient,
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator | Viewer::Omniscient => None,
        }
    }

    /// Whether this viewer may see what is private to `seat`.
    #[inline]
    pub fn sees(self, seat: Seat) -> bool {
        self == Viewer::Omniscient || self == Viewer::Seat(seat)
    }
}

/// Who is told of an event. A secret and its public counterpart are two events, so nothing is ever redacted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    Everyone,
    /// A secret of these seats.
    Only(Seats),
    /// The public counterpart of a secret of these seats.
    AllBut(Seats),
}

impl Audience {
    #[inline]
    pub fn includes(self, viewer: Viewer) -> bool {
        let knows_secret = |seats: Seats| match viewer {
            Viewer::Seat(seat) => seats.contains(seat),
            Viewer::Spectator => false,
            Viewer::Omniscient => true,
        };
        match self {
            Audience::Everyone => true,
            Audience::Only(seats) => knows_secret(seats),
            Audience::AllBut(seats) => !knows_secret(seats),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_viewer_hears_a_secret_or_its_counterpart_but_not_both() {
        let owner = Seats::only(Seat(1));
        let viewers = [Viewer::Seat(Seat(1)), Viewer::Omniscient, Viewer::Seat(Seat(0)), Viewer::Spectator];
        assert_eq!(viewers.map(|viewer| Audience::Only(owner).includes(viewer)), [true, true, false, false]);
        assert_eq!(
            viewers.map(|viewer| Audience::AllBut(owner).includes(viewer)),
            [false, false, true, true]
        );
    }

    #[test]
    fn a_set_lists_its_seats_in_order_and_holds_no_stranger() {
        let seats = Seats::all(4).without(Seat(1));
        assert_eq!(seats.iter().collect::<Vec<_>>(), [Seat(0), Seat(2), Seat(3)]);
        assert_eq!(seats.starting_after(Seat(2)).collect::<Vec<_>>(), [Seat(3), Seat(0), Seat(2)]);
        assert!(!seats.contains(Seat(200)));
    }
}
