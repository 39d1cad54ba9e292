//! The contracts' handlers.

mod admin;
mod friends;
mod internal;
mod presence;

type Reply<T> = Result<tonic::Response<T>, tonic::Status>;
type Updates<T> = futures_util::stream::BoxStream<'static, Result<T, tonic::Status>>;
