//! Randomness from the operating system, and text that must not be printed.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use uuid::Uuid;

const MIN_KEY_LENGTH: usize = 32;

/// A setting that `Debug` does not show, such as a URL with a password in it.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    /// The text itself.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// The text if it is long enough to be a key, or else a fault that names its `variable`.
    pub fn as_key(&self, variable: &str) -> Result<&str, String> {
        // A secret read from a file often ends in a newline, and the same one typed does not.
        let key = self.0.trim();
        if key.chars().count() < MIN_KEY_LENGTH {
            return Err(format!("{variable} must have at least {MIN_KEY_LENGTH} characters"));
        }
        Ok(key)
    }
}

// Any text is accepted, and checked later, because clap's errors repeat the value they refuse.
impl From<&str> for Secret {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[hidden]")
    }
}

/// Unpredictable bytes.
///
/// # Panics
///
/// If the operating system has no randomness to give, since nothing can safely stand in for it.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies randomness");
    bytes
}

/// 256 unpredictable bits as URL-safe text.
pub fn random_token() -> String {
    encode(&random_bytes::<32>())
}

/// An unpredictable number, such as a match's seed.
pub fn random_u64() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// A version 4 UUID.
pub fn random_id() -> Uuid {
    uuid::Builder::from_random_bytes(random_bytes()).into_uuid()
}

/// The SHA-256 of a random token, to store in its place. It is too fast for passwords.
pub fn digest(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}

pub(crate) fn encode(bytes: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}
