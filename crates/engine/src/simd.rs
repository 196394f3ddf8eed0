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
        static HAS_FEATURES: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            use std::arch::is_x86_feature_detected as has;
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
        });
        if *HAS_FEATURES {
            // SAFETY: the processor has each feature that `avx2` is compiled for.
            #[allow(unsafe_code)]
            return unsafe { avx2(work) };
        }
    }
    baseline(work)
}

/// Runs `work` compiled for any processor. It is never inlined, so that choosing between the two costs only a jump.
#[inline(never)]
fn baseline<T>(work: impl FnOnce() -> T) -> T {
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

/// For each byte, the indices of its set bits, packed one to a byte with the lowest first: `0b1010` gives `0x0301`.
pub const BIT_INDICES: [u64; 256] = {
    let mut indices = [0; 256];
    let mut byte = 1_usize;
    while byte < 256 {
        // The entry for this byte without its lowest bit is already made.
        indices[byte] = indices[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    indices
};
