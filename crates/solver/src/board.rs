//! Every board that can come, with both ranges sorted by their strength on it.
//!
//! Two suits that neither the board nor the ranges tell apart are interchangeable (suit isomorphism). Of two cards that
//! differ only by such a swap, one is solved, and the other's values are its mirror image.

use std::collections::BTreeMap;

use qipai_engine::{Card, Message, message};

use crate::lanes::{LANES, Lanes, blocks_for, flat, to_row};
use crate::spot::{Combo, Move, Spot, WeightedCombos, bits};

/// Gives the strength of a player's best five cards, from five to seven. A higher number wins.
pub type Evaluator = fn(&[Card]) -> u32;

const DECK: usize = 52;
/// A pass finds the pairs of hands that can be dealt by subtracting the others, in 32 bits. If they are a smaller share
/// than this of all pairs, too little but rounding is left.
const MIN_DEALS: f64 = 1e-4;
/// Where taking away the blocked hands leaves less than this share of a range, the rest is counted hand by hand.
const MIN_LEFT: f64 = 1e-6;
/// Two suits to exchange.
type Suits = [u8; 2];

#[derive(Clone, Copy)]
pub(crate) struct Hand {
    /// The higher card comes first.
    pub(crate) cards: Combo,
    /// Its index on the board before this one. On the first board, that is its own.
    pub(crate) parent: u16,
    /// The index of the same two cards in the opponent's range, or else the index just past that range's last block.
    pub(crate) twin: u16,
}

pub(crate) struct Swap {
    suits: Suits,
    /// For each player, the index of the hand that each hand becomes.
    pub(crate) hands: [Vec<u16>; 2],
}

/// One card that can fall, and those that are its mirror images.
pub(crate) struct Branch {
    pub(crate) board: Board,
    /// Indices into the swaps of the board before.
    pub(crate) mirrors: Vec<usize>,
}

pub(crate) struct Board {
    /// Boards are numbered from 0, and what is learnt about each is kept under its number.
    pub(crate) number: usize,
    pub(crate) cards: Vec<Card>,
    /// Each player's hands that the board allows, weakest first.
    pub(crate) hands: [Vec<Hand>; 2],
    /// The hands' weights, of which each range's largest is 1.
    pub(crate) weights: [Vec<Lanes>; 2],
    /// For each strength that a hand has, from the weakest, how many of each player's hands are no stronger.
    pub(crate) levels: Vec<[u16; 2]>,
    pub(crate) swaps: Vec<Swap>,
    pub(crate) branches: Vec<Branch>,
}

/// A hand on its way to a board: its cards, its weight and its parent's index.
type Candidate = (Combo, f32, u16);

/// How every board of a spot is made.
#[derive(Clone, Copy)]
struct Dealer {
    evaluator: Evaluator,
    samples_rivers: bool,
}

impl Dealer {
    fn deals(self, card: Card, board: &[Card]) -> bool {
        let is_dealt = match *board {
            // The ranks form a Latin square, so every card is the river as often as any other, and after every rank.
            // Steps of ten ranks spread one turn's rivers evenly.
            [_, _, _, turn] if self.samples_rivers => {
                card.rank() == (turn.rank() + 10 * (4 * turn.suit() + card.suit()) + 1) % 13
            }
            _ => board.len() < 5,
        };
        is_dealt && !board.contains(&card)
    }
}

