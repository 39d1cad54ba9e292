//! Drives the gateway over loopback sockets, with small scripted services behind it.

#![allow(clippy::unwrap_used)]

mod bridge;
mod bridge_limits;
mod grpc;
mod login;
mod rest;
mod services;
mod session;
mod site;
mod socket;
