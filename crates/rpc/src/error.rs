//! Why a call brought no result: the errors that a server replies with, and all that a client can meet.

use std::io::{self, ErrorKind};

use qipai_engine::{Message, message};

/// A reply that carries no result: one of RFC 5531's `accept_stat` and `reject_stat` errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyError {
    NoProgram,
    /// The program's versions that the server has.
    Version {
        low: u32,
        high: u32,
    },
    NoProcedure,
    GarbageArguments,
    SystemError,
    /// The versions of RPC itself that the server has.
    RpcVersion {
        low: u32,
        high: u32,
    },
    /// An `auth_stat`.
    Authentication(u32),
}

/// Why a client's call failed. No variant holds text from a server, so all are safe to print.
#[derive(Debug)]
pub enum CallError {
    /// Nothing listens at the address.
    NoServer,
    TimedOut,
    Closed,
    NotRpc,
    Refused(ReplyError),
    /// The reply's result is not a valid game state.
    BadState(Message),
    Io(io::Error),
}

impl CallError {
    pub fn explain(&self) -> Message {
        match self {
            CallError::NoServer => message!("no server is listening there", "该地址没有服务在监听"),
            CallError::TimedOut => message!("the server did not answer in time", "服务器未在时限内应答"),
            CallError::Closed => message!("the server closed the connection", "服务器关闭了连接"),
            CallError::NotRpc => message!("the answer is not an ONC RPC reply", "收到的不是 ONC RPC 应答"),
            CallError::Refused(reply_error) => explain(*reply_error),
            CallError::BadState(why) => {
                why.clone().at(&message!("the server's reply makes no sense", "服务器的应答有误"))
            }
            CallError::Io(error) => Message::io(error),
        }
    }
}

fn explain(reply_error: ReplyError) -> Message {
    match reply_error {
        ReplyError::NoProgram => message!(
            "the server does not have this program number (PROG_UNAVAIL)",
            "服务器没有这个程序号（PROG_UNAVAIL）"
        ),
        ReplyError::Version { low, high } => message!(
            "the server has only versions {low} to {high} of the program (PROG_MISMATCH)",
            "服务器只支持该程序的第 {low} 至 {high} 版（PROG_MISMATCH）"
        ),
        ReplyError::NoProcedure => message!(
            "the server does not have this procedure (PROC_UNAVAIL)",
            "服务器没有这个过程（PROC_UNAVAIL）"
        ),
        ReplyError::GarbageArguments => message!(
            "the server refused the arguments (GARBAGE_ARGS)",
            "服务器拒绝了调用参数（GARBAGE_ARGS）"
        ),
        ReplyError::SystemError => {
            message!("the server is full or has failed (SYSTEM_ERR)", "服务器已满或出错（SYSTEM_ERR）")
        }
        ReplyError::RpcVersion { low, high } => message!(
            "the server has only versions {low} to {high} of RPC (RPC_MISMATCH)",
            "服务器只支持 RPC 第 {low} 至 {high} 版（RPC_MISMATCH）"
        ),
        ReplyError::Authentication(status) => message!(
            "the server denied access (AUTH_ERROR {status})",
            "服务器拒绝访问（AUTH_ERROR {status}）"
        ),
    }
}

impl From<io::Error> for CallError {
    fn from(error: io::Error) -> CallError {
        match error.kind() {
            ErrorKind::ConnectionRefused | ErrorKind::NotFound => CallError::NoServer,
            ErrorKind::TimedOut | ErrorKind::WouldBlock => CallError::TimedOut,
            ErrorKind::UnexpectedEof
            | ErrorKind::BrokenPipe
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted => CallError::Closed,
            ErrorKind::InvalidData => CallError::NotRpc,
            _ => CallError::Io(error),
        }
    }
}
