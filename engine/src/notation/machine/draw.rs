//! A machine as a diagram, and as a table for those who cannot see one.

use std::collections::BTreeMap;

use super::{Acceptance, Machine, Stack, Transition};
use crate::base::alphabet::MAX_SYMBOLS;
use crate::base::locale::Lang;
use crate::notation::view::{Piece, Role, Table, or_epsilon};
use crate::say;

impl Machine {
    /// Sets no colour, so that the page can.
    pub fn dot(&self) -> String {
        self.marked_dot(&[], &[])
    }

    /// These transitions and states have the class `marked`.
    pub(in crate::notation) fn marked_dot(&self, edges: &[usize], states: &[usize]) -> String {
        let class = |is_marked: bool| if is_marked { ", class=marked" } else { "" };
        let mut lines = vec![
            "rankdir=LR; bgcolor=transparent; nodesep=0.4; ranksep=0.4".to_string(),
            "node [shape=circle, width=0.55, margin=0.03]".into(),
            "edge [arrowsize=0.8]".into(),
        ];
        for (state, name) in self.states.iter().enumerate() {
            let shape = if self.is_final(state) { ", shape=doublecircle" } else { "" };
            lines.push(format!(
                "s{state} [id=\"state-{state}\", label=\"{}\"{shape}{}]",
                escape(name),
                class(states.contains(&state))
            ));
        }
        for state in &self.initial {
            lines.push(format!("start{state} [shape=none, label=\"\", width=0, height=0]"));
            lines.push(format!("start{state} -> s{state}"));
        }
        let separator = if self.stack.is_some() { " \\n " } else { ", " };
        for ((from, to), labels) in self.labels() {
            let label = Vec::from_iter(labels.iter().map(|label| escape(label))).join(separator);
            let class = class(
                edges
                    .iter()
                    .map(|&it| &self.transitions[it])
                    .any(|it| (it.from, it.to) == (from, to)),
            );
            lines.push(format!(
                "s{from} -> s{to} [id=\"edge-{from}-{to}\", label=\" {label} \"{class}]"
            ));
        }
        format!("digraph {{\n  {}\n}}\n", lines.join("\n  "))
    }

    /// One arrow may carry several transitions, and not everyone sees colour.
    pub(in crate::notation) fn marked_lines(
        &self,
        edges: &[usize],
        states: &[usize],
    ) -> Vec<Vec<Piece>> {
        let edge = |edge: &Transition| {
            format!("{} → {}: {}", self.states[edge.from], self.states[edge.to], self.label(edge))
        };
        let texts = edges
            .iter()
            .map(|&it| edge(&self.transitions[it]))
            .chain(states.iter().map(|&it| self.states[it].clone()));
        texts.map(|text| vec![Piece::new(text, Role::Variable).marked_if(true)]).collect()
    }

    /// By the states that they lead from and to.
    pub fn labels(&self) -> BTreeMap<(usize, usize), Vec<String>> {
        let mut labels = BTreeMap::<_, Vec<_>>::new();
        for edge in &self.transitions {
            labels.entry((edge.from, edge.to)).or_default().push(self.label(edge));
        }
        labels
    }

    pub fn table(&self, lang: Lang) -> Table {
        match &self.stack {
            None => self.state_table(lang),
            Some(stack) => self.rule_table(stack, lang),
        }
    }

    /// Books differ on both, so a PDA always says how it starts and how it accepts.
    pub(in crate::notation) fn conventions(&self, lang: Lang) -> Option<String> {
        let stack = self.stack.as_ref()?;
        let start = match stack.initial.map(|symbol| &stack.symbols[symbol]) {
            Some(name) => {
                say!(lang, "The stack starts with {name}", "Im Keller liegt anfangs {name}")
            }
            None => say!(lang, "The stack starts empty", "Der Keller ist anfangs leer"),
        };
        let end = match stack.acceptance {
            Acceptance::FinalState => lang.pick("in a final state", "in einem Endzustand"),
            Acceptance::EmptyStack => lang.pick("with an empty stack", "mit leerem Keller"),
            Acceptance::Both => lang.pick(
                "in a final state with an empty stack",
                "in einem Endzustand mit leerem Keller",
            ),
        };
        Some(say!(
            lang,
            "{start}, and its top is on the left. A word is accepted {end}.",
            "{start}, sein oberstes Zeichen steht links. Akzeptiert wird {end}."
        ))
    }

