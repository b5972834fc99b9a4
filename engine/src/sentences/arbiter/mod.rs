//! Weighs the rules' readings, the network's, and their agreement, and says how sure that makes us.

mod account;
mod scale;
pub mod signs;

pub use account::Account;
pub use scale::{FITTED, Scale, Scales, Signs};

use super::Glossary;
use super::network::{self, Item, Opinion};
use super::rules::{self, Parse, Parses, Refusal};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::syntax::{Expr, ExprKind, Span};
use crate::solve::decide::{self, Verdict};

pub const MAX_GUESSES: usize = 3;
const MAX_READINGS: usize = 4;
/// A reading that is less likely is not offered. It would too often be the solution, and not what
/// the student said.
const LEAST_GUESS: f32 = 0.04;
/// Beside a sure reading, one that is this likely to be fair too is asked about.
const LEAST_FAIR: f32 = 0.4;
/// For the rules alone, where someone who knows the subject sees the reading.
const LIKELY: f32 = 0.5;
/// The network does not know a course's own terms, so the rules must do with less.
const SURE_WITH_TERMS: f32 = 0.8;
/// For each comparison of two readings.
const COMPARISON_STEPS: u64 = 400_000;
/// Two readings that agree up to this length, with no proof, are not worth offering both.
const ALIKE_LENGTH: usize = 6;

/// A text that ends with one of these was most likely cut off.
pub const OPEN_ENDS: &str = "and or the of but than is whose at exactly that und oder der die dem aber als mit genau deren dass denen";

pub enum Finding {
    /// The fair readings, likeliest first.
    Sure { readings: Vec<Parse>, corrections: Vec<(Span, String)> },
    /// With no guess, the text is lost.
    Unsure { guesses: Vec<Parse>, refusal: Refusal },
}

impl Finding {
    pub fn sure(self) -> Result<Vec<Parse>, Refusal> {
        match self {
            Self::Sure { readings, .. } => Ok(readings),
            Self::Unsure { refusal, .. } => Err(refusal),
        }
    }
}

/// One meaning, whoever found it.
pub struct Candidate {
    pub parse: Parse,
    /// Among the rules' readings.
    pub rule_place: Option<usize>,
    /// The network's probability, over all its ways to write this.
    pub mass: f32,
    pub account: Account,
    /// It holds no word, or every word, and does not say so.
    pub is_trivial: bool,
}

/// `flips` holds the ids of the assumptions to turn round.
pub fn weigh(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    flips: &[String],
    glossary: &Glossary,
) -> Finding {
    let parsed = rules::parse(text, alphabet, lang, &[], glossary);
    let finding = match parsed {
        Err(refusal) if refusal.is_final() => {
            return Finding::Unsure { guesses: Vec::new(), refusal };
        }
        parsed => weigh_parses(
            parsed,
            &network::items(text, alphabet),
            alphabet,
            glossary.occurs_in(text),
        ),
    };
    // The student has turned an assumption round, and so has seen and taken the rules' reading.
    let flipped =
        (!flips.is_empty()).then(|| rules::parse(text, alphabet, lang, flips, glossary).ok());
    let is_flipped =
        |own: &Parses| own.readings.iter().flat_map(|own| &own.assumptions).any(|own| own.flipped);
    match (finding, flipped.flatten().filter(is_flipped)) {
        (finding, None) => finding,
        (Finding::Sure { .. }, Some(Parses { readings, corrections, .. })) => {
            Finding::Sure { readings, corrections }
        }
        (Finding::Unsure { refusal, .. }, Some(mut flipped)) => {
            flipped.readings.truncate(MAX_GUESSES);
            Finding::Unsure { guesses: flipped.readings, refusal }
        }
    }
}

/// The rules' readings if they are more likely right than wrong. This never waits for the network.
/// It is for texts whose reading is shown to their author, or that the engine wrote itself.
pub fn by_rules(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    glossary: &Glossary,
) -> Result<Parses, Refusal> {
    let parses = rules::parse(text, alphabet, lang, &[], glossary)?;
    let is_likely = trust(&parses, &network::items(text, alphabet)) >= LIKELY;
    if is_likely { Ok(parses) } else { Err(Refusal::Partial(Vec::new())) }
}

fn trust(parses: &Parses, items: &[Item]) -> f32 {
    FITTED.rules.probability(&signs::of_rules(parses, items))
}

