//! An expression as the name of a piece of the word: "an a followed by at least one b".

use super::Describer;
use super::amount::Counting;
use super::clause::Junction;
use super::grammar::{Case, Gender, Number, Phrase};
use super::number::measures;
use super::text::{Text, text};
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, Pred, PredKind, TermKind,
};

/// The symbols of a symbol, or of a `|` of such.
pub(crate) fn symbols(x: &Expr) -> Option<Vec<char>> {
    finite_words(x)?.into_iter().map(|word| word.parse().ok()).collect()
}

/// Whether x plainly has at most one match at each position, or few.
pub(super) fn is_fixed_length(x: &Expr) -> bool {
    match &x.kind {
        ExprKind::Word(_) | ExprKind::WordVariable(_) | ExprKind::Any => true,
        ExprKind::Or(xs) | ExprKind::Concat(xs) => xs.iter().all(is_fixed_length),
        ExprKind::Counted(Counter::Rep, Some(pred), x) => {
            matches!(pred.kind, PredKind::Compare(Comparison::Equal, _)) && is_fixed_length(x)
        }
        _ => false,
    }
}

/// "ab or ba", which a further "or" would seem to continue.
fn is_choice_of_pieces(x: &Expr) -> bool {
    symbols(x).is_none() && finite_words(x).is_some_and(|words| words.len() > 1)
}

