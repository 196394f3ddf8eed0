//! The games of UDP peers, who never say goodbye.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Instant;

use qipai_engine::Random;

use crate::request::Request;
use crate::session::{Answer, Session};
use crate::{Limits, Refusal};

struct Peer {
    session: Session,
    heard: Instant,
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
            None if matches!(request, Request::Play(_)) => return Err(Refusal::GarbageArguments),
            None => {
                self.make_room(now)?;
                Peer { session: Session::default(), heard: now }
            }
        };
        peer.heard = now;
        let answer = peer.session.answer(xid, request, &mut self.rng);
        self.known.insert(from, peer);
        answer
    }

    fn has_expired(&self, peer: &Peer, now: Instant) -> bool {
        now.duration_since(peer.heard) >= self.limits.idle
    }

    /// A newcomer may take the place of the longest silent peer, but never ends a live round.
    fn make_room(&mut self, now: Instant) -> Result<(), Refusal> {
        if self.known.len() >= self.limits.peers {
            let spare = |peer: &Peer| self.has_expired(peer, now) || !peer.session.in_play();
            let oldest = self.known.iter().filter(|(_, peer)| spare(peer)).min_by_key(|(_, peer)| peer.heard);
            let address = *oldest.ok_or(Refusal::SystemError)?.0;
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

    /// Two places. Calls give the peer's port and the time in tenths of the idle limit.
    fn server() -> impl FnMut(u16, u32, Request) -> Option<Refusal> {
        let (limits, start, mut xid) = (Limits { peers: 2, ..Limits::default() }, Instant::now(), 0);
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
        assert_eq!([call(2, 10, STAND), call(1, 18, STAND)], [Some(Refusal::GarbageArguments), None]);
    }

    #[test]
    fn a_full_table_keeps_live_rounds_and_gives_up_others() {
        let mut call = server();
        assert_eq!([call(1, 0, DEAL), call(2, 1, DEAL)], [None; 2]);
        assert_eq!(call(3, 2, DEAL), Some(Refusal::SystemError));
        assert_eq!([call(2, 3, STAND), call(3, 4, DEAL), call(1, 5, STAND), call(1, 5, DEAL)], [None; 4]);
        assert_eq!([call(4, 13, DEAL), call(4, 14, DEAL)], [Some(Refusal::SystemError), None]);
    }
}
