//! What people type, checked and put in the one form that is stored.

pub mod username;

use parlour_api::names::is_ignorable;
use unicode_normalization::UnicodeNormalization;
use url::{Host, Url};

use crate::{Error, Result};

const LANGUAGES: [&str; 3] = ["en", "de", "pl"];
const MAX_EMAIL_BYTES: usize = 254;
const MAX_QUERY_LENGTH: usize = 254;
const MAX_SETTING_LENGTH: usize = 500;

/// A password in NFKC, so that it is the same on every keyboard.
#[derive(Clone)]
pub struct Password(String);

impl Password {
    const SHORTEST: usize = 8;
    const LONGEST: usize = 256;

    /// A password to store.
    pub fn chosen(text: &str) -> Result<Self> {
        let fits = (Self::SHORTEST..=Self::LONGEST).contains(&text.chars().count());
        fits.then(|| Self::offered(text))
            .ok_or(Error::BadPassword { shortest: Self::SHORTEST, longest: Self::LONGEST })
    }

    /// A password to check against a stored one.
    pub fn offered(text: &str) -> Self {
        Self(text.nfkc().collect())
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// An address in lower case, with its domain in ASCII, and without the invisible marks that come
/// along when it is pasted.
pub fn email(text: &str) -> Result<String> {
    let text: String = text.replace(is_ignorable, "").trim().to_lowercase().nfc().collect();
    let (user, domain) = text.split_once('@').ok_or(Error::BadEmail)?;
    let Ok(Host::Domain(domain)) = Host::parse(domain) else { return Err(Error::BadEmail) };
    let address = format!("{user}@{domain}");
    let is_plain = !text.contains(|c: char| c == '"' || c.is_whitespace() || c.is_control());
    let is_good =
        is_plain && address.len() <= MAX_EMAIL_BYTES && address.parse::<lettre::Address>().is_ok();
    is_good.then_some(address).ok_or(Error::BadEmail)
}

/// One of the languages that mail is written in. Empty text stands for English.
pub fn language(text: &str) -> Result<&'static str> {
    let text = text.trim();
    let matches = |language: &&str| text.is_empty() || language.eq_ignore_ascii_case(text);
    LANGUAGES.into_iter().find(matches).ok_or(Error::BadLanguage)
}

/// Text to search for, in the form of a folded name.
pub fn query(text: &str) -> Result<String> {
    if text.chars().count() > MAX_QUERY_LENGTH || text.contains('\0') {
        return Err(Error::BadQuery("the text to search for is too long or has a NUL in it"));
    }
    Ok(username::fold(text))
}

/// An admin's note.
pub fn note(field: &'static str, text: &str) -> Result<String> {
    if text.chars().count() > MAX_SETTING_LENGTH || text.contains('\0') {
        let message = format!("a note has at most {MAX_SETTING_LENGTH} characters, and no NUL");
        return Err(Error::BadSetting(field, message));
    }
    Ok(text.trim().to_owned())
}

/// The address of a web page, or nothing. Other schemes, such as `javascript:`, are no pages.
pub fn page_url(field: &'static str, text: &str) -> Result<String> {
    if text.trim().is_empty() {
        return Ok(String::new());
    }
    let is_page = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_SETTING_LENGTH
    };
    Url::parse(text.trim()).ok().filter(is_page).map(String::from).ok_or_else(|| {
        Error::BadSetting(field, format!(
            "{field} must be an http or https address of at most {MAX_SETTING_LENGTH} characters"
        ))
    })
}
