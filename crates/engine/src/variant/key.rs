//! A game's description of what a variant may set.

use std::ops::RangeInclusive;

use super::{Kind, Value};

/// One key, or one family of keys such as `card#.points`.
///
/// ```
/// use parlour_engine::{Key, Variant};
///
/// let keys = [Key::choice("tie", "who wins one", &["nobody", "last"])];
/// assert_eq!(Variant::parse("", &keys)?.choice("tie")?, "nobody");
/// assert_eq!(Variant::parse("tie=Last", &keys)?.choice("tie")?, "last");
/// # Ok::<(), parlour_engine::VariantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The name, in lower case. In a family, `#` stands for a member.
    pub name: &'static str,
    /// What it sets, in a few words.
    pub help: &'static str,
    /// Its type and range.
    pub kind: Kind,
    /// The standard value: one for each member of a family, and none for a key that may be unset.
    pub defaults: Vec<Value>,
    /// A family's members, one for each standard value. Without them, they are numbered from 0.
    pub members: Vec<String>,
}

impl Key {
    /// A key of any kind, or a numbered family with a standard value for each member.
    pub fn new(name: &'static str, help: &'static str, kind: Kind, defaults: Vec<Value>) -> Self {
        Self { name, help, kind, defaults, members: Vec::new() }
    }

    /// A whole number within `range`.
    pub fn integer(
        name: &'static str,
        help: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Self {
        let kind = Kind::Integer { min: *range.start(), max: *range.end() };
        Self::new(name, help, kind, vec![Value::Integer(default)])
    }

    /// One of `options`, of which the first is the standard.
    pub fn choice(
        name: &'static str,
        help: &'static str,
        options: &'static [&'static str],
    ) -> Self {
        let defaults = options.iter().copied().take(1).map(Value::Choice).collect();
        Self::new(name, help, Kind::Choice(options), defaults)
    }

    /// The name as lists show it: `size`, or `card0.points to card89.points`.
    pub fn label(&self) -> String {
        match self.defaults.len().saturating_sub(1) {
            0 => self.member_name(0),
            last => format!("{} to {}", self.member_name(0), self.member_name(last)),
        }
    }

    /// Every name that this key answers to, with its standard value.
    pub(super) fn settings(&self) -> impl Iterator<Item = (String, Option<&Value>)> {
        (0..self.defaults.len().max(1)).map(|n| (self.member_name(n), self.defaults.get(n)))
    }

    /// The full name of a family's member, such as `card7.points`.
    pub fn member_name(&self, index: usize) -> String {
        let member = self.members.get(index).cloned().unwrap_or_else(|| index.to_string());
        self.name.replace('#', &member)
    }
}
