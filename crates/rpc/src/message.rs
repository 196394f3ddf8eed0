//! Calls and replies (RFC 5531, section 9), whatever the program.

use crate::error::{CallError, ReplyError};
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
const MAX_AUTH_BYTES: usize = 400;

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

    /// Returns the xid, and the call or the error to reply with. What is no call at all gives `None` and must
    /// get no reply, since answering replies could start a loop.
    pub(crate) fn decode(message: &'a [u8]) -> Option<(u32, Result<Call<'a>, ReplyError>)> {
        let mut reader = Reader(message);
        let [xid, CALL, rpc_version, program, version, procedure] = reader.words()? else {
            return None;
        };
        let credentials = read_auth(&mut reader);
        let verifier = read_auth(&mut reader);
        let call = match (rpc_version, credentials, verifier) {
            (RPC_VERSION, None, _) => Err(ReplyError::Authentication(AUTH_BADCRED)),
            (RPC_VERSION, _, None) => Err(ReplyError::Authentication(AUTH_BADVERF)),
            // AUTH_SYS proves nothing, and a game needs no proof.
            (RPC_VERSION, Some(AUTH_NONE | AUTH_SYS), _) => {
                Ok(Call { program, version, procedure, arguments: reader.0 })
            }
            (RPC_VERSION, ..) => Err(ReplyError::Authentication(AUTH_REJECTEDCRED)),
            _ => Err(ReplyError::RpcVersion { low: RPC_VERSION, high: RPC_VERSION }),
        };
        Some((xid, call))
    }
}

/// Reads an `opaque_auth` and returns its flavour. The body is skipped.
fn read_auth(reader: &mut Reader<'_>) -> Option<u32> {
    let flavour = reader.word()?;
    reader.opaque(MAX_AUTH_BYTES)?;
    Some(flavour)
}

pub(crate) fn encode_reply(xid: u32, answer: Result<Vec<u8>, ReplyError>) -> Vec<u8> {
    let accepted = |status: &[u32]| xdr::encode([&[xid, REPLY, MSG_ACCEPTED, AUTH_NONE, 0], status].concat());
    let denied = |why: &[u32]| xdr::encode([&[xid, REPLY, MSG_DENIED], why].concat());
    match answer {
        Ok(result) => [accepted(&[SUCCESS]), result].concat(),
        Err(ReplyError::NoProgram) => accepted(&[PROG_UNAVAIL]),
        Err(ReplyError::Version { low, high }) => accepted(&[PROG_MISMATCH, low, high]),
        Err(ReplyError::NoProcedure) => accepted(&[PROC_UNAVAIL]),
        Err(ReplyError::GarbageArguments) => accepted(&[GARBAGE_ARGS]),
        Err(ReplyError::SystemError) => accepted(&[SYSTEM_ERR]),
        Err(ReplyError::RpcVersion { low, high }) => denied(&[RPC_MISMATCH, low, high]),
        Err(ReplyError::Authentication(status)) => denied(&[AUTH_ERROR, status]),
    }
}

/// The result of call `xid`, or `None` if this answers another call.
pub(crate) fn decode_reply(xid: u32, message: &[u8]) -> Result<Option<&[u8]>, CallError> {
    let mut reader = Reader(message);
    match reader.words() {
        Some([answered, REPLY]) if answered != xid => Ok(None),
        Some([_, REPLY]) => match read_reply_body(reader) {
            Some(Ok(result)) => Ok(Some(result)),
            Some(Err(reply_error)) => Err(CallError::Refused(reply_error)),
            None => Err(CallError::NotRpc),
        },
        _ => Err(CallError::NotRpc),
    }
}

/// Reads what follows the xid and the message type. `None` means that it is malformed.
fn read_reply_body(mut reader: Reader<'_>) -> Option<Result<&[u8], ReplyError>> {
    let reply_error = match reader.words()? {
        [MSG_ACCEPTED, _verifier] => match reader.opaque(MAX_AUTH_BYTES).and(reader.word())? {
            SUCCESS => return Some(Ok(reader.0)),
            PROG_UNAVAIL => ReplyError::NoProgram,
            PROG_MISMATCH => ReplyError::Version { low: reader.word()?, high: reader.word()? },
            PROC_UNAVAIL => ReplyError::NoProcedure,
            GARBAGE_ARGS => ReplyError::GarbageArguments,
            SYSTEM_ERR => ReplyError::SystemError,
            _ => return None,
        },
        [MSG_DENIED, RPC_MISMATCH] => ReplyError::RpcVersion { low: reader.word()?, high: reader.word()? },
        [MSG_DENIED, AUTH_ERROR] => ReplyError::Authentication(reader.word()?),
        _ => return None,
    };
    Some(Err(reply_error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refusal_reads_back_unless_it_is_cut_short() {
        for reply_error in [
            ReplyError::NoProgram,
            ReplyError::Version { low: 3, high: 4 },
            ReplyError::NoProcedure,
            ReplyError::GarbageArguments,
            ReplyError::SystemError,
            ReplyError::RpcVersion { low: 2, high: 2 },
            ReplyError::Authentication(5),
        ] {
            let reply = encode_reply(9, Err(reply_error));
            assert!(matches!(decode_reply(9, &reply), Err(CallError::Refused(read)) if read == reply_error));
            assert!(matches!(decode_reply(8, &reply), Ok(None)));
            assert!(
                (0..reply.len()).all(|cut| matches!(decode_reply(9, &reply[..cut]), Err(CallError::NotRpc)))
            );
        }
    }

    #[test]
    fn a_call_reads_back() {
        let call = Call { program: 7, version: 8, procedure: 9, arguments: b"abcd" };
        assert_eq!(Call::decode(&call.encode(6)), Some((6, Ok(call))));
    }
}
