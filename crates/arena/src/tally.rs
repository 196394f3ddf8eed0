//! Running sums. They are integers, so the order in which deals finish cannot change a result.

use qipai_llm::Account;

use crate::deal::Deal;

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
    /// The score so far in the deal being added.
    pending: i64,
}

/// How far the first of two players is ahead of the second.
#[derive(Clone, Debug, Default)]
pub(crate) struct PairTally {
    pub(crate) players: [usize; 2],
    /// The lead in the games between the two, or in a single-player game on the same deals.
    pub(crate) head_to_head: Moments,
    /// The lead over all their games, against any opponent.
    pub(crate) overall: Moments,
}

/// The sums over some set of deals.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub(crate) deals: u64,
    pub(crate) moves: u64,
    pub(crate) redeals: u64,
    pub(crate) players: Vec<PlayerTally>,
    pub(crate) pairs: Vec<PairTally>,
}

impl Tally {
    pub(crate) fn new(players: usize) -> Tally {
        let pairs = (0..players).flat_map(|one| (one + 1..players).map(move |other| [one, other]));
        let pairs = pairs.map(|players| PairTally { players, ..PairTally::default() }).collect();
        Tally { deals: 0, moves: 0, redeals: 0, players: vec![PlayerTally::default(); players], pairs }
    }

    /// Adds a deal. `sides` is [`Plan::games`](crate::Plan::games).
    #[inline]
    pub(crate) fn add(&mut self, deal: &Deal, sides: &[[usize; 2]]) {
        let count = self.players.len();
        let is_solo = sides[0][0] == sides[0][1];
        self.deals += 1;
        for (game, sides) in deal.games.iter().zip(sides) {
            self.moves += u64::from(game.moves);
            self.redeals += u64::from(game.is_redeal);
            for (side, &player) in sides[..2 - usize::from(is_solo)].iter().enumerate() {
                let player = &mut self.players[player];
                player.wins += u64::from(game.won[side]);
                player.draws += u64::from(game.scores[side] == 0);
                player.pending += game.scores[side];
            }
        }
        // The games are the ordered pairs of players, row by row, without the diagonal.
        let lead = |one: usize, other: usize| {
            let [own, theirs] = deal.games[one * (count - 1) + other - usize::from(other > one)].scores;
            own - theirs
        };
        for pair in &mut self.pairs {
            let [one, other] = pair.players;
            let overall = self.players[one].pending - self.players[other].pending;
            pair.overall.add(overall);
            pair.head_to_head.add(if is_solo { overall } else { lead(one, other) - lead(other, one) });
        }
        for player in &mut self.players {
            player.score.add(std::mem::take(&mut player.pending));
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
        }
        for (pair, more) in self.pairs.iter_mut().zip(&other.pairs) {
            pair.head_to_head.merge(more.head_to_head);
            pair.overall.merge(more.overall);
        }
    }
}
