//! The network's inputs: the position just after a move, as the seat that made it knows it.
//!
//! Every input is binary, and they come in one-hot groups. The hand's groups are first, then the table's, and then
//! the move's. Stored weights depend on every index, so a change here needs a new version of the weights.

use qipai_engine::Seat;
use qipai_nn::BinaryVec;

use crate::bots::choice::{Choice, cards_of};
use crate::bots::plan::{Planner, Split};
use crate::bots::search_state::{Clues, SearchState};
use crate::rules::{Bidding, Cards, Pattern, Play, Public, Rank, RankSet, SEATS, higher_bodies};

const RANKS: usize = 15;
/// A rank is held 1 to 4 times, and any number of those cards may lie outside chains.
const HOLDINGS: usize = 2 + 3 + 4 + 5;
const PLAY_CODES: usize = 64;
const PLAY_FAMILIES: usize = 5;
/// A hand has up to 20 cards.
const HAND_SIZES: usize = 21;
/// The burden of a hand falls into one of these buckets, which start at `MIN_BURDEN`.
const BURDEN_BUCKETS: usize = 24;
const BURDEN_BUCKET_SIZE: i32 = 50;
const MIN_BURDEN: i32 = -360;
const TABLE_START: usize = RANKS * HOLDINGS;
const MOVE_START: usize = TABLE_START + 542;
pub(super) const INPUTS: usize = MOVE_START + 505;

/// The inputs that are on, of which there are never more than 56.
pub(crate) type Inputs = BinaryVec<56>;

/// Writes one-hot groups one after another. A value past the end of its group counts as the last one.
struct Groups<'a> {
    start: usize,
    inputs: &'a mut Inputs,
}

impl Groups<'_> {
    #[inline(always)]
    fn one_hot(&mut self, size: usize, value: usize) {
        self.inputs.push(self.start + value.min(size - 1));
        self.start += size;
    }

    /// A feature cross, which has one input for each combination of two values.
    #[inline(always)]
    fn cross(&mut self, [rows, columns]: [usize; 2], row: usize, column: usize) {
        self.one_hot(rows * columns, row.min(rows - 1) * columns + column.min(columns - 1));
    }

    /// Every rank has a group of this `size`, which stays empty unless the rank is among `ranks`.
    #[inline(always)]
    fn per_rank(&mut self, ranks: RankSet, size: usize, value: impl Fn(Rank) -> usize) {
        for rank in ranks {
            self.inputs.push(self.start + rank.index() * size + value(rank).min(size - 1));
        }
        self.start += RANKS * size;
    }

    /// The rank of a single card, or none.
    #[inline(always)]
    fn single_rank(&mut self, rank: Option<Rank>) {
        self.one_hot(RANKS + 1, rank.map_or(usize::MAX, Rank::index));
    }

    /// The rank of a pair, which cannot be a joker's, or none.
    #[inline(always)]
    fn pair_rank(&mut self, rank: Option<Rank>) {
        self.one_hot(RANKS - 1, rank.map_or(usize::MAX, Rank::index));
    }
}

