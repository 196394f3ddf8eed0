//! A game with every rank decided, together with what each seat knows of it. Training plays real ones, and a search
//! plays ones whose hidden ranks are guessed. Either way a seat moves only by its own knowledge.

use qipai_engine::{Game, Seat, Step, Viewer};

use super::belief::Belief;
use super::onlooker::{Onlooker, TellNet};
use crate::rules::{Action, Event, Junqi, Knowledge, Phase, Public, View};

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) game: Junqi,
    pub(crate) onlooker: Onlooker,
    knowledge: [Knowledge; 4],
}

impl World {
    /// Each seat knows what the onlooker does, and the ranks that the rules let it see.
    pub(crate) fn new(game: Junqi, onlooker: Onlooker) -> World {
        let knows = |seat| onlooker.common.with_ranks(&game.view(Viewer::Seat(Seat(seat))).ranks);
        World { knowledge: [0, 1, 2, 3].map(knows), game, onlooker }
    }

    #[inline(always)]
    pub(crate) fn public(&self) -> &Public {
        self.game.public()
    }

    #[inline(always)]
    pub(crate) fn is_over(&self) -> bool {
        self.public().phase != Phase::Playing
    }

    /// The view of the seat to move.
    #[inline(always)]
    pub(crate) fn view(&self) -> View {
        self.game.view(Viewer::Seat(self.public().turn))
    }

    /// What the seat to move believes, given its `view`.
    #[inline(always)]
    pub(crate) fn belief<'a>(&'a self, view: &'a View) -> Belief<'a> {
        let seat = view.public.turn;
        let own = &self.knowledge[seat];
        let marginals = own.marginals(&self.onlooker.weights);
        Belief { seat, view, public: &view.public, own, common: &self.onlooker.common, marginals }
    }

    /// Makes a legal move, skips or resigns for the seat to play.
    pub(crate) fn play(&mut self, net: &TellNet, action: Action) {
        let before = *self.public();
        let mut watch = |_, event| {
            if let Event::Moved(result) = event {
                self.onlooker.watch(net, &before, &result);
                for seat in before.alive.iter() {
                    self.knowledge[seat].observe_move(&result);
                }
            }
        };
        self.game.apply(&Step::Act(before.turn, action), &mut watch).expect("only legal actions are tried");
    }
}
