//! Klejnoty, a gem-trading card game.
