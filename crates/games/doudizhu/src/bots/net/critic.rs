//! The critic, which sees all three hands and says how the deal will end among players who do not. A seat may consult it
//! only about guessed hands.

use qipai_engine::Seat;
use qipai_nn::{BinaryVec, Dense, Sparse, impl_module};

use super::estimate::{Estimate, OUTPUTS};
use super::groups::{Groups, HAND_INPUTS, PLAY_CODES, SHAPE_INPUTS, bomb_count, play_code};
use crate::bots::plan::{Planner, Split};
use crate::rules::{Cards, DouDizhu, Pattern, Play, RankSet, SEATS, can_beat, for_each_play, other_seats};

const ANSWERS: usize = 10;
const INPUTS: usize = HAND_INPUTS + SHAPE_INPUTS + 9 + 4 * ANSWERS + PLAY_CODES + 36 + 12 + 12 + 36;
/// Each hand gets this many units of the first layer.
const PART: usize = 128;
const FIRST: usize = SEATS * PART;
const SECOND: usize = 128;
const THIRD: usize = 32;

/// One first layer serves all three hands, as a convolution would, so that each deal teaches it three times.
#[derive(bytemuck::Zeroable)]
pub(crate) struct Critic {
    pub(super) hand: Sparse<INPUTS, PART>,
    pub(super) hidden1: Dense<FIRST, SECOND>,
    pub(super) hidden2: Dense<SECOND, THIRD>,
    pub(super) output: Dense<THIRD, OUTPUTS>,
}
impl_module!(Critic { hand, hidden1, hidden2, output });

impl Critic {
    /// The estimate for the side that is to move.
    #[inline(always)]
    pub(crate) fn forward(&self, inputs: &CriticInputs) -> Estimate {
        let second = self.hidden1.forward(&self.first_layer(inputs));
        Estimate::from_outputs(self.output.forward(&self.hidden2.forward(&second)))
    }

    #[inline(always)]
    pub(crate) fn backward(&self, inputs: &CriticInputs, target: Estimate, grads: &mut Critic) {
        let first = self.first_layer(inputs);
        let second = self.hidden1.forward(&first);
        let third = self.hidden2.forward(&second);
        let grad = Estimate::loss_grad(self.output.forward(&third), target);
        let grad = self.output.backward(&third, &grad, &mut grads.output);
        let grad = self.hidden2.backward(&second, &grad, &mut grads.hidden2);
        let grad = self.hidden1.backward(&first, &grad, &mut grads.hidden1);
        for (hand, grad) in inputs.0.iter().zip(grad.as_chunks().0) {
            Sparse::backward_binary(hand, grad, &mut grads.hand);
        }
    }

    #[inline(always)]
    fn first_layer(&self, inputs: &CriticInputs) -> [f32; FIRST] {
        let mut first = [0.0; FIRST];
        for (part, hand) in first.as_chunks_mut().0.iter_mut().zip(&inputs.0) {
            self.hand.forward_binary(part, hand, &[]);
        }
        first
    }
}

/// The inputs of each hand, from the seat to move on.
#[derive(Clone, Copy)]
pub(crate) struct CriticInputs([BinaryVec<31>; SEATS]);

impl CriticInputs {
    #[inline(always)]
    pub(crate) fn of(game: &DouDizhu, planner: &mut Planner) -> CriticInputs {
        let mut inputs = CriticInputs([BinaryVec::EMPTY; SEATS]);
        let mut seat = game.public.turn;
        for (turns_later, inputs) in inputs.0.iter_mut().enumerate() {
            push_hand(game, seat, turns_later, planner, &mut Groups { start: 0, inputs });
            seat = seat.next(SEATS);
        }
        inputs
    }
}

