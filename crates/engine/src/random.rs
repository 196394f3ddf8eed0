//! Random numbers. The seeded generator, `below` and the shuffle are our own and pinned by tests, so that a
//! seed gives the same game whatever libraries change.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::language::Message;
use crate::message;

/// A source of random numbers. An implementation gives 32 uniform bits at a time, and the rest is built on them.
pub trait Random {
    fn next_u32(&mut self) -> u32;

    /// A uniform number under `bound`, which must not be 0, by Lemire's multiply-and-reject method.
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            // The first comparison nearly always holds, and spares the division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A uniform number in `[0, 1)`, with the 24 bits that an `f32` holds exactly.
    #[inline]
    fn next_f32(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Samples an index in proportion to its weight. At least one weight must be above 0.
    fn weighted_index(&mut self, weights: &[f32]) -> usize {
        let mut remaining = self.next_f32() * weights.iter().sum::<f32>();
        for (index, weight) in weights.iter().enumerate() {
            remaining -= weight;
            if remaining < 0.0 {
                return index;
            }
        }
        // Rounding can leave a little over, which goes to the last index that has any weight.
        weights.iter().rposition(|&weight| weight > 0.0).unwrap_or(0)
    }

    /// Moves `count` items, chosen uniformly and in random order, to the front: a partial Fisher-Yates shuffle.
    #[inline]
    fn partial_shuffle<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count.min(items.len().saturating_sub(1)) {
            let offset = self.below((items.len() - index) as u32) as usize;
            items.swap(index, index + offset);
        }
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        self.partial_shuffle(items, items.len());
    }
}

/// A fast, predictable generator (SplitMix64) for bots, searches and seeded deals.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Rng(u64);

impl Rng {
    /// SplitMix64's increment, 2^64 divided by the golden ratio.
    const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

    #[inline]
    pub fn new(seed: u64) -> Rng {
        Rng(seed)
    }

    /// Derives an independent generator for each `key`, without advancing this one.
    #[inline]
    #[must_use]
    pub fn fork(&self, key: u64) -> Rng {
        Rng(mix(mix(self.0 ^ Self::GAMMA).wrapping_add(key)))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(Self::GAMMA);
        mix(self.0)
    }

    /// Returns the generator as it will be after `count` more numbers.
    #[inline]
    #[must_use]
    pub fn skipped(&self, count: u64) -> Rng {
        Rng(self.0.wrapping_add(Self::GAMMA.wrapping_mul(count)))
    }
}

/// SplitMix64's finalizer, which makes every bit of the result depend on every bit of the input.
#[inline]
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Random for Rng {
    #[inline]
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }
}

/// The generator for live deals: ChaCha, keyed with 256 bits from the operating system.
pub struct SecureRng(ChaCha12Rng);

impl SecureRng {
    pub fn new() -> Result<SecureRng, Message> {
        let mut key = [0; 32];
        getrandom::fill(&mut key).map_err(|error| {
            message!("the system gave no random numbers: {error}", "系统未能提供随机数：{error}")
        })?;
        Ok(SecureRng(ChaCha12Rng::from_seed(key)))
    }

    /// Seeds a generator for a bot. Its numbers reveal nothing about the deals.
    pub fn fork(&mut self) -> Rng {
        Rng::new(self.0.next_u64())
    }
}

impl Random for SecureRng {
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_matches_the_splitmix64_reference() {
        let mut rng = Rng::new(1_234_567);
        let expected = [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
        assert_eq!([(); 3].map(|()| rng.next_u64()), expected);
    }

    #[test]
    fn a_seed_keeps_its_shuffle() {
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
        Rng::new(7).fork(3).shuffle(&mut cards);
        assert_eq!(cards, [0, 1, 7, 4, 5, 3, 6, 2]);
    }

    #[test]
    fn below_rejects_the_draws_that_would_bias_it() {
        struct Fixed(Vec<u32>);
        impl Random for Fixed {
            fn next_u32(&mut self) -> u32 {
                self.0.remove(0)
            }
        }
        assert_eq!(Fixed(vec![0, u32::MAX]).below(3), 2);
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut rng = Rng::new(1);
        let mut counts = std::collections::HashMap::new();
        for _ in 0..24_000 {
            let mut cards = [0, 1, 2, 3];
            rng.shuffle(&mut cards);
            *counts.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
