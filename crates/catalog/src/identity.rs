//! Fingerprints a player: the versions, files and limits that decide its moves, and that its name does not show. A
//! model's own settings, such as its temperature, are not here, since the match's plan lists them.
//!
//! A match may be resumed or merged only if each player's identity is the same in both runs.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use qipai_engine::{Decision, Lang, Message, Random, Rng, Table, Turn};
use qipai_files::io_problem;
use qipai_llm::{ChatPrompt, Client};
use qipai_parts::Playable;
use ring::digest::{Context, SHA256};
use serde_json::json;

use crate::names::{TRAINED, program_command};
use crate::players::Entrant;

/// Named facts about a player, such as a version or a file's hash. The names are part of a match folder's format.
pub type Identity = BTreeMap<String, String>;

/// The name of a fact about one of a program's files starts with this, and ends with the command's word for the file.
pub const FILE_FACT: &str = "file ";
/// The facts that say which qipai asked a model and read its replies. The release alone is not enough, since builds of
/// one release can differ in that, so `MODEL_SEAT_VERSION` goes with it.
pub const RELEASE_FACTS: [&str; 2] = [RELEASE_FACT, SEAT_FACT];
const RELEASE_FACT: &str = "release";
const SEAT_FACT: &str = "seat_version";
/// Raise this when models are asked at other moments, or the same replies would give other moves.
const MODEL_SEAT_VERSION: u32 = 2;
/// The number of prompts that are hashed to detect a change in their wording.
const SAMPLE_PROMPTS: usize = 30;

/// The options of a match that affect how its models and programs play.
pub struct MatchContext<'a, G: Playable> {
    pub setup: &'a G::Setup,
    pub fallback: &'a str,
    pub lang: Lang,
    pub move_time: Duration,
}

/// Works out a player's identity. It reads weights and a program's files, and starts and contacts nothing.
pub fn identify<G: Playable>(entrant: &Entrant, context: &MatchContext<'_, G>) -> Result<Identity, Message> {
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
            add("prompts", &hash_prompts(client, context)?);
            add("api", &format!("{:?}", client.endpoint().api).to_lowercase());
            add("deadline", &client.model().deadline);
            add("fallback_version", &G::bot_version(context.fallback));
        }
        Entrant::Program(program) => {
            add("move_time", &context.move_time.as_secs_f64());
            add("fallback_version", &G::bot_version(context.fallback));
            for (word, path) in program.files() {
                // An unreadable file is skipped. The program runs as the same user, so it cannot read it either.
                if let Ok(hash) = hash_file(&path) {
                    add(&format!("{FILE_FACT}{word}"), &hash);
                }
            }
        }
    }
    Ok(identity)
}

/// The identity of a player in a match folder of format 1, which stored none. Everything built in was at version 1
/// then. It is `None` for weights and programs, whose files are unknown.
pub fn first_identity(name: &str, is_model: bool) -> Option<Identity> {
    if name == TRAINED || program_command(name).is_some() {
        return None;
    }
    let facts = if is_model { [SEAT_FACT, "fallback_version"].as_slice() } else { &["bot_version"] };
    Some(facts.iter().chain(&["rules_version"]).map(|&fact| (fact.into(), "1".into())).collect())
}

/// Hashes the prompts that the model would be sent in a seeded game of random moves.
fn hash_prompts<G: Playable>(client: &Client, context: &MatchContext<'_, G>) -> Result<String, Message> {
    let explain = |illegal| G::explain(&illegal);
    let mut table = Table::<G>::new(context.setup.clone()).map_err(explain)?;
    let mut hash = Context::new(&SHA256);
    let mut rng = Rng::new(0);
    let mut prompts = 0;
    while prompts < SAMPLE_PROMPTS {
        match table.turn() {
            Turn::Chance => table.deal(&mut rng).map_err(explain)?,
            Turn::Awaiting(seats) => {
                let seat = seats.first().unwrap_or_default();
                let info = table.info_state(seat);
                let prompt = ChatPrompt::new(&info, client.model(), context.lang, &mut rng);
                hash.update(json!([prompt.system, prompt.user, prompt.schema()]).to_string().as_bytes());
                prompts += 1;
                let mut actions = info.legal_actions();
                let action = actions.swap_remove(rng.below(actions.len() as u32) as usize);
                table.decide(seat, Decision::plain(action)).map_err(explain)?;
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
