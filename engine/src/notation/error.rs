//! What can be wrong with, or doubtful in, a typed notation.

use crate::base::alphabet::AlphabetError;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::Span;
use crate::say;

pub const MAX_NOTATION_CHARS: usize = 10_000;
/// Room for some 5,000 transitions.
pub const MAX_MACHINE_CHARS: usize = 100_000;
/// Below Nile's own limit, since one level here can take two there.
pub const MAX_NOTATION_DEPTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub span: Span,
    pub kind: NotationErrorKind,
}

pub(super) type Parsed<T> = Result<T, NotationError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationErrorKind {
    Empty,
    TooLong(usize),
    TooDeep,
    Alphabet(AlphabetError),
    UnknownCommand(String),
    Expected {
        what: Wanted,
        found: Option<char>,
    },
    DanglingPlus,
    /// Prose or a name, where only symbols can stand.
    LeftOver(String),
    NumberTooLarge,
    NotLinear,
    UnreadCondition,
    EntangledCondition,
    NotContextFree(String),
    NoStartState,
    NoAcceptingLine,
    NotDeterministic(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Glyph(char),
    Pattern,
    Exponent,
    Number,
    Relation,
    WordVariable,
    End,
    Rule,
    State,
    MachineLine,
    StackRule,
    Acceptance,
}

/// How doubtful input was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    PlusIsUnion,
    PlusIsRepetition,
    NaturalsHoldZero,
    NaturalsStartAtOne,
    EqualityIsCongruence,
    EmptyAlternative,
    Comment(String),
    StartVariable(String),
    VariableWithoutRule(String),
    LabelIsWord(String),
    MissingTransitionsReject,
    SignIsSymbol(char),
    Prose {
        text: String,
        nile: String,
    },
    /// A condition in words that the translator does not read.
    UnreadProse(String),
    /// About the file that it was imported from, worded already.
    OfFile(String),
}

impl NotationErrorKind {
    pub(super) fn at(self, span: Span) -> NotationError {
        NotationError { span, kind: self }
    }
}

impl Message for NotationError {
    fn message(&self, lang: Lang) -> String {
        match &self.kind {
            NotationErrorKind::Empty => say!(
                lang,
                "There is nothing to read. The empty word is ε, and the empty language is ∅.",
                "Hier steht noch nichts. Das leere Wort ist ε, die leere Sprache ∅."
            ),
            NotationErrorKind::TooLong(limit) => say!(
                lang,
                "This is longer than the limit of {limit} characters.",
                "Das ist länger als die Grenze von {limit} Zeichen."
            ),
            NotationErrorKind::TooDeep => say!(
                lang,
                "This is nested deeper than the limit of {MAX_NOTATION_DEPTH} levels.",
                "Das ist tiefer verschachtelt als die Grenze von {MAX_NOTATION_DEPTH} Ebenen."
            ),
            NotationErrorKind::Alphabet(error) => error.message(lang),
            NotationErrorKind::UnknownCommand(name) => say!(
                lang,
                "The LaTeX command \\{name} is not known here.",
                "Der LaTeX-Befehl \\{name} ist hier nicht bekannt."
            ),
            NotationErrorKind::Expected { what, found: Some(found) } => say!(
                lang,
                "Expected {}, but found “{found}”.",
                "Erwartet wird {}, hier steht aber „{found}“.",
                what.message(lang)
            ),
            NotationErrorKind::Expected { what, found: None } => {
                say!(lang, "Expected {} here.", "Hier fehlt {}.", what.message(lang))
            }
            NotationErrorKind::DanglingPlus => say!(
                lang,
                "“+” is read as union here, and nothing follows it. Write ^+ for “one or more”.",
                "„+“ gilt hier als Vereinigung, doch danach folgt nichts. Schreibe ^+ für „mindestens einmal“."
            ),
            NotationErrorKind::LeftOver(text) => say!(
                lang,
                "“{text}” is not part of the notation. Remove it, or put it in double quotes if it consists of symbols.",
                "„{text}“ gehört nicht zur Schreibweise. Entferne es, oder setze es in doppelte Anführungszeichen, wenn es aus Zeichen des Alphabets besteht."
            ),
            NotationErrorKind::NumberTooLarge => {
                say!(lang, "This number is too large.", "Diese Zahl ist zu groß.")
            }
            NotationErrorKind::NotLinear => say!(
                lang,
                "Powers of numbers cannot be checked, and one side of a product must be a plain number.",
                "Potenzen von Zahlen lassen sich nicht prüfen, und eine Seite eines Produkts muss eine feste Zahl sein."
            ),
            NotationErrorKind::UnreadCondition => say!(
                lang,
                "This condition was not understood. Try a formula, such as |w| ≥ 2 or #_a(w) even.",
                "Diese Bedingung wurde nicht verstanden. Versuche eine Formel wie |w| ≥ 2 oder #_a(w) gerade."
            ),
            NotationErrorKind::EntangledCondition => say!(
                lang,
                "The variables of this set depend on each other in a way that cannot be checked. Try a union of simpler sets.",
                "Die Variablen dieser Menge hängen so voneinander ab, dass sie sich nicht prüfen lässt. Versuche eine Vereinigung einfacherer Mengen."
            ),
            NotationErrorKind::NotContextFree(left) => say!(
                lang,
                "The grammar is not context-free: “{left}” is not a single variable. Write a longer name as <name>.",
                "Die Grammatik ist nicht kontextfrei: „{left}“ ist keine einzelne Variable. Schreibe längere Namen als <name>."
            ),
            NotationErrorKind::NoStartState => say!(
                lang,
                "The machine has no initial state. Add a line such as “start: q0”.",
                "Der Automat hat keinen Startzustand. Ergänze eine Zeile wie „start: q0“."
            ),
            NotationErrorKind::NoAcceptingLine => say!(
                lang,
                "Say which states accept, in a line such as “accept: q1, q2”.",
                "Gib die akzeptierenden Zustände an, in einer Zeile wie „accept: q1, q2“."
            ),
            NotationErrorKind::NotDeterministic(state) => say!(
                lang,
                "This is no DFA, because of state {state}: a DFA has one initial state, and one transition at most for each single symbol.",
                "Das ist wegen Zustand {state} kein DFA: Ein DFA hat einen Startzustand und für jedes einzelne Zeichen höchstens einen Übergang."
            ),
        }
    }
}

