//! The abridged tree, which gives up some accuracy for speed.

use qipai_solver::{Move, Precision, Spot};

use crate::{assert_near, assert_refused, deal, iterated, plan, sizes, spot};

fn flop(board: &str, is_abridged: bool) -> Spot {
    Spot { is_abridged, ..spot(board, "JJ-66,AQs-A9s,T9s,87s,KQo", "QQ+,AK,A5s,QJs,65s", 1000) }
}

#[test]
fn a_sample_of_rivers_keeps_each_hands_equity() {
    for board in ["Kd7s2c", "Qh9h4c", "8s7s3s", "6d6c6h"] {
        let root = |is_abridged| iterated(&flop(board, is_abridged), Precision::Bits32, 1).at(&[]).unwrap();
        let [exact, sampled] = [false, true].map(root);
        let errors: Vec<f32> =
            exact.hands.iter().zip(&sampled.hands).map(|(one, other)| one.equity - other.equity).collect();
        assert!(errors.iter().all(|error| error.abs() < 0.08), "{board}: {errors:?}");
        assert_near(errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32, 0.0, 0.025);
    }
}

#[test]
fn a_raise_on_the_first_street_can_be_raised_again() {
    let line = [Move::BetTo(50), Move::BetTo(150)];
    for board in ["Kd7s2c", "Kd7s2c4h"] {
        let raised = Spot { is_abridged: true, line: line.into(), ..spot(board, "AA", "KK", 10_000) };
        let solver = iterated(&raised.with_sizes(&sizes(&[0.5], &[0.5])), Precision::Bits32, 1);
        assert_eq!(solver.at(&line).unwrap().moves, [Move::Fold, Move::Call, Move::BetTo(350)]);
    }
}

#[test]
fn a_far_all_in_is_offered_only_on_the_line() {
    let moves = |stack, line: &[Move]| {
        let turn = Spot { is_abridged: true, line: line.into(), ..spot("Kd7s2c4h", "AA", "KK", stack) };
        iterated(&turn.with_sizes(&sizes(&[0.5], &[])), Precision::Bits32, 1).at(&[]).unwrap().moves
    };
    assert_eq!(moves(1000, &[]), [Move::Check, Move::BetTo(50)]);
    assert_eq!(moves(250, &[]), [Move::Check, Move::BetTo(50), Move::BetTo(250)]);
    assert_eq!(moves(1000, &[Move::BetTo(1000)]), [Move::Check, Move::BetTo(50), Move::BetTo(1000)]);
}

#[test]
fn a_flop_takes_a_tenth_of_the_memory_and_cannot_be_followed_to_a_river() {
    let bytes = |is_abridged| {
        plan(&flop("Kd7s2c", is_abridged).with_sizes(&sizes(&[0.5], &[]))).bytes(Precision::Bits32)
    };
    assert!(10 * bytes(true) < bytes(false));
    let line = vec![Move::Check, Move::Check, deal("4h"), deal("9d")];
    assert_refused(Spot { line, ..flop("Kd7s2c", true) }, "only some of the rivers");
}
