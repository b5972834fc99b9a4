//! Other tools' files, tables and typed text, as typed notation. `docs/notations.md` lists them.
//!
//! A reader follows its tool's own meaning. Where the author seems to have meant something else, it
//! remarks on that and adds a second candidate.

mod automatarium;
mod dot;
mod drawing;
mod fault;
mod jflap;
mod label;
mod remark;
mod sketch;
mod stack;
mod table;
#[cfg(test)]
mod tests;
mod tikz;

use serde::{Deserialize, Serialize};

pub use fault::{Fault, ImportError};

use super::error::Note;
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::base::text::encoding;
use crate::notation::{Kind, Notation, NotationError, NotationErrorKind, Source};
use remark::{Caption, Remark};
use sketch::Sketch;

/// Nobody reads more, and a large file could have thousands.
const MAX_NOTES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// A regex, grammar, set or machine, as `docs/notations.md` has them.
    Typed,
    Table,
    Jflap,
    Automatarium,
    Dot,
    Tikz,
}

pub struct Imported {
    pub format: Format,
    /// At least one.
    pub readings: Vec<Conversion>,
}

pub struct Conversion {
    pub caption: String,
    pub source: Source,
    pub notation: Notation,
    /// The symbols that the file names or declares.
    pub symbols: String,
    /// Those about the file. The notation has more of its own.
    pub notes: Vec<String>,
}

#[derive(Clone)]
struct Candidate {
    caption: Caption,
    content: Content,
    declared: String,
    remarks: Vec<Remark>,
}

#[derive(Clone)]
enum Content {
    Machine(Sketch),
    Typed(Kind, String),
}

/// `kind` overrules the guess for typed text.
pub fn read(
    text: &str,
    alphabet: Option<&Alphabet>,
    kind: Option<Kind>,
    lang: Lang,
) -> Result<Imported, ImportError> {
    let text = encoding::unfenced(text.trim_start_matches('\u{feff}'));
    let (format, candidates) = candidates(text, kind)?;
    let (mut readings, mut unfit) = (Vec::new(), None::<ImportError>);
    for candidate in candidates {
        let (remarks, is_same_picture) =
            (candidate.remarks.clone(), !candidate.caption.is_picture());
        if unfit.is_some() && !is_same_picture {
            break;
        }
        match candidate.read(format, alphabet, lang) {
            Ok(reading) => readings.push(reading),
            Err(_) if !readings.is_empty() => {}
            // The comma of a label `a,b` is in no alphabet, and then only the second reading is left.
            Err(fault) if fault.is_foreign_symbol() => {
                _ = unfit.get_or_insert(ImportError { fault, remarks })
            }
            Err(fault) => return Err(unfit.unwrap_or(ImportError { fault, remarks })),
        }
    }
    match unfit {
        Some(error) if readings.is_empty() => return Err(error),
        Some(error) => readings[0].notes.push(error.fault.message(lang)),
        None => {}
    }
    Ok(Imported { format, readings })
}

/// Never empty.
fn candidates(text: &str, kind: Option<Kind>) -> Result<(Format, Vec<Candidate>), Fault> {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let start = text.trim_start();
    Ok(
        if start.starts_with("<?xml")
            || (start.starts_with('<') && has(&["<structure", "<automaton"]))
        {
            (Format::Jflap, jflap::read(start)?)
        } else if start.starts_with('{') && has(&["\"transitions\"", "\"projectType\""]) {
            (Format::Automatarium, automatarium::read(start)?)
        } else if dot::is_dot(text) {
            (Format::Dot, dot::read(text)?)
        } else if has(&["\\node", "\\draw", "\\path", "{tikzpicture}"]) {
            (Format::Tikz, tikz::read(text)?)
        } else if text.contains(['\0', '\u{3}']) || text.starts_with("%PDF") {
            return Err(Fault::NoText);
        } else if let Some(kind) =
            kind.filter(|_| !table::is_table(text)).or_else(|| Source::guess(text).kind())
        {
            (Format::Typed, vec![Candidate::new(Content::Typed(kind, text.into()), Vec::new())])
        } else {
            (Format::Table, table::read(text)?)
        },
    )
}

impl Conversion {
    /// The notation, with the notes about its file before its own.
    pub fn with_notes(mut self) -> Notation {
        self.notation.notes.splice(..0, self.notes.into_iter().map(Note::OfFile));
        self.notation
    }
}

impl Candidate {
    fn new(content: Content, remarks: Vec<Remark>) -> Self {
        Self { caption: Caption::AsWritten, content, declared: String::new(), remarks }
    }

    /// This candidate, and then what its author seems to have meant, if there is such a thing.
    fn and_meant(self, meant: Option<Content>) -> Vec<Self> {
        let other = meant.map(|content| {
            let remarks = [vec![Remark::ReadAsMeant], self.remarks.clone()].concat();
            Self { caption: Caption::AsMeant, content, declared: String::new(), remarks }
        });
        [self].into_iter().chain(other).collect()
    }

    fn read(
        self,
        format: Format,
        alphabet: Option<&Alphabet>,
        lang: Lang,
    ) -> Result<Conversion, Fault> {
        let Self { caption, content, mut declared, mut remarks } = self;
        let (kind, text) = match content {
            Content::Typed(kind, text) => (kind, text),
            Content::Machine(sketch) => {
                declared.extend(sketch.symbols());
                sketch.typed(alphabet, &mut remarks)?
            }
        };
        // A machine is called deterministic wherever it is.
        let as_dfa = (kind == Kind::Nfa).then(|| Notation::parse(Kind::Dfa, &text, alphabet).ok());
        let notation = as_dfa.flatten().map_or_else(|| Notation::parse(kind, &text, alphabet), Ok);
        let notation = notation.map_err(|error| match (format, error) {
            (Format::Typed, error) => Fault::Typed(error),
            (_, NotationError { kind: NotationErrorKind::TooLong(_), .. }) => Fault::TooLarge,
            (_, error) => Fault::Converted(error),
        })?;
        let mut symbols = notation.symbols();
        symbols.extend(declared.chars());
        let mut notes = Vec::new();
        for note in remarks.iter().map(|remark| remark.message(lang)) {
            if notes.len() < MAX_NOTES && !notes.contains(&note) {
                notes.push(note);
            }
        }
        Ok(Conversion {
            caption: caption.message(lang),
            source: Source::new(notation.kind, text),
            notation,
            symbols: symbols.into_iter().collect(),
            notes,
        })
    }
}

/// Enough of a text to find it again.
fn excerpt(text: &str) -> String {
    let mut shown: String =
        text.chars().take(40).map(|it| if it.is_control() { ' ' } else { it }).collect();
    shown.extend(text.chars().nth(40).map(|_| '…'));
    shown
}
