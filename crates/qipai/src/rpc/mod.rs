//! `qipai rpc`: Blackjack between two programs.

mod args;
mod play;
mod questions;
mod remote;
mod resolve;
mod screen;
mod serve;

pub(crate) use self::args::RpcCommand;
use crate::app::{App, Outcome};

pub(crate) fn run(app: &App, command: &RpcCommand) -> Outcome {
    match command {
        RpcCommand::Serve(args) => serve::run(app.lang, args),
        RpcCommand::Play(args) => play::run(app.lang, args),
    }
}
