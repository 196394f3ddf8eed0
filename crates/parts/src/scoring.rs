//! How a game's results are compared: in matches, as rewards, and as high scores.

use qipai_engine::{Entry, Game, Player, Random, Rng, Seat, Seats, Table, Words};

/// How a match plays one deal from both sides, as in duplicate bridge.
pub struct Pairing<G: Game> {
    pub setup: G::Setup,
    /// One player takes these seats and the other takes the rest; then they swap.
    pub side: Seats,
}

/// How large a hand's score can be in a match. Intervals must allow for results that their deals did not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreRange {
    /// Each seat scores 1, 0 or -1.
    WinOrLose,
    /// No seat loses more than its stack, which is [`Scoring::tail_score`].
    Stack,
    /// Wins and losses have no useful limit. A side can score `big_hand` even if many small hands give no sign of it.
    Open { big_hand: i64 },
    /// Scores run from 0 up, with no useful limit.
    Positive,
}

/// What a leaderboard measures a player's strength by. It is chosen so that leads add up: if A leads B by one and B leads
/// C by one, A leads C by about two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StrengthScale {
    /// The odds of winning a game, as on Elo's scale. A draw counts half.
    Elo,
    /// One seat's mean score, in stakes if the table has one.
    Score,
    /// The mean logarithm of the score.
    LogScore,
}

/// What ties a leaderboard's ratings down. These figures must never change, or published ratings would not compare.
#[derive(Clone, Copy, Debug)]
pub struct Anchors {
    pub scale: StrengthScale,
    /// The strengths of `random`, `easy` and `medium`, as long matches measured them.
    pub strengths: [f64; 3],
}

/// An opponent whose strategy is known, since it is a built-in bot.
pub struct KnownOpponent<'a, G> {
    pub bot: &'a mut dyn Player<G>,
    /// Whether it searches, and so takes milliseconds over a move.
    pub searches: bool,
}

/// What a score means beyond the one hand. The defaults suit a game that is won or lost, and whose two sides alternate
/// round the table.
pub trait Scoring: Game {
    /// Every score must lie in this range, or a match's confidence intervals will be too narrow.
    const SCORE_RANGE: ScoreRange = ScoreRange::WinOrLose;
    /// Whether a hand is one person's long attempt at a high score. Its score then counts before the hand is over, it
    /// may be left, resumed or given up, and the best score is kept.
    const IS_HIGH_SCORE_GAME: bool = false;

    /// The bots' ratings on Elo's scale, which anchor people's. A game without any rates nobody.
    const BOT_RATINGS: &'static [(&'static str, f64)] = &[];

    /// A game without anchors stays off leaderboards.
    const ANCHORS: Option<Anchors> = None;
    /// What the two sides of a match are called in one hand, if they differ. Reports split results by them.
    const ROLES: &'static [Words] = &[];

    /// The seat whose side has the first of [`Scoring::ROLES`] in this hand, once that is settled.
    fn first_role(&self) -> Option<Seat> {
        None
    }

    /// The setup of a sitting's next hand. Whatever was won or lost is not carried over.
    fn next_in_sitting(setup: &Self::Setup) -> Self::Setup {
        setup.clone()
    }

    /// What a side scores if it forfeits the hand as it stands.
    fn forfeit(&self, side: Seats) -> i64 {
        -(side.len() as i64)
    }

    /// The part of a side's score that it owes to luck, in these steps from `start`. Its expectation must be 0 however
    /// the side plays, so that a match can subtract it without bias.
    fn luck(
        _start: &Table<Self>,
        _steps: &[Entry<Self>],
        _side: Seats,
        _opponent: Option<KnownOpponent<'_, Self>>,
        _rng: &mut Rng,
    ) -> f64 {
        0.0
    }

    /// The chips that each seat brings to a hand, in a game that is played from a stack.
    fn stacks(_setup: &Self::Setup) -> Vec<i64> {
        Vec::new()
    }

    /// Fills a seat's stack up to its buy-in before a hand. Returns false, and changes nothing, if the rules forbid that
    /// or the stack is full.
    fn top_up(_setup: &mut Self::Setup, _seat: Seat) -> bool {
        false
    }

    /// Whether a side that ended this hand with `score` has won it.
    fn is_win(&self, score: i64) -> bool {
        score > 0
    }

    /// Whether this finished hand was thrown in unplayed, to be dealt again.
    fn is_redeal(&self) -> bool {
        false
    }

    /// Divides the seats of a match between its two players. By default they take alternate seats.
    fn pairing(&self, setup: &Self::Setup) -> Pairing<Self> {
        Pairing { setup: setup.clone(), side: Seat::all(self.seats()).step_by(2).collect() }
    }

    /// The table's stake, in a game whose results are also counted in stakes, such as big blinds.
    fn stake(_setup: &Self::Setup) -> Option<i64> {
        None
    }

    /// What a rare big hand wins or loses in a match. Match folders store it, for [`ScoreRange::Stack`].
    fn tail_score(_setup: &Self::Setup) -> i64 {
        0
    }

    /// If nothing but chance was left in this finished hand, each seat's expected score at that point. A match may
    /// use it in place of the real score, which lowers the variance and adds no bias.
    fn expected_scores(&self, _random: &mut impl Random) -> Option<Vec<f64>> {
        None
    }
}
