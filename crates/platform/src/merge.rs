//! What every service needs to give a guest's things to an account.

use parlour_api::common::MergeGuestRequest;
use sqlx::PgConnection;
use tonic::Status;
use uuid::Uuid;

use crate::players::parse_id;

/// A guest, and the account that they have logged in to.
#[derive(Clone, Copy, Debug)]
pub struct Merge {
    /// Who gives up all that they have.
    pub guest: Uuid,
    /// Who gets it.
    pub account: Uuid,
}

impl Merge {
    /// Reads a request.
    pub fn read(request: &MergeGuestRequest) -> Result<Self, Status> {
        Ok(Self { guest: parse_id(&request.guest_id)?, account: parse_id(&request.player_id)? })
    }

    /// Runs statements in which `$1` is the guest and `$2` the account.
    pub async fn run(
        self,
        connection: &mut PgConnection,
        statements: &[&'static str],
    ) -> sqlx::Result<()> {
        for &statement in statements {
            let statement = sqlx::query(statement).bind(self.guest).bind(self.account);
            statement.execute(&mut *connection).await?;
        }
        Ok(())
    }
}
