//! Embeds every `migrations/SCHEMA/VERSION_DESCRIPTION.sql`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("../../migrations");
    println!("cargo::rerun-if-changed={}", root.display());

    let mut scripts = Vec::new();
    for folder in entries(root)?.iter().filter(|path| path.is_dir()) {
        for file in entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "sql") {
                let misnamed = || format!("{} is not named like 0001_topic.sql", file.display());
                scripts.push(script(&file, &fs::read_to_string(&file)?).ok_or_else(misnamed)?);
            }
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("scripts.rs"), format!("&[{}]", scripts.join(",\n")))?)
}

fn script(file: &Path, sql: &str) -> Option<String> {
    let schema = file.parent()?.file_name()?.to_str()?;
    let (version, topic) = file.file_stem()?.to_str()?.split_once('_')?;
    let version: i64 = version.parse().ok()?;
    Some(format!(
        "Script {{ schema: {schema:?}, version: {version}, topic: {topic:?}, sql: {sql:?} }}"
    ))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
