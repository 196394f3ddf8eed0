//! The one driver of a game. The terminal and the arena differ only in how they wait for its seats.

use std::borrow::Cow;

use crate::{
    Audience, Decision, Entry, Game, InfoState, Message, Random, Seat, Seats, Step, Turn, Viewer, message,
    with_simd,
};

/// A game in progress, with what each seat has learnt and the steps so far.
#[derive(Clone)]
pub struct Table<G: Game> {
    game: G,
    setup: G::Setup,
    memories: Vec<G::Memory>,
    remembering: Seats,
    logging: bool,
    log: Vec<(Audience, G::Event)>,
    entries: Vec<Entry<G>>,
    /// One for each move that can be taken back.
    checkpoints: Vec<Checkpoint<G>>,
    undone: usize,
}

/// The table just before a move.
#[derive(Clone)]
struct Checkpoint<G: Game> {
    game: G,
    memories: Vec<G::Memory>,
    events: usize,
    entries: usize,
}

impl<G: Game> Table<G> {
    /// A table that keeps every memory, event and step.
    pub fn new(setup: G::Setup) -> Result<Table<G>, G::Illegal> {
        let game = G::new(&setup)?;
        let (memories, remembering) = (vec![G::Memory::default(); game.seats()], Seats::all(game.seats()));
        let (log, entries, checkpoints) = (Vec::new(), Vec::new(), Vec::new());
        Ok(Table { game, setup, memories, remembering, logging: true, log, entries, checkpoints, undone: 0 })
    }

    /// Keeps only these seats' memories, and events, steps and the means to undo only if `logging`.
    pub fn keep(&mut self, remembering: Seats, logging: bool) {
        (self.remembering, self.logging) = (remembering, logging);
    }

    /// Starts another hand at the same seats. Memories carry over, and nothing is allocated.
    #[inline(always)]
    pub fn begin(&mut self, setup: &G::Setup) -> Result<(), G::Illegal> {
        self.game = G::new(setup)?;
        self.setup.clone_from(setup);
        self.clear();
        Ok(())
    }

    /// Goes back to `opening`, a copy of this table's game from before its first step. Memories are wiped.
    #[inline(always)]
    pub fn restart(&mut self, opening: &G) {
        self.game.clone_from(opening);
        self.forget();
        self.clear();
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.log.clear();
        self.entries.clear();
        self.checkpoints.clear();
        self.undone = 0;
    }

    /// Takes up a game that was played elsewhere, of which these events are known.
    pub fn resume(&mut self, game: G, log: impl Iterator<Item = (Audience, G::Event)>) {
        (self.game, self.log) = (game, log.collect());
        self.checkpoints.clear();
        for (audience, event) in &self.log {
            tell::<G>(&mut self.memories, self.remembering, *audience, event);
        }
    }

    pub fn memories(&self) -> &[G::Memory] {
        &self.memories
    }

    /// Gives the seats back what they had learnt at an earlier sitting.
    pub fn set_memories(&mut self, memories: Vec<G::Memory>) {
        self.memories.iter_mut().zip(memories).for_each(|(memory, recalled)| *memory = recalled);
    }

    /// A copy that shows each seat the same, without the steps that led here.
    pub fn snapshot(&self) -> Table<G> {
        let (game, setup, memories, log) =
            (self.game.clone(), self.setup.clone(), self.memories.clone(), self.log.clone());
        Table { game, setup, memories, log, entries: Vec::new(), checkpoints: Vec::new(), ..*self }
    }

    /// Wipes every seat's memory.
    pub fn forget(&mut self) {
        self.remembering.iter().for_each(|seat| self.memories[seat] = G::Memory::default());
    }

    /// The referee, who knows everything. Never hand it to a player.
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

    #[inline(always)]
    pub fn info_state(&self, seat: Seat) -> InfoState<'_, G> {
        let (memory, log) = (&self.memories[seat], &self.log[..]);
        match self.game.view_ref(seat) {
            Some(view) => InfoState { seat, view: Cow::Borrowed(view), memory, log },
            None => InfoState { seat, view: Cow::Owned(self.game.view(Viewer::Seat(seat))), memory, log },
        }
    }

    /// The events of this hand that `viewer` was told of.
    pub fn events(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = &G::Event> + Clone {
        self.log.iter().filter(move |(audience, _)| audience.includes(viewer)).map(|(_, event)| event)
    }

    /// Every event of this hand, secrets too, for a door that keeps its place in them.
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

    /// Takes the step of chance that the game is waiting for.
    #[inline(always)]
    pub fn deal(&mut self, random: &mut impl Random) -> Result<(), G::Illegal> {
        with_simd(
            #[inline(always)]
            || self.step_unnoted(Step::Chance(self.game.sample_chance(random))),
        )
    }

    #[inline(always)]
    pub fn decide(&mut self, seat: Seat, decision: Decision<G>) -> Result<(), G::Illegal> {
        let Decision { action, note } = decision;
        let step = Step::Act(seat, action);
        match note {
            None => self.step_unnoted(step),
            Some(note) => self.step(Entry { step, note: Some(note) }),
        }
    }

    #[inline(always)]
    fn step_unnoted(&mut self, step: Step<G>) -> Result<(), G::Illegal> {
        match self.logging || !self.remembering.is_empty() {
            true => self.step(Entry { step, note: None }),
            // Events that nobody keeps are compiled away.
            false => self.game.apply(&step, &mut |_, _| {}),
        }
    }

    /// Referees one step. A refused one leaves the table as it was.
    #[inline(never)]
    pub fn step(&mut self, entry: Entry<G>) -> Result<(), G::Illegal> {
        let before = (G::ALLOWS_UNDO && self.logging && matches!(entry.step, Step::Act(..)))
            .then(|| self.checkpoint());
        self.game.apply(&entry.step, &mut |audience, event| {
            tell::<G>(&mut self.memories, self.remembering, audience, &event);
            if self.logging {
                self.log.push((audience, event));
            }
        })?;
        if self.logging {
            self.entries.push(entry);
            self.checkpoints.extend(before);
        }
        Ok(())
    }

    /// Takes back the last move and whatever chance did after it, however long the game is. A door that keeps a
    /// record then appends [`RecordLine::Undo`](crate::RecordLine::Undo).
    pub fn undo(&mut self) -> Result<(), Message> {
        let before = self.checkpoints.pop().ok_or_else(|| match G::ALLOWS_UNDO {
            true => message!("there is no move to take back", "没有可以撤销的一步"),
            false => message!("this game does not allow taking moves back", "这个游戏不能悔棋"),
        })?;
        (self.game, self.memories) = (before.game, before.memories);
        self.log.truncate(before.events);
        self.entries.truncate(before.entries);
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
        let (game, memories) = (self.game.clone(), self.memories.clone());
        Checkpoint { game, memories, events: self.log.len(), entries: self.entries.len() }
    }
}

/// Adds an event to the memory of each remembering seat in its audience.
#[inline]
fn tell<G: Game>(memories: &mut [G::Memory], remembering: Seats, audience: Audience, event: &G::Event) {
    for seat in remembering.iter().filter(|&seat| audience.includes(Viewer::Seat(seat))) {
        G::update_memory(&mut memories[seat], event);
    }
}
