//! Making the first admin, for whoever has the link that `parlour up` printed.

use parlour_api::accounts::CreateFirstAdminRequest;
use sqlx::PgTransaction;

use crate::player::Player;
use crate::registration::{self, NewRegistration};
use crate::store::{players, revocations, setup_link};
use crate::{Accounts, Error, Result};

impl Accounts {
    /// A refusal leaves the link good, so that the form can be corrected.
    pub async fn add_first_admin(&self, form: &CreateFirstAdminRequest) -> Result<()> {
        // Before the costly hashing, and before anything tells whether a username is taken.
        if !setup_link::is_good(&self.database, &form.token, self.now()).await? {
            return Err(Error::BadSetupLink);
        }
        let registration =
            NewRegistration::read(&form.username, &form.email, &form.password, &form.language)?;
        let (mut tx, mut player) =
            match players::by_username(&self.database, &registration.username).await? {
                Some(_) => self.lock_existing(&form.token, &registration).await?,
                None => self.register_new(&form.token, &registration).await?,
            };
        player.is_admin = true;
        if player.email.is_some() {
            revocations::save_and_outdate(&mut tx, &mut player).await?;
        } else {
            registration::verify(&mut tx, &mut player, self.now()).await?;
        }
        self.commit(tx).await
    }

    async fn register_new(
        &self,
        token: &str,
        registration: &NewRegistration,
    ) -> Result<(PgTransaction<'static>, Player)> {
        let hash = self.hasher.hash(&registration.password).await?;
        let mut tx = self.spend_link(token).await?;
        let mut player = Player::guest(String::new(), self.now());
        registration.register(&mut tx, &mut player, hash, self.now()).await?;
        Ok((tx, player))
    }

    async fn lock_existing(
        &self,
        token: &str,
        registration: &NewRegistration,
    ) -> Result<(PgTransaction<'static>, Player)> {
        let holder = match self.identify(&registration.username, &registration.password).await {
            Err(Error::WrongLogin) => return Err(Error::UsernameTaken),
            holder => holder?,
        };
        let mut tx = self.spend_link(token).await?;
        let player = players::lock(&mut tx, holder.id).await?;
        let player = player.filter(|player| player.password_hash == holder.password_hash);
        let player = player.ok_or(Error::UsernameTaken)?;
        if player.suspended_at.is_some() {
            return Err(Error::Suspended);
        }
        Ok((tx, player))
    }

    async fn spend_link(&self, token: &str) -> Result<PgTransaction<'static>> {
        let mut tx = self.database.begin().await?;
        let is_spent = setup_link::spend(&mut tx, token, self.now()).await?;
        is_spent.then_some(tx).ok_or(Error::BadSetupLink)
    }
}
