//! `repair`: quick fixes for Nile that does not parse.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::{ApiError, Op, Progress};
use crate::base::locale::{Lang, Message};
use crate::language::definitions::Reader;
use crate::sentences::model::repair;

const MAX_FIXES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RepairRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RepairResponse {
    /// Likeliest first. Each parses.
    pub fixes: Vec<QuickFix>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuickFix {
    pub label: String,
    /// The whole new text.
    pub text: String,
}

impl Op for RepairRequest {
    type Response = RepairResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<RepairResponse, ApiError> {
        let alphabet = read_alphabet(&self.alphabet, self.lang)?;
        let reader = Reader::new(&alphabet).with_holes();
        let fixes =
            repair::fixes(&self.nile, &|text| reader.read(text)).into_iter().take(MAX_FIXES);
        Ok(RepairResponse {
            fixes: fixes
                .map(|fix| QuickFix { label: fix.message(self.lang), text: fix.text })
                .collect(),
        })
    }
}
