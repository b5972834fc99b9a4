//! LaTeX, with the author's macros spelt out.

use super::{mathematics, plain};
use crate::base::text::latex::{self, argument, command_name, group};
use crate::teaching::worksheet::outline::Outline;
use crate::teaching::worksheet::words;

const HEADINGS: &str = "section subsection subsubsection paragraph titledquestion question bonusquestion Beispiel beispiel bsp";
const ITEMS: &str =
    "item part subpart task choice bonuspart bonussubpart teil teilaufgabe subtask subproblem";
const LISTS: &str = "enumerate itemize description parts subparts tasks compactenum compactitem inparaenum choices teile teilaufgaben subtasks";
const MATHEMATICS: &str =
    "align alignat equation gather eqnarray displaymath multline flalign math";
const CODE: &str = "verbatim lstlisting Verbatim";
const SOLUTIONS: &str =
    "solution solutionorbox solutionorlines loesung losung answer comment proof";
/// A picture gets the preamble, for its styles.
const MAX_PREAMBLE_BYTES: usize = 10_000;

struct Scanner<'a> {
    outline: &'a mut Outline,
    preamble: &'a str,
    /// For each open list, how many items it had, if it counts them.
    lists: Vec<Option<u32>>,
    /// LaTeX that is not yet passed on.
    text: String,
}

/// Returns the title.
pub(super) fn read(source: &str, outline: &mut Outline) -> Option<String> {
    let is_known = |name: &str| is_task(name) || is_in(SOLUTIONS, name) || words::is("hint", name);
    let mut source = latex::expanded_except(source, is_known);
    if source.contains("german") {
        source = with_umlauts(&source);
    }
    let (preamble, mut rest) = source.split_once("\\begin{document}").unwrap_or(("", &source));
    let mut line = 1 + preamble.matches('\n').count();
    outline.line = line;
    let preamble = if preamble.len() < MAX_PREAMBLE_BYTES { preamble } else { "" };
    let mut scanner = Scanner { outline, preamble, lists: Vec::new(), text: String::new() };
    while !rest.is_empty() {
        let after = scanner.step(rest);
        line += rest[..rest.len() - after.len()].matches('\n').count();
        if scanner.text.is_empty() {
            scanner.outline.line = line;
        }
        rest = after;
    }
    scanner.flush();
    let title = argument(&source[source.find("\\title{")? + 6..])?.0;
    Some(one_line(&latex::plain(title)))
}

