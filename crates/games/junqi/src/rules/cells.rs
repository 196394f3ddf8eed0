//! Who stands on each point.

use std::ops::Index;

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};
use serde_big_array::Array;

use super::piece::Piece;
use super::point::{POINTS, Point, PointSet};
use super::rails::{LINE_BITS, PADDED_LINES};

/// A mailbox (the piece on each point), with bitboards that are updated incrementally for move generation.
/// Only the mailbox is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Array<Option<Piece>, POINTS>", from = "Array<Option<Piece>, POINTS>")]
pub struct Cells {
    pieces: [Option<Piece>; POINTS],
    /// The points that each team occupies.
    teams: [PointSet; 2],
    /// For each rail line, a bit for each occupied position. As with rotated bitboards in chess, a line's
    /// bits are adjacent, so the nearest blocker is one bit scan away.
    lines: [u16; PADDED_LINES],
    /// For each seat, a bit for the slot of each piece that is on the board.
    armies: [u32; 4],
}

impl Cells {
    pub(crate) fn empty() -> Cells {
        Cells { pieces: [None; POINTS], teams: Default::default(), lines: [0; PADDED_LINES], armies: [0; 4] }
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, point: Point) -> Option<Piece> {
        let piece = self.pieces[point.index()].take()?;
        self.toggle(point, piece);
        Some(piece)
    }

    /// Returns the piece that stood there.
    #[inline(always)]
    pub(crate) fn put(&mut self, point: Point, piece: Piece) -> Option<Piece> {
        let before = self.take(point);
        self.pieces[point.index()] = Some(piece);
        self.toggle(point, piece);
        before
    }

    /// Moves `piece` to `to`, which must be empty.
    #[inline(always)]
    pub(crate) fn slide(&mut self, piece: Piece, from: Point, to: Point) {
        self.pieces[from.index()] = None;
        self.pieces[to.index()] = Some(piece);
        self.toggle(from, piece);
        self.toggle(to, piece);
    }

    /// Adds the piece to every bitboard, or removes it, by XOR.
    #[inline(always)]
    fn toggle(&mut self, point: Point, piece: Piece) {
        let team = &mut self.teams[piece.seat().index() % 2];
        *team = *team ^ PointSet::only(point);
        self.armies[piece.seat()] ^= 1 << piece.slot();
        // Working on a copy lets the compiler use whole vectors.
        let mut lines = LINE_BITS[point.index()];
        for (bit, occupied) in lines.iter_mut().zip(self.lines) {
            *bit ^= occupied;
        }
        self.lines = lines;
    }

    /// A bit for the slot of each piece that `seat` has on the board.
    #[inline(always)]
    pub(crate) fn slots(&self, seat: Seat) -> u32 {
        self.armies[seat.index() % 4]
    }

    /// A seat's pieces, in the order of their slots.
    #[inline(always)]
    pub(crate) fn army(&self, seat: Seat) -> impl Iterator<Item = Piece> + Clone + use<> {
        let mut slots = self.slots(seat);
        std::iter::from_fn(move || {
            let piece = (slots != 0).then(|| Piece::new(seat, slots.trailing_zeros() as usize));
            // `x & (x - 1)` clears the lowest set bit.
            slots &= slots.wrapping_sub(1);
            piece
        })
    }

    /// Where the team of `seat` stands.
    #[inline(always)]
    pub(crate) fn friends(&self, seat: Seat) -> PointSet {
        self.teams[seat.index() % 2]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> PointSet {
        self.teams[0] | self.teams[1]
    }

    /// A bit for each occupied position on a rail line. The remainder only spares a bounds check.
    #[inline(always)]
    pub(crate) fn occupied_on(&self, line: u8) -> u16 {
        self.lines[usize::from(line) % PADDED_LINES]
    }
}

impl Index<Point> for Cells {
    type Output = Option<Piece>;

    #[inline(always)]
    fn index(&self, point: Point) -> &Option<Piece> {
        &self.pieces[point.index()]
    }
}

impl FromIterator<(Point, Piece)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Point, Piece)>>(pieces: I) -> Cells {
        let mut cells = Cells::empty();
        for (point, piece) in pieces {
            cells.put(point, piece);
        }
        cells
    }
}

impl From<Array<Option<Piece>, POINTS>> for Cells {
    fn from(pieces: Array<Option<Piece>, POINTS>) -> Cells {
        Point::all().zip(pieces.0).filter_map(|(point, piece)| Some((point, piece?))).collect()
    }
}

impl From<Cells> for Array<Option<Piece>, POINTS> {
    fn from(cells: Cells) -> Self {
        Array(cells.pieces)
    }
}
