//! The rail lines: the runs of points along which any mobile piece may slide in one move.
//!
//! Lines overlap, since a curve shares its straight parts with the sides of two arms. A point is on at most
//! three.

use super::point::{POINTS, Point};

/// The lines that touch the bottom arm, as `[row, column]`: its front line, back line, left side, middle and
/// right curve. With each comes the number of rotated copies on the board.
const BOTTOM_LINES: [(&[[u8; 2]], u8); 5] = [
    (&[[11, 6], [11, 7], [11, 8], [11, 9], [11, 10]], 4),
    (&[[15, 6], [15, 7], [15, 8], [15, 9], [15, 10]], 4),
    (
        &[
            [1, 6],
            [2, 6],
            [3, 6],
            [4, 6],
            [5, 6],
            [6, 6],
            [8, 6],
            [10, 6],
            [11, 6],
            [12, 6],
            [13, 6],
            [14, 6],
            [15, 6],
        ],
        4,
    ),
    (&[[5, 8], [6, 8], [8, 8], [10, 8], [11, 8]], 2),
    (
        &[
            [15, 10],
            [14, 10],
            [13, 10],
            [12, 10],
            [11, 10],
            [10, 10],
            [10, 11],
            [10, 12],
            [10, 13],
            [10, 14],
            [10, 15],
        ],
        4,
    ),
];

/// The number of lines, including line 0, which has no points. It stands in wherever a point is on fewer than
/// three lines, which spares a branch.
pub(crate) const LINES: usize = 19;
/// The length of an array with a `u16` for each line, padded to whole vector registers.
pub(crate) const PADDED_LINES: usize = 32;
pub(crate) const MAX_LINES_PER_POINT: usize = 3;
const FIRST_CURVE: u8 = 15;
/// Where a curve passes the corner of the centre.
const CORNER_POSITION: u8 = 5;

/// A point's position on a line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stop {
    pub(crate) line: u8,
    /// It counts from 0 along the line, and is the point's bit in that line's masks.
    pub(crate) position: u8,
}

impl Stop {
    /// Whether this is the centre's corner on a curve, which the standard board cuts off.
    pub(crate) fn is_corner(self) -> bool {
        self.line >= FIRST_CURVE && self.position == CORNER_POSITION
    }
}

/// Each point's stops. The loops are `while` loops because `for` cannot run at compile time.
pub(crate) static STOPS: [[Stop; MAX_LINES_PER_POINT]; POINTS] = {
    let mut stops = [[Stop { line: 0, position: 0 }; MAX_LINES_PER_POINT]; POINTS];
    let mut counts = [0; POINTS];
    let mut line = 1;
    let mut original = 0;
    while original < BOTTOM_LINES.len() {
        let (coords, copies) = BOTTOM_LINES[original];
        let mut quarters = 0;
        while quarters < copies {
            let mut position = 0;
            while position < coords.len() {
                let point = Point::at_rotated(coords[position], quarters).index();
                stops[point][counts[point]] = Stop { line, position: position as u8 };
                counts[point] += 1;
                position += 1;
            }
            quarters += 1;
            line += 1;
        }
        original += 1;
    }
    stops
};

/// Each point's bit on every line, or 0 on the lines that miss it. One vector XOR with it updates the
/// occupancy of all lines.
pub(crate) static LINE_BITS: [[u16; PADDED_LINES]; POINTS] = {
    let mut bits = [[0; PADDED_LINES]; POINTS];
    let mut index = 0;
    while index < MAX_LINES_PER_POINT * POINTS {
        let point = index / MAX_LINES_PER_POINT;
        let Stop { line, position } = STOPS[point][index % MAX_LINES_PER_POINT];
        if line > 0 {
            bits[point][line as usize] = 1 << position;
        }
        index += 1;
    }
    bits
};
