//! Tests of Schikane's rules and bots.
#![allow(clippy::unwrap_used)]

mod endings;
mod position;
mod properties;
mod text;
mod turns;
