//! What a piece of LaTeX prints.

use super::signs::{FONTS, TEXT_COMMANDS, WITH_COLUMNS, phrase, sign};
use super::source::{argument, command_name, group};

/// These print nothing. An argument after them is ordinary text.
const SILENT: &str = "tiny scriptsize footnotesize small normalsize large Large tt rm it bf em sf \
    ttfamily bfseries itshape displaystyle textstyle scriptstyle centering noindent hfill hline \
    toprule midrule bottomrule smallskip medskip bigskip par maketitle shortstack substack makecell \
    underline boldsymbol bm xspace nonumber notag strut";
/// These print nothing, and neither does their argument.
const DROPPED: &str =
    "label vspace hspace color textcolor cline footnote phantom thispagestyle end";

/// An index or exponent keeps its `_{…}` or `^{…}`, `\\` is a line break, and a command that is not
/// known stays as it is.
pub fn plain(latex: &str) -> String {
    let (mut text, mut kept_braces, mut rest) = (String::new(), Vec::new(), latex);
    while let Some(char) = rest.chars().next() {
        rest = &rest[char.len_utf8()..];
        match char {
            '\\' if rest.starts_with("not")
                && let Some((sign, after)) = phrase(&latex[latex.len() - rest.len() - 1..]) =>
            {
                text += sign;
                rest = after;
            }
            '\\' => rest = command(rest, &mut text),
            '{' => {
                let is_set = ["\\set", "\\Set"].iter().any(|command| text.ends_with(command));
                text.truncate(text.len() - if is_set { 4 } else { 0 });
                let is_kept = is_set || (text.ends_with(['^', '_']) && !rest.starts_with('}'));
                kept_braces.push(is_kept);
                text.extend(is_kept.then_some('{'));
            }
            '}' => text.extend((kept_braces.pop() == Some(true)).then_some('}')),
            '$' | '&' => {}
            '~' | '\n' => text.push(' '),
            _ => text.push(char),
        }
    }
    text
}

/// Prints the command that starts after a backslash, and returns what follows it.
fn command<'a>(after: &'a str, text: &mut String) -> &'a str {
    let name = command_name(after);
    if name.is_empty() {
        return one_sign(after, text);
    }
    let rest = &after[name.len()..];
    let is_in = |names: &str| names.split_whitespace().any(|own| own == name);
    let skip_options = |rest| group(rest, '[', ']').map_or(rest, |it| it.1);
    if name == "mathbb"
        && let Some(("N", rest)) = argument(rest)
    {
        text.push('ℕ');
        return rest;
    }
    if name == "begin"
        && let Some((environment, rest)) = argument(rest)
    {
        let rest = skip_options(rest);
        return argument(rest)
            .filter(|_| WITH_COLUMNS.contains(&environment))
            .map_or(rest, |it| it.1);
    }
    if is_in(DROPPED) {
        text.extend((name == "end").then_some('\n'));
        return argument(rest.trim_start_matches('*')).map_or(rest, |it| it.1);
    }
    if is_in(SILENT) {
        return if rest.starts_with('[') { skip_options(rest) } else { rest };
    }
    match (TEXT_COMMANDS.iter().find(|it| it.1 == name), sign(name)) {
        (Some((char, _)), _) => text.push(*char),
        (_, Some(sign)) => *text += sign,
        _ if name == "newline" => text.push('\n'),
        _ if name == "ss" => text.push('ß'),
        _ if is_in(FONTS) => {}
        _ => text.extend(["\\", name]),
    }
    rest
}

fn one_sign<'a>(after: &'a str, text: &mut String) -> &'a str {
    let Some(char) = after.chars().next() else { return after };
    let rest = &after[char.len_utf8()..];
    match char {
        '\\' => {
            text.push('\n');
            let is_gap = |it: &(&str, &str)| {
                ["pt", "ex", "em", "mm"].iter().any(|unit| it.0.ends_with(unit))
            };
            return group(rest, '[', ']').filter(is_gap).map_or(rest, |it| it.1);
        }
        '"' => {
            let (vowel, rest) = argument(rest).or(rest.split_at_checked(1)).unwrap_or(("", rest));
            let umlauts = "aouAOU".chars().zip("äöüÄÖÜ".chars());
            text.extend(umlauts.filter(|pair| vowel.starts_with(pair.0)).map(|pair| pair.1));
            return rest;
        }
        ',' | ';' | ':' | ' ' | '\n' => text.push(' '),
        ']' => text.push('\n'),
        '!' | '-' | '/' | '(' | ')' | '[' => {}
        _ => text.push(char),
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::latex::{expanded, text};

    #[test]
    fn latex_is_read_as_it_prints() {
        for (latex, expected) in [
            (r"$\{\mathtt{a}^{n+1} \mid n \in \mathbb{N}\}$", "{a^{n+1} | n ∈ ℕ}"),
            (r#"W\"orter \"{u}ber \odd"#, r"Wörter über \odd"),
            (r"\begin{tabular}{c}a\\[2pt]\$\end{tabular}", "a\n$\n"),
            ("\\newcommand{\\set}[1]{\\{#1\\}}\\def\\ab{\\set{a,b}}\\ab % no", "{a,b} "),
        ] {
            assert_eq!(plain(&expanded(latex)), expected);
        }
    }

    #[test]
    fn escaped_text_prints_as_itself() {
        let markup = r#"\input{x} 100% $a$ & #1 ~ <b> "q" [ε]"#;
        assert_eq!(plain(&expanded(&text(markup))), markup);
    }

    #[test]
    fn a_macro_that_doubles_itself_ends() {
        let doubling = format!("\\def\\x{{{}}}\\x", "\\x".repeat(1_000));
        assert!(expanded(&doubling).len() < 5 << 20);
    }
}
