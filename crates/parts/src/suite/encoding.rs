//! The test of a game's [`Encode`].

use qipai_engine::Step;
use qipai_engine::suite::{awaited, play_random_hands, try_step};

use super::sampling::is_sampled;
use crate::encode::{Encode, encoded};

/// In every action space, each number that is offered stands for a legal action, and no two for the same one.
pub fn check_encoding<G: Encode>(rules: &[&str], hands: u64) {
    let mut numbered = 0;
    play_random_hands::<G>(rules, hands, &mut |table, rng| {
        if !is_sampled(table, rng) {
            return;
        }
        let Some(seat) = awaited(table) else { return };
        let info = table.info_state(seat);
        for space in 0..G::SPACES.len() {
            let turn = encoded(&info, space);
            let mut actions = Vec::new();
            for (number, text) in turn["moves"].as_object().unwrap() {
                let number: usize = number.parse().unwrap();
                assert!(number < G::action_count(space), "{number} is outside the action space");
                let action = G::parse(&info.view, text.as_str().unwrap()).unwrap();
                assert_eq!(action, G::action(&info.view, space, number));
                assert!(!actions.contains(&action), "{action:?} has two numbers");
                assert_eq!(try_step(table.game(), &Step::Act(seat, action.clone())), Ok(()));
                assert_eq!(G::number(&info.view, space, &action), Some(number));
                G::describe_move(&info.view, &action, &mut vec![G::Feature::default(); G::MOVE_FEATURES]);
                actions.push(action);
            }
            numbered += actions.len();
        }
    });
    assert!(numbered > 0, "no action had a number");
}
