//! Why a word fits a description or doesn't: true statements about the word, and marks on it.
//!
//! Every statement is checked with the exact evaluator.

mod probe;
mod sequence;

use probe::{Probe, assigned};

use super::report::{Mark, Reason};

use crate::alphabet::Alphabet;
use crate::budget::{Budget, Limited};
use crate::describe::{Describer, Text, constant_bound, finite_words, text};
use crate::edit::{has_variable, origin};
use crate::lang::Lang;
use crate::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, Portion, Quantifier, Term, TermKind,
};

const MAX_REASONS: usize = 4;

struct Why<'a> {
    attempt: &'a Expr,
    probe: Probe<'a>,
    describer: &'a Describer<'a>,
    lang: Lang,
    word: Text,
    /// Whether the word fits the whole description. If not, what is marked breaks it.
    fits: bool,
}

/// `attempt` has its origins set, and `word` is over the alphabet. Never empty.
pub fn reasons(
    attempt: &Expr,
    word: &str,
    fits: bool,
    alphabet: &Alphabet,
    lang: Lang,
    budget: &Budget,
) -> Vec<Reason> {
    let describer = &Describer::new(attempt, alphabet, lang);
    let probe = Probe::new(word, alphabet, budget);
    let why = Why { attempt, probe, describer, lang, word: Text::example(word), fits };
    let mut reasons = why
        .reasons(attempt)
        .unwrap_or_else(|_| vec![why.reason(attempt, fits, Text::default(), vec![])]);
    reasons.truncate(MAX_REASONS);
    reasons
}

