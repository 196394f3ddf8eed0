//! The tables in memory, and in a raw file.
//!
//! Most entries are never visited, so a file is sparse. For each block of 64 entries it has a bit mask, and then the
//! values of the entries that the mask marks.

use std::io::{self, Read, Write};
use std::sync::atomic::AtomicU32;

use memmap2::MmapMut;
use qipai_nn::LoadError;
use zerocopy::FromBytes;

use super::indices::ENTRIES;

const BLOCK: usize = u64::BITS as usize;

/// Each entry has the same number of `f32` fields, side by side. A player needs only the first, the weight, and
/// training adds two sums of errors. The memory is an anonymous map, which starts as zeros and can use huge pages.
pub(super) struct Tables(MmapMut);

impl Tables {
    pub(super) fn zeros(fields: usize) -> io::Result<Tables> {
        let memory = MmapMut::map_anon(ENTRIES * fields * size_of::<f32>())?;
        // Look-ups are scattered, so with small pages most of their time goes on TLB misses. This is only a hint.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Tables(memory))
    }

    #[inline(always)]
    pub(super) fn values(&self) -> &[f32] {
        FromBytes::ref_from_bytes(&self.0).expect("pages are aligned")
    }

    pub(super) fn values_mut(&mut self) -> &mut [f32] {
        FromBytes::mut_from_bytes(&mut self.0).expect("pages are aligned")
    }

    /// The values' bits, which several threads can change at once.
    /// Taking `&mut self` ensures that nothing reads them as plain floats meanwhile.
    pub(super) fn atomics(&mut self) -> &[AtomicU32] {
        <[AtomicU32]>::mut_from_bytes(&mut self.0).expect("pages are aligned")
    }

    fn fields(&self) -> usize {
        self.values().len() / ENTRIES
    }

    /// Writes the first `kept_fields` of each entry.
    pub(super) fn write(&self, kept_fields: usize, out: &mut impl Write) -> io::Result<()> {
        let fields = self.fields();
        let mut bytes = Vec::new();
        for block in self.values().chunks(BLOCK * fields) {
            let mut mask = 0_u64;
            bytes.clear();
            for (bit, entry) in block.chunks(fields).map(|entry| &entry[..kept_fields]).enumerate() {
                if entry.iter().any(|&value| value != 0.0) {
                    mask |= 1 << bit;
                    bytes.extend(entry.iter().flat_map(|value| value.to_le_bytes()));
                }
            }
            out.write_all(&mask.to_le_bytes())?;
            out.write_all(&bytes)?;
        }
        Ok(())
    }

    /// Fills tables of zeros from a file that holds all of their fields.
    pub(super) fn read(&mut self, file: &mut impl Read) -> Result<(), LoadError> {
        let fields = self.fields();
        for block in self.values_mut().chunks_mut(BLOCK * fields) {
            let mut mask = u64::from_le_bytes(read_bytes(file)?);
            // Each round reads the entry of the lowest set bit, and then clears that bit.
            while mask != 0 {
                for value in &mut block[mask.trailing_zeros() as usize * fields..][..fields] {
                    *value = f32::from_le_bytes(read_bytes(file)?);
                    if !value.is_finite() {
                        return Err(LoadError::Damaged);
                    }
                }
                mask &= mask - 1;
            }
        }
        Ok(())
    }
}

fn read_bytes<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
