//! What there is to point at in the word, for each construct.

use super::Why;
use super::probe::{self, assigned};
use crate::base::budget::Limited;
use crate::language::edit::finite_words;
use crate::language::edit::{exactly, has_variable, number};
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, Portion, Pred, Quantifier, Term, TermKind,
};
use crate::sentences::describe::{Case, Counting, Text, constant_bound, text};
use crate::tutor::explain::report::Mark;

impl Why<'_> {
    /// What there is to add to the bare statement, and to mark.
    pub(super) fn evidence(&self, x: &Expr, holds: bool) -> Limited<(Text, Vec<Mark>)> {
        let (probe, len) = (&self.probe, self.probe.len());
        let spans = match &x.kind {
            ExprKind::Concat(xs) => return self.sequence(xs, holds),
            ExprKind::Counted(Counter::Rep, _, item) if !holds => return self.repetition(item),
            ExprKind::Quantified(Quantifier::Exists, ..) => return self.untied(x),
            ExprKind::Quantified(..) => return self.each_position(x, holds),
            ExprKind::Counted(Counter::Has, pred, item)
                if pred
                    .as_ref()
                    .is_none_or(|pred| constant_bound(pred) == Some((Comparison::AtLeast, 1))) =>
            {
                probe.occurrences(item)?.into_iter().take(1).collect()
            }
            ExprKind::Test(..) | ExprKind::Counted(Counter::Has, ..) | ExprKind::Cons(_) => {
                return self.counts(x, holds);
            }
            ExprKind::Counted(place @ (Counter::Begin | Counter::End), pred, item) => {
                let edge =
                    |n: usize| if *place == Counter::Begin { [0, n] } else { [len - n, len] };
                let run = crate::language::edit::rep(None, (**item).clone());
                let found = match pred {
                    Some(_) => probe.first(&run, (1..=len).rev().map(edge))?,
                    None => probe.first(item, (0..=len).map(edge))?,
                };
                let longest =
                    finite_words(item).into_iter().flatten().map(|word| word.chars().count()).max();
                found.or(longest.filter(|_| !holds).map(|n| edge(n.min(len)))).into_iter().collect()
            }
            ExprKind::At(place, item) => {
                let longest =
                    finite_words(item).into_iter().flatten().map(|word| word.chars().count()).max();
                let start = probe.value(place)?.filter(|place| (1..=len).contains(place));
                start
                    .map(|place| [place - 1, len.min(place - 1 + longest.unwrap_or(1))])
                    .into_iter()
                    .collect()
            }
            ExprKind::Range(from, to, _) => match (probe.value(from)?, probe.value(to)?) {
                (Some(from @ 1..), Some(to)) if to <= len => vec![[from - 1, to]],
                _ => vec![],
            },
            ExprKind::Every(portion, each) if !holds => {
                let portions = probe.factors().filter(|&[start, end]| match portion {
                    Portion::Prefix => start == 0,
                    Portion::Suffix => end == len,
                    Portion::Factor => true,
                });
                return self.exception(
                    probe.first(&crate::language::edit::not((**each).clone()), portions)?,
                );
            }
            ExprKind::EveryBlock(item, each) => {
                let blocks = probe.blocks(item)?;
                if !holds {
                    return self.exception(probe.first(
                        &crate::language::edit::not((**each).clone()),
                        blocks.into_iter(),
                    )?);
                }
                blocks
            }
            ExprKind::Subsequence(pattern) if holds => match &pattern.kind {
                ExprKind::Word(pattern) => {
                    let mut rest = probe.symbols().iter().enumerate();
                    let places =
                        pattern.chars().filter_map(|symbol| rest.find(|(_, own)| **own == symbol));
                    places.map(|(place, _)| [place, place + 1]).collect()
                }
                _ => vec![],
            },
            _ if holds => vec![[0, len]],
            _ => vec![],
        };
        Ok((Text::default(), self.marks(spans)))
    }

    fn exception(&self, span: Option<[usize; 2]>) -> Limited<(Text, Vec<Mark>)> {
        let detail = span.map(|span| {
            text!(self.lang, "It fails for {0}.", "Für {0} gilt es nicht.", self.probe.spell(span))
        });
        Ok((detail.unwrap_or_default(), self.marks(span.into_iter().collect())))
    }

    /// The values of what x counts or measures.
    fn counts(&self, x: &Expr, holds: bool) -> Limited<(Text, Vec<Mark>)> {
        let counted = |item: &Expr| crate::language::edit::count(item.clone());
        let mut measures: Vec<Term> = match &x.kind {
            ExprKind::Counted(.., item) => vec![counted(item)],
            ExprKind::Cons(items) => items
                .iter()
                .filter(|(pred, _)| pred.is_some())
                .map(|(_, item)| counted(item))
                .collect(),
            _ => outer_measures(Part::Expr(x)),
        };
        measures.dedup();
        let (mut values, mut spans) = (Vec::new(), Vec::new());
        let are_counts = measures.iter().all(|own| matches!(own.kind, TermKind::Count(_)));
        for measure in measures.iter().take(3) {
            let Some(value) = self.probe.value(measure)? else { continue };
            values.push(match &measure.kind {
                TermKind::Count(item) if are_counts => {
                    let unit = self.describer.unit(item, Counting::Occurrences);
                    let amount = exactly(number(value as i64));
                    self.describer.amount(&amount, &unit, Case::Accusative, false).whole()
                }
                _ => {
                    let name = self.describer.term(measure);
                    text!(self.lang, "{0} is {1}", "{0} ist {1}", name, value.to_string())
                }
            });
            // With two counts marked, nearly every symbol would be.
            spans = match &measure.kind {
                TermKind::Count(item) if spans.is_empty() => self.probe.occurrences(item)?,
                TermKind::Blocks(item, None) if spans.is_empty() => self.probe.blocks(item)?,
                _ => spans,
            };
        }
        let is_stated = holds
            && matches!(
                x.parts().find_map(as_pred).and_then(constant_bound),
                Some((Comparison::Equal, _))
            )
            && values.len() == 1;
        let detail = match Text::list(values, ", ", self.lang.pick(" and ", " und ")) {
            values if values.is_empty() || is_stated => Text::default(),
            values if are_counts => text!(self.lang, "It has {0}.", "Es hat {0}.", values),
            values => values.capitalised() + ".",
        };
        Ok((detail, self.marks(spans)))
    }

    /// `FORALL`: the position that breaks it, or else those that it speaks of.
    fn each_position(&self, x: &Expr, holds: bool) -> Limited<(Text, Vec<Mark>)> {
        let ExprKind::Quantified(_, name, _, body) = &x.kind else { return Ok(Default::default()) };
        let premise = match &body.kind {
            ExprKind::Implies(premise, _) => premise,
            _ => body,
        };
        let position = TermKind::Variable(name.clone());
        let is_position = matches!(&premise.kind, ExprKind::At(place, item) if place.kind == position && !has_variable(Part::Expr(item)));
        if !holds {
            let Some((value, _)) = self.probe.deciding_value(x)? else {
                return Ok(Default::default());
            };
            return Ok(match value {
                probe::Value::Number(place)
                    if is_position && (1..=self.probe.len()).contains(&place) =>
                {
                    let detail = text!(
                        self.lang,
                        "Look at position {0}.",
                        "Schau dir Position {0} an.",
                        place.to_string()
                    );
                    (detail, self.marks(vec![[place - 1, place]]))
                }
                _ => (
                    text!(
                        self.lang,
                        "It fails for {0} = {1}.",
                        "Für {0} = {1} gilt es nicht.",
                        Text::variable(name),
                        value.text()
                    ),
                    vec![],
                ),
            });
        }
        if is_position && self.probe.len() == 0 {
            let (en, de) = (
                "It has no positions, so nothing can break the rule.",
                "Es hat gar keine Positionen, also kann nichts die Regel verletzen.",
            );
            return Ok((self.lang.pick(en, de).into(), vec![]));
        }
        let (ExprKind::Implies(..), ExprKind::At(_, item), true) =
            (&body.kind, &premise.kind, is_position)
        else {
            return Ok(Default::default());
        };
        let mut spans = Vec::new();
        for place in 1..=self.probe.len() {
            if self.probe.holds(&assigned(premise, name, &probe::Value::Number(place)))? {
                spans.push([place - 1, place]);
            }
        }
        let none = || {
            let (en, de) = (
                "There is no {0} in it, so nothing can break the rule.",
                "{0} kommt darin gar nicht vor, also kann nichts die Regel verletzen.",
            );
            text!(self.lang, en, de, self.describer.name(item))
        };
        let vacuous = spans.is_empty() && matches!(item.kind, ExprKind::Word(_));
        Ok((if vacuous { none() } else { Text::default() }, self.marks(spans)))
    }
}

fn as_pred(part: Part<'_>) -> Option<&Pred> {
    if let Part::Pred(pred) = part { Some(pred) } else { None }
}

/// The counts and lengths in x that are read on the same word as x.
fn outer_measures(x: Part) -> Vec<Term> {
    let of = |part| match part {
        Part::Term(
            term @ Term {
                kind: TermKind::Len | TermKind::Count(_) | TermKind::Blocks(..) | TermKind::Value(_),
                ..
            },
        ) => vec![term.clone()],
        _ => outer_measures(part),
    };
    x.children().into_iter().flat_map(of).collect()
}
