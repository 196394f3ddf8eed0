//! Move generation: the roads and rails of each preset, and where a piece can go by them.
//!
//! A piece takes one step along a road, or slides along one rail line as far as the first piece in its way,
//! like a rook. An engineer may also turn on the rails, so its moves are found by a flood fill. Everything
//! that does not depend on the pieces is computed once for each preset.

use std::collections::VecDeque;
use std::sync::OnceLock;

use qipai_engine::Seat;

use super::cells::Cells;
use super::piece::Kind;
use super::point::{POINTS, Point, PointSet};
use super::rails::{LINES, MAX_LINES_PER_POINT, STOPS, Stop};
use super::setup::{Preset, Variant};
use super::slots::{ARM_WIDTH, CAMPS, LAST_LINE, SLOTS};

/// A point's neighbours, and what kind of point it is.
#[derive(Clone, Default)]
pub(crate) struct Links {
    /// The steps that may be taken from here by road. In the `4gj` preset some roads are one-way.
    pub(crate) roads: Vec<Point>,
    pub(crate) rails: Vec<Point>,
    pub(crate) is_camp: bool,
    pub(crate) is_headquarters: bool,
}

/// A point's [`Links`] as bit masks.
#[derive(Clone, Copy, Default)]
struct LinkMasks {
    roads: PointSet,
    rails: PointSet,
    rays: [Rays; MAX_LINES_PER_POINT],
}

/// A rail line as seen from one of its points: a bit for each position on either side.
#[derive(Clone, Copy, Default)]
struct Rays {
    line: u8,
    behind: u16,
    ahead: u16,
}

/// A move without a turn that is open on an empty board. A road is a route on line 0 with nothing between.
#[derive(Clone, Copy, Default)]
struct Route {
    to: Point,
    line: u8,
    /// The positions on the line that must be empty.
    between: u16,
}

/// The most routes that any point has. A point with fewer is padded with routes back to itself, which are
/// never legal, since the mover stands there.
pub(crate) const MAX_ROUTES: usize = 24;
/// The number of bits in a line's mask.
const POSITIONS: usize = u16::BITS as usize;

