//! The 129 points, and tables of the roads and rails between them for each preset.

use std::fmt;
use std::sync::LazyLock;

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::layout::CAMPS;
use crate::options::Variant;
use crate::piece::are_enemies;
use crate::{Kind, Piece, Preset};

pub(crate) const POINTS: usize = 129;
pub(crate) const SIDE: i64 = 17;

/// Who stands on each point.
pub(crate) type Cells = [Option<Piece>; POINTS];

const fn is_point(row: u8, column: u8) -> bool {
    let (middle_row, middle_column) = (6 <= row && row <= 10, 6 <= column && column <= 10);
    if middle_row && middle_column {
        row.is_multiple_of(2) && column.is_multiple_of(2)
    } else {
        middle_row || middle_column
    }
}

const PLACES: [[u8; 2]; POINTS] = {
    let (mut places, mut count, mut cell) = ([[0; 2]; POINTS], 0, 0);
    while cell < SIDE * SIDE {
        let (row, column) = ((cell / SIDE) as u8, (cell % SIDE) as u8);
        if is_point(row, column) {
            places[count] = [row, column];
            count += 1;
        }
        cell += 1;
    }
    places
};

/// Numbered row by row from the top. It is stored as `[row, column]`, and named like `i6` for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "[u8; 2]", try_from = "[i64; 2]")]
pub struct Point(u8);

impl Point {
    pub fn all() -> impl Iterator<Item = Point> + Clone {
        (0..POINTS as u8).map(Point)
    }

    pub fn at(row: i64, column: i64) -> Option<Point> {
        PLACES.binary_search(&[row.try_into().ok()?, column.try_into().ok()?]).ok().map(|at| Point(at as u8))
    }

    pub fn place(self) -> [u8; 2] {
        PLACES[self.index()]
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The same point of the arm that is `quarters` further round, anticlockwise.
    pub(crate) fn turned(self, quarters: u8) -> Point {
        let place = (0..quarters % 4).fold(self.place(), |[row, column], _| [16 - column, row]);
        Point::at(place[0].into(), place[1].into()).unwrap_or(self)
    }

    /// Slots count from the front line, and from their owner's left. Arm 0 is at the bottom.
    pub(crate) fn slot(arm: u8, slot: usize) -> Point {
        static SLOTS: LazyLock<[[Point; 30]; 4]> = LazyLock::new(|| {
            let bottom = |slot: usize| Point((POINTS - 30 + slot) as u8);
            [0, 1, 2, 3].map(|arm| std::array::from_fn(|slot| bottom(slot).turned(arm)))
        });
        SLOTS[usize::from(arm)][slot]
    }

    pub(crate) fn slot_in(self, arm: u8) -> Option<usize> {
        self.turned(4 - arm).index().checked_sub(POINTS - 30)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.place();
        f.pad(&format!("{}{}", char::from(b'a' + column), 17 - row))
    }
}

impl From<Point> for [u8; 2] {
    fn from(point: Point) -> [u8; 2] {
        point.place()
    }
}

impl TryFrom<[i64; 2]> for Point {
    type Error = String;

    fn try_from([row, column]: [i64; 2]) -> Result<Point, String> {
        Point::at(row, column).ok_or_else(|| format!("[{row},{column}] is not a point of the board"))
    }
}

/// A set of points. Iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points([u64; 3]);

impl Points {
    #[inline]
    pub(crate) fn add(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.0 % 64);
    }

    #[inline]
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 == 1
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let point = Point(64 * word as u8 + self.0[word].trailing_zeros() as u8);
        self.0[word] &= self.0[word] - 1;
        Some(point)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Links {
    /// The steps that may be taken from here by road.
    pub(crate) roads: Vec<Point>,
    pub(crate) rails: Vec<Point>,
    /// Each way along each rail line through here.
    rays: Vec<Vec<Point>>,
    pub(crate) is_camp: bool,
    pub(crate) is_headquarters: bool,
}

pub(crate) struct Board {
    links: Vec<Links>,
    variant: &'static Variant,
    /// Edges from each point to each other.
    distances: Vec<[u8; POINTS]>,
}

impl Board {
    #[inline]
    pub(crate) fn of(preset: Preset) -> &'static Board {
        static BOARDS: [LazyLock<Board>; 2] =
            [LazyLock::new(|| Board::new(Preset::Standard)), LazyLock::new(|| Board::new(Preset::Article))];
        &BOARDS[preset as usize]
    }

