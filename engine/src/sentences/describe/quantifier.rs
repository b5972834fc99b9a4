//! Quantifiers: "…, for some n ≥ 1" where that is safe, else "there is a number n such that …".

use super::Describer;
use super::clause::{Clause, Form, Junction};
use super::neighbours::ranges_as_neighbours;
use super::text::{Text, text};
use crate::language::syntax::{Expr, ExprKind, Part, Pred, PredKind, Quantifier};

/// A variable as it is bound.
struct Binding<'a> {
    name: Text,
    is_word: bool,
    pred: Option<&'a Pred>,
}

impl Describer<'_> {
    /// x starts with a quantifier.
    pub(super) fn quantified(&self, x: &Expr) -> Clause {
        let lang = self.lang;
        let ExprKind::Quantified(quantifier, name, pred, inner) = &x.kind else {
            return self.clause(x);
        };
        if let Some(neighbours) = ranges_as_neighbours(x) {
            return self.clause(&neighbours);
        }
        if *quantifier == Quantifier::Forall
            && let Some(idiom) = self.at_all_positions(name, pred.as_ref(), inner)
        {
            return idiom;
        }
        let (mut bindings, mut body) = (Vec::new(), x);
        while let ExprKind::Quantified(own, name, pred, inner) = &body.kind
            && own == quantifier
        {
            let text = Text::variable(name).tagged(self.numbers.of(Part::Expr(body)));
            bindings.push(Binding {
                name: text,
                is_word: inner.uses_as_word(name),
                pred: pred.as_ref(),
            });
            body = inner;
        }
        let binds = |part| matches!(part, Part::Expr(Expr { kind: ExprKind::Quantified(..), .. }));
        if *quantifier == Quantifier::Exists && !body.parts().any(binds) {
            return self.for_some(&bindings, body);
        }
        let named = bindings.iter().map(|binding| {
            let (en, de) = match (quantifier, binding.is_word) {
                (Quantifier::Exists, true) => ("a word {0}", "ein Wort {0}"),
                (Quantifier::Exists, false) => ("a number {0}", "eine Zahl {0}"),
                (Quantifier::Forall, true) => ("every word {0}", "jedes Wort {0}"),
                (Quantifier::Forall, false) => ("every number {0}", "jede Zahl {0}"),
            };
            text!(lang, en, de, binding.name.clone() + self.restriction(binding.pred))
        });
        let named = Text::list(named, ", ", Junction::And.word(lang));
        let binder = match quantifier {
            Quantifier::Exists => {
                text!(lang, "there is {0} such that ", "es gibt {0}, sodass gilt: ", named)
            }
            Quantifier::Forall => text!(lang, "for {0}, ", "für {0} gilt: ", named),
        };
        Form::Under { binder, body: Box::new(self.clause(body)) }.into()
    }

    /// What follows a variable's name: " ≥ 1", or " (even)".
    fn restriction(&self, pred: Option<&Pred>) -> Text {
        let Some(pred) = pred else { return Text::default() };
        Text::from(" ") + self.inequality(pred).unwrap_or_else(|| self.quality(pred).bracketed())
    }

    fn for_some(&self, bindings: &[Binding], body: &Expr) -> Clause {
        let lang = self.lang;
        let and = Junction::And.word(lang);
        // Comparisons of the variables alone go with them: "for some i, j ≥ 0 with i < j".
        let formula = |x: &Expr| match &x.kind {
            ExprKind::Test(term, pred) => {
                Some(self.formula(term, pred)?.tagged(self.numbers.of(Part::Expr(x))))
            }
            _ => None,
        };
        let (formulas, clause) = match &body.kind {
            ExprKind::And(xs) if xs.iter().any(|x| formula(x).is_none()) => {
                let others = xs.iter().filter(|x| formula(x).is_none()).map(|x| self.clause(x));
                (xs.iter().filter_map(formula).collect(), Clause::joined(Junction::And, others))
            }
            _ => (vec![], self.clause(body)),
        };
        let groups = bindings.chunk_by(|first, next| {
            let shared = |pred: &Pred| matches!(pred.kind, PredKind::Compare(..));
            (first.is_word, first.pred) == (next.is_word, next.pred)
                && first.pred.is_none_or(shared)
        });
        let (mut some, mut any) = (Vec::new(), Vec::new());
        for group in groups {
            let names = Text::list(group.iter().map(|binding| binding.name.clone()), ", ", ", ");
            let names = match group[0].pred {
                None if !group[0].is_word => names + " ≥ 0",
                pred => names + self.restriction(pred),
            };
            let (en, de) = match (group[0].is_word, group.len()) {
                (true, 1) => ("some word {0}", "ein Wort {0}"),
                (true, _) => ("some words {0}", "gewisse Wörter {0}"),
                (false, 1) => ("some {0}", "ein {0}"),
                (false, _) => ("some {0}", "gewisse {0}"),
            };
            some.push(text!(lang, en, de, &names));
            any.push(names);
        }
        let with = match formulas.is_empty() {
            true => Text::default(),
            false => text!(lang, " with {0}", " mit {0}", Text::list(formulas, ", ", and)),
        };
        let binder = text!(lang, "for {0}{1}", "für {0}{1}", Text::list(some, ", ", and), &with);
        let denial = text!(
            lang,
            "for any {0}{1}",
            "egal wie man {0}{1} wählt",
            Text::list(any, ", ", and),
            with
        );
        Form::ForSome { binder, denial, body: Box::new(clause) }.into()
    }
}
