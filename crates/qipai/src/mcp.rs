//! `qipai mcp`: the room's tables as tools, over stdio.

use std::io::IsTerminal;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use qipai_engine::{Lang, Message, tr};
use qipai_files::{Home, RoomLock};

use crate::app::{App, Outcome};
use crate::args::ServeArgs;
use crate::{console, serve};

pub(crate) fn run(app: &App) -> Outcome {
    let (home, lang) = (app.home.clone(), app.lang);
    if std::io::stdin().is_terminal() {
        console::notify(&tr!(
            lang,
            "This command is for a chat program to run, as an MCP server. Ctrl-D leaves.",
            "这条命令供聊天程序作为 MCP 服务器运行。按 Ctrl-D 退出。"
        ));
    }
    Ok(qipai_room::serve_stdio(Arc::new(move || find_room(&home, lang)), lang, serve::ASSETS)?)
}

/// A room that is started here lasts as long as this process.
fn find_room(home: &Home, lang: Lang) -> Result<Option<(String, String)>, Message> {
    let link = match RoomLock::take(home)? {
        Err(link) => link,
        Ok(mut lock) => {
            let (server, link) = serve::prepare(home, lang, &ServeArgs::default(), &mut lock)?;
            std::thread::spawn(move || (server.run(), lock).0.map_err(|why| console::notify(why.get(lang))));
            link
        }
    };
    let found = link.split_once("/#key=");
    Ok(found.map(|(url, key)| (url.into(), percent_decode_str(key).decode_utf8_lossy().into())))
}
