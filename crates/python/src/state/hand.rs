//! A hand that draws its own chance, and is cheap to copy.

use std::borrow::Cow;
use std::sync::Arc;

use qipai_engine::{
    Audience, Entry, InfoState, Message, Record, RecordLine, Rng, Seat, Seats, Step, Table, Turn, Viewer,
};
use qipai_parts::{Encode, Playable};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::history::History;
use crate::games::{built_in_bot, episodes_of};

/// This forks a seed for `resample`, so that the seed of the true hand does not give the true cards again.
const GUESS_STREAM: u64 = 1;

#[derive(Clone)]
pub(super) struct Hand<G: Playable + Encode> {
    pub(super) game: G,
    pub(super) setup: Arc<G::Setup>,
    history: History<G>,
    /// Whether the history's steps lead from the setup to this game. They do not after a guess, or from a bare position.
    has_steps: bool,
    chance: Rng,
    /// The bots draw from a stream of their own, which says nothing of the cards to come.
    choices: Rng,
}

/// A hand as a pickle keeps it.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Saved<G: Playable + Encode> {
    game: G,
    setup: G::Setup,
    steps: Option<Vec<Map<String, Value>>>,
    events: Vec<(Audience, G::Event)>,
    chance: Rng,
    choices: Rng,
}

impl<G: Playable + Encode> Hand<G> {
    /// Deals what an environment with this seed would.
    pub(super) fn deal(setup: G::Setup, seed: u64) -> Result<Hand<G>, Message> {
        let mut episodes = episodes_of(seed);
        let mut chance = Rng::new(episodes.next_u64());
        let setup = G::episode_setup(&G::for_agents(setup), None, &mut chance);
        let table = Table::new(setup).map_err(|illegal| G::explain(&illegal))?;
        let mut hand = Hand { chance, ..Hand::of(&table, episodes.next_u64()) };
        hand.advance(None)?;
        Ok(hand)
    }

    /// Takes up a table as it stands. The seed is for what is still to come.
    pub(super) fn of(table: &Table<G>, seed: u64) -> Hand<G> {
        let steps = table.entries().iter().map(|entry| entry.step.clone()).collect();
        let rng = Rng::new(seed);
        Hand {
            game: table.game().clone(),
            setup: Arc::new(table.setup().clone()),
            history: History::new(steps, table.log().to_vec()),
            has_steps: true,
            chance: rng.fork(0),
            choices: rng.fork(1),
        }
    }

    pub(super) fn to_move(&self) -> Option<Seat> {
        match self.game.turn() {
            Turn::Awaiting(seats) => seats.first(),
            Turn::Chance | Turn::Over => None,
        }
    }

    pub(super) fn mover(&self) -> Result<Seat, Message> {
        self.to_move().ok_or_else(|| Message::raw("the hand is over"))
    }

