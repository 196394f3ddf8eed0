//! The critic, which says how a game will end. It sees every rank, so a seat may consult it only about guessed ones.

mod inputs;
mod value;

use bytemuck::Zeroable;
use qipai_engine::with_simd;
use qipai_nn::{Dense, Sparse, impl_module};

use self::inputs::{ARMY_INPUTS, TABLE_INPUTS};
pub(crate) use self::inputs::{CriticInputs, Handicap, material_lead};
pub(crate) use self::value::{DISCOUNT, OUTPUTS, Value};
use super::world::World;

/// Each army, and the table, gets this many units of the first layer.
const PART: usize = 64;
const FIRST: usize = 5 * PART;
const SECOND: usize = 64;
const THIRD: usize = 32;

/// One first layer serves all four armies, as a convolution would, so that each game teaches it four times.
#[derive(Zeroable)]
pub(crate) struct Critic {
    pub(crate) army: Sparse<ARMY_INPUTS, PART>,
    pub(crate) table: Sparse<TABLE_INPUTS, PART>,
    pub(crate) hidden1: Dense<FIRST, SECOND>,
    pub(crate) hidden2: Dense<SECOND, THIRD>,
    pub(crate) output: Dense<THIRD, OUTPUTS>,
}
impl_module!(Critic { army, table, hidden1, hidden2, output });

impl Critic {
    /// The value of a game between equals, for the even seats.
    pub(crate) fn evaluate(&self, world: &World) -> Value {
        if world.is_over() {
            return Value::of_ending(world.public());
        }
        let inputs = CriticInputs::new(&world.game, &world.onlooker.appearance, Handicap::None);
        self.forward(&inputs).for_team(world.public().turn)
    }

    /// The value for the team that is to move.
    pub(crate) fn forward(&self, inputs: &CriticInputs) -> Value {
        with_simd(
            #[inline(always)]
            || {
                let second = self.hidden1.forward(&self.first_layer(inputs));
                Value::from_outputs(self.output.forward(&self.hidden2.forward(&second)))
            },
        )
    }

    /// Adds the gradient that takes the value for the team to move towards `target`.
    #[inline(always)]
    pub(crate) fn backward(&self, inputs: &CriticInputs, target: Value, grads: &mut Critic) {
        let first = self.first_layer(inputs);
        let second = self.hidden1.forward(&first);
        let third = self.hidden2.forward(&second);
        let grad = Value::from_outputs(self.output.forward(&third)).grad_towards(target);
        let grad = self.output.backward(&third, &grad, &mut grads.output);
        let grad = self.hidden2.backward(&second, &grad, &mut grads.hidden2);
        let grad = self.hidden1.backward(&first, &grad, &mut grads.hidden1);
        let parts = grad.as_chunks::<PART>().0;
        for (army, grad) in inputs.armies.iter().zip(parts) {
            Sparse::backward(army, grad, &mut grads.army);
        }
        Sparse::backward(&inputs.table, &parts[4], &mut grads.table);
    }

    #[inline(always)]
    fn first_layer(&self, inputs: &CriticInputs) -> [f32; FIRST] {
        let mut first = [0.0; FIRST];
        let parts = first.as_chunks_mut::<PART>().0;
        for (part, army) in parts.iter_mut().zip(&inputs.armies) {
            *part = self.army.forward([0.0; PART], army);
        }
        parts[4] = self.table.forward([0.0; PART], &inputs.table);
        first
    }
}
