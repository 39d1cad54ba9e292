//! The files of drafts and versions. A file's content is stored once for each game, under its hash.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use parlour_api::studio::Refusal;
use parlour_api::{Code, Refused};
use parlour_engine::Source;
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::error::{Result, refusal};

/// The number that stands for the draft where a version's is asked for.
pub(crate) const DRAFT: u32 = 0;

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Form {
    /// The designer's own files.
    Folder,
    /// What matches and experiments store: the sheets as they were read, and pictures by content.
    Stored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub hash: String,
    pub size: u32,
}

/// Files without their content, by path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing(pub BTreeMap<String, Entry>);

impl Listing {
    pub fn of(source: &Source) -> Self {
        let entry = |content: &[u8]| Entry { hash: hash(content), size: content.len() as u32 };
        Self(source.iter().map(|(path, content)| (path.clone(), entry(content))).collect())
    }

    pub fn digest(&self) -> String {
        let lines = self.0.iter().map(|(path, entry)| format!("{} {path}\n", entry.hash));
        hash(lines.collect::<String>().as_bytes())
    }

    pub fn bytes(&self) -> u64 {
        self.0.values().map(|entry| u64::from(entry.size)).sum()
    }

    fn hashes(&self) -> Vec<&str> {
        self.0.values().map(|entry| entry.hash.as_str()).collect()
    }
}

/// The same hash that a rules sheet names a picture by.
pub(crate) fn hash(content: &[u8]) -> String {
    Sha256::digest(content)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn stale() -> Refused {
    let message = "the draft has changed meanwhile, perhaps in another tab; read it again";
    refusal(Code::Aborted, Refusal::StaleRevision, message)
}

pub(crate) async fn list(
    database: impl PgExecutor<'_>,
    game: &str,
    version: u32,
    form: Form,
) -> Result<Listing> {
    let select = "select path, hash, octet_length(content)
                  from studio.files join studio.contents using (game, hash)
                  where game = $1 and version = $2::bigint and form = $3";
    let select = sqlx::query_as(select).bind(game).bind(i64::from(version)).bind(form);
    let rows: Vec<(String, String, i32)> = select.fetch_all(database).await?;
    let entry = |(path, hash, size): (_, _, i32)| (path, Entry { hash, size: size.unsigned_abs() });
    Ok(Listing(rows.into_iter().map(entry).collect()))
}

pub(crate) async fn read(
    database: impl PgExecutor<'_>,
    game: &str,
    version: u32,
    path: &str,
) -> Result<Option<Vec<u8>>> {
    let select = "select content from studio.files join studio.contents using (game, hash)
                  where game = $1 and version = $2::bigint and form = 'folder' and path = $3";
    let select = sqlx::query_scalar(select).bind(game).bind(i64::from(version)).bind(path);
    Ok(select.fetch_optional(database).await?)
}

/// The content of each listed file. It fails if the draft has dropped one since it was listed.
pub(crate) async fn read_all(
    database: impl PgExecutor<'_>,
    game: &str,
    listing: &Listing,
) -> Result<Source> {
    let select = "select hash, content from studio.contents where game = $1 and hash = any($2)";
    let select = sqlx::query_as(select).bind(game).bind(listing.hashes());
    let rows: Vec<(String, Vec<u8>)> = select.fetch_all(database).await?;
    let contents: HashMap<String, Arc<[u8]>> =
        rows.into_iter().map(|(hash, content)| (hash, content.into())).collect();
    let file = |(path, entry): (&String, &Entry)| {
        Ok((path.clone(), contents.get(&entry.hash).ok_or_else(stale)?.clone()))
    };
    listing.0.iter().map(file).collect()
}

/// Content that the game holds under a path with this extension.
pub(crate) async fn read_by_hash(
    database: impl PgExecutor<'_>,
    game: &str,
    hash: &str,
    extension: &str,
) -> Result<Option<Vec<u8>>> {
    let select = "select content from studio.contents where game = $1 and hash = $2 and exists (
                      select from studio.files
                      where game = $1 and hash = $2 and lower(path) like '%.' || $3)";
    let select = sqlx::query_scalar(select).bind(game).bind(hash).bind(extension);
    Ok(select.fetch_optional(database).await?)
}

/// Stores the content of those of the listed files that the game doesn't hold yet.
pub(crate) async fn add_contents(
    connection: &mut PgConnection,
    game: &str,
    listing: &Listing,
    source: &Source,
) -> Result<()> {
    let select = "select hash from studio.contents where game = $1 and hash = any($2)";
    let select = sqlx::query_scalar(select).bind(game).bind(listing.hashes());
    let held: Vec<String> = select.fetch_all(&mut *connection).await?;
    for (path, Entry { hash, .. }) in listing.0.iter().filter(|it| !held.contains(&it.1.hash)) {
        let Some(content) = source.get(path) else { continue };
        let insert = "insert into studio.contents values ($1, $2, $3) on conflict do nothing";
        let insert = sqlx::query(insert).bind(game).bind(hash).bind(&content[..]);
        insert.execute(&mut *connection).await?;
    }
    Ok(())
}

pub(crate) async fn insert(
    connection: &mut PgConnection,
    game: &str,
    version: u32,
    form: Form,
    listing: &Listing,
) -> Result<()> {
    let insert = "insert into studio.files (game, version, form, path, hash)
                  select $1, $2::bigint, $3, * from unnest($4::text[], $5::text[])";
    let paths: Vec<&str> = listing.0.keys().map(String::as_str).collect();
    let insert = sqlx::query(insert).bind(game).bind(i64::from(version)).bind(form);
    insert.bind(paths).bind(listing.hashes()).execute(connection).await?;
    Ok(())
}

/// Makes `listing` the draft, and drops the content that only the old draft had.
pub(crate) async fn replace_draft(
    connection: &mut PgConnection,
    game: &str,
    listing: &Listing,
) -> Result<()> {
    let delete = "delete from studio.files where game = $1 and version = 0 returning hash";
    let old: Vec<String> =
        sqlx::query_scalar(delete).bind(game).fetch_all(&mut *connection).await?;
    insert(connection, game, DRAFT, Form::Folder, listing).await?;
    let delete = "delete from studio.contents where game = $1 and hash = any($2) and not exists (
                      select from studio.files where game = $1 and hash = contents.hash)";
    sqlx::query(delete).bind(game).bind(old).execute(connection).await?;
    Ok(())
}

/// What all of an owner's games take.
pub(crate) async fn stored_bytes(database: impl PgExecutor<'_>, owner: Uuid) -> Result<u64> {
    let select = "select coalesce(sum(octet_length(content)), 0)
                  from studio.contents join studio.games on id = game where owner_id = $1";
    let bytes: i64 = sqlx::query_scalar(select).bind(owner).fetch_one(database).await?;
    Ok(bytes.unsigned_abs())
}
