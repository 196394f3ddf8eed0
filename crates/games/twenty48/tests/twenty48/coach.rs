use qipai_engine::Seat;
use qipai_parts::suite::{self, CoachTest};
use qipai_parts::{Bots, Coach, CoachRequest, Grade, Judgement};
use qipai_twenty48::{Direction, Twenty48};

use crate::table_at;

fn judge(board: &str, played: Direction) -> Option<Judgement<Twenty48>> {
    Twenty48::judge(&table_at(board).info_state(Seat(0)), &played)
}

#[test]
fn the_coach_passes_the_shared_suite() {
    let player = Twenty48::bot("easy").unwrap();
    suite::check_coach(&[], CoachTest { hands: 2, stride: 3, player, redeal: None });
}

#[test]
fn pulling_the_largest_tile_from_its_corner_is_an_error() {
    let judged = judge("1024 512 256 128/4 8 16 32/2 2 4 0/0 0 0 0", Direction::Down).unwrap();
    assert!(judged.grade >= Grade::Mistake, "{judged:?}");
    assert!(judged.reason.to_string().contains("1024 out of its corner"), "{}", judged.reason);
}

#[test]
fn a_move_that_ends_the_game_is_a_blunder() {
    let board = "512 256 128 64/8 16 64 32/4 8 32 16/2 2 16 8";
    let judged = judge(board, Direction::Right).unwrap();
    assert_eq!((judged.best.0, judged.grade), (Direction::Left, Grade::Blunder));
    assert!(judged.reason.to_string().contains("stuck"), "{}", judged.reason);
}

#[test]
fn nothing_is_an_error_at_the_start() {
    let grades = Direction::ALL.map(|played| judge("0 0 0 0/0 2 2 0", played).unwrap().grade);
    assert_eq!(grades, [Grade::Good; 4]);
}

#[test]
fn the_only_move_is_advised_and_not_judged() {
    let advice = Twenty48::advise(&table_at("16 8 4 2").info_state(Seat(0)), &CoachRequest::default());
    assert_eq!((advice.advised.unwrap().0, judge("16 8 4 2", Direction::Down)), (Direction::Down, None));
}
