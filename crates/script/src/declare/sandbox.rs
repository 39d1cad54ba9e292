//! A new VM, with the kit in it and nothing else, in which a script is run.

use std::{cell::RefCell, rc::Rc, sync::LazyLock};

use mlua::{Function, IntoLuaMulti, Lua, LuaOptions, MultiValue, StdLib, Table, chunk::ChunkMode};

use super::builder::{Builder, Inputs};
use crate::{
    design::Design,
    error::{Allowed, Mistake, SCRIPT, ScriptError, mistake, unknown},
    limits,
    natives::NATIVES,
    spelling,
    vm::{
        CHUNK, Raw, Vm,
        compile::{Code, compile_kit},
    },
};

type Declaration = fn(&mut Builder, &[mlua::Value; 4]) -> Allowed<mlua::Value>;
/// Empty once the script has run.
type Shared = Rc<RefCell<Option<Builder>>>;

const DECLARATIONS: [(&str, Declaration); 13] = [
    ("game", Builder::game),
    ("roles", Builder::roles),
    ("layout", Builder::layout),
    ("setup", Builder::setup),
    ("options", Builder::options),
    ("sheet", Builder::sheet),
    ("cards", Builder::cards),
    ("zone", Builder::zone),
    ("counter", Builder::counter),
    ("grid", Builder::grid),
    ("hex", Builder::hex),
    ("map", Builder::map),
    ("phase", Builder::phase),
];

static KIT: LazyLock<[Vec<u8>; 4]> = LazyLock::new(|| {
    [
        include_str!("../luau/library.luau"),
        include_str!("../luau/objects.luau"),
        include_str!("../luau/game.luau"),
        include_str!("../luau/freeze.luau"),
    ]
    .map(compile_kit)
});

/// Runs a compiled script, and gives the VM that is left and all that was declared.
pub fn load(code: &Code, inputs: Inputs) -> Result<(Vm, Design), ScriptError> {
    let builder = Shared::default();
    let loaded = load_with(&builder, code, inputs);
    // The builder and the VM hold each other.
    builder.take();
    loaded
}

fn load_with(builder: &Shared, code: &Code, inputs: Inputs) -> Result<(Vm, Design), ScriptError> {
    let whole = |Mistake(message)| ScriptError::new(format!("{SCRIPT}: {message}"));
    let of_luau = |error: mlua::Error| whole(error.into());
    let (mut raw, freezer, first_unknown) = new_vm(builder, inputs).map_err(whole)?;
    let lua = raw.lua().clone();

    let script =
        lua.load(&*code.bytecode).set_name(CHUNK.to_string_lossy()).set_mode(ChunkMode::Binary);
    let script =
        script.into_function().and_then(|it| lua.create_registry_value(it)).map_err(of_luau)?;
    if let [Ok(name), Ok(message)] = ["name", "message"].map(|it| first_unknown.get::<String>(it)) {
        return Err(spelling::locate_unknown(&code.script, &name, &message));
    }
    Vm::run_while_loading(&mut raw, &script)?;

    let (design, objects, mirror) =
        builder.take().expect("only this takes the builder").seal().map_err(whole)?;
    let prepare = || {
        let mut roots = objects.all_functions(&lua)?;
        roots.push(mlua::Value::Table(lua.globals()));
        let (freeze, watch): (Function, Function) = freezer.call((roots, raw.upvalue_reader()?))?;
        Ok((lua.create_registry_value(freeze)?, lua.create_registry_value(watch)?))
    };
    let (freeze, watch) = prepare().map_err(of_luau)?;
    Vm::run_while_loading(&mut raw, &freeze)?;
    Ok((Vm::new(raw, &design, (objects, mirror), [script, watch]), design))
}

/// Gives also the kit's file that freezes a script, since it must be loaded with Luau's full globals,
/// and the table in which the first unknown global is noted.
fn new_vm(builder: &Shared, inputs: Inputs) -> Allowed<(Raw, Function, Table)> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::BIT | StdLib::DEBUG;
    let raw = Raw::new(Lua::new_with(libraries, LuaOptions::new())?)?;
    let lua = raw.lua();
    lua.globals().set_safeenv(true);

    let natives = lua.create_table()?;
    for native in NATIVES {
        natives.set(native.name, raw.native(native)?)?;
    }
    let no_such = lua.create_function(
        |_, (what, typed, names): (String, mlua::LuaString, Vec<mlua::LuaString>)| {
            let names: Vec<String> = names.iter().map(mlua::LuaString::to_string_lossy).collect();
            Ok(unknown(&what, &typed.to_string_lossy(), names.iter().map(String::as_str)).0)
        },
    )?;
    let load = |bytecode: &Vec<u8>| {
        lua.load(bytecode).set_name("=kit").set_mode(ChunkMode::Binary).into_function()
    };
    let [library, objects, game, freezer] = KIT.each_ref().map(load);
    let library: Table = library?.call(no_such)?;
    let objects: Table = objects?.call((&natives, &library))?;
    game?.call::<()>((natives, &library, &objects, declarations(lua, builder)?))?;
    builder.replace(Some(Builder::new(lua.clone(), objects, inputs)?));

    // Luau looks a script's globals up as it loads, and does so in the thread's own.
    let globals: Table = library.get("globals")?;
    globals.set_safeenv(true);
    lua.set_globals(globals)?;
    lua.set_memory_limit(limits::MEMORY_BYTES)?;
    Ok((raw, freezer?, library.get("first_unknown")?))
}

/// Each returns whether it worked, and then its result or its mistake.
fn declarations(lua: &Lua, builder: &Shared) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    for (name, declare) in DECLARATIONS {
        let builder = Rc::clone(builder);
        let call = move |lua: &Lua, mut arguments: MultiValue| {
            let arguments = std::array::from_fn(|_| arguments.pop_front().unwrap_or(mlua::Nil));
            let too_late =
                || mistake!("game.{name} belongs at the top of the script, outside play");
            match builder
                .borrow_mut()
                .as_mut()
                .ok_or_else(too_late)
                .and_then(|it| declare(it, &arguments))
            {
                Ok(declared) => (true, declared).into_lua_multi(lua),
                Err(Mistake(message)) => (false, message).into_lua_multi(lua),
            }
        };
        table.set(name, lua.create_function(call)?)?;
    }
    Ok(table)
}
