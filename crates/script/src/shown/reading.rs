//! A counter's value as clients get it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    design::{CounterGroup, Design, Holds},
    value::Value,
};

/// What a counter shows.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Reading {
    /// It holds none of its values.
    Nothing,
    /// Yes or no.
    Flag(bool),
    /// A number.
    Number(i32),
    /// A cell's id, or the name of any other value.
    Text(String),
}

impl Reading {
    pub(crate) fn of(design: &Design, group: &CounterGroup, stored: i32) -> Self {
        match &group.holds {
            Holds::Number => Self::Number(stored),
            Holds::Flag => Self::Flag(stored != 0),
            Holds::OneOf(_) if stored == 0 => Self::Nothing,
            Holds::OneOf(values) => match values.value(stored as usize - 1) {
                cell @ Value::Cell(_) => Self::Text(design.id_of(cell)),
                value => Self::Text(design.name_of(value)),
            },
        }
    }
}
