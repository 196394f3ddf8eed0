//! Plays one training deal, and turns it into lessons.

use qipai_engine::{Game, Random, Rng, Seat, Step, Viewer};
use qipai_parts::RoundStats;

use super::auction::hold_auction;
use super::lessons::{CriticLesson, Lessons, MAX_OPTIONS, PolicyLesson, ReaderLesson, TriedMove};
use crate::bots::choice::Choice;
use crate::bots::gumbel::gumbel;
use crate::bots::history::History;
use crate::bots::net::{CriticInputs, Estimate, Evaluator, Features, RatedChoice, ReaderInputs};
use crate::bots::search_state::SearchState;
use crate::rules::{Bidding, DouDizhu, Options, SEATS, Setup};

/// The weight of the later return in the critic's target. The rest goes to its own next estimate.
const LAMBDA: f32 = 0.8;
/// The share of moves that explore, and the temperature of the softmax that they are drawn from.
const EXPLORATION_RATE: f32 = 0.06;
const EXPLORATION_TEMPERATURE: f32 = 0.3;
/// The reader learns from one turn in this many, and from one of those in this many without the history.
const READER_STRIDE: u32 = 8;
const NO_HISTORY_STRIDE: u32 = 16;

fn new_game(rules: Options, rng: &mut Rng) -> DouDizhu {
    let mut game = DouDizhu::new(&Setup { rules, totals: [0; SEATS] }).expect("the rules are sound");
    game.apply(&Step::Chance(game.sample_chance(rng)), &mut |_, _| {}).expect("a game accepts its own deal");
    game
}

/// One move of a training deal.
struct Transition {
    seat: Seat,
    choice: Choice,
    /// A forced move has none, and teaches nothing.
    evaluation: Option<Evaluation>,
}

struct Evaluation {
    inputs: CriticInputs,
    /// The critic's estimate of the policy's best move, in the stake before it.
    greedy: Estimate,
    has_explored: bool,
}

/// Half of the deals have no bidding.
pub(super) fn play_deal(evaluator: &mut Evaluator, rng: &mut Rng, lessons: &mut Lessons) {
    let bidding = [Bidding::None, Bidding::Points, Bidding::None, Bidding::Rob][rng.below(4) as usize];
    let mut game = new_game(Options { bidding, doubling: rng.below(4) == 0, ..Options::default() }, rng);
    let mut history = History::default();
    hold_auction(&mut game, &mut history, evaluator, &mut lessons.bidder, rng);
    let mut state = SearchState::new(game);
    let mut transitions = Vec::with_capacity(64);
    let mut rated = Vec::new();
    while !state.is_over() {
        rated.clear();
        rated.extend_from_slice(evaluator.rate_choices(&state));
        if rng.below(READER_STRIDE) == 0 {
            lessons.reader.push(reader_lesson(&state, &history, rng));
        }
        let evaluation = (rated.len() > 1).then(|| {
            let (lesson, greedy) = try_moves(&state, &mut rated, evaluator, rng);
            lessons.policies[state.game.public.role(state.turn())].push(lesson);
            let has_explored = rng.next_f32() < EXPLORATION_RATE;
            Evaluation { inputs: CriticInputs::of(&state.game, &mut evaluator.planner), greedy, has_explored }
        });
        let choice = rated[usize::from(evaluation.as_ref().is_some_and(|one| one.has_explored))].choice;
        transitions.push(Transition { seat: state.turn(), choice, evaluation });
        history.play(&mut state, choice);
    }
    let public = state.game.public;
    let Some(landlord) = public.landlord else { return };
    let landlord_wins = public.turn == landlord;
    let metric_sum = if landlord_wins { 100.0 } else { 0.0 };
    lessons.stats += RoundStats { games: 1, moves: transitions.len() as u64, metric_sum };

    // The landlord's λ-return is computed backwards. As in Watkins's Q(λ), an exploring move cuts the trace.
    let mut later = Estimate::certain(landlord_wins);
    for Transition { seat, choice, evaluation } in transitions.into_iter().rev() {
        later = later.before(choice);
        if let Some(Evaluation { inputs, greedy, has_explored }) = evaluation {
            let target =
                greedy.lerp(later.for_side(seat == landlord), if has_explored { 0.0 } else { LAMBDA });
            lessons.critic.push(CriticLesson { inputs, target });
            later = target.for_side(seat == landlord);
        }
    }
}

/// Has the critic judge the policy's best move and a few others, which it leaves first in `rated`. Also returns the
/// estimate of the best.
fn try_moves(
    state: &SearchState,
    rated: &mut [RatedChoice],
    evaluator: &mut Evaluator,
    rng: &mut Rng,
) -> (PolicyLesson, Estimate) {
    rated.sort_by(|one, other| other.score.total_cmp(&one.score));
    // The others are drawn from a softmax without replacement, by the Gumbel-top-k trick.
    for other in &mut rated[1..] {
        other.score += EXPLORATION_TEMPERATURE * gumbel(rng);
    }
    rated[1..].sort_by(|one, other| other.score.total_cmp(&one.score));
    let features = Features::of(state);
    let split = evaluator.planner.split(state.hand());
    let mut try_out = |choice: Choice| {
        let mut after = state.clone();
        after.apply(choice);
        let estimate = evaluator.judge(&after, state.turn()).before(choice);
        let inputs = features.move_inputs(split, choice, &mut evaluator.planner);
        (TriedMove { inputs, utility: estimate.utility() }, estimate)
    };
    let (best, estimate) = try_out(rated[0].choice);
    let mut options = [best; MAX_OPTIONS];
    for (option, other) in options.iter_mut().zip(&*rated).skip(1) {
        *option = try_out(other.choice).0;
    }
    (
        PolicyLesson { shared: features.shared_inputs(split), options, count: rated.len().min(MAX_OPTIONS) },
        estimate,
    )
}

/// Most lessons are for the seat to move, and the rest for a coach who is asked out of turn.
fn reader_lesson(state: &SearchState, history: &History, rng: &mut Rng) -> ReaderLesson {
    let seat = if rng.below(4) == 0 { Seat(rng.below(SEATS as u32) as u8) } else { state.turn() };
    let view = state.game.view(Viewer::Seat(seat));
    let history = if rng.below(NO_HISTORY_STRIDE) == 0 { &History::default() } else { history };
    ReaderLesson { inputs: ReaderInputs::new(&view, seat, history), hand: state.game.hands[seat.next(SEATS)] }
}
