//! A leaderboard as a static site, which needs no room to serve it.

use std::fs;
use std::path::Path;

use qipai_arena::{Leaderboard, document};
use qipai_engine::{Lang, Message, message};
use qipai_files::{io_problem, replace_file};

use super::{LeaderboardPage, PublishedGame, page};
use crate::asset::Asset;

/// The ratings for programs. It also marks a folder as a site that may be written again.
const DATA: &str = "leaderboard.json";
/// The tables as one script and one stylesheet, which need no server.
const TABLE_FILES: [&str; 2] = ["embed.js", "embed.css"];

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
