//! A leaderboard's pages, whose games replay on the room's own tables. `site` writes them out as files.

mod site;

use qipai_arena::{Leaderboard, PageBody, STYLE};
use qipai_engine::{Lang, Message};
use qipai_files::Source;
use qipai_parts::Json;
use qipai_session::study::{Question, answer_about_file};
use serde::Serialize;
use ts_rs::TS;

pub use self::site::write_site;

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
