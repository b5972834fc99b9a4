//! Markdown, with mathematics between dollars.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{mathematics, plain};
use crate::teaching::worksheet::outline::{END, FORMULA, Outline};
use crate::teaching::worksheet::words;

pub(super) fn read(source: &str, outline: &mut Outline) {
    // Some sites need two backslashes before a brace.
    let source = with_tight_dollars(&source.replace("\\\\{", "\\{").replace("\\\\}", "\\}"));
    let options =
        Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut events = Parser::new_ext(&source, options).into_offset_iter();
    let line_starts = Vec::from_iter(source.match_indices('\n').map(|it| it.0));
    // The next number of each open list, and the text that is not yet passed on.
    let (mut lists, mut text) = (Vec::<Option<u64>>::new(), String::new());
    while let Some((event, range)) = events.next() {
        let raw = &source[range.clone()];
        let is_inline = matches!(
            event,
            Event::Text(_)
                | Event::Code(_)
                | Event::InlineMath(_)
                | Event::DisplayMath(_)
                | Event::SoftBreak
                | Event::HardBreak
                | Event::InlineHtml(_)
                | Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
                | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Heading(_))
        );
        if !is_inline {
            plain::read(&std::mem::take(&mut text), outline);
        }
        if text.is_empty() && !matches!(event, Event::End(_)) {
            outline.line = 1 + line_starts.partition_point(|&at| at < range.start);
        }
        let mut skip_to = |end: TagEnd| {
            let inside = events.by_ref().map(|it| it.0).take_while(|it| *it != Event::End(end));
            String::from_iter(inside.filter_map(|it| {
                if let Event::Text(text) = it { Some(text.into_string()) } else { None }
            }))
        };
        match event {
            Event::Text(own) => text += &own,
            Event::Code(own) => text += &format!("{FORMULA}{own}{END}"),
            Event::InlineMath(own) | Event::DisplayMath(own) if own.contains("\\hline") => {
                plain::read(&std::mem::take(&mut text), outline);
                outline.figure(&own);
            }
            Event::InlineMath(own) | Event::DisplayMath(own) => {
                text += &format!(
                    "{FORMULA}{}{END}",
                    mathematics(&own).trim().replace('\n', "\u{2028}")
                );
            }
            Event::SoftBreak | Event::HardBreak => text.push('\n'),
            // The stars of `a*b*` emphasise nothing.
            Event::Start(Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong)
                if source[..range.start]
                    .ends_with(|it: char| it.is_alphanumeric() || ")}|^".contains(it)) =>
            {
                text += &raw[..1]
            }
            Event::InlineHtml(tag) => {
                text += [("<sup>", "^{"), ("<sub>", "_{"), ("</sup>", "}"), ("</sub>", "}")]
                    .iter()
                    .find(|it| it.0 == &*tag)
                    .map_or(
                        if tag.starts_with("<br") {
                            "\n"
                        } else if tag.starts_with("<!") {
                            ""
                        } else {
                            &tag
                        },
                        |it| it.1,
                    );
            }
            Event::Start(Tag::Image { .. }) => _ = skip_to(TagEnd::Image),
            Event::Start(Tag::MetadataBlock(kind)) => _ = skip_to(TagEnd::MetadataBlock(kind)),
            Event::Start(Tag::Table(_)) => {
                skip_to(TagEnd::Table);
                table(raw, outline);
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let code = skip_to(TagEnd::CodeBlock);
                if kind == CodeBlockKind::Indented {
                    plain::read(&code, outline)
                } else {
                    outline.formula(&code)
                }
                outline.paragraph();
            }
            Event::End(TagEnd::Heading(_)) => heading(&std::mem::take(&mut text), outline),
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::End(TagEnd::List(_)) => {
                outline.leave(MARKUP_RANK + lists.len() as u32);
                lists.pop();
            }
            Event::Start(Tag::Item) => {
                let number = lists.last_mut().and_then(|next| next.replace((*next)? + 1));
                let opening =
                    String::from_iter(raw.chars().skip(1).take(20).filter(|it| *it != '*'))
                        .trim_start()
                        .to_owned();
                let typed = plain::item(&opening, outline).filter(|_| number.is_none());
                outline.item(
                    MARKUP_RANK + lists.len() as u32,
                    &typed.map_or(number.map(|it| format!("{it}.")).unwrap_or_default(), |it| {
                        it.1.into()
                    }),
                );
            }
            Event::End(TagEnd::Paragraph) => outline.paragraph(),
            _ => {}
        }
    }
}

/// A list in Markdown lies inside a typed one, such as `**(a)**`, which the parser does not see.
const MARKUP_RANK: u32 = 2_000;

fn heading(text: &str, outline: &mut Outline) {
    match plain::item(text, outline).filter(|item| item.0 > 0) {
        Some(_) => {
            outline.paragraph();
            plain::read(text, outline);
        }
        None => outline.heading(text),
    }
    outline.paragraph();
}

/// A table of languages is a list of them, and a column's heading says what its cells add.
fn table(source: &str, outline: &mut Outline) {
    let trimmed = Vec::from_iter(source.lines().map(str::trim));
    let cells = |row: &str| {
        Vec::from_iter(
            row.replace("\\|", "\0")
                .trim_matches('|')
                .split('|')
                .map(|cell| cell.trim().replace('\0', "|")),
        )
    };
    let head = cells(trimmed[0]);
    let is_about = |cell: &str, class| {
        cell.split(|it: char| !it.is_alphabetic()).any(|word| words::is(class, word))
    };
    if !head
        .iter()
        .any(|cell| ["language", "device", "description"].iter().any(|class| is_about(cell, class)))
    {
        return outline.figure(&trimmed.join("\n"));
    }
    for (number, row) in (1..).zip(trimmed.iter().skip(2)) {
        let cell = |(heading, cell): (&String, String)| match () {
            _ if cell.trim_matches(['(', ')', '.', '*', '-', '–']).len() < 2
                || is_about(heading, "points") =>
            {
                String::new()
            }
            _ if is_about(heading, "alphabet") => {
                format!(" over {{{}}}", cell.trim_matches(['{', '}']))
            }
            _ if is_about(heading, "conditions") => format!(", where {cell}"),
            _ => format!(" {cell}"),
        };
        let mut inline = Outline::default();
        read(String::from_iter(head.iter().zip(cells(row)).map(cell)).trim(), &mut inline);
        outline.item(2 * MARKUP_RANK, &format!("{number}."));
        inline.parts.iter().for_each(|part| outline.push(&part.text));
    }
    outline.leave(2 * MARKUP_RANK);
}

/// The parser wants no blank inside a dollar, and does not know `\(…\)`.
fn with_tight_dollars(source: &str) -> String {
    let source = if source.contains("\\)") || source.contains("\\]") {
        [("\\(", "$"), ("\\)", "$"), ("\\[", "$$"), ("\\]", "$$")]
            .iter()
            .fold(source.replace("\\\\[", "\\\\ ["), |text, it| text.replace(it.0, it.1))
    } else {
        source.into()
    };
    let paragraph = |text: &str| {
        let is_paired = text.matches('$').count().is_multiple_of(2)
            && !text.contains("$$")
            && !text.contains("\\$")
            && !text.contains('`');
        let part = |(place, part): (usize, &str)| {
            if place % 2 == 1 && is_paired {
                part.trim_matches(' ').to_owned()
            } else {
                part.into()
            }
        };
        Vec::from_iter(text.split('$').enumerate().map(part)).join("$")
    };
    Vec::from_iter(source.split("\n\n").map(paragraph)).join("\n\n")
}
