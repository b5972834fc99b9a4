//! The table of modules in `docs/architecture.md` is complete, and dependencies run up it only.

use std::fs;
use std::path::Path;

/// The text of a module without its tests, which may use anything.
fn source(path: &Path) -> String {
    if path.file_stem().unwrap().to_string_lossy().ends_with("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    }
}

/// The top-level modules that a text names, as `crate::a` or as `crate::{a, b::{c}}`.
fn used_modules(text: &str) -> Vec<&str> {
    fn name(path: &str) -> &str {
        path.trim_start().split(|char: char| !char.is_alphanumeric() && char != '_').next().unwrap()
    }
    let mut names = Vec::new();
    for path in text.split("crate::").skip(1) {
        let mut depth = 0;
        names.push(name(path));
        for (at, char) in path.char_indices() {
            depth += i32::from(char == '{') - i32::from(char == '}');
            match (depth, char) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn a_grouped_use_is_seen() {
    let text = "use crate::{base::{a, b},\n tutor, say};\nfn f() { crate::solve::g(x, api) }";
    assert_eq!(used_modules(text), ["base", "tutor", "say", "solve"]);
}

#[test]
fn a_module_uses_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("../docs/architecture.md")).unwrap();
    let layers: Vec<&str> = page
        .lines()
        .filter_map(|line| Some(line.strip_prefix("| `")?.split_once("/` |")?.0))
        .collect();
    for entry in fs::read_dir(root.join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name == "lib" {
            continue;
        }
        let own = layers.iter().position(|layer| *layer == name);
        let own = own.unwrap_or_else(|| panic!("the table lacks {name}"));
        for used in used_modules(&source(&path)) {
            assert!(!layers[own + 1..].contains(&used), "{name} uses {used}");
        }
    }
}