impl Board {
    /// The spot's own board, with every board that can follow it. The spot must have been checked.
    pub(crate) fn all(spot: &Spot, evaluator: Evaluator) -> Result<Board, Message> {
        let ranges = spot.ranges.each_ref().map(|range| merged(range, bits(&spot.board)));
        match ranges.iter().position(|range| range.iter().all(|&(_, weight, _)| weight == 0.0)) {
            Some(0) => {
                return Err(message!(
                    "the board leaves no hand in the first range",
                    "去掉公共牌后，第一个范围里没有手牌"
                ));
            }
            Some(_) => {
                return Err(message!(
                    "the board leaves no hand in the second range",
                    "去掉公共牌后，第二个范围里没有手牌"
                ));
            }
            None => {}
        }
        let pairs = (0..4).flat_map(|low| (low + 1..4).map(move |high| [low, high]));
        let symmetries: Vec<Suits> =
            pairs.filter(|&suits| spot.board.len() < 5 && is_symmetric(spot, &ranges, suits)).collect();
        let dealer = Dealer { evaluator, samples_rivers: spot.samples_rivers() };
        let mut board = Board::new(spot.board.clone(), ranges, &symmetries, dealer, &mut 0);
        let all_pairs: f64 = (0..2).map(|player| board.weights_of(player).iter().sum::<f64>()).product();
        if board.deals() < MIN_DEALS * all_pairs {
            return Err(message!(
                "every hand of one range shares a card with every hand of the other, or with all but the very rarest",
                "两个范围互相冲突，几乎无法同时发出"
            ));
        }
        for hands in &mut board.hands {
            for (index, hand) in (0..).zip(hands) {
                hand.parent = index;
            }
        }
        Ok(board)
    }

    fn new(
        cards: Vec<Card>,
        ranges: [Vec<Candidate>; 2],
        symmetries: &[Suits],
        dealer: Dealer,
        count: &mut usize,
    ) -> Board {
        let number = *count;
        *count += 1;
        let sorted = ranges.map(|range| by_strength(range, &cards, dealer.evaluator));
        let indices = sorted.each_ref().map(|range| Indices::of(range.iter().map(|(_, hand)| hand.0)));
        let hands = [0, 1].map(|player| {
            let absent = (LANES * blocks_for(sorted[1 - player].len())) as u16;
            let hand = |&(_, (cards, _, parent)): &(u32, Candidate)| Hand {
                cards,
                parent,
                twin: indices[1 - player].get(cards).unwrap_or(absent),
            };
            sorted[player].iter().map(hand).collect::<Vec<Hand>>()
        });
        let swap = |&suits: &Suits| {
            let mirror = |player: usize, hand: &Hand| {
                indices[player].get(swapped_combo(hand.cards, suits)).expect("the range is symmetric")
            };
            Swap {
                suits,
                hands: [0, 1].map(|player| hands[player].iter().map(|hand| mirror(player, hand)).collect()),
            }
        };
        let swaps = symmetries.iter().filter(|_| cards.len() < 5).map(swap).collect();
        let weights = sorted.each_ref().map(|range| to_row(range.iter().map(|(_, hand)| hand.1)));
        let mut board =
            Board { number, cards, hands, weights, levels: levels(&sorted), swaps, branches: Vec::new() };

        let falling = Card::all().filter(|&card| dealer.deals(card, &board.cards));
        for card in falling.filter(|&card| board.stand_in(card).0 == card).collect::<Vec<Card>>() {
            let ranges = sorted.each_ref().map(|range| {
                let numbered =
                    (0..).zip(range).map(|(index, &(_, (cards, weight, _)))| (cards, weight, index));
                numbered.filter(|(cards, ..)| !cards.contains(&card)).collect()
            });
            let left: Vec<Suits> =
                symmetries.iter().copied().filter(|suits| !suits.contains(&card.suit())).collect();
            let mirrors =
                (0..board.swaps.len()).filter(|&swap| board.swaps[swap].suits[0] == card.suit()).collect();
            let next = Board::new([&board.cards[..], &[card]].concat(), ranges, &left, dealer, count);
            board.branches.push(Branch { board: next, mirrors });
        }
        board
    }

    /// The card that is solved in place of this one, which has the lowest suit that is like its own, and the suits to
    /// exchange for it.
    fn stand_in(&self, card: Card) -> (Card, Option<Suits>) {
        let suits = self.swaps.iter().map(|swap| swap.suits).filter(|suits| suits[1] == card.suit()).min();
        (suits.map_or(card, |suits| swapped(card, suits)), suits)
    }

