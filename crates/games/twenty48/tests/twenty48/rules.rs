//! Slides, new tiles, the end of the game, and how moves are read.

use std::collections::BTreeMap;

use qipai_engine::{Decision, Entry, Game, Notation, Random, Rng, Seat, Step, Table, Turn, Viewer};
use qipai_parts::suite;
use qipai_twenty48::Direction::{Down, Left, Right, Up};
use qipai_twenty48::{
    Board, Direction, Event, Illegal, Phase, Setup, Spawn, Travel, Twenty48, View, travels,
};
use serde_json::json;

use crate::{board, table_at};

fn slide(table: &mut Table<Twenty48>, direction: Direction) -> Result<(), Illegal> {
    table.decide(Seat(0), Decision::plain(direction))
}

fn spawn(table: &mut Table<Twenty48>, cell: u8, tile: u8) -> Result<(), Illegal> {
    table.step(Entry { step: Step::Chance(Spawn { cell, tile }), note: None })
}

fn view(table: &Table<Twenty48>) -> View {
    table.info_state(Seat(0)).view.into_owned()
}

/// How often each tile appears in each cell, in 20,000 draws.
fn spawns(table: &Table<Twenty48>) -> BTreeMap<(u8, u8), u32> {
    let mut rng = Rng::new(1);
    let mut counts = BTreeMap::new();
    for Spawn { cell, tile } in (0..20_000).map(|_| table.game().sample_chance(&mut rng)) {
        *counts.entry((cell, tile)).or_default() += 1;
    }
    counts
}

fn assert_spawns_uniformly(table: &Table<Twenty48>, cells: &[u8]) {
    let counts = spawns(table);
    assert_eq!(counts.len(), 2 * cells.len(), "{counts:?}");
    for ((cell, tile), count) in counts {
        let expected = 20_000.0 / cells.len() as f64 * if tile == 2 { 0.9 } else { 0.1 };
        let is_near = (f64::from(count) - expected).abs() < 4.0 * expected.sqrt();
        assert!(cells.contains(&cell) && is_near, "{tile} in cell {cell}: {count} times");
    }
}

#[test]
fn pairs_merge_from_the_side_moved_towards_and_only_once() {
    for (before, direction, after, gained) in [
        ("2 2 2 0", Left, "4 2 0 0", 4),
        ("2 2 2 0", Right, "0 0 2 4", 4),
        ("2 2 2 2", Left, "4 4 0 0", 8),
        ("4 2 2 8", Left, "4 4 8 0", 4),
        ("2 2 4 0", Left, "4 4 0 0", 4),
        ("8 0 0 8", Right, "0 0 0 16", 16),
        ("2 0 0 0/2 0 0 0/2 0 0 4", Up, "4 0 0 4/2 0 0 0", 4),
        ("2 0 0 0/2 0 0 0/2 0 0 4", Down, "0 0 0 0/0 0 0 0/2 0 0 0/4 0 0 4", 4),
    ] {
        assert_eq!(board(before).slide(direction), (board(after), gained), "{before} {direction:?}");
    }
}

#[test]
fn slides_legal_moves_and_travels_agree_on_random_boards() {
    let mut rng = Rng::new(2);
    for _ in 0..5000 {
        let min_rank = 1 + rng.below(8);
        let rank_span = 1 + rng.below(9);
        let empty_eighths = rng.below(4);
        let mut tile =
            |_| if rng.below(8) < empty_eighths { 0 } else { 1 << (min_rank + rng.below(rank_span)) };
        let before = Board::new(std::array::from_fn(&mut tile)).unwrap();
        for direction in Direction::ALL {
            let (after, gained) = before.slide(direction);
            let travels = travels(before, direction);
            assert_eq!(before.legal().contains(direction), after != before);
            let mut left = [0; 16];
            let mut arrived = [0; 16];
            for travel in &travels {
                left[travel.from] += travel.tile;
                arrived[travel.to] += travel.tile;
            }
            let merged = travels.iter().filter(|travel| travel.merged).map(|travel| travel.tile).sum();
            assert_eq!((left, arrived, merged), (before.tiles(), after.tiles(), gained));
        }
    }
}

#[test]
fn both_tiles_of_a_pair_travel_to_one_cell() {
    let travel = |from, to, merged| Travel { tile: 2, from, to, merged };
    assert_eq!(
        travels(board("2 2 0 2"), Right),
        [travel(3, 3, true), travel(1, 3, true), travel(0, 2, false)]
    );
}

#[test]
fn a_game_starts_with_two_tiles_anywhere() {
    let mut table = suite::table::<Twenty48>(&[]);
    assert_spawns_uniformly(&table, &Vec::from_iter(0..16));
    spawn(&mut table, 5, 2).unwrap();
    assert_eq!(slide(&mut table, Left), Err(Illegal::WrongPhase(Phase::Spawning)));
    assert_spawns_uniformly(&table, &Vec::from_iter((0..16).filter(|&cell| cell != 5)));
    spawn(&mut table, 15, 4).unwrap();
    assert_eq!(table.info_state(Seat(0)).legal_actions(), [Left, Right, Up, Down]);
}

