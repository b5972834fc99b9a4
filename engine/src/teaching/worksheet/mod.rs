//! Drafts exercises from an exercise sheet in plain text, Markdown or LaTeX, and prints one.
//!
//! The sheet is cut into [`passages`]. In each, [`finds`] looks for an alphabet and for languages,
//! and [`draft`] makes an exercise of each language.

mod draft;
mod finds;
mod passages;
mod print;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use print::print;

use crate::base::locale::Lang;
use crate::say;
use crate::tutor::course::{Exercise, GlossaryEntry};
use draft::Drafter;
use passages::Role;

pub const MAX_DRAFTS: usize = 100;
const MAX_EXCERPT_CHARS: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: Option<String>,
    pub drafts: Vec<SheetDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetDraft {
    /// Unfinished unless `ready`. A language given in words becomes a converse exercise.
    pub exercise: Exercise,
    pub ready: bool,
    /// The passage that it was drafted from, and the line on which that starts.
    pub excerpt: String,
    pub line: usize,
    /// The language in the sheet's words, if it is given in words: for `vocabulary`.
    pub description: Option<String>,
    /// What could not be read, and what was assumed.
    pub flags: Vec<String>,
}

/// `None` past [`MAX_DRAFTS`]. `progress` hears how many drafts are done, and of how many.
pub fn read(
    text: &str,
    glossary: &[GlossaryEntry],
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Sheet> {
    let (title, passages) = passages::passages(text);
    let (mut found, mut alphabet, mut heading, mut lists_languages) =
        (Vec::new(), None, None, false);
    for passage in &passages {
        let (own, languages) = finds::finds(passage, lists_languages, lang);
        match passage.role {
            Role::Heading => {
                (heading, lists_languages) =
                    (Some(&passage.text).filter(|it| !it.is_empty()), false)
            }
            Role::Prose => lists_languages = finds::announces_languages(&passage.text),
            Role::Item => {
                lists_languages |= languages.is_empty() && finds::announces_languages(&passage.text)
            }
            Role::Figure => {}
        }
        // An item's alphabet is its own. Any other holds until the next one.
        let own = if passage.role == Role::Item && !languages.is_empty() {
            own.or(alphabet.clone())
        } else {
            alphabet = own.or(alphabet);
            alphabet.clone()
        };
        found.extend(
            languages.into_iter().map(|language| (passage, heading, own.clone(), language)),
        );
        if found.len() > MAX_DRAFTS {
            return None;
        }
    }
    let (total, mut drafts) = (found.len(), Vec::<SheetDraft>::new());
    for (passage, heading, alphabet, language) in found {
        progress(drafts.len(), total);
        let number = drafts.len() + 1;
        let mut draft = Drafter { glossary, lang, alphabet }.draft(&language.form);
        let name = language.name.filter(|name| drafts.iter().all(|it| it.exercise.id != *name));
        let title = match (heading.filter(|it| Some(*it) != title.as_ref()), &name) {
            (Some(heading), Some(name)) => format!("{heading}, {name}"),
            (Some(heading), None) => format!("{heading} {}", passage.marker).trim().into(),
            (None, Some(name)) => say!(lang, "The language {name}", "Die Sprache {name}"),
            (None, None) => say!(lang, "Exercise {number}", "Aufgabe {number}"),
        };
        draft.exercise.id = name.unwrap_or(format!("E{number}"));
        draft.exercise.title = title.as_str().into();
        let shown = passage
            .text
            .find("\\begin{tikzpicture}")
            .map_or(&*passage.text, |at| &passage.text[at..]);
        let excerpt = shown.chars().take(MAX_EXCERPT_CHARS).collect();
        drafts.push(SheetDraft { excerpt, line: passage.line, ..draft });
    }
    Some(Sheet { title, drafts })
}
