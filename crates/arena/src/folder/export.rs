//! Exports every game of a match as a row of CSV.

use std::io::Write;

use csv::Writer;
use qipai_engine::Message;

use super::dir::MatchDir;
use crate::report::csv_text;

/// Writes a row for each side of each game, in the order in which the deals were finished.
pub fn write_games(dir: &MatchDir, out: impl Write) -> Result<(), Message> {
    let plan = &dir.plan;
    let sides = plan.games();
    let mut writer = Writer::from_writer(out);
    let names: Vec<String> = plan.players.iter().map(|player| csv_text(&player.name)).collect();
    writer
        .write_record(["deal", "game", "index", "player", "opponent", "score", "won", "moves"])
        .map_err(Message::system)?;
    dir.read(|deal| {
        for (number, (game, sides)) in (1_u32..).zip(deal.games.iter().zip(&sides)) {
            for side in 0..plan.side_count() {
                let opponent = if plan.is_solo() { "" } else { &names[sides[1 - side]] };
                let score = plan.in_units(game.scores[side] as f64);
                let row = (
                    deal.number,
                    number,
                    sides[side],
                    &names[sides[side]],
                    opponent,
                    score,
                    u8::from(game.won[side]),
                    game.moves,
                );
                writer.serialize(row).map_err(Message::system)?;
            }
        }
        Ok(())
    })?;
    writer.flush().map_err(Message::system)
}
