//! Changes to a draft. Each names the revision that it began from, so none overwrites another.

use parlour_api::Refused;
use parlour_engine::Source;
use sqlx::PgConnection;

use crate::error::{Result, full};
use crate::files::path;
use crate::limits::{DRAFT_BYTES, FILES, STORED_BYTES};
use crate::store::files::{self, DRAFT, Form, Listing};
use crate::store::games::{self, Game};
use crate::studio::Studio;

/// A game with its draft's files, both of one revision.
pub(crate) struct Draft {
    pub game: Game,
    pub listing: Listing,
}

pub(crate) struct Change {
    /// The same for a repeat of the call that asks for it.
    pub name: String,
    removes: Removal,
    adds: Listing,
    /// The content of those of `adds` that the game may not hold yet.
    contents: Source,
}

enum Removal {
    /// Files that a game could take for one that is added.
    Alike,
    File(String),
    All,
}

impl Change {
    /// Adds files, in place of any with the same name in whatever format.
    pub fn put(contents: Source) -> Self {
        Self::new("put", Removal::Alike, Listing::of(&contents), contents)
    }

    pub fn delete(path: String) -> Self {
        let name = format!("remove {path}");
        Self::new(&name, Removal::File(path), Listing::default(), Source::new())
    }

    pub fn replace(contents: Source) -> Self {
        Self::new("replace", Removal::All, Listing::of(&contents), contents)
    }

    /// Goes back to files that the game still holds.
    pub fn restore(listing: Listing) -> Self {
        Self::new("restore", Removal::All, listing, Source::new())
    }

    fn new(verb: &str, removes: Removal, adds: Listing, contents: Source) -> Self {
        Self { name: format!("{verb} {}", adds.digest()), removes, adds, contents }
    }

    fn applied_to(&self, old: &Listing) -> Listing {
        let mut new = old.clone();
        new.0.retain(|path, _| match &self.removes {
            Removal::Alike => !self.adds.0.keys().any(|added| path::are_alike(path, added)),
            Removal::File(removed) => path != removed,
            Removal::All => false,
        });
        new.0.extend(self.adds.0.clone());
        new
    }
}

impl Studio {
    /// The draft as it now is.
    pub async fn draft(&self, id: &str) -> Result<Draft> {
        let mut tx = self.database.begin().await?;
        let game = games::lock(&mut tx, id).await?;
        let listing = files::list(&mut *tx, id, DRAFT, Form::Folder).await?;
        tx.commit().await?;
        Ok(Draft { game, listing })
    }

    /// Makes a change that began from `revision`. One that changes nothing makes no new revision.
    pub async fn change_draft(&self, game: &Game, revision: u64, change: Change) -> Result<Draft> {
        let mut tx = self.database.begin().await?;
        games::lock_owner(&mut tx, game.owner_id).await?;
        let game = games::lock(&mut tx, &game.id).await?;
        let listing = files::list(&mut *tx, &game.id, DRAFT, Form::Folder).await?;
        let mut draft = Draft { game, listing };
        if !is_repeat(&draft.game, revision, &change.name) {
            require_revision(&draft.game, revision)
                .inspect_err(|_| self.metrics.saves.count("stale"))?;
            draft = self
                .write(&mut tx, draft, &change)
                .await
                .inspect_err(|_| self.metrics.saves.count("refused"))?;
            self.metrics.saves.count("saved");
        }
        tx.commit().await?;
        Ok(draft)
    }

    /// Changes the draft of a game whose owner is locked.
    pub async fn write(&self, tx: &mut PgConnection, old: Draft, change: &Change) -> Result<Draft> {
        let (id, listing) = (&old.game.id, change.applied_to(&old.listing));
        if listing == old.listing {
            return Ok(old);
        }
        if listing.0.len() > FILES {
            return Err(full(format!("a game may have {FILES} files at most")).into());
        }
        if listing.bytes() > DRAFT_BYTES {
            let most = DRAFT_BYTES >> 20;
            return Err(full(format!("a game's files may have {most} MiB together")).into());
        }
        files::add_contents(tx, id, &change.adds, &change.contents).await?;
        files::replace_draft(tx, id, &listing).await?;
        require_room(tx, &old.game).await?;
        let game = games::note_change(tx, id, &change.name, self.context.clock.now()).await?;
        Ok(Draft { game, listing })
    }
}

/// Whether this very change made the game's current revision.
pub(crate) fn is_repeat(game: &Game, revision: u64, change: &str) -> bool {
    revision.checked_add(1) == Some(game.revision) && game.last_change == change
}

pub(crate) fn require_revision(game: &Game, revision: u64) -> Result<(), Refused> {
    if game.revision == revision { Ok(()) } else { Err(files::stale()) }
}

/// Refuses a transaction that has stored more than the game's owner may.
pub(crate) async fn require_room(tx: &mut PgConnection, game: &Game) -> Result<()> {
    if files::stored_bytes(tx, game.owner_id).await? > STORED_BYTES {
        let most = STORED_BYTES >> 20;
        let message =
            format!("your games may take {most} MiB together; download one and delete it");
        return Err(full(message).into());
    }
    Ok(())
}
