//! Drives the gateway over loopback sockets, with small scripted services behind it.

#![allow(clippy::unwrap_used)]

mod api_tokens;
mod bridge;
mod bridge_limits;
mod callers;
mod cors;
mod crowds;
mod details;
mod grpc;
mod grpc_web;
mod login;
mod rates;
mod requests;
mod rest;
mod services;
mod session;
mod site;
mod socket;
mod studio;
mod unsubscribe;
