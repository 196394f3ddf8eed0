//! The addresses at which the room is reached, and the pages that it serves there.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qipai_engine::{Message, message};

use crate::asset::Asset;
use crate::room::Room;

/// The characters of a key that a link must escape.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

pub(super) struct Site {
    pub(super) address: SocketAddr,
    pub(super) public_url: Option<String>,
    pub(super) assets: &'static [Asset],
}

impl Site {
    pub(super) fn owner_link(&self, room: &Room) -> String {
        format!("{}/#key={}", self.local_url(), utf8_percent_encode(&room.owner_key.borrow(), ESCAPED))
    }

    /// Tells the owner's other programs where the room is, and with which key.
    pub(super) fn announce(&self, room: &Room) {
        qipai_files::RoomLock::announce(&room.players().home, &self.owner_link(room));
    }

    /// The public address as a request's `Host` spells it.
    pub(super) fn public_host(&self) -> Option<&str> {
        self.public_url.as_deref()?.split_once("://").map(|(_, host)| host)
    }

    /// Where this machine reaches the room.
    pub(super) fn local_url(&self) -> String {
        let mut address = self.address;
        match address.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip([127, 0, 0, 1].into()),
            IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(std::net::Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        format!("http://{address}")
    }

    /// Where other machines reach it, if they can.
    pub(super) fn shared_url(&self) -> Option<String> {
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

/// Returns an address such as `https://Cards.example:443/` as browsers spell its origin.
pub(super) fn read_origin(url: &str) -> Result<String, Message> {
    let uri = url
        .trim()
        .to_lowercase()
        .parse::<Uri>()
        .ok()
        .filter(|uri| uri.path() == "/" && uri.query().is_none());
    match uri.as_ref().map(|uri| (uri.scheme_str(), uri.authority())) {
        Some((Some(scheme @ ("http" | "https")), Some(authority))) => {
            let usual_port = if scheme == "http" { ":80" } else { ":443" };
            Ok(format!("{scheme}://{}", authority.as_str().trim_end_matches(usual_port)))
        }
        _ => Err(message!(
            "the public address must look like https://cards.example, with no path",
            "公开地址应形如 https://cards.example，不带路径"
        )),
    }
}
