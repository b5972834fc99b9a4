//! A sheet as headings, paragraphs, list items and figures, in plain text.

use crate::base::text::latex;

const HEADINGS: [&str; 9] = [
    "section",
    "subsection",
    "subsubsection",
    "paragraph",
    "exercise",
    "aufgabe",
    "problem",
    "titledquestion",
    "question",
];
const ITEMS: [&str; 4] = ["item", "part", "subpart", "task"];
const TASKS: [&str; 7] =
    ["exercise", "problem", "task", "question", "aufgabe", "übung", "hausaufgabe"];
const FIGURES: [&str; 4] = ["tikzpicture", "tabular", "verbatim", "lstlisting"];
const SOLUTIONS: [&str; 4] = ["solution", "loesung", "answer", "comment"];
/// A figure gets the preamble, for its styles.
const MAX_PREAMBLE_BYTES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Heading,
    Prose,
    Item,
    /// As it stands in the source.
    Figure,
}

#[derive(Debug)]
pub(super) struct Passage {
    pub role: Role,
    pub line: usize,
    /// Of an item: `a)`.
    pub marker: String,
    pub text: String,
}

/// And the sheet's title.
pub(super) fn passages(source: &str) -> (Option<String>, Vec<Passage>) {
    let is_latex =
        ["\\begin{", "\\item", "\\section", "\\subsection"].iter().any(|it| source.contains(it))
            && !source.contains("```");
    let source = if is_latex { latex::expanded(source) } else { source.into() };
    let preamble = source.split_once("\\begin{document}").map_or("", |it| it.0);
    let mut passages = cut(&source[preamble.len()..], 1 + preamble.matches('\n').count(), is_latex);
    for Passage { role, text, .. } in &mut passages {
        *text = match role {
            Role::Figure if text.contains("tikzpicture") && preamble.len() < MAX_PREAMBLE_BYTES => {
                format!("{preamble}{text}")
            }
            Role::Figure => continue,
            _ if is_latex => latex::plain(text).trim().into(),
            _ => without_markdown(text).trim().into(),
        };
    }
    passages.retain(|passage| !passage.text.is_empty() || passage.role == Role::Heading);
    let declared = source
        .split_once("\\title{")
        .and_then(|(before, _)| latex::argument(&source[before.len() + 6..]));
    let title =
        declared.map(|it| latex::plain(it.0).split_whitespace().collect::<Vec<_>>().join(" "));
    let first = passages
        .first()
        .filter(|it| it.role == Role::Heading && !it.text.is_empty() && task(&it.text).is_none());
    (title.or(first.map(|it| it.text.clone())), passages)
}

fn cut(body: &str, first_line: usize, is_latex: bool) -> Vec<Passage> {
    let (mut passages, mut is_open) = (Vec::<Passage>::new(), false);
    // Each of these starts a line of its own, under the same number.
    let own_line = |line: &str| {
        ["\\item", "\\begin{tikzpicture}"]
            .iter()
            .fold(line.to_owned(), |line, it| line.replace(it, &format!("\0{it}")))
    };
    let parts = |(number, line): (usize, &str)| {
        let line = own_line(line);
        let is_cut = line.contains('\0');
        Vec::from_iter(
            line.split('\0')
                .filter(|it| !is_cut || !it.trim().is_empty())
                .map(|part| (number, part.to_owned())),
        )
    };
    let mut lines = (first_line..).zip(body.lines()).flat_map(parts);
    while let Some((line, whole)) = lines.next() {
        let trimmed = whole.trim();
        let mut start = |role, marker: &str, text: &str| {
            passages.push(Passage { role, line, marker: marker.into(), text: text.into() })
        };
        let environment = trimmed.strip_prefix("\\begin").and_then(latex::argument).map(|it| it.0);
        let block = environment.filter(|it| FIGURES.contains(it) || SOLUTIONS.contains(it));
        if let Some(end) = block
            .map(|name| format!("\\end{{{name}}}"))
            .or(trimmed.starts_with("```").then(|| "```".into()))
        {
            let keeps_ends = block.is_some_and(|it| FIGURES[..2].contains(&it));
            let mut text = if keeps_ends { whole.clone() } else { String::new() };
            if block.is_none() || !whole.contains(&end) {
                text.extend(
                    lines
                        .by_ref()
                        .map(|it| it.1)
                        .take_while(|it| !it.contains(&end))
                        .map(|it| format!("\n{it}")),
                );
            }
            if block.is_none_or(|it| FIGURES.contains(&it)) {
                start(Role::Figure, "", &text);
            }
            is_open = false;
        } else if let Some((heading, rest)) = heading(trimmed, is_latex) {
            start(Role::Heading, "", heading);
            start(Role::Prose, "", rest);
            is_open = true;
        } else if let Some((marker, rest)) =
            item(trimmed, is_latex).filter(|it| !(it.0 == "*" && is_open && is_table(&passages)))
        {
            passages.push(Passage {
                role: Role::Item,
                line,
                marker: marker.trim_matches(['*', '-', '+', '•']).into(),
                text: rest.into(),
            });
            is_open = true;
        } else if let Some(last) = passages.last_mut().filter(|_| is_open && !trimmed.is_empty()) {
            last.line = if last.text.trim().is_empty() { line } else { last.line };
            last.text.extend(["\n", &whole]);
        } else {
            passages.push(Passage {
                role: Role::Prose,
                line,
                marker: String::new(),
                text: whole.clone(),
            });
            is_open = !trimmed.is_empty();
        }
    }
    passages
}

