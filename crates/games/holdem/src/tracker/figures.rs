//! Adds up one player's hands: all of them, or those of one position, stake or day.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::hand::{GameType, TrackedHand, TrackedPlayer};
use super::stat::{Sample, Stat};

/// Poker results have heavy tails, so the normal approximation says nothing about fewer hands than this.
const MIN_HANDS_FOR_MARGIN: u32 = 100;

/// Results are in big blinds, after rake.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Figures {
    pub hands: u32,
    pub result: f64,
    /// The result with all-ins at their equity.
    pub all_in_result: f64,
    /// The part of the result that came from hands that the player took to a showdown.
    pub showdown_result: f64,
    pub rake: f64,
    /// The result in 100 hands, and half the width of its 95% interval.
    pub per_100: f64,
    pub margin: Option<f64>,
    /// The result of cash games in each currency, by its sign. Chips have the empty sign.
    pub money: BTreeMap<String, f64>,
    pub samples: BTreeMap<Stat, Sample>,
    /// Bets and raises for each call, after the flop.
    pub aggression_factor: Option<f64>,
}

/// The running sums behind [`Figures`].
#[derive(Clone, Debug, Default)]
pub(super) struct Sums {
    pub(super) hands: u32,
    result: f64,
    squares: f64,
    all_in_result: f64,
    showdown_result: f64,
    rake: f64,
    money: BTreeMap<String, f64>,
    samples: [Sample; Stat::ALL.len()],
    calls: u32,
}

impl Sums {
    pub(super) fn of(hand: &TrackedHand, player: &TrackedPlayer) -> Sums {
        let showed_down = player.sample(Stat::WentToShowdown).times > 0;
        let mut money = BTreeMap::new();
        if hand.game_type == GameType::Cash {
            money.insert(hand.currency.clone(), player.result * hand.big_blind);
        }
        Sums {
            hands: 1,
            result: player.result,
            squares: player.result * player.result,
            all_in_result: player.all_in_result,
            showdown_result: if showed_down { player.result } else { 0.0 },
            rake: player.rake,
            money,
            samples: Stat::ALL.map(|stat| player.sample(stat)),
            calls: player.samples.calls.into(),
        }
    }

    pub(super) fn add(&mut self, other: &Sums) {
        self.hands += other.hands;
        self.result += other.result;
        self.squares += other.squares;
        self.all_in_result += other.all_in_result;
        self.showdown_result += other.showdown_result;
        self.rake += other.rake;
        for (currency, amount) in &other.money {
            *self.money.entry(currency.clone()).or_default() += amount;
        }
        for (sample, other) in self.samples.iter_mut().zip(other.samples) {
            *sample += other;
        }
        self.calls += other.calls;
    }

    pub(super) fn figures(&self) -> Figures {
        let hands = f64::from(self.hands.max(1));
        let mean = self.result / hands;
        let variance = (self.squares - hands * mean * mean).max(0.0) / (hands - 1.0);
        let bets = self.samples[Stat::Aggression as usize].times;
        Figures {
            hands: self.hands,
            result: rounded(self.result),
            all_in_result: rounded(self.all_in_result),
            showdown_result: rounded(self.showdown_result),
            rake: rounded(self.rake),
            per_100: rounded(100.0 * mean),
            margin: (self.hands >= MIN_HANDS_FOR_MARGIN)
                .then(|| rounded(100.0 * 1.96 * (variance / hands).sqrt())),
            money: self.money.iter().map(|(currency, &amount)| (currency.clone(), rounded(amount))).collect(),
            samples: Stat::ALL.into_iter().zip(self.samples).collect(),
            aggression_factor: (self.calls > 0).then(|| rounded(f64::from(bets) / f64::from(self.calls))),
        }
    }
}

/// Rounds away the error of a floating-point sum, which would depend on the order of the files. Adding 0 turns -0 into 0.
pub(super) fn rounded(amount: f64) -> f64 {
    (amount * 1e6).round() / 1e6 + 0.0
}
