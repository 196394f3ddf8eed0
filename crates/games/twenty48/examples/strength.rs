//! A bot's scores, largest tiles and time a move, on one thread.
//!
//! `cargo run --release -p qipai-twenty48 --example strength -- BOT GAMES`
//!
//! For the player `trained`, give the file of its weights as the bot.

use std::fs::File;
use std::io::BufReader;
use std::process::ExitCode;
use std::time::Instant;

use qipai_engine::{Game, Player, Rng, Seats, Viewer};
use qipai_parts::{Bots, suite};
use qipai_twenty48::Twenty48;

fn trained(weights: &str) -> Option<Box<dyn Player<Twenty48>>> {
    let mut file = BufReader::new(File::open(weights).ok()?);
    let read_weights = Twenty48::TRAINED?;
    let new_player = read_weights(&mut file).ok()?;
    Some(new_player())
}

fn main() -> ExitCode {
    let mut args = std::env::args().skip(1);
    let bot = args.next().and_then(|name| Twenty48::bot(&name).or_else(|| trained(&name)));
    let games = args.next().and_then(|games| games.parse::<u64>().ok());
    let Some((mut bot, games @ 1..)) = bot.zip(games) else {
        eprintln!("give a bot ({}) or a file of weights, and a number of games", Twenty48::BOTS.join(", "));
        return ExitCode::from(2);
    };
    let start = Instant::now();
    let play = |seed| {
        let mut table = suite::table::<Twenty48>(&[]);
        table.set_bookkeeping(Seats::NONE, false);
        suite::play_out(&mut table, &mut Rng::new(seed), |info, rng| bot.decide(info, rng));
        table.game().view(Viewer::Spectator)
    };
    let ends: Vec<_> = (0..games).map(play).collect();
    let seconds = start.elapsed().as_secs_f64();
    let games = games as f64;

    let mean = ends.iter().map(|end| f64::from(end.score)).sum::<f64>() / games;
    let deviations = ends.iter().map(|end| f64::from(end.score) - mean);
    let variance = deviations.map(|deviation| deviation * deviation).sum::<f64>() / (games - 1.0);
    let moves: f64 = ends.iter().map(|end| f64::from(end.moves)).sum();
    println!("mean {mean:.0}, standard error {:.0}", (variance / games).sqrt());
    println!("{moves} moves, {:.3} µs each", 1e6 * seconds / moves);
    for tile in (8..=16).map(|rank| 1 << rank) {
        let reached = ends.iter().filter(|end| end.board.largest() >= tile).count();
        println!("{tile:>6} {:5.1}%", 100.0 * reached as f64 / games);
    }
    ExitCode::SUCCESS
}
