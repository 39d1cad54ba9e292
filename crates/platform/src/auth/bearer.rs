//! The token that a call brings.

use std::sync::{Arc, OnceLock};

use http::header::AUTHORIZATION;
use http::{HeaderMap, HeaderValue};
use tonic::{Code, Request, Status};

use super::{Scopes, Verified, token};
use crate::status;

/// What every API token's secret begins with, and no access token.
pub const API_TOKEN_PREFIX: &str = "parlour_";

const MAX_TOKEN_BYTES: usize = 2048;

/// A call's `authorization`, with what has been found out about it. A socket adds the same one to
/// all its calls, so that in one process its token is read only once.
#[derive(Clone)]
pub struct Bearer(Arc<Known>);

struct Known {
    header: HeaderValue,
    is_api_token: bool,
    scopes: OnceLock<Option<Scopes>>,
    verified: OnceLock<Arc<Verified>>,
}

impl Bearer {
    /// `None` for a token that no header can hold.
    pub fn new(token: &str) -> Option<Self> {
        format!("Bearer {token}").parse().ok().map(Self::from_header)
    }

    /// That of a call, if it has one.
    pub fn of<T>(request: &Request<T>) -> Option<Self> {
        request
            .extensions()
            .get()
            .cloned()
            .or_else(|| Self::in_headers(request.metadata().as_ref()))
    }

    /// That of an HTTP request, if it has one.
    pub fn in_headers(headers: &HeaderMap) -> Option<Self> {
        headers.get(AUTHORIZATION).cloned().map(Self::from_header)
    }

    fn from_header(header: HeaderValue) -> Self {
        let is_api_token = token_in(&header).is_some_and(|it| it.starts_with(API_TOKEN_PREFIX));
        let (scopes, verified) = Default::default();
        Self(Arc::new(Known { header, is_api_token, scopes, verified }))
    }

    /// Makes it a call's token, in place of any other.
    pub fn add_to<T>(&self, request: &mut Request<T>) {
        request.metadata_mut().as_mut().insert(AUTHORIZATION, self.0.header.clone());
        request.extensions_mut().insert(self.clone());
    }

    /// The token, if the header has the right form.
    pub fn token(&self) -> Option<&str> {
        token_in(&self.0.header)
    }

    /// The token, if it is an API token.
    pub fn api_token(&self) -> Option<&str> {
        self.0.is_api_token.then(|| self.token())?
    }

    pub(super) fn verified(&self) -> &OnceLock<Arc<Verified>> {
        &self.0.verified
    }

    /// Refuses a token with scopes, unless one of them is the scope that the method's contract states.
    ///
    /// The signature is left to the handler: whoever takes the scopes out of a token has broken it.
    pub(crate) fn check_scope(&self, path: &str) -> Result<(), Status> {
        let scopes = self.0.scopes.get_or_init(|| self.token().and_then(token::unverified_scopes));
        let Some(scopes) = scopes else { return Ok(()) };
        let message = match parlour_api::scope_of(path) {
            Some(needed) if scopes.contains(needed) => return Ok(()),
            Some(needed) => format!("this call needs an API token with {}", needed.as_str_name()),
            None => "this call is closed to API tokens; log in instead".to_owned(),
        };
        Err(status::refusal(Code::PermissionDenied, "SCOPE_NEEDED", message))
    }
}

fn token_in(header: &HeaderValue) -> Option<&str> {
    let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
    (scheme.eq_ignore_ascii_case("bearer") && token.len() <= MAX_TOKEN_BYTES).then(|| token.trim())
}
