//! Running a designer's files, off the async threads and in their share of the cores.

use std::io;

use parlour_cpu::Payer;
use parlour_engine::Source;
use parlour_script::{Files, Script, ScriptError};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};
use sqlx::PgPool;

use crate::error::Result;
use crate::files::path;
use crate::store::files::{self, DRAFT, Form, Listing};
use crate::store::games::Game;
use crate::store::versions;

const CACHE_BYTES: u64 = 128 << 20;
/// About what a loaded script takes besides its files.
const SCRIPT_BYTES: u64 = 2 << 20;

/// A game, or why it doesn't load.
pub(crate) type Loaded = Result<Script, ScriptError>;

/// The games that were loaded last, so that a move at the designer's table need not load again.
pub(crate) struct Scripts {
    database: PgPool,
    /// By the game's id and the digest of the files, with the size of those.
    cache: Cache<(String, String), (Script, u64), BySize>,
}

#[derive(Clone)]
struct BySize;

impl<Key> Weighter<Key, (Script, u64)> for BySize {
    fn weight(&self, _: &Key, (_, bytes): &(Script, u64)) -> u64 {
        SCRIPT_BYTES + bytes
    }
}

impl Scripts {
    pub fn new(database: PgPool) -> Self {
        // One shard, since a game may not be larger than its shard.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity((CACHE_BYTES / SCRIPT_BYTES) as usize)
            .weight_capacity(CACHE_BYTES)
            .build()
            .expect("the options are complete");
        let (hasher, lifecycle) = (DefaultHashBuilder::default(), DefaultLifecycle::default());
        Self { database, cache: Cache::with_options(options, BySize, hasher, lifecycle) }
    }

    /// Loads a version as matches play it, or the draft.
    pub async fn load(&self, payer: Payer, game: &Game, version: u32) -> Result<Loaded> {
        versions::require(game, version)?;
        let form = if version == DRAFT { Form::Folder } else { Form::Stored };
        let listing = files::list(&self.database, &game.id, version, form).await?;
        self.load_listed(payer, &game.id, &listing, form).await
    }

    /// Loads these of a game's files.
    pub async fn load_listed(
        &self,
        payer: Payer,
        game: &str,
        listing: &Listing,
        form: Form,
    ) -> Result<Loaded> {
        let key = (game.to_owned(), listing.digest());
        if let Some((script, _)) = self.cache.get(&key) {
            return Ok(Ok(script));
        }
        let needed = without_pictures(listing);
        let source = files::read_all(&self.database, game, &needed).await?;
        let (id, listing) = (game.to_owned(), listing.clone());
        let loaded = compute(payer, move || match form {
            Form::Folder => Script::read(&id, Folder { listing, source }),
            Form::Stored => Script::restore(&id, &source),
        });
        Ok(loaded.await?.inspect(|script| self.cache.insert(key, (script.clone(), needed.bytes()))))
    }
}

/// A designer's files, of whose pictures only the names are at hand.
struct Folder {
    listing: Listing,
    source: Source,
}

impl Files for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.listing.0.keys().cloned().collect())
    }

    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        self.source.read(name, most)
    }

    fn picture_name(&self, name: &str) -> Option<String> {
        path::picture_name(name, &self.listing.0.get(name)?.hash)
    }
}

/// The files that a game needs to run.
pub(crate) fn without_pictures(listing: &Listing) -> Listing {
    let mut listing = listing.clone();
    listing.0.retain(|path, _| path::picture_type(path).is_none());
    listing
}

/// Runs work whose cost a caller can choose.
pub(crate) async fn compute<T: Send + 'static>(
    payer: Payer,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    match payer.scope(parlour_cpu::run(job)).await {
        Ok(result) => Ok(result),
        Err(parlour_cpu::Error::Panicked(panic)) => panic.resume(),
        Err(_) => Err(parlour_wire::busy().into()),
    }
}
