//! A clause after a noun: "that contain an a".
//!
//! One level of "and" and "or" inside another is set off by a comma and a repeated "that". Anything
//! deeper stands in brackets.

use super::clause::{Clause, Form, Junction};
use super::grammar::{Number, Phrase};
use super::statement::{Speaker, VerbPlace, arrange};
use super::text::{Role, Text, text};
use crate::base::locale::Lang;

impl Clause {
    /// "that contain an a", "in which …" or "for which …", for neuter nouns.
    pub fn relative(&self, lang: Lang, number: Number) -> Text {
        let that = lang.pick("that", number.pick("das", "die"));
        let pronoun = lang.pick(number.pick("it", "they"), number.pick("es", "sie"));
        let speaker = Speaker { lang, subject: &pronoun.into(), number };
        let bare = Speaker { subject: &Text::default(), ..speaker };
        let phrase = |clause| bare.say(clause, VerbPlace::Last);
        let condition =
            |clause: &Clause| speaker.say(clause, VerbPlace::Last).bracketed_if(!clause.is_flat());
        let text = match &self.form {
            Form::Does { .. } => Text::spaced([that.into(), phrase(self)]),
            Form::Fact { .. } => {
                let in_which = lang.pick("in which", number.pick("in dem", "in denen"));
                Text::spaced([in_which.into(), phrase(self)])
            }
            Form::Joined(junction, clauses) => joined_relatives(*junction, clauses, lang, number),
            Form::If(pair) if pair[1].is_verb_phrase() => text!(
                lang,
                "{0} {1} if {2}",
                "{0} {1}, wenn {2},",
                that,
                phrase(&pair[1]),
                condition(&pair[0])
            ),
            Form::Iff(pair) if pair[0].is_verb_phrase() => text!(
                lang,
                "{0} {1} if and only if {2}",
                "{0} genau dann {1}, wenn {2},",
                that,
                phrase(&pair[0]),
                condition(&pair[1])
            ),
            Form::Xor(pair) if pair.iter().all(Clause::is_verb_phrase) => text!(
                lang,
                "{0} either {1} or {2}, but not both",
                "{0} entweder {1} oder {2}, aber nicht beides",
                that,
                phrase(&pair[0]),
                phrase(&pair[1])
            ),
            Form::Not(both) if let Some([first, second]) = both.two_verb_phrases() => text!(
                lang,
                "{0} {1} not both {2} and {3}",
                "{0} nicht sowohl {2} als auch {3}",
                that,
                number.pick("does", "do"),
                Speaker { number: lang.pick(Number::Plural, number), ..bare }
                    .say(first, VerbPlace::Last),
                Speaker { number: lang.pick(Number::Plural, number), ..bare }
                    .say(second, VerbPlace::Last)
            ),
            Form::ForSome { binder, body, .. } => body.relative(lang, number) + ", " + binder,
            _ => {
                let statement = speaker.say(self, VerbPlace::Second);
                let is_stated = matches!(&self.form, Form::Not(_))
                    || matches!(&self.form, Form::Under { binder, .. } if binder.mentions(&["there is"]));
                let en = if is_stated { "for which {1}" } else { "such that {1}" };
                text!(lang, en, "für {0} gilt: {1}", that, statement)
            }
        };
        text.tagged(self.node)
    }
}

fn joined_relatives(junction: Junction, clauses: &[Clause], lang: Lang, number: Number) -> Text {
    let word = junction.word(lang);
    // In the singular, the verb doesn't tell an inner relative clause from the outer one.
    let is_open = |clause: &Clause| {
        number == Number::Singular
            && matches!(&clause.form, Form::Does { object, .. } if !object.tail.is_empty())
    };
    let parts: Option<Vec<_>> = (clauses.iter())
        .map(|clause| clause.predicate(lang, number).filter(|_| !is_open(clause)))
        .collect();
    // In "do not contain aa and end with b", the "not" might cover both.
    let is_unclear = |parts: &Vec<(Text, Phrase)>| {
        let has_not = |(verb, _): &(Text, Phrase)| verb.mentions(&[" not "]);
        parts.windows(2).any(|pair| has_not(&pair[0]) && !has_not(&pair[1]))
    };
    if let Some(parts) = parts.filter(|parts| !is_unclear(parts)) {
        let that = Text::from(lang.pick("that ", number.pick("das ", "die ")));
        let verb = parts[0].0.clone().untagged();
        let one_verb = parts.iter().all(|(own, _)| own.to_string() == verb.to_string());
        // "do not contain x and y" would deny only the pair.
        let denied = |(verb, object): &(Text, Phrase)| {
            verb.mentions(&[" not "]) || object.head.mentions(&["not ", "nicht"])
        };
        let none = Text::default();
        // "No a or no b" is easily taken for "neither".
        let has_no = junction == Junction::Or
            && clauses.iter().any(|clause| matches!(clause.form, Form::Does { negated: true, .. }));
        // In "exactly two a's or bb", the count might cover both.
        let is_bare = |(_, object): &(Text, Phrase)| {
            object.head.pieces().first().is_some_and(|own| own.role != Role::Prose)
        };
        let is_counted = !is_bare(&parts[0]) && parts[1..].iter().any(is_bare);
        if one_verb
            && !is_counted
            && clauses.iter().all(Clause::is_closed)
            && !has_no
            && !parts.iter().any(denied)
        {
            let objects = Text::list(parts.into_iter().map(|(_, object)| object.head), ", ", word);
            return that + arrange(lang, VerbPlace::Last, none, verb, objects.into());
        }
        let phrases = (parts.into_iter())
            .map(|(verb, object)| arrange(lang, VerbPlace::Last, none.clone(), verb, object));
        let runs_on = !clauses[..clauses.len() - 1].iter().all(Clause::is_closed);
        let last = if runs_on && lang == Lang::En { format!(",{word}") } else { word.into() };
        return that + Text::list(phrases, ", ", &last);
    }
    let relatives = clauses.iter().enumerate().map(|(place, clause)| {
        let stands_free = match &clause.form {
            Form::If(pair) | Form::Iff(pair) | Form::Xor(pair) => {
                pair.iter().all(Clause::is_verb_phrase)
            }
            // At the end, the quantifier means the same whether it covers this clause or all.
            Form::ForSome { body, .. } => place + 1 == clauses.len() && body.is_flat(),
            Form::Not(both) if both.two_verb_phrases().is_some() => true,
            Form::Not(_) | Form::Under { .. } => place + 1 == clauses.len(),
            _ => clause.is_flat() && !is_open(clause),
        };
        clause.relative(lang, number).bracketed_if(!stands_free)
    });
    let comma = if clauses.iter().all(Clause::is_closed) { "" } else { "," };
    let separator = format!("{comma}{word}");
    Text::list(relatives, &separator, &separator)
}
