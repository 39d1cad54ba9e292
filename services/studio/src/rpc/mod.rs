//! The gRPC handlers, one module for each service of the contract.

mod admin;
mod internal;
mod player_data;
mod playtest;
mod shared;
mod studio;
mod wire;
