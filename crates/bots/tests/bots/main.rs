//! The bots, on games small enough to know the right answer.
#![allow(clippy::unwrap_used)]

mod budgets;
mod greedy;
mod negamax;
mod secrets;
mod toy;
mod toys;
mod tree_search;
