//! The gRPC handlers, one module for each service of the contract.

mod games;
mod matches;
mod opening;
mod rooms;

pub(crate) use games::Games;
pub(crate) use matches::Matches;
pub(crate) use rooms::Rooms;

type Answer<T> = Result<tonic::Response<T>, tonic::Status>;
