//! `qipai mcp`: the room's tables as tools, over stdio.

use std::io::IsTerminal;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use qipai_engine::{Message, tr};

use crate::app::{App, Outcome};
use crate::console;
use crate::serve::{ASSETS, RoomFinder, ServeArgs};

pub(crate) fn run(app: &App) -> Outcome {
    let finder = Arc::new(RoomFinder::new(app, ServeArgs::default()));
    let lang = app.lang;
    if std::io::stdin().is_terminal() {
        console::notify(&tr!(
            lang,
            "This command is for a chat program to run, as an MCP server. Ctrl-D leaves.",
            "这条命令供聊天程序作为 MCP 服务器运行。按 Ctrl-D 退出。"
        ));
    }
    let rooms = Arc::clone(&finder);
    let served = qipai_room::serve_stdio(Arc::new(move || find_room(&rooms)), lang, ASSETS);
    Ok(served.and(finder.close())?)
}

/// Returns the room's address and the owner's key, or `None` while another process is still opening the room.
fn find_room(finder: &RoomFinder) -> Result<Option<(String, String)>, Message> {
    let link = finder.link()?.unwrap_or_default();
    let found = link.split_once("/#key=");
    Ok(found.map(|(url, key)| (url.into(), percent_decode_str(key).decode_utf8_lossy().into())))
}
