//! The betting tree. It holds no cards: each street's nodes serve for every board.
//!
//! A street is a forest, with a root for each line that reaches it. Each root's nodes lie together in breadth-first order,
//! so a pass goes down the tree by reading the nodes forwards, and back up by reading them backwards.

use std::ops::Range;

use qipai_engine::{Card, Message, message};

use crate::lanes::LANES;
use crate::round::{Outcome, RIVER, Round};
use crate::spot::{Move, Spot, bits};

const MAX_NODES: usize = 1_000_000;
/// The river's roots are walked in groups with about this many ends, whose rows then stay in the processor's cache.
const USUAL_ENDS: usize = 2 * LANES;
const MAX_ENDS: usize = 8 * LANES;

/// What a hand gains at an end, if it is stronger than the opponent's, as strong, and weaker.
pub(crate) type Payoffs = [f32; 3];

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Decision {
        /// The nodes that follow, one for each move.
        children: Range<usize>,
        /// How many moves this player has at the street's earlier nodes. It places the node in a board's tables.
        first_move: usize,
    },
    /// The next card falls, and play goes on at this root of the next street.
    Deal { root: usize },
    /// A fold or a showdown, and each player's payoffs.
    End([Payoffs; 2]),
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) kind: Kind,
    pub(crate) round: Round,
    /// The move that led here. A root has none.
    pub(crate) made: Option<Move>,
    /// For each player, the node at which their reach last changed: the root, or the one just after their last move.
    pub(crate) reach_at: [usize; 2],
}

/// Roots that are walked together, and all their nodes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Group {
    pub(crate) roots: Range<usize>,
    pub(crate) nodes: Range<usize>,
    pub(crate) decisions: Vec<usize>,
    pub(crate) deals: Vec<usize>,
    pub(crate) ends: Vec<usize>,
}

impl Group {
    /// Whether a root with this many ends should start another group. A group grows past its usual size while that fills
    /// lanes that would otherwise be idle.
    fn is_full(&self, more_ends: usize) -> bool {
        let ends = self.ends.len();
        let idle_lanes = ends.next_multiple_of(LANES) - ends;
        let fits = more_ends <= idle_lanes || ends + more_ends <= USUAL_ENDS;
        !fits && (idle_lanes <= 2 || ends >= MAX_ENDS)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Street {
    pub(crate) nodes: Vec<Node>,
    /// The node of each root.
    pub(crate) roots: Vec<usize>,
    /// Before the river there is one group, since the next street needs all its deals at once.
    pub(crate) groups: Vec<Group>,
    /// How many moves each player has, at all their nodes together.
    pub(crate) moves: [usize; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// From the spot's first street to the river.
    pub(crate) streets: Vec<Street>,
}

/// Where a line leads.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    /// An index into [`Tree::streets`].
    pub(crate) depth: usize,
    pub(crate) node: usize,
}

/// A node that is still to be built, and what is left of each line that passes through it.
struct Sprout<'a> {
    round: Round,
    made: Option<Move>,
    reach_at: [usize; 2],
    lines: Vec<&'a [Move]>,
}

impl Tree {
    /// Builds the tree, with the sizes of the spot's line and its locks. The spot must have been checked.
    pub(crate) fn new(spot: &Spot) -> Result<Tree, Message> {
        let mut lines = vec![spot.line.clone()];
        for lock in &spot.locks {
            lines.push(lock.line.clone());
            lines.extend(lock.moves.iter().map(|(made, _)| [&lock.line[..], &[*made]].concat()));
        }
        let first = Round::new(spot, spot.board.len() - 3, 0);
        let mut roots = vec![(first, lines.iter().map(Vec::as_slice).collect())];
        let mut streets = Vec::new();
        let mut budget = MAX_NODES;
        while !roots.is_empty() {
            let mut street = Street::default();
            let mut next_roots = Vec::new();
            for (round, lines) in roots {
                street.grow(spot, round, lines, &mut next_roots, &mut budget)?;
            }
            streets.push(street);
            roots = next_roots;
        }
        Ok(Tree { streets })
    }

    /// A tree without betting, in which a hand's value is its equity.
    pub(crate) fn showdown(spot: &Spot, first_street: usize) -> Tree {
        let street = |street| {
            let is_river = street == RIVER;
            let kind = if is_river { Kind::End([[1.0, 0.5, 0.0]; 2]) } else { Kind::Deal { root: 0 } };
            let node =
                Node { kind, round: Round::new(spot, street, spot.stack), made: None, reach_at: [0; 2] };
            let mut street = Street { nodes: vec![node], roots: vec![0], ..Street::default() };
            street.group_last_root(is_river);
            street
        };
        Tree { streets: (first_street..=RIVER).map(street).collect() }
    }

    pub(crate) fn node(&self, Place { depth, node }: Place) -> &Node {
        &self.streets[depth].nodes[node]
    }

    /// Follows a line from the start, and returns every place on the way, the first and the last included.
    pub(crate) fn follow(&self, line: &[Move], spot: &Spot) -> Result<Vec<Place>, Message> {
        let mut places = vec![Place::default()];
        let mut board = spot.board.clone();
        for (number, &made) in (1..).zip(line) {
            let place = self.step(places[number - 1], made, &mut board, spot);
            places.push(
                place
                    .map_err(|why| why.at(&message!("move {number} of the line", "行动线第 {number} 步")))?,
            );
        }
        Ok(places)
    }

