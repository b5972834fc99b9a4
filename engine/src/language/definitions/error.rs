//! What can be wrong with definitions and holes.

use super::{MAX_CALL_DEPTH, MAX_PARAMETERS};
use crate::base::locale::{Lang, Message};
use crate::language::syntax::{MAX_EXPRESSION_CHARS, Span, SyntaxError, SyntaxErrorKind};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftError {
    pub span: Span,
    pub kind: Slip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    Syntax(SyntaxErrorKind),
    MalformedDefinition,
    DefinedTwice(String),
    Undefined(String),
    Recursive(String),
    Arguments { name: String, wanted: usize },
    TooLarge,
    OpenHole,
    HoleAsNumber,
}

impl Slip {
    pub(super) fn at(self, span: Span) -> Vec<DraftError> {
        vec![DraftError { span, kind: self }]
    }
}

impl Message for DraftError {
    fn message(&self, lang: Lang) -> String {
        match &self.kind {
            Slip::Syntax(kind) => SyntaxError { span: self.span, kind: kind.clone() }.message(lang),
            Slip::MalformedDefinition => say!(
                lang,
                "A definition looks like “Twice(x) := x;x.”, with a full stop at its end and at most {MAX_PARAMETERS} different parameters.",
                "Eine Definition sieht aus wie „Twice(x) := x;x.“, mit einem Punkt am Ende und höchstens {MAX_PARAMETERS} verschiedenen Parametern."
            ),
            Slip::DefinedTwice(name) => {
                say!(lang, "{name} is already defined.", "{name} ist schon definiert.")
            }
            Slip::Undefined(name) => say!(
                lang,
                "{name} is not defined. Keywords are written in capitals.",
                "{name} ist nicht definiert. Schlüsselwörter schreibt man in Großbuchstaben."
            ),
            Slip::Recursive(name) => say!(
                lang,
                "{name} is defined in terms of itself, which Nile does not allow.",
                "{name} ist durch sich selbst definiert. Das erlaubt Nile nicht."
            ),
            Slip::Arguments { name, wanted } => say!(
                lang,
                "The number of arguments of {name} must be {wanted}.",
                "Die Anzahl der Argumente von {name} muss {wanted} sein."
            ),
            Slip::TooLarge => say!(
                lang,
                "Written out, the definitions pass the limit of {MAX_EXPRESSION_CHARS} characters or {MAX_CALL_DEPTH} levels.",
                "Ausgeschrieben überschreiten die Definitionen die Grenze von {MAX_EXPRESSION_CHARS} Zeichen oder {MAX_CALL_DEPTH} Ebenen."
            ),
            Slip::OpenHole => say!(
                lang,
                "This part is still informal. Replace it by an expression.",
                "Dieser Teil ist noch informell. Ersetze ihn durch einen Ausdruck."
            ),
            Slip::HoleAsNumber => say!(
                lang,
                "A hole stands for a set of words, never for a number.",
                "Eine Lücke steht für eine Menge von Wörtern, nie für eine Zahl."
            ),
        }
    }
}
