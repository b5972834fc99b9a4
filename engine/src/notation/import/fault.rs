//! Why a file gives no language.

use super::remark::Remark;
use crate::base::locale::{Lang, Message};
use crate::notation::{MAX_MACHINE_CHARS, MAX_NOTATION_CHARS, NotationError, NotationErrorKind};
use crate::say;

#[derive(Clone, Debug, PartialEq)]
pub struct ImportError {
    pub fault: Fault,
    /// They often tell where a foreign symbol comes from.
    pub(super) remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NoText,
    UnknownFormat,
    /// The format, and its parser's words.
    Malformed(&'static str, String),
    /// A kind of file that defines no language here, as the file calls it.
    Unsupported(String),
    NoAutomaton,
    NoInitialState,
    NoAcceptingMark,
    UnknownState(String),
    UnreadLabel(String),
    UnevenRow(String),
    NotContextFree(String),
    NoRules,
    Loop,
    TooLarge,
    TooDeep,
    /// Its place is in the text as it was given.
    Typed(NotationError),
    Converted(NotationError),
}

impl Fault {
    pub fn is_foreign_symbol(&self) -> bool {
        let is_foreign =
            |error: &NotationError| matches!(error.kind, NotationErrorKind::Alphabet(_));
        matches!(self, Self::Typed(error) | Self::Converted(error) if is_foreign(error))
    }
}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self { fault, remarks: Vec::new() }
    }
}

impl Message for ImportError {
    fn message(&self, lang: Lang) -> String {
        let remark = self
            .remarks
            .first()
            .filter(|_| self.fault.is_foreign_symbol())
            .map(|remark| format!(" {}", remark.message(lang)));
        self.fault.message(lang) + &remark.unwrap_or_default()
    }
}

impl Message for Fault {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoText => say!(
                lang,
                "This is no text file. A picture, a PDF or a zip cannot be read: take the file that it was made from.",
                "Das ist keine Textdatei. Ein Bild, PDF oder Zip lässt sich nicht lesen: Nimm die Datei, aus der es entstanden ist."
            ),
            Self::UnknownFormat => say!(
                lang,
                "This is none of the known forms: a regex, grammar, set, transition table, JFLAP or Automatarium file, DOT or TikZ.",
                "Das ist keine der bekannten Formen: regulärer Ausdruck, Grammatik, Menge, Übergangstabelle, JFLAP- oder Automatarium-Datei, DOT oder TikZ."
            ),
            Self::Malformed(format, cause) => say!(
                lang,
                "This {format} file is damaged or incomplete: {cause}",
                "Diese {format}-Datei ist beschädigt oder unvollständig: {cause}"
            ),
            Self::Unsupported(kind) => say!(
                lang,
                "This file holds {}. Only finite automata, PDAs, context-free grammars and regexes can be read.",
                "Diese Datei enthält {}. Lesen lassen sich nur endliche Automaten, Kellerautomaten, kontextfreie Grammatiken und reguläre Ausdrücke.",
                unsupported(kind, lang)
            ),
            Self::NoAutomaton => say!(
                lang,
                "This holds no automaton. It needs states, and arrows that end at them.",
                "Darin steht kein Automat. Er braucht Zustände und Pfeile, die an ihnen enden."
            ),
            Self::NoInitialState => say!(
                lang,
                "The automaton has no initial state. Mark one, in a table with →.",
                "Der Automat hat keinen Startzustand. Markiere einen, in einer Tabelle mit →."
            ),
            Self::NoAcceptingMark => say!(
                lang,
                "The table marks no accepting state. Put * before each, or add a line such as “accept: q1”.",
                "Die Tabelle markiert keinen Endzustand. Setze * vor jeden oder ergänze eine Zeile wie „accept: q1“."
            ),
            Self::UnknownState(name) => say!(
                lang,
                "The state “{name}” is used, but not defined.",
                "Der Zustand „{name}“ wird benutzt, ist aber nicht definiert."
            ),
            Self::UnreadLabel(label) => say!(
                lang,
                "The label “{label}” cannot be read. Write “a, b”, or for a PDA “a, X → YZ”, one rule a line.",
                "Die Beschriftung „{label}“ lässt sich nicht lesen. Schreibe „a, b“, beim Kellerautomaten „a, X → YZ“, eine Regel je Zeile."
            ),
            Self::UnevenRow(row) => say!(
                lang,
                "The row “{row}” does not have one entry for each symbol. Write - or ∅ where there is no transition.",
                "Die Zeile „{row}“ hat nicht für jedes Zeichen einen Eintrag. Schreibe - oder ∅, wo es keinen Übergang gibt."
            ),
            Self::NotContextFree(left) => say!(
                lang,
                "The grammar is not context-free: the left side “{left}” is not a single variable.",
                "Die Grammatik ist nicht kontextfrei: Die linke Seite „{left}“ ist keine einzelne Variable."
            ),
            Self::NoRules => {
                say!(lang, "The grammar has no rules.", "Die Grammatik hat keine Regeln.")
            }
            Self::Loop => say!(
                lang,
                "\\foreach is not carried out. Write its states and edges one by one.",
                "\\foreach wird nicht ausgeführt. Schreibe seine Zustände und Kanten einzeln hin."
            ),
            Self::TooLarge => say!(
                lang,
                "This passes the limit of {MAX_MACHINE_CHARS} characters for an automaton as typed text, or of {MAX_NOTATION_CHARS} for a grammar or regex.",
                "Das überschreitet die Grenze von {MAX_MACHINE_CHARS} Zeichen für einen Automaten als getippten Text oder von {MAX_NOTATION_CHARS} für eine Grammatik oder einen Ausdruck."
            ),
            Self::TooDeep => {
                NotationError { span: Default::default(), kind: NotationErrorKind::TooDeep }
                    .message(lang)
            }
            Self::Typed(error) | Self::Converted(error) => error.message(lang),
        }
    }
}

fn unsupported(kind: &str, lang: Lang) -> String {
    let lower = kind.to_lowercase();
    let (en, de) = match lower.as_str() {
        _ if lower.contains("turing") || lower.ends_with("tm") => {
            ("a Turing machine", "eine Turingmaschine")
        }
        "mealy" => ("a Mealy machine", "einen Mealy-Automaten"),
        "moore" => ("a Moore machine", "einen Moore-Automaten"),
        "lsystem" | "l_system" => ("an L-system", "ein L-System"),
        _ if lower.contains("pumping") => ("a pumping lemma game", "ein Spiel zum Pumping-Lemma"),
        _ => return say!(lang, "something of the kind “{kind}”", "etwas von der Art „{kind}“"),
    };
    lang.pick(en, de).into()
}
