//! The test of a game's [`Coach`].
//!
//! To show that hidden cards do not sway the coach, a hand is played again through the referee with other cards
//! wherever the seat could not see them. The coach must say the same in this twin as in the real hand.

use qipai_engine::suite::{awaited, play_hands, try_step};
use qipai_engine::{Entry, Game, InfoState, Player, Random, Rng, Seat, Step, Table, Turn};

use crate::coach::{Advice, Coach, CoachRequest, CoachStyle, Grade};

/// Changes what is hidden from the seat in the steps of the table's unfinished hand, so that they stay legal and the
/// seat would have seen the same. It should follow the rules of the game and not the seat's view, which is under test.
/// It may leave the steps alone at a moment when nothing is hidden.
pub type Redeal<G> = fn(steps: &mut [Step<G>], table: &Table<G>, seat: Seat, rng: &mut Rng);

/// How [`check_coach`] reaches its positions.
pub struct CoachTest<G: Game> {
    pub hands: u64,
    /// About one step in this many is tested, since advice is slow.
    pub stride: u32,
    /// The player in every seat.
    pub player: Box<dyn Player<G>>,
    /// This is `None` only for a table at which nothing is hidden.
    pub redeal: Option<Redeal<G>>,
}

/// Checks that the advice is legal and good by the coach's own judgement, and that neither the advice nor the judgement
/// depends on hidden cards.
pub fn check_coach<G: Coach>(rules: &[&str], test: CoachTest<G>) {
    let CoachTest { hands, stride, mut player, redeal } = test;
    // The table before the hand's first step, with what the seats remember of earlier hands.
    let mut opening: Option<Table<G>> = None;
    let mut decisions = 0;
    let mut differing_twins = 0;
    play_hands::<G>(rules, hands, &mut *player, &mut |table, rng| {
        if table.entries().is_empty() {
            opening = Some(table.clone());
        }
        if rng.below(stride) > 0 {
            return;
        }
        let seat = choose_seat(table, rng);
        let mut steps: Vec<Step<G>> = table.entries().iter().map(|entry| entry.step.clone()).collect();
        if let Some(redeal) = redeal
            && table.turn() != Turn::Over
        {
            redeal(&mut steps, table, seat, rng);
        }
        let mut twin = opening.clone().unwrap();
        for step in steps {
            twin.step(Entry { step, note: None }).expect("the referee accepts the twin's steps");
        }
        check_position(table, &twin, seat, rng);
        if !table.info_state(seat).legal_actions().is_empty() {
            decisions += 1;
            differing_twins += usize::from(twin.game() != table.game());
        }
    });
    // These guard against a test that passes only because it compared nothing.
    assert!(decisions > 0, "no decision was looked at");
    assert!(redeal.is_none() || differing_twins > 0, "no twin had other hidden cards");
}

/// Picks the seat to move three times in four, and otherwise any seat, since the coach also speaks off turn.
fn choose_seat<G: Game>(table: &Table<G>, rng: &mut Rng) -> Seat {
    let any_seat = Seat(rng.below(table.game().seats() as u32) as u8);
    match awaited(table) {
        Some(seat) if rng.below(4) > 0 => seat,
        _ => any_seat,
    }
}

fn check_position<G: Coach>(table: &Table<G>, twin: &Table<G>, seat: Seat, rng: &mut Rng) {
    let info = table.info_state(seat);
    let twin_info = twin.info_state(seat);
    let actions = info.legal_actions();
    let style = if rng.below(2) == 0 { CoachStyle::Concise } else { CoachStyle::Gto };
    let request = CoachRequest::in_style(style);

    let advice = G::advise(&info, &request);
    assert_eq!(advice, G::advise(&twin_info, &request), "the advice depends on hidden cards");
    assert!(!advice.is_provisional, "the full advice is provisional");
    check_quick_advice(&info, &twin_info, style, &advice);
    assert_eq!(
        G::solver_spot(&info),
        G::solver_spot(&twin_info),
        "the solver's spot depends on hidden cards"
    );
    assert_eq!(advice.advised.is_some(), !actions.is_empty(), "a move is advised exactly on the seat's turn");

    if let Some((advised, _)) = advice.advised {
        assert_eq!(try_step(table.game(), &Step::Act(seat, advised.clone())), Ok(()));
        let is_good = G::judge(&info, &advised).is_none_or(|judgement| judgement.grade == Grade::Good);
        assert!(is_good, "the coach faults its own advice, {advised:?}");

        let played = &actions[rng.below(actions.len() as u32) as usize];
        let judgement = G::judge(&info, played);
        assert_eq!(judgement, G::judge(&twin_info, played), "the judgement depends on hidden cards");
        if let Some(judgement) = judgement {
            assert!(judgement.loss >= 0.0 && judgement.loss.is_finite(), "{judgement:?}");
            assert!(judgement.prospects.is_finite(), "{judgement:?}");
            assert!(judgement.kind.is_none_or(|kind| G::KINDS.contains(&kind)), "{judgement:?}");
            assert!(info.check(&judgement.best.0).is_ok(), "{judgement:?}");
        }
    }

    // A leak that this coach happens to ignore would still reach every other player.
    assert_eq!(info.view, twin_info.view, "the view depends on hidden cards");
    assert_eq!(info.memory, twin_info.memory, "the memory depends on hidden cards");
    assert!(info.events().eq(twin_info.events()), "the events depend on hidden cards");
}

/// A front end asks for the full advice only after a provisional answer, so any other must already be it.
fn check_quick_advice<G: Coach>(
    info: &InfoState<'_, G>,
    twin_info: &InfoState<'_, G>,
    style: CoachStyle,
    full: &Advice<G>,
) {
    let request = CoachRequest { is_quick: true, ..CoachRequest::in_style(style) };
    let quick = G::advise(info, &request);
    if !quick.is_provisional {
        return assert_eq!(&quick, full, "the quick advice differs from the full, and does not say so");
    }
    assert_eq!(quick, G::advise(twin_info, &request), "the quick advice depends on hidden cards");
    assert!(
        quick.advised.is_none_or(|(action, _)| info.check(&action).is_ok()),
        "the quick advice is illegal"
    );
}
