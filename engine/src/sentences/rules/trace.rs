//! Which rules gave a text its first reading. The forest keeps only meanings, so this finds again
//! how the winning one was built.

use super::chart::Edge;
use super::cost::Cost;
use super::forest::{Filling, Forest};
use super::value::Value;
use super::{MAX_STEPS, Parses, Refusal, read, screen};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::syntax::Span;
use crate::sentences::Glossary;

/// A rule, and the phrase that it read.
pub struct Applied {
    pub depth: usize,
    pub span: Span,
    pub line: &'static str,
}

/// Parents come before their children.
pub fn trace(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
) -> Result<(Parses, Vec<Applied>), Refusal> {
    screen(text, alphabet).map_or(Ok(()), Err)?;
    // Finding the rules again takes steps too.
    let (mut applied, budget) = (Vec::new(), Budget::new(4 * MAX_STEPS));
    let parses =
        read(text, alphabet, lang, &[], &Glossary::default(), &budget, Some(&mut applied))?;
    Ok((parses, applied))
}

/// Rules that only rename each other could go round in a circle.
const MAX_DEPTH: usize = 100;

impl Forest<'_> {
    /// `wholes` are the phrases that may be the whole text.
    pub fn derivation(
        &mut self,
        wholes: &[usize],
        (cost, meaning): &(Cost, Value),
    ) -> Vec<Applied> {
        let mut out = Vec::new();
        for &edge in wholes {
            let Some(margins) = self.margins(edge) else { continue };
            let meanings = self.meanings(edge);
            if let Some(own) = meanings
                .iter()
                .find(|own| margins + own.0 == *cost && own.1.as_ref() == Some(meaning))
            {
                let Edge { from, to, .. } = self.chart.edges[edge];
                self.trace_gap(0, from, 0, &mut out);
                self.trace_phrase(edge, own, 0, &mut out);
                self.trace_gap(to, self.scan.words.len(), 0, &mut out);
                break;
            }
        }
        out
    }

    fn trace_phrase(
        &mut self,
        edge: usize,
        wanted: &(Cost, Option<Value>),
        depth: usize,
        out: &mut Vec<Applied>,
    ) {
        let (chart, grammar) = (self.chart, self.rewriter.grammar);
        let span = self.scan.span(chart.edges[edge].from, chart.edges[edge].to);
        for item in chart
            .builders(&chart.edges[edge])
            .map(|item| item as usize)
            .filter(|_| depth < MAX_DEPTH)
        {
            let (rule, fillings) =
                (&grammar.rules[chart.items[item].rule as usize], self.fillings(item));
            let gives = |own: &&(Cost, Filling)| {
                own.0 + rule.cost == wanted.0
                    && self.meaning_of(rule, &own.1, span).as_ref() == Some(&wanted.1)
            };
            if let Some(filling) = fillings.iter().find(gives) {
                out.extend((!rule.line.is_empty()).then_some(Applied {
                    depth,
                    span,
                    line: rule.line,
                }));
                return self.trace_elements(
                    item,
                    filling,
                    depth + usize::from(!rule.line.is_empty()),
                    out,
                );
            }
        }
    }

    fn trace_elements(
        &mut self,
        item: usize,
        (cost, filling): &(Cost, Filling),
        depth: usize,
        out: &mut Vec<Applied>,
    ) {
        let chart = self.chart;
        for step in chart.steps(item) {
            let (edge, element) = (step.edge as usize, usize::from(step.element));
            let gap = (usize::from(step.gap_from), chart.edges[edge].from);
            let (Some(gap_cost), meanings) = (self.gap(gap.0, gap.1), self.meanings(edge)) else {
                continue;
            };
            let Some(own) = meanings.iter().find(|own| own.1 == filling[element]) else { continue };
            let mut before = filling.clone();
            before[element] = None;
            match &step.earlier.map(|earlier| (earlier as usize, self.fillings(earlier as usize))) {
                None if own.0 == *cost && before == Filling::default() => {}
                Some((earlier, fillings))
                    if let Some(head) = fillings
                        .iter()
                        .find(|head| head.1 == before && head.0 + gap_cost + own.0 == *cost) =>
                {
                    self.trace_elements(*earlier, head, depth, out);
                    self.trace_gap(gap.0, gap.1, depth, out);
                }
                _ => continue,
            }
            return self.trace_phrase(edge, own, depth, out);
        }
    }

    fn trace_gap(&mut self, from: usize, to: usize, depth: usize, out: &mut Vec<Applied>) {
        if let Some((_, filler)) = self.last_filler(from, to).filter(|_| from < to) {
            self.trace_gap(from, self.chart.edges[filler].from, depth, out);
            let meanings = self.meanings(filler);
            self.trace_phrase(filler, &meanings[0], depth, out);
        }
    }
}
