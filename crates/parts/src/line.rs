//! Styled lines of text, and their layout. A game says what each piece of text is, and the terminal or the page chooses
//! its colour.

use qipai_engine::{Card, Seat, printable};
use unicode_width::UnicodeWidthStr;

/// The width of a heading's rule, in terminal columns.
const HEADING_WIDTH: usize = 64;

/// The role of a piece of text, which decides its style.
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

/// The colour in which a card is printed.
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
    let ink = if matches!(card.suit_symbol(), '♥' | '♦') { Ink::Red } else { Ink::Black };
    (ink, [Card::rank_face(card.rank()).into(), card.suit_symbol().into()])
}

/// A run of text in one tone.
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

    /// Appends text.
    #[must_use]
    pub fn put(mut self, tone: Tone, text: impl AsRef<str>) -> Line {
        self.0.push(Span { tone, text: printable(text.as_ref()) });
        self
    }

    /// Appends another line.
    #[must_use]
    pub fn join(mut self, other: Line) -> Line {
        self.0.extend(other.0);
        self
    }

    /// Appends spaces.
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
        let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
        Line::new(Tone::Strong, &names[seat]).pad(widest)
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
        const EDGE: Tone = Tone::Face(Ink::Grey);
        let cards: Vec<_> = cards.collect();
        if cards.is_empty() {
            return Vec::new();
        }
        let border = |[left, middle, right]: [&str; 3]| {
            let tops = vec!["──"; cards.len()].join(middle);
            Line::default().gap(2).put(EDGE, format!("{left}{tops}──{right}"))
        };
        let row = |row: usize| {
            let mut line = Line::default().gap(2);
            for (ink, rows) in &cards {
                let text = rows[row].as_ref();
                let padding = " ".repeat(2_usize.saturating_sub(text.width()));
                line = line.put(EDGE, "│").put(Tone::Face(*ink), format!("{text}{padding}"));
            }
            line.put(EDGE, "  │")
        };
        vec![border(["┌", "┬", "┐"]), row(0), row(1), border(["└", "┴", "┘"])]
    }

    /// A rule across the table, with a title in it.
    pub fn heading(title: Line) -> Line {
        let line = Line::new(Tone::Faint, "── ").join(title).gap(1);
        let rest = HEADING_WIDTH.saturating_sub(line.width()).max(2);
        line.put(Tone::Faint, "─".repeat(rest))
    }

    /// Lines up rows of cells. `is_right_aligned` is asked about each column's index.
    pub fn columns(rows: Vec<Vec<Line>>, is_right_aligned: impl Fn(usize) -> bool) -> Vec<Line> {
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest =
            |column| rows.iter().filter_map(|row| row.get(column)).map(Line::width).max().unwrap_or(0);
        let widths: Vec<usize> = (0..count).map(widest).collect();
        let lay_out = |row: Vec<Line>| {
            let mut line = Line::default();
            for (column, cell) in row.into_iter().enumerate() {
                let width = widths[column];
                let aligned = if is_right_aligned(column) { cell.right(width) } else { cell.pad(width) };
                line = line.gap(2).join(aligned);
            }
            line
        };
        rows.into_iter().map(lay_out).collect()
    }

    /// The width in terminal columns, where a Chinese character takes two.
    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// The text without its tones or trailing spaces.
    pub fn text(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect::<String>().trim_end().into()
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
