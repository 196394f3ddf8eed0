//! Many tables, stepped into flat arrays.

use qipai_engine::{Message, Rng, Seat, Table};
use qipai_parts::{ActionMask, Encode, Playable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::plan::{Autoreset, Opponents, Plan};
use crate::threads::check_then_work;

/// Tables are stepped so many at a time, while they and their rows are in the cache. A `u64` has a bit for each.
const BLOCK: usize = 64;

/// One table, which is played up to each of the learner's turns.
pub(crate) trait Episode<G: Playable + Encode>: Clone + Send + Sync + 'static {
    type Saved: Serialize + DeserializeOwned;

    /// It waits for `begin`.
    fn new(plan: &Plan<G>) -> Self;
    fn save(&self) -> Self::Saved;
    fn restore(plan: &Plan<G>, saved: Self::Saved) -> Self;
    /// With a seed, nothing carries over.
    fn begin(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>, seed: Option<Rng>);
    /// `number` is legal. `rewards` has a place for each learner.
    fn play(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>, number: usize, rewards: &mut [f64]);
    fn observe(&self, seat: Seat, out: &mut [G::Feature]);
    fn legal(&self) -> &ActionMask;
    /// The learner's, or in self-play the one to move.
    fn seat(&self) -> Seat;
    /// Whether the end has been reported. A hand can be over before that, if the learner had no move in it.
    fn is_done(&self) -> bool;
    fn table(&self) -> Option<&Table<G>>;
}

#[derive(Clone)]
pub(crate) struct Batch<G: Playable + Encode, E> {
    pub(crate) plan: Plan<G>,
    pub(crate) episodes: Vec<E>,
}

/// Arrays with a row for each table. The wide ones come dirty, so that the threads share the work of clearing them.
pub(crate) struct Sheets<'a, G: Playable + Encode> {
    pub(crate) observations: &'a mut [G::Feature],
    pub(crate) masks: &'a mut [i8],
    pub(crate) seats: &'a mut [u8],
    pub(crate) rewards: &'a mut [f64],
    pub(crate) ended: &'a mut [bool],
    /// What a table showed before it dealt again in the same step. Empty in the other modes.
    pub(crate) finals: &'a mut [G::Feature],
}

#[derive(Clone, Copy)]
pub(crate) enum Order<'a> {
    /// Only the chosen ones deal again.
    Reset {
        seeds: Option<&'a [u64]>,
        chosen: Option<&'a [bool]>,
    },
    Step(&'a [i64]),
}

impl<'a, G: Playable + Encode> Sheets<'a, G> {
    /// Takes the first `count` of the `left` rows.
    fn take(&mut self, count: usize, left: usize) -> Sheets<'a, G> {
        fn cut<'a, T>(rows: &mut &'a mut [T], count: usize, left: usize) -> &'a mut [T] {
            rows.split_off_mut(..rows.len() / left * count).unwrap_or_default()
        }
        Sheets {
            observations: cut(&mut self.observations, count, left),
            masks: cut(&mut self.masks, count, left),
            seats: cut(&mut self.seats, count, left),
            rewards: cut(&mut self.rewards, count, left),
            ended: cut(&mut self.ended, count, left),
            finals: cut(&mut self.finals, count, left),
        }
    }
}

impl<G: Playable + Encode, E: Episode<G>> Batch<G, E> {
    pub(crate) fn new(plan: Plan<G>) -> Self {
        Batch { episodes: vec![E::new(&plan); plan.wanted.tables], plan }
    }

    /// A step is checked at every table before any moves, so that a refused one changes nothing.
    pub(crate) fn run(&mut self, order: Order<'_>, mut sheets: Sheets<'_, G>) -> Result<(), Message> {
        let plan = &self.plan;
        let count = self.episodes.len();
        let threads = plan.wanted.threads.min(count);
        // Several blocks for each thread, since a bot may think far longer at one table than at the next.
        let size = if threads == 1 { BLOCK } else { (count / (8 * threads)).clamp(1, BLOCK) };
        let blocks = self.episodes.chunks_mut(size).zip((0..).step_by(size)).map(|(episodes, start)| Block {
            sheets: sheets.take(episodes.len(), count - start),
            episodes,
            start,
        });
        let refused = check_then_work(
            threads,
            blocks.collect(),
            |block| block.refused(plan, order),
            || plan.opponents(),
            |bots, block| block.run(plan, bots, order),
        );
        match (refused, order) {
            (Some(at), Order::Step(actions)) => Err(self.refusal(at, actions[at])),
            _ => Ok(()),
        }
    }

