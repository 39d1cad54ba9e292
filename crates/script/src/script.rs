//! A script game before its seats and variant are chosen.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use parlour_engine::{
    Definition, Game, GameInfo, Information, Key, Source, Variant, VariantError, catch_panic,
    intern,
};
use parlour_sheets::{Row, Sheet};
use quick_cache::sync::Cache;

use crate::{
    content::{Content, RULES},
    declare::{Inputs, SheetSource},
    design::{Design, SeenBy, Who},
    error::{Mistake, SCRIPT, ScriptError},
    files::{Files, Folder},
    limits,
    program::Program,
    reading::{GameFiles, ReadSheets},
    rules::ScriptGame,
    spelling,
    vm::compile::{Code, compile, compile_for_coverage},
};

/// How many combinations of seats and variant are kept ready.
const KEPT_PROGRAMS: usize = 32;
const OTHER_KEYS: &str =
    "a script must declare the same options and sheets whatever the seats and options";

/// One version of a script game. It is cheap to clone.
#[derive(Clone)]
pub struct Script(Arc<Loaded>);

/// The cards of one sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetCards {
    /// The sheet's file.
    pub path: String,
    /// Each card's id, by the row in which a spreadsheet first shows it.
    pub cards: BTreeMap<u32, String>,
}

struct Loaded {
    info: GameInfo,
    content: Arc<Content>,
    code: Code,
    /// For the fewest seats and the standard rules.
    first: Arc<Program>,
    others: Cache<(usize, String), Arc<Program>>,
    warnings: Vec<String>,
}

