//! A course's terms as the definitions that a model may use by name.

use super::prompt::quote;
use crate::sentences::Glossary;

/// One line for each reading, with its term in a comment.
pub fn definitions(glossary: &Glossary) -> String {
    let (mut lines, mut stems) = (String::new(), Vec::new());
    for (term, expr) in &glossary.meanings {
        let stem = name(term);
        let earlier = stems.iter().filter(|own| **own == stem).count();
        let number = if earlier == 0 { String::new() } else { (earlier + 1).to_string() };
        let is_ambiguous = glossary.meanings.iter().filter(|own| own.0 == *term).count() > 1;
        let remark =
            if is_ambiguous { ", in one of its readings: give a line for each" } else { "" };
        lines.push_str(&format!("{stem}{number} := {expr}. // {}{remark}\n", quote(term)));
        stems.push(stem);
    }
    lines
}

/// A defined name is a capital and small letters.
fn name(term: &str) -> String {
    let mut name: String = term.to_lowercase().chars().filter(char::is_ascii_lowercase).collect();
    if name.len() < 2 {
        name.insert_str(0, "term");
    }
    name[..1].make_ascii_uppercase();
    name
}
