//! A game's built-in players.

use qipai_engine::{Game, InfoState, Lang, Player, PlayerFactory, Rng, Seat, Words};

/// Makes a player from a file of weights.
pub type WeightsReader<G> = fn(&mut dyn std::io::BufRead) -> Result<PlayerFactory<G>, qipai_engine::Message>;

/// A game's built-in players.
pub trait Bots: Game {
    /// Every name that `bot` knows, `random`, `easy`, `medium` and `hard` among them.
    const BOTS: &'static [&'static str];
    /// Who takes the seats that the user leaves empty, in turn.
    const DEFAULT_BOTS: &'static [&'static str] = &["hard"];
    /// What the page calls the bots that only this game has.
    const TITLES: &'static [(&'static str, Words)] = &[];
    /// For the player `trained`, whose weights the user makes.
    const TRAINED: Option<WeightsReader<Self>> = None;

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>>;
    /// From 1. Raise it with any change to the bot's moves or weights, so that no match mixes the old bot with the new.
    fn bot_version(_name: &str) -> u32 {
        1
    }
    /// Legal moves to suggest to a person, best first.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Self::Action>;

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
