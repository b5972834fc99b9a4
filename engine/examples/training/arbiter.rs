//! Fits the arbiter's two scales, and sets from which probability on a reading is sure.

use nile::sentences::arbiter::{Account, Scale, Scales, Signs, candidates, signs};
use nile::sentences::score::{Fit, LabelledAnswer, fit};
use nile::sentences::{Glossary, network, rules};
use rayon::prelude::*;

use crate::Fallible;

/// The share of all sentences that may get a verdict on a wrong reading: from the rules alone, and
/// from both translators. Real classes write more oddly than these sentences, so it is set low.
const TOLERATED: [f32; 2] = [0.001, 0.004];
const ROUNDS: usize = 3_000;
const STEP: f32 = 1.0;
/// Pulls each weight toward 0, as much as this many sentences would.
const CAUTION: f32 = 0.5;

/// Its signs, and whether it is a fair reading.
type Case = (Signs, bool);

pub fn print<'a>(answers: &'a [LabelledAnswer]) -> Fallible<()> {
    let read = |answer: &'a LabelledAnswer| {
        let (alphabet, labels) = answer.labels()?;
        let parsed = rules::parse(&answer.text, &alphabet, answer.lang, &[], &Glossary::default());
        Ok((
            network::items(&answer.text, &alphabet),
            parsed,
            alphabet,
            labels,
            answer.text.as_str(),
        ))
    };
    let mut all = answers.par_iter().map(read).collect::<Result<Vec<_>, String>>()?;
    all.retain(|own| !own.1.as_ref().is_err_and(rules::Refusal::is_final));
    let labels = all.iter().filter_map(|own| Some(Account::of(own.3.first()?, &own.0)));
    eprintln!(
        "labels that the account would drop: {}",
        labels.filter(|own| !own.is_sound()).count()
    );

    let by_rules =
        Vec::from_par_iter(all.par_iter().map(|(items, parsed, alphabet, labels, _)| {
            let is_fair = |parses: &rules::Parses| {
                fit(&parses.readings[0].expr, labels, alphabet) != Fit::Differs
            };
            Vec::from_iter(
                parsed.iter().map(|parses| (signs::of_rules(parses, items), is_fair(parses))),
            )
        }));
    let texts = Vec::from_iter(all.iter().map(|own| own.4));
    let rules = fitted(&by_rules, &texts, |_| true, TOLERATED[0] * answers.len() as f32);
    let trust = Vec::from_iter(
        by_rules.iter().map(|own| own.first().map_or(0.0, |own| rules.probability(&own.0))),
    );

    let by_both = Vec::from_par_iter(all.par_iter().zip(&trust).map(
        |((items, parsed, alphabet, labels, _), &trust)| {
            let opinion = network::read(items, alphabet);
            let (none, parses) =
                (opinion.none, parsed.iter().flat_map(|own| own.readings.clone()).collect());
            let all = candidates(parses, opinion, items, alphabet);
            let case = |own| {
                (
                    signs::of_candidate(own, &all, trust, none, items),
                    fit(&own.parse.expr, labels, alphabet) != Fit::Differs,
                )
            };
            Vec::from_iter(all.iter().map(case))
        },
    ));
    let both = fitted(
        &by_both,
        &texts,
        |place| trust[place] < rules.sure,
        TOLERATED[1] * answers.len() as f32,
    );
    println!("{}", serde_json::to_string_pretty(&Scales { rules, both })?);
    Ok(())
}

/// By gradient descent. Each sentence has its candidates, and `is_weighed` says which sentences
/// come as far as this scale.
fn fitted(
    sentences: &[Vec<Case>],
    texts: &[&str],
    is_weighed: impl Fn(usize) -> bool,
    tolerated: f32,
) -> Scale {
    let cases = Vec::from_iter(sentences.iter().flatten());
    let mut weights = vec![0.0; cases.first().map_or(0, |case| case.0.len())];
    let mut speed = weights.clone();
    for _ in 0..ROUNDS {
        let mut slope = Vec::from_iter(weights.iter().map(|weight| CAUTION * weight));
        for (signs, is_fair) in &cases {
            let sum: f32 = signs.iter().zip(&weights).map(|(sign, weight)| sign.1 * weight).sum();
            let error = 1.0 / (1.0 + (-sum).exp()) - f32::from(u8::from(*is_fair));
            slope.iter_mut().zip(signs).for_each(|(slope, sign)| *slope += error * sign.1);
        }
        for ((weight, speed), slope) in weights.iter_mut().zip(&mut speed).zip(slope) {
            *speed = 0.9 * *speed - STEP * slope / cases.len() as f32;
            *weight += *speed;
        }
    }
    let names = cases.iter().take(1).flat_map(|case| &case.0).map(|sign| sign.0.to_owned());
    let mut scale = Scale {
        sure: 1.0,
        weights: names.zip(weights.iter().map(|own| (own * 1e3).round() / 1e3)).collect(),
    };

    let best = |cases: &Vec<Case>| {
        cases
            .iter()
            .map(|case| (scale.probability(&case.0), case.1))
            .max_by(|one, other| one.0.total_cmp(&other.0))
    };
    let weighed = sentences.iter().enumerate().filter(|own| is_weighed(own.0));
    let mut bests = Vec::from_iter(weighed.filter_map(|(place, own)| {
        best(own).map(|(probability, is_fair)| (probability, is_fair, texts[place]))
    }));
    bests.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut wrong = bests.iter().enumerate().filter(|own| !own.1.1);
    let sure = wrong.nth(tolerated as usize).map_or(bests.len(), |own| own.0);
    scale.sure = bests[..sure].last().map_or(1.0, |last| last.0);
    for (probability, _, text) in bests.iter().filter(|own| !own.1).take(2 * tolerated as usize + 2)
    {
        eprintln!("misread at {probability:.3}: {text}");
    }
    let right = bests.iter().filter(|own| own.1).count();
    eprintln!(
        "{} sentences weighed: the first is fair in {right}, and {sure} are sure from {}",
        bests.len(),
        scale.sure
    );
    scale
}
