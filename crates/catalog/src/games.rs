//! Names to games.

use qipai_engine::{Field, Message, Playable, Rule, ScoreRange, Words, excerpt, fold, message};

/// Work that is written once for every game, and compiled for each.
pub trait Job {
    type Output;

    fn run<G: Playable>(self) -> Self::Output;
}

/// What a door can say about a game before one is chosen.
pub struct GameInfo {
    pub id: &'static str,
    pub name: Words,
    pub unit: Words,
    pub rules: &'static [Rule],
    pub bots: &'static [&'static str],
    /// Whether the player `trained` can be made.
    pub has_trained: bool,
    pub house: &'static [&'static str],
    pub titles: &'static [(&'static str, Words)],
    pub decimals: u8,
    pub score_range: ScoreRange,
    pub moves_fields: &'static [Field],
    pub advise_fields: &'static [Field],
    pub exports: &'static [&'static str],
    pub(crate) signatures: &'static [&'static [u8]],
    pub(crate) recognises: fn(&str) -> bool,
}

impl GameInfo {
    const fn of<G: Playable>() -> GameInfo {
        GameInfo {
            id: G::ID,
            name: G::NAME,
            unit: G::UNIT,
            rules: G::RULES,
            bots: G::BOTS,
            has_trained: G::TRAINED.is_some(),
            house: G::HOUSE,
            titles: G::TITLES,
            decimals: G::DECIMALS,
            score_range: G::SCORE_RANGE,
            moves_fields: G::MOVES_FIELDS,
            advise_fields: G::ADVISE_FIELDS,
            exports: G::EXPORTS,
            signatures: G::SIGNATURES,
            recognises: G::recognises,
        }
    }

    /// The bots, and `trained` where the game has it.
    pub fn players(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.bots.iter().copied().chain(self.has_trained.then_some(crate::TRAINED))
    }

    fn is_called(&self, name: &str) -> bool {
        self.id == name || [self.id, self.name.1].contains(&fold(name).as_str())
    }
}

pub fn game_info(name: &str) -> Result<&'static GameInfo, Message> {
    GAMES.iter().find(|game| game.is_called(name)).ok_or_else(|| no_such_game(name))
}

fn no_such_game(name: &str) -> Message {
    let (name, known) = (excerpt(name, 40), GAMES.iter().map(|game| game.id).collect::<Vec<_>>());
    message!("there is no game `{name}`; try {}", "没有 `{name}` 这个游戏，可选：{}", known.join(", "))
}

macro_rules! games {
    ($($game:ty),*) => {
        pub const GAMES: &[GameInfo] = &[$(GameInfo::of::<$game>()),*];

        /// Runs `job` for the game with this id or Chinese name.
        pub fn with_game<J: Job>(name: &str, job: J) -> Result<J::Output, Message> {
            $(if GameInfo::of::<$game>().is_called(name) {
                return Ok(job.run::<$game>());
            })*
            Err(no_such_game(name))
        }
    };
}

games!(
    qipai_doudizhu::DouDizhu,
    qipai_junqi::Junqi,
    qipai_holdem::Holdem,
    qipai_blackjack::Blackjack,
    qipai_twenty48::Twenty48
);
