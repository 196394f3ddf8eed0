//! Reads the hands of many files as one collection, and tells which of them have come before.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::Path;

use qipai_engine::{Message, Record};
use qipai_files::Source;
use qipai_parts::{ImportedHand, Playable};
use ring::digest::{SHA256, digest};

use crate::hands::{HandVisitor, read_lines};

/// The first half of a SHA-256 digest. The room stores those of hands, so the way that they are made must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub [u8; 16]);

impl Fingerprint {
    pub fn of(text: &str) -> Fingerprint {
        let digest = digest(&SHA256, text.as_bytes());
        Fingerprint(*digest.as_ref().first_chunk().expect("SHA-256 gives 32 bytes"))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// Where a hand stands. Both numbers count from 1, and count hands that fail and repeats too.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub file: &'a Path,
    pub in_file: u64,
    pub overall: u64,
}

/// A hand that was parsed, wholly or up to a fault. The referee has not checked it yet.
pub struct FoundHand<G: Playable> {
    pub imported: ImportedHand<G>,
    /// It is the same wherever this hand appears.
    pub fingerprint: Fingerprint,
    /// Whether the hand has come before. A copy with a fault does not count.
    pub is_repeat: bool,
}

/// A visitor for a collection. An error from any method ends the reading.
pub trait CollectionVisitor {
    type Stop: From<Message>;

    fn hand<G: Playable>(&mut self, place: Place<'_>, hand: FoundHand<G>) -> Result<(), Self::Stop>;
    /// Takes the reason that a hand could not be parsed at all, and its game if that is known.
    fn unreadable(
        &mut self,
        place: Place<'_>,
        game: Option<&str>,
        problem: Message,
    ) -> Result<(), Self::Stop>;
    /// Takes the reason that a whole file, folder or zip gave no hands. The message names it.
    fn unreadable_file(&mut self, file: &Path, problem: Message) -> Result<(), Self::Stop>;
}

/// Shows `visitor` each hand of each file, and returns how many there were. Only one hand is in memory at a time.
pub fn read_collection<V: CollectionVisitor>(source: Source<'_>, visitor: &mut V) -> Result<u64, V::Stop> {
    let mut seen = HashSet::new();
    let mut earlier = 0;
    source.for_each_file(&mut |file, lines| {
        let mut reader = FileReader { file, earlier, seen: &mut seen, lookalikes: HashMap::new(), visitor };
        let outcome = match lines {
            Ok(lines) => read_lines(lines, &mut reader)?.map_err(|problem| problem.in_file(file)),
            Err(problem) => Err(problem),
        };
        match outcome {
            Ok(hands) => earlier += hands,
            Err(problem) => visitor.unreadable_file(file, problem)?,
        }
        Ok::<(), V::Stop>(())
    })?;
    Ok(earlier)
}

struct FileReader<'a, V> {
    file: &'a Path,
    /// The hands in the files before this one.
    earlier: u64,
    seen: &'a mut HashSet<Fingerprint>,
    /// How often this file has held each record that has no identity.
    lookalikes: HashMap<Fingerprint, u64>,
    visitor: &'a mut V,
}

impl<'a, V> FileReader<'a, V> {
    fn place(&self, number: u64) -> Place<'a> {
        Place { file: self.file, in_file: number, overall: self.earlier + number }
    }

    /// Short hands can be alike by chance. So without an identity, a file's second such hand repeats only another
    /// file's second.
    fn fingerprint<G: Playable>(&mut self, record: &Record<G>) -> Fingerprint {
        if let Some(identity) = G::identity(record) {
            return Fingerprint::of(&identity);
        }
        let content = Fingerprint::of(&record.to_text());
        let count = self.lookalikes.entry(content).or_default();
        *count += 1;
        Fingerprint::of(&format!("{content} {count}"))
    }
}

impl<V: CollectionVisitor> HandVisitor for FileReader<'_, V> {
    type Stop = V::Stop;

    fn hand<G: Playable>(&mut self, number: u64, imported: ImportedHand<G>) -> Result<(), V::Stop> {
        let fingerprint = self.fingerprint(&imported.record);
        let is_repeat = imported.fault.is_none() && !self.seen.insert(fingerprint);
        self.visitor.hand(self.place(number), FoundHand { imported, fingerprint, is_repeat })
    }

    fn unreadable(&mut self, number: u64, game: Option<&str>, problem: Message) -> Result<(), V::Stop> {
        self.visitor.unreadable(self.place(number), game, problem)
    }
}
