//! Makes the networks' examples, by following one line of play through a hand with everyone's whole range.
//!
//! At each decision every move is valued for every bucket, which is what the policy learns from. The value's target is
//! their mean under the policy, with the line's own move valued by what followed it (Precup's tree backup).
//! A state holds the ranges, so a line may be drawn in any way without biasing either target.

use qipai_engine::{Card, Random, Rng, Seats};

use super::deals::Deal;
use super::examples::{Examples, MoveTarget, PolicyExample, importance};
use super::tables::{log_uniform, random_menu, random_table};
use crate::blueprint::belief::Belief;
use crate::blueprint::features::Stakes;
use crate::blueprint::menu::{ALL_IN, FOLD, Menu};
use crate::blueprint::strategy::Strategy;
use crate::blueprint::value::less_cost;
use crate::blueprint::vector::{BUCKETS, Vector, ZEROS, dot, each};
use crate::blueprint::{Blueprint, STREETS, street_of};
use crate::cards::card_bits;
use crate::rules::Action;
use crate::types::MAX_SEATS;

/// This often a move is made by a player with a leaning of its own, so that the networks also learn ranges that sound
/// play never makes.
const LEANING_CHANCE: f32 = 0.12;

/// This often an all-in is followed too, beside the line's own move, before the flop and after it. Sound play seldom
/// makes one, but its value must be known all the same.
const ALL_IN_CHANCES: [f32; 2] = [0.06, 0.2];

/// The weight of the policy's entropy on each street, as a share of the pot, with no bet to face and with one. A bettor's
/// range is never quite balanced, and a sharper answer would swing with it between calling everything and folding
/// everything. That is worst on the river, where all the hands that catch bluffs are alike.
const TEMPERATURES: [[f32; 2]; STREETS] = [[0.008, 0.008], [0.013, 0.026], [0.018, 0.043], [0.03, 0.08]];

/// Values for some of the seats.
type Values = [Option<Box<Vector>>; MAX_SEATS];

/// Follows lines, and collects their examples.
pub(super) struct Walker<'a> {
    blueprint: &'a Blueprint,
    /// This is added to every temperature early in the training.
    extra_temperature: f32,
    rng: Rng,
    examples: Examples,
    /// The lines whose round of betting has closed, and that wait for the next street.
    closed: Vec<(Belief, Line)>,
    /// The flops that were dealt, which wait for their corrections.
    flops: Vec<Deal>,
}

#[derive(Clone, Copy)]
struct Line {
    picking: Picking,
    /// The index of its flop, and how much oftener the ranges play the moves since then than they are drawn. A line that
    /// has left the policy has none.
    trace: Option<(usize, f32)>,
}

/// How a line picks its moves.
#[derive(Clone, Copy, PartialEq)]
enum Picking {
    /// It picks each as often as it is played.
    Usual,
    /// It favours rare moves.
    Exploring,
    /// It is a side branch after an all-in, and does not branch again.
    Branch,
}

