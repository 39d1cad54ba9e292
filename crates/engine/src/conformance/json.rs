//! Writing and comparing what a game puts out as JSON.

use serde::Serialize;
use serde_json::Value;

use super::promise::{Checked, Promise};

/// The JSON of `value`, byte for byte as a player would get it.
pub fn text(what: &str, value: &impl Serialize) -> Checked<String> {
    serde_json::to_string(value).map_err(|error| Promise::Json.broken(format!("{what}: {error}")))
}

/// Orders the keys of every object as Postgres's `jsonb` does: shortest first, then by bytes.
pub fn reorder_keys(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(reorder_keys).collect(),
        Value::Object(fields) => {
            let mut fields: Vec<(String, Value)> = fields.into_iter().collect();
            fields.sort_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
            fields.into_iter().map(|(key, value)| (key, reorder_keys(value))).collect()
        }
        plain => plain,
    }
}

/// Words for the first place at which two JSON texts differ: `.hands[1] was 3 and became 5`.
pub fn difference(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| serde_json::from_str(text).unwrap_or(Value::Null));
    first_difference("", &old, &new).unwrap_or_else(|| "its keys changed their order".to_owned())
}

fn first_difference(path: &str, old: &Value, new: &Value) -> Option<String> {
    let deeper = match (old, new) {
        _ if old == new => return None,
        (Value::Array(old), Value::Array(new)) => (old.iter().zip(new).enumerate())
            .find_map(|(nth, (old, new))| first_difference(&format!("{path}[{nth}]"), old, new)),
        (Value::Object(old), Value::Object(new)) => (old.iter())
            .find_map(|(key, old)| first_difference(&format!("{path}.{key}"), old, new.get(key)?)),
        _ => None,
    };
    let place = if path.is_empty() { "it" } else { path };
    deeper.or_else(|| Some(format!("{place} was {old} and became {new}")))
}
