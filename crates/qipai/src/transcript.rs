//! A game told line by line to one viewer, live or from a record.

use qipai_engine::{Cause, Lang, Note, Rng, Seat, Table, Turn, Viewer, excerpt, tr};
use qipai_parts::{Bots, Line, Scoring, Screen, Tone};

use crate::console;

const LONGEST_NAME: usize = 20;
/// Room under a redrawn table for a move, a remark and what followed.
const TOLD_ROWS: usize = 4;

pub(crate) struct Transcript {
    pub(crate) viewer: Viewer,
    pub(crate) names: Vec<String>,
    /// The hand fails, so of the step that ends it only the step itself is told.
    pub(crate) withholds_result: bool,
    players: Vec<String>,
    lang: Lang,
    /// How many of this hand's events have been gone through, and how many of those were the viewer's.
    read: usize,
    told: usize,
}

impl Transcript {
    /// `players` may come from a file, so it may be short or hold anything.
    pub(crate) fn new(viewer: Viewer, players: &[String], seats: usize, lang: Lang) -> Transcript {
        let name = |seat: Seat| {
            let player = players.get(seat.index()).map_or("", String::as_str);
            match player.strip_prefix("llm:").unwrap_or(player) {
                _ if viewer == Viewer::Seat(seat) => tr!(lang, "You", "你"),
                "" | "human" => tr!(lang, "player {seat}", "玩家 {seat}"),
                name if players.iter().filter(|other| *other == player).count() > 1 => {
                    format!("{} {seat}", excerpt(name, LONGEST_NAME))
                }
                name => excerpt(name, LONGEST_NAME),
            }
        };
        Transcript {
            viewer,
            names: Seat::all(seats).map(name).collect(),
            withholds_result: false,
            players: players.into(),
            lang,
            read: 0,
            told: 0,
        }
    }

    /// Starts a hand, or the same one again.
    pub(crate) fn restart(&mut self) {
        (self.read, self.told) = (0, 0);
    }

    /// Shows what `tell` returned: under the redrawn table, for a watcher of a game that needs that.
    pub(crate) fn show<G: Screen + Scoring>(&self, table: &Table<G>, told: Vec<Line>) -> std::io::Result<()> {
        let watching =
            self.viewer == Viewer::Omniscient && (table.turn() != Turn::Over || G::IS_HIGH_SCORE_GAME);
        if !(G::REDRAWN && watching && console::is_screen()) {
            return console::show(told);
        }
        let lines = fitted::<G>(&table.game().view(self.viewer), &self.names, TOLD_ROWS, self.lang);
        let is_brief = told.len() < lines.len() / 2;
        console::redraw(lines.into_iter().chain(told.into_iter().filter(|_| is_brief)))
    }

    /// Tells the table's latest step. With dice, the bots may talk.
    pub(crate) fn tell<G: Screen + Scoring + Bots>(
        &mut self,
        table: &Table<G>,
        talk: Option<Rng>,
    ) -> Vec<Line> {
        let view = table.game().view(self.viewer);
        let mut lines = Vec::new();
        let mut note = table.entries().last().and_then(|entry| entry.note.as_deref());
        let news = &table.log()[std::mem::replace(&mut self.read, table.log().len())..];
        let limit = if self.withholds_result && table.turn() == Turn::Over { 1 } else { news.len() };
        for (audience, event) in
            news.iter().filter(|(audience, _)| audience.includes(self.viewer)).take(limit)
        {
            self.told += 1;
            lines.extend(G::narrate(event, &view, &self.names, self.lang));
            if let Some(rng) = talk.as_ref().filter(|_| audience.includes(Viewer::Spectator)) {
                let rng = &mut rng.fork(self.told as u64);
                let said = Seat::all(self.names.len())
                    .filter_map(|seat| G::talk(self.players.get(seat.index())?, seat, event, self.lang, rng));
                lines.extend(said.map(|words| Line::default().gap(6).join(quoted(words))));
            }
            // The note goes with the move, before whatever the move brought about.
            if let Some(note) = note.take() {
                let told = note_lines(note, self.viewer == Viewer::Omniscient, self.lang);
                lines.extend(told.into_iter().map(|line| Line::default().gap(6).join(line)));
            }
        }
        lines
    }
}

/// The table, in its small form if the window would not have `spare` rows left.
pub(crate) fn fitted<G: Screen + Scoring>(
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

/// A remark or a reason may name cards, so without `open` only the fact and cause of a fallback are told.
pub(crate) fn note_lines(note: &Note, open: bool, lang: Lang) -> Vec<Line> {
    let remark = note.remark.iter().filter(|_| open).map(|remark| quoted(remark));
    let fallback = note.fallback.iter().map(|fallback| {
        let line = Line::new(Tone::Bad, fallback.words(lang));
        match fallback.cause {
            _ if open => line.put(Tone::Faint, format!(" · {}", excerpt(&fallback.why, 400))),
            Cause::Rejected | Cause::Transport => line.put(
                Tone::Faint,
                tr!(lang, " · `qipai models test` says why", " · 用 `qipai models test` 查看原因"),
            ),
            _ => line,
        }
    });
    remark.chain(fallback).collect()
}

pub(crate) fn deal_heading<G: qipai_engine::Notation>(number: u64, lang: Lang) -> Line {
    Line::heading(Line::new(
        Tone::Strong,
        tr!(lang, "{} · {} {number}", "{} · 第 {number} {}", G::NAME.get(lang), G::HAND.get(lang)),
    ))
}
