//! Registers a server with rpcbind (RFC 1833, version 3), where `clnt_create` looks for it, and finds a
//! server there.

use std::net::SocketAddr;
use std::time::Duration;

use qipai_engine::{Message, message};

use crate::caller::{Caller, Transport};
use crate::error::CallError;
use crate::message::Call;
use crate::request::VERSION;
use crate::xdr::{self, Reader};

/// The program number of rpcbind itself. Its version and three of its procedures follow.
const RPCBIND: u32 = 100_000;
const RPCBIND_VERSION: u32 = 3;
const SET: u32 = 1;
const UNSET: u32 = 2;
const GET_ADDRESS: u32 = 3;
const MAX_ADDRESS_BYTES: usize = 100;
const TIMEOUT: Duration = Duration::from_secs(5);

/// The local socket is preferred, because over it rpcbind knows who is asking and lets only that user remove
/// the entry.
const LOCAL_SOCKET: &str = "/var/run/rpcbind.sock";
const LOOPBACK: &str = "127.0.0.1:111";

/// A server's entries in rpcbind. They stay until [`Registration::unregister`].
#[must_use]
pub struct Registration {
    rpcbind: String,
    program: u32,
    address: SocketAddr,
    /// The transports registered so far, by rpcbind's names for them, such as `tcp6`. Only these are ours to remove.
    netids: Vec<&'static str>,
}

impl Registration {
    /// Registers both transports or neither. `rpcbind` is `IP:PORT` or a socket's path, by default the local
    /// one.
    pub fn register(
        rpcbind: Option<&str>,
        program: u32,
        address: SocketAddr,
    ) -> Result<Registration, Message> {
        let local = if std::path::Path::new(LOCAL_SOCKET).exists() { LOCAL_SOCKET } else { LOOPBACK };
        let rpcbind = rpcbind.unwrap_or(local).to_owned();
        let mut registration = Registration { rpcbind, program, address, netids: Vec::new() };
        for netid in if address.is_ipv4() { ["tcp", "udp"] } else { ["tcp6", "udp6"] } {
            let why = match registration.call(SET, netid) {
                Ok(true) => {
                    registration.netids.push(netid);
                    continue;
                }
                Ok(false) => message!(
                    "program {program:#x} is taken; if its server has gone, run `rpcinfo -d {program} {VERSION}`",
                    "程序号 {program:#x} 已被注册；若原服务已退出，请运行 `rpcinfo -d {program} {VERSION}`"
                ),
                Err(error) => error.explain(),
            };
            let rpcbind = &registration.rpcbind;
            let context =
                message!("cannot register with rpcbind at {rpcbind}", "无法向 {rpcbind} 的 rpcbind 注册");
            if let Err(problem) = registration.unregister() {
                tracing::warn!(%problem, "an entry may be left in rpcbind");
            }
            return Err(why.at(&context));
        }
        tracing::info!(rpcbind = %registration.rpcbind, program, "registered with rpcbind");
        Ok(registration)
    }

    pub fn unregister(self) -> Result<(), Message> {
        let rpcbind = &self.rpcbind;
        let context =
            message!("cannot unregister from rpcbind at {rpcbind}", "无法从 {rpcbind} 的 rpcbind 注销");
        for netid in &self.netids {
            // False means that the entry has already gone.
            self.call(UNSET, netid).map_err(|error| error.explain().at(&context))?;
        }
        Ok(())
    }

    /// Connects anew each time, since rpcbind may restart while a server runs.
    fn call(&self, procedure: u32, netid: &str) -> Result<bool, CallError> {
        let mut caller = match self.rpcbind.parse() {
            Ok(address) => Caller::connect(address, Transport::Tcp, TIMEOUT)?,
            #[cfg(unix)]
            Err(_) => Caller::from_stream(std::os::unix::net::UnixStream::connect(&self.rpcbind)?, TIMEOUT),
            #[cfg(not(unix))]
            Err(_) => return Err(CallError::NoServer),
        };
        // The arguments are the RFC's `rpcb`: our program and its version, the transport, the address and the owner.
        let texts = [netid, &universal_address(self.address), "qipai"].map(xdr::string).concat();
        let arguments = [xdr::encode([self.program, VERSION]), texts].concat();
        let call = Call { program: RPCBIND, version: RPCBIND_VERSION, procedure, arguments: &arguments };
        Ok(Reader(&caller.call(&call)?).word().ok_or(CallError::NotRpc)? != 0)
    }
}

/// Asks an rpcbind for the program's port on its host. It answers for the transport over which it is asked.
pub fn locate(rpcbind: SocketAddr, transport: Transport, program: u32) -> Result<Option<u16>, CallError> {
    let mut caller = Caller::connect(rpcbind, transport, TIMEOUT)?;
    let netid = match transport {
        Transport::Tcp => "tcp",
        Transport::Udp => "udp",
    };
    let netid = if rpcbind.is_ipv4() { netid.into() } else { format!("{netid}6") };
    let arguments = [xdr::encode([program, VERSION]), [&netid, "", ""].map(xdr::string).concat()].concat();
    let call =
        Call { program: RPCBIND, version: RPCBIND_VERSION, procedure: GET_ADDRESS, arguments: &arguments };
    let answer = caller.call(&call)?;
    let address =
        String::from_utf8_lossy(Reader(&answer).opaque(MAX_ADDRESS_BYTES).ok_or(CallError::NotRpc)?);
    Ok(universal_port(&address))
}

/// Writes RFC 5665's universal address: the host, and then the port's two bytes.
fn universal_address(address: SocketAddr) -> String {
    let [high, low] = address.port().to_be_bytes();
    format!("{}.{high}.{low}", address.ip())
}

/// Reads the port of a universal address. A program that is not registered has an empty one.
fn universal_port(address: &str) -> Option<u16> {
    let mut parts = address.rsplit('.');
    let low = parts.next()?.parse().ok()?;
    let high = parts.next()?.parse().ok()?;
    Some(u16::from_be_bytes([high, low]))
}
