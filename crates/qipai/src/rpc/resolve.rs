//! Finds a host's addresses.

use std::net::{SocketAddr, ToSocketAddrs};

use qipai_engine::{Message, excerpt, message};

/// Returns at least one address. IPv4 comes first, since many C clients speak nothing else.
pub(super) fn resolve(host: &str, port: u16) -> Result<Vec<SocketAddr>, Message> {
    let found = (host.trim_matches(['[', ']']), port).to_socket_addrs();
    let mut addresses: Vec<_> = found.into_iter().flatten().collect();
    addresses.sort_by_key(SocketAddr::is_ipv6);
    if addresses.is_empty() {
        return Err(message!("cannot find the host `{}`", "找不到主机 `{}`", excerpt(host, 80)));
    }
    Ok(addresses)
}
