//! The test of a game's trainer.

use std::num::NonZero;

use crate::training::{Trainer, WeightsHeader};

/// The built-in weights are what plain `qipai train` makes, and a training that stops and goes on loses nothing.
pub fn check_training<T: Trainer>() {
    let mut heading = WeightsHeader::new::<T>(1, T::ROUNDS);
    heading.done = T::ROUNDS;
    assert_eq!(WeightsHeader::read::<T>(&mut T::SHIPPED.unwrap()).unwrap(), heading);

    let weights = |training: &T| {
        let mut bytes = Vec::new();
        training.write_weights(&mut bytes).unwrap();
        bytes
    };
    let ([one, two], mut checkpoint) = ([1, 2].map(|threads| NonZero::new(threads).unwrap()), Vec::new());
    let mut unbroken = T::new(1).unwrap();
    unbroken.round(0, 2, two);
    unbroken.write_checkpoint(&mut checkpoint).unwrap();
    let (before, mut resumed) = (weights(&unbroken), T::read_checkpoint(1, &mut &checkpoint[..]).unwrap());
    assert_eq!(unbroken.round(1, 2, two), resumed.round(1, 2, one));
    assert!(weights(&unbroken) == weights(&resumed) && weights(&resumed) != before);
}
