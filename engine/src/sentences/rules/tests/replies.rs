//! What a student gets besides the Nile.

use super::*;
use crate::sentences::{GlossaryEntry, MAX_DESCRIPTION_CHARS};

fn phrase(text: &str, span: Span) -> &str {
    &text[span.start..span.end]
}

#[test]
fn a_typo_is_corrected_and_reported() {
    let text = "Words that contian aaa";
    let corrections = read(text).unwrap().corrections;
    assert_eq!(corrections.len(), 1);
    assert_eq!((phrase(text, corrections[0].0), &*corrections[0].1), ("contian", "contain"));
    assert_eq!(niles(read(text)), ["HAS(aaa)"]);
}

#[test]
fn fair_readings_are_told_apart_by_a_word() {
    let text = "Strings with three a's";
    assert_eq!(niles(read(text)), ["HAS(=3,a)", "HAS(>=3,a)"]);
    let question = crate::sentences::translate(text, &ab(), Lang::En, &[], &Glossary::default())
        .question
        .unwrap();
    assert_eq!((&*question.word, &*question.holds), ("aaaa", &[false, true][..]));
    assert_eq!(&text[question.span[0]..question.span[1]], "three a's");
}

#[test]
fn an_assumption_can_be_flipped() {
    let text = "one a, then any number of b's";
    assert_eq!(niles(read(text)), ["a;REP(b)"]);
    let assumption = read(text).unwrap().readings[0].assumptions[0].clone();
    assert_eq!(assumption.text(text, false, Lang::En), "“any number” includes none at all.");
    assert_eq!(niles(translate(text, &ab(), Lang::En, &[assumption.id()])), ["a;REP(>=1,b)"]);
}

#[test]
fn each_piece_of_nile_points_at_its_phrase() {
    let text = "Wörter, die mit ab beginnen und höchstens zwei b enthalten";
    let expr = read(text).unwrap().readings.remove(0).expr;
    let phrases: Vec<_> = expr.parts().map(|part| phrase(text, part.span())).collect();
    for expected in ["mit ab beginnen", "ab", "höchstens zwei b enthalten", "höchstens zwei", "b"]
    {
        assert!(phrases.contains(&expected), "{expected}: {phrases:?}");
    }
}

#[test]
fn each_kind_of_text_gets_its_own_refusal() {
    for (text, kind) in [
        (" \n", DeclineKind::Empty),
        (&"a".repeat(MAX_DESCRIPTION_CHARS + 1), DeclineKind::TooLong),
        ("Words that end with c", DeclineKind::ForeignSymbol),
        ("From q0 you read an a", DeclineKind::States),
        ("Man bleibt im Endzustand", DeclineKind::States),
        ("(a+b)*a", DeclineKind::Formula),
        ("{a^n b^n | n >= 0}", DeclineKind::Formula),
        ("purple monkey dishwasher", DeclineKind::Nonsense),
        ("Words that start with ab and wobble", DeclineKind::Partial),
    ] {
        assert_eq!(read(text).unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn a_decline_underlines_the_obstacle_and_suggests_near_wordings() {
    let text = "Words with a prodigious number of b's in a row";
    let spans = read(text).unwrap_err().spans();
    assert_eq!(Vec::from_iter(spans.iter().map(|&span| phrase(text, span))), ["prodigious"]);
    let suggestions = suggestions(text, &ab(), Lang::En);
    assert!(suggestions[0].contains("b's in a row"), "{suggestions:?}");
}

#[test]
fn a_stray_word_is_declined_with_the_wording_that_was_nearly_said() {
    let text = "Words that contain three consecutive a's wibbly";
    assert_eq!(read(text).unwrap_err().kind(), DeclineKind::Partial);
    let suggestions = suggestions(text, &ab(), Lang::En);
    assert!(suggestions.iter().any(|it| it.contains("three a's in a row")), "{suggestions:?}");
}

#[test]
fn a_sentence_that_is_wrapped_in_mid_phrase_is_read() {
    assert_eq!(niles(read("Words with an even\nnumber of\na's")), ["HAS(EVEN,a)"]);
}

#[test]
fn a_long_list_of_plain_conditions_is_no_guess() {
    let factors = Vec::from_iter((1..=12).map(|n| format!("a{}a", "b".repeat(n))));
    let conditions = Vec::from_iter(factors.iter().map(|it| format!("it does not contain {it}")));
    let meant = Vec::from_iter(factors.iter().map(|it| format!("!HAS({it})")));
    assert_eq!(niles(read(&conditions.join(", and "))), [meant.join("&")]);
}

#[test]
fn a_glossary_term_is_read_in_each_of_its_meanings() {
    let entry = |term: &str, readings: &[&str]| GlossaryEntry {
        term: term.into(),
        readings: readings.iter().map(|nile| nile.to_string()).collect(),
    };
    let entries = [entry("balanced", &["HAS(ab)", "PALINDROME", "c"]), entry("schön", &["END(a)"])];
    let glossary = Glossary::new(&entries, &ab());
    let read = |text| niles(parse(text, &ab(), Lang::En, &[], &glossary));
    assert_eq!(read("Words that are not balanced"), ["!HAS(ab)", "!PALINDROME"]);
    assert_eq!(read("Alle schönen Wörter, die mit b beginnen"), ["END(a)&BEGIN(b)"]);
}

#[test]
fn a_count_that_is_tied_to_nothing_is_declined() {
    assert!(read("as many a's, then b, then as many a's").is_err());
}

#[test]
fn hostile_texts_end_in_an_answer_on_a_small_stack() {
    let job = || {
        for unit in ["a and b or ", "not ", "(", "if it has a then ", "a, then ", "has aa. "] {
            for count in [30, 60, (MAX_DESCRIPTION_CHARS - " has b".len()) / unit.len()] {
                let refusal = read(&format!("{} has b", unit.repeat(count))).err();
                assert!(refusal.is_none_or(|it| it != Refusal::TooLong), "{count} × {unit}");
            }
        }
        assert_eq!(read(&"a and b or ".repeat(100_000)), Err(Refusal::TooLong));
    };
    std::thread::Builder::new().stack_size(1 << 19).spawn(job).unwrap().join().unwrap();
}
