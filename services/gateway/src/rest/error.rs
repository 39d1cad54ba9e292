//! The one shape of an error in JSON.

use axum::Json;
use axum::extract::rejection::{
    BytesRejection, ExtensionRejection, JsonRejection, PathRejection, QueryRejection,
};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::response::{IntoResponse, Response};
use http::StatusCode;
use http::header::RETRY_AFTER;
use parlour_platform::status::{Details, reason, refusal};
use serde_json::json;
use tonic::{Code, Status};

use crate::upstream;

/// A refusal, sent as `{"error": {"code", "reason", "message"}}`, with `field_violations` and
/// `retry_after_ms` beside those if it has them.
#[derive(Debug)]
pub struct ApiError {
    http: StatusCode,
    status: Status,
}

impl ApiError {
    /// A request that can't be read, with the HTTP status that says how.
    pub fn bad_request(http: StatusCode, message: String) -> Self {
        // gRPC has one code for bad syntax and bad values, and so has this API.
        let http = match http {
            StatusCode::UNPROCESSABLE_ENTITY => StatusCode::BAD_REQUEST,
            other => other,
        };
        Self { http, status: refusal(Code::InvalidArgument, "BAD_REQUEST", message) }
    }
}

impl From<Status> for ApiError {
    fn from(status: Status) -> Self {
        let is_too_large = reason(&status).is_some_and(|reason| reason == "FILE_TOO_LARGE");
        let http =
            if is_too_large { StatusCode::PAYLOAD_TOO_LARGE } else { translate(status.code()).1 };
        Self { http, status }
    }
}

macro_rules! from_rejections {
    ($($rejection:ty),+) => {$(
        impl From<$rejection> for ApiError {
            fn from(rejection: $rejection) -> Self {
                Self::bad_request(rejection.status(), rejection.body_text())
            }
        }
    )+};
}

from_rejections!(
    BytesRejection,
    ExtensionRejection,
    JsonRejection,
    PathRejection,
    QueryRejection,
    WebSocketUpgradeRejection
);

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut error = json!({
            "code": translate(self.status.code()).0,
            "reason": reason(&self.status),
            "message": self.status.message(),
        });
        let violations = self.status.violations();
        if !violations.is_empty() {
            error["field_violations"] = (violations.iter())
                .map(|it| json!({ "field": it.field, "description": it.description }))
                .collect();
        }
        let retry_after = upstream::retry_after_ms(&self.status).map(|millis| {
            error["retry_after_ms"] = millis.into();
            [(RETRY_AFTER, millis.div_ceil(1000))]
        });
        (self.http, retry_after, Json(json!({ "error": error }))).into_response()
    }
}

/// A gRPC code's canonical name, and the HTTP status that fits it.
fn translate(code: Code) -> (&'static str, StatusCode) {
    match code {
        Code::Ok => ("OK", StatusCode::OK),
        Code::Cancelled => ("CANCELLED", StatusCode::SERVICE_UNAVAILABLE),
        Code::Unknown => ("UNKNOWN", StatusCode::INTERNAL_SERVER_ERROR),
        Code::InvalidArgument => ("INVALID_ARGUMENT", StatusCode::BAD_REQUEST),
        Code::DeadlineExceeded => ("DEADLINE_EXCEEDED", StatusCode::GATEWAY_TIMEOUT),
        Code::NotFound => ("NOT_FOUND", StatusCode::NOT_FOUND),
        Code::AlreadyExists => ("ALREADY_EXISTS", StatusCode::CONFLICT),
        Code::PermissionDenied => ("PERMISSION_DENIED", StatusCode::FORBIDDEN),
        Code::ResourceExhausted => ("RESOURCE_EXHAUSTED", StatusCode::TOO_MANY_REQUESTS),
        Code::FailedPrecondition => ("FAILED_PRECONDITION", StatusCode::BAD_REQUEST),
        Code::Aborted => ("ABORTED", StatusCode::CONFLICT),
        Code::OutOfRange => ("OUT_OF_RANGE", StatusCode::BAD_REQUEST),
        Code::Unimplemented => ("UNIMPLEMENTED", StatusCode::NOT_IMPLEMENTED),
        Code::Internal => ("INTERNAL", StatusCode::INTERNAL_SERVER_ERROR),
        Code::Unavailable => ("UNAVAILABLE", StatusCode::SERVICE_UNAVAILABLE),
        Code::DataLoss => ("DATA_LOSS", StatusCode::INTERNAL_SERVER_ERROR),
        Code::Unauthenticated => ("UNAUTHENTICATED", StatusCode::UNAUTHORIZED),
    }
}
