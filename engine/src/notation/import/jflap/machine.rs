//! JFLAP's automata. The label `ab` is a and then b, and a stack starts with Z.

use roxmltree::Node;

use super::{TOOL, child, field, is_any, part, text, values};
use crate::notation::Acceptance;
use crate::notation::export::OPENING_BRACKET;
use crate::notation::import::label::{self, Read};
use crate::notation::import::remark::{Caption, Likeness};
use crate::notation::import::sketch::{Edge, MAX_LABEL_BYTES, Sketch, Stack, State};
use crate::notation::import::{Candidate, Content, Fault, Remark, excerpt, stack};

pub(super) fn read<'a>(root: Node<'a, 'a>, has_stack: bool) -> Result<Vec<Candidate>, Fault> {
    let body = child(root, &["automaton"]).unwrap_or(root);
    let mut own = states(body)?;
    if has_stack {
        let bottom = values(root, "BOS_symbol").pop().unwrap_or("Z".into());
        own.stack = Some(Stack {
            bottom: stack::characters(&bottom).into_iter().next(),
            acceptance: Acceptance::FinalState,
        });
    }
    let (mut meant, mut remarks) = (own.clone(), Vec::new());
    let transitions = body.children().filter(|it| it.has_tag_name("transition"));
    for transition in transitions.chain(part(root, "transition_set")) {
        let [from, to] = ["from", "to"]
            .map(|end| own.place(&child(transition, &[end]).map(id).unwrap_or_default()));
        let [read, pop, push] =
            [&["read", "input"][..], &["pop"], &["push"]].map(|names| field(transition, names));
        if [&read, &pop, &push].iter().any(|text| text.len() > MAX_LABEL_BYTES) {
            return Err(Fault::TooLarge);
        }
        let bracket = (read == OPENING_BRACKET).then(|| Read::symbol('['));
        let range =
            label::range(&read).or(bracket.clone()).filter(|_| read.starts_with('[') && !has_stack);
        let reads = vec![range.unwrap_or(Read::Word(read.clone()))];
        let literal = Edge {
            from: from?,
            to: to?,
            reads,
            pop: stack::characters(&pop),
            push: stack::characters(&push),
        };
        let reads = bracket.map_or_else(|| label::choice(&read), |read| vec![read]);
        let mut other = Edge { reads, ..literal.clone() };
        if other.reads != literal.reads {
            remarks.push(Remark::TakenLiterally(TOOL, excerpt(&read), Likeness::of(&other.reads)));
        }
        for (text, word) in [(pop, &mut other.pop), (push, &mut other.push)] {
            if stack::word(&text) != *word {
                *word = stack::word(&text);
                let likeness = if word.is_empty() { Likeness::EmptyWord } else { Likeness::Padded };
                remarks.push(Remark::TakenLiterally(TOOL, excerpt(&text), likeness));
            }
        }
        own.add_edge(literal)?;
        meant.add_edge(other)?;
    }
    if has_stack {
        return Ok(pushdown(own, meant, remarks));
    }
    let meant = (!remarks.is_empty()).then_some(Content::Machine(meant));
    Ok(Candidate::new(Content::Machine(own), remarks).and_meant(meant))
}

fn states<'a>(body: Node<'a, 'a>) -> Result<Sketch, Fault> {
    let mut sketch = Sketch::default();
    let listed = body.children().filter(|it| is_any(*it, &["state", "block"]));
    for state in listed.chain(part(body, "state_set")) {
        let id = id(state);
        let name = state.attribute("name").map(String::from).or(child(state, &["name"]).map(text));
        let [initial, accepting] = ["initial", "final"].map(|mark| child(state, &[mark]).is_some());
        sketch
            .add_state(&id, State { name: name.unwrap_or(format!("q{id}")), initial, accepting })?;
    }
    for state in part(body, "start_state").map(id).filter(|id| !id.is_empty()) {
        let place = sketch.place(&state)?;
        sketch.states[place].initial = true;
    }
    for state in part(body, "final_states") {
        let place = sketch.place(&id(state))?;
        sketch.states[place].accepting = true;
    }
    Ok(sketch)
}

/// Of a state, or of the state at a transition's end.
fn id<'a>(node: Node<'a, 'a>) -> String {
    let own = || text(child(node, &["id"]).unwrap_or(node));
    node.attribute("id").map_or_else(own, String::from).trim().into()
}

fn pushdown(own: Sketch, mut meant: Sketch, mut remarks: Vec<Remark>) -> Vec<Candidate> {
    stack::join_bottom_index(&mut meant);
    let bottom = own.stack.as_ref().and_then(|stack| stack.bottom.clone()).unwrap_or_default();
    let is_popped = stack::pops(&meant, &bottom);
    let unpushed = stack::never_pushed(&meant).into_iter().find(|symbol| *symbol != bottom);
    if let Some(needed) = unpushed {
        remarks.push(Remark::NeverOnStack(needed.replace('_', "")));
        // Where both are popped, they are two spellings of one symbol.
        let symbols =
            meant.edges.iter_mut().flat_map(|edge| edge.pop.iter_mut().chain(&mut edge.push));
        symbols
            .filter(|symbol| **symbol == bottom && is_popped)
            .for_each(|it| it.clone_from(&needed));
        meant.stack = Some(Stack { bottom: Some(needed), acceptance: Acceptance::FinalState });
    }
    if !own.has_accepting_state() {
        remarks.push(Remark::NoFinalStateInJflap);
        meant = meant.accepting_by(Acceptance::EmptyStack);
    }
    let is_doubtful = !remarks.is_empty();
    let empties = |edge: &Edge| edge.pop.contains(&bottom) && edge.push.is_empty();
    let can_empty = own.edges.iter().any(|edge| empties(edge) && !own.states[edge.to].accepting);
    let by_stack = (can_empty && own.has_accepting_state()).then(|| {
        remarks.push(Remark::AcceptanceNotSaved);
        let content = Content::Machine(own.clone().accepting_by(Acceptance::EmptyStack));
        Candidate {
            caption: Caption::Accepting(Acceptance::EmptyStack),
            ..Candidate::new(content, remarks.clone())
        }
    });
    let mut candidates = Candidate::new(Content::Machine(own), remarks)
        .and_meant(is_doubtful.then_some(Content::Machine(meant)));
    candidates.extend(by_stack);
    candidates
}
