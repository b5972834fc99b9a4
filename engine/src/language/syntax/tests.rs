use super::random::{Generator, Level};
use super::*;
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};

fn read(text: &str) -> Result<Expr, Vec<SyntaxError>> {
    parse(text, &Alphabet::new("ab01(\"ä").unwrap())
}

/// Each error as the text that it underlines, and its message.
fn errors(text: &str) -> Vec<(&str, String)> {
    let errors = read(text).expect_err(text);
    errors
        .iter()
        .map(|error| (&text[error.span.start..error.span.end], error.message(Lang::En)))
        .collect()
}

#[test]
fn printing_and_parsing_are_inverse() {
    for (seed, symbols) in [(1, "ab"), (2, "01")] {
        let mut generator = Generator::new(seed, symbols, Level::Words);
        for _ in 0..1000 {
            let expr = generator.expr(4);
            for style in [Style::Ascii, Style::Paper] {
                let text: String =
                    pieces(&expr, style).into_iter().map(|piece| piece.text).collect();
                assert_eq!(generator.parse(&text), expr, "{text}");
            }
        }
    }
}

#[test]
fn spellings_are_read_as_their_plain_form() {
    for (text, plain) in [
        ("a;b|b;a&!a->b->a<->b", "(((a;b)|((b;a)&!a))->(b->a))<->b"),
        ("∃i∃j(≥1)[REP((=i)∨(=j),a)]∘b", "(EX(i):EX(j,>=1):REP(=i|=j,a));b"),
        ("EX(i,j,>=1):REP(2i,a)|i<j", "EX(i,>=1):EX(j,>=1):REP(=2*i,a)|i<j"),
        ("LEN≡1 mod 3 ∧ ¬ε", "LEN=1 MOD 3&!EPS"),
        ("LEN!>2&LEN !EVEN&!LEN=1", "LEN !(>2)&LEN !EVEN&!(LEN=1)"),
        ("1;1<LEN;(1);(1+1)*2=LEN", "1;1<LEN;1;(1+1)*2=LEN"),
        ("CONS(=1,a;b;ODD,b,0,1)", "CONS(=1,a;b,ODD,b,0,1)"),
        ("AT(=-1,10)", "AT(-1,10)"),
        ("EX(a):a;\"a\";\"\"", "EX(a):a;\"a\";EPS"),
        (r#""(\"ä""#, r#""(\"\u{e4}""#),
    ] {
        assert_eq!(read(text).unwrap().to_string(), plain);
        assert_eq!(read(plain), read(text));
    }
}

#[test]
fn pieces_and_spans_name_the_same_nodes() {
    let text = "EX(i):HAS(>=i+1,a;b)|LEN EVEN";
    let expr = read(text).unwrap();
    let parts: Vec<_> = expr.parts().collect();
    let mut offset = 0;
    for piece in pieces(&expr, Style::Ascii) {
        offset += piece.text.len();
        let span = parts[piece.node].span();
        assert!(span.start < offset && offset <= span.end, "{piece:?}");
    }
    assert_eq!(offset, text.len());
}

#[test]
fn errors_point_at_the_slip_and_name_it() {
    for (text, place, words) in [
        ("HAS(a", "", "Expected “)”"),
        ("HAS(=3 a)", "a", "Expected “,”"),
        ("a&", "", "Expected a word or an expression"),
        ("a b", "b", "Expected an operator"),
        ("a)", ")", "Expected an operator"),
        ("LEN", "", "Expected a condition"),
        ("HSA(a)", "HSA", "Did you mean HAS?"),
        ("(a|b)*", "*", "REP(x)"),
        ("a+b", "+", "x|y"),
        ("HAS(abc)", "abc", "“c” is not in the alphabet"),
        ("a#", "#", "double quotes"),
        ("\"a", "\"a", "never closed"),
        ("REP(=n,a)", "n", "EX(n):"),
        ("EX(u):u;REP(=u,a)", "u", "both as a number and as a word"),
        ("EX(u,>1):u", "EX(u,>1):u", "can't have a number condition"),
        ("LEN*LEN=4", "LEN*LEN", "fixed number"),
        ("LEN=1 MOD 0", "=1 MOD 0", "at least 1"),
        ("LEN=99999999999999999999", "99999999999999999999", "at most"),
        ("SUBSEQ(!a)", "!a", "SUBSEQ can only"),
        ("VALUE=1", "VALUE", "no digit"),
        (" ", " ", "empty"),
    ] {
        let found = errors(text);
        assert!(
            found.len() == 1 && found[0].0 == place && found[0].1.contains(words),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn the_parser_goes_on_after_an_error() {
    let places: Vec<_> =
        errors("HAS(=,a)&BEGN(a)|END(x)&REP(a b)").into_iter().map(|(place, _)| place).collect();
    assert_eq!(places, [",", "BEGN", "x", "b"]);
}

#[test]
fn limits_are_refused_by_name() {
    let deep = [
        "(".repeat(4000),
        "!".repeat(4000),
        "a->".repeat(3000),
        "a<->".repeat(2000),
        "LEN+".repeat(2000),
        "∃i".repeat(2000),
    ];
    for text in deep {
        assert_eq!(read(&text).unwrap_err().last().unwrap().kind, SyntaxErrorKind::TooDeep);
    }
    assert_eq!(read(&"a".repeat(10_001)).unwrap_err()[0].kind, SyntaxErrorKind::TooLong);
    assert!(read(&["a"; 4000].join("|")).is_ok());
    assert!(read(&format!("{}a{}", "REP(".repeat(190), ")".repeat(190))).is_ok());
}

#[test]
fn damaged_text_ends_in_errors_or_a_tree_that_prints_back() {
    let mut generator = Generator::new(3, "ab", Level::Words);
    for _ in 0..3000 {
        let mut text = generator.expr(3).to_string();
        for _ in 0..2 {
            let place = generator.rng.usize(..=text.len());
            let end = (place + generator.rng.usize(..3)).min(text.len());
            text.replace_range(
                place..end,
                generator.choose(&["", "(", ")", ",", "=", "\"", "*", "[", "EVEN", ":"]),
            );
        }
        match parse(&text, &generator.alphabet) {
            Ok(expr) => assert_eq!(generator.parse(&expr.to_string()), expr),
            Err(errors) => assert!(
                errors.iter().all(|error| text.get(error.span.start..error.span.end).is_some())
            ),
        }
    }
}