/// There, a star marks an accepting state.
fn is_table(passages: &[Passage]) -> bool {
    let starts_with_arrow =
        |line: &str| ["->", "→"].iter().any(|it| line.trim_start().starts_with(it));
    passages.last().is_some_and(|last| last.text.lines().rev().take(50).any(starts_with_arrow))
}

/// And what follows on its line.
fn heading(line: &str, is_latex: bool) -> Option<(&str, &str)> {
    if let Some(command) = line.strip_prefix('\\').filter(|_| is_latex) {
        let name = latex::command_name(command);
        let rest = command[name.len()..].trim_start_matches('*');
        let rest = match latex::argument(rest) {
            Some((environment, rest)) if name == "begin" && TASKS.contains(&environment) => rest,
            Some((bold, rest)) if name == "textbf" && task(bold).is_some() => {
                return Some((bold, rest));
            }
            _ if HEADINGS.contains(&name) => rest,
            _ => return None,
        };
        let named = latex::argument(rest).or(latex::group(rest, '[', ']'));
        // A bare number is the exercise's points.
        let titled = named
            .map(|(title, rest)| (if title.parse::<f32>().is_ok() { "" } else { title }, rest));
        return Some(titled.unwrap_or(("", rest)));
    }
    let marked = line
        .strip_prefix('#')
        .filter(|_| !is_latex)
        .and_then(|it| it.trim_start_matches('#').strip_prefix(' '));
    marked.map(|heading| (heading, "")).or_else(|| task(line.trim_start_matches('*')))
}

/// `Exercise 3`, and the rest of the line.
fn task(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(' ')?;
    let after = rest.trim_start_matches(|char: char| char.is_ascii_digit() || char == '.');
    (TASKS.contains(&word.to_lowercase().as_str()) && after.len() < rest.len()).then(|| {
        (
            line[..line.len() - after.len()].trim_end_matches('.'),
            after.trim_start_matches([':', '*']),
        )
    })
}

/// Its marker, and its text.
fn item(line: &str, is_latex: bool) -> Option<(&str, &str)> {
    if let Some(command) = line.strip_prefix('\\').filter(|_| is_latex) {
        let name = latex::command_name(command);
        let rest = &command[name.len()..];
        return ITEMS.contains(&name).then(|| latex::group(rest, '[', ']').unwrap_or(("", rest)));
    }
    let (marker, rest) = line.split_once([' ', '\t'])?;
    let counter = marker.trim_start_matches('(').strip_suffix([')', '.']).unwrap_or_default();
    let is_counter = counter.parse::<u8>().is_ok()
        || ["ii", "iii", "iv", "vi"].contains(&counter)
        || counter.parse().is_ok_and(|it: char| it.is_ascii_lowercase());
    (is_counter || ["-", "*", "•"].contains(&marker)).then_some((marker, rest))
}

fn without_markdown(text: &str) -> String {
    let text = text.replace("**", "").replace('`', "").replace("$$", "$");
    let text = ["\\(", "\\)", "\\[", "\\]"].iter().fold(text, |text, it| text.replace(it, "$"));
    if text.matches('$').count() % 2 == 1 {
        return text;
    }
    let part = |(place, part): (usize, &str)| {
        if place % 2 == 1 { latex::plain(part) } else { part.replace("\\*", "*") }
    };
    text.split('$').enumerate().map(part).collect()
}
