//! Access tokens: JSON Web Tokens signed with Ed25519.

use std::time::Duration;

use ed25519_dalek::SigningKey;
use ed25519_dalek::pkcs8::EncodePrivateKey;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Caller, Scopes, Standing};
use crate::secret;

#[derive(Serialize, Deserialize)]
pub(super) struct Claims {
    sub: Uuid,
    name: String,
    standing: Standing,
    sid: Uuid,
    generation: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bot: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    designer: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    scopes: Option<Scopes>,
    exp: u64,
}

impl Claims {
    pub(super) fn caller(&self) -> Caller {
        Caller {
            id: self.sub,
            name: self.name.clone(),
            standing: self.standing,
            session: self.sid,
            generation: self.generation,
            is_bot: self.bot,
            has_designer_role: self.designer,
            scopes: self.scopes,
        }
    }

    pub(super) fn have_expired(&self) -> bool {
        self.exp <= jsonwebtoken::get_current_timestamp()
    }
}

/// The public half of a [`Signer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicKey {
    /// The `kid` in the header of the tokens that it checks.
    pub id: String,
    /// The Ed25519 public key.
    pub bytes: [u8; 32],
}

impl PublicKey {
    /// A token's claims, expired or not, if this key signed it.
    pub(super) fn verify(&self, token: &str) -> Option<Claims> {
        let mut validation = Validation::new(Algorithm::EdDSA);
        validation.validate_exp = false;
        let key = DecodingKey::from_ed_der(&self.bytes);
        jsonwebtoken::decode(token, &key, &validation).ok().map(|token| token.claims)
    }
}

/// The id of the key that a token says it was signed with.
pub(super) fn key_id(token: &str) -> Option<String> {
    jsonwebtoken::decode_header(token).ok()?.kid
}

/// The scopes that a token says it is limited to.
pub(super) fn unverified_scopes(token: &str) -> Option<Scopes> {
    #[derive(Deserialize)]
    struct Limits {
        scopes: Option<Scopes>,
    }
    jsonwebtoken::dangerous::insecure_decode_claims::<Limits>(token).ok()?.scopes
}

/// Makes access tokens. Outside tests, only the accounts service has one.
pub struct Signer {
    private: EncodingKey,
    public: PublicKey,
}

impl Signer {
    /// A signer with a new random key.
    pub fn generate() -> Self {
        Self::from_seed(&secret::random_bytes())
    }

    /// The signer whose Ed25519 private key is `seed`.
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        let key = SigningKey::from_bytes(seed);
        let document = key.to_pkcs8_der().expect("every Ed25519 key has a PKCS #8 form");
        let bytes = key.verifying_key().to_bytes();
        let public = PublicKey { id: secret::encode(&bytes[..9]), bytes };
        Self { private: EncodingKey::from_ed_der(document.as_bytes()), public }
    }

    /// The key that checks this signer's tokens.
    pub fn public_key(&self) -> PublicKey {
        self.public.clone()
    }

    /// A token that stands for `caller` from now until `lifetime` has passed.
    pub fn sign(&self, caller: &Caller, lifetime: Duration) -> String {
        let mut header = Header::new(Algorithm::EdDSA);
        header.kid = Some(self.public.id.clone());
        let exp = jsonwebtoken::get_current_timestamp().saturating_add(lifetime.as_secs());
        let claims = Claims {
            sub: caller.id,
            name: caller.name.clone(),
            standing: caller.standing,
            sid: caller.session,
            generation: caller.generation,
            bot: caller.is_bot,
            designer: caller.has_designer_role,
            scopes: caller.scopes,
            exp,
        };
        jsonwebtoken::encode(&header, &claims, &self.private).expect("the key is an Ed25519 key")
    }
}
