//! Why a call brought no result.

use std::io::{self, ErrorKind};

use qipai_engine::{Message, message};

use crate::Refusal;

/// None of these holds a server's text, so all are safe to print.
#[derive(Debug)]
pub enum Fault {
    /// Nothing listens there.
    Absent,
    Silent,
    Closed,
    NotRpc,
    Refused(Refusal),
    /// A reply whose result is no state of a game.
    Nonsense(Message),
    Io(io::Error),
}

impl Fault {
    pub fn explain(&self) -> Message {
        match self {
            Fault::Absent => message!("no server is listening there", "该地址没有服务在监听"),
            Fault::Silent => message!("the server did not answer in time", "服务器未在时限内应答"),
            Fault::Closed => message!("the server closed the connection", "服务器关闭了连接"),
            Fault::NotRpc => message!("the answer is not an ONC RPC reply", "收到的不是 ONC RPC 应答"),
            Fault::Refused(refusal) => explain(*refusal),
            Fault::Nonsense(why) => {
                why.clone().at(&message!("the server's reply makes no sense", "服务器的应答有误"))
            }
            Fault::Io(error) => Message::raw(error),
        }
    }
}

fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NoProgram => message!(
            "the server does not have this program number (PROG_UNAVAIL)",
            "服务器没有这个程序号（PROG_UNAVAIL）"
        ),
        Refusal::Version { low, high } => message!(
            "the server has only versions {low} to {high} of the program (PROG_MISMATCH)",
            "服务器只支持该程序的第 {low} 至 {high} 版（PROG_MISMATCH）"
        ),
        Refusal::NoProcedure => message!(
            "the server does not have this procedure (PROC_UNAVAIL)",
            "服务器没有这个过程（PROC_UNAVAIL）"
        ),
        Refusal::GarbageArguments => message!(
            "the server refused the arguments (GARBAGE_ARGS)",
            "服务器拒绝了调用参数（GARBAGE_ARGS）"
        ),
        Refusal::SystemError => {
            message!("the server is full or has failed (SYSTEM_ERR)", "服务器已满或出错（SYSTEM_ERR）")
        }
        Refusal::RpcVersion { low, high } => message!(
            "the server has only versions {low} to {high} of RPC (RPC_MISMATCH)",
            "服务器只支持 RPC 第 {low} 至 {high} 版（RPC_MISMATCH）"
        ),
        Refusal::Authentication(status) => message!(
            "the server denied access (AUTH_ERROR {status})",
            "服务器拒绝访问（AUTH_ERROR {status}）"
        ),
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            ErrorKind::ConnectionRefused | ErrorKind::NotFound => Fault::Absent,
            ErrorKind::TimedOut | ErrorKind::WouldBlock => Fault::Silent,
            ErrorKind::UnexpectedEof
            | ErrorKind::BrokenPipe
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted => Fault::Closed,
            ErrorKind::InvalidData => Fault::NotRpc,
            _ => Fault::Io(error),
        }
    }
}
