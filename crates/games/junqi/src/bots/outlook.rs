//! What a bot works out once for each turn: the odds of every rank, and where the flags may be.

use qipai_engine::{InfoState, Seat};

use super::DRAW_BELOW;
use crate::rules::{
    Action, Junqi, Kind, Knowledge, Marginals, Memory, POINTS, Piece, Point, Public, View, are_enemies,
};

pub(crate) struct Outlook<'a> {
    pub(crate) seat: Seat,
    pub(crate) view: &'a View,
    pub(crate) public: &'a Public,
    pub(crate) memory: &'a Memory,
    pub(crate) odds: Marginals,
}

impl<'a> Outlook<'a> {
    pub(crate) fn of(info: &'a InfoState<'_, Junqi>) -> Outlook<'a> {
        Outlook {
            seat: info.seat,
            view: &info.view,
            public: &info.view.public,
            memory: info.memory,
            odds: info.memory.own.marginals(),
        }
    }

    /// The mean of `worth` over what `piece` may be.
    pub(crate) fn expect(&self, piece: Piece, worth: impl Fn(Kind) -> f32) -> f32 {
        self.memory
            .own
            .kinds(piece)
            .iter()
            .map(|kind| self.odds[piece.index()][kind as usize] * worth(kind))
            .sum()
    }

    /// This team's expected material less the other's.
    pub(crate) fn lead(&self) -> f32 {
        self.public
            .pieces()
            .map(|(piece, _)| {
                self.expect(piece, |kind| kind.value() as f32)
                    * if are_enemies(piece.seat(), self.seat) { -1.0 } else { 1.0 }
            })
            .sum()
    }

    pub(crate) fn answer_to_draw(&self) -> Action {
        if self.lead() < DRAW_BELOW { Action::Accept } else { Action::Decline }
    }
}

/// The attacker's material gain.
#[inline]
pub(crate) fn exchange(attacker: Kind, defender: Kind) -> f32 {
    let [dies, kills] = attacker.attacks(defender, false).deaths().map(f32::from);
    kills * defender.value() as f32 - dies * attacker.value() as f32
}

/// Edges from each point to the nearest piece of `seat`'s enemies that may be a flag.
pub(crate) fn flag_distances(public: &Public, seat: Seat, knowledge: &Knowledge) -> [i32; POINTS] {
    let mut distances = [40; POINTS];
    for (_, goal) in public.enemies(seat).filter(|&(piece, _)| knowledge.kinds(piece).contains(Kind::Flag)) {
        Point::all().for_each(|point| {
            distances[point.index()] = distances[point.index()].min(public.board().distance(point, goal))
        });
    }
    distances
}

/// Whether a piece on `point` is safe from attack.
#[inline]
pub(crate) fn is_sheltered(public: &Public, point: Point) -> bool {
    public.board().links(point).is_camp
}
