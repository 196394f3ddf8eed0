//! The flags of `qipai rpc`.

use clap::{Args, Subcommand};

#[derive(Subcommand)]
pub(crate) enum RpcCommand {
    /// Deal Blackjack to any number of clients, over TCP and UDP
    Serve(ServeArgs),
    /// Play against a server until you or the dealer is broke
    Play(PlayArgs),
}

#[derive(Args)]
pub(crate) struct ServeArgs {
    /// For both TCP and UDP [default: any free port]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub(super) port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines play
    #[arg(long, default_value = "127.0.0.1")]
    pub(super) host: String,
    #[command(flatten)]
    pub(super) program: Program,
    /// List the server with this machine's rpcbind while it runs
    #[arg(long)]
    pub(super) register: bool,
    /// Where rpcbind listens: IP:PORT or a socket's path [default: its local socket, or 127.0.0.1:111]
    #[arg(long, value_name = "ADDRESS", requires = "register")]
    pub(super) rpcbind: Option<String>,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    /// As `qipai rpc serve` prints it. Without a port, the host's rpcbind is asked for it
    #[arg(value_name = "HOST:PORT", value_parser = host_and_port)]
    pub(super) server: (String, Option<u16>),
    /// Where that rpcbind listens
    #[arg(long, value_name = "PORT", default_value_t = 111)]
    pub(super) rpcbind_port: u16,
    /// Use UDP, not TCP
    #[arg(long)]
    pub(super) udp: bool,
    #[command(flatten)]
    pub(super) program: Program,
}

#[derive(Args)]
pub(super) struct Program {
    /// The program number in the .x file [default: 0x20000021]
    #[arg(long = "program", value_name = "NUMBER", value_parser = program_number)]
    #[arg(default_value_t = qipai_rpc::PROGRAM, hide_default_value = true)]
    pub(super) number: u32,
}

fn program_number(text: &str) -> Result<u32, &'static str> {
    let number = match text.to_lowercase().strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => text.parse(),
    };
    number.map_err(|_| "give a 32-bit number, such as 0x20000021")
}

fn host_and_port(text: &str) -> Result<(String, Option<u16>), &'static str> {
    // An IPv6 address in brackets has colons of its own.
    let Some((host, port)) = text.rsplit_once(':').filter(|_| !text.ends_with(']')) else {
        return Ok((text.into(), None));
    };
    match port.parse() {
        Ok(port @ 1..) if !host.is_empty() => Ok((host.into(), Some(port))),
        _ => Err("give a host and a port, such as 127.0.0.1:2121"),
    }
}
