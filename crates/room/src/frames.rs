//! One step of a hand as one viewer is shown it, live or in a replay.

use qipai_engine::{Cause, Rng, Seat, Step, Table, Turn, Viewer, excerpt};
use qipai_parts::{Ink, Line, Playable, Summary, Tone};

use crate::cast::Cast;
use crate::limits::MAX_TALK;
use crate::wire::{Frame, LogLine, Style};

/// The scene now, and the log of the events from `since` on.
pub(crate) fn frame<G: Playable>(table: &Table<G>, since: usize, viewer: Viewer, cast: &Cast) -> Frame {
    Frame { view: qipai_parts::scene(table, viewer, cast.lang), log: log(table, since, viewer, cast) }
}

/// Whether the table is shown as it is, or only after the draw that is due.
pub(crate) fn is_shown<G: Playable>(table: &Table<G>) -> bool {
    G::SHOWS_CHANCE_APART || table.turn() != Turn::Chance
}

pub(crate) fn summary<G: Playable>(table: &Table<G>, viewer: Viewer, cast: &Cast) -> Option<Summary> {
    let summary = || G::summary(&table.game().view(viewer), table.events(viewer), &cast.names, cast.lang);
    (table.turn() == Turn::Over).then(summary)
}

/// The log of the last `steps` steps. A line depends on the view of its time, so the hand is played again.
pub(crate) fn recap<G: Playable>(now: &Table<G>, viewer: Viewer, cast: &Cast, steps: usize) -> Vec<LogLine> {
    let Ok(mut table) = Table::<G>::new(now.setup().clone()) else { return Vec::new() };
    let (mut lines, mut since) = (Vec::new(), 0);
    for (left, entry) in (0..now.entries().len()).rev().zip(now.entries()) {
        if table.step(entry.clone()).is_ok() && is_shown(&table) {
            if left < steps {
                lines.extend(log(&table, since, viewer, cast));
            }
            since = table.log().len();
        }
    }
    lines
}

fn log<G: Playable>(table: &Table<G>, since: usize, viewer: Viewer, cast: &Cast) -> Vec<LogLine> {
    let (view, lang, mut lines) = (table.game().view(viewer), cast.lang, Vec::new());
    let mut rng = Rng::new(cast.salt).fork(table.entries().len() as u64);
    let last_move = table.entries().iter().rev().take(if G::SHOWS_CHANCE_APART { 1 } else { 2 });
    let mut note = last_move
        .filter_map(|entry| match (&entry.step, &entry.note) {
            (Step::Act(seat, _), Some(note)) => Some((*seat, note)),
            _ => None,
        })
        .next();
    for (audience, event) in table.log()[since..].iter().filter(|(audience, _)| audience.includes(viewer)) {
        lines.extend(G::log(event, &view, &cast.names, lang).iter().filter_map(styled));
        if audience.includes(Viewer::Spectator) {
            let talk = |(seat, player): (Seat, &String)| {
                Some(said(seat, G::talk(player, seat, event, lang, &mut rng)?))
            };
            lines.extend(Seat::all(cast.players.len()).zip(&cast.players).filter_map(talk));
        }
        // A model's words may name its cards.
        if let Some((seat, note)) = note.take() {
            let is_open = viewer == Viewer::Omniscient;
            lines.extend(note.remark.iter().filter(|_| is_open).map(|remark| said(seat, remark)));
            lines.extend(note.fallback.iter().filter_map(|fallback| {
                // A provider's complaint may name the owner's account.
                let is_told = is_open && !matches!(fallback.cause, Cause::Rejected | Cause::Transport);
                let why = if is_told { excerpt(&fallback.why, 400) } else { String::new() };
                styled(&Line::new(Tone::Bad, fallback.words(lang)).put(Tone::Faint, why))
            }));
        }
    }
    let headline = summary(table, viewer, cast).map(|summary| Line::new(Tone::Accent, summary.headline));
    lines.extend(headline.as_ref().and_then(styled));
    lines
}

pub(crate) fn said(seat: Seat, words: &str) -> LogLine {
    LogLine { speaker: Some(seat.0), spans: vec![(Style::Plain, excerpt(words, 2 * MAX_TALK))] }
}

/// Without the spaces that line up a terminal's columns. `None` for a blank line.
fn styled(line: &Line) -> Option<LogLine> {
    let style = |tone| match tone {
        Tone::Faint => Style::Faint,
        Tone::Strong => Style::Strong,
        Tone::Accent => Style::Accent,
        Tone::Good => Style::Good,
        Tone::Bad => Style::Bad,
        Tone::Face(Ink::Red) => Style::RedCard,
        Tone::Face(_) => Style::Card,
        _ => Style::Plain,
    };
    // A terminal tells sides apart by number, and the page by name.
    let spans = line.spans().iter().filter(|span| !matches!(span.tone, Tone::Side { .. }));
    let spans = spans.map(|span| (style(span.tone), excerpt(&span.text, usize::MAX)));
    let spans: Vec<_> = spans.filter(|(_, text)| !text.is_empty()).collect();
    (!spans.is_empty()).then_some(LogLine { speaker: None, spans })
}
