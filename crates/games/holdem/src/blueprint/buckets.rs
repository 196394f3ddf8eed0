//! The card abstraction. Before the flop each of the 169 starting hands is a bucket. After it, a bucket holds the hands
//! of one exact strength and one kind of draw, so a better kicker or a higher overpair is a bucket of its own.
//!
//! Buckets differ from board to board, so the networks know each by its class: its level of strength, and its kind of
//! draw. On the river, finer steps of strength take the draws' place. Before the flop each bucket is its own class.

use std::sync::LazyLock;

use tinyvec::ArrayVec;

use super::draws::{Draws, FIRST_DRAW};
use super::vector::{BUCKETS, Vector, ZEROS, each};
use crate::cards::{Board, COMBOS, CardSet, Hole, STARTING_HANDS, all_holes, card_bits, grid_cell};

pub(super) const LEVELS: usize = 22;
pub(super) const KINDS: usize = BUCKETS / LEVELS;
/// The bucket of a combo that holds a card of the board.
const DEAD: u8 = u8::MAX;
/// Each level begins at this share of combos that do not beat the hand. Most money is won with the best hands, so
/// their levels are the narrowest.
const LEVEL_STARTS: [f32; LEVELS + 1] = [
    0.0, 0.08, 0.17, 0.26, 0.35, 0.43, 0.5, 0.57, 0.63, 0.69, 0.74, 0.785, 0.825, 0.86, 0.89, 0.915, 0.937,
    0.955, 0.97, 0.982, 0.991, 0.997, 1.0001,
];

/// Every combo, at the index that `combo_index` gives it.
pub(crate) static HOLES: LazyLock<Vec<Hole>> = LazyLock::new(|| all_holes().collect());

/// The buckets of one board. After the flop they run from the weakest to the strongest.
pub(super) struct Buckets {
    of_combo: [u8; COMBOS],
    pub(super) board_cards: usize,
    pub(super) classes: Classes,
    /// For each bucket after the flop, the first bucket that ties with it, and the first that beats it.
    pub(super) ties: [[u8; 2]; BUCKETS],
    /// It is 1 for each bucket with a real draw, and 0 for the others.
    pub(super) drawing: Vector,
    /// One over the number of buckets in each bucket's class, or 0 for a bucket that holds no combo.
    pub(super) part_of_class: Vector,
}

/// The class of each bucket that holds a combo. The other buckets come last.
#[derive(Clone, Copy, Default)]
pub(super) struct Classes(ArrayVec<[u8; BUCKETS]>);

impl Classes {
    /// Returns how many buckets hold a combo.
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&class| usize::from(class).min(BUCKETS - 1))
    }

    /// Gives each bucket its class's figure.
    #[inline(always)]
    pub(super) fn look_up(&self, by_class: &Vector) -> Vector {
        let mut figures = ZEROS;
        for (figure, class) in figures.iter_mut().zip(self.iter()) {
            *figure = by_class[class];
        }
        figures
    }

    /// Adds up the buckets' figures by class. This is the transpose of [`Classes::look_up`].
    #[inline(always)]
    pub(super) fn sum(&self, figures: &Vector) -> Vector {
        let mut sums = ZEROS;
        for (figure, class) in figures.iter().zip(self.iter()) {
            sums[class] += figure;
        }
        sums
    }
}

/// The combos of one strength, with one kind of draw.
struct Group<'a> {
    strength: u32,
    class: usize,
    combos: &'a [Ranked],
}

/// A combo's strength, kind of draw and index, packed from the highest bits down so that plain numbers are sorted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u32);

impl Ranked {
    fn new(strength: u32, kind: usize, combo: usize) -> Ranked {
        Ranked(strength << 16 | (kind << 11 | combo) as u32)
    }

    fn strength(self) -> u32 {
        self.0 >> 16
    }

    fn kind(self) -> usize {
        (self.0 >> 11) as usize % KINDS
    }

    fn combo(self) -> usize {
        self.0 as usize % (1 << 11)
    }
}

impl Buckets {
    pub(super) fn on(board: &Board) -> Buckets {
        let mut buckets = Buckets {
            of_combo: [DEAD; COMBOS],
            board_cards: board.len(),
            classes: Classes::default(),
            ties: [[0; 2]; BUCKETS],
            drawing: ZEROS,
            part_of_class: ZEROS,
        };
        if board.is_empty() {
            buckets.of_combo = std::array::from_fn(|combo| grid_cell(HOLES[combo]) as u8);
            buckets.classes.0.extend(0..STARTING_HANDS as u8);
        } else {
            buckets.fill(board);
        }
        let classes = &buckets.classes;
        buckets.part_of_class = classes.look_up(&classes.sum(&[1.0; BUCKETS]).map(f32::recip));
        if buckets.has_draws() {
            buckets.drawing = classes.look_up(&each(|class| f32::from(class % KINDS >= FIRST_DRAW)));
        }
        buckets
    }

    fn fill(&mut self, board: &Board) {
        let ranked = ranked_combos(board);
        let groups = groups(&ranked, board.len() == 5);
        // Where there are more groups than buckets, the weakest levels give up their steps of strength.
        let mut excess = groups.len().saturating_sub(BUCKETS);
        for level in groups.chunk_by(|one, other| one.class / KINDS == other.class / KINDS) {
            if excess > 0 {
                let added = self.add_equals(level);
                excess = excess.saturating_sub(level.len() - added);
            } else {
                for equals in level.chunk_by(|one, other| one.strength == other.strength) {
                    self.add_equals(equals);
                }
            }
        }
    }

