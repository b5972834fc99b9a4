//! The connection test. To a page, a server that is down, CORS, mixed content and a denied
//! permission all look alike, so it takes several requests to tell them apart.

use serde::{Deserialize, Serialize};

use super::{Chat, FailureKind, HttpReply, HttpRequest, Session, Stop, wire};
use crate::say;

/// The page that makes the requests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Page {
    pub origin: String,
    pub in_frame: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Connection {
    /// Empty where the server lists none.
    pub models: Vec<String>,
    /// Whether the chosen model answered. Without one, only the list is fetched.
    pub answered: bool,
    pub message: String,
}

pub fn probe(session: &mut Session, page: &Page) -> Result<Connection, Stop> {
    let lang = session.lang;
    let has_model = !session.endpoint.model.is_empty();
    session.activity =
        say!(lang, "Asking for the list of models…", "Die Liste der Modelle wird geholt …");
    let listed = match session.exchange(|endpoint| endpoint.models_request())? {
        HttpReply::TimedOut => return Err(session.fail(FailureKind::TimedOut, "")),
        HttpReply::Unreachable => return Err(diagnose(session, page)?),
        HttpReply::Answer { status, body } => match wire::open(*status, body) {
            Ok(json) => wire::model_names(&json),
            Err(error) if error.kind() == FailureKind::WrongUrl => None,
            Err(error) => return Err(session.refusal(&error)),
        },
    };
    if !has_model {
        let models = listed.ok_or_else(|| session.fail(FailureKind::WrongUrl, ""))?;
        let message = say!(
            lang,
            "The server answers. Now pick a model.",
            "Der Server antwortet. Wähle nun ein Modell."
        );
        return Ok(Connection { models, answered: false, message });
    }
    // Some servers list their models without looking at the key, and some have no list.
    session.activity =
        say!(lang, "Asking the model for one word…", "Das Modell wird um ein Wort gebeten …");
    let chat = Chat {
        system: "Answer with one word.".into(),
        turns: vec!["Say OK.".into()],
        grammar: None,
    };
    match session.complete(&chat) {
        Err(Stop::Failed(failure)) if failure.kind == FailureKind::Unreachable => {
            Err(diagnose(session, page)?)
        }
        Err(stop) => Err(stop),
        Ok(_) => {
            let message = say!(
                lang,
                "The connection works, and the model answers.",
                "Die Verbindung steht, und das Modell antwortet."
            );
            Ok(Connection { models: listed.unwrap_or_default(), answered: true, message })
        }
    }
}

/// A `no-cors` request shows whether anything listens, though not what it says.
fn diagnose(session: &mut Session, page: &Page) -> Result<Stop, Stop> {
    let lang = session.lang;
    let is_local = |host: &str| {
        ["localhost", "127.0.0.1", "[::1]"].iter().any(|name| {
            host.strip_prefix(name).is_some_and(|port| port.is_empty() || port.starts_with(':'))
        })
    };
    let calls_local = session.endpoint.host().is_some_and(is_local);
    let is_mixed =
        page.origin.starts_with("https:") && session.endpoint.base().starts_with("http:");
    let bare = |endpoint: &super::Endpoint| HttpRequest {
        headers: Vec::new(),
        key_header: None,
        ..endpoint.models_request()
    };
    if let HttpReply::Answer { .. } = session.exchange(bare)? {
        return Ok(session
            .fail(FailureKind::Cors, &session.endpoint.service.cors_remedy(&page.origin, lang)));
    }
    if is_mixed && !calls_local {
        return Ok(session.fail(FailureKind::Blocked, ""));
    }
    let mut hints = Vec::new();
    if is_mixed {
        hints.push(say!(
            lang,
            "If it is, the browser is in the way: Safari never lets an https page call localhost, and Chrome needs your permission for the local network.",
            "Falls ja, steht der Browser im Weg: Safari lässt eine https-Seite nie localhost aufrufen, und Chrome braucht deine Erlaubnis für das lokale Netzwerk."
        ));
    }
    if calls_local && page.in_frame {
        hints.push(say!(
            lang,
            "This page is in a frame, which needs allow=\"local-network-access; local-network; loopback-network\".",
            "Diese Seite steht in einem Rahmen, der allow=\"local-network-access; local-network; loopback-network\" braucht."
        ));
    }
    Ok(session.fail(FailureKind::Down, &hints.join(" ")))
}
