//! The smallest changes to a grammar or a machine, and where two such differ.

use super::{Atom, Form, Grammar, Kind, Machine, Notation, Shown, Transition};
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;

/// New rules get longer while there are at most so many of a length.
const MAX_NEW_FORMS: usize = 260;

impl Notation {
    /// Rules or transitions.
    pub fn rule_count(&self) -> usize {
        match &self.form {
            Form::Grammar(grammar) => grammar.rules.len(),
            Form::Machine(machine) => machine.transitions.len(),
            Form::Formula(_) => 0,
        }
    }

    /// With one thing changed in this rule.
    pub fn with_rule_changed(&self, rule: usize, alphabet: &Alphabet) -> Vec<Self> {
        match &self.form {
            Form::Grammar(grammar) => {
                let rights = near(&grammar.rules[rule].1, &grammar.all_atoms(alphabet));
                rights
                    .into_iter()
                    .map(|right| self.with_grammar(grammar, |own| own.rules[rule].1 = right))
                    .collect()
            }
            Form::Machine(machine) => {
                let edges = machine.near(&machine.transitions[rule], self.kind, alphabet);
                edges
                    .into_iter()
                    .map(|edge| self.with_machine(machine, |own| own.transitions[rule] = edge))
                    .collect()
            }
            Form::Formula(_) => Vec::new(),
        }
    }

    /// Without one rule or one accepting state, so with no new word.
    pub fn narrowed(&self) -> Vec<Self> {
        let rules = 0..self.rule_count();
        match &self.form {
            Form::Grammar(grammar) => rules
                .map(|rule| self.with_grammar(grammar, |own| _ = own.rules.remove(rule)))
                .collect(),
            Form::Machine(machine) => {
                (0..machine.accepting.len())
                    .map(|place| self.with_machine(machine, |own| _ = own.accepting.remove(place)))
                    .chain(rules.map(|rule| {
                        self.with_machine(machine, |own| _ = own.transitions.remove(rule))
                    }))
                    .collect()
            }
            Form::Formula(_) => Vec::new(),
        }
    }

    /// With one more short rule or accepting state, so with no word less.
    pub fn widened(&self, alphabet: &Alphabet) -> Vec<Self> {
        match &self.form {
            Form::Grammar(grammar) => (grammar.short_rules(alphabet).into_iter())
                .filter(|rule| !grammar.rules.contains(rule))
                .map(|rule| self.with_grammar(grammar, |own| own.rules.push(rule)))
                .collect(),
            Form::Machine(machine) => {
                let edges = machine.new_transitions(self.kind, alphabet).into_iter();
                (0..machine.states.len())
                    .filter(|state| !machine.accepting.contains(state))
                    .map(|state| self.with_machine(machine, |own| own.accepting.push(state)))
                    .chain(
                        edges.map(|edge| {
                            self.with_machine(machine, |own| own.transitions.push(edge))
                        }),
                    )
                    .collect()
            }
            Form::Formula(_) => Vec::new(),
        }
    }

    /// With each rule marked that `other` lacks. Where only `other` has one more, its variable or
    /// state is marked. A machine's marked transitions are also its `lines`.
    pub fn show_against(&self, other: &Self, lang: Lang) -> Shown {
        let mut shown = self.show(lang);
        match (&self.form, &other.form) {
            (Form::Grammar(own), Form::Grammar(other)) => {
                let (rules, places) = differences(&own.rules, &other.rules, |rule| rule.0);
                shown.lines = own.marked_lines(&rules, &places);
            }
            (Form::Machine(own), Form::Machine(other)) => {
                let (edges, mut places) =
                    differences(&own.transitions, &other.transitions, |edge| edge.from);
                places.extend(
                    (0..own.states.len()).filter(|&it| own.is_final(it) != other.is_final(it)),
                );
                (shown.dot, shown.lines) =
                    (Some(own.marked_dot(&edges, &places)), own.marked_lines(&edges, &places));
            }
            _ => {}
        }
        shown
    }

    fn with_grammar(&self, grammar: &Grammar, change: impl FnOnce(&mut Grammar)) -> Self {
        let mut own = grammar.clone();
        change(&mut own);
        Self { kind: self.kind, form: Form::Grammar(own), notes: Vec::new() }
    }

    fn with_machine(&self, machine: &Machine, change: impl FnOnce(&mut Machine)) -> Self {
        let mut own = machine.clone();
        change(&mut own);
        Self { kind: self.kind, form: Form::Machine(own), notes: Vec::new() }
    }
}

/// The places of the rules that `other` lacks, and the owners that gain more rules than they lose.
fn differences<T: PartialEq>(
    own: &[T],
    other: &[T],
    owner: fn(&T) -> usize,
) -> (Vec<usize>, Vec<usize>) {
    let lost = Vec::from_iter((0..own.len()).filter(|&rule| !other.contains(&own[rule])));
    let mut gainers = Vec::from_iter(other.iter().filter(|rule| !own.contains(rule)).map(owner));
    for &rule in &lost {
        gainers.iter().position(|&it| it == owner(&own[rule])).map(|at| gainers.remove(at));
    }
    (lost, gainers)
}

