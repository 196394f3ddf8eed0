//! The network that reads the hidden hands from how their seats have bid and played.
//!
//! It is autoregressive, in the manner of NADE: it deals the next seat's cards one rank at a time, from the jokers down,
//! and each choice sees those before it. So it can learn that the cards which people keep fit together. Its outputs
//! only tilt the odds of a fair deal, and every hand that it deals has the right size.

use std::sync::LazyLock;

use qipai_engine::{Random, Rng, Seat, with_simd};
use qipai_nn::{BinaryVec, Dense, Sparse, impl_module};

use super::bidder::SPEECH_INPUTS;
use super::groups::{Groups, HAND_SIZES, PLAY_CODES, RANKS, play_code};
use crate::bots::history::{History, Move};
use crate::rules::{Cards, DECK_SIZE, Rank, RankSet, SEATS, View, other_seats, shape};

/// A seat holds 0 to 4 cards of a rank.
const COUNTS: usize = 5;
/// The outputs for the counts are padded to a vector register.
const OUTPUTS: usize = 8;
/// A seat leads, beats or passes on an opponent's play or its partner's, and there is the play that it beat.
const SITUATIONS: usize = 6;
const MOVE_INPUTS: usize = SITUATIONS * PLAY_CODES + 2 * RANKS;
/// A seat's latest moves, of which there are this many, have inputs apart from its earlier ones.
const RECENT_MOVES: usize = 2;
const SEAT_INPUTS: usize = 4 * RANKS + HAND_SIZES + SPEECH_INPUTS + 2 * MOVE_INPUTS;
const INPUTS: usize = 10 * RANKS + 2 * SEATS + 2 * SEAT_INPUTS;
const HIDDEN: usize = 128;
/// Earlier moves are left out once this many inputs are on.
const MAX_ON: usize = 127;

/// The number of ways to choose up to 20 cards from up to a whole deck.
static BINOMIALS: LazyLock<[[f32; HAND_SIZES]; DECK_SIZE + 1]> = LazyLock::new(|| {
    let mut table = [[0.0; HAND_SIZES]; DECK_SIZE + 1];
    table[0][0] = 1.0;
    for cards in 1..=DECK_SIZE {
        for chosen in 0..HAND_SIZES {
            table[cards][chosen] =
                table[cards - 1][chosen] + chosen.checked_sub(1).map_or(0.0, |fewer| table[cards - 1][fewer]);
        }
    }
    table
});

#[derive(bytemuck::Zeroable)]
pub(crate) struct Reader {
    pub(super) input: Sparse<INPUTS, HIDDEN>,
    pub(super) context: Dense<HIDDEN, HIDDEN>,
    /// This has an input for each rank, with the count that each of the two seats has been dealt of it.
    pub(super) dealt: Sparse<{ RANKS * COUNTS * COUNTS }, HIDDEN>,
    pub(super) outputs: [Dense<HIDDEN, OUTPUTS>; RANKS],
}
impl_module!(Reader { input, context, dealt, outputs });

/// What one seat knows of the other two hands, once there is a landlord.
#[derive(Clone, Copy)]
pub(crate) struct ReaderInputs {
    on: BinaryVec<MAX_ON>,
    /// The kitty's cards that the next seat, and the one after it, must still hold.
    known: [Cards; 2],
    /// The cards that may be in either hand.
    loose: Cards,
    /// How many of those the next seat has.
    wanted: usize,
}

impl ReaderInputs {
    pub(crate) fn new(view: &View, seat: Seat, history: &History) -> ReaderInputs {
        let public = &view.public;
        let others = other_seats(seat);
        let known = others
            .map(|other| if public.landlord == Some(other) { public.kitty_left() } else { Cards::NONE });
        let loose = view.unseen() - known[0] - known[1];
        let lacks_history = history.moves.is_empty() && public.plays != [0; SEATS];
        let mut on = BinaryVec::EMPTY;
        let mut groups = Groups { start: 0, inputs: &mut on };
        groups.counts(view.hand(), 4);
        groups.counts(loose, 4);
        groups.counts(known[0] + known[1], 2);
        groups.cross([SEATS, 2], public.role(seat), lacks_history.into());
        for other in others {
            groups.counts(if lacks_history { Cards::NONE } else { public.played[other] }, 4);
            groups.one_hot(HAND_SIZES, public.left[other].into());
            groups.speech(history.speeches[other]);
        }
        let moves_start = groups.start;
        debug_assert_eq!(moves_start + 4 * MOVE_INPUTS, INPUTS);
        let mut seen = [0; 2];
        for &one in history.moves.iter().rev() {
            let Some(index) = others.iter().position(|&other| other == one.seat) else { continue };
            let start = moves_start + (2 * index + usize::from(seen[index] >= RECENT_MOVES)) * MOVE_INPUTS;
            let is_partners = one.to_beat.is_some_and(|(owner, _)| public.same_side(owner, one.seat));
            seen[index] += 1;
            for input in move_inputs(one, is_partners).take(MAX_ON - on.len()) {
                on.push(start + input);
            }
        }
        ReaderInputs {
            on,
            known,
            loose,
            wanted: usize::from(public.left[others[0]]) - known[0].len() as usize,
        }
    }

