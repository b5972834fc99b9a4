//! Positions and neighbours: "an a as the third symbol", "every a is directly followed by a b".

use super::Describer;
use super::amount::Counting;
use super::clause::{Clause, Junction};
use super::grammar::{Case, Phrase, Verb, ordinal};
use super::noun::symbols;
use super::number::measures;
use super::text::{Text, text};
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::syntax::{
    Comparison, Expr, ExprKind, Operator, Part, Pred, PredKind, Quantifier, Term, TermKind,
};

/// How far `term` lies from `base`, if it is `base`, `base+k` or `base-k`.
pub(crate) fn offset(term: &Term, base: &TermKind) -> Option<i64> {
    match &term.kind {
        own if own == base => Some(0),
        TermKind::Arithmetic(operator, s, t) if s.kind == *base => match (operator, &t.kind) {
            (Operator::Add, TermKind::Number(k)) => Some(*k),
            (Operator::Subtract, TermKind::Number(k)) => Some(-k),
            _ => None,
        },
        _ => None,
    }
}

/// Where something stands, seen from a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    DirectlyAfter,
    DirectlyBefore,
    SomewhereAfter,
    SomewhereBefore,
}

/// Reads x as "this stands on that side of `position`". What stands there is a set of words.
pub(crate) fn neighbour<'a>(x: &'a Expr, position: &TermKind) -> Option<(Side, &'a Expr)> {
    match &x.kind {
        ExprKind::At(place, y) => {
            let words = if y.kind == ExprKind::Any { vec!["."] } else { finite_words(y)? };
            let all_have = |len| words.iter().all(|word| word.chars().count() as i64 == len);
            match offset(place, position)? {
                1 if !words.contains(&"") => Some((Side::DirectlyAfter, y)),
                back @ ..=-1 if all_have(-back) => Some((Side::DirectlyBefore, y)),
                _ => None,
            }
        }
        ExprKind::Quantified(Quantifier::Exists, name, Some(pred), body) => {
            let PredKind::Compare(comparison, from) = &pred.kind else { return None };
            let ExprKind::At(place, y) = &body.kind else { return None };
            let own = TermKind::Variable(name.clone());
            let plain = place.kind == own && from.kind == *position && symbols(y).is_some();
            match comparison {
                Comparison::Greater if plain => Some((Side::SomewhereAfter, y)),
                Comparison::Less if plain => Some((Side::SomewhereBefore, y)),
                _ => None,
            }
        }
        _ => None,
    }
}

/// `>=from&<=to`.
fn bounds(preds: &[Pred]) -> Option<(&Term, &Term)> {
    let [least, most] = preds else { return None };
    match (&least.kind, &most.kind) {
        (
            PredKind::Compare(Comparison::AtLeast, from),
            PredKind::Compare(Comparison::AtMost, to),
        ) => Some((from, to)),
        _ => None,
    }
}

