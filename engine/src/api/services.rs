//! `services`: the presets for an endpoint.

use serde::{Deserialize, Serialize};

use super::{ApiError, Op, Progress};
use crate::base::locale::Lang;
use crate::sentences::model::{Preset, Service};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServicesRequest {
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServicesResponse {
    pub presets: Vec<Preset>,
}

impl Op for ServicesRequest {
    type Response = ServicesResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ServicesResponse, ApiError> {
        Ok(ServicesResponse {
            presets: Service::ALL.map(|service| service.preset(self.lang)).into(),
        })
    }
}
