//! Exams between bots, and their positions.

use std::fs;

use qipai_arena::{Plan, PositionBank};
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Rng, Rules};
use qipai_parts::Playable;
use qipai_twenty48::Twenty48;
use tempfile::tempdir;

use crate::{plan, play, play_in};

fn exam<G: Playable>(bots: &[&'static str], positions: u64) -> Plan {
    plan::<G>(bots, &[], positions, 1).into_exam().unwrap()
}

fn bank<G: Playable>(folder: Option<&std::path::Path>) -> PositionBank<G> {
    PositionBank::new(&G::setup(&Rules::default()).unwrap(), 1, folder).unwrap()
}

fn check_positions<G: Playable>(count: u64) {
    let folder = tempdir().unwrap();
    let bank = bank::<G>(Some(folder.path()));
    for index in 0..count {
        let [fresh, kept] = [(); 2].map(|()| bank.position(index).unwrap());
        let info = fresh.table.info_state(fresh.seat);
        let legal = info.legal_actions();
        assert!(G::SYLLABUS.unwrap().kinds.contains(&fresh.kind) && info.check(fresh.best()).is_ok());
        assert!(fresh.loss(Some(fresh.best())) == 0.0 && fresh.loss(None) > 0.0);
        assert!(legal.iter().all(|action| fresh.loss(Some(action)) == kept.loss(Some(action))), "{}", G::ID);

        // The values must be the same whatever the hidden cards are.
        let mut other = fresh.table.snapshot();
        let viewer = qipai_engine::Viewer::Seat(fresh.seat);
        let seen: Vec<_> =
            fresh.table.log().iter().copied().filter(|(audience, _)| audience.includes(viewer)).collect();
        other.forget();
        other.resume(G::determinize(&info.view, info.memory, &mut Rng::new(index)), seen.into_iter());
        let values = G::value_moves(&other.info_state(fresh.seat));
        let best = values.iter().map(|(_, value)| *value).fold(f64::MIN, f64::max);
        for action in &legal {
            let loss = best - G::value_of(&values, action).unwrap();
            assert!((loss - fresh.loss(Some(action))).abs() < 1e-5, "{}", G::ID);
        }
    }
}

#[test]
fn every_legal_move_has_a_value_that_no_hidden_card_changes() {
    check_positions::<DouDizhu>(6);
    check_positions::<qipai_junqi::Junqi>(1);
    check_positions::<qipai_holdem::Holdem>(6);
    check_positions::<qipai_blackjack::Blackjack>(6);
    check_positions::<Twenty48>(6);
}

#[test]
fn a_kept_position_is_used_and_a_damaged_one_is_valued_again() {
    let folder = tempdir().unwrap();
    let bank = bank::<Twenty48>(Some(folder.path()));
    let worst = bank.position(0).unwrap().loss(None);
    let file = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path().join("1.json");
    let mut kept: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    kept["values"][0][1] = 100.into();
    fs::write(&file, kept.to_string()).unwrap();
    assert!(bank.position(0).unwrap().loss(None) > 99.0);
    kept["view"] = 0.into();
    for damage in [kept.to_string(), "{".into()] {
        fs::write(&file, damage).unwrap();
        assert_eq!(bank.position(0).unwrap().loss(None), worst);
    }
}

#[test]
fn an_exam_orders_the_levels_and_shows_where_each_loses() {
    let folder = tempdir().unwrap();
    let plan = exam::<Twenty48>(&["random", "medium"], 80);
    play_in::<Twenty48>(folder.path(), &exam::<Twenty48>(&["random"], 80), true);
    let report = play_in::<Twenty48>(folder.path(), &plan, true);
    assert_eq!(
        (report.verdict, report.players[0].score),
        (Some(1), play::<Twenty48>(&plan, 1).players[0].score)
    );
    for (index, player) in report.players.iter().enumerate() {
        let total: f64 = player.roles.iter().map(|kind| kind.mean * kind.games as f64).sum();
        assert!((total / 80.0 - player.score.mean).abs() < 1e-9);
        assert!(player.worst.len() == 5 && player.worst.iter().all(|answer| answer.player == index));
        assert!(
            player.worst.is_sorted_by(|one, other| one.loss >= other.loss)
                && player.worst[4].loss > -player.score.mean
        );
    }
}