    /// Draws the bottom arm and its share of the centre, four times round.
    fn new(preset: Preset) -> Board {
        let (variant, mut links) = (preset.variant(), vec![Links::default(); POINTS]);
        let line = |places: &mut dyn Iterator<Item = (i64, i64)>| {
            places.filter_map(|(row, column)| Point::at(row, column)).collect::<Vec<_>>()
        };
        let corner = variant.curves_use_corners.then_some((10, 10));
        let lines = [
            line(&mut (6..=10).map(|column| (11, column))),
            line(&mut (6..=10).map(|column| (15, column))),
            line(&mut (1..=15).map(|row| (row, 6))),
            line(&mut (5..=11).map(|row| (row, 8))),
            line(
                &mut (11..=15)
                    .rev()
                    .map(|row| (row, 10))
                    .chain(corner)
                    .chain((11..=15).map(|column| (10, column))),
            ),
        ];
        for arm in 0..4 {
            for line in &lines {
                let line: Vec<Point> = line.iter().map(|point| point.turned(arm)).collect();
                for (at, point) in line.iter().enumerate() {
                    let Links { rays, rails, .. } = &mut links[point.index()];
                    for ray in [line[at + 1..].to_vec(), line[..at].iter().rev().copied().collect()] {
                        rails.extend(ray.first().filter(|next| !rails.contains(next)));
                        rays.extend((!ray.is_empty() && !rays.contains(&ray)).then_some(ray));
                    }
                }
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
        let distances = Point::all().map(|from| distances(&links, from)).collect();
        Board { links, variant, distances }
    }

    #[inline]
    pub(crate) fn links(&self, point: Point) -> &Links {
        &self.links[point.index()]
    }

    #[inline]
    pub(crate) fn distance(&self, from: Point, to: Point) -> i32 {
        self.distances[from.index()][to.index()].into()
    }

    /// The points that a piece can get to, or as far as, whoever stands there.
    #[inline]
    pub(crate) fn reach(&self, cells: &Cells, from: Point, turns_freely: bool) -> Points {
        let (links, mut reached) = (self.links(from), Points::default());
        links.roads.iter().for_each(|&point| reached.add(point));
        if turns_freely {
            let (mut seen, mut frontier) = (Points::default(), Points::default());
            frontier.add(from);
            while let Some(point) = frontier.next() {
                for &next in &self.links(point).rails {
                    if !seen.contains(next) && cells[next.index()].is_none() {
                        frontier.add(next);
                    }
                    seen.add(next);
                    reached.add(next);
                }
            }
            return reached;
        }
        for ray in &links.rays {
            for &point in ray {
                reached.add(point);
                if cells[point.index()].is_some() {
                    break;
                }
            }
        }
        reached
    }

    #[inline]
    pub(crate) fn may_end_on(&self, cells: &Cells, seat: Seat, point: Point) -> bool {
        match cells[point.index()] {
            None => self.variant.open_headquarters || !self.links(point).is_headquarters,
            Some(piece) => {
                are_enemies(seat, piece.seat()) && (self.variant.camp_attacks || !self.links(point).is_camp)
            }
        }
    }

    #[inline]
    pub(crate) fn destinations(
        &self,
        cells: &Cells,
        from: Point,
        seat: Seat,
        kind: Kind,
    ) -> impl Iterator<Item = Point> {
        let is_free = kind.moves() && !self.links(from).is_headquarters;
        let reach = if is_free { self.reach(cells, from, kind == Kind::Engineer) } else { Points::default() };
        reach.filter(move |&point| self.may_end_on(cells, seat, point))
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
    fn each_preset_has_its_published_number_of_edges() {
        let ends = |preset, links: fn(&Links) -> &Vec<Point>| {
            Board::of(preset).links.iter().map(|point| links(point).len()).sum::<usize>()
        };
        assert_eq!(
            [ends(Preset::Standard, |links| &links.rails), ends(Preset::Standard, |links| &links.roads)],
            [2 * 92, 2 * 196]
        );
        assert_eq!(ends(Preset::Article, |links| &links.rails), 2 * 88);
    }
}
