//! Names, the language, being a bot, and leaving for good.

use parlour_platform::{Caller, names};
use tonic::Status;

use crate::fields::{self, username};
use crate::player::Player;
use crate::store::{former_names, outbox, players, revocations};
use crate::{Accounts, Error, Result, naming};

const MAX_FOUND: i64 = 200;

impl Accounts {
    pub async fn rename_caller(&self, caller: &Caller, name: &str) -> Result<Player> {
        let (mut tx, mut player) = self.lock_caller(caller).await?;
        if player.has_account() && !player.is_admin {
            username::refuse_reserved(&names::clean(name)?)?;
        }
        let former = player.name.clone();
        naming::rename(&mut tx, &mut player, name, self.now()).await?;
        // An admin may have given them a name that is held back, and it is theirs to respell.
        // Looking alike is not enough for that, since several steps of it lead to any name.
        if names::skeletons(&former) != names::skeletons(&player.name) {
            naming::refuse_held(&mut tx, &player, self.now()).await?;
        }
        self.commit(tx).await?;
        Ok(player)
    }

    pub async fn choose_language(&self, caller: &Caller, language: &str) -> Result<()> {
        let (mut tx, mut player) = self.lock_caller(caller).await?;
        player.language = fields::language(language)?.into();
        players::save(&mut tx, &player).await?;
        Ok(tx.commit().await?)
    }

    /// There is no way back, or a program's rating could be taken onto people's leaderboards.
    pub async fn become_bot(&self, caller: &Caller) -> Result<()> {
        let (mut tx, mut player) = self.lock_caller(caller).await?;
        if !std::mem::replace(&mut player.is_bot, true) {
            revocations::save_and_outdate(&mut tx, &mut player).await?;
        }
        self.commit(tx).await
    }

    pub async fn search(&self, caller: &Caller, query: &str) -> Result<Vec<Player>, Status> {
        let query = fields::query(query)?;
        if query.is_empty() {
            return Err(Error::BadQuery("give part of a name to search for").into());
        }
        let found = players::search(&self.database, &query, MAX_FOUND).await;
        let found = found.map_err(Error::from)?;
        let ids: Vec<_> = found.iter().map(|player| player.id).collect();
        let blocked = self.context.players.blocked(caller.id, ids).await?;
        let is_shown = |player: &Player| player.id != caller.id && !blocked.contains(&player.id);
        Ok(found.into_iter().filter(is_shown).collect())
    }

    pub async fn delete(&self, caller: &Caller, password: &str) -> Result<()> {
        let confirmed = self.confirm_password(caller, password).await?;
        let (mut tx, mut player) = self.lock_confirmed(caller, &confirmed).await?;
        revocations::save_and_revoke(&mut tx, &mut player).await?;
        former_names::hold(&mut tx, &player, self.now()).await?;
        players::delete(&mut tx, player.id).await?;
        outbox::add_erasures(&mut tx, &[player.id]).await?;
        self.commit(tx).await
    }
}
