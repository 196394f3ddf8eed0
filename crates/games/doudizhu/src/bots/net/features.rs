//! The policy's inputs: the position just after a move, as the seat that made it knows it.
//!
//! The hand's groups are first, then the table's, and then
//! the move's. Stored weights depend on every index, so a change here needs a new version of the weights.

use qipai_engine::Seat;
use qipai_nn::BinaryVec;

use super::groups::{
    Groups, HAND_INPUTS, HAND_SIZES, PLAY_CODES, PLAY_FAMILIES, bomb_count, play_code, play_family,
};
use crate::bots::choice::{Choice, cards_of};
use crate::bots::plan::{Planner, Split};
use crate::bots::search_state::{Clues, SearchState};
use crate::rules::{Bidding, Cards, Play, Public, RankSet, SEATS, higher_bodies, other_seats};

const TABLE_START: usize = HAND_INPUTS;
const MOVE_START: usize = TABLE_START + 542;
pub(super) const INPUTS: usize = MOVE_START + 505;

/// The inputs that are on, of which there are never more than 56.
pub(crate) type Inputs = BinaryVec<56>;

/// How one move's inputs differ from those that all of a position's moves share.
#[derive(Clone, Copy)]
pub(crate) struct MoveInputs {
    pub(crate) on: BinaryVec<26>,
    pub(crate) off: BinaryVec<15>,
}

/// All that the seat to move knows. The other two hands are merged, so the network cannot peek.
pub(crate) struct Features<'a> {
    public: &'a Public,
    clues: &'a [Clues; SEATS],
    hand: Cards,
    unseen: Cards,
    /// The next seat, and the one after it.
    others: [Seat; 2],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub(crate) fn of(state: &'a SearchState) -> Features<'a> {
        let others = other_seats(state.turn());
        let unseen = state.game.hands[others[0]] + state.game.hands[others[1]];
        Features { public: &state.game.public, clues: &state.clues, hand: state.hand(), unseen, others }
    }

    /// The inputs that all moves share: the table's, and those of the whole hand, which has this `split`.
    #[inline(always)]
    pub(crate) fn shared_inputs(&self, split: Split) -> Inputs {
        let mut inputs = Inputs::EMPTY;
        self.push_table(&mut inputs);
        Groups { start: 0, inputs: &mut inputs }.hand(self.hand, split, RankSet::ALL);
        inputs
    }

    /// A move that does not end the deal replaces the inputs of the ranks that it changes, and adds its own.
    #[inline(always)]
    pub(crate) fn move_inputs(&self, hand_split: Split, choice: Choice, planner: &mut Planner) -> MoveInputs {
        let rest = self.hand - cards_of(choice);
        let split = planner.split(rest);
        let changed = self.hand.differing_ranks(rest).or(hand_split.loose.differing_ranks(split.loose));
        let mut inputs = MoveInputs { on: BinaryVec::EMPTY, off: BinaryVec::EMPTY };
        Groups { start: 0, inputs: &mut inputs.off }.hand(self.hand, hand_split, changed);
        Groups { start: 0, inputs: &mut inputs.on }.hand(rest, split, changed);
        self.push_move(choice, rest, split, &mut inputs.on);
        inputs
    }

    /// Describes what is the same whatever the move: the unseen cards, the kitty, and the other two seats.
    #[inline(always)]
    fn push_table(&self, inputs: &mut Inputs) {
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
        let kitty = if public.role(public.turn) == 0 { Cards::NONE } else { public.kitty_left() };
        groups.counts(kitty, 2);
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
    fn push_move(&self, choice: Choice, rest: Cards, split: Split, inputs: &mut BinaryVec<26>) {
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
        groups.shape(rest, split, [self.unseen, Cards::NONE]);
        debug_assert_eq!(groups.start, INPUTS);
    }
}