impl Why<'_> {
    fn reasons(&self, x: &Expr) -> Limited<Vec<Reason>> {
        let holds = self.probe.holds(x)?;
        let all = |xs: &[&Expr]| {
            Ok(xs.iter().map(|x| self.reasons(x)).collect::<Limited<Vec<_>>>()?.concat())
        };
        match &x.kind {
            ExprKind::And(xs) | ExprKind::Or(xs) if finite_words(x).is_none() => {
                // One operand decides a true "or" and a false "and".
                let one_decides = holds == matches!(x.kind, ExprKind::Or(_));
                for x in xs.iter().filter(|_| one_decides) {
                    if self.probe.holds(x)? == holds {
                        return self.reasons(x);
                    }
                }
                all(&xs.iter().take(MAX_REASONS).collect::<Vec<_>>())
            }
            ExprKind::Not(x) if !holds && !self.fits => {
                let forbidden = text!(
                    self.lang,
                    "Your description rules that out.",
                    "Deine Beschreibung schließt das aus."
                );
                Ok(followed_by(self.reasons(x)?, forbidden))
            }
            ExprKind::Not(x) => self.reasons(x),
            ExprKind::Implies(premise, _) if !self.probe.holds(premise)? => {
                let moot = text!(
                    self.lang,
                    "So your “if” demands nothing of it.",
                    "Dein „wenn“ verlangt hier also nichts."
                );
                Ok(followed_by(self.reasons(premise)?, moot))
            }
            ExprKind::Implies(x, y) | ExprKind::Iff(x, y) | ExprKind::Xor(x, y) => all(&[x, y]),
            ExprKind::Alph(symbols, inner) => {
                let foreign = self
                    .probe
                    .symbols()
                    .iter()
                    .enumerate()
                    .filter(|(_, symbol)| !symbols.contains(symbol));
                let marks: Vec<_> =
                    foreign.map(|(place, _)| self.mark([place, place + 1])).collect();
                let only = Expr::new(
                    ExprKind::Alph(symbols.clone(), Box::new(ExprKind::True.into())),
                    x.span,
                );
                if marks.is_empty() {
                    self.reasons(inner)
                } else {
                    Ok(vec![self.reason(&only, false, Text::default(), marks)])
                }
            }
            ExprKind::Quantified(Quantifier::Exists, ..) if holds => self.with_values(x),
            _ => {
                let (detail, marks) = self.evidence(x, holds)?;
                Ok(vec![self.reason(x, holds, detail, marks)])
            }
        }
    }

    fn reason(&self, x: &Expr, holds: bool, detail: Text, mut marks: Vec<Mark>) -> Reason {
        let node = origin(Part::Expr(x)).unwrap_or_default();
        marks.retain(|mark| mark.span[0] < mark.span[1]);
        let statement = match x.kind {
            ExprKind::Eps if holds => text!(
                self.lang,
                "{0} is the empty word, which you mention on its own.",
                "{0} ist das leere Wort, das du eigens nennst.",
                &self.word
            ),
            ExprKind::Concat(_) => self.describer.about(self.as_written(x), holds, &self.word),
            _ => self.describer.about(x, holds, &self.word),
        }
        .tagged(Some(node));
        Reason { node, text: Text::spaced([statement, detail]), marks }
    }

    /// x with its variables, where values have been put in: "n a's" is plainer than "no a".
    fn as_written<'x>(&'x self, x: &'x Expr) -> &'x Expr {
        match origin(Part::Expr(x)).and_then(|node| self.attempt.parts().nth(node)) {
            Some(Part::Expr(written)) => written,
            _ => x,
        }
    }

    fn mark(&self, span: [usize; 2]) -> Mark {
        Mark { span, breaks: !self.fits, label: None }
    }

    /// The spans are in the order of their starts. Those that overlap become one mark.
    fn marks(&self, mut spans: Vec<[usize; 2]>) -> Vec<Mark> {
        spans.dedup_by(|next, kept| {
            let overlaps = next[0] < kept[1];
            kept[1] = if overlaps { kept[1].max(next[1]) } else { kept[1] };
            overlaps
        });
        spans.into_iter().map(|span| self.mark(span)).collect()
    }

    /// The reasons of the body of `EX`, with the values that make it true.
    fn with_values(&self, x: &Expr) -> Limited<Vec<Reason>> {
        let (mut body, mut values) = (x.clone(), Vec::new());
        while let ExprKind::Quantified(Quantifier::Exists, name, ..) = &body.kind {
            let Some((value, inner)) = self.probe.deciding_value(&body)? else {
                return Ok(vec![self.reason(x, true, Text::default(), vec![])]);
            };
            values.push(Text::variable(name) + " = " + value.text());
            body = inner;
        }
        let values = Text::list(values, ", ", self.lang.pick(" and ", " und "));
        let mut reasons = self.reasons(&body)?;
        // What only compares the chosen numbers says nothing about the word.
        let is_about_word = |reason: &Reason| {
            let part = x.parts().find(|part| origin(*part) == Some(reason.node));
            !matches!(part, Some(test @ Part::Expr(Expr { kind: ExprKind::Test(..), .. })) if !crate::describe::measures(test))
        };
        if reasons.iter().any(is_about_word) {
            reasons.retain(is_about_word);
        }
        reasons[0].text =
            text!(self.lang, "With {0}: {1}", "Mit {0}: {1}", values, &reasons[0].text);
        Ok(reasons)
    }

    /// What there is to add to the bare statement, and to mark.
    fn evidence(&self, x: &Expr, holds: bool) -> Limited<(Text, Vec<Mark>)> {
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
                return self.counts(x);
            }
            ExprKind::Counted(place @ (Counter::Begin | Counter::End), pred, item) => {
                let edge =
                    |n: usize| if *place == Counter::Begin { [0, n] } else { [len - n, len] };
                let run = crate::edit::rep(None, (**item).clone());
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
                return self.exception(probe.first(&crate::edit::not((**each).clone()), portions)?);
            }
            ExprKind::EveryBlock(item, each) => {
                let blocks = probe.blocks(item)?;
                if !holds {
                    return self.exception(
                        probe.first(&crate::edit::not((**each).clone()), blocks.into_iter())?,
                    );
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
    fn counts(&self, x: &Expr) -> Limited<(Text, Vec<Mark>)> {
        let counted = |item: &Expr| crate::edit::count(item.clone());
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
        for measure in measures.iter().take(3) {
            let Some(value) = self.probe.value(measure)? else { continue };
            values.push(text!(
                self.lang,
                "{0} is {1}",
                "{0} ist {1}",
                self.describer.term(measure),
                value.to_string()
            ));
            // With two counts marked, nearly every symbol would be.
            spans = match &measure.kind {
                TermKind::Count(item) if spans.is_empty() => self.probe.occurrences(item)?,
                TermKind::Blocks(item, None) if spans.is_empty() => self.probe.blocks(item)?,
                _ => spans,
            };
        }
        let detail = if values.is_empty() {
            Text::default()
        } else {
            Text::list(values, ", ", self.lang.pick(", and ", " und ")).capitalised() + "."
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

fn followed_by(mut reasons: Vec<Reason>, remark: Text) -> Vec<Reason> {
    if let Some(last) = reasons.last_mut() {
        last.text = Text::spaced([std::mem::take(&mut last.text), remark]);
    }
    reasons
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
