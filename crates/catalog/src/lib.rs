//! Holds games and bots, and turns text into them.
