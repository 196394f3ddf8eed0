//! The coach's test catches a game that leaks a card, and a twin that is no twin.

#[path = "../../engine/tests/common/kuhn.rs"]
mod kuhn;

use kuhn::{Action, Event, Kuhn};
use qipai_engine::{InfoState, Message, RandomPlayer, Rng, Seat, Step, Table};
use qipai_parts::suite::{self, CoachTest, Redeal};
use qipai_parts::{Advice, Block, Coach, CoachRequest};

/// This coach repeats what its seat was told, and bets unless it knows of a better card. It peeks if the game lets it.
impl<const LEAKS: bool> Coach for Kuhn<LEAKS> {
    fn advise(info: &InfoState<'_, Self>, _: &CoachRequest<'_>) -> Advice<Self> {
        let dealt = info.events().filter_map(|event| match *event {
            Event::Dealt { seat, card } => Some((card, seat)),
            Event::Acted { .. } => None,
        });
        let holds_best = dealt.max().is_some_and(|(_, seat)| seat == info.seat);
        let action = if holds_best { Action::Bet } else { Action::Pass };
        let is_turn = !info.legal_actions().is_empty();
        let advised = is_turn.then(|| (action, Message::raw("")));
        let known = Block::Text(Message::raw(format!("{:?}", info.events().collect::<Vec<_>>())));
        Advice {
            advised,
            panels: Vec::new(),
            spots: vec![("known".into(), vec![known])],
            is_provisional: false,
        }
    }
}

/// Gives the opponent the card that was left in the deck.
fn redeal<const LEAKS: bool>(
    steps: &mut [Step<Kuhn<LEAKS>>],
    _: &Table<Kuhn<LEAKS>>,
    seat: Seat,
    _: &mut Rng,
) {
    if let Some(Step::Chance(cards)) = steps.first_mut() {
        cards[seat.next(2)] = (0..3).find(|card| !cards.contains(card)).unwrap();
    }
}

fn check<const LEAKS: bool>(redeal: Redeal<Kuhn<LEAKS>>) {
    let player = Box::new(RandomPlayer::default());
    suite::check_coach(&[], CoachTest { hands: 20, stride: 1, player, redeal: Some(redeal) });
}

#[test]
fn a_game_that_keeps_its_secrets_passes() {
    check::<false>(redeal);
}

#[test]
#[should_panic(expected = "the advice depends on hidden cards")]
fn a_game_that_leaks_a_card_is_caught() {
    check::<true>(redeal);
}

#[test]
#[should_panic(expected = "no twin had other hidden cards")]
fn a_redeal_that_changes_nothing_is_caught() {
    check::<false>(|_, _, _, _| {});
}
