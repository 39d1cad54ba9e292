//! The tables, texts and functions in one VM that stand for parts of a design.

use std::ffi::{c_int, c_void};

use mlua::{Lua, RegistryKey};
use rustc_hash::FxHashMap;

use crate::value::{Func, Value};

/// A script can't forge an object, since each is known by its address and is never collected.
#[derive(Default)]
pub struct Objects {
    by_address: FxHashMap<usize, Value>,
    /// For each [`list_of`] a value, where its objects are in the VM's registry.
    slots: [Vec<c_int>; LISTS],
    functions: Vec<c_int>,
    kept: FxHashMap<c_int, RegistryKey>,
}

const LISTS: usize = 6;

/// Where a value that can be handed to a script is listed.
#[inline]
fn list_of(value: Value) -> Option<(usize, usize)> {
    Some(match value {
        Value::Word(word) => (0, word.0 as usize),
        Value::Card(card) => (1, card.into()),
        Value::Kind(kind) => (2, kind.into()),
        Value::Zone(zone) => (3, zone.into()),
        Value::Cell(cell) => (4, cell.into()),
        Value::HiddenCard => (5, 0),
        _ => return None,
    })
}

impl Objects {
    /// Objects of one sort are added in the order of their ids.
    pub fn add(&mut self, lua: &Lua, value: Value, object: mlua::Value) -> mlua::Result<()> {
        self.by_address.insert(object.to_pointer().addr(), value);
        let slot = self.keep(lua, object)?;
        if let Some((list, index)) = list_of(value) {
            assert_eq!(self.slots[list].len(), index, "{value:?} is out of order");
            self.slots[list].push(slot);
        }
        Ok(())
    }

    /// Adds a second table that stands for `value`, and gives its slot in the registry.
    pub fn add_twin(&mut self, lua: &Lua, value: Value, table: mlua::Table) -> mlua::Result<c_int> {
        self.by_address.insert(table.to_pointer().addr(), value);
        self.keep(lua, mlua::Value::Table(table))
    }

    pub fn add_function(
        &mut self,
        lua: &Lua,
        function: mlua::Function,
        line: u32,
    ) -> mlua::Result<Func> {
        let slot = self.keep(lua, mlua::Value::Function(function))?;
        self.functions.push(slot);
        Ok(Func { index: self.functions.len() as u32 - 1, line })
    }

    #[inline]
    pub fn at(&self, address: *const c_void) -> Option<Value> {
        self.by_address.get(&address.addr()).copied()
    }

    pub fn value_of(&self, object: &mlua::Value) -> Value {
        match object {
            mlua::Value::Nil => Value::Nil,
            mlua::Value::Boolean(flag) => Value::Flag(*flag),
            mlua::Value::Integer(number) => Value::Number(*number as f64),
            mlua::Value::Number(number) => Value::Number(*number),
            mlua::Value::String(_) => self.at(object.to_pointer()).unwrap_or(Value::Text),
            mlua::Value::Function(_) => Value::Function,
            _ => self.at(object.to_pointer()).unwrap_or(Value::Table),
        }
    }

    /// The slot in the registry of a value's object.
    #[inline]
    pub fn slot(&self, value: Value) -> Option<c_int> {
        list_of(value).and_then(|(list, index)| self.slots[list].get(index).copied())
    }

    #[inline]
    pub fn function_slot(&self, function: Func) -> c_int {
        self.functions[function.index as usize]
    }

    pub fn object(&self, lua: &Lua, value: Value) -> mlua::Result<mlua::Value> {
        match value {
            Value::Flag(flag) => Ok(mlua::Value::Boolean(flag)),
            Value::Number(number) => Ok(mlua::Value::Number(number)),
            _ => self.slot(value).map_or(Ok(mlua::Nil), |slot| self.in_slot(lua, slot)),
        }
    }

    /// Every function that the design may call.
    pub fn all_functions(&self, lua: &Lua) -> mlua::Result<Vec<mlua::Value>> {
        self.functions.iter().map(|&slot| self.in_slot(lua, slot)).collect()
    }

    fn in_slot(&self, lua: &Lua, slot: c_int) -> mlua::Result<mlua::Value> {
        lua.registry_value(&self.kept[&slot])
    }

    fn keep(&mut self, lua: &Lua, object: mlua::Value) -> mlua::Result<c_int> {
        let key = lua.create_registry_value(object)?;
        let slot = key.id();
        self.kept.insert(slot, key);
        Ok(slot)
    }
}
