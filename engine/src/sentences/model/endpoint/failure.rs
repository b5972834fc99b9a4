//! Why an endpoint gave no answer, and what to do about it. None of these is a verdict.

use serde::{Deserialize, Serialize};

use super::TIMEOUT_SECONDS;
use crate::base::locale::{Lang, Message};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    BadUrl,
    /// Only the connection test can tell `Down`, `Cors` and `Blocked` apart.
    Unreachable,
    Down,
    Cors,
    Blocked,
    TimedOut,
    WrongKey,
    WrongUrl,
    WrongModel,
    Quota,
    Busy,
    Refused,
    CutOff,
}

impl FailureKind {
    /// `detail` is the server's own words, or a remedy.
    pub(super) fn with(self, detail: &str, lang: Lang) -> Failure {
        Failure {
            kind: self,
            message: format!("{} {detail}", self.message(lang)).trim_end().into(),
        }
    }
}

impl Message for FailureKind {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::BadUrl => say!(
                lang,
                "The endpoint needs a URL such as https://example.org/v1, without a password or a query.",
                "Der Endpunkt braucht eine URL wie https://example.org/v1, ohne Passwort und ohne Parameter."
            ),
            Self::Unreachable => say!(
                lang,
                "The endpoint could not be reached. Check its URL, and that the server is running and allows this page.",
                "Der Endpunkt ist nicht erreichbar. Prüfe seine URL und ob der Server läuft und diese Seite zulässt."
            ),
            Self::Down => say!(
                lang,
                "No server answers at this address. Check the host and the port, and that the server is running.",
                "Unter dieser Adresse antwortet kein Server. Prüfe Host und Port und ob der Server läuft."
            ),
            Self::Cors => say!(
                lang,
                "The server is running, but it does not let this page call it (CORS).",
                "Der Server läuft, lässt aber keine Aufrufe von dieser Seite zu (CORS)."
            ),
            Self::Blocked => say!(
                lang,
                "Browsers do not let an https page call an http address. Use an https URL for the endpoint.",
                "Browser lassen eine https-Seite keine http-Adresse aufrufen. Nimm eine https-URL für den Endpunkt."
            ),
            Self::TimedOut => say!(
                lang,
                "The endpoint did not answer within {TIMEOUT_SECONDS} seconds. The short prompt or a smaller model may help.",
                "Der Endpunkt hat nicht innerhalb von {TIMEOUT_SECONDS} Sekunden geantwortet. Der kurze Prompt oder ein kleineres Modell kann helfen."
            ),
            Self::WrongKey => say!(
                lang,
                "The endpoint does not accept the key. Check that it is complete and belongs to this service.",
                "Der Endpunkt nimmt den Schlüssel nicht an. Prüfe, ob er vollständig ist und zu diesem Dienst gehört."
            ),
            Self::WrongUrl => say!(
                lang,
                "A server answers, but not as a model's API does. Check the URL's path, which usually ends in /v1.",
                "Ein Server antwortet, aber nicht wie die API eines Modells. Prüfe den Pfad der URL, er endet meist auf /v1."
            ),
            Self::WrongModel => say!(
                lang,
                "The endpoint does not know this model. Pick one from its list.",
                "Der Endpunkt kennt dieses Modell nicht. Wähle eines aus seiner Liste."
            ),
            Self::Quota => say!(
                lang,
                "The account has no credit or quota left.",
                "Das Konto hat kein Guthaben oder Kontingent mehr."
            ),
            Self::Busy => say!(
                lang,
                "The endpoint is busy or failing, also after several tries. Try again in a minute.",
                "Der Endpunkt ist auch nach mehreren Versuchen ausgelastet oder gestört. Versuche es in einer Minute noch einmal."
            ),
            Self::Refused => say!(
                lang,
                "The endpoint refused the request.",
                "Der Endpunkt hat die Anfrage abgelehnt."
            ),
            Self::CutOff => say!(
                lang,
                "The model's reply was cut off at its token limit. Raise the limit, or pick a model that reasons less.",
                "Die Antwort des Modells wurde an seiner Token-Grenze abgeschnitten. Erhöhe die Grenze oder wähle ein Modell, das weniger lange nachdenkt."
            ),
        }
    }
}
