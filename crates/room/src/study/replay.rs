//! Every step that stands, with all known cards open.

use qipai_engine::{Entry, Game, Lang, Message, Step, Turn, Usage, Viewer, message};
use qipai_parts::Playable;

use super::Hand;
use crate::frames;
use crate::limits::{MAX_FRAMES, MAX_REPLAY};
use crate::wire::{Exchange, Replay, Try};
use crate::work::Cancellation;

impl<G: Playable> Hand<G> {
    pub(super) fn replay(&self, cancellation: &Cancellation) -> Result<Replay, Message> {
        let (mut table, cast, viewer, lang) =
            (self.played.start.clone(), &self.cast, Viewer::Omniscient, self.cast.lang);
        let (mut frames, mut steps, mut fault) = (Vec::new(), Vec::new(), self.played.fault.clone());
        let (mut since, mut size, mut exchanges) = (0, 0, Vec::new());
        for entry in self.played.end.entries() {
            cancellation.check()?;
            exchanges.extend(exchange(entry, frames.len(), lang));
            if table.step(entry.clone()).is_ok() && frames::is_shown(&table) {
                let mut frame = frames::frame(&table, since, viewer, cast);
                // A hand that fails has no result, so its last step is told without what followed from it.
                if table.turn() == Turn::Over && !self.played.has_result() {
                    frame.view =
                        qipai_parts::scene(&self.played.before(table.entries().len() - 1), viewer, lang);
                    frame.log.truncate(1);
                }
                (since, size) = (table.log().len(), size + frame.view.get().len());
                frames.push(frame);
                steps.push(table.entries().len());
            }
            if size > MAX_REPLAY || !G::IS_HIGH_SCORE_GAME && frames.len() > MAX_FRAMES {
                fault = Some(message!("the game is too long to show whole", "对局太长，无法全部显示"));
                break;
            }
        }
        if frames.is_empty() {
            frames.push(frames::frame(&table, since, viewer, cast));
        }
        Ok(Replay {
            game: G::ID,
            hand: self.number,
            hands: self.of,
            seat: self.seat.0,
            seats: cast.seats(),
            backdrop: G::backdrop(table.setup(), lang),
            rules: G::rules(&table.game().view(viewer), lang),
            frames,
            steps,
            exchanges,
            result: frames::summary(&table, viewer, cast).filter(|_| self.played.has_result()),
            fault: fault.map(|fault| fault.get(lang).into()),
            formats: self.formats.clone(),
        })
    }
}

fn exchange<G: Game>(entry: &Entry<G>, frame: usize, lang: Lang) -> Option<Exchange> {
    let (Step::Act(seat, _), Some(note)) = (&entry.step, &entry.note) else { return None };
    let qipai_engine::Exchange { system, prompt, tries } = note.exchange.clone()?;
    let tries = tries.into_iter().map(|qipai_engine::Try { reasoning, reply, refused }| Try {
        reasoning,
        reply,
        refused,
    });
    let (Usage { input_tokens, output_tokens, milliseconds, .. }, tries) = (note.usage, tries.collect());
    let fallback = note.fallback.as_ref().map(|fallback| fallback.words(lang));
    Some(Exchange {
        frame,
        seat: seat.0,
        system,
        prompt,
        tries,
        fallback,
        input_tokens,
        output_tokens,
        milliseconds,
    })
}
