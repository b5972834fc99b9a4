//! The translator that needs no model: one chart parser, and rules as data.
//!
//! A text is cut into [`tokens`] and [`scan`]ned for what each may be. The [`chart`] finds its
//! phrases, the [`forest`] their meanings, and [`readings`] turns those of the whole text into
//! Nile. All that is English or German stands in `data/`.

mod binding;
mod chart;
mod choices;
mod cost;
mod diagnosis;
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
mod risk;
mod scan;
mod spelling;
mod suggestions;
mod template;
mod terms;
#[cfg(test)]
mod tests;
mod tidy;
mod ties;
mod tokens;
mod value;

pub use choices::Assumption;
pub use phrases::next_phrases;
pub use readings::Parse;
pub use refusal::{DeclineKind, Refusal, screen};
pub use suggestions::suggestions;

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
}

/// The text may be in either language; `lang` is tried first. `flips` holds the ids of the
/// assumptions to turn round.
pub fn translate(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    flips: &[String],
) -> Result<Parses, Refusal> {
    translate_with(text, alphabet, lang, flips, &Glossary::default())
}

/// As [`translate`], with a course's own terms.
pub fn translate_with(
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
    let read = |text: &str| read(text, alphabet, lang, flips, glossary, &budget);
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
) -> Result<Parses, Refusal> {
    let grammar = Grammar::get();
    let scan = scan::scan(text, alphabet, lang, glossary);
    let chart = Chart::parse(&scan, grammar, budget).map_err(|_| Refusal::TooIntricate)?;
    let mut forest = Forest::new(&chart, &scan, Rewriter { grammar, alphabet, budget });
    let whole = grammar.category("Text");
    let mut meanings = Vec::new();
    for (number, edge) in chart.edges.iter().enumerate().filter(|it| it.1.symbol == whole) {
        let margins = chart.gap(0, edge.from).zip(chart.gap(edge.to, scan.words.len()));
        if let Some((before, after)) = margins {
            for (cost, meaning) in forest.meanings(number).iter() {
                if let Some(meaning) = meaning {
                    insert_by_cost(&mut meanings, before + *cost + after, meaning.clone());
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
    if readings.is_empty() {
        return Err(diagnosis::diagnose(&scan, &chart, &mut forest, alphabet));
    }
    let corrections =
        scan.words.iter().filter_map(|it| Some((it.token.span, it.correction.clone()?)));
    Ok(Parses { readings, corrections: corrections.collect() })
}
