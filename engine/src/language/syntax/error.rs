//! What can be wrong with a Nile text.

use super::tree::Span;
use super::{MAX_DEPTH, MAX_EXPRESSION_CHARS};
use crate::base::alphabet::AlphabetError;
use crate::base::locale::{Lang, Message};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub span: Span,
    pub kind: SyntaxErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxErrorKind {
    Empty,
    TooLong,
    TooDeep,
    /// `found` is `None` at the end of the text.
    Unexpected {
        expected: Expected,
        found: Option<String>,
    },
    UnknownCharacter(char),
    UnknownKeyword {
        found: String,
        nearest: Option<&'static str>,
    },
    UnclosedQuote,
    BadEscape,
    RegexStar,
    RegexPlus,
    NumberTooLarge,
    ZeroModulus,
    Alphabet(AlphabetError),
    UnknownVariable(String),
    NumberAndWord(String),
    WordVariableWithPredicate(String),
    NonlinearProduct,
    ComplexSubsequence,
    RepeatedBracket(char),
    BadBase,
    NotADigit {
        symbol: char,
        base: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Expression,
    Term,
    Predicate,
    Number,
    Variable,
    Symbol,
    BracketPair,
    Operator,
    Sign(char),
}

impl Message for Expected {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Expression => say!(
                lang,
                "a word or an expression such as HAS(…)",
                "ein Wort oder ein Ausdruck wie HAS(…)"
            ),
            Self::BracketPair => say!(
                lang,
                "an opening and a closing symbol, such as \"()\"",
                "ein öffnendes und ein schließendes Zeichen wie \"()\""
            ),
            Self::Term => say!(
                lang,
                "a number, a variable, LEN or COUNT(…)",
                "eine Zahl, eine Variable, LEN oder COUNT(…)"
            ),
            Self::Predicate => say!(
                lang,
                "a condition such as =2, >=1 or EVEN",
                "eine Bedingung wie =2, >=1 oder EVEN"
            ),
            Self::Number => say!(lang, "a number", "eine Zahl"),
            Self::Variable => say!(lang, "a variable such as i", "eine Variable wie i"),
            Self::Symbol => say!(lang, "a symbol of the alphabet", "ein Zeichen des Alphabets"),
            Self::Operator => say!(
                lang,
                "an operator (; & | -> <->) or the end",
                "ein Operator (; & | -> <->) oder das Ende"
            ),
            Self::Sign(sign) => say!(lang, "“{sign}”", "„{sign}“"),
        }
    }
}

