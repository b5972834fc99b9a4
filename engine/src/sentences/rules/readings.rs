//! From the meanings of the whole text to the readings that are offered.

use super::binding::bind;
use super::choices::{Assumption, Chooser, Second};
use super::cost::Cost;
use super::effort::{Effort, has_idle_part, is_strained, oddity};
use super::emit::emit;
use super::names::place_names;
use super::parts::name_parts;
use super::plausibility::{is_garbled, is_vacuous};
use super::rewrite::Rewriter;
use super::tidy::tidy;
use super::ties::Ties;
use super::value::Value;
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::syntax::{self, Expr, Span};
use crate::sentences::Glossary;
use crate::solve::decide;

const MAX_READINGS: usize = 4;
/// A parse that costs at most this much more than the cheapest is a fair reading too.
const FAIR_MARGIN: u32 = 1;
/// A dearer parse may stand in for one that came to nothing, up to this much.
const FALLBACK_MARGIN: u32 = 4;
/// For each comparison of two readings.
const COMPARISON_STEPS: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parse {
    /// Its spans point into the sentence.
    pub expr: Expr,
    pub assumptions: Vec<Assumption>,
    /// The phrase that it reads otherwise than the first reading does.
    pub doubt: Span,
}

/// `meanings` come with their costs, cheapest first. Also returns the place of the one that gave
/// the first reading.
pub fn readings(
    meanings: &[(Cost, Value)],
    rewriter: &Rewriter,
    flips: &[String],
    glossary: &Glossary,
) -> Option<(Vec<Parse>, Effort, usize)> {
    let alphabet = rewriter.alphabet;
    let same = |one: &Expr, other: &Expr| {
        one == other
            || decide::equivalent(one, other, alphabet, &Budget::new(COMPARISON_STEPS))
                == Some(true)
    };
    let mut found: Vec<Parse> = Vec::new();
    // The rules understood it, and it describes nothing: no other parse may stand in.
    if meanings.first().is_some_and(|best| is_unclear(&best.1)) {
        return None;
    }
    let mut limit = meanings.first().map_or(0, |best| best.0.rank + FALLBACK_MARGIN);
    // The parses that gave a reading.
    let mut sources = Vec::new();
    for (place, (cost, meaning)) in
        meanings.iter().take_while(|(cost, meaning)| !is_strained(*cost, meaning)).enumerate()
    {
        let known = found.len();
        let (mut seconds, mut next) = (vec![Second::None], 0);
        while cost.rank <= limit
            && found.len() < MAX_READINGS
            && next < seconds.len().min(MAX_READINGS)
        {
            let mut chooser = Chooser::new(flips, seconds[next]);
            let expr = finish(meaning, &mut chooser, alphabet, glossary);
            let doubt = seconds[next].span().unwrap_or_else(|| difference(&meanings[0].1, meaning));
            if next == 0 {
                seconds.extend(chooser.doubts);
            }
            next += 1;
            let is_new = |expr: &Expr| found.iter().all(|own| !same(&own.expr, expr));
            if let Some(expr) = expr.filter(|expr| is_new(expr) && !is_vacuous(expr, same)) {
                limit = limit.min(cost.rank + FAIR_MARGIN);
                found.push(Parse { expr, assumptions: chooser.assumptions, doubt });
            }
        }
        sources.extend((found.len() > known).then_some(place));
    }
    let (Cost { rank, strain }, meaning) = &meanings[*sources.first()?];
    let effort = Effort {
        rank: *rank,
        strain: *strain,
        oddity: oddity(meaning, rewriter),
        has_rival: sources.len() > 1,
        has_idle_part: has_idle_part(&found[0].expr, same),
    };
    Some((found, effort, sources[0]))
}

fn finish(
    meaning: &Value,
    chooser: &mut Chooser,
    alphabet: &Alphabet,
    glossary: &Glossary,
) -> Option<Expr> {
    let settled = tidy(&chooser.settle(meaning));
    let tied = tidy(&Ties::default().resolve(&tidy(&place_names(&name_parts(&settled)?)?)));
    if is_garbled(&tied) {
        return None;
    }
    let expr = emit(&tidy(&bind(&tied, chooser)?), alphabet, glossary)?;
    syntax::check(&expr, alphabet).is_empty().then_some(expr)
}

/// The phrase of the smallest part that holds all that differs between two meanings.
fn difference(first: &Value, other: &Value) -> Span {
    let mut unlike = first.args().iter().zip(other.args()).filter(|pair| pair.0 != pair.1);
    let is_alike = first.head() == other.head() && first.args().len() == other.args().len();
    let inner = match (unlike.next(), unlike.next()) {
        (Some((first, other)), None) if is_alike => difference(first, other),
        _ => Span::default(),
    };
    if inner.start < inner.end { inner } else { other.span() }
}

/// A rule has found that the text can't be relied on.
pub fn is_unclear(meaning: &Value) -> bool {
    meaning.nodes().any(|it| it.name() == "unclear")
}
