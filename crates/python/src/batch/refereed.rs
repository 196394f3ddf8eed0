//! The general environment: a referee's table of any game, played up to each of the agent's turns.

use std::collections::VecDeque;

use qipai_engine::{Audience, Decision, Random, Rng, Seat, Table, Turn, Viewer};
use qipai_parts::{ActionMask, Encode, Playable};
use serde::{Deserialize, Serialize};

use super::config::{Config, Opponents};
use super::stepping::Env;

const ALWAYS_LEGAL: &str = "a numbered action, a bot's move and a sampled chance outcome are always legal";

#[derive(Clone)]
pub(crate) struct RefereedEnv<G: Playable + Encode> {
    table: Table<G>,
    legal: ActionMask,
    progress: EpisodeState,
    /// The latest moves, as many as the option `history` asks for.
    moves: VecDeque<(Seat, G::Action)>,
}

/// An episode's state beyond the game's own. Pickles keep the fields' names.
#[derive(Clone, Serialize, Deserialize)]
struct EpisodeState {
    /// The agent's seat, or in self-play the seat to move.
    seat: Seat,
    /// The seat whose observation is shown. It is `seat`, except while the table waits for one of the caller's functions.
    shown: Seat,
    /// Until the agent has taken a step, an episode cannot end for it.
    has_stepped: bool,
    is_done: bool,
    /// The score for which `seat` has already been rewarded, when it plays against bots.
    paid: i64,
    /// It seeds the other two anew for each episode, so that an episode's cards do not depend on earlier play.
    episodes: Rng,
    /// It deals the cards.
    chance: Rng,
    /// It draws the agent's seat, and serves the bots.
    choices: Rng,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Saved<G: Playable + Encode> {
    setup: G::Setup,
    game: G,
    memories: Vec<G::Memory>,
    log: Vec<(Audience, G::Event)>,
    progress: EpisodeState,
    moves: VecDeque<(Seat, G::Action)>,
}

impl<G: Playable + Encode> RefereedEnv<G> {
    fn with_setup(config: &Config<G>, setup: G::Setup, progress: EpisodeState) -> RefereedEnv<G> {
        let mut table = Table::new(setup).expect("the config has tried its setup");
        table.set_bookkeeping(config.memory_seats, config.keeps_events);
        RefereedEnv { table, legal: ActionMask::default(), progress, moves: VecDeque::new() }
    }

    /// Makes the chance steps and the bots' moves, until an agent or a function is to move or the hand is over.
    #[inline(always)]
    fn advance(&mut self, config: &Config<G>, bots: &mut Opponents<G>) {
        self.progress.shown = loop {
            let RefereedEnv { table, progress, .. } = self;
            match table.turn() {
                Turn::Chance => table.deal(&mut progress.chance).expect(ALWAYS_LEGAL),
                Turn::Over => break progress.seat,
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    if seat == progress.seat || bots.is_empty() {
                        progress.seat = seat;
                        break seat;
                    }
                    let Some(bot) = &mut bots[config.place(seat, progress.seat)] else { break seat };
                    if config.options.history == 0 {
                        bot.take_turn(table, seat, &mut progress.choices).expect(ALWAYS_LEGAL);
                    } else {
                        let action = bot.decide(&table.info_state(seat), &mut progress.choices).action;
                        self.play(config, seat, action);
                    }
                }
            }
        };
    }

    #[inline(always)]
    fn play(&mut self, config: &Config<G>, seat: Seat, action: G::Action) {
        if config.options.history > 0 {
            if self.moves.len() == config.options.history {
                self.moves.pop_front();
            }
            self.moves.push_back((seat, action.clone()));
        }
        self.table.decide(seat, Decision::plain(action)).expect(ALWAYS_LEGAL);
    }

    pub(super) fn moves(&self) -> &VecDeque<(Seat, G::Action)> {
        &self.moves
    }

    /// The index of the function for which the table waits, if it does.
    pub(super) fn awaited_function(&self, config: &Config<G>) -> Option<u8> {
        config.function(self.progress.shown, self.progress.seat)
    }

    /// Writes a row of features for each of these legal actions.
    pub(super) fn describe_actions(&self, config: &Config<G>, numbers: &[i64], out: &mut [G::Feature]) {
        let info = self.table.info_state(self.progress.shown);
        // The one action of a hand that is over stands for no move.
        if self.table.turn() != Turn::Over {
            for (&number, row) in numbers.iter().zip(out.chunks_exact_mut(G::MOVE_FEATURES)) {
                G::describe_move(&info.view, &G::action(&info.view, config.space, number as usize), row);
            }
        }
    }