/// All that the seat to move knows. The other two hands are merged, so the network cannot peek.
pub(crate) struct Features<'a> {
    public: &'a Public,
    clues: &'a [Clues; SEATS],
    pub(super) hand: Cards,
    unseen: Cards,
    /// The next seat, and the one after it.
    others: [Seat; 2],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub(crate) fn of(state: &'a SearchState) -> Features<'a> {
        let next = state.turn().next(SEATS);
        let others = [next, next.next(SEATS)];
        let unseen = state.game.hands[others[0]] + state.game.hands[others[1]];
        Features { public: &state.game.public, clues: &state.clues, hand: state.hand(), unseen, others }
    }

    /// The landlord's role is 0, and the peasants follow in the order of play.
    #[inline(always)]
    pub(crate) fn role(&self) -> usize {
        (self.public.turn.index() + SEATS - self.public.landlord.unwrap_or_default().index()) % SEATS
    }

    /// All the inputs of a move that does not end the deal.
    pub(crate) fn inputs(&self, choice: Choice, planner: &mut Planner) -> Inputs {
        let rest = self.hand - cards_of(choice);
        let split = planner.split(rest);
        let mut inputs = Inputs::EMPTY;
        self.push_table(&mut inputs);
        Features::push_hand(rest, split, RankSet::ALL, &mut inputs);
        self.push_move(choice, rest, split, &mut inputs);
        inputs
    }

    /// Describes these `ranks` of a hand: how many of each it holds, and how many of those are outside chains.
    #[inline(always)]
    pub(super) fn push_hand(hand: Cards, split: Split, ranks: RankSet, inputs: &mut Inputs) {
        Groups { start: 0, inputs }.per_rank(hand.at_least(1).and(ranks), HOLDINGS, |rank| {
            let count = usize::from(hand.count(rank));
            let holdings_with_fewer = count * (count + 1) / 2 - 1;
            holdings_with_fewer + usize::from(split.loose.count(rank))
        });
    }

    /// Describes what is the same whatever the move: the unseen cards, the kitty, and the other two seats.
    #[inline(always)]
    pub(super) fn push_table(&self, inputs: &mut Inputs) {
        let public = self.public;
        let unseen = self.unseen;
        let mut groups = Groups { start: TABLE_START, inputs };
        groups.one_hot(2, usize::from(public.rules.bidding != Bidding::None));
        groups.per_rank(unseen.at_least(1), 16, |rank| {
            let has_played = |seat: Seat| usize::from(public.played[seat].count(rank) > 0);
            4 * usize::from(unseen.count(rank) - 1)
                + 2 * has_played(self.others[0])
                + has_played(self.others[1])
        });
        let kitty = if self.role() == 0 { Cards::NONE } else { public.kitty_left() };
        groups.per_rank(kitty.at_least(1), 2, |rank| usize::from(kitty.count(rank) - 1));
        groups.one_hot(4, bomb_count(unseen));
        let left = self.others.map(|seat| usize::from(public.left[seat]));
        groups.cross([6, 6], left[0] - 1, left[1] - 1);
        for (seat, left) in self.others.into_iter().zip(left) {
            let clues = &self.clues[seat];
            groups.one_hot(HAND_SIZES, left);
            groups.single_rank(clues.passed_on[0]);
            groups.pair_rank(clues.passed_on[1]);
            groups.one_hot(PLAY_CODES, clues.last_lead.map_or(usize::MAX, play_code));
        }
        debug_assert_eq!(groups.start, MOVE_START);
    }

    /// Describes the play that is on top after `choice`, and the hand `rest` that is left, which is not empty.
    #[inline(always)]
    pub(super) fn push_move(&self, choice: Choice, rest: Cards, split: Split, inputs: &mut Inputs) {
        let mut groups = Groups { start: MOVE_START, inputs };
        // The owner is counted from this seat. A leader cannot pass, so the rocket never stands in.
        let (owner, top) = match (choice, self.public.to_beat) {
            (None, Some((owner, top))) => (1 + usize::from(owner == self.others[1]), top),
            _ => (0, choice.unwrap_or(Play::ROCKET)),
        };
        groups.cross([SEATS, PLAY_CODES], owner, play_code(top));
        let longest_hand = self.public.left[self.others[0]].max(self.public.left[self.others[1]]);
        let answers =
            if top.cards.len() > longest_hand.into() { 0 } else { higher_bodies(self.unseen, top).len() };
        groups.cross([SEATS * PLAY_FAMILIES, 6], PLAY_FAMILIES * owner + play_family(top), answers as usize);
        groups.one_hot(HAND_SIZES, rest.len() as usize);
        groups.one_hot(BURDEN_BUCKETS, ((split.burden - MIN_BURDEN).max(0) / BURDEN_BUCKET_SIZE) as usize);
        self.push_split(split, &mut groups);
        let highest = rest.at_least(1).highest();
        let second = highest.and_then(|rank| (rest - Cards::of(rank, 1)).at_least(1).highest());
        let unseen_above = |rank: Option<Rank>| {
            rank.map_or(usize::MAX, |rank| self.unseen.within(RankSet::above(rank)).len() as usize)
        };
        groups.cross([6, 6], unseen_above(highest), unseen_above(second));
        debug_assert_eq!(groups.start, INPUTS);
    }

    /// Counts the plays that a hand splits into. A play is weak if the unseen cards can beat it, and else strong.
    #[inline(always)]
    fn push_split(&self, split: Split, groups: &mut Groups<'_>) {
        let loose =
            if split.loose.contains(Cards::ROCKET) { split.loose - Cards::ROCKET } else { split.loose };
        let beatable = |width| self.unseen.at_least(width).highest().map_or(RankSet::NONE, RankSet::below);
        let mut singles = loose.exactly(1);
        let mut pairs = loose.exactly(2);
        let triples = loose.exactly(3);
        for _ in triples {
            // Each triple takes the lowest weak single as its kicker, or else the lowest pair.
            let kickers = if singles.and(beatable(1)).is_empty() { &mut pairs } else { &mut singles };
            kickers.next();
        }
        let count = |ranks: RankSet| ranks.len() as usize;
        let weak_singles = count(singles.and(beatable(1)));
        let weak_pairs = count(pairs.and(beatable(2)));
        let weak = weak_singles + weak_pairs;
        let aeroplane_links = count(triples.chain_starts(2));
        let long = usize::from(split.chains) + count(triples) - aeroplane_links;
        let strong = count(singles) + count(pairs) - weak + bomb_count(split.loose);
        groups.one_hot(13, weak + long + strong);
        groups.cross([8, 6], weak + count(triples.and(beatable(3))), strong);
        groups.cross([7, 5], weak_singles, weak_pairs);
        // The two lowest singles and the lowest pair are the hardest to shed.
        groups.single_rank(singles.next());
        groups.single_rank(singles.next());
        groups.pair_rank(pairs.next());
    }
}

