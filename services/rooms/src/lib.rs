//! The rooms service: live tables and the match archive.
