//! The engine's tests.

mod chance;
mod conformance;
mod defaults;
mod faulty;
mod hash;
mod kinds;
mod measuring;
mod outcomes;
mod sticks;
mod text;
mod tools;
mod variants;
