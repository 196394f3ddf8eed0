use qipai_engine::{Game, Rng, Seat, Seats, Viewer};
use qipai_parts::{Bots, suite};
use qipai_twenty48::{Direction, Twenty48, View};

use crate::table_at;

fn choice(bot: &str, board: &str) -> Direction {
    Twenty48::bot(bot).unwrap().decide(&table_at(board).info_state(Seat(0)), &mut Rng::new(0)).action
}

fn play(bot: &str, rules: &[&str], games: u64) -> Vec<View> {
    let mut bot = Twenty48::bot(bot).unwrap();
    let game = |seed| {
        let mut table = suite::table::<Twenty48>(rules);
        table.set_bookkeeping(Seats::NONE, false);
        suite::play_out(&mut table, &mut Rng::new(seed), |info, rng| bot.decide(info, rng));
        table.game().view(Viewer::Spectator)
    };
    (0..games).map(game).collect()
}

fn mean(bot: &str, games: u64) -> u64 {
    play(bot, &[], games).iter().map(|end| u64::from(end.score)).sum::<u64>() / games
}

#[test]
fn random_play_averages_the_known_1090() {
    assert!((1065..1120).contains(&mean("random", 5000)));
}

#[test]
fn each_level_is_far_above_the_last() {
    assert!((2500..4000).contains(&mean("easy", 200)));
    assert!(mean("medium", 10) > 12_000);
    assert!(play("hard", &["stop_at=2048"], 1)[0].won);
}

#[test]
fn easy_takes_the_most_points() {
    assert_eq!(choice("easy", "2 2 0 0/0 0 0 8/0 0 0 8"), Direction::Up);
}

#[test]
fn a_search_avoids_the_move_that_loses_at_once() {
    // Right leaves one gap among large tiles, and any new tile ends the game.
    let board = "8 16 32 0/64 128 256 512/8 16 32 256/128 256 512 1024";
    for bot in ["medium", "hard"] {
        assert_eq!(choice(bot, board), Direction::Up, "{bot}");
    }
    let hints = Twenty48::hints(&table_at(board).info_state(Seat(0)), &mut Rng::new(0));
    assert_eq!(hints, [Direction::Up, Direction::Right]);
}

#[test]
fn a_search_builds_the_largest_tile() {
    let board = "65536 65536 32768 16384/1024 2048 4096 8192/512 256 128 64/4 8 16 0";
    assert_eq!(crate::board(board).slide(choice("hard", board)).0.largest(), 131_072);
}
