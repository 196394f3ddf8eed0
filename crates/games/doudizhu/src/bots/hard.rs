//! Tries the network's best few moves on guesses at the hidden cards. In each guess the network plays on for every
//! seat, from what that seat could see.

use qipai_engine::{Decision, InfoState, Player, Rng, Seat};

use super::course::Course;
use super::endgame::Solver;
use super::net::{Prospects, Rated, Rater, SHIPPED, best};
use super::worlds::Worlds;
use super::{Choice, action, speak};
use crate::rules::{DouDizhu, Pattern, Phase, Play, RankSet, SEATS, View};

/// Worlds kept, and worlds dealt.
const WORLDS: [usize; 2] = [24, 120];
const BIDDING_WORLDS: [usize; 2] = [48, 48];
/// So many moves are tried, if the network rates them within the margin of its best.
const CANDIDATES: usize = 5;
const MARGIN: f32 = 0.3;
/// The network's own rating counts as this many worlds.
const PRIOR: f32 = 10.0;
/// After each batch of worlds, a candidate is dropped if it trails by more than their noise.
const BATCH: usize = 6;
const NOISE: f32 = 0.7;
/// With no more cards than this in all hands, a world is also solved exactly.
const ENDING: u8 = 18;
/// The solver sees every hand and the players do not, so its verdict is only a share of the estimate.
const EXACT: f32 = 0.3;
/// The share of a play-out's weight that passes each of the seat's turns, and the rest at which it stops.
const CARRIED: f32 = 0.7;
const NEGLIGIBLE: f32 = 0.3;

pub(crate) struct Hard {
    rater: Rater<'static>,
    worlds: Worlds,
    solver: Solver,
    candidates: Vec<Rated>,
}

impl Default for Hard {
    fn default() -> Hard {
        let (rater, candidates) = (Rater::new(&SHIPPED), Vec::with_capacity(1024));
        Hard { rater, worlds: Worlds::default(), solver: Solver::default(), candidates }
    }
}

impl Player<DouDizhu> for Hard {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Decision<DouDizhu> {
        self.consider(info, rng);
        Decision::plain(match info.view.public.phase {
            Phase::Playing => action(self.search(info, rng)),
            _ => {
                self.guess(info, BIDDING_WORLDS, rng);
                speak(&info.view.public, self.outlook(info.seat, None).chance)
            }
        })
    }

    fn remembers(&self) -> bool {
        false
    }

    fn reads_events(&self) -> bool {
        true
    }
}

impl Hard {
    /// Follows the deal so far. On the seat's turn to play, its moves become the candidates, the network's best first.
    pub(crate) fn consider(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) {
        let (course, public) = (self.worlds.follow(info, rng), &info.view.public);
        self.candidates.clear();
        if public.phase == Phase::Playing && public.turn == info.seat {
            self.candidates.extend_from_slice(self.rater.choices(&course));
            self.favour_partners_last_card(&info.view);
            self.rank();
        }
    }

    /// The network often has another win in mind, and a less certain one.
    fn favour_partners_last_card(&mut self, view: &View) {
        for Rated { choice, prospects } in &mut self.candidates {
            *prospects = prospects.towards(prospects.decided(true), partner_goes_out(view, *choice));
        }
    }

