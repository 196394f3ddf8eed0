//! Small neural networks on sparse inputs: layers, gradients, optimisers and `safetensors` files. It knows no game.
//!
//! Most inputs are zero, and so are most units after a ReLU, so a layer adds up a few rows of its weights instead of
//! multiplying matrices. Every sum has a fixed order, which makes results the same to the last bit on any processor.
//! The arithmetic is `#[inline(always)]`, so that a caller can compile it into [`qipai_engine::with_simd`].
//!
//! ```
//! use qipai_engine::Rng;
//! use qipai_nn::{DeepNet, Module, RmsProp};
//!
//! type Net = DeepNet<3, 16, 16, 16, 8>;
//! const OPTIMISER: RmsProp = RmsProp { square_rate: 0.01, epsilon: 0.001 };
//!
//! let mut net = Net::zeroed();
//! net.randomize(0.2, &mut Rng::new(1));
//! let mut grads = Net::zeroed();
//! let mut mean_squares = Net::zeroed();
//! let on = [0, 2];
//!
//! // Least squares pulls every output towards 2.
//! for _ in 0..300 {
//!     net.backward(&on, &mut grads, |outputs| outputs.map(|output| output - 2.0));
//!     OPTIMISER.step(0.003, &mut *net, &mut grads, &mut mean_squares);
//! }
//! assert!((net.forward(&on)[0] - 2.0).abs() < 0.2);
//! ```

mod deep;
mod error;
mod inputs;
mod layers;
mod mlp;
mod module;
mod optim;
mod precision;
mod quantized;
mod tensor_file;

pub use deep::DeepNet;
pub use error::LoadError;
pub use inputs::{BinaryVec, SparseVec};
pub use layers::{Dense, ScalarHead, Sparse};
pub use mlp::Mlp;
pub use module::{Module, Tensor, prefixed};
pub use optim::{Adam, RmsProp};
pub use precision::{Precision, read_raw, write_raw};
pub use quantized::QuantizedNet;
pub use tensor_file::{TensorFile, write_safetensors};
