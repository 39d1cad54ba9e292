//! The gRPC handlers, one module for each service of the contract.

mod experiments;
mod player_data;
mod variants;

use parlour_catalog::Catalog;
use parlour_platform::{Context, Standing};
use parlour_wire::lab::LabLimits;

use crate::poller::Poller;
use crate::store::Store;

type Reply<T> = Result<tonic::Response<T>, tonic::Status>;

/// What every handler can reach.
pub(crate) struct Lab {
    pub(crate) context: Context,
    pub(crate) catalog: Catalog,
    pub(crate) store: Store,
    pub(crate) poller: Poller,
    pub(crate) guests: LabLimits,
    pub(crate) members: LabLimits,
}

impl Lab {
    fn allowance(&self, standing: Standing) -> LabLimits {
        if standing == Standing::Guest { self.guests } else { self.members }
    }
}
