//! Finds a short Nile expression for a regular language that is given as an automaton.
//!
//! It looks for everyday conditions joined by "and" and "or", and for a sequence of runs. Candidates
//! are screened on samples and kept only if their automaton is the same. A refuted one adds its
//! counterexample to the samples.

mod atoms;
mod context_free;
mod cover;
mod everyday;
mod sequence;

use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::base::locale::Lang;
use crate::language::edit::subexpressions;
use crate::language::syntax::{Counter, Expr, ExprKind};
use crate::notation::{Given, Plain};
use crate::sentences::describe::sentence;
use crate::sentences::{Glossary, arbiter::by_rules};
use crate::solve::automata::{Dfa, Direction};
use crate::solve::decide::{equivalent, minimal_dfa};
use crate::solve::sampling::{Sampler, Set};

/// A language that needs a longer English sentence is better shown as an automaton.
const MAX_SENTENCE_CHARS: usize = 300;
const GOOD_SENTENCE_CHARS: usize = 160;
const SEARCH_STEPS: u64 = 300_000_000;
const NEGATION_CHARS: usize = 10;
/// "Any number of pieces a or ab" only reads a regex out, where a rule would tell more.
const PATTERN_CHARS: usize = 10;
/// A sentence this short is not worth improving on.
const SHORT_CHARS: usize = 60;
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
    let burden = |(_, x): (usize, &Expr)| match &x.kind {
        ExprKind::Not(_) => NEGATION_CHARS,
        ExprKind::Iff(..) | ExprKind::Xor(..) => 2 * NEGATION_CHARS,
        ExprKind::Counted(Counter::Rep, _, item) if matches!(item.kind, ExprKind::Or(_)) => {
            PATTERN_CHARS
        }
        _ => 0,
    };
    length(expr, alphabet) + subexpressions(expr).map(burden).sum::<usize>()
}

/// The expression to show for a language. Nile stays as it is, and so does a set that isn't regular.
/// Of several, it is the shortest whose sentence the built-in translator reads back rightly.
pub(crate) fn expression(given: &Given, alphabet: &Alphabet, lang: Lang) -> Option<Expr> {
    let (known, budget) = (given.to_nile(), Budget::new(SEARCH_STEPS));
    let dfa = matches!(given, Given::Notation(_))
        .then(|| given.dfa(alphabet, &Budget::new(SEARCH_STEPS / 4)));
    let Some(dfa) = dfa.flatten() else {
        if given.needs_stack() {
            let Plain::Grammar(grammar) =
                budget.lend(SEARCH_STEPS / 8, |share| given.plain(alphabet, share)).ok()?
            else {
                return None;
            };
            return context_free::expression(given, &grammar, alphabet, &budget);
        }
        return known.filter(|expr| {
            matches!(given, Given::Nile(_)) || length(expr, alphabet) <= MAX_SENTENCE_CHARS
        });
    };
    let is_good = |x: &Expr| {
        let text = sentence(x, alphabet, lang).to_string();
        text.chars().count() <= GOOD_SENTENCE_CHARS && reads_back(&text, x, alphabet, lang)
    };
    let found = expressions(&dfa, known.as_ref(), &is_good, alphabet, &budget);
    found.iter().find(|x| is_good(x)).or(found.first()).cloned()
}

/// Whether the built-in translator's first reading of `text` is proved to be `expr`.
pub(crate) fn reads_back(text: &str, expr: &Expr, alphabet: &Alphabet, lang: Lang) -> bool {
    by_rules(text, alphabet, lang, &Glossary::default()).is_ok_and(|translation| {
        let first = &translation.readings[0].expr;
        equivalent(first, expr, alphabet, &Budget::new(STEPS_PER_PROOF)) == Some(true)
    })
}

