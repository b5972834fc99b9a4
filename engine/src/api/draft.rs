//! `draft`: what is already known about Nile that still has holes.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::{ApiError, Op, Progress, TextRange};
use crate::base::locale::Lang;
use crate::language::definitions::Reader;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
}

/// A word in `surely` is in, one outside `possibly` is out, and the rest depend on the holes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftResponse {
    pub holes: Vec<TextRange>,
    pub surely: String,
    pub possibly: String,
}

impl Op for DraftRequest {
    type Response = DraftResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<DraftResponse, ApiError> {
        let Self { alphabet, lang, nile } = self;
        let alphabet = read_alphabet(&alphabet, lang)?;
        let draft = Reader::new(&alphabet).with_holes().read(&nile);
        let draft =
            draft.map_err(|errors| ApiError::draft(&nile, &errors, lang).in_field("nile"))?;
        let holes = draft.holes.iter().map(|hole| hole.span.in_chars(&nile)).collect();
        Ok(DraftResponse {
            holes,
            surely: draft.surely().to_string(),
            possibly: draft.possibly().to_string(),
        })
    }
}
