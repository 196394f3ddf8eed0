//! Ratings from invented matches, in which the truth is known, and from bots'.

use std::fs;
use std::path::Path;

use qipai_arena::{Contestant, Deal, GameResult, Leaderboard, MatchDir, MatchWriter, Plan};
use qipai_engine::{Random, Rng};
use qipai_junqi::Junqi;
use qipai_twenty48::Twenty48;
use serde_json::Value;
use tempfile::tempdir;

use crate::{plan, play_in};

/// Invents a match of Junqi between players with these ratings.
fn invent(folder: &Path, players: &[(&str, f64)], deals: u64, seed: u64) -> MatchDir {
    let contestant = |(name, _): &(&str, f64)| Contestant { name: name.to_string(), ..Contestant::default() };
    let plan = Plan {
        players: players.iter().map(contestant).collect(),
        ..plan::<Junqi>(&vec!["easy"; players.len()], &[], deals, seed)
    };
    MatchWriter::open(folder, plan.clone(), false).unwrap();
    let mut rng = Rng::new(seed);
    let mut game = |&[one, other]: &[usize; 2]| {
        let chance = 1.0 / (1.0 + libm::pow(10.0, (players[other].1 - players[one].1) / 400.0));
        let score = if f64::from(rng.next_f32()) < chance { 2 } else { -2 };
        GameResult { scores: [score, -score], ..GameResult::default() }
    };
    let line = |number| {
        let deal = Deal { number, games: plan.pairings.iter().map(&mut game).collect(), ..Deal::default() };
        serde_json::to_string(&deal).unwrap() + "\n"
    };
    fs::write(folder.join("deals.jsonl"), (1..=deals).map(line).collect::<String>()).unwrap();
    MatchDir::open(folder).unwrap()
}

fn rating(board: &Leaderboard, name: &str) -> Value {
    board.to_json()["players"].as_array().unwrap().iter().find(|player| player["name"] == name).unwrap()["rating"].clone()
}

fn holds(rating: &Value, truth: f64) -> bool {
    (rating["ci95"][0].as_f64().unwrap()..=rating["ci95"][1].as_f64().unwrap()).contains(&truth)
}

#[test]
fn a_chain_of_matches_gives_intervals_that_hold_the_true_ratings() {
    const RUNS: u64 = 60;
    let [a, b, medium] = [("a", 1350.0), ("b", 1620.0), ("medium", 1500.0)];
    let mut covered = 0;
    for seed in 0..RUNS {
        let root = tempdir().unwrap();
        let dirs = [
            invent(&root.path().join("1"), &[a, medium], 60, seed),
            invent(&root.path().join("2"), &[b, a], 60, RUNS + seed),
        ];
        let board = Leaderboard::read(dirs.into(), Err).unwrap();
        covered += [a, b].iter().filter(|(name, truth)| holds(&rating(&board, name), *truth)).count();
        assert!(!holds(&rating(&board, "a"), 1550.0) && rating(&board, "medium")["mean"] == 1500.0);
    }
    assert!(covered as u64 >= 2 * RUNS * 93 / 100, "{covered}");
}

#[test]
fn a_sweep_is_rated_and_players_who_met_no_anchor_are_not() {
    let root = tempdir().unwrap();
    let sweep = invent(&root.path().join("1"), &[("a", 9000.0), ("medium", 1500.0)], 10, 1);
    let apart = invent(&root.path().join("2"), &[("b", 0.0), ("c", 0.0)], 10, 1);
    let board = Leaderboard::read(vec![sweep, apart], Err).unwrap();
    assert!(
        holds(&rating(&board, "a"), 2400.0) && !holds(&rating(&board, "a"), 1500.0),
        "{}",
        rating(&board, "a")
    );
    assert!(rating(&board, "b").is_null() && board.to_json()["players"][0]["name"] == "a");
}

#[test]
fn a_copy_of_an_anchor_gets_its_rating_from_a_match_or_an_exam() {
    let in_match = plan::<Twenty48>(&["easy", "random"], &[], 100, 1);
    for mut plan in [in_match.clone(), in_match.into_exam().unwrap()] {
        let folder = tempdir().unwrap();
        play_in::<Twenty48>(folder.path(), &plan, false);
        let mut dir = MatchDir::open(folder.path()).unwrap();
        plan.players[0].name = "copy".into();
        dir.plan = plan;
        let board = Leaderboard::read(vec![dir], Err).unwrap();
        let copy = rating(&board, "copy");
        assert!(
            holds(&copy, rating(&board, "easy")["mean"].as_f64().unwrap()) && !holds(&copy, 1500.0),
            "{copy}"
        );
    }
}
