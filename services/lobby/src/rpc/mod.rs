//! The contracts' handlers.

mod admin;
mod internal;
mod lobby;
mod player_data;

type Reply<T> = Result<tonic::Response<T>, tonic::Status>;
