//! What decides a player's moves, beyond its name. Two runs may share a result only if these facts agree.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use qipai_engine::{Decision, Dice, Lang, Message, Playable, Random, Table, Turn};
use qipai_files::io_problem;
use qipai_llm::{Client, Prompt};
use ring::digest::{Context, SHA256};
use serde_json::json;

use crate::program::is_program;
use crate::{Entrant, TRAINED};

/// Facts by name. They are stored, so the names are part of a match folder's format.
pub type Identity = BTreeMap<String, String>;

/// The name of a fact about one of a program's files starts with this, and ends with the command's word for the file.
pub const FILE_FACT: &str = "file ";
/// The facts that say which qipai asked a model and read its replies. Builds of one release can differ in that.
pub const RELEASE_FACTS: [&str; 2] = [RELEASE_FACT, SEAT_FACT];
const RELEASE_FACT: &str = "release";
const SEAT_FACT: &str = "seat_version";
/// Raise it when models are asked at other moments, or the same replies would give other moves.
const MODEL_SEAT_VERSION: u32 = 2;
/// The positions whose prompts stand for all of a model's.
const SAMPLE_PROMPTS: usize = 30;

/// What a match gives to all its models and programs.
pub struct Seating<'a, G: Playable> {
    pub setup: &'a G::Setup,
    pub fallback: &'a str,
    pub lang: Lang,
    pub move_time: Duration,
}

/// It reads weights and a program's files, and starts and contacts nothing.
pub fn identify<G: Playable>(entrant: &Entrant, seating: &Seating<'_, G>) -> Result<Identity, Message> {
    let mut identity = Identity::new();
    let mut add = |name: &str, value: &dyn ToString| identity.insert(name.into(), value.to_string());
    add("rules_version", &G::VERSION);
    match entrant {
        Entrant::Bot(name) => {
            add("bot_version", &G::bot_version(name));
        }
        Entrant::Trained(weights) => {
            add("bot_version", &G::bot_version(TRAINED));
            add("weights", &hash_file(weights).map_err(|error| io_problem(weights, &error))?);
        }
        Entrant::Model(client) => {
            add(RELEASE_FACT, &env!("CARGO_PKG_VERSION"));
            add(SEAT_FACT, &MODEL_SEAT_VERSION);
            add("prompts", &hash_prompts(client, seating)?);
            add("api", &format!("{:?}", client.endpoint().api).to_lowercase());
            add("deadline", &client.model().deadline);
            add("fallback_version", &G::bot_version(seating.fallback));
        }
        Entrant::Program(program) => {
            add("move_time", &seating.move_time.as_secs_f64());
            add("fallback_version", &G::bot_version(seating.fallback));
            for (word, path) in program.files() {
                // The program, which runs as the same user, cannot read such a file either.
                if let Ok(hash) = hash_file(&path) {
                    add(&format!("{FILE_FACT}{word}"), &hash);
                }
            }
        }
    }
    Ok(identity)
}

/// For a folder of version 1, which kept no identities. Everything built in was at version 1 then. Which weights or
/// which program played is not known.
pub fn first_identity(name: &str, is_model: bool) -> Option<Identity> {
    if name == TRAINED || is_program(name) {
        return None;
    }
    let facts = if is_model { [SEAT_FACT, "fallback_version"].as_slice() } else { &["bot_version"] };
    Some(facts.iter().chain(&["rules_version"]).map(|&fact| (fact.into(), "1".into())).collect())
}

/// What the model would be sent in a seeded game of random moves.
fn hash_prompts<G: Playable>(client: &Client, seating: &Seating<'_, G>) -> Result<String, Message> {
    let refused = |illegal| G::explain(&illegal);
    let mut table = Table::<G>::new(seating.setup.clone()).map_err(refused)?;
    let mut hash = Context::new(&SHA256);
    let mut dice = Dice::new(0);
    let mut prompts = 0;
    while prompts < SAMPLE_PROMPTS {
        match table.turn() {
            Turn::Chance => table.deal(&mut dice).map_err(refused)?,
            Turn::Awaiting(seats) => {
                let seat = seats.first().unwrap_or_default();
                let seen = table.seen(seat);
                let prompt = Prompt::new(&seen, client.model(), seating.lang, &mut dice);
                hash.update(json!([prompt.system, prompt.user, prompt.schema()]).to_string().as_bytes());
                prompts += 1;
                let mut menu = seen.menu();
                let action = menu.swap_remove(dice.below(menu.len() as u32) as usize);
                table.decide(seat, Decision::plain(action)).map_err(refused)?;
            }
            Turn::Over => break,
        }
    }
    Ok(short_hex(hash))
}

fn hash_file(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut hash = Context::new(&SHA256);
    let mut buffer = vec![0; 1 << 16];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(short_hex(hash)),
            length => hash.update(&buffer[..length]),
        }
    }
}

/// The first 16 digits that `sha256sum` prints.
fn short_hex(hash: Context) -> String {
    hash.finish().as_ref()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
