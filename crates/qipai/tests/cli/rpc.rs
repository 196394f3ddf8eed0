//! `qipai rpc`, and the example C client.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::process::Child;
#[cfg(target_os = "linux")]
use std::process::Command;
use std::thread;

use crate::stop;
use crate::user::User;

/// `qipai rpc serve` on a free port, until it is dropped.
struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(user: &User, flags: &str) -> Server {
        let mut process = stop::spawn(&mut user.command(&format!("rpc serve {flags}")));
        let mut line = String::new();
        BufReader::new(process.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split(' ').find(|word| word.starts_with("127.0.0.1:")).expect(&line).into();
        Server { process, address }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// One whole record, with its mark.
fn read_record(stream: &mut TcpStream) -> Option<Vec<u8>> {
    let mut record = vec![0; 4];
    stream.read_exact(&mut record).ok()?;
    record.resize(4 + usize::from(u16::from_be_bytes([record[2], record[3]])), 0);
    stream.read_exact(&mut record[4..]).ok().map(|()| record)
}

fn procedure(call: &[u8]) -> u8 {
    call[27]
}

/// Answers calls on loopback. `None` closes the connection.
fn stand_in(mut answer: impl FnMut(Vec<u8>) -> Option<Vec<u8>> + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            while let Some(reply) = read_record(&mut stream).and_then(&mut answer) {
                stream.write_all(&reply).unwrap();
            }
        }
    });
    address
}

/// Passes calls on to a real server, and lets `tamper` change or withhold each reply.
fn relay(server: &Server, tamper: fn(u8, Vec<u8>) -> Option<Vec<u8>>) -> String {
    let mut real = TcpStream::connect(&server.address).unwrap();
    stand_in(move |call| {
        real.write_all(&call).unwrap();
        tamper(procedure(&call), read_record(&mut real)?)
    })
}

#[test]
fn money_changes_hands_until_one_side_is_broke() {
    let user = User::new();
    let server = Server::start(&user, "");
    for transport in ["", "--udp"] {
        // 1 is both a bet and the protocol's number for standing.
        let ran = user.feed(
            &format!("rpc play {} {transport}", server.address),
            "6\n3\n2\n".to_owned() + &"1\n".repeat(2000),
        );
        let mut money = 3;
        for round in ran.out.split("── Round ").skip(1) {
            assert!(round.contains(&format!("you {money} · dealer {}", 5 - money)), "{round}");
            assert!(round.find("▒▒").unwrap() < round.find("Your bet?").unwrap());
            money += i32::from(round.contains("win 1.")) - i32::from(round.contains("lose 1."));
        }
        let ending = if money == 0 { "You are broke. The dealer wins.\n" } else { "You win, with 5!\n" };
        assert!(ran.code == Some(0) && money % 5 == 0 && ran.out.ends_with(ending), "{}", ran.out);
    }
}

#[test]
fn bad_input_is_asked_for_again_in_either_language() {
    let user = User::new();
    let server = Server::start(&user, "");
    let input = "9\nx\x1b[2J\n２\n-5\n50\n20\n21\n0\n1.5\n20\n\ndouble\nquit\n";
    let ran = user.feed(&format!("rpc play {}", server.address), input);
    let questions = ["How many decks?", "Your bankroll?", "dealer's bankroll?", "Your bet?", "Hit or stand?"];
    assert_eq!(questions.map(|question| ran.out.matches(question).count()), [3, 2, 1, 4, 3]);
    assert!(ran.out.contains("`21` is not an option. Type a whole number from 1 to 20."), "{}", ran.out);
    assert!(ran.code == Some(0) && ran.out.ends_with("You leave with 50.\n") && !ran.out.contains('\x1b'));

    let ran = user.feed(&format!("rpc play {} --lang zh", server.address), "零\n\n\n\n\n停牌\n");
    assert!(ran.out.contains("`零` 无效") && ran.out.contains("第 2 局"), "{}", ran.out);
}

#[test]
fn the_program_number_is_a_setting() {
    let user = User::new();
    let server = Server::start(&user, "--program 0x20000099");
    let ran = user.run(&format!("rpc play {}", server.address));
    assert!(ran.code == Some(1) && ran.err.contains("does not have this program number"), "{}", ran.err);
    assert_eq!(user.run(&format!("rpc play {} --program 536871065", server.address)).code, Some(0));
}

#[test]
fn a_round_that_the_server_drops_costs_nothing() {
    let user = User::new();
    let server = Server::start(&user, "");
    let address = relay(&server, |procedure, reply| (procedure != 2).then_some(reply));
    let ran = user.feed(&format!("rpc play {address}"), "\n\n\n\ns\n");
    assert!(ran.out.contains("your bet is returned") && ran.out.contains("Round 2 · you 100"), "{}", ran.out);
}

#[test]
fn a_hostile_servers_text_is_never_shown() {
    let user = User::new();
    let server = Server::start(&user, "");
    let address = relay(&server, |procedure, mut reply| {
        if procedure == 1 {
            // The suit of the player's first card.
            reply[40..56].copy_from_slice(b"\0\0\0\x1b\0\0\0[\0\0\x002\0\0\0J");
        }
        Some(reply)
    });
    let ran = user.feed(&format!("rpc play {address}"), "\n\n\n");
    assert!(ran.code == Some(1) && ran.err.contains("a card is not one of the 52"), "{}", ran.err);
    assert!(!(ran.out + &ran.err).contains("[2J"));
}

