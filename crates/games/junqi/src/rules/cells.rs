//! Who stands on each point.

use std::ops::Index;

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};
use serde_big_array::Array;

use super::piece::Piece;
use super::point::{POINTS, Point, PointSet};
use super::rails::PLACES;

/// Stored as a plain list. The sets beside it make finding moves quick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Array<Option<Piece>, POINTS>", from = "Array<Option<Piece>, POINTS>")]
pub struct Cells {
    pieces: [Option<Piece>; POINTS],
    teams: [PointSet; 2],
    /// For each rail line, a bit for each place that is taken.
    lines: [u16; 32],
    /// For each seat, a bit for the slot of each piece that is on the board.
    armies: [u32; 4],
}

impl Cells {
    pub(crate) fn empty() -> Cells {
        Cells { pieces: [None; POINTS], teams: Default::default(), lines: [0; 32], armies: [0; 4] }
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, point: Point) -> Option<Piece> {
        let piece = self.pieces[point.index()].take()?;
        self.flip(point, piece);
        Some(piece)
    }

    /// Returns the piece that stood there.
    #[inline(always)]
    pub(crate) fn put(&mut self, point: Point, piece: Piece) -> Option<Piece> {
        let before = self.take(point);
        self.pieces[point.index()] = Some(piece);
        self.flip(point, piece);
        before
    }

    /// `to` is empty.
    #[inline(always)]
    pub(crate) fn slide(&mut self, piece: Piece, from: Point, to: Point) {
        (self.pieces[from.index()], self.pieces[to.index()]) = (None, Some(piece));
        self.flip(from, piece);
        self.flip(to, piece);
    }

    #[inline(always)]
    fn flip(&mut self, point: Point, piece: Piece) {
        let team = &mut self.teams[piece.seat().index() % 2];
        *team = *team ^ PointSet::only(point);
        self.armies[piece.seat()] ^= 1 << piece.slot();
        let mut lines = PLACES[point.index()];
        for (place, taken) in lines.iter_mut().zip(self.lines) {
            *place ^= taken;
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

    #[inline(always)]
    pub(crate) fn occupied_on(&self, line: u8) -> u16 {
        self.lines[usize::from(line) % 32]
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
        pieces.into_iter().for_each(|(point, piece)| _ = cells.put(point, piece));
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
