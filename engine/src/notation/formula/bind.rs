//! Turns a set's pattern and conditions into one Nile expression.
//!
//! Nile speaks only of the word at hand, so what is said of a word variable moves to the place
//! where it stands. A condition that links two words gets number variables for their measures.

use crate::language::syntax::{
    Comparison, Expr, ExprKind, Part, PartMut, Pred, PredKind, Quantifier, Term, TermKind,
};
use crate::notation::build;

const MEASURE: &str = "size";

/// The variables of one pair of braces, in the order of their first use.
#[derive(Default)]
pub(super) struct Scope {
    pub numbers: Vec<String>,
    pub words: Vec<String>,
    measures: Vec<Measure>,
}

/// `|w|` or `#_a(w)`, which the reader passes on as a variable of this name.
struct Measure {
    name: String,
    word: String,
    term: TermKind,
}

#[derive(Clone)]
pub(super) enum Condition {
    Test(Term, Pred),
    Matches(String, Expr),
    Not(Box<Condition>),
    Iff(Box<[Condition; 2]>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::conjuncts).collect(),
            other => vec![other],
        }
    }

    fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.leaves(),
            Self::Iff(sides) => sides.iter().flat_map(Self::leaves).collect(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    /// As said of the word whose `measures` these are.
    fn to_nile(&self, measures: &[&Measure]) -> Expr {
        match self {
            Self::Test(term, pred) => {
                let mut test = ExprKind::Test(term.clone(), pred.clone()).into();
                spell_out(PartMut::Expr(&mut test), measures);
                test
            }
            Self::Matches(_, pattern) => pattern.clone(),
            Self::Iff(sides) => {
                let [left, right] = sides.each_ref().map(|side| Box::new(side.to_nile(measures)));
                ExprKind::Iff(left, right).into()
            }
            Self::Not(inner) => build::not(inner.to_nile(measures)),
            Self::All(parts) => build::all(parts.iter().map(|part| part.to_nile(measures))),
            Self::Any(parts) => build::union(parts.iter().map(|part| part.to_nile(measures))),
        }
    }
}

impl Scope {
    pub fn measure(&mut self, word: String, term: TermKind) -> String {
        if let Some(known) = self.measures.iter().find(|own| own.word == word && own.term == term) {
            return known.name.clone();
        }
        let name = format!("{MEASURE}{word}{}", self.measures.len());
        self.measures.push(Measure { name: name.clone(), word, term });
        name
    }

    /// `None` where a condition has no one place to go to.
    pub fn bind(mut self, head: Expr, conditions: Vec<Condition>) -> Option<Expr> {
        let mut said_of_words: Vec<(&str, Expr)> = Vec::new();
        let mut bounds: Vec<Option<Pred>> = vec![None; self.numbers.len()];
        let mut parts = vec![head];
        let conditions = Condition::All(conditions).conjuncts();
        for condition in &conditions {
            let mut subjects: Vec<&str> = Vec::new();
            let mut measured: Vec<&Measure> = Vec::new();
            for leaf in condition.leaves() {
                match leaf {
                    Condition::Matches(word, _) => subjects.push(word),
                    test => {
                        let test = test.to_nile(&[]);
                        measured.extend(
                            self.measures.iter().filter(|own| uses_number(&test, &own.name)),
                        );
                    }
                }
            }
            if subjects.is_empty() && measured.iter().all(|own| own.word == measured[0].word) {
                subjects.extend(measured.first().map(|own| own.word.as_str()));
            }
            if let Some(&subject) = subjects.first() {
                subjects.iter().all(|&other| other == subject).then_some(())?;
                measured.retain(|own| own.word == subject);
                said_of_words.push((subject, condition.to_nile(&measured)));
            } else if let Condition::Test(Term { kind: TermKind::Variable(name), .. }, pred) =
                condition
                && let Some(place) = self.numbers.iter().position(|own| own == name)
                && !Part::Pred(pred).preorder().any(|part| number_variable(part).is_some())
            {
                if pred.kind != PredKind::Compare(Comparison::AtLeast, TermKind::Number(0).into()) {
                    bounds[place] = Some(both(bounds[place].take(), pred.clone()));
                }
            } else {
                parts.push(condition.to_nile(&[]));
            }
        }
        for measure in &self.measures {
            let mut everything = parts.iter().chain(said_of_words.iter().map(|said| &said.1));
            if everything.any(|expr| uses_number(expr, &measure.name)) {
                let value = PredKind::Compare(
                    Comparison::Equal,
                    TermKind::Variable(measure.name.clone()).into(),
                );
                said_of_words.push((
                    &measure.word,
                    ExprKind::Test(measure.term.clone().into(), value.into()).into(),
                ));
                self.numbers.push(measure.name.clone());
                bounds.push(None);
            }
        }
        said_of_words.retain(|(_, said)| said.kind != ExprKind::True);
        said_of_words
            .iter()
            .all(|(word, _)| self.words.iter().any(|own| own == word))
            .then_some(())?;
        let mut body = build::all(parts);
        for word in &self.words {
            let said: Vec<Expr> = said_of_words
                .iter()
                .filter(|said| said.0 == word)
                .map(|said| said.1.clone())
                .collect();
            if !said.is_empty() {
                let place = anchor(&mut body, word)?;
                *place = build::all(std::iter::once(place.clone()).chain(said));
            }
        }
        for word in self.words.iter().rev() {
            let uses = body.parts().filter(|&part| is_word_variable(part, word)).count();
            match anchor(&mut body, word) {
                Some(place) if uses == 1 => *place = ExprKind::True.into(),
                _ if uses == 0 => {}
                _ => body = exists(word.clone(), None, body),
            }
        }
        tidy(&mut body);
        let numbers = self.numbers.into_iter().zip(bounds).rev();
        Some(numbers.fold(body, |body, (name, bound)| exists(name, bound, body)))
    }
}

