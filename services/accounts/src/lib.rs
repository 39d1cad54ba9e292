//! The accounts service: guests and their tokens.
