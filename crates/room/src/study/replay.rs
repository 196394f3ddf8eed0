//! Every step that stands, with all known cards open.

use qipai_engine::{Playable, Viewer, message};

use super::Hand;
use crate::frames;
use crate::limits::MOST_REPLAY;
use crate::wire::{Replay, raw};

impl<G: Playable> Hand<G> {
    pub(super) fn replay(&self) -> Replay {
        let (mut table, cast, viewer, lang) =
            (self.played.start.clone(), &self.cast, Viewer::Omniscient, self.cast.lang);
        let (mut frames, mut steps, mut fault) = (Vec::new(), Vec::new(), self.played.fault.clone());
        let (mut since, mut size) = (0, 0);
        for entry in self.played.end.entries() {
            if table.step(entry.clone()).is_ok() && frames::is_shown(&table) {
                let frame = frames::frame(&table, since, viewer, cast);
                (since, size) = (table.log().len(), size + frame.view.get().len());
                frames.push(frame);
                steps.push(table.entries().len());
            }
            if size > MOST_REPLAY {
                fault = Some(message!("the game is too long to show whole", "对局太长，无法全部显示"));
                break;
            }
        }
        if frames.is_empty() {
            frames.push(frames::frame(&table, since, viewer, cast));
        }
        Replay {
            game: G::ID,
            hand: self.number,
            hands: self.of,
            seat: self.seat.0,
            seats: cast.seats(),
            backdrop: raw(&G::backdrop(table.setup(), lang)),
            rules: G::rules(&table.game().view(viewer), lang),
            frames,
            steps,
            result: frames::summary(&table, viewer, cast),
            fault: fault.map(|fault| fault.get(lang).into()),
            formats: self.formats.clone(),
        }
    }
}
