//! Writes a variant into a game's files, so that it becomes the standard rules.

use std::ops::Range;

use parlour_api::Refused;
use parlour_api::studio::Refusal;
use parlour_engine::text::fold;
use parlour_engine::variant::{Kind, Value};
use parlour_engine::{Definition, Source, Variant};
use parlour_script::{SCRIPT, Script};

use super::path;
use crate::error::bad_field;

/// How many places in the script are tried for one option.
const TRIES: usize = 20;

/// The files that differ once `variant` is written into them. `script` is what `files` load as.
pub(crate) fn apply(script: &Script, files: &Source, variant: &str) -> Result<Source, Refused> {
    let variant = Variant::parse(variant, &script.variant_keys()).map_err(bad_variant)?;
    let id = script.info().id;
    let mut changed = files.clone();
    for (name, sheet) in script.changed_sheets(&variant).map_err(bad_variant)? {
        let path = path::as_csv(&path::normal(&name));
        changed.retain(|old, _| !path::are_alike(old, &path));
        changed.insert(path, sheet.to_csv().into_bytes().into());
    }
    // Only a card's keys have a dot.
    for (key, value) in variant.changes().filter(|(key, _)| !key.contains('.')) {
        changed = with_option(id, &changed, key, value).ok_or_else(|| by_hand(key, value))?;
    }
    let standard = standard_values(id, &changed);
    let is_unwritten = |&(key, value): &(&str, &Value)| {
        !standard.as_ref().is_some_and(|standard| holds(standard, key, value))
    };
    if let Some((key, value)) = variant.changes().find(is_unwritten) {
        return Err(by_hand(key, value));
    }
    changed.retain(|path, content| files.get(path) != Some(content));
    Ok(changed)
}

/// A script is a program, so each place that may set the option is tried, and the result is loaded.
fn with_option(id: &str, files: &Source, key: &str, value: &Value) -> Option<Source> {
    let text = str::from_utf8(files.get(SCRIPT)?).ok()?;
    literals(text, key).take(TRIES).find_map(|place| {
        let mut edited = text.to_owned();
        edited.replace_range(place.clone(), &literal(&text[place], value));
        let mut files = files.clone();
        files.insert(SCRIPT.to_owned(), edited.into_bytes().into());
        holds(&standard_values(id, &files)?, key, value).then_some(files)
    })
}

/// Where the value lies in each `key = 5` and `key = {5, …}`.
fn literals<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices('=').filter_map(move |(equals, _)| {
        let name = text[..equals].trim_end().rsplit(|c| !is_word(c)).next()?;
        let value = text[equals + 1..].trim_start();
        let value = value.strip_prefix('{').unwrap_or(value).trim_start();
        let length = match value.chars().next().filter(|_| fold(name) == key)? {
            quote @ ('"' | '\'') => value[1..].find(quote)? + 2,
            _ => value.find(|c| !is_word(c) && !matches!(c, '.' | '-')).unwrap_or(value.len()),
        };
        let (start, old) = (text.len() - value.len(), &value[..length]);
        let is_literal = old.starts_with(['"', '\'']) || is_flag(old) || old.parse::<f64>().is_ok();
        is_literal.then_some(start..start + length)
    })
}

/// `value` in Luau, as the same type as the `old` one.
fn literal(old: &str, value: &Value) -> String {
    match spelt(value) {
        text if is_flag(old) => (text == "yes").to_string(),
        text if old.starts_with(['"', '\'']) => format!("{text:?}"),
        number => number,
    }
}

fn is_flag(literal: &str) -> bool {
    matches!(literal, "true" | "false")
}

fn standard_values(id: &str, files: &Source) -> Option<Variant> {
    Variant::parse("", &Script::read(id, files.clone()).ok()?.variant_keys()).ok()
}

/// Compares the text, since a key's type follows from its standard value.
fn holds(standard: &Variant, key: &str, value: &Value) -> bool {
    standard.get(key).map(spelt) == Some(spelt(value))
}

fn spelt(value: &Value) -> String {
    Kind::Text.format(value)
}

fn by_hand(key: &str, value: &Value) -> Refused {
    let value = spelt(value);
    bad_variant(format!("{key}={value} can't be written into the files; make that change by hand"))
}

fn bad_variant(message: impl ToString) -> Refused {
    bad_field("variant", Refusal::BadVariant, message)
}
