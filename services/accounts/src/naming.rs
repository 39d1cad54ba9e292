//! Who may go by which name.
//!
//! A username is its account's alone, and stays so for a while after a member gives it up. An
//! account that asks for another's is refused. A guest or a seat gets it with a number instead,
//! since programs ask for fixed names. Guests may share a name with each other.

use parlour_platform::names;
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::fields::username;
use crate::player::Player;
use crate::store::{former_names, players, revocations};
use crate::{Error, Result};

/// `wanted`, with a number if `player` could be taken for somebody else by it.
pub async fn free_name(
    db: &mut PgConnection,
    player: Uuid,
    wanted: &str,
    now: OffsetDateTime,
) -> Result<String> {
    for name in names::with_numbers(&names::clean(wanted)?) {
        if is_free(db, player, &name, now).await? {
            return Ok(name);
        }
    }
    unreachable!("the numbers never run out")
}

async fn is_free(
    db: &mut PgConnection,
    player: Uuid,
    name: &str,
    now: OffsetDateTime,
) -> sqlx::Result<bool> {
    let holders = players::look_alikes(db, name).await?;
    if !holders.is_empty() {
        return Ok(holders == [player]);
    }
    Ok(!username::is_reserved(name) && !former_names::is_held_from(db, player, name, now).await?)
}

/// Renames a locked player. An account may get any name that no other has, as an admin may give it.
pub async fn rename(
    tx: &mut PgConnection,
    player: &mut Player,
    wanted: &str,
    now: OffsetDateTime,
) -> Result<()> {
    let name = if player.has_account() {
        username::clean(wanted)?
    } else {
        free_name(tx, player.id, wanted, now).await?
    };
    if name != player.name {
        former_names::hold(tx, player, now).await?;
    }
    player.name = name;
    Ok(revocations::save_and_outdate(tx, player).await?)
}

/// Numbers a locked guest's name if it has become somebody else's, and says whether it did.
pub async fn give_way(
    tx: &mut PgConnection,
    player: &mut Player,
    now: OffsetDateTime,
) -> Result<bool> {
    if player.has_account() || is_free(tx, player.id, &player.name, now).await? {
        return Ok(false);
    }
    rename(tx, player, &player.name.clone(), now).await.map(|()| true)
}

/// Refuses an account's new name if it is held back from them. Call it after saving the account:
/// saving waits for whoever is giving the name up just then, so their hold is not missed.
pub async fn refuse_held(
    tx: &mut PgConnection,
    player: &Player,
    now: OffsetDateTime,
) -> Result<()> {
    let is_held = former_names::is_held_from(tx, player.id, &player.name, now).await?;
    if is_held { Err(Error::UsernameTaken) } else { Ok(()) }
}
