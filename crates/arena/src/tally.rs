//! Running sums. They are integers, so the order in which threads finish cannot change a result.

use qipai_engine::Account;

/// The sum and the sum of squares of one sample for each deal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments {
    pub(crate) sum: i128,
    pub(crate) squares: i128,
}

impl Moments {
    #[inline]
    fn add(&mut self, sample: i64) {
        self.sum += i128::from(sample);
        self.squares += i128::from(sample) * i128::from(sample);
    }

    fn merge(&mut self, other: Moments) {
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerTally {
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) draws: u64,
    pub(crate) score: Moments,
    /// This player's score less each player's, deal by deal.
    pub(crate) leads: Vec<Moments>,
    pub(crate) account: Account,
    /// The score so far in the deal being played.
    pending: i64,
}

impl PlayerTally {
    #[inline]
    pub(crate) fn add_game(&mut self, score: i64, is_win: bool) {
        self.games += 1;
        self.wins += u64::from(is_win);
        self.draws += u64::from(score == 0);
        self.pending += score;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub(crate) deals: u64,
    pub(crate) games: u64,
    pub(crate) moves: u64,
    pub(crate) thrown_in: u64,
    pub(crate) players: Vec<PlayerTally>,
}

impl Tally {
    pub(crate) fn new(players: usize) -> Tally {
        let player = PlayerTally { leads: vec![Moments::default(); players], ..PlayerTally::default() };
        Tally { deals: 0, games: 0, moves: 0, thrown_in: 0, players: vec![player; players] }
    }

    /// Turns the games played since the last call into one sample.
    #[inline]
    pub(crate) fn close_deal(&mut self) {
        self.deals += 1;
        for one in 0..self.players.len() {
            for other in 0..self.players.len() {
                let lead = self.players[one].pending - self.players[other].pending;
                self.players[one].leads[other].add(lead);
            }
        }
        self.players.iter_mut().for_each(|player| player.score.add(std::mem::take(&mut player.pending)));
    }

    pub(crate) fn merge(&mut self, other: &Tally) {
        self.deals += other.deals;
        self.games += other.games;
        self.moves += other.moves;
        self.thrown_in += other.thrown_in;
        for (player, more) in self.players.iter_mut().zip(&other.players) {
            player.games += more.games;
            player.wins += more.wins;
            player.draws += more.draws;
            player.score.merge(more.score);
            player.leads.iter_mut().zip(&more.leads).for_each(|(lead, more)| lead.merge(*more));
            player.account.merge(&more.account);
        }
    }
}