#[test]
fn a_full_board_spawns_evenly_in_the_cells_that_merging_freed() {
    let mut table = table_at("2 2 4 8/16 32 64 128/2 2 4 8/16 32 64 128");
    slide(&mut table, Left).unwrap();
    assert_eq!(view(&table).score, 8);
    assert_spawns_uniformly(&table, &[3, 11]);
    table.deal(&mut Rng::new(0)).unwrap();
    assert_eq!(view(&table).board.tiles().iter().filter(|&&tile| tile == 0).count(), 1);
    assert_eq!(view(&table).phase, Phase::Playing);
}

#[test]
fn a_move_that_changes_nothing_is_not_offered() {
    assert_eq!(
        table_at("8 2 0 0/8 0 0 0/8 0 0 0/8 0 0 0").info_state(Seat(0)).legal_actions(),
        [Right, Up, Down]
    );
}

#[test]
fn a_move_that_changes_nothing_spawns_nothing() {
    let mut table = table_at("2 4 0 0");
    let before = table.game().clone();
    assert_eq!(slide(&mut table, Left), Err(Illegal::Stuck(Left)));
    assert_eq!(spawn(&mut table, 9, 2), Err(Illegal::WrongPhase(Phase::Playing)));
    assert_eq!(table.game(), &before);
}

#[test]
fn the_end_is_judged_after_the_spawn() {
    let mut table = table_at("8 16 32 0/64 128 256 512/8 16 32 64/128 256 512 1024");
    slide(&mut table, Right).unwrap();
    assert_eq!(table.turn(), Turn::Chance);
    spawn(&mut table, 0, 2).unwrap();
    assert_eq!((table.turn(), table.info_state(Seat(0)).legal_actions()), (Turn::Over, vec![]));

    let mut table = table_at("4 16 32 0/64 128 256 512/8 16 32 64/128 256 512 1024");
    slide(&mut table, Right).unwrap();
    spawn(&mut table, 0, 4).unwrap();
    assert_eq!(table.info_state(Seat(0)).legal_actions(), [Left, Right]);
}

#[test]
fn tiles_grow_past_four_bits_up_to_131072() {
    assert_eq!(board("32768 32768").slide(Left), (board("65536"), 65_536));
    assert_eq!(board("65536 65536").slide(Left), (board("131072"), 131_072));
}

#[test]
fn the_largest_tile_never_wraps() {
    assert!(Board::new(std::array::from_fn(|cell| if cell < 2 { 131_072 } else { 0 })).is_err());
    let (two, _) = board("131072 65536 65536").slide(Left);
    assert_eq!(two.tiles()[..2], [131_072; 2]);
    assert_eq!((two.slide(Left), two.legal().contains(Left)), ((two, 0), false));
}

#[test]
fn the_first_2048_wins_and_play_goes_on() {
    let mut table = table_at("1024 1024 0 0/512 512 1024 0");
    for (direction, cell) in [(Left, 15), (Left, 14), (Up, 15)] {
        slide(&mut table, direction).unwrap();
        spawn(&mut table, cell, 2).unwrap();
        assert!(view(&table).won && view(&table).phase == Phase::Playing);
    }
    assert_eq!(table.events(Viewer::Spectator).filter(|&&event| event == Event::Won).count(), 1);

    let mut table = table_at("512 512 512 512");
    slide(&mut table, Left).unwrap();
    assert!(view(&table).gained == 2048 && !view(&table).won);
}

#[test]
fn a_recorded_tile_must_be_one_that_could_appear() {
    let mut table = table_at("2 4");
    slide(&mut table, Right).unwrap();
    for (cell, tile) in [(3, 2), (16, 2), (255, 4), (0, 0), (0, 3), (0, 6), (0, 8)] {
        assert_eq!(spawn(&mut table, cell, tile), Err(Illegal::BadSpawn(Spawn { cell, tile })));
    }
}

#[test]
fn a_game_can_stop_at_a_tile() {
    let mut table = suite::table::<Twenty48>(&["stop_at=8"]);
    for cell in [0, 1] {
        spawn(&mut table, cell, 4).unwrap();
    }
    slide(&mut table, Left).unwrap();
    spawn(&mut table, 1, 2).unwrap();
    assert_eq!((table.turn(), table.scores()), (Turn::Over, vec![8]));
    for tile in [0, 4, 1000, 262_144] {
        assert_eq!(Twenty48::new(&Setup { stop_at: Some(tile) }), Err(Illegal::BadStop(tile)));
    }
}

#[test]
fn a_view_reads_plainly_as_json() {
    let view = json!(view(&table_at("2 4")));
    assert_eq!(view["board"], json!([2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]));
    assert_eq!(
        [&view["score"], &view["won"], &view["legal"]],
        [&json!(0), &json!(false), &json!(["right", "down"])]
    );
}

#[test]
fn moves_are_read_however_they_are_spelt_but_never_guessed() {
    let parse = |text| Twenty48::parse(&View::default(), text).ok();
    for text in ["left", " LEFT.", "ｌｅｆｔ", "move_left", "ArrowLeft", "←", "← left", "左", "向左滑动"]
    {
        assert_eq!(parse(text), Some(Left), "{text}");
    }
    for text in ["", "d", "0", "left or up", "← right", "move", "leftover"] {
        assert_eq!(parse(text), None, "{text}");
    }
}