    /// The chance of each card that falls next, given the four that the players hold. A sample stands for the whole deck.
    pub(crate) fn chance(&self) -> f32 {
        let deck = DECK - self.cards.len();
        let falling: usize = self.branches.iter().map(|branch| 1 + branch.mirrors.len()).sum();
        (deck as f32 / falling as f32) / (deck - 4) as f32
    }

    /// The board after this card falls, and the suits that are exchanged in it. The card must not be on this board.
    pub(crate) fn after(&self, card: Card) -> (&Board, Option<Suits>) {
        let (solved, suits) = self.stand_in(card);
        let branch = self.branches.iter().find(|branch| branch.board.cards.last() == Some(&solved));
        (&branch.expect("every card that can fall has a branch").board, suits)
    }

    pub(crate) fn blocks(&self, player: usize) -> usize {
        self.weights[player].len()
    }

    pub(crate) fn weights_of(&self, player: usize) -> Vec<f64> {
        flat(&self.weights[player])
            .iter()
            .take(self.hands[player].len())
            .map(|&weight| weight.into())
            .collect()
    }

    /// For each of the player's hands, the total reach of the opposing hands that share no card with it.
    pub(crate) fn unblocked(&self, player: usize, reach: &[f64]) -> Vec<f64> {
        let mut by_card = [0.0; DECK];
        for (hand, reach) in self.hands[1 - player].iter().zip(reach) {
            for card in hand.cards {
                by_card[card.index()] += reach;
            }
        }
        let all: f64 = reach.iter().sum();
        let unblocked = |&Hand { cards: [one, other], twin, .. }: &Hand| {
            let twin = reach.get(usize::from(twin)).unwrap_or(&0.0);
            let left = all - by_card[one.index()] - by_card[other.index()] + twin;
            if left >= all * MIN_LEFT {
                return left;
            }
            let opposing = self.hands[1 - player].iter().zip(reach);
            let dealt = opposing.filter(|(hand, _)| bits(&hand.cards) & bits(&[one, other]) == 0);
            dealt.fold(0.0, |sum, (_, reach)| sum + reach)
        };
        self.hands[player].iter().map(unblocked).collect()
    }

    /// The total weight of the pairs of hands that can be dealt together.
    pub(crate) fn deals(&self) -> f64 {
        self.unblocked(0, &self.weights_of(1))
            .iter()
            .zip(self.weights_of(0))
            .map(|(unblocked, weight)| unblocked * weight)
            .sum()
    }

    /// This board and all that follow it, in the order of their numbers.
    pub(crate) fn descendants(&self) -> Vec<&Board> {
        let later = self.branches.iter().flat_map(|branch| branch.board.descendants());
        [self].into_iter().chain(later).collect()
    }

    /// About how much memory this board takes, without those that follow it.
    pub(crate) fn bytes(&self) -> usize {
        let hands: usize = self.hands.iter().map(Vec::len).sum();
        self.branches.capacity() * size_of::<Branch>()
            + hands * (size_of::<Hand>() + self.swaps.len() * size_of::<u16>())
            + (self.blocks(0) + self.blocks(1)) * size_of::<Lanes>()
            + self.levels.capacity() * size_of::<[u16; 2]>()
    }
}

/// Finds a hand's index from its cards, of which the higher comes first.
pub(crate) struct Indices(Vec<u16>);

impl Indices {
    pub(crate) fn of(combos: impl Iterator<Item = Combo>) -> Indices {
        let mut indices = vec![u16::MAX; DECK * DECK];
        for (index, [high, low]) in (0..).zip(combos) {
            indices[high.index() * DECK + low.index()] = index;
        }
        Indices(indices)
    }

    pub(crate) fn get(&self, [high, low]: Combo) -> Option<u16> {
        Some(self.0[high.index() * DECK + low.index()]).filter(|&index| index != u16::MAX)
    }
}

