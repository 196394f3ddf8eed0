//! Calls and replies (RFC 5531, section 9), whatever the program.

use crate::Fault;
use crate::xdr::{self, Reader};

const CALL: u32 = 0;
const REPLY: u32 = 1;
const RPC_VERSION: u32 = 2;

const MSG_ACCEPTED: u32 = 0;
const SUCCESS: u32 = 0;
const PROG_UNAVAIL: u32 = 1;
const PROG_MISMATCH: u32 = 2;
const PROC_UNAVAIL: u32 = 3;
const GARBAGE_ARGS: u32 = 4;
const SYSTEM_ERR: u32 = 5;

const MSG_DENIED: u32 = 1;
const RPC_MISMATCH: u32 = 0;
const AUTH_ERROR: u32 = 1;

const AUTH_NONE: u32 = 0;
const AUTH_SYS: u32 = 1;
const AUTH_BADCRED: u32 = 1;
const AUTH_REJECTEDCRED: u32 = 2;
const AUTH_BADVERF: u32 = 3;
const AUTH_BYTES: usize = 400;

/// The replies that carry no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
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

#[derive(Debug, PartialEq)]
pub(crate) struct Call<'a> {
    pub(crate) program: u32,
    pub(crate) version: u32,
    pub(crate) procedure: u32,
    pub(crate) arguments: &'a [u8],
}

impl<'a> Call<'a> {
    pub(crate) fn encode(&self, xid: u32) -> Vec<u8> {
        let header = [xid, CALL, RPC_VERSION, self.program, self.version, self.procedure];
        [&xdr::encode(header.into_iter().chain([AUTH_NONE, 0, AUTH_NONE, 0])), self.arguments].concat()
    }

    /// The xid and the call. `None` for what is no call at all, since answering replies could start a loop.
    pub(crate) fn decode(message: &'a [u8]) -> Option<(u32, Result<Call<'a>, Refusal>)> {
        let mut reader = Reader(message);
        let [xid, CALL, rpc_version, program, version, procedure] = reader.words()? else {
            return None;
        };
        let mut flavour = || reader.word().filter(|_| reader.opaque(AUTH_BYTES).is_some());
        let call = match (rpc_version, flavour(), flavour()) {
            (RPC_VERSION, None, _) => Err(Refusal::Authentication(AUTH_BADCRED)),
            (RPC_VERSION, _, None) => Err(Refusal::Authentication(AUTH_BADVERF)),
            // AUTH_SYS proves nothing, and a game needs no proof.
            (RPC_VERSION, Some(AUTH_NONE | AUTH_SYS), _) => {
                Ok(Call { program, version, procedure, arguments: reader.0 })
            }
            (RPC_VERSION, ..) => Err(Refusal::Authentication(AUTH_REJECTEDCRED)),
            _ => Err(Refusal::RpcVersion { low: RPC_VERSION, high: RPC_VERSION }),
        };
        Some((xid, call))
    }
}

pub(crate) fn encode_reply(xid: u32, answer: Result<Vec<u8>, Refusal>) -> Vec<u8> {
    let accepted = |status: &[u32]| xdr::encode([&[xid, REPLY, MSG_ACCEPTED, AUTH_NONE, 0], status].concat());
    let denied = |why: &[u32]| xdr::encode([&[xid, REPLY, MSG_DENIED], why].concat());
    match answer {
        Ok(result) => [accepted(&[SUCCESS]), result].concat(),
        Err(Refusal::NoProgram) => accepted(&[PROG_UNAVAIL]),
        Err(Refusal::Version { low, high }) => accepted(&[PROG_MISMATCH, low, high]),
        Err(Refusal::NoProcedure) => accepted(&[PROC_UNAVAIL]),
        Err(Refusal::GarbageArguments) => accepted(&[GARBAGE_ARGS]),
        Err(Refusal::SystemError) => accepted(&[SYSTEM_ERR]),
        Err(Refusal::RpcVersion { low, high }) => denied(&[RPC_MISMATCH, low, high]),
        Err(Refusal::Authentication(status)) => denied(&[AUTH_ERROR, status]),
    }
}

/// The result of call `xid`, or `None` if this answers another call.
pub(crate) fn decode_reply(xid: u32, message: &[u8]) -> Result<Option<&[u8]>, Fault> {
    let mut reader = Reader(message);
    match reader.words() {
        Some([answered, REPLY]) if answered != xid => Ok(None),
        Some([_, REPLY]) => answer(reader).ok_or(Fault::NotRpc)?.map(Some).map_err(Fault::Refused),
        _ => Err(Fault::NotRpc),
    }
}

fn answer(mut reader: Reader<'_>) -> Option<Result<&[u8], Refusal>> {
    let refusal = match reader.words()? {
        [MSG_ACCEPTED, _verifier] => match reader.opaque(AUTH_BYTES).and(reader.word())? {
            SUCCESS => return Some(Ok(reader.0)),
            PROG_UNAVAIL => Refusal::NoProgram,
            PROG_MISMATCH => Refusal::Version { low: reader.word()?, high: reader.word()? },
            PROC_UNAVAIL => Refusal::NoProcedure,
            GARBAGE_ARGS => Refusal::GarbageArguments,
            SYSTEM_ERR => Refusal::SystemError,
            _ => return None,
        },
        [MSG_DENIED, RPC_MISMATCH] => Refusal::RpcVersion { low: reader.word()?, high: reader.word()? },
        [MSG_DENIED, AUTH_ERROR] => Refusal::Authentication(reader.word()?),
        _ => return None,
    };
    Some(Err(refusal))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refusal_reads_back_unless_it_is_cut_short() {
        for refusal in [
            Refusal::NoProgram,
            Refusal::Version { low: 3, high: 4 },
            Refusal::NoProcedure,
            Refusal::GarbageArguments,
            Refusal::SystemError,
            Refusal::RpcVersion { low: 2, high: 2 },
            Refusal::Authentication(5),
        ] {
            let reply = encode_reply(9, Err(refusal));
            assert!(matches!(decode_reply(9, &reply), Err(Fault::Refused(read)) if read == refusal));
            assert!(matches!(decode_reply(8, &reply), Ok(None)));
            assert!((0..reply.len()).all(|cut| matches!(decode_reply(9, &reply[..cut]), Err(Fault::NotRpc))));
        }
    }

    #[test]
    fn a_call_reads_back() {
        let call = Call { program: 7, version: 8, procedure: 9, arguments: b"abcd" };
        assert_eq!(Call::decode(&call.encode(6)), Some((6, Ok(call))));
    }
}
