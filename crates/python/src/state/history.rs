//! A hand's steps and events as a persistent list, so that copies share their past and cost the same at any length.

use std::sync::Arc;

use qipai_engine::{Audience, Game, Step};

#[derive(Clone)]
pub(super) struct History<G: Game>(Option<Arc<Link<G>>>);

struct Link<G: Game> {
    earlier: History<G>,
    steps: Vec<Step<G>>,
    events: Vec<(Audience, G::Event)>,
}

impl<G: Game> History<G> {
    pub(super) fn new(steps: Vec<Step<G>>, events: Vec<(Audience, G::Event)>) -> History<G> {
        History(Some(Arc::new(Link { earlier: History(None), steps, events })))
    }

    pub(super) fn extend(&mut self, steps: Vec<Step<G>>, events: Vec<(Audience, G::Event)>) {
        let earlier = History(self.0.take());
        self.0 = Some(Arc::new(Link { earlier, steps, events }));
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step<G>> {
        self.links().flat_map(|link| &link.steps)
    }

    pub(super) fn events(&self) -> impl Iterator<Item = (Audience, G::Event)> {
        self.links().flat_map(|link| &link.events).copied()
    }

    /// The links, oldest first.
    fn links(&self) -> impl Iterator<Item = &Link<G>> {
        let links: Vec<_> =
            std::iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref()).collect();
        links.into_iter().rev()
    }
}

/// Links are freed in a loop, since recursion through a long game of 2048 would overflow the stack.
impl<G: Game> Drop for History<G> {
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take().and_then(Arc::into_inner) {
            self.0 = link.earlier.0.take();
        }
    }
}
