//! Giving and taking roles.

use sqlx::PgConnection;

use crate::player::Player;
use crate::store::revocations;
use crate::{Error, Result};

/// What a verified account may be besides a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    /// Runs the site, and may make games
    Admin,
    /// May make games in the studio
    Designer,
}

/// Changes a locked player's role. Their tokens are outdated, so every service knows in a second.
pub async fn set(tx: &mut PgConnection, player: &mut Player, role: Role, held: bool) -> Result<()> {
    if held && player.email.is_none() {
        return Err(Error::RoleNeedsMember);
    }
    match role {
        Role::Admin => player.is_admin = held,
        Role::Designer => player.is_designer = held,
    }
    Ok(revocations::save_and_outdate(tx, player).await?)
}
