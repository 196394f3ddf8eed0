//! Moves and commands as people type them, in either language.

use qipai_engine::{Message, Rng, excerpt, message, normalize};

use crate::rules::{Action, Illegal, Layout, Phase, Point, View};

const MAX_BYTES: usize = 400;
const LINKS: [&str; 10] = ["move", "swap", "to", "with", "and", "交换", "换", "走", "到", "吃"];
const SWAPS: [&str; 2] = ["swap", "换"];

pub(crate) fn read_action(text: &str, view: &View) -> Result<Action, Message> {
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
        // The present layout is secret, so one that follows from it is too.
        ("random" | "随机", Phase::Arranging) => {
            let seed =
                view.layout().to_string().bytes().fold(Rng::new(0), |rng, letter| rng.fork(letter.into()));
            Action::Arrange(Layout::sensible(view.public.rules.preset, &mut { seed }))
        }
        ("accept" | "y" | "yes" | "同意", _) => Action::Accept,
        ("decline" | "n" | "no" | "拒绝" | "不同意", _) => Action::Decline,
        ("skip" | "pass" | "跳过", _) => Action::Skip,
        ("resign" | "投降" | "认输", _) => Action::Resign,
        ("draw" | "offer draw" | "求和", _) => Action::OfferDraw,
        (_, Phase::Arranging) if word.chars().count() >= 25 => Action::Ready(Layout::read(word)?),
        (_, Phase::Arranging) => Action::Arrange(swap(view, points(word)?)?),
        _ if SWAPS.iter().any(|verb| word.contains(verb)) => {
            return Err(message!("pieces are swapped only while arranging", "只有布阵时才能交换棋子"));
        }
        _ => points(word).map(|[from, to]| Action::Move(from, to))?,
    })
}

fn swap(view: &View, points: [Point; 2]) -> Result<Layout, Message> {
    let (arm, mut layout) = (view.public.rules.arm(view.seat.unwrap_or_default()), view.layout());
    let slot = |point: Point| {
        point.slot_in(arm).ok_or_else(|| crate::views::text::explain(&Illegal::NotYourPiece(point)))
    };
    layout.0.swap(slot(points[0])?, slot(points[1])?);
    Ok(layout)
}

/// Two points: `i6 i7`, or rows and columns as in `11,8 10,8`.
fn points(text: &str) -> Result<[Point; 2], Message> {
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
    let text = LINKS.iter().fold(text.to_string(), |text, link| text.replace(link, " "));
    let unreadable = || message!("give two points, such as i6 i7", "请给出两个位置，例如 i6 i7");
    let letters: Vec<char> = text.chars().filter(|&c| c.is_alphabetic() && c != 'x').collect();
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let number = |digits: &str| digits.parse::<i64>().unwrap_or(i64::MAX);
    let missing = |name: String| {
        message!("{} is not a point of the board", "棋盘上没有 {} 这个位置", excerpt(&name, 20))
    };
    let named = |letter: char, rank: &str| {
        Point::at(17 - number(rank), i64::from(u32::from(letter)) - 97)
            .ok_or_else(|| missing(format!("{letter}{rank}")))
    };
    let placed = |row: &str, column: &str| {
        Point::at(number(row), number(column)).ok_or_else(|| missing(format!("[{row},{column}]")))
    };
    let negative = [" -", "[-", ",-", "(-"].iter().any(|sign| {
        format!(" {text}").split(sign).skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    });
    match (&letters[..], &numbers[..]) {
        (&[one, other], &[first, second])
            if text.contains(&format!("{one}{first}")) && text.contains(&format!("{other}{second}")) =>
        {
            Ok([named(one, first)?, named(other, second)?])
        }
        ([], &[row, column, to_row, to_column]) if !negative => {
            Ok([placed(row, column)?, placed(to_row, to_column)?])
        }
        _ => Err(unreadable()),
    }
}

/// A point by its name, or as `row,column`.
pub(crate) fn read_point(text: &str) -> Result<Point, Message> {
    points(&normalize(&format!("{text} {text}"))).map(|[point, _]| point)
}