    fn step(&self, from: Place, made: Move, board: &mut Vec<Card>, spot: &Spot) -> Result<Place, Message> {
        let node = self.node(from);
        match (&node.kind, made) {
            (Kind::End(_), _) => Err(message!("the hand is already over", "这手牌已经结束")),
            (Kind::Deal { .. }, Move::Deal(card)) if bits(board) & card.bit() != 0 => {
                Err(message!("{card} is on the board already", "{card} 已经在公共牌里"))
            }
            (Kind::Deal { .. }, Move::Deal(_)) if spot.samples_rivers() && board.len() == 4 => {
                Err(message!("an abridged flop has only some of the rivers", "简化的翻牌圈只包含部分河牌"))
            }
            (&Kind::Deal { root }, Move::Deal(card)) => {
                board.push(card);
                Ok(Place { depth: from.depth + 1, node: self.streets[from.depth + 1].roots[root] })
            }
            (Kind::Deal { .. }, _) => Err(message!(
                "the betting has ended, so name the card that falls",
                "这一轮下注已经结束，请给出发的牌"
            )),
            (Kind::Decision { children, .. }, _) => {
                let made = node.round.legal(made, spot)?;
                let child =
                    children.clone().find(|&child| self.streets[from.depth].nodes[child].made == Some(made));
                let node = child.ok_or_else(|| {
                    message!("that size is not in the solved tree", "求解的博弈树里没有这个尺度")
                })?;
                Ok(Place { node, ..from })
            }
        }
    }
}

impl Street {
    pub(crate) fn group_of(&self, node: usize) -> &Group {
        &self.groups[self.groups.partition_point(|group| group.nodes.end <= node)]
    }

    /// Adds a root and all that follows it on this street.
    fn grow<'a>(
        &mut self,
        spot: &Spot,
        round: Round,
        lines: Vec<&'a [Move]>,
        next_roots: &mut Vec<(Round, Vec<&'a [Move]>)>,
        budget: &mut usize,
    ) -> Result<(), Message> {
        let root = self.nodes.len();
        self.roots.push(root);
        let mut queue =
            std::collections::VecDeque::from([Sprout { round, made: None, reach_at: [root; 2], lines }]);
        while let Some(Sprout { round, made, reach_at, lines }) = queue.pop_front() {
            *budget = budget.checked_sub(1).ok_or_else(|| {
                message!(
                    "these sizes make a tree of more than {MAX_NODES} nodes; give fewer bets or raises",
                    "这些尺度使博弈树超过 {MAX_NODES} 个节点，请减少下注或加注尺度"
                )
            })?;
            let kind = match round.outcome {
                Some(Outcome::Matched) if round.street < RIVER => {
                    next_roots.push((
                        round.next_street(spot),
                        lines.iter().filter_map(|line| line.get(1..)).collect(),
                    ));
                    Kind::Deal { root: next_roots.len() - 1 }
                }
                Some(outcome) => Kind::End([0, 1].map(|player| payoffs(spot, &round, outcome, player))),
                None => {
                    // An illegal move adds nothing here. It is reported when its line is followed.
                    let next_of = |line: &[Move]| round.legal(*line.first()?, spot).ok();
                    let mut moves = round.moves(spot);
                    moves.extend(lines.iter().filter_map(|line| next_of(line)));
                    moves.sort_unstable();
                    moves.dedup();
                    let first = self.nodes.len() + 1 + queue.len();
                    for (child, &made) in (first..).zip(&moves) {
                        let lines =
                            lines.iter().filter(|line| next_of(line) == Some(made)).map(|line| &line[1..]);
                        let mut reach_at = reach_at;
                        reach_at[round.player] = child;
                        queue.push_back(Sprout {
                            round: round.after(made),
                            made: Some(made),
                            reach_at,
                            lines: lines.collect(),
                        });
                    }
                    let first_move = self.moves[round.player];
                    self.moves[round.player] += moves.len();
                    Kind::Decision { children: first..first + moves.len(), first_move }
                }
            };
            self.nodes.push(Node { kind, round, made, reach_at });
        }
        self.group_last_root(round.street == RIVER);
        Ok(())
    }

    /// Adds the newest root to the last group, or starts another if a group of the river's would grow too large.
    fn group_last_root(&mut self, is_river: bool) {
        let root = self.roots.len() - 1;
        let nodes = self.roots[root]..self.nodes.len();
        let ends = self.nodes[nodes.clone()].iter().filter(|node| matches!(node.kind, Kind::End(_))).count();
        if self.groups.last().is_none_or(|group| is_river && group.is_full(ends)) {
            self.groups.push(Group {
                roots: root..root,
                nodes: nodes.start..nodes.start,
                ..Group::default()
            });
        }
        let group = self.groups.last_mut().expect("there is a group by now");
        group.roots.end = root + 1;
        group.nodes.end = nodes.end;
        for node in nodes {
            match self.nodes[node].kind {
                Kind::Decision { .. } => group.decisions.push(node),
                Kind::Deal { .. } => group.deals.push(node),
                Kind::End(_) => group.ends.push(node),
            }
        }
    }
}

/// The chips in which payoffs are counted, so that they stay near 1 whatever the stakes.
pub(crate) fn payoff_unit(spot: &Spot) -> f64 {
    (spot.pot + spot.stack) as f64
}

/// What the player ends with, less what they have put in since the spot began.
fn payoffs(spot: &Spot, round: &Round, outcome: Outcome, player: usize) -> Payoffs {
    // A bet that was not called goes back to its player.
    let each = round.spent(0).min(round.spent(1)) as f64;
    let pot = spot.pot as f64 + 2.0 * each;
    let rake = (spot.rake.share * pot).min(spot.rake.cap.map_or(f64::INFINITY, |cap| cap as f64));
    let shares = match outcome {
        Outcome::Matched => [1.0, 0.5, 0.0],
        Outcome::Folded(loser) => [f64::from(loser != player); 3],
    };
    shares.map(|share| ((share * (pot - rake) - each) / payoff_unit(spot)) as f32)
}
