//! The networks' inputs: a belief state as one seat sees it. Amounts are ratios, so any stakes and stacks look alike.

use qipai_engine::{Seat, Seats};
use qipai_nn::SparseVec;

use super::belief::Belief;
use super::buckets::Classes;
use super::curve::{BINS, Places};
use super::range::{GROUPS, as_input};
use super::vector::Vector;
use crate::cards::{Board, BoardTexture, Category};
use crate::rules::Public;
use crate::types::Chips;

/// This many inputs describe the state, and the rest the size of the raise that is on offer.
const STATE_INPUTS: usize = 298 + BINS;
pub(super) const INPUTS: usize = STATE_INPUTS + 16;

type Features = SparseVec<192>;

/// What a network is given.
#[derive(Clone)]
pub(super) struct Inputs {
    pub(super) features: Features,
    pub(super) classes: Classes,
    pub(super) places: Places,
}

/// The chips in play, as one seat sees them.
pub(super) struct Stakes {
    /// The chips in the middle that the seat can win.
    pub(super) pot: f32,
    pub(super) call: f32,
    /// The part of its own bet that nobody has matched yet.
    pub(super) uncalled: f32,
    /// The part of that which somebody could match.
    exposed: f32,
    /// The effective stack that is left once the bet is matched.
    behind: f32,
}

impl Stakes {
    pub(super) fn of(public: &Public, seat: Seat) -> Stakes {
        let own = public.seat(seat);
        let effective = public.effective_stack(seat);
        let matched =
            public.dealt.without(seat).iter().map(|other| public.seat(other).bet).max().unwrap_or(0);
        let positive = |chips: Chips| chips.max(0) as f32;
        Stakes {
            pot: positive(public.winnable_pot(seat, own.stack) - own.stack).max(1.0),
            call: positive(public.current_bet.min(effective) - own.bet),
            uncalled: positive(own.bet - matched),
            exposed: positive(own.bet.min(effective) - matched),
            behind: positive(effective - public.current_bet),
        }
    }

    /// Returns the unit of the value network's output. Most of a huge bet comes back, so it counts for little.
    pub(super) fn unit(&self) -> f32 {
        (self.pot - self.uncalled + 0.2 * self.exposed).max(1.0)
    }

    /// Returns the pot once the bet has had one call.
    fn called_pot(&self) -> f32 {
        (self.pot - self.uncalled + 2.0 * self.exposed + self.call).max(1.0)
    }
}

/// What the buckets leave unsaid about a board: how far the next card can change the order of the hands.
pub(super) struct BoardFeatures {
    pairing: usize,
    longest_suit: usize,
    straight_draws: f32,
    /// The ranks, from the highest.
    ranks: [usize; 2],
}

impl BoardFeatures {
    pub(super) fn of(board: &Board) -> BoardFeatures {
        let texture = BoardTexture::of(board);
        let mut ranks: Vec<usize> = board.iter().map(|card| card.rank().into()).collect();
        ranks.sort_unstable();
        ranks.dedup();
        let pairs_of_ranks = (0..13).flat_map(|one| (0..one).map(move |other| 1 << one | 1 << other));
        let drawing = pairs_of_ranks.filter(|&ranks| texture.straight_outs(ranks) > 0).count();
        BoardFeatures {
            pairing: texture.category().min(Category::Trips) as usize,
            longest_suit: texture.longest_suit() as usize,
            straight_draws: drawing as f32 / 78.0,
            ranks: [ranks.pop().unwrap_or(0), ranks.pop().unwrap_or(0)],
        }
    }
}

impl Belief {
    /// Returns each bucket's equity against the opponents who have entered the pot.
    pub(super) fn equity(&self, seat: Seat) -> Vector {
        self.equity_against(self.villains(seat).iter())
    }

