//! The roads and rails of each preset, and where a piece can go by them.

use std::sync::OnceLock;

use qipai_engine::Seat;

use super::cells::Cells;
use super::piece::Kind;
use super::point::{POINTS, Point, PointSet};
use super::rails::{LINES, STOPS, Stop};
use super::setup::Preset;
use super::slots::CAMPS;

#[derive(Clone, Default)]
pub(crate) struct Links {
    /// The steps that may be taken from here by road.
    pub(crate) roads: Vec<Point>,
    pub(crate) rails: Vec<Point>,
    pub(crate) is_camp: bool,
    pub(crate) is_headquarters: bool,
}

/// The same links as sets.
#[derive(Clone, Copy, Default)]
struct Ways {
    roads: PointSet,
    rails: PointSet,
    runs: [Run; 3],
}

/// A rail line as seen from one of its points: a bit for each place on either side.
#[derive(Clone, Copy, Default)]
struct Run {
    line: u8,
    behind: u16,
    ahead: u16,
}

/// A move that is open on an empty board, and the places on its line that must be clear.
#[derive(Clone, Copy, Default)]
struct Route {
    to: Point,
    line: u8,
    between: u16,
}

/// The most that any point has. Its spare routes lead back to it, where no move can end.
pub(crate) const MAX_ROUTES: usize = 24;

pub(crate) struct Board {
    /// With a row for any byte, which spares a test of the bounds.
    routes: [[Route; MAX_ROUTES]; 256],
    /// Which of a point's routes ends on each other point, if any does.
    route_to: [[u8; POINTS]; POINTS],
    links: Vec<Links>,
    ways: [Ways; POINTS],
    /// Each point's neighbours by rail, for each word of a set. A word that is empty leads to the 65th: none.
    next_by_rail: [[[u64; 2]; 65]; 2],
    /// For each line and each place on it, the points before that place.
    before: [[PointSet; 17]; LINES],
    /// Where no move ends: on these points when they are empty, and on those when they are not.
    closed: [PointSet; 2],
    headquarters: PointSet,
    /// Edges from each point to each other.
    distances: Vec<[u8; POINTS]>,
}

