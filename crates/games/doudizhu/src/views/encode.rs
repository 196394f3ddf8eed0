//! Dou Dizhu's encoding. An observation is all bits. The `full` action space numbers every play, and the `compact` one
//! every play without its kickers.

use std::collections::HashMap;
use std::sync::LazyLock;

use qipai_engine::{Events, Seat};
use qipai_parts::{ActionMask, Encode};

use crate::rules::{
    Action, Cards, DouDizhu, Event, Pattern, Phase, Play, Rank, RankSet, SEATS, View, for_each_play,
};

/// The index of the `compact` action space.
const COMPACT: usize = 0;
/// A set of cards takes four bits for each rank from 3 to 2, and one for each joker.
const CARD_BITS: usize = 54;
/// These actions are numbered after the plays and the pass. Only a table with bidding or doubling offers them.
const BIDS: [Action; 6] =
    [Action::Bid(1), Action::Bid(2), Action::Bid(3), Action::Call, Action::Rob, Action::Double];
const PHASES: [Phase; 5] = [Phase::Bidding, Phase::Calling, Phase::Robbing, Phase::Doubling, Phase::Playing];

/// The largest value of each count that is one-hot encoded. Larger stakes and longer auctions are clamped.
const MAX_HAND: usize = 20;
const MAX_SPOKEN: usize = 3;
const MAX_STAKE: usize = 8;
const MAX_BOMBS: usize = 14;

/// The weights by which the `compact` space chooses kickers, in steps of one rank.
const HIGH_CARD_COST: u32 = 8;
const BROKEN_SET_COST: u32 = 12;
const KEPT_BOMB_VALUE: u32 = 40;
const KEPT_STRAIGHT_VALUE: u32 = 10;

/// A play without its kickers.
type Body = (Pattern, u8, Rank);

fn body(play: Play) -> Body {
    (play.pattern, play.chain_len, play.rank)
}

/// The numbers of the plays in both action spaces.
struct Numbering {
    /// The `full` space, ordered by pattern, length and rank, and then by the cards from the highest down.
    plays: Vec<Play>,
    /// The `compact` space, in the same order.
    bodies: Vec<Body>,
    /// A play's number in each space, by the bits of its cards.
    numbers: HashMap<u64, [u16; 2]>,
}

static NUMBERING: LazyLock<Numbering> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut bodies = Vec::new();
    let mut numbers = HashMap::new();
    for_each_play(Cards::DECK, None, |play| all.push(play));
    all.sort_by_key(|&play| (body(play), play.cards.bits()));
    for (number, &play) in all.iter().enumerate() {
        if bodies.last() != Some(&body(play)) {
            bodies.push(body(play));
        }
        numbers.insert(play.cards.bits(), [bodies.len() as u16 - 1, number as u16]);
    }
    Numbering { plays: all, bodies, numbers }
});

/// The pass is numbered just after the plays.
fn pass_number(space: usize) -> usize {
    if space == COMPACT { NUMBERING.bodies.len() } else { NUMBERING.plays.len() }
}

impl Encode for DouDizhu {
    type Feature = u8;

    const ENV_NAME: &'static str = "DouDizhu";
    const FRAME_SIZE: [usize; 2] = [80, 9];
    const SHAPE: &'static [usize] = &[651];
    /// A move's cards, and then which bid or double it is. A pass is all zeros.
    const MOVE_FEATURES: usize = CARD_BITS + BIDS.len();
    const SPACES: &'static [&'static str] = &["compact", "full"];

    fn action_count(space: usize) -> usize {
        pass_number(space) + 1 + BIDS.len()
    }

    fn observe<'a>(view: &View, (): &(), _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        let public = &view.public;
        let own = view.seat.unwrap_or_default();
        let mut bits = BitWriter(out);
        // Seats are listed from the viewer's own, in the order of play.
        let seats = [own, own.next(SEATS), own.next(SEATS).next(SEATS)];
        let relative_seat = |seat: Option<Seat>| seats.iter().position(|&other| Some(other) == seat);
        bits.cards(view.hand());
        bits.cards(view.unseen());
        bits.cards(public.top_play().map_or(Cards::NONE, |play| play.cards));
        bits.cards(public.kitty_left());
        for seat in seats {
            bits.cards(public.played[seat]);
            bits.cards(public.latest[seat].unwrap_or_default());
            bits.one_hot(MAX_HAND + 1, Some(public.left[seat].into()));
            let has_passed = public.latest[seat] == Some(Cards::NONE);
            bits.flag(has_passed);
            bits.flag(public.doubled[seat]);
        }
        for seat in [public.landlord, public.bidder, public.to_beat.map(|(owner, _)| owner)] {
            bits.one_hot(SEATS, relative_seat(seat));
        }
        bits.one_hot(PHASES.len(), PHASES.iter().position(|&phase| phase == public.phase));
        bits.one_hot(MAX_SPOKEN + 1, Some(usize::from(public.spoken).min(MAX_SPOKEN)));
        bits.one_hot(MAX_STAKE + 1, Some(usize::from(public.stake).min(MAX_STAKE)));
        bits.one_hot(MAX_BOMBS + 1, Some(public.bombs.into()));
    }

    fn legal(view: &View, space: usize, legal: &mut ActionMask) {
        let public = &view.public;
        let pass = pass_number(space);
        if public.phase == Phase::Playing {
            let mut last = None;
            for_each_play(view.hand(), public.top_play(), |play| {
                let number = NUMBERING.numbers[&play.cards.bits()][space];
                // Plays that differ only in their kickers come in a row, and share a compact number.
                legal.allow(number.into(), last.replace(number) != Some(number));
            });
        } else {
            let mut offers = Vec::new();
            public.push_bids(&mut offers);
            for (bid, number) in BIDS.iter().zip(pass + 1..) {
                legal.allow(number, offers.contains(bid));
            }
        }
        legal.allow(pass, public.phase != Phase::Playing || public.to_beat.is_some());
    }

    fn action(view: &View, space: usize, number: usize) -> Action {
        match number.checked_sub(pass_number(space)) {
            Some(0) => Action::Pass,
            Some(after) => BIDS[after - 1],
            None if space == COMPACT => Action::Play(with_kickers(view, NUMBERING.bodies[number])),
            None => Action::Play(NUMBERING.plays[number].cards),
        }
    }

    fn describe_move(_: &View, action: &Action, out: &mut [u8]) {
        write_move(*action, out);
    }

    /// In the `compact` space, a play has its body's number whatever its kickers.
    fn number(_: &View, space: usize, action: &Action) -> Option<usize> {
        match action {
            Action::Play(cards) => Some(NUMBERING.numbers.get(&cards.bits())?[space].into()),
            Action::Pass => Some(pass_number(space)),
            _ => Some(pass_number(space) + 1 + BIDS.iter().position(|bid| bid == action)?),
        }
    }

    fn retell(&self, secret: &Event) -> Option<Event> {
        let &Event::Dealt { seat, .. } = secret else { return None };
        let kitty = if self.public.landlord == Some(seat) { self.public.kitty } else { Cards::NONE };
        Some(Event::Dealt { seat, hand: (self.hands[seat] + self.public.played[seat]).without(kitty) })
    }
}

