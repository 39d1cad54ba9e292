//! Tells rust-embed where the built web app is, and tells cargo when to embed it again.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // A debug build reads the folder at run time, and finds one that was made after compiling only
    // if its path is canonical.
    let dist = fs::canonicalize("../..")?.join("web/dist");
    let source = format!(
        "#[derive(rust_embed::Embed)] #[folder = {dist:?}] #[allow_missing = true] \
         pub(crate) struct Dist;"
    );
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("dist.rs"), source)?;

    println!("cargo::rerun-if-changed=build.rs");
    if env::var("PROFILE")? == "release" {
        println!("cargo::rerun-if-changed={}", dist.display());
    }
    Ok(())
}
