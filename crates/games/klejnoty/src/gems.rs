//! Kinds of gem, and a count of each packed into one integer.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use parlour_engine::Invalid;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};

/// The letters of the five colours and of gold, in their order.
pub(crate) const LETTERS: &str = "WUGRKY";
/// A bit for each of the five colours.
pub(crate) const ALL_COLOURS: u8 = 0b1_1111;

/// One of the five colours, or gold.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum Gem {
    /// White.
    #[serde(rename = "W")]
    White,
    /// Blue.
    #[serde(rename = "U")]
    Blue,
    /// Green.
    #[serde(rename = "G")]
    Green,
    /// Red.
    #[serde(rename = "R")]
    Red,
    /// Black.
    #[serde(rename = "K")]
    Black,
    /// Gold, which stands in for any colour.
    #[serde(rename = "Y")]
    Gold,
}

impl Gem {
    /// The five colours.
    pub const COLOURS: [Self; 5] = [Self::White, Self::Blue, Self::Green, Self::Red, Self::Black];
    /// The colours, then gold.
    pub const ALL: [Self; 6] =
        [Self::White, Self::Blue, Self::Green, Self::Red, Self::Black, Self::Gold];

    pub(crate) fn letter(self) -> char {
        char::from(LETTERS.as_bytes()[self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        LETTERS.find(letter.to_ascii_uppercase()).map(|index| Self::ALL[index])
    }
}

/// A count of each [`Gem`], one to a byte, so that one instruction adds or compares all six.
///
/// In JSON it is an object without the zeros: `{"W": 2, "Y": 1}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "BTreeMap<Gem, u8>")]
pub struct Gems(u64);

/// The lowest and the highest bit of each count.
const LOW_BITS: u64 = 0x0101_0101_0101;
const HIGH_BITS: u64 = LOW_BITS << 7;

impl Gems {
    /// No gems.
    pub const NONE: Self = Self(0);
    /// The largest count. It keeps every sum that the rules form inside its byte.
    pub(crate) const MOST: u8 = 20;

    /// `count` gems of one kind.
    #[inline]
    pub(crate) const fn of(gem: Gem, count: u8) -> Self {
        Self((count as u64) << (8 * gem as u32))
    }

    /// Counts in the order of [`Gem::ALL`].
    pub(crate) fn from_counts(counts: impl IntoIterator<Item = u8>) -> Self {
        Gem::ALL.into_iter().zip(counts).fold(Self::NONE, |all, (gem, n)| all + Self::of(gem, n))
    }

    /// One gem of each colour whose bit is set.
    #[inline]
    pub(crate) const fn one_each(colours: u8) -> Self {
        // The product holds copies of the five bits, seven places apart.
        Self((colours as u64 * 0x1020_4081) & LOW_BITS)
    }

    /// How many of one kind.
    #[inline]
    pub const fn count(self, gem: Gem) -> u8 {
        (self.0 >> (8 * gem as u32)) as u8
    }

    /// How many in all.
    #[inline]
    pub const fn total(self) -> u8 {
        (self.0.wrapping_mul(LOW_BITS) >> 40) as u8
    }

    /// What is still needed of each kind after `have` has been put towards it.
    #[inline]
    pub(crate) const fn beyond(self, have: Self) -> Self {
        // A count's high bit survives the subtraction unless that count had to borrow.
        let difference = (self.0 | HIGH_BITS) - have.0;
        let unborrowed = difference & HIGH_BITS;
        Self(difference & (unborrowed - (unborrowed >> 7)))
    }

    /// A bit for each kind of which there are at least `least`.
    #[inline]
    pub(crate) const fn kinds_with(self, least: u8) -> u8 {
        let enough = (((self.0 | HIGH_BITS) - LOW_BITS * least as u64) & HIGH_BITS) >> 7;
        (enough.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// The kinds that are present, with their counts.
    pub(crate) fn present(self) -> impl Iterator<Item = (Gem, u8)> {
        Gem::ALL.into_iter().map(move |gem| (gem, self.count(gem))).filter(|&(_, count)| count > 0)
    }
}

impl Add for Gems {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Gems {
    type Output = Self;

    /// Takes away gems that are all there.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Gems {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Gems {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Serialize for Gems {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.present())
    }
}

impl JsonSchema for Gems {
    fn schema_name() -> Cow<'static, str> {
        "Gems".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let count = json_schema!({"type": "integer", "minimum": 1});
        let counts: BTreeMap<_, _> = Gem::ALL.into_iter().map(|gem| (gem, &count)).collect();
        json_schema!({
            "description": "A count for each kind of gem that is present.",
            "type": "object",
            "properties": counts,
            "additionalProperties": false,
        })
    }
}

impl TryFrom<BTreeMap<Gem, u8>> for Gems {
    type Error = Invalid;

    fn try_from(counts: BTreeMap<Gem, u8>) -> Result<Self, Invalid> {
        counts.into_iter().try_fold(Self::NONE, |all, (gem, count)| match count {
            0..=Self::MOST => Ok(all + Self::of(gem, count)),
            _ => Err(Invalid(format!("the game has no {count} gems of {}", gem.letter()))),
        })
    }
}

#[cfg(test)]
mod tests {
    use parlour_engine::Pcg32;

    use super::*;
    use crate::bits::mask_of;

    #[test]
    fn packed_arithmetic_agrees_with_counting_each_kind() {
        let mut dice = Pcg32::seeded(1);
        for _ in 0..10_000 {
            let [a, b] = [(); 2].map(|()| Gem::ALL.map(|_| dice.below(30) as u8));
            let (packed_a, packed_b) = (Gems::from_counts(a), Gems::from_counts(b));
            let beyond = Gem::ALL.map(|gem| packed_a.beyond(packed_b).count(gem));
            assert_eq!(beyond, std::array::from_fn(|kind| a[kind].saturating_sub(b[kind])));
            assert_eq!(packed_a.total(), a.iter().sum::<u8>());
            assert_eq!(u64::from(packed_a.kinds_with(b[0])), mask_of(a.map(|n| n >= b[0])));
        }
    }

    #[test]
    fn a_set_of_colours_becomes_one_gem_of_each() {
        for colours in 0..32_u8 {
            let expected = Gems::from_counts((0..5).map(|bit| (colours >> bit) & 1));
            assert_eq!(Gems::one_each(colours), expected);
        }
    }
}
