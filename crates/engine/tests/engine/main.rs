//! The engine's tests.

mod chance;
mod conformance;
mod faulty;
mod hash;
mod variants;
