//! A node of the tree of hands that the calculator searches.

use super::unseen::Unseen;
use crate::rules::HandValue;

/// A hand against an upcard, with the cards left. Hands that differ only in their cards' order share a node.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub(super) unseen: Unseen,
    /// The points of the dealer's upcard.
    pub(super) up: u8,
    pub(super) hand: HandValue,
}

impl Node {
    /// Lists the points of each card that can come next, its chance, and the node that it leads to.
    #[inline]
    pub(super) fn draws(self) -> impl Iterator<Item = (u8, f64, Node)> {
        let after = move |points, unseen| Node { unseen, up: self.up, hand: self.hand.plus(points) };
        self.unseen.draws().map(move |(points, chance, unseen)| (points, chance, after(points, unseen)))
    }

    /// Lists every first two cards against `up`, with their chance and whether they are a pair.
    pub(super) fn deals(shoe: Unseen, up: u8) -> impl Iterator<Item = (Node, f64, bool)> {
        let empty_hand = Node { unseen: shoe.without(up), up, hand: HandValue::default() };
        empty_hand.draws().flat_map(|(first, first_chance, node)| {
            node.draws().map(move |(second, second_chance, node)| {
                (node, first_chance * second_chance, first == second)
            })
        })
    }
}
