//! The script kit, as designers and the engine use it.

mod check;
mod examples;
mod files;
mod frozen;
mod klejnoty;
mod manual;
mod mechanics;
mod mistakes;
mod sandbox;
mod secrets;
mod support;
mod variants;