impl Describer<'_> {
    /// After "position".
    fn place(&self, place: &Term) -> Text {
        match offset(place, &TermKind::Len) {
            Some(back @ ..=0) => {
                let place = back.unsigned_abs().saturating_add(1).to_string();
                text!(self.lang, "{0} from the end", "{0} von hinten", place)
            }
            _ => self.term(place).bracketed_if(measures(Part::Term(place))),
        }
        .tagged(self.numbers.of(Part::Term(place)))
    }

    /// "as the third symbol", or "at position i".
    fn at_place(&self, place: &Term) -> Text {
        let lang = self.lang;
        let named = match (&place.kind, offset(place, &TermKind::Len)) {
            (TermKind::Number(n), _) => ordinal(lang, *n)
                .map(|nth| text!(lang, "as the {0} symbol", "als {0}es Zeichen", nth)),
            (_, Some(0)) => Some(text!(lang, "as the last symbol", "als letztes Zeichen")),
            (_, Some(back @ -9..0)) => ordinal(lang, 1 - back).map(|nth| {
                text!(lang, "as the {0} symbol from the end", "als {0}letztes Zeichen", nth)
            }),
            _ => None,
        };
        named
            .unwrap_or_else(|| text!(lang, "at position {0}", "an Position {0}", self.place(place)))
            .tagged(self.numbers.of(Part::Term(place)))
    }

    pub(super) fn at(&self, place: &Term, x: &Expr) -> Clause {
        let lang = self.lang;
        let starts = finite_words(x).is_some_and(|words| !words.contains(&""));
        if starts && symbols(x).is_none() {
            let (noun, place) = (self.noun(x, Case::Accusative).whole(), self.place(place));
            let (en, de) = ("{0} starting at position {1}", "ab Position {1} das Teilwort {0}");
            return Clause::does(Verb::Have, text!(lang, en, de, noun, place));
        }
        let symbol = match &x.kind {
            _ if starts || x.kind == ExprKind::Any => self.noun(x, Case::Accusative).whole(),
            ExprKind::Not(y) if symbols(y).is_some() => {
                let words = finite_words(y).unwrap_or_default().into_iter().map(Text::word);
                let words = Text::list(words, ", ", Junction::And.word(lang));
                text!(lang, "a symbol other than {0}", "ein anderes Zeichen als {0}", words)
                    .tagged(self.numbers.of(Part::Expr(x)))
            }
            _ => {
                let symbol = self.thing_that(lang.pick("a symbol", "ein Zeichen").into(), x);
                let head = self.at_place(place) + " " + symbol.head;
                return Clause::does(Verb::Have, Phrase { head, tail: symbol.tail });
            }
        };
        Clause::does(Verb::Have, text!(lang, "{0} {1}", "{1} {0}", symbol, self.at_place(place)))
    }

    fn up_to(&self, place: &Term) -> Text {
        match place.kind {
            TermKind::Len => text!(self.lang, "to the end", "bis zum Ende"),
            _ => text!(self.lang, "to position {0}", "bis Position {0}", self.place(place)),
        }
    }

    pub(super) fn range(&self, from: &Term, to: &Term, x: &Expr) -> Clause {
        let lang = self.lang;
        let start = self.place(from);
        let end = self.up_to(to);
        let (en, de) = ("a part from position {0} {1}", "von Position {0} {1} ein Teilwort");
        Clause::does(Verb::Have, self.thing_that(text!(lang, en, de, start, end), x))
    }

    /// The common shapes of "for all positions".
    pub(super) fn at_all_positions(
        &self,
        name: &str,
        pred: Option<&Pred>,
        body: &Expr,
    ) -> Option<Clause> {
        let position = TermKind::Variable(name.to_owned());
        let symbol_at = |x: &'_ Expr, position: &TermKind| matches!(&x.kind, ExprKind::At(place, y) if place.kind == *position && symbols(y).is_some());
        let open = pred.is_none_or(|pred| pred.kind == PredKind::Pos);
        match &body.kind {
            ExprKind::Implies(premise, then) if open && symbol_at(premise, &position) => {
                let ExprKind::At(_, x) = &premise.kind else { return None };
                match &then.kind {
                    ExprKind::Test(place, pred)
                        if place.kind == position
                            && matches!(pred.kind, PredKind::Even | PredKind::Odd) =>
                    {
                        let rest = text!(
                            self.lang,
                            "at an {0} position",
                            "an einer {0}n Position",
                            self.quality(pred)
                        );
                        Some(Clause::fact(
                            self.each_of(x, Case::Nominative),
                            self.lang.pick("is", "steht"),
                            rest,
                        ))
                    }
                    _ => self.neighbours(x, then, &position),
                }
            }
            ExprKind::At(_, x) if symbol_at(body, &position) => {
                let lang = self.lang;
                let kind = match &pred?.kind {
                    PredKind::Pos => Text::default(),
                    PredKind::And(preds) if let Some((from, to)) = bounds(preds) => {
                        let noun = self.noun(x, Case::Accusative).whole();
                        let object = text!(
                            lang,
                            "{0} at every position from {1} {2}",
                            "an jeder Position von {1} {2} {0}",
                            noun,
                            self.place(from),
                            self.up_to(to)
                        );
                        return Some(Clause::does(Verb::Have, object));
                    }
                    PredKind::And(preds) if preds.len() == 2 => {
                        preds.iter().find(|pred| pred.kind == PredKind::Pos)?;
                        let kind = preds.iter().find(|pred| pred.kind != PredKind::Pos)?;
                        match &kind.kind {
                            PredKind::Even | PredKind::Odd => {
                                self.quality(kind) + lang.pick(" ", "n ")
                            }
                            PredKind::Congruent { remainder, .. }
                                if remainder.kind == TermKind::Number(0) =>
                            {
                                let noun = self.noun(x, Case::Accusative).whole();
                                let (en, de) =
                                    ("{0} at every position {1}", "an jeder {1}en Position {0}");
                                return Some(Clause::does(
                                    Verb::Have,
                                    text!(lang, en, de, noun, self.quality(kind)),
                                ));
                            }
                            _ => return None,
                        }
                    }
                    _ => return None,
                };
                let noun = self.noun(x, Case::Accusative).whole();
                let object =
                    text!(lang, "{0} at every {1}position", "an jeder {1}Position {0}", noun, kind);
                Some(Clause::does(Verb::Have, object))
            }
            ExprKind::Quantified(Quantifier::Forall, second, None, inner) if pred.is_none() => {
                let later = TermKind::Variable(second.clone());
                let ExprKind::Implies(premise, order) = &inner.kind else { return None };
                let ExprKind::And(both) = &premise.kind else { return None };
                let ExprKind::Test(first, before) = &order.kind else { return None };
                let [x, y] = both.as_slice() else { return None };
                let ordered = first.kind == position
                    && position != later
                    && before.kind == PredKind::Compare(Comparison::Less, later.clone().into());
                match (&x.kind, &y.kind) {
                    (ExprKind::At(_, a), ExprKind::At(_, b))
                        if ordered && symbol_at(x, &position) && symbol_at(y, &later) =>
                    {
                        let (a, b) =
                            (self.each_of(a, Case::Nominative), self.each_of(b, Case::Dative));
                        let rest = text!(self.lang, "before {0}", "vor {0}", b);
                        Some(Clause::fact(a, self.lang.pick("comes", "steht"), rest))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// "every a".
    pub(crate) fn each_of(&self, x: &Expr, case: Case) -> Text {
        let unit = self.unit(x, Counting::Occurrences);
        text!(self.lang, "every {1}", "{0} {1}", case.jedes(unit.gender), unit.one)
    }

    fn edge_of_word(&self, pred: &Pred) -> Option<Text> {
        let PredKind::Compare(Comparison::Equal, place) = &pred.kind else { return None };
        match place.kind {
            TermKind::Number(1) => Some(text!(self.lang, "at the start", "am Anfang")),
            TermKind::Len => Some(text!(self.lang, "at the end", "am Ende")),
            _ => None,
        }
    }

    fn neighbours(&self, x: &Expr, then: &Expr, position: &TermKind) -> Option<Clause> {
        let lang = self.lang;
        let (junction, demands) = match &then.kind {
            ExprKind::And(xs) => (Junction::And, xs.as_slice()),
            ExprKind::Or(xs) => (Junction::Or, xs.as_slice()),
            _ => (Junction::And, std::slice::from_ref(then)),
        };
        let phrase = |demand: &Expr| {
            let (en, de, y) = match (neighbour(demand, position), &demand.kind) {
                (Some((Side::DirectlyAfter, y)), _) => {
                    ("directly followed by {0}", "direkt vor {0}", y)
                }
                (Some((Side::DirectlyBefore, y)), _) => {
                    ("directly preceded by {0}", "direkt nach {0}", y)
                }
                (Some((Side::SomewhereAfter, y)), _) => {
                    ("followed somewhere later by {0}", "irgendwo vor {0}", y)
                }
                (Some((Side::SomewhereBefore, y)), _) => {
                    ("preceded somewhere earlier by {0}", "irgendwo nach {0}", y)
                }
                (None, ExprKind::Test(place, pred)) if place.kind == *position => {
                    return self.edge_of_word(pred);
                }
                _ => return None,
            };
            let noun = self.noun(y, Case::Dative).whole();
            let noun = noun.bracketed_if(demands.len() > 1 && matches!(y.kind, ExprKind::Or(_)));
            Some(text!(lang, en, de, noun))
        };
        let phrases = demands
            .iter()
            .map(|demand| Some(phrase(demand)?.tagged(self.numbers.of(Part::Expr(demand)))));
        let phrases: Vec<_> = phrases.collect::<Option<_>>()?;
        if let (Lang::De, Some((side, y))) = (lang, neighbour(then, position)) {
            let (before, case, verb, how) = match side {
                Side::DirectlyAfter => ("auf ", Case::Accusative, "folgt", "direkt "),
                Side::SomewhereAfter => ("auf ", Case::Accusative, "folgt", "irgendwann "),
                Side::DirectlyBefore => ("direkt vor ", Case::Dative, "steht", ""),
                Side::SomewhereBefore => ("irgendwo vor ", Case::Dative, "steht", ""),
            };
            let rest =
                self.noun(y, Case::Nominative).after(how).tagged(self.numbers.of(Part::Expr(then)));
            return Some(Clause::fact(Text::from(before) + self.each_of(x, case), verb, rest));
        }
        let rest = Text::list(phrases, ", ", junction.word(lang));
        Some(Clause::fact(self.each_of(x, Case::Nominative), lang.pick("is", "steht"), rest))
    }
}
