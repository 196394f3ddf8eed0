//! The network's shape, and its pass over a position's moves.

use bytemuck::Zeroable;
use qipai_engine::with_simd;
use qipai_nn::{Dense, ScalarHead, Sparse, impl_module};

use super::features::Features;
use super::inputs::{INPUTS, Inputs};
use crate::bots::scored::ScoredMove;

const FIRST: usize = 128;
const SECOND: usize = 32;

/// A move's score is a logit: the policy is the softmax of the legal moves' scores.
#[derive(Zeroable)]
pub(crate) struct Actor {
    pub(crate) input: Sparse<INPUTS, FIRST>,
    pub(crate) hidden: Dense<FIRST, SECOND>,
    pub(crate) output: ScalarHead<SECOND>,
}
impl_module!(Actor { input, hidden, output });

impl Actor {
    /// Fills `moves` with every legal move. The first layer's sums are shared: those for the table among all moves,
    /// and those for a piece among its own.
    pub(crate) fn score(&self, features: &Features<'_>, moves: &mut Vec<ScoredMove>) {
        with_simd(
            #[inline(always)]
            || {
                let belief = features.belief;
                let public = belief.public;
                let table_sums = self.input.forward([0.0; FIRST], &features.table_inputs());
                moves.clear();
                for (piece, from) in public.army(belief.seat) {
                    let Some(kind) = belief.view.ranks[piece.index()] else { continue };
                    let destinations = features.board.destinations(&public.cells, from, belief.seat, kind);
                    if destinations.is_empty() {
                        continue;
                    }
                    let (mover, piece_inputs) = features.piece_inputs(piece, kind, from);
                    let piece_sums = self.input.forward(table_sums, &piece_inputs);
                    for to in destinations {
                        let first = self.input.forward(piece_sums, &features.move_inputs(&mover, to));
                        moves.push(ScoredMove {
                            score: self.output.forward(&self.hidden.forward(&first)),
                            from,
                            to,
                        });
                    }
                }
            },
        );
    }

    /// Adds the gradient of a weighted sum of scores. Each move is given by its weight and by `Features::inputs_of`.
    #[inline(always)]
    pub(crate) fn backward<'a>(
        &self,
        table_inputs: &Inputs,
        moves: impl Iterator<Item = (f32, &'a [Inputs; 2])>,
        grads: &mut Actor,
    ) {
        let table_sums = self.input.forward([0.0; FIRST], table_inputs);
        let mut table_grad = [0.0; FIRST];
        for (weight, [piece_inputs, move_inputs]) in moves {
            let first = self.input.forward(self.input.forward(table_sums, piece_inputs), move_inputs);
            let grad = self.output.backward(&self.hidden.forward(&first), weight, &mut grads.output);
            let grad = self.hidden.backward(&first, &grad, &mut grads.hidden);
            Sparse::backward(piece_inputs, &grad, &mut grads.input);
            Sparse::backward(move_inputs, &grad, &mut grads.input);
            for (sum, grad) in table_grad.iter_mut().zip(grad) {
                *sum += grad;
            }
        }
        Sparse::backward(table_inputs, &table_grad, &mut grads.input);
    }
}

impl Features<'_> {
    /// The inputs of a legal move: the piece's, and its own.
    #[inline(always)]
    pub(crate) fn inputs_of(&self, ScoredMove { from, to, .. }: ScoredMove) -> Option<[Inputs; 2]> {
        let piece = self.belief.public.cells[from]?;
        let (mover, piece_inputs) = self.piece_inputs(piece, self.belief.view.ranks[piece.index()]?, from);
        Some([piece_inputs, self.move_inputs(&mover, to)])
    }
}
