//! The shared test of a game's trainer and of its built-in weights.

use qipai_engine::suite::table;
use qipai_engine::{Player, Rng, Turn};
use qipai_nn::TensorFile;
use rayon::ThreadPoolBuilder;

use crate::bots::Bots;
use crate::training::Trainer;

const SEED: u64 = 1;
const SHORT_ROUNDS: u64 = 2;
/// This many moves get past bidding or set-up, and tell two networks apart.
const COMPARED_MOVES: usize = 14;

/// What a game pins of its training. A full training is too long for a test, so a short one stands for it: a change
/// that moves `checkpoint` or `trained` means that `command` no longer makes the shipped file.
pub struct TrainingPins {
    /// The command that made the shipped weights.
    pub command: &'static str,
    /// The digest of their tensors.
    pub shipped: u64,
    /// The digest of the whole checkpoint after the first of two rounds.
    pub checkpoint: u64,
    /// The digest of the tensors after both rounds.
    pub trained: u64,
}

/// Checks the shipped weights and a short training against `pins`, that a resumed training on one thread equals an
/// unbroken one on two, and that the player named `trained` plays by the weights that it is given.
pub fn check_training<G: Bots, T: Trainer>(pins: &TrainingPins) {
    let shipped = T::SHIPPED.expect("the game ships weights");
    // Reading advances a slice. The braces make a copy to read from, so that `shipped` stays whole.
    let header = T::check_weights(&mut { shipped }).unwrap().expect("the shipped file has a header");
    assert_eq!(header.command, pins.command);
    assert_eq!(
        header.command,
        T::FORMAT.header(SEED, T::ROUNDS).command,
        "plain `qipai train` must make them"
    );
    assert_eq!(header.done, T::ROUNDS);
    assert_digest(tensor_digest(shipped), pins.shipped, "the shipped weights");

    let trained = train_briefly::<T>(pins);
    assert_digest(tensor_digest(&trained), pins.trained, "a short training");

    // `G::TRAINED` reads the weights into a factory, and calling that makes a player.
    let player = |mut weights: &[u8]| G::TRAINED.expect("the game has `trained`")(&mut weights).unwrap()();
    let hards_moves = first_moves::<G>(&mut *G::bot("hard").unwrap());
    assert_eq!(
        first_moves::<G>(&mut *player(shipped)),
        hards_moves,
        "with the shipped weights, `trained` is `hard`"
    );
    assert_ne!(first_moves::<G>(&mut *player(&trained)), hards_moves, "`trained` must use its own weights");
}

/// FNV-1a, which is enough to notice a change.
pub fn digest<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    bytes.into_iter().fold(OFFSET_BASIS, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

/// Covers the tensors' names and values, and not how the file lays them out.
fn tensor_digest(file: &[u8]) -> u64 {
    let file = TensorFile::parse(file).unwrap();
    digest(file.contents().into_iter().flat_map(|(name, values)| name.as_bytes().iter().chain(values)))
}

fn assert_digest(found: u64, pinned: u64, what: &str) {
    assert!(found == pinned, "the digest of {what} is {found:#018x}, and {pinned:#018x} is pinned");
}

/// Trains for two rounds, both unbroken and resumed from a checkpoint after the first, and checks that the two agree.
/// Returns the file of weights.
fn train_briefly<T: Trainer>(pins: &TrainingPins) -> Vec<u8> {
    let run_round = |trainer: &mut T, round, threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| trainer.round(round, SHORT_ROUNDS))
    };
    let mut header = T::FORMAT.header(SEED, SHORT_ROUNDS);
    let mut unbroken = T::new(SEED).unwrap();
    run_round(&mut unbroken, 0, 2);
    header.done = 1;
    let mut checkpoint = Vec::new();
    header.write(&mut checkpoint).unwrap();
    unbroken.write_checkpoint(&mut checkpoint).unwrap();
    assert_digest(digest(&checkpoint), pins.checkpoint, "a checkpoint");

    let mut file = &checkpoint[..];
    assert_eq!(T::FORMAT.read_header(&mut file).unwrap(), header);
    let mut resumed = T::read_checkpoint(&header, &mut file).unwrap();
    assert_eq!(run_round(&mut unbroken, 1, 2), run_round(&mut resumed, 1, 1));
    header.done = SHORT_ROUNDS;
    let [weights, resumed_weights] = [unbroken, resumed].map(|trainer| {
        let mut bytes = Vec::new();
        trainer.write_weights(&header, &mut bytes).unwrap();
        bytes
    });
    assert!(weights == resumed_weights, "resuming changed the weights");
    weights
}

/// Has `player` take every seat. The table refuses any illegal move.
fn first_moves<G: Bots>(player: &mut dyn Player<G>) -> Vec<G::Action> {
    let mut table = table::<G>(&[]);
    let setup = table.setup().clone();
    let mut rng = Rng::new(SEED);
    let mut moves = Vec::new();
    while moves.len() < COMPARED_MOVES {
        match table.turn() {
            Turn::Chance => table.deal(&mut rng).unwrap(),
            Turn::Awaiting(seats) => {
                let seat = seats.first().unwrap();
                let decision = player.decide(&table.info_state(seat), &mut rng);
                moves.push(decision.action.clone());
                table.decide(seat, decision).unwrap();
            }
            Turn::Over => table.begin(&setup).unwrap(),
        }
    }
    moves
}
