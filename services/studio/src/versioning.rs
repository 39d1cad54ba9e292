//! Making games and their versions.

use parlour_api::studio::Refusal;
use parlour_api::{Code, Refused};
use parlour_engine::{Definition, Source};
use parlour_script::{PICTURE_FOLDER, Script};

use crate::drafts::{Change, Draft, is_repeat, require_revision, require_room};
use crate::error::{Result, full, refusal};
use crate::files::{path, variant};
use crate::input;
use crate::limits::{GAMES, TITLE_CHARS, VERSIONS};
use crate::loading::{compute, without_pictures};
use crate::store::files::{self, Form, Listing};
use crate::store::games::{self, Game};
use crate::store::versions::{self, Version};
use crate::studio::{Designer, Studio};

/// For a game that doesn't load, and so has no name.
const UNTITLED: &str = "Untitled";

impl Studio {
    /// Makes a game of these files, unless the id has one, and a first version if they load.
    pub async fn create(
        &self,
        designer: Designer,
        id: &str,
        title: String,
        note: &str,
        files: Source,
    ) -> Result<Draft> {
        let (change, loaded) = compute(designer.payer, {
            let id = id.to_owned();
            move || (Change::replace(files.clone()), playable(Script::read(&id, files)))
        })
        .await?;
        let title = Some(title).filter(|title| !title.is_empty());
        let title = title.or_else(|| title_of(loaded.as_ref().ok()?));

        let mut tx = self.database.begin().await?;
        games::lock_owner(&mut tx, designer.id).await?;
        if games::find(&mut *tx, id).await?.is_none() {
            if games::count_owned(&mut *tx, designer.id).await? >= GAMES.into() {
                return Err(full(format!("you may have {GAMES} games; delete one first")).into());
            }
            let (title, now) = (title.as_deref().unwrap_or(UNTITLED), self.context.clock.now());
            let game = games::insert(&mut tx, id, designer.id, title, now).await?;
            self.write(&mut tx, Draft { game, listing: Listing::default() }, &change).await?;
        }
        tx.commit().await?;

        let draft = self.draft(id).await?;
        if loaded.is_err() || draft.game.revision > 1 {
            return Ok(draft);
        }
        self.save_version(designer, &draft, note).await?;
        self.draft(id).await
    }

    /// Saves a draft as the next version, unless the newest has the same files.
    pub async fn save_version(&self, by: Designer, draft: &Draft, note: &str) -> Result<Version> {
        let Draft { game, listing } = draft;
        if let Some(same) = self.version_like(draft).await? {
            return Ok(same);
        }
        if game.latest_version >= VERSIONS {
            let message = format!("a game may have {VERSIONS} versions; go on in a copy of it");
            return Err(full(message).into());
        }
        let loaded = self.scripts.load_listed(by.payer, &game.id, listing, Form::Folder).await?;
        let (number, folder) = (game.latest_version + 1, listing.clone());
        let made = compute(by.payer, move || {
            let script = playable(loaded)?.numbered(number);
            Ok::<_, Refused>((script.info(), stored_form(&script, &folder)))
        });
        let (info, (stored, contents)) =
            made.await?.inspect_err(|_| self.metrics.versions.count("broken"))?;

        let mut tx = self.database.begin().await?;
        games::lock_owner(&mut tx, game.owner_id).await?;
        let current = games::lock(&mut tx, &game.id).await?;
        require_revision(&current, game.revision)?;
        // Otherwise another call has just saved this same revision.
        if current.latest_version < number {
            let now = self.context.clock.now();
            versions::insert(&mut tx, &info, note, &listing.digest(), now).await?;
            files::add_contents(&mut tx, &game.id, &stored, &contents).await?;
            files::insert(&mut tx, &game.id, number, Form::Folder, listing).await?;
            files::insert(&mut tx, &game.id, number, Form::Stored, &stored).await?;
            require_room(&mut tx, game).await?;
            self.metrics.versions.count("made");
        }
        tx.commit().await?;
        versions::get(&self.database, &game.id, number).await
    }

    /// The newest version, if it has the draft's files.
    pub async fn version_like(&self, Draft { game, listing }: &Draft) -> Result<Option<Version>> {
        let newest = versions::find(&self.database, &game.id, game.latest_version).await?;
        Ok(newest.filter(|version| version.digest == listing.digest()))
    }

    /// Makes a variant the draft's standard rules.
    pub async fn write_variant(
        &self,
        by: Designer,
        game: &Game,
        revision: u64,
        text: String,
    ) -> Result<Draft> {
        let (draft, name) = (self.draft(&game.id).await?, files::hash(text.as_bytes()));
        if is_repeat(&draft.game, revision, &name) {
            return Ok(draft);
        }
        require_revision(&draft.game, revision)?;
        let script = self.scripts.load_listed(by.payer, &game.id, &draft.listing, Form::Folder);
        let script = script.await?.map_err(broken)?;
        let needed = without_pictures(&draft.listing);
        let files = files::read_all(&self.database, &game.id, &needed).await?;
        let changed = compute(by.payer, move || variant::apply(&script, &files, &text)).await??;
        let mut change = Change::put(changed);
        change.name = name;
        self.change_draft(game, revision, change).await
    }
}

/// The game, if a match of it can begin.
fn playable(loaded: Result<Script, impl ToString>) -> Result<Script, Refused> {
    let script = loaded.map_err(broken)?;
    script.check_setup().map_err(broken)?;
    Ok(script)
}

fn broken(cause: impl ToString) -> Refused {
    refusal(Code::FailedPrecondition, Refusal::GameBroken, cause)
}

fn title_of(script: &Script) -> Option<String> {
    let name: String = script.info().name.chars().take(TITLE_CHARS).collect();
    input::title(&name).ok().filter(|title| !title.is_empty())
}

/// The files that matches store, and the content of those that are not the folder's own pictures.
fn stored_form(script: &Script, folder: &Listing) -> (Listing, Source) {
    let contents = script.source().expect("a script game has a source");
    let (mut listing, used) = (Listing::of(&contents), script.picture_names());
    for (path, entry) in &folder.0 {
        if let Some(name) = path::picture_name(path, &entry.hash).filter(|it| used.contains(&**it))
        {
            listing.0.insert(format!("{PICTURE_FOLDER}{name}"), entry.clone());
        }
    }
    (listing, contents)
}
