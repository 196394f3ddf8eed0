//! A Blackjack table of a batch that needs no referee: its shoe is fresh for each round, and nobody draws it.

use qipai_blackjack::{Blackjack, QuickRound};
use qipai_engine::{Dice, Encode, Legal, Seat, Table};
use serde::{Deserialize, Serialize};

use crate::batch::Episode;
use crate::plan::{Opponents, Plan};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Quick {
    round: QuickRound,
    #[serde(skip)]
    legal: Legal,
    is_done: bool,
    episodes: Dice,
    chance: Dice,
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
        let [episodes, chance] = [0; 2].map(Dice::new);
        Quick { round: QuickRound::default(), legal: Legal::default(), is_done: true, episodes, chance }
    }

    fn save(&self) -> Quick {
        self.clone()
    }

    fn restore(plan: &Plan<Blackjack>, mut saved: Quick) -> Quick {
        saved.offer(plan);
        saved
    }

    #[inline(always)]
    fn begin(&mut self, plan: &Plan<Blackjack>, _: &mut Opponents<Blackjack>, seed: Option<Dice>) {
        seed.into_iter().for_each(|dice| self.episodes = dice);
        // A copy of the dice stays in a register.
        let mut chance = Dice::new(self.episodes.next_u64());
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
    fn legal(&self) -> &Legal {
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