impl Message for SyntaxError {
    fn message(&self, lang: Lang) -> String {
        use SyntaxErrorKind::*;
        match &self.kind {
            Empty => say!(
                lang,
                "The expression is empty. The empty word is written EPS.",
                "Der Ausdruck ist leer. Das leere Wort schreibt man EPS."
            ),
            TooLong => say!(
                lang,
                "An expression can have at most {MAX_EXPRESSION_CHARS} characters.",
                "Ein Ausdruck darf höchstens {MAX_EXPRESSION_CHARS} Zeichen haben."
            ),
            TooDeep => say!(
                lang,
                "An expression can be nested at most {MAX_DEPTH} levels deep.",
                "Ein Ausdruck darf höchstens {MAX_DEPTH} Ebenen tief geschachtelt sein."
            ),
            Unexpected { expected, found: Some(found) } => say!(
                lang,
                "Expected {}, but found “{found}”.",
                "Erwartet war {}, hier steht aber „{found}“.",
                expected.message(lang)
            ),
            Unexpected { expected, found: None } => say!(
                lang,
                "Expected {}, but the text ends here.",
                "Erwartet war {}, der Text endet aber hier.",
                expected.message(lang)
            ),
            UnknownCharacter(symbol) => say!(
                lang,
                "“{symbol}” has no meaning in Nile. If it is a symbol of the alphabet, put it in double quotes.",
                "„{symbol}“ hat in Nile keine Bedeutung. Ist es ein Zeichen des Alphabets, setze es in doppelte Anführungszeichen."
            ),
            UnknownKeyword { found, nearest: Some(nearest) } => say!(
                lang,
                "“{found}” is not a keyword. Did you mean {nearest}?",
                "„{found}“ ist kein Schlüsselwort. Meinst du {nearest}?"
            ),
            UnknownKeyword { found, nearest: None } => say!(
                lang,
                "“{found}” is not a keyword. A word in capitals needs double quotes.",
                "„{found}“ ist kein Schlüsselwort. Ein Wort aus Großbuchstaben braucht doppelte Anführungszeichen."
            ),
            UnclosedQuote => say!(
                lang,
                "This quote is never closed.",
                "Dieses Anführungszeichen wird nicht geschlossen."
            ),
            BadEscape => say!(
                lang,
                "In quotes, a backslash can only start \\\", \\\\ or \\u{{…}}.",
                "In Anführungszeichen kann ein Backslash nur \\\", \\\\ oder \\u{{…}} einleiten."
            ),
            RegexStar => say!(
                lang,
                "Nile has no star. Write REP(x) for x*.",
                "Nile kennt keinen Stern. Schreibe REP(x) für x*."
            ),
            RegexPlus => say!(
                lang,
                "In Nile, + only adds numbers. Write x|y for a union, or REP(>=1,x) for one or more.",
                "In Nile addiert + nur Zahlen. Schreibe x|y für eine Vereinigung oder REP(>=1,x) für mindestens einmal."
            ),
            NumberTooLarge => say!(
                lang,
                "A number can be at most {}.",
                "Eine Zahl darf höchstens {} sein.",
                i64::MAX
            ),
            ZeroModulus => say!(
                lang,
                "The number after MOD must be at least 1.",
                "Die Zahl nach MOD muss mindestens 1 sein."
            ),
            Alphabet(error) => error.message(lang),
            UnknownVariable(name) => say!(
                lang,
                "“{name}” is not a number, and no EX({name}): or FORALL({name}): introduces it. To count a word, write COUNT({name}).",
                "„{name}“ ist keine Zahl und wird von keinem EX({name}): oder FORALL({name}): eingeführt. Ein Wort zählt man mit COUNT({name})."
            ),
            NumberAndWord(name) => say!(
                lang,
                "“{name}” is used both as a number and as a word. It can only be one of them.",
                "„{name}“ steht einmal für eine Zahl und einmal für ein Wort. Es kann nur eines von beiden sein."
            ),
            WordVariableWithPredicate(name) => say!(
                lang,
                "“{name}” is a word, so it can't have a number condition. Write ({name}&LEN>=1), for example, where it is used.",
                "„{name}“ ist ein Wort und kann keine Zahlenbedingung haben. Schreibe zum Beispiel ({name}&LEN>=1), wo es benutzt wird."
            ),
            NonlinearProduct => say!(
                lang,
                "One side of a product must be a fixed number.",
                "Eine Seite eines Produkts muss eine feste Zahl sein."
            ),
            RepeatedBracket(symbol) => say!(
                lang,
                "BALANCED names {symbol} twice. A symbol can open or close only one pair.",
                "BALANCED nennt {symbol} zweimal. Ein Zeichen kann nur ein Paar öffnen oder schließen."
            ),
            ComplexSubsequence => say!(
                lang,
                "SUBSEQ can only hold words, EPS, ANY, |, ; and REP with a fixed count.",
                "SUBSEQ darf nur Wörter, EPS, ANY, |, ; und REP mit fester Anzahl enthalten."
            ),
            BadBase => say!(
                lang,
                "The base of VALUE must be between 2 and 10.",
                "Die Basis von VALUE muss zwischen 2 und 10 liegen."
            ),
            NotADigit { symbol, base } => say!(
                lang,
                "VALUE reads the word in base {base}, but the alphabet's symbol “{symbol}” is no digit of that base.",
                "VALUE liest das Wort zur Basis {base}, aber das Zeichen „{symbol}“ des Alphabets ist keine Ziffer dieser Basis."
            ),
        }
    }
}
