//! Turning a script into bytecode, which each of its VMs then loads.

use std::sync::{Arc, LazyLock};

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

/// A script, and what it compiles to. It is cheap to clone.
#[derive(Clone)]
pub struct Code {
    pub script: Arc<str>,
    pub bytecode: Arc<[u8]>,
}

pub fn compile(script: &str) -> Result<Code, ScriptError> {
    let bytecode = COMPILER.compile(script).map_err(syntax_error)?.into();
    let advice = "^ may differ between machines; write x * x or math.pow(x, 3)";
    let power = first_line_with(script, script.match_indices('^').map(|it| it.0));
    power.map_or(Ok(Code { script: script.into(), bytecode }), |line| {
        Err(ScriptError::at(line, advice))
    })
}

/// Compiles a sound script so that its VM counts which lines run. Nothing is inlined for that.
pub fn compile_for_coverage(script: &str) -> Code {
    let compiler = COMPILER.clone().set_optimization_level(1).set_coverage_level(1);
    let bytecode = compiler.compile(script).expect("it has compiled before").into();
    Code { script: script.into(), bytecode }
}

/// The first line of a sound script on which one of some ASCII bytes is code, not text or comment.
pub fn first_line_with(script: &str, offsets: impl Iterator<Item = usize>) -> Option<u32> {
    // `$` is no token, so it breaks the script only where it is code.
    let mut marked = script.as_bytes().to_vec();
    offsets.for_each(|at| marked[at] = b'$');
    (marked != script.as_bytes())
        .then(|| COMPILER.compile(marked).err())
        .flatten()
        .map(syntax_error)?
        .line()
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
