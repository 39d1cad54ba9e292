//! An experiment, as it was asked for.

use std::{str::FromStr, sync::Arc};

use parlour_catalog::Model;
use parlour_engine::text::{fold, unknown};
use serde::{Deserialize, Serialize};

use crate::{Effort, SpecError};

/// An experiment that nobody has checked yet. [`crate::Experiment::new`] does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    /// The game's id.
    pub game: String,
    /// The folder that a command read the game from, by which other commands name it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// What to find out.
    pub kind: Kind,
    /// The number of seats: by default one for each bot, the fewest rivals in a league, and
    /// every number in an audit.
    #[serde(default)]
    pub players: Option<usize>,
    /// The participants, such as `greedy` or `mcts:200`.
    pub bots: Vec<String>,
    /// The number of matches: for each pair of a league, for each side of a comparison, and for
    /// each finalist of a search. An audit decides for itself.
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
    /// The version of a script game that a comparison subtracts, as an id or a folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base_game: Option<String>,
    /// Whether the two sides of a comparison share only their deals, and not the bots' chance too.
    #[serde(default)]
    pub independent_bots: bool,
    /// Whether to stop before `games` once the answer is sure.
    #[serde(default)]
    pub until_sure: bool,
    /// The values that a search tries, each as `KEY=LOW..HIGH` or `KEY=A|B|C`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<String>,
    /// What a search is after, such as `seats`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub aim: String,
    /// How near to its aim a search must come, in percentage points or moves, if not as usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// How much work an audit does, if not the normal amount.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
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
            base_game: None,
            independent_bots: false,
            until_sure: false,
            ranges: Vec::new(),
            aim: String::new(),
            margin: None,
            effort: None,
            training: None,
            model: None,
        }
    }

    /// Refuses a setting that belongs to another kind of experiment.
    pub(crate) fn check_settings(&self) -> Result<(), SpecError> {
        use Kind::{Audit, Compare, League, Tournament, Tune};
        let compare = (&[Compare][..], "a comparison");
        let (tune, audit) = ((&[Tune][..], "tuning"), (&[Audit][..], "an audit"));
        let plain = (&[Tournament, League, Compare][..], "a tournament, a league or a comparison");
        let no_audit =
            (&[Tournament, League, Compare, Tune][..], "other experiments than an audit");
        for (name, is_given, (kinds, those)) in [
            ("base", !self.base.trim().is_empty(), compare),
            ("base_game", self.base_game.is_some(), compare),
            ("independent_bots", self.independent_bots, compare),
            ("until_sure", self.until_sure, plain),
            ("ranges", !self.ranges.is_empty(), tune),
            ("aim", !self.aim.is_empty(), tune),
            ("margin", self.margin.is_some(), tune),
            ("effort", self.effort.is_some(), audit),
            ("bots", !self.bots.is_empty(), no_audit),
            ("games", self.games > 0, no_audit),
            ("training", self.training.is_some(), no_audit),
        ] {
            if is_given && !kinds.contains(&self.kind) {
                return Err(SpecError::OnlyFor(name, those));
            }
        }
        Ok(())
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
    /// A search among variants for one that meets an aim.
    Tune,
    /// All that the lab can find out about a game.
    Audit,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Tournament, Self::League, Self::Compare, Self::Tune, Self::Audit];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tournament => "tournament",
            Self::League => "league",
            Self::Compare => "compare",
            Self::Tune => "tune",
            Self::Audit => "audit",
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
