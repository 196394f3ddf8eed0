//! The one list of games, and the ways from a game's name to its type.

use qipai_blackjack::Blackjack;
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Game, Message, Rule, Words, excerpt, normalize, tr};
use qipai_holdem::Holdem;
use qipai_junqi::Junqi;
use qipai_parts::{Anchors, Encode, Field, Measure, Playable, ScoreRange, Syllabus, Trainer};
use qipai_twenty48::Twenty48;

/// Work that is written once for every game, and compiled for each. It stands in for a generic closure.
pub trait GameVisitor {
    type Output;

    fn run<G: Playable>(self) -> Self::Output;
}

/// Like [`GameVisitor`], for the games that have an encoding for learning agents.
pub trait EncodingVisitor {
    type Output;

    fn run<G: Playable + Encode>(self) -> Self::Output;
}

/// Like [`GameVisitor`], for the trainers of the games whose bots learn.
pub trait TrainerVisitor {
    type Output;

    fn run<T: Trainer>(self) -> Self::Output;
}

/// What a front end can say about a game before one is chosen.
pub struct GameInfo {
    pub id: &'static str,
    pub name: Words,
    nicknames: &'static [&'static str],
    pub unit: Words,
    pub rules: &'static [Rule],
    pub bots: &'static [&'static str],
    /// Whether the player `trained` can be made.
    pub has_trained: bool,
    /// The bots that take the seats that the user leaves empty.
    pub default_bots: &'static [&'static str],
    /// What people call the bots that only this game has.
    pub titles: &'static [(&'static str, Words)],
    pub decimals: u8,
    pub score_range: ScoreRange,
    pub moves_fields: &'static [Field],
    pub advise_fields: &'static [Field],
    /// The TypeScript declarations of its scene, if the page can draw it.
    pub page_types: Option<fn() -> String>,
    pub imports: &'static [&'static str],
    pub exports: &'static [&'static str],
    /// Those of `exports` in which one file can hold many hands.
    pub joinable_exports: &'static [&'static str],
    /// The unit in which results are added up over sittings, and that in which the coach measures a mistake.
    pub result_unit: Words,
    pub loss: Measure,
    pub bot_ratings: &'static [(&'static str, f64)],
    pub anchors: Option<Anchors>,
    pub roles: &'static [Words],
    pub syllabus: Option<Syllabus>,
    pub(crate) signatures: &'static [&'static [u8]],
    pub(crate) recognises: fn(&str) -> bool,
}

impl GameInfo {
    const fn of<G: Playable>() -> GameInfo {
        GameInfo {
            id: G::ID,
            name: G::NAME,
            nicknames: G::NICKNAMES,
            unit: G::UNIT,
            rules: G::RULES,
            bots: G::BOTS,
            has_trained: G::TRAINED.is_some(),
            default_bots: G::DEFAULT_BOTS,
            titles: G::TITLES,
            decimals: G::DECIMALS,
            score_range: G::SCORE_RANGE,
            moves_fields: G::MOVES_FIELDS,
            advise_fields: G::ADVISE_FIELDS,
            page_types: G::PAGE_TYPES,
            imports: G::IMPORTS,
            exports: G::EXPORTS,
            joinable_exports: G::JOINABLE_EXPORTS,
            result_unit: G::RESULT,
            loss: G::LOSS,
            bot_ratings: G::BOT_RATINGS,
            anchors: G::ANCHORS,
            roles: G::ROLES,
            syllabus: G::SYLLABUS,
            signatures: G::SIGNATURES,
            recognises: G::recognises,
        }
    }

    /// The bots, and `trained` where the game has it.
    pub fn players(&self) -> impl Iterator<Item = &'static str> + use<> {
        let trained: &[&str] = if self.has_trained { &[crate::TRAINED] } else { &[] };
        self.bots.iter().chain(trained).copied()
    }

    /// The Chinese names to which the game answers, besides its id.
    pub fn aliases(&self) -> impl Iterator<Item = &'static str> {
        [self.name.1].into_iter().chain(self.nicknames.iter().copied()).filter(|&name| name != self.id)
    }

    fn is_called(&self, name: &str) -> bool {
        if self.id == name {
            return true;
        }
        let name = normalize(name).replace(' ', "");
        self.id == name || self.aliases().any(|alias| alias == name)
    }
}

/// Finds a game by its id or a Chinese name.
pub fn game_info(name: &str) -> Result<&'static GameInfo, Message> {
    GAMES.iter().find(|game| game.is_called(name)).ok_or_else(|| no_such_game(name))
}

fn no_such_game(name: &str) -> Message {
    let name = excerpt(name, 40);
    Message::new(|lang| {
        let known: Vec<&str> = GAMES.iter().map(|game| lang.pick(game.id, game.name.1)).collect();
        let known = known.join(lang.pick(", ", "、"));
        tr!(lang, "there is no game `{name}`; try {known}", "没有 `{name}` 这个游戏，可选：{known}")
    })
}

/// The error for a game that lacks an optional part. `having` lists the games that have it.
fn lacks(game: &str, part: Words, having: &[&str]) -> Message {
    let having = having.join(", ");
    Message::new(|lang| {
        tr!(lang, "{game} has no {}; try {having}", "{game} 没有{}，可选：{having}", part.get(lang))
    })
}

/// Makes the list, and the functions that choose a type by name. Each line is a game's type,
/// then `encoding` and `trainer` if it has them.
macro_rules! games {
    ($($game:ty $(, encoding: $encoding:ty)? $(, trainer: $trainer:ty)?;)*) => {
        pub const GAMES: &[GameInfo] = &[$(GameInfo::of::<$game>()),*];

        /// Runs `visitor` for the game with this id or Chinese name.
        pub fn with_game<V: GameVisitor>(name: &str, visitor: V) -> Result<V::Output, Message> {
            match game_info(name)?.id {
                $(<$game>::ID => Ok(visitor.run::<$game>()),)*
                other => Err(no_such_game(other)),
            }
        }

        /// Runs `visitor` for that game's encoding.
        pub fn with_encoding<V: EncodingVisitor>(name: &str, visitor: V) -> Result<V::Output, Message> {
            match game_info(name)?.id {
                $($(<$encoding>::ID => Ok(visitor.run::<$encoding>()),)?)*
                other => Err(lacks(other, Words("environment", "强化学习环境"), &[$($(<$encoding>::ID,)?)*])),
            }
        }

        /// Runs `visitor` for that game's trainer.
        pub fn with_trainer<V: TrainerVisitor>(name: &str, visitor: V) -> Result<V::Output, Message> {
            match game_info(name)?.id {
                $($(<$trainer>::GAME => Ok(visitor.run::<$trainer>()),)?)*
                other => Err(lacks(other, Words("weights to train", "需要训练的权重"), &[$($(<$trainer>::GAME,)?)*])),
            }
        }
    };
}

games! {
    DouDizhu, encoding: DouDizhu, trainer: qipai_doudizhu::SelfPlay;
    Junqi, encoding: Junqi, trainer: qipai_junqi::SelfPlay;
    Holdem, encoding: Holdem, trainer: qipai_holdem::SelfPlay;
    Blackjack, encoding: Blackjack;
    Twenty48, encoding: Twenty48, trainer: qipai_twenty48::SelfPlay;
}
