//! From a drawing's states and labelled arrows to its machine, for DOT and TikZ alike.

use super::label::{self, Read};
use super::remark::{Caption, Likeness};
use super::sketch::{Edge, MAX_LABEL_BYTES, Sketch, Stack};
use super::{Candidate, Content, Fault, Remark, excerpt, stack};
use crate::notation::Acceptance;

pub(super) struct Arrow {
    pub from: usize,
    pub to: usize,
    /// Plain text, of any number of lines.
    pub label: String,
}

/// `source` may state a PDA's conventions in comments: `stack: Z` and `accept by: empty stack`.
pub(super) fn read(
    mut sketch: Sketch,
    arrows: &[Arrow],
    source: &str,
    mut remarks: Vec<Remark>,
) -> Result<Vec<Candidate>, Fault> {
    if arrows.iter().any(|arrow| arrow.label.len() > MAX_LABEL_BYTES) {
        return Err(Fault::TooLarge);
    }
    let lines: Vec<(&Arrow, String)> = arrows
        .iter()
        .flat_map(|it| lines(&it.label).into_iter().map(move |line| (it, line)))
        .collect();
    let written = || lines.iter().map(|it| it.1.as_str()).filter(|line| !line.is_empty());
    if written().any(moves_a_head) {
        return Err(Fault::Unsupported("turing".into()));
    }
    let stated = convention(source, "accept by:").and_then(Acceptance::read);
    let is_pda = stated.is_some()
        || written().any(|line| stack_rule(line, &['→', '/']).is_some())
        || (written().count() > 1
            && written().all(|line| stack_rule(line, &[';', '|', ':']).is_some()));
    if !is_pda && written().count() > 1 && written().all(has_output) {
        return Err(Fault::Unsupported("mealy".into()));
    }
    for (Arrow { from, to, .. }, line) in &lines {
        let unread = || Fault::UnreadLabel(excerpt(line));
        let [read, pop, push] = match line.as_str() {
            "" => {
                remarks.push(Remark::UnlabelledEdge);
                [""; 3]
            }
            _ if is_pda => stack_rule(line, &['→', '/', ';', '|', ':']).ok_or_else(unread)?,
            _ => [line.as_str(), "", ""],
        };
        let has_command =
            read.split('\\').skip(1).any(|it| it.starts_with(|it: char| it.is_ascii_alphabetic()));
        if (has_command && !label::is_empty_word(read))
            || (read.len() > 1
                && read.contains(['→', ':'])
                && !read.contains(":,")
                && !read.ends_with(", :"))
        {
            return Err(unread());
        }
        let reads = label::choice(read);
        let is_plain = reads.len() == 1 || read.contains(',');
        if !is_plain || matches!(reads[0], Read::Regex(_)) {
            remarks.push(Remark::LabelReadAs(excerpt(read), Likeness::of(&reads)));
        }
        let (pop, push) = (stack::word(pop), stack::word(push));
        sketch.add_edge(Edge { from: *from, to: *to, reads, pop, push })?;
    }
    Ok(if is_pda {
        pushdown(sketch, stated, source, remarks)
    } else {
        vec![Candidate::new(Content::Machine(sketch), remarks)]
    })
}

fn pushdown(
    mut sketch: Sketch,
    stated: Option<Acceptance>,
    source: &str,
    mut remarks: Vec<Remark>,
) -> Vec<Candidate> {
    stack::join_bottom_index(&mut sketch);
    let bottom = match convention(source, "stack:") {
        Some(symbol) => stack::word(symbol).into_iter().next(),
        None => stack::needed_bottom(&sketch),
    };
    let acceptances = match stated {
        Some(acceptance) => vec![acceptance],
        None if !sketch.has_accepting_state() => vec![Acceptance::EmptyStack],
        None => vec![Acceptance::FinalState, Acceptance::Both],
    };
    remarks.extend(stated.is_none().then_some(Remark::StackGuessed));
    sketch.stack = Some(Stack { bottom, acceptance: acceptances[0] });
    let candidate = |acceptance| Candidate {
        caption: Caption::Accepting(acceptance),
        ..Candidate::new(Content::Machine(sketch.clone().accepting_by(acceptance)), remarks.clone())
    };
    acceptances.into_iter().map(candidate).collect()
}

fn convention<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    let comments = source.lines().filter_map(|line| line.trim().strip_prefix(['%', '/']));
    comments
        .filter_map(|it| it.trim_start_matches(['/', ' ']).strip_prefix(key))
        .map(str::trim)
        .next()
}

/// At least one. Rules that share a line come apart.
fn lines(label: &str) -> Vec<String> {
    let label = label.replace("->", "→").replace('↦', "→");
    let rules = label.lines().flat_map(|line| match line.matches(['→', '/']).count() {
        2.. if line.contains(['|', ';']) => line.split(['|', ';']).collect(),
        _ => vec![line],
    });
    let lines: Vec<String> =
        rules.map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect();
    if lines.is_empty() { vec![String::new()] } else { lines }
}

/// What `a, X → YZ` reads, pops and pushes, with one of `arrows` in the middle.
fn stack_rule<'a>(line: &'a str, arrows: &[char]) -> Option<[&'a str; 3]> {
    let bracketed = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let line = bracketed.filter(|inside| !inside.starts_with(',')).unwrap_or(line).trim();
    let (comma, _) = line.char_indices().skip(1).find(|it| ",;:".contains(it.1))?;
    let (pop, push) = arrows.iter().find_map(|&arrow| line[comma + 1..].split_once(arrow))?;
    let [read, pop, push] = [&line[..comma], pop, push].map(str::trim);
    let is_word = |word: &str| !word.contains([',', '→']);
    (is_word(pop) && is_word(push) && !pop.is_empty() && !has_output(read))
        .then_some([read, pop, push])
}

/// `a/0`.
fn has_output(line: &str) -> bool {
    line.split_once('/').is_some_and(|(read, written)| {
        !read.is_empty() && !written.is_empty() && !read.contains(',')
    })
}

/// `a → b, R`.
fn moves_a_head(line: &str) -> bool {
    line.rsplit_once(',').is_some_and(|(before, last)| {
        ["L", "R"].contains(&last.trim()) && before.len() > 2 && before.contains(['→', '/'])
    })
}
