//! Players' names: the kind of player that each stands for, and its Chinese spellings.

use qipai_engine::{Lang, Words, normalize};

use crate::games::GAMES;

/// The player whose weights the user makes with `qipai train`.
pub const TRAINED: &str = "trained";

/// The bots by which a leaderboard is measured. Their moves must never change.
pub const ANCHORS: [&str; 3] = ["random", "easy", "medium"];

/// A Chinese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

/// What people call the players that every game has.
const TITLES: &[(&str, Words)] = &[
    ("random", Words("Random", "随机")),
    ("easy", Words("Easy", "初级")),
    ("medium", Words("Medium", "中级")),
    ("hard", Words("Hard", "高级")),
    (TRAINED, Words("Trained", "自训")),
    ("llm", Words("Model", "大模型")),
];

/// The Chinese spellings that are not titles.
const NICKNAMES: [(&str, &str); 6] = [
    ("human", "我"),
    ("human", "人"),
    ("human", "真人"),
    ("llm", "模型"),
    ("cmd", "程序"),
    ("coach", "教练"),
];

fn titles() -> impl Iterator<Item = (&'static str, Words)> {
    TITLES.iter().chain(GAMES.iter().flat_map(|game| game.titles)).copied()
}

/// What people call a bot or a model.
pub fn player_title(player: &str, lang: Lang) -> String {
    let known = titles().find(|(id, _)| *id == player);
    known.map_or(player.trim_start_matches("llm:"), |(_, title)| title.get(lang)).into()
}

/// Puts the English id in place of a Chinese name for a player or a kind of player. Any other name stays as it is.
pub fn translate_player(name: &str) -> String {
    let (kind, rest) = name.split_once(COLONS).map_or((name, None), |(kind, rest)| (kind, Some(rest)));
    let kind = normalize(kind);
    let mut spellings = titles().map(|(id, title)| (id, title.get(Lang::Zh))).chain(NICKNAMES);
    match (spellings.find(|(_, chinese)| *chinese == kind), rest) {
        (Some((id, _)), Some(rest)) => format!("{id}:{rest}"),
        (Some((id, _)), None) => id.into(),
        (None, _) => name.into(),
    }
}

/// The one spelling under which a player is stored. What follows a colon is a model's name or a command, and keeps its
/// case.
pub fn canonical_player(name: &str) -> String {
    let name = translate_player(name);
    match name.split_once(COLONS) {
        Some((kind, rest)) => format!("{}:{}", normalize(kind), rest.trim()),
        None => normalize(&name),
    }
}

pub fn is_human(name: &str) -> bool {
    normalize(name) == "human"
}

/// Whether the name is `llm` or `llm:NAME`.
pub fn is_model(name: &str) -> bool {
    name.split(COLONS).next().is_some_and(|kind| normalize(kind) == "llm")
}

/// Whether the name is `cmd:COMMAND`.
pub fn is_program(name: &str) -> bool {
    program_command(name).is_some()
}

/// Splits `NAME=PLAYER` into the name that the user has given, if any, and the player. An `=` after a colon belongs to
/// a command.
pub fn split_name(text: &str) -> (Option<&str>, &str) {
    match text.split_once(['=', '＝']) {
        Some((name, player)) if !name.contains(COLONS) => (Some(name.trim()), player.trim_start()),
        _ => (None, text),
    }
}

/// Returns the `NAME` of `llm:NAME`, or `None` for plain `llm`.
pub(crate) fn model_name(name: &str) -> Option<&str> {
    name.split_once(COLONS).map(|(_, model)| model.trim())
}

/// Returns the `COMMAND` of `cmd:COMMAND`, or `None` if the name is not an outside program's.
pub(crate) fn program_command(name: &str) -> Option<&str> {
    let (kind, command) = name.split_once(COLONS)?;
    (normalize(kind) == "cmd").then_some(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_has_one_stored_form() {
        let names = ["我", " 高级 ", "跟注站", "HARD", "模型：Qwen", "LLM: Qwen", "程序:./Bot a:b", "小明"];
        let stored = ["human", "hard", "station", "hard", "llm:Qwen", "llm:Qwen", "cmd:./Bot a:b", "小明"];
        assert_eq!(names.map(canonical_player), stored);
    }

    #[test]
    fn every_bot_answers_to_a_chinese_title() {
        for bot in GAMES.iter().flat_map(|game| game.players()) {
            let title = player_title(bot, Lang::Zh);
            assert!(!title.is_ascii() && canonical_player(&title) == bot, "{bot} is {title}");
        }
    }
}
