//! How a report names a model.

use serde::{Deserialize, Serialize};

/// The model that an experiment's learned bots played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelNote {
    /// Sixteen hexadecimal digits that tell it from any other model.
    pub hash: String,
    /// The matches that it has learnt from in all.
    pub matches: u64,
}
