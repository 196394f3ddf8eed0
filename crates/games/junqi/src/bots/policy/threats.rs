//! What the enemies could do on their next moves, as far as the seat knows.

use super::features::{Features, OWN, PARTNER, PieceSet};
use super::inputs::fast_max;
use crate::bots::belief::is_sheltered;
use crate::rules::{Kind, PIECES, Piece, PointSet, are_enemies};

/// The danger to one of the team's flags.
#[derive(Clone, Copy)]
pub(super) struct Siege {
    /// The points from which a piece can take the flag.
    pub(super) gates: PointSet,
    /// The enemies that can take the flag.
    pub(super) takers: PieceSet,
    /// The enemies that can reach a gate.
    pub(super) raiders: PieceSet,
    /// The best chance that one of those has of then standing on it.
    pub(super) breach: f32,
}

pub(super) struct Threats {
    /// For a friend, this is the most material that it expects to lose to one attack. For an enemy, it is the most
    /// that one of its attacks is expected to cost the team.
    pub(super) stakes: [f32; PIECES],
    /// The greatest of those for the seat's own pieces, and for its partner's.
    pub(super) worst: [f32; 2],
    /// The most that one of the seat's attacks is expected to gain.
    pub(super) best_gain: f32,
    /// The seat's own flag comes first, and then its partner's.
    pub(super) sieges: [Siege; 2],
}

impl Threats {
    pub(super) const NONE: Threats = Threats {
        stakes: [0.0; PIECES],
        worst: [0.0; 2],
        best_gain: 0.0,
        sieges: [Siege {
            gates: PointSet::EMPTY,
            takers: PieceSet::EMPTY,
            raiders: PieceSet::EMPTY,
            breach: 0.0,
        }; 2],
    };

    #[inline(always)]
    pub(super) fn find(features: &Features<'_>) -> Threats {
        let belief = features.belief;
        let enemies = PieceSet::enemies_of(belief.seat);
        let mut threats = Threats::NONE;
        for (piece, point) in belief.public.pieces().filter(|&(_, point)| !is_sheltered(belief.public, point))
        {
            let reachers = features.reachers[point.index()];
            if are_enemies(piece.seat(), belief.seat) {
                let kinds = reachers
                    .filter(|own| own.seat() == belief.seat)
                    .filter_map(|own| belief.view.ranks[own.index()]);
                for kind in kinds {
                    threats.best_gain =
                        fast_max(threats.best_gain, features.attack[piece.index()].gain[kind as usize]);
                }
                continue;
            }
            for enemy in reachers.and(enemies) {
                let loss = -features.expect(piece, &features.defence[enemy.index()].gain);
                for fighter in [piece, enemy] {
                    threats.stakes[fighter.index()] = fast_max(threats.stakes[fighter.index()], loss);
                }
                let worst = &mut threats.worst[usize::from(piece.seat() != belief.seat)];
                *worst = fast_max(*worst, loss);
            }
        }
        for (siege, army) in threats.sieges.iter_mut().zip([OWN, PARTNER]) {
            let Some((flag, _)) = features.armies[army].flag else { continue };
            siege.gates = features.board.reach(&belief.public.cells, flag, false);
            siege.takers = features.reachers[flag.index()].and(enemies);
            for gate in siege.gates {
                for enemy in features.reachers[gate.index()].and(enemies) {
                    let passes = match belief.public.cells[gate] {
                        None => 1.0,
                        Some(guard) if enemies.has(guard) => 0.0,
                        Some(guard) => 1.0 - features.expect(guard, &features.defence[enemy.index()].kills),
                    };
                    siege.raiders.insert(enemy);
                    siege.breach = fast_max(siege.breach, passes);
                }
            }
        }
        threats
    }
}

impl Features<'_> {
    /// The mean of `values` over the kinds that `piece` may be.
    #[inline(always)]
    fn expect(&self, piece: Piece, values: &[f32; Kind::COUNT]) -> f32 {
        self.belief.marginals[piece.index()].iter().zip(values).map(|(chance, value)| chance * value).sum()
    }
}
