//! `practice`: a generated exercise.

use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorKind, Op, Progress};
use crate::base::locale::Lang;
use crate::say;
use crate::tutor::course::Exercise;
use crate::tutor::practice;

pub const PRACTICE_LEVELS: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeRequest {
    /// From 1 to [`PRACTICE_LEVELS`].
    pub level: u8,
    pub seed: u32,
    /// Kinds of mistake, as `explain` names them. One that is repeated weighs more.
    #[serde(default)]
    pub favour: Vec<String>,
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeResponse {
    pub exercise: Exercise,
    /// The kind in `favour` that it was chosen for.
    pub trains: Option<String>,
}

impl Op for PracticeRequest {
    type Response = PracticeResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<PracticeResponse, ApiError> {
        let (exercise, trains) = practice::exercise(self.level, self.seed, &self.favour)
            .ok_or_else(|| {
                let message = say!(
                    self.lang,
                    "The levels go from 1 to {PRACTICE_LEVELS}.",
                    "Die Stufen gehen von 1 bis {PRACTICE_LEVELS}."
                );
                ApiError::new(ErrorKind::Request, message).in_field("level")
            })?;
        Ok(PracticeResponse { exercise, trains: trains.cloned() })
    }
}
