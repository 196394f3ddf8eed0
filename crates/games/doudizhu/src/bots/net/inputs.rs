//! What the network is shown: the position just after a move, as the seat that made it knows it.
//!
//! Every input is on or off. They come in groups, of which one is on, and a group's place is fixed by the weights.

use qipai_engine::Seat;

use crate::bots::Choice;
use crate::bots::course::{Course, Tells};
use crate::bots::plan::Split;
use crate::rules::{Bidding, Cards, Pattern, Play, Public, Rank, RankSet, SEATS, higher_bodies};

const RANKS: usize = 15;
/// For each rank: a count from 1 to 4, and how many of those are outside chains.
const HOLDINGS: usize = 14;
const PLAY_CODES: usize = 64;
const TABLE_START: usize = RANKS * HOLDINGS;
const MOVE_START: usize = TABLE_START + 542;
pub(super) const INPUTS: usize = MOVE_START + 505;
/// The most that are on at once.
pub(super) const MAX_ON: usize = 56;

/// All that the seat to move knows. The other hands are summed, so the network cannot peek.
pub(super) struct Sight<'a> {
    public: &'a Public,
    tells: &'a [Tells; 3],
    pub(super) hand: Cards,
    unseen: Cards,
    /// The next seat, and the one after it.
    others: [Seat; 2],
}

struct Groups<F> {
    start: usize,
    on: F,
}

impl<F: FnMut(usize)> Groups<F> {
    #[inline(always)]
    fn one_of(&mut self, size: usize, value: usize) {
        (self.on)(self.start + value.min(size - 1));
        self.start += size;
    }

    /// One input for each combination of two values.
    #[inline(always)]
    fn grid(&mut self, [rows, columns]: [usize; 2], row: usize, column: usize) {
        self.one_of(rows * columns, row.min(rows - 1) * columns + column.min(columns - 1));
    }

    #[inline(always)]
    fn each_rank(&mut self, ranks: RankSet, size: usize, value: impl Fn(Rank) -> usize) {
        for rank in ranks {
            (self.on)(self.start + rank.index() * size + value(rank).min(size - 1));
        }
        self.start += RANKS * size;
    }

    /// The last of the group stands for none.
    #[inline(always)]
    fn rank(&mut self, size: usize, rank: Option<Rank>) {
        self.one_of(size, rank.map_or(size, Rank::index));
    }
}

