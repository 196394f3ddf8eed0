//! Facts about the empty board that the networks' inputs need: whose ground a point is, and how many moves apart two
//! points are.

use std::sync::LazyLock;

use qipai_engine::Seat;

use crate::rules::{ARM_WIDTH, Board, Cells, POINTS, Point, PointSet, Preset, Public, SLOTS};

/// No two points that are joined at all are this many moves apart.
const UNREACHABLE: u8 = 20;

/// A point of one of the four arms.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    arm: u8,
    slot: u8,
}

impl Place {
    /// The seat whose arm this is, unless it is empty or out.
    #[inline(always)]
    pub(crate) fn owner(self, public: &Public) -> Option<Seat> {
        let seat = Seat(if public.rules.seats == 2 { self.arm / 2 } else { self.arm });
        (public.rules.arm(seat) == self.arm && public.alive.contains(seat)).then_some(seat)
    }

    /// Lines count from the front.
    #[inline(always)]
    pub(crate) fn line(self) -> usize {
        usize::from(self.slot) / ARM_WIDTH
    }

    /// The slot, mirrored if need be so that the arm's `flag` is on the left. Both sides then share their weights.
    #[inline(always)]
    pub(crate) fn slot_beside(self, flag: Place) -> usize {
        let column = |place: Place| usize::from(place.slot) % ARM_WIDTH;
        let is_mirrored = column(flag) > ARM_WIDTH / 2;
        ARM_WIDTH * self.line() + if is_mirrored { ARM_WIDTH - 1 - column(self) } else { column(self) }
    }
}

pub(crate) struct Geography {
    /// The points of the centre have none.
    places: [Option<Place>; POINTS],
    moves_apart: Vec<[u8; POINTS]>,
}

impl Geography {
    #[inline(always)]
    pub(crate) fn of(preset: Preset) -> &'static Geography {
        static ALL: LazyLock<[Geography; 2]> =
            LazyLock::new(|| [Preset::Standard, Preset::FourGj].map(Geography::new));
        &ALL[preset as usize]
    }

    fn new(preset: Preset) -> Geography {
        let mut places = [None; POINTS];
        for arm in 0..4 {
            for slot in 0..SLOTS {
                places[Point::slot(arm, slot).index()] = Some(Place { arm, slot: slot as u8 });
            }
        }
        let moves_apart = Point::all().map(|from| moves_from(Board::of(preset), from)).collect();
        Geography { places, moves_apart }
    }

    #[inline(always)]
    pub(crate) fn place(&self, point: Point) -> Option<Place> {
        self.places[point.index()]
    }

    /// The fewest moves from one point to the other. Unlike `Board::distance`, it counts a slide on a rail as one.
    #[inline(always)]
    pub(crate) fn moves_apart(&self, from: Point, to: Point) -> i32 {
        self.moves_apart[from.index()][to.index()].into()
    }
}

/// Counts the moves to each point by breadth-first search.
fn moves_from(board: &Board, from: Point) -> [u8; POINTS] {
    let empty = Cells::empty();
    let mut moves = [UNREACHABLE; POINTS];
    let mut frontier = PointSet::only(from);
    let mut seen = frontier;
    for count in 0..UNREACHABLE {
        let mut next = PointSet::default();
        for point in frontier {
            moves[point.index()] = count;
            next |= board.reach(&empty, point, false);
        }
        frontier = next - seen;
        seen |= next;
    }
    moves
}
