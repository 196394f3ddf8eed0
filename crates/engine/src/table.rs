//! The one driver of a game. Front ends differ only in how they wait for its seats.

use std::borrow::Cow;

use crate::decision::{Decision, Entry};
use crate::game::{Game, Step, Turn};
use crate::info_state::InfoState;
use crate::language::Message;
use crate::message;
use crate::random::Random;
use crate::seat::{Audience, Seat, Seats, Viewer};
use crate::simd::with_simd;

/// A game in progress, with what each seat has learnt and the steps so far.
#[derive(Clone)]
pub struct Table<G: Game> {
    game: G,
    setup: G::Setup,
    memories: Vec<G::Memory>,
    /// The seats whose memories are kept up to date.
    remembering: Seats,
    /// Whether `log`, `entries` and `checkpoints` are kept.
    logging: bool,
    /// This hand's events, each with those who were told of it.
    log: Vec<(Audience, G::Event)>,
    /// This hand's steps.
    entries: Vec<Entry<G>>,
    /// There is one for each move that can be taken back.
    checkpoints: Vec<Checkpoint<G>>,
    undone: usize,
}

/// The table just before a move.
#[derive(Clone)]
struct Checkpoint<G: Game> {
    game: G,
    memories: Vec<G::Memory>,
    log_len: usize,
    entries_len: usize,
}

impl<G: Game> Table<G> {
    /// A table that keeps every memory, event and step.
    pub fn new(setup: G::Setup) -> Result<Table<G>, G::Illegal> {
        let game = G::new(&setup)?;
        Ok(Table {
            memories: vec![G::Memory::default(); game.seats()],
            remembering: Seats::all(game.seats()),
            game,
            setup,
            logging: true,
            log: Vec::new(),
            entries: Vec::new(),
            checkpoints: Vec::new(),
            undone: 0,
        })
    }

    /// Turns off bookkeeping that nobody will read, for speed. Only the `remembering` seats' memories are kept up
    /// to date, and events, steps and the means to undo are kept only if `logging`.
    pub fn set_bookkeeping(&mut self, remembering: Seats, logging: bool) {
        self.remembering = remembering;
        self.logging = logging;
    }

    /// Starts another hand at the same seats. Memories carry over, and nothing is allocated.
    #[inline(always)]
    pub fn begin(&mut self, setup: &G::Setup) -> Result<(), G::Illegal> {
        self.game = G::new(setup)?;
        self.setup.clone_from(setup);
        self.clear_history();
        Ok(())
    }

    /// Goes back to `opening`, a copy of this table's game from before its first step. Memories are wiped.
    #[inline(always)]
    pub fn restart(&mut self, opening: &G) {
        self.game.clone_from(opening);
        self.forget();
        self.clear_history();
    }

    #[inline(always)]
    fn clear_history(&mut self) {
        self.log.clear();
        self.entries.clear();
        self.checkpoints.clear();
        self.undone = 0;
    }

    /// Takes up a game that was played elsewhere. `log` is what is known of its events, and the seats learn from them.
    pub fn resume(&mut self, game: G, log: impl Iterator<Item = (Audience, G::Event)>) {
        self.game = game;
        self.log = log.collect();
        self.checkpoints.clear();
        for (audience, event) in &self.log {
            update_memories::<G>(&mut self.memories, self.remembering, *audience, event);
        }
    }

    pub fn memories(&self) -> &[G::Memory] {
        &self.memories
    }

    /// Gives the seats back what they had learnt in earlier hands.
    pub fn set_memories(&mut self, memories: Vec<G::Memory>) {
        for (memory, restored) in self.memories.iter_mut().zip(memories) {
            *memory = restored;
        }
    }

    /// A copy that shows each seat the same, without the steps that led here.
    pub fn snapshot(&self) -> Table<G> {
        Table {
            game: self.game.clone(),
            setup: self.setup.clone(),
            memories: self.memories.clone(),
            log: self.log.clone(),
            entries: Vec::new(),
            checkpoints: Vec::new(),
            ..*self
        }
    }

    /// Wipes every seat's memory.
    pub fn forget(&mut self) {
        for seat in self.remembering.iter() {
            self.memories[seat] = G::Memory::default();
        }
    }

    /// The true state, with every secret. Never hand it to a player.
    #[inline]
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    #[inline]
    pub fn turn(&self) -> Turn {
        self.game.turn()
    }

