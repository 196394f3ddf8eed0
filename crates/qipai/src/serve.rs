//! `qipai serve`: the game room.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::sync::{Mutex, PoisonError};

use clap::Args;
use qipai_engine::{Message, excerpt, message, tr};
use qipai_files::RoomLock;
use qipai_parts::{Line, Tone};
use qipai_room::{Closer, Config, Limits, OwnerKey, Server};

use crate::app::{App, Outcome, Stop};
use crate::args::between;
use crate::console;

/// These ports are tried in turn. A steady port keeps links, and what browsers remember, working after a restart.
const PORTS: std::ops::Range<u16> = 7788..7798;

#[cfg(feature = "web")]
pub(crate) use qipai_web::ASSETS;
#[cfg(not(feature = "web"))]
pub(crate) const ASSETS: &[qipai_room::Asset] = &[];

#[derive(Args, Default)]
pub(crate) struct ServeArgs {
    /// The port to listen on [default: 7788, or the next free one]
    ///
    /// 监听的端口 [默认：7788，被占用则顺延]
    #[arg(long, value_name = "N", value_parser = between::<u16>(0, u16::MAX))]
    pub(crate) port: Option<u16>,
    /// The address to listen on; 0.0.0.0 lets in your network [default: 127.0.0.1]
    ///
    /// 监听的地址；0.0.0.0 允许同一网络的人加入 [默认：127.0.0.1]
    #[arg(long, value_name = "H")]
    pub(crate) host: Option<String>,
    /// The address at which a name or a proxy serves the room, such as https://cards.example
    ///
    /// 通过域名或反向代理访问房间的网址，如 https://cards.example
    #[arg(long, value_name = "URL")]
    pub(crate) public_url: Option<String>,
    /// The most tables with a hand in play [default: 20000]
    ///
    /// 同时进行的牌桌数上限 [默认：20000]
    #[arg(long, value_name = "N", value_parser = between::<u32>(0, u32::MAX))]
    pub(crate) max_tables: Option<u32>,
    /// Replace the owner's key, so that earlier links stop working
    ///
    /// 更换房主密钥，旧链接随即失效
    #[arg(long)]
    pub(crate) new_key: bool,
    /// Do not open the browser
    ///
    /// 不打开浏览器
    #[arg(long)]
    pub(crate) no_open: bool,
}

impl ServeArgs {
    /// Whether a room that is already open will do, because no flag asks for a different one.
    fn accepts_open_room(&self) -> bool {
        self.port.is_none()
            && self.host.is_none()
            && self.public_url.is_none()
            && !self.no_open
            && !self.new_key
    }
}

pub(crate) fn run(app: &App, args: &ServeArgs) -> Outcome {
    let lang = app.lang;
    let _lock = match RoomLock::take(&app.home)? {
        Ok(lock) => lock,
        Err(link) if args.accepts_open_room() => {
            let shown = shown_link(app, &link);
            console::say(&tr!(lang, "The room is already open: {shown}", "房间已经开着：{shown}"))?;
            open_in_browser(&with_language(app, &link));
            return Ok(());
        }
        Err(link) => {
            let address = without_key(&link);
            return Err(Stop::Failed(message!(
                "a room is already open on this data folder, at {address}; stop it, or set QIPAI_HOME",
                "这个数据目录已有房间在运行：{address}。请先停止它，或另设 QIPAI_HOME"
            )));
        }
    };
    let server = new_server(app, args)?;
    let link = server.owner_link();
    let friends = match server.shared_url() {
        Some(url) => tr!(lang, "Invitations lead to {url}.", "邀请链接将指向 {url}。"),
        None => tr!(
            lang,
            "Only this machine can reach it. For friends on your network, run `qipai serve --host 0.0.0.0`.",
            "目前只有本机可以访问。想让同一网络的朋友加入，请运行 `qipai serve --host 0.0.0.0`。"
        ),
    };
    let heading = if console::is_screen() {
        tr!(
            lang,
            "The room is open. This link is the owner's, so keep it to yourself:",
            "房间已开放。这是房主的链接，请勿外传："
        )
    } else {
        tr!(lang, "The room is open:", "房间已开放：")
    };
    console::show([
        Line::plain(heading),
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
        open_in_browser(&with_language(app, &link));
    }
    Ok(server.run()?)
}

/// The owner's link carries the key in its fragment.
fn without_key(link: &str) -> &str {
    link.split("/#").next().unwrap_or_default()
}

/// Adds the user's chosen language to the owner's link. Without a choice, the page keeps the browser's own.
pub(crate) fn with_language(app: &App, link: &str) -> String {
    match app.chosen_lang {
        Some(lang) => link.replacen("/#", &format!("/?lang={}#", lang.pick("en", "zh")), 1),
        None => link.into(),
    }
}

/// Anything but a terminal may be a log, where the key must not go.
fn shown_link(app: &App, link: &str) -> String {
    if console::is_screen() {
        return with_language(app, link);
    }
    let address = without_key(link);
    let path = app.home.room_link();
    let path = path.display();
    tr!(app.lang, "{address} (the owner's link is in {path})", "{address} （房主的链接在 {path}）")
}

/// Finds the data folder's room, or starts one that lasts as long as this process.
pub(crate) struct RoomFinder {
    app: App,
    args: ServeArgs,
    /// The room that this process started.
    started: Mutex<Option<Closer>>,
}

impl RoomFinder {
    pub(crate) fn new(app: &App, args: ServeArgs) -> RoomFinder {
        RoomFinder { app: app.clone(), args, started: Mutex::default() }
    }

    /// The owner's link. There is none while another process is still opening the room.
    pub(crate) fn link(&self) -> Result<Option<String>, Message> {
        let lock = match RoomLock::take(&self.app.home)? {
            Ok(lock) => lock,
            Err(link) => return Ok(Some(link).filter(|link| !link.is_empty())),
        };
        let server = new_server(&self.app, &self.args)?;
        let link = server.owner_link();
        *self.started.lock().unwrap_or_else(PoisonError::into_inner) = Some(server.closer());
        tracing::info!(address = without_key(&link), "no room was open, so this process has started one");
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

/// Returns a server that is listening but not yet running. The caller holds the data folder's lock.
fn new_server(app: &App, args: &ServeArgs) -> Result<Server, Message> {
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
    let listener = match args.port {
        Some(port) => bind(port),
        // Port 0 lets the system choose.
        None => PORTS.map(bind).find(Result::is_ok).unwrap_or_else(|| bind(0)),
    };
    listener.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            message!("that port is in use; choose another with --port", "端口已被占用，请用 --port 换一个")
        }
        _ => Message::io(&error).at(&message!("cannot listen on {}", "无法监听 {}", excerpt(host, 60))),
    })
}

/// A failure is no error, since the user can still follow the printed link.
pub(crate) fn open_in_browser(link: &str) {
    let has_screen = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].iter().any(|name| std::env::var_os(name).is_some());
    if has_screen && let Err(error) = open::that_detached(link) {
        // The error's text may quote the link, which holds the owner's key.
        tracing::warn!(kind = %error.kind(), "cannot open the browser");
    }
}
