//! Any text as LaTeX that prints it, and does nothing else.

use super::signs::{TEXT_COMMANDS, command};
use crate::base::text::scripts::Script;

pub fn text(plain: &str) -> String {
    let spell = |char: char| match (sign(char), TEXT_COMMANDS.iter().find(|it| it.0 == char)) {
        (_, Some((_, name))) => format!("\\{name}{{}}"),
        (Some(sign), _) => format!("\\ensuremath{{{sign}}}"),
        _ if "{}$&#_%".contains(char) => format!("\\{char}"),
        // After `\\` or `\item`, a bare bracket would open an argument.
        _ if "[]".contains(char) => format!("{{{char}}}"),
        _ if char.is_control() => " ".into(),
        _ => char.into(),
    };
    plain.chars().map(spell).collect()
}

/// For use between dollars.
pub fn math(plain: &str) -> String {
    let spell = |char: char| match sign(char) {
        Some(sign) => format!("{sign} "),
        None if char.is_ascii_alphanumeric() || " +-=<>()[]|,.;:!?*/'".contains(char) => {
            char.into()
        }
        None if "{}".contains(char) => format!("\\{char}"),
        None if char == '−' => "-".into(),
        None => format!("\\text{{{}}}", text(&char.to_string())),
    };
    plain.chars().map(spell).collect()
}

fn sign(char: char) -> Option<String> {
    let small = Script::of(char)
        .and_then(|script| Some(format!("{{}}{}{}", script.mark, script.ordinary(char)?)));
    small.or_else(|| command(char).map(|name| format!("\\{name}")))
}
