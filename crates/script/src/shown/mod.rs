//! What clients are sent about a script game. Seats count from 0, and ids are as in moves.

pub mod describe;
pub mod event;
pub mod facts;
pub mod reading;
pub mod sheet;
pub mod view;
