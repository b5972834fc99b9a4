//! TikZ's options, with the author's own styles spelt out.

use rustc_hash::FxHashMap;

use crate::base::text::latex;

/// So that styles which name each other end.
const MAX_OPTIONS: usize = 100;

pub(super) struct Styles<'a>(FxHashMap<&'a str, &'a str>);

impl<'a> Styles<'a> {
    /// `name/.style={…}` and `\tikzstyle{name}=[…]`.
    pub fn of(source: &'a str) -> Self {
        let mut styles = FxHashMap::default();
        let parts: Vec<&str> = source.split("/.style").collect();
        for pair in parts.windows(2) {
            let name = pair[0].rsplit([',', '{', '[']).next().unwrap_or_default().trim();
            let value = pair[1].trim_start().strip_prefix('=').unwrap_or_default();
            let bare = value.split([',', ']', '}']).next().unwrap_or_default();
            styles.insert(name, latex::argument(value).map_or(bare, |it| it.0));
        }
        for (name, rest) in source.split("\\tikzstyle").skip(1).filter_map(latex::argument) {
            let value = latex::group(rest.trim_start().trim_start_matches('='), '[', ']');
            styles.extend(value.map(|it| (name.trim(), it.0)));
        }
        Self(styles)
    }

    /// In the order in which they take effect.
    pub fn options(&self, lists: &[&'a str]) -> Vec<&'a str> {
        let mut waiting = Vec::from_iter(lists.iter().flat_map(|list| split(list)).rev());
        let mut options = Vec::new();
        while let Some(option) = waiting.pop().filter(|_| options.len() < MAX_OPTIONS) {
            options.push(option);
            waiting.extend(self.0.get(option).into_iter().flat_map(|list| split(list)).rev());
        }
        options
    }
}

/// At the commas that no braces or quotes hide.
fn split(list: &str) -> Vec<&str> {
    let (mut depth, mut is_quoted) = (0, false);
    let is_separator = |char| {
        depth += i32::from(char == '{') - i32::from(char == '}');
        is_quoted ^= char == '"';
        char == ',' && depth == 0 && !is_quoted
    };
    list.split(is_separator).map(str::trim).collect()
}
