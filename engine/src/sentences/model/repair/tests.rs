use super::*;
use crate::base::alphabet::Alphabet;
use crate::sentences::model::sample_expressions;

fn mended(text: &str) -> Option<String> {
    let alphabet = Alphabet::new("ab").unwrap();
    best_fix(text, &|text| Reader::new(&alphabet).read(text)).map(|fix| fix.draft.expr.to_string())
}

#[test]
fn slips_and_habits_are_mended() {
    for (broken, sound) in [
        ("HSA(a)&ENDD(b)", "HAS(a)&END(b)"),
        ("Contains(a) and not has(b)", "HAS(a)&!HAS(b)"),
        ("R3P(a)", "REP(a)"),
        ("HAS(a&END(b)", "HAS(a)&END(b)"),
        ("HAS(REP(=3,a", "HAS(REP(=3,a))"),
        ("REP(a)REP(b)", "REP(a);REP(b)"),
        ("HAS(=2a)BEGIN(b)", "HAS(=2,a)&BEGIN(b)"),
        ("(a+b)*abb", "REP(a|b);abb"),
        ("ab*a+", "a;REP(b);REP(>=1,a)"),
        ("a^3;b?", "REP(=3,a);(b|EPS)"),
        ("LEN % 2 == 0 || LEN => 4", ""),
        ("COUNT(a)==2 && LEN=>4", "COUNT(a)=2&LEN>=4"),
        ("HAS('a').", "HAS(a)"),
        ("EX(i):REP(=i,a);REP(=o,b)", "EX(i):REP(=i,a);REP(=i,b)"),
        ("REP(=n,a);REP(=n,b)", "EX(n):REP(=n,a);REP(=n,b)"),
        ("HAS(c)", ""),
        ("correct", ""),
    ] {
        assert_eq!(mended(broken).unwrap_or_default(), sound, "{broken}");
    }
}

#[test]
fn a_repair_may_change_only_what_was_broken() {
    let alphabet = Alphabet::new("ab").unwrap();
    for (broken, mended, allowed) in [
        ("BEGIN(a)&HAS(b,=2)&END(a)", "BEGIN(a)&HAS(=2,b)&END(a)", true),
        ("BEGIN(a)&HAS(b,=2)&END(a)", "BEGIN(b)&HAS(=2,b)&END(a)", false),
        ("BEGIN(a)&HAS(b,=2)&END(a)", "BEGIN(a)|HAS(=2,b)&END(a)", false),
        ("BEGIN(a)&HAS(b,=2)&END(a)", "BEGIN(a)&HAS(=2,b)", false),
        ("HAS(a&END(b)", "HAS(a)&END(b)", true),
        ("HAS(a&END(b)", "HAS(a)&END(b)&TRUE", false),
        ("!SHORT(3)&END(b)", "LEN>3&END(b)", true),
        ("HAS(a)&LEN>=2&<=5", "HAS(a)&LEN IS(>=2&<=5)", true),
        ("a;REP(=n,b)", "EX(n):a;REP(=n,b)", true),
        ("a;REP(=n,b)", "EX(n):b;REP(=n,b)", false),
    ] {
        let errors = Reader::new(&alphabet).read(broken).unwrap_err();
        assert_eq!(
            guard::keeps_sound_parts(broken, &errors, mended),
            allowed,
            "{broken} as {mended}"
        );
    }
}

#[test]
fn local_repair_reaches_its_targets_on_the_prompts_examples() {
    let expressions: Vec<_> = sample_expressions()
        .map(|(symbols, nile)| (Alphabet::new(symbols).unwrap(), nile.to_owned()))
        .collect();
    for (damages, target) in [(&Damage::SPELLING[..], 0.95), (&Damage::GRAMMAR[..], 0.8)] {
        let score: Score = damages.iter().map(|&damage| benchmark(&expressions, damage, 1)).sum();
        assert!(score.rates(score.fixed)[2] >= target, "{damages:?}: {score:?}");
    }
}

#[test]
fn any_text_is_survived() {
    let (mut random, alphabet) = (fastrand::Rng::with_seed(1), Alphabet::new("ab").unwrap());
    let pieces = [
        "(", ")", "a", "ä", "*", "^", "HAS", "Foo", ":=", ".", "?\"", "\"", "EX(i):", "2n", ",",
        "&", "//", "\n", "∃", "=",
    ];
    let reader = Reader::new(&alphabet).with_holes();
    for _ in 0..1500 {
        let text: String =
            (0..random.usize(..8)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        for fix in fixes(&text, &|text| reader.read(text)) {
            assert_eq!(reader.read(&fix.text), Ok(fix.draft));
        }
        if let Err(errors) = reader.read(&text) {
            assert!(guard::keeps_sound_parts(&text, &errors, &text), "{text}");
        }
    }
}
