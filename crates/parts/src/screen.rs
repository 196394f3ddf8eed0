//! A table drawn in text. Games say what each piece of text is; the terminal chooses the colours.

use unicode_width::UnicodeWidthStr;

use qipai_engine::{Card, Game, InfoState, Lang, Seat, Words, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    /// What matters now: the landlord, a bomb, the move to make.
    Accent,
    Good,
    Bad,
    /// What a player says.
    Remark,
    /// A seat's colour. `marked` picks out a piece that has just moved.
    Side {
        seat: Seat,
        marked: bool,
    },
    /// The face of a card.
    Face(Ink),
    /// A block of colour, from 1 upwards as the tile grows.
    Tile(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    Red,
    Blue,
    /// A card's edge.
    Grey,
}

/// The colour, the rank and the suit as they are printed on the card.
pub fn card_face(card: Card) -> (Ink, [String; 2]) {
    let ink = if card.suit() % 2 == 1 { Ink::Red } else { Ink::Black };
    (ink, [Card::rank_face(card.rank()).into(), card.suit_symbol().into()])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub tone: Tone,
    pub text: String,
}

/// One line of text. It never holds a control character, whoever supplied the words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<Span>);

impl Line {
    pub fn new(tone: Tone, text: impl AsRef<str>) -> Line {
        Line::default().put(tone, text)
    }

    pub fn plain(text: impl AsRef<str>) -> Line {
        Line::new(Tone::Plain, text)
    }

    #[must_use]
    pub fn put(mut self, tone: Tone, text: impl AsRef<str>) -> Line {
        self.0.push(Span { tone, text: printable(text.as_ref()) });
        self
    }

    #[must_use]
    pub fn join(mut self, other: Line) -> Line {
        self.0.extend(other.0);
        self
    }

    #[must_use]
    pub fn gap(self, columns: usize) -> Line {
        self.put(Tone::Plain, " ".repeat(columns))
    }

    /// Fills with spaces up to `column`.
    #[must_use]
    pub fn pad(self, column: usize) -> Line {
        let missing = column.saturating_sub(self.width());
        self.gap(missing)
    }

    /// Puts spaces in front, to end at `column`.
    #[must_use]
    pub fn right(self, column: usize) -> Line {
        Line::default().gap(column.saturating_sub(self.width())).join(self)
    }

    /// A seat's name, as wide as any other seat's.
    pub fn name(seat: Seat, names: &[String]) -> Line {
        Line::new(Tone::Strong, &names[seat]).pad(names.iter().map(|name| name.width()).max().unwrap_or(0))
    }

    /// Cards of the 52-card deck on one line.
    pub fn cards(cards: &[Card]) -> Line {
        Line::faces(cards.iter().map(|&card| card_face(card)).map(|(ink, face)| (ink, face.concat())))
    }

    /// The faces of any cards on one line.
    pub fn faces(cards: impl Iterator<Item = (Ink, impl AsRef<str>)>) -> Line {
        let line = cards.fold(Line::default(), |line, (ink, face)| {
            line.put(Tone::Face(ink), format!(" {}", face.as_ref()))
        });
        if line.0.is_empty() { line } else { line.put(Tone::Face(Ink::Black), " ") }
    }

    /// Overlapping cards, each showing two rows of two columns. No cards take no lines.
    pub fn fan(cards: impl Iterator<Item = (Ink, [impl AsRef<str>; 2])>) -> Vec<Line> {
        let (cards, edge): (Vec<_>, _) = (cards.collect(), Tone::Face(Ink::Grey));
        let border = |[left, middle, right]: [&str; 3]| {
            Line::default()
                .gap(2)
                .put(edge, format!("{left}{}──{right}", vec!["──"; cards.len()].join(middle)))
        };
        let row = |row: usize| {
            let line = cards.iter().fold(Line::default().gap(2), |line, (ink, rows)| {
                let text = rows[row].as_ref();
                line.put(edge, "│").put(
                    Tone::Face(*ink),
                    format!("{text}{}", " ".repeat(2_usize.saturating_sub(text.width()))),
                )
            });
            line.put(edge, "  │")
        };
        if cards.is_empty() {
            Vec::new()
        } else {
            vec![border(["┌", "┬", "┐"]), row(0), row(1), border(["└", "┴", "┘"])]
        }
    }

    /// A rule across the table, with a title in it.
    pub fn heading(title: Line) -> Line {
        let line = Line::new(Tone::Faint, "── ").join(title).gap(1);
        let rest = 64_usize.saturating_sub(line.width()).max(2);
        line.put(Tone::Faint, "─".repeat(rest))
    }

    /// Lines up rows of cells. `right` tells which columns hold figures.
    pub fn columns(rows: Vec<Vec<Line>>, right: impl Fn(usize) -> bool) -> Vec<Line> {
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |at| rows.iter().filter_map(|row| row.get(at)).map(Line::width).max().unwrap_or(0);
        let widths: Vec<usize> = (0..count).map(widest).collect();
        let lay_out = |row: Vec<Line>| {
            row.into_iter().enumerate().fold(Line::default(), |line, (at, cell)| {
                line.gap(2).join(if right(at) { cell.right(widths[at]) } else { cell.pad(widths[at]) })
            })
        };
        rows.into_iter().map(lay_out).collect()
    }

    /// Terminal columns, where a Chinese character takes two.
    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect::<String>().trim_end().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// In lower case. The terminal keeps `n`, `q`, `t`, `u`, `y` and `z` for itself.
    Letter(char),
}

/// How a game for one is played with single keys.
pub struct Keys<A: 'static> {
    /// Names the keys in a few words.
    pub legend: Words,
    pub moves: &'static [(A, &'static [Key])],
}

