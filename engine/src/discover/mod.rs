//! Finds a short Nile expression for a regular language that is given as an automaton.
//!
//! It looks for everyday conditions joined by "and" and "or", and for a sequence of runs. Candidates
//! are screened on samples and kept only if their automaton is the same. A refuted one adds its
//! counterexample to the samples.

mod atoms;
mod cover;
mod sequence;

use crate::alphabet::{Alphabet, Letter};
use crate::automata::{Dfa, Direction};
use crate::budget::{Budget, Limited};
use crate::decide::{equivalent, minimal_dfa};
use crate::describe::sentence;
use crate::edit::subexpressions;
use crate::lang::Lang;
use crate::notation::Given;
use crate::rank::Rank;
use crate::screen::{Screen, Set};
use crate::syntax::{Expr, ExprKind};
use crate::translate::builtin::translate;

/// A language that needs a longer English sentence is better shown as an automaton.
pub const MAX_SENTENCE_CHARS: usize = 300;
const SEARCH_STEPS: u64 = 300_000_000;
const NEGATION_CHARS: usize = 10;
/// One condition this short is not worth improving on.
const SHORT_CHARS: usize = 40;
const MAX_ROUNDS: usize = 8;
const MAX_PROOFS_A_ROUND: usize = 6;
const STEPS_PER_SEARCH: u64 = 60_000_000;
const STEPS_PER_PROOF: u64 = 5_000_000;

/// An expression, its samples, and about how many characters it takes to say.
#[derive(Clone)]
struct Phrase {
    expr: Expr,
    set: Set,
    cost: usize,
}

fn length(expr: &Expr, alphabet: &Alphabet) -> usize {
    sentence(expr, alphabet, Lang::En).to_string().chars().count()
}

/// How hard the sentence is to read, in characters.
fn effort(expr: &Expr, alphabet: &Alphabet) -> usize {
    let negations = subexpressions(expr).filter(|(_, x)| matches!(x.kind, ExprKind::Not(_)));
    length(expr, alphabet) + NEGATION_CHARS * negations.count()
}

/// The expression to show for a language. Nile stays as it is, and so does a set that isn't regular.
/// Of several, it is the shortest whose sentence the built-in translator reads back rightly.
pub fn expression(given: &Given, alphabet: &Alphabet, lang: Lang) -> Option<Expr> {
    let (known, budget) = (given.to_nile(), Budget::new(SEARCH_STEPS));
    let dfa = matches!(given, Given::Notation(_))
        .then(|| given.dfa(alphabet, &Budget::new(SEARCH_STEPS / 4)));
    let Some(dfa) = dfa.flatten() else {
        return known.filter(|expr| {
            matches!(given, Given::Nile(_)) || length(expr, alphabet) <= MAX_SENTENCE_CHARS
        });
    };
    let found = expressions(&dfa, known.as_ref(), alphabet, &budget);
    let reads_back = |expr: &&Expr| {
        translate(&sentence(expr, alphabet, lang).to_string(), alphabet, lang, &[]).is_ok_and(
            |translation| {
                equivalent(
                    &translation.readings[0].expr,
                    expr,
                    alphabet,
                    &Budget::new(STEPS_PER_PROOF),
                ) == Some(true)
            },
        )
    };
    found.iter().find(reads_back).or(found.first()).cloned()
}

/// Expressions that are proved to denote the language of `dfa`, the shortest sentence first.
/// `known` is one that does, and is among them if its sentence is short.
fn expressions(dfa: &Dfa, known: Option<&Expr>, alphabet: &Alphabet, budget: &Budget) -> Vec<Expr> {
    let mut found = Vec::from_iter(known.cloned());
    // Running out of steps leaves what was proved until then.
    _ = search(dfa, alphabet, budget, &mut found);
    found.retain(|expr| length(expr, alphabet) <= MAX_SENTENCE_CHARS);
    found.rank_by(|expr| effort(expr, alphabet) as u64);
    found
}

