//! The words that sheets are known to use, by class. `words.txt` lists them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

static CLASSES: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let class = |text: &'static str| {
        let lines = text.lines().filter(|line| !line.starts_with("//"));
        let mut words = lines.flat_map(str::split_whitespace);
        Some((words.next()?.strip_suffix(':')?, words.collect()))
    };
    include_str!("words.txt").split("\n\n").filter_map(class).collect()
});

pub(super) fn is(class: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    CLASSES[class].iter().any(|own| match (own.strip_prefix('~'), own.strip_suffix('~')) {
        (Some(ending), _) => word.ends_with(ending),
        (_, Some(stem)) => word.starts_with(stem),
        _ if let Some(stem) = own.strip_suffix('+') => word
            .strip_prefix(stem)
            .is_some_and(|ending| ["", "e", "en", "n", "t", "et"].contains(&ending)),
        _ => word == *own,
    })
}

/// Whether the text points to a list that follows it.
pub(super) fn announces(text: &str) -> bool {
    let has = |class| text.split(|char: char| !char.is_alphabetic()).any(|word| is(class, word));
    has("pointer") && (has("language") || has("device"))
}
