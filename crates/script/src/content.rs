//! One version of a game as it is stored: its script, the sheets that it reads, its rules and pictures.

use std::{collections::BTreeMap, sync::Arc};

use parlour_engine::{GameInfo, Source};
use parlour_sheets::Sheet;
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use crate::error::{SCRIPT, ScriptError};

pub const RULES: &str = "rules.md";
/// The sheets as they were read, so that no later change to how files are read can alter a game.
const SHEETS: &str = "sheets.json";
const PICTURES: &str = "pictures.json";
const NUMBER: &str = "number.json";
/// The folder of a stored game that holds its pictures.
pub const PICTURE_FOLDER: &str = "pictures/";

#[derive(Clone)]
pub struct Content {
    pub script: String,
    /// By the names that the script asks for.
    pub sheets: BTreeMap<String, Arc<Sheet>>,
    /// The files that those were read from. They are not stored.
    pub sheet_paths: BTreeMap<String, String>,
    pub rules: String,
    /// The name in `picture_files` for each card's id.
    pub pictures: BTreeMap<String, String>,
    pub picture_files: BTreeMap<String, Arc<[u8]>>,
    /// Its number among a studio game's versions.
    pub number: Option<u32>,
}

/// A stored game without its pictures, as two columns of a table. That is all that play needs.
#[derive(Clone, Debug, Default)]
pub struct StoredFiles {
    /// The files' paths.
    pub paths: Vec<String>,
    /// What each holds.
    pub contents: Vec<Vec<u8>>,
}

impl From<&Source> for StoredFiles {
    fn from(source: &Source) -> Self {
        let files = source.iter().filter(|(path, _)| !path.starts_with(PICTURE_FOLDER));
        let (paths, contents) = files.map(|(path, it)| (path.clone(), it.to_vec())).unzip();
        Self { paths, contents }
    }
}

impl From<StoredFiles> for Source {
    fn from(files: StoredFiles) -> Self {
        files.paths.into_iter().zip(files.contents.into_iter().map(Arc::from)).collect()
    }
}

/// The number that [`Script::numbered`](crate::Script::numbered) gave to a stored game.
pub fn version_number(source: &Source) -> Option<u32> {
    from_json(source.get(NUMBER)?)
}

impl Content {
    /// A hash of what decides play, which the rules page and the pictures don't, and of its number.
    pub fn version(&self) -> u32 {
        let number = self.number.as_ref().map(json).unwrap_or_default();
        let digest = Sha256::digest([json(&(&self.script, &self.sheets)), number].concat());
        GameInfo::version_of(
            digest.iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte)),
        )
    }

    pub fn to_source(&self) -> Source {
        let texts = [
            (SCRIPT, self.script.as_bytes().into()),
            (RULES, self.rules.as_bytes().into()),
            (SHEETS, json(&self.sheets).into()),
            (PICTURES, json(&self.pictures).into()),
        ];
        let pictures = self
            .picture_files
            .iter()
            .map(|(name, bytes)| (format!("{PICTURE_FOLDER}{name}"), bytes.clone()));
        let number = self.number.map(|number| (NUMBER, json(&number).into()));
        let named = texts.into_iter().chain(number).map(|(name, bytes)| (name.to_owned(), bytes));
        named.chain(pictures).collect()
    }

    pub fn from_source(source: &Source) -> Result<Self, ScriptError> {
        let text = |name| part(source, name, |bytes| str::from_utf8(bytes).ok().map(str::to_owned));
        let picture = |(name, bytes): (&String, &Arc<[u8]>)| {
            Some((name.strip_prefix(PICTURE_FOLDER)?.to_owned(), bytes.clone()))
        };
        Ok(Self {
            script: text(SCRIPT)?,
            sheets: part(source, SHEETS, from_json)?,
            sheet_paths: BTreeMap::new(),
            rules: text(RULES)?,
            pictures: part(source, PICTURES, from_json)?,
            picture_files: source.iter().filter_map(picture).collect(),
            number: version_number(source),
        })
    }
}

fn part<T>(
    source: &Source,
    name: &str,
    read: impl Fn(&[u8]) -> Option<T>,
) -> Result<T, ScriptError> {
    let read = source.get(name).and_then(|bytes| read(bytes));
    read.ok_or_else(|| ScriptError::new(format!("the stored game's {name} is missing or damaged")))
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("texts and finite numbers make JSON")
}

fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(bytes).ok()
}
