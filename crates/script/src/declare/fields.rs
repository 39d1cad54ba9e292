//! The table of settings that a declaration is given.

use std::{collections::BTreeMap, ops::RangeInclusive};

use mlua::Function;

use crate::{
    error::{Allowed, Mistake, mistake, require, unknown},
    limits,
    value::Value,
};

pub struct Fields {
    /// Whose they are, such as `the zone deck`.
    pub owner: String,
    /// Sorted, so that they are read in the same order in every VM.
    pub named: BTreeMap<String, mlua::Value>,
    /// Those that have no name.
    pub listed: Vec<mlua::Value>,
}

impl Fields {
    /// Settings with any names. Nil is a table without any.
    pub fn any(owner: impl Into<String>, table: &mlua::Value) -> Allowed<Self> {
        let mut fields = Self { owner: owner.into(), named: BTreeMap::new(), listed: Vec::new() };
        let owner = &fields.owner;
        let Some(table) = table.as_table() else {
            require!(
                table.is_nil(),
                "{owner} needs a table in braces, not a {}",
                table.type_name()
            );
            return Ok(fields);
        };
        let (length, most) = (table.raw_len(), limits::CARDS);
        for (nth, pair) in table.pairs::<mlua::Value, mlua::Value>().enumerate() {
            require!(nth < most, "{owner} may have {most} entries at most");
            match pair? {
                (mlua::Value::String(name), value) => {
                    let most = limits::NAME_BYTES;
                    require!(
                        name.as_bytes().len() <= most,
                        "a name may be {most} bytes long at most"
                    );
                    fields.named.insert(name.to_string_lossy(), value);
                }
                (index, _) => {
                    let is_listed =
                        whole(&index).is_some_and(|nth| (1..=length).contains(&(nth as usize)));
                    require!(
                        is_listed,
                        "{owner} has a gap in its list, or an entry that has no name"
                    );
                }
            }
        }
        fields.listed =
            (1..=length.min(most)).map(|nth| table.raw_get(nth)).collect::<Result<_, _>>()?;
        Ok(fields)
    }

    /// One of many cards or places, which has few fields.
    pub fn record(owner: &str, table: &mlua::Value) -> Allowed<Self> {
        let (fields, most) = (Self::any(owner, table)?, limits::COLUMNS);
        let count = fields.named.len() + fields.listed.len();
        require!(count <= most, "{owner} may have {most} fields at most");
        Ok(fields)
    }

    /// Settings that all have one of the `allowed` names.
    pub fn of(owner: impl Into<String>, table: &mlua::Value, allowed: &[&[&str]]) -> Allowed<Self> {
        let fields = Self::any(owner, table)?.only(allowed)?;
        require!(
            fields.listed.is_empty(),
            "{} has a value without a name; write name = value",
            fields.owner
        );
        Ok(fields)
    }

    /// A plain list.
    pub fn list(owner: impl Into<String>, table: &mlua::Value) -> Allowed<Vec<mlua::Value>> {
        let Self { owner, named, listed } = Self::any(owner, table)?;
        require!(named.is_empty(), "{owner} must be a list, whose entries have no names");
        Ok(listed)
    }

    pub fn only(self, allowed: &[&[&str]]) -> Allowed<Self> {
        let allowed = allowed.concat();
        match self.named.keys().find(|name| !allowed.contains(&name.as_str())) {
            Some(name) => Err(self.within(unknown("setting", name, allowed))),
            None => Ok(self),
        }
    }

    pub fn get(&self, name: &str) -> Option<&mlua::Value> {
        self.named.get(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.named.contains_key(name)
    }

    /// Reads a setting that may be missing.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(&mlua::Value) -> Option<T>,
    ) -> Allowed<Option<T>> {
        self.get(name)
            .map(|value| convert(value).ok_or_else(|| self.wrong(name, expected)))
            .transpose()
    }

    pub fn flag(&self, name: &str) -> Allowed<bool> {
        Ok(self.read(name, "true or false", mlua::Value::as_boolean)?.unwrap_or_default())
    }

    pub fn text(&self, name: &str) -> Allowed<Option<String>> {
        self.read(name, &format!("a text of up to {} bytes", limits::TEXT_BYTES), text)
    }

    pub fn whole(&self, name: &str, range: RangeInclusive<i32>) -> Allowed<Option<i32>> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.read(name, &expected, |value| whole(value).filter(|number| range.contains(number)))
    }

    pub fn function(&self, name: &str) -> Allowed<Option<Function>> {
        self.read(name, "a function", |value| value.as_function().cloned())
    }

    pub fn one_of<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Allowed<Option<T>> {
        let Some(typed) = self.text(name)? else { return Ok(None) };
        let found = options.iter().find(|option| option.0 == typed).map(|option| Some(option.1));
        found.ok_or_else(|| {
            self.within(unknown(&format!("{name} ="), &typed, options.iter().map(|it| it.0)))
        })
    }

    pub fn wrong(&self, name: &str, expected: &str) -> Mistake {
        self.within(mistake!("{name} must be {expected}"))
    }

    pub fn within(&self, Mistake(message): Mistake) -> Mistake {
        mistake!("in {}, {message}", self.owner)
    }

    pub fn require(&self, holds: bool, otherwise: &str) -> Allowed {
        if holds { Ok(()) } else { Err(self.within(Mistake(otherwise.to_owned()))) }
    }
}

pub fn number(value: &mlua::Value) -> Option<f64> {
    value.as_f64().or(value.as_i64().map(|whole| whole as f64)).filter(|number| number.is_finite())
}

pub fn whole(value: &mlua::Value) -> Option<i32> {
    Value::Number(number(value)?).whole()
}

pub fn text(value: &mlua::Value) -> Option<String> {
    value
        .as_string()
        .filter(|text| text.as_bytes().len() <= limits::TEXT_BYTES)
        .map(|it| it.to_string_lossy())
}

/// `3`, or `{1, 3}`.
pub fn span(value: &mlua::Value) -> Option<(i32, i32)> {
    let Some(pair) = value.as_table() else { return whole(value).map(|only| (only, only)) };
    let end = |nth| whole(&pair.raw_get(nth).ok()?);
    Some((end(1)?, end(2)?)).filter(|(least, most)| least <= most && pair.raw_len() == 2)
}
