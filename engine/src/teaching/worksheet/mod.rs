//! Drafts exercises from an exercise sheet in plain text, Markdown or LaTeX, and prints one.
//!
//! [`markup`] cuts the sheet into tasks. Each [`sentence`] accounts for its own words, [`finds`] adds
//! what the rest of the task says, and [`draft`] makes an exercise of each language.

mod components;
mod derived;
mod draft;
mod finds;
mod formulas;
mod markup;
mod outline;
mod print;
mod sentence;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use serde::{Deserialize, Serialize};

pub use print::{Extras, print};

use crate::base::locale::Lang;
use crate::language::syntax::TextRange;
use crate::say;
use crate::tutor::course::{Exercise, GlossaryEntry};
use draft::Drafter;
use finds::{Find, Tasks};
use tokens::Kind;

pub const MAX_DRAFTS: usize = 100;
pub const MAX_SHEET_CHARS: usize = 300_000;
const MAX_EXCERPT_CHARS: usize = 1_500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: Option<String>,
    pub drafts: Vec<SheetDraft>,
    /// The tasks in which no language was found.
    #[serde(default)]
    pub skipped: Vec<SkippedTask>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetDraft {
    /// Unfinished unless `ready`. A language given in words becomes a converse exercise.
    pub exercise: Exercise,
    pub ready: bool,
    /// The task that it was drafted from, and the line on which that starts.
    pub excerpt: String,
    pub line: usize,
    /// What the draft does without, in `excerpt`, although it may matter.
    #[serde(default)]
    pub unused: Vec<TextRange>,
    /// The language in the sheet's words, if it is given in words: for `vocabulary`.
    pub description: Option<String>,
    /// What could not be read, and what was assumed.
    pub flags: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SkippedTask {
    pub excerpt: String,
    pub line: usize,
}

/// `None` past [`MAX_DRAFTS`] or [`MAX_SHEET_CHARS`]. `progress` hears how many drafts are done, and
/// of how many.
pub fn read(
    text: &str,
    glossary: &[GlossaryEntry],
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Sheet> {
    text.chars().nth(MAX_SHEET_CHARS).is_none().then_some(())?;
    let (title, parts) = markup::read(text);
    let tasks = Tasks::read(&parts);
    let finds = Some(tasks.finds(MAX_DRAFTS)).filter(|all| all.len() <= MAX_DRAFTS)?;
    let mut drafter = Drafter::new(glossary, lang, &parts);
    let mut drafts = Vec::<SheetDraft>::new();
    for find in &finds {
        progress(drafts.len(), finds.len());
        let mut draft = drafter.draft(find);
        let (number, part) = (drafts.len() + 1, tasks.0[find.unit].part);
        let is_free = |name: &&String| {
            name.is_ascii() && drafts.iter().all(|it| !it.exercise.id.eq_ignore_ascii_case(name))
        };
        let name = find.name.as_ref().filter(|name| is_free(name) && !name.starts_with('E'));
        let heading = tasks.around(find.unit).find_map(|unit| tasks.0[unit].part.heading.as_ref());
        // A heading with a formula would give the answer away.
        let heading = heading.filter(|it| {
            !it.is_empty() && Some(*it) != title.as_ref() && !it.contains(['{', outline::FORMULA])
        });
        let own_title = match (heading, name) {
            (Some(heading), Some(name)) => format!("{heading}, {name}"),
            (Some(heading), None) => format!("{heading} {}", part.marker).trim().into(),
            (None, Some(name)) => say!(lang, "The language {name}", "Die Sprache {name}"),
            (None, None) => say!(lang, "Exercise {number}", "Aufgabe {number}"),
        };
        draft.exercise.id = name.cloned().unwrap_or(format!("E{number}"));
        draft.exercise.title = own_title.as_str().into();
        let (excerpt, unused) = excerpt_of(find, &tasks);
        if !find.unread.is_empty() {
            let words = Vec::from_iter(
                unused
                    .iter()
                    .map(|&[start, end]| String::from_iter(excerpt.chars().take(end).skip(start))),
            );
            let words = words.join(" … ");
            draft.flags.insert(0, say!(lang, "The draft does without “{words}”. Please check whether that changes the language.", "Der Entwurf lässt „{words}“ außer Acht. Bitte prüfe, ob das die Sprache ändert."));
        }
        drafts.push(SheetDraft { excerpt, unused, line: part.line, ..draft });
    }
    Some(Sheet { title, drafts, skipped: skipped(&finds, &tasks) })
}

fn excerpt_of(find: &Find, tasks: &Tasks) -> (String, Vec<TextRange>) {
    let unread = find.unread.iter().map(|it| it.0);
    let mut units =
        Vec::from_iter(tasks.around(find.unit).chain(find.items.iter().copied()).chain(unread));
    units.sort_unstable();
    units.dedup();
    excerpt(&units, &find.unread, tasks)
}

/// The text of these units, and where the `marked` tokens stand in it.
fn excerpt(units: &[usize], marked: &[(usize, usize)], tasks: &Tasks) -> (String, Vec<TextRange>) {
    let (mut text, mut ranges) = (Vec::<char>::new(), Vec::<TextRange>::new());
    for &unit in units {
        let finds::Unit { part, tokens, .. } = &tasks.0[unit];
        let opening = format!(
            "{}{}",
            if text.is_empty() { "" } else { "\n" },
            if part.is_bullet { "•" } else { &part.marker }
        );
        text.extend(opening.chars().filter(|_| !tokens.is_empty()));
        for (at, token) in tokens.iter().enumerate().take(MAX_EXCERPT_CHARS) {
            let gap = if at == 0 {
                if part.is_item() { " " } else { "" }
            } else if token.gap == "\n" {
                " "
            } else {
                token.gap.trim_start_matches("\n\n")
            };
            text.extend(if at > 0 && token.gap == "\n\n" { "\n" } else { gap }.chars());
            let start = text.len();
            text.extend(if token.kind == Kind::Figure { "[…]" } else { &token.text }.chars());
            match ranges.last_mut() {
                _ if !marked.contains(&(unit, at)) => {}
                Some(last) if start - last[1] < 2 => last[1] = text.len(),
                _ => ranges.push([start, text.len()]),
            }
        }
    }
    text.truncate(MAX_EXCERPT_CHARS.max(ranges.first().map_or(0, |first| first[1])));
    ranges.retain(|range| range[1] <= text.len());
    (String::from_iter(text), ranges)
}

/// Each task without a draft, and each such item in a list where others have one.
fn skipped(finds: &[Find], tasks: &Tasks) -> Vec<SkippedTask> {
    let used =
        finds.iter().flat_map(|find| tasks.around(find.unit).chain(find.items.iter().copied()));
    let used: rustc_hash::FxHashSet<usize> = used.collect();
    let is_skipped = |&unit: &usize| {
        let finds::Unit { part, sentences, .. } = &tasks.0[unit];
        let asks = sentences.iter().any(|it| it.mood == sentence::Mood::Asking);
        let gives = |parent| finds.iter().any(|find| find.unit == parent);
        !used.contains(&unit)
            && part.parent.map_or(asks, |parent| used.contains(&parent) && !gives(parent))
    };
    let task = |unit: usize| {
        let units = Vec::from_iter([unit].into_iter().chain(tasks.children(unit)));
        SkippedTask { excerpt: excerpt(&units, &[], tasks).0, line: tasks.0[unit].part.line }
    };
    (0..tasks.0.len()).filter(is_skipped).take(MAX_DRAFTS).map(task).collect()
}
