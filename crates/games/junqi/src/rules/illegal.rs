//! Why the referee refuses a step.

use serde::{Deserialize, Serialize};

use super::phase::Phase;
use super::piece::Kind;
use super::point::Point;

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
