//! A deal in play, as searches and training step through it: without legality checks, and without events.

use qipai_engine::Seat;

use super::choice::Choice;
use crate::rules::{Cards, DouDizhu, Pattern, Phase, Play, Public, Rank, SEATS, for_each_play};

/// What a seat's moves have suggested about its hand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clues {
    /// The lowest single, and the lowest pair, on which it has passed when an opponent played them.
    pub(crate) passed_on: [Option<Rank>; 2],
    pub(crate) last_lead: Choice,
}

/// A deal with every hand known, and the clues that its history has given.
#[derive(Clone)]
pub(crate) struct SearchState {
    pub(crate) game: DouDizhu,
    pub(crate) clues: [Clues; SEATS],
}

impl SearchState {
    /// Rewinds a deal to its first lead. It must have a landlord.
    pub(crate) fn at_first_lead(game: &DouDizhu) -> SearchState {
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
        SearchState::new(DouDizhu { public, hands, suits: None })
    }

    /// Starts from `game` with no clues. A search has no use for suits, which would cost an allocation a copy.
    pub(crate) fn new(game: DouDizhu) -> SearchState {
        SearchState { game: DouDizhu { suits: None, ..game }, clues: Default::default() }
    }

    #[inline]
    pub(crate) fn turn(&self) -> Seat {
        self.game.public.turn
    }

    /// The hand of the seat to move.
    #[inline]
    pub(crate) fn hand(&self) -> Cards {
        self.game.hands[self.turn()]
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.game.public.phase == Phase::Over
    }

    /// Plays on for as long as the seat to move can only pass, or can go out. Returns the factor by which going out on
    /// a bomb has raised the stake.
    #[inline]
    pub(crate) fn make_forced_moves(&mut self) -> f32 {
        while !self.is_over() {
            let top = self.game.public.top_play();
            let whole_hand = Play::of(self.hand()).ok();
            if let Some(play) = whole_hand.filter(|play| top.is_none_or(|top| play.beats(top))) {
                self.apply(Some(play));
                return if play.is_bomb() { 2.0 } else { 1.0 };
            }
            let mut can_play = top.is_none();
            if !can_play {
                for_each_play(self.hand(), top, |_| can_play = true);
            }
            if can_play {
                break;
            }
            self.apply(None);
        }
        1.0
    }

    /// Makes a move, which must be legal, and notes what it reveals.
    #[inline]
    pub(crate) fn apply(&mut self, choice: Choice) {
        let public = &self.game.public;
        let clues = &mut self.clues[public.turn];
        match (choice, public.to_beat) {
            (Some(_), None) => clues.last_lead = choice,
            (
                None,
                Some((owner, Play { pattern: pattern @ (Pattern::Single | Pattern::Pair), rank, .. })),
            ) if !public.same_side(owner, public.turn) => {
                let lowest = &mut clues.passed_on[pattern as usize];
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