impl Board {
    #[inline(always)]
    pub(crate) fn of(preset: Preset) -> &'static Board {
        static BOARDS: [OnceLock<Board>; 2] = [const { OnceLock::new() }; 2];
        #[cold]
        fn build(preset: Preset) -> &'static Board {
            BOARDS[preset as usize].get_or_init(|| Board::new(preset))
        }
        BOARDS[preset as usize].get().unwrap_or_else(|| build(preset))
    }

    fn new(preset: Preset) -> Board {
        let (variant, mut links) = (preset.variant(), vec![Links::default(); POINTS]);
        let (mut ways, mut before) = ([Ways::default(); POINTS], [[PointSet::default(); 17]; LINES]);
        let mut routes: Vec<Vec<Route>> = vec![Vec::new(); POINTS];
        for line in 1..LINES as u8 {
            let is_on_line =
                |stop: &Stop| stop.line == line && (variant.curves_use_corners || !stop.is_corner());
            let mut stops: Vec<(u8, usize, Point)> = Point::all()
                .filter_map(|point| {
                    let run = STOPS[point.index()].iter().position(is_on_line)?;
                    Some((STOPS[point.index()][run].place, run, point))
                })
                .collect();
            stops.sort_unstable();
            let places: u16 = stops.iter().map(|(place, ..)| 1 << place).sum();
            for &(place, run, point) in &stops {
                ways[point.index()].runs[run] =
                    Run { line, behind: places & ((1 << place) - 1), ahead: places & !1 << place };
                before[usize::from(line)][usize::from(place) + 1..]
                    .iter_mut()
                    .for_each(|points| *points |= PointSet::only(point));
            }
            for (&(start, _, from), &(end, _, to)) in
                stops.iter().flat_map(|from| stops.iter().map(move |to| (from, to)))
            {
                let between = places & !1 << start.min(end) & ((1 << start.max(end)) - 1);
                let routes = &mut routes[from.index()];
                routes.extend((from != to && routes.iter().all(|route| route.to != to)).then_some(Route {
                    to,
                    line,
                    between,
                }));
            }
            for (one, other) in
                stops.windows(2).flat_map(|pair| [(pair[0].2, pair[1].2), (pair[1].2, pair[0].2)])
            {
                let rails = &mut links[one.index()].rails;
                rails.extend((!rails.contains(&other)).then_some(other));
            }
        }
        for (arm, slot) in (0..4).flat_map(|arm| (0..30).map(move |slot| (arm, slot))) {
            let here = &mut links[Point::slot(arm, slot).index()];
            (here.is_camp, here.is_headquarters) =
                (CAMPS.contains(&slot), variant.headquarters.contains(&slot));
            for other in 0..30_usize {
                let (camp, within_ring) = (CAMPS.contains(&other), slot.max(other) < 25);
                let is_road = match ((slot / 5).abs_diff(other / 5), (slot % 5).abs_diff(other % 5)) {
                    (0, 1) | (1, 0) => !here.rails.contains(&Point::slot(arm, other)),
                    (1, 1) => here.is_camp || camp || variant.all_diagonals && within_ring,
                    _ => false,
                };
                let may_leave = variant.rails_feed_roads || here.rails.is_empty() || camp || other >= 25;
                here.roads.extend((is_road && may_leave).then(|| Point::slot(arm, other)));
            }
        }
        for (ways, links) in ways.iter_mut().zip(&links) {
            [ways.roads, ways.rails] =
                [&links.roads, &links.rails].map(|points| points.iter().copied().collect());
        }
        let all =
            |has: &dyn Fn(&Links) -> bool| Point::all().filter(|point| has(&links[point.index()])).collect();
        let closed = [
            all(&|links| links.is_headquarters && !variant.open_headquarters),
            all(&|links| links.is_camp && !variant.camp_attacks),
        ];
        let headquarters = all(&|links| links.is_headquarters);
        let distances = Point::all().map(|from| distances(&links, from)).collect();
        let mut route_to = [[u8::MAX; POINTS]; POINTS];
        let routes = std::array::from_fn(|from| {
            let Some(Links { roads, is_headquarters, .. }) = links.get(from) else {
                return Default::default();
            };
            let routes = &mut routes[from];
            routes.extend(
                roads.iter().filter(|_| !is_headquarters).map(|&to| Route { to, ..Route::default() }),
            );
            routes.iter().zip(0..).for_each(|(route, number)| route_to[from][route.to.index()] = number);
            let spare = Route { to: Point::from_index(from as u8), ..Route::default() };
            std::array::from_fn(|at| routes.get(at).copied().unwrap_or(spare))
        });
        let next_by_rail = [0, 64].map(|first| {
            std::array::from_fn(|bit| if bit < 64 { ways[first + bit].rails.on_rails() } else { [0; 2] })
        });
        Board { routes, route_to, links, ways, next_by_rail, before, closed, headquarters, distances }
    }

    #[inline]
    pub(crate) fn links(&self, point: Point) -> &Links {
        &self.links[point.index()]
    }

    #[inline(always)]
    pub(crate) fn is_headquarters(&self, point: Point) -> bool {
        self.headquarters.contains(point)
    }

    #[inline]
    pub(crate) fn distance(&self, from: Point, to: Point) -> i32 {
        self.distances[from.index()][to.index()].into()
    }

    /// The points that a piece can get to, or as far as, whoever stands there.
    #[inline(always)]
    pub(crate) fn reach(&self, cells: &Cells, from: Point, turns_freely: bool) -> PointSet {
        let ways = &self.ways[from.index()];
        if turns_freely {
            return ways.roads | self.roam(cells, from, PointSet::default());
        }
        let [first, second, third] = ways.runs;
        ways.roads
            | ((self.run(cells, first) | self.run(cells, second) | self.run(cells, third))
                - PointSet::only(from))
    }

    /// The stretch of a line from the nearest piece on one side to the nearest on the other.
    #[inline(always)]
    fn run(&self, cells: &Cells, Run { line, behind, ahead }: Run) -> PointSet {
        let (taken, before) = (cells.occupied_on(line), &self.before[usize::from(line)]);
        let (first, last) = ((taken & behind | 1).ilog2(), (taken & ahead | 1 << 15).trailing_zeros());
        before[last as usize + 1] ^ before[first as usize]
    }

    /// Where an engineer gets by rail. The search stops early at a `goal`.
    #[inline(always)]
    fn roam(&self, cells: &Cells, from: Point, goal: PointSet) -> PointSet {
        let (taken, goal) = (cells.occupied().on_rails(), goal.on_rails());
        let mut reached = self.ways[from.index()].rails.on_rails();
        let mut frontier = [reached[0] & !taken[0], reached[1] & !taken[1]];
        while frontier[0] | frontier[1] != 0 && reached[0] & goal[0] | reached[1] & goal[1] == 0 {
            let low = self.next_by_rail[0][frontier[0].trailing_zeros() as usize];
            let high = self.next_by_rail[1][frontier[1].trailing_zeros() as usize];
            for word in 0..2 {
                let new = (low[word] | high[word]) & !reached[word];
                frontier[word] = frontier[word] & frontier[word].wrapping_sub(1) | new & !taken[word];
                reached[word] |= new;
            }
        }
        reached.into()
    }

    #[inline(always)]
    pub(crate) fn engineer_reaches(&self, cells: &Cells, from: Point, to: Point) -> bool {
        self.roam(cells, from, PointSet::only(to)).contains(to)
    }

    /// Whether an engineer could go further by rail than a step.
    #[inline(always)]
    pub(crate) fn has_free_rail(&self, cells: &Cells, from: Point) -> bool {
        let (next, taken) = (self.ways[from.index()].rails.on_rails(), cells.occupied().on_rails());
        next[0] & !taken[0] | next[1] & !taken[1] != 0
    }

    /// Where one of a point's routes ends, and a bit for each piece that stands in the way.
    #[inline(always)]
    pub(crate) fn route(&self, cells: &Cells, from: Point, route: usize) -> (Point, u32) {
        let Route { to, line, between } = self.routes[from.index()][route];
        (to, (cells.occupied_on(line) & between).into())
    }

    /// Whether any piece that moves could get from one point to the other, whoever stands there.
    #[inline(always)]
    pub(crate) fn is_straight(&self, cells: &Cells, from: Point, to: Point) -> bool {
        let route = usize::from(self.route_to[from.index()][to.index()]);
        route < MAX_ROUTES && self.route(cells, from, route).1 == 0
    }

    /// Whether a piece has any destination. Every move starts with a step, and no rail leads to a closed point.
    #[inline(always)]
    pub(crate) fn can_leave(&self, cells: &Cells, from: Point, seat: Seat, kind: Kind) -> bool {
        let ways = &self.ways[from.index()];
        kind.is_mobile()
            && !self.headquarters.contains(from)
            && !((ways.roads | ways.rails) - self.forbidden(cells, seat)).is_empty()
    }

    /// Where no move of `seat` can end.
    #[inline(always)]
    pub(crate) fn forbidden(&self, cells: &Cells, seat: Seat) -> PointSet {
        cells.friends(seat) | (self.closed[0] - cells.occupied()) | (self.closed[1] & cells.occupied())
    }

    #[inline(always)]
    pub(crate) fn destinations(&self, cells: &Cells, from: Point, seat: Seat, kind: Kind) -> PointSet {
        match kind.is_mobile() && !self.headquarters.contains(from) {
            true => self.reach(cells, from, kind == Kind::Engineer) - self.forbidden(cells, seat),
            false => PointSet::default(),
        }
    }
}

