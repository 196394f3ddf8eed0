//! The network that bids, calls, robs and doubles. It predicts the points that each of those will bring.

use qipai_engine::Seat;
use qipai_nn::{BinaryVec, DeepNet};

use super::groups::{Groups, HAND_INPUTS, RANKS, SHAPE_INPUTS};
use crate::bots::history::{History, Speech};
use crate::bots::plan::Planner;
use crate::rules::{Action, Cards, Phase, RankSet, SEATS, View};

/// These have an output each, in this order. The last output is the log odds of winning.
const ACTIONS: [Action; 7] =
    [Action::Pass, Action::Bid(1), Action::Bid(2), Action::Bid(3), Action::Call, Action::Rob, Action::Double];
const OUTPUTS: usize = ACTIONS.len() + 1;
/// An output counts this many points for each unit of the stake so far, which keeps it near 1.
const POINTS_UNIT: f32 = 4.0;
/// A seat passes unless it expects this many more points by speaking.
const MIN_GAIN: f32 = 0.25;
pub(super) const SPEECH_INPUTS: usize = ACTIONS.len() + 1 + 3;
const INPUTS: usize = HAND_INPUTS + SHAPE_INPUTS + 2 * RANKS + 8 + 4 + 9 + SEATS * SPEECH_INPUTS;

pub(crate) type BidNet = DeepNet<INPUTS, 64, 32, 32, OUTPUTS>;

#[derive(Clone, Copy)]
pub(crate) struct BidInputs {
    on: BinaryVec<39>,
    stake: f32,
}

/// What a seat can expect before the first lead.
#[derive(Clone, Copy)]
pub(crate) struct BidValues {
    points: [f32; OUTPUTS],
    /// The chance that its side wins, or that it would win as landlord if there is none yet.
    pub(crate) win_chance: f32,
}

impl BidValues {
    /// The points that the seat can expect from the deal, if it says this now.
    pub(crate) fn points(&self, action: Action) -> f32 {
        self.points[index_of(action)]
    }

    pub(crate) fn best(&self, actions: &[Action]) -> Action {
        let best = actions.iter().max_by(|&&one, &&other| self.points(one).total_cmp(&self.points(other)));
        best.copied().unwrap_or(Action::Pass)
    }

    /// The best action, or a pass if that is nearly as good. Bots outbid a low bid so surely that among them it costs
    /// a hopeless hand nothing, but people often leave it standing.
    pub(crate) fn best_or_pass(&self, actions: &[Action]) -> Action {
        let best = self.best(actions);
        let is_close = self.points(best) < self.points(Action::Pass) + MIN_GAIN;
        if is_close && actions.contains(&Action::Pass) { Action::Pass } else { best }
    }
}

fn index_of(action: Action) -> usize {
    ACTIONS.iter().position(|&other| other == action).unwrap_or(0)
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

impl<const CAPACITY: usize> Groups<'_, CAPACITY> {
    #[inline(always)]
    pub(super) fn speech(&mut self, Speech { bid, doubled }: Speech) {
        self.one_hot(ACTIONS.len() + 1, bid.map_or(usize::MAX, index_of));
        self.one_hot(3, doubled.map_or(usize::MAX, usize::from));
    }
}

impl BidInputs {
    pub(crate) fn new(view: &View, seat: Seat, history: &History, planner: &mut Planner) -> BidInputs {
        let public = &view.public;
        let hand = view.hand();
        let split = planner.split(hand);
        let phases = [Phase::Bidding, Phase::Calling, Phase::Robbing, Phase::Doubling];
        let phase = phases.iter().position(|&phase| phase == public.phase).unwrap_or(0);
        let mut on = BinaryVec::EMPTY;
        let mut groups = Groups { start: 0, inputs: &mut on };
        groups.hand(hand, split, RankSet::ALL);
        groups.shape(hand, split, [view.unseen(), Cards::NONE]);
        groups.counts(public.kitty, 2);
        groups.cross([4, 2], phase, public.rules.doubling.into());
        groups.one_hot(4, public.landlord.map_or(usize::MAX, |_| public.role(seat)));
        groups.one_hot(9, public.stake.into());
        for later in 0..SEATS {
            groups.speech(history.speeches[(seat.index() + later) % SEATS]);
        }
        debug_assert_eq!(groups.start, INPUTS);
        BidInputs { on, stake: public.stake.max(1).into() }
    }

    pub(crate) fn bid_values(&self, net: &BidNet) -> BidValues {
        let outputs = net.forward(&self.on);
        BidValues {
            points: outputs.map(|output| output * POINTS_UNIT * self.stake),
            win_chance: sigmoid(outputs[OUTPUTS - 1]),
        }
    }

    /// Adds the gradient of the squared error in each action's `points`, and of the cross-entropy of the chance.
    #[inline(always)]
    pub(crate) fn backward(
        &self,
        net: &BidNet,
        points: &[(Action, f32)],
        win_chance: f32,
        grads: &mut BidNet,
    ) {
        net.backward(&self.on, grads, |outputs| {
            let mut grad = [0.0; OUTPUTS];
            for &(action, points) in points {
                grad[index_of(action)] = outputs[index_of(action)] - points / (POINTS_UNIT * self.stake);
            }
            grad[OUTPUTS - 1] = sigmoid(outputs[OUTPUTS - 1]) - win_chance;
            grad
        });
    }
}