    /// Deals the next seat's loose cards. `choose` is given each rank, the hidden units and the chance of each count,
    /// and picks the count. A rank that leaves no choice is skipped.
    #[inline(always)]
    fn deal(
        &self,
        reader: &Reader,
        mut hidden: [f32; HIDDEN],
        mut choose: impl FnMut(Rank, &[f32; HIDDEN], &[f32; COUNTS]) -> usize,
    ) -> Cards {
        let binomials = &*BINOMIALS;
        let mut hand = Cards::NONE;
        let mut wanted = self.wanted;
        for rank in Rank::all().rev().filter(|&rank| self.loose.count(rank) > 0) {
            let here = usize::from(self.loose.count(rank));
            let lower = self.loose.within(RankSet::below(rank)).len() as usize;
            let possible = wanted.saturating_sub(lower)..=here.min(wanted);
            let mut count = *possible.start();
            if possible.start() < possible.end() {
                let logits = reader.outputs[rank.index()].forward(&hidden);
                let top = logits[possible.clone()].iter().copied().fold(f32::MIN, f32::max);
                let mut chances = [0.0; COUNTS];
                for count in possible {
                    chances[count] = binomials[here][count]
                        * binomials[lower][wanted - count]
                        * libm::expf(logits[count] - top);
                }
                let total: f32 = chances.iter().sum();
                count = choose(rank, &hidden, &chances.map(|chance| chance / total));
            }
            hand += Cards::of(rank, count as u8);
            wanted -= count;
            reader.dealt.forward_binary(&mut hidden, &[self.dealt_input(rank, hand)], &[]);
        }
        hand
    }

    #[inline(always)]
    fn dealt_input(&self, rank: Rank, hand: Cards) -> u16 {
        let [next, last] = [hand + self.known[0], self.loose - hand + self.known[1]]
            .map(|cards| usize::from(cards.count(rank)));
        ((rank.index() * COUNTS + next) * COUNTS + last) as u16
    }
}

/// Gives the move's situation with its play, the play that it beat, and its kickers.
fn move_inputs(Move { to_beat, choice, .. }: Move, is_partners: bool) -> impl Iterator<Item = usize> {
    let top = to_beat.map(|(_, play)| play);
    let codes = match (top, choice) {
        (None, _) => [choice.map(play_code), None],
        (Some(top), None) => [Some((1 + usize::from(is_partners)) * PLAY_CODES + play_code(top)), None],
        (Some(top), Some(play)) => [
            Some((3 + usize::from(is_partners)) * PLAY_CODES + play_code(play)),
            Some(5 * PLAY_CODES + play_code(top)),
        ],
    };
    let kickers = choice.map_or(Cards::NONE, |play| {
        let has_kickers = shape(play.pattern).kickers_per_rank > 0;
        play.cards.within(if has_kickers {
            RankSet::ALL.except(RankSet::chain(play.rank, play.chain_len))
        } else {
            RankSet::NONE
        })
    });
    let kicker_input =
        move |rank: Rank| SITUATIONS * PLAY_CODES + 2 * rank.index() + usize::from(kickers.count(rank) > 1);
    codes.into_iter().flatten().chain(kickers.at_least(1).map(kicker_input))
}

impl Reader {
    /// Guesses the hands of the next seat and of the one after it, this many times.
    pub(crate) fn guess(&self, inputs: &ReaderInputs, count: usize, rng: &mut Rng) -> Vec<[Cards; 2]> {
        with_simd(
            #[inline(always)]
            || {
                let context = self.context.forward(&self.first_layer(inputs));
                let mut guesses = Vec::with_capacity(count);
                for _ in 0..count {
                    let hand = inputs.deal(self, context, |_, _, chances| rng.weighted_index(chances));
                    guesses.push([hand + inputs.known[0], inputs.loose - hand + inputs.known[1]]);
                }
                guesses
            },
        )
    }

    /// Adds the gradient of the negative log likelihood of the next seat's true `hand`.
    #[inline(always)]
    pub(crate) fn backward(&self, inputs: &ReaderInputs, hand: Cards, grads: &mut Reader) {
        let hand = hand - inputs.known[0];
        let first = self.first_layer(inputs);
        let mut grads_by_rank = [[0.0; HIDDEN]; RANKS];
        inputs.deal(
            self,
            self.context.forward(&first),
            #[inline(always)]
            |rank, hidden, chances| {
                let count = usize::from(hand.count(rank));
                let mut grad = [0.0; OUTPUTS];
                grad[..COUNTS].copy_from_slice(chances);
                grad[count] -= 1.0;
                grads_by_rank[rank.index()] =
                    self.outputs[rank.index()].backward(hidden, &grad, &mut grads.outputs[rank.index()]);
                count
            },
        );
        // A rank's input reaches the choice of every lower rank, and the context reaches them all.
        let mut grad = [0.0; HIDDEN];
        for rank in inputs.loose.at_least(1) {
            Sparse::backward_binary(&[inputs.dealt_input(rank, hand)], &grad, &mut grads.dealt);
            for (sum, grad) in grad.iter_mut().zip(grads_by_rank[rank.index()]) {
                *sum += grad;
            }
        }
        let grad = self.context.backward(&first, &grad, &mut grads.context);
        Sparse::backward_binary(&inputs.on, &grad, &mut grads.input);
    }

    #[inline(always)]
    fn first_layer(&self, inputs: &ReaderInputs) -> [f32; HIDDEN] {
        let mut first = [0.0; HIDDEN];
        self.input.forward_binary(&mut first, &inputs.on, &[]);
        first
    }
}
