//! How a worker sits an exam: each player answers the same position.

use qipai_catalog::{ANCHORS, make_bot};
use qipai_engine::Rng;
use qipai_llm::{Note, history};
use qipai_parts::{Aids, Playable};

use super::external::Halt;
use super::worker::{PLAYER_STREAM, Worker, is_forfeit};
use crate::deal::GameResult;
use crate::exam::{Answer, Position};
use crate::folder::to_line;

impl<G: Playable> Worker<'_, G> {
    /// Has every player answer who has not yet done so.
    pub(super) fn answer(&mut self, position: &Position<G>, rng: &Rng) -> Result<(), Halt> {
        // All get the same random numbers, so every model sees the legal moves in the same order.
        let rng = rng.fork(PLAYER_STREAM);
        let info = position.table.info_state(position.seat);
        let unit = self.plan.in_units(1.0);
        let stored = |loss: f64| -(loss / unit).round() as i64;
        let syllabus = G::SYLLABUS.expect("a game with positions has a syllabus");
        let capped = |loss: f64| stored(loss.min(syllabus.max_loss));
        let anchor =
            |name| capped(position.loss(Some(&make_bot::<G>(name).decide(&info, &mut rng.clone()).action)));
        self.deal.anchors = Some(ANCHORS.map(anchor));
        let role =
            syllabus.kinds.iter().position(|kind| kind.key == position.kind.key).map(|index| index as u8);
        self.table = position.table.snapshot();
        for game in self.deal.games.len()..self.games.len() {
            let [player, _] = self.games[game];
            let decision = self.decide(position.seat, [player; 2], &mut rng.clone())?;
            let is_forfeit = is_forfeit(&decision);
            let loss = position.loss(Some(&decision.action).filter(|_| !is_forfeit));
            let scores = [capped(loss), stored(loss)];
            self.deal.games.push(GameResult {
                scores,
                won: [scores[0] == 0, false],
                moves: 1,
                is_redeal: false,
                role,
            });
            if let Some(records) = &mut self.records {
                let lang = self.options.lang;
                let described = format!("{}\n{}", history(&info, lang), G::describe(&info, Aids::ALL, lang));
                *records += &to_line(&Answer {
                    number: self.deal.number,
                    player,
                    kind: position.kind.key.into(),
                    position: described.trim().into(),
                    played: if is_forfeit { "-".into() } else { G::spell(&info.view, &decision.action) },
                    best: G::spell(&info.view, position.best()),
                    loss: self.plan.in_units(-scores[1] as f64),
                    note: Note::of(&decision.note),
                });
            }
        }
        Ok(())
    }
}
