//! The tables in memory and on disk. Most entries are never met, so a file holds only those that are not zero.

use std::io::{self, Read, Write};
use std::sync::atomic::AtomicU32;

use memmap2::MmapMut;
use zerocopy::FromBytes;

use super::ENTRIES;

/// A file has a mask for each block of entries, and then the numbers of those that it marks.
const BLOCK: usize = 64;

/// The same count of numbers for each entry, side by side.
pub(super) struct Numbers(MmapMut);

impl Numbers {
    pub(super) fn zeroed(each: usize) -> io::Result<Numbers> {
        let memory = MmapMut::map_anon(ENTRIES * each * size_of::<f32>())?;
        // Look-ups are scattered, and with small pages most of their time goes on finding the page.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Numbers(memory))
    }

    #[inline(always)]
    pub(super) fn plain(&self) -> &[f32] {
        FromBytes::ref_from_bytes(&self.0).expect("pages are aligned")
    }

    /// The numbers' bits, for threads to change at once.
    pub(super) fn shared(&mut self) -> &[AtomicU32] {
        <[AtomicU32]>::mut_from_bytes(&mut self.0).expect("pages are aligned")
    }

    /// Writes the first `kept` numbers of each entry.
    pub(super) fn write(&self, kept: usize, out: &mut impl Write) -> io::Result<()> {
        let (each, mut bytes) = (self.plain().len() / ENTRIES, Vec::new());
        for block in self.plain().chunks(BLOCK * each) {
            let mut mask = 0_u64;
            bytes.clear();
            for (at, entry) in block.chunks(each).map(|entry| &entry[..kept]).enumerate() {
                if entry.iter().any(|&number| number != 0.0) {
                    mask |= 1 << at;
                    bytes.extend(entry.iter().flat_map(|number| number.to_le_bytes()));
                }
            }
            out.write_all(&mask.to_le_bytes())?;
            out.write_all(&bytes)?;
        }
        Ok(())
    }

    pub(super) fn read(each: usize, file: &mut impl Read) -> io::Result<Numbers> {
        let mut numbers = Numbers::zeroed(each)?;
        let all = <[f32]>::mut_from_bytes(&mut numbers.0).expect("pages are aligned");
        for block in all.chunks_mut(BLOCK * each) {
            let mut mask = u64::from_le_bytes(next(file)?);
            while mask != 0 {
                for number in &mut block[mask.trailing_zeros() as usize * each..][..each] {
                    *number = f32::from_le_bytes(next(file)?);
                    if !number.is_finite() {
                        return Err(io::ErrorKind::InvalidData.into());
                    }
                }
                mask &= mask - 1;
            }
        }
        Ok(numbers)
    }
}

fn next<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}
