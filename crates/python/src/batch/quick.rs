//! Blackjack's fast path, which plays a round without the referee. It serves a batch whose shoe is fresh for each round
//! and that renders nothing.

use qipai_blackjack::{Blackjack, QuickRound};
use qipai_engine::{Rng, Seat, Table};
use qipai_parts::{ActionMask, Encode};
use serde::{Deserialize, Serialize};

use super::config::{Config, Opponents};
use super::stepping::Env;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct QuickEnv {
    round: QuickRound,
    #[serde(skip)]
    legal: ActionMask,
    is_done: bool,
    /// It seeds `chance` anew for each episode, exactly as in `RefereedEnv`.
    episodes: Rng,
    chance: Rng,
}

impl QuickEnv {
    /// Recomputes the legal actions.
    #[inline(always)]
    fn update_mask(&mut self, config: &Config<Blackjack>) {
        self.legal.clear();
        self.round.legal(&config.base_setup.options, &mut self.legal);
        self.legal.allow(Blackjack::NOOP_ACTION, self.round.result().is_some() & !self.is_done);
    }
}

impl Env<Blackjack> for QuickEnv {
    type Saved = QuickEnv;

    fn new(_: &Config<Blackjack>) -> QuickEnv {
        QuickEnv {
            round: QuickRound::default(),
            legal: ActionMask::default(),
            is_done: true,
            episodes: Rng::new(0),
            chance: Rng::new(0),
        }
    }

    fn save(&self) -> QuickEnv {
        self.clone()
    }

    fn restore(config: &Config<Blackjack>, mut saved: QuickEnv) -> QuickEnv {
        saved.update_mask(config);
        saved
    }

    #[inline(always)]
    fn reset(&mut self, config: &Config<Blackjack>, _: &mut Opponents<Blackjack>, seed: Option<Rng>) {
        if let Some(rng) = seed {
            self.episodes = rng;
        }
        // A local RNG can stay in a register.
        let mut chance = Rng::new(self.episodes.next_u64());
        self.round.deal(&config.base_setup.options, &mut chance);
        self.chance = chance;
        self.is_done = false;
        self.update_mask(config);
    }

    #[inline(always)]
    fn step(
        &mut self,
        config: &Config<Blackjack>,
        _: &mut Opponents<Blackjack>,
        number: usize,
        rewards: &mut [f64],
    ) {
        if self.round.result().is_none() {
            let mut chance = self.chance.clone();
            self.round.act(number, &config.base_setup.options, &mut chance);
            self.chance = chance;
        }
        self.is_done = self.round.result().is_some();
        if let Some(net) = self.round.result() {
            rewards[0] = net as f64 / config.reward_unit;
            self.legal.clear();
        } else {
            self.update_mask(config);
        }
    }

    #[inline(always)]
    fn observe(&self, _: Seat, out: &mut [u8]) {
        self.round.observe(out);
    }

    #[inline(always)]
    fn legal(&self) -> &ActionMask {
        &self.legal
    }

    #[inline(always)]
    fn shown(&self) -> Seat {
        Seat(0)
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.is_done
    }

    fn table(&self) -> Option<&Table<Blackjack>> {
        None
    }
}