impl<A> Keys<A> {
    pub fn action(&self, key: Key) -> Option<&A> {
        self.moves.iter().find(|(_, keys)| keys.contains(&key)).map(|(action, _)| action)
    }
}

/// A game in the terminal. `names` has one entry for each seat.
pub trait Screen: Game {
    /// How to type moves, as rows of `example<TAB>meaning`.
    const TYPING: Words;
    /// What is typed for a hint.
    const HINT: &'static str = "h";
    /// The moves alone tell a watcher little, so a screen shows the table anew after each.
    const REDRAWN: bool = false;
    /// With keys, a person plays on a full screen, and the game and the best score are kept for next time.
    const KEYS: Option<Keys<Self::Action>> = None;

    /// The whole table, with whichever hands the view shows.
    fn table(view: &Self::View, names: &[String], lang: Lang) -> Vec<Line>;
    /// Reports an event. `view` is the same viewer's, just after it.
    fn narrate(event: &Self::Event, view: &Self::View, names: &[String], lang: Lang) -> Vec<Line>;
    /// Asks the seat for its move.
    fn ask(view: &Self::View, names: &[String], lang: Lang) -> Line;
    /// A move that the viewer could make now.
    fn show(view: &Self::View, action: &Self::Action, lang: Lang) -> Line;

    /// The table for a window that is too low for the usual one.
    fn small_table(view: &Self::View, names: &[String], lang: Lang) -> Vec<Line> {
        Self::table(view, names, lang)
    }

    /// What a bare Enter plays, where there is a choice.
    fn usual(_view: &Self::View) -> Option<Self::Action> {
        None
    }

    /// The bookkeeping that a careful player would do, such as a card counter.
    fn counter(_seen: &InfoState<'_, Self>, _lang: Lang) -> Vec<Line> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_and_latin_cells_line_up() {
        let row = |name: &str, score: &str| vec![Line::plain(name), Line::plain(score)];
        let lines = Line::columns(vec![row("地主", "+16"), row("a\x1bb", "-8")], |column| column == 1);
        assert_eq!(lines.iter().map(Line::text).collect::<Vec<_>>(), ["  地主  +16", "  a b    -8"]);
    }
}
