//! The client, against our server and against servers that misbehave.

use std::net::TcpListener;
use std::thread;

use qipai_rpc::{CallError, Client, Play, ReplyError};

use super::*;

/// A TCP server that answers each call with whatever bytes it is told to.
fn fake_server(mut answer: impl FnMut(Vec<u32>) -> Vec<u8> + Send + 'static) -> SocketAddr {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let mut stream = listener.accept().unwrap().0;
        while let Some(call) = read_record(&mut stream) {
            stream.write_all(&answer(call)).unwrap();
        }
    });
    address
}

#[test]
fn a_round_is_played_over_either_transport() {
    let server = serve(Limits::default());
    for transport in TRANSPORTS {
        let mut client = Client::connect(server, transport, PROGRAM, TIMEOUT).unwrap();
        let dealt = client.deal(6).unwrap();
        let stood = client.play(Play::Stand).unwrap();
        assert!(dealt.verdict.is_none() && stood.verdict.is_some() && stood.player == dealt.player);
        assert!(matches!(client.play(Play::Hit), Err(CallError::Refused(ReplyError::GarbageArguments))));
        let other = Client::connect(server, transport, PROGRAM + 1, TIMEOUT);
        assert!(matches!(other, Err(CallError::Refused(ReplyError::NoProgram))));
    }
}

#[test]
fn a_play_returns_the_state_for_servers_that_keep_none() {
    let mut real = Peer::new(serve(Limits::default()), Transport::Tcp);
    let mut last = state(0, 0);
    let server = fake_server(move |call| {
        assert!(call[5] != ACT || call[10 + PLAYER..] == last[6 + PLAYER..]);
        last = real.ask(&call);
        record(&last)
    });
    let mut client = Client::connect(server, Transport::Tcp, PROGRAM, TIMEOUT).unwrap();
    client.deal(6).and_then(|_| client.play(Play::Stand)).unwrap();
}

#[test]
fn lost_and_doubled_replies_cost_no_card() {
    let mut real = Peer::new(serve(Limits::default()), Transport::Udp);
    let relay = UdpSocket::bind(ANY_PORT).unwrap();
    let address = relay.local_addr().unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        let mut lost = Vec::new();
        while let Ok((length, from)) = relay.recv_from(&mut buffer) {
            let reply = real.ask(&words(&buffer[..length]));
            if lost.contains(&reply[0]) {
                for _ in 0..2 {
                    let _ = relay.send_to(&bytes(&reply), from);
                }
            }
            lost.push(reply[0]);
        }
    });
    let mut client = Client::connect(address, Transport::Udp, PROGRAM, TIMEOUT).unwrap();
    assert_eq!(client.deal(6).unwrap().player.len(), 2);
    assert_eq!(client.play(Play::Hit).unwrap().player.len(), 3);
}

#[test]
fn a_hostile_answer_is_a_named_error() {
    let error = |answer: fn(Vec<u32>) -> Vec<u8>| {
        let client = Client::connect(fake_server(answer), Transport::Tcp, PROGRAM, TIMEOUT);
        client.and_then(|mut client| client.deal(6)).unwrap_err().explain().to_string()
    };
    assert_eq!(error(|_| b"HTTP/1.1 400 \x1b[2J".into()), "the answer is not an ONC RPC reply");
    assert_eq!(error(|call| record(&call)), "the answer is not an ONC RPC reply");
    assert_eq!(error(|call| record(&[call[0], 1, 1, 1, 5])), "the server denied access (AUTH_ERROR 5)");
    assert_eq!(
        error(|call| record(&[call[0], 1, 0, 0, 0, 0, 6])),
        "the server's reply makes no sense: it has 4 bytes, not 2212"
    );
}

#[test]
fn a_server_that_never_answers_the_call_is_given_up() {
    let mute = UdpSocket::bind(ANY_PORT).unwrap();
    let evasive = fake_server(|call| record(&[!call[0], 1, 0, 0, 0, 0]));
    for (server, transport) in [(mute.local_addr().unwrap(), Transport::Udp), (evasive, Transport::Tcp)] {
        let client = Client::connect(server, transport, PROGRAM, Duration::from_millis(50));
        assert!(matches!(client, Err(CallError::TimedOut)));
    }
}
