//! The engine's tests.

mod chance;
mod hash;
mod variants;
