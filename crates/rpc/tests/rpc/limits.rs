//! Peers that take too much room or time.

use super::*;

const BRIEF: Duration = Duration::from_millis(50);

#[test]
fn an_oversized_call_is_refused() {
    let server = serve(Limits::default());
    for start in [vec![u32::MAX], vec![1 << 31 | 4097], vec![0; 1024]] {
        let mut stream = connect(server);
        stream.write_all(&bytes(&start)).unwrap();
        assert_eq!(read_record(&mut stream), None);
    }
    let long = [state(6, 0), vec![0; 1400]].concat();
    assert_eq!(Peer::new(server, Transport::Udp).call(1, DEAL, &long), Err(GARBAGE_ARGS));
}

#[test]
fn an_idle_connection_is_closed() {
    assert_eq!(read_record(&mut connect(serve(Limits { idle: BRIEF, ..Limits::default() }))), None);
}

#[test]
fn a_call_that_trickles_in_is_cut_off() {
    let mut stream = connect(serve(Limits { transfer: BRIEF, ..Limits::default() }));
    let cut_off = record(&call(1, DEAL, &state(6, 0))).into_iter().any(|byte| {
        std::thread::sleep(BRIEF / 5);
        stream.write_all(&[byte]).is_err()
    });
    assert!(cut_off);
}

#[test]
fn a_stalled_call_holds_up_nobody_else() {
    let server = serve(Limits { transfer: 2 * TIMEOUT, ..Limits::default() });
    let mut stalled = connect(server);
    stalled.write_all(&record(&call(1, 0, &[]))[..9]).unwrap();
    for transport in TRANSPORTS {
        assert!(Peer::new(server, transport).call(1, DEAL, &state(6, 0)).is_ok());
    }
}

#[test]
fn connections_beyond_the_limit_are_closed_until_one_leaves() {
    let server = serve(Limits { connections: 2, ..Limits::default() });
    let mut first = connect(server);
    let mut second = Peer::new(server, Transport::Tcp);
    assert_eq!(read_record(&mut connect(server)), None);
    assert!(second.call(1, 0, &[]).is_ok());
    first.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(read_record(&mut first), None);
    assert!(Peer::new(server, Transport::Tcp).call(1, 0, &[]).is_ok());
}

#[test]
fn a_udp_peer_beyond_the_limit_gets_system_err() {
    let server = serve(Limits { peers: 1, ..Limits::default() });
    let mut peers = [(); 2].map(|()| Peer::new(server, Transport::Udp));
    assert_eq!(peers.each_mut().map(|peer| peer.call(1, DEAL, &state(6, 0)).err()), [None, Some(5)]);
}
