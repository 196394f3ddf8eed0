//! What may be published of a folder. Addresses, commands, paths and the details of faults stay on this machine.

use qipai_catalog::{is_program, program_title};
use qipai_engine::excerpt;
use qipai_llm::Note;
use serde_json::{Value, json};

use crate::plan::Contestant;
use crate::report::Standing;

const MAX_NAME_CHARS: usize = 60;

/// The name that the user gave a player. Without one, it is a model's own name, or the name of a program's file.
pub(super) fn name(player: &Contestant) -> String {
    let model = player.model.as_ref().and_then(|settings| settings.get("model")?.as_str());
    let name = match (&player.player, model) {
        (None, Some(model)) if player.name == "llm" => without_folders(model).into(),
        (None, _) => program_title(&player.name).unwrap_or_else(|| player.name.clone()),
        (Some(_), _) => player.name.clone(),
    };
    excerpt(&name, MAX_NAME_CHARS)
}

/// The facts that must agree for two players of one name to be the same. A player may differ from game to game in some.
pub(super) fn traits(player: &Contestant, game: &str) -> Vec<(String, Value)> {
    let setting = |key: &str| json!(player.model.as_ref().and_then(|settings| settings.get(key)));
    let fact = |key: &str| json!(player.identity.as_ref().and_then(|identity| identity.get(key)));
    // A program may need other arguments in each game, and a name says that it is the same.
    let command = Some(player.source()).filter(|source| is_program(source) && player.player.is_none());
    let everywhere = ["model", "style", "temperature", "max_tokens", "extra"].map(setting);
    let prompt = ["tips", "template", "hide"].map(setting);
    let bot = ["bot_version", "weights"].map(fact);
    vec![("model".into(), json!(everywhere)), (game.into(), json!([prompt, bot, command]))]
}

/// Removes all that is private from one player's part of a report.
pub(super) fn censor(player: &mut Contestant, standing: &mut Standing, name: &str) {
    let is_program = is_program(player.source());
    let title = program_title(player.source()).unwrap_or_else(|| player.source().into());
    player.player = Some(title).filter(|title| title != name && player.model.is_none());
    player.name = name.into();
    if let Some(settings) = &mut player.model {
        settings.shift_remove("url");
        if let Some(Value::String(model)) = settings.get_mut("model") {
            *model = without_folders(model).into();
        }
    }
    let versions = &mut standing.account.versions;
    *versions = versions.iter().map(|version| without_folders(version).into()).collect();
    for note in standing.worst.iter_mut().flat_map(|answer| &mut answer.note) {
        censor_note(note, is_program);
    }
}

/// A fault's details may quote an address, and a failing program's output may be anything, such as a stack trace.
pub(super) fn censor_note(note: &mut Note, is_program: bool) {
    note.version = None;
    if let Some(fallback) = &mut note.fallback {
        fallback.why.clear();
    }
    if is_program {
        note.exchange = None;
    }
}

/// A local server names its model by the path of its file. A provider's `maker/model` is kept whole.
fn without_folders(model: &str) -> &str {
    let is_path = model.starts_with(['/', '.', '~'])
        || model.contains(['\\'])
        || model.contains(":/")
        || model.to_lowercase().ends_with(".gguf");
    let last = model.rsplit(['/', '\\']).find(|part| !part.is_empty());
    last.filter(|_| is_path).unwrap_or(model)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_models_path_is_cut_and_its_maker_is_kept() {
        let names =
            ["/home/me/a.gguf", "me/a.gguf", r"C:\me\a.gguf", "C:/me/a/", "Qwen/Qwen3-8B", "gemma3:4b"];
        assert_eq!(
            names.map(without_folders),
            ["a.gguf", "a.gguf", "a.gguf", "a", "Qwen/Qwen3-8B", "gemma3:4b"]
        );
    }
}
