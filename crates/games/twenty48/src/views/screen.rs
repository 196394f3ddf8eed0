//! The board in a terminal.

use qipai_engine::{Lang, Words, grouped, tr};
use qipai_parts::{Key, Keys, Line, Screen, Tone};

use crate::Direction::{Down, Left, Right, Up};
use crate::rules::board::cell_name;
use crate::rules::{Direction, Event, GOAL, PLAYER, Phase, Spawn, Twenty48, View};

/// A tile has room for six digits and a column on each side.
const TILE_WIDTH: usize = 8;
const MARGIN: usize = 2;
const WIDTH: usize = MARGIN + 4 * (TILE_WIDTH + 1) + 1;

impl Screen for Twenty48 {
    const TYPING: Words = Words(
        "left  right  up  down\tslide the tiles",
        "左  右  上  下\t滑动方块，也可以写 left、right、up、down",
    );
    const REDRAWN: bool = true;
    const KEYS: Option<Keys<Direction>> = Some(Keys {
        legend: Words("Arrows, WASD or HJKL", "方向键、WASD 或 HJKL"),
        moves: &[
            (Left, &[Key::Left, Key::Letter('a'), Key::Letter('h')]),
            (Right, &[Key::Right, Key::Letter('d'), Key::Letter('l')]),
            (Up, &[Key::Up, Key::Letter('w'), Key::Letter('k')]),
            (Down, &[Key::Down, Key::Letter('s'), Key::Letter('j')]),
        ],
    });

    fn table(view: &View, _: &[String], lang: Lang) -> Vec<Line> {
        draw_board(view, 1, lang)
    }

    fn small_table(view: &View, _: &[String], lang: Lang) -> Vec<Line> {
        draw_board(view, 0, lang)
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let margin = Line::default().gap(MARGIN);
        vec![match *event {
            Event::Slid { direction, gained, .. } => {
                let line = margin.join(Line::name(PLAYER, names)).gap(2);
                let line = line.join(Self::show(view, &direction, lang).pad(9));
                if gained == 0 { line } else { line.put(Tone::Good, format!("+{}", grouped(gained.into()))) }
            }
            Event::Spawned(Spawn { cell, tile }) => {
                let place = cell_name(cell.into());
                margin.put(Tone::Faint, tr!(lang, "a new {tile} at {}", "{}出现 {tile}", place.get(lang)))
            }
            Event::Won => margin.put(Tone::Good, tr!(lang, "2048! The game is won.", "合成 2048，获胜！")),
            Event::Over { .. } => return draw_board(view, 1, lang),
        }]
    }

    fn ask(view: &View, _: &[String], lang: Lang) -> Line {
        let names: Vec<&str> = view.legal.iter().map(|direction| direction.name().get(lang)).collect();
        Line::new(Tone::Accent, tr!(lang, "Your move: {}", "请走：{}", names.join(lang.pick(", ", "、"))))
    }

    fn show(_: &View, direction: &Direction, lang: Lang) -> Line {
        Line::plain(format!("{} {}", direction.arrow(), direction.name().get(lang)))
    }
}

/// `padding` is the number of blank lines above and below a tile's number. The frame keeps tiles apart when
/// there is no colour.
fn draw_board(view: &View, padding: usize, lang: Lang) -> Vec<Line> {
    let margin = || Line::default().gap(MARGIN);
    let border = |[left, middle, right]: [&str; 3]| {
        margin().put(Tone::Faint, format!("{left}{}{right}", vec!["─".repeat(TILE_WIDTH); 4].join(middle)))
    };
    let ranks = view.board.ranks();
    let tiles = view.board.tiles();
    let strip = |row: usize, shows_numbers: bool| {
        let mut line = margin().put(Tone::Faint, "│");
        for cell in 4 * row..4 * row + 4 {
            let number = match tiles[cell] {
                tile if tile == 0 || !shows_numbers => String::new(),
                tile if view.fresh == Some(cell as u8) => format!("·{tile}·"),
                tile => tile.to_string(),
            };
            let tone = if ranks[cell] == 0 { Tone::Plain } else { Tone::Tile(ranks[cell]) };
            line = line.put(tone, format!("{number:^TILE_WIDTH$}")).put(Tone::Faint, "│");
        }
        line
    };
    let mut lines = vec![margin().join(score_line(view, lang))];
    for row in 0..4 {
        lines.push(border(if row == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] }));
        for line in 0..=2 * padding {
            lines.push(strip(row, line == padding));
        }
    }
    lines.extend([border(["└", "┴", "┘"]), margin().join(status_line(view, lang))]);
    lines
}

fn score_line(view: &View, lang: Lang) -> Line {
    let gained = if view.gained == 0 { String::new() } else { format!(" +{}", grouped(view.gained.into())) };
    let score = Line::plain(lang.pick("Score ", "得分 "))
        .put(Tone::Strong, grouped(view.score.into()))
        .put(Tone::Good, gained);
    let moves = Line::new(Tone::Faint, tr!(lang, "move {}", "第 {} 步", grouped(view.moves.into())));
    let room = (WIDTH - MARGIN).saturating_sub(score.width() + 1);
    score.gap(1).join(moves.right(room))
}

fn status_line(view: &View, lang: Lang) -> Line {
    let largest = view.board.largest();
    let (tone, words) = match (view.phase, view.won) {
        (Phase::Over, _) if view.stop_at.is_some_and(|tile| largest >= tile) => {
            (Tone::Good, tr!(lang, "{largest} is made: game over.", "已合成 {largest}，游戏结束。"))
        }
        (Phase::Over, true) => (
            Tone::Good,
            tr!(lang, "Game over: a win, with {largest}.", "游戏结束：获胜，最大方块 {largest}。"),
        ),
        (Phase::Over, false) => {
            (Tone::Bad, tr!(lang, "Game over: no move is left.", "游戏结束：已经无法移动。"))
        }
        (_, true) => {
            (Tone::Good, tr!(lang, "2048 is made: a win! Play goes on.", "已合成 2048，获胜！可以继续玩。"))
        }
        (_, false) => {
            let goal = view.stop_at.map_or(GOAL, |tile| tile.min(GOAL));
            (Tone::Faint, tr!(lang, "Merge equal tiles to make {goal}.", "合并相同的方块，凑出 {goal}。"))
        }
    };
    Line::new(tone, words)
}
