//! The sessions of UDP peers. UDP has no connection to close, so a session expires or is evicted.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Instant;

use qipai_engine::Random;

use crate::error::ReplyError;
use crate::limits::Limits;
use crate::request::Request;
use crate::session::{Answer, Session};

struct Peer {
    session: Session,
    last_heard: Instant,
}

pub(crate) struct Peers<R> {
    known: HashMap<SocketAddr, Peer>,
    limits: Limits,
    rng: R,
}

impl<R: Random> Peers<R> {
    pub(crate) fn new(limits: Limits, rng: R) -> Peers<R> {
        Peers { known: HashMap::new(), limits, rng }
    }

    pub(crate) fn answer(&mut self, from: SocketAddr, now: Instant, xid: u32, request: Request) -> Answer {
        let mut peer = match self.known.remove(&from).filter(|peer| !self.has_expired(peer, now)) {
            Some(peer) => peer,
            None if matches!(request, Request::Play(_)) => return Err(ReplyError::GarbageArguments),
            None => {
                self.make_room(now)?;
                Peer { session: Session::default(), last_heard: now }
            }
        };
        peer.last_heard = now;
        let answer = peer.session.answer(xid, request, &mut self.rng);
        self.known.insert(from, peer);
        answer
    }

    fn has_expired(&self, peer: &Peer, now: Instant) -> bool {
        now.duration_since(peer.last_heard) >= self.limits.idle
    }

    /// When the table is full, evicts the least recently heard peer that is not in a live round.
    fn make_room(&mut self, now: Instant) -> Result<(), ReplyError> {
        if self.known.len() >= self.limits.peers {
            let is_evictable = |peer: &Peer| self.has_expired(peer, now) || !peer.session.in_play();
            let evictable = self.known.iter().filter(|(_, peer)| is_evictable(peer));
            let Some((&address, _)) = evictable.min_by_key(|(_, peer)| peer.last_heard) else {
                tracing::info!(limit = self.limits.peers, "refused a UDP peer: every session is in a round");
                return Err(ReplyError::SystemError);
            };
            tracing::debug!(peer = %address, "evicted a UDP session");
            self.known.remove(&address);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;

    use super::*;
    use crate::Play;

    const DEAL: Request = Request::Deal { decks: 1 };
    const STAND: Request = Request::Play(Play::Stand);

    /// A server with room for two peers. Each call gives the peer's port, and the time in tenths of the idle
    /// limit.
    fn server() -> impl FnMut(u16, u32, Request) -> Option<ReplyError> {
        let limits = Limits { peers: 2, ..Limits::default() };
        let start = Instant::now();
        let mut xid = 0;
        let mut peers = Peers::new(limits, Rng::new(1));
        move |port, tenths, request| {
            xid += 1;
            let now = start + limits.idle / 10 * tenths;
            let answer = peers.answer(([127, 0, 0, 1], port).into(), now, xid, request);
            assert!(peers.known.len() <= 2);
            answer.err()
        }
    }

    #[test]
    fn a_round_expires_after_its_peer_falls_silent() {
        let mut call = server();
        assert_eq!([call(1, 0, DEAL), call(2, 0, DEAL), call(1, 9, DEAL)], [None; 3]);
        assert_eq!([call(2, 10, STAND), call(1, 18, STAND)], [Some(ReplyError::GarbageArguments), None]);
    }

    #[test]
    fn a_full_table_keeps_live_rounds_and_gives_up_others() {
        let mut call = server();
        assert_eq!([call(1, 0, DEAL), call(2, 1, DEAL)], [None; 2]);
        assert_eq!(call(3, 2, DEAL), Some(ReplyError::SystemError));
        assert_eq!([call(2, 3, STAND), call(3, 4, DEAL), call(1, 5, STAND), call(1, 5, DEAL)], [None; 4]);
        assert_eq!([call(4, 13, DEAL), call(4, 14, DEAL)], [Some(ReplyError::SystemError), None]);
    }
}
