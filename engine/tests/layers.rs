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
        let text = fs::read_to_string(path).unwrap();
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    }
}

#[test]
fn a_module_uses_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("../docs/architecture.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| `"));
    let layers: Vec<&str> =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    for entry in fs::read_dir(root.join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name == "lib" {
            continue;
        }
        let own = layers.iter().position(|layer| *layer == name);
        let own = own.unwrap_or_else(|| panic!("the table lacks {name}"));
        let text = source(&path);
        for below in &layers[own + 1..] {
            assert!(!text.contains(&format!("crate::{below}::")), "{name} uses {below}");
        }
    }
}