#[test]
fn what_cannot_work_is_named() {
    let user = User::new();
    let server = Server::start(&user, "");
    let port = server.address.rsplit(':').next().unwrap();
    // A connection's own port is in use, so no other test can take it, but nothing listens there.
    let held = TcpStream::connect(&server.address).unwrap();
    let absent = held.local_addr().unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (line, code, words) in [
        (format!("rpc play {absent}"), 1, "(TCP): no server is listening there"),
        (format!("rpc play {}", stand_in(|_| None)), 1, "closed the connection"),
        (format!("rpc play {}", stand_in(|_| Some(b"SSH-2.0\r\n".into()))), 1, "not an ONC RPC reply"),
        (format!("rpc serve --port {port}"), 1, "the port is in use"),
        (format!("rpc serve --port {}", udp.local_addr().unwrap().port()), 1, "the port is in use"),
        (format!("rpc serve --register --rpcbind {absent}"), 1, "cannot register with rpcbind"),
        ("rpc play 127.0.0.1:x".into(), 2, "give a host and a port"),
        ("rpc serve --program 0x1ffffffff".into(), 2, "give a 32-bit number"),
    ] {
        let ran = user.run(&line);
        assert!(ran.code == Some(code) && ran.err.contains(words), "{line}: {}", ran.err);
    }
}

#[test]
fn without_a_port_the_client_asks_rpcbind() {
    let user = User::new();
    let server = Server::start(&user, "");
    let [high, low] = server.address.split_once(':').unwrap().1.parse::<u16>().unwrap().to_be_bytes();
    for (listed, words) in
        [(format!("0.0.0.0.{high}.{low}"), "How many decks?"), (String::new(), "give its port too")]
    {
        let rpcbind = stand_in(move |call| {
            assert_eq!(procedure(&call), 3);
            let granted = [1, 0, 0, 0, 0, listed.len() as u32].map(u32::to_be_bytes).concat();
            Some([&[0x80, 0, 0, 44], &call[4..8], &granted, &format!("{listed:\0<16}").into_bytes()].concat())
        });
        let port = rpcbind.to_string().split_once(':').unwrap().1.to_string();
        let ran = user.run(&format!("rpc play 127.0.0.1 --rpcbind-port {port}"));
        assert!((ran.out + &ran.err).contains(words), "{}", ran.err);
    }
}

#[test]
fn a_registered_server_unregisters_when_it_is_stopped() {
    for request_stop in stop::REQUESTS {
        let (report, asked) = std::sync::mpsc::channel();
        let rpcbind = stand_in(move |call| {
            report.send(procedure(&call)).unwrap();
            let granted = [1_u32, 0, 0, 0, 0, 1].map(u32::to_be_bytes).concat();
            Some([&[0x80, 0, 0, 28], &call[4..8], &granted].concat())
        });
        let user = User::new();
        let mut server = Server::start(&user, &format!("--register --rpcbind {rpcbind}"));
        assert_eq!(asked.try_iter().collect::<Vec<_>>(), [1, 1]);
        request_stop(&server.process);
        assert!(server.process.wait().unwrap().success());
        assert_eq!(asked.try_iter().collect::<Vec<_>>(), [2, 2]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs ./test --full"]
fn the_example_c_client_builds_and_plays() {
    let user = User::new();
    let example = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/rpc-client");
    for file in ["Makefile", "blackjack.x", "client.c"] {
        std::fs::copy(example.join(file), user.path(file)).unwrap();
    }
    let needs = "this test needs make, rpcgen and libtirpc's headers; ./test says how to get them";
    let built = Command::new("make").current_dir(user.path("")).output().expect(needs);
    assert!(built.status.success(), "{needs}\n{}", String::from_utf8_lossy(&built.stderr));

    let server = Server::start(&user, "");
    let (host, port) = server.address.split_once(':').unwrap();
    std::fs::write(user.path("typed"), "what\nhit\nstand\n").unwrap();
    for transport in ["tcp", "udp"].repeat(10) {
        let typed = std::fs::File::open(user.path("typed")).unwrap();
        let ran =
            Command::new(user.path("client")).args([transport, host, port]).stdin(typed).output().unwrap();
        let out = String::from_utf8(ran.stdout).unwrap();
        let cards = |owner| -> Vec<usize> {
            let hands = out.lines().filter_map(|line| Some(line.split_once(owner)?.1));
            hands
                .map(|hand| {
                    ["黑桃", "红心", "梅花", "方块"].iter().flat_map(|suit| hand.matches(suit)).count()
                })
                .collect()
        };
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        assert!(cards("You:").starts_with(&[2, 3]) && cards("Dealer:")[0] == 1, "{out}");
        assert!(["You win.\n", "You lose.\n", "A push.\n"].iter().any(|end| out.ends_with(end)), "{out}");
    }
}
