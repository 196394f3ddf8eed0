//! What a seat can do, what the table is told, and why the referee says no.

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::{Ending, Exit, Kind, Layout, Outcome, Phase, Piece, Point, Setup};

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
pub struct March {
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
    Marched(March),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Illegal {
    BadSeats,
    AlreadyDealt,
    EmptySlot {
        slot: u8,
    },
    Misplaced {
        kind: Kind,
        slot: u8,
    },
    TooMany {
        kind: Kind,
        count: u8,
    },
    NotYourTurn,
    WrongPhase(Phase),
    NotYourPiece(Point),
    NeverMoves(Kind),
    InHeadquarters,
    NoRoute {
        from: Point,
        to: Point,
    },
    OwnSide(Point),
    OccupiedCamp(Point),
    ClosedHeadquarters,
    /// This preset has no resigning and no draw offers, and skips only a seat that is stuck.
    NotInPreset,
    TooEarly,
    AlreadyOffered,
}
