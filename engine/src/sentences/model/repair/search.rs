//! Local repair: a beam search over edits, with the parser as the judge.

use rustc_hash::FxHashSet;

use super::edits::edits;
use super::oddness::oddness;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::language::definitions::{Draft, DraftError};
use crate::say;

pub const MAX_EDITS: usize = 8;
const BEAM: usize = 4;
/// Bytes that one search may parse.
const MAX_PARSED_BYTES: u64 = 1_000_000;

type Read<'a> = &'a dyn Fn(&str) -> Result<Draft, Vec<DraftError>>;

#[derive(Clone, Debug)]
pub struct Fix {
    pub text: String,
    pub draft: Draft,
    pub(super) changes: Vec<Change>,
    cost: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Change {
    pub at: usize,
    old: String,
    new: String,
}

struct Attempt {
    text: String,
    errors: Vec<DraftError>,
    changes: Vec<Change>,
    cost: u32,
}

/// Likeliest first, each with a tree of its own. Empty for sound text.
pub fn fixes(text: &str, read: Read) -> Vec<Fix> {
    let Err(errors) = read(text) else { return Vec::new() };
    let budget = Budget::new(MAX_PARSED_BYTES);
    let mut beam = vec![Attempt { text: text.into(), errors, changes: Vec::new(), cost: 0 }];
    let mut found: Vec<Fix> = Vec::new();
    for _ in 0..MAX_EDITS {
        let mut next = Vec::new();
        let mut seen = FxHashSet::default();
        for attempt in &beam {
            let mut edits = edits(&attempt.text, &attempt.errors[0]);
            edits.sort_by_key(|edit| edit.cost);
            for edit in edits {
                let (range, cost) = (edit.span.start..edit.span.end, attempt.cost + edit.cost);
                let mut text = attempt.text.clone();
                text.replace_range(range.clone(), &edit.new);
                if budget.spend(text.len()).is_err() {
                    break;
                }
                if !seen.insert(text.clone()) {
                    continue;
                }
                let change =
                    Change { at: range.start, old: attempt.text[range].into(), new: edit.new };
                let changes = [&attempt.changes[..], &[change]].concat();
                match read(&text) {
                    Ok(draft) => found.push(Fix {
                        cost: cost + oddness(&draft.expr, &text),
                        text,
                        draft,
                        changes,
                    }),
                    Err(errors) => next.extend(
                        Some(Attempt { text, errors, changes, cost })
                            .filter(|new| new.is_ahead_of(attempt)),
                    ),
                }
            }
        }
        // More edits may still beat a fix that is odd.
        let best = found.iter().map(|fix| fix.cost).min().unwrap_or(u32::MAX);
        next.retain(|attempt| attempt.cost + 10 < best && (found.is_empty() || attempt.cost <= 10));
        next.sort_by_key(|attempt| {
            attempt.cost + 6 * attempt.errors.len() as u32 + 4 * attempt.imbalance()
        });
        next.truncate(BEAM);
        beam = next;
    }
    found.sort_by_key(|fix| fix.cost);
    let mut trees = FxHashSet::default();
    found.retain(|fix| trees.insert(fix.draft.expr.clone()));
    found
}

/// The likeliest fix, unless another is just as likely.
pub(in crate::sentences::model) fn best_fix(text: &str, read: Read) -> Option<Fix> {
    let mut fixes = fixes(text, read).into_iter();
    let best = fixes.next()?;
    fixes.next().is_none_or(|rival| rival.cost > best.cost).then_some(best)
}

impl Attempt {
    fn is_ahead_of(&self, other: &Self) -> bool {
        let unread =
            |attempt: &Self| attempt.text.len().saturating_sub(attempt.errors[0].span.start);
        unread(self) < unread(other)
            || self.errors.len() < other.errors.len()
            || self.imbalance() < other.imbalance()
    }

    fn imbalance(&self) -> u32 {
        self.text.matches('(').count().abs_diff(self.text.matches(')').count()) as u32
    }
}

impl Message for Fix {
    fn message(&self, lang: Lang) -> String {
        let describe = |Change { old, new, .. }: &Change| match (old.as_str(), new.as_str()) {
            ("", " ") => say!(lang, "Insert a space", "Leerzeichen einfügen"),
            ("", new) => say!(lang, "Insert “{new}”", "„{new}“ einfügen"),
            (old, "") => say!(lang, "Delete “{old}”", "„{old}“ löschen"),
            (old, new) => {
                say!(lang, "Replace “{old}” by “{new}”", "„{old}“ durch „{new}“ ersetzen")
            }
        };
        self.changes.iter().map(describe).collect::<Vec<_>>().join(" · ")
    }
}
