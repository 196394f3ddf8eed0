//! Why a request is not served.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use qipai_engine::{Message, message};

#[derive(Clone, Debug)]
pub(crate) struct Refusal(pub(crate) StatusCode, pub(crate) Message);

pub(crate) type Answer<T = ()> = Result<T, Refusal>;

impl Refusal {
    /// The request was understood, and cannot be done.
    pub(crate) fn invalid(why: Message) -> Refusal {
        Refusal(StatusCode::UNPROCESSABLE_ENTITY, why)
    }

    /// The table has moved on, or has not got there yet.
    pub(crate) fn stale(why: Message) -> Refusal {
        Refusal(StatusCode::CONFLICT, why)
    }

    pub(crate) fn forbidden(why: Message) -> Refusal {
        Refusal(StatusCode::FORBIDDEN, why)
    }

    pub(crate) fn missing(why: Message) -> Refusal {
        Refusal(StatusCode::NOT_FOUND, why)
    }

    pub(crate) fn busy(why: Message) -> Refusal {
        Refusal(StatusCode::TOO_MANY_REQUESTS, why)
    }

    pub(crate) fn too_many_requests() -> Refusal {
        Refusal::busy(message!("too many requests; wait a moment", "请求太频繁，请稍候"))
    }

    pub(crate) fn no_such_table() -> Refusal {
        Refusal::missing(message!("there is no such table", "没有这张牌桌"))
    }

    pub(crate) fn not_the_owner() -> Refusal {
        Refusal::forbidden(message!("only the room's owner may do that", "只有房主可以这样做"))
    }
}

/// A fault of the room's own.
impl From<Message> for Refusal {
    fn from(why: Message) -> Refusal {
        Refusal(StatusCode::INTERNAL_SERVER_ERROR, why)
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(_: tokio::task::JoinError) -> Refusal {
        message!("the room failed at this request", "处理这个请求时出错").into()
    }
}

/// The guard writes the body, since it knows the client's language.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, axum::Extension(self.1)).into_response()
    }
}
