//! Sums a folder's results into what they say about ratings. Deals are summed in groups by their numbers, so that the
//! jackknife can leave a group out of every folder at once.

use qipai_catalog::{ANCHORS, GameInfo};
use qipai_engine::Message;
use qipai_parts::{Anchors, StrengthScale};

use crate::deal::Deal;
use crate::folder::MatchDir;
use crate::plan::{Plan, Schedule, Terms};
use crate::stats::{ALPHA, Method, Sample};

pub(super) const GROUPS: usize = 20;
/// The ratings of `random` and of `medium`, in every game.
const LOWEST_ANCHOR: f64 = 750.0;
pub(super) const HIGHEST_ANCHOR: f64 = 1500.0;
const SPAN: f64 = HIGHEST_ANCHOR - LOWEST_ANCHOR;
/// A 95% interval is this many standard errors wide.
const INTERVAL_WIDTH: f64 = 3.92;

/// Sums of a value that each deal gives once.
#[derive(Clone, Default)]
pub(super) struct Sums {
    /// Each group's number of deals, and its sum.
    groups: [(f64, f64); GROUPS],
    squares: f64,
    largest: f64,
}

/// What one folder says of one or two entries.
pub(super) enum Evidence {
    /// The share of the games that the first entry won from the second, with `games` of them in a deal.
    Wins { entries: [usize; 2], games: f64, shares: Sums },
    /// The first entry's lead in rating points, and the standard error of its mean.
    Lead { entries: [usize; 2], leads: Sums, error: f64 },
    /// An entry's scores in an exam, the anchors' on the same positions, and the standard error in rating points.
    Exam { entry: usize, scores: Box<[Sums; 4]>, error: f64 },
}

/// The rating points for one unit of a game's own scale.
pub(super) fn points_per_unit(anchors: Anchors) -> f64 {
    SPAN / (anchors.strengths[2] - anchors.strengths[0])
}

pub(super) fn anchor_ratings(anchors: Anchors) -> [f64; 3] {
    let [lowest, middle, _] = anchors.strengths;
    [LOWEST_ANCHOR, (LOWEST_ANCHOR + points_per_unit(anchors) * (middle - lowest)).round(), HIGHEST_ANCHOR]
}

impl Sums {
    fn add(&mut self, deal: &Deal, value: f64) {
        let (count, sum) = &mut self.groups[deal.number as usize % GROUPS];
        *count += 1.0;
        *sum += value;
        self.squares += value * value;
        self.largest = self.largest.max(value.abs());
    }

    /// The number of deals and their mean, without a group if one is named.
    pub(super) fn without(&self, left_out: Option<usize>) -> (f64, f64) {
        let kept = self.groups.iter().enumerate().filter(|(group, _)| Some(*group) != left_out);
        let (count, sum) = kept.fold((0.0, 0.0), |(count, sum), (_, group)| (count + group.0, sum + group.1));
        (count, sum / f64::max(count, 1.0))
    }

    /// The standard error that a match's interval implies, where one deal could give `limit` either way.
    fn standard_error(&self, limit: f64) -> Option<f64> {
        let (count, mean) = self.without(None);
        let sample = Sample::from_squares(count, mean, self.squares, [-limit, limit]);
        let [low, high] = sample.interval(Method::Fixed, ALPHA)?;
        Some((high - low) / INTERVAL_WIDTH)
    }
}

/// Reads an exam's rating off the line through the two nearest anchors. Also returns that line's slope. It is `None` if
/// the anchors are not in their order.
pub(super) fn exam_rating(
    scores: &[Sums; 4],
    left_out: Option<usize>,
    anchors: Anchors,
) -> Option<(f64, f64)> {
    let [own, means @ ..] = scores.each_ref().map(|sums| sums.without(left_out).1);
    let ratings = anchor_ratings(anchors);
    let low = usize::from(own > means[1]);
    let slope = (ratings[low + 1] - ratings[low]) / (means[low + 1] - means[low]);
    (means[0] < means[1] && means[1] < means[2]).then_some((ratings[low] + slope * (own - means[low]), slope))
}

