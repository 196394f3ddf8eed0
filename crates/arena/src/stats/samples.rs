//! The samples in a tally, each with the range that the game's scores give it.

use qipai_parts::ScoreRange;

use super::interval::Sample;
use crate::plan::Plan;
use crate::tally::{Moments, Tally};

/// Where scores have no upper limit, one is assumed at this multiple of the largest seen. A game that lasts one stage
/// longer, as to 2048's next tile, scores about twice as much.
const HEADROOM: f64 = 2.0;

pub(crate) struct TallySamples<'a> {
    plan: &'a Plan,
    pub(super) tally: &'a Tally,
    scores: ScoreRange,
}

impl<'a> TallySamples<'a> {
    pub(crate) fn new(plan: &'a Plan, tally: &'a Tally) -> TallySamples<'a> {
        let game = qipai_catalog::game_info(&plan.game).expect("a checked plan names a game");
        TallySamples { plan, tally, scores: game.score_range }
    }

    /// A player's score over all its games of a deal.
    pub(crate) fn score(&self, player: usize) -> Sample {
        let moments = self.tally.players[player].score;
        if let Some(max_loss) = self.max_loss(moments) {
            return Sample::new(self.tally.deals, moments, [-max_loss, 0.0]);
        }
        let limit = self.limit(moments, self.tally.schedule.players[player].games());
        let floor = if self.scores == ScoreRange::Positive { 0.0 } else { -limit };
        Sample::new(self.tally.deals, moments, [floor, limit])
    }

    /// The lead of the first player of the pair with this index, in all the games by which the two can be compared.
    pub(super) fn overall(&self, pair: usize) -> Sample {
        self.difference(pair, self.tally.pairs[pair].overall, self.tally.schedule.pairs[pair].overall.games())
    }

    /// The first player's lead over the second, in the games between them.
    pub(crate) fn head_to_head(&self, pair: usize) -> Sample {
        self.difference(
            pair,
            self.tally.pairs[pair].head_to_head,
            self.tally.schedule.pairs[pair].head_to_head.games(),
        )
    }

    /// The difference between two players' scores, each of which sums `games` games.
    fn difference(&self, pair: usize, moments: Moments, games: f64) -> Sample {
        let [first, second] = match (self.max_loss(moments), self.scores) {
            (Some(max_loss), _) => [max_loss; 2],
            (None, ScoreRange::Positive) => {
                self.tally.pairs[pair].players.map(|player| self.score(player).range[1])
            }
            _ => [self.limit(moments, 2.0 * games); 2],
        };
        Sample::new(self.tally.deals, moments, [-second, first])
    }

    /// In an exam, the most that an answer can lose, as it is stored.
    fn max_loss(&self, moments: Moments) -> Option<f64> {
        let syllabus = self.plan.syllabus()?;
        Some((syllabus.max_loss / self.plan.in_units(1.0)).max(moments.largest as f64))
    }

    /// The largest absolute value that a sum of `games` stored scores is taken to reach.
    fn limit(&self, moments: Moments, games: f64) -> f64 {
        let table = self.plan.table;
        let scale = games * self.plan.stored_scale();
        let seats_a_side = f64::from(table.seats.div_ceil(2));
        let largest = moments.largest as f64;
        match self.scores {
            ScoreRange::WinOrLose => largest.max(scale * seats_a_side),
            // Once luck is subtracted only a blunder loses a stack, and a pair's two games are taken to hold one at most.
            ScoreRange::Stack if self.plan.aivat => largest.max(scale / 2.0 * table.tail_score as f64),
            ScoreRange::Stack => largest.max(scale * seats_a_side * table.tail_score as f64),
            ScoreRange::Open { big_hand } => largest.max(scale * big_hand as f64),
            ScoreRange::Positive => HEADROOM * largest,
        }
    }
}