    /// All that `seat` knows, for its player.
    #[inline(always)]
    pub fn info_state(&self, seat: Seat) -> InfoState<'_, G> {
        let memory = &self.memories[seat];
        let log = &self.log[..];
        match self.game.view_ref(seat) {
            Some(view) => InfoState { seat, view: Cow::Borrowed(view), memory, log },
            None => InfoState { seat, view: Cow::Owned(self.game.view(Viewer::Seat(seat))), memory, log },
        }
    }

    /// The events of this hand that `viewer` was told of.
    pub fn events(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = &G::Event> + Clone {
        self.log.iter().filter(move |(audience, _)| audience.includes(viewer)).map(|(_, event)| event)
    }

    /// Every event of this hand, secrets too, for a front end that tracks how many it has shown.
    pub fn log(&self) -> &[(Audience, G::Event)] {
        &self.log
    }

    /// The steps of this hand, without those that were taken back.
    pub fn entries(&self) -> &[Entry<G>] {
        &self.entries
    }

    pub fn scores(&self) -> Vec<i64> {
        Seat::all(self.game.seats()).map(|seat| self.game.score(seat)).collect()
    }

    /// Samples and applies the outcome of chance that the game is waiting for.
    #[inline(always)]
    pub fn deal(&mut self, random: &mut impl Random) -> Result<(), G::Illegal> {
        with_simd(
            #[inline(always)]
            || self.step_without_note(Step::Chance(self.game.sample_chance(random))),
        )
    }

    /// Referees a seat's decision.
    #[inline(always)]
    pub fn decide(&mut self, seat: Seat, decision: Decision<G>) -> Result<(), G::Illegal> {
        let Decision { action, note } = decision;
        let step = Step::Act(seat, action);
        match note {
            None => self.step_without_note(step),
            Some(note) => self.step(Entry { step, note: Some(note) }),
        }
    }

    #[inline(always)]
    fn step_without_note(&mut self, step: Step<G>) -> Result<(), G::Illegal> {
        if self.logging || !self.remembering.is_empty() {
            self.step(Entry { step, note: None })
        } else {
            // Events that nobody keeps are compiled away.
            self.game.apply(&step, &mut |_, _| {})
        }
    }

    /// Referees one step. A refused one leaves the table as it was.
    #[inline(never)]
    pub fn step(&mut self, entry: Entry<G>) -> Result<(), G::Illegal> {
        let is_undoable = G::ALLOWS_UNDO && self.logging && matches!(entry.step, Step::Act(..));
        let before = is_undoable.then(|| self.checkpoint());
        self.game.apply(&entry.step, &mut |audience, event| {
            update_memories::<G>(&mut self.memories, self.remembering, audience, &event);
            if self.logging {
                self.log.push((audience, event));
            }
        })?;
        if self.logging {
            self.entries.push(entry);
            if let Some(before) = before {
                self.checkpoints.push(before);
            }
        }
        Ok(())
    }

    /// Takes back the last move and whatever chance did after it, however long the game is. A front end that keeps a
    /// record then appends [`RecordLine::Undo`](crate::RecordLine::Undo).
    pub fn undo(&mut self) -> Result<(), Message> {
        let before = self.checkpoints.pop().ok_or_else(|| {
            if G::ALLOWS_UNDO {
                message!("there is no move to take back", "没有可以撤销的一步")
            } else {
                message!("this game does not allow taking moves back", "这个游戏不能悔棋")
            }
        })?;
        self.game = before.game;
        self.memories = before.memories;
        self.log.truncate(before.log_len);
        self.entries.truncate(before.entries_len);
        self.undone += 1;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.checkpoints.is_empty()
    }

    /// How many moves of this hand were taken back.
    pub fn undone(&self) -> usize {
        self.undone
    }

    fn checkpoint(&self) -> Checkpoint<G> {
        Checkpoint {
            game: self.game.clone(),
            memories: self.memories.clone(),
            log_len: self.log.len(),
            entries_len: self.entries.len(),
        }
    }
}

/// Adds an event to the memory of each remembering seat in its audience.
#[inline]
fn update_memories<G: Game>(
    memories: &mut [G::Memory],
    remembering: Seats,
    audience: Audience,
    event: &G::Event,
) {
    for seat in remembering.iter().filter(|&seat| audience.includes(Viewer::Seat(seat))) {
        G::update_memory(&mut memories[seat], event);
    }
}
