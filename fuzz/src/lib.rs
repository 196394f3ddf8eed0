//! Fuzz targets for the parsers that qipai wrote itself. `fuzz/run` drives them.

mod hands;
mod matches;
mod mutate;
mod notation;
mod positions;
mod replies;
mod samples;
mod settings;
mod spots;
mod tables;

pub use mutate::mutate;
use qipai_rpc::Play;
use qipai_rpc::fuzz::{calls, converse};

pub struct Target {
    pub name: &'static str,
    /// Panics on a fault. Returns whether the input was accepted, so that a test can tell stale seeds.
    pub run: fn(&[u8]) -> bool,
    /// Valid inputs: the tests' samples, and what seeded games give.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

/// The readers of files share a body, and each has a corpus of its own so that none crowds out another.
pub const TARGETS: &[Target] = &[
    Target { name: "records", run: hands::run, seeds: hands::records },
    Target { name: "histories", run: hands::run, seeds: hands::histories },
    Target { name: "pokernow", run: hands::run, seeds: || hands::sites(&["pokernow.csv"]) },
    Target { name: "ohh", run: hands::run, seeds: || hands::sites(&["hands.ohh"]) },
    Target { name: "winamax", run: hands::run, seeds: || hands::sites(&["winamax.txt"]) },
    Target { name: "888poker", run: hands::run, seeds: || hands::sites(&["888poker.txt"]) },
    Target { name: "partypoker", run: hands::run, seeds: || hands::sites(&["partypoker.txt"]) },
    Target { name: "wpn", run: hands::run, seeds: || hands::sites(&["wpn.txt", "wpn-old.txt"]) },
    Target { name: "junqi", run: hands::run, seeds: hands::junqi },
    Target { name: "notation", run: notation::run, seeds: notation::seeds },
    Target { name: "positions", run: positions::run, seeds: positions::seeds },
    Target { name: "spots", run: spots::run, seeds: spots::seeds },
    Target { name: "replies", run: replies::run, seeds: replies::seeds },
    Target { name: "settings", run: settings::run, seeds: settings::seeds },
    Target { name: "matches", run: matches::run, seeds: matches::seeds },
    Target { name: "rpc", run: |stream| !converse(stream).is_empty(), seeds: rpc_seeds },
];

/// Each seed is the server's replies, followed by the calls that they answer.
fn rpc_seeds() -> Vec<Vec<u8>> {
    let rounds = [&[][..], &[Play::Stand], &[Play::Hit, Play::Hit]].map(calls);
    rounds.map(|calls| [converse(&calls), calls].concat()).into()
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;

    use super::*;

    #[test]
    fn every_target_accepts_its_seeds_and_survives_an_edit_of_each() {
        for Target { name, run, seeds } in TARGETS {
            let seeds = seeds();
            let mut rng = Rng::new(0);
            assert!(!seeds.is_empty(), "{name} has no seeds");
            for seed in seeds {
                assert!(run(&seed), "{name} refuses {}", String::from_utf8_lossy(&seed));
                run(&mutate(&seed, &mut rng));
            }
        }
    }
}
