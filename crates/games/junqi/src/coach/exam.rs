//! The exam, whose judge plays every legal move once round the table, on the same guesses at the hidden ranks.

use qipai_engine::{Decision, InfoState, Player, Random, Rng, Words};
use qipai_parts::{Bots, DecisionKind, Examiner, Syllabus};

use super::evaluator::{TURNS, position_rng};
use super::flag;
use crate::bots::belief::Belief;
use crate::bots::nets::SHIPPED;
use crate::bots::search::Search;
use crate::rules::{Action, Junqi, Phase};

const GUESSES: usize = 16;
/// Where a team's chances are this near to 0 or to 1, its moves are not worth valuing.
const DECIDED: f32 = 0.08;
/// The opening lasts this many turns for each seat.
const OPENING_TURNS: usize = 10;
/// The ending has begun once the seat has no more pieces than this.
const ENDING_PIECES: usize = 12;

const OPENING: DecisionKind = DecisionKind { key: "opening", name: Words("Openings", "开局") };
const MIDDLEGAME: DecisionKind = DecisionKind { key: "middlegame", name: Words("Middlegames", "中局") };
const ENDING: DecisionKind = DecisionKind { key: "ending", name: Words("Endings", "残局") };
const FLAG: DecisionKind = DecisionKind { key: "flag", name: Words("The flag in danger", "军旗告急") };

impl Examiner for Junqi {
    const SYLLABUS: Option<Syllabus> = Some(Syllabus {
        version: 1,
        kinds: &[OPENING, MIDDLEGAME, ENDING, FLAG],
        min_mean_loss: 0.028,
        max_loss: 0.08,
    });

    fn sparring_partner(_: &mut Rng) -> Box<dyn Player<Self>> {
        Box::new(PolicyPlayer { otherwise: Self::bot("medium").expect("it is a bot") })
    }

    fn exam_kind(info: &InfoState<'_, Self>) -> Option<DecisionKind> {
        let public = &info.view.public;
        Some(match public.phase {
            Phase::Playing if !flag::threats(&Belief::of(info), public, info.seat).is_empty() => FLAG,
            Phase::Playing if (public.turns as usize) < OPENING_TURNS * public.rules.all_seats().count() => {
                OPENING
            }
            Phase::Playing if public.army(info.seat).count() <= ENDING_PIECES => ENDING,
            Phase::Playing => MIDDLEGAME,
            _ => return None,
        })
    }

    fn value_moves(info: &InfoState<'_, Self>) -> Vec<(Action, f64)> {
        let search = Search::new(&SHIPPED, info);
        let mut rng = position_rng(&search);
        if !(DECIDED..1.0 - DECIDED).contains(&search.team_chances(&mut rng)) {
            return Vec::new();
        }
        let guesses: Vec<_> = (0..GUESSES).map(|_| search.guess(&mut rng)).collect();
        let valued = |action| {
            let total: f32 =
                guesses.iter().map(|guess| search.rollout(guess, Some(action), TURNS).chances()).sum();
            (action, f64::from(total) / GUESSES as f64)
        };
        info.legal_actions().into_iter().chain([Action::Skip]).map(valued).collect()
    }
}

/// `hard` without its search, which draws each move from its policy. In `medium`'s own games a move that it overlooks
/// stays on offer turn after turn, so those would be unfair to `medium`.
struct PolicyPlayer {
    /// This makes the decisions that are not moves of a piece.
    otherwise: Box<dyn Player<Junqi>>,
}

impl Player<Junqi> for PolicyPlayer {
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        let is_playing = info.view.public.phase == Phase::Playing;
        let moves = if is_playing { Search::new(&SHIPPED, info).ranked_moves() } else { Vec::new() };
        let Some(best) = moves.first() else { return self.otherwise.decide(info, rng) };
        let weights: Vec<f32> = moves.iter().map(|other| libm::expf(other.score - best.score)).collect();
        Decision::plain(moves[rng.weighted_index(&weights)].action())
    }

    fn reads_events(&self) -> bool {
        true
    }
}
