//! A seed in JSON: written as a string, since JavaScript's numbers hold only 53 bits.

use serde::{Deserialize, Deserializer, Serializer, de::Error};
use serde_json::Value;

pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

/// Takes a number too.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let seed = match Value::deserialize(deserializer)? {
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_u64(),
    };
    seed.ok_or_else(|| Error::custom(format!("a seed is a whole number from 0 to {}", u64::MAX)))
}
