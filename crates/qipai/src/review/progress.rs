//! The progress bar of a review. Each seat's hand has an equal part of it, which its decisions share.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use qipai_engine::{Lang, tr};

use crate::console;

/// A hand's part of the bar. It is far more than the decisions of any game.
const UNITS_OF_A_HAND: u64 = 1 << 24;

pub(super) struct Progress {
    bar: ProgressBar,
    /// The hands that have begun.
    hands: u64,
}

/// Moves the bar for one hand, from any thread.
#[derive(Clone)]
pub(super) struct HandShare {
    bar: ProgressBar,
    units_of_a_decision: u64,
}

impl Progress {
    pub(super) fn hidden() -> Progress {
        Progress { bar: ProgressBar::hidden(), hands: 0 }
    }

    /// Shows a bar if stderr is a terminal. It grows with the hands that come, unless it is told how many to expect.
    pub(super) fn new(lang: Lang) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {percent}%  {elapsed}  {msg}");
        let bar = ProgressBar::new(UNITS_OF_A_HAND)
            .with_style(style.unwrap_or(ProgressStyle::default_bar()))
            .with_message(tr!(lang, "Ctrl-C stops and reports", "按 Ctrl-C 停止并给出报告"))
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        Progress { bar: console::activate(bar), hands: 0 }
    }

    pub(super) fn is_shown(&self) -> bool {
        !self.bar.is_hidden()
    }

    pub(super) fn expect(&self, hands: u64) {
        self.bar.set_length(hands * UNITS_OF_A_HAND);
    }

    /// Takes in a hand with this many decisions to judge. A hand with none is done at once.
    pub(super) fn begin_hand(&mut self, decisions: usize) -> HandShare {
        self.hands += 1;
        self.bar.set_length(self.bar.length().unwrap_or(0).max(self.hands * UNITS_OF_A_HAND));
        let units_of_a_decision = UNITS_OF_A_HAND.checked_div(decisions as u64).unwrap_or(0);
        self.bar.inc(UNITS_OF_A_HAND - units_of_a_decision * decisions as u64);
        HandShare { bar: self.bar.clone(), units_of_a_decision }
    }

    /// Takes the bar off the screen while `print` writes there.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if console::is_screen() { self.bar.suspend(print) } else { print() }
    }

    pub(super) fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

impl HandShare {
    pub(super) fn count_decision(&self) {
        self.bar.inc(self.units_of_a_decision);
    }
}
