//! One table of a batch, played up to each of the learner's turns.

use qipai_engine::{Audience, Decision, Random, Rng, Seat, Table, Turn, Viewer};
use qipai_parts::{ActionMask, Encode, Playable};
use serde::{Deserialize, Serialize};

use crate::batch::Episode;
use crate::plan::{Opponents, Plan};

const LEGAL: &str = "a numbered action, a bot's move and a draw are always legal";

#[derive(Clone)]
pub(crate) struct Refereed<G: Playable + Encode> {
    table: Table<G>,
    legal: ActionMask,
    progress: Progress,
}

#[derive(Clone, Serialize, Deserialize)]
struct Progress {
    seat: Seat,
    is_done: bool,
    /// What `seat` has been rewarded with, against bots.
    paid: i64,
    /// Seeds the two others anew for each episode, so that its cards do not depend on earlier play.
    episodes: Rng,
    chance: Rng,
    choices: Rng,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Saved<G: Playable + Encode> {
    setup: G::Setup,
    game: G,
    memories: Vec<G::Memory>,
    log: Vec<(Audience, G::Event)>,
    progress: Progress,
}

impl<G: Playable + Encode> Refereed<G> {
    fn at(plan: &Plan<G>, setup: G::Setup, progress: Progress) -> Refereed<G> {
        let mut table = Table::new(setup).expect("the plan has tried its setup");
        table.keep(plan.remembering, plan.logging);
        Refereed { table, legal: ActionMask::default(), progress }
    }

    #[inline(always)]
    fn advance(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>) {
        let Refereed { table, progress, .. } = self;
        loop {
            match table.turn() {
                Turn::Chance => table.deal(&mut progress.chance).expect(LEGAL),
                Turn::Over => return,
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    if seat == progress.seat || bots.is_empty() {
                        return progress.seat = seat;
                    }
                    let bot = &mut bots[(seat.index() + plan.seats - progress.seat.index() - 1) % plan.seats];
                    bot.take_turn(table, seat, &mut progress.choices).expect(LEGAL);
                }
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, plan: &Plan<G>) {
        self.legal.clear();
        match self.table.turn() {
            Turn::Over => self.legal.allow(G::IDLE, !self.progress.is_done),
            _ => G::legal(&self.table.info_state(self.progress.seat).view, plan.space, &mut self.legal),
        }
    }
}

impl<G: Playable + Encode> Episode<G> for Refereed<G> {
    type Saved = Saved<G>;

    fn new(plan: &Plan<G>) -> Refereed<G> {
        let [episodes, chance, choices] = [0; 3].map(Rng::new);
        Refereed::at(
            plan,
            plan.first.clone(),
            Progress { seat: Seat(0), is_done: true, paid: 0, episodes, chance, choices },
        )
    }

    fn save(&self) -> Saved<G> {
        let Refereed { table, progress, .. } = self;
        let setup = table.setup().clone();
        let game = table.game().clone();
        let memories = table.memories().to_vec();
        Saved { setup, game, memories, log: table.log().to_vec(), progress: progress.clone() }
    }

    fn restore(plan: &Plan<G>, saved: Saved<G>) -> Refereed<G> {
        let mut episode = Refereed::at(plan, saved.setup, saved.progress);
        episode.table.resume(saved.game, saved.log.into_iter());
        episode.table.set_memories(saved.memories);
        episode.offer(plan);
        episode
    }

    #[inline(always)]
    fn begin(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>, seed: Option<Rng>) {
        let progress = &mut self.progress;
        let last = seed.is_none().then(|| self.table.game());
        seed.into_iter().for_each(|rng| progress.episodes = rng);
        progress.chance = Rng::new(progress.episodes.next_u64());
        if !bots.is_empty() {
            progress.choices = Rng::new(progress.episodes.next_u64());
            progress.seat =
                Seat(plan.wanted.seat.unwrap_or_else(|| progress.choices.below(plan.seats as u32) as u8));
        }
        (progress.is_done, progress.paid) = (false, 0);
        let setup = G::episode(&plan.first, last, &mut progress.chance);
        self.table.forget();
        self.table.begin(&setup).expect("an episode's setup is as sound as the first");
        self.advance(plan, bots);
        self.offer(plan);
    }

    #[inline(always)]
    fn play(&mut self, plan: &Plan<G>, bots: &mut Opponents<G>, number: usize, rewards: &mut [f64]) {
        let seat = self.progress.seat;
        if self.table.turn() != Turn::Over {
            let action = G::action(&self.table.info_state(seat).view, plan.space, number);
            self.table.decide(seat, Decision::plain(action)).expect(LEGAL);
            self.advance(plan, bots);
        }
        let game = self.table.game();
        let progress = &mut self.progress;
        progress.is_done = game.turn() == Turn::Over;
        if let [reward] = rewards {
            let earned = game.earned(seat);
            (*reward, progress.paid) = ((earned - progress.paid) as f64 / plan.unit, earned);
        } else {
            // Games for several pay only at the end.
            Seat::all(plan.seats)
                .for_each(|seat| rewards[seat.index()] = game.earned(seat) as f64 / plan.unit);
        }
        self.offer(plan);
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, out: &mut [G::Feature]) {
        let info = self.table.info_state(seat);
        G::observe(&info.view, info.memory, self.table.events(Viewer::Seat(seat)), out);
    }

    #[inline(always)]
    fn legal(&self) -> &ActionMask {
        &self.legal
    }

    #[inline(always)]
    fn seat(&self) -> Seat {
        self.progress.seat
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.progress.is_done
    }

    fn table(&self) -> Option<&Table<G>> {
        Some(&self.table)
    }
}
