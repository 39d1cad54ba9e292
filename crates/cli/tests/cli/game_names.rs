//! On the server, a game is its own crate and one line of the catalog. No other code names it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::workspace;

const SOURCE_FOLDERS: [&str; 4] = ["crates", "services", "proto", "migrations"];
const SOURCE_TYPES: [&str; 3] = ["rs", "proto", "sql"];
const MAY_NAME_GAMES: [&str; 4] = ["crates/games", "catalog/src/standard.rs", "tests", "tests.rs"];

fn must_name_no_game(file: &Path) -> bool {
    let is_exempt = |path: &Path| MAY_NAME_GAMES.iter().any(|exempt| path.ends_with(exempt));
    let inside = file.strip_prefix(workspace::root()).unwrap();
    file.extension().is_some_and(|end| SOURCE_TYPES.iter().any(|&t| end == t))
        && !inside.ancestors().any(is_exempt)
}

/// The lines that name one of `ids`, apart from comments, help examples and unit tests.
fn mentions<'a>(source: &'a str, ids: &[String]) -> Vec<&'a str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_prose = |line: &str| ["//", "--", "parlour "].iter().any(|mark| line.starts_with(mark));
    let names_a_game = |line: &str| {
        let mut words = line.split(|c: char| !c.is_alphanumeric());
        words.any(|word| ids.contains(&word.to_lowercase()))
    };
    code.lines().map(str::trim).filter(|line| !is_prose(line) && names_a_game(line)).collect()
}

#[test]
fn only_the_catalogs_list_names_a_game() {
    let root = workspace::root();
    let folders = workspace::crates().into_keys();
    let ids: Vec<String> = folders
        .filter_map(|folder| Some(folder.strip_prefix("crates/games/")?.to_owned()))
        .collect();
    assert!(!ids.is_empty());
    let files = SOURCE_FOLDERS.iter().flat_map(|folder| workspace::files(&root.join(folder)));
    let files: Vec<PathBuf> = files.filter(|file| must_name_no_game(file)).collect();
    assert!(files.contains(&root.join("crates/catalog/src/lib.rs")));
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        assert_eq!(mentions(&source, &ids), [""; 0], "in {}", file.display());
    }
}

#[test]
fn a_name_in_code_is_found_and_one_in_an_example_is_not() {
    let source = "// such as chess\nuse parlour_chess::Board;\n  parlour perft --game chess\n\
                  let duchess = 1;\nif id == \"Chess\" {}\n#[cfg(test)]\nmod tests {\nchess()";
    let found = mentions(source, &["chess".to_owned()]);
    assert_eq!(found, ["use parlour_chess::Board;", "if id == \"Chess\" {}"]);
}
