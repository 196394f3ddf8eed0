//! A network's parameters as a list of named tensors, which is all that optimisers and files need to know of it.

use bytemuck::Zeroable;
use qipai_engine::{Random, Rng};

/// One array of parameters. `V` is a shared or a mutable slice of `f32`.
pub struct Tensor<V> {
    pub name: String,
    /// The shape in a file, which follows PyTorch.
    pub shape: Vec<usize>,
    /// Whether `values` holds the transpose of that matrix. PyTorch's `Linear` has a row for each output, and a
    /// layer here has one for each input.
    pub is_transposed: bool,
    pub values: V,
}

impl<V> Tensor<V> {
    pub fn new(name: &str, shape: &[usize], values: V) -> Tensor<V> {
        Tensor { name: name.into(), shape: shape.into(), is_transposed: false, values }
    }

    pub(crate) fn transposed(self) -> Tensor<V> {
        Tensor { is_transposed: true, ..self }
    }
}

/// Names the tensors of a part after that part, as in `hidden1.bias`.
pub fn prefixed<V>(prefix: &str, tensors: Vec<Tensor<V>>) -> impl Iterator<Item = Tensor<V>> {
    tensors.into_iter().map(move |tensor| Tensor { name: format!("{prefix}.{}", tensor.name), ..tensor })
}

/// A layer, a network or a group of networks. A gradient or an optimiser's state is another value of the same type.
///
/// Both lists must hold every parameter once, under distinct names and in the same order. Stored files depend on
/// the names, the shapes and the order.
pub trait Module {
    fn params(&self) -> Vec<Tensor<&[f32]>>;
    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>>;

    /// Allocates directly on the heap, since a network can be larger than a thread's stack.
    fn zeroed() -> Box<Self>
    where
        Self: Zeroable,
    {
        bytemuck::zeroed_box()
    }

    /// Draws every parameter uniformly between `-bound` and `bound`.
    fn randomize(&mut self, bound: f32, rng: &mut Rng) {
        for tensor in self.params_mut() {
            tensor.values.fill_with(|| bound * (2.0 * rng.next_f32() - 1.0));
        }
    }

    fn copy_from(&mut self, other: &Self) {
        for (own, other) in self.params_mut().into_iter().zip(other.params()) {
            own.values.copy_from_slice(other.values);
        }
    }

    /// Adds `other` element by element, which is how gradients are summed.
    fn accumulate(&mut self, other: &Self) {
        for (own, other) in self.params_mut().into_iter().zip(other.params()) {
            for (sum, value) in own.values.iter_mut().zip(other.values) {
                *sum += value;
            }
        }
    }
}

/// Implements [`Module`] for a struct whose listed fields are modules. Their tensors are named after the fields.
#[macro_export]
macro_rules! impl_module {
    ($type:ty { $($field:ident),+ }) => {
        impl $crate::Module for $type {
            fn params(&self) -> Vec<$crate::Tensor<&[f32]>> {
                let tensors = std::iter::empty();
                $(let tensors = tensors.chain($crate::prefixed(stringify!($field), self.$field.params()));)+
                tensors.collect()
            }

            fn params_mut(&mut self) -> Vec<$crate::Tensor<&mut [f32]>> {
                let tensors = std::iter::empty();
                $(let tensors = tensors.chain($crate::prefixed(stringify!($field), self.$field.params_mut()));)+
                tensors.collect()
            }
        }
    };
}

/// The items of an array are named by their indices, as in PyTorch's `ModuleList`.
impl<M: Module, const N: usize> Module for [M; N] {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        numbered(self.iter().map(M::params))
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        numbered(self.iter_mut().map(M::params_mut))
    }
}

fn numbered<V>(items: impl Iterator<Item = Vec<Tensor<V>>>) -> Vec<Tensor<V>> {
    let mut all = Vec::new();
    for (index, tensors) in items.enumerate() {
        all.extend(prefixed(&index.to_string(), tensors));
    }
    all
}
