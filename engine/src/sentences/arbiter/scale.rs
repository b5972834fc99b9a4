//! Logistic regression: each sign has a weight, and their sum gives a probability. The weights are
//! fitted on sentences that neither translator was made for, by the example `training`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// What speaks for or against a reading, by name.
pub type Signs = Vec<(&'static str, f32)>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scale {
    /// From this probability on, a reading is judged without asking.
    pub sure: f32,
    pub weights: BTreeMap<String, f32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scales {
    /// For the rules' first reading, before the network is asked.
    pub rules: Scale,
    /// For any reading, once both have spoken.
    pub both: Scale,
}

pub static FITTED: LazyLock<Scales> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../weights/arbiter.json")).expect("the tests read it")
});

impl Scale {
    pub fn probability(&self, signs: &Signs) -> f32 {
        let sum: f32 =
            signs.iter().map(|(name, value)| self.weights.get(*name).unwrap_or(&0.0) * value).sum();
        1.0 / (1.0 + (-sum).exp())
    }
}