    fn refusal(&self, at: usize, action: i64) -> Message {
        let episode = &self.episodes[at];
        let mut legal: Vec<String> =
            episode.legal().iter().take(31).map(|number| number.to_string()).collect();
        legal.iter_mut().skip(30).for_each(|more| *more = "…".into());
        let why = match episode.is_done() {
            true => "the episode is over; call reset()".into(),
            false => format!("action {action} is illegal; the legal ones are {}", legal.join(", ")),
        };
        Message::raw(if self.episodes.len() > 1 { format!("table {at}: {why}") } else { why })
    }
}

struct Block<'a, G: Playable + Encode, E> {
    episodes: &'a mut [E],
    /// The first one's place in the batch.
    start: usize,
    sheets: Sheets<'a, G>,
}

impl<G: Playable + Encode, E: Episode<G>> Block<'_, G, E> {
    /// The first table that cannot take its action.
    fn refused(&self, plan: &Plan<G>, order: Order<'_>) -> Option<usize> {
        let Order::Step(actions) = order else { return None };
        let restarts = plan.wanted.autoreset == Autoreset::NextStep;
        let ignores = plan.wanted.ignores_illegal;
        let is_refused = |(episode, &action): (&E, &i64)| {
            let is_done = episode.is_done();
            is_done & !restarts | !is_done & !ignores & !episode.legal().contains(action)
        };
        Some(self.start + self.episodes.iter().zip(&actions[self.start..]).position(is_refused)?)
    }

    fn run(self, plan: &Plan<G>, bots: &mut Opponents<G>, order: Order<'_>) {
        let Block { episodes, start, sheets } = self;
        let size = G::SHAPE.iter().product::<usize>();
        let actions = G::action_count(plan.space);
        let learners = sheets.rewards.len() / episodes.len();
        sheets.finals.fill(G::Feature::default());
        match order {
            Order::Reset { seeds, chosen } => {
                for row in rows(episodes, |row, _| chosen.is_none_or(|chosen| chosen[start + row])) {
                    episodes[row].begin(plan, bots, seeds.map(|seeds| Rng::new(seeds[start + row]).fork(0)));
                }
            }
            Order::Step(numbers) => {
                let numbers = &numbers[start..][..episodes.len()];
                // Like work is done together, which spares the processor guessing what each table needs.
                let done = rows(episodes, |_, episode| episode.is_done());
                for row in rows(episodes, |row, episode| episode.legal().contains(numbers[row])) {
                    let rewards = &mut sheets.rewards[row * learners..][..learners];
                    episodes[row].play(plan, bots, numbers[row] as usize, rewards);
                    sheets.ended[row] = episodes[row].is_done();
                }
                done.for_each(|row| episodes[row].begin(plan, bots, None));
                if plan.wanted.autoreset == Autoreset::SameStep {
                    for row in rows(episodes, |_, episode| episode.is_done()) {
                        episodes[row].observe(episodes[row].seat(), &mut sheets.finals[row * size..][..size]);
                        episodes[row].begin(plan, bots, None);
                    }
                }
            }
        }
        sheets.observations.fill(G::Feature::default());
        sheets.masks.fill(0);
        let outputs = sheets.observations.chunks_exact_mut(size).zip(sheets.masks.chunks_exact_mut(actions));
        for ((episode, seat), (observation, mask)) in episodes.iter().zip(sheets.seats).zip(outputs) {
            episode.observe(episode.seat(), observation);
            episode.legal().mark(mask);
            *seat = episode.seat().0;
        }
    }
}

/// The rows of a block that pass a test, found without a branch.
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
