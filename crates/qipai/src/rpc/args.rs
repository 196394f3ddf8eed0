//! The flags of `qipai rpc`.

use clap::{Args, Subcommand};
use qipai_engine::{Message, message};

use crate::args::between;

#[derive(Subcommand)]
pub(crate) enum RpcCommand {
    /// Deal Blackjack to any number of clients, over TCP and UDP
    ///
    /// 通过 TCP 和 UDP 为任意多个客户端发牌
    Serve(ServeArgs),
    /// Play against a server until you or the dealer is broke
    ///
    /// 与服务器对局，直到你或庄家输光
    Play(PlayArgs),
}

#[derive(Args)]
pub(crate) struct ServeArgs {
    /// For both TCP and UDP [default: any free port]
    ///
    /// TCP 和 UDP 共用的端口 [默认：任一空闲端口]
    #[arg(long, value_name = "N", value_parser = between::<u16>(0, u16::MAX), default_value_t = 0, hide_default_value = true)]
    pub(super) port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines play
    ///
    /// 监听的地址；0.0.0.0 允许其他机器连接
    #[arg(long, default_value = "127.0.0.1")]
    pub(super) host: String,
    #[command(flatten)]
    pub(super) program: Program,
    /// List the server with this machine's rpcbind while it runs
    ///
    /// 运行期间在本机的 rpcbind 登记
    #[arg(long)]
    pub(super) register: bool,
    /// Where rpcbind listens: IP:PORT or a socket's path [default: its local socket, or 127.0.0.1:111]
    ///
    /// rpcbind 的地址：IP:端口，或套接字的路径 [默认：本地套接字，或 127.0.0.1:111]
    #[arg(long, value_name = "ADDRESS", requires = "register")]
    pub(super) rpcbind: Option<String>,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    /// As `qipai rpc serve` prints it. Without a port, the host's rpcbind is asked for it
    ///
    /// 即 `qipai rpc serve` 显示的地址。不写端口则向该主机的 rpcbind 查询
    #[arg(value_name = "HOST:PORT", value_parser = host_and_port)]
    pub(super) server: (String, Option<u16>),
    /// Where that rpcbind listens
    ///
    /// 该 rpcbind 的端口
    #[arg(long, value_name = "PORT", value_parser = between::<u16>(0, u16::MAX), default_value_t = 111)]
    pub(super) rpcbind_port: u16,
    /// Use UDP, not TCP
    ///
    /// 用 UDP，不用 TCP
    #[arg(long)]
    pub(super) udp: bool,
    #[command(flatten)]
    pub(super) program: Program,
}

#[derive(Args)]
pub(super) struct Program {
    /// The program number in the .x file [default: 0x20000021]
    ///
    /// .x 文件中的程序号 [默认：0x20000021]
    #[arg(long = "program", value_name = "NUMBER", value_parser = program_number)]
    #[arg(default_value_t = qipai_rpc::PROGRAM, hide_default_value = true)]
    pub(super) number: u32,
}

fn program_number(text: &str) -> Result<u32, Message> {
    let number = match text.to_lowercase().strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => text.parse(),
    };
    number
        .map_err(|_| message!("give a 32-bit number, such as 0x20000021", "请输入 32 位整数，如 0x20000021"))
}

fn host_and_port(text: &str) -> Result<(String, Option<u16>), Message> {
    // An IPv6 address in brackets has colons of its own.
    let Some((host, port)) = text.rsplit_once(':').filter(|_| !text.ends_with(']')) else {
        return Ok((text.into(), None));
    };
    match port.parse() {
        Ok(port @ 1..) if !host.is_empty() => Ok((host.into(), Some(port))),
        _ => Err(message!(
            "give a host and a port, such as 127.0.0.1:2121",
            "请输入主机和端口，如 127.0.0.1:2121"
        )),
    }
}
