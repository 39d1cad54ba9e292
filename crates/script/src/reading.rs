//! Finding and reading the parts of a game among a designer's files.

use std::{collections::BTreeMap, sync::Arc};

use encoding_rs::UTF_8;
use parlour_engine::text::quote;
use parlour_sheets::{Cell, EXTENSIONS, Sheet};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::{
    design::Design,
    error::{Allowed, mistake, require, unknown},
    files::Files,
    limits,
    slug::{caseless, slug},
};

/// The kinds of picture that browsers show and that can't hold a script.
pub const PICTURE_TYPES: [(&str, &str); 5] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("webp", "image/webp"),
    ("gif", "image/gif"),
];

pub struct GameFiles {
    files: Box<dyn Files>,
    names: Vec<String>,
}

/// The sheets that a script has asked for, by the names that it used.
#[derive(Default)]
pub struct ReadSheets {
    pub sheets: BTreeMap<String, Arc<Sheet>>,
    pub paths: BTreeMap<String, String>,
    /// The path of the one that stopped the script, and the row at fault.
    pub unreadable: Option<(String, Option<u32>)>,
}

/// The pictures of a game's cards.
#[derive(Default)]
pub struct Pictures {
    /// The name in `files` for each card's id.
    pub of_cards: BTreeMap<String, String>,
    /// Each is named after its content.
    pub files: BTreeMap<String, Arc<[u8]>>,
    /// Why some cards go without.
    pub warnings: Vec<String>,
}

impl GameFiles {
    pub fn new(files: impl Files) -> Allowed<Self> {
        let names =
            files.names().map_err(|error| mistake!("the game's folder can't be read: {error}"))?;
        Ok(Self { files: Box::new(files), names })
    }

    /// A text file as it would be with Unix line ends and composed accents, if there is one.
    pub fn text(&self, name: &str, most: usize) -> Allowed<Option<String>> {
        let Some(name) = self.find(name) else { return Ok(None) };
        let bytes = self.read(name, most)?;
        let (text, _, is_malformed) = UTF_8.decode(&bytes);
        require!(
            !is_malformed && !text.contains('\0'),
            "{name} is not saved as UTF-8; choose that encoding in your editor"
        );
        Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n").nfc().collect()))
    }

    /// Reads a sheet that the script asks for, and notes it.
    pub fn sheet(&self, asked: &str, read: &mut ReadSheets) -> Allowed<Arc<Sheet>> {
        let path = self.sheet_path(asked)?;
        let bytes = self.read(path, parlour_sheets::MAX_BYTES)?;
        let sheet = parlour_sheets::read(path, &bytes).map(Arc::new).map_err(|error| {
            read.unreadable = Some((path.to_owned(), error.line()));
            mistake!("{error}")
        })?;
        read.sheets.insert(asked.to_owned(), Arc::clone(&sheet));
        read.paths.insert(asked.to_owned(), path.to_owned());
        Ok(sheet)
    }

    /// A script that names `cards.csv` also gets `cards.xlsx`, if that is the only one.
    fn sheet_path(&self, asked: &str) -> Allowed<&str> {
        let is_sheet = |name: &&str| EXTENSIONS.contains(&&*split_extension(name).1);
        let sheets = self.names.iter().map(String::as_str).filter(is_sheet);
        let stem = caseless(if is_sheet(&asked) { split_extension(asked).0 } else { asked });
        let alike: Vec<&str> =
            sheets.clone().filter(|name| caseless(split_extension(name).0) == stem).collect();
        match (self.find(asked), &alike[..]) {
            (Some(name), _) | (None, &[name]) => Ok(name),
            (None, []) => Err(unknown("sheet", asked, sheets)),
            (None, _) => {
                Err(mistake!("{} could be {}; name one", quote(asked), alike.join(" or ")))
            }
        }
    }

    /// A card's picture is the file that its row names, or else the one with the card's own name.
    pub fn pictures(&self, design: &Design) -> Pictures {
        let is_picture =
            |name: &&String| PICTURE_TYPES.iter().any(|it| it.0 == split_extension(name).1);
        let mut by_name = BTreeMap::new();
        for name in self.names.iter().filter(is_picture) {
            let file = name.rsplit('/').next().unwrap_or(name);
            for spelling in [caseless(name), caseless(file), slug(split_extension(file).0)] {
                by_name.entry(spelling).or_insert(name.as_str());
            }
        }
        let (mut pictures, mut stored) = (Pictures::default(), BTreeMap::new());
        for (sheet, kind) in design
            .sheets
            .iter()
            .flat_map(|sheet| sheet.kinds.clone().map(move |kind| (sheet, kind)))
        {
            let kind = &design.kinds[usize::from(kind)];
            let file = match sheet.look.picture.map(|column| &kind.cells[column]) {
                Some(Cell::Text(named)) => {
                    let found = by_name
                        .get(&caseless(&named.replace('\\', "/")))
                        .or(by_name.get(&slug(named)));
                    let missing = || {
                        format!(
                            "{} has no picture: there is no PNG, JPEG, WebP or GIF file {}",
                            kind.name,
                            quote(named)
                        )
                    };
                    pictures.warnings.extend(found.is_none().then(missing));
                    found
                }
                _ => by_name.get(&kind.id).or(by_name.get(&slug(&kind.name))),
            };
            let name = file.and_then(|&file| {
                stored.entry(file).or_insert_with(|| self.add_picture(file, &mut pictures)).clone()
            });
            pictures.of_cards.extend(name.map(|name| (kind.id.clone(), name)));
        }
        pictures
    }

    fn add_picture(&self, file: &str, pictures: &mut Pictures) -> Option<String> {
        if let Some(known) = self.files.picture_name(file) {
            return Some(known);
        }
        let room =
            limits::ALL_PICTURES_BYTES - pictures.files.values().map(|it| it.len()).sum::<usize>();
        let bytes = self.read(file, limits::PICTURE_BYTES).and_then(|bytes| {
            require!(
                bytes.len() <= room,
                "{file} is left out: all pictures may have {} MiB",
                limits::ALL_PICTURES_BYTES >> 20
            );
            Ok(bytes)
        });
        let bytes = bytes.map_err(|mistake| pictures.warnings.push(mistake.0)).ok()?;
        let hash: String =
            Sha256::digest(&bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        let name = format!("{hash}.{}", split_extension(file).1);
        pictures.files.insert(name.clone(), bytes.into());
        Some(name)
    }

    /// File systems differ in whether they mind letter case and how they spell accents.
    fn find(&self, asked: &str) -> Option<&str> {
        let asked = asked.trim_start_matches("./");
        let exact = self.names.iter().find(|name| *name == asked);
        exact
            .or_else(|| self.names.iter().find(|name| caseless(name) == caseless(asked)))
            .map(String::as_str)
    }

    fn read(&self, name: &str, most: usize) -> Allowed<Vec<u8>> {
        let bytes = self
            .files
            .read(name, most + 1)
            .map_err(|error| mistake!("{name} can't be read: {error}"))?;
        require!(
            bytes.len() <= most,
            "{name} is too large: it may have {} KiB at most",
            most >> 10
        );
        Ok(bytes)
    }
}

/// The extension is in lower case.
fn split_extension(name: &str) -> (&str, String) {
    name.rsplit_once('.')
        .map_or((name, String::new()), |(stem, extension)| (stem, extension.to_lowercase()))
}