/// `entries` has the entry of each of the folder's players. Fewer than five deals say nothing.
pub(super) fn gather(dir: &MatchDir, game: &GameInfo, entries: &[usize]) -> Result<Vec<Evidence>, Message> {
    match game.anchors {
        None => Ok(Vec::new()),
        Some(anchors) if dir.plan.exam.is_some() => of_exam(dir, anchors, entries),
        Some(anchors) => of_match(dir, anchors, entries),
    }
}

fn of_exam(dir: &MatchDir, anchors: Anchors, entries: &[usize]) -> Result<Vec<Evidence>, Message> {
    let mut players = vec![(<[Sums; 4]>::default(), Sums::default()); entries.len()];
    dir.read_games(|deal, unseen| {
        let Some([random, easy, medium]) = deal.anchors else { return };
        for game in unseen {
            let (scores, leads) = &mut players[dir.plan.pairings[game][0]];
            let own = deal.games[game].scores[0];
            for (sums, score) in scores.iter_mut().zip([own, random, easy, medium]) {
                sums.add(deal, score as f64);
            }
            leads.add(deal, (own - medium) as f64);
        }
    })?;
    let evidence = |(&entry, (scores, leads)): (&usize, ([Sums; 4], Sums))| {
        // An exam so short that one group can upset the anchors' order is no yardstick.
        (0..GROUPS).try_for_each(|group| exam_rating(&scores, Some(group), anchors).map(drop))?;
        let (_, slope) = exam_rating(&scores, None, anchors)?;
        let error =
            slope * leads.standard_error(scores[0].largest.max(scores[1].largest).max(leads.largest))?;
        (entry >= ANCHORS.len()).then(|| Evidence::Exam { entry, scores: scores.into(), error })
    };
    Ok(entries.iter().zip(players).filter_map(evidence).collect())
}

fn of_match(dir: &MatchDir, anchors: Anchors, entries: &[usize]) -> Result<Vec<Evidence>, Message> {
    let schedule = Schedule::of(&dir.plan);
    let mut sums = vec![Sums::default(); schedule.pairs.len()];
    dir.read_games(|deal, unseen| {
        for (pair, sums) in schedule.pairs.iter().zip(&mut sums) {
            if pair.head_to_head.last_game().is_some_and(|last| unseen.contains(&last)) {
                sums.add(deal, result(&dir.plan, anchors, &pair.head_to_head, deal));
            }
        }
    })?;
    let evidence = schedule.pairs.iter().zip(sums).filter_map(|(pair, sums)| {
        let entries = pair.players.map(|player| entries[player]);
        // A deal may be twice as large as any seen, and as large as the gap between the anchors.
        let error =
            sums.standard_error((2.0 * sums.largest).max(SPAN)).filter(|_| entries[0] != entries[1])?;
        Some(match anchors.scale {
            StrengthScale::Elo => Evidence::Wins { entries, games: pair.head_to_head.games(), shares: sums },
            _ => Evidence::Lead { entries, leads: sums, error },
        })
    });
    Ok(evidence.collect())
}

/// One deal's result between two players: the first one's share of the wins, or else its lead in rating points.
fn result(plan: &Plan, anchors: Anchors, terms: &Terms, deal: &Deal) -> f64 {
    let mean = |scores: &[(usize, usize)], measure: fn(f64) -> f64| {
        let each =
            scores.iter().map(|&(game, side)| measure(plan.in_units(deal.games[game].scores[side] as f64)));
        each.sum::<f64>() / terms.games()
    };
    let lead =
        |measure| points_per_unit(anchors) * (mean(&terms.added, measure) - mean(&terms.subtracted, measure));
    match anchors.scale {
        StrengthScale::Elo => {
            mean(&terms.added, |score| f64::midpoint(f64::from(score > 0.0), f64::from(score >= 0.0)))
        }
        StrengthScale::LogScore => lead(|score| libm::log1p(score.max(0.0))),
        // Between opponents a lead is twice what one side wins, and that side holds half of the seats.
        StrengthScale::Score => {
            lead(|score| score) / f64::from(plan.table.seats) / plan.table.big_blind.unwrap_or(1) as f64
        }
    }
}
