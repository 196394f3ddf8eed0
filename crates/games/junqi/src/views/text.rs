//! Refusals, results and the rules, in words.

use qipai_engine::{Lang, Message, Words, message, tr};

use crate::rules::{
    ARM_WIDTH, CAMPS, Ending, Exit, FIRST_EXIT_TURN, Illegal, Kind, KindSet, MAX_MISSED, Outcome, Phase,
    Point, Public, View, Visibility,
};

/// The line and the file of a slot, counted from 1 as people do.
fn line_and_file(slot: u8) -> (usize, usize) {
    let slot = usize::from(slot);
    (slot / ARM_WIDTH + 1, slot % ARM_WIDTH + 1)
}

pub(crate) fn explain(illegal: &Illegal) -> Message {
    let about = |kind: Kind, words: &dyn Fn(Lang, &str) -> String| {
        Message::new(|lang| words(lang, kind.name().get(lang)))
    };
    match *illegal {
        Illegal::BadSeats => message!(
            "a table has 4 or 2 seats, and one of them opens",
            "只能是 4 人或 2 人，且先走的必须是其中一人"
        ),
        Illegal::AlreadyDealt => message!("the layouts have already been dealt", "已经布过阵了"),
        Illegal::EmptySlot { slot } => {
            let (line, file) = line_and_file(slot);
            message!(
                "line {line}, file {file} is empty; only camps may be",
                "第 {line} 排第 {file} 列是空的，只有行营可以空着"
            )
        }
        Illegal::Misplaced { kind, slot } => about(kind, &|lang, name| {
            let rule = match kind {
                _ if CAMPS.contains(&slot.into()) => Words("camps start empty", "行营里不能布子"),
                Kind::Flag => Words("the flag goes in a headquarters", "军旗必须放在大本营"),
                Kind::Mine => Words("mines go in the last two lines", "地雷只能放在最后两排"),
                _ => Words("bombs stay off the front line", "炸弹不能放在第一排"),
            };
            let (line, file) = line_and_file(slot);
            let rule = rule.get(lang);
            tr!(
                lang,
                "the {name} cannot stand on line {line}, file {file}: {rule}",
                "{name}不能放在第 {line} 排第 {file} 列：{rule}"
            )
        }),
        Illegal::TooMany { kind, count } => about(kind, &|lang, name| {
            tr!(
                lang,
                "{count} of the {name}, where an army has {}",
                "{name}有 {count} 个，而每方只有 {} 个",
                kind.count()
            )
        }),
        Illegal::NotYourTurn => message!("it is not that seat's turn", "还没轮到这个座位"),
        Illegal::WrongPhase(Phase::Dealing | Phase::Arranging) => {
            message!("the armies are still being arranged", "现在还在布阵")
        }
        Illegal::WrongPhase(Phase::Playing) => {
            message!("the game is under way: move a piece", "对局已经开始，请走棋")
        }
        Illegal::WrongPhase(Phase::Answering) => {
            message!("a draw is on offer: accept or decline", "有人求和，请同意或拒绝")
        }
        Illegal::WrongPhase(Phase::Over(_)) => message!("the game is over", "对局已经结束"),
        Illegal::NotYourPiece(point) => message!("you have no piece on {point}", "{point} 上没有你的棋子"),
        Illegal::NeverMoves(kind) => {
            about(kind, &|lang, name| tr!(lang, "a {name} never moves", "{name}不能移动"))
        }
        Illegal::InHeadquarters => {
            message!("a piece in a headquarters never moves", "大本营里的棋子不能移动")
        }
        Illegal::NoRoute { from, to } => message!(
            "that piece has no clear road or rail from {from} to {to}",
            "这个棋子从 {from} 到 {to} 没有通路"
        ),
        Illegal::OwnSide(point) => message!("your own side stands on {point}", "{point} 上是己方的棋子"),
        Illegal::OccupiedCamp(point) => message!(
            "the piece in the camp on {point} cannot be attacked",
            "{point} 是行营，里面的棋子不能被攻击"
        ),
        Illegal::ClosedHeadquarters => {
            message!("an empty headquarters cannot be entered in this preset", "这套规则下不能走进空的大本营")
        }
        Illegal::NotInPreset => message!(
            "this preset has no skipping, resigning or draw offers",
            "这套规则下不能跳过、投降或求和"
        ),
        Illegal::TooEarly => message!(
            "no resigning or draw offer before turn {FIRST_EXIT_TURN}",
            "第 {FIRST_EXIT_TURN} 步之前不能投降或求和"
        ),
        Illegal::AlreadyOffered => message!("a draw can be offered once a turn", "每步只能求和一次"),
    }
}

