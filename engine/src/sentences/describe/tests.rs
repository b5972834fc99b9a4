use rustc_hash::FxHashMap;

use super::*;
use crate::base::budget::Budget;
use crate::base::text::encoding::paragraphs;
use crate::language::syntax::random::{Generator, Level};
use crate::language::syntax::{MAX_DEPTH, parse};
use crate::solve::decide::equivalent;

fn read_back(nile: &str, lang: Lang) -> Text {
    let alphabet = Alphabet::new(if nile.contains("VALUE") { "01" } else { "abc01(" }).unwrap();
    sentence(&parse(nile, &alphabet).unwrap(), &alphabet, lang)
}

/// The file has blocks of three lines: Nile, English and German.
#[test]
fn the_examples_read_as_they_are_written_down() {
    let reworded = |lines: Vec<&str>| {
        let found = [Lang::En, Lang::De].map(|lang| read_back(lines[0], lang).to_string());
        (found != lines[1..]).then_some(found)
    };
    let reworded: Vec<_> =
        paragraphs(include_str!("examples.txt")).into_iter().filter_map(reworded).collect();
    assert!(reworded.is_empty(), "{reworded:#?}");
}

#[test]
fn pieces_name_their_role_and_their_node() {
    let text = read_back("EX(n):REP(=n,a);b", Lang::En);
    let tagged = text.pieces().iter().filter(|piece| piece.role != Role::Prose);
    let tagged: Vec<_> =
        tagged.map(|piece| (piece.text.as_str(), piece.role, piece.node.unwrap())).collect();
    assert_eq!(
        tagged,
        [
            ("n", Role::Variable, 4),
            ("a", Role::Symbol, 5),
            ("b", Role::Symbol, 6),
            ("n", Role::Variable, 0)
        ]
    );
}

#[test]
fn expressions_that_read_the_same_denote_the_same_language() {
    let mut generator = Generator::new(5, "01", Level::Words);
    let mut seen = FxHashMap::default();
    for round in 0..6_000 {
        let expr = generator.expr(1 + round % 3);
        for lang in [Lang::En, Lang::De] {
            let text = sentence(&expr, &generator.alphabet, lang).to_string();
            assert!(
                ![",,", ",.", ",)", "  ", " ,"].iter().any(|slip| text.contains(slip)),
                "{expr}: {text}"
            );
            assert_eq!(text.matches('(').count(), text.matches(')').count(), "{text}");
            let first = seen.entry(text.clone()).or_insert_with(|| expr.clone());
            if *first != expr {
                let same = equivalent(first, &expr, &generator.alphabet, &Budget::new(200_000));
                assert_ne!(same, Some(false), "{first} and {expr}: {text}");
            }
        }
    }
}

#[test]
fn the_deepest_expressions_fit_a_browsers_stack() {
    let job = || {
        for (open, close) in [
            ("REP(a;", ")"),
            ("HAS(=1,", ")"),
            ("!(a|", ")"),
            ("EVERYPREFIX(", ")"),
            ("COUNT(", ")=1"),
            ("HAS(b|a;", ")"),
            ("CONS(=1,", ")"),
        ] {
            let alphabet = Alphabet::new("ab").unwrap();
            let nested = |depth| {
                parse(&format!("{}b{}", open.repeat(depth), close.repeat(depth)), &alphabet).ok()
            };
            let deepest = (1..=MAX_DEPTH).rev().find_map(nested).unwrap();
            assert!(sentence(&deepest, &alphabet, Lang::De).to_string().starts_with("Alle Wörter"));
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(job).unwrap().join().unwrap();
}
