//! Threats to the team's flags.

use qipai_engine::{Lang, Message, Seat, Words, message, tr};
use qipai_parts::{Block, Panel};

use crate::bots::belief::{Belief, is_sheltered};
use crate::rules::{Kind, Piece, Point, Public, are_enemies};

const MAX_SHOWN: usize = 3;

/// What an enemy can do in one move, from the least urgent to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Danger {
    /// It can attack a piece next to the flag.
    Guard,
    /// It can step next to the flag.
    Approach,
    /// It can take the flag.
    Capture,
}

pub(super) struct Threat {
    pub(super) danger: Danger,
    from: Point,
    /// Where it would move.
    to: Point,
}

impl Threat {
    /// `flag` says whose flag is threatened.
    fn words(&self, flag: &str, lang: Lang) -> String {
        let Threat { danger, from, to } = *self;
        match danger {
            Danger::Capture => tr!(lang, "{from} can take {flag} next move.", "{from} 下一步就能扛{flag}。"),
            Danger::Approach => {
                tr!(lang, "{from} can reach {to}, next to {flag}.", "{from} 能走到 {to}，紧挨{flag}。")
            }
            Danger::Guard => {
                tr!(
                    lang,
                    "{from} can attack {to}, which guards {flag}.",
                    "{from} 能碰 {to}，那是{flag}的护卫。"
                )
            }
        }
    }

    /// Whether a move to `point` attacks the enemy, or stands where it wants to go.
    pub(super) fn is_met_at(&self, point: Point) -> bool {
        point == self.from || point == self.to
    }
}

/// The flag of `owner` and its point, if the seat knows which piece that is.
pub(super) fn flag_of(belief: &Belief<'_>, owner: Seat) -> Option<(Piece, Point)> {
    belief.public.army(owner).find(|&(piece, _)| belief.own.kinds(piece).certain() == Some(Kind::Flag))
}

/// Each enemy's worst threat to `owner`'s flag on this board, the worst first.
pub(super) fn threats(belief: &Belief<'_>, public: &Public, owner: Seat) -> Vec<Threat> {
    let Some((_, flag)) = flag_of(belief, owner) else { return Vec::new() };
    let board = public.board();
    let threat = |(enemy, from): (Piece, Point)| {
        let kinds = belief.own.kinds(enemy);
        // A piece is taken to turn corners only once it must be an engineer.
        let kind = kinds.iter().filter(|kind| kind.is_mobile()).last()?;
        let danger = |to: Point| match public.cells[to] {
            _ if to == flag => Some(Danger::Capture),
            _ if board.distance(to, flag) > 1 => None,
            None => Some(Danger::Approach),
            Some(_) => (!is_sheltered(public, to)).then_some(Danger::Guard),
        };
        let moves = board.destinations(&public.cells, from, enemy.seat(), kind);
        moves
            .filter_map(|to| Some(Threat { danger: danger(to)?, from, to }))
            .max_by_key(|threat| threat.danger)
    };
    let mut threats: Vec<Threat> = public.enemies(owner).filter_map(threat).collect();
    threats.sort_by_key(|threat| std::cmp::Reverse(threat.danger));
    threats
}

pub(super) fn panel(belief: &Belief<'_>) -> Panel {
    let public = belief.public;
    let seat = belief.seat;
    let mut blocks = Vec::new();
    for owner in public.alive.iter().filter(|&owner| !are_enemies(owner, seat)) {
        let whose = if owner == seat {
            Words("your flag", "你的军旗")
        } else {
            Words("your partner's flag", "对家的军旗")
        };
        for threat in threats(belief, public, owner).iter().take(MAX_SHOWN) {
            blocks.push(Block::Text(Message::new(|lang| threat.words(whose.get(lang), lang))));
        }
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(message!(
            "No enemy can get next to your flag in one move.",
            "敌子一步之内到不了你的军旗旁边。"
        )));
    }
    if flag_of(belief, seat).is_some_and(|(flag, _)| public.shown[flag.index()].is_some()) {
        blocks.push(Block::Text(message!("Everyone can see where your flag is.", "你的军旗已经亮出。")));
    }
    Panel { key: "flag", title: Words("The flag", "军旗安危"), blocks }
}
