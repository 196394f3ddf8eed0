//! Junqi's encoding. An observation is the board as planes, rotated so that the viewer's own army is at the bottom. An
//! action's number is `POINTS * from + to`, with both points as the viewer sees them.

use std::sync::LazyLock;

use qipai_engine::{Events, Seat};
use qipai_parts::{ActionMask, Encode};

use crate::rules::{
    Action, Event, Junqi, Kind, Memory, POINTS, Phase, Point, SIDE, Setup, View, for_each_move,
};

/// The number of features in one plane.
const PLANE: usize = (SIDE * SIDE) as usize;
/// The first plane of each group. The four armies come before them.
const KINDS: usize = 4;
const LATEST: usize = 16;
const TERRAIN: usize = 18;
const QUIET: usize = 22;
const PLANES: usize = 24;
/// The two planes at `QUIET` are set once these shares of the limit on moves without a fight are used up.
const QUIET_SHARES: [f32; 2] = [0.5, 0.9];
/// The action of a seat that cannot move. It follows the numbers of all the moves.
const SKIP: usize = POINTS * POINTS;

/// Where each point lies after 0, 1, 2 and 3 quarter turns.
static ROTATED: LazyLock<[Vec<Point>; 4]> = LazyLock::new(|| {
    [0, 1, 2, 3].map(|quarters| Point::all().map(|point| point.rotated(quarters)).collect())
});

/// The arm of the cross in which a seat's army starts, in quarter turns from the bottom.
fn arm(view: &View, seat: Option<Seat>) -> usize {
    view.public.rules.arm(seat.unwrap_or_default()).into()
}

/// Maps each point of the board to where the viewer sees it.
fn upright(view: &View) -> &'static [Point] {
    &ROTATED[(4 - arm(view, view.seat)) % 4]
}

impl Encode for Junqi {
    type Feature = u8;

    const ENV_NAME: &'static str = "Junqi";
    const FRAME_SIZE: [usize; 2] = [76, 24];
    const SHAPE: &'static [usize] = &[PLANES, SIDE as usize, SIDE as usize];
    /// The row and the column of both points as the viewer sees them, and then a flag for a skip.
    const MOVE_FEATURES: usize = 5;
    const NOOP_ACTION: usize = SKIP;
    const READS_MEMORY: bool = true;

    fn action_count(_: usize) -> usize {
        SKIP + 1
    }

    fn observe<'a>(view: &View, memory: &Memory, _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        let public = &view.public;
        let upright = upright(view);
        let own = arm(view, view.seat);
        let limit = public.rules.quiet.map_or(f32::INFINITY, f32::from);
        let is_late = QUIET_SHARES.map(|share| f32::from(public.quiet) >= share * limit);
        let mut set = |plane: usize, point: Point, is_set: bool| {
            let [row, column] = upright[point.index()].coords().map(usize::from);
            out[PLANE * plane + SIDE as usize * row + column] = is_set.into();
        };
        for point in Point::all() {
            let links = public.board().links(point);
            let facts = [true, links.is_camp, links.is_headquarters, !links.rails.is_empty()];
            for (fact, plane) in facts.into_iter().zip(TERRAIN..) {
                set(plane, point, fact);
            }
            for (fact, plane) in is_late.into_iter().zip(QUIET..) {
                set(plane, point, fact);
            }
            let Some(piece) = public.cells[point] else { continue };
            set((4 + arm(view, Some(piece.seat())) - own) % 4, point, true);
            let kinds = memory.own.kinds(piece);
            for (kind, plane) in Kind::ALL.into_iter().zip(KINDS..) {
                set(plane, point, kinds.contains(kind));
            }
        }
        for (from, to) in public.latest.into_iter().flatten() {
            set(LATEST, from, true);
            set(LATEST + 1, to, true);
        }
    }

    fn legal(view: &View, _: usize, legal: &mut ActionMask) {
        let Some(seat) = view.seat.filter(|_| view.public.phase == Phase::Playing) else { return };
        let upright = upright(view);
        let mut is_stuck = true;
        for_each_move(&view.public, &view.ranks, seat, |_, from, to| {
            legal.allow(POINTS * upright[from.index()].index() + upright[to.index()].index(), true);
            is_stuck = false;
        });
        legal.allow(SKIP, is_stuck);
    }

    fn action(view: &View, _: usize, number: usize) -> Action {
        let points = &ROTATED[arm(view, view.seat)];
        if number == SKIP {
            Action::Skip
        } else {
            Action::Move(points[number / POINTS], points[number % POINTS])
        }
    }

    fn describe_move(view: &View, action: &Action, out: &mut [u8]) {
        match action {
            Action::Move(from, to) => {
                out[..4].copy_from_slice(
                    [from, to].map(|point| upright(view)[point.index()].coords()).as_flattened(),
                );
            }
            _ => out[4] = 1,
        }
    }

    fn retell(&self, secret: &Event) -> Option<Event> {
        let &Event::Arranged { seat, .. } = secret else { return None };
        Some(Event::Arranged { seat, layout: self.layout(seat) })
    }

    /// Layouts have no numbers, so they are dealt.
    fn for_agents(setup: Setup) -> Setup {
        Setup { dealt: true, ..setup }
    }
}
