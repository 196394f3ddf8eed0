//! Play by single keys on a full screen.

use qipai_engine::Words;
use qipai_parts::Key::Letter;
use qipai_parts::{Keys, Line, Playable, Tone};

use super::controller::{Command, Controller};
use super::full_screen::{FullScreen, KeyPress};
use crate::app::Outcome;
use crate::console;
use crate::play::human::help_rows;
use crate::transcript::table_to_fit;

const HELP: Words = Words(
    "u  z  Backspace\ttake back a move; the game then sets no best score\n\
     t\ta hint; again for the next one, Enter to play it\n\
     n\tstart a new game\n\
     q  Ctrl-C\tleave; the game is saved",
    "u  z  退格\t撤销一步，本局不再计入最高分\n\
     t\t提示；再按换下一个，回车确认\n\
     n\t开始新的一局\n\
     q  Ctrl-C\t离开，对局已保存",
);
/// The rows around the table: the title, the notice and the two lines of keys.
const FRAME_ROWS: usize = 4;

/// What lies over the game until the next key.
#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Help,
    /// A new game and an undo both lose something, and their keys lie next to the moves', so both are confirmed.
    ConfirmNew,
    ConfirmUndo,
}

pub(super) fn play<G: Playable>(controller: &mut Controller<'_, G>, keys: &Keys<G::Action>) -> Outcome {
    let outcome = event_loop(&mut FullScreen::open()?, controller, keys);
    // The alternate screen has vanished, so the last position is printed again.
    let table = G::small_table(&controller.game.info_state().view, &controller.names, controller.lang);
    let shown = console::show([controller.title()].into_iter().chain(table));
    outcome.and(Ok(shown?))
}

fn event_loop<G: Playable>(
    screen: &mut FullScreen,
    controller: &mut Controller<'_, G>,
    keys: &Keys<G::Action>,
) -> Outcome {
    let mut dialog = None;
    while !controller.is_done() {
        screen.draw(if dialog == Some(Dialog::Help) {
            help(controller, keys)
        } else {
            frame(controller, keys, dialog)
        })?;
        let Some(press) = screen.read()? else { continue };
        let open_dialog = dialog.take();
        let has_moved = controller.game.table().can_undo();
        let command = match (open_dialog, press) {
            (Some(Dialog::ConfirmNew), KeyPress::Key(Letter('y'))) => Command::New,
            (Some(Dialog::ConfirmUndo), KeyPress::Key(Letter('y'))) => Command::Undo,
            (Some(_), _) => continue,
            (None, KeyPress::Key(Letter('q'))) => break,
            (None, KeyPress::Key(Letter('?'))) => {
                dialog = Some(Dialog::Help);
                continue;
            }
            (None, KeyPress::Key(Letter('t'))) => Command::Hint,
            (None, KeyPress::Key(Letter('n'))) => Command::New,
            (None, KeyPress::Key(Letter('u' | 'z')) | KeyPress::Backspace) => Command::Undo,
            (None, KeyPress::Enter) => Command::AcceptHint,
            (None, KeyPress::Key(key)) if let Some(action) = keys.action(key) => {
                Command::Move(action.clone())
            }
            (None, _) => continue,
        };
        match (open_dialog, command) {
            (None, Command::New) if has_moved && !controller.is_over() => dialog = Some(Dialog::ConfirmNew),
            (None, Command::Undo) if controller.game.sets_best() => dialog = Some(Dialog::ConfirmUndo),
            (_, command) => {
                controller.execute(command)?;
            }
        }
    }
    Ok(())
}

fn frame<G: Playable>(
    controller: &Controller<'_, G>,
    keys: &Keys<G::Action>,
    dialog: Option<Dialog>,
) -> Vec<Line> {
    let lang = controller.lang;
    let question = |en, zh| Line::new(Tone::Accent, lang.pick(en, zh));
    let notice = match dialog {
        Some(Dialog::ConfirmNew) => question("Give up this game? y/n", "放弃这一局？y/n"),
        Some(Dialog::ConfirmUndo) => {
            question("Undo, and set no best score? y/n", "撤销后本局不计最高分，确定？y/n")
        }
        _ if controller.is_over() => question("Press n for a new game.", "按 n 开始新的一局。"),
        _ if controller.notice.width() == 0 => controller.advice().unwrap_or_default(),
        _ => controller.notice.clone(),
    };
    let commands = [
        ("u", Words("undo", "撤销")),
        ("t", Words("hint", "提示")),
        ("n", Words("new", "重来")),
        ("?", Words("help", "帮助")),
        ("q", Words("quit", "退出")),
    ];
    let key = |line: Line, (key, meaning): (&str, Words)| {
        line.gap(2).put(Tone::Strong, key).gap(1).put(Tone::Faint, meaning.get(lang))
    };
    let mut lines = vec![controller.title()];
    lines.extend(table_to_fit::<G>(&controller.game.info_state().view, &controller.names, FRAME_ROWS, lang));
    lines.extend([
        Line::default().gap(2).join(notice),
        key(Line::default(), (keys.legend.get(lang), Words("move", "移动"))),
        commands.into_iter().fold(Line::default(), key),
    ]);
    lines
}

fn help<G: Playable>(controller: &Controller<'_, G>, keys: &Keys<G::Action>) -> Vec<Line> {
    let lang = controller.lang;
    let margin = || Line::default().gap(2);
    let moves = format!("{}\t{}", keys.legend.get(lang), lang.pick("move", "移动"));
    let mut lines = vec![controller.title(), Line::default()];
    lines.extend(
        G::rules(&controller.game.info_state().view, lang)
            .lines()
            .map(|rule| margin().put(Tone::Plain, rule)),
    );
    lines.push(Line::default());
    lines.extend(help_rows(moves.lines().chain(HELP.get(lang).lines())));
    lines.extend([
        Line::default(),
        margin().put(Tone::Faint, lang.pick("Any key goes back.", "按任意键返回。")),
    ]);
    lines
}
