//! Steps many tables at once, and writes what they show into flat arrays.

use qipai_engine::{Message, Rng, Seat, Table};
use qipai_parts::{ActionMask, Encode, Playable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::config::{Autoreset, Config, Opponents};
use super::threads::Threads;
use crate::games::episodes_of;

/// An illegal action's error lists no more than this many legal ones.
const MAX_LISTED_ACTIONS: usize = 30;
/// Each thread gets several blocks, since a bot may think far longer at one table than at the next.
const BLOCKS_PER_THREAD: usize = 8;
/// Tables are stepped at most this many at a time, so that they and their rows stay in the cache. It cannot exceed
/// 64, because `rows` keeps one bit of a `u64` for each table.
const MAX_BLOCK_SIZE: usize = 64;

/// One table of a batch. Between calls it rests at the turn of an agent or of one of the caller's functions, or at the end of an episode, so an implementation
/// must itself make the chance steps and the bots' moves in between.
pub(crate) trait Env<G: Playable + Encode>: Clone + Send + Sync + 'static {
    /// The whole state, as a pickle keeps it.
    type Saved: Serialize + DeserializeOwned;

    /// Returns a table that counts as done until `reset` is called.
    fn new(config: &Config<G>) -> Self;
    fn save(&self) -> Self::Saved;
    fn restore(config: &Config<G>, saved: Self::Saved) -> Self;
    /// Starts an episode. With a seed, nothing carries over from earlier ones.
    fn reset(&mut self, config: &Config<G>, bots: &mut Opponents<G>, seed: Option<Rng>);
    /// Plays the action `number`, which is legal. `rewards` has one entry, or in self-play one for each seat.
    fn step(&mut self, config: &Config<G>, bots: &mut Opponents<G>, number: usize, rewards: &mut [f64]);
    /// Writes a seat's observation into `out`, which is all zeros.
    fn observe(&self, seat: Seat, out: &mut [G::Feature]);
    /// The legal actions. There are none once the episode is done.
    fn legal(&self) -> &ActionMask;
    /// The seat to move, or at the end the agent's.
    fn shown(&self) -> Seat;
    /// Whether the end has been reported. A hand can be over before that, if the agent had no move in it.
    fn is_done(&self) -> bool;
    /// The referee's table, if there is one to render.
    fn table(&self) -> Option<&Table<G>>;
}

#[derive(Clone)]
pub(crate) struct Batch<G: Playable + Encode, E> {
    pub(crate) config: Config<G>,
    pub(crate) envs: Vec<E>,
    threads: Threads,
}

/// The arrays that a step fills, each with a row for each table. All but `ended` arrive
/// uninitialized, so that the threads share the work of clearing them.
pub(crate) struct Buffers<'a, G: Playable + Encode> {
    pub(crate) observations: &'a mut [G::Feature],
    pub(crate) masks: &'a mut [i8],
    pub(crate) seats: &'a mut [u8],
    pub(crate) rewards: &'a mut [f64],
    pub(crate) ended: &'a mut [bool],
    /// In `Autoreset::SameStep`, the last observation of an episode that ended in this step. Otherwise it is empty.
    pub(crate) finals: &'a mut [G::Feature],
    /// The seat that saw it.
    pub(crate) final_seats: &'a mut [u8],
}

#[derive(Clone, Copy)]
pub(crate) enum Request<'a> {
    /// The `chosen` tables deal again, or all of them if none are named. One without a seed goes on with its own stream.
    Reset { seeds: Option<&'a [Option<u64>]>, chosen: Option<&'a [bool]> },
    /// Each table takes its action.
    Step(&'a [i64]),
    /// Only the tables in `rows`, which are in order and wait for a function, take an action. The arrays have their rows alone.
    Answer { rows: &'a [usize], actions: &'a [i64] },
}