impl Script {
    /// Reads the game in a folder, whose name gives its id.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ScriptError> {
        let path = path.as_ref();
        let unreadable =
            |error| ScriptError::new(format!("{} can't be read: {error}", path.display()));
        let folder = Folder::new(path).map_err(unreadable)?;
        let name = path.file_name().or(folder.path().file_name()).unwrap_or_default();
        let id = GameInfo::id_of(&name.to_string_lossy());
        Self::read(&id, folder)
    }

    /// Reads a game from a designer's files.
    pub fn read(id: &str, files: impl Files) -> Result<Self, ScriptError> {
        let unlocated = |Mistake(message)| ScriptError::new(message);
        let files = Arc::new(GameFiles::new(files).map_err(unlocated)?);
        let script = files.text(SCRIPT, limits::SCRIPT_BYTES).map_err(unlocated)?;
        let script = script
            .ok_or_else(|| ScriptError::new(format!("there is no {SCRIPT} in this folder")))?;
        let rules = files.text(RULES, limits::RULES_BYTES).map_err(unlocated)?.unwrap_or_default();
        let code = compile(&script)?;
        spelling::check_game_functions(&script)?;

        // Only running the script tells which files are its sheets.
        let read = Arc::new(Mutex::new(ReadSheets::default()));
        let (from, into) = (Arc::clone(&files), Arc::clone(&read));
        let read_sheet = move |name: &str| {
            let mut read = into.lock().unwrap_or_else(PoisonError::into_inner);
            from.sheet(name, &mut read).map_err(|mistake| mistake.0)
        };
        let trial = Program::load(code.clone(), standard_inputs(Arc::new(read_sheet)));
        let ReadSheets { sheets, paths, unreadable } =
            std::mem::take(&mut *read.lock().unwrap_or_else(PoisonError::into_inner));
        let trial = trial.map_err(|error| error.in_sheet(unreadable))?;
        let pictures = files.pictures(&trial.design);
        let content = Content {
            script,
            sheets,
            sheet_paths: paths,
            rules,
            pictures: pictures.of_cards,
            picture_files: pictures.files,
            number: None,
        };
        Self::new(id, content, code, pictures.warnings)
    }

    /// Reads a game back from what [`Definition::source`] gave. Its pictures may be left out.
    pub fn restore(id: &str, source: &Source) -> Result<Self, ScriptError> {
        let content = Content::from_source(source)?;
        let code = compile(&content.script)?;
        Self::new(id, content, code, Vec::new())
    }

    /// The same game as one of a studio's numbered versions. Each number has a rules version of its
    /// own, so that a match names its version's rules page and pictures too. It runs no script.
    #[must_use]
    pub fn numbered(&self, number: u32) -> Self {
        let Loaded { info, content, code, first, warnings, .. } = &*self.0;
        let content = Content { number: Some(number), ..Content::clone(content) };
        Self(Arc::new(Loaded {
            info: GameInfo { rules_version: content.version(), ..info.clone() },
            content: Arc::new(content),
            code: code.clone(),
            first: Arc::clone(first),
            others: Cache::new(KEPT_PROGRAMS),
            warnings: warnings.clone(),
        }))
    }

    /// Sees that a match can begin with each number of seats.
    pub fn check_setup(&self) -> Result<(), String> {
        for seats in self.info().seats {
            let set_up = || self.standard_rules(seats).map(|rules| drop(rules.setup(1)));
            let result = catch_panic(set_up).map_err(|panic| panic.to_string());
            let result = result.and_then(|result| result.map_err(|error| error.to_string()));
            result.map_err(|cause| format!("{cause} (when setting up for {seats})"))?;
        }
        Ok(())
    }

    /// The names of the pictures that its cards show.
    pub fn picture_names(&self) -> BTreeSet<&str> {
        self.0.content.pictures.values().map(String::as_str).collect()
    }

    /// What is amiss in its files, though it can be played.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// Where each card is in the designer's files. A game that was restored doesn't know.
    pub fn sheet_cards(&self) -> Vec<SheetCards> {
        let (design, content) = (self.design(), &self.0.content);
        let sheets = design.sheets.iter().filter_map(|used| {
            let name = used.file.as_ref()?;
            let rows = content.sheets.get(name)?.rows.iter().map(|row| row.line);
            let ids = used.kinds.clone().map(|kind| design.kinds[usize::from(kind)].id.clone());
            let path = content.sheet_paths.get(name)?.clone();
            Some(SheetCards { path, cards: rows.zip(ids).collect() })
        });
        sheets.collect()
    }

    /// Each sheet that a variant changes, by the name that the script gives it, with those changes.
    pub fn changed_sheets(&self, variant: &Variant) -> Result<Vec<(String, Sheet)>, VariantError> {
        let rules = self.rules(self.design().seats, variant)?;
        let changed = rules.design().sheets.iter().filter_map(|used| {
            let kinds = &rules.design().kinds[used.kinds.start.into()..used.kinds.end.into()];
            let rows = kinds.iter().map(|kind| Row {
                count: kind.count,
                cells: kind.cells.clone(),
                line: 0,
            });
            let (file, sheet) =
                (used.file.clone()?, Sheet { columns: used.columns.clone(), rows: rows.collect() });
            (*self.0.content.sheets[&file] != sheet).then_some((file, sheet))
        });
        Ok(changed.collect())
    }

    fn new(
        id: &str,
        content: Content,
        code: Code,
        warnings: Vec<String>,
    ) -> Result<Self, ScriptError> {
        let content = Arc::new(content);
        let first = Program::load(code.clone(), standard_inputs(stored_sheets(&content)))?;
        let header = &first.design.header;
        let info = GameInfo {
            id: intern(id),
            name: intern(header.name.trim()),
            rules_version: content.version(),
            seats: header.seats.clone(),
            information: information(&first.design, &content.script),
            move_limit: header.move_limit,
        };
        Ok(Self(Arc::new(Loaded {
            info,
            content,
            code,
            first,
            others: Cache::new(KEPT_PROGRAMS),
            warnings,
        })))
    }

    /// Runs the script anew, so that the rules share no VM with any others.
    pub(crate) fn fresh_rules(
        &self,
        seats: usize,
        variant: &Variant,
    ) -> Result<ScriptGame, VariantError> {
        self.load(self.0.code.clone(), seats, variant).map(|program| self.rules_of(program))
    }

    /// As [`Self::fresh_rules`], with a VM that counts which lines run.
    pub(crate) fn rules_for_coverage(
        &self,
        seats: usize,
        variant: &Variant,
    ) -> Result<ScriptGame, VariantError> {
        let code = compile_for_coverage(&self.0.code.script);
        self.load(code, seats, variant).map(|program| self.rules_of(program))
    }

    pub(crate) fn design(&self) -> &Design {
        &self.0.first.design
    }

    fn load(
        &self,
        code: Code,
        seats: usize,
        variant: &Variant,
    ) -> Result<Arc<Program>, VariantError> {
        let changes =
            variant.changes().map(|(key, value)| (key.to_owned(), value.clone())).collect();
        let inputs = Inputs {
            seats: Some(seats),
            changes: Arc::new(changes),
            sheets: stored_sheets(&self.0.content),
        };
        let program = Program::load(code, inputs).map_err(|error| error.to_string());
        let has_same_keys = |program: Arc<Program>| {
            let (these, first) = (&program.design.keys, &self.design().keys);
            let is_new = |key: &&Key| !(these.contains(key) && first.contains(key));
            match these.iter().chain(first).find(is_new).map(|key| key.name) {
                Some(name) => Err(format!("{SCRIPT}: {OTHER_KEYS}, but {name} differs")),
                None => Ok(program),
            }
        };
        program.and_then(has_same_keys).map_err(VariantError::Unplayable)
    }

    fn rules_of(&self, program: Arc<Program>) -> ScriptGame {
        ScriptGame { info: self.info(), content: Arc::clone(&self.0.content), program }
    }
}

