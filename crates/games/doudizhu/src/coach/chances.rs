//! Winning chances, from `hard`'s trials on guessed deals.

use qipai_engine::{InfoState, Rng, Seat};

use crate::bots::choice::Choice;
use crate::bots::hard::Hard;
use crate::rules::{DouDizhu, Phase};

pub(super) const GUESSES: usize = 64;
/// The guesses are chosen from this many deals.
const DEALS: usize = 400;
const CANDIDATES: usize = 5;
/// A lead in chances below this is no reason to make an odd play.
const NOISE: f64 = 0.02;
/// Players keep cards that fit together, so guessed hands grow weaker than real ones. This much of the odds holds up
/// at the first lead, and once so many cards have been played.
const SOBERING: (f64, f64) = (0.8, 0.45);
const UNDER_WAY: u8 = 12;

#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub(super) choice: Choice,
    pub(super) chance: f64,
    /// Points count in it, as well as winning.
    worth: f64,
}

/// Every move meets the same guesses, so luck cancels out between them.
pub(super) struct Chances {
    seat: Seat,
    hard: Hard,
    sobering: f64,
}

impl Chances {
    pub(super) fn new(info: &InfoState<'_, DouDizhu>) -> Chances {
        let mut hard = Hard::default();
        let mut rng = Rng::new(0);
        hard.observe(info, &mut rng);
        hard.resample(info, [GUESSES, DEALS], &mut rng);
        let public = &info.view.public;
        let played = 54_u8.saturating_sub(public.left.iter().sum()).min(UNDER_WAY);
        let sobering = match public.phase {
            Phase::Playing => {
                SOBERING.0 + (SOBERING.1 - SOBERING.0) * f64::from(played) / f64::from(UNDER_WAY)
            }
            _ => 1.0,
        };
        Chances { seat: info.seat, hard, sobering }
    }

    fn sober(&self, chance: f32) -> f64 {
        let wins = self.sobering * f64::from(chance);
        let losses = 1.0 - f64::from(chance);
        wins / (wins + losses)
    }

    /// Of the seat's side, or of the seat as landlord if there is none yet.
    pub(super) fn of_side(&mut self) -> f64 {
        let outlook = self.hard.estimate_position(self.seat);
        self.sober(outlook.win_chance)
    }

    pub(super) fn try_out(&mut self, choice: Choice) -> Tried {
        let prospects = self.hard.estimate_choice(self.seat, choice);
        Tried { choice, chance: self.sober(prospects.win_chance), worth: prospects.utility().into() }
    }

    /// The likeliest moves of the seat to play, best first. Points decide among those that are too close to call.
    pub(super) fn best_few(&mut self) -> Vec<Tried> {
        // Players wonder about a bomb or a pass wherever the network ranks it.
        let is_tried =
            |&(at, choice): &(usize, Choice)| at < CANDIDATES || choice.is_none_or(|play| play.is_bomb());
        let choices: Vec<_> = self.hard.candidates().enumerate().filter(is_tried).collect();
        let mut tried: Vec<Tried> = choices.into_iter().map(|(_, choice)| self.try_out(choice)).collect();
        let top = tried.iter().map(|tried| tried.chance).fold(0.0, f64::max);
        let level = |tried: &Tried| tried.chance.min(top - NOISE);
        tried.sort_by(|one, other| {
            level(other).total_cmp(&level(one)).then(other.worth.total_cmp(&one.worth))
        });
        tried
    }
}
