use super::*;
use crate::translate::GlossaryEntry;

#[test]
fn a_glossary_term_is_read_in_each_of_its_meanings() {
    let alphabet = Alphabet::new("ab").unwrap();
    let readings = vec!["COUNT(a)=COUNT(b)".into(), "PALINDROME".into(), "HAS(c)".into()];
    let glossary = Glossary::new(&[GlossaryEntry { term: "balanced".into(), readings }], &alphabet);
    let found = translate_with("Words that are not balanced", &alphabet, Lang::En, &[], &glossary);
    let found: Vec<_> = found.unwrap().readings.iter().map(|it| it.expr.to_string()).collect();
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(found.contains(&"!PALINDROME".into()), "{found:?}");
}
