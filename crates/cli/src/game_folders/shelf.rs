//! Which folder holds which game, and what was last read there.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use parlour_catalog::{Catalog, LoadError};
use parlour_engine::{Definition, GameInfo, catch_panic};
use parlour_script::{Folder, SCRIPT, Script};
use walkdir::WalkDir;

use super::stamp::{Stamp, is_hidden};

const TRIAL_MATCHES: u64 = 20;
const TRIAL_TIME: Duration = Duration::from_millis(100);

/// A save may take several steps, so a change is read only once it has stood for this long.
const SETTLING: Duration = Duration::from_millis(40);

pub(super) struct Shelf {
    roots: Vec<PathBuf>,
    catalog: Catalog,
    folders: BTreeMap<PathBuf, Seen>,
}

/// A folder as it was last read.
struct Seen {
    stamp: Stamp,
    id: String,
    /// Whether the catalog's game of that id comes from here.
    is_listed: bool,
    error: Option<String>,
}

impl Shelf {
    pub fn new(roots: &[PathBuf], catalog: &Catalog) -> Self {
        // A game is named after its folder, and `.` has no name.
        let named = |root: &PathBuf| match root.file_name() {
            Some(_) => root.clone(),
            None => root.canonicalize().unwrap_or_else(|_| root.clone()),
        };
        let roots = roots.iter().map(named).collect();
        Self { roots, catalog: catalog.clone(), folders: BTreeMap::new() }
    }

    /// Brings the catalog into line with the folders.
    pub fn refresh(&mut self) {
        let found = self.look();
        if found.iter().eq(self.folders.iter().map(|(path, seen)| (path, &seen.stamp))) {
            return;
        }
        thread::sleep(SETTLING);
        let settled = self.look();
        let is_gone = |path: &PathBuf| !found.contains_key(path) && !settled.contains_key(path);
        let gone: Vec<_> = self.folders.extract_if(.., |path, _| is_gone(path)).collect();
        for (path, seen) in gone.iter().filter(|(_, seen)| seen.is_listed) {
            self.catalog.remove(&seen.id);
            tracing::info!(game = seen.id, "{} is gone, and so is its game", path.display());
        }
        for (path, &stamp) in found.iter().filter(|it| settled.get(it.0) == Some(it.1)) {
            let is_id_freed = |seen: &Seen| gone.iter().any(|(_, other)| other.id == seen.id);
            if self.folders.get(path).is_none_or(|seen| seen.stamp != stamp || is_id_freed(seen)) {
                self.read(path, stamp);
            }
        }
        self.catalog.set_load_errors(self.errors());
    }

    pub fn warn_if_empty(&self) {
        let is_empty = |root: &&PathBuf| !self.folders.keys().any(|path| path.starts_with(root));
        for root in self.roots.iter().filter(is_empty) {
            tracing::warn!("there is no {SCRIPT} yet in {} or its subfolders", root.display());
        }
    }

    fn look(&self) -> BTreeMap<PathBuf, Stamp> {
        // A game that has lost its script is broken, not gone.
        let is_game = |path: &PathBuf| {
            path.join(SCRIPT).exists() || self.folders.contains_key(path) && path.is_dir()
        };
        let games_in = |root: &PathBuf| -> Vec<PathBuf> {
            if is_game(root) {
                return vec![root.clone()];
            }
            let inside = WalkDir::new(root).min_depth(1).max_depth(1).into_iter().flatten();
            inside.filter(|it| !is_hidden(it)).map(|it| it.into_path()).filter(is_game).collect()
        };
        let stamped = |path: PathBuf| (path.clone(), Stamp::of(&path));
        self.roots.iter().flat_map(games_in).map(stamped).collect()
    }

    fn read(&mut self, path: &Path, stamp: Stamp) {
        let id = GameInfo::id_of(&name_of(path));
        let was_listed = self.folders.get(path).is_some_and(|seen| seen.is_listed);
        let error = match self.clash(&id).filter(|_| !was_listed) {
            None => self.list(&id, path).err(),
            clash => clash,
        };
        match (&error, was_listed) {
            (Some(error), true) => {
                tracing::error!("{} keeps its last good version: {error}", path.display());
            }
            (Some(error), false) => tracing::error!("{} is not served: {error}", path.display()),
            (None, _) => {}
        }
        let is_listed = was_listed || error.is_none();
        self.folders.insert(path.to_owned(), Seen { stamp, id, is_listed, error });
    }

    /// Says who has `id` already.
    fn clash(&self, id: &str) -> Option<String> {
        if parlour_api::is_studio_game(id) {
            return Some(format!(
                "its id, {id}, has the form of a studio game's; rename the folder"
            ));
        }
        let taken = self.catalog.game(id).ok()?;
        let holder = match self.folders.iter().find(|(_, seen)| seen.is_listed && seen.id == id) {
            Some((path, _)) => format!("the folder \"{}\"", name_of(path)),
            None => format!("the built-in game {}", taken.info().name),
        };
        Some(format!("its id, {id}, is taken by {holder}; rename the folder"))
    }

    fn list(&self, id: &str, path: &Path) -> Result<(), String> {
        let script = catch_panic(|| load(id, path)).map_err(|panic| panic.to_string())??;
        if self.catalog.game(id).is_ok() {
            try_out(&script)?;
        }
        for warning in script.warnings() {
            tracing::warn!("{}: {warning}", path.display());
        }
        let listing = self.catalog.add(script).map_err(|error| error.to_string())?;
        let GameInfo { name, rules_version, .. } = listing.info();
        tracing::info!(game = id, rules_version, "serving {name} from {}", path.display());
        Ok(())
    }

    fn errors(&self) -> Vec<LoadError> {
        let error = |(path, seen): (&PathBuf, &Seen)| {
            let game = seen.is_listed.then(|| seen.id.clone());
            Some(LoadError { folder: name_of(path), game, message: seen.error.clone()? })
        };
        self.folders.iter().filter_map(error).collect()
    }
}

/// Reads a game, and sees that a match can begin with each number of seats.
fn load(id: &str, path: &Path) -> Result<Script, String> {
    let folder = Folder::new(path).map_err(|error| format!("it can't be read: {error}"))?;
    let script = Script::read(id, folder).map_err(|error| error.to_string())?;
    script.check_setup()?;
    Ok(script)
}

/// Plays a few quick matches, so that an everyday slip doesn't replace a version that works.
fn try_out(script: &Script) -> Result<(), String> {
    let (began, seats) = (Instant::now(), script.info().seats.cycle());
    for (seed, seats) in (1..=TRIAL_MATCHES).zip(seats).take_while(|_| began.elapsed() < TRIAL_TIME)
    {
        let rules = script.standard_rules(seats).map_err(|error| error.to_string())?;
        let played = catch_panic(|| rules.play_at_random(seed));
        played.map_err(|cause| format!("{cause} (in a random match for {seats})"))?;
    }
    Ok(())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
