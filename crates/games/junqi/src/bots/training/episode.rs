//! Plays one training game, and records each of the learner's turns.

use qipai_engine::{Audience, Game, Random, Rng, Seat, Step, Viewer};

use super::critic;
use crate::bots::belief::Belief;
use crate::bots::medium;
use crate::bots::policy::{Inputs, PolicyNet};
use crate::bots::scored::ScoredMove;
use crate::rules::{Action, Event, Junqi, Layout, Marginals, Memory, Phase, Preset, Setup, Visibility};

/// A move whose logit is this far under the best one so far is never sampled.
const LOGIT_CUTOFF: f32 = 7.0;
/// A move that is less likely than this adds next to nothing to the gradient, and is not recorded.
const MIN_RECORDED_CHANCE: f32 = 0.002;

/// Who plays the odd seats. The learner always has the even ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opponent {
    Itself,
    Medium,
}

/// A move that the policy could have made.
pub(super) struct MoveOption {
    pub(super) chance: f32,
    pub(super) inputs: [Inputs; 3],
}

/// One turn of the learner's.
pub(super) struct Transition {
    pub(super) team: usize,
    pub(super) material_lead: f32,
    pub(super) critic_inputs: Inputs,
    /// The move that was made comes first, and the other likely ones follow.
    pub(super) options: Vec<MoveOption>,
}

pub(super) struct Episode {
    pub(super) final_state: Junqi,
    pub(super) transitions: Vec<Transition>,
}

impl Episode {
    pub(super) fn play(policy: &PolicyNet, opponent: Opponent, rng: &mut Rng) -> Episode {
        let mut table = TrainingTable::new(rng);
        let mut transitions = Vec::new();
        let mut mediums_buffer = Vec::new();
        let mut policys_buffer = Vec::new();
        while table.game.public().phase == Phase::Playing {
            let seat = table.game.public().turn;
            let team = seat.index() % 2;
            if opponent == Opponent::Medium && team == 1 {
                table.take_turn(|belief| medium::choose(belief, &mut mediums_buffer, rng));
                continue;
            }
            let material_lead = critic::material_lead(&table.game, seat);
            let critic_inputs = critic::inputs(&table.game);
            table.take_turn(|belief| {
                let (chosen, options) = sample_move(policy, belief, &mut policys_buffer, rng)?;
                transitions.push(Transition { team, material_lead, critic_inputs, options });
                Some(chosen)
            });
        }
        Episode { final_state: table.game, transitions }
    }
}

/// Draws a move from the policy's softmax, unless the seat is stuck.
fn sample_move(
    policy: &PolicyNet,
    belief: &Belief<'_>,
    moves: &mut Vec<(ScoredMove, [Inputs; 3])>,
    rng: &mut Rng,
) -> Option<(ScoredMove, Vec<MoveOption>)> {
    let mut top = f32::MIN;
    moves.clear();
    policy.for_each_scored(belief, |scored, inputs| {
        top = top.max(scored.score);
        if scored.score > top - LOGIT_CUTOFF {
            moves.push((scored, inputs.map(Inputs::clone)));
        }
    });
    let weights: Vec<f32> = moves.iter().map(|(scored, _)| libm::expf(scored.score - top)).collect();
    let total: f32 = weights.iter().sum();
    let chosen = rng.weighted_index(&weights);
    let (scored, _) = moves.get(chosen)?;
    let others =
        (0..moves.len()).filter(|&index| index != chosen && weights[index] > MIN_RECORDED_CHANCE * total);
    let option = |index: usize| MoveOption { chance: weights[index] / total, inputs: moves[index].1.clone() };
    Some((*scored, [chosen].into_iter().chain(others).map(option).collect()))
}

/// A game with what each seat knows of it. Unlike the engine's `Table`, it keeps no record, and caches marginals.
struct TrainingTable {
    game: Junqi,
    memories: [Memory; 4],
    /// A seat's marginals stay valid until it learns something.
    marginals: [Option<Marginals>; 4],
}

impl TrainingTable {
    /// Three games in four have the standard rules, and the other rules share the rest.
    fn new(rng: &mut Rng) -> TrainingTable {
        let mut setup = Setup::recorded(Preset::Standard, 4, Seat(rng.below(2) as u8));
        match rng.below(24) {
            0 | 1 => setup.visibility = Visibility::Partner,
            2 => setup.visibility = Visibility::Open,
            3 | 4 => setup.preset = Preset::FourGj,
            5 => setup.seats = 2,
            _ => {}
        }
        let layouts = std::array::from_fn(|_| {
            if rng.below(2) == 0 {
                Layout::sensible(setup.preset, rng)
            } else {
                Layout::from_prior(setup.preset, rng)
            }
        });
        let game = Junqi::new(&setup).expect("the rules are sound");
        let mut table = TrainingTable { game, memories: Default::default(), marginals: [None; 4] };
        table.apply(&Step::Chance(layouts));
        table
    }

    fn apply(&mut self, step: &Step<Junqi>) {
        let mut notify = |audience: Audience, event: Event| {
            for seat in Seat::all(4).filter(|&seat| audience.includes(Viewer::Seat(seat))) {
                let before = self.memories[seat].own.clone();
                self.memories[seat].note(&event);
                if self.memories[seat].own != before {
                    self.marginals[seat] = None;
                }
            }
        };
        self.game.apply(step, &mut notify).expect("bots choose only legal moves");
    }

    /// Makes the move that `choose` picks for the seat to move, or skips if it picks none.
    fn take_turn(&mut self, choose: impl FnOnce(&Belief<'_>) -> Option<ScoredMove>) {
        let seat = self.game.public().turn;
        let view = self.game.view(Viewer::Seat(seat));
        let memory = &self.memories[seat];
        let marginals = *self.marginals[seat].get_or_insert_with(|| memory.own.marginals());
        let chosen = choose(&Belief { seat, view: &view, public: &view.public, memory, marginals });
        self.apply(&Step::Act(seat, chosen.map_or(Action::Skip, ScoredMove::action)));
    }
}
