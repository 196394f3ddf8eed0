//! Input vectors that list only their non-zero entries. They live on the stack, and panic when they overflow.

use std::ops::Deref;

/// The indices of the inputs that are 1, of which there are at most `CAPACITY`. All other inputs are 0.
#[derive(Clone, Copy)]
pub struct BinaryVec<const CAPACITY: usize> {
    indices: [u16; CAPACITY],
    len: u16,
}

impl<const CAPACITY: usize> BinaryVec<CAPACITY> {
    pub const EMPTY: Self = BinaryVec { indices: [0; CAPACITY], len: 0 };

    #[inline(always)]
    pub fn push(&mut self, index: usize) {
        debug_assert!(u16::try_from(index).is_ok());
        self.indices[usize::from(self.len)] = index as u16;
        self.len += 1;
    }
}

impl<const CAPACITY: usize> Deref for BinaryVec<CAPACITY> {
    type Target = [u16];

    #[inline(always)]
    fn deref(&self) -> &[u16] {
        &self.indices[..self.len.into()]
    }
}

/// A run of real-valued inputs, written in order. Fewer than `CAPACITY` of them may be non-zero.
#[derive(Clone)]
pub struct SparseVec<const CAPACITY: usize> {
    indices: [u16; CAPACITY],
    values: [f32; CAPACITY],
    len: usize,
    next_index: usize,
}

impl<const CAPACITY: usize> SparseVec<CAPACITY> {
    pub const EMPTY: Self =
        SparseVec { indices: [0; CAPACITY], values: [0.0; CAPACITY], len: 0, next_index: 0 };

    #[inline(always)]
    pub fn starting_at(index: usize) -> Self {
        SparseVec { next_index: index, ..Self::EMPTY }
    }

    /// The index that the next value will get.
    #[inline(always)]
    pub fn next_index(&self) -> usize {
        self.next_index
    }

    #[inline(always)]
    pub fn push<const N: usize>(&mut self, values: [f32; N]) {
        for value in values {
            debug_assert!(u16::try_from(self.next_index).is_ok());
            // A zero is written too, and then overwritten. That avoids a branch that cannot be predicted.
            self.indices[self.len] = self.next_index as u16;
            self.values[self.len] = value;
            self.len += usize::from(value != 0.0);
            self.next_index += 1;
        }
    }

    #[inline(always)]
    pub fn push_flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.push(flags.map(f32::from));
    }

    /// Appends a one-hot group of `size` inputs. The last of them also stands for any greater value.
    #[inline(always)]
    pub fn push_one_hot(&mut self, size: usize, value: usize) {
        let end = self.next_index + size;
        self.next_index += value.min(size - 1);
        self.push([1.0]);
        self.next_index = end;
    }

    /// Adds to the input `offset` places after the next, and stays where it is. This fills a group in any order, and
    /// `push_zeros` then moves past it.
    #[inline(always)]
    pub fn add_ahead(&mut self, offset: usize, value: f32) {
        let next = self.next_index;
        self.next_index += offset;
        self.push([value]);
        self.next_index = next;
    }

    #[inline(always)]
    pub fn push_zeros(&mut self, count: usize) {
        self.next_index += count;
    }

    /// The index and the value of each non-zero input.
    #[inline(always)]
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, f32)> {
        self.indices[..self.len].iter().zip(&self.values).map(|(&index, &value)| (index.into(), value))
    }
}
