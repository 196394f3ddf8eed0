//! The fourteen patterns, and the classification of a set of cards into one of them.
//!
//! The limits on kickers are RLCard's, under which no set of cards fits two patterns.

use serde::{Deserialize, Serialize};

use super::cards::{Cards, Rank, RankSet};

/// The order matters: bombs and the rocket come last, so that they compare above every other pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Single,
    Pair,
    Triple,
    TripleSingle,
    TriplePair,
    Straight,
    /// Three or more pairs of consecutive ranks.
    PairChain,
    /// Two or more triples of consecutive ranks.
    Aeroplane,
    AeroplaneSingles,
    AeroplanePairs,
    /// Four of a rank with two single kickers. It is not a bomb.
    FourSingles,
    FourPairs,
    Bomb,
    /// Both jokers.
    Rocket,
}

impl Pattern {
    pub(crate) const ALL: [Pattern; 14] = {
        use Pattern::*;
        [
            Single,
            Pair,
            Triple,
            TripleSingle,
            TriplePair,
            Straight,
            PairChain,
            Aeroplane,
            AeroplaneSingles,
            AeroplanePairs,
            FourSingles,
            FourPairs,
            Bomb,
            Rocket,
        ]
    };
}

/// Why some cards make no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PatternError {
    ShortStraight,
    ShortPairChain,
    /// The ranks of a chain are not consecutive.
    Gap,
    /// A chain holds a two or a joker.
    TwoInChain,
    /// The two jokers are kickers together.
    BothJokers,
    /// Four of a rank beside anything but two singles or two different pairs.
    FourWithWrongKickers,
    TripleWithWrongKickers,
    /// Three equal kickers that touch the aeroplane.
    KickersLengthenChain,
    /// The cards are close to no pattern.
    Shapeless,
}

/// Cards that make a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Cards", try_from = "Cards")]
pub struct Play {
    pub cards: Cards,
    pub pattern: Pattern,
    /// The lowest rank of the body, which is the play without its kickers. Plays are compared by it alone.
    pub rank: Rank,
    /// How many ranks the body has.
    pub chain_len: u8,
}

impl Play {
    pub(crate) const ROCKET: Play =
        Play { cards: Cards::ROCKET, pattern: Pattern::Rocket, rank: Rank::SMALL_JOKER, chain_len: 1 };

    /// Classifies `cards`, or says what keeps them from being a play.
    #[inline(always)]
    pub fn of(cards: Cards) -> Result<Play, PatternError> {
        let size = cards.len();
        let ranks = cards.at_least(1);
        let Some(rank) = ranks.lowest() else { return Err(PatternError::Shapeless) };
        if cards == Cards::of(rank, cards.count(rank)) {
            let pattern = [Pattern::Single, Pattern::Pair, Pattern::Triple, Pattern::Bomb][size as usize - 1];
            return Ok(Play { cards, pattern, rank, chain_len: 1 });
        }
        if cards == Cards::ROCKET {
            Ok(Play::ROCKET)
        } else if let Some(rank) = cards.at_least(4).lowest() {
            classify_four(cards, rank)
        } else if !cards.at_least(3).is_empty() {
            classify_triples(cards)
        } else if cards == ranks.times(1) {
            classify_chain(cards, ranks, Pattern::Straight, 5, PatternError::ShortStraight)
        } else if cards == ranks.times(2) {
            classify_chain(cards, ranks, Pattern::PairChain, 3, PatternError::ShortPairChain)
        } else {
            Err(PatternError::Shapeless)
        }
    }

    /// Whether this is a bomb or the rocket, which answers any pattern and doubles the score.
    #[inline]
    pub(crate) fn is_bomb(self) -> bool {
        self.pattern >= Pattern::Bomb
    }

    #[inline(always)]
    pub fn beats(self, other: Play) -> bool {
        if self.pattern == other.pattern {
            self.chain_len == other.chain_len && self.rank > other.rank
        } else {
            self.is_bomb() && self.pattern > other.pattern
        }
    }
}

/// Accepts `cards` as `pattern` if `ranks`, the ranks of the body, make a chain of `min_len` or more.
fn classify_chain(
    cards: Cards,
    ranks: RankSet,
    pattern: Pattern,
    min_len: u8,
    too_short: PatternError,
) -> Result<Play, PatternError> {
    let chain_len = ranks.len() as u8;
    let rank = ranks.lowest().ok_or(PatternError::Shapeless)?;
    if !ranks.except(RankSet::CHAINABLE).is_empty() {
        Err(if chain_len < min_len { PatternError::Shapeless } else { PatternError::TwoInChain })
    } else if ranks != RankSet::chain(rank, chain_len) {
        Err(if chain_len < min_len { PatternError::Shapeless } else { PatternError::Gap })
    } else if chain_len < min_len {
        Err(too_short)
    } else {
        Ok(Play { cards, pattern, rank, chain_len })
    }
}

/// Classifies four cards of `rank` with something besides them.
fn classify_four(cards: Cards, rank: Rank) -> Result<Play, PatternError> {
    let kickers = cards - Cards::of(rank, 4);
    let pattern = match kickers.len() {
        2 if kickers == Cards::ROCKET => return Err(PatternError::BothJokers),
        2 => Pattern::FourSingles,
        4 if kickers.exactly(2).len() == 2 => Pattern::FourPairs,
        _ => return Err(PatternError::FourWithWrongKickers),
    };
    Ok(Play { cards, pattern, rank, chain_len: 1 })
}

/// Classifies cards with at least one triple, something besides it, and no four of a rank.
fn classify_triples(cards: Cards) -> Result<Play, PatternError> {
    let size = cards.len();
    let triples = cards.at_least(3);
    let count = triples.len();
    let kickers = cards - triples.times(3);
    let all_pairs = kickers.len() == 2 * count && kickers.exactly(1).is_empty();
    if let (1, Some(rank)) = (count, triples.lowest()) {
        return match size {
            4 => Ok(Play { cards, pattern: Pattern::TripleSingle, rank, chain_len: 1 }),
            5 if all_pairs => Ok(Play { cards, pattern: Pattern::TriplePair, rank, chain_len: 1 }),
            5 if kickers == Cards::ROCKET => Err(PatternError::BothJokers),
            _ => Err(PatternError::TripleWithWrongKickers),
        };
    }
    let pattern = if all_pairs { Pattern::AeroplanePairs } else { Pattern::Aeroplane };
    let all_triples = classify_chain(cards, triples, pattern, 2, PatternError::Gap);
    if all_triples.is_ok() && (all_pairs || kickers.is_empty()) {
        return all_triples;
    }
    // With single kickers the size fixes the length, and a spare triple may be three of the kickers.
    let chain_len = (size / 4) as u8;
    match triples.chain_starts(chain_len).lowest().filter(|_| size.is_multiple_of(4)) {
        Some(rank) if !RankSet::chain(rank, chain_len).neighbors().and(triples).is_empty() => {
            Err(PatternError::KickersLengthenChain)
        }
        Some(_) if cards.contains(Cards::ROCKET) => Err(PatternError::BothJokers),
        Some(rank) => Ok(Play { cards, pattern: Pattern::AeroplaneSingles, rank, chain_len }),
        None => Err(all_triples.err().unwrap_or(PatternError::TripleWithWrongKickers)),
    }
}

impl From<Play> for Cards {
    fn from(play: Play) -> Cards {
        play.cards
    }
}

impl TryFrom<Cards> for Play {
    type Error = String;

    fn try_from(cards: Cards) -> Result<Play, String> {
        Play::of(cards).map_err(|_| format!("{cards} is no pattern"))
    }
}
