//! What the tables and the lab each are to the worker.

use std::time::Duration;

use crate::call::{Call, Outcome};
use crate::environment::Environment;

pub(crate) trait Service {
    fn call(&mut self, env: &mut Environment, call: Call<'_>) -> Outcome;
    /// The caller wants no more of a stream.
    fn cancel(&mut self, env: &mut Environment, call_id: u32);
    /// Does some of what is due, and says when there is more.
    fn advance(&mut self, env: &mut Environment) -> Option<Duration>;
}
