//! The board as planes, turned so that the seat's own army is at the bottom.

use std::sync::LazyLock;

use qipai_engine::{Events, Seat};
use qipai_parts::{ActionMask, Encode};

use crate::rules::{Action, Junqi, Kind, Memory, POINTS, Phase, Point, SIDE, Setup, View, for_each_move};

const PLANE: usize = (SIDE * SIDE) as usize;
/// The first plane of each group. The four armies come before them.
const KINDS: usize = 4;
const LATEST: usize = 16;
const TERRAIN: usize = 18;
const QUIET: usize = 22;
const SKIP: usize = POINTS * POINTS;

/// Each point after so many quarter turns.
static TURNED: LazyLock<[Vec<Point>; 4]> = LazyLock::new(|| {
    [0, 1, 2, 3].map(|quarters| Point::all().map(|point| point.rotated(quarters)).collect())
});

fn arm(view: &View, seat: Option<Seat>) -> usize {
    view.public.rules.arm(seat.unwrap_or_default()).into()
}

/// From the board's points to those that the viewer sees.
fn upright(view: &View) -> &'static [Point] {
    &TURNED[(4 - arm(view, view.seat)) % 4]
}

impl Encode for Junqi {
    type Feature = u8;

    const SHAPE: &'static [usize] = &[24, SIDE as usize, SIDE as usize];
    const IDLE: usize = SKIP;
    const READS_MEMORY: bool = true;

    fn action_count(_: usize) -> usize {
        SKIP + 1
    }

    fn observe<'a>(view: &View, memory: &Memory, _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        let (public, upright, own) = (&view.public, upright(view), arm(view, view.seat));
        let limit = public.rules.quiet.map_or(f32::INFINITY, f32::from);
        let is_late = [0.5, 0.9].map(|share| f32::from(public.quiet) >= share * limit);
        let mut set = |plane: usize, point: Point, is_set: bool| {
            let [row, column] = upright[point.index()].coords().map(usize::from);
            out[PLANE * plane + SIDE as usize * row + column] = is_set.into();
        };
        for point in Point::all() {
            let links = public.board().links(point);
            let facts = [true, links.is_camp, links.is_headquarters, !links.rails.is_empty()];
            facts.into_iter().zip(TERRAIN..).for_each(|(fact, plane)| set(plane, point, fact));
            is_late.into_iter().zip(QUIET..).for_each(|(fact, plane)| set(plane, point, fact));
            let Some(piece) = public.cells[point] else { continue };
            set((4 + arm(view, Some(piece.seat())) - own) % 4, point, true);
            let kinds = memory.own.kinds(piece);
            Kind::ALL
                .into_iter()
                .zip(KINDS..)
                .for_each(|(kind, plane)| set(plane, point, kinds.contains(kind)));
        }
        for (from, to) in public.latest.into_iter().flatten() {
            set(LATEST, from, true);
            set(LATEST + 1, to, true);
        }
    }

    fn legal(view: &View, _: usize, legal: &mut ActionMask) {
        let Some(seat) = view.seat.filter(|_| view.public.phase == Phase::Playing) else { return };
        let (upright, mut is_stuck) = (upright(view), true);
        for_each_move(&view.public, &view.ranks, seat, |_, from, to| {
            legal.allow(POINTS * upright[from.index()].index() + upright[to.index()].index(), true);
            is_stuck = false;
        });
        legal.allow(SKIP, is_stuck);
    }

    fn action(view: &View, _: usize, number: usize) -> Action {
        let points = &TURNED[arm(view, view.seat)];
        if number == SKIP {
            Action::Skip
        } else {
            Action::Move(points[number / POINTS], points[number % POINTS])
        }
    }

    fn for_agents(setup: Setup) -> Setup {
        Setup { dealt: true, ..setup }
    }
}
