//! What a seat can do, what the table is told, and why the referee says no.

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

/// A move as everyone sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveResult {
    pub piece: Piece,
    pub from: Point,
    pub to: Point,
    pub target: Option<Piece>,
    pub outcome: Outcome,
    /// Only an engineer could have gone this way.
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
    Began(Setup),
    /// Told to those who may see that army.
    Arranged {
        seat: Seat,
        layout: Layout,
    },
    Started,
    #[serde(rename = "marched")]
    Moved(MoveResult),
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
