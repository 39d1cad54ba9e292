//! The one player of this browser, who needs no account to count as a member.

use parlour_api::accounts::*;
use parlour_api::{Refused, names};
use parlour_wire::refuse;
use uuid::Uuid;

use crate::environment::Environment;

pub(super) const ID: Uuid = Uuid::from_u128(1);
const NAME_ROW: &str = "name";
const FIRST_NAME: &str = "Player";
/// The page renews a token in good time, though here there is none to expire.
const TOKEN_SECONDS: u32 = 86_400;

pub(super) fn name(env: &Environment) -> Result<String, Refused> {
    Ok(env.rows.get(NAME_ROW)?.unwrap_or_else(|| FIRST_NAME.into()))
}

pub(super) fn caller(env: &Environment) -> Result<parlour_table::Player, Refused> {
    Ok(parlour_table::Player { id: ID, name: name(env)?, is_guest: false, is_bot: false })
}

pub(super) fn enter(env: &Environment) -> Result<StartGuestResponse, Refused> {
    let player = Some(player(env)?);
    Ok(StartGuestResponse { player, expires_in_seconds: TOKEN_SECONDS, ..Default::default() })
}

pub(super) fn account(env: &Environment) -> Result<GetMeResponse, Refused> {
    let (player, standing) = (Some(player(env)?), Standing::Member.into());
    let account = Some(Account { player, standing, ..Default::default() });
    Ok(GetMeResponse { account, may_design: false })
}

pub(super) fn everyone(env: &Environment) -> Result<GetPlayersResponse, Refused> {
    Ok(GetPlayersResponse { players: vec![player(env)?] })
}

pub(super) fn rename(
    env: &mut Environment,
    request: RenameRequest,
) -> Result<RenameResponse, Refused> {
    env.rows.put(NAME_ROW.into(), &names::clean(&request.name).map_err(refuse)?);
    let player = Some(player(env)?);
    Ok(RenameResponse { player, expires_in_seconds: TOKEN_SECONDS, ..Default::default() })
}

fn player(env: &Environment) -> Result<Player, Refused> {
    Ok(Player { id: ID.to_string(), name: name(env)?, registered: true, bot: false })
}
