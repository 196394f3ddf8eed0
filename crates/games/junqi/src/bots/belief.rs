//! What a bot works out once for each turn: the chances of every piece's kind, and where the flags may be.

use qipai_engine::{InfoState, Seat};

use crate::rules::{
    Action, Junqi, Kind, Knowledge, Marginals, PIECES, PLACEMENT_PRIOR, POINTS, Piece, Point, Public, View,
    are_enemies,
};

/// `easy` and `medium` accept a draw if their team's lead in material is less than this.
const DRAW_BELOW: f32 = -50.0;
/// No two points are this many edges apart.
const FAR: i32 = 40;

/// One seat's view and memory, with the probabilities that follow from them.
pub(crate) struct Belief<'a> {
    pub(crate) seat: Seat,
    pub(crate) view: &'a View,
    pub(crate) public: &'a Public,
    /// What the seat can deduce, and what everyone can.
    pub(crate) own: &'a Knowledge,
    pub(crate) common: &'a Knowledge,
    /// The chance that each piece is of each kind.
    pub(crate) marginals: Marginals,
}

impl<'a> Belief<'a> {
    /// Goes by the fights, and by where people put their pieces.
    pub(crate) fn of(info: &'a InfoState<'_, Junqi>) -> Belief<'a> {
        Belief::weighted(info, &PLACEMENT_PRIOR)
    }

    pub(crate) fn weighted(info: &'a InfoState<'_, Junqi>, weights: &Marginals) -> Belief<'a> {
        Belief { marginals: info.memory.own.marginals(weights), ..Belief::unfitted(info) }
    }

    /// Leaves every chance at 0, for a caller that fits only some armies.
    #[inline(always)]
    pub(super) fn unfitted(info: &'a InfoState<'_, Junqi>) -> Belief<'a> {
        Belief {
            seat: info.seat,
            view: &info.view,
            public: &info.view.public,
            own: &info.memory.own,
            common: &info.memory.common,
            marginals: [[0.0; Kind::COUNT]; PIECES],
        }
    }

    /// The mean of `value` over the kinds that `piece` may be.
    #[inline(always)]
    pub(crate) fn expectation(&self, piece: Piece, value: impl Fn(Kind) -> f32) -> f32 {
        let chances = &self.marginals[piece.index()];
        self.own.kinds(piece).iter().map(|kind| chances[kind as usize] * value(kind)).sum()
    }

    /// This team's expected material less the other's.
    fn lead(&self) -> f32 {
        let signed_value = |piece: Piece| {
            let value = self.expectation(piece, |kind| kind.value() as f32);
            if are_enemies(piece.seat(), self.seat) { -value } else { value }
        };
        self.public.pieces().map(|(piece, _)| signed_value(piece)).sum()
    }

    pub(crate) fn answer_to_draw(&self) -> Action {
        if self.lead() < DRAW_BELOW { Action::Accept } else { Action::Decline }
    }
}

/// The material that the attacker's side gains by a fight.
#[inline]
pub(crate) fn exchange(attacker: Kind, defender: Kind) -> f32 {
    let [dies, kills] = attacker.attacks(defender, false).deaths().map(f32::from);
    kills * defender.value() as f32 - dies * attacker.value() as f32
}

/// The points of those pieces of `seat` that may be its flag, which stands in a headquarters.
#[inline(always)]
pub(crate) fn possible_flags(
    public: &Public,
    seat: Seat,
    knowledge: &Knowledge,
) -> impl Iterator<Item = Point> {
    let pieces = public.variant().headquarters.iter().map(move |&slot| Piece::new(seat, slot));
    pieces
        .filter(|&piece| knowledge.kinds(piece).contains(Kind::Flag))
        .filter_map(|piece| public.points[piece.index()])
}

/// Counts the edges from each point to the nearest piece of `seat`'s enemies that may be a flag.
#[inline(always)]
pub(crate) fn flag_distances(public: &Public, seat: Seat, knowledge: &Knowledge) -> [i32; POINTS] {
    let mut distances = [FAR; POINTS];
    let enemies = public.alive.iter().filter(|&other| are_enemies(seat, other));
    for flag in enemies.flat_map(|enemy| possible_flags(public, enemy, knowledge)) {
        for (nearest, &distance) in distances.iter_mut().zip(public.board().distances_to(flag)) {
            *nearest = i32::from(distance).min(*nearest);
        }
    }
    distances
}

/// Whether a piece on `point` is safe from attack.
#[inline]
pub(crate) fn is_sheltered(public: &Public, point: Point) -> bool {
    public.board().links(point).is_camp
}
