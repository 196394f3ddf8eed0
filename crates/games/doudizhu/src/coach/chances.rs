//! Winning chances, from `hard`'s play-outs of guessed deals.

use std::cmp::Reverse;

use qipai_engine::{Dice, Seat};

use super::guess::guess;
use crate::bots::Choice;
use crate::bots::hard::Hard;
use crate::bots::medium::{Medium, Outlook};
use crate::bots::plan::Planner;
use crate::{DouDizhu, Phase, View};

/// With this many, a chance has a standard error of at most 0.023.
pub(super) const GUESSES: usize = 500;
const CANDIDATES: usize = 8;
/// Play-outs flatter a seat against good players. These scale a peasant's and a landlord's odds to fit the games of
/// `examples/calibration.rs`.
const ODDS_SCALE: [f64; 2] = [0.27, 0.55];

#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub(super) choice: Choice,
    pub(super) chance: f64,
    /// The share of play-outs won.
    wins: f64,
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
        let wins = self.guesses.iter().filter(|&guess| self.hard.wins(guess.clone(), seat)).count();
        self.chance(wins as f64 / GUESSES as f64, Some(seat))
    }

    /// The bidding's thresholds are set on the plain share.
    fn chance(&self, wins: f64, seat: Option<Seat>) -> f64 {
        let landlord = self.view.public.landlord.filter(|_| self.view.public.phase == Phase::Playing);
        let scale = landlord.map_or(1.0, |landlord| ODDS_SCALE[usize::from(seat == Some(landlord))]);
        scale * wins / (scale * wins + (1.0 - wins))
    }

    pub(super) fn try_out(&mut self, choice: Choice) -> Tried {
        let (mut wins, mut points) = (0, 0);
        for guess in &self.guesses {
            let worth = self.hard.try_out(self.view, guess.clone(), choice);
            (wins, points) = (wins + u32::from(worth > 0), points + worth);
        }
        let wins = f64::from(wins) / GUESSES as f64;
        Tried { choice, chance: self.chance(wins, self.view.seat), wins, points }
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
        let top = tried.iter().map(|tried| tried.wins).fold(0.0, f64::max);
        // A lead within the noise is no reason to make an odd play.
        let noise = if top == 1.0 { 0.0 } else { 0.01 + (top * (1.0 - top) / GUESSES as f64).sqrt() };
        tried.sort_by_key(|tried| {
            let goes_out = tried.choice.is_some_and(|play| play.cards == hand);
            let chance = if tried.wins >= top - noise { top } else { tried.wins };
            let winnings = if tried.wins == 1.0 { tried.points / GUESSES as i32 } else { 0 };
            Reverse((goes_out, (chance * GUESSES as f64).round() as u32, winnings))
        });
        tried
    }
}
