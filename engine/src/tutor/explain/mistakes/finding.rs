//! What a mistake's message may speak of: the student's own expression, and a word.

use crate::base::locale::Lang;
use crate::language::edit::{subexpressions, variable_name};
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, Pred, PredKind, Quantifier,
};
use crate::sentences::describe::{Case, Describer, Text, text};
use crate::solve::decide::Comparison as Outcome;
use crate::solve::sampling::{Samples, Set};

pub struct Finding<'a> {
    pub lang: Lang,
    pub describer: &'a Describer<'a>,
    /// The part of the attempt that is wrong, and from the root down to its parent.
    pub part: &'a Expr,
    pub ancestors: Vec<&'a Expr>,
    /// What takes its place. A message may use it to find the wrong detail, but never quotes it.
    pub mended: &'a Expr,
    /// A word that the attempt gets wrong because of this mistake.
    pub word: Option<Text>,
    pub outcome: &'a Outcome,
}

/// What is known about an attempt that has no repair.
pub struct Evidence<'a> {
    pub attempt: &'a Expr,
    pub solutions: &'a [Expr],
    pub outcome: &'a Outcome,
    pub samples: &'a Samples,
    pub described: Set,
    pub language: Set,
}

impl Evidence<'_> {
    /// `None` unless a word is known that the attempt lacks. It may be longer than the samples.
    pub fn missing(&self) -> Option<Set> {
        self.outcome.missing.as_ref().map(|_| self.language - self.described)
    }

    pub fn extra(&self) -> Option<Set> {
        self.outcome.extra.as_ref().map(|_| self.described - self.language)
    }
}

/// Whether the quantifier's variable is a position, so that its body makes no sense alone.
fn binds_position(x: &Expr) -> bool {
    let ExprKind::Quantified(quantifier, _, _, body) = &x.kind else { return false };
    let is_position = |(_, x): (usize, &Expr)| match &x.kind {
        ExprKind::At(place, _) => {
            Part::Term(place).preorder().any(|part| variable_name(part).is_some())
        }
        _ => false,
    };
    *quantifier == Quantifier::Forall || subexpressions(body).any(is_position)
}

impl<'a> Finding<'a> {
    /// The smallest part around the mistake that can be quoted alone, and whether it is a piece of
    /// the word.
    fn topic(&self) -> (&'a Expr, bool) {
        use ExprKind::{Alph, And, Concat, Iff, Implies, Or, Quantified, Xor};
        let mut is_piece = false;
        for &x in &self.ancestors {
            match x.kind {
                Concat(_) if !matches!(self.part.kind, ExprKind::True) => is_piece = true,
                Alph(..) | And(_) | Or(_) | Implies(..) | Iff(..) | Xor(..) => {}
                Quantified(..) if !binds_position(x) => {}
                _ => return (x, is_piece),
            }
        }
        (self.part, is_piece)
    }

    /// In the accusative: "words that contain exactly three a's", or "at least one b".
    fn meant(&self) -> Text {
        match self.topic() {
            (topic, true) => self.describer.noun(topic, Case::Accusative).whole(),
            (topic, false)
                if self.ancestors.is_empty()
                    && crate::language::edit::finite_words(topic).is_some() =>
            {
                self.describer.language(topic)
            }
            (topic, false) => self.words_that(topic),
        }
    }

    pub fn words_that(&self, x: &Expr) -> Text {
        text!(self.lang, "words {0}", "Wörter, {0}", self.describer.relative(x))
    }

    /// "Do you really mean …?", and then what that means.
    pub fn really(&self, en: &str, de: &str) -> Text {
        self.really_then(self.lang.pick(en, de).into())
    }

    pub fn really_then(&self, remark: Text) -> Text {
        let (en, de) = match self.topic() {
            (_, true) => ("Do you really mean {0} there?", "Meinst du dort wirklich {0}?"),
            _ => ("Do you really mean {0}?", "Meinst du wirklich {0}?"),
        };
        Text::spaced([text!(self.lang, en, de, self.meant()), remark])
    }

    /// Under a negation, "this allows more" and its like would be untrue.
    pub fn really_unless_negated(&self, en: &str, de: &str) -> Text {
        let flips = |x: &&Expr| {
            use ExprKind::{Counted, Iff, Not, Test, Xor};
            matches!(
                x.kind,
                Not(_) | Iff(..) | Xor(..) | Test(..) | Counted(Counter::Has, Some(_), _)
            )
        };
        let premise = (self.ancestors.iter().zip(self.ancestors.iter().skip(1).chain([&self.part])))
            .any(|(parent, child)| matches!(&parent.kind, ExprKind::Implies(premise, _) if std::ptr::eq(&**premise, *child)));
        match premise || self.ancestors.iter().any(flips) {
            true => self.really_then(self.try_word()),
            false => self.really(en, de),
        }
    }

    /// The template with the word for `{0}`, or nothing where there is no word.
    pub fn about_word(&self, en: &str, de: &str) -> Text {
        self.word.as_ref().map_or_else(Text::default, |word| text!(self.lang, en, de, word))
    }

    pub fn try_word(&self) -> Text {
        self.about_word("Try that on {0}.", "Probier das an {0} aus.")
    }

    /// The first predicate that the edit changes, the innermost of its kind.
    pub fn changed_pred(&self) -> Option<&'a Pred> {
        self.part.parts().zip(self.mended.parts()).find_map(|pair| match pair {
            (
                Part::Pred(Pred {
                    kind: PredKind::And(_) | PredKind::Or(_) | PredKind::Not(_),
                    ..
                }),
                _,
            ) => None,
            (Part::Pred(old), new) if Part::Pred(old) != new => Some(old),
            _ => None,
        })
    }

    pub fn changed_comparison(&self) -> Option<Comparison> {
        match self.changed_pred()?.kind {
            PredKind::Compare(comparison, _) => Some(comparison),
            _ => None,
        }
    }

    /// The operand that the edit drops.
    pub fn dropped(&self) -> &'a Expr {
        let mut dropped = crate::language::edit::drops(self.part);
        dropped.find(|(_, rest)| rest == self.mended).map_or(self.part, |(operand, _)| operand)
    }

    /// Whether the wrong part lies inside a sequence or a construct, and not on the whole word.
    pub fn is_inner(&self) -> bool {
        let (topic, is_piece) = self.topic();
        is_piece || !std::ptr::eq(topic, self.part)
    }
}
