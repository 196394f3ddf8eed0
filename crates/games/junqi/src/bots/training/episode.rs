//! Plays one training game, and works out its gradient.

use qipai_engine::{Random, Rng, Seat, with_simd};

use crate::bots::arranging::{arrange, start};
use crate::bots::belief::Belief;
use crate::bots::critic::{CriticInputs, DISCOUNT, Handicap, Value, material_lead};
use crate::bots::medium;
use crate::bots::nets::Nets;
use crate::bots::onlooker::Onlooker;
use crate::bots::policy::{Actor, Features, Inputs};
use crate::bots::scored::ScoredMove;
use crate::bots::world::World;
use crate::rules::{Action, Layout, Piece, Preset, Public, Setup, Visibility};

/// The moves that were not made stand in the gradient as a sample of this size.
const RIVALS: usize = 3;
/// If they are all together less likely than this, the turn teaches the policy next to nothing.
const MIN_RIVALS_CHANCE: f32 = 0.003;
/// Neighbouring turns teach much the same, so the critic and the reader of tells learn from one in so many.
const CRITIC_STRIDE: u32 = 3;
const TELLS_STRIDE: u32 = 24;
/// These are the weights of the later return in the critic's target and in the advantage, at each turn of any seat. The
/// critic sees every rank, so its next estimate says more of a move than the rest of the game does.
const CRITIC_LAMBDA: f32 = 0.88;
const ADVANTAGE_LAMBDA: f32 = 0.4;

/// Who plays the odd seats. The learner always has the even ones.
#[derive(Clone, Copy)]
pub(crate) enum Opponent<'a> {
    Itself,
    PastSelf(&'a Actor),
    Medium,
}

/// A move that the policy could have made.
struct MoveOption {
    chance: f32,
    /// The chance of all the moves that it stands for.
    share: f32,
    inputs: [Inputs; 2],
}

/// One choice of the learner's. The move that was made comes first.
struct Choice {
    table_inputs: Inputs,
    entropy: f32,
    options: Vec<MoveOption>,
}

/// One turn. Its figures are for the even seats.
struct Transition {
    seat: Seat,
    material_lead: f32,
    value: Value,
    critic_inputs: Option<Box<CriticInputs>>,
    choice: Option<Box<Choice>>,
}

/// Adds the game's gradient, which is to be ascended, to `grads`. Returns the final position.
pub(crate) fn learn_from_game(
    nets: &Nets,
    opponent: Opponent<'_>,
    entropy_bonus: f32,
    grads: &mut Nets,
    rng: &mut Rng,
) -> Public {
    let mut world = new_world(nets, rng);
    let mut transitions = Vec::with_capacity(512);
    let mut moves = Vec::new();
    while !world.is_over() {
        let (transition, action) = with_simd(
            #[inline(always)]
            || take_turn(nets, opponent, &world, &mut moves, grads, rng),
        );
        transitions.push(transition);
        world.play(&nets.tells, action);
    }
    with_simd(
        #[inline(always)]
        || learn_from_transitions(nets, &transitions, &world, entropy_bonus, grads),
    );
    *world.public()
}

/// Most games have the standard rules. The layouts are of three sorts, so that the tells of none are relied on.
fn new_world(nets: &Nets, rng: &mut Rng) -> World {
    let mut rules = Setup::recorded(Preset::Standard, 4, Seat(rng.below(2) as u8));
    match rng.below(24) {
        0..4 => rules.visibility = Visibility::Partner,
        4 => rules.visibility = Visibility::Open,
        5 | 6 => rules.preset = Preset::FourGj,
        7 => rules.seats = 2,
        _ => {}
    }
    let onlooker = Onlooker::new(&nets.tells, &rules);
    let layouts = [0, 1, 2, 3].map(|seat| match rng.below(5) {
        0 | 1 => Layout::from_prior(rules.preset, rng),
        2 if seat < rules.seats => arrange(&nets.critic, &onlooker, &rules, Seat(seat), rng),
        _ => Layout::sensible(rules.preset, rng),
    });
    World::new(start(&rules, layouts), onlooker)
}

