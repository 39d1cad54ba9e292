//! The games that `parlour new` starts from.

use parlour_engine::Source;

/// An example game, built into the program.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    /// Its folder's name.
    pub name: &'static str,
    /// What kind of game it is.
    pub kind: &'static str,
    files: &'static [(&'static str, &'static str)],
}

macro_rules! example {
    ($name:literal, $kind:literal $(, $sheet:literal)*) => {
        Example { name: $name, kind: $kind, files: example!(@files $name, "game.luau", "rules.md" $(, $sheet)*) }
    };
    (@files $name:literal $(, $file:literal)+) => {
        &[$(($file, include_str!(concat!("../../../examples/games/", $name, "/", $file)))),+]
    };
}

/// All examples, the simplest first.
pub const EXAMPLES: [Example; 8] = [
    example!("potluck", "play a card and draw one", "cards.csv"),
    example!("draft", "pick and pass, all at once", "cards.csv"),
    example!("deckbuilder", "a market, and cards with effects", "cards.csv"),
    example!("tricks", "partnership tricks", "cards.csv"),
    example!("coop", "all against the deck", "cards.csv"),
    example!("factions", "unlike roles, and a secret goal", "cards.csv"),
    example!("dice", "push your luck"),
    example!("grid", "pieces on a board"),
];

/// What lets an editor complete and check a script.
const FOR_EDITORS: [(&str, &str); 2] = [
    ("parlour.d.luau", include_str!("luau/parlour.d.luau")),
    (".vscode/settings.json", include_str!("luau/editor.json")),
];

impl Example {
    /// The game's own files.
    pub fn files(&self) -> Source {
        source(self.files)
    }

    /// The files that a new folder also gets, for editors.
    pub fn editor_files() -> Source {
        source(&FOR_EDITORS)
    }
}

fn source(files: &[(&str, &str)]) -> Source {
    files.iter().map(|&(name, text)| (name.to_owned(), text.as_bytes().into())).collect()
}
