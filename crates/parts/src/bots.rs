//! A game's built-in players.

use std::io::BufRead;

use qipai_engine::{Game, InfoState, Lang, Message, Player, PlayerFactory, RandomPlayer, Rng, Seat, Words};

use crate::monte_carlo::MonteCarloPlayer;

/// Makes a player from a file of weights.
pub type WeightsReader<G> = fn(&mut dyn BufRead) -> Result<PlayerFactory<G>, Message>;

/// A game's built-in players. By default `easy`, `medium` and `hard` are a [`MonteCarloPlayer`] with growing budgets.
///
/// A bot must make legal moves that depend only on its information state and its random numbers.
pub trait Bots: Game {
    /// Every name that `bot` knows, `random`, `easy`, `medium` and `hard` among them.
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    /// The bots that take the seats that the user leaves empty, in rotation.
    const DEFAULT_BOTS: &'static [&'static str] = &["hard"];
    /// What the page calls the bots that only this game has.
    const TITLES: &'static [(&'static str, Words)] = &[];
    /// Reads the weights of the player `trained`, in a game whose bot the user can train.
    const TRAINED: Option<WeightsReader<Self>> = None;

    /// Makes the bot with this name, which must succeed for each of [`Bots::BOTS`].
    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        match name {
            "random" => Some(Box::new(RandomPlayer::default())),
            "easy" => Some(Box::new(MonteCarloPlayer::EASY)),
            "medium" => Some(Box::new(MonteCarloPlayer::MEDIUM)),
            "hard" => Some(Box::new(MonteCarloPlayer::HARD)),
            _ => None,
        }
    }

    /// A bot's version, from 1. Raise it with any change to its moves or weights, so that no match mixes the old bot
    /// with the new.
    fn bot_version(_name: &str) -> u32 {
        1
    }

    /// Legal moves to suggest to a person on their turn, best first. There is at least one.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Self::Action> {
        MonteCarloPlayer::HARD.rank(info, rng)
    }

    /// What the bot in `seat` says to the table after an event. It is given only public ones, so it has
    /// nothing to give away.
    fn talk(
        _bot: &str,
        _seat: Seat,
        _event: &Self::Event,
        _lang: Lang,
        _rng: &mut Rng,
    ) -> Option<&'static str> {
        None
    }
}
