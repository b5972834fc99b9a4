//! How a word is cut into the parts of a sequence, or how far that goes.

use super::Why;
use super::probe::Stretch;
use crate::base::budget::Limited;
use crate::language::edit::{concat, free_variables, rep};
use crate::language::syntax::{Counter, Expr, ExprKind, Quantifier};
use crate::sentences::describe::{Case, Text, text};
use crate::tutor::explain::report::Mark;

impl Why<'_> {
    /// The stretches of the leading parts, for the cut that gets furthest into the word.
    fn best_cut(&self, parts: &[Expr]) -> Limited<Vec<Stretch>> {
        let len = self.probe.len();
        // For each position that the parts so far can reach, a way to get there.
        let mut cuts = vec![None; len + 1];
        cuts[0] = Some(Vec::new());
        let mut best = (0, Vec::new());
        for part in parts {
            let matches = self.probe.matcher(part)?;
            let mut next = vec![None; len + 1];
            for (start, cut) in cuts.iter().enumerate() {
                let Some(cut) = cut else { continue };
                for (end, way) in next.iter_mut().enumerate().skip(start) {
                    if matches([start, end])? {
                        *way = Some([cut.as_slice(), &[[start, end]]].concat());
                    }
                }
            }
            cuts = next;
            let furthest =
                cuts.iter().enumerate().rev().find_map(|(end, cut)| Some((end, cut.clone()?)));
            best = furthest.filter(|(end, _)| *end >= best.0).unwrap_or(best);
        }
        Ok(best.1)
    }

    fn label(&self, part: &Expr) -> Text {
        self.describer.noun(self.as_written(part), Case::Nominative).whole().without_comma()
    }

    fn labelled(&self, parts: &[Expr], cut: &[Stretch]) -> Vec<Mark> {
        let label = |part| Some(self.label(part));
        parts
            .iter()
            .zip(cut)
            .map(|(part, &span)| Mark { span, breaks: false, label: label(part) })
            .collect()
    }

    pub(super) fn sequence(&self, parts: &[Expr], holds: bool) -> Limited<(Text, Vec<Mark>)> {
        let (lang, len) = (self.lang, self.probe.len());
        let cut = self.best_cut(parts)?;
        let mut marks = self.labelled(parts, &cut);
        let end = cut.last().map_or(0, |[_, end]| *end);
        if holds {
            let empty = parts
                .iter()
                .zip(&cut)
                .find(|(part, [start, end])| start == end && part.kind != ExprKind::True);
            let detail = empty.map(|(part, _)| match len {
                0 => text!(lang, "Each part is empty here.", "Hier ist jeder Teil leer."),
                _ => text!(
                    lang,
                    "The part “{0}” is empty here.",
                    "Der Teil „{0}“ ist hier leer.",
                    self.label(part)
                ),
            });
            return Ok((detail.unwrap_or_default(), marks));
        }
        let detail = match parts.get(cut.len()) {
            None => text!(
                lang,
                "At best, {0} is left over at the end.",
                "Bestenfalls bleibt am Ende {0} übrig.",
                self.probe.spell([end, len])
            ),
            Some(part) => {
                let noun = self.describer.noun(self.as_written(part), Case::Accusative).whole();
                let (en, de) = match end {
                    _ if len == 0 => ("It would need {1}.", "Dazu bräuchte es {1}."),
                    0 if cut.is_empty() => (
                        "It would need {1} right at the start.",
                        "Dazu bräuchte es gleich am Anfang {1}.",
                    ),
                    0 => ("That breaks off right at the start.", "Das bricht gleich am Anfang ab."),
                    _ => ("After {0}, it would need {1}.", "Nach {0} bräuchte es {1}."),
                };
                text!(lang, en, de, self.probe.spell([0, end]), noun)
            }
        };
        marks.push(Mark { span: [end, len], breaks: true, label: None });
        Ok((detail, marks))
    }

    /// Where a repetition of `item` breaks off, unless only its count is wrong.
    pub(super) fn repetition(&self, item: &Expr) -> Limited<(Text, Vec<Mark>)> {
        let len = self.probe.len();
        let run =
            self.probe.first(&rep(None, item.clone()), (0..=len).rev().map(|end| [0, end]))?;
        let end = run.map_or(0, |[_, end]| end);
        if end == len {
            return Ok(Default::default());
        }
        let detail = text!(
            self.lang,
            "That breaks off at position {0}.",
            "Das bricht an Position {0} ab.",
            (end + 1).to_string()
        );
        Ok((detail, vec![Mark { span: [end, end + 1], breaks: true, label: None }]))
    }

    /// A false `EX` over a sequence: whether the shape is wrong, or only the numbers.
    pub(super) fn untied(&self, x: &Expr) -> Limited<(Text, Vec<Mark>)> {
        let mut body = x;
        while let ExprKind::Quantified(Quantifier::Exists, _, _, inner) = &body.kind {
            body = inner;
        }
        let (ExprKind::Concat(parts), 1..) = (&body.kind, self.probe.len()) else {
            return Ok(Default::default());
        };
        let is_closed = |x: &Expr| free_variables(x).is_empty();
        let loosen = |part: &Expr| match &part.kind {
            _ if is_closed(part) => part.clone(),
            ExprKind::Counted(Counter::Rep, _, item) if is_closed(item) => {
                Expr::new(rep(None, (**item).clone()).kind, part.span)
            }
            _ => Expr::new(ExprKind::True, part.span),
        };
        let loosened: Vec<_> = parts.iter().map(loosen).collect();
        let is_vague = loosened
            .iter()
            .zip(parts)
            .any(|(loose, part)| loose.kind == ExprKind::True && loose != part);
        if !self.probe.holds(&concat(loosened.clone()))? {
            return self.sequence(&loosened, false);
        }
        Ok(match is_vague {
            true => (
                text!(
                    self.lang,
                    "However you cut it up, the parts don't fit together.",
                    "Wie man es auch zerlegt, die Teile passen nicht zueinander."
                ),
                vec![],
            ),
            false => (
                text!(
                    self.lang,
                    "It has this shape, but the counts don't fit.",
                    "Es hat diesen Aufbau, aber die Anzahlen passen nicht."
                ),
                self.labelled(parts, &self.best_cut(&loosened)?),
            ),
        })
    }
}
