//! The gRPC handlers, one module for each service of the contract.

mod experiments;
mod order;
mod player_data;
mod reviews;
mod variants;

use parlour_api::Refused;
use parlour_catalog::Catalog;
use parlour_cpu::Payer;
use parlour_platform::{Context, Standing};
use parlour_studio_client::Studio;
use parlour_wire::lab::LabLimits;
use uuid::Uuid;

use crate::poller::Poller;
use crate::store::{Experiment, Store, StoredReview};

type Reply<T> = Result<tonic::Response<T>, tonic::Status>;

/// What every handler can reach.
pub(crate) struct Lab {
    pub(crate) context: Context,
    pub(crate) catalog: Catalog,
    pub(crate) studio: Studio,
    pub(crate) store: Store,
    pub(crate) poller: Poller<Experiment>,
    pub(crate) review_poller: Poller<StoredReview>,
    pub(crate) guests: LabLimits,
    pub(crate) members: LabLimits,
}

impl Lab {
    /// Checks a request about `game`. A script has to run for that, which may take it a second.
    async fn check<T: Send + 'static>(
        &self,
        player: Uuid,
        game: &str,
        check: impl FnOnce(&Catalog) -> Result<T, Refused> + Send + 'static,
    ) -> Result<T, Refused> {
        if !self.catalog.game(game).is_ok_and(|game| game.is_scripted()) {
            return check(&self.catalog);
        }
        self.check_aside(player, check).await
    }

    /// Runs a check that may take long off the async threads, at the player's cost.
    async fn check_aside<T: Send + 'static>(
        &self,
        player: Uuid,
        check: impl FnOnce(&Catalog) -> Result<T, Refused> + Send + 'static,
    ) -> Result<T, Refused> {
        let catalog = self.catalog.clone();
        match payer(player).scope(parlour_cpu::run(move || check(&catalog))).await {
            Ok(checked) => checked,
            Err(parlour_cpu::Error::Panicked(panic)) => panic.resume(),
            Err(_) => Err(parlour_wire::busy()),
        }
    }

    fn allowance(&self, standing: Standing) -> LabLimits {
        if standing == Standing::Guest { self.guests } else { self.members }
    }
}

fn payer(player: Uuid) -> Payer {
    Payer { player: Some(player), ..Payer::default() }
}
