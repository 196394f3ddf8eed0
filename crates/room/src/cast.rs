//! What the players of a hand are called.

use qipai_catalog::{GameInfo, is_human};
use qipai_engine::{Lang, Seat, Words, excerpt, tr};

use crate::limits::MAX_NAME;
use crate::names;
use crate::seating::{OWNER, Sitter};
use crate::wire::SeatState;

/// The players of one hand, as one viewer is told of them.
pub(crate) struct Cast {
    pub(crate) names: Vec<String>,
    pub(crate) players: Vec<String>,
    pub(crate) lang: Lang,
    /// Varies the bots' talk from hand to hand. It is public.
    pub(crate) salt: u64,
}

impl Cast {
    pub(crate) fn new(game: &GameInfo, sitters: &[Sitter], you: Option<Seat>, lang: Lang) -> Cast {
        let chosen = |sitter: &Sitter| sitter.person.as_ref().map(|person| names::visible(&person.name));
        let name = |(seat, sitter): (Seat, &Sitter)| match chosen(sitter) {
            Some(name) if !name.is_empty() => name,
            _ if you == Some(seat) => tr!(lang, "You", "你"),
            _ if sitter.is(OWNER) => tr!(lang, "Host", "房主"),
            _ if is_human(&sitter.player) => tr!(lang, "Player {}", "玩家 {}", seat.0 + 1),
            _ => excerpt(&title(game, &sitter.player, lang), MAX_NAME),
        };
        let plain: Vec<String> = Seat::all(sitters.len()).zip(sitters).map(name).collect();
        let count = |names: &[String], name: &String| names.iter().filter(|other| *other == name).count();
        let numbered = |(at, name): (usize, &String)| match count(&plain, name) {
            1 => name.clone(),
            _ => format!("{name} {}", count(&plain[..=at], name)),
        };
        let players = sitters.iter().map(|sitter| sitter.player.clone()).collect();
        Cast { names: plain.iter().enumerate().map(numbered).collect(), players, lang, salt: 0 }
    }

    pub(crate) fn seats(&self) -> Vec<SeatState> {
        let seat = |(name, player): (&String, &String)| SeatState {
            name: name.clone(),
            player: player.clone(),
            ..SeatState::default()
        };
        self.names.iter().zip(&self.players).map(seat).collect()
    }
}

/// What the page calls a bot or a model.
pub(crate) fn title(game: &GameInfo, player: &str, lang: Lang) -> String {
    const COMMON: &[(&str, Words)] = &[
        ("random", Words("Random", "随机")),
        ("easy", Words("Easy", "初级")),
        ("medium", Words("Medium", "中级")),
        ("hard", Words("Hard", "高级")),
        ("trained", Words("Trained", "自训")),
        ("llm", Words("Model", "大模型")),
    ];
    let known = COMMON.iter().chain(game.titles).find(|(name, _)| *name == player);
    known.map_or(player.trim_start_matches("llm:"), |(_, title)| title.get(lang)).into()
}
