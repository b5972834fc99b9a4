//! Draws the examples that the network learns from.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use fastrand::Rng;
use nile::base::alphabet::Alphabet;
use nile::base::locale::Lang;
use nile::language::syntax::{Counter, Expr, ExprKind, Part, PartMut, TermKind};
use nile::sentences::network::{self, Lesson};
use nile::sentences::score::LabelledAnswer;

use crate::{Fallible, variations};

/// How often a sentence with several fair readings is shown with its first.
const FIRST_READING_SHARE: f64 = 0.55;
/// Only sentences up to this length are joined.
const SHORT_CHARS: usize = 90;

#[derive(Clone)]
pub struct Example {
    pub lang: Lang,
    pub alphabet: Alphabet,
    pub text: String,
    /// `None` for a text that describes nothing.
    pub label: Option<Expr>,
}

pub fn print(mut answers: Vec<LabelledAnswer>, seed: u64, plain: bool, share: f64) -> Fallible<()> {
    Rng::with_seed(0).shuffle(&mut answers);
    answers.truncate((answers.len() as f64 * share) as usize);
    let mut written = Vec::new();
    for answer in &answers {
        let (alphabet, labels) = answer.labels()?;
        let example =
            Example { lang: answer.lang, alphabet, text: answer.text.clone(), label: None };
        written.push((example, Vec::from_iter(labels.into_iter().map(in_one_style))));
    }
    let mut short = HashMap::<_, Vec<Example>>::new();
    for (example, labels) in
        written.iter().filter(|own| own.0.text.len() <= SHORT_CHARS && own.1.len() == 1)
    {
        let own = Example { label: labels.first().cloned(), ..example.clone() };
        short.entry((example.lang, example.alphabet.to_string())).or_default().push(own);
    }
    let (mut random, mut out) = (Rng::with_seed(seed), BufWriter::new(io::stdout().lock()));
    writeln!(out, "{}", serde_json::to_string(&network::sizes())?)?;
    loop {
        random.shuffle(&mut written);
        for (example, labels) in &written {
            let is_first = plain || labels.len() < 2 || random.f64() < FIRST_READING_SHARE;
            let label = if is_first { labels.first() } else { random.choice(&labels[1..]) };
            let mut examples = vec![Example { label: label.cloned(), ..example.clone() }];
            if !plain {
                let partners = short.get(&(example.lang, example.alphabet.to_string()));
                examples = variations::of(
                    examples.remove(0),
                    partners.map_or(&[], Vec::as_slice),
                    &mut random,
                );
            }
            for Example { text, alphabet, label, .. } in examples {
                if let Some(lesson) = Lesson::new(&text, &alphabet, label.as_ref(), &mut random) {
                    // The script stops reading once it has enough.
                    if writeln!(out, "{}", serde_json::to_string(&lesson)?).is_err() {
                        return Ok(());
                    }
                }
            }
        }
        if plain {
            return Ok(out.flush()?);
        }
    }
}

/// Writers differ between `COUNT(a) EVEN` and `HAS(EVEN,a)`. The network need learn only one.
fn in_one_style(mut label: Expr) -> Expr {
    let mut open = vec![PartMut::Expr(&mut label)];
    while let Some(mut part) = open.pop() {
        if let PartMut::Expr(expr) = &mut part
            && let ExprKind::Test(term, pred) = &expr.kind
            && let TermKind::Count(counted) = &term.kind
            && Part::Pred(pred).preorder().all(
                |own| !matches!(own, Part::Term(term) if !matches!(term.kind, TermKind::Number(_))),
            )
        {
            expr.kind = ExprKind::Counted(Counter::Has, Some(pred.clone()), counted.clone());
        }
        open.extend(part.children());
    }
    label
}