fn search(dfa: &Dfa, alphabet: &Alphabet, budget: &Budget, found: &mut Vec<Expr>) -> Limited<()> {
    let mut screen = Screen::new(alphabet, budget);
    for dfa in [dfa.clone(), dfa.clone().complement()] {
        dfa.first_word(Direction::Forward, budget)?
            .into_iter()
            .for_each(|word| _ = screen.add(&alphabet.decode(&word)));
    }
    for _ in 0..MAX_ROUNDS {
        let target = screen.samples.those(|sample| dfa.accepts(screen.samples.word(sample)));
        let atoms = atoms::atoms(dfa, target, alphabet, &mut screen)?;
        let single = atoms.iter().find(|atom| atom.set == target);
        let mut candidates = Vec::from_iter(single.map(|atom| atom.expr.clone()));
        if single.is_none_or(|atom| atom.cost > SHORT_CHARS) {
            // Either search may run out of its steps, and leave the other one's results.
            let all = screen.samples.all;
            candidates.extend(
                budget
                    .lend(STEPS_PER_SEARCH, |share| cover::combinations(&atoms, target, all, share))
                    .unwrap_or_default(),
            );
            candidates.extend(
                budget
                    .lend(STEPS_PER_SEARCH, |share| {
                        sequence::sequences(dfa, target, &atoms, alphabet, &mut screen, share)
                    })
                    .unwrap_or_default(),
            );
        }
        candidates.rank_by(|expr| effort(expr, alphabet) as u64);
        candidates.dedup();
        let (mut proved, mut learned) = (false, false);
        for candidate in candidates.into_iter().take(MAX_PROOFS_A_ROUND) {
            let Some(own) =
                budget.lend(STEPS_PER_PROOF, |share| minimal_dfa(&candidate, alphabet, share))
            else {
                continue;
            };
            let words: Vec<Vec<Letter>> =
                dfa.differences(&own, Direction::Forward, budget)?.into_iter().flatten().collect();
            proved |= words.is_empty();
            found.extend((words.is_empty() && !found.contains(&candidate)).then_some(candidate));
            learned |= words.iter().filter(|word| screen.add(&alphabet.decode(word))).count() > 0;
        }
        if proved || !learned {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::syntax::parse;
    use crate::syntax::random::{Generator, Level};

    fn discovered(expr: &Expr, alphabet: &Alphabet) -> Vec<Expr> {
        let dfa = minimal_dfa(expr, alphabet, &Budget::default());
        dfa.map_or(vec![], |dfa| expressions(&dfa, None, alphabet, &Budget::new(100_000_000)))
    }

    #[test]
    fn textbook_languages_get_their_textbook_description() {
        for (symbols, given, expected) in [
            ("ab", "REP(a|b);abb", "END(abb)"),
            ("ab", "REP(a);b;REP(a)", "HAS(=1,b)"),
            ("ab", "a;REP(a|b);b", "BEGIN(a)&END(b)"),
            ("ab", "(a;REP(b);a)|aa", "a;REP(b);a"),
            ("ab", "REP(b|ab);(a|EPS)", "!HAS(aa)"),
            ("ab", "TRUE;a;ANY;ANY", "AT(LEN-2,a)"),
            ("ab", "TRUE;abbabaabab;TRUE", "HAS(abbabaabab)"),
            ("01", "REP(0|(1;REP(0;REP(1);0);1))", "VALUE=0 MOD 3"),
        ] {
            let alphabet = Alphabet::new(symbols).unwrap();
            let found = discovered(&parse(given, &alphabet).unwrap(), &alphabet);
            assert_eq!(found.first().map(Expr::to_string).as_deref(), Some(expected), "{given}");
        }
    }

    #[test]
    fn whatever_is_found_denotes_the_language() {
        let mut generator = Generator::new(11, "ab", Level::Regular);
        let mut described = 0;
        for _ in 0..30 {
            let expr = generator.expr(2);
            let found = discovered(&expr, &generator.alphabet);
            described += usize::from(!found.is_empty());
            for own in found {
                assert_eq!(
                    equivalent(&expr, &own, &generator.alphabet, &Budget::default()),
                    Some(true),
                    "{expr}"
                );
            }
        }
        assert!(described >= 20, "{described}");
    }
}
