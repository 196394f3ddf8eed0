//! Registration, against a stand-in for rpcbind.

use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use qipai_rpc::Registration;

use super::*;

const SET: u32 = 1;
const UNSET: u32 = 2;

/// Grants all but `taken`, and reports each procedure with its transport and address.
fn fake_rpcbind<S: Read + Write>(
    mut accept: impl FnMut() -> S + Send + 'static,
    taken: &'static str,
) -> Receiver<(u32, String)> {
    let (report, asked) = channel();
    thread::spawn(move || {
        loop {
            let mut stream = accept();
            let call = read_record(&mut stream).unwrap();
            assert_eq!([call[3], call[4], call[10], call[11]], [100_000, 3, PROGRAM, 1]);
            let text =
                |at: usize| String::from_utf8(bytes(&call[at + 1..])[..call[at] as usize].into()).unwrap();
            report.send((call[5], format!("{} {}", text(12), text(14)))).unwrap();
            stream.write_all(&record(&[call[0], 1, 0, 0, 0, 0, u32::from(text(12) != taken)])).unwrap();
        }
    });
    asked
}

fn on_loopback(taken: &'static str) -> (String, Receiver<(u32, String)>) {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    (listener.local_addr().unwrap().to_string(), fake_rpcbind(move || listener.accept().unwrap().0, taken))
}

#[test]
fn both_transports_are_registered_and_unregistered() {
    let (rpcbind, asked) = on_loopback("");
    let entries = |procedure| ["tcp", "udp"].map(|netid| (procedure, format!("{netid} 127.0.0.1.8.73")));
    let registration =
        Registration::register(Some(&rpcbind), PROGRAM, "127.0.0.1:2121".parse().unwrap()).unwrap();
    assert_eq!(asked.try_iter().collect::<Vec<_>>(), entries(SET));
    registration.unregister().unwrap();
    assert_eq!(asked.try_iter().collect::<Vec<_>>(), entries(UNSET));
}

#[test]
fn a_refusal_undoes_our_entry_and_leaves_the_other_servers() {
    let (rpcbind, asked) = on_loopback("udp");
    let problem =
        Registration::register(Some(&rpcbind), PROGRAM, "127.0.0.1:1".parse().unwrap()).err().unwrap();
    assert!(problem.to_string().ends_with("run `rpcinfo -d 536870945 1`"), "{problem}");
    let entry = |(procedure, netid)| (procedure, format!("{netid} 127.0.0.1.0.1"));
    assert_eq!(asked.try_iter().collect::<Vec<_>>(), [(SET, "tcp"), (SET, "udp"), (UNSET, "tcp")].map(entry));
}

#[cfg(unix)]
#[test]
fn a_local_socket_works_once_something_listens_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rpcbind.sock");
    let register = || Registration::register(path.to_str(), PROGRAM, "[::1]:256".parse().unwrap());
    assert!(register().err().unwrap().to_string().ends_with("rpcbind.sock: no server is listening there"));
    let listener = std::os::unix::net::UnixListener::bind(&path).unwrap();
    let asked = fake_rpcbind(move || listener.accept().unwrap().0, "");
    assert!(register().is_ok());
    assert_eq!(asked.try_iter().map(|entry| entry.1).collect::<Vec<_>>(), ["tcp6 ::1.1.0", "udp6 ::1.1.0"]);
}
