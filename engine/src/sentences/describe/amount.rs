//! How many of something: "at least two a's", "an even number of copies of ab".

use super::Describer;
use super::grammar::{Case, Gender, Number, Phrase, cardinal};
use super::noun::{is_fixed_length, symbols};
use super::number::measures;
use super::text::{Text, text};
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::syntax::{Comparison, Expr, ExprKind, Part, Pred, PredKind, TermKind};

/// What is counted.
pub(crate) struct Unit {
    pub one: Text,
    pub many: Text,
    pub many_dative: Text,
    pub gender: Gender,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counting {
    /// One after the other, as `REP` counts.
    Copies,
    /// By starting position, as `COUNT` does.
    Occurrences,
}

/// The forms of a noun: in English the singular and plural, in German the dative plural too.
struct Noun([&'static str; 2], [&'static str; 3], Gender);

const SYMBOL: Noun = Noun(["symbol", "symbols"], ["Zeichen"; 3], Gender::Neuter);
const COPY: Noun = Noun(["copy", "copies"], ["Kopie", "Kopien", "Kopien"], Gender::Feminine);
const OCCURRENCE: Noun = Noun(["occurrence", "occurrences"], ["Vorkommen"; 3], Gender::Neuter);
const BLOCK: Noun = Noun(["block", "blocks"], ["Block", "Blöcke", "Blöcken"], Gender::Masculine);
const PART: Noun =
    Noun(["part", "parts"], ["Teilwort", "Teilwörter", "Teilwörtern"], Gender::Neuter);
const PIECE: Noun = Noun(["piece", "pieces"], ["Stück", "Stücke", "Stücken"], Gender::Neuter);
const START: Noun = Noun(
    ["starting position", "starting positions"],
    ["Startposition", "Startpositionen", "Startpositionen"],
    Gender::Feminine,
);

impl Noun {
    fn with(&self, lang: Lang, attribute: Text) -> Unit {
        let Noun([one, many], de, gender) = self;
        let [one, many, many_dative] =
            lang.pick([*one, *many, *many], *de).map(|form| Text::from(form) + &attribute);
        Unit { one, many, many_dative, gender: *gender }
    }
}

impl Unit {
    pub fn plural(&self, case: Case) -> &Text {
        case.if_dative(&self.many_dative, &self.many)
    }
}

impl Describer<'_> {
    pub(super) fn symbol_unit(&self) -> Unit {
        SYMBOL.with(self.lang, Text::default())
    }

    pub(crate) fn letter_unit(&self, symbol: char) -> Unit {
        let one = Text::word(&symbol.to_string());
        let many = match (self.lang, symbol) {
            (Lang::De, '0') => "Nullen".into(),
            (Lang::De, '1') => "Einsen".into(),
            _ if symbol.is_alphanumeric() => one.clone() + "'s",
            (lang, _) => text!(lang, "symbols {0}", "Zeichen {0}", &one),
        };
        let gender = if symbol.is_ascii_digit() { Gender::Feminine } else { Gender::Neuter };
        Unit { one, many_dative: many.clone(), many, gender }
    }

    pub(crate) fn unit(&self, x: &Expr, counting: Counting) -> Unit {
        let lang = self.lang;
        let of = |noun: Noun| {
            let name = self.closed_noun(x, Case::Dative);
            noun.with(lang, text!(lang, " of {0}", " von {0}", name))
        };
        let listed =
            |words: Vec<&str>, last| Text::list(words.into_iter().map(Text::word), ", ", last);
        let unit = match (&x.kind, symbols(x).as_deref(), finite_words(x), counting) {
            (ExprKind::Any, ..) => self.symbol_unit(),
            (_, Some(&[symbol]), ..) => self.letter_unit(symbol),
            (_, Some(_), Some(words), _) => {
                SYMBOL.with(lang, text!(lang, " from {{0}}", " aus {{0}}", listed(words, ", ")))
            }
            (ExprKind::Word(_) | ExprKind::WordVariable(_), .., Counting::Copies) => of(COPY),
            (_, _, Some(words), Counting::Copies) => {
                PIECE.with(lang, Text::from(" ") + listed(words, lang.pick(" or ", " oder ")))
            }
            (ExprKind::Concat(_) | ExprKind::Counted(..), .., Counting::Copies)
                if self.has_noun(x) =>
            {
                let form = self.noun(x, Case::Nominative).whole();
                PART.with(lang, text!(lang, " of the form ({0})", " der Form ({0})", form))
            }
            (.., Counting::Copies) => {
                let kind = self.clause(x).relative(lang, Number::Singular);
                PART.with(lang, text!(lang, " (each a word {0})", " (jedes ein Wort, {0})", kind))
            }
            _ if is_fixed_length(x) => of(OCCURRENCE),
            _ => of(START),
        };
        let tag = |text: Text| text.tagged(self.numbers.of(Part::Expr(x)));
        let (one, many, many_dative) = (tag(unit.one), tag(unit.many), tag(unit.many_dative));
        Unit { one, many, many_dative, gender: unit.gender }
    }

