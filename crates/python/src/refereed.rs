//! The general environment: a referee's table of any game, played up to each of the agent's turns.

use qipai_engine::{Audience, Decision, Random, Rng, Seat, Table, Turn, Viewer};
use qipai_parts::{ActionMask, Encode, Playable};
use serde::{Deserialize, Serialize};

use crate::batch::Env;
use crate::config::{Config, Opponents};

const ALWAYS_LEGAL: &str = "a numbered action, a bot's move and a sampled chance outcome are always legal";

#[derive(Clone)]
pub(crate) struct RefereedEnv<G: Playable + Encode> {
    table: Table<G>,
    legal: ActionMask,
    progress: EpisodeState,
}

/// An episode's state beyond the game's own. Pickles keep the fields' names.
#[derive(Clone, Serialize, Deserialize)]
struct EpisodeState {
    /// The agent's seat, or in self-play the seat to move.
    seat: Seat,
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
}

impl<G: Playable + Encode> RefereedEnv<G> {
    fn with_setup(config: &Config<G>, setup: G::Setup, progress: EpisodeState) -> RefereedEnv<G> {
        let mut table = Table::new(setup).expect("the config has tried its setup");
        table.set_bookkeeping(config.memory_seats, config.keeps_events);
        RefereedEnv { table, legal: ActionMask::default(), progress }
    }

    /// Makes the chance steps and the bots' moves, until an agent is to move or the hand is over.
    #[inline(always)]
    fn advance(&mut self, config: &Config<G>, bots: &mut Opponents<G>) {
        let RefereedEnv { table, progress, .. } = self;
        loop {
            match table.turn() {
                Turn::Chance => table.deal(&mut progress.chance).expect(ALWAYS_LEGAL),
                Turn::Over => return,
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    if seat == progress.seat || bots.is_empty() {
                        progress.seat = seat;
                        return;
                    }
                    let seats_after_agent =
                        (seat.index() + config.seats - progress.seat.index() - 1) % config.seats;
                    let bot = &mut bots[seats_after_agent];
                    bot.take_turn(table, seat, &mut progress.choices).expect(ALWAYS_LEGAL);
                }
            }
        }
    }

    /// Recomputes the legal actions.
    #[inline(always)]
    fn update_mask(&mut self, config: &Config<G>) {
        self.legal.clear();
        match self.table.turn() {
            Turn::Over => self.legal.allow(G::NOOP_ACTION, !self.progress.is_done),
            _ => G::legal(&self.table.info_state(self.progress.seat).view, config.space, &mut self.legal),
        }
    }
}

impl<G: Playable + Encode> Env<G> for RefereedEnv<G> {
    type Saved = Saved<G>;

    fn new(config: &Config<G>) -> RefereedEnv<G> {
        let progress = EpisodeState {
            seat: Seat(0),
            is_done: true,
            paid: 0,
            episodes: Rng::new(0),
            chance: Rng::new(0),
            choices: Rng::new(0),
        };
        RefereedEnv::with_setup(config, config.base_setup.clone(), progress)
    }

    fn save(&self) -> Saved<G> {
        let RefereedEnv { table, progress, .. } = self;
        let setup = table.setup().clone();
        let game = table.game().clone();
        let memories = table.memories().to_vec();
        Saved { setup, game, memories, log: table.log().to_vec(), progress: progress.clone() }
    }

    fn restore(config: &Config<G>, saved: Saved<G>) -> RefereedEnv<G> {
        let mut env = RefereedEnv::with_setup(config, saved.setup, saved.progress);
        env.table.resume(saved.game, saved.log.into_iter());
        env.table.set_memories(saved.memories);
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
        progress.is_done = false;
        progress.paid = 0;
        let setup = G::episode_setup(&config.base_setup, last, &mut progress.chance);
        self.table.forget();
        self.table.begin(&setup).expect("an episode's setup is as sound as the first");
        self.advance(config, bots);
        self.update_mask(config);
    }

    #[inline(always)]
    fn step(&mut self, config: &Config<G>, bots: &mut Opponents<G>, number: usize, rewards: &mut [f64]) {
        let seat = self.progress.seat;
        if self.table.turn() != Turn::Over {
            let action = G::action(&self.table.info_state(seat).view, config.space, number);
            self.table.decide(seat, Decision::plain(action)).expect(ALWAYS_LEGAL);
            self.advance(config, bots);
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
    fn seat(&self) -> Seat {
        self.progress.seat
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.progress.is_done
    }

    fn table(&self) -> Option<&Table<G>> {
        Some(&self.table)
    }
}
