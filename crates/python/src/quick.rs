//! A Blackjack table of a batch that needs no referee: its shoe is fresh for each round, and nobody draws it.

use qipai_blackjack::{Blackjack, QuickRound};
use qipai_engine::{Rng, Seat, Table};
use qipai_parts::{ActionMask, Encode};
use serde::{Deserialize, Serialize};

use crate::batch::Episode;
use crate::plan::{Opponents, Plan};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Quick {
    round: QuickRound,
    #[serde(skip)]
    legal: ActionMask,
    is_done: bool,
    episodes: Rng,
    chance: Rng,
}

impl Quick {
    #[inline(always)]
    fn offer(&mut self, plan: &Plan<Blackjack>) {
        self.legal.clear();
        self.round.legal(&plan.first.options, &mut self.legal);
        self.legal.allow(Blackjack::IDLE, self.round.result().is_some() & !self.is_done);
    }
}

impl Episode<Blackjack> for Quick {
    type Saved = Quick;

    fn new(_: &Plan<Blackjack>) -> Quick {
        let [episodes, chance] = [0; 2].map(Rng::new);
        Quick { round: QuickRound::default(), legal: ActionMask::default(), is_done: true, episodes, chance }
    }

    fn save(&self) -> Quick {
        self.clone()
    }

    fn restore(plan: &Plan<Blackjack>, mut saved: Quick) -> Quick {
        saved.offer(plan);
        saved
    }

    #[inline(always)]
    fn begin(&mut self, plan: &Plan<Blackjack>, _: &mut Opponents<Blackjack>, seed: Option<Rng>) {
        seed.into_iter().for_each(|rng| self.episodes = rng);
        // A copy of the dice stays in a register.
        let mut chance = Rng::new(self.episodes.next_u64());
        self.round.deal(&plan.first.options, &mut chance);
        (self.chance, self.is_done) = (chance, false);
        self.offer(plan);
    }

    #[inline(always)]
    fn play(
        &mut self,
        plan: &Plan<Blackjack>,
        _: &mut Opponents<Blackjack>,
        number: usize,
        rewards: &mut [f64],
    ) {
        if self.round.result().is_none() {
            let mut chance = self.chance.clone();
            self.round.act(number, &plan.first.options, &mut chance);
            self.chance = chance;
        }
        self.is_done = self.round.result().is_some();
        if let Some(net) = self.round.result() {
            rewards[0] = net as f64 / plan.unit;
            self.legal.clear();
        } else {
            self.offer(plan);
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
    fn seat(&self) -> Seat {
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
