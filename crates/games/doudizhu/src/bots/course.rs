//! A deal in play, as the network and its searches move through it.

use qipai_engine::Seat;

use super::Choice;
use crate::rules::{Cards, DouDizhu, Pattern, Phase, Play, Public, Rank};

/// What a seat's moves have suggested about its hand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tells {
    /// The lowest single and the lowest pair of an opponent's that it has let stand.
    pub(super) declined: [Option<Rank>; 2],
    pub(super) last_lead: Choice,
}

#[derive(Clone)]
pub(crate) struct Course {
    pub(crate) game: DouDizhu,
    pub(super) tells: [Tells; 3],
}

impl Course {
    /// Takes a deal that has its landlord back to the first lead.
    pub(crate) fn from_the_start(game: &DouDizhu) -> Course {
        let hands = [0, 1, 2].map(|seat| game.hands[seat] + game.public.played[seat]);
        let public = Public {
            phase: Phase::Playing,
            turn: game.public.landlord.unwrap_or_default(),
            bombs: 0,
            left: hands.map(|hand| hand.len() as u8),
            played: [Cards::NONE; 3],
            plays: [0; 3],
            latest: [None; 3],
            to_beat: None,
            ..game.public
        };
        Course::new(DouDizhu { public, hands })
    }

    /// With nothing known of how it came about.
    pub(crate) fn new(game: DouDizhu) -> Course {
        Course { game, tells: Default::default() }
    }

    #[inline]
    pub(crate) fn turn(&self) -> Seat {
        self.game.public.turn
    }

    /// Of the seat to move.
    #[inline]
    pub(crate) fn hand(&self) -> Cards {
        self.game.hands[self.turn()]
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.game.public.phase == Phase::Over
    }

    /// The choice must be legal.
    #[inline]
    pub(crate) fn make(&mut self, choice: Choice) {
        let public = &self.game.public;
        let tells = &mut self.tells[public.turn];
        match (choice, public.to_beat) {
            (Some(_), None) => tells.last_lead = choice,
            (
                None,
                Some((owner, Play { pattern: pattern @ (Pattern::Single | Pattern::Pair), rank, .. })),
            ) if !public.same_side(owner, public.turn) => {
                let lowest = &mut tells.declined[pattern as usize];
                *lowest = Some(lowest.map_or(rank, |lowest| lowest.min(rank)));
            }
            _ => {}
        }
        match choice {
            Some(play) => self.game.play(play),
            None => self.game.pass(),
        }
    }
}
