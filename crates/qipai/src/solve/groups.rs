//! A range's hands, gathered into the rows of a table.

use clap::ValueEnum;
use qipai_engine::{Card, Lang, Words};
use qipai_holdem::{Board, Category, Hole, NodeHand, SolvedNode, Strength};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Grouping {
    /// Such as top pair
    Made,
    /// Such as AKs
    Class,
    /// Such as AsKs
    Combo,
}

/// One row of the table. Its figures are means over its hands, weighted by how often each is held.
pub(super) struct Group {
    pub(super) name: String,
    pub(super) share: f64,
    pub(super) equity: f64,
    pub(super) value: f64,
    pub(super) strategy: Vec<f64>,
}

impl Group {
    pub(super) fn of(name: String, hands: &[&NodeHand]) -> Group {
        let share: f64 = hands.iter().map(|hand| f64::from(hand.share)).sum();
        let mean = |figure: &dyn Fn(&NodeHand) -> f32| {
            hands.iter().map(|hand| f64::from(hand.share) * f64::from(figure(hand))).sum::<f64>() / share
        };
        let moves = hands.first().map_or(0, |hand| hand.strategy.len());
        Group {
            name,
            share,
            equity: mean(&|hand| hand.equity),
            value: mean(&|hand| {
                hand.strategy.iter().zip(&hand.values).map(|(chance, value)| chance * value).sum()
            }),
            strategy: (0..moves).map(|index| mean(&|hand| hand.strategy[index])).collect(),
        }
    }
}

impl Grouping {
    /// Groups the node's hands, strongest first. A group that almost never reaches the node is left out.
    pub(super) fn group(self, node: &SolvedNode, board: Board, lang: Lang) -> Vec<Group> {
        let name = |hole| match self {
            Grouping::Made => made_hand(hole, board).get(lang).into(),
            Grouping::Class => class(hole),
            Grouping::Combo => combo(hole),
        };
        let mut named: Vec<(String, &NodeHand)> =
            node.hands.iter().map(|hand| (name(hand.hole), hand)).collect();
        named.sort_by(|one, other| one.0.cmp(&other.0));
        let min_share = if matches!(self, Grouping::Combo) { 0.00005 } else { 0.0005 };
        let mut groups: Vec<Group> = named
            .chunk_by(|one, other| one.0 == other.0)
            .map(|same| Group::of(same[0].0.clone(), &same.iter().map(|&(_, hand)| hand).collect::<Vec<_>>()))
            .filter(|group| group.share >= min_share)
            .collect();
        groups.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        groups
    }
}

/// Writes a combination such as `AsKh`, with the higher card first, however the range was typed.
pub(super) fn combo(Hole(mut cards): Hole) -> String {
    cards.sort_by_key(|card| (Card::ACE - card.rank(), card.suit()));
    Hole(cards).to_string()
}

/// Writes a combination's class, such as `AKs`, `AKo` or `AA`.
pub(super) fn class(Hole([one, other]): Hole) -> String {
    let [high, low] = [one.rank().max(other.rank()), one.rank().min(other.rank())].map(Card::rank_letter);
    let suits = if one.suit() == other.suit() { "s" } else { "o" };
    format!("{high}{low}{}", if high == low { "" } else { suits })
}

/// Names the made hand, as players describe it relative to the board.
fn made_hand(hole: Hole, board: Board) -> Words {
    let strength = Strength::of(&[&board[..], &hole.0].concat());
    let shared = Strength::of(&board);
    let ranks = hole.0.map(Card::rank);
    let paired =
        ranks.into_iter().find(|&rank| ranks[0] == ranks[1] || board.iter().any(|card| card.rank() == rank));
    let top = board.iter().map(|card| card.rank()).max();
    match strength.category() {
        _ if strength == shared => Words("the board", "只用公共牌"),
        Category::HighCard => Words("high card", "高牌"),
        Category::Pair if paired.is_none() => Words("the board's pair", "公共牌对子"),
        Category::Pair if paired > top => Words("overpair", "超对"),
        Category::Pair if paired == top => Words("top pair", "顶对"),
        Category::Pair => Words("lower pair", "中小对子"),
        Category::TwoPair => Words("two pair", "两对"),
        Category::Trips => Words("three of a kind", "三条"),
        Category::Straight => Words("straight", "顺子"),
        Category::Flush => Words("flush", "同花"),
        Category::FullHouse => Words("full house", "葫芦"),
        Category::Quads => Words("four of a kind", "四条"),
        Category::StraightFlush => Words("straight flush", "同花顺"),
    }
}
