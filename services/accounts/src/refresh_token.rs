//! Refresh tokens, of the form `FAMILY.SECRET`.
//!
//! All of a session's tokens share the family, so even one replaced long ago is recognised. Each
//! derives from the one before and a stored salt, so two tabs that refresh together get the same.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use parlour_platform::secret;
use uuid::Uuid;

pub struct RefreshToken(pub String);

impl RefreshToken {
    pub fn random() -> Self {
        Self(format!("{}.{}", secret::random_token(), secret::random_token()))
    }

    pub fn successor(&self, salt: Uuid) -> Self {
        let next = BASE64_URL_SAFE_NO_PAD.encode(secret::digest(&format!("{salt}{}", self.0)));
        Self(format!("{}.{next}", self.family()))
    }

    pub fn digest(&self) -> [u8; 32] {
        secret::digest(&self.0)
    }

    pub fn family_digest(&self) -> [u8; 32] {
        secret::digest(self.family())
    }

    fn family(&self) -> &str {
        self.0.split_once('.').map_or("", |(family, _)| family)
    }
}
