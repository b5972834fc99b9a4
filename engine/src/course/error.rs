//! What can be wrong with a course file.

use super::{MAX_FILE_BYTES, VERSION};
use crate::alphabet::AlphabetError;
use crate::lang::{Lang, Message};
use crate::notation::NotationError;
use crate::say;
use crate::syntax::SyntaxError;

#[derive(Clone, Debug, PartialEq)]
pub enum CourseError {
    TooLarge,
    Malformed { line: usize, cause: String },
    Version(u32),
    Exercise { id: String, fault: Box<Fault> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    RepeatedId,
    Alphabet(AlphabetError),
    ShownAsNile,
    Shown(NotationError),
    NoSolution,
    Nile(String, SyntaxError),
    ExampleGivesSolution(String),
}

impl Message for CourseError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => say!(
                lang,
                "The file is larger than the limit of {} MB.",
                "Die Datei ist größer als die Grenze von {} MB.",
                MAX_FILE_BYTES >> 20
            ),
            Self::Malformed { line, cause } => {
                say!(lang, "Line {line}: {cause}", "Zeile {line}: {cause}")
            }
            Self::Version(version) => say!(
                lang,
                "This course has version {version}, and this tutor reads version {VERSION}.",
                "Dieser Kurs hat die Version {version}, dieser Tutor liest Version {VERSION}."
            ),
            Self::Exercise { id, fault } => {
                say!(lang, "Exercise {id}: {}", "Aufgabe {id}: {}", fault.message(lang))
            }
        }
    }
}

impl Message for Fault {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::RepeatedId => say!(
                lang,
                "An earlier exercise has the same id.",
                "Eine frühere Aufgabe hat dieselbe id."
            ),
            Self::Alphabet(error) => error.message(lang),
            Self::ShownAsNile => say!(
                lang,
                "Show a dfa, nfa, pda, regex, grammar or set. Nile would give the answer away.",
                "Zeige dfa, nfa, pda, regex, grammar oder set. Nile würde die Antwort verraten."
            ),
            Self::Shown(error) => error.message(lang),
            Self::NoSolution => {
                say!(lang, "It needs at least one solution.", "Sie braucht mindestens eine Lösung.")
            }
            Self::Nile(text, error) => format!("{text}: {}", error.message(lang)),
            Self::ExampleGivesSolution(nile) => say!(
                lang,
                "No word tells the example {nile} from the solution, and a model must never see the solution.",
                "Kein Wort unterscheidet das Beispiel {nile} von der Lösung, und ein Modell darf die Lösung nie sehen."
            ),
        }
    }
}
