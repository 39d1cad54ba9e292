//! Options and cells as the keys of a variant.

use parlour_engine::variant::{Kind, Value};
use parlour_sheets::Cell;

pub const FLAG: Kind = Kind::Choice(&["yes", "no"]);

pub fn number_kind(least: i32, most: i32, is_whole: bool) -> Kind {
    match (u32::try_from(least), u32::try_from(most)) {
        (Ok(min), Ok(max)) if is_whole => Kind::Integer { min, max },
        _ => Kind::Number { min: least, max: most, is_whole },
    }
}

pub fn value_of(cell: &Cell, kind: &Kind) -> Value {
    match (cell, kind) {
        (Cell::Flag(flag), _) => Value::Choice(if *flag { "yes" } else { "no" }),
        (Cell::Number(number), Kind::Integer { .. }) => Value::Integer(*number as u32),
        (Cell::Number(number), _) => Value::Number(*number),
        (Cell::Text(text), _) => Value::Text(text.clone()),
        (Cell::Empty, Kind::Number { .. }) => Value::Number(0.0),
        (Cell::Empty, Kind::Choice(_)) => Value::Choice("no"),
        (Cell::Empty, _) => Value::Text(String::new()),
    }
}

pub fn cell_of(value: &Value) -> Cell {
    match value {
        Value::Integer(number) => Cell::Number((*number).into()),
        Value::Number(number) => Cell::Number(*number),
        Value::Choice(choice) => Cell::Flag(*choice == "yes"),
        Value::Text(text) if !text.is_empty() => Cell::Text(text.clone()),
        Value::Text(_) | Value::Numbers(_) => Cell::Empty,
    }
}
