//! Conditions on a word, apart from their word order, and how they join without ambiguity.
//!
//! One level of "and" and "or" inside another is set off by a comma and a repeated "that". Anything
//! deeper stands in brackets.

use super::grammar::{Number, Phrase, Verb};
use super::text::{Text, text};
use crate::lang::Lang;

#[derive(Clone)]
pub(crate) struct Clause {
    pub form: Form,
    pub node: Option<usize>,
}

#[derive(Clone)]
pub(crate) enum Form {
    /// The word is the subject: "contains an a". `denial` is the object under negation: "no a".
    Does {
        verb: Verb,
        object: Phrase,
        denial: Option<Text>,
        negated: bool,
    },
    /// With a subject of its own: "every a / is / followed by a b".
    Fact {
        front: Text,
        verb: Text,
        rest: Phrase,
    },
    Joined(Junction, Vec<Clause>),
    If(Box<[Clause; 2]>),
    Iff(Box<[Clause; 2]>),
    Xor(Box<[Clause; 2]>),
    Not(Box<Clause>),
    /// "for every number i", which stands before the body.
    Under {
        binder: Text,
        body: Box<Clause>,
    },
    /// "for some n ≥ 0", which stands after a body without quantifiers.
    ForSome {
        binder: Text,
        /// "for any n ≥ 0", after a negated body.
        denial: Text,
        body: Box<Clause>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Junction {
    And,
    Or,
}

/// Where a German clause has its verb.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    VerbFirst,
    VerbSecond,
    VerbLast,
}

impl From<Form> for Clause {
    fn from(form: Form) -> Self {
        Self { form, node: None }
    }
}

impl Junction {
    pub fn word(self, lang: Lang) -> &'static str {
        match self {
            Junction::And => lang.pick(" and ", " und "),
            Junction::Or => lang.pick(" or ", " oder "),
        }
    }
}

impl Clause {
    pub fn does(verb: Verb, object: impl Into<Phrase>) -> Self {
        Form::Does { verb, object: object.into(), denial: None, negated: false }.into()
    }

    pub fn deniable(verb: Verb, object: impl Into<Phrase>, denial: Option<Text>) -> Self {
        Form::Does { verb, object: object.into(), denial, negated: false }.into()
    }

    pub fn fact(front: Text, verb: &str, rest: impl Into<Phrase>) -> Self {
        Form::Fact { front, verb: verb.into(), rest: rest.into() }.into()
    }

    pub fn joined(junction: Junction, clauses: impl IntoIterator<Item = Clause>) -> Self {
        let mut flat = Vec::new();
        for clause in clauses {
            match clause.form {
                Form::Joined(own, inner) if own == junction => flat.extend(inner),
                _ => flat.push(clause),
            }
        }
        if flat.len() == 1 { flat.remove(0) } else { Form::Joined(junction, flat).into() }
    }

    pub fn negated(self) -> Self {
        let form = match self.form {
            Form::Does { verb, object, denial, negated } => {
                Form::Does { verb, object, denial, negated: !negated }
            }
            Form::Joined(Junction::Or, clauses) if clauses.iter().all(Clause::is_verb_phrase) => {
                Form::Joined(Junction::And, clauses.into_iter().map(Clause::negated).collect())
            }
            Form::Not(clause) => return *clause,
            form => return Form::Not(Box::new(Clause { form, node: self.node })).into(),
        };
        Self { form, node: self.node }
    }

    pub fn tagged(self, node: Option<usize>) -> Self {
        Self { node: self.node.or(node), ..self }
    }

    fn is_verb_phrase(&self) -> bool {
        matches!(self.form, Form::Does { .. })
    }

    /// The two of "x and y", where they can follow "do not both".
    fn two_verb_phrases(&self) -> Option<&[Clause; 2]> {
        let Form::Joined(Junction::And, clauses) = &self.form else { return None };
        let fits = |clause: &Clause| {
            clause.is_closed()
                && matches!(clause.form, Form::Does { verb, negated: false, .. } if !verb.is_copula())
        };
        clauses.as_slice().try_into().ok().filter(|_| clauses.iter().all(fits))
    }

    fn is_simple(&self) -> bool {
        matches!(self.form, Form::Does { .. } | Form::Fact { .. })
    }

    /// Simple, or one junction of simple clauses.
    fn is_flat(&self) -> bool {
        match &self.form {
            Form::Joined(_, clauses) => clauses.iter().all(Clause::is_simple),
            _ => self.is_simple(),
        }
    }