impl<'a> Request<'a> {
    fn actions(self) -> Option<&'a [i64]> {
        match self {
            Request::Reset { .. } => None,
            Request::Step(actions) | Request::Answer { actions, .. } => Some(actions),
        }
    }
}

impl<'a, G: Playable + Encode> Buffers<'a, G> {
    /// Splits off the first `count` of the `left` rows that remain.
    fn take(&mut self, count: usize, left: usize) -> Buffers<'a, G> {
        // The arrays' rows differ in width, so each width is worked out as the length over the rows left.
        fn cut<'a, T>(rows: &mut &'a mut [T], count: usize, left: usize) -> &'a mut [T] {
            rows.split_off_mut(..rows.len() / left * count).unwrap_or_default()
        }
        Buffers {
            observations: cut(&mut self.observations, count, left),
            masks: cut(&mut self.masks, count, left),
            seats: cut(&mut self.seats, count, left),
            rewards: cut(&mut self.rewards, count, left),
            ended: cut(&mut self.ended, count, left),
            finals: cut(&mut self.finals, count, left),
            final_seats: cut(&mut self.final_seats, count, left),
        }
    }
}

impl<G: Playable + Encode, E: Env<G>> Batch<G, E> {
    pub(crate) fn new(config: Config<G>) -> Self {
        Batch { envs: vec![E::new(&config); config.options.tables], config, threads: Threads::default() }
    }

    /// A step is checked at every table before any moves, so that a refused one changes nothing.
    pub(crate) fn run(&mut self, request: Request<'_>, buffers: Buffers<'_, G>) -> Result<(), Message> {
        let Request::Answer { rows, .. } = request else { return self.run_first(request, buffers) };
        // The tables that take part are brought to the front, and afterwards put back.
        for (front, &row) in rows.iter().enumerate() {
            self.envs.swap(front, row);
        }
        let outcome = self.run_first(request, buffers);
        for (front, &row) in rows.iter().enumerate().rev() {
            self.envs.swap(front, row);
        }
        outcome
    }

    /// Runs as many of the first tables as the arrays have rows.
    fn run_first(&mut self, request: Request<'_>, mut buffers: Buffers<'_, G>) -> Result<(), Message> {
        let config = &self.config;
        let count = buffers.seats.len();
        let threads = config.options.threads.min(count);

        let size = if threads == 1 {
            MAX_BLOCK_SIZE
        } else {
            (count / (BLOCKS_PER_THREAD * threads)).clamp(1, MAX_BLOCK_SIZE)
        };
        let blocks = self.envs[..count]
            .chunks_mut(size)
            .zip((0..).step_by(size))
            .map(|(envs, start)| Block { buffers: buffers.take(envs.len(), count - start), envs, start });
        let first_illegal = self.threads.check_then_work(
            threads,
            blocks.collect(),
            |block| block.first_illegal(config, request),
            || config.opponents(),
            |bots, block| block.run(config, bots, request),
        )?;
        match first_illegal.zip(request.actions()) {
            Some((index, actions)) => Err(self.step_error(request, index, actions[index])),
            None => Ok(()),
        }
    }

    fn step_error(&self, request: Request<'_>, index: usize, action: i64) -> Message {
        let env = &self.envs[index];
        let mut numbers = env.legal().iter();
        let mut legal: Vec<String> =
            numbers.by_ref().take(MAX_LISTED_ACTIONS).map(|number| number.to_string()).collect();
        if numbers.next().is_some() {
            legal.push("…".into());
        }
        let why = if env.is_done() {
            "the episode is over; call reset()".into()
        } else {
            format!("action {action} is illegal; the legal ones are {}", legal.join(", "))
        };
        let (table, why) = match request {
            Request::Answer { rows, .. } => (rows[index], format!("an opponent's {why}")),
            _ => (index, why),
        };
        Message::raw(if self.envs.len() > 1 { format!("table {table}: {why}") } else { why })
    }
}

