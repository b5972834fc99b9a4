//! Endless practice: a seed picks a family of languages, a member of it, and a way to show that.

mod automaton;
mod family;
#[cfg(test)]
mod tests;

use family::{Family, Member};
use fastrand::Rng;

use crate::base::locale::Lang;
use crate::language::syntax::parse;
use crate::notation::find_nile::reads_back;
use crate::notation::{Kind, Source};
use crate::sentences::describe::sentence;
use crate::tutor::course::{Exercise, Wording};

const MAX_DRAWS: usize = 20;

/// Also returns the kind in `favour` that the exercise was chosen for. `None` for an unknown level.
pub fn exercise(level: u8, seed: u32, favour: &[String]) -> Option<(Exercise, Option<&String>)> {
    let families = Family::bundled();
    let families: Vec<_> = families.iter().filter(|family| family.level == level).collect();
    let invites = |family: &Family, kind: &String| family.slips.contains_key(kind);
    let is_invited = |kind: &&String| families.iter().any(|family| invites(family, kind));
    let favour: Vec<_> = favour.iter().filter(is_invited).collect();
    let rng = &mut Rng::with_seed(u64::from(seed) << 8 | u64::from(level));
    (0..MAX_DRAWS).find_map(|_| {
        // Every third exercise is free, so that one weakness doesn't crowd out all else.
        let kind = pick(rng, &favour).copied().filter(|_| rng.u32(..3) > 0);
        let fits = |family: &&&Family| kind.is_none_or(|kind| invites(family, kind));
        let family = *pick(rng, &Vec::from_iter(families.iter().filter(fits)))?;
        let variant = rng.u32(..family.variants() as u32) as usize;
        let member = family.member(variant, pick(rng, family.renamings())?);
        Some((draw(&member, rng)?, kind))
    })
}

/// By a `u32`, so that a seed gives the same exercise in a browser as at the command line.
fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize)
}

/// `None` unless the built-in translator would accept the model answer.
fn draw(member: &Member, rng: &mut Rng) -> Option<Exercise> {
    let Member { family, alphabet, symbols, variant } = member;
    let solution = parse(&member.fill(&family.solution), alphabet).ok()?;
    let answer = |lang| {
        let text = sentence(&solution, alphabet, lang).to_string();
        reads_back(&text, &solution, alphabet, lang).then_some(text)
    };
    let shown = pick(rng, &member.forms(&solution))?.clone();
    let (tag, en, de) = names(&shown)?;
    Some(Exercise {
        id: format!("practice-{}-{variant}-{symbols}-{tag}", family.name),
        title: Wording::Both { en: en.into(), de: de.into() },
        alphabet: String::from_iter(alphabet.symbols()),
        shown: Some(shown),
        solutions: vec![solution.to_string()],
        answer: Some(Wording::Both { en: answer(Lang::En)?, de: answer(Lang::De)? }),
        ..Exercise::default()
    })
}

/// For the id, and the title in both languages. A title gives nothing away.
fn names(shown: &Source) -> Option<(&'static str, &'static str, &'static str)> {
    Some(match shown.kind()? {
        Kind::Dfa => ("dfa", "A deterministic automaton", "Ein deterministischer Automat"),
        Kind::Nfa => ("nfa", "A nondeterministic automaton", "Ein nichtdeterministischer Automat"),
        Kind::Pda => ("pda", "A pushdown automaton", "Ein Kellerautomat"),
        Kind::Regex => ("regex", "A regular expression", "Ein regulärer Ausdruck"),
        Kind::Grammar => ("grammar", "A grammar", "Eine Grammatik"),
        Kind::Set => ("set", "A set", "Eine Menge"),
    })
}
