//! Turning a script into bytecode, which each of its VMs then loads.

use std::sync::LazyLock;

use mlua::{Lua, Table, chunk::Compiler};

use crate::error::ScriptError;

/// The compiler turns calls of built-in functions into instructions that bypass a script's globals.
/// It may do so only for these, which scripts have unchanged.
const INLINED: [&str; 12] = [
    "assert",
    "math.abs",
    "math.ceil",
    "math.clamp",
    "math.floor",
    "math.max",
    "math.min",
    "math.sign",
    "select",
    "table.insert",
    "table.unpack",
    "type",
];

static COMPILER: LazyLock<Compiler> = LazyLock::new(|| {
    let mut builtins = builtins().expect("a new VM has its globals");
    builtins.retain(|name| !INLINED.contains(&name.as_str()));
    // The full debug level keeps the names of captured variables, for messages.
    Compiler::new().set_optimization_level(2).set_debug_level(2).set_disabled_builtins(builtins)
});

pub fn compile(script: &str) -> Result<Vec<u8>, ScriptError> {
    let bytecode = COMPILER.compile(script).map_err(syntax_error)?;
    // `$` is no token, so it breaks the script only where `^` is outside texts and comments.
    if script.contains('^')
        && let Err(error) = COMPILER.compile(script.replace('^', "$"))
    {
        let line = syntax_error(error).line().unwrap_or_default();
        return Err(ScriptError::at(
            line,
            "^ may differ between machines; write x * x or math.pow(x, 3)",
        ));
    }
    Ok(bytecode)
}

/// Compiles the kit's own code, which may use all of Luau.
pub fn compile_kit(source: &str) -> Vec<u8> {
    Compiler::new().set_optimization_level(2).compile(source).expect("the kit's own code compiles")
}

/// The names of all of Luau's built-in functions.
fn builtins() -> mlua::Result<Vec<String>> {
    let (lua, mut names) = (Lua::new(), Vec::new());
    lua.globals().for_each(|name: String, value: mlua::Value| {
        let members = |library: &Table| {
            library.for_each(|member: String, _: mlua::Value| {
                names.push(format!("{name}.{member}"));
                Ok(())
            })
        };
        value.as_table().map_or(Ok(()), members)?;
        names.push(name);
        Ok(())
    })?;
    Ok(names)
}

fn syntax_error(error: mlua::Error) -> ScriptError {
    let text = match error {
        mlua::Error::SyntaxError { message, .. } => message,
        other => other.to_string(),
    };
    let located = text.trim_start_matches(':').split_once(": ");
    match located.and_then(|(line, message)| Some((line.parse().ok()?, message))) {
        Some((line, message)) => ScriptError::at(line, message),
        None => ScriptError::new(format!("{}: {text}", crate::error::SCRIPT)),
    }
}
