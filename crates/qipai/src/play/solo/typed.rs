//! Play by typed lines, for a pipe or a terminal that cannot move its cursor.

use qipai_engine::{Words, normalize};
use qipai_parts::{Line, Playable, Tone};

use super::controller::{Command, Controller};
use crate::app::Outcome;
use crate::console::{self, Keyboard, QUIT};
use crate::play::human::help_rows;

const HELP: Words = Words(
    "h\ta hint; again for the next one, Enter to play it\n\
     undo\ttake back a move; the game then sets no best score\n\
     new\tstart a new game\n\
     table\tshow the table again\n\
     rules\tthe rules at this table\n\
     quit\tleave; the game is saved",
    "h  提示\t提示；再按换下一个，回车确认\n\
     undo  撤销\t撤销一步，本局不再计入最高分\n\
     new  重来\t开始新的一局\n\
     table  棋盘\t重新显示棋盘\n\
     rules  规则\t本局规则\n\
     quit  退出\t离开，对局已保存",
);

pub(super) fn play<G: Playable>(controller: &mut Controller<'_, G>) -> Outcome {
    let lang = controller.lang;
    let mut keyboard = Keyboard::new();
    let mut needs_redraw = true;
    let welcome =
        lang.pick("Type h for a hint, ? for help, quit to leave.", "输入 h 看提示，? 看帮助，quit 退出。");
    console::show([Line::new(Tone::Faint, welcome)])?;
    loop {
        let view = controller.game.info_state().view;
        let notice = std::mem::take(&mut controller.notice);
        if notice.width() > 0 {
            console::show([notice])?;
        }
        if needs_redraw {
            console::show([Line::default(), controller.title()])?;
            console::show(G::small_table(&view, &controller.names, lang))?;
            console::show(controller.advice())?;
        }
        if controller.is_done() {
            return Ok(());
        }
        let prompt = if controller.is_over() {
            let words =
                lang.pick("Type new, undo or quit.", "请输入 new（重来）、undo（撤销）或 quit（退出）。");
            Line::new(Tone::Accent, words)
        } else {
            G::ask(&view, &controller.names, lang)
        };
        console::show([prompt])?;
        needs_redraw = match normalize(&keyboard.read()?).as_str() {
            word if word == "q" || QUIT.contains(&word) => return Ok(()),
            "" => controller.execute(Command::AcceptHint)?,
            "h" | "hint" | "提示" => controller.execute(Command::Hint)?,
            "undo" | "撤销" | "悔棋" => controller.execute(Command::Undo)?,
            "new" | "重来" => controller.execute(Command::New)?,
            "table" | "棋盘" => true,
            "rules" | "规则" => {
                console::say(&G::rules(&view, lang))?;
                false
            }
            "?" | "help" | "帮助" => {
                console::show(help_rows(G::TYPING.get(lang).lines().chain(HELP.get(lang).lines())))?;
                false
            }
            text => match G::parse(&view, text) {
                Ok(action) => controller.execute(Command::Move(action))?,
                Err(why) => {
                    console::show([Line::new(Tone::Bad, why.get(lang))])?;
                    false
                }
            },
        };
    }
}