pub(super) fn result_text(public: &Public, names: &[String], lang: Lang) -> String {
    match &public.winners().map(|seat| names[seat].as_str()).collect::<Vec<_>>()[..] {
        [] => tr!(lang, "A draw", "和棋"),
        team => tr!(lang, "Victory: {}", "胜方：{}", team.join(lang.pick(" and ", "、"))),
    }
}

/// A move and the piece that makes it, such as `i6-i7 colonel`.
pub(crate) fn move_words(view: &View, from: Point, to: Point, lang: Lang) -> String {
    format!("{from}-{to} {}", view.kind_on(from).map_or("", |kind| kind.name().get(lang)))
}

impl Outcome {
    pub(crate) fn words(self) -> Words {
        match self {
            Outcome::Move => Words("", ""),
            Outcome::Win => Words("wins", "吃子"),
            Outcome::Lose => Words("dies", "被吃"),
            Outcome::Both => Words("both die", "同归于尽"),
            Outcome::Repelled => Words("no effect on a camp", "攻击行营无效"),
        }
    }
}

impl Exit {
    pub(crate) fn words(self) -> Words {
        match self {
            Exit::Flag => Words("out: the flag has fallen", "军旗被夺，出局"),
            Exit::NoMove => Words("out: no move left", "无棋可走，出局"),
            Exit::Timeouts => Words("out: five turns missed", "五次未走，出局"),
            Exit::Resign => Words("resigned", "投降"),
            Exit::Left => Words("left the table", "离开了对局"),
        }
    }
}

impl Ending {
    pub(crate) fn words(self) -> Words {
        match self {
            Ending::Won { .. } => Words("", ""),
            Ending::Blocked { .. } => {
                Words("nobody can move, so material decides", "各方都无棋可走，按子力判定")
            }
            Ending::Quiet => Words("too many moves without a fight", "连续多步没有吃子"),
            Ending::Agreed => Words("by agreement", "各方同意"),
        }
    }
}

impl Kind {
    /// The one character by which players know a kind: the first of its name, or the second in 工兵, 地雷 and 军旗.
    pub(crate) fn short_chinese_name(self) -> String {
        let skipped = usize::from(matches!(self, Kind::Engineer | Kind::Mine | Kind::Flag));
        self.name().get(Lang::Zh).chars().skip(skipped).take(1).collect()
    }
}

impl KindSet {
    /// The kinds, in runs of neighbouring ranks.
    fn runs(self) -> Vec<Vec<Kind>> {
        let kinds: Vec<Kind> = self.iter().collect();
        kinds
            .chunk_by(|&one, &next| next as u8 == one as u8 + 1 && next <= Kind::Marshal)
            .map(Vec::from)
            .collect()
    }

    /// The kinds' names, with runs of three or more ranks shortened, such as `colonel to marshal, bomb`.
    pub(crate) fn in_words(self, lang: Lang) -> String {
        let comma = lang.pick(", ", "、");
        let name = |kind: &Kind| kind.name().get(lang);
        let run = |run: &Vec<Kind>| match &run[..] {
            [first, _, .., last] => tr!(lang, "{} to {}", "{}至{}", name(first), name(last)),
            run => run.iter().map(name).collect::<Vec<_>>().join(comma),
        };
        self.runs().iter().map(run).collect::<Vec<_>>().join(comma)
    }

    /// The kinds' letters, with runs of three or more ranks shortened, such as `5-9B`.
    pub(crate) fn letters(self) -> String {
        self.runs()
            .iter()
            .map(|run| match &run[..] {
                [first, _, .., last] => format!("{}-{}", first.letter(), last.letter()),
                _ => run.iter().map(|kind| kind.letter()).collect(),
            })
            .collect()
    }
}

