//! One figure for each bucket of hands. The loops have fixed lengths and a fixed order of addition, so they are
//! vectorised, and give the same bits on every processor.

/// The 169 starting hands fit in this many buckets, and so do the hands on each later street.
pub(crate) const BUCKETS: usize = 176;

pub(crate) type Vector = [f32; BUCKETS];

pub(super) const ZEROS: Vector = [0.0; BUCKETS];

#[inline(always)]
pub(super) fn each(figure: impl Fn(usize) -> f32) -> Vector {
    let mut vector = ZEROS;
    for (bucket, cell) in vector.iter_mut().enumerate() {
        *cell = figure(bucket);
    }
    vector
}

#[inline(always)]
pub(super) fn dot(one: &Vector, other: &Vector) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}

/// Multiplies a row vector by a matrix.
#[inline(always)]
pub(super) fn times_matrix(vector: &Vector, matrix: &[Vector; BUCKETS]) -> Vector {
    let mut sums = ZEROS;
    for (&scale, row) in vector.iter().zip(matrix) {
        for bucket in 0..BUCKETS {
            sums[bucket] += scale * row[bucket];
        }
    }
    sums
}

/// Turns each bucket's logits, of which there is one in each row, into chances.
#[inline(always)]
pub(super) fn softmax(rows: &mut [Vector]) {
    let mut highest = [f32::MIN; BUCKETS];
    for row in &*rows {
        highest = each(|bucket| highest[bucket].max(row[bucket]));
    }
    let mut total = ZEROS;
    for row in &mut *rows {
        *row = each(|bucket| exp(row[bucket] - highest[bucket]));
        total = each(|bucket| total[bucket] + row[bucket]);
    }
    for row in rows {
        *row = each(|bucket| row[bucket] / total[bucket]);
    }
}

/// Approximates the exponential of a number that is at most 0 by (1 + x/256)²⁵⁶, which needs no call to a library.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // The floor keeps the result clear of subnormal numbers, which are slow.
    let mut power = 1.0 + x.max(-30.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}
