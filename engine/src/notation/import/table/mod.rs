//! Transition tables: a row for each state, and a column for each symbol.
//!
//! ```text
//!        a       b
//! → p    {p, q}  p
//! * q    ∅       q
//! ```
//!
//! The states may also be the columns, or each row one transition. Lines such as `start: p` and `F = {q}`
//! can take the place of the marks.

mod cells;

use super::label::{self, Read};
use super::sketch::{Edge, MAX_LABEL_BYTES, MAX_PARTS, Sketch, State};
use super::{Candidate, Content, Fault, excerpt};
use crate::base::alphabet::MAX_SYMBOLS;
use crate::notation::{Source, spell};
use cells::{MARKS, Row};

const NOWHERE: [&str; 10] = ["", "-", "--", "–", "—", "∅", "Ø", "ø", "{}", "/"];
const INPUT: [&str; 8] =
    ["input", "symbol", "read", "reads", "label", "eingabe", "zeichen", "liest"];
const INITIAL: [&str; 7] =
    ["start", "initial", "start state", "initial state", "startzustand", "anfangszustand", "s"];
const ACCEPTING: [&str; 11] = [
    "accept",
    "accepting",
    "final",
    "akzeptierend",
    "accept states",
    "accepting states",
    "final states",
    "endzustand",
    "endzustände",
    "f",
    "e",
];

pub(super) fn is_table(text: &str) -> bool {
    Source::guess(text).kind().is_none() && read(text).is_ok()
}

pub(super) fn read(text: &str) -> Result<Vec<Candidate>, Fault> {
    if text.lines().count() > MAX_PARTS
        || text.lines().any(|line| line.len() > 10 * MAX_LABEL_BYTES)
    {
        return Err(Fault::TooLarge);
    }
    let (statements, lines): (Vec<&str>, Vec<&str>) =
        text.lines().partition(|line| statement(line).is_some());
    let rows = cells::rows(&lines);
    let turned = || by_symbols(&transposed(&rows)).filter(Result::is_ok);
    let found = by_transitions(&rows).or_else(|| by_symbols(&rows)).or_else(turned);
    let (mut sketch, symbols) = found.ok_or(Fault::UnknownFormat)??;
    let mut is_stated = false;
    for (is_initial, list) in statements.into_iter().filter_map(statement) {
        is_stated |= !is_initial;
        for place in listed(list, &sketch)? {
            let state = &mut sketch.states[place];
            *if is_initial { &mut state.initial } else { &mut state.accepting } = true;
        }
    }
    if !is_stated && !sketch.has_accepting_state() && sketch.states.iter().any(|it| it.initial) {
        return Err(Fault::NoAcceptingMark);
    }
    let declared = symbols.iter().flat_map(Read::symbols).collect();
    Ok(vec![Candidate { declared, ..Candidate::new(Content::Machine(sketch), Vec::new()) }])
}

/// The machine, and what the table's heading says that it reads. `None` for another layout.
type Layout = Option<Result<(Sketch, Vec<Read>), Fault>>;

fn by_symbols(rows: &[Row]) -> Layout {
    let (head, symbols) = header(rows)?;
    Some(grid(&rows[head + 1..], &symbols).map(|sketch| (sketch, symbols.concat())))
}

fn grid(body: &[Row], symbols: &[Vec<Read>]) -> Result<Sketch, Fault> {
    let (mut sketch, width) = (Sketch::default(), body[0].len());
    for row in body {
        if row.len() != width {
            return Err(Fault::UnevenRow(excerpt(&row.join(" "))));
        }
        let state = state(&row[..width - symbols.len()].concat());
        sketch.add_state(&key(&state.name), state)?;
    }
    for (from, row) in body.iter().enumerate() {
        for (reads, cell) in symbols.iter().zip(&row[width - symbols.len()..]) {
            let targets = listed(cell, &sketch)?;
            let names = Vec::from_iter(cell.split([',', ' ']).filter(|name| !key(name).is_empty()));
            let marks = if targets.len() == 1 { vec![cell.as_str()] } else { names };
            for (&to, name) in targets.iter().zip(marks) {
                sketch.states[to].accepting |= name.contains(['*', '∗']);
            }
            for to in targets {
                sketch.add_edge(Edge { from, to, reads: reads.clone(), ..Edge::default() })?;
            }
        }
    }
    Ok(sketch)
}

/// A row for each transition, below a heading such as `From, Input, To`.
fn by_transitions(rows: &[Row]) -> Layout {
    let (head, body) = rows.split_first()?;
    let is_input = |cell: &String| INPUT.contains(&cell.to_lowercase().as_str());
    let input = head.iter().position(is_input).filter(|&place| place > 0)?;
    let reads = |row: &Row| column(row.get(input).filter(|_| row.len() == 3)?);
    let reads: Vec<_> = body.iter().map(reads).collect::<Option<_>>()?;
    let mut sketch = Sketch::default();
    let add = |(row, reads): (&Row, Vec<Read>)| {
        let from = include(&row[0], &mut sketch)?;
        let targets = row[3 - input].trim_matches(['{', '}']).split(',').map(str::trim);
        for target in targets.filter(|target| !NOWHERE.contains(target)) {
            let to = include(target, &mut sketch)?;
            sketch.add_edge(Edge { from, to, reads: reads.clone(), ..Edge::default() })?;
        }
        Ok(())
    };
    let added = body.iter().zip(reads).try_for_each(add);
    Some(added.map(|()| (sketch, Vec::new())))
}