#[inline(always)]
fn bomb_count(cards: Cards) -> usize {
    cards.at_least(4).len() as usize + usize::from(cards.contains(Cards::ROCKET))
}

#[inline(always)]
fn play_family(play: Play) -> usize {
    match play.pattern {
        Pattern::Single => 0,
        Pattern::Pair => 1,
        Pattern::Triple | Pattern::TripleSingle | Pattern::TriplePair => 2,
        Pattern::Bomb | Pattern::Rocket => 4,
        _ => 3,
    }
}

/// Numbers plays from 0 to 62. Common plays get a code for each rank, and rare ones share codes.
#[inline(always)]
fn play_code(play: Play) -> usize {
    let rank = play.rank.index();
    match play.pattern {
        Pattern::Single => rank,
        Pattern::Pair => 15 + rank,
        Pattern::Triple => 28 + rank / 5,
        Pattern::TripleSingle => 31 + rank / 2,
        Pattern::TriplePair => 38 + rank / 3,
        Pattern::Straight if play.chain_len == 5 => 43 + rank / 2,
        Pattern::Straight if play.chain_len == 6 => 47 + rank / 3,
        Pattern::Straight => 50 + usize::from(play.chain_len > 7),
        Pattern::PairChain if play.chain_len == 3 => 52 + rank / 4,
        Pattern::PairChain => 55,
        Pattern::Aeroplane | Pattern::AeroplaneSingles | Pattern::AeroplanePairs => 56,
        Pattern::FourSingles | Pattern::FourPairs => 57,
        Pattern::Bomb => 58 + rank / 4,
        Pattern::Rocket => 62,
    }
}
