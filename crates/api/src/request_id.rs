//! Request ids.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::Refused;

/// What makes a call that creates something safe to repeat: the same id stands for the same thing.
#[derive(Clone, Copy, Debug)]
pub struct RequestId(pub Uuid);

impl RequestId {
    /// Checks a request's `request_id`. A call with none gets a `random` one, and is like no other.
    pub fn read(text: &str, random: impl FnOnce() -> Uuid) -> Result<Self, Refused> {
        let id = if text.is_empty() { Ok(random()) } else { Uuid::try_parse(text.trim()) };
        id.map(Self).map_err(|_| {
            Refused::bad_field(
                "request_id",
                "BAD_REQUEST_ID",
                "request_id must be a UUID, or empty",
            )
        })
    }

    /// An id for what the player's call creates. No other player's call can give the same.
    pub fn id_for(self, player: Uuid) -> Uuid {
        let digest = Sha256::digest(format!("id {player} {}", self.0));
        uuid::Builder::from_random_bytes(std::array::from_fn(|index| digest[index])).into_uuid()
    }

    /// A secret that a repeat can give again, though only its hash is stored. It is as hard to
    /// guess as the caller's request id, so it must be of no use without the player's token.
    pub fn secret_for(self, player: Uuid) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(format!("secret {player} {}", self.0)))
    }
}
