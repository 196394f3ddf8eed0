//! The shipped strategies against what is known of poker, and the trainer that makes them.

use qipai_engine::{Card, Table};
use qipai_holdem::{Action, Holdem, RangePlay, SelfPlay, hards_strategy};
use qipai_parts::suite::{TrainingPins, check_training};

use crate::{played, public};

/// How `hard`'s range plays after these PHH actions, in the seat with this number.
fn play(stacks: &[i64], seat: usize, actions: &str) -> RangePlay {
    let table: Table<Holdem> = played(stacks, &format!("d dh p{seat} AsAh, {actions}"));
    hards_strategy(&table.info_state(public(&table).turn)).unwrap()
}

fn raises(play: &RangePlay) -> f32 {
    play.share(|action| matches!(action, Action::RaiseTo(_)))
}

#[test]
fn training_passes_the_shared_suite() {
    check_training::<Holdem, SelfPlay>(&TrainingPins {
        command: "qipai train holdem --rounds 1800 --seed 1",
        shipped: 0x6823_1ada_ebf0_98a0,
        checkpoint: 0xae49_43e0_ef0f_318d,
        trained: 0xabfa_0e94_db99_9467,
    });
}

#[test]
fn opens_widen_with_position_as_published_charts_do() {
    let folds = ["", "p3 f", "p3 f, p4 f", "p3 f, p4 f, p5 f"];
    for ((seat, folds), published) in (3..).zip(folds).zip([0.18, 0.22, 0.29, 0.43]) {
        let play = play(&[10_000; 6], seat, folds);
        assert!((raises(&play) - published).abs() < 0.04, "p{seat}: {}", raises(&play));
        assert!(play.share(|action| action == Action::Call) < 0.02, "p{seat} limps");
    }
    assert!(raises(&play(&[10_000; 9], 3, "")) < 0.15);
}

#[test]
fn a_short_stack_calls_a_shove_about_as_the_push_or_fold_equilibrium_does() {
    // Against a button that can only shove or fold, the big blind calls with 62% at 5 big blinds, and 37% at 10.
    for (stack, known) in [(500, 0.62), (1000, 0.37)] {
        let calls = play(&[stack; 2], 1, &format!("p2 cbr {stack}")).share(|action| action == Action::Call);
        assert!((calls - known).abs() < 0.07, "{stack}: {calls}");
    }
}

#[test]
fn the_big_blind_defends_less_against_a_larger_raise() {
    let defence = |total| {
        let actions = format!("p3 f, p4 f, p5 f, p6 cbr {total}, p1 f");
        play(&[10_000; 6], 2, &actions).share(|action| action != Action::Fold)
    };
    let shares = [200, 250, 350, 600, 10_000].map(defence);
    assert!(shares.is_sorted_by(|wider, tighter| wider > tighter) && shares[4] < 0.08, "{shares:?}");
}

#[test]
fn a_squeeze_is_made_with_the_best_hands_and_never_with_the_worst() {
    let play = play(&[10_000; 6], 2, "p3 f, p4 f, p5 cbr 225, p6 cc, p1 f");
    let squeezes = |ranks: [u8; 2]| {
        let is_it = |cards: [Card; 2]| cards.map(Card::rank) == ranks && cards[0].suit() != cards[1].suit();
        play.hands.iter().find(|hand| is_it(hand.hole.0)).unwrap().chances[2..].iter().sum::<f32>()
    };
    assert!(squeezes([11, 11]) > 0.9 && squeezes([12, 11]) > 0.9 && squeezes([6, 0]) == 0.0);
}
