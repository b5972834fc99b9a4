//! What a piece of LaTeX prints.

use super::command::{Command, command};
use super::source::{argument, group};

/// An index or exponent keeps its `_{…}` or `^{…}`, `\\` is a line break, and a command that is not
/// known stays as it is.
pub fn plain(latex: &str) -> String {
    let (mut text, mut kept_braces, mut rest) = (String::new(), Vec::new(), latex);
    while let Some(char) = rest.chars().next() {
        let from_here = rest;
        rest = &rest[char.len_utf8()..];
        match char {
            '\\' if rest.starts_with(|next: char| next.is_ascii_alphabetic()) => {
                let own;
                (own, rest) = command(from_here);
                match own {
                    Command::Sign(sign) => text += sign,
                    Command::Character(char) => text.push(char),
                    Command::Style => {}
                    Command::Set => {
                        kept_braces.push(true);
                        text.push('{');
                        rest = &rest[1..];
                    }
                    Command::Boundary { is_end } => text.extend(is_end.then_some('\n')),
                    Command::Unknown(name) => text.extend(["\\", name]),
                }
            }
            '\\' => rest = one_sign(rest, &mut text),
            '{' => {
                let is_kept = text.ends_with(['^', '_']) && !rest.starts_with('}');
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

fn one_sign<'a>(after: &'a str, text: &mut String) -> &'a str {
    let Some(char) = after.chars().next() else { return after };
    let rest = &after[char.len_utf8()..];
    match char {
        '\\' => {
            text.push('\n');
            let is_gap = |it: &(&str, &str)| {
                ["pt", "ex", "em", "mm", "cm"].iter().any(|unit| it.0.ends_with(unit))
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
    use crate::base::text::latex::{expanded, text};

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
