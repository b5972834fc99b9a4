use super::*;
use crate::base::locale::{Lang, Message};
use crate::language::semantics::Language;
use crate::language::syntax::random::{Generator, Level};

fn alphabet() -> Alphabet {
    Alphabet::new("ab").unwrap()
}

#[test]
fn definitions_are_written_out() {
    for (text, plain) in [
        ("Same(x,y) := COUNT(x)=COUNT(y). Same(a,ab|b)", "COUNT(a)=COUNT(ab|b)"),
        ("Whole := Part;Part. // defined below\nPart := a|b. !Whole", "!((a|b);(a|b))"),
        ("Run(n,x) := REP(=2n,x). EX(i):Run(i+1,Run(3,a))", "EX(i):REP(=2*(i+1),REP(=2*3,a))"),
        ("Some(p,x) := ALPH(x):LEN IS(p). Some(>=1&ODD,b)", "ALPH(b):LEN IS(>=1&ODD)"),
        ("Longer(n) := EX(i):LEN=n+i. EX(i):Longer(i)", "EX(i):EX(i1):LEN=i+i1"),
        ("First := BEGIN(a). EX(a):First;a", "EX(a):BEGIN(\"a\");a"),
    ] {
        assert_eq!(Reader::new(&alphabet()).read(text).unwrap().expr.to_string(), plain);
    }
}

#[test]
fn a_slip_is_named_and_marked_where_it_was_typed() {
    let doubling: String =
        (0..30).map(|level| format!("Level{level} := Level{0};Level{0}. ", level + 1)).collect();
    for (text, message, marked) in [
        ("One := Two. Two := a;One. One", "in terms of itself", "One"),
        ("Unused := Unused. a", "in terms of itself", "Unused"),
        ("Unused(x) := HSA(x). a", "Did you mean HAS", "HSA"),
        ("One := a. One := b. One", "already defined", "One"),
        ("One := a One", "full stop", "One :="),
        ("One := a)|(b. One", "Expected an operator", ")"),
        ("Two(x) := x;x. Two(a,b)", "must be 1", "Two"),
        ("Two(x) := x;x. Two(c)", "“c” is not in the alphabet", "c"),
        ("Has(a)", "not defined", "Has"),
        ("a&?\"later\"", "still informal", "?\"later\""),
        (&format!("{doubling}Level30 := a. Level0"), "Written out", "Level"),
    ] {
        let errors = Reader::new(&alphabet()).read(text).unwrap_err();
        assert!(errors[0].message(Lang::En).contains(message), "{text}: {errors:?}");
        assert!(
            text[errors[0].span.start..errors[0].span.end].starts_with(marked),
            "{text}: {errors:?}"
        );
    }
    assert_eq!(
        Reader::new(&alphabet()).with_holes().read("LEN=?\"few\"").unwrap_err()[0].kind,
        Slip::HoleAsNumber
    );
}

#[test]
fn a_glossary_lends_its_definitions_and_knows_their_sorts() {
    let alphabet = alphabet();
    let reader = Reader::new(&alphabet)
        .with_glossary("Mixed(x,t,p) := AT(t,x)&LEN IS(p). Cyclic(n) := LEN=0 MOD n.")
        .unwrap();
    assert_eq!(reader.read("Mixed(a,2,ODD)").unwrap().expr.to_string(), "AT(2,a)&LEN ODD");
    let sorts: Vec<_> =
        reader.signatures().into_iter().map(|signature| signature.unwrap().parameters).collect();
    assert_eq!(sorts, [vec![Sort::Expression, Sort::Term, Sort::Predicate], vec![Sort::Number]]);
}

fn holds(expr: &Expr, word: &[u8]) -> bool {
    Language::new(expr, &alphabet()).unwrap().contains(word, &Budget::default()).unwrap()
}

#[test]
fn a_hole_leaves_open_only_what_depends_on_it() {
    let draft = Reader::new(&alphabet()).with_holes().read("BEGIN(a)->(END(b)&?\"odd\")").unwrap();
    let value = |word| {
        [draft.surely(), draft.possibly()]
            .map(|bound| holds(&bound, &alphabet().encode(word).unwrap()))
    };
    assert_eq!(["b", "ab", "aa"].map(value), [[true, true], [false, true], [false, false]]);
}

#[test]
fn every_filling_lies_between_the_bounds() {
    let mut generator = Generator::new(1, "ab", Level::Counting);
    let contexts = [
        "!@",
        "@&$X",
        "$X|@",
        "@;$X",
        "@->$X",
        "$X<->@",
        "XOR(@,$X)",
        "REP($P,@)",
        "HAS($P,@)",
        "HAS(@)",
        "BEGIN(@)",
        "END($P,@)",
        "ALTERNATE(@,$X)",
        "CONS($P,@)",
        "AT($T,@)",
        "RANGE($T,$T,@)",
        "COUNT(@)>$T",
        "REVERSE(@)",
        "EVERYPREFIX(@)",
        "EVERYBLOCK($S,@)",
        "EVERYBLOCK(@,$X)",
        "REP(>COUNT(@),$X)",
    ];
    for _ in 0..600 {
        let [outer, inner] = [(); 2].map(|()| contexts[generator.rng.usize(..contexts.len())]);
        let context = generator.fill(&outer.replace('@', &format!("({inner})")), 1);
        let draft =
            Reader::new(&alphabet()).with_holes().read(&context.replace('@', "?\"\"")).unwrap();
        let filled = context.replace('@', &generator.fill("$X", 1));
        let exprs = [draft.surely(), generator.parse(&filled), draft.possibly()];
        for word in alphabet().words().take(15) {
            assert!(
                exprs.iter().map(|expr| holds(expr, &word)).is_sorted(),
                "{context} as {filled} on {word:?}"
            );
        }
    }
}