    /// Recomputes the legal actions.
    #[inline(always)]
    fn update_mask(&mut self, config: &Config<G>) {
        self.legal.clear();
        match self.table.turn() {
            Turn::Over => self.legal.allow(G::NOOP_ACTION, !self.progress.is_done),
            _ => G::legal(&self.table.info_state(self.progress.shown).view, config.space, &mut self.legal),
        }
    }
}

impl<G: Playable + Encode> Env<G> for RefereedEnv<G> {
    type Saved = Saved<G>;

    fn new(config: &Config<G>) -> RefereedEnv<G> {
        let progress = EpisodeState {
            seat: Seat(0),
            shown: Seat(0),
            has_stepped: false,
            is_done: true,
            paid: 0,
            episodes: Rng::new(0),
            chance: Rng::new(0),
            choices: Rng::new(0),
        };
        RefereedEnv::with_setup(config, config.base_setup.clone(), progress)
    }

    fn save(&self) -> Saved<G> {
        let RefereedEnv { table, progress, moves, .. } = self;
        let setup = table.setup().clone();
        let game = table.game().clone();
        let memories = table.memories().to_vec();
        Saved {
            setup,
            game,
            memories,
            log: table.log().to_vec(),
            progress: progress.clone(),
            moves: moves.clone(),
        }
    }

    fn restore(config: &Config<G>, saved: Saved<G>) -> RefereedEnv<G> {
        let mut env = RefereedEnv::with_setup(config, saved.setup, saved.progress);
        env.table.resume(saved.game, saved.log.into_iter());
        env.table.set_memories(saved.memories);
        env.moves = saved.moves;
        env.update_mask(config);
        env
    }

    #[inline(always)]
    fn reset(&mut self, config: &Config<G>, bots: &mut Opponents<G>, seed: Option<Rng>) {
        let progress = &mut self.progress;
        let last = seed.is_none().then(|| self.table.game());
        if let Some(rng) = seed {
            progress.episodes = rng;
        }
        progress.chance = Rng::new(progress.episodes.next_u64());
        if !bots.is_empty() {
            progress.choices = Rng::new(progress.episodes.next_u64());
            progress.seat = Seat(
                config.options.seat.unwrap_or_else(|| progress.choices.below(config.seats as u32) as u8),
            );
        }
        progress.has_stepped = false;
        progress.is_done = false;
        progress.paid = 0;
        let setup = G::episode_setup(&config.base_setup, last, &mut progress.chance);
        self.moves.clear();
        self.table.forget();
        self.table.begin(&setup).expect("an episode's setup is as sound as the first");
        self.advance(config, bots);
        self.update_mask(config);
    }

    #[inline(always)]
    fn step(&mut self, config: &Config<G>, bots: &mut Opponents<G>, number: usize, rewards: &mut [f64]) {
        let EpisodeState { seat, shown, .. } = self.progress;
        self.progress.has_stepped |= shown == seat;
        if self.table.turn() != Turn::Over {
            let action = G::action(&self.table.info_state(shown).view, config.space, number);
            self.play(config, shown, action);
            self.advance(config, bots);
        }
        if !self.progress.has_stepped {
            return self.update_mask(config);
        }
        let game = self.table.game();
        let progress = &mut self.progress;
        progress.is_done = game.turn() == Turn::Over;
        if let [reward] = rewards {
            let total_reward = game.total_reward(seat);
            *reward = (total_reward - progress.paid) as f64 / config.reward_unit;
            progress.paid = total_reward;
        } else {
            // A game with several seats rewards only at its end, so nothing has been paid yet.
            for seat in Seat::all(config.seats) {
                rewards[seat.index()] = game.total_reward(seat) as f64 / config.reward_unit;
            }
        }
        self.update_mask(config);
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, out: &mut [G::Feature]) {
        let info = self.table.info_state(seat);
        G::observe(&info.view, info.memory, self.table.events(Viewer::Seat(seat)), out);
    }

    #[inline(always)]
    fn legal(&self) -> &ActionMask {
        &self.legal
    }

    #[inline(always)]
    fn shown(&self) -> Seat {
        self.progress.shown
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.progress.is_done
    }

    fn table(&self) -> Option<&Table<G>> {
        Some(&self.table)
    }
}
