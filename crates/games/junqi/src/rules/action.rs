//! What a seat can do, and what the table is told.

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::phase::{Ending, Exit};
use super::piece::{Kind, Outcome, Piece};
use super::point::Point;
use super::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Changes the seat's layout, and goes on arranging.
    Arrange(Layout),
    /// Settles on a layout. Play starts once every seat has.
    Ready(Layout),
    Move(Point, Point),
    Skip,
    Resign,
    OfferDraw,
    Accept,
    Decline,
    /// Leaves the table, on any seat's turn. Only records of other programs hold it.
    Leave,
}

/// A move and its outcome, as everyone sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveResult {
    pub piece: Piece,
    pub from: Point,
    pub to: Point,
    /// The piece that was attacked.
    pub target: Option<Piece>,
    pub outcome: Outcome,
    /// Whether the move turned on the rails, which shows the piece to be an engineer.
    pub turned: bool,
    pub took_flag: bool,
    /// The attacker's and the defender's flag, if that side has just lost its marshal.
    pub flags: [Option<Piece>; 2],
    /// The fighters' ranks, in the preset that shows them.
    pub ranks: Option<[Kind; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The layouts have been dealt, and the seats may arrange them.
    Began(Setup),
    /// Only those who may see that army are told.
    Arranged {
        seat: Seat,
        layout: Layout,
    },
    /// Every seat is ready, and the first move is due.
    Started,
    #[serde(rename = "marched")]
    Moved(MoveResult),
    /// `count` is the number of turns that the seat has missed so far.
    Skipped {
        seat: Seat,
        count: u8,
    },
    Out {
        seat: Seat,
        why: Exit,
    },
    DrawOffered {
        seat: Seat,
    },
    DrawAnswered {
        seat: Seat,
        accepted: bool,
    },
    Over(Ending),
}
