//! The translator for plain sentences: one chart parser, and rules as data.
//!
//! A text is cut into [`tokens`] and [`scan`]ned for what each may be. The [`chart`] finds its
//! phrases, the [`forest`] their meanings, and [`readings`] turns those of the whole text into
//! Nile. All that is English or German stands in `data/`.

mod binding;
mod chart;
mod choices;
mod cost;
mod diagnosis;
mod effort;
mod emit;
mod files;
mod forest;
mod grammar;
mod lists;
mod live;
mod load;
mod names;
mod parts;
mod phrases;
mod plausibility;
mod readings;
mod refusal;
mod rewrite;
mod scan;
mod spelling;
mod suggestions;
mod template;
mod terms;
#[cfg(test)]
mod tests;
mod tidy;
mod ties;
mod trace;
mod value;

pub use choices::Assumption;
pub use effort::Effort;
pub use phrases::next_phrases;
pub use readings::Parse;
pub use refusal::{DeclineKind, Refusal, screen};
pub use suggestions::suggestions;
pub use trace::{Applied, trace};

use super::tokens;
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::syntax::Span;
use crate::sentences::Glossary;
use chart::Chart;
use forest::{Forest, insert_by_cost};
use grammar::Grammar;
use rewrite::Rewriter;

/// The work that one description may take. Steps are weighed so that each takes about as long.
const MAX_STEPS: u64 = 25_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parses {
    /// At least one. Likeliest first, no two proved equivalent.
    pub readings: Vec<Parse>,
    /// Each typo, and the word that it was read as.
    pub corrections: Vec<(Span, String)>,
    pub effort: Effort,
}

/// Whether a rule names this word, which is in lower case.
pub fn is_known_word(word: &str) -> bool {
    Grammar::get().lexicons.iter().any(|lexicon| !lexicon.find(word).is_empty())
}

/// The text may be in either language; `lang` is tried first. `flips` holds the ids of the
/// assumptions to turn round.
pub fn parse(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    flips: &[String],
    glossary: &Glossary,
) -> Result<Parses, Refusal> {
    if let Some(refusal) = screen(text, alphabet) {
        return Err(refusal);
    }
    let budget = Budget::new(MAX_STEPS);
    let read = |text: &str| read(text, alphabet, lang, flips, glossary, &budget, None);
    read(text).or_else(|refusal| {
        // A line break may end an item, but mail and forms also put one in mid-phrase.
        let is_wrapped = text.trim().contains('\n') && refusal != Refusal::TooIntricate;
        is_wrapped.then(|| read(&text.replace('\n', " ")).ok()).flatten().ok_or(refusal)
    })
}

fn read(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    flips: &[String],
    glossary: &Glossary,
    budget: &Budget,
    trace: Option<&mut Vec<Applied>>,
) -> Result<Parses, Refusal> {
    let grammar = Grammar::get();
    let scan = scan::scan(text, alphabet, lang, glossary);
    let chart = Chart::parse(&scan, grammar, budget).map_err(|_| Refusal::TooIntricate)?;
    let mut forest = Forest::new(&chart, &scan, Rewriter { grammar, alphabet, budget });
    let whole = grammar.category("Text");
    let wholes =
        Vec::from_iter((0..chart.edges.len()).filter(|&edge| chart.edges[edge].symbol == whole));
    let mut meanings = Vec::new();
    for &edge in &wholes {
        if let Some(margins) = forest.margins(edge) {
            for (cost, meaning) in forest.meanings(edge).iter() {
                if let Some(meaning) = meaning {
                    insert_by_cost(&mut meanings, margins + *cost, meaning.clone());
                }
            }
        }
    }
    let rewriter = Rewriter { grammar, alphabet, budget };
    let readings = readings::readings(&meanings, &rewriter, flips, glossary);
    // What was left undone may have been the better parse, or the sign of a guess.
    if budget.left() == 0 || forest.too_deep {
        return Err(Refusal::TooIntricate);
    }
    let Some((readings, effort, winner)) = readings else {
        return Err(diagnosis::diagnose(&scan, &chart, &mut forest, alphabet));
    };
    if let Some(trace) = trace {
        *trace = forest.derivation(&wholes, &meanings[winner]);
    }
    let corrections =
        scan.words.iter().filter_map(|it| Some((it.token.span, it.correction.clone()?)));
    Ok(Parses { readings, corrections: corrections.collect(), effort })
}

/// The longest phrases of a text that are statements by themselves, in order.
pub fn statements(text: &str, alphabet: &Alphabet, lang: Lang, glossary: &Glossary) -> Vec<Span> {
    let (grammar, budget) = (Grammar::get(), &Budget::new(MAX_STEPS));
    let scan = scan::scan(text, alphabet, lang, glossary);
    let Ok(chart) = Chart::parse(&scan, grammar, budget) else { return Vec::new() };
    let mut forest = Forest::new(&chart, &scan, Rewriter { grammar, alphabet, budget });
    let mut found = diagnosis::statements(&scan, &chart, &mut forest);
    found.sort_by_key(|words| words.start);
    found.into_iter().map(|words| scan.span(words.start, words.end)).collect()
}
