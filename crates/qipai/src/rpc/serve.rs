//! `qipai rpc serve`: deals until a signal stops it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use qipai_engine::{Lang, tr};
use qipai_rpc::{Limits, PROGRAM, Registration, Server};

use super::args::ServeArgs;
use super::resolve::resolve;
use crate::app::Outcome;
use crate::console;

const SIGNAL_POLL: Duration = Duration::from_millis(100);

pub(super) fn run(lang: Lang, args: &ServeArgs) -> Outcome {
    // The signals are caught before registering, so that neither signal can leave an entry behind.
    let stop = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    // Windows has console events instead, and this catches Ctrl-Break as well.
    #[cfg(windows)]
    console::on_ctrl_c({
        let stop = Arc::clone(&stop);
        move || stop.store(true, Relaxed)
    });
    let program = args.program.number;
    let requested = resolve(&args.host, args.port)?[0];
    let address = Server::start(requested, program, Limits::default())?.address();
    let registration = if args.register {
        Some(Registration::register(args.rpcbind.as_deref(), program, address)?)
    } else {
        None
    };
    console::notify(&greeting(address, program, args.register, lang));
    while !stop.load(Relaxed) {
        std::thread::sleep(SIGNAL_POLL);
    }
    if let Some(registration) = registration {
        registration.unregister()?;
    }
    Ok(())
}

fn greeting(address: SocketAddr, program: u32, registered: bool, lang: Lang) -> String {
    // A wildcard address cannot be connected to, so the suggested command names the loopback one.
    let mut local = address;
    match address.ip() {
        ip if !ip.is_unspecified() => {}
        IpAddr::V4(_) => local.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(_) => local.set_ip(Ipv6Addr::LOCALHOST.into()),
    }
    let flag = if program == PROGRAM { String::new() } else { format!(" --program {program:#x}") };
    let listed =
        if registered { lang.pick(", registered with rpcbind", "，已向 rpcbind 注册") } else { "" };
    tr!(
        lang,
        "Dealing Blackjack on {address} (TCP and UDP, program {program:#x}{listed}).\n\
         To play: qipai rpc play {local}{flag}\n\
         Ctrl-C stops the server.",
        "二十一点服务已在 {address} 启动（TCP 与 UDP，程序号 {program:#x}{listed}）。\n\
         开始游戏：qipai rpc play {local}{flag}\n\
         按 Ctrl-C 停止服务。"
    )
}
