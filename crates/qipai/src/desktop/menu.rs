//! The menu bar on macOS. There, keys such as Cmd-V and Cmd-Q work only as the shortcuts of menu items.

use std::sync::Arc;

use muda::accelerator::{Accelerator, Code, Modifiers};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};
use qipai_engine::Lang;

/// Shows the menu bar for as long as the result is kept. The event loop must have been built.
pub(super) fn install(lang: Lang, on_quit: impl Fn() + Send + Sync + 'static) -> muda::Result<Menu> {
    let label = |english, chinese| Some(lang.pick(english, chinese));
    // The system's own Quit would end the process before the database is closed and the window's size is saved.
    let shortcut = Accelerator::new(Modifiers::META, Code::KeyQ);
    let quit = MenuItem::new(lang.pick("Quit qipai", "退出 qipai"), true, Some(shortcut));
    let quit_id = quit.id().clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id == quit_id {
            on_quit();
        }
    })));
    let application = Submenu::with_items(
        "qipai",
        true,
        &[
            &PredefinedMenuItem::hide(label("Hide qipai", "隐藏 qipai")),
            &PredefinedMenuItem::hide_others(label("Hide Others", "隐藏其他")),
            &PredefinedMenuItem::separator(),
            &quit,
        ],
    )?;
    let edit = Submenu::with_items(
        lang.pick("Edit", "编辑"),
        true,
        &[
            &PredefinedMenuItem::undo(label("Undo", "撤销")),
            &PredefinedMenuItem::redo(label("Redo", "重做")),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::cut(label("Cut", "剪切")),
            &PredefinedMenuItem::copy(label("Copy", "拷贝")),
            &PredefinedMenuItem::paste(label("Paste", "粘贴")),
            &PredefinedMenuItem::select_all(label("Select All", "全选")),
        ],
    )?;
    let window = Submenu::with_items(
        lang.pick("Window", "窗口"),
        true,
        &[
            &PredefinedMenuItem::minimize(label("Minimize", "最小化")),
            &PredefinedMenuItem::close_window(label("Close Window", "关闭窗口")),
        ],
    )?;
    let menu = Menu::with_items(&[&application, &edit, &window])?;
    menu.init_for_nsapp();
    Ok(menu)
}
