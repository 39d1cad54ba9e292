//! Writes the JSON Schemas that all script games share into a folder. `make schemas` runs it.

use std::{env, error::Error, fs, path::PathBuf};

use parlour_engine::Game;
use parlour_script::ScriptGame;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: write_script_schemas FOLDER")?);
    fs::create_dir_all(&folder)?;
    for (name, schema) in ScriptGame::schemas().ok_or("there are none")?.named() {
        fs::write(folder.join(format!("{name}.json")), format!("{schema:#}\n"))?;
    }
    Ok(())
}
