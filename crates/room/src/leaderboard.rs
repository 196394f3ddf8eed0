//! A leaderboard's pages, as the room shows them and as a static site. Its games replay on the room's own tables.

use std::fs;
use std::path::Path;

use qipai_arena::{Leaderboard, PageBody, STYLE, document};
use qipai_engine::{Lang, Message, message};
use qipai_files::{Source, io_problem, replace_file};
use qipai_parts::Json;
use qipai_session::study::{Question, answer_about_file};
use serde::Serialize;
use ts_rs::TS;

use crate::asset::Asset;

/// The ratings for programs. It also marks a folder as a site that may be written again.
const DATA: &str = "leaderboard.json";
/// The tables as one script and one stylesheet, which need no server.
const TABLE_FILES: [&str; 2] = ["embed.js", "embed.css"];

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(crate) enum LeaderboardPage {
    /// The arena's own markup, which has no script and escapes all text.
    Markup {
        title: String,
        html: String,
        css: &'static str,
    },
    Game(PublishedGame),
}

#[derive(Serialize, TS)]
pub(crate) struct PublishedGame {
    title: String,
    subtitle: String,
    /// The link to its player's page.
    back: String,
    #[ts(type = "Replay")]
    replay: Json,
}

/// Makes the page with this name, if there is one. Its links start with `prefix`.
pub(crate) fn page(
    board: &Leaderboard,
    name: &str,
    prefix: &str,
    lang: Lang,
) -> Result<Option<LeaderboardPage>, Message> {
    let Some(page) = board.page(name, prefix, lang)? else { return Ok(None) };
    let title = page.title;
    Ok(Some(match page.body {
        PageBody::Html(html) => LeaderboardPage::Markup { title, html, css: STYLE },
        PageBody::Game { record, subtitle, back } => {
            let source = Source::Upload { name, bytes: record.as_bytes(), max_unpacked_mib: 0 };
            let replay = answer_about_file(source, 1, &Question::default(), lang, &|| Ok(()))?;
            LeaderboardPage::Game(PublishedGame { title, subtitle, back, replay })
        }
    }))
}

/// Writes the site into a folder that is new, empty or an earlier site. Without the web app's `assets` it has no replays.
pub fn write_site(
    mut board: Leaderboard,
    folder: &Path,
    assets: &[Asset],
    lang: Lang,
) -> Result<(), Message> {
    let problem = |error| io_problem(folder, &error);
    fs::create_dir_all(folder).map_err(problem)?;
    let files = fs::read_dir(folder).map_err(problem)?.flatten();
    let existing: Vec<String> = files.map(|file| file.file_name().to_string_lossy().into()).collect();
    if !folder.join(DATA).exists() && existing.iter().any(|name| !name.starts_with('.')) {
        let why = message!(
            "the folder has other files; choose an empty one",
            "文件夹里已有别的文件，请换一个空文件夹"
        );
        return Err(why.in_file(folder));
    }
    let write = |name: &str, bytes: &[u8]| replace_file(&folder.join(name), bytes);
    write(DATA, format!("{:#}\n", board.to_json()).as_bytes())?;
    if assets.is_empty() {
        board.drop_games();
    }
    for (name, bytes, _) in assets.iter().filter(|asset| TABLE_FILES.contains(&asset.0)) {
        write(name, bytes)?;
    }
    let names = board.page_names();
    for name in &names {
        match page(&board, name, "", lang)? {
            Some(LeaderboardPage::Markup { title, html, .. }) => {
                write(name, document(&title, &html, lang).as_bytes())?
            }
            Some(LeaderboardPage::Game(game)) => write(name, game_document(&game, lang).as_bytes())?,
            None => {}
        }
    }
    // A player who has been taken off the board must not stay published.
    for stale in existing.iter().filter(|name| Leaderboard::is_page_name(name) && !names.contains(name)) {
        fs::remove_file(folder.join(stale)).map_err(problem)?;
    }
    Ok(())
}

fn game_document(game: &PublishedGame, lang: Lang) -> String {
    // With no `<` in it, no text can end the element that holds it.
    let data = qipai_parts::to_json(game).get().replace('<', "\\u003c");
    let [script, style] = TABLE_FILES;
    format!(
        "<!doctype html><html lang=\"{}\"><meta charset=\"utf-8\"><title>qipai</title>\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1, viewport-fit=cover\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"connect-src 'none'; object-src 'none'\">\
         <link rel=\"icon\" href=\"data:,\"><link rel=\"stylesheet\" href=\"{style}\">\
         <body><script type=\"application/json\" id=\"game\">{data}</script><script src=\"{script}\"></script></html>",
        lang.pick("en", "zh-CN")
    )
}