    /// Adds a bucket for each class among groups that count as equally strong, and returns how many that is.
    fn add_equals(&mut self, groups: &[Group<'_>]) -> usize {
        let classes = &mut self.classes.0;
        let first = classes.len();
        for group in groups {
            let class = group.class as u8;
            let bucket =
                (first..classes.len()).find(|&bucket| classes[bucket] == class).unwrap_or_else(|| {
                    classes.push(class);
                    classes.len() - 1
                });
            for ranked in group.combos {
                self.of_combo[ranked.combo()] = bucket as u8;
            }
        }
        self.ties[first..classes.len()].fill([first as u8, classes.len() as u8]);
        classes.len() - first
    }

    /// Returns `None` for a combo that the board rules out.
    #[inline]
    pub(super) fn of(&self, combo: usize) -> Option<usize> {
        Some(usize::from(self.of_combo[combo])).filter(|&bucket| bucket < BUCKETS)
    }

    /// Returns whether cards are still to come after a flop, so that the classes tell draws apart.
    pub(super) fn has_draws(&self) -> bool {
        matches!(self.board_cards, 3 | 4)
    }
}

/// Lists the combos that a board leaves possible, from the weakest.
fn ranked_combos(board: &Board) -> Vec<Ranked> {
    let set = CardSet::default().with(board);
    let taken = card_bits(board);
    let draws = (board.len() < 5).then(|| Draws::on(board));
    let rank = |(combo, hole): (usize, &Hole)| {
        let kind = draws.as_ref().map_or(0, |draws| draws.kind(*hole));
        Ranked::new(set.with(&hole.0).strength().rank(), kind, combo)
    };
    let mut ranked = Vec::with_capacity(COMBOS);
    ranked.extend(HOLES.iter().enumerate().filter(|(_, hole)| hole.bits() & taken == 0).map(rank));
    ranked.sort_unstable();
    ranked
}

fn groups(ranked: &[Ranked], is_river: bool) -> Vec<Group<'_>> {
    let mut groups = Vec::with_capacity(2 * BUCKETS);
    let mut no_stronger = 0;
    let mut level = 0;
    for equals in ranked.chunk_by(|one, other| one.strength() == other.strength()) {
        no_stronger += equals.len();
        let share = no_stronger as f32 / ranked.len() as f32;
        while share >= LEVEL_STARTS[level + 1] {
            level += 1;
        }
        let within = (share - LEVEL_STARTS[level]) / (LEVEL_STARTS[level + 1] - LEVEL_STARTS[level]);
        let step = ((within * KINDS as f32) as usize).min(KINDS - 1);
        for combos in equals.chunk_by(|one, other| one.kind() == other.kind()) {
            let class = level * KINDS + if is_river { step } else { combos[0].kind() };
            groups.push(Group { strength: combos[0].strength(), class, combos });
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Card, Rng};

    use super::*;
    use crate::cards::combo_index;

    fn bucket(hole: &str, buckets: &Buckets) -> Option<usize> {
        buckets.of(combo_index(Hole::read(hole).unwrap().unwrap()))
    }

    fn class(hole: &str, board: &str) -> Option<usize> {
        let buckets = Buckets::on(&Board::read(board).unwrap());
        bucket(hole, &buckets).map(|bucket| buckets.classes.0[bucket].into())
    }

    #[test]
    fn each_combo_has_its_own_index() {
        assert!(HOLES.iter().map(|&hole| combo_index(hole)).eq(0..COMBOS));
    }

    #[test]
    fn draws_are_told_apart() {
        let kinds = ["3d2s", "Ad2s", "AcKc", "Js7d", "JsTd", "3h2h", "Ah2h", "JhTh"]
            .map(|hole| class(hole, "9h8h4c").unwrap() % KINDS);
        assert_eq!(kinds, [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn a_hand_that_cannot_lose_is_in_the_top_class_even_if_it_ties() {
        assert_eq!(class("2c3d", "AsKsQsJsTs"), Some(BUCKETS - 1));
        assert_eq!(class("As3d", "AsKsQsJsTs"), None);
    }

    #[test]
    fn overpairs_and_kickers_are_ranked() {
        let buckets = Buckets::on(&Board::read("8s5s2d").unwrap());
        let hands = ["Kh8h", "Ah8h", "9h9c", "ThTc", "JhJc", "QhQc", "KhKc", "AhAc"];
        let ties = hands.map(|hole| buckets.ties[bucket(hole, &buckets).unwrap()]);
        assert!(ties.is_sorted_by(|weaker, stronger| weaker[1] <= stronger[0]), "{ties:?}");
    }

    #[test]
    fn no_bucket_is_ranked_above_a_better_hand_and_only_weak_hands_tie_falsely() {
        let mut rng = Rng::new(1);
        for cards in (3..=5).cycle().take(300) {
            let mut board = Board::default();
            let mut used = 0;
            for _ in 0..cards {
                board.push(Card::draw(&mut used, &mut rng));
            }
            let buckets = Buckets::on(&board);
            let ranked = ranked_combos(&board);
            let place = |hand: Ranked| buckets.ties[buckets.of(hand.combo()).unwrap()];
            for (index, pair) in ranked.windows(2).enumerate() {
                assert!(place(pair[0]) <= place(pair[1]), "{board}");
                if cards == 5 || index > ranked.len() * 3 / 4 {
                    assert_eq!(
                        place(pair[0]) == place(pair[1]),
                        pair[0].strength() == pair[1].strength(),
                        "{board}"
                    );
                }
            }
        }
    }
}