/// The state's place. A mark counts wherever it stands.
fn include(cell: &str, sketch: &mut Sketch) -> Result<usize, Fault> {
    let own = state(cell);
    let id = key(&own.name);
    if sketch.place(&id).is_err() {
        sketch.add_state(&id, own.clone())?;
    }
    let place = sketch.place(&id)?;
    sketch.states[place].initial |= own.initial;
    sketch.states[place].accepting |= own.accepting;
    Ok(place)
}

/// For a table with a column for each state. Its corner may be missing.
fn transposed(rows: &[Row]) -> Vec<Row> {
    let width = rows.last().filter(|_| rows.len() <= MAX_SYMBOLS + 2).map_or(0, Vec::len);
    let cell =
        |row: &Row, column: usize| row.get((column + row.len()).checked_sub(width)?).cloned();
    (0..width)
        .map(|column| rows.iter().map(|row| cell(row, column).unwrap_or_default()).collect())
        .collect()
}

/// Whether the line lists initial or else accepting states, and the list.
fn statement(line: &str) -> Option<(bool, &str)> {
    let (key, list) = line.split_once([':', '='])?;
    let key = key.trim().to_lowercase();
    let is_initial = INITIAL.contains(&key.as_str());
    (is_initial || ACCEPTING.contains(&key.as_str()))
        .then(|| (is_initial, list.trim().trim_end_matches(['.', ';', '\t'])))
}

/// The first row that has a symbol above each entry of the next, and what these columns read.
fn header(rows: &[Row]) -> Option<(usize, Vec<Vec<Read>>)> {
    rows.windows(2).enumerate().find_map(|(place, pair)| {
        let name = pair[1].iter().position(|cell| !state(cell).name.is_empty())?;
        let columns =
            Some(pair[1].len() - name - 1).filter(|it| (1..=MAX_SYMBOLS + 1).contains(it))?;
        let head = &pair[0][pair[0].len().checked_sub(columns)?..];
        let symbols: Vec<_> = head.iter().map(|cell| column(cell)).collect::<Option<_>>()?;
        let is_marked = pair[0][0].starts_with(MARKS) && pair[0][0].chars().nth(1).is_some();
        let repeats = (1..symbols.len()).any(|later| symbols[..later].contains(&symbols[later]));
        (pair[0].len() <= pair[1].len() + 1 && !is_marked && !repeats).then_some((place, symbols))
    })
}

/// `a`, `a, b`, `ε`, `δ(q, a)` or `Input a`.
fn column(cell: &str) -> Option<Vec<Read>> {
    let in_call = cell.strip_suffix(')').and_then(|call| call.rsplit_once(',')).map(|it| it.1);
    let named = ["Input", "input", "Eingabe"].iter().find_map(|word| cell.strip_prefix(word));
    let label = in_call.or(named).unwrap_or(cell).trim_start_matches([' ', '=']);
    let reads = label::choice(label);
    let is_symbol = |read: &Read| match read {
        Read::Word(word) => word.chars().count() < 2,
        other => matches!(other, Read::Range(..)),
    };
    (!label.is_empty() && reads.iter().all(is_symbol)).then_some(reads)
}

/// `→ *q0`, or `q0 (initial, accepting)`.
fn state(cell: &str) -> State {
    let remarked = cell.trim().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let says = |remark: &str, words: &[&str]| {
        remark.split(',').any(|it| words.contains(&it.trim().to_lowercase().as_str()))
    };
    let remarked = remarked.filter(|(name, remark)| {
        !name.is_empty() && (says(remark, &INITIAL) || says(remark, &ACCEPTING))
    });
    let (marked, remark) = remarked.unwrap_or((cell, ""));
    State {
        name: bare(marked).into(),
        initial: marked.contains(['→', '↔', '>', '⇒', '▶', '►']) || says(remark, &INITIAL),
        accepting: marked.contains(['*', '∗', '←', '↔']) || says(remark, &ACCEPTING),
    }
}

fn bare(name: &str) -> &str {
    let name = name.trim_end().trim_end_matches("^{*}");
    name.trim_matches(|char: char| MARKS.contains(&char) || char.is_whitespace() || char == '^')
}

/// The same for `q0`, `q_0` and `q₀`, and for `{p, q}` and `p,q`.
fn key(name: &str) -> String {
    let name = spell::with_plain_index(bare(name)).replace(['_', '{', '}', '[', ']', ' '], "");
    bare(&name).into()
}

/// After the subset construction, a whole list is the name of one state.
fn listed(cell: &str, sketch: &Sketch) -> Result<Vec<usize>, Fault> {
    match sketch.place(&key(cell)) {
        Ok(place) if !cell.is_empty() => Ok(vec![place]),
        _ if NOWHERE.contains(&cell.replace(' ', "").as_str()) => Ok(Vec::new()),
        _ => cell
            .split([',', ' '])
            .map(key)
            .filter(|name| !name.is_empty())
            .map(|name| sketch.place(&name))
            .collect(),
    }
}
