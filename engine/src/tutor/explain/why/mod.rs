//! Why a word fits a description or doesn't: true statements about the word, and marks on it.
//!
//! Every statement is checked with the exact evaluator.

mod evidence;
mod probe;
mod sequence;

use probe::Probe;

use super::Task;
use super::report::{Mark, Reason, WhyHint};
use crate::base::budget::{Budget, Limited};
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::edit::origin;
use crate::language::syntax::{Comparison, Counter, Expr, ExprKind, Part, PredKind, Quantifier};
use crate::sentences::describe::{Describer, Text, constant_bound, text};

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

/// `attempt` has its origins set, and `word` is over the alphabet.
pub fn hint(attempt: &Expr, word: &str, fits: bool, task: &Task, budget: &Budget) -> WhyHint {
    let Task { alphabet, lang, .. } = *task;
    let describer = &Describer::new(attempt, alphabet, lang);
    let probe = Probe::new(word, alphabet, budget);
    let why = Why { attempt, probe, describer, lang, word: Text::example(word), fits };
    let mut reasons = why
        .reasons(attempt)
        .unwrap_or_else(|_| vec![why.reason(attempt, fits, Text::default(), vec![])]);
    reasons.truncate(MAX_REASONS);
    let (en, de) = match fits {
        true => ("Why your description lets in {0}:", "Warum deine Beschreibung {0} zulässt:"),
        false => ("Why your description leaves out {0}:", "Warum deine Beschreibung {0} auslässt:"),
    };
    WhyHint { text: text!(lang, en, de, why.word), reasons }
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
            ExprKind::Eps if holds && self.fits => text!(
                self.lang,
                "{0} is the empty word, which you mention on its own.",
                "{0} ist das leere Wort, das du eigens nennst.",
                &self.word
            ),
            _ if !holds && let Some(opposite) = opposite(x) => {
                self.describer.about(&opposite, true, &self.word).untagged()
            }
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
            !matches!(part, Some(test @ Part::Expr(Expr { kind: ExprKind::Test(..), .. })) if !crate::sentences::describe::measures(test))
        };
        if reasons.iter().any(is_about_word) {
            reasons.retain(is_about_word);
        }
        reasons[0].text =
            text!(self.lang, "With {0}: {1}", "Mit {0}: {1}", values, &reasons[0].text);
        Ok(reasons)
    }
}

/// "Has more than two" is plainer than "does not have at most two".
fn opposite(x: &Expr) -> Option<Expr> {
    let mut opposite = x.clone();
    let (ExprKind::Test(_, pred) | ExprKind::Counted(Counter::Has, Some(pred), _)) =
        &mut opposite.kind
    else {
        return None;
    };
    let is_presence = constant_bound(pred) == Some((Comparison::AtLeast, 1));
    match &mut pred.kind {
        PredKind::Compare(own @ Comparison::AtMost, _) => *own = Comparison::Greater,
        PredKind::Compare(own @ Comparison::AtLeast, _) if !is_presence => *own = Comparison::Less,
        PredKind::Congruent { negated, .. } => *negated = !*negated,
        _ => return None,
    }
    Some(opposite)
}

fn followed_by(mut reasons: Vec<Reason>, remark: Text) -> Vec<Reason> {
    if let Some(last) = reasons.last_mut() {
        last.text = Text::spaced([std::mem::take(&mut last.text), remark]);
    }
    reasons
}