    fn state_table(&self, lang: Lang) -> Table {
        let mut labels: Vec<&str> =
            self.transitions.iter().map(|edge| edge.read.as_str()).collect();
        labels.sort_by_key(|label| (label.is_empty(), *label));
        labels.dedup();
        let mut targets = BTreeMap::<_, Vec<&str>>::new();
        for edge in &self.transitions {
            targets.entry((edge.from, edge.read.as_str())).or_default().push(&self.states[edge.to]);
        }
        // With words as labels, a column for each would leave nearly every cell empty.
        if labels.len() > MAX_SYMBOLS + 1 {
            let head =
                lang.pick(["State", "Reads", "Next state"], ["Zustand", "Liest", "Folgezustand"]);
            let row = |((from, read), to): ((usize, &str), Vec<&str>)| {
                vec![self.title(from, lang), or_epsilon(read).into(), to.join(", ")]
            };
            return Table {
                head: head.map(String::from).into(),
                rows: targets.into_iter().map(row).collect(),
            };
        }
        let cell =
            |state, label| targets.get(&(state, label)).map_or("∅".into(), |to| to.join(", "));
        let row = |state| {
            let cells = labels.iter().map(|label| cell(state, *label));
            std::iter::once(self.title(state, lang)).chain(cells).collect()
        };
        let head = [lang.pick("State", "Zustand")]
            .into_iter()
            .chain(labels.iter().copied().map(or_epsilon));
        Table {
            head: head.map(String::from).collect(),
            rows: (0..self.states.len()).map(row).collect(),
        }
    }

    fn rule_table(&self, stack: &Stack, lang: Lang) -> Table {
        let head = lang.pick(
            ["State", "Reads", "Pops", "Pushes", "Next state"],
            ["Zustand", "Liest", "Entfernt", "Legt ab", "Folgezustand"],
        );
        let row = |edge: &Transition| {
            vec![
                self.title(edge.from, lang),
                or_epsilon(&edge.read).into(),
                stack.spell(&edge.pop),
                stack.spell(&edge.push),
                self.title(edge.to, lang),
            ]
        };
        Table {
            head: head.map(String::from).into(),
            rows: self.transitions.iter().map(row).collect(),
        }
    }

    fn title(&self, state: usize, lang: Lang) -> String {
        let name = &self.states[state];
        match (self.initial.contains(&state), self.is_final(state)) {
            (false, false) => name.clone(),
            (true, false) => say!(lang, "{name} (initial)", "{name} (Start)"),
            (false, true) => say!(lang, "{name} (accepting)", "{name} (akzeptierend)"),
            (true, true) => {
                say!(lang, "{name} (initial, accepting)", "{name} (Start, akzeptierend)")
            }
        }
    }

    pub fn is_final(&self, state: usize) -> bool {
        self.acceptance() != Acceptance::EmptyStack && self.accepting.contains(&state)
    }

    fn label(&self, edge: &Transition) -> String {
        let read = or_epsilon(&edge.read).replace(' ', "␣");
        match &self.stack {
            None => read,
            Some(stack) => {
                format!("{read}, {} → {}", stack.spell(&edge.pop), stack.spell(&edge.push))
            }
        }
    }
}

impl Stack {
    fn spell(&self, word: &[usize]) -> String {
        or_epsilon(&word.iter().map(|&symbol| self.symbols[symbol].as_str()).collect::<String>())
            .into()
    }
}

/// Graphviz reads backslash escapes and HTML entities even inside quotes.
fn escape(text: &str) -> String {
    let spell = |char: char| match char {
        '"' | '\\' => format!("\\{char}"),
        '&' => "&amp;".into(),
        _ if char.is_control() => format!("U+{:04X}", u32::from(char)),
        _ => char.into(),
    };
    text.chars().map(spell).collect()
}
