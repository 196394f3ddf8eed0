//! Scores each move once, without search. The terms and weights are those of Four-PlayerArmyChess's bots, with
//! the seat's own tracker wherever those looked at a hidden rank.

use qipai_engine::{Random, Rng, Seat};

use super::Scored;
use super::outlook::{Outlook, exchange, flag_distances, is_sheltered};
use crate::rules::{Kind, Outcome, POINTS, Piece, for_each_move};

const AGGRESSION: f32 = 1.3;
const ADVANCE: f32 = 3.2;
const SAFETY: f32 = 0.9;
const DEFENCE: f32 = 1.1;
const TEAMWORK: f32 = 14.0;
/// Against going back to the point just left.
const RESTLESSNESS: f32 = 20.0;
const NOISE: f32 = 3.0;
/// An enemy this near the flag calls the army home.
const ALARM: i32 = 7;

pub(super) fn choose(outlook: &Outlook<'_>, moves: &mut Vec<Scored>, rng: &mut Rng) -> Option<Scored> {
    let (public, seat, board) = (outlook.public, outlook.seat, outlook.public.board());
    let kinds = |piece| outlook.memory.own.kinds(piece);
    let to_flag = flag_distances(public, seat, &outlook.memory.own);
    let flag_of = |seat| {
        public.army(seat).find(|&(piece, _)| kinds(piece).contains(Kind::Flag)).map(|(_, point)| point)
    };
    let (home, partners) = (flag_of(seat), flag_of(Seat(seat.0 ^ 2)));
    let alarm =
        home.filter(|&home| public.enemies(seat).any(|(_, point)| board.distance(point, home) <= ALARM));
    let threats = threats(outlook);
    // The longer nobody fights, the more an attack is worth, so that games end.
    let impatience = (f32::from(public.quiet) - 16.0).max(0.0) * 4.0;

    moves.clear();
    for_each_move(public, &outlook.view.ranks, seat, |kind, from, to| {
        let links = board.links(to);
        let mut score = match public.cells[to] {
            Some(_) if links.is_camp => -10.0 * (0.3 + AGGRESSION) - impatience,
            Some(target) => {
                let helps = home
                    .zip(partners)
                    .is_some_and(|(home, partners)| board.distance(to, partners) < board.distance(to, home));
                attack(outlook, kind, target) + impatience + if helps { TEAMWORK } else { 0.0 }
            }
            // A piece that enters a headquarters never leaves it.
            None if links.is_headquarters => -2.0 * kind.value() as f32 - 100.0,
            None => {
                0.5 + if links.is_camp { 6.0 } else { 0.0 } + if links.rails.is_empty() { 0.0 } else { 1.5 }
            }
        };
        let gained = (to_flag[from.index()] - to_flag[to.index()]) as f32;
        score += ADVANCE * (22 - to_flag[to.index()]) as f32 + gained * impatience / 20.0;
        score -= SAFETY * threats[to.index()][kind as usize];
        score += alarm.map_or(0.0, |home| {
            3.0 * DEFENCE * (board.distance(from, home) - board.distance(to, home)) as f32
        });
        score -= if public.latest[seat].is_some_and(|(left, _)| left == to) { RESTLESSNESS } else { 0.0 };
        moves.push(Scored { score: score + NOISE * (rng.fraction() - 0.5), from, to });
    });
    Scored::sort(moves);
    moves.first().copied()
}

fn attack(outlook: &Outlook<'_>, kind: Kind, target: Piece) -> f32 {
    let Some(known) = outlook.memory.own.kinds(target).certain() else {
        return outlook.expect(target, |defender| exchange(kind, defender)) * (1.0 + AGGRESSION);
    };
    match kind.attacks(known, false) {
        Outcome::Win => {
            known.value() as f32 * (1.2 + AGGRESSION) + if known == Kind::Mine { 15.0 } else { 0.0 }
        }
        Outcome::Lose => -kind.value() as f32 * (1.0 + AGGRESSION),
        _ => (known.value() - kind.value()) as f32,
    }
}

/// For each point and kind, the worst expected loss to an enemy that can reach the point.
pub(crate) fn threats(outlook: &Outlook<'_>) -> [[f32; 12]; POINTS] {
    let (public, mut threats) = (outlook.public, [[0.0_f32; 12]; POINTS]);
    for (enemy, from) in
        public.enemies(outlook.seat).filter(|&(_, from)| !public.board().links(from).is_headquarters)
    {
        let losses = Kind::ALL.map(|mine| {
            outlook.expect(enemy, |theirs| if theirs.is_mobile() { exchange(theirs, mine) } else { 0.0 })
        });
        let is_engineer = outlook.memory.own.kinds(enemy).certain() == Some(Kind::Engineer);
        let reach = public.board().reach(&public.cells, from, is_engineer);
        for point in reach.filter(|&point| !is_sheltered(public, point)) {
            threats[point.index()].iter_mut().zip(losses).for_each(|(worst, loss)| *worst = worst.max(loss));
        }
    }
    threats
}
