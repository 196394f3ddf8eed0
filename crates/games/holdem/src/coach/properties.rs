//! Tests that the advice and the grades never contradict the coach's own figures, in spots from many kinds of table.

use qipai_engine::{InfoState, Rng};
use qipai_parts::{Bots, CoachRequest, Grade, suite};
use rayon::prelude::*;

use super::analysis::{Analysis, Method};
use super::judge::judge;
use super::recommendation::Recommendation;
use crate::rules::{Action, Holdem};

const LOOSE: &[&str] = &["station", "maniac", "easy", "lag", "station"];
const SOUND: &[&str] = &["pro", "tag", "lag", "medium"];

/// Plays hands, and checks each decision for which `request` gives one. Returns the method of each.
fn check_table(
    rules: &[&str],
    bots: &[&str],
    hands: u64,
    request: fn(&InfoState<'_, Holdem>) -> Option<CoachRequest<'static>>,
) -> Vec<Method> {
    let check_hand = |hand: u64| {
        let mut methods = Vec::new();
        suite::play_out(&mut suite::table::<Holdem>(rules), &mut Rng::new(hand), |info, rng| {
            methods.extend(request(info).map(|request| check_spot(info, &request)));
            Holdem::bot(bots[info.seat.index() % bots.len()]).unwrap().decide(info, rng)
        });
        methods
    };
    (0..hands).into_par_iter().flat_map_iter(check_hand).collect()
}

fn check_spot(info: &InfoState<'_, Holdem>, request: &CoachRequest<'_>) -> Method {
    let analysis = Analysis::of(info, request).unwrap();
    let recommendation = Recommendation::of(&analysis);
    let Recommendation { options, advised, .. } = &recommendation;
    let big_blind = info.view.public.rules.big_blind as f32;
    let spot =
        format!("{options:?}, advised {:?}, after {:?}", advised.action, Vec::from_iter(info.events()));
    assert!(info.check(&advised.action).is_ok(), "{spot}");
    assert!((options.iter().map(|option| option.frequency).sum::<f32>() - 1.0).abs() < 0.01, "{spot}");
    for option in options {
        let judged = judge(&analysis, &recommendation, option.action);
        let gap = advised.value - option.value;
        let error = recommendation.error(&analysis, option.action);
        assert!(-gap < 1.1 * error, "{:?} is better: {spot}", option.action);
        assert!(
            judged.loss == 0.0 || (judged.loss as f32 - gap / big_blind).abs() < 1e-3,
            "{judged:?}: {spot}"
        );
        if gap >= 20.0 * big_blind {
            assert_eq!(judged.grade, Grade::Blunder, "{spot}");
        } else if gap < error.min(5.0 * big_blind) || recommendation.is_mixed(&analysis, option) {
            assert_eq!((judged.grade, judged.loss), (Grade::Good, 0.0), "{spot}");
        } else {
            assert!(judged.grade > Grade::Good, "{judged:?}: {spot}");
        }
        assert!(judged.grade < Grade::Mistake || gap > error.min(15.0 * big_blind), "{judged:?}: {spot}");
    }
    // With one pot and no betting to come, the equity that is shown and the price decide.
    if analysis.is_last_decision() && analysis.is_facing_bet() && info.view.public.live.len() == 2 {
        let edge = analysis.equity - info.view.public.needed_equity();
        let is_clear = edge.abs() as f32 * analysis.pot() as f32 > 0.1 * big_blind && edge.abs() > 0.01;
        let is_wrong = advised.action == if edge > 0.0 { Action::Fold } else { Action::Call };
        assert!(!(is_clear && is_wrong), "{spot}");
    }
    analysis.method
}

#[test]
fn the_blueprints_advice_and_grades_follow_its_figures() {
    let quick = |_: &InfoState<'_, Holdem>| Some(CoachRequest { is_quick: true, ..CoachRequest::default() });
    let tables: [(&[&str], _, _); 5] = [
        (&[], LOOSE, 55),
        (&["seats=9", "ante=15"], LOOSE, 25),
        (&["stacks=300,2500,10000,700,6000"], LOOSE, 45),
        (&["seats=2"], SOUND, 70),
        (&["seats=4", "stack=1500"], SOUND, 60),
    ];
    let methods = tables.map(|(rules, bots, hands)| check_table(rules, bots, hands, quick)).concat();
    let count = |method| methods.iter().filter(|&&other| other == method).count();
    assert!(
        methods.len() >= 2000 && count(Method::Multiway) >= 300,
        "{}, {}",
        methods.len(),
        count(Method::Multiway)
    );
}

#[test]
fn the_solvers_advice_and_grades_follow_its_figures() {
    // Flops are left to the worked spots, since each takes seconds.
    let late =
        |info: &InfoState<'_, Holdem>| (info.view.public.board().len() > 3).then(CoachRequest::default);
    let methods = check_table(&["seats=2", "stack=1500"], &["station", "easy"], 25, late);
    assert!(methods.iter().filter(|&&method| method == Method::Solved).count() >= 30, "{}", methods.len());
}
