//! Connect Four on bitboards.
