//! Vector instructions, chosen at run time, so that one binary runs on every processor of its architecture.

/// Runs `work` compiled for AVX2 where the processor has it. Only what is inlined gains, so mark the closure and
/// its hot callees `#[inline(always)]`. No multiply is fused with an add, so results are the same to the last bit.
#[inline(always)]
pub fn with_simd<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        static HAS_ALL: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            use std::arch::is_x86_feature_detected as has;
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
        });
        if *HAS_ALL {
            // SAFETY: the processor has each feature that `avx2` is compiled for.
            #[allow(unsafe_code)]
            return unsafe { avx2(work) };
        }
    }
    narrow(work)
}

/// Kept apart, so that the choice between the two costs only a jump.
#[inline(never)]
fn narrow<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to bring `item` into the cache, so that many scattered reads can wait for memory together.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, which reads and changes nothing.
    #[allow(unsafe_code)]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

/// For each byte, the places of its set bits.
pub const BIT_PLACES: [u64; 256] = {
    let (mut places, mut byte) = ([0; 256], 1_usize);
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    places
};
