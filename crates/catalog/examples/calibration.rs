//! Compares a coach's winning chances with how recorded games ended. A draw counts as half a win.
//!
//! `cargo run --release -p qipai-catalog --example calibration -- STRIDE FILE...` judges one move in `STRIDE`.

use std::path::Path;

use qipai_catalog::{HandVisitor, read_hands};
use qipai_engine::{Message, Random, Rng, Step, Table, Turn};
use qipai_parts::{ImportedHand, Playable};

const BINS: usize = 5;

/// The moves of one game whose chances fall in one fifth of the range.
#[derive(Clone, Copy, Default)]
struct Tally {
    moves: f64,
    given: f64,
    won: f64,
}

struct Calibration {
    stride: u32,
    rng: Rng,
    games: Vec<[Tally; BINS]>,
}

impl HandVisitor for Calibration {
    type Stop = Message;

    fn hand<G: Playable>(
        &mut self,
        _: u64,
        ImportedHand { record, .. }: ImportedHand<G>,
    ) -> Result<(), Message> {
        let end = record.referee()?.table;
        if end.turn() != Turn::Over {
            return Ok(());
        }
        let mut table = Table::<G>::new(record.setup).map_err(|illegal| G::explain(&illegal))?;
        let mut tallies = [Tally::default(); BINS];
        for entry in end.entries() {
            if let Step::Act(seat, action) = &entry.step
                && self.rng.below(self.stride) == 0
                && G::is_move(action)
                && let Some(judgement) = G::judge(&table.info_state(*seat), action)
            {
                // The game went on from the move that was made, and not from the best one.
                let given = judgement.prospects - judgement.loss;
                let tally = &mut tallies[((BINS as f64 * given) as usize).min(BINS - 1)];
                tally.moves += 1.0;
                tally.given += given;
                tally.won += f64::midpoint(end.game().score(*seat).signum() as f64, 1.0);
            }
            table.step(entry.clone()).map_err(|illegal| G::explain(&illegal))?;
        }
        self.games.push(tallies);
        Ok(())
    }

    fn unreadable(&mut self, _: u64, _: Option<&str>, problem: Message) -> Result<(), Message> {
        eprintln!("skipped: {problem}");
        Ok(())
    }
}

fn main() -> Result<(), Message> {
    let mut args = std::env::args().skip(1);
    let stride = args.next().and_then(|text| text.parse().ok()).filter(|&stride| stride > 0);
    let stride = stride.ok_or_else(|| Message::raw("give the stride, and then the files"))?;
    let mut calibration = Calibration { stride, rng: Rng::new(1), games: Vec::new() };
    for path in args {
        read_hands(Path::new(&path), &mut calibration)?;
    }
    println!("{} games\n\n| Moves | Given | Won |\n| --- | --- | --- |", calibration.games.len());
    for bin in 0..BINS {
        let sum =
            |part: &dyn Fn(Tally) -> f64| calibration.games.iter().map(|game| part(game[bin])).sum::<f64>();
        let moves = sum(&|tally| tally.moves);
        let given = sum(&|tally| tally.given) / moves;
        let won = sum(&|tally| tally.won) / moves;
        // One game's moves share its result, so the standard error treats each game as a cluster.
        let squares = sum(&|tally| (tally.won - won * tally.moves) * (tally.won - won * tally.moves));
        let margin = 1.96 * squares.sqrt() / moves;
        println!("| {moves} | {:.0}% | {:.0}% ± {:.0} |", 100.0 * given, 100.0 * won, 100.0 * margin);
    }
    Ok(())
}