#[inline(always)]
fn take_turn(
    nets: &Nets,
    opponent: Opponent<'_>,
    world: &World,
    moves: &mut Vec<ScoredMove>,
    grads: &mut Nets,
    rng: &mut Rng,
) -> (Transition, Action) {
    let view = world.view();
    let belief = world.belief(&view);
    let seat = belief.seat;
    let handicap = match opponent {
        Opponent::Itself => Handicap::None,
        Opponent::PastSelf(_) => Handicap::PastSelf,
        Opponent::Medium => Handicap::Medium,
    };
    let inputs = CriticInputs::new(&world.game, &world.onlooker.appearance, handicap);
    let mut transition = Transition {
        seat,
        material_lead: material_lead(&world.game),
        value: nets.critic.forward(&inputs).for_team(seat),
        critic_inputs: (rng.below(CRITIC_STRIDE) == 0).then(|| Box::new(inputs)),
        choice: None,
    };
    if rng.below(TELLS_STRIDE) == 0 {
        learn_tells(nets, world, &belief, grads);
    }
    let (actor, is_learner) = match if seat.0.is_multiple_of(2) { Opponent::Itself } else { opponent } {
        Opponent::Itself => (&nets.actor, true),
        Opponent::PastSelf(actor) => (actor, false),
        Opponent::Medium => {
            return (transition, medium::choose(&belief, rng).map_or(Action::Skip, ScoredMove::action));
        }
    };
    let features = Features::new(&belief, &world.onlooker);
    actor.score(&features, moves);
    if moves.is_empty() {
        return (transition, Action::Skip);
    }
    let chances = softmax(moves);
    let chosen = rng.weighted_index(&chances);
    if is_learner && chances[chosen] < 1.0 - MIN_RIVALS_CHANCE {
        transition.choice = Some(Box::new(record_choice(&features, moves, &chances, chosen, rng)));
    }
    (transition, moves[chosen].action())
}

fn softmax(moves: &[ScoredMove]) -> Vec<f32> {
    let top = moves.iter().map(|scored| scored.score).fold(f32::MIN, f32::max);
    let weights: Vec<f32> = moves.iter().map(|scored| libm::expf(scored.score - top)).collect();
    let total: f32 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

/// Keeps the chosen move, and rivals drawn by systematic sampling: evenly spaced points on the others' chances.
fn record_choice(
    features: &Features<'_>,
    moves: &[ScoredMove],
    chances: &[f32],
    chosen: usize,
    rng: &mut Rng,
) -> Choice {
    let option = |index: usize, share| {
        Some(MoveOption { chance: chances[index], share, inputs: features.inputs_of(moves[index])? })
    };
    let spacing = (1.0 - chances[chosen]) / RIVALS as f32;
    let mut options = Vec::from_iter(option(chosen, chances[chosen]));
    let mut position = rng.next_f32();
    for index in (0..moves.len()).filter(|&index| index != chosen) {
        position += chances[index] / spacing;
        let draws = position.floor();
        position -= draws;
        if draws > 0.0 {
            options.extend(option(index, draws * spacing));
        }
    }
    let entropy =
        chances.iter().filter(|&&chance| chance > 1e-6).map(|&chance| -chance * libm::logf(chance)).sum();
    Choice { table_inputs: features.table_inputs(), entropy, options }
}

/// Teaches the reader of tells the true rank of each piece that the seat is unsure of. The dead count too, since what
/// they were decides what is left.
#[inline(always)]
fn learn_tells(nets: &Nets, world: &World, belief: &Belief<'_>, grads: &mut Nets) {
    let pieces = belief.public.alive.iter().flat_map(Piece::army);
    for piece in pieces.filter(|&piece| belief.own.kinds(piece).certain().is_none()) {
        let Some(kind) = world.game.ranks[piece.index()] else { continue };
        nets.tells.backward(
            &world.onlooker.inputs(piece),
            &belief.marginals[piece.index()],
            kind,
            &mut grads.tells,
        );
    }
}

/// Computes two λ-returns backwards: a long one as the critic's target, and a short one for the advantage, as in
/// generalised advantage estimation.
#[inline(always)]
fn learn_from_transitions(
    nets: &Nets,
    transitions: &[Transition],
    end: &World,
    entropy_bonus: f32,
    grads: &mut Nets,
) {
    let mut later_lead = material_lead(&end.game);
    let mut returns = [Value::of_ending(end.public()); 2];
    for turn in transitions.iter().rev() {
        let [target, outcome] = returns.map(|later| later.earlier(DISCOUNT, later_lead - turn.material_lead));
        if let Some(inputs) = &turn.critic_inputs {
            nets.critic.backward(inputs, target.for_team(turn.seat), &mut grads.critic);
        }
        if let Some(choice) = &turn.choice {
            let advantage = outcome.for_team(turn.seat).utility() - turn.value.for_team(turn.seat).utility();
            // This is the gradient of the advantage times the chosen move's log chance, and that of the entropy bonus.
            let options = choice.options.iter().enumerate().map(|(index, option)| {
                let surprise = -libm::logf(option.chance) - choice.entropy;
                let weight = advantage * (f32::from(index == 0) - option.share)
                    + entropy_bonus * option.share * surprise;
                (weight, &option.inputs)
            });
            nets.actor.backward(&choice.table_inputs, options, &mut grads.actor);
        }
        returns = [turn.value.lerp(target, CRITIC_LAMBDA), turn.value.lerp(outcome, ADVANTAGE_LAMBDA)];
        later_lead = turn.material_lead;
    }
}
