//! Families of languages, as `courses/practice.toml` lists them, and their members.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::automaton::Automaton;
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::syntax::Expr;
use crate::notation::{Kind, Notation, Source};
use crate::solve::decide::minimal_dfa;

/// A larger automaton is a puzzle about the drawing, and no longer about the language.
const MAX_SHOWN_STATES: usize = 7;
const MAX_SHOWN_VARIABLES: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: String,
    pub level: u8,
    /// `ab`, if not given.
    alphabet: Option<String>,
    pub solution: String,
    #[serde(default)]
    vary: Vec<BTreeMap<char, String>>,
    regex: Option<String>,
    set: Option<String>,
    grammar: Option<String>,
    pda: Option<String>,
    /// A wrong answer for each kind of mistake, which fits the first member.
    pub slips: BTreeMap<String, String>,
}

/// One language of a family.
pub struct Member<'a> {
    pub family: &'a Family,
    pub alphabet: Alphabet,
    /// What a, b and c have become.
    pub symbols: String,
    /// Picks a value from each table of `vary`, as the digits of a number do.
    pub variant: usize,
}

impl Family {
    pub fn bundled() -> Vec<Self> {
        #[derive(Deserialize)]
        struct File {
            families: Vec<Family>,
        }
        let file = toml::from_str::<File>(include_str!("../../../courses/practice.toml"));
        file.expect("the tests read this file").families
    }

    pub fn variants(&self) -> usize {
        self.vary.iter().map(options).product()
    }

    /// The ways to rename a, b and c. The first leaves them as they are.
    pub fn renamings(&self) -> &'static [&'static str] {
        match self.alphabet.as_deref() {
            None => &["ab", "ba", "01", "10"],
            Some(_) => &["abc", "bca", "cab", "bac", "012", "120"],
        }
    }

    pub fn member(&self, variant: usize, symbols: &str) -> Member<'_> {
        let sorted = "012abc".chars().filter(|symbol| symbols.contains(*symbol));
        let alphabet = Alphabet::new(&String::from_iter(sorted)).expect("a renaming has symbols");
        Member { family: self, alphabet, symbols: symbols.into(), variant }
    }
}

fn options(choice: &BTreeMap<char, String>) -> usize {
    choice.values().next().map_or(1, |values| values.split(' ').count())
}

impl Member<'_> {
    /// One of the family's texts, with this member's values and symbols.
    pub fn fill(&self, template: &str) -> String {
        let (mut text, mut rest) = (template.to_owned(), self.variant);
        for choice in &self.family.vary {
            for (key, values) in choice {
                let value = values.split(' ').nth(rest % options(choice)).unwrap_or_default();
                text = text.replace(&format!("${key}"), value);
            }
            rest /= options(choice);
        }
        let rename = |symbol| "abc".chars().zip(self.symbols.chars()).find(|pair| pair.0 == symbol);
        // A run with any other small letter is a keyword, such as "accept".
        let runs = text.split_inclusive(|own: char| !own.is_ascii_lowercase()).map(|run| {
            let is_keyword = run.contains(|own| matches!(own, 'd'..='z'));
            let renamed = |own| rename(own).filter(|_| !is_keyword).map_or(own, |pair| pair.1);
            run.chars().map(renamed).collect::<String>()
        });
        // A choice of any symbol reads best in the alphabet's order.
        let sorted = String::from_iter(self.alphabet.symbols());
        [("(", "+", ")"), ("{", ",", "}")].iter().fold(runs.collect(), |text: String, marks| {
            let listed = |symbols: &str| {
                let symbols = Vec::from_iter(symbols.chars().map(String::from));
                [marks.0, &symbols.join(marks.1), marks.2].concat()
            };
            text.replace(&listed(&self.symbols), &listed(&sorted))
        })
    }

    /// The ways to show it. `solution` is the family's, filled.
    pub fn forms(&self, solution: &Expr) -> Vec<Source> {
        let Family { regex, set, grammar, pda, .. } = self.family;
        let written = [(regex, Source::Regex as fn(_) -> _), (set, Source::Set)]
            .into_iter()
            .chain([(grammar, Source::Grammar as fn(_) -> _), (pda, Source::Pda)]);
        let mut forms: Vec<_> =
            written.filter_map(|(text, source)| Some(source(self.fill(text.as_ref()?)))).collect();
        if grammar.is_some() {
            return forms;
        }
        let dfa = minimal_dfa(solution, &self.alphabet, &Budget::default())
            .map(|dfa| Automaton::of_dfa(&dfa, &self.alphabet));
        let nfa = regex.as_ref().and_then(|regex| {
            let regex = Notation::parse(Kind::Regex, &self.fill(regex), Some(&self.alphabet));
            Automaton::of_regex(&regex.ok()?.to_nile()?)
        });
        let fits = |automaton: &&Automaton| automaton.states() <= MAX_SHOWN_STATES;
        forms.extend(dfa.iter().filter(fits).map(|dfa| Source::Dfa(dfa.typed())));
        let guesses = nfa.iter().filter(fits).filter(|nfa| !nfa.is_deterministic());
        forms.extend(guesses.map(|nfa| Source::Nfa(nfa.typed())));
        let rules = nfa.or(dfa).filter(|_| self.family.level > 1).map(|own| own.rules());
        let rules = rules.filter(|rules| rules.len() <= MAX_SHOWN_VARIABLES);
        forms.extend(rules.map(|rules| Source::Grammar(rules.join("\n"))));
        forms
    }
}