    pub(crate) fn guess(&mut self, info: &InfoState<'_, DouDizhu>, sizes: [usize; 2], rng: &mut Rng) {
        self.worlds.draw(info, sizes, &mut self.rater, rng);
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = Choice> {
        self.candidates.iter().map(|rated| rated.choice)
    }

    /// A choice's trials in every world, with the network's own rating of it.
    pub(crate) fn weigh(&mut self, seat: Seat, choice: Choice) -> Prospects {
        let tried = self.outlook(seat, Some(choice));
        let rated = self.candidates.iter().find(|rated| rated.choice == choice && self.candidates.len() > 1);
        let share = PRIOR / (PRIOR + self.worlds.kept.len() as f32);
        rated.map_or(tried, |rated| tried.towards(rated.prospects, share))
    }

    /// The mean over every world, after the seat has made a choice or as things stand.
    pub(crate) fn outlook(&mut self, seat: Seat, choice: Option<Choice>) -> Prospects {
        (0..self.worlds.kept.len()).fold(Prospects::default(), |mean, world| {
            mean.towards(self.try_out(world, seat, choice), 1.0 / (world + 1) as f32)
        })
    }

    fn rank(&mut self) {
        let cards = |rated: &Rated| rated.choice.map(|play| play.cards);
        self.candidates.sort_unstable_by(|one, other| {
            other.prospects.worth().total_cmp(&one.prospects.worth()).then(cards(one).cmp(&cards(other)))
        });
    }

    fn drop_those_behind(&mut self, margin: f32) {
        let least = self.candidates[0].prospects.worth() - margin;
        self.candidates.retain(|rated| rated.prospects.worth() >= least);
    }

    fn search(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Choice {
        // With a bomb in hand, the stake may be worth doubling first.
        let is_sure = |&choice: &Choice| partner_goes_out(&info.view, choice) == 1.0;
        if let Some(sure) =
            self.candidates().filter(is_sure).min_by_key(|choice| choice.map(|play| play.rank))
            && !self.candidates().flatten().any(Play::is_bomb)
        {
            return sure;
        }
        self.candidates.truncate(CANDIDATES);
        self.drop_those_behind(MARGIN);
        if self.candidates.len() > 1 {
            self.guess(info, WORLDS, rng);
        }
        for world in 0..WORLDS[0] {
            if self.candidates.len() == 1 {
                break;
            }
            // Every candidate meets the same worlds, so luck cancels out between them.
            let share = 1.0 / (PRIOR + (world + 1) as f32);
            for at in 0..self.candidates.len() {
                let Rated { choice, prospects } = self.candidates[at];
                self.candidates[at].prospects =
                    prospects.towards(self.try_out(world, info.seat, Some(choice)), share);
            }
            if (world + 1) % BATCH == 0 {
                self.rank();
                self.drop_those_behind(NOISE / ((world + 1) as f32).sqrt());
            }
        }
        best(&self.candidates).choice
    }

    fn try_out(&mut self, world: usize, seat: Seat, choice: Option<Choice>) -> Prospects {
        let mut course = self.worlds.kept[world].course.clone();
        let bombs = course.game.public.bombs;
        choice.inspect(|&choice| course.make(choice));
        let public = &course.game.public;
        let is_small = public.left.iter().sum::<u8>() <= ENDING && !course.is_over();
        let is_won =
            is_small.then(|| self.solver.landlord_wins(&course.game) == (public.landlord == Some(seat)));
        let played = self.play_on(course, seat, bombs);
        is_won.map_or(played, |is_won| played.towards(played.decided(is_won), EXACT))
    }

    /// The seat's own later estimates are steadier than one result, so each stands for a share of what follows.
    fn play_on(&mut self, mut course: Course, seat: Seat, bombs: u8) -> Prospects {
        let (mut mean, mut weighed) = (Prospects::default(), 0.0);
        loop {
            let stakes = f32::from(1_u16 << (course.game.public.bombs - bombs));
            if course.is_over() {
                let is_won = course.game.public.same_side(course.turn(), seat);
                return mean.towards(Prospects::certain(is_won).times(stakes), 1.0 - weighed);
            }
            let rated = self.rater.choices(&course);
            let top = best(rated);
            if course.turn() == seat && rated.len() > 1 {
                let weight = (1.0 - weighed) * (1.0 - CARRIED);
                if 1.0 - weighed < NEGLIGIBLE {
                    return mean.towards(top.prospects.times(stakes), 1.0 - weighed);
                }
                weighed += weight;
                mean = mean.towards(top.prospects.times(stakes), weight / weighed);
            }
            course.make(top.choice);
        }
    }
}

/// The chance that a partner who is next, with one card, can go out on this play.
fn partner_goes_out(view: &View, choice: Choice) -> f32 {
    let (public, next) = (&view.public, view.public.turn.next(SEATS));
    match choice {
        Some(Play { pattern: Pattern::Single, rank, .. })
            if public.same_side(public.turn, next) && public.left[next] == 1 =>
        {
            view.unseen().within(RankSet::above(rank)).len() as f32 / view.unseen().len() as f32
        }
        _ => 0.0,
    }
}
