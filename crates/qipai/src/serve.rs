//! `qipai serve`: the game room.

use std::io::{ErrorKind, IsTerminal};
use std::net::TcpListener;
use std::sync::{Mutex, PoisonError};

use clap::Args;
use qipai_engine::{Message, excerpt, message, tr};
use qipai_files::RoomLock;
use qipai_parts::{Line, Tone};
use qipai_room::{Closer, Config, Limits, OwnerKey, Server};

use crate::app::{App, Outcome, Stop};
use crate::console;

/// Tried in turn. A steady port keeps links, and what browsers remember, working after a restart.
const PORTS: std::ops::Range<u16> = 7788..7798;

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
    /// Replace the owner's key, so that earlier links stop working
    #[arg(long)]
    pub(crate) new_key: bool,
    /// Do not open the browser
    #[arg(long)]
    pub(crate) no_open: bool,
}

pub(crate) fn run(app: &App, args: &ServeArgs) -> Outcome {
    let lang = app.lang;
    let _lock = match RoomLock::take(&app.home)? {
        Ok(lock) => lock,
        Err(link)
            if args.port.is_none()
                && args.host.is_none()
                && args.public_url.is_none()
                && !args.no_open
                && !args.new_key =>
        {
            let shown = shown_link(app, &link);
            console::say(&tr!(lang, "The room is already open: {shown}", "房间已经开着：{shown}"))?;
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
    let server = prepare(app, args)?;
    let link = server.owner_link();
    let friends = match server.shared_url() {
        Some(url) => tr!(lang, "Invitations lead to {url}.", "邀请链接将指向 {url}。"),
        None => tr!(
            lang,
            "Only this machine can reach it. For friends on your network, run `qipai serve --host 0.0.0.0`.",
            "目前只有本机可以访问。想让同一网络的朋友加入，请运行 `qipai serve --host 0.0.0.0`。"
        ),
    };
    console::show([
        Line::plain(match std::io::stdout().is_terminal() {
            true => tr!(
                lang,
                "The room is open. This link is the owner's, so keep it to yourself:",
                "房间已开放。这是房主的链接，请勿外传："
            ),
            false => tr!(lang, "The room is open:", "房间已开放："),
        }),
        Line::default(),
        Line::new(Tone::Accent, format!("  {}", shown_link(app, &link))),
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

/// Anything but a terminal may be a log, where the key must not go.
fn shown_link(app: &App, link: &str) -> String {
    if std::io::stdout().is_terminal() {
        return link.into();
    }
    let address = link.split("/#").next().unwrap_or_default();
    let path = app.home.room_link();
    let path = path.display();
    tr!(app.lang, "{address} (the owner's link is in {path})", "{address} （房主的链接在 {path}）")
}

/// Finds the data folder's room, or starts one that lasts as long as this process.
pub(crate) struct Finder {
    app: App,
    args: ServeArgs,
    /// The room that this process started.
    started: Mutex<Option<Closer>>,
}

impl Finder {
    pub(crate) fn new(app: &App, args: ServeArgs) -> Finder {
        Finder { app: app.clone(), args, started: Mutex::default() }
    }

    /// The owner's link. There is none while another process is still opening the room.
    pub(crate) fn link(&self) -> Result<Option<String>, Message> {
        let lock = match RoomLock::take(&self.app.home)? {
            Ok(lock) => lock,
            Err(link) => return Ok(Some(link).filter(|link| !link.is_empty())),
        };
        let server = prepare(&self.app, &self.args)?;
        let link = server.owner_link();
        *self.started.lock().unwrap_or_else(PoisonError::into_inner) = Some(server.closer());
        let lang = self.app.lang;
        std::thread::spawn(move || {
            let _lock = lock;
            match server.run() {
                // The room has caught a signal that was meant to end the whole process.
                Ok(()) => std::process::exit(0),
                Err(why) => console::notify(why.get(lang)),
            }
        });
        Ok(Some(link))
    }

    /// Closes the room's database, if this process started the room.
    pub(crate) fn close(&self) -> Result<(), Message> {
        self.started.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map_or(Ok(()), Closer::close)
    }
}

/// The room, listening. The caller holds the data folder's lock.
fn prepare(app: &App, args: &ServeArgs) -> Result<Server, Message> {
    let given = std::env::var("QIPAI_OWNER_KEY").ok().filter(|key| !key.is_empty());
    let owner_key = match (given, args.new_key) {
        (Some(_), true) => {
            return Err(message!(
                "QIPAI_OWNER_KEY sets the key, so --new-key cannot replace it; unset one of them",
                "密钥由 QIPAI_OWNER_KEY 指定，--new-key 无法更换它；请去掉其中一个"
            ));
        }
        (Some(key), false) => OwnerKey::Given(key),
        (None, true) => OwnerKey::New,
        (None, false) => OwnerKey::Stored,
    };
    let config = Config {
        home: app.home.clone(),
        lang: app.lang,
        installation: app.installation.clone(),
        owner_key,
        public_url: args.public_url.clone(),
        limits: Limits {
            open_tables: args.max_tables.unwrap_or(Limits::default().open_tables),
            ..Limits::default()
        },
    };
    Server::new(listen(args)?, config, ASSETS)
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
