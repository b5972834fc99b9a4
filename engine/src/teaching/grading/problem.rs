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
    /// The row that was taken for the header, though no heading in it is known.
    DoubtfulHeader(String),
    NoExerciseIds,
    SameFile,
    /// With a column's heading.
    OnlyNumbers(String),
    WhichExercise(String),
    /// So many answers were replaced by the same student's in a later row.
    EarlierTries(usize),
    /// The title of the course that copied answers name, and their number.
    OtherCourse(String, usize),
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
    pub fn without_files(&self) -> Self {
        match self {
            Self::In(_, inner) => inner.without_files(),
            own => own.clone(),
        }
    }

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
                "Line {line} has more cells than the header, so its answers are not graded. They stand under “Unread”. A text with a separator in it needs quotes.",
                "Zeile {line} hat mehr Zellen als die Kopfzeile, daher werden ihre Antworten nicht bewertet. Sie stehen unter „Ungelesen“. Ein Text mit Trennzeichen braucht Anführungszeichen."
            ),
            Self::DoubtfulHeader(row) => say!(
                lang,
                "“{row}” is taken for the header. If it is a student's row, put a header above it.",
                "„{row}“ gilt als Kopfzeile. Falls darin eine Antwort steht, setze eine Kopfzeile darüber."
            ),
            Self::NoExerciseIds => say!(
                lang,
                "This SCORM report does not say which exercise each response belongs to. In Moodle, tick “Summary of question”, and download it again.",
                "Dieser SCORM-Bericht sagt nicht, zu welcher Aufgabe eine Antwort gehört. Setze in Moodle das Häkchen bei „Summary of question“ (der Zusammenfassung der Frage) und lade ihn neu herunter."
            ),
            Self::SameFile => say!(
                lang,
                "It is the same as another file, and counts once.",
                "Sie gleicht einer anderen Datei und zählt nur einmal."
            ),
            Self::OnlyNumbers(heading) => say!(
                lang,
                "“{heading}” holds only numbers or dates, and is not taken for answers.",
                "„{heading}“ enthält nur Zahlen oder Daten und gilt nicht als Antwortspalte."
            ),
            Self::WhichExercise(heading) => say!(
                lang,
                "“{heading}” names no exercise. Grade with your own course, or choose the column's exercise.",
                "„{heading}“ nennt keine Aufgabe. Bewerte mit deinem eigenen Kurs oder wähle die Aufgabe der Spalte."
            ),
            Self::EarlierTries(count) => say!(
                lang,
                "Where a student has several rows for one exercise, the last counts. Earlier tries: {count}. If two students share a name, add a column with their logins.",
                "Hat jemand mehrere Zeilen zu einer Aufgabe, zählt die letzte. Frühere Versuche: {count}. Heißen zwei gleich, ergänze eine Spalte mit dem Login."
            ),
            Self::OtherCourse(title, count) => say!(
                lang,
                "Answers that were copied from the course “{title}” are left out: {count}. Grade with that course, or say which exercises they belong to.",
                "Antworten, die aus dem Kurs „{title}“ kopiert wurden, bleiben außen vor: {count}. Bewerte mit jenem Kurs oder ordne sie den Aufgaben zu."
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
