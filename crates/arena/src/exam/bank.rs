//! An exam's positions. Each follows from the seed and its index alone, so every player and every shard meets the same.
//!
//! Bots play a hand, and a few of its decisions are valued in random order until one is found that matters. Playing is
//! quick and valuing is slow, so only the values and the place of that decision are kept on the disk.

use std::io::Write;
use std::path::{Path, PathBuf};

use qipai_engine::{Message, Random, Rng, Seat, Step, Table, Turn, message};
use qipai_parts::{DecisionKind, Playable, Syllabus};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::folder::replace;
use crate::plan::{digest, match_table};

/// A hand gives at most one position, so that no two are alike. This many of its decisions are tried.
const TRIES_PER_HAND: usize = 6;
const MAX_HANDS: u64 = 1000;
/// This forks the seed, so that an exam does not ask about the deals of a match with the same one.
const EXAM_STREAM: u64 = u64::MAX;

/// A decision, and what each of its moves is worth.
pub struct Position<G: Playable> {
    pub table: Table<G>,
    pub seat: Seat,
    pub kind: DecisionKind,
    pub values: Vec<(G::Action, f64)>,
}

/// What the disk keeps of a position.
#[derive(Serialize, Deserialize)]
struct CachedPosition<A> {
    hand: u64,
    step: usize,
    /// A digest of the seat's view, which shows that the bots have led to the same position again.
    view: u64,
    values: Vec<(A, f64)>,
}

/// The positions of one game, table and seed.
pub struct PositionBank<G: Playable> {
    start: Table<G>,
    syllabus: Syllabus,
    rng: Rng,
    folder: Option<PathBuf>,
}

impl<G: Playable> Position<G> {
    /// The best move. There are always at least two.
    pub fn best(&self) -> &G::Action {
        let best = self.values.iter().max_by(|one, other| one.1.total_cmp(&other.1));
        &best.expect("a position has moves").0
    }

    /// See [`Examiner::loss`](qipai_parts::Examiner::loss).
    pub fn loss(&self, action: Option<&G::Action>) -> f64 {
        G::loss(&self.values, action)
    }
}

impl<G: Playable> PositionBank<G> {
    /// Valued positions are kept under `folder`, if one is given.
    pub fn new(setup: &G::Setup, seed: u64, folder: Option<&Path>) -> Result<PositionBank<G>, Message> {
        let syllabus = G::SYLLABUS.ok_or_else(|| message!("{} has no exam", "{} 没有考试", G::ID))?;
        let start = match_table::<G>(setup)?;
        let name = format!("{}-{}-{:016x}-{seed}", G::ID, syllabus.version, digest(&json!(start.setup())));
        Ok(PositionBank {
            start,
            syllabus,
            rng: Rng::new(seed).fork(EXAM_STREAM),
            folder: folder.map(|folder| folder.join(name)),
        })
    }

    /// The position with this index, counted from 0.
    pub fn position(&self, index: u64) -> Result<Position<G>, Message> {
        let path = self.folder.as_ref().map(|folder| folder.join(format!("{}.json", index + 1)));
        if let Some(position) = path.as_ref().and_then(|path| self.recall(index, path)) {
            return Ok(position);
        }
        let (position, cached) = self.find(index)?;
        // The file only saves time, so the exam goes on without it.
        if let Some(path) = path
            && let Err(error) = replace(&path, |mut file| writeln!(file, "{}", json!(cached)))
        {
            tracing::warn!(%error, "cannot keep a valued position");
        }
        Ok(position)
    }

    fn recall(&self, index: u64, path: &Path) -> Option<Position<G>> {
        let cached: CachedPosition<G::Action> = serde_json::from_slice(&std::fs::read(path).ok()?).ok()?;
        let (played, _) = self.play(&mut self.rng.fork(index).fork(cached.hand)).ok()?;
        let position = Position { values: cached.values, ..self.unvalued(&played, cached.step)? };
        (view_digest(&position) == cached.view && position.values.len() > 1).then_some(position)
    }

    fn find(&self, index: u64) -> Result<(Position<G>, CachedPosition<G::Action>), Message> {
        for hand in 0..MAX_HANDS {
            let mut rng = self.rng.fork(index).fork(hand);
            let (played, mut decisions) = self.play(&mut rng)?;
            rng.partial_shuffle(&mut decisions, TRIES_PER_HAND);
            for &step in decisions.iter().take(TRIES_PER_HAND) {
                let Some(mut position) = self.unvalued(&played, step) else { continue };
                position.values = G::value_moves(&position.table.info_state(position.seat));
                // Six decimals read back from JSON exactly, so a kept position scores as a fresh one does.
                for (_, value) in &mut position.values {
                    *value = (*value * 1e6).round() / 1e6;
                }
                if self.syllabus.matters(&position.values) {
                    let cached = CachedPosition {
                        hand,
                        step,
                        view: view_digest(&position),
                        values: position.values.clone(),
                    };
                    return Ok((position, cached));
                }
            }
        }
        Err(message!(
            "under these rules, {MAX_HANDS} hands had no decision that matters enough for an exam",
            "在这套规则下，连打 {MAX_HANDS} 局都没有出现值得考的决定"
        ))
    }

    /// Has bots play a hand. Also returns the steps at which a seat had a choice.
    fn play(&self, rng: &mut Rng) -> Result<(Table<G>, Vec<usize>), Message> {
        let mut table = self.start.clone();
        let mut bots: Vec<_> = (0..table.game().seats()).map(|_| G::sparring_partner(rng)).collect();
        let mut decisions = Vec::new();
        loop {
            let stepped = match table.turn() {
                Turn::Chance => table.deal(rng),
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    if G::forced_move(&table.info_state(seat)).is_none() {
                        decisions.push(table.entries().len());
                    }
                    bots[seat].take_turn(&mut table, seat, rng)
                }
                Turn::Over => return Ok((table, decisions)),
            };
            stepped.map_err(|illegal| G::explain(&illegal))?;
        }
    }

    /// The position before a step of a played hand, if exams ask about such decisions.
    fn unvalued(&self, played: &Table<G>, step: usize) -> Option<Position<G>> {
        let Step::Act(seat, _) = played.entries().get(step)?.step else { return None };
        let mut table = self.start.clone();
        for entry in &played.entries()[..step] {
            table.step(entry.clone()).ok()?;
        }
        let kind = G::exam_kind(&table.info_state(seat))?;
        Some(Position { table, seat, kind, values: Vec::new() })
    }
}

fn view_digest<G: Playable>(position: &Position<G>) -> u64 {
    digest(&json!(position.table.info_state(position.seat).view))
}
