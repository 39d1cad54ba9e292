//! Writes the standard games' JSON Schemas into a folder. `make schemas` runs it.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::args_os().nth(1).ok_or("usage: write_schemas FOLDER")?);
    for listing in parlour_catalog::standard().games() {
        let Some(schemas) = listing.schemas() else { continue };
        let folder = root.join(listing.info().id);
        fs::create_dir_all(&folder)?;
        for (name, schema) in schemas.named() {
            fs::write(folder.join(format!("{name}.json")), format!("{schema:#}\n"))?;
        }
    }
    Ok(())
}
