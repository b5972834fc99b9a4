//! Automatarium's projects. Here the label `ab` is a or b, and a PDA accepts in a final state with
//! an empty stack.

use serde::Deserialize;

use super::label::{self, Read};
use super::remark::Likeness;
use super::sketch::{Edge, MAX_LABEL_BYTES, Sketch, Stack, State};
use super::{Candidate, Content, Fault, Remark, excerpt, stack};
use crate::notation::Acceptance;

const TOOL: &str = "Automatarium";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    project_type: Option<String>,
    config: Option<Config>,
    initial_state: Option<i64>,
    states: Vec<ProjectState>,
    transitions: Vec<ProjectTransition>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Config {
    r#type: Option<String>,
    state_prefix: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProjectState {
    id: i64,
    name: Option<String>,
    is_final: Option<bool>,
}

#[derive(Deserialize)]
struct ProjectTransition {
    from: i64,
    to: i64,
    read: Option<String>,
    pop: Option<String>,
    push: Option<String>,
}

pub(super) fn read(json: &str) -> Result<Vec<Candidate>, Fault> {
    let project: Project =
        serde_json::from_str(json).map_err(|error| Fault::Malformed(TOOL, error.to_string()))?;
    let config = project.config.unwrap_or_default();
    let mut sketch = Sketch::default();
    match project.project_type.or(config.r#type).as_deref() {
        None | Some("FSA") => {}
        Some("PDA") => sketch.stack = Some(Stack { bottom: None, acceptance: Acceptance::Both }),
        Some(other) => return Err(Fault::Unsupported(excerpt(other))),
    }
    let prefix = excerpt(config.state_prefix.as_deref().unwrap_or("q"));
    for ProjectState { id, name, is_final } in project.states {
        let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("{prefix}{id}"));
        let (initial, accepting) = (project.initial_state == Some(id), is_final == Some(true));
        sketch.add_state(&id.to_string(), State { name, initial, accepting })?;
    }
    let (mut meant, mut remarks, mut is_doubtful) = (sketch.clone(), Vec::new(), false);
    for transition in project.transitions {
        let [from, to] = [transition.from, transition.to].map(|id| sketch.place(&id.to_string()));
        let texts =
            [transition.read, transition.pop, transition.push].map(Option::unwrap_or_default);
        if texts.iter().any(|text| text.len() > MAX_LABEL_BYTES) {
            return Err(Fault::TooLarge);
        }
        let [read, pop, push] = texts.each_ref().map(|text| text.trim());
        let own = Edge {
            from: from?,
            to: to?,
            reads: reads(read),
            pop: stack::characters(pop),
            push: stack::characters(push),
        };
        let mut other = own.clone();
        let is_typed_epsilon = |text: &str| !text.is_empty() && label::is_empty_word(text);
        let mut doubt = |text: &str, likeness| {
            remarks.push(Remark::TakenLiterally(TOOL, excerpt(text), likeness));
            is_doubtful = true;
        };
        if is_typed_epsilon(read) || (own.reads.len() > 2 && read.contains([',', '|'])) {
            other.reads = label::choice(read);
            doubt(read, Likeness::of(&other.reads));
        }
        for (text, word) in [(pop, &mut other.pop), (push, &mut other.push)] {
            if is_typed_epsilon(text) {
                word.clear();
                doubt(text, Likeness::EmptyWord);
            }
        }
        remarks.extend((own.reads.len() > 1).then(|| Remark::LetterChoice(excerpt(read))));
        let long = [&other.pop, &other.push].into_iter().filter(|word| word.len() > 1);
        remarks.extend(long.map(|word| Remark::SeveralOnStack(excerpt(&word.concat()))));
        sketch.add_edge(own)?;
        meant.add_edge(other)?;
    }
    Ok(Candidate::new(Content::Machine(sketch), remarks)
        .and_meant(is_doubtful.then_some(Content::Machine(meant))))
}

/// `ab`, `[a-e]`, `!a`, `!(a&b)` or `![a-z]`.
fn reads(label: &str) -> Vec<Read> {
    match label.strip_prefix('!').filter(|rest| !rest.is_empty()) {
        Some(rest) => {
            let list = rest.strip_prefix('(').and_then(|inside| inside.strip_suffix(')'));
            vec![Read::Except(options(&list.map_or(rest.into(), |list| list.replace('&', ""))))]
        }
        None if label.is_empty() => vec![Read::Word(String::new())],
        None => options(label),
    }
}

fn options(mut rest: &str) -> Vec<Read> {
    let mut reads = Vec::new();
    while let Some(first) = rest.chars().next() {
        let range = rest.get(..5).filter(|_| first == '[').and_then(label::range);
        rest = rest[if range.is_some() { 5 } else { first.len_utf8() }..].trim_start();
        reads.push(range.unwrap_or(Read::symbol(first)));
    }
    reads
}
