//! The files of script games, by which their matches replay whatever becomes of their folders.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use parlour_catalog::{Catalog, Listing, Rules};
use parlour_engine::{Definition, GameInfo, Source};
use parlour_script::{PICTURE_FOLDER, Script, StoredFiles};
use siphasher::sip::SipHasher13;
use sqlx::PgConnection;

use super::{Journal, compute};
use crate::{Error, Header};

impl Journal {
    /// Stores the files of a match's game, unless it is built in or they are stored already.
    /// A try that is cut short still brings the next one further.
    pub async fn keep_files(&self, header: &Header) -> Result<(), Error> {
        let listing = header.listing(&self.catalog)?;
        let Some(source) = listing.source() else { return Ok(()) };
        self.keep_version(listing.info(), listing.info().name, source).await
    }

    /// Stores a version's files, pictures and all, under the name that lists are to show.
    pub async fn keep_version(
        &self,
        info: &GameInfo,
        name: &str,
        source: &Source,
    ) -> Result<(), Error> {
        Ok(insert(&mut *self.pool.acquire().await?, info, name, source).await?)
    }

    /// The name that a version was stored under, if it is stored.
    pub async fn version_name(&self, game: &str, version: u32) -> Result<Option<String>, Error> {
        let select = "select name from rooms.game_versions
                      where game = $1 and rules_version = $2::bigint
                      order by stored_at desc limit 1";
        let select = sqlx::query_scalar(select).bind(game).bind(i64::from(version));
        Ok(select.fetch_optional(&self.pool).await?)
    }

    /// A version of a game, which is read from its stored files if the catalog lacks it. The
    /// catalog then has it for at least as long as the answer is held.
    pub async fn version(&self, game: &str, version: u32) -> Result<Option<Listing>, Error> {
        let known = self.catalog.game_at_version(game, version);
        if known.is_some() || !could_be_stored(game, version) {
            return Ok(known);
        }
        let select = "select paths, contents from rooms.game_versions
                      where game = $1 and rules_version = $2::bigint
                      order by stored_at desc limit 1";
        let select = sqlx::query_as(select).bind(game).bind(i64::from(version));
        let row: Option<(Vec<String>, Vec<Vec<u8>>)> = select.fetch_optional(&self.pool).await?;
        let Some((paths, contents)) = row else { return Ok(None) };
        let source = StoredFiles { paths, contents }.into();
        let (catalog, game) = (self.catalog.clone(), game.to_owned());
        let restored = compute(move || restore(&catalog, &game, version, &source)).await?;
        restored.map(Some).map_err(Error::StoredGame)
    }

    /// A picture of one version of a script game.
    pub async fn picture(
        &self,
        game: &str,
        version: u32,
        name: &str,
    ) -> Result<Option<Vec<u8>>, Error> {
        let path = format!("{PICTURE_FOLDER}{name}");
        let listing = self.catalog.game_at_version(game, version);
        let at_hand = listing.and_then(|listing| Some(listing.source()?.get(&path)?.to_vec()));
        if at_hand.is_some() || !could_be_stored(game, version) || name.contains('\0') {
            return Ok(at_hand);
        }
        let select = "select content from rooms.game_pictures where name = $3 and exists (
                          select from rooms.game_versions
                          where game = $1 and rules_version = $2::bigint and $3 = any(pictures))";
        let select = sqlx::query_scalar(select).bind(game).bind(i64::from(version)).bind(name);
        Ok(select.fetch_optional(&self.pool).await?)
    }

    /// The names of games, by their ids. One that has left the catalog has that of its last match.
    pub async fn game_names(&self, ids: Vec<String>) -> Result<HashMap<String, String>, Error> {
        let listed = self.catalog.games().map(|it| (it.info().id.into(), it.info().name.into()));
        let mut names: HashMap<String, String> = listed.filter(|it| ids.contains(&it.0)).collect();
        let others: Vec<_> = ids.into_iter().filter(|id| !names.contains_key(id)).collect();
        if !others.is_empty() {
            let select = "select distinct on (game) game, name from rooms.game_versions
                          where game = any($1::text[]) order by game, stored_at desc";
            let select = sqlx::query_as::<_, (String, String)>(select).bind(others);
            names.extend(select.fetch_all(&self.pool).await?);
        }
        Ok(names)
    }

    /// The rules of a stored match. A script has to run to make them.
    pub(super) async fn rules(&self, header: &Header) -> Result<Rules, Error> {
        let version = self.version(&header.game, header.rules_version).await?;
        if !version.as_ref().is_some_and(Listing::is_scripted) {
            return header.rules(&self.catalog);
        }
        let (header, catalog) = (header.clone(), self.catalog.clone());
        compute(move || header.rules(&catalog)).await?
    }
}

fn could_be_stored(game: &str, version: u32) -> bool {
    version >= GameInfo::LOWEST_HASHED_VERSION && !game.contains('\0')
}

fn restore(
    catalog: &Catalog,
    game: &str,
    version: u32,
    source: &Source,
) -> Result<Listing, String> {
    // After a restart, all of a version's rooms ask for it at once.
    if let Some(listing) = catalog.game_at_version(game, version) {
        return Ok(listing);
    }
    let script = Script::restore(game, source).map_err(|error| error.to_string())?;
    if script.info().rules_version != version {
        return Err(format!("they are not those of version {version}"));
    }
    catalog.add_former(script).map_err(|error| error.to_string())
}

async fn insert(
    connection: &mut PgConnection,
    info: &GameInfo,
    name: &str,
    source: &Source,
) -> sqlx::Result<()> {
    let StoredFiles { paths, contents } = source.into();
    let mut hasher = SipHasher13::new();
    (&paths, &contents).hash(&mut hasher);
    let (version, digest) = (i64::from(info.rules_version), hasher.finish().cast_signed());

    let find = "select exists (select from rooms.game_versions
                               where game = $1 and rules_version = $2::bigint and digest = $3)";
    let find = sqlx::query_scalar(find).bind(info.id).bind(version).bind(digest);
    if find.fetch_one(&mut *connection).await? {
        return Ok(());
    }
    let pictures: Vec<_> = source.keys().filter_map(|it| it.strip_prefix(PICTURE_FOLDER)).collect();
    insert_pictures(connection, &pictures, source).await?;
    let insert = "insert into rooms.game_versions
                      (game, rules_version, digest, name, paths, contents, pictures)
                  values ($1, $2::bigint, $3, $4, $5, $6, $7) on conflict do nothing";
    let insert = sqlx::query(insert).bind(info.id).bind(version).bind(digest);
    let insert = insert.bind(name.replace('\0', "")).bind(paths).bind(contents).bind(pictures);
    insert.execute(connection).await.map(drop)
}

async fn insert_pictures(
    connection: &mut PgConnection,
    names: &[&str],
    source: &Source,
) -> sqlx::Result<()> {
    let select = "select asked from unnest($1::text[]) as asked
                  where not exists (select from rooms.game_pictures where name = asked)";
    let missing: Vec<String> =
        sqlx::query_scalar(select).bind(names).fetch_all(&mut *connection).await?;
    for name in missing {
        let insert = "insert into rooms.game_pictures (name, content) values ($1, $2)
                      on conflict do nothing";
        let content = &*source[&format!("{PICTURE_FOLDER}{name}")];
        sqlx::query(insert).bind(&name).bind(content).execute(&mut *connection).await?;
    }
    Ok(())
}
