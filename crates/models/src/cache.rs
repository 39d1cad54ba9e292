//! Models by their recipes, in memory and in a folder.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use directories::ProjectDirs;
use parlour_catalog::{Model, Recipe};
use sha2::{Digest, Sha256};
use tempfile::Builder;

const MEMORY_BYTES: u64 = 128 << 20;
/// So low an estimate keeps the cache in one part, which has room for the largest model.
const EXPECTED_MODELS: usize = 16;
/// Beyond this, the oldest files go.
const FOLDER_BYTES: u64 = 256 << 20;
const EXTENSION: &str = "model";

static SHARED: LazyLock<Cache> = LazyLock::new(|| {
    let usual = || ProjectDirs::from("", "", "parlour").map(|dirs| dirs.cache_dir().join("models"));
    let chosen = env::var_os("PARLOUR_MODEL_CACHE").filter(|folder| !folder.is_empty());
    Cache::new(chosen.map(PathBuf::from).or_else(usual))
});

/// The models that have been trained.
pub struct Cache {
    memory: quick_cache::sync::Cache<String, Arc<Model>, BySize>,
    /// The folder, and what tells this program from any other build.
    files: Option<(PathBuf, String)>,
}

#[derive(Clone)]
struct BySize;

impl quick_cache::Weighter<String, Arc<Model>> for BySize {
    fn weight(&self, _: &String, model: &Arc<Model>) -> u64 {
        model.size() as u64
    }
}

impl Cache {
    /// This process's cache, in the folder that `PARLOUR_MODEL_CACHE` names or else the platform's.
    pub fn shared() -> &'static Self {
        &SHARED
    }

    /// A cache in memory, and in a folder if that can be written.
    pub fn new(folder: Option<PathBuf>) -> Self {
        // Another build may learn otherwise, or have other rules under the same version.
        let program = env::current_exe().and_then(fs::metadata).ok();
        let build = program.map(|file| format!("{} {:?}", file.len(), file.modified().ok()));
        let memory = quick_cache::sync::Cache::with_weighter(EXPECTED_MODELS, MEMORY_BYTES, BySize);
        Self { memory, files: folder.zip(build) }
    }

    /// The recipe's model, if it is kept. A damaged file counts as none.
    pub fn get(&self, recipe: &Recipe) -> Option<Arc<Model>> {
        let key = recipe.key();
        let read = || Model::from_bytes(&fs::read(self.path(&key)?).ok()?).ok().map(Arc::new);
        self.memory.get_or_insert_with(&key, || read().ok_or(())).ok()
    }

    /// Keeps the model that a recipe gave. It stays in memory even if its file can't be written.
    pub fn keep(&self, recipe: &Recipe, model: &Arc<Model>) -> io::Result<()> {
        let key = recipe.key();
        self.memory.insert(key.clone(), Arc::clone(model));
        let (Some(path), Some((folder, _))) = (self.path(&key), &self.files) else { return Ok(()) };
        fs::create_dir_all(folder)?;
        write_model(&path, model)?;
        remove_oldest(folder)
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        let (folder, build) = self.files.as_ref()?;
        let digest = Sha256::digest(format!("{build} {key}"));
        let name: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        Some(folder.join(name).with_extension(EXTENSION))
    }
}

/// Writes a model's file whole or not at all.
pub fn write_model(path: &Path, model: &Model) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut file =
        Builder::new().make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    file.write_all(&model.to_bytes())?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Touches only files with a name such as the cache gives, since the folder may hold others.
fn remove_oldest(folder: &Path) -> io::Result<()> {
    let is_ours = |path: &Path| {
        path.extension().is_some_and(|extension| extension == EXTENSION)
            && path.file_stem().is_some_and(|stem| stem.len() == 2 * Sha256::output_size())
    };
    let described = |entry: fs::DirEntry| {
        let file = entry.metadata().ok().filter(|_| is_ours(&entry.path()))?;
        Some((Reverse(file.modified().ok()?), file.len(), entry.path()))
    };
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(described).collect();
    files.sort();
    let mut total = 0;
    for (_, bytes, path) in files {
        total += bytes;
        if total > FOLDER_BYTES {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
