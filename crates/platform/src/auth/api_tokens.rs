//! Recognising an API token, and holding it to its scopes.

use http::HeaderValue;
use tonic::{Code, Status};

use super::{bearer_token, token};
use crate::status;

/// What every API token's secret begins with, and no access token.
pub const API_TOKEN_PREFIX: &str = "parlour_";

/// The API token in an `authorization` header, if that is what it holds.
pub fn api_token(header: &HeaderValue) -> Option<&str> {
    header.to_str().ok().and_then(bearer_token).filter(|token| token.starts_with(API_TOKEN_PREFIX))
}

/// Refuses a token with scopes, unless one of them is the scope that the method's contract states.
///
/// The signature is left to the handler: whoever takes the scopes out of a token has broken it.
pub(crate) fn check_scope(header: &HeaderValue, path: &str) -> Result<(), Status> {
    let token = header.to_str().ok().and_then(bearer_token);
    let Some(scopes) = token.and_then(token::unverified_scopes) else { return Ok(()) };
    let message = match parlour_api::scope_of(path) {
        Some(needed) if scopes.contains(needed) => return Ok(()),
        Some(needed) => format!("this call needs an API token with {}", needed.as_str_name()),
        None => "this call is closed to API tokens; log in instead".to_owned(),
    };
    Err(status::refusal(Code::PermissionDenied, "SCOPE_NEEDED", message))
}
