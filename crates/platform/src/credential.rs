use http::{HeaderMap, HeaderName, HeaderValue};
use subtle::ConstantTimeEq;

use crate::secret;

const HEADER: HeaderName = HeaderName::from_static("parlour-service-credential");

/// What one service shows another to call its internal RPCs. `Debug` does not reveal it.
#[derive(Clone, Debug)]
pub struct Credential(HeaderValue);

impl Credential {
    /// The credential of every process that is given this secret.
    pub fn new(secret: &str) -> Self {
        // A digest has one length and fits in a header, whatever the operator chose.
        let text = secret::encode(&secret::digest(secret));
        let mut value = HeaderValue::try_from(text).expect("base64 is valid in a header");
        value.set_sensitive(true);
        Self(value)
    }

    /// A credential that no other process has.
    pub fn random() -> Self {
        Self::new(&secret::random_token())
    }

    pub(crate) fn add_to(&self, headers: &mut HeaderMap) {
        headers.insert(HEADER, self.0.clone());
    }

    pub(crate) fn is_in(&self, headers: &HeaderMap) -> bool {
        headers.get(HEADER).is_some_and(|shown| shown.as_bytes().ct_eq(self.0.as_bytes()).into())
    }
}
