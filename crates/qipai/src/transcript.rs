//! Narrates a game line by line to one viewer, live or from a record.

use qipai_catalog::player_title;
use qipai_engine::{Lang, Notation, Rng, Seat, Table, Turn, Viewer, excerpt, tr};
use qipai_llm::{Cause, Note};
use qipai_parts::{Bots, Line, MovedBy, Scoring, Screen, Tone};

use crate::console;

const MAX_NAME_LENGTH: usize = 20;
/// Table talk and notes are indented by this much, under the move that they follow.
const REMARK_INDENT: usize = 6;
/// These rows are kept free under a redrawn table, for a move, a remark and what followed.
const NARRATION_ROWS: usize = 4;

/// Follows a table's event log, and remembers how far it has been narrated.
pub(crate) struct Transcript {
    pub(crate) viewer: Viewer,
    /// What the viewer calls each seat.
    pub(crate) names: Vec<String>,
    /// It is set for a hand that fails verification. The last step is then narrated without the result that follows it.
    pub(crate) withholds_result: bool,
    players: Vec<String>,
    lang: Lang,
    /// How many events of this hand's log have been read.
    events_read: usize,
    /// How many of those the viewer could see. Table talk is seeded by this count, which hidden events do not move.
    events_shown: usize,
}

impl Transcript {
    /// `players` may come from a file, so it may be short or hold anything.
    pub(crate) fn new(viewer: Viewer, players: &[String], seats: usize, lang: Lang) -> Transcript {
        let name = |seat: Seat| {
            let player = players.get(seat.index()).map_or("", String::as_str);
            // English keeps the ids, since those are what its users type.
            let title = player_title(player, lang);
            match lang.pick(player.strip_prefix("llm:").unwrap_or(player), &title) {
                _ if viewer == Viewer::Seat(seat) => tr!(lang, "You", "你"),
                "" | "human" => tr!(lang, "player {seat}", "玩家 {seat}"),
                name if players.iter().filter(|other| *other == player).count() > 1 => {
                    format!("{} {seat}", excerpt(name, MAX_NAME_LENGTH))
                }
                name => excerpt(name, MAX_NAME_LENGTH),
            }
        };
        Transcript {
            viewer,
            names: Seat::all(seats).map(name).collect(),
            withholds_result: false,
            players: players.into(),
            lang,
            events_read: 0,
            events_shown: 0,
        }
    }

    /// Starts a hand, or the same one again.
    pub(crate) fn restart(&mut self) {
        self.events_read = 0;
        self.events_shown = 0;
    }

    /// Shows the lines from [`Self::narrate_step`]. A watcher of a `REDRAWN` game gets them under a fresh picture of the table.
    pub(crate) fn show<G: Screen + Scoring>(
        &self,
        table: &Table<G>,
        narration: Vec<Line>,
    ) -> std::io::Result<()> {
        let watching =
            self.viewer == Viewer::Omniscient && (table.turn() != Turn::Over || G::IS_HIGH_SCORE_GAME);
        if !(G::REDRAWN && watching && console::is_screen()) {
            return console::show(narration);
        }
        let mut lines =
            table_to_fit::<G>(&table.game().view(self.viewer), &self.names, NARRATION_ROWS, self.lang);
        // A long narration would scroll the table off the screen.
        if narration.len() < lines.len() / 2 {
            lines.extend(narration);
        }
        console::redraw(lines)
    }

    /// Narrates the table's latest step. With an RNG in `talk`, the bots may talk.
    pub(crate) fn narrate_step<G: Screen + Scoring + Bots>(
        &mut self,
        table: &Table<G>,
        talk: Option<Rng>,
    ) -> Vec<Line> {
        let view = table.game().view(self.viewer);
        let mut lines = Vec::new();
        let last = table.entries().last();
        let mut note = last.and_then(|entry| Note::of(&entry.note));
        let mut moved_by = last.and_then(|entry| MovedBy::of(&entry.note));
        let events = &table.log()[self.events_read..];
        self.events_read = table.log().len();
        let limit = if self.withholds_result && table.turn() == Turn::Over { 1 } else { events.len() };
        let visible = events.iter().filter(|(audience, _)| audience.includes(self.viewer));
        for (audience, event) in visible.take(limit) {
            self.events_shown += 1;
            lines.extend(G::narrate(event, &view, &self.names, self.lang));
            // Bots talk only about public events, so their talk reveals nothing.
            if let Some(rng) = &talk
                && audience.includes(Viewer::Spectator)
            {
                let rng = &mut rng.fork(self.events_shown as u64);
                let said = Seat::all(self.names.len())
                    .filter_map(|seat| G::talk(self.players.get(seat.index())?, seat, event, self.lang, rng));
                lines.extend(said.map(|words| Line::default().gap(REMARK_INDENT).join(quoted(words))));
            }
            // The note goes with the move, before whatever the move brought about.
            if let Some(note) = note.take() {
                let narration = note_lines(&note, self.viewer == Viewer::Omniscient, self.lang);
                lines.extend(narration.into_iter().map(|line| Line::default().gap(REMARK_INDENT).join(line)));
            }
            if let Some(mover) = moved_by.take() {
                lines.push(Line::default().gap(REMARK_INDENT).put(Tone::Faint, mover.words().get(self.lang)));
            }
        }
        lines
    }
}

/// Draws the table, in its small form if the window would not have `spare` rows left.
pub(crate) fn table_to_fit<G: Screen + Scoring>(
    view: &G::View,
    names: &[String],
    spare: usize,
    lang: Lang,
) -> Vec<Line> {
    let usual = G::table(view, names, lang);
    if usual.len() + spare < console::rows() { usual } else { G::small_table(view, names, lang) }
}

fn quoted(words: &str) -> Line {
    Line::new(Tone::Remark, format!("“{}”", excerpt(words, 200)))
}

/// A remark or a reason may name cards, so unless `reveals_cards` is set, only the fact and cause of a fallback are shown.
pub(crate) fn note_lines(note: &Note, reveals_cards: bool, lang: Lang) -> Vec<Line> {
    let remark = note.remark.iter().filter(|_| reveals_cards).map(|remark| quoted(remark));
    let fallback = note.fallback.iter().map(|fallback| {
        let line = Line::new(Tone::Bad, fallback.words(lang));
        match fallback.cause {
            _ if reveals_cards => line.put(Tone::Faint, format!(" · {}", excerpt(&fallback.why, 400))),
            Cause::Rejected | Cause::Transport => line.put(
                Tone::Faint,
                tr!(lang, " · `qipai models test` says why", " · 用 `qipai models test` 查看原因"),
            ),
            _ => line,
        }
    });
    remark.chain(fallback).collect()
}

pub(crate) fn deal_heading<G: Notation>(number: u64, lang: Lang) -> Line {
    Line::heading(Line::new(
        Tone::Strong,
        tr!(lang, "{} · {} {number}", "{} · 第 {number} {}", G::NAME.get(lang), G::HAND.get(lang)),
    ))
}
