//! Tells this site's pages from other sites' pages.

use std::str::FromStr;

use http::header::{HOST, ORIGIN};
use http::request::Parts;
use parlour_platform::status::refusal;
use tonic::{Code, Status};
use url::Url;

/// The address at which people reach the site, such as `https://play.example.org`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicUrl {
    /// As a browser writes it in the `Origin` header.
    origin: String,
}

impl PublicUrl {
    /// The address, with no slash at its end.
    pub fn as_str(&self) -> &str {
        &self.origin
    }

    pub(crate) fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or("it must be an address such as https://play.example.org")?;
        let origin = url.origin().ascii_serialization();
        if url.as_str().trim_end_matches('/') != origin {
            return Err("it must hold only a scheme, a host and a port");
        }
        Ok(Self { origin })
    }
}

/// Refuses a request made by another site's page. One with no `Origin` is not from a page.
pub fn check(request: &Parts, public_url: Option<&PublicUrl>) -> Result<(), Status> {
    let Some(origin) = request.headers.get(ORIGIN) else { return Ok(()) };
    let origin = String::from_utf8_lossy(origin.as_bytes());
    let host = match request.uri.authority() {
        Some(authority) => Some(authority.as_str()),
        None => request.headers.get(HOST).and_then(|host| host.to_str().ok()),
    };
    let is_same_host = origin
        .split_once("://")
        .zip(host)
        .is_some_and(|((_, theirs), ours)| theirs.eq_ignore_ascii_case(ours));
    if is_same_host || public_url.is_some_and(|url| url.origin == origin) {
        return Ok(());
    }
    let message = format!(
        "pages from {origin:.200} may not call this server; \
         if that is its own address, set PARLOUR_PUBLIC_URL to it"
    );
    Err(refusal(Code::PermissionDenied, "FOREIGN_ORIGIN", message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_browsers_write_an_origin() {
        let url: PublicUrl = " HTTPS://Play.Example.org:443/ ".parse().unwrap();
        assert_eq!(url.as_str(), "https://play.example.org");
        for text in ["play.example.org", "ftp://example.org", "https://example.org/parlour", ""] {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }
}
