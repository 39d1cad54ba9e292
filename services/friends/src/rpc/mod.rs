//! The contracts' handlers.

mod admin;
mod friends;
mod internal;
mod presence;

type Answer<T> = Result<tonic::Response<T>, tonic::Status>;
type Feed<T> = futures_util::stream::BoxStream<'static, Result<T, tonic::Status>>;
