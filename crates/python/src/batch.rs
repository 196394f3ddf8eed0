//! Many tables, stepped into flat arrays.

use std::thread;

use qipai_engine::{Dice, Legal, Message, Playable, Seat, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::plan::{Autoreset, Opponents, Plan};

/// One table, which is played up to each of the learner's turns.
pub(crate) trait Episode<G: Playable>: Clone + Send + Sync + 'static {
    type Saved: Serialize + DeserializeOwned;

    /// It waits for `begin`.
    fn new(plan: &Plan<G>) -> Self;
    fn save(&self) -> Self::Saved;
    fn restore(plan: &Plan<G>, saved: Self::Saved) -> Self;
    /// With a seed, nothing carries over.
    fn begin(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>, seed: Option<Dice>);
    /// `number` is legal. `rewards` has a place for each learner.
    fn play(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>, number: usize, rewards: &mut [f64]);
    fn observe(&self, seat: Seat, out: &mut [G::Feature]);
    fn legal(&self) -> &Legal;
    /// The learner's, or in self-play the one to move.
    fn seat(&self) -> Seat;
    /// Whether the end has been reported. A hand can be over before that, if the learner had no move in it.
    fn is_done(&self) -> bool;
    fn table(&self) -> Option<&Table<G>>;
}

#[derive(Clone)]
pub(crate) struct Batch<G: Playable, E> {
    pub(crate) plan: Plan<G>,
    pub(crate) episodes: Vec<E>,
}

/// Arrays of zeros, with a row for each table.
pub(crate) struct Sheets<'a, G: Playable> {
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

impl<'a, G: Playable> Sheets<'a, G> {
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

impl<G: Playable, E: Episode<G>> Batch<G, E> {
    pub(crate) fn new(plan: Plan<G>) -> Self {
        Batch { episodes: vec![E::new(&plan); plan.wanted.tables], plan }
    }

    /// Before any table moves, so that a refused step changes nothing.
    pub(crate) fn check(&self, actions: &[i64]) -> Result<(), Message> {
        let wanted = &self.plan.wanted;
        let restarts = wanted.autoreset == Autoreset::NextStep;
        let is_refused = |(episode, &action): (&E, &i64)| {
            let is_done = episode.is_done();
            is_done & !restarts | !is_done & !wanted.ignores_illegal & !episode.legal().contains(action)
        };
        let Some(at) = self.episodes.iter().zip(actions).position(is_refused) else { return Ok(()) };
        let episode = &self.episodes[at];
        let mut legal: Vec<String> =
            episode.legal().iter().take(31).map(|number| number.to_string()).collect();
        legal.iter_mut().skip(30).for_each(|more| *more = "…".into());
        let why = match episode.is_done() {
            true => "the episode is over; call reset()".into(),
            false => format!("action {} is illegal; the legal ones are {}", actions[at], legal.join(", ")),
        };
        Err(Message::raw(if self.episodes.len() > 1 { format!("table {at}: {why}") } else { why }))
    }

    pub(crate) fn run(&mut self, order: Order<'_>, mut sheets: Sheets<'_, G>) {
        let (plan, count) = (&self.plan, self.episodes.len());
        let share = count.div_ceil(plan.wanted.threads);
        if share == count {
            return run(plan, &mut self.episodes, 0, order, sheets);
        }
        thread::scope(|scope| {
            for (episodes, start) in self.episodes.chunks_mut(share).zip((0..).step_by(share)) {
                let sheets = sheets.take(episodes.len(), count - start);
                // This thread takes the last share, which spares starting one.
                match start + share < count {
                    true => _ = scope.spawn(move || run(plan, episodes, start, order, sheets)),
                    false => run(plan, episodes, start, order, sheets),
                }
            }
        });
    }
}

fn run<G: Playable>(
    plan: &Plan<G>,
    episodes: &mut [impl Episode<G>],
    start: usize,
    order: Order<'_>,
    sheets: Sheets<'_, G>,
) {
    let (size, actions) = (G::SHAPE.iter().product::<usize>(), G::action_count(plan.space));
    let (learners, bots): (usize, &mut Opponents<G>) =
        (sheets.rewards.len() / episodes.len(), &mut plan.opponents());
    match order {
        Order::Reset { seeds, chosen } => {
            for (episode, at) in
                episodes.iter_mut().zip(start..).filter(|&(_, at)| chosen.is_none_or(|chosen| chosen[at]))
            {
                episode.begin(plan, bots, seeds.map(|seeds| Dice::new(seeds[at]).branch(0)));
            }
        }
        Order::Step(numbers) => {
            let numbers = &numbers[start..][..episodes.len()];
            // Like work is done together, which spares the processor guessing what each table needs.
            let [done, moving] =
                rows(episodes, |row, episode| [episode.is_done(), episode.legal().contains(numbers[row])]);
            for row in done {
                episodes[row].begin(plan, bots, None);
            }
            for row in moving {
                episodes[row].play(
                    plan,
                    bots,
                    numbers[row] as usize,
                    &mut sheets.rewards[row * learners..][..learners],
                );
                sheets.ended[row] = episodes[row].is_done();
            }
            if plan.wanted.autoreset == Autoreset::SameStep {
                let [done] = rows(episodes, |_, episode| [episode.is_done()]);
                for row in done {
                    episodes[row].observe(episodes[row].seat(), &mut sheets.finals[row * size..][..size]);
                    episodes[row].begin(plan, bots, None);
                }
            }
        }
    }
    for (row, episode) in episodes.iter().enumerate() {
        episode.observe(episode.seat(), &mut sheets.observations[row * size..][..size]);
        episode.legal().mark(&mut sheets.masks[row * actions..][..actions]);
        sheets.seats[row] = episode.seat().0;
    }
}

/// The places of the items that pass each test, found without a branch.
#[inline(always)]
fn rows<T, const N: usize>(items: &[T], tests: impl Fn(usize, &T) -> [bool; N]) -> [Vec<usize>; N] {
    let (mut lists, mut found) = ([(); N].map(|()| vec![0; items.len()]), [0; N]);
    for (row, item) in items.iter().enumerate() {
        for ((rows, found), passes) in lists.iter_mut().zip(&mut found).zip(tests(row, item)) {
            rows[*found] = row;
            *found += usize::from(passes);
        }
    }
    lists.iter_mut().zip(found).for_each(|(rows, found)| rows.truncate(found));
    lists
}
