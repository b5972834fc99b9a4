//! What can be wrong with a course file.

use super::{MAX_EXERCISES, MAX_FILE_BYTES, VERSION};
use crate::alphabet::AlphabetError;
use crate::lang::{Lang, Message};
use crate::notation::NotationError;
use crate::say;
use crate::syntax::SyntaxError;

#[derive(Clone, Debug, PartialEq)]
pub enum CourseError {
    TooLarge,
    TooManyExercises,
    Malformed { line: usize, cause: String },
    Version(u32),
    Exercise { id: String, fault: Box<Fault> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    RepeatedId,
    Alphabet(AlphabetError),
    NothingShown,
    NotShowable,
    Shown(NotationError),
    NoSolution,
    NoSentence,
    Solution(String, SyntaxError),
    Example(String, SyntaxError),
    ExampleGivesSolution(String),
}

impl Fault {
    /// The key in the file that holds it.
    pub fn field(&self) -> &'static str {
        match self {
            Self::RepeatedId => "id",
            Self::Alphabet(_) => "alphabet",
            Self::NothingShown | Self::NotShowable | Self::Shown(_) => "shown",
            Self::NoSolution | Self::Solution(..) => "solutions",
            Self::NoSentence => "answer",
            Self::Example(..) | Self::ExampleGivesSolution(_) => "examples",
        }
    }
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
            Self::TooManyExercises => say!(
                lang,
                "A course can have at most {MAX_EXERCISES} exercises.",
                "Ein Kurs darf höchstens {MAX_EXERCISES} Aufgaben haben."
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
            Self::NothingShown => say!(
                lang,
                "It shows no language yet. Give a dfa, nfa, pda, regex, grammar or set.",
                "Sie zeigt noch keine Sprache. Gib dfa, nfa, pda, regex, grammar oder set an."
            ),
            Self::NotShowable => say!(
                lang,
                "Show a dfa, nfa, pda, regex, grammar or set. Nile would give the answer away, and a file must be imported first.",
                "Zeige dfa, nfa, pda, regex, grammar oder set. Nile würde die Antwort verraten, und eine Datei muss erst importiert werden."
            ),
            Self::Shown(error) => error.message(lang),
            Self::NoSolution => say!(
                lang,
                "It needs a solution, in Nile or in a notation.",
                "Sie braucht eine Lösung, in Nile oder in einer Notation."
            ),
            Self::NoSentence => say!(
                lang,
                "A converse exercise needs a sentence for the students to read.",
                "Eine umgekehrte Aufgabe braucht einen Satz, den die Studierenden lesen."
            ),
            Self::Solution(text, error) | Self::Example(text, error) => {
                format!("{text}: {}", error.message(lang))
            }
            Self::ExampleGivesSolution(nile) => say!(
                lang,
                "No word tells the example {nile} from the solution, and a model must never see the solution.",
                "Kein Wort unterscheidet das Beispiel {nile} von der Lösung, und ein Modell darf die Lösung nie sehen."
            ),
        }
    }
}
