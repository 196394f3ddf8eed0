use qipai_blackjack::{Action, Blackjack, Draw, Event};
use qipai_engine::{Card, Game, Random, Rng, Seat, Step, Table};
use qipai_parts::suite::{self, CoachTest};
use qipai_parts::{Bots, Coach, CoachRequest, Grade, Judgement, Positions};
use serde_json::json;

use crate::TABLES;
use crate::rounds::play;

const PLAYER: Seat = Seat(0);

/// A table with this hand against this up card, after the `seen` cards have left the shoe.
fn at(hand: &str, dealer: &str, seen: &str) -> Table<Blackjack> {
    let position = json!({"hand": hand, "dealer": dealer, "seen": seen});
    let (table, _) = Blackjack::reconstruct(position.as_object().unwrap()).unwrap();
    table
}

fn advised(table: &Table<Blackjack>) -> Action {
    Blackjack::advise(&table.info_state(PLAYER), &CoachRequest::default()).advised.unwrap().0
}

fn judge(table: &Table<Blackjack>, played: Action) -> Judgement<Blackjack> {
    Blackjack::judge(&table.info_state(PLAYER), &played).unwrap()
}

/// Gives the dealer another hole card, unless it has been turned over.
fn redeal(steps: &mut [Step<Blackjack>], table: &Table<Blackjack>, _: Seat, rng: &mut Rng) {
    if table.log().iter().any(|(_, event)| matches!(event, Event::Revealed { .. })) {
        return;
    }
    let deal = steps.iter().enumerate().find_map(|(index, step)| match *step {
        Step::Chance(Draw::Deal { player, up, .. }) => Some((index, player, up)),
        _ => None,
    });
    let Some((index, player, up)) = deal else { return };
    // A natural would have ended the round when the dealer peeked.
    let is_ten = |card: Card| "TJQK".contains(Card::rank_letter(card.rank()));
    let is_natural = |ace: Card, ten: Card| ace.rank() == Card::ACE && is_ten(ten);
    let mut candidates: Vec<Card> =
        Card::all().filter(|&hole| !is_natural(up, hole) && !is_natural(hole, up)).collect();
    rng.shuffle(&mut candidates);
    // Only the referee knows which cards the shoe still had.
    for hole in candidates {
        steps[index] = Step::Chance(Draw::Deal { player, up, hole });
        let mut game = Blackjack::new(table.setup()).unwrap();
        if steps.iter().all(|step| game.apply(step, &mut |_, _| {}).is_ok()) {
            return;
        }
    }
    panic!("the shoe has no other hole card");
}

#[test]
fn the_coach_passes_the_shared_suite() {
    for rules in TABLES {
        let player = Blackjack::bot("easy").unwrap();
        suite::check_coach(rules, CoachTest { hands: 6, stride: 2, player, redeal: Some(redeal) });
    }
}

#[test]
fn errors_are_graded_by_what_they_cost() {
    for (hand, dealer, played, best, grade, position) in [
        ("T 2", "3", Action::Stand, Action::Hit, Grade::Inaccuracy, "hard 12 against a 3"),
        ("T 6", "7", Action::Stand, Action::Hit, Grade::Mistake, "hard 16 against a 7"),
        ("6 5", "6", Action::Hit, Action::Double, Grade::Blunder, "hard 11 against a 6"),
        ("A 7", "9", Action::Stand, Action::Hit, Grade::Mistake, "soft 18 against a 9"),
        ("8 8", "8", Action::Stand, Action::Split, Grade::Blunder, "a pair of 8s against an 8"),
    ] {
        let judged = judge(&at(hand, dealer, ""), played);
        assert_eq!(
            (judged.best.0, judged.grade, judged.position.to_string()),
            (best, grade, position.into())
        );
    }
}

#[test]
fn the_charts_move_is_good_even_when_the_cards_left_say_otherwise() {
    let table = at("T 6", "T", &"5 4 ".repeat(10));
    let judged = judge(&table, Action::Hit);
    assert_eq!((advised(&table), judged.grade), (Action::Stand, Grade::Good));
    assert!(judged.loss > 0.01 && judged.reason.to_string().contains("chart"));
}

#[test]
fn the_chance_of_a_bust_counts_the_cards() {
    let reason = judge(&at("T 6", "6", ""), Action::Hit).reason.to_string();
    assert!(reason.starts_with("Stand: a hit busts 61% of the time"), "{reason}");
}

#[test]
fn insurance_from_a_fresh_shoe_is_an_error() {
    let table = play(&[], "T 9 A 5").unwrap();
    assert_eq!((advised(&table), judge(&table, Action::Insure).grade), (Action::Decline, Grade::Inaccuracy));
}

#[test]
fn a_bet_is_raised_only_with_an_edge_and_is_never_judged() {
    let casino = suite::table(&[]);
    let generous = suite::table(&["win_pays=2", "bankroll=1000"]);
    assert_eq!(advised(&casino), Action::Bet(5));
    assert!(matches!(advised(&generous), Action::Bet(50..)));
    assert_eq!(Blackjack::judge(&casino.info_state(PLAYER), &Action::Bet(500)), None);
}

#[test]
fn a_round_is_captioned_with_its_first_cards() {
    let digest = Blackjack::digest(&play(&[], "T 6 9 T hit 4 stand").unwrap(), PLAYER);
    assert_eq!((digest.caption.as_str(), digest.result), ("10 6 vs 9", 1.0));
}
