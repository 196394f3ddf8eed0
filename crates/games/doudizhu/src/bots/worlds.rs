//! Guesses at the hidden cards that fit how the other seats have bid and played.

use qipai_engine::{Game, InfoState, Rng, Seat};

use super::course::Course;
use super::net::{Rated, Rater, best};
use super::{Choice, gumbel};
use crate::rules::{Bidding, DouDizhu, Event, Phase};

/// Few players would bid on a hand with a greater burden. Each step beyond it is e times less likely.
const BIDDABLE: i32 = 200;
const RASH_STEP: f32 = 50.0;
/// A move that the network rates this much lower is e times less likely, and this share of moves follow no reason.
const TOLERANCE: f32 = 0.1;
const WHIM: f32 = 0.15;

/// One way that the cards may lie, at or after the first lead.
pub(crate) struct World {
    pub(crate) course: Course,
    oddness: f32,
}

pub(crate) struct Worlds {
    moves: Vec<Choice>,
    pub(crate) kept: Vec<World>,
}

impl Default for Worlds {
    fn default() -> Worlds {
        Worlds { moves: Vec::with_capacity(3 * 54), kept: Vec::with_capacity(128) }
    }
}

impl Worlds {
    /// Reads the moves so far, and returns the seat's position with any cards in the other hands.
    pub(crate) fn follow(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Course {
        self.moves.clear();
        self.moves.extend(info.events().filter_map(|event| match *event {
            Event::Played { play, .. } => Some(Some(play)),
            Event::Passed { .. } => Some(None),
            _ => None,
        }));
        let mut course = self.start(info, rng);
        self.moves.iter().for_each(|&choice| course.make(choice));
        course
    }

    /// Deals `dealt` worlds and keeps `count`, each as often as it would have led to the moves that were followed.
    pub(crate) fn draw(
        &mut self,
        info: &InfoState<'_, DouDizhu>,
        [count, dealt]: [usize; 2],
        rater: &mut Rater<'_>,
        rng: &mut Rng,
    ) {
        self.kept.clear();
        for _ in 0..dealt {
            // With Gumbel noise, keeping the least odd is a weighted draw.
            let luck = gumbel(rng);
            let limit = self.kept.get(count - 1).map_or(f32::MAX, |worst| worst.oddness);
            if -luck >= limit {
                continue;
            }
            let course = self.start(info, rng);
            let world = World { oddness: rashness(info, &course, rater) - luck, course };
            if let Some(world) = self.replay(world, info.seat, limit, rater) {
                self.kept.truncate(count - 1);
                self.kept.insert(self.kept.partition_point(|kept| kept.oddness < world.oddness), world);
            }
        }
    }

    /// A guess at the first lead. Until there is a landlord, it is this seat.
    fn start(&self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Course {
        let mut game = DouDizhu::determinize(&info.view, &(), rng);
        if game.public.landlord.is_none() {
            game.make_landlord(info.seat);
        }
        let is_untold = self.moves.is_empty() && game.public.phase == Phase::Playing;
        if is_untold { Course::new(game) } else { Course::from_the_start(&game) }
    }

    /// Gives up once the world is too odd to be kept.
    fn replay(&self, mut world: World, seat: Seat, limit: f32, rater: &mut Rater<'_>) -> Option<World> {
        for &choice in &self.moves {
            if world.course.turn() != seat && world.oddness < limit {
                world.oddness += surprise(rater.choices(&world.course), choice);
            }
            world.course.make(choice);
        }
        (world.oddness < limit).then_some(world)
    }
}

fn rashness(info: &InfoState<'_, DouDizhu>, course: &Course, rater: &mut Rater<'_>) -> f32 {
    let public = &info.view.public;
    let bidder = public.landlord.filter(|&seat| seat != info.seat && public.rules.bidding != Bidding::None);
    let mut burden = |seat: Seat| rater.planner.burden(course.game.hands[seat].without(public.kitty));
    bidder.map_or(0.0, |seat| (burden(seat) - BIDDABLE).max(0) as f32 / RASH_STEP)
}

/// The negative log of the chance that a fair player makes this choice.
fn surprise(rated: &[Rated], choice: Choice) -> f32 {
    let top = best(rated).prospects.worth();
    let (mut chosen, mut all) = (0.0, 0.0);
    for rated in rated {
        let liking = libm::expf((rated.prospects.worth() - top) / TOLERANCE);
        all += liking;
        if rated.choice == choice {
            chosen = liking;
        }
    }
    match rated {
        [only] if only.choice == choice => 0.0,
        // It could have gone out.
        [_] => 6.0,
        _ => -libm::logf((1.0 - WHIM) * chosen / all + WHIM / rated.len() as f32),
    }
}