    /// A verb phrase that nothing after it could be taken to continue.
    pub fn is_closed(&self) -> bool {
        const OPEN: [&str; 6] = [",", " or ", " oder ", "followed", "gefolgt", "("];
        matches!(&self.form, Form::Does { object, .. }
            if object.tail.is_empty() && !object.head.mentions(&OPEN))
    }

    /// The finite verb, and what goes with it.
    fn predicate(&self, lang: Lang, number: Number) -> Option<(Text, Phrase)> {
        let Form::Does { verb, object, denial, negated } = &self.form else { return None };
        let finite = verb.form(lang, number);
        let palindrome;
        let (object, denial) = if *verb == Verb::BePalindrome {
            let (en, de) =
                number.pick(("a palindrome", "ein Palindrom"), ("palindromes", "Palindrome"));
            let denial = (lang == Lang::De)
                .then(|| number.pick("kein Palindrom", "keine Palindrome").into());
            palindrome = (Phrase::from(Text::from(lang.pick(en, de))), denial);
            (&palindrome.0, &palindrome.1)
        } else {
            (object, denial)
        };
        let (finite, object) = match (negated, denial, lang) {
            (false, ..) => (finite.into(), object.clone()),
            (true, Some(head), _) => {
                (finite.into(), Phrase { head: head.clone(), ..object.clone() })
            }
            (true, None, Lang::En) if !verb.is_copula() => {
                let infinitive = verb.form(lang, Number::Plural);
                (format!("{} not {infinitive}", number.pick("does", "do")).into(), object.clone())
            }
            (true, None, _) => (finite.into(), object.clone().after(lang.pick("not ", "nicht "))),
        };
        Some((Text::tagged(finite, self.node), object.tagged(self.node)))
    }

    /// This verb phrase said of `subject`, which is singular. `None` for any other form.
    pub fn said_of(&self, lang: Lang, subject: Text) -> Option<Clause> {
        let (verb, rest) = self.predicate(lang, Number::Singular)?;
        Some(Form::Fact { front: subject, verb, rest }.into())
    }

