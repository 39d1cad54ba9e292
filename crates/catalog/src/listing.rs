//! One game in the catalog.

use std::{fmt, sync::Arc};

use parlour_engine::{
    Benchmark, Daily, Game, GameInfo, Key, Levels, Profile, Ranked, Schemas, Tool, ToolError,
    Variant, VariantError, text,
    tool::{Arguments, Param},
};

use crate::{
    BotInfo,
    bots::AvailableBots,
    erased::{AnyGame, erase},
    fingerprint,
};

type MakeGame = fn(usize, &Variant) -> Result<Box<dyn AnyGame>, VariantError>;

/// A game, before its seats and variant are chosen. It is cheap to clone.
#[derive(Clone)]
pub struct Listing(Arc<Inner>);

struct Inner {
    info: GameInfo,
    is_former: bool,
    keys: Vec<Key>,
    available: AvailableBots,
    ranked: &'static [Ranked],
    daily: Option<Daily>,
    tools: &'static [Tool],
    benchmarks: fn(&Listing) -> Vec<Benchmark>,
    make: MakeGame,
    schemas: fn() -> Option<Schemas>,
}

impl Listing {
    pub(crate) fn of<G: Game>(is_former: bool, benchmarks: fn(&Self) -> Vec<Benchmark>) -> Self {
        let mut info = G::INFO;
        if const { G::INFO.rules_version == GameInfo::PROTOTYPE } {
            info.rules_version = fingerprint::of::<G>();
        }
        Self(Arc::new(Inner {
            info,
            is_former,
            keys: G::variant_keys(),
            available: AvailableBots::of::<G>(),
            ranked: G::RANKED,
            daily: G::DAILY,
            tools: G::PUZZLE.tools,
            benchmarks,
            make: |seats, variant| G::new(seats, variant).map(erase),
            schemas: G::schemas,
        }))
    }

    /// The game's name, seats and limits.
    pub fn info(&self) -> &GameInfo {
        &self.0.info
    }

    /// Whether its rules version is [worked out](GameInfo::PROTOTYPE) from how it plays.
    pub fn is_prototype(&self) -> bool {
        self.info().rules_version >= fingerprint::LOWEST
    }

    /// Whether these are rules that are [kept](crate::Catalog::with_former) for stored matches.
    pub fn is_former(&self) -> bool {
        self.0.is_former
    }

    /// Whether these rules have replaced those of `version`. If not, they are those or older ones.
    pub fn supersedes(&self, version: u32) -> bool {
        let own = self.info().rules_version;
        version != own && (version < own || version.max(own) >= fingerprint::LOWEST)
    }

    /// The keys that a variant may set.
    pub fn keys(&self) -> &[Key] {
        &self.0.keys
    }

    /// The bots that can play this game, besides the levels.
    pub fn bots(&self) -> &[BotInfo] {
        &self.0.available.bots
    }

    /// The evaluator's profiles, the default first.
    pub fn profiles(&self) -> &'static [Profile] {
        self.0.available.profiles
    }

    /// The bots behind the named levels. A game that names none and can't be searched has none.
    pub fn levels(&self) -> Option<Levels> {
        self.0.available.levels
    }

    /// Each level's name and the spec behind it, weakest first.
    pub fn named_levels(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.available.named_levels()
    }

    /// The variants that have a leaderboard.
    pub fn ranked(&self) -> &'static [Ranked] {
        self.0.ranked
    }

    /// The puzzle of the day.
    pub fn daily(&self) -> Option<Daily> {
        self.0.daily
    }

    /// The game's own commands.
    pub fn tools(&self) -> &[Tool] {
        self.0.tools
    }

    /// Runs a tool that anyone may run, and gives its report as JSON. It takes about a second.
    pub fn run_public_tool(&self, name: &str, seed: u64) -> Result<String, ToolError> {
        let buttons = self.tools().iter().filter(|tool| tool.button);
        let tool = buttons.clone().find(|tool| tool.name == name).ok_or_else(|| {
            let names: Vec<&str> = buttons.map(|tool| tool.name).collect();
            ToolError::Usage(text::unknown("tool", name, &names))
        })?;
        Ok((tool.run)(&Arguments::default().with_number(&Param::SEED, seed))?.json.to_string())
    }

    /// Search and playouts, where two can play and bots can search, and the game's own benchmarks.
    pub fn benchmarks(&self) -> Vec<Benchmark> {
        (self.0.benchmarks)(self)
    }

    /// The JSON Schemas of the game's view, event and rules sheet, if it supplies them.
    pub fn schemas(&self) -> Option<Schemas> {
        (self.0.schemas)()
    }

    pub(crate) fn make_game(
        &self,
        seats: usize,
        variant: &Variant,
    ) -> Result<Box<dyn AnyGame>, VariantError> {
        (self.0.make)(seats, variant)
    }

    pub(crate) fn available_bots(&self) -> &AvailableBots {
        &self.0.available
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Listing").field(&self.info().id).finish()
    }
}