    /// Returns the value network's inputs. `equity` is the seat's.
    pub(super) fn inputs(&self, seat: Seat, equity: &Vector) -> Inputs {
        let public = &self.public;
        let stakes = Stakes::of(public, seat);
        let pot = stakes.called_pot();
        let opponents = public.live.without(seat);
        let is_preflop = public.board().is_empty();
        let mut inputs = Features::starting_at(0);
        inputs.push_flags([true, self.is_closed(), public.pending.contains(seat)]);
        inputs.push_flags([!self.is_closed() && public.turn == seat, public.can_act.contains(seat)]);
        inputs.push_one_hot(5, opponents.len().saturating_sub(1));
        push_scale::<9>(&mut inputs, 2.0 * stakes.call / pot);
        push_ratio::<12>(&mut inputs, stakes.exposed / (stakes.pot - stakes.uncalled).max(1.0), 0.15, 80.0);
        push_ratio::<14>(&mut inputs, stakes.behind / pot, 0.15, 100.0);
        if is_preflop && !self.is_closed() {
            push_ratio::<12>(&mut inputs, stakes.pot / public.current_bet.max(1) as f32, 1.0, 6.0);
            inputs.push_zeros(25);
        } else {
            let board = &self.street.features;
            inputs.push_zeros(12);
            inputs.push_one_hot(4, board.pairing);
            inputs.push_one_hot(5, board.longest_suit);
            push_scale::<5>(&mut inputs, 1.25 * board.straight_draws);
            push_scale::<7>(&mut inputs, board.ranks[0] as f32 / 12.0);
            push_scale::<4>(&mut inputs, board.ranks[1] as f32 / 11.0);
        }
        let places = Places::new(equity, &self.street.buckets);
        inputs.push(self.ranges[seat].summary);
        inputs.push(places.histogram(&self.ranges[seat].shares).map(as_input));

        // Opponents are grouped by their part in this round, so that any number of them fits.
        let unheard = self.unheard().iter().filter(|&other| other != seat).collect();
        let raiser = opponents.iter().filter(|&other| public.aggressor == Some(other)).collect();
        let others = || opponents.iter().filter(|&other| public.aggressor != Some(other));
        let waiting =
            others().filter(|&other| public.pending.contains(other) && !self.unheard().contains(other));
        let matched = others().filter(|&other| !public.pending.contains(other));
        for group in [raiser, waiting.collect(), matched.collect()] {
            self.push_chips::<4>(&mut inputs, seat, group, pot);
            self.push_ranges(&mut inputs, group);
        }
        self.push_chips::<8>(&mut inputs, seat, unheard, pot);
        debug_assert_eq!(inputs.next_index(), STATE_INPUTS);
        Inputs { features: inputs, classes: self.street.buckets.classes, places }
    }

    /// Returns the policy network's inputs, when the seat to act may raise to `total`.
    pub(super) fn policy_inputs(&self, total: Option<Chips>) -> Inputs {
        let public = &self.public;
        let mut inputs = self.inputs(public.turn, &self.equity(public.turn));
        let stakes = Stakes::of(public, public.turn);
        let added = total.map_or(0.0, |total| (total - public.current_bet) as f32);
        push_ratio::<10>(&mut inputs.features, added / stakes.called_pot(), 0.12, 3.5);
        push_scale::<5>(&mut inputs.features, 1.6 * added / stakes.behind.max(1.0));
        inputs.features.push_flags([public.legal_actions().raise_to.is_ok()]);
        inputs
    }

    /// Describes a group of up to `MOST` opponents: how many there are, their places, and their chips.
    fn push_chips<const MOST: usize>(&self, inputs: &mut Features, seat: Seat, group: Seats, pot: f32) {
        if group.is_empty() {
            inputs.push_zeros(2 * MOST + 17);
            return;
        }
        let public = &self.public;
        let count = group.len() as f32;
        let at_stake = |other: Seat| public.seat(other).all_in_total().min(public.seat(seat).all_in_total());
        let behind = group.iter().map(|other| (at_stake(other) - public.current_bet).max(0) as f32 / pot);
        let owed = group.iter().map(|other| at_stake(other).min(public.current_bet) - public.seat(other).bet);
        let later = public.order().skip_while(|&other| other != seat).filter(|&other| group.contains(other));
        let all_in = group.iter().filter(|&other| !public.can_act.contains(other));
        // An all-in seat can win this part of the pot, whatever is bet from now on.
        let contested = all_in.map(|other| public.winnable_pot(other, 0) as f32 / pot);
        inputs.push_one_hot(MOST, group.len() - 1);
        inputs.push_one_hot(MOST + 1, later.count());
        push_ratio::<10>(inputs, behind.map(f32::sqrt).sum::<f32>() / count, 0.3, 10.0);
        push_scale::<5>(inputs, 2.0 * owed.sum::<Chips>().max(0) as f32 / count / pot);
        inputs.push([contested.fold(0.0, f32::max).min(1.0)]);
    }

    fn push_ranges(&self, inputs: &mut Features, group: Seats) {
        let mut mean = [0.0; GROUPS];
        for seat in group.iter() {
            for (mean, share) in mean.iter_mut().zip(self.ranges[seat].summary) {
                *mean += share / group.len() as f32;
            }
        }
        inputs.push(mean);
    }
}

/// Appends a number from 0 to 1 as a soft one-hot group: the two nearest of `N` even steps share a weight of 1.
fn push_scale<const N: usize>(inputs: &mut Features, value: f32) {
    let place = value.clamp(0.0, 1.0) * (N - 1) as f32;
    let below = (place as usize).min(N - 2);
    let weight = place - below as f32;
    inputs.push_zeros(below);
    inputs.push([1.0 - weight, weight]);
    inputs.push_zeros(N - 2 - below);
}

/// Appends a ratio on a logarithmic scale from `least` to `most`. A ratio below that fades out, so 0 sets no input.
fn push_ratio<const N: usize>(inputs: &mut Features, ratio: f32, least: f32, most: f32) {
    if ratio < least {
        inputs.push([ratio / least]);
        inputs.push_zeros(N - 1);
    } else {
        push_scale::<N>(inputs, libm::logf(ratio / least) / libm::logf(most / least));
    }
}
