//! What the whole table knows, how a move that everyone saw changes it, and what one viewer sees besides.

use qipai_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

use super::action::MoveResult;
use super::board::Board;
use super::cells::Cells;
use super::illegal::Illegal;
use super::layout::Layout;
use super::phase::{Ending, Phase};
use super::piece::{Kind, Outcome, PIECES, Piece, are_enemies};
use super::point::Point;
use super::setup::{Setup, Variant};

/// The public state: everything that all seats and spectators know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub rules: Setup,
    pub phase: Phase,
    pub turn: Seat,
    pub alive: Seats,
    /// Those who have yet to be ready, or to answer an offer.
    pub awaited: Seats,
    pub cells: Cells,
    /// Where each piece on the board stands.
    #[serde(with = "BigArray")]
    pub points: [Option<Point>; PIECES],
    /// The ranks that have been shown to all.
    #[serde(with = "BigArray")]
    pub shown: [Option<Kind>; PIECES],
    /// How many turns have been taken, skips included.
    pub turns: u32,
    /// How many moves have been made since the last fight.
    pub quiet: u16,
    /// How many turns each seat has skipped.
    pub missed: [u8; 4],
    /// How many turns have been skipped in a row, by any seats.
    pub skips: u8,
    /// A draw has been offered on this turn.
    pub offered: bool,
    /// Each seat's latest move, from one point to another.
    pub latest: [Option<(Point, Point)>; 4],
}

impl Public {
    pub(crate) fn new(rules: &Setup) -> Public {
        let mut cells = Cells::empty();
        let mut points = [None; PIECES];
        let alive = Seats::all(rules.seats.into());
        for piece in alive.iter().flat_map(Piece::army) {
            let point = Point::slot(rules.arm(piece.seat()), piece.slot());
            cells.put(point, piece);
            points[piece.index()] = Some(point);
        }
        Public {
            rules: *rules,
            phase: Phase::Dealing,
            turn: rules.first,
            alive,
            awaited: alive,
            cells,
            points,
            shown: [None; PIECES],
            turns: 0,
            quiet: 0,
            missed: [0; 4],
            skips: 0,
            offered: false,
            latest: [None; 4],
        }
    }

