//! Winning chances, from `hard`'s play-outs of guessed deals.

use std::cmp::Reverse;

use qipai_engine::{Dice, Seat};

use super::guess::guess;
use crate::bots::Choice;
use crate::bots::hard::Hard;
use crate::bots::medium::{Medium, Outlook};
use crate::bots::plan::Planner;
use crate::{DouDizhu, View};

/// With this many, a chance has a standard error of at most 0.023.
pub(super) const GUESSES: usize = 500;
const CANDIDATES: usize = 8;
#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub(super) choice: Choice,
    pub(super) chance: f64,
    /// Wins and losses, weighted by the bombs played.
    points: i32,
}

/// Every move meets the same guesses, so luck cancels out between them.
pub(super) struct Chances<'a> {
    view: &'a View,
    guesses: Vec<DouDizhu>,
    hard: Hard,
}

impl<'a> Chances<'a> {
    pub(super) fn new(view: &'a View) -> Chances<'a> {
        let (mut dice, mut planner) = (Dice::new(0), Planner::default());
        let guesses = (0..GUESSES).map(|_| guess(view, &mut planner, &mut dice)).collect();
        Chances { view, guesses, hard: Hard::default() }
    }

    /// Of `seat`'s side, or of that seat as landlord if there is none yet.
    pub(super) fn of_side(&mut self, seat: Seat) -> f64 {
        self.guesses.iter().filter(|&guess| self.hard.wins(guess.clone(), seat)).count() as f64
            / GUESSES as f64
    }

    pub(super) fn try_out(&mut self, choice: Choice) -> Tried {
        let (mut wins, mut points) = (0, 0);
        for guess in &self.guesses {
            let worth = self.hard.try_out(self.view, guess.clone(), choice);
            (wins, points) = (wins + u32::from(worth > 0), points + worth);
        }
        Tried { choice, chance: f64::from(wins) / GUESSES as f64, points }
    }

    /// The likeliest moves of the seat to play, best first. Among those that are too close to call, `medium`'s order stands.
    pub(super) fn best_few(&mut self) -> Vec<Tried> {
        let (hand, mut ranked) = (self.view.hand(), Vec::new());
        Medium::default().rank(&Outlook::of(self.view), &mut ranked);
        // `medium` hoards its bombs, so they get a trial wherever it ranks them. So does a pass.
        let is_tried =
            |&(at, choice): &(usize, Choice)| at < CANDIDATES || choice.is_none_or(|play| play.is_bomb());
        let choices = ranked.into_iter().map(|(_, choice)| choice).enumerate().filter(is_tried);
        let mut tried: Vec<Tried> = choices.map(|(_, choice)| self.try_out(choice)).collect();
        let top = tried.iter().map(|tried| tried.chance).fold(0.0, f64::max);
        // A lead within the noise is no reason to make an odd play.
        let noise = if top == 1.0 { 0.0 } else { 0.01 + (top * (1.0 - top) / GUESSES as f64).sqrt() };
        tried.sort_by_key(|tried| {
            let goes_out = tried.choice.is_some_and(|play| play.cards == hand);
            let chance = if tried.chance >= top - noise { top } else { tried.chance };
            let winnings = if tried.chance == 1.0 { tried.points / GUESSES as i32 } else { 0 };
            Reverse((goes_out, (chance * GUESSES as f64).round() as u32, winnings))
        });
        tried
    }
}