impl<'a> Sight<'a> {
    #[inline(always)]
    pub(super) fn of(course: &'a Course) -> Sight<'a> {
        let next = course.turn().next(SEATS);
        let (others, hands) = ([next, next.next(SEATS)], course.game.hands);
        let unseen = hands[others[0]] + hands[others[1]];
        Sight { public: &course.game.public, tells: &course.tells, hand: course.hand(), unseen, others }
    }

    /// 0 for the landlord, then in the order of play.
    #[inline(always)]
    pub(super) fn role(&self) -> usize {
        (self.public.turn.index() + SEATS - self.public.landlord.unwrap_or_default().index()) % SEATS
    }

    /// The inputs that are the same whatever the move.
    #[inline(always)]
    pub(super) fn table(&self, on: impl FnMut(usize)) {
        let (public, unseen, mut groups) = (self.public, self.unseen, Groups { start: TABLE_START, on });
        groups.one_of(2, usize::from(public.rules.bidding != Bidding::None));
        groups.each_rank(unseen.at_least(1), 16, |rank| {
            let has_played = |seat: Seat| usize::from(public.played[seat].count(rank) > 0);
            4 * usize::from(unseen.count(rank) - 1)
                + 2 * has_played(self.others[0])
                + has_played(self.others[1])
        });
        let kitty = if self.role() == 0 { Cards::NONE } else { public.kitty_left() };
        groups.each_rank(kitty.at_least(1), 2, |rank| usize::from(kitty.count(rank) - 1));
        groups.one_of(4, bombs(unseen));
        let left = self.others.map(|seat| usize::from(public.left[seat]));
        groups.grid([6, 6], left[0] - 1, left[1] - 1);
        for (seat, left) in self.others.into_iter().zip(left) {
            let tells = &self.tells[seat];
            groups.one_of(21, left);
            groups.rank(16, tells.declined[0]);
            groups.rank(14, tells.declined[1]);
            groups.one_of(PLAY_CODES, tells.last_lead.map_or(PLAY_CODES, code));
        }
        debug_assert_eq!(groups.start, MOVE_START);
    }

    /// The inputs for these ranks of a hand.
    #[inline(always)]
    pub(super) fn holdings(hand: Cards, split: Split, ranks: RankSet, on: impl FnMut(usize)) {
        Groups { start: 0, on }.each_rank(hand.at_least(1).and(ranks), HOLDINGS, |rank| {
            let count = usize::from(hand.count(rank));
            count * (count + 1) / 2 - 1 + usize::from(split.loose.count(rank))
        });
    }

    /// The other inputs, for a move that leaves `rest`, which is not empty.
    #[inline(always)]
    pub(super) fn after(&self, choice: Choice, rest: Cards, split: Split, on: impl FnMut(usize)) {
        let mut groups = Groups { start: MOVE_START, on };
        let (owner, top) = match (choice, self.public.to_beat) {
            (None, Some((owner, top))) => (1 + usize::from(owner == self.others[1]), top),
            _ => (0, choice.unwrap_or(Play::ROCKET)),
        };
        groups.grid([3, PLAY_CODES], owner, code(top));
        let longest = self.public.left[self.others[0]].max(self.public.left[self.others[1]]);
        let answers =
            if top.cards.len() > longest.into() { 0 } else { higher_bodies(self.unseen, top).len() };
        groups.grid([15, 6], 5 * owner + family(top), answers as usize);
        groups.one_of(21, rest.len() as usize);
        groups.one_of(24, ((split.burden + 360).max(0) / 50) as usize);
        self.shape(split, &mut groups);
        let highest = rest.at_least(1).highest();
        let second = highest.and_then(|rank| (rest - Cards::of(rank, 1)).at_least(1).highest());
        let above = |rank: Option<Rank>| {
            rank.map_or(usize::MAX, |rank| self.unseen.within(RankSet::above(rank)).len() as usize)
        };
        groups.grid([6, 6], above(highest), above(second));
        debug_assert_eq!(groups.start, INPUTS);
    }

    /// The plays that a hand falls into, and how many of them can be beaten.
    #[inline(always)]
    fn shape(&self, split: Split, groups: &mut Groups<impl FnMut(usize)>) {
        let loose =
            if split.loose.contains(Cards::ROCKET) { split.loose - Cards::ROCKET } else { split.loose };
        let beatable = |width| self.unseen.at_least(width).highest().map_or(RankSet::NONE, RankSet::below);
        let (mut singles, mut pairs, triples) = (loose.exactly(1), loose.exactly(2), loose.exactly(3));
        for _ in triples {
            // Each triple carries off the lowest card or pair that could be beaten.
            if singles.and(beatable(1)).is_empty() { &mut pairs } else { &mut singles }.next();
        }
        let count = |ranks: RankSet| ranks.len() as usize;
        let weak = [count(singles.and(beatable(1))), count(pairs.and(beatable(2)))];
        let aeroplane_links = count(triples.chain_starts(2));
        let long = usize::from(split.chains) + count(triples) - aeroplane_links;
        let strong = count(singles) + count(pairs) - weak[0] - weak[1] + bombs(split.loose);
        groups.one_of(13, weak[0] + weak[1] + long + strong);
        groups.grid([8, 6], weak[0] + weak[1] + count(triples.and(beatable(3))), strong);
        groups.grid([7, 5], weak[0], weak[1]);
        groups.rank(16, singles.next());
        groups.rank(16, singles.next());
        groups.rank(14, pairs.next());
    }
}

#[inline(always)]
fn bombs(cards: Cards) -> usize {
    cards.at_least(4).len() as usize + usize::from(cards.contains(Cards::ROCKET))
}

#[inline(always)]
fn family(play: Play) -> usize {
    match play.pattern {
        Pattern::Single => 0,
        Pattern::Pair => 1,
        Pattern::Triple | Pattern::TripleSingle | Pattern::TriplePair => 2,
        Pattern::Bomb | Pattern::Rocket => 4,
        _ => 3,
    }
}

/// Common plays are told apart by rank, and rare ones more roughly.
#[inline(always)]
fn code(play: Play) -> usize {
    let (rank, chain_len) = (play.rank.index(), usize::from(play.chain_len));
    match play.pattern {
        Pattern::Single => rank,
        Pattern::Pair => 15 + rank,
        Pattern::Triple => 28 + rank / 5,
        Pattern::TripleSingle => 31 + rank / 2,
        Pattern::TriplePair => 38 + rank / 3,
        Pattern::Straight if chain_len == 5 => 43 + rank / 2,
        Pattern::Straight if chain_len == 6 => 47 + rank / 3,
        Pattern::Straight => 50 + usize::from(chain_len > 7),
        Pattern::PairChain if chain_len == 3 => 52 + rank / 4,
        Pattern::PairChain => 55,
        Pattern::Aeroplane | Pattern::AeroplaneSingles | Pattern::AeroplanePairs => 56,
        Pattern::FourSingles | Pattern::FourPairs => 57,
        Pattern::Bomb => 58 + rank / 4,
        Pattern::Rocket => 62,
    }
}
