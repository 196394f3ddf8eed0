//! A table as a chat is told of it, and the seats that a chat plays.

use std::any::Any;

use qipai_engine::{Game, Lang, Message, Seat, Table, Viewer, tr};
use tokio::sync::watch;

use super::Live;
use crate::players::is_model;
use crate::wire::{Json, LogLine};

/// Steps of the log that are enough for any tool's result.
const MAX_STEPS: u32 = 60;

/// A place in a table's history.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    hand: u32,
    steps: u32,
}

impl Live {
    pub(crate) fn moment(&self) -> Moment {
        Moment { hand: self.seating.hand, steps: self.steps }
    }

    /// Wakes at each stored change, and when the table is read anew.
    pub(crate) fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub(crate) fn title(&self, lang: Lang) -> &'static str {
        self.game.name.get(lang)
    }

    pub(crate) fn backdrop(&self, lang: Lang) -> Json {
        self.dealer.backdrop(lang)
    }

    pub(crate) fn turn_of(&self, seat: Seat) -> u64 {
        self.turns[seat]
    }

    /// Whether this is the seat's last move, sent again.
    pub(crate) fn has_just_played(&self, seat: Seat, turn: u64, text: &str) -> bool {
        self.waits[seat]
            .sent
            .as_ref()
            .is_some_and(|(then, sent)| (*then, &sent[..]) == (turn, text) && turn + 1 == self.turns[seat])
    }

    /// The position in words, and the legal moves as models read them best.
    pub(crate) fn describe(&self, seat: Seat, lang: Lang) -> (String, Vec<String>) {
        self.dealer.describe(seat, lang)
    }

    pub(crate) fn log_since(&self, seat: Seat, since: Option<Moment>, lang: Lang) -> Vec<String> {
        let from = since.filter(|since| since.hand == self.seating.hand).map_or(0, |since| since.steps);
        let (steps, cast) = (self.steps.saturating_sub(from).min(MAX_STEPS), self.cast(Some(seat), lang));
        let plain = |LogLine { speaker, spans }| {
            let words = spans.into_iter().map(|(_, text)| text).collect::<Vec<String>>().join(" ");
            speaker
                .map_or(words.clone(), |speaker| format!("{}: “{words}”", cast.names[usize::from(speaker)]))
        };
        self.dealer.recap(Viewer::Seat(seat), &cast, steps as usize).into_iter().map(plain).collect()
    }

    /// The table as the terminal would draw it, for when the seat is not to move.
    pub(crate) fn outline(&self, seat: Seat, lang: Lang) -> String {
        self.dealer.outline(seat, &self.cast(Some(seat), lang))
    }

    pub(super) fn ending(&self, seat: Seat) -> Option<Message> {
        let hand = self.is_over().then_some(self.seating.hand)?;
        Some(Message::new(|lang| {
            let summary = self.dealer.summary(Viewer::Seat(seat), &self.cast(Some(seat), lang));
            let lines =
                summary.into_iter().flat_map(|summary| [summary.headline].into_iter().chain(summary.details));
            tr!(
                lang,
                "Hand {hand} has ended:\n{}",
                "第 {hand} 局已结束：\n{}",
                lines.collect::<Vec<_>>().join("\n")
            )
        }))
    }

    pub(crate) fn is_played_by_chat(&self, seat: Seat) -> bool {
        let chair = &self.seating.chairs[seat];
        self.seating.chat_plays && chair.token.is_none() && !is_model(&chair.sitter.player)
    }

    pub(crate) fn awaited_from_chat(&self) -> Option<Seat> {
        Seat::all(self.waits.len()).find(|&seat| self.awaits(seat) && self.is_played_by_chat(seat))
    }

    /// With every hidden card.
    pub(crate) fn as_game<G: Game + 'static>(&self) -> Option<&Table<G>> {
        (&*self.dealer as &dyn Any).downcast_ref()
    }
}
