//! A clause with its subject, in the word order that its place asks for.

use super::clause::{Clause, Form};
use super::grammar::{Number, Phrase};
use super::text::{Text, text};
use crate::base::locale::Lang;

/// Where a German clause has its verb.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum VerbPlace {
    First,
    Second,
    Last,
}

impl Clause {
    /// A main clause about one word.
    pub fn about(&self, lang: Lang, word: &Text) -> Text {
        let named = Speaker { lang, subject: word, number: Number::Singular };
        let it = Speaker { subject: &lang.pick("it", "es").into(), ..named };
        match &self.form {
            Form::Does { .. } => named.say(self, VerbPlace::Second),
            Form::Fact { .. } => {
                text!(lang, "In {0}, {1}", "In {0} {1}", word, it.say(self, VerbPlace::First))
            }
            Form::Not(inner) => match &inner.form {
                Form::Fact { .. } => {
                    let (en, de) =
                        ("In {0}, it is not true that {1}", "In {0} stimmt es nicht, dass {1}");
                    text!(lang, en, de, word, it.say(inner, VerbPlace::Last))
                }
                Form::ForSome { denial, body, .. } if body.is_verb_phrase() => {
                    named.say(&body.clone().negated(), VerbPlace::Second) + ", " + denial
                }
                _ => text!(
                    lang,
                    "This is not true of {0}: {1}",
                    "Für {0} gilt nicht: {1}",
                    word,
                    it.say(inner, VerbPlace::Second)
                ),
            },
            _ if self.is_flat() => named.say(self, VerbPlace::Second).capitalised(),
            _ => text!(
                lang,
                "This is true of {0}: {1}",
                "Für {0} gilt: {1}",
                word,
                it.say(self, VerbPlace::Second)
            ),
        }
    }
}

pub(super) fn arrange(lang: Lang, order: VerbPlace, front: Text, verb: Text, rest: Phrase) -> Text {
    let Phrase { head, tail } = rest;
    let words = match (lang, order) {
        (Lang::En, _) | (_, VerbPlace::Second) => [front, verb, head],
        (_, VerbPlace::First) => [verb, front, head],
        (_, VerbPlace::Last) => [front, head, verb],
    };
    Text::spaced(words) + tail
}

#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    pub lang: Lang,
    pub subject: &'a Text,
    pub number: Number,
}

impl Speaker<'_> {
    pub fn say(self, clause: &Clause, order: VerbPlace) -> Text {
        let lang = self.lang;
        let text = match &clause.form {
            Form::Does { .. } => {
                let (verb, object) = clause.predicate(lang, self.number).unwrap_or_default();
                arrange(lang, order, self.subject.clone(), verb, object)
            }
            Form::Fact { front, verb, rest } => {
                arrange(lang, order, front.clone(), verb.clone(), rest.clone())
            }
            Form::Joined(junction, clauses) if order != VerbPlace::First => {
                let parts = (clauses.iter())
                    .map(|clause| self.say(clause, order).bracketed_if(!clause.is_simple()));
                Text::list(parts, ", ", junction.word(lang))
            }
            Form::ForSome { binder, body, .. } => self.say(body, order) + ", " + binder,
            _ => match (lang, order) {
                (Lang::En, VerbPlace::First) => self.say(clause, VerbPlace::Second),
                (Lang::En, _) | (_, VerbPlace::Second) => self.say_compound(clause),
                (_, VerbPlace::First) => Text::from("gilt: ") + self.say(clause, VerbPlace::Second),
                (_, VerbPlace::Last) => self.say_compound(clause).bracketed() + " gilt",
            },
        };
        text.tagged(clause.node)
    }

    /// The forms that German has as main clauses only.
    fn say_compound(self, clause: &Clause) -> Text {
        let lang = self.lang;
        let operand = |clause: &Clause, order, free: bool| match (lang, order) {
            _ if free => self.say(clause, order),
            (Lang::En, _) | (_, VerbPlace::Second) => self.say(clause, order).bracketed(),
            (_, VerbPlace::First) => {
                Text::from("gilt: ") + self.say(clause, VerbPlace::Second).bracketed()
            }
            (_, VerbPlace::Last) => self.say(clause, VerbPlace::Second).bracketed() + " gilt",
        };
        let flat = |clause: &Clause, order| operand(clause, order, clause.is_flat());
        let simple = |clause: &Clause, order| operand(clause, order, clause.is_simple());
        match &clause.form {
            Form::If(pair) => text!(
                lang,
                "if {0}, then {1}",
                "wenn {0}, dann {1}",
                flat(&pair[0], VerbPlace::Last),
                flat(&pair[1], VerbPlace::First)
            ),
            Form::Iff(pair) => text!(
                lang,
                "{0} if and only if {1}",
                "{0} genau dann, wenn {1}",
                simple(&pair[0], VerbPlace::Second),
                simple(&pair[1], VerbPlace::Last)
            ),
            Form::Xor(pair) => text!(
                lang,
                "either {0} or {1}, but not both",
                "entweder {0} oder {1}, aber nicht beides",
                simple(&pair[0], VerbPlace::First),
                simple(&pair[1], VerbPlace::First)
            ),
            Form::Not(inner) => text!(
                lang,
                "it is not true that {0}",
                "es stimmt nicht, dass {0}",
                flat(inner, VerbPlace::Last)
            ),
            Form::Under { binder, body } => binder.clone() + self.say(body, VerbPlace::Second),
            _ => self.say(clause, VerbPlace::Second),
        }
    }
}
