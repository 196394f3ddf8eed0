//! RFC 5531's answers to odd calls.

use qipai_engine::{Random, Rng};

use super::*;

#[test]
fn each_odd_call_gets_its_answer() {
    let with = |at: usize, word| {
        let mut message = call(7, 0, &[]);
        message[at] = word;
        message
    };
    // Each answer is what follows the xid and the message type: `reply_stat`, and then its body.
    let cases: [(Vec<u32>, &[u32]); 11] = [
        (call(7, 0, &[]), &[0, 0, 0, 0]),
        (with(3, PROGRAM + 1), &[0, 0, 0, 1]),
        (with(4, 2), &[0, 0, 0, 2, 1, 1]),
        (with(5, 3), &[0, 0, 0, 3]),
        (call(7, DEAL, &[6, 0]), &[0, 0, 0, 4]),
        (call(7, DEAL, &[state(6, 0), vec![0]].concat()), &[0, 0, 0, 4]),
        (with(2, 3), &[1, 0, 2, 2]),
        (with(7, u32::MAX), &[1, 1, 1]),
        (call(7, 0, &[])[..6].to_vec(), &[1, 1, 1]),
        (with(6, 6), &[1, 1, 2]),
        (with(9, 4), &[1, 1, 3]),
    ];
    on_both(|mut peer| {
        for (message, answer) in &cases {
            assert_eq!(peer.ask(message), [&[7, 1], *answer].concat(), "{:?}", &message[..6]);
        }
    });
}

#[test]
fn the_longest_credentials_are_accepted() {
    let auth = |flavour| [&[flavour, 400][..], &[0; 100]].concat();
    let message = [vec![1, 0, 2, PROGRAM, 1, DEAL], auth(1), auth(0), state(6, 0)].concat();
    on_both(|mut peer| assert_eq!(peer.ask(&message).len(), 6 + 553));
}

#[test]
fn a_call_may_come_in_fragments_and_calls_may_come_together() {
    let mut stream = connect(serve(Limits::default()));
    let mut sent: Vec<u8> = call(1, DEAL, &state(6, 0)).iter().flat_map(|&word| bytes(&[4, word])).collect();
    sent.extend([record(&[]), record(&call(2, ACT, &state(0, STAND)))].concat());
    stream.write_all(&sent).unwrap();
    for xid in [1, 2] {
        assert_eq!(read_record(&mut stream).unwrap()[..6], [xid, 1, 0, 0, 0, 0]);
    }
}

#[test]
fn what_is_no_call_gets_no_reply() {
    let server = serve(Limits::default());
    let mut peer = Peer::new(server, Transport::Udp);
    for message in [&[][..], &[1, 0, 2], &[1, 1, 0, 0, 0, 0]] {
        let mut stream = connect(server);
        stream.write_all(&record(message)).unwrap();
        assert_eq!(read_record(&mut stream), None);

        let Peer::Udp(socket) = &peer else { unreachable!() };
        socket.send(&bytes(message)).unwrap();
        assert_eq!(peer.call(2, 0, &[]), Ok(vec![]));
    }
}

#[test]
fn no_damaged_call_stops_the_server_or_earns_a_longer_reply() {
    let mut peer = Peer::new(serve(Limits::default()), Transport::Udp);
    let mut rng = Rng::new(1);
    for xid in 0..2000 {
        let mut message = call(xid, DEAL + xid % 2, &state(6, 0));
        message[2 + rng.below(10) as usize] = rng.next_u32() >> rng.below(32);
        message.truncate([563, 6 + rng.below(20) as usize][rng.below(2) as usize]);
        let reply = peer.ask(&message);
        assert!(reply[0] == xid && reply.len() <= message.len());
    }
}
