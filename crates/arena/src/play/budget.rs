//! Caps on tokens and money. A request starts only if the caps leave room for it and for every other in flight, each
//! reckoned at the cost of its model's dearest so far. A retry or a correction is a request like any other.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use qipai_engine::{Message, Usage, grouped, message};

use crate::report::money;
use crate::{Plan, Price};

/// For all the models together, over every run on a folder.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caps {
    pub tokens: Option<u64>,
    pub cost: Option<f64>,
}

pub(super) struct Budget {
    caps: Caps,
    prices: Vec<Option<Price>>,
    purses: Mutex<Vec<Purse>>,
    settled: Condvar,
}

#[derive(Clone, Copy, Default)]
struct Purse {
    spent: Usage,
    dearest: Usage,
    in_flight: u32,
}

impl Budget {
    pub(super) fn new(caps: Caps, plan: &Plan, spent: &[Usage]) -> Budget {
        let purse = |&spent: &Usage| {
            // An earlier run's mean stands in until this one has made a call.
            let [input_tokens, output_tokens] =
                [spent.input_tokens, spent.output_tokens].map(|tokens| tokens / spent.requests.max(1));
            Purse { spent, dearest: Usage { input_tokens, output_tokens, ..Usage::default() }, in_flight: 0 }
        };
        let purses = spent.iter().map(purse).collect();
        let prices = plan.players.iter().map(|player| player.price).collect();
        Budget { caps, prices, purses: Mutex::new(purses), settled: Condvar::new() }
    }

    /// Waits for room for one request, which must then be settled. The error names the cap that leaves none.
    pub(super) fn reserve(&self, player: usize) -> Result<(), Message> {
        let mut purses = self.purses();
        while let Some(cap) = self.cap_in_the_way(&purses, player) {
            if purses.iter().all(|purse| purse.in_flight == 0) {
                return Err(cap);
            }
            purses = self.settled.wait(purses).unwrap_or_else(PoisonError::into_inner);
        }
        purses[player].in_flight += 1;
        Ok(())
    }

    pub(super) fn settle(&self, player: usize, usage: Usage) {
        let Purse { spent, dearest, in_flight } = &mut self.purses()[player];
        *spent += usage;
        *in_flight -= 1;
        dearest.input_tokens = dearest.input_tokens.max(usage.input_tokens);
        dearest.output_tokens = dearest.output_tokens.max(usage.output_tokens);
        self.settled.notify_all();
    }

    pub(super) fn spent(&self) -> Vec<Usage> {
        self.purses().iter().map(|purse| purse.spent).collect()
    }

    fn cap_in_the_way(&self, purses: &[Purse], caller: usize) -> Option<Message> {
        let reckon = |worth: &dyn Fn(usize, Usage) -> f64| {
            let each = purses.iter().enumerate().map(|(player, purse)| {
                let calls = f64::from(purse.in_flight + u32::from(player == caller));
                worth(player, purse.spent) + calls * worth(player, purse.dearest)
            });
            each.sum::<f64>()
        };
        let tokens = reckon(&|_, usage| usage.tokens() as f64);
        let cost = reckon(&|player, usage| self.prices[player].map_or(0.0, |price| price.of(usage)));
        match (self.caps.tokens.filter(|&cap| tokens > cap as f64), self.caps.cost.filter(|&cap| cost > cap))
        {
            (Some(cap), _) => {
                let cap = grouped(cap as i64);
                Some(message!(
                    "the next move could pass --max-tokens {cap}",
                    "再走一步就可能超过 --max-tokens {cap}"
                ))
            }
            (_, Some(cap)) => {
                let cap = money(cap);
                Some(message!(
                    "the next move could pass --max-cost {cap}",
                    "再走一步就可能超过 --max-cost {cap}"
                ))
            }
            _ => None,
        }
    }

    fn purses(&self) -> MutexGuard<'_, Vec<Purse>> {
        self.purses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
