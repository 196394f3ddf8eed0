//! Files of hands in every format, taken as `verify`, `replay` and `export` take them.

use qipai_catalog::{HandVisitor, read_lines};
use qipai_engine::{Lang, Message, Record, Seat, Seats, Table, Turn, Viewer};
use qipai_files::Lines;
use qipai_parts::{ExportSlot, ImportedHand, Playable};
use serde_json::{Map, Value};

use crate::samples::sample;
use crate::tables::{TableVisitor, headings, with_table};

pub(crate) fn run(bytes: &[u8]) -> bool {
    let mut check = RoundTrip { lang: Lang::ALL[bytes.len() % 2], accepted: false };
    matches!(read_lines(Lines::from_bytes(bytes), &mut check), Ok(Ok(_))) && check.accepted
}

/// Shows each hand, and requires that a sound one reads back the same from each of its exports.
struct RoundTrip {
    lang: Lang,
    accepted: bool,
}

impl HandVisitor for RoundTrip {
    type Stop = Message;

    fn hand<G: Playable>(
        &mut self,
        _: u64,
        ImportedHand { record, fault }: ImportedHand<G>,
    ) -> Result<(), Message> {
        let Ok(verdict) = record.referee() else { return Ok(()) };
        let found = G::findings(&record, &verdict.table);
        show(&verdict.table, self.lang);
        if verdict.fault.or(fault).is_some() {
            return Ok(());
        }
        self.accepted = true;
        assert_eq!(read_back(record.to_text().as_bytes()), Ok((verdict.moves, found.clone())));
        for &format in G::EXPORTS {
            let Some(bytes) = export(&record, &verdict.table, format) else { continue };
            let text = || String::from_utf8_lossy(&bytes);
            let (_, again) = read_back(&bytes).unwrap_or_else(|why| panic!("{format}: {why}\n{}", text()));
            assert_eq!(again.get("stacks"), found.get("stacks"), "{format}:\n{}", text());
        }
        Ok(())
    }

    fn unreadable(&mut self, _: u64, _: Option<&str>, _: Message) -> Result<(), Message> {
        Ok(())
    }
}

/// Narrates every event, and draws the table as it was left.
fn show<G: Playable>(recorded: &Table<G>, lang: Lang) {
    let mut table = Table::<G>::new(recorded.setup().clone()).unwrap();
    let viewer = Viewer::Omniscient;
    let names: Vec<String> = Seat::all(table.game().seats()).map(|seat| seat.to_string()).collect();
    table.set_bookkeeping(Seats::NONE, true);
    for entry in recorded.entries() {
        let events_read = table.log().len();
        table.step(entry.clone()).unwrap();
        let view = table.game().view(viewer);
        for (_, event) in table.log()[events_read..].iter().filter(|(audience, _)| audience.includes(viewer))
        {
            G::narrate(event, &view, &names, lang);
        }
    }
    let view = table.game().view(viewer);
    G::table(&view, &names, lang);
    qipai_parts::scene(&table, viewer, lang);
    if table.turn() == Turn::Over {
        G::summary(&view, table.events(viewer), &names, lang);
        table.game().next();
    }
}

fn export<G: Playable>(record: &Record<G>, table: &Table<G>, format: &str) -> Option<Vec<u8>> {
    G::export(record, table, format, ExportSlot { number: 1, alone: true, seat: Seat(0) }).ok()
}

/// The number of moves, and the game's findings.
type Findings = (usize, Map<String, Value>);

/// Reads a file that must hold exactly one sound hand.
fn read_back(bytes: &[u8]) -> Result<Findings, Message> {
    let mut sound = SoundHands(Vec::new());
    read_lines(Lines::from_bytes(bytes), &mut sound)??;
    let [found] = sound.0.try_into().map_err(|_| Message::raw("this is not one hand"))?;
    Ok(found)
}

/// Collects hands, and stops at the first that has a fault.
struct SoundHands(Vec<Findings>);

impl HandVisitor for SoundHands {
    type Stop = Message;

    fn hand<G: Playable>(
        &mut self,
        _: u64,
        ImportedHand { record, fault }: ImportedHand<G>,
    ) -> Result<(), Message> {
        let verdict = record.referee()?;
        self.0.push((verdict.moves, G::findings(&record, &verdict.table)));
        verdict.fault.or(fault).map_or(Ok(()), Err)
    }

    fn unreadable(&mut self, _: u64, _: Option<&str>, problem: Message) -> Result<(), Message> {
        Err(problem)
    }
}

/// Writes a table in a format, if its game has that one.
pub(crate) struct Export(pub(crate) &'static str);

impl TableVisitor for Export {
    type Output = Option<Vec<u8>>;

    fn run<G: Playable>(self, table: Table<G>) -> Self::Output {
        let entries = table.entries().to_vec();
        let scores = (table.turn() == Turn::Over).then(|| table.scores());
        let record = Record { entries, scores, ..Record::<G>::new(table.setup().clone()) };
        match self.0 {
            "qipai" => Some(record.to_text().into()),
            format if G::EXPORTS.contains(&format) => export(&record, &table, format),
            _ => None,
        }
    }
}

fn exported(format: &'static str, stages: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    headings(stages).filter_map(move |heading| with_table(&heading, Export(format)).expect(&heading))
}

pub(crate) fn records() -> Vec<Vec<u8>> {
    let names = ["record-v1", "junqi-v1", "holdem-v1", "blackjack-v1", "twenty48-v1", "match-v1/games/0/2"];
    let samples = names.map(|name| sample(&format!("crates/qipai/tests/cli/{name}.jsonl")));
    exported("qipai", &[2, 9, 60]).chain(samples).collect()
}

pub(crate) fn histories() -> Vec<Vec<u8>> {
    let exports = ["phh", "phhs", "pokerstars"].into_iter().flat_map(|format| exported(format, &[3, 60, 61]));
    exports.chain([sample("crates/games/holdem/tests/holdem/cash.txt")]).collect()
}

pub(crate) fn sites(names: &[&str]) -> Vec<Vec<u8>> {
    names.iter().map(|name| sample(&format!("crates/games/holdem/tests/holdem/sites/{name}"))).collect()
}

pub(crate) fn junqi() -> Vec<Vec<u8>> {
    exported("4gj", &[0, 20]).chain(exported("jql", &[0])).collect()
}
