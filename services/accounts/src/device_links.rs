//! A guest has no password, so they reach another device by a link that opens one more session.

use std::time::Duration;

use parlour_platform::{Caller, secret};
use uuid::Uuid;

use crate::player::Player;
use crate::sessions::SessionTokens;
use crate::store::{device_links, players};
use crate::{Accounts, Error, Result};

pub const DEVICE_LINK_LIFETIME: Duration = Duration::from_mins(10);

impl Accounts {
    /// Gives the token of a new link.
    pub async fn add_device_link(&self, caller: &Caller) -> Result<String> {
        let (mut tx, player) = self.lock_caller(caller).await?;
        if player.has_account() {
            return Err(Error::LinkNeedsGuest);
        }
        let token = secret::random_token();
        device_links::replace(&mut tx, caller, &token, self.now() + DEVICE_LINK_LIFETIME).await?;
        tx.commit().await?;
        Ok(token)
    }

    pub async fn maker_of_link(&self, token: &str) -> Result<Player> {
        device_links::maker(&self.database, token, self.now()).await?.ok_or(Error::BadDeviceLink)
    }

    /// If `visitor` is another guest, all that they have becomes the link's maker's.
    pub async fn enter_by_link(&self, token: &str, visitor: Option<Uuid>) -> Result<SessionTokens> {
        let id = self.maker_of_link(token).await?.id;
        let visitor = visitor.filter(|&visitor| visitor != id);
        let mut tx = self.database.begin().await?;
        // In one order, since two guests may use each other's links at once.
        let mut both: Vec<Uuid> = visitor.into_iter().chain([id]).collect();
        both.sort();
        for id in both {
            players::lock(&mut tx, id).await?;
        }
        // It may have been used while this call waited for the locks.
        let maker = device_links::maker(&mut *tx, token, self.now()).await?;
        let maker = maker.ok_or(Error::BadDeviceLink)?;
        device_links::delete(&mut tx, id).await?;
        self.admit(tx, maker, visitor).await
    }
}
