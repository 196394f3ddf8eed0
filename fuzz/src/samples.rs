//! The tests' sample files, which serve as seeds.

/// Reads a file by its path from the repository's root.
pub(crate) fn sample(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}