impl Message for Wanted {
    fn message(&self, lang: Lang) -> String {
        let (en, de) = match self {
            Self::Glyph(glyph) => return say!(lang, "“{glyph}”", "„{glyph}“"),
            Self::Pattern => ("a symbol, ε or a bracket", "ein Zeichen, ε oder eine Klammer"),
            Self::Exponent => ("an exponent such as *, + or 3", "ein Exponent wie *, + oder 3"),
            Self::Number => ("a number", "eine Zahl"),
            Self::Relation => ("a comparison such as = or ≥", "ein Vergleich wie = oder ≥"),
            Self::WordVariable => ("a word variable such as w", "eine Wortvariable wie w"),
            Self::End => ("the end", "das Ende"),
            Self::Rule => ("a rule such as S -> aSb | ε", "eine Regel wie S -> aSb | ε"),
            Self::State => ("the name of one state", "der Name eines Zustands"),
            Self::MachineLine => (
                "a line such as “start: p”, “accept: q” or “p -> q: a”",
                "eine Zeile wie „start: p“, „accept: q“ oder „p -> q: a“",
            ),
            Self::StackRule => {
                ("a label such as “a, X -> YZ”", "eine Beschriftung wie „a, X -> YZ“")
            }
            Self::Acceptance => (
                "“final state”, “empty stack” or “both”",
                "„final state“, „empty stack“ oder „both“",
            ),
        };
        lang.pick(en, de).into()
    }
}

impl Message for Note {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::PlusIsUnion => say!(lang, "+ means “or”.", "+ bedeutet „oder“."),
            Self::PlusIsRepetition => {
                say!(lang, "+ means “one or more”.", "+ bedeutet „mindestens einmal“.")
            }
            Self::NaturalsHoldZero => say!(
                lang,
                "The natural numbers start at 0.",
                "Die natürlichen Zahlen beginnen bei 0."
            ),
            Self::NaturalsStartAtOne => {
                say!(lang, "Beside ℕ₀, ℕ starts at 1.", "Neben ℕ₀ beginnt ℕ bei 1.")
            }
            Self::EqualityIsCongruence => say!(
                lang,
                "“= … mod” means that both sides leave the same remainder.",
                "„= … mod“ bedeutet, dass beide Seiten denselben Rest lassen."
            ),
            Self::EmptyAlternative => {
                say!(lang, "An empty right side is ε.", "Eine leere rechte Seite ist ε.")
            }
            Self::Comment(text) => {
                say!(lang, "“{text}” is a comment.", "„{text}“ ist ein Kommentar.")
            }
            Self::StartVariable(name) => {
                say!(lang, "The start variable is {name}.", "Die Startvariable ist {name}.")
            }
            Self::VariableWithoutRule(name) => say!(
                lang,
                "{name} has no rule, so it derives no word.",
                "{name} hat keine Regel und erzeugt daher kein Wort."
            ),
            Self::LabelIsWord(label) => say!(
                lang,
                "The label “{label}” reads its symbols one after the other. Commas make it a choice.",
                "Die Beschriftung „{label}“ liest ihre Zeichen nacheinander. Mit Kommas wird daraus eine Auswahl."
            ),
            Self::OfFile(note) => note.clone(),
            Self::UnreadProse(text) => say!(
                lang,
                "The tutor cannot read “{text}”.",
                "Der Tutor kann „{text}“ nicht lesen."
            ),
            Self::Prose { text, nile } => {
                say!(lang, "“{text}” is read as {nile}.", "„{text}“ wird als {nile} gelesen.")
            }
            Self::SignIsSymbol(sign) => say!(
                lang,
                "“{sign}” is read as a symbol of the alphabet.",
                "„{sign}“ wird als Zeichen des Alphabets gelesen."
            ),
            Self::MissingTransitionsReject => say!(
                lang,
                "Where a transition is missing, the word is rejected.",
                "Wo ein Übergang fehlt, wird das Wort abgelehnt."
            ),
        }
    }
}
