//! Lets the pages of other sites that the operator names call the API. They never get cookies.

use std::str::FromStr;
use std::time::Duration;

use http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use http::{HeaderName, HeaderValue, Method};
use tonic::Status;
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::PublicUrl;

const PREFLIGHT_LIFETIME: Duration = Duration::from_hours(2);
/// What gRPC-Web's clients add to a request.
const GRPC_WEB_HEADERS: [&str; 3] = ["grpc-timeout", "x-grpc-web", "x-user-agent"];

/// Another site whose pages may call this one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CorsOrigin {
    /// Every site.
    Any,
    /// The site at this address.
    Site(PublicUrl),
}

impl FromStr for CorsOrigin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim() == "*" { Ok(Self::Any) } else { text.parse().map(Self::Site) }
    }
}

/// Whether a request's `Origin` is among the `allowed`.
pub fn allows(allowed: &[CorsOrigin], origin: &HeaderValue) -> bool {
    allowed.iter().any(|allowed| match allowed {
        CorsOrigin::Any => true,
        CorsOrigin::Site(url) => origin == url.as_str(),
    })
}

/// Answers preflights, and lets the `allowed` pages read replies.
pub fn layer(allowed: &[CorsOrigin]) -> CorsLayer {
    let allowed = allowed.to_vec();
    let grpc_web = GRPC_WEB_HEADERS.map(HeaderName::from_static);
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| allows(&allowed, origin)))
        .allow_methods([Method::GET, Method::POST, Method::PUT])
        .allow_headers([&[AUTHORIZATION, CONTENT_TYPE][..], &grpc_web].concat())
        .expose_headers([
            Status::GRPC_STATUS,
            Status::GRPC_MESSAGE,
            Status::GRPC_STATUS_DETAILS,
            RETRY_AFTER,
        ])
        .max_age(PREFLIGHT_LIFETIME)
}
