//! Keeps an army's fitted chances from turn to turn, since most moves tell a seat nothing new about it.

use std::sync::OnceLock;

use qipai_engine::{Seat, with_simd};

use super::PLACEMENT_PRIOR;
use super::knowledge::{Knowledge, Marginals};
use super::piece::{ARMY_STRIDE, Kind, KindSet};

/// The chances of a seat's two enemies, by the placement prior. They follow from its knowledge, so they are neither
/// stored nor compared.
#[derive(Clone, Debug, Default)]
pub(crate) struct FittedEnemies([OnceLock<Fitted>; 2]);

#[derive(Clone, Debug)]
struct Fitted {
    seat: Seat,
    domains: [KindSet; ARMY_STRIDE],
    chances: [[f32; Kind::COUNT]; ARMY_STRIDE],
}

impl FittedEnemies {
    /// Writes the chances of the enemy in `seat`.
    #[inline(always)]
    pub(crate) fn write(&self, knowledge: &Knowledge, seat: Seat, marginals: &mut Marginals) {
        // Enemies are partners, and so sit two seats apart.
        let kept = &self.0[seat.index() / 2];
        match kept.get().filter(|fitted| fitted.holds_for(knowledge) && fitted.seat == seat) {
            Some(fitted) => marginals.as_chunks_mut().0[seat.index()] = fitted.chances,
            None => {
                with_simd(
                    #[inline(always)]
                    || knowledge.fit_army(seat, &PLACEMENT_PRIOR, marginals),
                );
                let chances = marginals.as_chunks().0[seat.index()];
                kept.get_or_init(|| Fitted { seat, domains: *knowledge.army(seat), chances });
            }
        }
    }

    /// Makes room where the knowledge has changed.
    #[inline]
    pub(super) fn drop_stale(&mut self, knowledge: &Knowledge) {
        for kept in &mut self.0 {
            if kept.get().is_some_and(|fitted| !fitted.holds_for(knowledge)) {
                kept.take();
            }
        }
    }
}

impl Fitted {
    #[inline(always)]
    fn holds_for(&self, knowledge: &Knowledge) -> bool {
        self.domains == *knowledge.army(self.seat)
    }
}

impl PartialEq for FittedEnemies {
    fn eq(&self, _: &FittedEnemies) -> bool {
        true
    }
}

impl Eq for FittedEnemies {}
