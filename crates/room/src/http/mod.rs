//! The listener, and the routes behind it.

mod assets;
mod chat;
mod connections;
mod extract;
mod guard;
mod lobby;
mod matches;
mod rate;
mod settings;
mod socket;
mod study;
mod tables;
mod updates;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, DefaultBodyLimit};
use axum::http::StatusCode;
use axum::routing::{get, patch, post, put};
use axum::{Extension, Router, middleware};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qipai_engine::{Message, message};
use tokio::net::TcpStream;
use tokio_io_timeout::TimeoutStream;
use tower_http::compression::CompressionLayer;

pub use self::assets::Asset;
use self::connections::{Connection, Connections};
use self::guard::Guard;
use crate::chat::Desk;
use crate::limits::{MAX_BODY, MAX_UPLOAD};
use crate::refusal::Refusal;
use crate::room::{Config, Room};
use crate::source::Source;
use crate::store::{OwnerKey, Store};

/// For a request's head, and so also for a connection on which nothing comes.
const PATIENCE: Duration = Duration::from_secs(120);
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A room that is listening, and answers once it is run.
pub struct Server {
    room: Arc<Room>,
    listener: TcpListener,
    site: Arc<Site>,
}

/// Closes a room's database from another thread.
pub struct Closer(Store);

impl Closer {
    /// Returns when the database is whole in its one file. Moves are refused from then on.
    pub fn close(&self) -> Result<(), Message> {
        self.0.close().map_err(|Refusal(_, why)| why)
    }
}

/// How the room is reached.
struct Site {
    address: SocketAddr,
    public_url: Option<String>,
    assets: &'static [Asset],
}

impl Server {
    /// The caller holds the data folder's lock.
    pub fn new(listener: TcpListener, config: Config, assets: &'static [Asset]) -> Result<Server, Message> {
        let public_url = config.public_url.as_deref().map(guard::read_origin).transpose()?;
        if let OwnerKey::Given(key) = &config.owner_key
            && (key.len() < 16 || !key.bytes().all(|byte| byte.is_ascii_graphic()))
        {
            return Err(message!(
                "the owner's key needs 16 or more ASCII characters, and no space",
                "房主密钥至少需要 16 个 ASCII 字符，且不能有空格"
            ));
        }
        let site = Site { address: listener.local_addr().map_err(Message::raw)?, public_url, assets };
        let room = Room::open(config)?;
        site.announce(&room);
        Ok(Server { room, listener, site: Arc::new(site) })
    }

    /// The address of the room's page, with the owner's key.
    pub fn owner_link(&self) -> String {
        self.site.owner_link(&self.room)
    }

    pub fn closer(&self) -> Closer {
        Closer(self.room.store.clone())
    }

    /// Where this machine reaches the room.
    pub fn local_url(&self) -> String {
        self.site.local_url()
    }

    /// Where other machines do, if they can.
    pub fn shared_url(&self) -> Option<String> {
        self.site.shared_url()
    }

    /// Serves until Ctrl-C or SIGTERM, and then closes the database.
    pub fn run(self) -> Result<(), Message> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().enable_all().build().map_err(Message::raw)?;
        let closer = self.closer();
        let served = runtime.block_on(async {
            tokio::select! {
                // The signals must be caught before the first request is.
                biased;
                interrupted = interruption() => interrupted,
                served = self.serve() => served,
            }
        });
        let closed = closer.close();
        // A model's answer is no longer worth waiting for.
        runtime.shutdown_background();
        served.map_err(Message::raw).and(closed)
    }

    /// Serves on the caller's runtime, until that ends.
    pub async fn serve(self) -> std::io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let routes = routes(&self.room, self.site);
        let connections = Connections::new(&self.room.limits);
        let mut sweeps = tokio::time::interval(self.room.limits.idle / 4);
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                _ = sweeps.tick() => {
                    self.room.sweep();
                    continue;
                }
            };
            let Ok((stream, peer)) = accepted else {
                // Out of descriptors, most likely.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            if let Some(connection) = connections.admit(Source::peer(peer.ip())).await {
                let _ = stream.set_nodelay(true);
                let mut stream = TimeoutStream::new(stream);
                stream.set_write_timeout(Some(self.room.limits.write_time));
                tokio::spawn(attend(stream, peer, connection, routes.clone()));
            }
        }
    }
}

