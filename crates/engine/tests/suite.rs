//! A game that has only its rules can run the suite, and the suite catches a false claim.

#[path = "common/kuhn.rs"]
mod kuhn;

use kuhn::Kuhn;
use qipai_engine::{Game, Rules, suite};

#[test]
fn a_sound_game_passes() {
    suite::check_rules::<Kuhn>(&[], 40);
    suite::check_notation::<Kuhn>(&[], 40);
}

#[test]
#[should_panic(expected = "the game claims perfect information")]
fn a_secret_in_a_game_of_perfect_information_is_caught() {
    suite::check_rules::<Kuhn<false, true>>(&[], 1);
}

#[test]
fn a_game_without_options_refuses_them_and_deals_again() {
    let refusal = Rules::parse(<Kuhn>::RULES, &["seats=3"]).unwrap_err();
    assert_eq!(refusal.to_string(), "this game has no rules to choose");
    assert_eq!(suite::table::<Kuhn>(&[]).game().next(), Some(()));
}
