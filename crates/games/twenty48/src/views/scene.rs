//! The board as the web page draws it. Cells are numbered row by row.

use std::time::Duration;

use qipai_engine::{Events, Lang, grouped, tr};
use qipai_parts::{Json, Line, Screen, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use crate::rules::{Event, PLAYER, Twenty48, View, travels};

#[derive(Serialize, TS)]
pub(crate) struct Scene {
    board: Vec<u32>,
    score: u32,
    moves: u32,
    /// The points of the last move.
    gained: u32,
    /// Where each tile went in the last move, and whether it merged there.
    slides: Vec<(usize, usize, bool)>,
    /// The cell of the newest tile.
    fresh: Option<u8>,
    /// The last move made the first 2048.
    just_won: bool,
}

impl WebView for Twenty48 {
    const PAGE_TYPES: Option<fn() -> String> = Some(typescript::<Scene, ()>);
    const SHOWS_CHANCE_APART: bool = false;
    const BOT_DELAY: Duration = Duration::from_millis(250);

    fn scene<'a>(view: &View, events: impl Events<'a, Event>, _: Lang) -> Json {
        let last_slide = events.clone().rev().find_map(|event| match *event {
            Event::Slid { direction, before, .. } => Some(travels(before, direction)),
            _ => None,
        });
        let slides =
            last_slide.unwrap_or_default().into_iter().map(|travel| (travel.from, travel.to, travel.merged));
        let mut since_slide = events.rev().take_while(|event| !matches!(event, Event::Slid { .. }));
        to_json(&Scene {
            board: view.board.tiles().into(),
            score: view.score,
            moves: view.moves,
            gained: view.gained,
            slides: slides.collect(),
            fresh: view.fresh,
            just_won: since_slide.any(|event| *event == Event::Won),
        })
    }

    fn summary<'a>(view: &View, _: impl Events<'a, Event>, _: &[String], lang: Lang) -> Summary {
        let score = grouped(view.score.into());
        let moves = grouped(view.moves.into());
        let largest = view.board.largest();
        Summary {
            headline: tr!(lang, "Game over: {score} points", "游戏结束：{score} 分"),
            details: vec![tr!(
                lang,
                "{moves} moves, largest tile {largest}",
                "共 {moves} 步，最大方块 {largest}"
            )],
            winners: if view.won { vec![PLAYER] } else { Vec::new() },
        }
    }

    fn log(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        match event {
            Event::Spawned(_) | Event::Over { .. } => Vec::new(),
            _ => Self::narrate(event, view, names, lang),
        }
    }
}