/// Expressions that are proved to denote the language of `dfa`, the shortest sentence first.
/// `known` is one that does, and is among them if its sentence is short.
fn expressions(
    dfa: &Dfa,
    known: Option<&Expr>,
    is_good: &dyn Fn(&Expr) -> bool,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Vec<Expr> {
    let screen = Sampler::new(alphabet, budget);
    let mut search = Search { dfa, alphabet, budget, screen, proved: vec![] };
    // Running out of steps leaves what was proved until then.
    _ = search.run(is_good);
    let mut found = Vec::from_iter(known.cloned().into_iter().chain(search.proved));
    found.retain(|expr| length(expr, alphabet) <= MAX_SENTENCE_CHARS);
    found.sort_by_cached_key(|expr| effort(expr, alphabet) as u64);
    found
}

struct Search<'a> {
    dfa: &'a Dfa,
    alphabet: &'a Alphabet,
    budget: &'a Budget,
    screen: Sampler<'a>,
    proved: Vec<Expr>,
}

impl Search<'_> {
    fn run(&mut self, is_good: &dyn Fn(&Expr) -> bool) -> Limited<()> {
        let Self { dfa, alphabet, budget, .. } = *self;
        for dfa in [dfa.clone(), dfa.clone().complement()] {
            if let Some(word) = dfa.first_word(Direction::Forward, budget)? {
                self.screen.add(&alphabet.decode(&word));
            }
        }
        for _ in 0..MAX_ROUNDS {
            let samples = &self.screen.samples;
            let (all, target) = (samples.all, samples.those(|own| dfa.accepts(samples.word(own))));
            let atoms = atoms::atoms(dfa, target, alphabet, &mut self.screen)?;
            let single = atoms.iter().filter(|atom| atom.set == target);
            let mut candidates: Vec<_> = single.map(|atom| atom.expr.clone()).collect();
            // Either search may run out of its steps, and leave the other one's results.
            let covers = |share: &Budget| cover::combinations(&atoms, target, all, share);
            candidates.extend(budget.lend(STEPS_PER_SEARCH, covers).unwrap_or_default());
            let mut counterexamples = self.prove(candidates)?;
            if self.proved.iter().any(|x| effort(x, alphabet) <= SHORT_CHARS && is_good(x)) {
                break;
            }
            let sequences = budget.lend(STEPS_PER_SEARCH, |share| {
                sequence::sequences(dfa, target, &atoms, alphabet, &mut self.screen, share)
            });
            counterexamples.extend(self.prove(sequences.unwrap_or_default())?);
            let added =
                counterexamples.iter().filter(|word| self.screen.add(&alphabet.decode(word)));
            if added.count() == 0 || self.proved.iter().any(is_good) {
                break;
            }
        }
        Ok(())
    }

    /// Returns the words that refute the others.
    fn prove(&mut self, mut candidates: Vec<Expr>) -> Limited<Vec<Vec<Letter>>> {
        let Self { dfa, alphabet, budget, .. } = *self;
        candidates.sort_by_cached_key(|expr| effort(expr, alphabet) as u64);
        candidates.dedup();
        candidates.retain(|candidate| !self.proved.contains(candidate));
        let mut counterexamples = Vec::new();
        for candidate in candidates.into_iter().take(MAX_PROOFS_A_ROUND) {
            let own =
                budget.lend(STEPS_PER_PROOF, |share| minimal_dfa(&candidate, alphabet, share));
            let Some(own) = own else { continue };
            match dfa.differences(&own, Direction::Forward, budget)? {
                [None, None] => self.proved.push(candidate),
                words => counterexamples.extend(words.into_iter().flatten()),
            }
        }
        Ok(counterexamples)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::parse;
    use crate::language::syntax::random::{Generator, Level};

    fn discovered(expr: &Expr, alphabet: &Alphabet) -> Vec<Expr> {
        let dfa = minimal_dfa(expr, alphabet, &Budget::default());
        dfa.map_or(vec![], |dfa| {
            expressions(&dfa, None, &|_| true, alphabet, &Budget::new(100_000_000))
        })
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
            ("ab", "TRUE;((a;b)|(b;a))", "END(ab|ba)"),
            ("ab", "(a|ba|bb);TRUE", "!(EPS|b)"),
            ("ab", "(HAS(aa)&!HAS(bb))|(!HAS(aa)&HAS(bb))", "XOR(HAS(aa),HAS(bb))"),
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
