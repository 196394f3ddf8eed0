//! libFuzzer on the target that `QIPAI_FUZZ_TARGET` names. Seeds and a dictionary go to `QIPAI_FUZZ_FOLDER`.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, process};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use qipai_engine::Rng;
use qipai_fuzz::{TARGETS, Target, mutate};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("QIPAI_FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        // `fuzz/run` reads this list.
        for target in TARGETS {
            println!("{}", target.name);
        }
        process::exit(2)
    })
});

fn write_seeds_and_dictionary() {
    let seeds = (TARGET.seeds)();
    let Some(folder) = env::var_os("QIPAI_FUZZ_FOLDER") else { return };
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seeds/{number}")), seed).unwrap();
    }
    // libFuzzer's dictionary may hold only ASCII.
    let entry = |word: &str| format!("\"{}\"\n", word.as_bytes().escape_ascii());
    let dictionary: String = include_str!("../words.txt").lines().map(entry).collect();
    fs::write(Path::new(&folder).join("dictionary"), dictionary).unwrap();
}

fuzz_target!(init: write_seeds_and_dictionary(), |bytes: &[u8]| {
    (TARGET.run)(bytes);
});

// Half of the edits are libFuzzer's own, and half are structure-aware.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        return fuzzer_mutate(data, size, max_size);
    }
    let edited = mutate(&data[..size], &mut Rng::new(seed.into()));
    let size = edited.len().min(max_size);
    data[..size].copy_from_slice(&edited[..size]);
    size
});
