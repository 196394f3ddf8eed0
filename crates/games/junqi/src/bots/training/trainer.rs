//! One round of training plays a few games, half of them against `medium`, and takes one step of Adam.
//!
//! Each game's gradient is computed alone, and they are added in order, so the weights are the same on any number of
//! threads.

use std::io::{self, BufRead, Read, Write};

use qipai_engine::{Game, Message, Rng, Seat, Words, with_simd};
use qipai_nn::{Adam, LoadError, Module, Precision, read_raw, write_raw};
use qipai_parts::{RoundStats, Trainer, WeightsFormat, WeightsHeader};
use rayon::prelude::*;

use super::critic::{self, Critic};
use super::episode::{Episode, MoveOption, Opponent};
use crate::bots::policy::{Actor, FORMAT, PolicyNet, SHIPPED_FILE};

const GAMES_PER_ROUND: usize = 16;
const INITIAL_WEIGHT_BOUND: f32 = 0.2;
/// The learning rate and the entropy bonus decay linearly to zero.
const LEARNING_RATE: f32 = 0.004;
const ENTROPY_BONUS: f32 = 0.003;
/// Adam's means start at zero, so the learning rate rises from zero over this many rounds.
const WARM_UP_ROUNDS: f32 = 50.0;
const OPTIMISER: Adam = Adam { mean_rate: 0.2, square_rate: 0.01, epsilon: 1e-4, maximize: true };
/// A win is rewarded with 1 and a loss with -1. Material is rewarded as it is won.
const MATERIAL_REWARD: f32 = 0.05;
/// A draw costs something, so that the policy learns to attack.
const DRAW_REWARD: f32 = -0.4;
const DISCOUNT: f32 = 0.996;
const GAE_LAMBDA: f32 = 0.9;

/// One value for each parameter of both networks, such as its gradient.
struct PerParam {
    actor: Box<Actor>,
    critic: Box<Critic>,
}

impl PerParam {
    fn zeros() -> PerParam {
        PerParam { actor: Actor::zeroed(), critic: Critic::zeroed() }
    }
}

/// Trains the network that `hard` and `trained` play by.
pub struct SelfPlay {
    rng: Rng,
    policy: PolicyNet,
    critic: Box<Critic>,
    /// These are Adam's running means of each gradient and of its square.
    means: PerParam,
    mean_squares: PerParam,
}

impl Trainer for SelfPlay {
    const FORMAT: WeightsFormat = FORMAT;
    const ROUNDS: u64 = 6000;
    const METRIC: Words = Words("points in 100 against medium", "对 medium 的每百局得分");
    const SHIPPED: Option<&'static [u8]> = Some(SHIPPED_FILE);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        let rng = Rng::new(seed);
        let PerParam { mut actor, mut critic } = PerParam::zeros();
        actor.randomize(INITIAL_WEIGHT_BOUND, &mut rng.fork(u64::MAX));
        critic.randomize(INITIAL_WEIGHT_BOUND, &mut rng.fork(u64::MAX));
        let policy = PolicyNet { actor };
        Ok(SelfPlay { rng, policy, critic, means: PerParam::zeros(), mean_squares: PerParam::zeros() })
    }

    fn round(&mut self, round: u64, rounds: u64) -> RoundStats {
        let rng = self.rng.fork(round);
        let decay = 1.0 - round as f32 / rounds as f32;
        let play = |game: usize| {
            let opponent = if game.is_multiple_of(2) { Opponent::Medium } else { Opponent::Itself };
            let episode = Episode::play(&self.policy, opponent, &mut rng.fork(game as u64));
            let grads = with_simd(
                #[inline(always)]
                || self.gradient(&episode, ENTROPY_BONUS * decay),
            );
            (grads, stats(&episode, opponent))
        };
        let (grads_by_game, stats): (Vec<PerParam>, Vec<RoundStats>) =
            (0..GAMES_PER_ROUND).into_par_iter().with_max_len(1).map(play).unzip();
        let mut grads = PerParam::zeros();
        for game in &grads_by_game {
            grads.actor.accumulate(&game.actor);
            grads.critic.accumulate(&game.critic);
        }

        let rate = LEARNING_RATE * decay * (round as f32 / WARM_UP_ROUNDS).min(1.0);
        let SelfPlay { policy, critic, means, mean_squares, .. } = self;
        OPTIMISER.step(rate, &mut *policy.actor, &mut grads.actor, &mut means.actor, &mut mean_squares.actor);
        OPTIMISER.step(rate, &mut **critic, &mut grads.critic, &mut means.critic, &mut mean_squares.critic);
        stats.into_iter().sum()
    }

    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        header.write_net(&*self.policy.actor, Precision::F32, out)
    }

    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message> {
        PolicyNet::read(file).map(|(_policy, header)| header)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        for (actor, critic) in [
            (&self.policy.actor, &self.critic),
            (&self.means.actor, &self.means.critic),
            (&self.mean_squares.actor, &self.mean_squares.critic),
        ] {
            write_raw(&**actor, Precision::F32, out)?;
            write_raw(&**critic, Precision::F32, out)?;
        }
        Ok(())
    }

    fn read_checkpoint(seed: u64, file: &mut impl Read) -> Result<SelfPlay, LoadError> {
        let mut read_next = || -> Result<PerParam, LoadError> {
            let mut values = PerParam::zeros();
            read_raw(&mut *values.actor, Precision::F32, file)?;
            read_raw(&mut *values.critic, Precision::F32, file)?;
            Ok(values)
        };
        let PerParam { actor, critic } = read_next()?;
        let means = read_next()?;
        let mean_squares = read_next()?;
        Ok(SelfPlay { rng: Rng::new(seed), policy: PolicyNet { actor }, critic, means, mean_squares })
    }
}

