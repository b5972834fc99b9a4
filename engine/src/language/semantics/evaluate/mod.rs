//! The direct evaluator. It matches a node against a factor of one fixed word, and answers with a
//! Presburger formula over the node's free number variables, which a quantifier then eliminates. So
//! no number is ever enumerated. Each answer is remembered: O(n²) factors a node, O(n²) work each.

mod measure;
mod sequence;

use rustc_hash::{FxHashMap, FxHashSet};

use super::core::{Core, Id, Store, Variable};
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Formula, Formulas, Var};
use crate::base::budget::{Budget, Limited, check_table};

/// Stands for [`super::core::Quantity::Times`]. No bound variable has this name.
const TIMES: Var = Var(u32::MAX / 2);

/// A factor of [`Evaluator::text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Factor {
    start: usize,
    end: usize,
}

type Answers = FxHashMap<(Id, u32, u32), Formula>;

struct Evaluator<'a> {
    store: &'a Store,
    /// The word, and then its reverse.
    text: &'a [Letter],
    formulas: Formulas<'a>,
    /// For nodes without a free word variable.
    answers: Answers,
    /// Each bound word variable with its value, where `None` is a word that matches no factor, and the
    /// answers that hold while it has that value.
    bindings: Vec<(Variable, Option<Factor>, Answers)>,
    remembered: usize,
}

impl Store {
    /// Whether the closed node `id` matches `word`.
    pub fn matches(&self, id: Id, word: &[Letter], budget: &Budget) -> Limited<bool> {
        budget.spend(40 + word.len())?;
        let text: Vec<Letter> = word.iter().chain(word.iter().rev()).copied().collect();
        let mut evaluator = Evaluator {
            store: self,
            text: &text,
            formulas: Formulas::new(budget),
            answers: Answers::default(),
            bindings: Vec::new(),
            remembered: 0,
        };
        let answer = evaluator.holds(id, Factor { start: 0, end: word.len() })?;
        debug_assert!(answer.positive() == Formula::TRUE);
        Ok(answer == Formula::TRUE)
    }
}

impl Factor {
    fn len(self) -> usize {
        self.end - self.start
    }
}

