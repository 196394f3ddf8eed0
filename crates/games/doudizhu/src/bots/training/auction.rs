//! Plays the bidding of a training deal. Every action that a seat could take is tried to the end of the bidding, where
//! the critic says what the deal is worth.

use qipai_engine::{Game, Random, Rng, Seat, Step, Viewer};

use super::lessons::BidLesson;
use crate::bots::history::History;
use crate::bots::net::{BidInputs, Estimate, Evaluator};
use crate::bots::search_state::SearchState;
use crate::rules::{Action, DouDizhu, Phase, SEATS};

/// This share of the actions is random, so that the networks also learn what follows a poor one.
const EXPLORATION_RATE: f32 = 0.1;

/// Bids and doubles until the first lead, or until everyone has passed.
pub(super) fn hold_auction(
    game: &mut DouDizhu,
    history: &mut History,
    evaluator: &mut Evaluator,
    lessons: &mut Vec<BidLesson>,
    rng: &mut Rng,
) {
    if !is_open(game) {
        return;
    }
    // These are each seat's prospects as landlord.
    let prospects = [0, 1, 2].map(|seat| {
        let mut game = game.clone();
        if game.public.landlord.is_none() {
            game.make_landlord(Seat(seat));
        }
        evaluator.judge(&SearchState::at_first_lead(&game), game.public.landlord.unwrap_or_default())
    });
    while is_open(game) {
        let seat = game.public.turn;
        let (inputs, actions) = options(game, history, evaluator);
        let try_out = |&action: &Action| {
            let mut game = game.clone();
            let mut history = History { speeches: history.speeches, moves: Vec::new() };
            speak(&mut game, &mut history, action);
            while is_open(&game) {
                let (inputs, actions) = options(&game, &history, evaluator);
                speak(&mut game, &mut history, inputs.bid_values(&evaluator.nets.bidder).best(&actions));
            }
            (action, expected_points(&game, seat, &prospects))
        };
        let points = actions.iter().map(try_out).collect();
        let landlord = game.public.landlord.unwrap_or(seat);
        lessons.push(BidLesson {
            inputs,
            points,
            win_chance: prospects[landlord].for_side(landlord == seat).win_chance,
        });
        let action = if rng.next_f32() < EXPLORATION_RATE {
            actions[rng.below(actions.len() as u32) as usize]
        } else {
            inputs.bid_values(&evaluator.nets.bidder).best(&actions)
        };
        speak(game, history, action);
    }
}

fn is_open(game: &DouDizhu) -> bool {
    !matches!(game.public.phase, Phase::Playing | Phase::Over)
}

fn options(game: &DouDizhu, history: &History, evaluator: &mut Evaluator) -> (BidInputs, Vec<Action>) {
    let seat = game.public.turn;
    let view = game.view(Viewer::Seat(seat));
    let mut actions = Vec::new();
    DouDizhu::legal_actions(&view, &mut actions);
    (BidInputs::new(&view, seat, history, &mut evaluator.planner), actions)
}

fn speak(game: &mut DouDizhu, history: &mut History, action: Action) {
    let seat = game.public.turn;
    history.speak(seat, game.public.phase, action);
    game.apply(&Step::Act(seat, action), &mut |_, _| {}).expect("only legal actions are tried");
}

/// What `seat` can expect to score, once the bidding is over.
fn expected_points(game: &DouDizhu, seat: Seat, prospects: &[Estimate; SEATS]) -> f32 {
    let Some(landlord) = game.public.landlord else { return 0.0 };
    let stakes = prospects[landlord].gain - prospects[landlord].loss;
    stakes * game.public.settle(game.public.stake.into())[seat] as f32
}
