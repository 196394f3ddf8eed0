//! Tries the network's best moves in many worlds that fit the seat's knowledge, and plays each a little further.
//!
//! The play-outs are fair too: an army attacks by what it could know of its target, and only the outcome of a
//! fight comes from the imagined ranks.

use qipai_engine::{Random, Rng, Seat};

use super::Scored;
use super::instinct::SHIPPED;
use super::outlook::{Outlook, exchange, flag_distances, is_sheltered};
use crate::rules::{
    Junqi, Kind, Marginals, Outcome, PIECES, POINTS, Phase, Point, are_enemies, for_each_move,
};

const CANDIDATES: usize = 16;
/// A move that scores this much under the best is not tried.
const MARGIN: f32 = 4.0;
/// Each round spends this many play-outs, then drops the worse half of the candidates.
const PLAYOUTS: usize = 160;
const ROUNDS: usize = 3;
const PLIES: usize = 8;
/// The network knows what the play-outs do not, such as how near the quiet limit is.
pub(crate) const SCORE_WEIGHT: f32 = 6.0;
/// What a flag is worth beyond the army that falls with it.
const FLAG: f32 = 300.0;

/// What each team can see of the position, fixed for one search.
pub(crate) struct Guide {
    /// The expected gain of attacking each piece with each kind.
    gains: [[f32; 10]; PIECES],
    /// For each team, edges from each point to where an enemy flag may be.
    to_flag: [[i32; POINTS]; 2],
}

pub(super) fn choose(outlook: &Outlook<'_>, ranked: &mut Vec<Scored>, rng: &mut Rng) -> Option<Scored> {
    SHIPPED.rank(outlook, ranked);
    let best = *ranked.first()?;
    let mut alive = ranked.iter().take(CANDIDATES).filter(|other| other.score > best.score - MARGIN).count();
    if alive < 2 {
        return Some(best);
    }
    let (guide, public) = (Guide::new(outlook), outlook.public);
    let mut totals = [(0.0_f32, best); CANDIDATES];
    totals.iter_mut().zip(&*ranked).for_each(|(total, &candidate)| total.1 = candidate);
    for _ in 0..ROUNDS {
        // Every candidate meets the same worlds and the same dice, so luck cancels out between them.
        for _ in 0..PLAYOUTS / alive {
            let world = Junqi::from_parts(*public, outlook.memory.own.determinize(rng).0);
            let luck = Rng::new(rng.next_u64());
            for (total, candidate) in &mut totals[..alive] {
                let worth = guide.play_out(
                    world.clone(),
                    Some((candidate.from, candidate.to)),
                    outlook.seat,
                    &mut luck.clone(),
                );
                *total += worth + SCORE_WEIGHT * candidate.score;
            }
        }
        totals[..alive].sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        alive = alive.div_ceil(2).max(2);
    }
    Some(totals[0].1)
}

impl Guide {
    pub(crate) fn new(outlook: &Outlook<'_>) -> Guide {
        let (public, memory) = (outlook.public, outlook.memory);
        let (common, mut gains) = (memory.common.marginals(), [[0.0; 10]; PIECES]);
        for (piece, _) in public.pieces() {
            let odds: &Marginals =
                if are_enemies(piece.seat(), outlook.seat) { &outlook.odds } else { &common };
            let gain = |attacker: usize| {
                Kind::ALL
                    .iter()
                    .zip(odds[piece.index()])
                    .map(|(&kind, chance)| chance * exchange(Kind::ALL[attacker], kind))
                    .sum()
            };
            gains[piece.index()] = std::array::from_fn(gain);
        }
        let to_flag = [Seat(0), Seat(1)].map(|team| {
            let knowledge = if are_enemies(team, outlook.seat) { &memory.common } else { &memory.own };
            flag_distances(public, team, knowledge)
        });
        Guide { gains, to_flag }
    }

    /// What `seat`'s team has gained after the move, or a skip, and a few more. Later gains count for less.
    pub(crate) fn play_out(
        &self,
        mut game: Junqi,
        first: Option<(Point, Point)>,
        seat: Seat,
        rng: &mut Rng,
    ) -> f32 {
        // The strongest kind that each piece has beaten in this play-out, which both sides have seen.
        let mut beaten = [None; PIECES];
        let (mut gained, mut weight, mut before, mut next) = (0.0, 1.0, balance(&game, seat), first);
        for _ in 0..PLIES {
            match next.and_then(|(from, to)| Some(game.resolve(game.public().cells[from]?, from, to))) {
                Some(march) => {
                    game.play_unchecked(march, &mut |_| {});
                    if let Some(target) = march.target {
                        let [winner, loser] = if march.outcome == Outcome::Win {
                            [march.piece, target]
                        } else {
                            [target, march.piece]
                        };
                        beaten[winner.index()] = beaten[winner.index()]
                            .max(game.ranks[loser.index()].filter(|&kind| kind < Kind::Bomb));
                        let now = balance(&game, seat);
                        (gained, before) = (gained + weight * (now - before), now);
                    }
                }
                None => game.pass_turn(),
            }
            if game.public().phase != Phase::Playing {
                break;
            }
            (weight, next) = (0.9 * weight, self.greedy(&game, &beaten, rng));
        }
        gained + weight * (balance(&game, seat) - before)
    }

    /// Takes what looks profitable, above all near either flag, and otherwise advances.
    fn greedy(&self, game: &Junqi, beaten: &[Option<Kind>; PIECES], rng: &mut Rng) -> Option<(Point, Point)> {
        let (public, team) = (game.public(), game.public().turn.index() % 2);
        let (ahead, behind) = (&self.to_flag[team], &self.to_flag[1 - team]);
        let mut best = (f32::MIN, None);
        for_each_move(public, &game.ranks, public.turn, |kind, from, to| {
            let score = match public.cells[to] {
                Some(_) if is_sheltered(public, to) => return,
                Some(target) if beaten[target.index()] >= Some(kind) => return,
                Some(target) => {
                    let urgency = [0.0, 120.0, 40.0, 12.0].get(behind[to.index()] as usize).unwrap_or(&0.0);
                    let opening = [0.0, 25.0, 8.0].get(ahead[to.index()] as usize).unwrap_or(&0.0);
                    self.gains[target.index()][kind as usize] + urgency + opening
                }
                None if public.board().links(to).is_headquarters => return,
                None => {
                    0.4 * (ahead[from.index()] - ahead[to.index()]) as f32
                        + if ahead[to.index()] == 1 { 20.0 } else { 0.0 }
                }
            };
            let score = score + 6.0 * rng.fraction();
            if score > best.0 {
                best = (score, Some((from, to)));
            }
        });
        best.1
    }
}

/// The material of `seat`'s team less the other's.
fn balance(game: &Junqi, seat: Seat) -> f32 {
    let worth = |kind: Kind| if kind == Kind::Flag { FLAG } else { kind.value() as f32 };
    let army = |owner| {
        game.public().army(owner).filter_map(|(piece, _)| game.ranks[piece.index()]).map(worth).sum::<f32>()
    };
    game.public()
        .alive
        .iter()
        .map(|owner| if are_enemies(owner, seat) { -army(owner) } else { army(owner) })
        .sum()
}