/// A run of tables with their rows of the arrays, which is one thread's unit of work.
struct Block<'a, G: Playable + Encode, E> {
    envs: &'a mut [E],
    /// The index of the first table in the whole batch.
    start: usize,
    buffers: Buffers<'a, G>,
}

impl<G: Playable + Encode, E: Env<G>> Block<'_, G, E> {
    /// Returns the index of the first table that cannot take its action.
    fn first_illegal(&self, config: &Config<G>, request: Request<'_>) -> Option<usize> {
        let actions = request.actions()?;
        let restarts = config.options.autoreset == Autoreset::NextStep;
        let ignores = config.options.ignores_illegal && matches!(request, Request::Step(_));
        let is_illegal = |(env, &action): (&E, &i64)| {
            let is_done = env.is_done();
            // A finished table must be about to restart, and any other needs a legal action unless those are ignored.
            // The operators do not short-circuit, which saves a branch for each table.
            is_done & !restarts | !is_done & !ignores & !env.legal().contains(action)
        };
        Some(self.start + self.envs.iter().zip(&actions[self.start..]).position(is_illegal)?)
    }

    fn run(self, config: &Config<G>, bots: &mut Opponents<G>, request: Request<'_>) {
        let Block { envs, start, buffers } = self;
        let size = G::SHAPE.iter().product::<usize>();
        let agents = buffers.rewards.len() / envs.len();
        buffers.rewards.fill(0.0);
        buffers.finals.fill(G::Feature::default());
        buffers.final_seats.fill(0);
        match request {
            Request::Reset { seeds, chosen } => {
                for row in rows(envs, |row, _| chosen.is_none_or(|chosen| chosen[start + row])) {
                    envs[row].reset(
                        config,
                        bots,
                        seeds.and_then(|seeds| seeds[start + row]).map(episodes_of),
                    );
                }
            }
            Request::Step(numbers) | Request::Answer { actions: numbers, .. } => {
                let numbers = &numbers[start..][..envs.len()];
                // Stepping and resetting are separate loops, which avoids a mispredicted branch for each table. `rows`
                // tests at once, so `done` holds the tables that ended in the last step, which `NextStep` resets now.
                let done = rows(envs, |_, env| env.is_done());
                for row in rows(envs, |row, env| env.legal().contains(numbers[row])) {
                    let rewards = &mut buffers.rewards[row * agents..][..agents];
                    envs[row].step(config, bots, numbers[row] as usize, rewards);
                    buffers.ended[row] = envs[row].is_done();
                }
                for row in done {
                    envs[row].reset(config, bots, None);
                }
                if config.options.autoreset == Autoreset::SameStep {
                    for row in rows(envs, |_, env| env.is_done()) {
                        envs[row].observe(envs[row].shown(), &mut buffers.finals[row * size..][..size]);
                        buffers.final_seats[row] = envs[row].shown().0;
                        envs[row].reset(config, bots, None);
                    }
                }
            }
        }
        buffers.observations.fill(G::Feature::default());
        buffers.masks.fill(0);
        for ((env, seat), observation) in
            envs.iter().zip(buffers.seats).zip(buffers.observations.chunks_exact_mut(size))
        {
            env.observe(env.shown(), observation);
            *seat = env.shown().0;
        }
        // The masks are empty if the caller takes lists.
        for (env, mask) in envs.iter().zip(buffers.masks.chunks_exact_mut(G::action_count(config.space))) {
            env.legal().mark(mask);
        }
    }
}

/// Returns the rows of a block that pass a test. They are first gathered as the bits of a `u64`, which needs no branch.
#[inline(always)]
fn rows<T, F: Fn(usize, &T) -> bool>(items: &[T], test: F) -> impl Iterator<Item = usize> + use<T, F> {
    let mut bits =
        items.iter().enumerate().rfold(0, |bits, (row, item)| 2 * bits + u64::from(test(row, item)));
    std::iter::from_fn(move || {
        let row = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        row
    })
}