/// A use of the variable that every match must pass through.
fn anchor<'a>(expr: &'a mut Expr, word: &str) -> Option<&'a mut Expr> {
    if is_word_variable(Part::Expr(expr), word) {
        return Some(expr);
    }
    match &mut expr.kind {
        ExprKind::Concat(parts) | ExprKind::And(parts) => {
            parts.iter_mut().find_map(|part| anchor(part, word))
        }
        ExprKind::Reverse(inner) => anchor(inner, word),
        _ => None,
    }
}

/// Drops the `TRUE` that a variable with one use leaves beside its conditions.
fn tidy(expr: &mut Expr) {
    for child in PartMut::Expr(expr).children() {
        if let PartMut::Expr(child) = child {
            tidy(child);
        }
    }
    if let ExprKind::And(parts) = &mut expr.kind {
        *expr = build::all(std::mem::take(parts));
    }
}

fn spell_out(part: PartMut, measures: &[&Measure]) {
    match part {
        PartMut::Term(term) if matches!(term.kind, TermKind::Variable(_)) => {
            if let Some(measure) =
                measures.iter().find(|own| number_variable(Part::Term(term)) == Some(&own.name))
            {
                term.kind = measure.term.clone();
            }
        }
        _ => part.children().into_iter().for_each(|child| spell_out(child, measures)),
    }
}

fn exists(name: String, bound: Option<Pred>, body: Expr) -> Expr {
    ExprKind::Quantified(Quantifier::Exists, name, bound, Box::new(body)).into()
}

fn number_variable(part: Part<'_>) -> Option<&str> {
    if let Part::Term(Term { kind: TermKind::Variable(name), .. }) = part {
        Some(name)
    } else {
        None
    }
}

fn uses_number(expr: &Expr, name: &str) -> bool {
    expr.parts().any(|part| number_variable(part) == Some(name))
}

pub(super) fn is_word_variable(part: Part, name: &str) -> bool {
    matches!(part, Part::Expr(Expr { kind: ExprKind::WordVariable(own), .. }) if own == name)
}

pub(super) fn is_measure(name: &str) -> bool {
    name.starts_with(MEASURE)
}

pub(super) fn both(first: Option<Pred>, second: Pred) -> Pred {
    match first {
        None => second,
        Some(Pred { kind: PredKind::And(parts), .. }) => {
            PredKind::And([parts, vec![second]].concat()).into()
        }
        Some(first) => PredKind::And(vec![first, second]).into(),
    }
}
