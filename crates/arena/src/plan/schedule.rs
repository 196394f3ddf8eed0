//! Which games of a deal go into each figure. Every figure is a sum of some scores less a sum of others.

use super::Plan;
use crate::deal::Deal;

/// The scores in one figure. Each is named by its game's index in the deal, and by its side.
#[derive(Debug, Default)]
pub(crate) struct Terms {
    pub(crate) added: Vec<(usize, usize)>,
    pub(crate) subtracted: Vec<(usize, usize)>,
}

#[derive(Debug)]
pub(crate) struct PairTerms {
    pub(crate) players: [usize; 2],
    /// The games between the two, which may be none. In a single-player game it is their own games.
    pub(crate) head_to_head: Terms,
    /// Those games, and theirs against each opponent that both meet.
    pub(crate) overall: Terms,
}

#[derive(Debug)]
pub(crate) struct Schedule {
    pub(crate) is_exam: bool,
    pub(crate) players: Vec<Terms>,
    pub(crate) pairs: Vec<PairTerms>,
}

impl Terms {
    #[inline]
    pub(crate) fn sum(&self, deal: &Deal) -> i64 {
        let sum = |terms: &[(usize, usize)]| {
            terms.iter().map(|&(game, side)| deal.games[game].scores[side]).sum::<i64>()
        };
        sum(&self.added) - sum(&self.subtracted)
    }

    /// The index of the last game that the figure needs.
    pub(crate) fn last_game(&self) -> Option<usize> {
        self.added.iter().chain(&self.subtracted).map(|&(game, _)| game).max()
    }

    /// How many games of one player the figure sums.
    pub(crate) fn games(&self) -> f64 {
        self.added.len() as f64
    }
}

impl Schedule {
    pub(crate) fn of(plan: &Plan) -> Schedule {
        let games = plan.games();
        let is_solo = plan.is_solo();
        let scores_against = |player: usize, is_counted: &dyn Fn(usize) -> bool| {
            let scores = (0..games.len()).flat_map(|game| [(game, 0), (game, 1)]);
            let is_wanted = |&(game, side): &(usize, usize)| {
                games[game][side] == player
                    && if is_solo { side == 0 } else { is_counted(games[game][1 - side]) }
            };
            scores.filter(is_wanted).collect()
        };
        let lead = |players: [usize; 2], is_counted: &dyn Fn(usize) -> bool| {
            let [added, subtracted] = players.map(|player| scores_against(player, is_counted));
            Terms { added, subtracted }
        };
        let count = plan.players.len();
        let pair = |players: [usize; 2]| {
            let is_met_by_both =
                |other| players.iter().all(|&player| plan.pairings.contains(&[player, other]));
            let shared: Vec<bool> =
                (0..count).map(|other| players.contains(&other) || is_met_by_both(other)).collect();
            PairTerms {
                players,
                head_to_head: lead(players, &|other| players.contains(&other)),
                overall: lead(players, &|other| shared[other]),
            }
        };
        let own = |player| Terms { added: scores_against(player, &|_| true), subtracted: Vec::new() };
        Schedule {
            is_exam: plan.exam.is_some(),
            players: (0..count).map(own).collect(),
            pairs: (0..count)
                .flat_map(|one| (one + 1..count).map(move |other| [one, other]))
                .map(pair)
                .collect(),
        }
    }
}
