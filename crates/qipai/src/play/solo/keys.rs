//! Play by single keys on a full screen.

use qipai_engine::Words;
use qipai_parts::Key::Letter;
use qipai_parts::{Keys, Line, Playable, Tone};

use super::full_screen::{FullScreen, Press};
use super::{Order, Solo};
use crate::app::Outcome;
use crate::console;
use crate::play::person::help_rows;
use crate::transcript::fitted;

const COMMANDS: Words = Words(
    "u  z  Backspace\ttake back a move; the game then sets no best score\n\
     t\ta hint; again for the next one, Enter to play it\n\
     n\tstart a new game\n\
     q  Ctrl-C\tleave; the game is saved",
    "u  z  退格\t撤销一步，本局不再计入最高分\n\
     t\t提示；再按换下一个，回车确认\n\
     n\t开始新的一局\n\
     q  Ctrl-C\t离开，对局已保存",
);
/// The title, the notice and the two lines of keys.
const OWN_ROWS: usize = 4;

/// What lies over the game until the next key.
#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Help,
    /// These two lose something, and their keys lie next to the moves'.
    ConfirmNew,
    ConfirmUndo,
}

pub(super) fn play<G: Playable>(solo: &mut Solo<'_, G>, keys: &Keys<G::Action>) -> Outcome {
    let outcome = converse(&mut FullScreen::open()?, solo, keys);
    // The full screen takes its picture with it.
    let table = G::small_table(&solo.game.info_state().view, &solo.names, solo.lang);
    let shown = console::show([solo.title()].into_iter().chain(table));
    outcome.and(Ok(shown?))
}

fn converse<G: Playable>(screen: &mut FullScreen, solo: &mut Solo<'_, G>, keys: &Keys<G::Action>) -> Outcome {
    let mut dialog = None;
    while !solo.is_done() {
        screen.draw(if dialog == Some(Dialog::Help) {
            help(solo, keys)
        } else {
            frame(solo, keys, dialog)
        })?;
        let Some(press) = screen.read()? else { continue };
        let asked = dialog.take();
        let has_moved = solo.game.table().can_undo();
        let order = match (asked, press) {
            (Some(Dialog::ConfirmNew), Press::Key(Letter('y'))) => Order::New,
            (Some(Dialog::ConfirmUndo), Press::Key(Letter('y'))) => Order::Undo,
            (Some(_), _) => continue,
            (None, Press::Key(Letter('q'))) => break,
            (None, Press::Key(Letter('?'))) => {
                dialog = Some(Dialog::Help);
                continue;
            }
            (None, Press::Key(Letter('t'))) => Order::Hint,
            (None, Press::Key(Letter('n'))) => Order::New,
            (None, Press::Key(Letter('u' | 'z')) | Press::Backspace) => Order::Undo,
            (None, Press::Enter) => Order::Accept,
            (None, Press::Key(key)) if let Some(action) = keys.action(key) => Order::Move(action.clone()),
            (None, _) => continue,
        };
        match (asked, order) {
            (None, Order::New) if has_moved && !solo.is_over() => dialog = Some(Dialog::ConfirmNew),
            (None, Order::Undo) if solo.game.sets_best() => dialog = Some(Dialog::ConfirmUndo),
            (_, order) => _ = solo.obey(order)?,
        }
    }
    Ok(())
}

fn frame<G: Playable>(solo: &Solo<'_, G>, keys: &Keys<G::Action>, dialog: Option<Dialog>) -> Vec<Line> {
    let lang = solo.lang;
    let question = |en, zh| Line::new(Tone::Accent, lang.pick(en, zh));
    let notice = match dialog {
        Some(Dialog::ConfirmNew) => question("Give up this game? y/n", "放弃这一局？y/n"),
        Some(Dialog::ConfirmUndo) => {
            question("Undo, and set no best score? y/n", "撤销后本局不计最高分，确定？y/n")
        }
        _ if solo.is_over() => question("Press n for a new game.", "按 n 开始新的一局。"),
        _ if solo.notice.width() == 0 => solo.advice().unwrap_or_default(),
        _ => solo.notice.clone(),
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
    let mut lines = vec![solo.title()];
    lines.extend(fitted::<G>(&solo.game.info_state().view, &solo.names, OWN_ROWS, lang));
    lines.extend([
        Line::default().gap(2).join(notice),
        key(Line::default(), (keys.legend.get(lang), Words("move", "移动"))),
        commands.into_iter().fold(Line::default(), key),
    ]);
    lines
}

fn help<G: Playable>(solo: &Solo<'_, G>, keys: &Keys<G::Action>) -> Vec<Line> {
    let lang = solo.lang;
    let margin = || Line::default().gap(2);
    let moves = format!("{}\t{}", keys.legend.get(lang), lang.pick("move", "移动"));
    let mut lines = vec![solo.title(), Line::default()];
    lines.extend(
        G::rules(&solo.game.info_state().view, lang).lines().map(|rule| margin().put(Tone::Plain, rule)),
    );
    lines.push(Line::default());
    lines.extend(help_rows(moves.lines().chain(COMMANDS.get(lang).lines())));
    lines.extend([
        Line::default(),
        margin().put(Tone::Faint, lang.pick("Any key goes back.", "按任意键返回。")),
    ]);
    lines
}
