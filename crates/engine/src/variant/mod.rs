//! Variants: changes to a game's rules, written as `key=value` pairs between semicolons.

mod key;
mod value;

use std::fmt;

pub use key::Key;
pub use value::{Kind, Value};

use crate::text::{closest, fold, quote};

/// The longest variant text, in bytes.
pub const MAX_LENGTH: usize = 8192;

/// Why a variant can't be played.
///
/// ```
/// use parlour_engine::{Game, Variant, example::Sticks};
///
/// let error = Variant::parse("sticks=0", &Sticks::variant_keys()).unwrap_err();
/// assert_eq!(error.to_string(), r#"sticks can't be "0"; it must be a whole number from 1 to 99"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariantError {
    /// The text is longer than [`MAX_LENGTH`].
    #[error("a variant may be {MAX_LENGTH} bytes long at most")]
    TooLong,
    /// A part has no `=`.
    #[error("{} in the variant is not key=value", quote(.0))]
    NotAPair(String),
    /// The game has no such key.
    #[error("unknown variant key {}{}; allowed: {allowed}", quote(key), hint(suggestion))]
    UnknownKey {
        /// The key as it was typed.
        key: String,
        /// A key with a similar name.
        suggestion: Option<String>,
        /// The game's keys.
        allowed: String,
    },
    /// A key is set twice.
    #[error("the variant sets {0} twice; each key may be set once")]
    RepeatedKey(String),
    /// A value is of the wrong type or out of range.
    #[error("{key} can't be {}; it must be {allowed}", quote(value))]
    BadValue {
        /// The key.
        key: String,
        /// The value as it was typed.
        value: String,
        /// What the key takes.
        allowed: Kind,
    },
    /// Each value is in range, but together they make no game.
    #[error("{0}")]
    Unplayable(String),
    /// The game asked for a value that its keys don't describe.
    #[error("the game reads {0} in a way that its variant keys do not describe")]
    Undescribed(String),
}

fn hint(suggestion: &Option<String>) -> String {
    suggestion.as_ref().map(|name| format!(" (did you mean {name}?)")).unwrap_or_default()
}

/// A checked value for each of a game's keys.
///
/// It displays in the canonical form: what differs from the standard, in the keys' own order.
///
/// ```
/// use parlour_engine::{Key, Variant};
///
/// let keys = [Key::integer("win", "points to win", 1..=30, 15), Key::integer("hand", "cards", 1..=9, 6)];
/// let variant = Variant::parse(" Hand = 6; WIN=13; ", &keys)?;
/// assert_eq!(variant.integer::<u8>("win")?, 13);
/// assert_eq!(variant.to_string(), "win=13");
/// # Ok::<(), parlour_engine::VariantError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    settings: Vec<Setting>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Setting {
    name: String,
    kind: Kind,
    standard: Option<Value>,
    value: Option<Value>,
}

impl Variant {
    /// Reads a variant. Letter case, accents, order and spaces don't matter, and a line break
    /// separates pairs as a semicolon does. Empty text is the standard rules.
    pub fn parse(text: &str, keys: &[Key]) -> Result<Self, VariantError> {
        if text.len() > MAX_LENGTH {
            return Err(VariantError::TooLong);
        }
        let mut settings: Vec<Setting> = keys.iter().flat_map(Setting::unset).collect();
        for pair in text.split([';', '\n', '\r']).filter(|pair| !fold(pair).is_empty()) {
            let (key, value) =
                pair.split_once('=').ok_or_else(|| VariantError::NotAPair(pair.to_owned()))?;
            let name = fold(key);
            match settings.iter_mut().find(|setting| setting.name == name) {
                Some(setting) => setting.set(value)?,
                None => return Err(unknown_key(key, keys, &settings)),
            }
        }
        for setting in settings.iter_mut().filter(|setting| setting.value.is_none()) {
            setting.value.clone_from(&setting.standard);
        }
        Ok(Self { settings })
    }

    /// A key's value, or `None` for an unset key that has no standard.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.settings.iter().find(|setting| setting.name == name)?.value.as_ref()
    }

    /// The keys whose values are not the standard ones.
    pub fn changes(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.settings.iter().filter_map(|setting| Some((&*setting.name, setting.changed()?)))
    }

    /// The value of a [`Kind::Integer`] key.
    pub fn integer<T: TryFrom<u32>>(&self, name: &str) -> Result<T, VariantError> {
        self.read(name, |value| match *value {
            Value::Integer(number) => number.try_into().ok(),
            _ => None,
        })
    }

    /// The value of a [`Kind::Choice`] key.
    pub fn choice(&self, name: &str) -> Result<&'static str, VariantError> {
        self.read(name, |value| match *value {
            Value::Choice(option) => Some(option),
            _ => None,
        })
    }

    /// The value of a [`Kind::List`] or [`Kind::Counts`] key.
    pub fn numbers<T: TryFrom<u32>>(&self, name: &str) -> Result<Vec<T>, VariantError> {
        self.read(name, |value| match value {
            Value::Numbers(numbers) => numbers.iter().map(|&n| n.try_into().ok()).collect(),
            _ => None,
        })
    }

    fn read<T>(
        &self,
        name: &str,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<T, VariantError> {
        self.get(name).and_then(convert).ok_or_else(|| VariantError::Undescribed(name.to_owned()))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes: Vec<String> = self.settings.iter().filter_map(Setting::change).collect();
        f.write_str(&changes.join(";"))
    }
}

impl Setting {
    fn unset(key: &Key) -> impl Iterator<Item = Self> {
        key.settings().map(|(name, standard)| Self {
            name,
            kind: key.kind.clone(),
            standard: standard.cloned(),
            value: None,
        })
    }

    fn set(&mut self, text: &str) -> Result<(), VariantError> {
        if self.value.is_some() {
            return Err(VariantError::RepeatedKey(self.name.clone()));
        }
        self.value = Some(self.kind.parse(text).ok_or_else(|| VariantError::BadValue {
            key: self.name.clone(),
            value: text.to_owned(),
            allowed: self.kind.clone(),
        })?);
        Ok(())
    }

    fn changed(&self) -> Option<&Value> {
        self.value.as_ref().filter(|_| self.value != self.standard)
    }

    fn change(&self) -> Option<String> {
        Some(format!("{}={}", self.name, self.kind.format(self.changed()?)))
    }
}

fn unknown_key(typed: &str, keys: &[Key], settings: &[Setting]) -> VariantError {
    let labels: Vec<String> = keys.iter().map(Key::label).collect();
    VariantError::UnknownKey {
        key: typed.to_owned(),
        suggestion: closest(typed, settings.iter().map(|s| s.name.as_str())).map(str::to_owned),
        allowed: if labels.is_empty() { "none".to_owned() } else { labels.join(", ") },
    }
}