impl<'a> Evaluator<'a> {
    fn letters(&self, factor: Factor) -> &'a [Letter] {
        &self.text[factor.start..factor.end]
    }

    fn mirrored(&self, factor: Factor) -> Factor {
        Factor { start: self.text.len() - factor.end, end: self.text.len() - factor.start }
    }

    fn holds(&mut self, id: Id, factor: Factor) -> Limited<Formula> {
        self.formulas.budget.spend(4)?;
        let answer = if !self.store.lengths(id.positive()).allows(factor.len()) {
            Formula::FALSE
        } else if !self.store.lengths(!id.positive()).allows(factor.len()) {
            Formula::TRUE
        } else if let Some(plain) = self.leaf(id, factor)? {
            plain.into()
        } else {
            self.remembered(id.positive(), factor)?
        };
        Ok(answer.negated_if(id.is_negated()))
    }

    /// The nodes that take less time to match than to look up.
    fn leaf(&self, id: Id, factor: Factor) -> Limited<Option<bool>> {
        let word = self.letters(factor);
        let answer = match *self.store.uncomplemented(id) {
            Core::Symbol(symbols) => symbols >> word[0] & 1 == 1,
            Core::Word(ref own) => **own == *word,
            Core::Palindrome => word == self.letters(self.mirrored(factor)),
            Core::Nested(ref pairs) => is_nested(word, pairs),
            Core::Copy(gap) => word
                .len()
                .checked_sub(gap as usize)
                .is_some_and(|rest| rest % 2 == 0 && word.ends_with(&word[..rest / 2])),
            Core::WordVariable(variable) => {
                let binding = self.bindings.iter().rev().find(|binding| binding.0 == variable);
                binding
                    .and_then(|binding| binding.1)
                    .is_some_and(|value| self.letters(value) == word)
            }
            Core::Repeat { times: Id::ALL, body } => match self.store.get(body) {
                Core::Symbol(symbols) => word.iter().all(|letter| symbols >> letter & 1 == 1),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        self.formulas.budget.spend(word.len() / 8)?;
        Ok(Some(answer))
    }

    fn answers_for(&mut self, id: Id) -> &mut Answers {
        let free = &self.store.facts(id).free;
        let innermost = self.bindings.iter_mut().rev().find(|binding| free.contains(&binding.0));
        innermost.map_or(&mut self.answers, |binding| &mut binding.2)
    }

    fn remembered(&mut self, id: Id, factor: Factor) -> Limited<Formula> {
        let key = (id, factor.start as u32, factor.end as u32);
        if let Some(&known) = self.answers_for(id).get(&key) {
            return Ok(known);
        }
        self.formulas.budget.spend(20)?;
        let answer = self.compound(id, factor)?;
        self.remembered += 1;
        check_table::<[u32; 8]>(self.remembered)?;
        self.answers_for(id).insert(key, answer);
        Ok(answer)
    }

    fn compound(&mut self, id: Id, factor: Factor) -> Limited<Formula> {
        match *self.store.uncomplemented(id) {
            Core::And(ref parts) => {
                Ok(!self.any_of(parts.iter(), |evaluator, &part| evaluator.holds(!part, factor))?)
            }
            Core::Concat(ref parts) => self.concat(parts, factor),
            Core::Repeat { times, body } => self.repeat(times, body, factor),
            Core::Test(ref test) => self.test(test, factor),
            Core::Between(ref cuts, body) => self.between(cuts, body, factor),
            Core::Reverse(inner) => self.holds(inner, self.mirrored(factor)),
            Core::Exists(variable, body) if variable.is_word => {
                self.exists_word(variable, body, factor)
            }
            Core::Exists(variable, body) => {
                let body = self.holds(body, factor)?;
                self.formulas.exists_natural(Var(variable.name), body)
            }
            Core::Not(_)
            | Core::Symbol(_)
            | Core::Word(_)
            | Core::WordVariable(_)
            | Core::Palindrome
            | Core::Copy(_)
            | Core::Nested(_) => unreachable!("a leaf"),
        }
    }

    /// The disjunction of `case` over `items`. It stops at the first that is true.
    fn any_of<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut case: impl FnMut(&mut Self, T) -> Limited<Formula>,
    ) -> Limited<Formula> {
        let mut open = Vec::new();
        for item in items {
            match case(self, item)? {
                Formula::TRUE => return Ok(Formula::TRUE),
                Formula::FALSE => {}
                case => open.push(case),
            }
        }
        self.formulas.any(open)
    }

    /// `so_far`, and `id` holds of `factor`.
    fn and_holds(&mut self, so_far: Formula, id: Id, factor: Factor) -> Limited<Formula> {
        if so_far == Formula::FALSE {
            return Ok(so_far);
        }
        let own = self.holds(id, factor)?;
        self.formulas.and(so_far, own)
    }

    /// A word variable is only ever matched against factors of this factor and of its reverse. All
    /// other words behave alike, so one stands for them.
    fn exists_word(&mut self, variable: Variable, body: Id, factor: Factor) -> Limited<Formula> {
        let within = |whole: Factor| {
            (whole.start..=whole.end)
                .flat_map(move |start| (start..=whole.end).map(move |end| Factor { start, end }))
        };
        let values = within(factor).chain(within(self.mirrored(factor))).map(Some).chain([None]);
        let mut tried = FxHashSet::default();
        self.any_of(values, |evaluator, value| {
            evaluator.formulas.budget.spend(20 + value.map_or(0, Factor::len) / 4)?;
            check_table::<[usize; 4]>(tried.len())?;
            if !tried.insert(value.map(|value| evaluator.letters(value))) {
                return Ok(Formula::FALSE);
            }
            evaluator.bindings.push((variable, value, Answers::default()));
            let answer = evaluator.holds(body, factor);
            evaluator.remembered -= evaluator.bindings.pop().map_or(0, |binding| binding.2.len());
            answer
        })
    }
}

/// Letters that are in no pair are passed over.
pub fn is_nested(word: &[Letter], pairs: &[[Letter; 2]]) -> bool {
    let mut awaited = Vec::new();
    for &letter in word {
        match pairs.iter().find(|pair| pair.contains(&letter)) {
            Some(&[open, close]) if letter == open => awaited.push(close),
            Some(_) if awaited.pop() != Some(letter) => return false,
            _ => {}
        }
    }
    awaited.is_empty()
}
