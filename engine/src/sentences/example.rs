//! An instructor's example for a model's prompt.

use serde::{Deserialize, Serialize};

/// A sentence and its meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub text: String,
    pub nile: String,
}
