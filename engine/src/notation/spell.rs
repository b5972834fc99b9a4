//! How to type any symbol or name so that it is read as just that.

/// `eps` and `lambda` are names of the empty word, in any case.
pub fn hides_epsilon(typed: &str) -> bool {
    let lower = typed.to_lowercase();
    lower.contains("eps") || lower.contains("lambda")
}

/// A word over the alphabet, or a state's name.
pub fn word(symbols: &str) -> String {
    match symbols {
        "" => "ε".into(),
        _ if symbols.bytes().all(|it| it.is_ascii_alphanumeric()) && !hides_epsilon(symbols) => {
            symbols.into()
        }
        _ => quoted(symbols),
    }
}

pub fn quoted(symbols: &str) -> String {
    let part = |part: &str| if part.is_empty() { String::new() } else { format!("\"{part}\"") };
    symbols.split('"').map(part).collect::<Vec<_>>().join("\\\"")
}

/// Typed symbols and variables in a row, for a grammar or a stack.
pub fn row(parts: &[String]) -> String {
    match parts.concat() {
        joined if joined.is_empty() => "ε".into(),
        joined if hides_epsilon(&joined) => parts.join(" "),
        joined => joined,
    }
}

/// `q₀` as `q0`.
pub fn with_plain_index(name: &str) -> String {
    let plain =
        |char: char| ('₀'..='₉').zip('0'..='9').find(|it| it.0 == char).map_or(char, |it| it.1);
    name.chars().map(plain).collect()
}
