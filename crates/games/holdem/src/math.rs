//! Powers of `f32` that are the same on every machine.
//!
//! They are worked out in `f64` and then rounded, which gives the correctly rounded result almost always. `libm`'s
//! own `f32` functions are more often one bit off, and a bit can change a seeded bot's move.

pub(crate) fn pow(base: f32, exponent: f32) -> f32 {
    libm::pow(base.into(), exponent.into()) as f32
}

#[inline]
pub(crate) fn square(x: f32) -> f32 {
    x * x
}
