//! Rates the players of one game by maximum likelihood, with the anchors held fixed. Wins follow Bradley and Terry's
//! model, and leads and exams a normal one.

use nalgebra::{DMatrix, DVector};
use qipai_catalog::ANCHORS;
use qipai_parts::Anchors;

use super::evidence::{Evidence, GROUPS, HIGHEST_ANCHOR, anchor_ratings, exam_rating, points_per_unit};
use crate::stats::Estimate;

/// Newton's method stops at a step this small. No step is larger than the limit, since the logistic curve is flat far out.
const TOLERANCE: f64 = 1e-4;
const MAX_STEP: f64 = 150.0;
const MAX_STEPS: usize = 200;
/// Student's t for a 95% interval, with one degree of freedom fewer than there are groups.
const QUANTILE: f64 = 2.093;
/// The log odds for one point of Elo's scale.
const LOG_ODDS_PER_ELO: f64 = std::f64::consts::LN_10 / 400.0;

pub(super) struct Rating {
    mean: f64,
    /// The variance if all the evidence were independent.
    variance: f64,
    /// The rating without each group of deals in turn.
    replicates: [f64; GROUPS],
}

impl Rating {
    /// The jackknife allows for results that share their deals, and the model for deals that a small sample has missed. The
    /// interval is the wider of theirs.
    pub(super) fn estimate(&self) -> Estimate {
        let squares: f64 =
            self.replicates.iter().map(|replicate| (replicate - self.mean) * (replicate - self.mean)).sum();
        let jackknife = squares * (GROUPS - 1) as f64 / GROUPS as f64;
        let margin = QUANTILE * jackknife.max(self.variance).sqrt();
        Estimate { mean: self.mean, ci95: Some([self.mean - margin, self.mean + margin]) }
    }

    pub(super) fn mean_of(ratings: &[&Rating]) -> Option<Rating> {
        let count = ratings.len() as f64;
        let mean =
            |part: &dyn Fn(&Rating) -> f64| ratings.iter().map(|rating| part(rating)).sum::<f64>() / count;
        (!ratings.is_empty()).then(|| Rating {
            mean: mean(&|rating| rating.mean),
            variance: mean(&|rating| rating.variance) / count,
            replicates: std::array::from_fn(|group| mean(&|rating| rating.replicates[group])),
        })
    }
}

/// Rates each entry that has sat an exam, or that a chain of matches links to one that has or to an anchor.
pub(super) fn rate(entries: usize, evidence: &[Evidence], anchors: Anchors) -> Vec<Option<Rating>> {
    let is_linked = linked(entries, evidence);
    let mut start = DVector::from_element(entries, HIGHEST_ANCHOR);
    start.as_mut_slice()[..ANCHORS.len()].copy_from_slice(&anchor_ratings(anchors));
    let is_free: Vec<bool> = (0..entries).map(|entry| entry >= ANCHORS.len() && is_linked[entry]).collect();
    let problem = Problem { evidence, anchors, is_free: &is_free };
    let (ratings, covariance) = problem.solve(start, None);
    let replicates: [_; GROUPS] = std::array::from_fn(|group| problem.solve(ratings.clone(), Some(group)).0);
    let rating = |entry: usize| Rating {
        mean: ratings[entry],
        variance: if is_free[entry] { covariance[(entry, entry)] } else { 0.0 },
        replicates: replicates.each_ref().map(|ratings| ratings[entry]),
    };
    (0..entries).map(|entry| is_linked[entry].then(|| rating(entry))).collect()
}

fn linked(entries: usize, evidence: &[Evidence]) -> Vec<bool> {
    let mut is_linked: Vec<bool> = (0..entries).map(|entry| entry < ANCHORS.len()).collect();
    for _ in 0..entries {
        for one in evidence {
            match *one {
                Evidence::Exam { entry, .. } => is_linked[entry] = true,
                Evidence::Wins { entries: [first, second], .. }
                | Evidence::Lead { entries: [first, second], .. } => {
                    is_linked[first] |= is_linked[second];
                    is_linked[second] |= is_linked[first];
                }
            }
        }
    }
    is_linked
}

struct Problem<'a> {
    evidence: &'a [Evidence],
    anchors: Anchors,
    /// Whether each entry's rating is to be found.
    is_free: &'a [bool],
}

impl Problem<'_> {
    /// Returns the most likely ratings and their covariance, by Newton's method.
    fn solve(&self, mut ratings: DVector<f64>, left_out: Option<usize>) -> (DVector<f64>, DMatrix<f64>) {
        let count = ratings.len();
        let mut covariance = DMatrix::zeros(count, count);
        for _ in 0..MAX_STEPS {
            let mut gradient = DVector::zeros(count);
            // A rating that is fixed gets a row of its own, in which nothing moves it.
            let mut information =
                DMatrix::from_fn(count, count, |row, column| f64::from(row == column && !self.is_free[row]));
            for one in self.evidence {
                let (terms, slope, curvature) = self.derivatives(one, &ratings, left_out);
                let free = || terms.iter().filter(|(entry, _)| self.is_free[*entry]);
                for &(row, sign) in free() {
                    gradient[row] += sign * slope;
                    for &(column, other_sign) in free() {
                        information[(row, column)] += sign * other_sign * curvature;
                    }
                }
            }
            let Some(factors) = information.cholesky() else { break };
            covariance = factors.inverse();
            let step = &covariance * gradient;
            ratings += &step * (MAX_STEP / step.amax()).min(1.0);
            if step.amax() < TOLERANCE {
                break;
            }
        }
        (ratings, covariance)
    }

    /// The log likelihood of one piece of evidence depends on a signed sum of ratings. This returns that sum's terms, the
    /// slope with respect to it, and the negated curvature.
    fn derivatives(
        &self,
        evidence: &Evidence,
        ratings: &DVector<f64>,
        left_out: Option<usize>,
    ) -> (Vec<(usize, f64)>, f64, f64) {
        let normal = |residual: f64, error: f64| (residual / (error * error), 1.0 / (error * error));
        let lead = |[first, second]: [usize; 2]| ratings[first] - ratings[second];
        let (slope, curvature) = match evidence {
            Evidence::Wins { entries, games, shares } => {
                let (deals, share) = shares.without(left_out);
                let scale = LOG_ODDS_PER_ELO / points_per_unit(self.anchors);
                let chance = 1.0 / (1.0 + libm::exp(-scale * lead(*entries)));
                // One more game counts as drawn, so that a clean sweep has a finite rating.
                let wins = deals * games * share + 0.5;
                let games = deals * games + 1.0;
                (scale * (wins - games * chance), scale * scale * games * chance * (1.0 - chance))
            }
            Evidence::Lead { entries, leads, error } => {
                normal(leads.without(left_out).1 - lead(*entries), *error)
            }
            Evidence::Exam { entry, scores, error } => {
                let rating =
                    exam_rating(scores, left_out, self.anchors).map_or(ratings[*entry], |(rating, _)| rating);
                normal(rating - ratings[*entry], *error)
            }
        };
        let terms = match *evidence {
            Evidence::Wins { entries, .. } | Evidence::Lead { entries, .. } => {
                vec![(entries[0], 1.0), (entries[1], -1.0)]
            }
            Evidence::Exam { entry, .. } => vec![(entry, 1.0)],
        };
        (terms, slope, curvature)
    }
}
