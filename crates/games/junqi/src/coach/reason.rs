//! What a player would say for a move, or against it.

use qipai_engine::{Lang, Message, message, tr};

use super::flag::{self, Danger};
use super::odds::Attack;
use super::percent;
use crate::board::POINTS;
use crate::bots::outlook::{Outlook, distances};
use crate::bots::scoring::threats;
use crate::{Action, Kind, Point};

/// A piece that stands to lose this much material to an attack is in danger.
const DANGER: f32 = 10.0;

pub(super) struct Reasons<'a> {
    outlook: &'a Outlook<'a>,
    threats: [[f32; 12]; POINTS],
    to_flag: [i32; POINTS],
}

impl<'a> Reasons<'a> {
    pub(super) fn new(outlook: &'a Outlook<'a>) -> Reasons<'a> {
        let may_be_flag = |piece| outlook.memory.own.kinds(piece).contains(Kind::Flag);
        Reasons {
            outlook,
            threats: threats(outlook),
            to_flag: distances(outlook.public, outlook.seat, may_be_flag),
        }
    }

    fn mover(&self, action: Action) -> Option<(Kind, Point, Point)> {
        let Action::Move(from, to) = action else { return None };
        Some((self.outlook.view.ranks[self.outlook.public.cells[from.index()]?.index()]?, from, to))
    }

    fn is_exposed(&self, kind: Kind, point: Point) -> bool {
        self.threats[point.index()][kind as usize] >= DANGER
    }

    /// The worst threat to the flag after a move, supposing that an attack succeeds.
    fn danger_after(&self, action: Action) -> Option<Danger> {
        let mut public = self.outlook.public.clone();
        if let Some((_, from, to)) = self.mover(action) {
            let mover = public.cells[from.index()].take();
            let target = std::mem::replace(&mut public.cells[to.index()], mover);
            mover.into_iter().for_each(|piece| public.points[piece.index()] = Some(to));
            target.into_iter().for_each(|piece| public.points[piece.index()] = None);
        }
        flag::threats(self.outlook, &public, self.outlook.seat).first().map(|threat| threat.danger)
    }

    /// A clause about what the move does.
    pub(super) fn merit(&self, action: Action) -> Message {
        let Some((kind, from, to)) = self.mover(action) else { return message!("waits", "等一手") };
        let (public, now) = (self.outlook.public, self.danger_after(Action::Skip));
        let defends = self.danger_after(action) < now;
        if let Some(attack) = Attack::new(self.outlook, kind, from, to) {
            return Message::new(|lang| match attack.words(lang) {
                odds if defends => tr!(lang, "defends the flag; {odds}", "护旗；{odds}"),
                odds => odds,
            });
        }
        let (before, after) = (self.to_flag[from.index()], self.to_flag[to.index()]);
        let links = public.board().links(to);
        match () {
            () if public.cells[to.index()].is_some() => {
                message!("waits, as a camp cannot be taken", "行营打不动，等一手")
            }
            () if defends => message!("shields your flag", "挡住通往军旗的路"),
            () if after == 1 => message!("steps next to what may be the flag", "逼到疑似军旗的旁边"),
            () if self.is_exposed(kind, from) && !self.is_exposed(kind, to) => {
                message!("gets out of danger", "避开威胁")
            }
            () if links.is_camp => message!("takes a camp, where it is safe", "占行营，不会被吃"),
            () if after < before => message!("heads for an enemy flag", "向敌方军旗推进"),
            () if now.is_some() => {
                message!("regroups while your flag is under pressure", "军旗吃紧，调子回防")
            }
            () => message!("repositions without a fight", "调整位置，暂不交战"),
        }
    }

    /// A sentence on what is wrong with `played`, if anything shows.
    pub(super) fn flaw(&self, played: Action, best: Action) -> Option<Message> {
        let danger = self.danger_after(played);
        if danger > self.danger_after(best) && danger >= Some(Danger::Approach) {
            return Some(message!("That leaves the way to your flag open.", "这样军旗门户大开。"));
        }
        let Some((kind, from, to)) = self.mover(played) else {
            return Some(message!("A skip gives the move away.", "跳过白白让了一手。"));
        };
        let (piece, attack) = (kind.name(), Attack::new(self.outlook, kind, from, to));
        let words =
            |words: &dyn Fn(Lang, &str) -> String| Some(Message::new(|lang| words(lang, piece.get(lang))));
        match attack {
            Some(attack) if attack.gain < 0.0 && kind == Kind::Bomb => {
                Some(message!("A bomb should be kept for a bigger piece.", "炸弹应留给更大的子。"))
            }
            Some(attack) if attack.gain < 0.0 => words(&|lang, piece| {
                let dies = percent(1.0 - attack.wins);
                tr!(
                    lang,
                    "That attack loses the {piece} {dies} of the time.",
                    "这一碰，{piece}有 {dies} 会阵亡。"
                )
            }),
            _ if self.outlook.public.board().links(to).is_headquarters => words(&|lang, piece| {
                tr!(lang, "The {piece} can never leave a headquarters.", "{piece}进了大本营就不能再动。")
            }),
            _ if self.is_exposed(kind, to) => words(&|lang, piece| {
                tr!(lang, "On {to} the {piece} is open to attack.", "{piece}在 {to} 容易被吃。")
            }),
            _ => None,
        }
    }
}