    /// "that contain an a", "in which …" or "for which …", for neuter nouns.
    pub fn relative(&self, lang: Lang, number: Number) -> Text {
        let that = lang.pick("that", number.pick("das", "die"));
        let pronoun = lang.pick(number.pick("it", "they"), number.pick("es", "sie"));
        let speaker = Speaker { lang, subject: &pronoun.into(), number };
        let bare = Speaker { subject: &Text::default(), ..speaker };
        let phrase = |clause| bare.say(clause, Order::VerbLast);
        let condition =
            |clause: &Clause| speaker.say(clause, Order::VerbLast).bracketed_if(!clause.is_flat());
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
                    .say(first, Order::VerbLast),
                Speaker { number: lang.pick(Number::Plural, number), ..bare }
                    .say(second, Order::VerbLast)
            ),
            Form::ForSome { binder, body, .. } => body.relative(lang, number) + ", " + binder,
            _ => {
                let statement = speaker.say(self, Order::VerbSecond);
                let is_stated = matches!(&self.form, Form::Not(_))
                    || matches!(&self.form, Form::Under { binder, .. } if binder.mentions(&["there is"]));
                let en = if is_stated { "for which {1}" } else { "such that {1}" };
                text!(lang, en, "für {0} gilt: {1}", that, statement)
            }
        };
        text.tagged(self.node)
    }

    /// A main clause about one word.
    pub fn about(&self, lang: Lang, word: &Text) -> Text {
        let named = Speaker { lang, subject: word, number: Number::Singular };
        let it = Speaker { subject: &lang.pick("it", "es").into(), ..named };
        match &self.form {
            Form::Does { .. } => named.say(self, Order::VerbSecond),
            Form::Fact { .. } => {
                text!(lang, "In {0}, {1}", "In {0} {1}", word, it.say(self, Order::VerbFirst))
            }
            Form::Not(inner) => match &inner.form {
                Form::Fact { .. } => {
                    let (en, de) =
                        ("In {0}, it is not true that {1}", "In {0} stimmt es nicht, dass {1}");
                    text!(lang, en, de, word, it.say(inner, Order::VerbLast))
                }
                Form::ForSome { denial, body, .. } if body.is_verb_phrase() => {
                    named.say(&body.clone().negated(), Order::VerbSecond) + ", " + denial
                }
                _ => text!(
                    lang,
                    "This is not true of {0}: {1}",
                    "Für {0} gilt nicht: {1}",
                    word,
                    it.say(inner, Order::VerbSecond)
                ),
            },
            _ if self.is_flat() => named.say(self, Order::VerbSecond).capitalised(),
            _ => text!(
                lang,
                "This is true of {0}: {1}",
                "Für {0} gilt: {1}",
                word,
                it.say(self, Order::VerbSecond)
            ),
        }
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
    if let Some(parts) = parts {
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
        if one_verb && clauses.iter().all(Clause::is_closed) && !has_no && !parts.iter().any(denied)
        {
            let objects = Text::list(parts.into_iter().map(|(_, object)| object.head), ", ", word);
            return that + arrange(lang, Order::VerbLast, none, verb, objects.into());
        }
        let phrases = (parts.into_iter())
            .map(|(verb, object)| arrange(lang, Order::VerbLast, none.clone(), verb, object));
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

fn arrange(lang: Lang, order: Order, front: Text, verb: Text, rest: Phrase) -> Text {
    let Phrase { head, tail } = rest;
    let words = match (lang, order) {
        (Lang::En, _) | (_, Order::VerbSecond) => [front, verb, head],
        (_, Order::VerbFirst) => [verb, front, head],
        (_, Order::VerbLast) => [front, head, verb],
    };
    Text::spaced(words) + tail
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    lang: Lang,
    subject: &'a Text,
    number: Number,
}

impl Speaker<'_> {
    fn say(self, clause: &Clause, order: Order) -> Text {
        let lang = self.lang;
        let text = match &clause.form {
            Form::Does { .. } => {
                let (verb, object) = clause.predicate(lang, self.number).unwrap_or_default();
                arrange(lang, order, self.subject.clone(), verb, object)
            }
            Form::Fact { front, verb, rest } => {
                arrange(lang, order, front.clone(), verb.clone(), rest.clone())
            }
            Form::Joined(junction, clauses) if order != Order::VerbFirst => {
                let parts = (clauses.iter())
                    .map(|clause| self.say(clause, order).bracketed_if(!clause.is_simple()));
                Text::list(parts, ", ", junction.word(lang))
            }
            Form::ForSome { binder, body, .. } => self.say(body, order) + ", " + binder,
            _ => match (lang, order) {
                (Lang::En, Order::VerbFirst) => self.say(clause, Order::VerbSecond),
                (Lang::En, _) | (_, Order::VerbSecond) => self.say_compound(clause),
                (_, Order::VerbFirst) => Text::from("gilt: ") + self.say(clause, Order::VerbSecond),
                (_, Order::VerbLast) => self.say_compound(clause).bracketed() + " gilt",
            },
        };
        text.tagged(clause.node)
    }

    /// The forms that German has as main clauses only.
    fn say_compound(self, clause: &Clause) -> Text {
        let lang = self.lang;
        let operand = |clause: &Clause, order, free: bool| match (lang, order) {
            _ if free => self.say(clause, order),
            (Lang::En, _) | (_, Order::VerbSecond) => self.say(clause, order).bracketed(),
            (_, Order::VerbFirst) => {
                Text::from("gilt: ") + self.say(clause, Order::VerbSecond).bracketed()
            }
            (_, Order::VerbLast) => self.say(clause, Order::VerbSecond).bracketed() + " gilt",
        };
        let flat = |clause: &Clause, order| operand(clause, order, clause.is_flat());
        let simple = |clause: &Clause, order| operand(clause, order, clause.is_simple());
        match &clause.form {
            Form::If(pair) => text!(
                lang,
                "if {0}, then {1}",
                "wenn {0}, dann {1}",
                flat(&pair[0], Order::VerbLast),
                flat(&pair[1], Order::VerbFirst)
            ),
            Form::Iff(pair) => text!(
                lang,
                "{0} if and only if {1}",
                "{0} genau dann, wenn {1}",
                simple(&pair[0], Order::VerbSecond),
                simple(&pair[1], Order::VerbLast)
            ),
            Form::Xor(pair) => text!(
                lang,
                "either {0} or {1}, but not both",
                "entweder {0} oder {1}, aber nicht beides",
                simple(&pair[0], Order::VerbFirst),
                simple(&pair[1], Order::VerbFirst)
            ),
            Form::Not(inner) => text!(
                lang,
                "it is not true that {0}",
                "es stimmt nicht, dass {0}",
                flat(inner, Order::VerbLast)
            ),
            Form::Under { binder, body } => binder.clone() + self.say(body, Order::VerbSecond),
            _ => self.say(clause, Order::VerbSecond),
        }
    }
}
