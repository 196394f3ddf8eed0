//! The rail lines: the runs of points that any piece may travel in one move.

use super::point::{POINTS, Point};

/// The bottom arm's front line, back line, left side, middle and right curve, and how many times each
/// appears round the board.
const DRAWN: [(&[[u8; 2]], u8); 5] = [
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

/// Line 0 has no points. It stands in wherever a point is on fewer than three lines, which spares a branch.
pub(crate) const LINES: usize = 19;
const FIRST_CURVE: u8 = 15;

/// A place on a line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stop {
    pub(crate) line: u8,
    pub(crate) place: u8,
}

impl Stop {
    /// Whether this is the centre's corner on a curve, which the standard board cuts off.
    pub(crate) fn is_corner(self) -> bool {
        self.line >= FIRST_CURVE && self.place == 5
    }
}

/// Each point's places on the lines.
pub(crate) static STOPS: [[Stop; 3]; POINTS] = {
    let (mut stops, mut counts) = ([[Stop { line: 0, place: 0 }; 3]; POINTS], [0; POINTS]);
    let (mut drawn, mut quarters, mut line) = (0, 0, 1);
    while drawn < DRAWN.len() {
        let ((places, copies), mut place) = (DRAWN[drawn], 0);
        while place < places.len() {
            let point = Point::known(places[place], quarters).index();
            stops[point][counts[point]] = Stop { line, place: place as u8 };
            (counts[point], place) = (counts[point] + 1, place + 1);
        }
        (drawn, quarters) = if quarters + 1 == copies { (drawn + 1, 0) } else { (drawn, quarters + 1) };
        line += 1;
    }
    stops
};

/// The same as a bit on each line, so that all lines can change at once.
pub(crate) static PLACES: [[u16; 32]; POINTS] = {
    let (mut places, mut at) = ([[0; 32]; POINTS], 0);
    while at < 3 * POINTS {
        let Stop { line, place } = STOPS[at / 3][at % 3];
        places[at / 3][line as usize] = ((line > 0) as u16) << place;
        at += 1;
    }
    places
};
