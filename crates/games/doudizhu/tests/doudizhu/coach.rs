use qipai_doudizhu::{Action, Cards, DouDizhu, Rank};
use qipai_engine::{Game, Random, Rng, Seat, Step, Table, Viewer};
use qipai_parts::suite::{self, CoachTest};
use qipai_parts::{Advice, Block, Bots, Coach, CoachRequest, Grade, Judgement};

use crate::{after, cards, dealt, usual};

fn advise(table: &Table<DouDizhu>, seat: u8) -> Advice<DouDizhu> {
    DouDizhu::advise(&table.info_state(Seat(seat)), &CoachRequest::default())
}

fn judge(table: &Table<DouDizhu>, seat: u8, played: Action) -> Judgement<DouDizhu> {
    DouDizhu::judge(&table.info_state(Seat(seat)), &played).unwrap()
}

/// The landlord holds a pair of 4s and RJ, and leads.
fn ending() -> Table<DouDizhu> {
    let hands = ["3456789TJQKA3344R", "4555666777888222B", "999TTTJJJQQQKKKAA"];
    after(dealt(&["bidding=none"], hands, "3A2"), "3456789TJQKA pass pass 333A pass pass 2 pass pass")
}

/// Shuffles the cards that the other two seats still hold between them. The kitty is public, so it stays where it is.
fn redeal(steps: &mut [Step<DouDizhu>], table: &Table<DouDizhu>, seat: Seat, rng: &mut Rng) {
    let Some(Step::Chance(deal)) = steps.first_mut() else { return };
    let hands = table.game().view(Viewer::Omniscient).hands;
    let others = [seat.next(3), seat.next(3).next(3)];
    let hidden = others.map(|other| {
        let copies = |rank| hands[other].unwrap().count(rank).saturating_sub(deal.kitty.count(rank));
        Rank::all().flat_map(|rank| vec![Cards::of(rank, 1); copies(rank).into()]).collect::<Vec<Cards>>()
    });
    let mut pile = hidden.concat();
    rng.shuffle(&mut pile);
    for (other, old_cards) in others.into_iter().zip(hidden) {
        let new_cards: Cards = pile.drain(..old_cards.len()).sum();
        deal.hands[other] -= old_cards.into_iter().sum();
        deal.hands[other] += new_cards;
    }
}

#[test]
fn the_coach_passes_the_shared_suite() {
    for (rules, hands, stride) in [(&["bidding=rob", "doubling=true"][..], 2, 8), (&[], 1, 4)] {
        let player = DouDizhu::bot("easy").unwrap();
        suite::check_coach(rules, CoachTest { hands, stride, player, redeal: Some(redeal) });
    }
}

#[test]
fn a_strong_hand_bids_and_a_weak_one_passes() {
    let strong = usual(&[]);
    assert_eq!(advise(&strong, 0).advised.unwrap().0, Action::Bid(3));
    // Such a hand also wins as a peasant, so passing does not give all of its worth away.
    let passed = judge(&strong, 0, Action::Pass);
    assert!(passed.grade >= Grade::Inaccuracy, "{passed:?}");
    assert!(judge(&strong, 0, Action::Bid(2)).grade <= Grade::Inaccuracy);
    let weak = dealt(&[], ["33445578899JJQQK6", "3456677TTTJQKAA2B", "3456789TJQKKAA22R"], "892");
    let weak_hand = judge(&weak, 0, Action::Bid(3));
    assert_eq!(weak_hand.best.0, Action::Pass);
    assert!(weak_hand.grade >= Grade::Mistake, "{weak_hand:?}");
}

#[test]
fn giving_up_the_lead_from_a_sure_win_is_a_mistake() {
    let judged = judge(&ending(), 0, Action::Play(cards("44")));
    assert!(judged.grade >= Grade::Mistake && judged.prospects > 0.99, "{judged:?}");
}

#[test]
fn the_hand_is_split_and_its_answers_are_listed_off_turn_too() {
    let advice = advise(&after(usual(&["bidding=none"]), "3"), 0);
    let Block::Facts(facts) = &advice.panels[1].blocks[1] else { panic!("{advice:?}") };
    let facts: Vec<_> = facts.iter().map(|(play, answers)| format!("{play}: {answers}")).collect();
    assert_eq!(advice.advised, None);
    assert_eq!(facts, ["3 4 5 6 7 8 9 10 J Q K: only a bomb", "A A A A: the rocket", "2 2 2 2: the rocket"]);
}

#[test]
fn a_forced_pass_is_not_judged() {
    let table = after(usual(&["bidding=none"]), "2222 pass");
    assert_eq!(DouDizhu::judge(&table.info_state(Seat(2)), &Action::Pass), None);
}