fn distances(links: &[Links], from: Point) -> [u8; POINTS] {
    let (mut distances, mut queue) = ([u8::MAX; POINTS], std::collections::VecDeque::from([from]));
    distances[from.index()] = 0;
    while let Some(point) = queue.pop_front() {
        for &next in links[point.index()].roads.iter().chain(&links[point.index()].rails) {
            if distances[next.index()] == u8::MAX {
                distances[next.index()] = distances[point.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_routes_hold_every_straight_move() {
        let (cells, mut most) = (Cells::empty(), 0);
        for board in [Preset::Standard, Preset::FourGj].map(Board::of) {
            for from in Point::all().filter(|&from| !board.headquarters.contains(from)) {
                let ends: PointSet = Point::all().filter(|&to| board.is_straight(&cells, from, to)).collect();
                assert_eq!(ends, board.reach(&cells, from, false), "from {from}");
                most = most.max(ends.len());
            }
        }
        assert_eq!(most as usize, MAX_ROUTES);
    }

    #[test]
    fn each_preset_has_its_published_number_of_edges() {
        let ends = |preset, links: fn(&Links) -> &Vec<Point>| {
            Board::of(preset).links.iter().map(|point| links(point).len()).sum::<usize>()
        };
        assert_eq!(
            [ends(Preset::Standard, |links| &links.rails), ends(Preset::Standard, |links| &links.roads)],
            [2 * 92, 2 * 196]
        );
        assert_eq!(ends(Preset::FourGj, |links| &links.rails), 2 * 88);
    }
}
