//! The board drawn in characters, turned so that the viewer's arm is at the bottom.
//!
//! Each cell of the grid takes four columns: three for a piece or an empty point, and one for the rail or the
//! bracket that leads to the next cell.

use qipai_engine::Lang;
use qipai_parts::{Line, Marks, Tone};

use crate::rules::{Kind, Piece, Point, SIDE, View};

const CELL_WIDTH: usize = 4;
/// The first row, and the first column, of the centre.
const CENTRE: i64 = 6;
/// North, south, west and east, as steps down and to the right.
const DIRECTIONS: [[i64; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
/// The curves between neighbouring arms, each drawn in the corner where its arms meet.
const CURVES: [((i64, i64), &str); 4] =
    [((5, 5), " ╭─"), ((5, 11), "─╮ "), ((11, 5), " ╰─"), ((11, 11), "─╯ ")];

pub(super) fn draw_board(view: &View, marks: &Marks, lang: Lang) -> Vec<Line> {
    let arm = view.seat.map_or(0, |seat| view.public.rules.arm(seat));
    let diagram = Diagram { view, marks, arm, lang };
    let labels = diagram.column_labels();
    let mut lines = vec![labels.clone()];
    lines.extend((0..SIDE).map(|row| diagram.row(row)));
    lines.push(labels);
    lines
}

/// Rows and columns here are those of the screen, not of the board.
struct Diagram<'a> {
    view: &'a View,
    marks: &'a Marks,
    /// The arm that is drawn at the bottom.
    arm: u8,
    lang: Lang,
}

impl Diagram<'_> {
    fn point_at(&self, row: i64, column: i64) -> Option<Point> {
        Point::at(row, column).map(|point| point.rotated(self.arm))
    }

    /// Points keep their names when the board turns, so from a side seat the letters run down and the numbers
    /// across.
    fn letters_run_across(&self) -> bool {
        self.arm.is_multiple_of(2)
    }

    fn column_labels(&self) -> Line {
        let mut line = Line::default().gap(CELL_WIDTH);
        for column in 0..SIDE {
            // Where the centre has a gap, the row above it has a point.
            let point = self.point_at(CENTRE, column).or(self.point_at(CENTRE - 1, column));
            line = line.join(label(point, self.letters_run_across()).right(2).pad(CELL_WIDTH));
        }
        line
    }

    fn row(&self, row: i64) -> Line {
        let board = self.view.public.board();
        let links = |column| self.point_at(row, column).map(|point| board.links(point));
        let point = self.point_at(row, CENTRE).or(self.point_at(row, CENTRE - 1));
        let name = label(point, !self.letters_run_across());
        let opening = if links(0).is_some_and(|first| first.is_headquarters) { "[" } else { " " };
        let mut line = name.clone().right(CELL_WIDTH - 1).put(Tone::Faint, opening);
        for column in 0..SIDE {
            let rails @ [.., east] = DIRECTIONS.map(|direction| self.has_rail(row, column, direction));
            let cell = match self.point_at(row, column) {
                Some(point) if let Some(piece) = self.view.public.cells[point] => self.piece(piece, point),
                None if let Some(curve) = self.curve(row, column) => Line::new(Tone::Faint, curve),
                point => self.empty_cell(point, rails),
            };
            let joint = match (links(column), links(column + 1)) {
                (Some(here), _) if here.is_camp => ")",
                (Some(here), _) if here.is_headquarters => "]",
                (_, Some(next)) if next.is_camp => "(",
                (_, Some(next)) if next.is_headquarters => "[",
                _ if east => "═",
                _ => " ",
            };
            line = line.join(cell).put(Tone::Faint, joint);
        }
        line.gap(1).join(name)
    }

    /// Whether a rail leaves a cell in this direction. The centre's points stand two apart, so either end of
    /// the rail may lie one cell further out.
    fn has_rail(&self, row: i64, column: i64, [down, right]: [i64; 2]) -> bool {
        let along = |steps: i64| self.point_at(row + steps * down, column + steps * right);
        match (along(0).or(along(-1)), along(1).or(along(2))) {
            (Some(from), Some(to)) => self.view.public.board().links(from).rails.contains(&to),
            _ => false,
        }
    }

    /// Draws the owner, unless that is the viewer, and the rank if it can be seen. A guess follows a question mark.
    fn piece(&self, piece: Piece, point: Point) -> Line {
        let seat = piece.seat();
        let is_own = self.view.seat == Some(seat);
        let owner = if is_own { " ".into() } else { seat.to_string() };
        let guess = self.marks.get(&piece.index()).copied().and_then(Kind::from_letter);
        let face = match (self.view.ranks[piece.index()], guess, self.lang) {
            (None, None, _) => format!("{owner}? "),
            (None, Some(guess), Lang::En) => format!("{owner}?{}", guess.letter()),
            (None, Some(guess), Lang::Zh) => format!("?{}", guess.short_chinese_name()),
            (Some(kind), _, Lang::En) if is_own => format!("{owner}{} ", kind.letter()),
            (Some(kind), _, Lang::En) => format!("{owner}:{}", kind.letter()),
            (Some(kind), _, Lang::Zh) => format!("{owner}{}", kind.short_chinese_name()),
        };
        let marked = self.view.public.latest[seat].is_some_and(|(_, to)| to == point);
        Line::new(Tone::Side { seat, marked }, face)
    }

    fn curve(&self, row: i64, column: i64) -> Option<&'static str> {
        if self.view.public.variant().curves_use_corners {
            return None;
        }
        CURVES.into_iter().find(|&(cell, _)| cell == (row, column)).map(|(_, curve)| curve)
    }

    /// Draws an empty point, or a stretch of rail between two. A star marks where a seat's latest move began.
    fn empty_cell(&self, point: Option<Point>, [north, south, west, east]: [bool; 4]) -> Line {
        // The rows have a rail to the north, the south and both; the columns to the east, the west and both.
        const JUNCTIONS: [[char; 3]; 3] = [['╚', '╝', '╩'], ['╔', '╗', '╦'], ['╠', '╣', '╬']];
        let index = |second: bool, first: bool| usize::from(second) + usize::from(second && first);
        let middle = match (north || south, west || east) {
            (true, true) => JUNCTIONS[index(south, north)][index(west, east)],
            (true, false) if point.is_some() => '╫',
            (true, false) => '║',
            (false, true) if point.is_some() => '╪',
            (false, true) => '═',
            (false, false) if point.is_some() => '·',
            (false, false) => ' ',
        };
        let was_left = self.view.public.latest.iter().flatten().any(|&(from, _)| Some(from) == point);
        let side = |has_rail| if has_rail { "═" } else { " " };
        let line = Line::new(Tone::Faint, side(west));
        let line =
            if was_left { line.put(Tone::Accent, "*") } else { line.put(Tone::Faint, middle.to_string()) };
        line.put(Tone::Faint, side(east))
    }
}

/// The letter of a point's name, or its number.
fn label(point: Option<Point>, is_letter: bool) -> Line {
    let name = point.map(|point| point.to_string()).unwrap_or_default();
    Line::new(Tone::Faint, name.replace(|c: char| c.is_alphabetic() != is_letter, ""))
}