impl<'a> Walker<'a> {
    pub(super) fn new(blueprint: &'a Blueprint, extra_temperature: f32, rng: Rng) -> Walker<'a> {
        Walker {
            blueprint,
            extra_temperature,
            rng,
            examples: Examples::default(),
            closed: Vec::new(),
            flops: Vec::new(),
        }
    }

    /// Plays hands side by side, a street at a time, so that only one street's networks are in the cache.
    pub(super) fn play(mut self, hands: usize) -> Examples {
        for _ in 0..hands {
            let picking = if self.rng.below(5) < 2 { Picking::Exploring } else { Picking::Usual };
            let start = Belief::before_flop(random_table(&mut self.rng), &self.blueprint.matchups);
            self.follow(&start, Seats::NONE, Line { picking, trace: None });
        }
        while !self.closed.is_empty() {
            for (closed, line) in std::mem::take(&mut self.closed) {
                self.next_street(closed, line);
            }
        }
        for flop in &self.flops {
            flop.add_examples(&mut self.examples, self.blueprint);
        }
        self.examples
    }

    /// Deals the next cards and follows the betting. What that gives is the target for the state before the deal.
    fn next_street(&mut self, closed: Belief, mut line: Line) {
        let mut board = *closed.public.board();
        let is_flop = board.is_empty();
        let mut used = card_bits(&board);
        for _ in 0..if is_flop { 3 } else { 1 } {
            board.push(Card::draw(&mut used, &mut self.rng));
        }
        if is_flop {
            line.trace = Some((self.flops.len(), 1.0));
        }
        let opened = closed.on_board(board, &self.blueprint.matchups);
        let live = closed.public.live;
        let values = self.follow(&opened, live, line);
        let deal =
            Deal::new(closed, opened, live.iter().filter_map(|seat| Some((seat, **values[seat].as_ref()?))));
        if is_flop {
            self.flops.push(deal);
            return;
        }
        deal.add_examples(&mut self.examples, self.blueprint);
        if let Some((flop, weight)) = line.trace {
            self.flops[flop].correct(&deal, weight, self.blueprint);
        }
    }

    /// Follows the line to the end of the round, and returns the values of this state for the seats in `wanted`.
    fn follow(&mut self, belief: &Belief, wanted: Seats, line: Line) -> Values {
        let blueprint = self.blueprint;
        let mut values = Values::default();
        if belief.is_closed() {
            if !belief.is_settled() {
                self.closed.push((belief.clone(), line));
            }
            for seat in wanted.iter() {
                values[seat] = Some(Box::new(blueprint.value(belief, seat)));
            }
            return values;
        }

        let actor = belief.public.turn;
        let menu = random_menu(&belief.public, &mut self.rng);
        let inputs = belief.policy_inputs(menu.raise);
        let strategy = blueprint.strategy_from(belief, &inputs, menu);
        let outcomes = blueprint.outcomes(belief, &strategy);
        let frequencies = strategy.frequencies(belief);
        // Nobody asks what a state is worth to a seat that has not acted yet.
        let involved = wanted.with(actor);
        let mut followed = Vec::from_iter(self.follow_one(belief, &strategy, &outcomes, involved, line));
        let last = outcomes.len() - 1;
        let is_new = menu.heads[last] == ALL_IN && followed.iter().all(|&(taken, _)| taken != last);
        let chance = ALL_IN_CHANCES[street_of(&belief.public).min(1)];
        if is_new && line.picking != Picking::Branch && self.rng.next_f32() < chance {
            let branch = Line { picking: Picking::Branch, trace: None };
            followed.push((last, self.follow(&outcomes[last], involved, branch)));
        }

        for seat in involved.iter() {
            let value_of =
                |(index, outcome): (usize, &Belief)| match followed.iter().find(|(taken, _)| *taken == index)
                {
                    Some((_, values)) => {
                        less_cost(values[seat].as_deref().unwrap_or(&ZEROS), belief, outcome, seat)
                    }
                    None => blueprint.value_from(belief, outcome, seat),
                };
            let moves: Vec<Vector> = outcomes.iter().enumerate().map(value_of).collect();
            let mut sum = ZEROS;
            let mut total = ZEROS;
            for (index, value) in moves.iter().enumerate() {
                // To another seat, a move is as likely as the part of its range that the seat's own cards leave.
                let unblocked = &outcomes[index].ranges[actor].unblocked;
                let chances = match seat == actor {
                    true => strategy.rows()[index],
                    false => each(|bucket| frequencies[index] * unblocked[bucket]),
                };
                sum = each(|bucket| sum[bucket] + chances[bucket] * value[bucket]);
                total = each(|bucket| total[bucket] + chances[bucket]);
            }
            let value = each(|bucket| sum[bucket] / total[bucket].max(f32::MIN_POSITIVE));
            if seat == actor {
                let (moves, loss) = policy_targets(belief, &menu, &moves, &value);
                let weights = importance(belief, actor);
                let street = street_of(&belief.public);
                let temperature =
                    TEMPERATURES[street][usize::from(menu.heads[0] == FOLD)] + self.extra_temperature;
                let example =
                    PolicyExample { inputs: inputs.clone(), heads: menu.heads, moves, weights, temperature };
                self.examples.add_policy(street, example, loss);
            }
            if wanted.contains(seat) {
                self.examples.add_value(belief, seat, &value, &[1.0; BUCKETS]);
                values[seat] = Some(Box::new(value));
            }
        }
        values
    }

    /// Draws a move that does not end the hand, and follows it. Returns its index and its values, unless there is no
    /// such move, or it was made with another range than the strategy's.
    fn follow_one(
        &mut self,
        belief: &Belief,
        strategy: &Strategy,
        outcomes: &[Belief],
        involved: Seats,
        line: Line,
    ) -> Option<(usize, Values)> {
        let mut played = strategy.clone();
        let is_leaning = self.rng.next_f32() < LEANING_CHANCE;
        if is_leaning {
            let factors: Vec<f32> =
                outcomes.iter().map(|_| log_uniform(0.002, 1.0, &mut self.rng) as f32).collect();
            played.tilt(&factors);
        }
        let weight = |(frequency, outcome): (f32, &Belief)| match line.picking {
            _ if outcome.is_settled() => 0.0,
            Picking::Exploring => frequency.sqrt(),
            Picking::Usual | Picking::Branch => frequency,
        };
        let frequencies = played.frequencies(belief);
        let weights: Vec<f32> = frequencies.iter().copied().zip(outcomes).map(weight).collect();
        if weights.iter().all(|&weight| weight == 0.0) {
            return None;
        }
        let taken = self.rng.weighted_index(&weights);
        let wanted = involved.iter().filter(|&seat| outcomes[taken].public.live.contains(seat)).collect();
        if is_leaning {
            let outcome = &self.blueprint.outcomes(belief, &played)[taken];
            self.follow(outcome, wanted, Line { trace: None, ..line });
            return None;
        }
        let ratio = frequencies[taken] / weights[taken] * weights.iter().sum::<f32>();
        let trace = line.trace.map(|(flop, weight)| (flop, weight * ratio));
        Some((taken, self.follow(&outcomes[taken], wanted, Line { trace, ..line })))
    }
}

/// Turns the moves' values into what the policy learns from. Also returns what the policy, whose values are `played`,
/// loses beside the best moves, as a share of the pot.
fn policy_targets(belief: &Belief, menu: &Menu, moves: &[Vector], played: &Vector) -> (Vec<MoveTarget>, f32) {
    let public = &belief.public;
    let stakes = Stakes::of(public, public.turn);
    let pot = (stakes.pot - 0.5 * stakes.call).max(1.0);
    let target = |(action, values): (Action, &Vector)| {
        let added = if let Action::RaiseTo(total) = action { total - public.current_bet } else { 0 };
        MoveTarget { values: each(|bucket| values[bucket] / pot), trust: pot / (pot + 0.15 * added as f32) }
    };
    let loss = each(|bucket| moves.iter().map(|values| values[bucket] - played[bucket]).fold(0.0, f32::max));
    (menu.actions().zip(moves).map(target).collect(), dot(&loss, &belief.ranges[public.turn].shares) / pot)
}
