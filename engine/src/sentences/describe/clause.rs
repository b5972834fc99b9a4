//! Conditions on a word, apart from their word order.

use super::grammar::{Number, Phrase, Verb};
use super::text::Text;
use crate::base::locale::Lang;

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

    pub(super) fn is_verb_phrase(&self) -> bool {
        matches!(self.form, Form::Does { .. })
    }

    /// The two of "x and y", where they can follow "do not both".
    pub(super) fn two_verb_phrases(&self) -> Option<&[Clause; 2]> {
        let Form::Joined(Junction::And, clauses) = &self.form else { return None };
        let fits = |clause: &Clause| {
            clause.is_closed()
                && matches!(clause.form, Form::Does { verb, negated: false, .. } if !verb.is_copula())
        };
        clauses.as_slice().try_into().ok().filter(|_| clauses.iter().all(fits))
    }

    pub(super) fn is_simple(&self) -> bool {
        matches!(self.form, Form::Does { .. } | Form::Fact { .. })
    }

    /// Simple, or one junction of simple clauses.
    pub(super) fn is_flat(&self) -> bool {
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
    pub(super) fn predicate(&self, lang: Lang, number: Number) -> Option<(Text, Phrase)> {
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
}
