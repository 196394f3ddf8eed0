//! Reads the CSV of a PokerNow log, as the site wrote it or as a spreadsheet saved it again, into rows that run
//! from the oldest to the newest.

use std::iter::Peekable;

use jiff::Timestamp;
use qipai_engine::{Message, message};
use qipai_parts::TextLines;

use super::metadata::utc_time;
use super::words::strip_prefix_ignoring_case;

/// A log must be held whole, since it comes newest first. A long night's is about 2 MiB.
const MAX_LOG_MIB: usize = 64;

/// Over twenty years lie between two rows whose numbers differ by this much.
const MAX_STEP: u64 = 70_000_000_000_000;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
pub(super) const START: &str = "-- starting hand #";
pub(super) const END: &str = "-- ending hand #";

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) entry: String,
    /// The site's rising number for the row. It is `None` unless every row has its own.
    pub(super) order: Option<u64>,
    /// Only a hand's first row keeps its time.
    pub(super) time: Option<String>,
}

impl Row {
    /// Returns whether this is one of the three rows that every hand has: its first, its stacks and its last.
    pub(super) fn is_landmark(&self) -> bool {
        self.entry.starts_with(START) || self.entry.starts_with(END) || stacks(&self.entry).is_some()
    }
}

/// The delimiter, and the index of each column.
#[derive(Clone, Copy)]
struct Layout {
    delimiter: char,
    entry: usize,
    at: Option<usize>,
    order: Option<usize>,
}

/// Returns whether a line is a log's header, or a hand's first or last row in a log that has lost its header.
pub(super) fn begins(line: &str) -> bool {
    let entry = line.trim_start_matches([' ', '"']);
    header(line).is_some() || entry.starts_with(START) || entry.starts_with(END)
}

/// Reads a line like `entry,at,order`.
fn header(line: &str) -> Option<Layout> {
    // Every other row is longer.
    if line.len() > 80 {
        return None;
    }
    let delimiter = line.chars().find(|c| DELIMITERS.contains(c))?;
    let column = |name| {
        line.split(delimiter).position(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(name))
    };
    let layout = Layout { delimiter, entry: column("entry")?, at: column("at"), order: column("order") };
    layout.at.or(layout.order).map(|_| layout)
}

/// Returns what follows the title of a row like `Player stacks: …`.
pub(super) fn stacks(entry: &str) -> Option<&str> {
    strip_prefix_ignoring_case(entry, "player stacks:")
        .or_else(|| strip_prefix_ignoring_case(entry, "players stacks:"))
}

/// Takes one log, which ends where the header of another begins. Returns `None` at the end of the file.
pub(super) fn take_log(lines: &mut Peekable<TextLines<'_>>) -> Option<Result<Vec<Row>, Message>> {
    let (first, line) = lines.next()?;
    let line = line.unwrap_or_default();
    let (layout, mut text) = match header(&line) {
        Some(layout) => (layout, String::new()),
        None => {
            let after_entry = line.rsplit("--").next().unwrap_or_default();
            let delimiter = after_entry.chars().find(|c| DELIMITERS.contains(c)).unwrap_or('\t');
            (Layout { delimiter, entry: 0, at: Some(1), order: Some(2) }, line)
        }
    };
    text.push('\n');
    while let Some((_, line)) =
        lines.next_if(|(_, line)| !line.as_deref().is_ok_and(|line| header(line).is_some()))
    {
        // An overlong line is no row of the site's. A hand that it replaces a row of will not add up.
        if text.len() <= MAX_LOG_MIB << 20 {
            text.push_str(line.as_deref().unwrap_or_default().trim_matches(' '));
            text.push('\n');
        }
    }
    if text.len() > MAX_LOG_MIB << 20 {
        let problem = message!(
            "a PokerNow log may be at most {MAX_LOG_MIB} MiB long",
            "一份 PokerNow 日志最多 {MAX_LOG_MIB} MiB"
        );
        return Some(Err(problem.at_line(first)));
    }
    Some(read_rows(&text, first, layout).map(oldest_first))
}

fn read_rows(text: &str, first: usize, layout: Layout) -> Result<Vec<Row>, Message> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(layout.delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    while reader.read_record(&mut record).map_err(|error| Message::malformed(error).at_line(first))? {
        let cell =
            |column: Option<usize>| column.and_then(|column| record.get(column)).unwrap_or_default().trim();
        let entry = cell(Some(layout.entry));
        if entry.is_empty() || entry.starts_with("sep=") {
            continue;
        }
        let order = read_order(cell(layout.order));
        let time = entry.starts_with(START).then(|| utc_time(cell(layout.at)).or_else(|| time_of(order?)));
        // The reader now stands at the line after the row.
        let line = first + (reader.position().line() as usize).saturating_sub(2);
        rows.push(Row { line, entry: entry.into(), order, time: time.flatten() });
    }
    Ok(rows)
}

/// A spreadsheet may have rounded the number to one like `1,67246E+14`, which is of no use.
fn read_order(cell: &str) -> Option<u64> {
    if let Ok(order) = cell.parse() {
        return Some(order);
    }
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    let figures =
        cell.bytes().take_while(|byte| !byte.eq_ignore_ascii_case(&b'e')).filter(u8::is_ascii_digit);
    (number < libm::exp10(figures.count() as f64)).then_some(number as u64)
}

/// The site's numbers count hundredths of a millisecond since 1970. This tells the time where a spreadsheet has
/// rewritten the dates in an order that cannot be known.
fn time_of(order: u64) -> Option<String> {
    const YEAR_2019: i64 = 1_546_300_800;
    let second = i64::try_from(order / 100_000).ok().filter(|&second| second > YEAR_2019)?;
    utc_time(&Timestamp::from_second(second).ok()?.to_string())
}

/// Sorts the rows by their numbers. Without those the file's own order holds, in one direction or the other.
fn oldest_first(mut rows: Vec<Row>) -> Vec<Row> {
    let mut sorted: Vec<&Row> = rows.iter().collect();
    sorted.sort_by_key(|row| row.order);
    let is_clash = |pair: &[&Row]| pair[0].order == pair[1].order && pair[0].entry != pair[1].entry;
    // The site's numbers are all equally long, so one that is far smaller than the next has lost a digit.
    let is_leap =
        |pair: &[&Row]| pair[0].order.zip(pair[1].order).is_some_and(|(one, next)| next - one > MAX_STEP);
    if rows.iter().all(|row| row.order.is_some())
        && !sorted.windows(2).any(|pair| is_clash(pair) || is_leap(pair))
    {
        rows.sort_by_key(|row| row.order);
        // Two downloads of one game overlap.
        rows.dedup_by_key(|row| row.order);
        return rows;
    }
    // A hand's stacks follow its first row.
    let marks: Vec<&str> =
        rows.iter().filter(|row| row.is_landmark()).map(|row| row.entry.as_str()).collect();
    let count = |start: usize| {
        marks
            .windows(2)
            .filter(|pair| pair[start].starts_with(START) && stacks(pair[1 - start]).is_some())
            .count()
    };
    if count(1) >= count(0) {
        rows.reverse();
    }
    for row in &mut rows {
        row.order = None;
    }
    rows
}
