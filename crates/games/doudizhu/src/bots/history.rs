//! What the whole table has seen of a deal, in order.

use qipai_engine::{Game, InfoState, Rng, Seat};

use super::choice::Choice;
use super::search_state::SearchState;
use crate::rules::{Action, DouDizhu, Event, Phase, Play, SEATS};

/// What a seat has said before the first lead.
#[derive(Clone, Copy, Default)]
pub(crate) struct Speech {
    /// Its latest word in the auction.
    pub(crate) bid: Option<Action>,
    /// Whether it has doubled, once it has had the choice.
    pub(crate) doubled: Option<bool>,
}

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) seat: Seat,
    /// The play that was on top, and its owner.
    pub(crate) to_beat: Option<(Seat, Play)>,
    pub(crate) choice: Choice,
}

/// It has no moves where a position was given without them.
#[derive(Default)]
pub(crate) struct History {
    pub(crate) speeches: [Speech; SEATS],
    pub(crate) moves: Vec<Move>,
}

impl History {
    /// Reads a seat's events. Also returns its position, with arbitrary cards in the other hands.
    pub(crate) fn read(info: &InfoState<'_, DouDizhu>) -> (History, SearchState) {
        let game = DouDizhu::determinize(&info.view, &(), &mut Rng::new(0));
        let mut history = History::default();
        let has_moves = info.events().any(|event| matches!(event, Event::Played { .. }));
        let mut state = if has_moves { SearchState::at_first_lead(&game) } else { SearchState::new(game) };
        for event in info.events() {
            match *event {
                Event::Spoke { seat, phase, action } => history.speak(seat, phase, action),
                Event::Played { play, .. } => history.play(&mut state, Some(play)),
                Event::Passed { .. } => history.play(&mut state, None),
                _ => {}
            }
        }
        (history, state)
    }

    pub(crate) fn speak(&mut self, seat: Seat, phase: Phase, action: Action) {
        match phase {
            Phase::Doubling => self.speeches[seat].doubled = Some(action == Action::Double),
            _ => self.speeches[seat].bid = Some(action),
        }
    }

    /// Makes a move on `state`, and records it.
    pub(crate) fn play(&mut self, state: &mut SearchState, choice: Choice) {
        self.moves.push(Move { seat: state.turn(), to_beat: state.game.public.to_beat, choice });
        state.apply(choice);
    }
}