/// Answers the requests of one connection, until it closes, is evicted or becomes a WebSocket.
async fn attend(
    stream: TimeoutStream<TcpStream>,
    peer: SocketAddr,
    connection: Arc<Connection>,
    routes: Router,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        let connection = Arc::clone(&connection);
        connection.set_busy();
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(Arc::clone(&connection));
        let response = routes.call(request);
        async move {
            response.await.inspect(|response| {
                if response.status() != StatusCode::SWITCHING_PROTOCOLS {
                    connection.set_idle();
                }
            })
        }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_BODY);
    tokio::select! {
        _ = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades() => {}
        () = connection.evicted() => {}
    }
}

/// SIGHUP is left alone, so that `nohup` still works.
#[cfg(unix)]
async fn interruption() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupts = signal(SignalKind::interrupt())?;
    let mut terminations = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = interrupts.recv() => Ok(()),
        _ = terminations.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn interruption() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}

impl Site {
    fn owner_link(&self, room: &Room) -> String {
        format!("{}/#key={}", self.local_url(), utf8_percent_encode(&room.owner_key.borrow(), ESCAPED))
    }

    /// Tells the owner's other programs where the room is, and with which key.
    fn announce(&self, room: &Room) {
        qipai_files::RoomLock::announce(&room.players.home, &self.owner_link(room));
    }

    fn local_url(&self) -> String {
        let mut address = self.address;
        match address.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip([127, 0, 0, 1].into()),
            IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(std::net::Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        format!("http://{address}")
    }

    fn shared_url(&self) -> Option<String> {
        let on_the_network = || {
            let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().map(|interface| interface.ip());
            // Home networks come before those of containers and VPNs.
            interfaces
                .filter(|ip| ip.is_ipv4() && !ip.is_loopback())
                .max_by_key(|ip| ip.to_string().starts_with("192.168."))
        };
        let ip = match self.address.ip() {
            ip if ip.is_unspecified() => on_the_network(),
            ip => Some(ip).filter(|ip| !ip.is_loopback()),
        };
        self.public_url
            .clone()
            .or(ip.map(|ip| format!("http://{}", SocketAddr::new(ip, self.address.port()))))
    }
}

fn routes(room: &Arc<Room>, site: Arc<Site>) -> Router {
    let replays = Router::new()
        .route("/api/tables/{id}/hands/{hand}", get(study::stored))
        .route("/api/replays", post(study::dropped).layer(DefaultBodyLimit::max(MAX_UPLOAD)))
        .route("/api/matches/{id}", get(matches::report))
        .route("/api/matches/{id}/deals/{deal}", get(matches::study))
        .layer(CompressionLayer::new().quality(tower_http::CompressionLevel::Fastest));
    let api = Router::new()
        .route("/api/health", get(lobby::health))
        .route("/api/key", post(lobby::replace_key))
        .route("/api/lobby", get(lobby::lobby))
        .route("/api/hands", get(lobby::past_hands))
        .route("/api/matches", get(matches::list))
        .route("/api/matches/{id}/report/{format}", get(matches::download))
        .route("/api/settings", get(settings::form).patch(settings::change))
        .route("/api/settings/models/{name}", put(settings::save_model).delete(settings::remove_model))
        .route("/api/settings/models/{name}/test", post(settings::test_model))
        .route("/api/tables", get(lobby::open_tables).post(lobby::new_table))
        .route("/api/tables/{id}", get(tables::look).patch(tables::change).delete(tables::delete))
        .route("/api/tables/{id}/invitation", post(tables::replace_invitation))
        .route("/api/tables/{id}/live", get(socket::connect))
        .route("/api/tables/{id}/moves", post(tables::play))
        .route("/api/tables/{id}/undo", post(tables::undo))
        .route("/api/tables/{id}/observation", get(tables::observation))
        .route("/api/tables/{id}/hints", get(tables::hints))
        .route("/api/tables/{id}/coach", get(tables::coach))
        .route("/api/tables/{id}/layout", get(tables::save).post(tables::load))
        .route("/api/tables/{id}/next", post(tables::next_hand))
        .route("/api/tables/{id}/talk", post(tables::say))
        .route("/api/tables/{id}/seats", post(tables::join))
        .route("/api/tables/{id}/seats/{seat}", patch(tables::change_seat))
        .route("/api/tables/{id}/hands/{hand}/record", get(study::download))
        .merge(replays);
    let desk = Desk::new(
        Arc::clone(room),
        api.clone().with_state(Arc::clone(room)),
        site.local_url(),
        site.shared_url(),
    );
    api.merge(chat::routes(desk, site.assets))
        .merge(updates::routes())
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(Extension(Arc::clone(&site)))
        .layer(middleware::from_fn_with_state(Arc::new(Guard::new(site, Arc::clone(room))), guard::guard))
        .with_state(Arc::clone(room))
}
