//! Tournaments, leagues and comparisons between bots, and their statistics.
