//! Who wins a small ending with every hand face up.

use crate::rules::{Cards, DouDizhu, Play, SEATS, for_each_play};

const REMEMBERED_BITS: u32 = 14;

/// Seats are counted from the one to move.
#[derive(Clone, Copy, Default, PartialEq)]
struct Ending {
    hands: [Cards; 3],
    landlord: u8,
    /// The play on top, without its kickers, and its owner.
    to_beat: Option<(u8, Play)>,
}

impl Ending {
    /// The next seat's turn.
    #[inline]
    fn after(&self, choice: Option<Play>) -> Ending {
        let earlier = |seat: u8| (seat + 2) % 3;
        let [own, next, last] = self.hands;
        let (own, to_beat) = match choice {
            Some(play) => (own - play.cards, Some((0, Play { cards: Cards::NONE, ..play }))),
            None => (own, self.to_beat),
        };
        let to_beat = to_beat.map(|(owner, play)| (earlier(owner), play)).filter(|&(owner, _)| owner != 0);
        Ending { hands: [next, last, own], landlord: earlier(self.landlord), to_beat }
    }

    #[inline]
    fn slot(&self) -> usize {
        let top = self.to_beat.map_or(0, |(owner, play)| 16 * u64::from(owner) + play.rank.index() as u64);
        let mix =
            |hash: u64, hand: Cards| (hash ^ hand.bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let hash = self.hands.into_iter().fold(top << 2 | u64::from(self.landlord), mix);
        (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - REMEMBERED_BITS)) as usize
    }
}

/// What it remembers is exact, so an answer never depends on earlier questions.
pub(crate) struct Solver {
    remembered: Vec<(Ending, bool)>,
    /// The moves still to try, at every depth.
    untried: Vec<Play>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver {
            remembered: vec![Default::default(); 1 << REMEMBERED_BITS],
            untried: Vec::with_capacity(4096),
        }
    }
}

impl Solver {
    /// Of a deal in play.
    pub(crate) fn landlord_wins(&mut self, game: &DouDizhu) -> bool {
        let public = &game.public;
        let counted = |seat: qipai_engine::Seat| ((seat.index() + SEATS - public.turn.index()) % SEATS) as u8;
        self.solve(Ending {
            hands: [0, 1, 2].map(|later| game.hands[(public.turn.index() + later) % SEATS]),
            landlord: counted(public.landlord.unwrap_or_default()),
            to_beat: public.to_beat.map(|(owner, play)| (counted(owner), play)),
        })
    }

    fn solve(&mut self, ending: Ending) -> bool {
        let (slot, wanted, start) = (ending.slot(), ending.landlord == 0, self.untried.len());
        if self.remembered[slot].0 == ending {
            return self.remembered[slot].1;
        }
        for_each_play(ending.hands[0], ending.to_beat.map(|(_, play)| play), |play| self.untried.push(play));
        let found = &mut self.untried[start..];
        // Long plays, then low ones, settle the matter soonest.
        found.sort_unstable_by_key(|play| (play.is_bomb(), std::cmp::Reverse(play.cards.len()), play.rank));
        let succeeds = found.iter().any(|play| play.cards == ending.hands[0])
            || (start..self.untried.len())
                .any(|at| self.solve(ending.after(Some(self.untried[at]))) == wanted)
            || ending.to_beat.is_some() && self.solve(ending.after(None)) == wanted;
        self.untried.truncate(start);
        self.remembered[slot] = (ending, succeeds == wanted);
        succeeds == wanted
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Game, Random, Rng, Step};

    use super::*;
    use crate::bots::course::Course;
    use crate::rules::{Bidding, Options, Setup};

    fn choices(course: &Course) -> Vec<Option<Play>> {
        let top = course.game.public.top_play();
        let mut choices = Vec::from_iter(top.map(|_| None));
        for_each_play(course.hand(), top, |play| choices.push(Some(play)));
        choices
    }

    fn by_the_referee(course: &Course) -> bool {
        let wanted = course.game.public.landlord == Some(course.turn());
        let leads_there = |choice| {
            let mut next = course.clone();
            next.make(choice);
            by_the_referee(&next) == wanted
        };
        (course.is_over() || choices(course).into_iter().any(leads_there)) == wanted
    }

    #[test]
    fn endings_are_solved_as_trying_every_line_would() {
        let (mut solver, mut rng, mut outcomes) = (Solver::default(), Rng::new(1), [0; 2]);
        for _ in 0..400 {
            let rules = Options { bidding: Bidding::None, ..Options::default() };
            let mut game = DouDizhu::new(&Setup { rules, totals: [0; 3] }).unwrap();
            game.apply(&Step::Chance(game.sample_chance(&mut rng)), &mut |_, _| {}).unwrap();
            let mut course = Course::new(game);
            while !course.is_over() && course.game.public.left.iter().sum::<u8>() > 11 {
                let choices = choices(&course);
                course.make(choices[rng.below(choices.len() as u32) as usize]);
            }
            if !course.is_over() {
                let wins = by_the_referee(&course);
                assert_eq!(solver.landlord_wins(&course.game), wins, "{:?}", course.game);
                outcomes[usize::from(wins)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }
}
