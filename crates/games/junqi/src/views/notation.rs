//! Moves and commands as people type them, in either language.

use qipai_engine::{Lang, Message, Notation, Rng, Words, excerpt, message, normalize};

use super::text::{explain, rules_text};
use crate::rules::{Action, FILLED_SLOTS, Illegal, Junqi, Layout, Phase, Point, SIDE, View};

const MAX_BYTES: usize = 400;
/// While a seat arranges, text with a character for every piece is read as a layout and not as a swap.
const MIN_LAYOUT_CHARS: usize = FILLED_SLOTS.len();
/// Words that may stand around the two points of a move, and mean nothing.
const FILLER_WORDS: [&str; 10] = ["move", "swap", "to", "with", "and", "交换", "换", "走", "到", "吃"];
const SWAP_WORDS: [&str; 2] = ["swap", "换"];

impl Notation for Junqi {
    const NAME: Words = Words("Junqi", "四国军棋");
    const NICKNAMES: &'static [&'static str] = &["军棋", "四国"];
    const UNIT: Words = Words("points", "得分");
    const HAND: Words = Words("game", "局");

    fn parse(view: &View, text: &str) -> Result<Action, Message> {
        read_action(text, view)
    }

    fn notate(action: &Action) -> String {
        match action {
            Action::Move(from, to) => format!("{from}-{to}"),
            Action::Arrange(layout) | Action::Ready(layout) => layout.to_string(),
            Action::Skip => "skip".into(),
            Action::Resign => "resign".into(),
            Action::OfferDraw => "draw".into(),
            Action::Accept => "accept".into(),
            Action::Decline => "decline".into(),
            Action::Leave => "leave".into(),
        }
    }

    fn explain(illegal: &Illegal) -> Message {
        explain(illegal)
    }

    fn rules(view: &View, lang: Lang) -> String {
        rules_text(view, lang)
    }
}

fn read_action(text: &str, view: &View) -> Result<Action, Message> {
    if text.trim().len() > MAX_BYTES {
        return Err(message!("a move takes at most {MAX_BYTES} bytes", "一步棋最多 {MAX_BYTES} 字节"));
    }
    let text = normalize(text.trim());
    let phase = view.public.phase;
    let word = text.trim_end_matches(['!', '。']);
    Ok(match (word.trim_end_matches('.'), phase) {
        ("ready" | "ok" | "start" | "完成" | "准备" | "开始", Phase::Arranging) => {
            Action::Ready(view.layout())
        }
        // Parsing has no RNG, so the present layout is the seed. It is secret, and so is what follows from
        // it.
        ("random" | "随机", Phase::Arranging) => {
            let mut rng = Rng::new(0);
            for letter in view.layout().to_string().bytes() {
                rng = rng.fork(letter.into());
            }
            Action::Arrange(Layout::sensible(view.public.rules.preset, &mut rng))
        }
        ("accept" | "y" | "yes" | "同意", _) => Action::Accept,
        ("decline" | "n" | "no" | "拒绝" | "不同意", _) => Action::Decline,
        ("skip" | "pass" | "跳过", _) => Action::Skip,
        ("resign" | "投降" | "认输", _) => Action::Resign,
        ("draw" | "offer draw" | "求和", _) => Action::OfferDraw,
        (_, Phase::Arranging) if word.chars().count() >= MIN_LAYOUT_CHARS => {
            Action::Ready(Layout::read(word)?)
        }
        (_, Phase::Arranging) => Action::Arrange(swap(view, read_points(word)?)?),
        _ if SWAP_WORDS.iter().any(|verb| word.contains(verb)) => {
            return Err(message!("pieces are swapped only while arranging", "只有布阵时才能交换棋子"));
        }
        _ => read_points(word).map(|[from, to]| Action::Move(from, to))?,
    })
}

/// The viewer's layout with the pieces on two points exchanged.
fn swap(view: &View, points: [Point; 2]) -> Result<Layout, Message> {
    let arm = view.public.rules.arm(view.seat.unwrap_or_default());
    let mut layout = view.layout();
    let slot = |point: Point| point.slot_in(arm).ok_or_else(|| explain(&Illegal::NotYourPiece(point)));
    layout.0.swap(slot(points[0])?, slot(points[1])?);
    Ok(layout)
}

/// Reads two points: `i6 i7`, or rows and columns as in `11,8 10,8`.
fn read_points(text: &str) -> Result<[Point; 2], Message> {
    // A piece's name may follow in brackets. "from" is dropped only in front, where it cannot reverse the move.
    let text = text
        .rsplit_once('(')
        .filter(|(_, label)| !label.contains(|c: char| c.is_ascii_digit()))
        .map_or(text, |(text, _)| text);
    let text = text.trim_start_matches("move").trim_start_matches('走').trim_start();
    let text = text.trim_start_matches("from").trim_start_matches('从');
    if text.contains(['<', '←']) || ["to", "到", "吃"].iter().any(|word| text.starts_with(word)) {
        return Err(message!(
            "name the piece's point first, and then where it goes",
            "请先写棋子的位置，再写要去的位置"
        ));
    }
    let text = FILLER_WORDS.iter().fold(text.to_string(), |text, word| text.replace(word, " "));
    let unreadable = || message!("give two points, such as i6 i7", "请给出两个位置，例如 i6 i7");
    // An `x` between the points marks a capture, and is no column.
    let letters: Vec<char> = text.chars().filter(|&c| c.is_alphabetic() && c != 'x').collect();
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let number = |digits: &str| digits.parse::<i64>().unwrap_or(i64::MAX);
    let missing = |name: String| {
        message!("{} is not a point of the board", "棋盘上没有 {} 这个位置", excerpt(&name, 20))
    };
    let by_name = |letter: char, row: &str| {
        Point::at(SIDE - number(row), i64::from(u32::from(letter)) - i64::from(b'a'))
            .ok_or_else(|| missing(format!("{letter}{row}")))
    };
    let by_coords = |row: &str, column: &str| {
        Point::at(number(row), number(column)).ok_or_else(|| missing(format!("[{row},{column}]")))
    };
    let has_negative = [" -", "[-", ",-", "(-"].iter().any(|sign| {
        format!(" {text}").split(sign).skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    });
    match (&letters[..], &numbers[..]) {
        (&[one, other], &[first, second])
            if text.contains(&format!("{one}{first}")) && text.contains(&format!("{other}{second}")) =>
        {
            Ok([by_name(one, first)?, by_name(other, second)?])
        }
        ([], &[row, column, to_row, to_column]) if !has_negative => {
            Ok([by_coords(row, column)?, by_coords(to_row, to_column)?])
        }
        _ => Err(unreadable()),
    }
}

/// Reads one point, by its name or as `row,column`. Writing it twice lets the reader of moves do the work.
pub(super) fn read_point(text: &str) -> Result<Point, Message> {
    read_points(&normalize(&format!("{text} {text}"))).map(|[point, _]| point)
}
