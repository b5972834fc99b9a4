//! What can be wrong with a course file.

use super::{MAX_EXERCISES, MAX_FILE_BYTES, VERSION};
use crate::base::alphabet::AlphabetError;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::SyntaxError;
use crate::notation::NotationError;
use crate::say;

/// On either side of a fault.
const EXCERPT_CHARS: usize = 30;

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
    /// With the text around the fault.
    Shown(NotationError, String),
    NoSolution,
    NoSentence,
    Solution(String, SyntaxError),
    /// This word is in the solution or in the shown form, and not in both.
    SolutionDiffers(String),
    Example(String, SyntaxError),
    ExampleGivesSolution(String),
}

impl Fault {
    /// A message about a course has no field to underline, so it quotes the place.
    pub(super) fn in_shown(error: NotationError, text: &str) -> Self {
        let place = text.split_at_checked(error.span.start).filter(|_| !text.trim().is_empty());
        let excerpt = place.map(|(before, after)| {
            let before = before.rsplit('\n').next().unwrap_or_default();
            let from = before.char_indices().rev().take(EXCERPT_CHARS).last().map_or(0, |it| it.0);
            let after = after.chars().take_while(|&it| !matches!(it, '\r' | '\n'));
            format!("{}▸{}", &before[from..], String::from_iter(after.take(EXCERPT_CHARS)))
        });
        Self::Shown(error, excerpt.unwrap_or_default())
    }

    /// The key in the file that holds it.
    pub fn field(&self) -> &'static str {
        match self {
            Self::RepeatedId => "id",
            Self::Alphabet(_) => "alphabet",
            Self::NothingShown | Self::NotShowable | Self::Shown(..) => "shown",
            Self::NoSolution | Self::Solution(..) | Self::SolutionDiffers(_) => "solutions",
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
                "This course has version {version}, and this tutor reads up to version {VERSION}.",
                "Dieser Kurs hat die Version {version}, dieser Tutor liest bis Version {VERSION}."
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
            Self::Shown(error, excerpt) if excerpt.is_empty() => error.message(lang),
            Self::Shown(error, excerpt) => say!(
                lang,
                "{} The place is marked: {excerpt}",
                "{} Die Stelle ist markiert: {excerpt}",
                error.message(lang)
            ),
            Self::NoSolution => say!(
                lang,
                "It needs a solution, in Nile or in a notation.",
                "Sie braucht eine Lösung, in Nile oder in einer Notation."
            ),
            Self::SolutionDiffers(word) => say!(
                lang,
                "Its solution does not match what it shows: they disagree on the word {}.",
                "Ihre Lösung passt nicht zu dem, was sie zeigt: Beide widersprechen sich beim Wort {}.",
                if word.is_empty() { "ε" } else { word }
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
