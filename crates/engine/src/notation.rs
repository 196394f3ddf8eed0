//! A game's moves, refusals and rules as text.

use crate::game::Game;
use crate::language::{Lang, Message, Words};

/// The text that every front end shares: the terminal, the room, model seats and records.
///
/// `parse` must read back whatever `notate` writes, and two legal actions must never have the same notation.
pub trait Notation: Game {
    /// The game's name as people know it.
    const NAME: Words;
    /// Other names that may be typed for it, in lower case.
    const NICKNAMES: &'static [&'static str] = &[];
    /// What scores count.
    const UNIT: Words = Words("points", "分");
    /// What players call one hand.
    const HAND: Words = Words("deal", "局");

    /// Reads a move as a person or a model writes it. The referee decides whether it is legal.
    fn parse(view: &Self::View, text: &str) -> Result<Self::Action, Message>;
    /// Writes a move in the one spelling that programs get.
    fn notate(action: &Self::Action) -> String;
    /// Writes a move of a hand that may have been imported, where the spelling can depend on the setup: a poker
    /// site's amounts have decimals.
    fn notate_in(_setup: &Self::Setup, action: &Self::Action) -> String {
        Self::notate(action)
    }
    /// Says why a step was refused, so that the player can correct it.
    fn explain(illegal: &Self::Illegal) -> Message;
    /// The rules at this table, complete enough to play by.
    fn rules(view: &Self::View, lang: Lang) -> String;
}
