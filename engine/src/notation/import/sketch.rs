//! A machine as a file has it, on its way to typed notation.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::label::Read;
use super::{Fault, Remark, excerpt};
use crate::base::alphabet::{Alphabet, MAX_SYMBOLS};
use crate::base::budget::Budget;
use crate::notation::{Acceptance, Given, Kind, MAX_MACHINE_CHARS, Notation, spell};

/// No more states, edges or labels than this could be typed within the limit.
pub(super) const MAX_PARTS: usize = MAX_MACHINE_CHARS / 3;
pub(super) const MAX_LABEL_BYTES: usize = 1_000;
/// For all labels that are regexes.
const REGEX_STEPS: u64 = 20_000_000;

#[derive(Clone, Default)]
pub(super) struct Sketch {
    pub states: Vec<State>,
    pub edges: Vec<Edge>,
    pub stack: Option<Stack>,
    places: FxHashMap<String, usize>,
}

#[derive(Clone, Default)]
pub(super) struct State {
    pub name: String,
    pub initial: bool,
    pub accepting: bool,
}

/// A stack symbol is one character, and may have an index after it.
#[derive(Clone, Default)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub reads: Vec<Read>,
    pub pop: Vec<String>,
    pub push: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Stack {
    pub bottom: Option<String>,
    pub acceptance: Acceptance,
}

impl Sketch {
    /// `id` is what the file's edges call it.
    pub fn add_state(&mut self, id: &str, state: State) -> Result<(), Fault> {
        self.places.insert(id.into(), self.states.len());
        self.states.push(state);
        if self.states.len() > MAX_PARTS { Err(Fault::TooLarge) } else { Ok(()) }
    }

    pub fn add_edge(&mut self, edge: Edge) -> Result<(), Fault> {
        self.edges.push(edge);
        if self.edges.len() > MAX_PARTS { Err(Fault::TooLarge) } else { Ok(()) }
    }

    pub fn place(&self, id: &str) -> Result<usize, Fault> {
        self.places.get(id).copied().ok_or_else(|| Fault::UnknownState(excerpt(id)))
    }

    pub fn has_accepting_state(&self) -> bool {
        self.states.iter().any(|state| state.accepting)
    }

    pub fn accepting_by(mut self, acceptance: Acceptance) -> Self {
        self.stack.iter_mut().for_each(|stack| stack.acceptance = acceptance);
        self
    }

    pub fn symbols(&self) -> BTreeSet<char> {
        self.edges.iter().flat_map(|edge| &edge.reads).flat_map(Read::symbols).collect()
    }

    pub fn typed(
        mut self,
        alphabet: Option<&Alphabet>,
        remarks: &mut Vec<Remark>,
    ) -> Result<(Kind, String), Fault> {
        if !self.states.iter().any(|state| state.initial) {
            return Err(if self.states.is_empty() {
                Fault::NoAutomaton
            } else {
                Fault::NoInitialState
            });
        }
        let by_stack =
            self.stack.as_ref().is_some_and(|it| it.acceptance == Acceptance::EmptyStack);
        if !self.has_accepting_state()
            && !by_stack
            && !remarks.contains(&Remark::NoFinalStateInJflap)
        {
            remarks.push(Remark::NoAcceptingState);
        }
        self.spell_out_regexes(alphabet)?;
        let named = || self.symbols().into_iter().take(MAX_SYMBOLS + 1).collect();
        let symbols: Vec<char> = alphabet.map_or_else(named, |own| own.symbols().into());
        if self.edges.iter().flat_map(|it| &it.reads).any(|read| matches!(read, Read::Except(_))) {
            remarks.push(Remark::OthersAre(symbols.iter().collect()));
        }
        let names = self.names();
        let mut text = self.header(&names);
        let separator = if self.stack.is_some() { " | " } else { ", " };
        for ((from, to), labels) in self.labels(&symbols)? {
            text += &format!("{} -> {}: {}\n", names[from], names[to], labels.join(separator));
        }
        Ok((if self.stack.is_some() { Kind::Pda } else { Kind::Nfa }, text))
    }

