//! Tries `medium`'s best few moves on many guesses at the hidden cards, playing each guess to the end.

use qipai_engine::{Decision, Dice, Game, Player, Seat, Seen};

use super::medium::{Medium, Outlook};
use super::{Choice, action, speak};
use crate::{Cards, DouDizhu, Phase, View};

const CANDIDATES: usize = 8;
/// Play-outs for one move. Each round spends a third, then drops the worse half of the candidates.
const PLAYOUTS: usize = 900;
const ROUNDS: usize = 3;
const BIDDING_PLAYOUTS: usize = 150;

#[derive(Default)]
pub(crate) struct Hard {
    medium: Medium,
    ranked: Vec<(i32, Choice)>,
}

impl Player<DouDizhu> for Hard {
    fn decide(&mut self, seen: &Seen<'_, DouDizhu>, dice: &mut Dice) -> Decision<DouDizhu> {
        let view = &seen.view;
        Decision::plain(match view.public.phase {
            Phase::Playing => action(self.search(view, dice)),
            _ => speak(&view.public, self.chance(view, dice)),
        })
    }

    fn remembers(&self) -> bool {
        false
    }
}

impl Hard {
    fn search(&mut self, view: &View, dice: &mut Dice) -> Choice {
        self.medium.rank(&Outlook::of(view), &mut self.ranked);
        let mut totals = [(0, None); CANDIDATES];
        let mut alive = self.ranked.len().min(CANDIDATES);
        for (total, &(_, choice)) in totals.iter_mut().zip(&self.ranked) {
            total.1 = choice;
        }
        if alive == 1 || totals[0].1.is_some_and(|play| play.cards == view.hand()) {
            return totals[0].1;
        }
        for _ in 0..ROUNDS {
            // Every candidate meets the same guesses, so luck cancels out between them.
            for _ in 0..PLAYOUTS / ROUNDS / alive {
                let guess = DouDizhu::imagine(view, &(), dice);
                for (total, choice) in &mut totals[..alive] {
                    *total += self.try_out(view, guess.clone(), *choice);
                }
            }
            // The sort is stable, so ties go to `medium`'s order.
            totals[..alive].sort_by_key(|&(total, _)| -total);
            alive = alive.div_ceil(2).max(2);
        }
        totals[0].1
    }

    /// What a choice of the seat to move comes to, if the cards lie as guessed. It is above 0 for a win.
    #[inline]
    pub(crate) fn try_out(&mut self, view: &View, mut guess: DouDizhu, choice: Choice) -> i32 {
        make(&mut guess, choice);
        self.play_out(&mut guess);
        worth(view, &guess)
    }

    fn chance(&mut self, view: &View, dice: &mut Dice) -> f32 {
        let mut wins = 0;
        for _ in 0..BIDDING_PLAYOUTS {
            wins += u16::from(self.wins(DouDizhu::imagine(view, &(), dice), view.public.turn));
        }
        f32::from(wins) / BIDDING_PLAYOUTS as f32
    }

    /// Whether `seat`'s side wins a guessed deal, with that seat as landlord if there is none yet.
    pub(crate) fn wins(&mut self, mut guess: DouDizhu, seat: Seat) -> bool {
        let landlord = guess.public.landlord.unwrap_or(seat);
        if guess.public.landlord.is_none() {
            guess.appoint(landlord);
        }
        if guess.public.phase == Phase::Doubling {
            (guess.public.phase, guess.public.turn) = (Phase::Playing, landlord);
        }
        self.play_out(&mut guess);
        guess.public.same_side(guess.public.turn, seat)
    }

    fn play_out(&mut self, game: &mut DouDizhu) {
        while game.public.phase == Phase::Playing {
            let hand = game.hands[game.public.turn];
            let unseen = game.hands.into_iter().sum::<Cards>() - hand;
            let choice = self.medium.choose(&Outlook::new(&game.public, hand, unseen));
            make(game, choice);
        }
    }
}

#[inline]
fn make(game: &mut DouDizhu, choice: Choice) {
    match choice {
        Some(play) => game.play(play),
        None => game.pass(),
    }
}

/// A finished play-out, for the seat to move in `view`. Further bombs count for less than a full double,
/// because guesses at them are noisy.
fn worth(view: &View, end: &DouDizhu) -> i32 {
    let size = 2 + i32::from(end.public.bombs - view.public.bombs);
    if end.public.same_side(end.public.turn, view.public.turn) { size } else { -size }
}
