//! A deal as bits, and two numberings of its actions: every play, or every play without its kickers.

use std::collections::HashMap;
use std::sync::LazyLock;

use qipai_engine::{Events, Seat};
use qipai_parts::{ActionMask, Encode};

use crate::rules::{
    Action, Cards, DouDizhu, Pattern, Phase, Play, Rank, RankSet, SEATS, View, for_each_play,
};

const COMPACT: usize = 0;
/// For any set of cards: four for each rank from 3 to 2, and one for each joker.
const CARD_BITS: usize = 54;
/// They follow the plays and the pass, and only a table with bidding or doubling offers them.
const SPEECH: [Action; 6] =
    [Action::Bid(1), Action::Bid(2), Action::Bid(3), Action::Call, Action::Rob, Action::Double];
const PHASES: [Phase; 5] = [Phase::Bidding, Phase::Calling, Phase::Robbing, Phase::Doubling, Phase::Playing];

/// A play without its kickers.
type Body = (Pattern, u8, Rank);

fn body(play: Play) -> Body {
    (play.pattern, play.chain_len, play.rank)
}

struct Numbering {
    /// By pattern, length and rank, and then by the cards from the highest down.
    plays: Vec<Play>,
    bodies: Vec<Body>,
    /// A play's number in each space.
    numbers: HashMap<u64, [u16; 2]>,
}

static NUMBERING: LazyLock<Numbering> = LazyLock::new(|| {
    let (mut all, mut bodies, mut numbers) = (Vec::new(), Vec::new(), HashMap::new());
    for_each_play(Cards::DECK, None, |play| all.push(play));
    all.sort_by_key(|&play| (body(play), play.cards.bits()));
    for (number, &play) in all.iter().enumerate() {
        bodies.extend((bodies.last() != Some(&body(play))).then_some(body(play)));
        numbers.insert(play.cards.bits(), [bodies.len() as u16 - 1, number as u16]);
    }
    Numbering { plays: all, bodies, numbers }
});

fn pass(space: usize) -> usize {
    if space == COMPACT { NUMBERING.bodies.len() } else { NUMBERING.plays.len() }
}

impl Encode for DouDizhu {
    type Feature = u8;

    const SHAPE: &'static [usize] = &[651];
    const SPACES: &'static [&'static str] = &["compact", "full"];

    fn action_count(space: usize) -> usize {
        pass(space) + 1 + SPEECH.len()
    }

    fn observe<'a>(view: &View, (): &(), _: impl Events<'a, Self::Event>, out: &mut [u8]) {
        let (public, own, mut bits) = (&view.public, view.seat.unwrap_or_default(), Bits(out));
        let seats = [own, own.next(SEATS), own.next(SEATS).next(SEATS)];
        let place = |seat: Option<Seat>| seats.iter().position(|&other| Some(other) == seat);
        bits.cards(view.hand());
        bits.cards(view.unseen());
        bits.cards(public.top_play().map_or(Cards::NONE, |play| play.cards));
        bits.cards(public.kitty_left());
        for seat in seats {
            bits.cards(public.played[seat]);
            bits.cards(public.latest[seat].unwrap_or_default());
            bits.one_of(21, Some(public.left[seat].into()));
            bits.one_of(1, (public.latest[seat] == Some(Cards::NONE)).then_some(0));
            bits.one_of(1, public.doubled[seat].then_some(0));
        }
        for seat in [public.landlord, public.bidder, public.to_beat.map(|(owner, _)| owner)] {
            bits.one_of(SEATS, place(seat));
        }
        bits.one_of(PHASES.len(), PHASES.iter().position(|&phase| phase == public.phase));
        bits.one_of(4, Some(public.spoken.min(3).into()));
        bits.one_of(9, Some(public.stake.min(8).into()));
        bits.one_of(15, Some(public.bombs.into()));
    }

    fn legal(view: &View, space: usize, legal: &mut ActionMask) {
        let (public, pass) = (&view.public, pass(space));
        if public.phase == Phase::Playing {
            let mut last = None;
            for_each_play(view.hand(), public.top_play(), |play| {
                let number = NUMBERING.numbers[&play.cards.bits()][space];
                legal.allow(number.into(), last.replace(number) != Some(number));
            });
        } else {
            let mut offers = Vec::new();
            public.push_bids(&mut offers);
            SPEECH
                .iter()
                .zip(pass + 1..)
                .for_each(|(speech, number)| legal.allow(number, offers.contains(speech)));
        }
        legal.allow(pass, public.phase != Phase::Playing || public.to_beat.is_some());
    }

    fn action(view: &View, space: usize, number: usize) -> Action {
        match number.checked_sub(pass(space)) {
            Some(0) => Action::Pass,
            Some(after) => SPEECH[after - 1],
            None if space == COMPACT => Action::Play(with_kickers(view, NUMBERING.bodies[number])),
            None => Action::Play(NUMBERING.plays[number].cards),
        }
    }
}

/// The kickers that cost the hand least: low cards that break up nothing.
fn with_kickers(view: &View, wanted: Body) -> Cards {
    let (hand, mut best) = (view.hand(), None);
    let cost = |cards: Cards| {
        let (rest, used) = (hand - cards, cards.at_least(1));
        let heights: u32 =
            cards.iter().map(|rank| rank.index() as u32 + 8 * u32::from(rank >= Rank::TWO)).sum();
        let bombs = rest.at_least(4).len() + u32::from(rest.contains(Cards::ROCKET));
        let in_straight = |ranks: RankSet| u32::from(!ranks.chain_starts(5).is_empty());
        let kept = 40 * bombs + 10 * in_straight(rest.at_least(1));
        (i64::from(heights + 12 * rest.at_least(1).and(used).len()) - i64::from(kept), cards.bits())
    };
    for_each_play(hand, view.public.top_play(), |play| {
        if body(play) == wanted && best.is_none_or(|best| cost(play.cards) < cost(best)) {
            best = Some(play.cards);
        }
    });
    best.unwrap_or_default()
}

/// For each of the full space's actions, a row of 60 bits: its cards, and then which bid or double it is.
pub fn action_features() -> Vec<u8> {
    let (width, pass) = (CARD_BITS + SPEECH.len(), NUMBERING.plays.len());
    let mut features = vec![0; width * (pass + 1 + SPEECH.len())];
    for (number, row) in features.chunks_mut(width).enumerate() {
        let mut bits = Bits(row);
        bits.cards(NUMBERING.plays.get(number).map_or(Cards::NONE, |play| play.cards));
        bits.one_of(SPEECH.len(), number.checked_sub(pass + 1));
    }
    features
}

/// The part of an observation that is still to be written.
struct Bits<'a>(&'a mut [u8]);

impl Bits<'_> {
    fn take(&mut self, count: usize) -> &mut [u8] {
        self.0.split_off_mut(..count).expect("the shape has room")
    }

    fn one_of(&mut self, count: usize, which: Option<usize>) {
        let bits = self.take(count);
        which.into_iter().for_each(|which| bits[which] = 1);
    }

    fn cards(&mut self, cards: Cards) {
        let (ranks, jokers) = self.take(CARD_BITS).split_at_mut(52);
        for (bits, rank) in ranks.chunks_exact_mut(4).zip(Rank::all()) {
            bits.copy_from_slice(&((0x0101_0101_u64 >> (32 - 8 * cards.count(rank))) as u32).to_le_bytes());
        }
        jokers.copy_from_slice(&[cards.count(Rank::SMALL_JOKER), cards.count(Rank::BIG_JOKER)]);
    }
}
