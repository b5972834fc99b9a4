//! Files for JFLAP 7, which version 8 opens too.

use super::{ExportError, OPENING_BRACKET, layout};
use crate::base::text::html::escape;
use crate::notation::{Acceptance, Atom, Grammar, Machine, Stack, Transition};

const BOTTOM: char = 'Z';
const PIXELS: f64 = 150.0;

/// The same language by JFLAP's conventions.
pub(super) fn fitted(machine: &Machine) -> Result<Machine, ExportError> {
    let mut machine = machine.clone();
    let mut first_push = Vec::new();
    if let Some(Stack { mut symbols, initial, acceptance }) = machine.stack.take() {
        // To see that the stack is empty, JFLAP's own Z has to stay below it.
        let bottom =
            initial.filter(|_| acceptance == Acceptance::FinalState).unwrap_or_else(|| {
                first_push.extend(initial);
                symbols.push(String::new());
                symbols.len() - 1
            });
        if acceptance != Acceptance::FinalState {
            let end = machine.add_state("end");
            let last = std::mem::replace(&mut machine.accepting, vec![end]);
            let last = if acceptance == Acceptance::Both { last } else { (0..end).collect() };
            let edge = |from| Transition {
                from,
                to: end,
                pop: vec![bottom],
                push: vec![bottom],
                ..Transition::default()
            };
            machine.transitions.extend(last.into_iter().map(edge));
        }
        symbols.iter_mut().filter(|symbol| symbol.chars().eq([BOTTOM])).for_each(String::clear);
        symbols[bottom] = BOTTOM.into();
        let symbols =
            characters(&symbols, |_| true, ('A'..='Z').chain('a'..='z').chain('0'..='9'))?;
        machine.stack =
            Some(Stack { symbols, initial: Some(bottom), acceptance: Acceptance::FinalState });
    }
    machine.part_labels(|symbol| symbol == '[');
    if machine.initial.len() > 1 || !first_push.is_empty() {
        let from = machine.add_state("start");
        let edge = |to| Transition { from, to, push: first_push.clone(), ..Transition::default() };
        let first = std::mem::replace(&mut machine.initial, vec![from]);
        machine.transitions.extend(first.into_iter().map(edge));
    }
    Ok(machine)
}

/// A name of one character stays if it `fits`. The others get one of `spare`.
fn characters(
    names: &[String],
    fits: fn(&char) -> bool,
    spare: impl Iterator<Item = char>,
) -> Result<Vec<String>, ExportError> {
    let mut spare = spare.map(String::from).filter(|own| !names.contains(own));
    let rename = |name: &String| match name.parse().ok().filter(fits) {
        Some(_) => Ok(name.clone()),
        None => spare.next().ok_or(ExportError::TooFewLetters),
    };
    names.iter().map(rename).collect()
}

/// It must be [`fitted`].
pub(super) fn machine(machine: &Machine) -> String {
    let places = layout::places(machine);
    let top = places.iter().fold(0.0, |top, place| place.1.max(top));
    let mut body = String::from("\t<automaton>\n");
    for (id, (name, (x, y))) in machine.states.iter().zip(places).enumerate() {
        let (name, x, y) = (escape(name), (x + 0.7) * PIXELS, (top - y + 0.7) * PIXELS);
        let initial = if machine.initial.contains(&id) { "<initial/>" } else { "" };
        let accepting = if machine.is_final(id) { "<final/>" } else { "" };
        body += &format!(
            "\t\t<state id=\"{id}\" name=\"{name}\"><x>{x:.1}</x><y>{y:.1}</y>{initial}{accepting}</state>\n"
        );
    }
    for Transition { from, to, read, pop, push } in &machine.transitions {
        let read = if read == "[" && machine.stack.is_none() { OPENING_BRACKET } else { read };
        body +=
            &format!("\t\t<transition><from>{from}</from><to>{to}</to>{}", element("read", read));
        if let Some(stack) = &machine.stack {
            let word = |word: &[usize]| {
                String::from_iter(word.iter().map(|&it| stack.symbols[it].as_str()))
            };
            body.extend([element("pop", &word(pop)), element("push", &word(push))]);
        }
        body += "</transition>\n";
    }
    file(if machine.stack.is_some() { "pda" } else { "fa" }, &(body + "\t</automaton>\n"))
}

pub(super) fn grammar(grammar: &Grammar) -> Result<String, ExportError> {
    let names = characters(
        &grammar.variables,
        char::is_ascii_uppercase,
        ['S'].into_iter().chain(('A'..='Z').filter(|it| *it != 'S')),
    )?;
    let spell = |atom: &Atom| match *atom {
        Atom::Variable(variable) => Ok(names[variable].clone()),
        Atom::Symbol(symbol) if symbol.is_uppercase() => Err(ExportError::TooFewLetters),
        Atom::Symbol(symbol) => Ok(symbol.into()),
    };
    let mut rules = grammar.rules.clone();
    // The first rule names the start.
    rules.extend((!rules.iter().any(|rule| rule.0 == 0)).then(|| (0, vec![Atom::Variable(0)])));
    rules.sort_by_key(|rule| rule.0);
    let mut body = String::new();
    for (left, right) in rules {
        let right: String = right.iter().map(spell).collect::<Result<_, _>>()?;
        body += &format!(
            "\t<production>{}{}</production>\n",
            element("left", &names[left]),
            element("right", &right)
        );
    }
    Ok(file("grammar", &body))
}

fn element(name: &str, text: &str) -> String {
    if text.is_empty() {
        format!("<{name}/>")
    } else {
        format!("<{name}>{}</{name}>", escape(text))
    }
}

fn file(kind: &str, body: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n<structure>\n\t<type>{kind}</type>\n{body}</structure>\n"
    )
}
