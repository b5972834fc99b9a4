use super::*;
use crate::semantics::Language;
use crate::syntax::random::{Generator, Level};

#[test]
fn minimal_dfas_agree_with_the_evaluator() {
    for (seed, symbols, level) in
        [(1, "ab", Level::Regular), (2, "01", Level::Counting), (3, "ab", Level::Words)]
    {
        let mut generator = Generator::new(seed, symbols, level);
        let mut regular = 0;
        for _ in 0..400 {
            let (expr, alphabet) = (generator.expr(3), &generator.alphabet);
            let Some(dfa) = minimal_dfa(&expr, alphabet, &Budget::new(5_000_000)) else { continue };
            regular += 1;
            let language = Language::new(&expr, alphabet).unwrap();
            for word in alphabet.words().take(63) {
                assert_eq!(
                    Ok(dfa.accepts(&word)),
                    language.contains(&word, &Budget::default()),
                    "{expr} {word:?}"
                );
            }
        }
        assert!(regular > 200, "{regular}");
    }
}