pub(super) fn rules_text(view: &View, lang: Lang) -> String {
    let rules = view.public.rules;
    let army = Kind::ALL
        .iter()
        .rev()
        .map(|kind| format!("{} {} ×{}", kind.letter(), kind.name().get(lang), kind.count()));
    let sides = match rules.seats {
        2 => tr!(lang, "Seat 0 (bottom) plays seat 1 (top).", "0 号位（下）对 1 号位（上）。"),
        _ => tr!(
            lang,
            "Seats 0 (bottom) and 2 (top) play 1 (right) and 3 (left).",
            "0 号位（下）和 2 号位（上）对 1 号位（右）和 3 号位（左）。"
        ),
    };
    let visibility = match rules.visibility {
        Visibility::Hidden => Words("You see only your own ranks.", "只能看到自己的棋子。"),
        Visibility::Partner => {
            Words("You see your own ranks and your partner's.", "能看到自己和对家的棋子。")
        }
        Visibility::Open => Words("All ranks are open.", "所有棋子都是明的。"),
    };
    let preset = if view.public.variant().exits {
        tr!(
            lang,
            "A piece in a camp cannot be attacked. Fights show no ranks. A seat is also out with no move left, on resigning, or after {MAX_MISSED} skips.",
            "行营里的棋子不能被攻击。交战不公开军衔。无棋可走、投降或跳过 {MAX_MISSED} 次也会出局。"
        )
    } else {
        tr!(
            lang,
            "Turns go clockwise. Every diagonal of an arm's first five lines is a road, but from a rail roads lead only into camps \
                 and to the last line. Curves pass through the centre's corners. An empty headquarters is closed, and attacking a camp \
                 does nothing. As an exception, a bomb survives taking a flag. Fights show both ranks. A seat with no move passes, and \
                 if all do, material decides.",
            "顺时针行棋。前五排的斜线都是公路，但从铁路只能下到行营或底线。弯道经过中央的角点。空的大本营不能进，攻击行营无效。例外：炸弹夺旗后保留。交战会公开双方军衔。无棋可走时跳过，各方都无棋可走则按子力判定。"
        )
    };
    let quiet = rules.quiet.map(|limit| {
        tr!(lang, " More than {limit} moves without a fight is a draw.", "连续超过 {limit} 步不吃子判和。")
    });
    let army = army.collect::<Vec<_>>().join(", ");
    let visibility = visibility.get(lang);
    let quiet = quiet.unwrap_or_default();
    tr!(
        lang,
        "{sides} Take the enemy flags. {visibility}\nAn army: {army}.\n\
             Points are named by column, a to q, and row, 1 to 17 from the bottom.\n\
             A piece takes one step along a road, or slides along one clear rail line, which may follow a curve between two arms, as k6-l7 does. An engineer may turn on the rails. \
             Mines, the flag and pieces in a headquarters never move.\n\
             The higher number wins a fight, and equals both die. A bomb dies with whatever it meets. A mine kills every attacker \
             but an engineer or a bomb, and stays.\nWhen a marshal dies, its flag is shown. A seat whose flag falls is out.\n{preset}{quiet}\n\
             In a layout the flag takes a headquarters, mines the last two lines, and bombs any line but the front.",
        "{sides}夺取敌方军旗者胜。{visibility}\n每方棋子：{army}。\n\
             位置用列 a 到 q、行 1 到 17（自下而上）表示。\n\
             棋子沿公路走一步，或沿一条无阻挡的铁路线直行（可经过相邻两方之间的弯道，如 k6-l7）；工兵可以在铁路上拐弯。地雷、军旗和大本营里的棋子不能移动。\n\
             数字大的吃小的，相同则同归于尽。炸弹与任何棋子同归于尽。除工兵和炸弹外，撞雷者阵亡，地雷保留。\n\
             司令阵亡后亮出军旗。军旗被夺即出局。\n{preset}{quiet}\n\
             布阵时军旗在大本营，地雷在最后两排，炸弹不能在第一排。"
    )
}
