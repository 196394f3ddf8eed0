//! The network's shape, its file, and its pass over a position's moves.

use std::io::BufRead;
use std::sync::{Arc, LazyLock};

use qipai_engine::{Game, Message, with_simd};
use qipai_nn::{Module, Precision, ShallowNet};
use qipai_parts::{WeightsFormat, WeightsHeader};

use super::features::Features;
use super::inputs::{INPUTS, Inputs};
use crate::bots::belief::Belief;
use crate::bots::scored::ScoredMove;
use crate::rules::Junqi;

pub(crate) const FORMAT: WeightsFormat = WeightsFormat { game: Junqi::ID, version: 1 };
pub(crate) const HIDDEN: usize = 64;
pub(crate) const SHIPPED_FILE: &[u8] = include_bytes!("../../../junqi.safetensors");

pub(crate) static SHIPPED: LazyLock<Arc<PolicyNet>> = LazyLock::new(|| {
    let (policy, _header) = PolicyNet::read(&mut { SHIPPED_FILE }).expect("a test reads it");
    Arc::new(policy)
});

pub(crate) type Actor = ShallowNet<INPUTS, HIDDEN>;

/// A move's score is a logit: the policy is the softmax of the legal moves' scores.
pub(crate) struct PolicyNet {
    pub(crate) actor: Box<Actor>,
}

impl PolicyNet {
    pub(crate) fn read(file: &mut dyn BufRead) -> Result<(PolicyNet, Option<WeightsHeader>), Message> {
        let mut actor = Actor::zeroed();
        let header = FORMAT.read_net(&mut *actor, Precision::F32, file)?;
        Ok((PolicyNet { actor }, header))
    }

    /// Fills `moves` with every legal move, best first.
    pub(crate) fn rank(&self, belief: &Belief<'_>, moves: &mut Vec<ScoredMove>) {
        moves.clear();
        self.for_each_scored(belief, |scored, _| moves.push(scored));
        ScoredMove::sort(moves);
    }

    /// Visits each move with its inputs: the table's, the piece's and its own. The first two are shared in a batch.
    pub(crate) fn for_each_scored(
        &self,
        belief: &Belief<'_>,
        mut visit: impl FnMut(ScoredMove, [&Inputs; 3]),
    ) {
        with_simd(
            #[inline(always)]
            || {
                let public = belief.public;
                let features = Features::new(belief);
                let table_inputs = features.table_inputs();
                let table_batch = self.actor.batch(&table_inputs);
                for (piece, from) in public.army(belief.seat) {
                    let Some(kind) = belief.view.ranks[piece.index()] else { continue };
                    let mut destinations =
                        features.board.destinations(&public.cells, from, belief.seat, kind).peekable();
                    if destinations.peek().is_none() {
                        continue;
                    }
                    let (mover, piece_inputs) = features.piece_inputs(piece, kind, from);
                    let piece_batch = table_batch.with(&piece_inputs);
                    for to in destinations {
                        let move_inputs = features.move_inputs(&mover, to);
                        let score = piece_batch.forward(&move_inputs);
                        visit(ScoredMove { score, from, to }, [&table_inputs, &piece_inputs, &move_inputs]);
                    }
                }
            },
        );
    }
}