fn weigh_parses(
    parsed: Result<Parses, Refusal>,
    items: &[Item],
    alphabet: &Alphabet,
    has_terms: bool,
) -> Finding {
    let trust = parsed.as_ref().map_or(0.0, |parses| trust(parses, items));
    let (parses, corrections, refusal) = match parsed {
        Ok(Parses { readings, corrections, .. }) => {
            (readings, corrections, Refusal::Partial(Vec::new()))
        }
        Err(refusal) => (Vec::new(), Vec::new(), refusal),
    };
    let is_whole = !is_cut_off(items);
    if is_whole && trust >= if has_terms { SURE_WITH_TERMS } else { FITTED.rules.sure } {
        return Finding::Sure { readings: parses, corrections };
    }
    if has_terms {
        return Finding::Unsure {
            guesses: parses.into_iter().take(MAX_GUESSES).collect(),
            refusal,
        };
    }
    let opinion = network::read(items, alphabet);
    let (none, candidates) = (opinion.none, candidates(parses, opinion, items, alphabet));
    let probability =
        |own| FITTED.both.probability(&signs::of_candidate(own, &candidates, trust, none, items));
    let probabilities = Vec::from_iter(candidates.iter().map(probability));
    let mut ranked = Vec::from_iter(candidates.into_iter().zip(probabilities));
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    // An ambiguous text splits the network's vote, so none of its readings is sure by itself.
    let votes = Vec::from_iter(
        ranked.iter().filter(|own| own.0.rule_place.is_some()).map(|own| own.0.mass),
    );
    let agree_on_several = votes.len() > 1
        && votes.iter().all(|&vote| vote >= LEAST_GUESS)
        && votes.iter().sum::<f32>() >= FITTED.both.sure;
    let best = ranked.first().filter(|best| {
        // The rules read every word or none, and they mend typos.
        let is_read_whole = best.0.rule_place.is_some() || !items.iter().any(Item::is_strange);
        (best.1 >= FITTED.both.sure || agree_on_several && best.0.rule_place.is_some())
            && is_whole
            && is_read_whole
            && !refusal.rules_out_a_verdict()
    });
    let Some(is_by_rules) = best.map(|best| best.0.rule_place.is_some()) else {
        let likely = ranked.into_iter().take(MAX_GUESSES).filter(|own| own.1 >= LEAST_GUESS);
        return Finding::Unsure { guesses: likely.map(|own| own.0.parse).collect(), refusal };
    };
    ranked.retain(|(own, probability)| {
        *probability >= LEAST_FAIR || is_by_rules && own.rule_place.is_some()
    });
    if is_by_rules
        && ranked[0].0.rule_place != Some(0)
        && let Some(first) =
            ranked.iter().position(|own| own.0.rule_place == Some(0) && own.1 >= LEAST_FAIR)
    {
        // Among fair readings, the rules' order is the one that the manual promises.
        ranked[..=first].rotate_right(1);
    }
    let readings = ranked.into_iter().take(MAX_READINGS).map(|own| own.0.parse).collect();
    Finding::Sure { readings, corrections: if is_by_rules { corrections } else { Vec::new() } }
}

fn is_cut_off(items: &[Item]) -> bool {
    let last =
        items.iter().rfind(|item| item.word.is_some() || item.text.contains(char::is_alphanumeric));
    last.is_some_and(|last| last.word.is_none() && OPEN_ENDS.split(' ').any(|own| own == last.text))
}

/// Each meaning once. One of the rules keeps their wording, with its assumptions.
pub fn candidates(
    parses: Vec<Parse>,
    opinion: Opinion,
    items: &[Item],
    alphabet: &Alphabet,
) -> Vec<Candidate> {
    let is_alike = |one: &Expr, other: &Expr| {
        one == other
            || match decide::compare_quickly(one, other, alphabet, &Budget::new(COMPARISON_STEPS))
                .verdict
            {
                Verdict::Equivalent(_) => true,
                Verdict::Different => false,
                Verdict::Undecided { checked_len } => checked_len >= ALIKE_LENGTH,
            }
    };
    let candidate = |parse: Parse, rule_place, mass| {
        let is_like = |kind: ExprKind| {
            parse.expr.kind != kind
                && decide::equivalent(
                    &parse.expr,
                    &kind.into(),
                    alphabet,
                    &Budget::new(COMPARISON_STEPS),
                ) == Some(true)
        };
        let is_trivial = is_like(ExprKind::True) || is_like(ExprKind::False);
        Candidate { account: Account::of(&parse.expr, items), is_trivial, parse, rule_place, mass }
    };
    let mut all =
        Vec::from_iter((0..).zip(parses).map(|(place, parse)| candidate(parse, Some(place), 0.0)));
    for (expr, mass) in opinion.readings {
        match all.iter_mut().find(|own| is_alike(&own.parse.expr, &expr)) {
            Some(own) => own.mass += mass,
            None => all.push(candidate(
                Parse { expr, assumptions: Vec::new(), doubt: Span::default() },
                None,
                mass,
            )),
        }
    }
    all.retain(|own| own.account.is_sound() || own.rule_place.is_some() && own.mass > 0.0);
    all
}
