//! A double click on `qipai.exe`, which gives it a console window that closes as soon as the program ends.

use qipai_engine::Lang;
use windows_sys::Win32::System::Console::GetConsoleProcessList;

use crate::console;

/// Keeps such a window open until Enter is pressed, so that an error in it can be read.
pub(crate) fn hold_window(lang: Lang) {
    if std::env::args_os().len() == 1 && console::is_interactive() && is_alone_in_console() {
        console::notify(lang.pick("Press Enter to close this window.", "按回车键关闭窗口。"));
        // Whether a line comes or the input ends, the window may close.
        let _ = std::io::stdin().read_line(&mut String::new());
    }
}

/// A program that was started from a shell shares its console with that shell.
#[allow(unsafe_code, reason = "the standard library cannot list a console's processes")]
fn is_alone_in_console() -> bool {
    let mut first_id = 0;
    // SAFETY: The buffer has room for the one id that is asked for.
    unsafe { GetConsoleProcessList(&mut first_id, 1) == 1 }
}