/// One item is dropped, replaced or put in, or two neighbours change places.
fn near<T: Copy + PartialEq>(row: &[T], items: &[T]) -> Vec<Vec<T>> {
    let mut all = Vec::new();
    for at in 0..=row.len() {
        let (before, after) = row.split_at(at);
        if let [own, rest @ ..] = after {
            all.push([before, rest].concat());
            all.extend(items.iter().map(|&it| [before, &[it], rest].concat()));
            all.extend(rest.first().map(|&next| [before, &[next, *own], &rest[1..]].concat()));
        }
        all.extend(
            items
                .iter()
                .filter(|&it| before.last() != Some(it))
                .map(|&it| [before, &[it], after].concat()),
        );
    }
    all.retain(|own| own != row);
    all
}

impl Grammar {
    fn all_atoms(&self, alphabet: &Alphabet) -> Vec<Atom> {
        let symbols = alphabet.symbols().iter().copied().map(Atom::Symbol);
        symbols.chain((0..self.variables.len()).map(Atom::Variable)).collect()
    }

    /// The shortest first. Last come those that are one change from a rule that it has.
    fn short_rules(&self, alphabet: &Alphabet) -> Vec<(usize, Vec<Atom>)> {
        let (atoms, mut forms, mut rules) =
            (self.all_atoms(alphabet), vec![Vec::new()], Vec::new());
        while forms.len() <= MAX_NEW_FORMS && forms[0].len() <= 4 {
            rules.extend(
                forms
                    .iter()
                    .flat_map(|form| (0..self.variables.len()).map(|left| (left, form.clone()))),
            );
            forms = forms
                .iter()
                .flat_map(|form| atoms.iter().map(|&it| [form, &[it][..]].concat()))
                .collect();
        }
        for (left, right) in &self.rules {
            let mirrored = right.iter().rev().copied().collect();
            let longer = near(right, &atoms)
                .into_iter()
                .chain([mirrored])
                .filter(|own| own.len() >= forms[0].len());
            rules.extend(longer.map(|own| (*left, own)));
        }
        rules
    }
}

impl Machine {
    /// A DFA stays one.
    fn near(&self, edge: &Transition, kind: Kind, alphabet: &Alphabet) -> Vec<Transition> {
        let mut all =
            Vec::from_iter((0..self.states.len()).map(|to| Transition { to, ..edge.clone() }));
        if kind != Kind::Dfa {
            all.extend(reads(kind, alphabet).map(|read| Transition { read, ..edge.clone() }));
        }
        let symbols = self.stack_symbols();
        let pops =
            near(&edge.pop, &symbols).into_iter().filter(|own| own.len() <= edge.pop.len().max(1));
        all.extend(pops.map(|pop| Transition { pop, ..edge.clone() }));
        all.extend(
            near(&edge.push, &symbols).into_iter().map(|push| Transition { push, ..edge.clone() }),
        );
        all.retain(|own| own != edge);
        all
    }

    /// On the stack, each pops, pushes or only looks.
    fn new_transitions(&self, kind: Kind, alphabet: &Alphabet) -> Vec<Transition> {
        let tops = Vec::from_iter(
            [Vec::new()].into_iter().chain(self.stack_symbols().into_iter().map(|it| vec![it])),
        );
        let mut effects = Vec::new();
        for pop in &tops {
            effects.extend(tops.iter().map(|top| (pop, [&top[..], pop].concat())));
            effects.extend((!pop.is_empty()).then_some((pop, Vec::new())));
        }
        let mut all = Vec::new();
        for (from, read) in
            (0..self.states.len()).flat_map(|from| reads(kind, alphabet).map(move |it| (from, it)))
        {
            let is_taken = kind == Kind::Dfa
                && self.transitions.iter().any(|own| own.from == from && own.read == read);
            for to in (0..self.states.len()).filter(|_| !is_taken) {
                all.extend(effects.iter().map(|(pop, push)| Transition {
                    from,
                    to,
                    read: read.clone(),
                    pop: pop.to_vec(),
                    push: push.clone(),
                }));
            }
        }
        all.retain(|own| !self.transitions.contains(own));
        all
    }

    /// How many changes there are at most, so that a search can refuse before it makes them.
    pub(crate) fn edit_count(&self, alphabet: &Alphabet) -> usize {
        (self.states.len() * (self.stack_symbols().len() + 2))
            .saturating_pow(2)
            .saturating_mul(alphabet.size() + 1)
    }

    fn stack_symbols(&self) -> Vec<usize> {
        (0..self.stack.as_ref().map_or(0, |stack| stack.symbols.len())).collect()
    }
}

fn reads(kind: Kind, alphabet: &Alphabet) -> impl Iterator<Item = String> {
    alphabet.symbols().iter().map(char::to_string).chain((kind != Kind::Dfa).then(String::new))
}
