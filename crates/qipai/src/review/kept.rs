//! The judgements that earlier reviews have made, so that none is paid for twice.
//!
//! Each version of a game's coach has a file. A line is a fingerprint, a space, and one seat's judgements in one hand
//! as JSON. A line that a crash cut short is passed over, and its hand is judged again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::Path;

use qipai_catalog::Fingerprint;
use qipai_engine::{Record, Seat};
use qipai_files::{Home, private_file};
use qipai_parts::{Judgements, Playable, RefereedHand};
use serde_json::json;

pub(super) struct KeptJudgements {
    home: Home,
    /// Each game's file, once it has been asked for. It is `None` if it cannot be used.
    files: HashMap<&'static str, Option<JudgementFile>>,
}

/// Fingerprints all that a seat's judgements depend on: the hand, and what the seat remembered of earlier ones.
pub(super) fn key_of<G: Playable>(
    record: &Record<G>,
    played: &RefereedHand<G>,
    seat: Seat,
) -> Option<Fingerprint> {
    G::JUDGE_VERSION?;
    Some(Fingerprint::of(&format!("{}{seat} {}", record.to_text(), json!(played.start.memories()[seat]))))
}

impl KeptJudgements {
    pub(super) fn new(home: &Home) -> KeptJudgements {
        KeptJudgements { home: home.clone(), files: HashMap::new() }
    }

    pub(super) fn find<G: Playable>(&mut self, key: Fingerprint) -> Option<Judgements<G>> {
        serde_json::from_str(&self.file::<G>()?.find(key)?).ok()
    }

    /// A review is worth having even if it cannot be kept, so a failure is only logged, and only once.
    pub(super) fn keep<G: Playable>(&mut self, key: Fingerprint, judged: &Judgements<G>) {
        let Some(kept) = self.file::<G>() else { return };
        // The line break comes first, so that a line that was cut short spoils no other.
        if let Err(error) = kept.file.write_all(format!("\n{key} {}", json!(judged)).as_bytes()) {
            tracing::warn!(%error, "cannot keep the review");
            self.files.insert(G::ID, None);
        }
    }

    fn file<G: Playable>(&mut self) -> Option<&mut JudgementFile> {
        let path = self.home.reviews(G::ID, G::JUDGE_VERSION?);
        let file = match self.files.entry(G::ID) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let opened = JudgementFile::open(&path);
                place
                    .insert(opened.inspect_err(|error| tracing::warn!(%error, "cannot keep the review")).ok())
            }
        };
        file.as_mut()
    }
}

struct JudgementFile {
    /// It is open for appending, so two reviews can write to it at once.
    file: File,
    /// Where each fingerprint's latest judgements begin.
    offsets: HashMap<Box<[u8]>, u64>,
}

impl JudgementFile {
    fn open(path: &Path) -> io::Result<JudgementFile> {
        private_file(path).map_err(io::Error::other)?;
        let file = File::options().read(true).append(true).open(path)?;
        let mut offsets = HashMap::new();
        let mut start = 0;
        for line in BufReader::new(&file).split(b'\n') {
            let line = line?;
            if let Some(space) = line.iter().position(|&byte| byte == b' ') {
                offsets.insert(line[..space].into(), start + space as u64);
            }
            start += line.len() as u64 + 1;
        }
        Ok(JudgementFile { file, offsets })
    }

    fn find(&mut self, key: Fingerprint) -> Option<String> {
        let offset = *self.offsets.get(key.to_string().as_bytes())?;
        self.file.seek(SeekFrom::Start(offset)).ok()?;
        BufReader::new(&self.file).lines().next()?.ok()
    }
}
