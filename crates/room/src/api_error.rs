//! An error as HTTP reports it. This is the only place where the kinds of error become statuses.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use qipai_engine::Message;
use qipai_session::{Error, ErrorKind};

use crate::store::StoreError;

pub(crate) struct ApiError {
    pub(crate) status: StatusCode,
    pub(crate) message: Message,
}

pub(crate) type ApiResult<T = ()> = Result<T, ApiError>;

impl ApiError {
    pub(crate) fn new(status: StatusCode, message: Message) -> ApiError {
        ApiError { status, message }
    }
}

impl From<Error> for ApiError {
    fn from(Error { kind, message }: Error) -> ApiError {
        let status = match kind {
            ErrorKind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            ErrorKind::Stale => StatusCode::CONFLICT,
            ErrorKind::Forbidden => StatusCode::FORBIDDEN,
            ErrorKind::NotFound => StatusCode::NOT_FOUND,
            ErrorKind::Busy => StatusCode::TOO_MANY_REQUESTS,
            ErrorKind::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            ErrorKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        ApiError { status, message }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> ApiError {
        Error::from(error).into()
    }
}

impl From<Message> for ApiError {
    fn from(message: Message) -> ApiError {
        Error::from(message).into()
    }
}

/// The message travels as an extension. The guard writes the body from it, since it knows the client's language.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self.message)).into_response()
    }
}