/// What a team's turn needs to know of that team's next one.
#[derive(Clone, Copy)]
struct NextTurn {
    material_lead: f32,
    value: f32,
    advantage: f32,
}

impl SelfPlay {
    /// The gradient to ascend, by generalised advantage estimation backwards along each team's turns.
    #[inline(always)]
    fn gradient(&self, episode: &Episode, entropy_bonus: f32) -> PerParam {
        let end = &episode.final_state;
        let mut grads = PerParam::zeros();
        let mut next_by_team = [Seat(0), Seat(1)].map(|seat| {
            let result = if end.public().winner().is_some() { end.score(seat) as f32 } else { DRAW_REWARD };
            NextTurn { material_lead: critic::material_lead(end, seat), value: result, advantage: 0.0 }
        });
        for turn in episode.transitions.iter().rev() {
            let next = next_by_team[turn.team];
            let value = self.critic.forward(&[&turn.critic_inputs]);
            let reward = MATERIAL_REWARD * (next.material_lead - turn.material_lead);
            let advantage = reward + DISCOUNT * (next.value + GAE_LAMBDA * next.advantage) - value;
            next_by_team[turn.team] = NextTurn { material_lead: turn.material_lead, value, advantage };
            self.critic.backward(&[&turn.critic_inputs], advantage, &mut grads.critic);
            self.add_policy_gradient(&turn.options, advantage, entropy_bonus, &mut grads.actor);
        }
        grads
    }

    /// Adds the gradient of `advantage` times the log chance of the first option, and that of the entropy bonus.
    #[inline(always)]
    fn add_policy_gradient(
        &self,
        options: &[MoveOption],
        advantage: f32,
        entropy_bonus: f32,
        grads: &mut Actor,
    ) {
        // The unlikely moves were not recorded, so the rest are normalised again.
        let total: f32 = options.iter().map(|option| option.chance).sum();
        let chances = options.iter().map(|option| option.chance / total);
        let entropy: f32 = chances.clone().map(|chance| -chance * libm::logf(chance)).sum();
        for (index, (option, chance)) in options.iter().zip(chances).enumerate() {
            let entropy_grad = -entropy_bonus * chance * (libm::logf(chance) + entropy);
            let logit_grad = advantage * (f32::from(index == 0) - chance) + entropy_grad;
            self.policy.actor.backward(&option.inputs.each_ref(), logit_grad, grads);
        }
    }
}

fn stats(episode: &Episode, opponent: Opponent) -> RoundStats {
    let end = &episode.final_state;
    // A win scores 100 and a draw 50. Only half of the games count, so each of them counts double.
    let metric_sum = match opponent {
        Opponent::Medium => 100.0 + 100.0 * end.score(Seat(0)) as f64,
        Opponent::Itself => 0.0,
    };
    RoundStats { games: 1, moves: end.public().turns.into(), metric_sum }
}
