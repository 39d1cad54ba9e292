//! Lawine, a chain-reaction game.
