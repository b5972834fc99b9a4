use super::*;
use crate::language::semantics::Language;
use crate::language::syntax::random::{Generator, Level};

#[test]
fn without_quantifiers_it_agrees_with_the_exact_evaluator() {
    let mut generator = Generator::new(3, "ab", Level::Counting);
    let (alphabet, budget) = (generator.alphabet.clone(), Budget::default());
    let mut screen = Sampler::new(&alphabet, &budget);
    assert!(screen.add("abbabaaabb"));
    for _ in 0..300 {
        let expr = generator.expr(2);
        let (set, exact) = (screen.set(&expr).unwrap(), Language::new(&expr, &alphabet).unwrap());
        for sample in (0..31).chain((31..screen.samples.len()).step_by(13)) {
            let expected = exact.contains(screen.samples.word(sample), &budget).unwrap();
            assert_eq!(set.has(sample), expected, "{expr} on {:?}", screen.spell(sample));
        }
    }
}

#[test]
fn variables_reach_as_far_as_an_added_word() {
    let generator = Generator::new(0, "ab", Level::Words);
    let budget = Budget::default();
    let mut screen = Sampler::new(&generator.alphabet, &budget);
    assert!(screen.add("aaaaabbbbb") && !screen.add("aabb"));
    let mut members = |text| {
        let set = screen.set(&generator.parse(text)).unwrap();
        set.iter().map(|sample| screen.spell(sample)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(members("EX(i,>=1):REP(=i,a);REP(=i,b)"), "ab aabb aaabbb aaaabbbb aaaaabbbbb");
    assert_eq!(members("LEN=4&BEGIN(a)&EX(u):u;u"), "aaaa abab");
}
