//! An experiment, as it was asked for.

use std::{str::FromStr, sync::Arc};

use parlour_catalog::Model;
use parlour_engine::text::{fold, unknown};
use serde::{Deserialize, Serialize};

use crate::SpecError;

/// An experiment that nobody has checked yet. [`crate::Plan::new`] does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    /// The game's id.
    pub game: String,
    /// The folder that a command read the game from, by which other commands name it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// What to find out.
    pub kind: Kind,
    /// The number of seats: by default one for each bot, and 2 in a league.
    #[serde(default)]
    pub players: Option<usize>,
    /// The participants, such as `greedy` or `mcts:200`.
    pub bots: Vec<String>,
    /// The number of matches: for each pair of a league, and for each side of a comparison.
    pub games: u64,
    /// The source of all chance.
    #[serde(default = "first_seed", with = "crate::seed")]
    pub seed: u64,
    /// The rules to play by. Empty text is the standard ones.
    #[serde(default)]
    pub variant: String,
    /// The rules that a comparison subtracts.
    #[serde(default)]
    pub base: String,
    /// Whether the two sides of a comparison share only their deals, and not the bots' chance too.
    #[serde(default)]
    pub independent_bots: bool,
    /// The matches of a learned bot's training, if not the usual number for the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub training: Option<u64>,
    /// The model that learned bots play by, or in a comparison go on from.
    #[serde(skip)]
    pub model: Option<ModelFile>,
}

/// A model that a command has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModelFile {
    /// The file's name, as it was typed.
    pub path: String,
    /// What it holds.
    pub model: Arc<Model>,
}

fn first_seed() -> u64 {
    1
}

impl Spec {
    /// An experiment on the standard rules, with seed 1.
    pub fn new(
        game: &str,
        kind: Kind,
        bots: impl IntoIterator<Item = impl Into<String>>,
        games: u64,
    ) -> Self {
        Self {
            game: game.to_owned(),
            folder: None,
            kind,
            players: None,
            bots: bots.into_iter().map(Into::into).collect(),
            games,
            seed: first_seed(),
            variant: String::new(),
            base: String::new(),
            independent_bots: false,
            training: None,
            model: None,
        }
    }

    /// What `--game` takes for it.
    pub(crate) fn game_argument(&self) -> &str {
        self.folder.as_ref().unwrap_or(&self.game)
    }
}

/// The kinds of experiment. Their names are read in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Kind {
    /// One table of bots, with the seats rotating: `parlour simulate`.
    Tournament,
    /// Everyone against everyone, in pairs.
    League,
    /// A tournament under two sets of rules, on the same deals.
    Compare,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Tournament, Self::League, Self::Compare];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tournament => "tournament",
            Self::League => "league",
            Self::Compare => "compare",
        }
    }
}

impl FromStr for Kind {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        (Self::ALL.into_iter().find(|kind| kind.name() == fold(text)))
            .ok_or_else(|| SpecError::Kind(unknown("kind", text, &Self::ALL.map(Self::name))))
    }
}

impl TryFrom<String> for Kind {
    type Error = SpecError;

    fn try_from(text: String) -> Result<Self, SpecError> {
        text.parse()
    }
}
