//! `game.options`: the numbers and switches that a variant may change.

use mlua::{IntoLua, Table};
use parlour_engine::{
    Key, intern, intern_all,
    text::{fold, quote},
    variant::{Kind, Value},
};
use parlour_sheets::Cell;

use super::{
    builder::Builder,
    fields::{Fields, number, text},
    keys::{FLAG, cell_of, number_kind, value_of},
};
use crate::{
    error::{Allowed, mistake, require, unknown},
    limits,
    slug::label,
};

/// An option without bounds reaches this far from 0, or ten times its value.
const USUAL_BOUND: f64 = 100.0;

impl Builder {
    pub fn options(&mut self, [options, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let options = Fields::any("game.options", options)?;
        options.require(options.listed.is_empty(), "each option needs a name, as in hand = 5")?;
        let table = self.lua.create_table()?;
        for (name, declared) in &options.named {
            let declared = match declared {
                mlua::Value::Table(_) => declared.clone(),
                plain => mlua::Value::Table(self.lua.create_sequence_from([plain])?),
            };
            let fields = Fields::any(format!("the option {name}"), &declared)?;
            let cell = self.option(name, &fields.only(&[&["min", "max", "choices", "help"]])?)?;
            table.set(name.as_str(), self.cell_object(&cell)?)?;
            self.design.options.insert(name.clone(), cell);
        }
        table.set_metatable(Some(self.kit.get::<Table>("classes")?.get("options")?))?;
        table.set_readonly(true);
        Ok(mlua::Value::Table(table))
    }

    pub fn cell_object(&self, cell: &Cell) -> mlua::Result<mlua::Value> {
        match cell {
            Cell::Empty => Ok(mlua::Nil),
            Cell::Flag(flag) => Ok(mlua::Value::Boolean(*flag)),
            Cell::Number(number) => Ok(mlua::Value::Number(*number)),
            Cell::Text(text) => text.as_str().into_lua(&self.lua),
        }
    }

    /// Adds its key, and gives its value in this variant.
    fn option(&mut self, name: &str, fields: &Fields) -> Allowed<Cell> {
        let key = fold(name);
        let is_plain = !key.is_empty() && !key.contains(['=', ';', '#', '.', ',']);
        require!(is_plain, "{} can't be an option's name; use letters, digits and _", quote(name));
        require!(
            self.design.keys.iter().all(|old| old.name != key),
            "the option {name} is declared twice"
        );
        require!(
            self.design.options.len() < limits::NAMES,
            "a game may have {} options at most",
            limits::NAMES
        );
        let [standard] = &fields.listed[..] else {
            return Err(fields
                .within(mistake!("the usual value comes first, as in {{5, min = 3, max = 8}}")));
        };
        let choices = fields.get("choices").map(|list| choices(fields, list)).transpose()?;
        let help = fields.text("help")?.unwrap_or_else(|| label(name).to_lowercase());
        for text in choices.iter().flatten().map(spelt).chain([key.clone(), help.clone()]) {
            self.count_lasting(&text)?;
        }
        let (kind, standard) = match (&choices, simple_cell(standard)) {
            (Some(choices), Some(standard)) => choice_key(fields, choices, &standard)?,
            (None, Some(cell @ Cell::Flag(_))) => (FLAG, value_of(&cell, &FLAG)),
            (None, Some(Cell::Number(standard))) => number_key(fields, standard)?,
            (None, Some(Cell::Text(text))) => (Kind::Text, Value::Text(text)),
            _ => {
                return Err(
                    fields.within(mistake!("the value must be a number, a text, true or false"))
                );
            }
        };
        let value = self.inputs.changes.get(&key).unwrap_or(&standard);
        let chosen = choices
            .into_iter()
            .flatten()
            .find(|choice| Value::Choice(intern(&spelt(choice))) == *value);
        let cell = chosen.unwrap_or_else(|| cell_of(value));
        self.design.keys.push(Key::new(intern(&key), intern(&help), kind, vec![standard]));
        Ok(cell)
    }
}

/// A number, a text, true or false.
pub fn simple_cell(value: &mlua::Value) -> Option<Cell> {
    let flag = value.as_boolean().map(Cell::Flag);
    flag.or_else(|| number(value).map(Cell::Number)).or_else(|| text(value).map(Cell::Text))
}

/// A choice as a variant has it.
fn spelt(choice: &Cell) -> String {
    fold(&Kind::Text.format(&value_of(choice, &Kind::Text)))
}

fn choices(fields: &Fields, list: &mlua::Value) -> Allowed<Vec<Cell>> {
    let cells = Fields::list("an option's choices", list)?
        .iter()
        .map(simple_cell)
        .collect::<Option<Vec<_>>>();
    let is_usable = |cells: &Vec<Cell>| {
        cells.len() <= limits::NAMES
            && cells.iter().map(spelt).all(|it| it.len() <= limits::NAME_BYTES && !it.contains(';'))
    };
    cells.filter(is_usable).ok_or_else(|| fields.wrong("choices", "a list of words or numbers"))
}

fn choice_key(fields: &Fields, choices: &[Cell], standard: &Cell) -> Allowed<(Kind, Value)> {
    let (names, standard) = (intern_all(choices.iter().map(spelt)), spelt(standard));
    let found = names.iter().find(|&&name| name == standard);
    let found =
        found.ok_or_else(|| fields.within(unknown("choice", &standard, names.iter().copied())))?;
    Ok((Kind::Choice(names), Value::Choice(found)))
}

fn number_key(fields: &Fields, standard: f64) -> Allowed<(Kind, Value)> {
    let reach = USUAL_BOUND.max(10.0 * standard.abs());
    let bound = |name| fields.read(name, "a number", number);
    let least = bound("min")?.unwrap_or(if standard < 0.0 { -reach } else { 0.0 });
    let most = bound("max")?.unwrap_or(reach);
    fields
        .require((least..=most).contains(&standard), "the usual value must lie from min to max")?;
    fields.require(standard.abs() <= i32::MAX.into(), "the usual value is too large")?;
    let is_whole = [least, standard, most].iter().all(|number| number.fract() == 0.0);
    let kind = number_kind(least.floor() as i32, most.ceil() as i32, is_whole);
    Ok((kind.clone(), value_of(&Cell::Number(standard), &kind)))
}
