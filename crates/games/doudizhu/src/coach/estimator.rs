//! Winning chances by determinized Monte Carlo: the `hard` bot plays on from deals sampled to fit what the
//! seat has seen.

use qipai_engine::{InfoState, Rng, Seat};

use crate::bots::choice::Choice;
use crate::bots::hard::Hard;
use crate::rules::{DECK_SIZE, DouDizhu, Phase};

/// The number of deals on which every move is tried.
pub(super) const SAMPLES: usize = 64;
/// The samples are chosen from this many random deals.
const PROPOSALS: usize = 400;
/// This many of the moves that the bot's network rates highest are tried, besides any bomb and the pass.
const MAX_CANDIDATES: usize = 5;
/// Winning chances this close to the best count as a tie, since sampling noise could explain the gap.
const NOISE: f64 = 0.02;
/// Players keep cards that fit together, so sampled hands grow weaker than real ones and rollouts are too
/// hopeful. The odds of winning are multiplied by a factor to correct that, which falls linearly from the
/// first lead until `SETTLED_AFTER` cards have been played. The example `calibration` measures the result.
const FIRST_ODDS_FACTOR: f64 = 0.8;
const SETTLED_ODDS_FACTOR: f64 = 0.45;
const SETTLED_AFTER: u8 = 12;

/// A move that has been evaluated.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) choice: Choice,
    pub(super) chance: f64,
    /// The bot's own measure, which counts points as well as winning.
    utility: f64,
}

/// Evaluates every move on the same samples (common random numbers), so that luck cancels out between them.
pub(super) struct WinEstimator {
    seat: Seat,
    hard: Hard,
    odds_factor: f64,
}

impl WinEstimator {
    pub(super) fn new(info: &InfoState<'_, DouDizhu>) -> WinEstimator {
        let mut hard = Hard::default();
        // The seed is fixed, so that the same position always gets the same advice.
        let mut rng = Rng::new(0);
        hard.observe(info, &mut rng);
        hard.resample(info, [SAMPLES, PROPOSALS], &mut rng);
        let public = &info.view.public;
        let played = (DECK_SIZE as u8).saturating_sub(public.left.iter().sum()).min(SETTLED_AFTER);
        let odds_factor = match public.phase {
            Phase::Playing => {
                FIRST_ODDS_FACTOR
                    + (SETTLED_ODDS_FACTOR - FIRST_ODDS_FACTOR) * f64::from(played) / f64::from(SETTLED_AFTER)
            }
            _ => 1.0,
        };
        WinEstimator { seat: info.seat, hard, odds_factor }
    }

    /// Multiplies the odds of winning by `odds_factor`, and turns them back into a chance.
    fn calibrate(&self, chance: f32) -> f64 {
        let wins = self.odds_factor * f64::from(chance);
        let losses = 1.0 - f64::from(chance);
        wins / (wins + losses)
    }

    /// The chance that the seat's side wins, or that the seat would win as landlord if there is none yet.
    pub(super) fn side_chance(&mut self) -> f64 {
        let estimate = self.hard.estimate_position(self.seat);
        self.calibrate(estimate.win_chance)
    }

    pub(super) fn evaluate(&mut self, choice: Choice) -> Candidate {
        let estimate = self.hard.estimate_choice(self.seat, choice);
        Candidate { choice, chance: self.calibrate(estimate.win_chance), utility: estimate.utility().into() }
    }

    /// The most promising moves of the seat to play, best first. Utility decides among those within `NOISE`
    /// of the best chance.
    pub(super) fn best_candidates(&mut self) -> Vec<Candidate> {
        // Players wonder about a bomb or a pass wherever the network ranks it.
        let is_candidate =
            |&(at, choice): &(usize, Choice)| at < MAX_CANDIDATES || choice.is_none_or(|play| play.is_bomb());
        let choices: Vec<_> = self.hard.candidates().enumerate().filter(is_candidate).collect();
        let mut candidates: Vec<Candidate> =
            choices.into_iter().map(|(_, choice)| self.evaluate(choice)).collect();
        let top = candidates.iter().map(|candidate| candidate.chance).fold(0.0, f64::max);
        // The cap makes all the chances near the top equal, so that the sort falls through to utility.
        let capped_chance = |candidate: &Candidate| candidate.chance.min(top - NOISE);
        candidates.sort_by(|one, other| {
            capped_chance(other).total_cmp(&capped_chance(one)).then(other.utility.total_cmp(&one.utility))
        });
        candidates
    }
}
