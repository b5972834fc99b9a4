//! Any text as LaTeX that prints it, and does nothing else.

use super::signs::{TEXT_COMMANDS, command};

const SMALL: [(char, &str, &str); 2] =
    [('_', "₀₁₂₃₄₅₆₇₈₉", "0123456789"), ('^', "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏᵐⁿᴿ", "0123456789+-ijkmnR")];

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
    let small = SMALL.iter().find_map(|(mark, small, normal)| {
        let (_, own) = small.chars().zip(normal.chars()).find(|pair| pair.0 == char)?;
        Some(format!("{{}}{mark}{own}"))
    });
    small.or_else(|| command(char).map(|name| format!("\\{name}")))
}