    /// Blocks of x, or those of them that match y.
    pub(super) fn block_unit(&self, x: &Expr, y: Option<&Expr>) -> Unit {
        let lang = self.lang;
        let made_of = match symbols(x) {
            None if x.kind != ExprKind::Any => {
                let kind = self.closed_noun(x, Case::Nominative);
                text!(lang, "symbols of the form {0}", "Zeichen der Form {0}", kind)
            }
            _ => self.unit(x, Counting::Copies).many_dative,
        };
        let kind = y.map_or_else(Text::default, |y| match &y.kind {
            ExprKind::Test(length, pred) if length.kind == TermKind::Len => {
                let quality = self.quality(pred);
                text!(lang, " (whose length is {0})", " (mit einer Länge, die {0} ist)", quality)
            }
            _ => {
                let kind = self.clause(y).relative(lang, Number::Singular);
                text!(lang, " (each a word {0})", " (jeder ein Wort, {0})", kind)
            }
        });
        BLOCK.with(lang, text!(lang, " of {0}{1}", " von {0}{1}", made_of, kind))
    }

    /// What stands before a number, with its space.
    pub(super) fn degree(&self, comparison: Comparison) -> &'static str {
        let (en, de) = match comparison {
            Comparison::Equal => ("exactly ", "genau "),
            Comparison::NotEqual => ("not exactly ", "nicht genau "),
            Comparison::Less => ("fewer than ", "weniger als "),
            Comparison::AtMost => ("at most ", "höchstens "),
            Comparison::Greater => ("more than ", "mehr als "),
            Comparison::AtLeast => ("at least ", "mindestens "),
        };
        self.lang.pick(en, de)
    }

    /// Whether [`Self::amount`] says this as a number before the noun.
    pub(super) fn is_bound(&self, pred: &Pred) -> bool {
        between(pred).is_some()
            || matches!(&pred.kind, PredKind::Compare(comparison, term)
                if *comparison != Comparison::NotEqual && !measures(Part::Term(term)))
    }

    pub(super) fn any_number_of(&self, unit: &Unit, case: Case) -> Text {
        let viele = case.if_dative("vielen", "viele");
        text!(self.lang, "any number of {1}", "beliebig {0} {1}", viele, unit.plural(case))
    }

    /// Unless `exactly` is set, "=3" is a bare "three".
    pub(crate) fn amount(&self, pred: &Pred, unit: &Unit, case: Case, exactly: bool) -> Phrase {
        let lang = self.lang;
        let a_number_of = |adjective: Text| {
            let article = lang
                .pick(if adjective.is_empty() { "a" } else { "an" }, case.ein(Gender::Feminine));
            let noun = lang.pick("number of", "Anzahl von");
            Text::spaced([article.into(), adjective, noun.into(), unit.many_dative.clone()])
        };
        let phrase: Phrase = match &pred.kind {
            PredKind::Compare(comparison, term) if self.is_bound(pred) => {
                let silent = *comparison == Comparison::Equal && !exactly;
                let degree = Text::from(if silent { "" } else { self.degree(*comparison) });
                let number =
                    |word: String| Text::from(word).tagged(self.numbers.of(Part::Term(term)));
                match (comparison, &term.kind) {
                    (Comparison::AtLeast, TermKind::Number(0)) => self.any_number_of(unit, case),
                    (Comparison::Equal, TermKind::Number(0)) => {
                        let kein = format!("k{}", case.ein(unit.gender));
                        text!(lang, "no {1}", "{0} {1}", kein, &unit.one)
                    }
                    (_, TermKind::Number(1)) => {
                        degree
                            + number(lang.pick("one", case.ein(unit.gender)).into())
                            + " "
                            + &unit.one
                    }
                    (_, TermKind::Number(n)) => {
                        degree + number(cardinal(lang, *n)) + " " + unit.plural(case)
                    }
                    _ => degree + self.term(term) + " " + unit.plural(case),
                }
                .into()
            }
            PredKind::Even | PredKind::Odd => {
                a_number_of(self.quality(pred) + lang.pick("", case.if_dative("n", ""))).into()
            }
            _ => match between(pred) {
                Some([least, most]) => {
                    let [least, most] = [least, most].map(|n| cardinal(lang, n));
                    let least = if least == "eins" { "ein".into() } else { least };
                    let (en, de) = ("between {0} and {1} {2}", "{0} bis {1} {2}");
                    text!(lang, en, de, least, most, unit.plural(case)).into()
                }
                None => Phrase {
                    head: a_number_of(Text::default()),
                    tail: text!(lang, " that is {0}", ", die {0} ist,", self.quality(pred)),
                },
            },
        };
        phrase.tagged(self.numbers.of(Part::Pred(pred)))
    }
}

/// `>=m&<=n` with constants.
fn between(pred: &Pred) -> Option<[i64; 2]> {
    let bound = |pred: &Pred, wanted| match &pred.kind {
        PredKind::Compare(comparison, term) if *comparison == wanted => match term.kind {
            TermKind::Number(n) => Some(n),
            _ => None,
        },
        _ => None,
    };
    let PredKind::And(preds) = &pred.kind else { return None };
    let [least, most] = preds.as_slice() else { return None };
    let bounds = [bound(least, Comparison::AtLeast)?, bound(most, Comparison::AtMost)?];
    (bounds[0] < bounds[1] && bounds[1] > 1).then_some(bounds)
}