impl Describer<'_> {
    /// Whether [`Self::noun`] has a better name for x than "a part that …".
    pub(super) fn has_noun(&self, x: &Expr) -> bool {
        match &x.kind {
            ExprKind::Word(_) | ExprKind::WordVariable(_) | ExprKind::Concat(_) => true,
            ExprKind::Eps | ExprKind::True | ExprKind::Any | ExprKind::Palindrome => true,
            // "the length" needs a noun whose length it is.
            ExprKind::Counted(Counter::Rep, pred, _) => {
                !pred.as_ref().is_some_and(|pred| measures(Part::Pred(pred)))
            }
            ExprKind::Reverse(x) => matches!(x.kind, ExprKind::WordVariable(_)),
            ExprKind::Or(xs) => xs.iter().all(|x| self.has_noun(x)),
            ExprKind::Test(term, pred) => term.kind == TermKind::Len && self.is_bound(pred),
            _ => false,
        }
    }

    pub(crate) fn noun(&self, x: &Expr, case: Case) -> Phrase {
        let lang = self.lang;
        let neuter = case.ein(Gender::Neuter);
        let beliebiges = case.if_dative("einem beliebigen", "ein beliebiges");
        let phrase = match &x.kind {
            _ if !self.has_noun(x) => {
                self.thing_that(text!(lang, "a part", "{0} Teilwort", neuter), x)
            }
            ExprKind::Word(word) => match word.parse::<char>() {
                Ok(symbol) => self.a_letter(symbol, case).into(),
                Err(_) => Text::word(word).into(),
            },
            ExprKind::WordVariable(name) => Text::variable(name).into(),
            ExprKind::Eps => {
                let de = case.if_dative("dem leeren Wort", "das leere Wort");
                Text::from(lang.pick("the empty word", de)).into()
            }
            ExprKind::Any => text!(lang, "any one symbol", "{0} Zeichen", beliebiges).into(),
            ExprKind::Palindrome => text!(lang, "a palindrome", "{0} Palindrom", neuter).into(),
            ExprKind::Reverse(u) => {
                text!(lang, "{0} reversed", "{0} rückwärts", self.noun(u, case).head).into()
            }
            ExprKind::Or(xs) => {
                let nouns = xs.iter().map(|x| self.closed_noun(x, case));
                Text::list(nouns, ", ", Junction::Or.word(lang)).into()
            }
            ExprKind::Concat(xs) => self.sequence(xs, case).into(),
            ExprKind::Counted(_, pred, x) => self.repetition(pred.as_ref(), x, case),
            ExprKind::Test(_, pred) => {
                let mut unit = self.symbol_unit();
                let de = case.if_dative(["beliebigen "; 2], ["beliebiges ", "beliebige "]);
                let [one, many] = lang.pick(["arbitrary "; 2], de);
                unit.one = Text::from(one) + unit.one;
                unit.many = Text::from(many) + unit.many;
                unit.many_dative = unit.many.clone();
                self.amount(pred, &unit, case, false)
            }
            _ => text!(lang, "any word", "{0} Wort", beliebiges).into(),
        };
        phrase.tagged(self.numbers.of(Part::Expr(x)))
    }

    /// A noun in brackets, unless it is plain where it ends.
    pub(crate) fn closed_noun(&self, x: &Expr, case: Case) -> Text {
        let noun = self.noun(x, case);
        let open = match &x.kind {
            ExprKind::Or(_) | ExprKind::Concat(_) => true,
            ExprKind::Counted(Counter::Rep, _, item) if is_choice_of_pieces(item) => true,
            _ => !noun.tail.is_empty(),
        };
        noun.whole().bracketed_if(open)
    }

    /// `head`, which is neuter, with x as its relative clause.
    pub(super) fn thing_that(&self, head: Text, x: &Expr) -> Phrase {
        let clause = self.clause(x);
        let relative = clause.relative(self.lang, Number::Singular);
        let tail = if clause.is_closed() {
            text!(self.lang, " {0}", ", {0},", relative)
        } else {
            Text::from(" ") + relative.bracketed()
        };
        Phrase { head, tail }
    }

    /// "an a", "a b", "einer 0".
    pub(crate) fn a_letter(&self, symbol: char, case: Case) -> Text {
        let unit = self.letter_unit(symbol);
        let article = match self.lang {
            Lang::En if "aefhilmnorsx8".contains(symbol.to_ascii_lowercase()) => "an",
            Lang::En => "a",
            Lang::De => case.ein(unit.gender),
        };
        Text::from(article) + " " + unit.one
    }

    pub(super) fn repetition(&self, pred: Option<&Pred>, x: &Expr, case: Case) -> Phrase {
        let unit = self.unit(x, Counting::Copies);
        let Some(pred) = pred else { return self.any_number_of(&unit, case).into() };
        let constant = matches!(&pred.kind, PredKind::Compare(_, term) if matches!(term.kind, TermKind::Number(_)));
        self.amount(pred, &unit, case, constant)
    }

    fn sequence(&self, xs: &[Expr], case: Case) -> Text {
        let lang = self.lang;
        let item = |x: &Expr, case| match x.kind {
            ExprKind::Concat(_) => self.noun(x, case).whole().bracketed(),
            ExprKind::Or(_) => {
                Text::from(lang.pick("either ", "entweder ")) + self.noun(x, case).whole()
            }
            _ => self.noun(x, case).whole(),
        };
        let is_plain = |x: &Expr| {
            self.has_noun(x)
                && match &x.kind {
                    ExprKind::Or(_) => false,
                    // "copies of aa followed by a b" might repeat the b too.
                    ExprKind::Counted(_, _, item)
                        if std::ptr::eq(x, &xs[0]) && symbols(item).is_none() =>
                    {
                        false
                    }
                    ExprKind::Counted(_, Some(pred), _) => {
                        self.is_bound(pred) || matches!(pred.kind, PredKind::Even | PredKind::Odd)
                    }
                    _ => true,
                }
        };
        match xs {
            [first, second] if is_plain(first) && is_plain(second) => {
                let (first, second) = (item(first, case), item(second, Case::Dative));
                text!(lang, "{0} followed by {1}", "{0} gefolgt von {1}", first, second)
            }
            _ => {
                let items = xs.iter().map(|x| item(x, case));
                Text::list(
                    items,
                    lang.pick(", then ", ", dann "),
                    lang.pick(", then ", " und dann "),
                )
            }
        }
    }
}
