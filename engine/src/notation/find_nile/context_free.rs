//! Finds Nile for a grammar or a PDA: its exponents if it is bounded, or else one of the textbook's
//! languages within a regular condition. Each guess is screened on samples, and then proved.

use super::{MAX_SENTENCE_CHARS, effort, expressions, length};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::edit;
use crate::language::syntax::{Counter, Expr, ExprKind, parse};
use crate::notation::Given;
use crate::solve::decide::context_free::bounded_nile;
use crate::solve::decide::{Verdict, equivalent};
use crate::solve::grammars::Cfg;
use crate::solve::sampling::Sampler;

/// Guesses speak of this many symbols at most.
const MAX_SYMBOLS: usize = 4;
/// How many of one symbol there are, and then of another.
const BLOCKS: [[&str; 2]; 7] = [
    ["=n", "=n"],
    ["=2*n", "=n"],
    ["=n", "=2*n"],
    [">=n", "=n"],
    ["=n", ">=n"],
    [">n", "=n"],
    ["=n", ">n"],
];
const STEPS_PER_TIDYING: u64 = 1_000_000;
const MAX_PROOFS: usize = 4;
const LONGER_SAMPLES: usize = 40;
const MAX_SAMPLE_LEN: usize = 10;

/// `grammar` is the plain form of `given`.
pub fn expression(
    given: &Given,
    grammar: &Cfg,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Option<Expr> {
    let bounded = budget.lend(budget.left() / 8, |share| bounded_nile(grammar, alphabet, share));
    let bounded = bounded
        .map(|own| tidied(own, alphabet, budget))
        .filter(|own| length(own, alphabet) <= MAX_SENTENCE_CHARS);
    let mut guesses = screened(given, grammar, alphabet, budget).unwrap_or_default();
    // One row of blocks tells more about a grammar than a count with a condition does.
    let is_row = bounded.as_ref().is_some_and(|own| !matches!(own.kind, ExprKind::Or(_)));
    guesses.retain(|own| {
        !(is_row && matches!(own.kind, ExprKind::And(_)))
            && bounded.as_ref().is_none_or(|it| effort(own, alphabet) < effort(it, alphabet))
    });
    let is_proved = |guess: &Expr| {
        let found = budget.lend(budget.left() / 2, |share| {
            Given::Nile(guess.clone()).compare(given, alphabet, share)
        });
        found.is_ok_and(|own| matches!(own.verdict, Verdict::Equivalent(_)))
    };
    guesses.into_iter().take(MAX_PROOFS).find(is_proved).or(bounded)
}

/// Without the lower bounds that make no difference, and the cases that are then needless.
fn tidied(mut expr: Expr, alphabet: &Alphabet, budget: &Budget) -> Expr {
    let freed = |(node, own): (usize, &Expr)| match &own.kind {
        ExprKind::Quantified(_, name, Some(_), body) => {
            Some((node, edit::exists(name, None, (**body).clone())))
        }
        ExprKind::Counted(Counter::Rep, Some(_), item) => {
            Some((node, edit::rep(None, (**item).clone())))
        }
        _ => None,
    };
    while edit::size(&expr) <= MAX_SENTENCE_CHARS {
        let is_same = |own: &Expr| {
            budget.lend(STEPS_PER_TIDYING.min(budget.left() / 16), |share| {
                equivalent(own, &expr, alphabet, share)
            }) == Some(true)
        };
        let drops =
            edit::drops(&expr).filter(|_| matches!(expr.kind, ExprKind::Or(_))).map(|own| own.1);
        let frees = edit::subexpressions(&expr)
            .filter_map(freed)
            .map(|(node, new)| edit::replaced(&expr, node, new));
        let Some(shorter) = drops.chain(frees).find(is_same) else { break };
        expr = shorter;
    }
    expr
}

/// The guesses that agree with the language on the samples, the shortest first.
fn screened(
    given: &Given,
    grammar: &Cfg,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Limited<Vec<Expr>> {
    let listed = budget
        .lend(budget.left() / 16, |share| given.members(MAX_SAMPLE_LEN, 200, alphabet, share))
        .0;
    let (mut screen, mut acceptor) = (Sampler::new(alphabet, budget), given.acceptor(alphabet)?);
    listed
        .iter()
        .rev()
        .take(LONGER_SAMPLES)
        .for_each(|word| _ = screen.add(&alphabet.decode(word)));
    let target = screen.accepted(|word, budget| acceptor.accepts(word, budget))?;
    let used =
        (0..alphabet.size() as Letter).filter(|own| listed.iter().any(|word| word.contains(own)));
    let symbols = Vec::from_iter(used.map(|own| edit::word(alphabet.decode(&[own])).to_string()));
    let read =
        |texts: Vec<String>| texts.into_iter().filter_map(|text| parse(&text, alphabet).ok());
    let mut cores = Vec::new();
    for core in read(textbook(&symbols[..symbols.len().min(MAX_SYMBOLS)])) {
        let set = screen.set(&core)?;
        cores.extend(target.is_subset(set).then_some((core, set)));
    }
    let mut found =
        Vec::from_iter(cores.iter().filter(|own| own.1 == target).map(|own| own.0.clone()));
    if found.is_empty() {
        let outline = grammar.outline(alphabet.size(), budget)?;
        let frames = budget.lend(budget.left() / 4, |share| {
            expressions(&outline, None, &|_| true, alphabet, share)
        });
        let lengths = ["LEN EVEN", "LEN ODD", "LEN>=1", "LEN EVEN&LEN>=1"].map(String::from);
        for frame in frames.into_iter().take(1).chain(read(lengths.into())) {
            let set = screen.set(&frame)?;
            let fitting = cores.iter().filter(|own| own.1 & set == target);
            found.extend(fitting.map(|own| edit::and([own.0.clone(), frame.clone()])));
            found.extend((set == target).then_some(frame));
        }
    }
    found.sort_by_cached_key(|own| effort(own, alphabet) as u64);
    Ok(found)
}

/// As Nile, over these symbols.
fn textbook(symbols: &[String]) -> Vec<String> {
    let mut all = Vec::from(
        ["PALINDROME", "!PALINDROME", "!(EX(u):u;u)", "LEN ODD", "LEN EVEN"].map(String::from),
    );
    let others = |own: &[&String]| Vec::from_iter(symbols.iter().filter(|it| !own.contains(it)));
    for a in symbols {
        all.push(format!("PALINDROME&HAS(=1,{a})"));
        all.push(format!("EX(n):REP(=n,ANY);{a};REP(=n,ANY)"));
        for b in others(&[a]) {
            for relation in ["=", ">", ">=", "<", "<=", "!="] {
                let multiples = ["", "2*", "3*"]
                    .map(|factor| format!("COUNT({a}){relation}{factor}COUNT({b})"));
                all.extend(multiples);
            }
            all.extend([1, 2].map(|more| format!("COUNT({a})=COUNT({b})+{more}")));
            for (bound, [left, right]) in
                ["", ",>=1"].into_iter().flat_map(|it| BLOCKS.map(|own| (it, own)))
            {
                all.push(format!("EX(n{bound}):REP({left},{a});REP({right},{b})"));
            }
            all.push(format!("EVERYPREFIX(COUNT({a})>=COUNT({b}))"));
            all.push(format!("!(EX(n):REP(=n,{a});REP(=n,{b}))"));
            let pair = |open: &str, close: &str| {
                format!("\"{}{}\"", open.trim_matches('"'), close.trim_matches('"'))
            };
            all.push(format!("BALANCED({})", pair(a, b)));
            for c in others(&[a, b]) {
                all.push(format!("COUNT({a})+COUNT({b})=COUNT({c})"));
                all.extend(
                    others(&[a, b, c])
                        .iter()
                        .map(|d| format!("BALANCED({},{})", pair(a, b), pair(c, d))),
                );
            }
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::locale::Lang;
    use crate::notation::{Kind, Notation};

    #[test]
    fn textbook_grammars_get_their_textbook_description() {
        let alphabet = Alphabet::new("abc").unwrap();
        let found = |text| {
            let given = Given::Notation(Box::new(
                Notation::parse(Kind::Grammar, text, Some(&alphabet)).unwrap(),
            ));
            super::super::expression(&given, &alphabet, Lang::En)
                .map_or(String::new(), |own| own.to_string())
        };
        let cases = [
            ("S -> aaSbb | ab | ε", "EX(n):REP(=n,a);REP(=n,b)"),
            ("S -> aSc | X; X -> bXc | ε", "COUNT(a)+COUNT(b)=COUNT(c)&!HAS(ba|ca|cb)"),
            ("S -> aSa | bSb | cSc | ε", "PALINDROME&LEN EVEN"),
            ("S -> SS | aSb | c | ε", "BALANCED(ab)"),
            ("E -> EaE | bEb | c", ""),
        ];
        assert_eq!(cases.map(|own| found(own.0)), cases.map(|own| own.1));
    }
}
