//! Drives the gateway over loopback sockets, with small scripted services behind it.

#![allow(clippy::unwrap_used)]

mod api_tokens;
mod bridge;
mod bridge_limits;
mod cors;
mod details;
mod grpc;
mod grpc_web;
mod login;
mod rest;
mod services;
mod session;
mod site;
mod socket;
