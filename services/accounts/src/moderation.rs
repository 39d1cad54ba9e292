//! What admins do to players and to the site.

use parlour_api::accounts::{CreateInvitationCodeRequest, Registration, Site};
use parlour_platform::RequestId;
use time::Duration;
use uuid::Uuid;

use crate::player::Player;
use crate::roles::{self, Role};
use crate::store::invitation_codes::{self, Invitation};
use crate::store::{players, revocations, site};
use crate::{Accounts, Error, Result, fields, naming, registration};

const MAX_USES: u32 = 1000;
const DEFAULT_DAYS: u32 = 14;
const MAX_DAYS: u32 = 365;

impl Accounts {
    pub async fn verify_as_admin(&self, id: Uuid) -> Result<Player> {
        let (mut tx, mut player) = self.lock(id).await?;
        registration::verify(&mut tx, &mut player, self.now()).await?;
        self.commit(tx).await.map(|()| player)
    }

    pub async fn rename_as_admin(&self, id: Uuid, name: &str) -> Result<Player> {
        let (mut tx, mut player) = self.lock(id).await?;
        naming::rename(&mut tx, &mut player, name, self.now()).await?;
        self.commit(tx).await.map(|()| player)
    }

    /// The player's sessions stay, since a guest has nothing else to come back with.
    pub async fn suspend(&self, id: Uuid, reason: &str) -> Result<Player> {
        let (mut tx, mut player) = self.lock(id).await?;
        if player.is_admin {
            return Err(Error::IsAdmin);
        }
        player.suspended_at.get_or_insert(self.now());
        player.suspension_reason = fields::note("reason", reason)?;
        revocations::save_and_revoke(&mut tx, &mut player).await?;
        self.commit(tx).await.map(|()| player)
    }

    pub async fn restore(&self, id: Uuid) -> Result<Player> {
        let (mut tx, mut player) = self.lock(id).await?;
        player.suspended_at = None;
        player.suspension_reason.clear();
        players::save(&mut tx, &player).await?;
        self.commit(tx).await.map(|()| player)
    }

    pub async fn set_designer_as_admin(&self, id: Uuid, is_designer: bool) -> Result<Player> {
        let (mut tx, mut player) = self.lock(id).await?;
        roles::set(&mut tx, &mut player, Role::Designer, is_designer).await?;
        self.commit(tx).await.map(|()| player)
    }

    pub async fn configure(&self, mut site: Site) -> Result<Site> {
        if site.registration() == Registration::Unspecified {
            let message = "registration must be open, by invitation or closed";
            return Err(Error::BadSetting("registration", message.into()));
        }
        site.imprint_url = fields::page_url("imprint_url", &site.imprint_url)?;
        site.privacy_url = fields::page_url("privacy_url", &site.privacy_url)?;
        let mut tx = self.database.begin().await?;
        site::set(&mut *tx, &site).await?;
        self.commit(tx).await.map(|()| site)
    }

    pub async fn invite(
        &self,
        RequestId(request_id): RequestId,
        request: &CreateInvitationCodeRequest,
    ) -> Result<Invitation> {
        if request.uses > MAX_USES || request.days > MAX_DAYS {
            let message = format!("a code has at most {MAX_USES} uses and {MAX_DAYS} days");
            let field = if request.uses > MAX_USES { "uses" } else { "days" };
            return Err(Error::BadSetting(field, message));
        }
        let days = if request.days == 0 { DEFAULT_DAYS } else { request.days };
        let invitation = Invitation {
            code: invitation_codes::random_code(),
            note: fields::note("note", &request.note)?,
            uses_left: request.uses.max(1).cast_signed(),
            expires_at: self.now() + Duration::days(days.into()),
        };
        let stored = invitation_codes::add(&self.database, request_id, &invitation, self.now());
        stored.await?.ok_or(Error::TooManyCodes(invitation_codes::MAX_CODES))
    }
}