/// Writes a hand with its higher card first.
pub(crate) fn ordered([one, other]: Combo) -> Combo {
    [one.max(other), one.min(other)]
}

pub(crate) fn swapped(card: Card, [one, other]: Suits) -> Card {
    match card.suit() {
        suit if suit == one => Card::new(card.rank(), other),
        suit if suit == other => Card::new(card.rank(), one),
        _ => card,
    }
}

pub(crate) fn swapped_combo(combo: Combo, suits: Suits) -> Combo {
    ordered(combo.map(|card| swapped(card, suits)))
}

/// The hands that the board allows, in the order of their cards, with repeats merged and the largest weight made 1.
fn merged(range: &WeightedCombos, board: u64) -> Vec<Candidate> {
    let allowed = range.iter().filter(|(combo, _)| bits(combo) & board == 0);
    let mut hands: Vec<(Combo, f64)> =
        allowed.map(|&(combo, weight)| (ordered(combo), weight.into())).collect();
    hands.sort_by_key(|&(combo, _)| combo);
    let sum = |copies: &[(Combo, f64)]| (copies[0].0, copies.iter().map(|(_, weight)| weight).sum());
    let hands: Vec<(Combo, f64)> = hands.chunk_by(|one, other| one.0 == other.0).map(sum).collect();
    let largest = hands.iter().map(|&(_, weight)| weight).fold(f64::MIN_POSITIVE, f64::max);
    hands.into_iter().map(|(combo, weight)| (combo, (weight / largest) as f32, 0)).collect()
}

/// Whether exchanging two suits changes nothing that the spot says.
fn is_symmetric(spot: &Spot, ranges: &[Vec<Candidate>; 2], suits: Suits) -> bool {
    // Of a hand that is named twice the map keeps the last figure, as a lock does.
    let keeps_figures = |hands: BTreeMap<Combo, f32>| {
        hands.iter().all(|(&combo, figure)| hands.get(&swapped_combo(combo, suits)) == Some(figure))
    };
    let keeps_range =
        |range: &[Candidate]| keeps_figures(range.iter().map(|hand| (hand.0, hand.1)).collect());
    let keeps_chances =
        |hands: &WeightedCombos| keeps_figures(hands.iter().map(|hand| (ordered(hand.0), hand.1)).collect());
    let keeps_card = |made: &Move| !matches!(made, Move::Deal(card) if suits.contains(&card.suit()));
    spot.board.iter().all(|&card| spot.board.contains(&swapped(card, suits)))
        && ranges.iter().all(|range| keeps_range(range))
        && spot.locks.iter().all(|lock| {
            lock.line.iter().all(keeps_card) && lock.moves.iter().all(|(_, hands)| keeps_chances(hands))
        })
}

/// Sorts hands by strength, and then by their cards.
fn by_strength(range: Vec<Candidate>, board: &[Card], evaluator: Evaluator) -> Vec<(u32, Candidate)> {
    let mut cards = [&[Card::default(); 2], board].concat();
    let mut with_strength = |hand: Candidate| {
        cards[..2].copy_from_slice(&hand.0);
        (evaluator(&cards), hand)
    };
    let mut sorted: Vec<(u32, Candidate)> = range.into_iter().map(&mut with_strength).collect();
    sorted.sort_unstable_by_key(|&(strength, ([high, low], ..))| {
        u64::from(strength) << 16 | (high.index() << 8 | low.index()) as u64
    });
    sorted
}

fn levels(sorted: &[Vec<(u32, Candidate)>; 2]) -> Vec<[u16; 2]> {
    let mut levels = Vec::new();
    let mut counts = [0; 2];
    while let Some(weakest) = (0..2).filter_map(|player| Some(sorted[player].get(counts[player])?.0)).min() {
        for (count, range) in counts.iter_mut().zip(sorted) {
            *count += range[*count..].iter().take_while(|(strength, _)| *strength == weakest).count();
        }
        levels.push(counts.map(|count| count as u16));
    }
    levels
}