    pub(super) fn view(&self, seat: Seat) -> Cow<'_, G::View> {
        self.game.view_ref(seat).map_or_else(|| Cow::Owned(self.game.view(Viewer::Seat(seat))), Cow::Borrowed)
    }

    /// Applies one step. A refused one changes nothing.
    pub(super) fn step(&mut self, step: Step<G>) -> Result<(), Message> {
        let mut events = Vec::new();
        self.game
            .apply(&step, &mut |audience, event| events.push((audience, event)))
            .map_err(|illegal| G::explain(&illegal))?;
        self.history.extend(vec![step], events);
        Ok(())
    }

    /// Plays the mover's action, if there is one, and then whatever chance does.
    pub(super) fn advance(&mut self, action: Option<G::Action>) -> Result<(), Message> {
        if let Some(action) = action {
            self.step(Step::Act(self.mover()?, action))?;
        }
        while self.game.turn() == Turn::Chance {
            let outcome = self.game.sample_chance(&mut self.chance);
            self.step(Step::Chance(outcome))?;
        }
        Ok(())
    }

    /// Shows `look` all that a seat knows. Its memory is rebuilt from the events, so that a move need not update it.
    pub(super) fn with_info<T>(&self, seat: Seat, look: impl FnOnce(&InfoState<'_, G>) -> T) -> T {
        look(&self.table(seat, true).info_state(seat))
    }

    /// A table of this game, on which `seat` knows the past only if `has_events`.
    pub(super) fn table(&self, seat: Seat, has_events: bool) -> Table<G> {
        let mut table = Table::new((*self.setup).clone()).expect("a hand's setup has been tried");
        table.set_bookkeeping(Seats::only(seat), true);
        table.resume(self.game.clone(), has_events.then(|| self.history.events()).into_iter().flatten());
        table
    }

    pub(super) fn resample(&self, seat: Seat, seed: u64) -> Hand<G> {
        self.with_info(seat, |info| self.redraw(Viewer::Seat(seat), info.memory, seed))
    }

    /// Draws afresh whatever `viewer` cannot know. The other seats are told of their new cards in place of the old, or
    /// their keys and their bots would give the true ones away.
    pub(super) fn redraw(&self, viewer: Viewer, memory: &G::Memory, seed: u64) -> Hand<G> {
        let mut rng = Rng::new(seed).fork(GUESS_STREAM);
        let game = G::determinize(&self.game.view(viewer), memory, &mut rng);
        let events = self.history.events().filter_map(|(audience, event)| {
            let is_known = audience.includes(viewer);
            Some((audience, if is_known { event } else { game.retell(&event)? }))
        });
        Hand {
            history: History::new(Vec::new(), events.collect()),
            game,
            setup: Arc::clone(&self.setup),
            has_steps: false,
            chance: rng.fork(0),
            choices: rng.fork(1),
        }
    }

    /// The events give perfect recall, and the view adds what a bare position began with.
    pub(super) fn info_key(&self, seat: Seat) -> serde_json::Result<String> {
        let told = self.history.events().filter(|(audience, _)| audience.includes(Viewer::Seat(seat)));
        let events: Vec<G::Event> = told.map(|(_, event)| event).collect();
        serde_json::to_string(&(seat, events, self.view(seat)))
    }

    pub(super) fn bot_action(&mut self, name: &str, seed: Option<u64>) -> Result<G::Action, Message> {
        let seat = self.mover()?;
        let mut bot = built_in_bot::<G>(name)?;
        let table = self.table(seat, bot.reads_memory() || bot.reads_events());
        let mut seeded = seed.map(Rng::new);
        Ok(bot.decide(&table.info_state(seat), seeded.as_mut().unwrap_or(&mut self.choices)).action)
    }

    fn entries(&self) -> Option<impl Iterator<Item = Entry<G>>> {
        self.has_steps.then(|| self.history.steps().map(|step| Entry { step: step.clone(), note: None }))
    }

    pub(super) fn record(&self, players: Vec<String>) -> Result<Record<G>, Message> {
        let entries = self.entries().ok_or_else(|| {
            Message::raw(
                "this state has guessed cards, from `resample` or a `position`, so no record leads to it",
            )
        })?;
        let scores = Seat::all(self.game.seats()).map(|seat| self.game.score(seat));
        Ok(Record {
            players,
            people: Some(Vec::new()),
            entries: entries.collect(),
            scores: (self.game.turn() == Turn::Over).then(|| scores.collect()),
            practice: true,
            ..Record::new((*self.setup).clone())
        })
    }

    pub(super) fn save(&self) -> Saved<G> {
        let fields = |entry| match RecordLine::of(&entry) {
            RecordLine::Step(fields) => Some(fields),
            _ => None,
        };
        Saved {
            game: self.game.clone(),
            setup: (*self.setup).clone(),
            steps: self.entries().map(|entries| entries.filter_map(fields).collect()),
            events: self.history.events().collect(),
            chance: self.chance.clone(),
            choices: self.choices.clone(),
        }
    }

    pub(super) fn restore(saved: Saved<G>) -> Result<Hand<G>, Message> {
        let Saved { game, setup, steps, events, chance, choices } = saved;
        G::new(&setup).map_err(|illegal| G::explain(&illegal))?;
        let has_steps = steps.is_some();
        let steps = steps.into_iter().flatten().map(|fields| Entry::read(fields).map(|entry| entry.step));
        let history = History::new(steps.collect::<Result<_, _>>()?, events);
        Ok(Hand { game, setup: Arc::new(setup), history, has_steps, chance, choices })
    }
}
