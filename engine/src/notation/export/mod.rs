//! A language in another tool's format.

mod jflap;
mod layout;
mod regex;
#[cfg(test)]
mod tests;
mod tikz;
pub mod typeset;

use serde::{Deserialize, Serialize};

use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::notation::{Form, Given, Machine, Notation};
use crate::say;

/// JFLAP takes any label with a `[` for a range, so that symbol is written as one.
pub const OPENING_BRACKET: &str = "[[-[]";
/// Of a minimal DFA that is made for an export. Nobody would open a larger one.
pub const MAX_EXPORTED_STATES: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// A machine or a grammar as it is, any other regular language as its minimal DFA.
    Jflap,
    /// A machine as it is, any other regular language as its minimal DFA. So is `Tikz`.
    Dot,
    Tikz,
    /// For a regular language.
    Regex,
    /// Nile in the paper's notation, and any other language as it is shown.
    Latex,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exported {
    pub text: String,
    /// For the file's name, without the dot.
    pub extension: String,
    /// What the other tool must be told, or what was changed for it.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportError {
    NotRegular,
    TooLarge,
    TooFewLetters,
}

pub fn export(
    given: &Given,
    alphabet: &Alphabet,
    format: Format,
    lang: Lang,
) -> Result<Exported, ExportError> {
    let form = if let Given::Notation(notation) = given { Some(&notation.form) } else { None };
    let mut notes = Vec::new();
    let mut machine = || match form {
        Some(Form::Machine(machine)) => {
            let mut machine = machine.clone();
            // A drawing's label `a*` would be taken for a regex.
            machine.part_labels(|symbol| symbol.is_ascii_punctuation());
            Ok(machine)
        }
        _ => {
            notes.push(say!(
                lang,
                "This is the language's minimal DFA.",
                "Das ist der minimale DFA der Sprache."
            ));
            match minimal(given, alphabet)?.form {
                Form::Machine(machine) => Ok(machine),
                _ => Err(ExportError::NotRegular),
            }
        }
    };
    let (text, extension) = match (format, given, form) {
        (Format::Jflap, _, Some(Form::Grammar(grammar))) => (jflap::grammar(grammar)?, "jff"),
        (Format::Jflap, ..) => {
            let machine = machine()?;
            let fitted = jflap::fitted(&machine)?;
            if fitted != machine {
                notes.push(say!(
                    lang,
                    "It is rebuilt for JFLAP, which has one initial state, starts its stack with Z, and accepts in a final state.",
                    "Der Automat ist für JFLAP umgebaut: ein Startzustand, Z als Kellerstartzeichen, Akzeptieren im Endzustand."
                ));
            }
            (jflap::machine(&fitted), "jff")
        }
        (Format::Dot, ..) => {
            let machine = machine()?;
            (conventions(&machine, "//") + &machine.dot(), "dot")
        }
        (Format::Tikz, ..) | (Format::Latex, _, Some(Form::Machine(_))) => {
            (tikz::picture(&machine()?, ""), "tex")
        }
        (Format::Regex, ..) => (regex::regex(given, alphabet)?, "txt"),
        (Format::Latex, Given::Nile(expr), _) => (format!("${}$\n", typeset::nile(expr)), "tex"),
        (Format::Latex, Given::Notation(notation), _) => {
            (typeset::notation(notation, "", lang), "tex")
        }
    };
    if extension == "tex" {
        notes.push(say!(
            lang,
            "It needs this in the preamble: {}",
            "Die Präambel braucht dafür: {}",
            typeset::PACKAGES.replace('\n', " ")
        ));
    }
    Ok(Exported { text, extension: extension.into(), notes })
}

fn minimal(given: &Given, alphabet: &Alphabet) -> Result<Notation, ExportError> {
    let budget = Budget::default();
    let dfa = given.dfa(alphabet, &budget).and_then(|dfa| dfa.minimized(&budget).ok());
    match dfa.ok_or(ExportError::NotRegular)? {
        dfa if dfa.states() > MAX_EXPORTED_STATES => Err(ExportError::TooLarge),
        dfa => Ok(Notation::of_dfa(&dfa, alphabet)),
    }
}

/// What a drawing of a PDA does not show, as comments that the importer reads.
fn conventions(machine: &Machine, comment: &str) -> String {
    let Some(stack) = &machine.stack else { return String::new() };
    let bottom =
        stack.initial.map_or("ε", |symbol| &stack.symbols[symbol]).replace(char::is_control, " ");
    format!("{comment} stack: {bottom}\n{comment} accept by: {}\n", stack.acceptance.typed())
}

impl Message for ExportError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::NotRegular => say!(
                lang,
                "This format needs a finite automaton, and none was found for this language.",
                "Dieses Format braucht einen endlichen Automaten, und für diese Sprache wurde keiner gefunden."
            ),
            Self::TooLarge => say!(
                lang,
                "The result would pass the limit of {MAX_EXPORTED_STATES} states, or of 2,000 parts in a regex.",
                "Das Ergebnis überschritte die Grenze von {MAX_EXPORTED_STATES} Zuständen oder 2.000 Teilen in einem Ausdruck."
            ),
            Self::TooFewLetters => say!(
                lang,
                "JFLAP takes each capital for a variable, and has only single characters as variables and stack symbols. That does not fit here.",
                "JFLAP hält jeden Großbuchstaben für eine Variable und kennt nur einzelne Zeichen als Variablen und Kellerzeichen. Das passt hier nicht."
            ),
        }
    }
}
