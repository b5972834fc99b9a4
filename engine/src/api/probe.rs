//! `probe`: tests a connection, and gets the list of models. Call it again after each reply.

use serde::{Deserialize, Serialize};

use super::{ApiError, Op, Progress};
use crate::base::locale::Lang;
use crate::sentences::model::{self, Connection, Endpoint, HttpReply, Page, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProbeRequest {
    pub lang: Lang,
    pub endpoint: Endpoint,
    pub page: Page,
    pub replies: Vec<HttpReply>,
}

impl Op for ProbeRequest {
    type Response = Turn<Connection>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Turn<Connection>, ApiError> {
        Ok(model::turn(&self.endpoint, self.lang, &self.replies, |session| {
            model::probe(session, &self.page)
        }))
    }
}