impl Scanner<'_> {
    /// Takes at least one character.
    fn step<'a>(&mut self, text: &'a str) -> &'a str {
        let delimiters = [("$$", "$$"), ("$", "$"), ("\\(", "\\)"), ("\\[", "\\]")];
        let found =
            delimiters.iter().find_map(|(open, close)| until(text.strip_prefix(open)?, close));
        if let Some((inside, rest)) = found {
            self.mathematics(inside);
            return rest;
        }
        let name = text.strip_prefix('\\').map(command_name).unwrap_or_default();
        if let Some(rest) =
            (!name.is_empty()).then(|| self.command(name, &text[1 + name.len()..])).flatten()
        {
            return rest;
        }
        let len = if text.starts_with('\\') { 2.max(1 + name.len()) } else { 1 };
        let (taken, rest) = text.split_at(text.ceil_char_boundary(len));
        self.text += taken;
        rest
    }

    /// `None` for one that only prints something.
    fn command<'a>(&mut self, name: &str, rest: &'a str) -> Option<&'a str> {
        let rest = rest.trim_start_matches('*');
        match name {
            "begin" => self.begin(argument(rest)?),
            "end" => self.end(argument(rest)?),
            "verb" => {
                let mut chars = rest.chars();
                let sign = chars.next()?;
                let (code, rest) = chars.as_str().split_once(sign)?;
                self.flush().formula(code);
                Some(rest)
            }
            "texttt" | "ensuremath" => argument(rest).map(|(inside, rest)| {
                self.mathematics(inside);
                rest
            }),
            "par" | "medskip" | "bigskip" | "smallskip" => {
                self.text += "\n\n";
                Some(rest)
            }
            "title" | "author" | "date" | "includegraphics" | "caption" => {
                Some(argument(without_options(rest))?.1)
            }
            _ if name.starts_with("the") && name.len() > 3 && name != "theta" => {
                let tasks = self.outline.parts.iter().filter(|part| part.heading.is_some());
                self.text += &(tasks.count() + 1).to_string();
                Some(rest)
            }
            _ if words::is("hint", name) && !is_in(HEADINGS, name) && rest.starts_with('{') => {
                self.text += "\n\nHint: ";
                Some(rest)
            }
            _ if is_in(ITEMS, name) && !self.lists.is_empty() => Some(self.item(rest)),
            _ if is_in(HEADINGS, name) || words::is("task", name) || name == "item" => {
                Some(self.heading(rest, !["question", "bonusquestion", "item"].contains(&name)))
            }
            _ => None,
        }
    }

    fn begin<'a>(&mut self, (name, inside): (&str, &'a str)) -> Option<&'a str> {
        let bare = name.trim_end_matches('*');
        if is_in(LISTS, bare) {
            self.flush();
            self.lists.push((!["itemize", "compactitem"].contains(&bare)).then_some(0));
            let rest = without_options(inside);
            return Some(
                group(rest, '(', ')').filter(|it| it.0.len() == 1).map_or(rest, |it| it.1),
            );
        }
        if is_task(bare) {
            return Some(self.heading(inside, inside.starts_with('{')));
        }
        if words::is("hint", bare) && !is_in(SOLUTIONS, bare) {
            self.text += "\n\nHint: ";
            return Some(inside);
        }
        if bare == "minipage" {
            return Some(argument(without_options(inside))?.1);
        }
        let is_whole = [MATHEMATICS, CODE, SOLUTIONS, "tikzpicture tabular"]
            .iter()
            .any(|names| is_in(names, bare));
        let (body, rest) = is_whole.then(|| inside.split_once(&format!("\\end{{{name}}}")))??;
        let whole = format!("\\begin{{{name}}}{body}\\end{{{name}}}");
        match bare {
            "tikzpicture" => {
                let source = format!("{}{whole}", self.preamble);
                self.flush().figure(&source);
            }
            // Rules or languages that are only set in columns.
            "tabular"
                if body.replace("\\midrule", "").contains("\\mid")
                    || !body.contains("\\hline") && !body.contains("\\midrule") =>
            {
                return None;
            }
            "tabular" => self.flush().figure(&whole),
            _ if is_in(MATHEMATICS, bare) => self.mathematics(&whole),
            _ if is_in(CODE, bare) => self.flush().formula(without_options(body)),
            _ => {}
        }
        Some(rest)
    }

    fn end<'a>(&mut self, (name, rest): (&str, &'a str)) -> Option<&'a str> {
        let bare = name.trim_end_matches('*');
        if is_in(LISTS, bare) {
            let rank = self.lists.len() as u32;
            self.flush().leave(rank.max(1));
            self.lists.pop();
        } else if is_task(bare) {
            self.flush().close();
        } else if bare == "document" {
            return Some("");
        } else if words::is("hint", bare) {
            self.text += "\n\n";
        } else {
            return None;
        }
        Some(rest)
    }

    fn heading<'a>(&mut self, mut rest: &'a str, has_arguments: bool) -> &'a str {
        let mut titles = Vec::new();
        while let Some((title, after)) = group(rest, '[', ']')
            .or(argument(rest).filter(|_| has_arguments && rest.starts_with('{')))
        {
            titles.push(one_line(&latex::plain(title)));
            rest = after;
        }
        // A bare number is the exercise's points.
        titles.retain(|title| title.contains(char::is_alphabetic) && !title.contains('='));
        self.flush().heading(&titles.join(" "));
        rest
    }

    fn item<'a>(&mut self, rest: &'a str) -> &'a str {
        let own = group(rest, '[', ']');
        let (rank, count) =
            (self.lists.len() as u32, self.lists.last_mut().and_then(Option::as_mut));
        let counted = count.map(|count| {
            *count += 1;
            format!(
                "{})",
                char::from_u32(96 + *count).filter(char::is_ascii_lowercase).unwrap_or('z')
            )
        });
        let label = own.map(|it| latex::plain(it.0)).filter(|it| it.contains(char::is_alphabetic));
        self.flush();
        match label {
            Some(label) if plain::task(&label).is_some() => self.outline.heading(&label),
            _ => self.outline.item(rank, &label.or(counted).unwrap_or_default()),
        }
        own.map_or(rest, |it| it.1)
    }

    fn mathematics(&mut self, source: &str) {
        if source.contains("\\hline") {
            self.flush().figure(source);
        } else {
            self.flush().formula(&mathematics(source));
        }
    }

    fn flush(&mut self) -> &mut Outline {
        let text =
            std::mem::take(&mut self.text).replace('&', " ").replace("``", "“").replace("''", "”");
        let lines =
            Vec::from_iter(text.split('\n').map(|line| latex::plain(line).replace('\n', " ")));
        // A line that prints nothing is no blank line, unless it was one.
        let lines =
            lines.iter().zip(text.split('\n')).enumerate().filter(|(place, (printed, typed))| {
                *place == 0 || !printed.trim().is_empty() || typed.trim().is_empty()
            });
        plain::read(&Vec::from_iter(lines.map(|it| it.1.0.as_str())).join("\n"), self.outline);
        self.outline
    }
}

/// Up to a closing sign that no braces hide, within one paragraph.
fn until<'a>(text: &'a str, close: &str) -> Option<(&'a str, &'a str)> {
    let (mut depth, mut is_escaped) = (0, false);
    for (at, char) in text.char_indices() {
        match char {
            _ if is_escaped => {}
            _ if depth <= 0 && text[at..].starts_with(close) => {
                return Some((&text[..at], &text[at + close.len()..]));
            }
            '\n' if text[at..].starts_with("\n\n") => return None,
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        is_escaped = char == '\\' && !is_escaped;
        if at > latex::MAX_GROUP_BYTES {
            return None;
        }
    }
    None
}

fn is_task(environment: &str) -> bool {
    let is_short =
        ["aufg", "exer", "prob", "ueb", "quest"].iter().any(|it| environment.starts_with(it));
    words::is("task", environment)
        || ["ex", "beispiel"].contains(&environment)
        || is_short && !environment.ends_with(['s', 'n'])
}

/// Babel's `"a` for ä.
fn with_umlauts(source: &str) -> String {
    let pairs = "aouAOUs".chars().zip("äöüÄÖÜß".chars());
    let escaped = source.replace("\\\"", "\0");
    let is_label = |line: &str| line.contains("edge") || line.contains(" to[");
    let line = |line: &str| match is_label(line) {
        true => line.to_owned(),
        false => pairs.clone().fold(line.to_owned(), |text, (vowel, umlaut)| {
            text.replace(&format!("\"{vowel}"), &umlaut.to_string())
        }),
    };
    Vec::from_iter(escaped.split('\n').map(line)).join("\n").replace('\0', "\\\"")
}

fn without_options(text: &str) -> &str {
    group(text, '[', ']').map_or(text, |it| it.1)
}

fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|own| own == name)
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