/// The lookup tables of one preset.
pub(crate) struct Board {
    /// Each point's routes. There is a row for any byte, which spares a bounds check.
    routes: [[Route; MAX_ROUTES]; 256],
    /// Which of a point's routes ends on each other point, or `u8::MAX` if none does.
    route_to: [[u8; POINTS]; POINTS],
    links: Vec<Links>,
    masks: [LinkMasks; POINTS],
    /// Each point's neighbours by rail, indexed by the word and the bit that it has in a [`PointSet`]. An
    /// empty word has 64 trailing zeros, so entry 64 is the empty set.
    rail_neighbors: [[[u64; 2]; 65]; 2],
    /// For each line and each position on it, the points before that position. As with prefix sums, the XOR
    /// of two entries is the stretch between them.
    prefixes: [[PointSet; POSITIONS + 1]; LINES],
    /// No move ends on one of these points while it is empty.
    closed_when_empty: PointSet,
    /// No move ends on one of these points while it is occupied.
    closed_when_occupied: PointSet,
    headquarters: PointSet,
    /// The number of edges on the shortest path to each point from each other.
    distances: Vec<[u8; POINTS]>,
    pub(crate) camps: PointSet,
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
        let variant = preset.variant();
        let mut builder = Builder::new(variant);
        for line in 1..LINES as u8 {
            builder.add_rail_line(line);
        }
        // Roads come second, because they are laid only where there is no rail.
        for arm in 0..4 {
            for slot in 0..SLOTS {
                builder.add_roads(arm, slot);
            }
        }
        builder.finish()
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
        self.distances_to(to)[from.index()].into()
    }

    /// The distance to `point` from each other one.
    #[inline]
    pub(crate) fn distances_to(&self, point: Point) -> &[u8; POINTS] {
        &self.distances[point.index()]
    }

    /// The points that a piece on `from` can get to, including those of the pieces that stop it, whichever
    /// side they are on. An engineer `turns_freely`.
    #[inline(always)]
    pub(crate) fn reach(&self, cells: &Cells, from: Point, turns_freely: bool) -> PointSet {
        let masks = &self.masks[from.index()];
        if turns_freely {
            return masks.roads | self.flood_fill(cells, from, PointSet::default());
        }
        let [first, second, third] = masks.rays;
        let by_rail = self.slide(cells, first) | self.slide(cells, second) | self.slide(cells, third);
        masks.roads | (by_rail - PointSet::only(from))
    }

    /// The stretch of a line from the nearest piece on one side to the nearest on the other, both included.
    /// This is the classical ray attack of chess engines: mask the occupancy, and scan for the first blocker.
    #[inline(always)]
    fn slide(&self, cells: &Cells, Rays { line, behind, ahead }: Rays) -> PointSet {
        let occupied = cells.occupied_on(line);
        let prefixes = &self.prefixes[usize::from(line)];
        // A sentinel bit at each end stops a scan that meets no piece.
        let first = (occupied & behind | 1).ilog2();
        let last = (occupied & ahead | 1 << (POSITIONS - 1)).trailing_zeros();
        prefixes[last as usize + 1] ^ prefixes[first as usize]
    }

    /// The points that an engineer can get to by rail. The fill reaches occupied points but does not go on
    /// from them, and it stops early on reaching a point of `goal`.
    #[inline(always)]
    fn flood_fill(&self, cells: &Cells, from: Point, goal: PointSet) -> PointSet {
        let occupied = cells.occupied().rail_words();
        let goal = goal.rail_words();
        let mut reached = self.masks[from.index()].rails.rail_words();
        let mut frontier = [reached[0] & !occupied[0], reached[1] & !occupied[1]];
        while frontier[0] | frontier[1] != 0 && reached[0] & goal[0] | reached[1] & goal[1] == 0 {
            // Each round expands the lowest point of both words, so no branch asks which of them is empty.
            let low = self.rail_neighbors[0][frontier[0].trailing_zeros() as usize];
            let high = self.rail_neighbors[1][frontier[1].trailing_zeros() as usize];
            for word in 0..2 {
                let new = (low[word] | high[word]) & !reached[word];
                // `x & (x - 1)` clears the lowest set bit, which is the point just expanded.
                let unexpanded = frontier[word] & frontier[word].wrapping_sub(1);
                frontier[word] = unexpanded | new & !occupied[word];
                reached[word] |= new;
            }
        }
        reached.into()
    }

    /// Whether an engineer can get from one point to the other by rail.
    #[inline(always)]
    pub(crate) fn engineer_reaches(&self, cells: &Cells, from: Point, to: Point) -> bool {
        self.flood_fill(cells, from, PointSet::only(to)).contains(to)
    }

    /// Whether a neighbour by rail is empty. If none is, an engineer has only the moves of any other piece.
    #[inline(always)]
    pub(crate) fn has_free_rail(&self, cells: &Cells, from: Point) -> bool {
        let neighbors = self.masks[from.index()].rails.rail_words();
        let occupied = cells.occupied().rail_words();
        neighbors[0] & !occupied[0] | neighbors[1] & !occupied[1] != 0
    }

    /// Where one of a point's routes ends, and a bit for each piece that stands in the way.
    #[inline(always)]
    pub(crate) fn route(&self, cells: &Cells, from: Point, route: usize) -> (Point, u32) {
        let Route { to, line, between } = self.routes[from.index()][route];
        (to, (cells.occupied_on(line) & between).into())
    }

    /// Whether a road or one clear rail line joins the points, so that the move needs no engineer. It does
    /// not look at who stands on either end.
    #[inline(always)]
    pub(crate) fn is_straight(&self, cells: &Cells, from: Point, to: Point) -> bool {
        let route = usize::from(self.route_to[from.index()][to.index()]);
        route < MAX_ROUTES && self.route(cells, from, route).1 == 0
    }

    /// Whether a piece has any legal move. Looking at its neighbours is enough: no rail leads to a closed
    /// point, so a piece that can slide far can also stop after one step.
    #[inline(always)]
    pub(crate) fn can_leave(&self, cells: &Cells, from: Point, seat: Seat, kind: Kind) -> bool {
        let masks = &self.masks[from.index()];
        kind.is_mobile()
            && !self.headquarters.contains(from)
            && !((masks.roads | masks.rails) - self.forbidden(cells, seat)).is_empty()
    }

    /// The points on which no move of `seat` can end: its own team's, and those that the preset closes.
    #[inline(always)]
    pub(crate) fn forbidden(&self, cells: &Cells, seat: Seat) -> PointSet {
        cells.friends(seat)
            | (self.closed_when_empty - cells.occupied())
            | (self.closed_when_occupied & cells.occupied())
    }

    /// Every legal destination of the piece on `from`.
    #[inline(always)]
    pub(crate) fn destinations(&self, cells: &Cells, from: Point, seat: Seat, kind: Kind) -> PointSet {
        if kind.is_mobile() && !self.headquarters.contains(from) {
            self.reach(cells, from, kind == Kind::Engineer) - self.forbidden(cells, seat)
        } else {
            PointSet::default()
        }
    }
}

/// A [`Board`] under construction. Seeded results depend on the order of each point's routes, because the
/// `random` bot draws them by index.
struct Builder {
    variant: &'static Variant,
    links: Vec<Links>,
    masks: [LinkMasks; POINTS],
    prefixes: [[PointSet; POSITIONS + 1]; LINES],
    routes: Vec<Vec<Route>>,
}

impl Builder {
    fn new(variant: &'static Variant) -> Builder {
        Builder {
            variant,
            links: vec![Links::default(); POINTS],
            masks: [LinkMasks::default(); POINTS],
            prefixes: [[PointSet::default(); POSITIONS + 1]; LINES],
            routes: vec![Vec::new(); POINTS],
        }
    }

