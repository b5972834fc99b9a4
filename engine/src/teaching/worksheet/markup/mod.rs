//! From LaTeX, Markdown or plain text to an [`Outline`].

mod latex;
mod markdown;
mod plain;

use super::outline::{END, FIGURE, FORMULA, Outline, Part};
use super::words;
use crate::base::text::latex::{argument, plain as printed};

/// The title that the sheet declares, and its parts.
pub(super) fn read(source: &str) -> (Option<String>, Vec<Part>) {
    let source = source
        .replace("\r\n", "\n")
        .replace(['\r', '\u{c}'], "\n")
        .replace([FORMULA, FIGURE, END], "");
    let has = |marks: &[&str]| marks.iter().any(|mark| source.contains(mark));
    let has_hashes = source
        .lines()
        .any(|line| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '));
    let mut outline = Outline::default();
    let mut title = None;
    let has_commands =
        has(&["\\\\[", "\\hspace", "\\textbf", "\\emph"]) && !has_hashes && !has(&["`", "**"]);
    if has_commands
        || has(&["\\begin{document}"])
        || has(&["\\begin{", "\\item", "\\section", "\\subsection"])
            && !has_hashes
            && !has(&["```"])
    {
        title = latex::read(&source, &mut outline);
    } else if has_hashes
        || has(&["`", "**", "\\(", "\\["])
        || source.contains('\\') && source.contains('$')
        || source.lines().any(|line| line.matches('$').count() > 1)
    {
        markdown::read(&source, &mut outline);
    } else {
        outline.line = 1;
        plain::read(&plain::as_typed(&source), &mut outline);
    }
    let first = outline.parts.first().and_then(|part| part.heading.as_deref());
    let first = first.filter(|heading| {
        !heading.is_empty() && plain::task(heading).is_none() && !heading.contains([FORMULA, '{'])
    });
    let title = title.or(first.map(String::from));
    // Under a title with no other heading, each item is a task of its own.
    if first.is_some() && outline.parts[1..].iter().all(|part| part.heading.is_none()) {
        let is_intro = words::announces(
            outline.parts[0].text.trim_end().rsplit("\n\n").next().unwrap_or_default(),
        );
        outline
            .parts
            .iter_mut()
            .for_each(|part| part.parent = part.parent.filter(|&it| it > 0 || is_intro));
    }
    (title, outline.parts)
}

/// What a piece of LaTeX's mathematics prints. A bar above a language is spelt out.
fn mathematics(mut source: &str) -> String {
    let mut spelt = String::new();
    while let Some(at) = ["\\overline", "\\bar"]
        .iter()
        .filter_map(|name| Some((source.find(name)?, name.len())))
        .min()
    {
        let rest = &source[at.0 + at.1..];
        let Some((inside, after)) = argument(rest).or(rest.trim_start().split_at_checked(1)) else {
            break;
        };
        let index =
            after.strip_prefix('_').and_then(|rest| argument(rest).or(rest.split_at_checked(1)));
        let (index, after) =
            index.map_or((String::new(), after), |(index, after)| (format!("_{{{index}}}"), after));
        spelt += &format!("{}(Σ^*∖({inside}{index}))", &source[..at.0]);
        source = after;
    }
    printed(&(spelt + source))
}