    fn header(&self, names: &[String]) -> String {
        let line = |key: &str, is_listed: fn(&State) -> bool| {
            let listed = self.states.iter().zip(names).filter(|(state, _)| is_listed(state));
            let names: Vec<&str> = listed.map(|(_, name)| name.as_str()).collect();
            format!("{key}: {}\n", if names.is_empty() { "∅".into() } else { names.join(", ") })
        };
        let mut text = line("states", |_| true)
            + &line("start", |state| state.initial)
            + &line("accept", |state| state.accepting);
        if let Some(Stack { bottom, acceptance }) = &self.stack {
            text.extend(bottom.iter().map(|it| format!("stack: {}\n", stack_symbol(it))));
            text += &format!("accept by: {}\n", acceptance.typed());
        }
        text
    }

    fn labels(&self, symbols: &[char]) -> Result<BTreeMap<(usize, usize), Vec<String>>, Fault> {
        let (mut labels, mut size) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for Edge { from, to, reads, pop, push } in &self.edges {
            let row = |word: &[String]| {
                spell::row(&Vec::from_iter(word.iter().map(|it| stack_symbol(it))))
            };
            let on_stack = self.stack.as_ref().map(|_| format!(", {} -> {}", row(pop), row(push)));
            let words = reads.iter().flat_map(|read| match read {
                Read::Word(word) => vec![word.clone()],
                _ => symbols.iter().filter(|&&it| read.takes(it)).map(char::to_string).collect(),
            });
            for word in words {
                let label = spell::word(&word) + on_stack.as_deref().unwrap_or_default();
                size += label.chars().count() + 2;
                if size > MAX_MACHINE_CHARS {
                    return Err(Fault::TooLarge);
                }
                labels.entry((*from, *to)).or_default().push(label);
            }
        }
        Ok(labels)
    }

    /// As typed, and different even where the file's are the same or blank.
    fn names(&self) -> Vec<String> {
        let mut taken = FxHashSet::default();
        let name = |(place, state): (usize, &State)| {
            let plain = spell::with_plain_index(&excerpt(state.name.trim()));
            let mut name = match plain.split_once('_') {
                Some((stem, index)) if !index.contains('_') => {
                    let index = index
                        .strip_prefix('{')
                        .and_then(|it| it.strip_suffix('}'))
                        .unwrap_or(index);
                    let is_number = index.bytes().all(|it| it.is_ascii_digit());
                    format!("{stem}{}{index}", if is_number { "" } else { "_" })
                }
                _ if plain.is_empty() => format!("q{place}"),
                _ => plain,
            };
            while !taken.insert(name.replace(['_', '{', '}'], "")) {
                name += &format!(" ({place})");
            }
            spell::word(&name)
        };
        self.states.iter().enumerate().map(name).collect()
    }

    /// Puts the regex's DFA between the two ends of its arrow.
    fn spell_out_regexes(&mut self, alphabet: Option<&Alphabet>) -> Result<(), Fault> {
        let budget = Budget::new(REGEX_STEPS);
        for mut edge in std::mem::take(&mut self.edges) {
            if let [Read::Regex(label)] = &edge.reads[..] {
                let unread = || Fault::UnreadLabel(excerpt(label));
                let regex = Notation::parse(Kind::Regex, label, None).map_err(|_| unread())?;
                let mut named = String::from_iter(regex.symbols());
                named.extend(alphabet.iter().flat_map(|own| own.symbols()));
                let named = Alphabet::new(&named).map_err(|_| unread())?;
                let dfa =
                    Given::Notation(Box::new(regex)).dfa(&named, &budget).ok_or(Fault::TooLarge)?;
                let (first, dead) = (self.states.len(), dfa.sink(false));
                let live: Vec<u32> =
                    (0..dfa.states() as u32).filter(|&it| it == 0 || Some(it) != dead).collect();
                let place = |state| Some(first + live.binary_search(&state).ok()?);
                let silent = || vec![Read::Word(String::new())];
                for (from, &state) in (first..).zip(&live) {
                    self.add_state("", State { name: format!("r{from}"), ..State::default() })?;
                    let steps = dfa.row(state).iter().zip(named.symbols());
                    let steps =
                        steps.filter_map(|(&to, &it)| Some((place(to)?, vec![Read::symbol(it)])));
                    for (to, reads) in
                        steps.chain(dfa.is_accepting(state).then(|| (edge.to, silent())))
                    {
                        self.add_edge(Edge { from, to, reads, ..Edge::default() })?;
                    }
                }
                (edge.to, edge.reads) = (first, silent());
            }
            self.add_edge(edge)?;
        }
        Ok(())
    }
}

fn stack_symbol(symbol: &str) -> String {
    let (base, index) = symbol.split_at(symbol.chars().next().map_or(0, char::len_utf8));
    spell::word(base) + index
}
