//! The listener: it accepts connections, serves each, and shuts down cleanly.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::StatusCode;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use qipai_engine::{Message, message};
use tokio::net::TcpStream;
use tokio_io_timeout::TimeoutStream;

use super::connections::{Connection, Connections};
use super::routes::routes;
use super::site::{Site, read_origin};
use crate::asset::Asset;
use crate::limits::MAX_BODY;
use crate::room::{Config, Room};
use crate::source::Source;
use crate::store::{OwnerKey, Store, StoreError};

/// A request's head must arrive within this time, so it is also how long a connection may stay idle.
const HEAD_TIMEOUT: Duration = Duration::from_secs(120);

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
        self.0.close().map_err(StoreError::into_message)
    }
}

impl Server {
    /// The caller holds the data folder's lock.
    pub fn new(listener: TcpListener, config: Config, assets: &'static [Asset]) -> Result<Server, Message> {
        let public_url = config.public_url.as_deref().map(read_origin).transpose()?;
        if let OwnerKey::Given(key) = &config.owner_key
            && (key.len() < 16 || !key.bytes().all(|byte| byte.is_ascii_graphic()))
        {
            return Err(message!(
                "the owner's key needs 16 or more ASCII characters, and no space",
                "房主密钥至少需要 16 个 ASCII 字符，且不能有空格"
            ));
        }
        let site = Site { address: listener.local_addr().map_err(Message::system)?, public_url, assets };
        let room = Room::open(config)?;
        site.announce(&room);
        Ok(Server { room, listener, site: Arc::new(site) })
    }

    /// The address of the room's page, with the owner's key.
    pub fn owner_link(&self) -> String {
        self.site.owner_link(&self.room)
    }

    pub fn closer(&self) -> Closer {
        Closer(self.room.store().clone())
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
            tokio::runtime::Builder::new_multi_thread().enable_all().build().map_err(Message::system)?;
        let closer = self.closer();
        let served = runtime.block_on(async {
            tokio::select! {
                // The signals must be caught before the first request is.
                biased;
                interrupted = interruption() => interrupted,
                served = self.serve() => served,
            }
        });
        tracing::info!("the room is closing");
        let closed = closer.close();
        // A model's answer is no longer worth waiting for.
        runtime.shutdown_background();
        served.map_err(Message::system).and(closed)
    }

    /// Serves on the caller's runtime, until that ends.
    pub async fn serve(self) -> std::io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let routes = routes(&self.room, self.site);
        // Folding a long history takes a moment, which the first visitor should not have to wait for.
        let room = Arc::clone(&self.room);
        tokio::spawn(async move { room.standings.current(room.store()).await.map(drop) });
        let room = Arc::clone(&self.room);
        tokio::spawn(async move { room.purge_imports().await });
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
            let Ok((stream, peer)) = accepted.inspect_err(|error| tracing::warn!("cannot accept: {error}"))
            else {
                // The process is most likely out of descriptors, and needs a moment to get some back.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            if let Some(connection) = connections.admit(Source::peer(peer.ip())).await {
                let _ = stream.set_nodelay(true);
                let mut stream = TimeoutStream::new(stream);
                stream.set_write_timeout(Some(self.room.limits.write_time));
                tokio::spawn(serve_connection(stream, peer, connection, routes.clone()));
            }
        }
    }
}

/// Answers the requests of one connection, until it closes, is evicted or becomes a WebSocket.
async fn serve_connection(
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
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_BODY);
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

/// Someone who opened the room with a double click will end it by closing its console window.
#[cfg(windows)]
async fn interruption() -> std::io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let mut interrupts = ctrl_c()?;
    let mut breaks = ctrl_break()?;
    let mut closings = ctrl_close()?;
    tokio::select! {
        _ = interrupts.recv() => Ok(()),
        _ = breaks.recv() => Ok(()),
        _ = closings.recv() => Ok(()),
    }
}
