//! Listing a server with rpcbind (RFC 1833, version 3), where `clnt_create` looks for it, and looking there.

use std::net::SocketAddr;
use std::time::Duration;

use qipai_engine::{Message, message};

use crate::caller::Caller;
use crate::message::Call;
use crate::request::VERSION;
use crate::xdr::{self, Reader};
use crate::{Fault, Transport};

const RPCBIND: u32 = 100_000;
const RPCBIND_VERSION: u32 = 3;
const SET: u32 = 1;
const UNSET: u32 = 2;
const GET_ADDRESS: u32 = 3;
const PATIENCE: Duration = Duration::from_secs(5);

/// Preferred, because over it rpcbind knows who is asking and lets only that user undo the entry.
const LOCAL_SOCKET: &str = "/var/run/rpcbind.sock";
const LOOPBACK: &str = "127.0.0.1:111";

/// A server's entries in rpcbind. They stay until [`Registration::withdraw`].
#[must_use]
pub struct Registration {
    rpcbind: String,
    program: u32,
    address: SocketAddr,
    /// The transports entered so far. Only these are ours to remove.
    netids: Vec<&'static str>,
}

impl Registration {
    /// Enters both transports or neither. `rpcbind` is `IP:PORT` or a socket's path, by default the local one.
    pub fn enter(rpcbind: Option<&str>, program: u32, address: SocketAddr) -> Result<Registration, Message> {
        let local = if std::path::Path::new(LOCAL_SOCKET).exists() { LOCAL_SOCKET } else { LOOPBACK };
        let rpcbind = rpcbind.unwrap_or(local).to_owned();
        let mut registration = Registration { rpcbind, program, address, netids: Vec::new() };
        for netid in if address.is_ipv4() { ["tcp", "udp"] } else { ["tcp6", "udp6"] } {
            let why = match registration.ask(SET, netid) {
                Ok(true) => {
                    registration.netids.push(netid);
                    continue;
                }
                Ok(false) => message!(
                    "program {program:#x} is taken; if its server has gone, run `rpcinfo -d {program} {VERSION}`",
                    "程序号 {program:#x} 已被注册；若原服务已退出，请运行 `rpcinfo -d {program} {VERSION}`"
                ),
                Err(fault) => fault.explain(),
            };
            let rpcbind = &registration.rpcbind;
            let place =
                message!("cannot register with rpcbind at {rpcbind}", "无法向 {rpcbind} 的 rpcbind 注册");
            let _ = registration.withdraw();
            return Err(why.at(&place));
        }
        Ok(registration)
    }

    pub fn withdraw(self) -> Result<(), Message> {
        let rpcbind = &self.rpcbind;
        let place =
            message!("cannot unregister from rpcbind at {rpcbind}", "无法从 {rpcbind} 的 rpcbind 注销");
        for netid in &self.netids {
            // False means that the entry has already gone.
            self.ask(UNSET, netid).map_err(|fault| fault.explain().at(&place))?;
        }
        Ok(())
    }

    /// Connects anew each time, since rpcbind may restart while a server runs.
    fn ask(&self, procedure: u32, netid: &str) -> Result<bool, Fault> {
        let mut caller = match self.rpcbind.parse() {
            Ok(address) => Caller::tcp(address, PATIENCE)?,
            #[cfg(unix)]
            Err(_) => Caller::over(std::os::unix::net::UnixStream::connect(&self.rpcbind)?, PATIENCE),
            #[cfg(not(unix))]
            Err(_) => return Err(Fault::Absent),
        };
        let texts = [netid, &universal(self.address), "qipai"].map(xdr::string).concat();
        let arguments = [xdr::encode([self.program, VERSION]), texts].concat();
        let call = Call { program: RPCBIND, version: RPCBIND_VERSION, procedure, arguments: &arguments };
        Ok(Reader(&caller.call(&call)?).word().ok_or(Fault::NotRpc)? != 0)
    }
}

/// The program's port on the host of this rpcbind, which answers for the transport that it is asked over.
pub fn locate(rpcbind: SocketAddr, transport: Transport, program: u32) -> Result<Option<u16>, Fault> {
    let (mut caller, netid) = match transport {
        Transport::Tcp => (Caller::tcp(rpcbind, PATIENCE)?, "tcp"),
        Transport::Udp => (Caller::udp(rpcbind, PATIENCE)?, "udp"),
    };
    let netid = if rpcbind.is_ipv4() { netid.into() } else { format!("{netid}6") };
    let arguments = [xdr::encode([program, VERSION]), [&netid, "", ""].map(xdr::string).concat()].concat();
    let call =
        Call { program: RPCBIND, version: RPCBIND_VERSION, procedure: GET_ADDRESS, arguments: &arguments };
    let answer = caller.call(&call)?;
    let address = String::from_utf8_lossy(Reader(&answer).opaque(100).ok_or(Fault::NotRpc)?);
    let mut bytes = address.rsplit('.').map(|byte| byte.parse().ok());
    Ok(bytes.next().flatten().zip(bytes.next().flatten()).map(|(low, high)| u16::from_be_bytes([high, low])))
}

/// RFC 5665's form: the host, then the port's two bytes.
fn universal(address: SocketAddr) -> String {
    let [high, low] = address.port().to_be_bytes();
    format!("{}.{high}.{low}", address.ip())
}
