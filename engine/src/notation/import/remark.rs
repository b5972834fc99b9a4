//! What is said about how a file was read.

use super::label::Read;
use crate::base::locale::{Lang, Message};
use crate::notation::Acceptance;
use crate::say;

/// Tells one reading from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Caption {
    AsWritten,
    AsMeant,
    Accepting(Acceptance),
    Picture(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Remark {
    ReadAsMeant,
    /// The tool takes this text symbol by symbol.
    TakenLiterally(&'static str, String, Likeness),
    /// A drawing has no tool that would say otherwise.
    LabelReadAs(String, Likeness),
    StartIsNotS(String),
    EmptyExpression,
    NeverOnStack(String),
    AcceptanceNotSaved,
    NoFinalStateInJflap,
    StackGuessed,
    SeveralOnStack(String),
    LetterChoice(String),
    OthersAre(String),
    NoAcceptingState,
    UnlabelledEdge,
    BoldIsInitial(String),
    LateShape(String),
    SeveralPictures(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Likeness {
    EmptyWord,
    Choice,
    Regex,
    Padded,
}

impl Caption {
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Picture(_))
    }
}

impl Likeness {
    pub fn of(reads: &[Read]) -> Self {
        match reads {
            [Read::Word(word)] if word.is_empty() => Self::EmptyWord,
            [Read::Word(_)] => Self::Padded,
            [Read::Regex(_)] => Self::Regex,
            _ => Self::Choice,
        }
    }
}

impl Message for Caption {
    fn message(&self, lang: Lang) -> String {
        let (en, de) = match self {
            Self::AsWritten => ("As written", "Wie geschrieben"),
            Self::AsMeant => ("As it seems to be meant", "Wie es gemeint scheint"),
            Self::Accepting(Acceptance::FinalState) => ("By final state", "Mit Endzustand"),
            Self::Accepting(Acceptance::EmptyStack) => ("By empty stack", "Mit leerem Keller"),
            Self::Accepting(Acceptance::Both) => {
                ("By final state and empty stack", "Mit Endzustand und leerem Keller")
            }
            Self::Picture(number) => return say!(lang, "Picture {number}", "Bild {number}"),
        };
        lang.pick(en, de).into()
    }
}

impl Message for Likeness {
    fn message(&self, lang: Lang) -> String {
        let (en, de) = match self {
            Self::EmptyWord => ("the empty word", "das leere Wort"),
            Self::Choice => ("a choice", "eine Auswahl"),
            Self::Regex => {
                ("a regex with further operators", "ein regulärer Ausdruck mit weiteren Operatoren")
            }
            Self::Padded => ("a word with stray blanks", "ein Wort mit überzähligen Leerzeichen"),
        };
        lang.pick(en, de).into()
    }
}

impl Message for Remark {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::ReadAsMeant => say!(
                lang,
                "This reading follows what the author seems to have meant, not what the tool makes of the file.",
                "Diese Lesart folgt dem, was offenbar gemeint war, und nicht dem, was das Werkzeug aus der Datei macht."
            ),
            Self::TakenLiterally(tool, text, likeness) => say!(
                lang,
                "{tool} takes the signs in “{text}” as symbols of the alphabet. It looks like {}.",
                "{tool} nimmt die Zeichen in „{text}“ als Zeichen des Alphabets. Es sieht aus wie {}.",
                likeness.message(lang)
            ),
            Self::LabelReadAs(label, likeness) => say!(
                lang,
                "The label “{label}” is read as {}.",
                "Die Beschriftung „{label}“ wird gelesen wie {}.",
                likeness.message(lang)
            ),
            Self::StartIsNotS(first) => say!(
                lang,
                "JFLAP starts with {first}, the left side of the first rule. S may have been meant.",
                "JFLAP beginnt mit {first}, der linken Seite der ersten Regel. Gemeint war vielleicht S."
            ),
            Self::EmptyExpression => say!(
                lang,
                "The expression is empty, and is read as ε.",
                "Der Ausdruck ist leer und wird als ε gelesen."
            ),
            Self::NeverOnStack(symbol) => say!(
                lang,
                "“{symbol}” is popped, but never gets onto the stack. It looks like the first stack symbol.",
                "„{symbol}“ wird entfernt, kommt aber nie in den Keller. Es sieht aus wie das Kellerstartzeichen."
            ),
            Self::AcceptanceNotSaved => say!(
                lang,
                "JFLAP does not save how a PDA accepts. Its default is a final state.",
                "JFLAP speichert nicht, wie ein Kellerautomat akzeptiert. Voreingestellt ist der Endzustand."
            ),
            Self::NoFinalStateInJflap => say!(
                lang,
                "There is no final state, so by JFLAP's default no word is accepted. It looks like acceptance by empty stack.",
                "Es gibt keinen Endzustand, also wird mit JFLAPs Voreinstellung kein Wort akzeptiert. Es sieht nach Akzeptieren mit leerem Keller aus."
            ),
            Self::StackGuessed => say!(
                lang,
                "A drawing does not say how its stack starts or how it accepts. Please check both.",
                "Eine Zeichnung sagt nicht, wie der Keller beginnt und wie akzeptiert wird. Bitte prüfe beides."
            ),
            Self::SeveralOnStack(word) => say!(
                lang,
                "“{word}” is read as several stack symbols, with the top on the left.",
                "„{word}“ wird als mehrere Kellerzeichen gelesen, das oberste links."
            ),
            Self::LetterChoice(label) => say!(
                lang,
                "In Automatarium, the label “{label}” reads any one of its symbols.",
                "In Automatarium liest die Beschriftung „{label}“ eines ihrer Zeichen."
            ),
            Self::OthersAre(symbols) => say!(
                lang,
                "A label that stands for all symbols, or all but some, depends on the alphabet. Here that is “{symbols}”.",
                "Eine Beschriftung für alle Zeichen, oder alle bis auf einige, hängt vom Alphabet ab. Hier ist das „{symbols}“."
            ),
            Self::NoAcceptingState => say!(
                lang,
                "No state is accepting, so the language is empty.",
                "Kein Zustand ist akzeptierend, die Sprache ist also leer."
            ),
            Self::UnlabelledEdge => say!(
                lang,
                "An arrow without a label is read as an ε-transition.",
                "Ein Pfeil ohne Beschriftung wird als ε-Übergang gelesen."
            ),
            Self::BoldIsInitial(name) => say!(
                lang,
                "No arrow marks an initial state, so the bold one, {name}, is taken.",
                "Kein Pfeil markiert einen Startzustand, daher gilt der fette, {name}, als solcher."
            ),
            Self::LateShape(name) => say!(
                lang,
                "Graphviz draws {name} as not accepting, because it is first named before the double circle is set. It looks like an accepting state.",
                "Graphviz zeichnet {name} als nicht akzeptierend, weil er schon vor dem Doppelkreis genannt wird. Er sieht aus wie ein Endzustand."
            ),
            Self::SeveralPictures(count) => say!(
                lang,
                "The file holds {count} automata. Each is a reading of its own.",
                "Die Datei enthält {count} Automaten. Jeder ist eine eigene Lesart."
            ),
        }
    }
}