/// Describes a hand, and how it compares with its opponents'.
#[inline(always)]
fn push_hand(
    game: &DouDizhu,
    seat: Seat,
    turns_later: usize,
    planner: &mut Planner,
    groups: &mut Groups<'_, 31>,
) {
    let public = &game.public;
    let hand = game.hands[seat];
    let split = planner.split(hand);
    let others = other_seats(seat);
    let rivals =
        others.map(|other| if public.same_side(seat, other) { Cards::NONE } else { game.hands[other] });
    groups.hand(hand, split, RankSet::ALL);
    groups.shape(hand, split, rivals);
    groups.cross([SEATS, SEATS], public.role(seat), turns_later);
    match public.to_beat {
        None => groups.cross([4, ANSWERS], 0, turns_later),
        Some((owner, _)) if owner == seat => groups.cross([4, ANSWERS], 1, turns_later),
        Some((owner, top)) => {
            let relation = 2 + usize::from(public.same_side(owner, seat));
            groups.cross([4, ANSWERS], relation, answer(hand, split, top, planner));
        }
    }
    groups.one_hot(PLAY_CODES, public.top_play().map_or(usize::MAX, play_code));
    let left = others.map(|other| usize::from(public.left[other]) - 1);
    groups.cross([6, 6], left[0], left[1]);
    let [own, one, other] = [hand, rivals[0], rivals[1]].map(strongest_bomb);
    groups.cross(
        [4, 3],
        bomb_count(hand),
        usize::from(one.max(other) > 0) + usize::from(one.max(other) > own),
    );
    groups.cross([4, 3], split.chains.into(), beatable_chains(hand - split.loose, rivals));
    // These are the rivals' cards that beat the hand's best pair, and its best triple.
    let [pairs, triples] = [2, 3].map(|width| {
        let above = hand.at_least(width).highest().map(RankSet::above);
        above.map_or(usize::MAX, |above| {
            rivals.iter().map(|rival| rival.at_least(width).and(above).len().min(2) as usize).sum()
        })
    });
    groups.cross([6, 6], pairs, triples);
    debug_assert_eq!(groups.start, INPUTS);
}

/// Says how well a hand can answer `top`: not at all, only with a bomb, or by how much its burden then changes.
#[inline(always)]
fn answer(hand: Cards, split: Split, top: Play, planner: &mut Planner) -> usize {
    const BEST_CHANGE: i32 = -100;
    const CHANGE_STEP: i32 = 35;
    let mut has_bomb = false;
    let mut least_burden = None;
    for_each_play(hand, Some(top), |play| {
        if play.is_bomb() {
            has_bomb = true;
        } else {
            let burden = planner.burden(hand - play.cards);
            least_burden = Some(least_burden.map_or(burden, |least: i32| least.min(burden)));
        }
    });
    least_burden.map_or(has_bomb.into(), |burden| {
        2 + ((burden - split.burden - BEST_CHANGE).max(0) / CHANGE_STEP) as usize
    })
}

/// Orders hands by their best bomb. One without any has 0.
#[inline(always)]
fn strongest_bomb(hand: Cards) -> usize {
    if hand.contains(Cards::ROCKET) {
        usize::MAX
    } else {
        hand.at_least(4).highest().map_or(0, |rank| 1 + rank.index())
    }
}

/// Takes chains off `chained` from the lowest up, each as long as it can be, and counts those that a rival can beat.
#[inline(always)]
fn beatable_chains(mut chained: Cards, rivals: [Cards; 2]) -> usize {
    let mut count = 0;
    while let Some(rank) = chained.at_least(1).lowest() {
        let run = |width| {
            (1..).take_while(|&len| chained.contains(RankSet::chain(rank, len).times(width))).count() as u8
        };
        let (pattern, width, chain_len) = if run(1) >= 5 && run(2) < run(1) {
            (Pattern::Straight, 1, run(1))
        } else {
            (Pattern::PairChain, 2, run(2))
        };
        if chain_len < 3 {
            break;
        }
        let play = Play { cards: RankSet::chain(rank, chain_len).times(width), pattern, rank, chain_len };
        count += usize::from(rivals.iter().any(|&rival| can_beat(rival, play)));
        chained -= play.cards;
    }
    count
}
