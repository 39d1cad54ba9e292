//! The script kit, as designers and the engine use it.

mod examples;