    /// The points of a line in order, each with its position and with the index of this line among its stops.
    fn stops_on(&self, line: u8) -> Vec<(u8, usize, Point)> {
        let is_on_line =
            |stop: &Stop| stop.line == line && (self.variant.curves_use_corners || !stop.is_corner());
        let mut stops = Vec::new();
        for point in Point::all() {
            if let Some(index) = STOPS[point.index()].iter().position(is_on_line) {
                stops.push((STOPS[point.index()][index].position, index, point));
            }
        }
        stops.sort_unstable();
        stops
    }

    fn add_rail_line(&mut self, line: u8) {
        let stops = self.stops_on(line);
        let positions: u16 = stops.iter().map(|(position, ..)| 1 << position).sum();
        let below = |position: u8| positions & ((1 << position) - 1);
        let above = |position: u8| positions & (!1 << position);
        for &(start, index, from) in &stops {
            self.masks[from.index()].rays[index] = Rays { line, behind: below(start), ahead: above(start) };
            for prefix in &mut self.prefixes[usize::from(line)][usize::from(start) + 1..] {
                *prefix |= PointSet::only(from);
            }
            let routes = &mut self.routes[from.index()];
            for &(end, _, to) in &stops {
                // Where lines overlap, the first of them gives the route.
                if from != to && routes.iter().all(|route| route.to != to) {
                    routes.push(Route { to, line, between: above(start.min(end)) & below(start.max(end)) });
                }
            }
        }
        for pair in stops.windows(2) {
            let (.., one) = pair[0];
            let (.., other) = pair[1];
            self.add_rail(one, other);
            self.add_rail(other, one);
        }
    }

    fn add_rail(&mut self, from: Point, to: Point) {
        let rails = &mut self.links[from.index()].rails;
        if !rails.contains(&to) {
            rails.push(to);
        }
    }

    /// Marks what kind of point a slot is, and adds the roads that leave it.
    fn add_roads(&mut self, arm: u8, slot: usize) {
        let variant = self.variant;
        let from = Point::slot(arm, slot);
        let here = &mut self.links[from.index()];
        here.is_camp = CAMPS.contains(&slot);
        here.is_headquarters = variant.headquarters.contains(&slot);
        for other in 0..SLOTS {
            let to = Point::slot(arm, other);
            let to_camp = CAMPS.contains(&other);
            let rows_apart = (slot / ARM_WIDTH).abs_diff(other / ARM_WIDTH);
            let columns_apart = (slot % ARM_WIDTH).abs_diff(other % ARM_WIDTH);
            let is_road = match (rows_apart, columns_apart) {
                (0, 1) | (1, 0) => !here.rails.contains(&to),
                (1, 1) => here.is_camp || to_camp || variant.all_diagonals && slot.max(other) < LAST_LINE,
                _ => false,
            };
            let may_leave =
                variant.rails_feed_roads || here.rails.is_empty() || to_camp || other >= LAST_LINE;
            if is_road && may_leave {
                here.roads.push(to);
                if !here.is_headquarters {
                    self.routes[from.index()].push(Route { to, ..Route::default() });
                }
            }
        }
    }

    fn finish(self) -> Board {
        let Builder { variant, links, mut masks, prefixes, routes } = self;
        let mut padded_routes = [[Route::default(); MAX_ROUTES]; 256];
        let mut route_to = [[u8::MAX; POINTS]; POINTS];
        for point in Point::all() {
            let from = point.index();
            masks[from].roads = links[from].roads.iter().copied().collect();
            masks[from].rails = links[from].rails.iter().copied().collect();
            padded_routes[from].fill(Route { to: point, ..Route::default() });
            for (index, &route) in routes[from].iter().enumerate() {
                padded_routes[from][index] = route;
                route_to[from][route.to.index()] = index as u8;
            }
        }
        let mut rail_neighbors = [[[0; 2]; 65]; 2];
        for (index, masks) in masks[..2 * 64].iter().enumerate() {
            rail_neighbors[index / 64][index % 64] = masks.rails.rail_words();
        }
        let points_where = |test: fn(&Links) -> bool| -> PointSet {
            Point::all().filter(|point| test(&links[point.index()])).collect()
        };
        let headquarters = points_where(|links| links.is_headquarters);
        let outward: Vec<_> = Point::all().map(|from| distances(&links, from)).collect();
        let camps = points_where(|links| links.is_camp);
        Board {
            routes: padded_routes,
            route_to,
            masks,
            rail_neighbors,
            prefixes,
            closed_when_empty: if variant.open_headquarters { PointSet::default() } else { headquarters },
            camps,
            closed_when_occupied: if variant.camp_attacks { PointSet::default() } else { camps },
            headquarters,
            distances: (0..POINTS).map(|to| std::array::from_fn(|from| outward[from][to])).collect(),
            links,
        }
    }
}

/// The number of edges from `from` to each point, by breadth-first search.
fn distances(links: &[Links], from: Point) -> [u8; POINTS] {
    let mut distances = [u8::MAX; POINTS];
    let mut queue = VecDeque::from([from]);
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
        let cells = Cells::empty();
        let mut most = 0;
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