    #[inline(always)]
    pub(crate) fn board(&self) -> &'static Board {
        Board::of(self.rules.preset)
    }

    #[inline]
    pub(crate) fn variant(&self) -> &'static Variant {
        self.rules.preset.variant()
    }

    /// A seat's pieces on the board.
    #[inline(always)]
    pub fn army(&self, seat: Seat) -> impl Iterator<Item = (Piece, Point)> + Clone {
        self.cells.army(seat).filter_map(|piece| Some((piece, self.points[piece.index()]?)))
    }

    /// Every piece on the board, seat by seat.
    #[inline]
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Piece, Point)> {
        self.alive.iter().flat_map(|seat| self.army(seat))
    }

    /// The pieces of the team that `seat` plays against.
    #[inline]
    pub(crate) fn enemies(&self, seat: Seat) -> impl Iterator<Item = (Piece, Point)> {
        self.alive.iter().filter(move |&other| are_enemies(seat, other)).flat_map(|other| self.army(other))
    }

    #[inline]
    pub fn waiting_for(&self) -> Seats {
        match self.phase {
            Phase::Playing => Seats::only(self.turn),
            Phase::Arranging | Phase::Answering => self.awaited,
            Phase::Dealing | Phase::Over(_) => Seats::NONE,
        }
    }

    /// The four seats in the order of play, from `seat`. Some may be out, or empty.
    #[inline(always)]
    pub(crate) fn order_from(&self, seat: Seat) -> [Seat; 4] {
        let order = if self.variant().clockwise { [0, 3, 2, 1] } else { [0, 1, 2, 3] };
        order.map(|later| Seat((seat.0 + later) % 4))
    }

    /// The winning team.
    pub(crate) fn winner(&self) -> Option<u8> {
        match self.phase {
            Phase::Over(Ending::Won { team } | Ending::Blocked { team: Some(team) }) => Some(team),
            _ => None,
        }
    }

    pub(crate) fn winners(&self) -> impl Iterator<Item = Seat> {
        self.rules.all_seats().filter(|seat| Some(seat.0 % 2) == self.winner())
    }

    /// Checks a move of the seat to play, by a piece of this kind. Returns whether only an engineer could
    /// make it.
    #[inline(always)]
    pub(crate) fn check_move(&self, from: Point, to: Point, kind: Kind) -> Result<bool, Illegal> {
        let board = self.board();
        let strict = !self.rules.lenient;
        let is_straight = board.is_straight(&self.cells, from, to);
        if !kind.is_mobile() {
            Err(Illegal::NeverMoves(kind))
        } else if strict && board.is_headquarters(from) {
            Err(Illegal::InHeadquarters)
        } else if strict
            && !is_straight
            && !(kind == Kind::Engineer && board.engineer_reaches(&self.cells, from, to))
        {
            Err(Illegal::NoRoute { from, to })
        } else if !board.forbidden(&self.cells, self.turn).contains(to) {
            Ok(strict && !is_straight)
        } else {
            match self.cells[to] {
                None if strict => Err(Illegal::ClosedHeadquarters),
                None => Ok(false),
                Some(piece) if are_enemies(self.turn, piece.seat()) => Err(Illegal::OccupiedCamp(to)),
                Some(_) => Err(Illegal::OwnSide(to)),
            }
        }
    }

    /// Moves the pieces as `result` says, and passes the turn.
    #[inline(always)]
    pub(crate) fn apply_move(&mut self, result: &MoveResult) {
        let MoveResult { piece, from, to, outcome, .. } = *result;
        let [attacker_dies, defender_dies] = outcome.deaths();
        if let Some(target) = result.target {
            if attacker_dies {
                self.remove_piece(piece);
            }
            if defender_dies {
                self.remove_piece(target);
            }
        }
        if matches!(outcome, Outcome::Move | Outcome::Win) {
            self.cells.slide(piece, from, to);
            self.points[piece.index()] = Some(to);
        }
        for flag in result.flags.into_iter().flatten() {
            self.shown[flag.index()] = Some(Kind::Flag);
        }
        if let (Some(target), Some([attacker, defender])) = (result.target, result.ranks) {
            self.shown[piece.index()] = Some(attacker);
            self.shown[target.index()] = Some(defender);
        }
        self.quiet = if attacker_dies || defender_dies { 0 } else { self.quiet.saturating_add(1) };
        self.latest[piece.seat()] = Some((from, to));
        self.skips = 0;
        self.pass_turn();
    }

    #[inline]
    fn remove_piece(&mut self, piece: Piece) {
        if let Some(point) = self.points[piece.index()].take() {
            self.cells.take(point);
        }
    }

    #[inline(always)]
    pub(crate) fn pass_turn(&mut self) {
        // Seats are numbered anticlockwise, so the next one clockwise is the last in their order.
        let next = if self.variant().clockwise {
            self.alive.without(self.turn).starting_after(self.turn).last()
        } else {
            self.alive.after(self.turn)
        };
        self.turn = next.unwrap_or(self.turn);
        self.turns += 1;
        self.offered = false;
    }

    /// A seat goes out with all its pieces, and the game ends if its partner is out too.
    pub(crate) fn eliminate(&mut self, seat: Seat) {
        for piece in Piece::army(seat) {
            self.remove_piece(piece);
        }
        self.alive = self.alive.without(seat);
        if self.turn == seat {
            self.pass_turn();
        }
        if self.alive.iter().all(|other| are_enemies(seat, other)) {
            self.phase = Phase::Over(Ending::Won { team: 1 - seat.0 % 2 });
        }
    }

    /// Ends the game as a draw if it has gone too long without a fight.
    pub(crate) fn check_quiet(&mut self) {
        if self.phase == Phase::Playing && self.rules.quiet.is_some_and(|limit| self.quiet > limit) {
            self.phase = Phase::Over(Ending::Quiet);
        }
    }
}

/// The public state, and the ranks that one viewer may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's seat, if they have one.
    pub seat: Option<Seat>,
    /// The ranks that this viewer can see.
    #[serde(with = "BigArray")]
    pub ranks: [Option<Kind>; PIECES],
    pub public: Public,
}

impl View {
    /// The rank of the piece on `point`, if the viewer can see it.
    pub(crate) fn kind_on(&self, point: Point) -> Option<Kind> {
        self.ranks[self.public.cells[point]?.index()]
    }

    /// The viewer's own layout.
    pub fn layout(&self) -> Layout {
        Layout(std::array::from_fn(|slot| {
            self.ranks[Piece::new(self.seat.unwrap_or_default(), slot).index()]
        }))
    }
}

/// Visits every legal move of those pieces of `seat` whose rank is in `ranks`.
#[inline(always)]
pub(crate) fn for_each_move(
    public: &Public,
    ranks: &[Option<Kind>; PIECES],
    seat: Seat,
    mut visit: impl FnMut(Kind, Point, Point),
) {
    let board = public.board();
    for (piece, from) in public.army(seat) {
        if let Some(kind) = ranks[piece.index()] {
            for to in board.destinations(&public.cells, from, seat, kind) {
                visit(kind, from, to);
            }
        }
    }
}