/// Completes a body with the kickers that cost the hand least, which are low cards that break up nothing.
fn with_kickers(view: &View, wanted: Body) -> Cards {
    let hand = view.hand();
    let mut best = None;
    let cost = |cards: Cards| {
        let rest = hand - cards;
        let used = cards.at_least(1);
        let rank_cost: u32 = cards
            .iter()
            .map(|rank| rank.index() as u32 + HIGH_CARD_COST * u32::from(rank >= Rank::TWO))
            .sum();
        let bombs = rest.at_least(4).len() + u32::from(rest.contains(Cards::ROCKET));
        let has_straight = |ranks: RankSet| u32::from(!ranks.chain_starts(5).is_empty());
        let kept = KEPT_BOMB_VALUE * bombs + KEPT_STRAIGHT_VALUE * has_straight(rest.at_least(1));
        let broken_sets = rest.at_least(1).and(used).len();
        // The cards' bits break ties.
        (i64::from(rank_cost + BROKEN_SET_COST * broken_sets) - i64::from(kept), cards.bits())
    };
    for_each_play(hand, view.public.top_play(), |play| {
        if body(play) == wanted && best.is_none_or(|best| cost(play.cards) < cost(best)) {
            best = Some(play.cards);
        }
    });
    best.unwrap_or_default()
}

/// Returns the features of each action in the `full` space, row after row.
pub fn action_features() -> Vec<u8> {
    let plays = NUMBERING.plays.iter().map(|play| Action::Play(play.cards));
    let mut features = Vec::new();
    for action in plays.chain([Action::Pass]).chain(BIDS) {
        let mut row = [0; DouDizhu::MOVE_FEATURES];
        write_move(action, &mut row);
        features.extend(row);
    }
    features
}

fn write_move(action: Action, out: &mut [u8]) {
    let mut bits = BitWriter(out);
    bits.cards(if let Action::Play(cards) = action { cards } else { Cards::NONE });
    bits.one_hot(BIDS.len(), BIDS.iter().position(|&bid| bid == action));
}

/// The part of an observation that is still to be written.
struct BitWriter<'a>(&'a mut [u8]);

impl BitWriter<'_> {
    fn take(&mut self, count: usize) -> &mut [u8] {
        self.0.split_off_mut(..count).expect("the shape has room")
    }

    fn flag(&mut self, is_set: bool) {
        self.take(1)[0] = is_set.into();
    }

    /// Writes `count` bits, which are all 0 if there is no `index`.
    fn one_hot(&mut self, count: usize, index: Option<usize>) {
        let bits = self.take(count);
        if let Some(index) = index {
            bits[index] = 1;
        }
    }

    fn cards(&mut self, cards: Cards) {
        let (ranks, jokers) = self.take(CARD_BITS).split_at_mut(52);
        for (bits, rank) in ranks.chunks_exact_mut(4).zip(Rank::all()) {
            // The count is written in unary: the shift leaves one byte of 1 for each card.
            bits.copy_from_slice(&((0x0101_0101_u64 >> (32 - 8 * cards.count(rank))) as u32).to_le_bytes());
        }
        jokers.copy_from_slice(&[cards.count(Rank::SMALL_JOKER), cards.count(Rank::BIG_JOKER)]);
    }
}