impl Definition for Script {
    type Game = ScriptGame;

    fn info(&self) -> GameInfo {
        self.0.info.clone()
    }

    fn variant_keys(&self) -> Vec<Key> {
        self.design().keys.clone()
    }

    fn rules(&self, seats: usize, variant: &Variant) -> Result<ScriptGame, VariantError> {
        let key = (seats, variant.to_string());
        if key.0 == self.design().seats && key.1.is_empty() {
            return Ok(self.rules_of(Arc::clone(&self.0.first)));
        }
        self.0
            .others
            .get_or_insert_with(&key, || self.load(self.0.code.clone(), seats, variant))
            .map(|it| self.rules_of(it))
    }

    fn source(&self) -> Option<Source> {
        Some(self.0.content.to_source())
    }
}

fn standard_inputs(sheets: SheetSource) -> Inputs {
    Inputs { seats: None, changes: Arc::default(), sheets }
}

fn stored_sheets(content: &Arc<Content>) -> SheetSource {
    let content = Arc::clone(content);
    Arc::new(move |name| content.sheets.get(name).cloned().ok_or_else(|| OTHER_KEYS.to_owned()))
}

/// It only steers the choice of bots, so it may claim more secrets than there are.
fn information(design: &Design, script: &str) -> Information {
    let mentions = |words: &[&str]| spelling::words(script).any(|(_, word)| words.contains(&word));
    let zones = design.zone_groups.iter().map(|group| group.seen_by);
    let mut seen_by = zones.chain(design.counter_groups.iter().map(|group| group.seen_by));
    if seen_by.clone().any(|it| !matches!(it, SeenBy::Everyone | SeenBy::Nobody))
        || design.phases.iter().any(|phase| phase.who != Who::One)
        || mentions(&["who", "secret", "show_to", "face_down", "turn_down", "tell"])
    {
        Information::Private
    } else if seen_by.any(|it| it == SeenBy::Nobody)
        || mentions(&["shuffle", "roll", "random", "refill_from"])
    {
        Information::Chance
    } else {
        Information::Perfect
    }
}
