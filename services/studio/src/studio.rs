//! What every handler can reach.

use parlour_cpu::Payer;
use parlour_platform::{Context, client_address};
use sqlx::PgPool;
use tonic::Request;
use uuid::Uuid;

use crate::error::{Result, game_not_found};
use crate::loading::Scripts;
use crate::metrics::Metrics;
use crate::store::games::{self, Game};

pub(crate) struct Studio {
    pub context: Context,
    pub database: PgPool,
    pub scripts: Scripts,
    pub metrics: Metrics,
}

/// A caller with the `designer` role.
#[derive(Clone, Copy)]
pub(crate) struct Designer {
    pub id: Uuid,
    /// Whose share of the cores their call's work comes out of.
    pub payer: Payer,
}

impl Studio {
    pub fn new(context: &Context, database: PgPool) -> Self {
        let metrics = Metrics::start(&database, &context.shutdown);
        Self {
            context: context.clone(),
            scripts: Scripts::new(database.clone()),
            metrics,
            database,
        }
    }

    /// The first step of a designer's call.
    pub async fn designer<T>(&self, request: &Request<T>) -> Result<Designer> {
        let id = self.context.auth.designer(request).await?.id;
        Ok(Designer { id, payer: payer(request, id) })
    }

    /// The designer's own game.
    pub async fn own_game(&self, designer: Designer, id: &str) -> Result<Game> {
        let game = games::find(&self.database, id).await?;
        Ok(game.filter(|game| game.owner_id == designer.id).ok_or_else(game_not_found)?)
    }
}

pub(crate) fn payer<T>(request: &Request<T>, player: Uuid) -> Payer {
    Payer { address: client_address::of(request), player: Some(player), ..Payer::default() }
}
