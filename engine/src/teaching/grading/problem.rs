//! Why a file, a row or an answer was left out.

use super::{MAX_CELLS, MAX_COLUMNS, MAX_INFLATED_BYTES, MAX_ROWS};
use crate::base::locale::{Lang, Message};
use crate::say;
use crate::tutor::course::{CourseError, MAX_FILE_BYTES};

#[derive(Clone, Debug, PartialEq)]
pub enum ClassProblem {
    /// Within the file of this name.
    In(String, Box<ClassProblem>),
    FileTooLarge,
    Inflates,
    TooManyRows,
    TooManyCells,
    Empty,
    NoText,
    OtherSpreadsheet,
    Damaged(String),
    OtherVersion(String),
    /// With the line of the file.
    ExtraCells(usize),
    UnclosedQuote(usize),
    NoAnswerColumn,
    NoExerciseColumn,
    /// A column's heading, and the id that its number suggests.
    ByNumber(String, String),
    /// With the number of its answers.
    UnknownExercise(String, usize),
    /// So many answers in a progress file.
    OtherCourses(usize),
    /// In this row of the table.
    DamagedStory(usize),
    /// With the number of its answers.
    FaultyExercise(CourseError, usize),
}

impl ClassProblem {
    pub fn is_limit(&self) -> bool {
        match self {
            Self::In(_, problem) => problem.is_limit(),
            _ => matches!(
                self,
                Self::FileTooLarge | Self::Inflates | Self::TooManyRows | Self::TooManyCells
            ),
        }
    }
}

impl Message for ClassProblem {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::In(name, problem) if name.is_empty() => problem.message(lang),
            Self::In(name, problem) => format!("{name}: {}", problem.message(lang)),
            Self::FileTooLarge => say!(
                lang,
                "The file is larger than the limit of {} MB.",
                "Die Datei ist größer als die Grenze von {} MB.",
                MAX_FILE_BYTES >> 20
            ),
            Self::Inflates => say!(
                lang,
                "Unpacked, it is larger than the limit of {} MB.",
                "Entpackt ist sie größer als die Grenze von {} MB.",
                MAX_INFLATED_BYTES >> 20
            ),
            Self::TooManyRows => say!(
                lang,
                "A class can have at most {MAX_ROWS} rows. Split it into several reports.",
                "Ein Bericht darf höchstens {MAX_ROWS} Zeilen haben. Teile ihn auf."
            ),
            Self::TooManyCells => say!(
                lang,
                "A table can have at most {MAX_COLUMNS} columns and {MAX_CELLS} cells.",
                "Eine Tabelle darf höchstens {MAX_COLUMNS} Spalten und {MAX_CELLS} Zellen haben."
            ),
            Self::Empty => say!(
                lang,
                "It holds no rows of answers.",
                "Darin stehen keine Zeilen mit Antworten."
            ),
            Self::NoText => say!(
                lang,
                "This is no table and no text. Save it as xlsx, or as CSV in UTF-8.",
                "Das ist weder Tabelle noch Text. Speichere es als xlsx oder als CSV in UTF-8."
            ),
            Self::OtherSpreadsheet => say!(
                lang,
                "This is an xls, ods or password-protected workbook. Save it as xlsx or CSV, without a password.",
                "Das ist eine xls-, ods- oder passwortgeschützte Mappe. Speichere sie ohne Passwort als xlsx oder CSV."
            ),
            Self::Damaged(cause) => {
                say!(lang, "The file is damaged: {cause}", "Die Datei ist beschädigt: {cause}")
            }
            Self::OtherVersion(version) => say!(
                lang,
                "These answers have version {version}, which this tutor cannot read.",
                "Diese Antworten haben Version {version}, die dieser Tutor nicht lesen kann."
            ),
            Self::ExtraCells(line) => say!(
                lang,
                "Line {line} has more cells than the header, and is left out. A text with a separator in it needs quotes.",
                "Zeile {line} hat mehr Zellen als die Kopfzeile und wird ausgelassen. Ein Text mit Trennzeichen braucht Anführungszeichen."
            ),
            Self::UnclosedQuote(line) => say!(
                lang,
                "Line {line} opens a quote that does not close, and is left out.",
                "Zeile {line} öffnet ein Anführungszeichen, das nicht schließt, und wird ausgelassen."
            ),
            Self::NoAnswerColumn => say!(
                lang,
                "No column is known to hold answers. Choose one, or head it “Answer” or with an exercise's id.",
                "Keine Spalte ist als Antwortspalte erkannt. Wähle eine oder überschreibe sie mit „Antwort“ oder der id einer Aufgabe."
            ),
            Self::NoExerciseColumn => say!(
                lang,
                "Some answers belong to no exercise. Choose the column that names the exercise, or the exercise of the column.",
                "Manche Antworten gehören zu keiner Aufgabe. Wähle die Spalte, die die Aufgabe nennt, oder die Aufgabe der Spalte."
            ),
            Self::ByNumber(heading, id) => say!(
                lang,
                "“{heading}” is taken for exercise {id}, by its number alone. Please check that.",
                "„{heading}“ gilt allein wegen der Nummer als Aufgabe {id}. Bitte prüfe das."
            ),
            Self::UnknownExercise(label, count) => say!(
                lang,
                "“{label}” is no exercise of this course. Answers left out: {count}.",
                "„{label}“ ist keine Aufgabe dieses Kurses. Ausgelassene Antworten: {count}."
            ),
            Self::OtherCourses(count) => say!(
                lang,
                "Answers to exercises of other courses, or to an earlier form of an exercise, are left out: {count}.",
                "Antworten zu Aufgaben anderer Kurse oder zu einer früheren Fassung einer Aufgabe bleiben außen vor: {count}."
            ),
            Self::DamagedStory(row) => say!(
                lang,
                "In row {}, the record of an answer's tries is damaged. The answer is graded by its text alone.",
                "In Zeile {} ist der Verlauf einer Antwort beschädigt. Sie wird allein nach ihrem Text bewertet.",
                row + 1
            ),
            Self::FaultyExercise(error, count) => say!(
                lang,
                "{} The exercise needs fixing. Answers left out: {count}.",
                "{} Die Aufgabe muss korrigiert werden. Ausgelassene Antworten: {count}.",
                error.message(lang)
            ),
        }
    }
}
