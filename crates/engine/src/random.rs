//! Random numbers. The seeded generator, `below` and the shuffle are our own and pinned by tests, so that a
//! seed gives the same game whatever libraries change.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::{Message, message};

pub trait Random {
    fn next_u32(&mut self) -> u32;

    /// An unbiased number under `bound`, which must not be 0 (Lemire's method).
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let rest = product as u32;
            if rest >= bound || rest >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number from 0 up to, but never, 1.
    #[inline]
    fn fraction(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// An index, as likely as its weight. One of them must be above 0.
    fn weighted(&mut self, weights: &[f32]) -> usize {
        let mut left = self.fraction() * weights.iter().sum::<f32>();
        let reached = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        reached.or(weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
    }

    /// Moves `count` items, chosen evenly and in random order, to the front.
    #[inline]
    fn choose_front<T>(&mut self, items: &mut [T], count: usize) {
        for at in 0..count.min(items.len().saturating_sub(1)) {
            items.swap(at, at + self.below((items.len() - at) as u32) as usize);
        }
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose_front(items, items.len());
    }
}

/// A fast, predictable generator (SplitMix64) for bots, searches and seeded deals.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Rng(u64);

impl Rng {
    const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

    #[inline]
    pub fn new(seed: u64) -> Rng {
        Rng(seed)
    }

    /// An unrelated stream for each `key`, however much this one is used afterwards.
    #[inline]
    #[must_use]
    pub fn fork(&self, key: u64) -> Rng {
        Rng(mix(mix(self.0 ^ Self::STRIDE).wrapping_add(key)))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(Self::STRIDE);
        mix(self.0)
    }
}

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

    /// Dice for a bot. They reveal nothing about the deals.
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
    fn dice_match_the_splitmix64_reference() {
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
        let mut seen = std::collections::HashMap::new();
        for _ in 0..24_000 {
            let mut cards = [0, 1, 2, 3];
            rng.shuffle(&mut cards);
            *seen.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }
}
