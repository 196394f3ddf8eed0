//! `qipai serve`: the game room.

use std::io::ErrorKind;
use std::net::TcpListener;

use clap::Args;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qipai_engine::{Line, Message, Tone, excerpt, message, tr};
use qipai_files::RoomLock;
use qipai_room::{Config, Limits, Server};

use crate::app::{App, Outcome, Stop};
use crate::console;

/// Tried in turn. A steady port keeps links, and what browsers remember, working after a restart.
const PORTS: std::ops::Range<u16> = 7788..7798;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[cfg(feature = "web")]
pub(crate) use qipai_web::ASSETS;
#[cfg(not(feature = "web"))]
pub(crate) const ASSETS: &[qipai_room::Asset] = &[];

#[derive(Args, Default)]
pub(crate) struct ServeArgs {
    /// [default: 7788, or the next free one]
    #[arg(long, value_name = "N")]
    pub(crate) port: Option<u16>,
    /// The address to listen on; 0.0.0.0 lets in your network [default: 127.0.0.1]
    #[arg(long, value_name = "H")]
    pub(crate) host: Option<String>,
    /// The address at which a name or a proxy serves the room, such as https://cards.example
    #[arg(long, value_name = "URL")]
    pub(crate) public_url: Option<String>,
    /// The most tables with a hand in play [default: 20000]
    #[arg(long, value_name = "N")]
    pub(crate) max_tables: Option<u32>,
    /// Only print the link
    #[arg(long)]
    pub(crate) no_open: bool,
}

pub(crate) fn run(app: &App, args: &ServeArgs) -> Outcome {
    let lang = app.lang;
    let mut lock = match RoomLock::take(&app.home)? {
        Ok(lock) => lock,
        Err(link)
            if args.port.is_none() && args.host.is_none() && args.public_url.is_none() && !args.no_open =>
        {
            console::say(&tr!(lang, "The room is already open: {link}", "房间已经开着：{link}"))?;
            open(&link);
            return Ok(());
        }
        Err(link) => {
            let address = link.split("/#").next().unwrap_or_default();
            return Err(Stop::Failed(message!(
                "a room is already open on this data folder, at {address}; stop it, or set QIPAI_HOME",
                "这个数据目录已有房间在运行：{address}。请先停止它，或另设 QIPAI_HOME"
            )));
        }
    };
    let (server, link) = prepare(app, args, &mut lock)?;
    let friends = match server.shared_url() {
        Some(url) => tr!(lang, "Invitations lead to {url}.", "邀请链接将指向 {url}。"),
        None => tr!(
            lang,
            "Only this machine can reach it. For friends on your network, run `qipai serve --host 0.0.0.0`.",
            "目前只有本机可以访问。想让同一网络的朋友加入，请运行 `qipai serve --host 0.0.0.0`。"
        ),
    };
    console::show([
        Line::plain(tr!(
            lang,
            "The room is open. This link is the owner's, so keep it to yourself:",
            "房间已开放。这是房主的链接，请勿外传："
        )),
        Line::default(),
        Line::new(Tone::Accent, format!("  {link}")),
        Line::default(),
        Line::new(Tone::Faint, friends),
        Line::new(
            Tone::Faint,
            tr!(lang, "Ctrl-C closes it. Every move is already saved.", "按 Ctrl-C 关闭，每一步都已保存。"),
        ),
    ])?;
    if !args.no_open {
        open(&link);
    }
    Ok(server.run()?)
}

/// Finds the data folder's room, or starts one that lasts as long as this process.
pub(crate) struct Finder {
    app: App,
    args: ServeArgs,
}

impl Finder {
    pub(crate) fn new(app: &App, args: ServeArgs) -> Finder {
        Finder { app: app.clone(), args }
    }

    /// The owner's link. There is none while another process is still opening the room.
    pub(crate) fn link(&self) -> Result<Option<String>, Message> {
        let mut lock = match RoomLock::take(&self.app.home)? {
            Ok(lock) => lock,
            Err(link) => return Ok(Some(link).filter(|link| !link.is_empty())),
        };
        let ((server, link), lang) = (prepare(&self.app, &self.args, &mut lock)?, self.app.lang);
        std::thread::spawn(move || (server.run(), lock).0.map_err(|why| console::notify(why.get(lang))));
        Ok(Some(link))
    }
}

/// The room, listening, and the owner's link to it.
fn prepare(app: &App, args: &ServeArgs, lock: &mut RoomLock) -> Result<(Server, String), Message> {
    let config = Config {
        home: app.home.clone(),
        lang: app.lang,
        installation: app.installation.clone(),
        owner_key: std::env::var("QIPAI_OWNER_KEY").ok().filter(|key| !key.is_empty()),
        public_url: args.public_url.clone(),
        limits: Limits {
            open_tables: args.max_tables.unwrap_or(Limits::default().open_tables),
            ..Limits::default()
        },
    };
    let server = Server::new(listen(args)?, config, ASSETS)?;
    let link = format!("{}/#key={}", server.local_url(), utf8_percent_encode(server.owner_key(), ESCAPED));
    lock.announce(&link);
    Ok((server, link))
}

fn listen(args: &ServeArgs) -> Result<TcpListener, Message> {
    let host = args.host.as_deref().unwrap_or("127.0.0.1").trim_matches(['[', ']']);
    let bind = |port| TcpListener::bind((host, port));
    let listener =
        args.port.map_or_else(|| PORTS.map(bind).find(Result::is_ok).unwrap_or_else(|| bind(0)), bind);
    listener.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            message!("that port is in use; choose another with --port", "端口已被占用，请用 --port 换一个")
        }
        _ => message!("cannot listen on {}: {error}", "无法监听 {}：{error}", excerpt(host, 60)),
    })
}

/// With no browser to open, the printed link does.
pub(crate) fn open(link: &str) {
    let has_screen = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].iter().any(|name| std::env::var_os(name).is_some());
    if has_screen {
        let _ = open::that_detached(link);
    }
}
