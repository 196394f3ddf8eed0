//! Running sums. They are integers, so the order in which deals finish cannot change a result.

use std::sync::Arc;

use qipai_llm::Account;

use crate::deal::{Deal, GameResult};
use crate::plan::Schedule;

/// An exam's report shows this many of each player's worst answers.
const WORST_ANSWERS: usize = 5;

/// The sufficient statistics of a value that is sampled once in each deal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments {
    pub(crate) sum: i128,
    pub(crate) squares: i128,
    /// How many samples were above 0.
    pub(crate) above: u64,
    /// How many were below 0.
    pub(crate) below: u64,
    /// The largest absolute value.
    pub(crate) largest: u64,
}

impl Moments {
    #[inline]
    fn add(&mut self, sample: i64) {
        self.sum += i128::from(sample);
        self.squares = self.squares.wrapping_add(i128::from(sample) * i128::from(sample));
        self.above += u64::from(sample > 0);
        self.below += u64::from(sample < 0);
        self.largest = self.largest.max(sample.unsigned_abs());
    }

    fn merge(&mut self, other: Moments) {
        self.sum += other.sum;
        self.squares = self.squares.wrapping_add(other.squares);
        self.above += other.above;
        self.below += other.below;
        self.largest = self.largest.max(other.largest);
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerTally {
    pub(crate) wins: u64,
    pub(crate) draws: u64,
    pub(crate) score: Moments,
    pub(crate) account: Account,
    /// The results in each role, by its index.
    pub(crate) roles: Vec<RoleTally>,
    /// In an exam, the lowest scores before their cap, each with its deal's number.
    pub(crate) worst: Vec<(i64, u64)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RoleTally {
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) sum: i128,
}

impl PlayerTally {
    #[inline]
    fn add_game(&mut self, game: &GameResult, side: usize) {
        let wins = u64::from(game.won[side]);
        self.wins += wins;
        self.draws += u64::from(game.scores[side] == 0);
        if let Some(role) = game.role {
            // Where there are two sides there are two roles, so the second side has the other one.
            self.add_to_role(
                usize::from(role) ^ side,
                RoleTally { games: 1, wins, sum: game.scores[side].into() },
            );
        }
    }

    #[inline]
    fn add_to_role(&mut self, role: usize, more: RoleTally) {
        if self.roles.len() <= role {
            self.roles.resize(role + 1, RoleTally::default());
        }
        let tally = &mut self.roles[role];
        tally.games += more.games;
        tally.wins += more.wins;
        tally.sum += more.sum;
    }

    fn keep_worst(&mut self, more: &[(i64, u64)]) {
        self.worst.extend(more);
        self.worst.sort_unstable();
        self.worst.truncate(WORST_ANSWERS);
    }
}

/// How far the first of two players is ahead of the second.
#[derive(Clone, Debug, Default)]
pub(crate) struct PairTally {
    pub(crate) players: [usize; 2],
    /// The lead in the games between the two, or in a single-player game on the same deals.
    pub(crate) head_to_head: Moments,
    /// The lead in those games, and against every opponent that both have met.
    pub(crate) overall: Moments,
}

/// The sums over some set of deals.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub(crate) schedule: Arc<Schedule>,
    pub(crate) deals: u64,
    pub(crate) moves: u64,
    pub(crate) redeals: u64,
    pub(crate) players: Vec<PlayerTally>,
    pub(crate) pairs: Vec<PairTally>,
}

impl Tally {
    pub(crate) fn new(schedule: &Arc<Schedule>) -> Tally {
        let pairs =
            schedule.pairs.iter().map(|pair| PairTally { players: pair.players, ..PairTally::default() });
        Tally {
            schedule: Arc::clone(schedule),
            deals: 0,
            moves: 0,
            redeals: 0,
            players: vec![PlayerTally::default(); schedule.players.len()],
            pairs: pairs.collect(),
        }
    }

    /// Adds a deal that has all its games.
    #[inline]
    pub(crate) fn add(&mut self, deal: &Deal) {
        self.deals += 1;
        for game in &deal.games {
            self.moves += u64::from(game.moves);
            self.redeals += u64::from(game.is_redeal);
        }
        for (player, terms) in self.players.iter_mut().zip(&self.schedule.players) {
            let score = terms.sum(deal);
            player.score.add(score);
            if self.schedule.is_exam && score < 0 {
                let (game, _) = terms.added[0];
                player.keep_worst(&[(deal.games[game].scores[1], deal.number)]);
            }
            for &(game, side) in &terms.added {
                player.add_game(&deal.games[game], side);
            }
        }
        for (pair, terms) in self.pairs.iter_mut().zip(&self.schedule.pairs) {
            pair.overall.add(terms.overall.sum(deal));
            pair.head_to_head.add(terms.head_to_head.sum(deal));
        }
        for (player, account) in self.players.iter_mut().zip(&deal.accounts) {
            player.account.merge(account);
        }
    }

    pub(crate) fn merge(&mut self, other: &Tally) {
        self.deals += other.deals;
        self.moves += other.moves;
        self.redeals += other.redeals;
        for (player, more) in self.players.iter_mut().zip(&other.players) {
            player.wins += more.wins;
            player.draws += more.draws;
            player.score.merge(more.score);
            player.account.merge(&more.account);
            player.keep_worst(&more.worst);
            for (role, &more) in more.roles.iter().enumerate() {
                player.add_to_role(role, more);
            }
        }
        for (pair, more) in self.pairs.iter_mut().zip(&other.pairs) {
            pair.head_to_head.merge(more.head_to_head);
            pair.overall.merge(more.overall);
        }
    }
}
