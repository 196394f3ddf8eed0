//! The fourteen patterns. The kicker limits are RLCard's, which give every set of cards one reading.

use serde::{Deserialize, Serialize};

use crate::cards::{Cards, Rank, Ranks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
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
pub enum Flaw {
    ShortStraight,
    ShortPairChain,
    Gap,
    TwoInChain,
    BothJokers,
    /// Four of a rank beside anything but two singles or two different pairs.
    FourWithWrongKickers,
    TripleWithWrongKickers,
    /// Three equal kickers that touch the aeroplane.
    KickersLengthenChain,
    Shapeless,
}

/// Cards that make a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Cards", try_from = "Cards")]
pub struct Play {
    pub cards: Cards,
    pub pattern: Pattern,
    /// The lowest rank of the body. Kickers never count.
    pub rank: Rank,
    /// How many ranks the body has.
    pub links: u8,
}

impl Play {
    pub(crate) const ROCKET: Play =
        Play { cards: Cards::ROCKET, pattern: Pattern::Rocket, rank: Rank::SMALL_JOKER, links: 1 };

    #[inline(always)]
    pub fn of(cards: Cards) -> Result<Play, Flaw> {
        let (size, ranks) = (cards.len(), cards.at_least(1));
        let Some(rank) = ranks.lowest() else { return Err(Flaw::Shapeless) };
        if cards == Cards::of(rank, cards.count(rank)) {
            let pattern = [Pattern::Single, Pattern::Pair, Pattern::Triple, Pattern::Bomb][size as usize - 1];
            return Ok(Play { cards, pattern, rank, links: 1 });
        }
        if cards == Cards::ROCKET {
            Ok(Play::ROCKET)
        } else if let Some(rank) = cards.at_least(4).lowest() {
            four_with_kickers(cards, rank)
        } else if !cards.at_least(3).is_empty() {
            triples(cards)
        } else if cards == ranks.times(1) {
            chain(cards, ranks, Pattern::Straight, (5, Flaw::ShortStraight))
        } else if cards == ranks.times(2) {
            chain(cards, ranks, Pattern::PairChain, (3, Flaw::ShortPairChain))
        } else {
            Err(Flaw::Shapeless)
        }
    }

    /// A bomb or the rocket: it answers any pattern, and doubles the score.
    #[inline]
    pub(crate) fn is_bomb(self) -> bool {
        self.pattern >= Pattern::Bomb
    }

    #[inline(always)]
    pub fn beats(self, other: Play) -> bool {
        if self.pattern == other.pattern {
            self.links == other.links && self.rank > other.rank
        } else {
            self.is_bomb() && self.pattern > other.pattern
        }
    }
}

fn chain(cards: Cards, ranks: Ranks, pattern: Pattern, (least, too_short): (u8, Flaw)) -> Result<Play, Flaw> {
    let (links, rank) = (ranks.len() as u8, ranks.lowest().ok_or(Flaw::Shapeless)?);
    if !ranks.except(Ranks::CHAINABLE).is_empty() {
        Err(if links < least { Flaw::Shapeless } else { Flaw::TwoInChain })
    } else if ranks != Ranks::chain(rank, links) {
        Err(if links < least { Flaw::Shapeless } else { Flaw::Gap })
    } else if links < least {
        Err(too_short)
    } else {
        Ok(Play { cards, pattern, rank, links })
    }
}

fn four_with_kickers(cards: Cards, rank: Rank) -> Result<Play, Flaw> {
    let kickers = cards - Cards::of(rank, 4);
    let pattern = match kickers.len() {
        2 if kickers == Cards::ROCKET => return Err(Flaw::BothJokers),
        2 => Pattern::FourSingles,
        4 if kickers.exactly(2).len() == 2 => Pattern::FourPairs,
        _ => return Err(Flaw::FourWithWrongKickers),
    };
    Ok(Play { cards, pattern, rank, links: 1 })
}

/// Cards with at least one triple, something besides it, and no four.
fn triples(cards: Cards) -> Result<Play, Flaw> {
    let (size, triples) = (cards.len(), cards.at_least(3));
    let (count, kickers) = (triples.len(), cards - triples.times(3));
    let all_pairs = kickers.len() == 2 * count && kickers.exactly(1).is_empty();
    if let (1, Some(rank)) = (count, triples.lowest()) {
        return match size {
            4 => Ok(Play { cards, pattern: Pattern::TripleSingle, rank, links: 1 }),
            5 if all_pairs => Ok(Play { cards, pattern: Pattern::TriplePair, rank, links: 1 }),
            5 if kickers == Cards::ROCKET => Err(Flaw::BothJokers),
            _ => Err(Flaw::TripleWithWrongKickers),
        };
    }
    let pattern = if all_pairs { Pattern::AeroplanePairs } else { Pattern::Aeroplane };
    let whole = chain(cards, triples, pattern, (2, Flaw::Gap));
    if whole.is_ok() && (all_pairs || kickers.is_empty()) {
        return whole;
    }
    // With single kickers the size fixes the length, and a spare triple may be three of the kickers.
    let links = (size / 4) as u8;
    match triples.chain_starts(links).lowest().filter(|_| size % 4 == 0) {
        Some(rank) if !Ranks::chain(rank, links).ends().and(triples).is_empty() => {
            Err(Flaw::KickersLengthenChain)
        }
        Some(_) if cards.contains(Cards::ROCKET) => Err(Flaw::BothJokers),
        Some(rank) => Ok(Play { cards, pattern: Pattern::AeroplaneSingles, rank, links }),
        None => Err(whole.err().unwrap_or(Flaw::TripleWithWrongKickers)),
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
