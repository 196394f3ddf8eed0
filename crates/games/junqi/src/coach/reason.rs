//! What a player would say for a move, or against it.

use qipai_engine::{Lang, Message, Words, message, tr};

use super::common::percent;
use super::flag::{self, Danger};
use super::odds::Attack;
use crate::bots::belief::{Belief, flag_distances, is_sheltered};
use crate::bots::medium::threats;
use crate::rules::{Action, Kind, POINTS, Point, Public};

/// An attack that is expected to win this much material is worth making, and its target is in danger.
/// For scale, the cheapest piece, a lieutenant, is worth 14.
const NOTABLE_GAIN: f32 = 10.0;

/// Explains the moves of the seat to play by rules of thumb. They only put words to a move, and play no part
/// in choosing it.
pub(super) struct Reasons<'a> {
    belief: &'a Belief<'a>,
    /// The material that a piece of each kind stands to lose to an attack on each point.
    threats: [[f32; Kind::COUNT]; POINTS],
    /// The distance from each point to the nearest enemy that may be a flag.
    to_flag: [i32; POINTS],
}

impl<'a> Reasons<'a> {
    pub(super) fn new(belief: &'a Belief<'a>) -> Reasons<'a> {
        Reasons {
            belief,
            threats: threats(belief, Point::all().collect()),
            to_flag: flag_distances(belief.public, belief.seat, belief.own),
        }
    }

    /// The kind that an action moves, and from where to where.
    fn mover(&self, action: Action) -> Option<(Kind, Point, Point)> {
        let Action::Move(from, to) = action else { return None };
        Some((self.belief.view.kind_on(from)?, from, to))
    }

    fn is_exposed(&self, kind: Kind, point: Point) -> bool {
        self.threats[point.index()][kind as usize] >= NOTABLE_GAIN
    }

    /// The board after a move, supposing that an attack succeeds. One on a camp never does.
    fn after(&self, action: Action) -> Public {
        let mut public = *self.belief.public;
        if let Some((_, from, to)) = self.mover(action)
            && (public.cells[to].is_none() || !is_sheltered(&public, to))
            && let Some(mover) = public.cells.take(from)
        {
            public.points[mover.index()] = Some(to);
            if let Some(target) = public.cells.put(to, mover) {
                public.points[target.index()] = None;
            }
        }
        public
    }

    /// The worst threat to the seat's flag after an action.
    fn danger_after(&self, action: Action) -> Option<Danger> {
        flag::threats(self.belief, &self.after(action), self.belief.seat).first().map(|threat| threat.danger)
    }

    /// The target of the best attack that a quiet move prepares, and that the piece could not already make.
    fn aims_at(&self, kind: Kind, from: Point, to: Point) -> Option<Point> {
        let public = self.after(Action::Move(from, to));
        let seat = self.belief.seat;
        let reached_before = public.board().reach(&self.belief.public.cells, from, kind == Kind::Engineer);
        let targets = public.board().destinations(&public.cells, to, seat, kind);
        let gains = targets
            .filter(|&target| target != from && !reached_before.contains(target))
            .filter_map(|target| Some((Attack::new(self.belief, kind, to, target)?.gain, target)));
        gains
            .filter(|&(gain, _)| gain >= NOTABLE_GAIN)
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, target)| target)
    }

    /// A clause about what the move does. The rules are tried in order, and the first that fits is used.
    pub(super) fn merit(&self, action: Action) -> Message {
        let Some((kind, from, to)) = self.mover(action) else { return message!("waits", "等一手") };
        let public = self.belief.public;
        // A skip leaves the board as it is. `None`, for no threat, is less than every danger.
        let danger_now = self.danger_after(Action::Skip);
        let defends = self.danger_after(action) < danger_now;
        let board = public.board();
        let distance_before = self.to_flag[from.index()];
        let distance_after = self.to_flag[to.index()];
        if let Some(attack) = Attack::new(self.belief, kind, from, to) {
            let aim = if attack.takes_flag > 0.0 {
                Words("goes for the flag", "冲军旗")
            } else if defends {
                Words("defends your flag", "护旗")
            } else if distance_after == 1 {
                Words("opens the way to a flag", "打开通往军旗的路")
            } else if attack.gain >= 0.0 {
                Words("a good fight", "碰得过")
            } else if self.is_exposed(kind, from) {
                Words("strikes before it is struck", "先下手为强")
            } else {
                Words("a probe", "试探")
            };
            return Message::new(|lang| tr!(lang, "{}; {}", "{}；{}", aim.get(lang), attack.words(lang)));
        }
        let home = flag::flag_of(self.belief, self.belief.seat).map(|(_, home)| home);
        let nears_home = home.is_some_and(|home| board.distance(to, home) < board.distance(from, home));
        match self.aims_at(kind, from, to) {
            // An occupied point that gave no `Attack` is a camp, which some presets allow to be attacked in vain.
            _ if public.cells[to].is_some() => {
                message!("waits, as a camp cannot be taken", "行营打不动，等一手")
            }
            _ if defends => message!("shields your flag", "挡住通往军旗的路"),
            _ if distance_after == 1 => message!("steps next to what may be the flag", "逼到疑似军旗的旁边"),
            _ if self.is_exposed(kind, from) && !self.is_exposed(kind, to) => {
                message!("gets out of danger", "避开威胁")
            }
            _ if danger_now.is_some() && nears_home => message!("comes back to help your flag", "回防军旗"),
            Some(target) => message!("prepares an attack on {target}", "准备碰 {target}"),
            _ if board.links(to).is_camp => message!("takes a camp, where it is safe", "占行营，不会被吃"),
            _ if distance_after < distance_before => {
                message!("advances towards an enemy flag", "向敌方军旗推进")
            }
            _ => message!("repositions without a fight", "调整位置，暂不交战"),
        }
    }

    /// A sentence on what `best` would have done, which the move played leaves undone.
    fn missed(&self, best: Action) -> Option<Message> {
        let (kind, from, to) = self.mover(best)?;
        match Attack::new(self.belief, kind, from, to) {
            Some(attack) if attack.takes_flag > 0.0 => {
                Some(message!("That misses a chance at the flag.", "错过了扛旗的机会。"))
            }
            Some(attack) if attack.gain >= NOTABLE_GAIN => {
                Some(message!("That passes up a good attack.", "错过了吃子的机会。"))
            }
            _ => self.is_exposed(kind, from).then(|| {
                Message::new(|lang| {
                    tr!(
                        lang,
                        "That leaves the {} on {from} in danger.",
                        "{from} 的{}还在对方的攻击之下。",
                        kind.name().get(lang)
                    )
                })
            }),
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
        let piece = kind.name();
        let attack = Attack::new(self.belief, kind, from, to);
        let naming_piece =
            |words: &dyn Fn(Lang, &str) -> String| Some(Message::new(|lang| words(lang, piece.get(lang))));
        let is_quiet_move_of_same_piece =
            |(_, start, end): (Kind, Point, Point)| start == from && self.belief.public.cells[end].is_none();
        match attack {
            Some(attack) if attack.gain < 0.0 && kind == Kind::Bomb => {
                Some(message!("A bomb should be kept for a bigger piece.", "炸弹应留给更大的子。"))
            }
            Some(attack) if attack.gain < 0.0 => naming_piece(&|lang, piece| {
                let dies = percent(1.0 - attack.wins);
                tr!(
                    lang,
                    "That attack loses the {piece} {dies} of the time.",
                    "这一碰，{piece}有 {dies} 会阵亡。"
                )
            }),
            _ if self.belief.public.board().links(to).is_headquarters => naming_piece(&|lang, piece| {
                tr!(lang, "The {piece} can never leave a headquarters.", "{piece}进了大本营就不能再动。")
            }),
            _ if self.is_exposed(kind, to) => naming_piece(&|lang, piece| {
                tr!(lang, "On {to} the {piece} is open to attack.", "{piece}在 {to} 容易被吃。")
            }),
            // The right piece went to the wrong place, and no rule of thumb says why.
            _ if self.mover(best).is_some_and(is_quiet_move_of_same_piece) => None,
            _ => self.missed(best),
        }
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Player, RandomPlayer, Rng};
    use qipai_parts::suite;

    use super::*;
    use crate::rules::Junqi;

    #[test]
    fn an_attack_on_a_camp_is_supposed_to_move_nothing() {
        let mut table = suite::table::<Junqi>(&["preset=4gj", "dealt=true"]);
        let mut attacks = 0;
        suite::play_out(&mut table, &mut Rng::new(1), |info, rng| {
            let public = &info.view.public;
            let attacks_camp = |action: &Action| matches!(*action, Action::Move(_, to) if public.cells[to].is_some() && is_sheltered(public, to));
            if attacks < 5
                && let Some(action) = info.legal_actions().into_iter().find(attacks_camp)
            {
                attacks += 1;
                assert_eq!(Reasons::new(&Belief::of(info)).after(action).cells, public.cells);
            }
            RandomPlayer::default().decide(info, rng)
        });
        assert_eq!(attacks, 5);
    }
}
