//! One game in the catalog.

use std::{
    fmt,
    sync::{Arc, Weak},
};

use parlour_engine::{
    Benchmark, Daily, Definition, Game, GameInfo, Key, Levels, Profile, Ranked, Schemas, Source,
    Tool, ToolError, Variant, VariantError, text,
    tool::{Arguments, Param},
};

use crate::{
    BotInfo, CatalogError,
    bots::AvailableBots,
    erased::{AnyGame, erase},
    fingerprint,
    models::Shipped,
};

type MakeGame = dyn Fn(usize, &Variant) -> Result<Box<dyn AnyGame>, VariantError> + Send + Sync;
type MakeBenchmarks = dyn Fn(&Listing) -> Vec<Benchmark> + Send + Sync;

/// A game, before its seats and variant are chosen. It is cheap to clone.
#[derive(Clone)]
pub struct Listing {
    game: Arc<Inner>,
    is_former: bool,
}

/// A former version, for as long as something else holds it.
#[derive(Clone, Debug)]
pub(crate) struct WeakListing(Weak<Inner>);

impl WeakListing {
    pub fn upgrade(&self) -> Option<Listing> {
        self.0.upgrade().map(|game| Listing { game, is_former: true })
    }
}

struct Inner {
    info: GameInfo,
    keys: Vec<Key>,
    source: Option<Source>,
    available: AvailableBots,
    ranked: &'static [Ranked],
    daily: Option<Daily>,
    tools: &'static [Tool],
    benchmarks: Box<MakeBenchmarks>,
    make: Box<MakeGame>,
    schemas: fn() -> Option<Schemas>,
}

impl Listing {
    pub(crate) fn of<D: Definition>(
        definition: D,
        shipped: Shipped,
        benchmarks: fn(&D, &Self) -> Vec<Benchmark>,
    ) -> Result<Self, CatalogError> {
        let mut info = definition.info();
        info.check().map_err(|fault| CatalogError::Unlistable { game: info.name, fault })?;
        if info.rules_version == GameInfo::PROTOTYPE {
            info.rules_version = fingerprint::of(&definition);
        }
        let definition = Arc::new(definition);
        let benchmarked = Arc::clone(&definition);
        let game = Arc::new(Inner {
            info,
            keys: definition.variant_keys(),
            source: definition.source(),
            available: AvailableBots::of(&*definition, shipped),
            ranked: D::Game::RANKED,
            daily: D::Game::DAILY,
            tools: D::Game::PUZZLE.tools,
            benchmarks: Box::new(move |listing| benchmarks(&benchmarked, listing)),
            make: Box::new(move |seats, variant| definition.rules(seats, variant).map(erase)),
            schemas: D::Game::schemas,
        });
        Ok(Self { game, is_former: false })
    }

    pub(crate) fn into_former(self) -> Self {
        Self { is_former: true, ..self }
    }

    pub(crate) fn downgrade(&self) -> WeakListing {
        WeakListing(Arc::downgrade(&self.game))
    }

    pub(crate) fn is_version(&self, id: &str, rules_version: u32) -> bool {
        self.info().id == id && self.info().rules_version == rules_version
    }

    /// The game's name, seats and limits.
    pub fn info(&self) -> &GameInfo {
        &self.game.info
    }

    /// Whether its rules version is a hash: of its content, or of [how it plays](GameInfo::PROTOTYPE).
    pub fn is_prototype(&self) -> bool {
        self.info().rules_version >= GameInfo::LOWEST_HASHED_VERSION
    }

    /// Whether its rules may differ from those of a stored match with the same version. Only a
    /// version that is worked out from how the game plays can miss a change.
    pub fn may_have_changed(&self) -> bool {
        self.is_prototype() && !self.is_scripted()
    }

    /// Whether these are rules that are [kept](crate::Catalog::with_former) for stored matches.
    pub fn is_former(&self) -> bool {
        self.is_former
    }

    /// Whether these rules have replaced those of `version`. If not, they are those or older ones.
    pub fn supersedes(&self, version: u32) -> bool {
        let own = self.info().rules_version;
        version != own && (version < own || version.max(own) >= GameInfo::LOWEST_HASHED_VERSION)
    }

    /// The files that the game was read from, unless it is in the program's code.
    pub fn source(&self) -> Option<&Source> {
        self.game.source.as_ref()
    }

    /// Whether it is a script game, whose code may take a second for any call.
    pub fn is_scripted(&self) -> bool {
        self.game.source.is_some()
    }

    /// The keys that a variant may set.
    pub fn keys(&self) -> &[Key] {
        &self.game.keys
    }

    /// The bots that can play this game, besides the levels.
    pub fn bots(&self) -> &[BotInfo] {
        &self.game.available.bots
    }

    /// The evaluator's profiles, the default first.
    pub fn profiles(&self) -> &'static [Profile] {
        self.game.available.profiles
    }

    /// The bots behind the named levels where there is no shipped model. A game that names none and
    /// can't be searched has none.
    pub fn levels(&self) -> Option<Levels> {
        self.game.available.levels
    }

    /// Each level's name and the spec behind it, weakest first.
    pub fn named_levels(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let available = &self.game.available;
        available
            .named_levels()
            .map(|(name, plain)| (name, available.shelf.level(name).unwrap_or(plain)))
    }

    /// Whether a bot can teach itself this game. It must be able to look ahead.
    pub fn can_be_learnt(&self) -> bool {
        self.bots().iter().any(|bot| bot.name == "learned")
    }

    /// The variants that have a leaderboard.
    pub fn ranked(&self) -> &'static [Ranked] {
        self.game.ranked
    }

    /// The puzzle of the day.
    pub fn daily(&self) -> Option<Daily> {
        self.game.daily
    }

    /// The game's own commands.
    pub fn tools(&self) -> &'static [Tool] {
        self.game.tools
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

    /// Search and playouts, where there are rivals and bots can search, and the game's own benchmarks.
    pub fn benchmarks(&self) -> Vec<Benchmark> {
        (self.game.benchmarks)(self)
    }

    /// The JSON Schemas of the game's view, event and rules sheet, if it supplies them.
    pub fn schemas(&self) -> Option<Schemas> {
        (self.game.schemas)()
    }

    pub(crate) fn make_game(
        &self,
        seats: usize,
        variant: &Variant,
    ) -> Result<Box<dyn AnyGame>, VariantError> {
        (self.game.make)(seats, variant)
    }

    pub(crate) fn available_bots(&self) -> &AvailableBots {
        &self.game.available
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Listing").field(&self.info().id).finish()
    }
}
