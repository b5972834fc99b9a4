use super::*;
use crate::notation::import;
use crate::notation::{Agreement, Kind};
use crate::solve::decide::Verdict;

const MARKUP: &str = r#"start: "<b>&\N", "$x}%"
accept: "]]>\input{x}"
"<b>&\N" -> "]]>\input{x}": "<", ",", "%"
"$x}%" -> "$x}%": "&", "\", ε
"$x}%" -> "]]>\input{x}": \", "_""#;

fn given(kind: Kind, text: &str) -> (Given, Alphabet) {
    let notation = Notation::parse(kind, text, None).unwrap();
    let alphabet = Alphabet::new(&String::from_iter(notation.symbols())).unwrap();
    (Given::Notation(Box::new(notation)), alphabet)
}

#[test]
fn each_export_is_imported_as_the_same_language() {
    use Format::{Dot, Jflap, Latex, Regex, Tikz};
    let pda = |rest: &str| {
        format!(
            "start: p\naccept: q\np -> p: a, ε -> Z | b, Z -> ε\np -> q: c, ε -> ε\nq -> q: c, B_0 -> ε\n{rest}"
        )
    };
    let machines = &[Jflap, Dot, Tikz][..];
    for (kind, text, formats) in [
        (Kind::Regex, "(a+b)*a(b+ε)".into(), &[Jflap, Dot, Tikz, Regex, Latex][..]),
        (Kind::Regex, "\"(\"*\"eps\"".into(), &[Jflap, Dot, Tikz, Regex]),
        (Kind::Set, "{a^n b^m | n ≥ 1, m even}".into(), &[Jflap, Regex, Latex]),
        (Kind::Nfa, MARKUP.into(), &[Jflap, Dot, Tikz, Regex]),
        (Kind::Grammar, "<top> -> a<top>b | S_1\nS_1 -> c | ε".into(), &[Jflap]),
        (Kind::Pda, pda(""), machines),
        (Kind::Pda, pda("stack: B_0"), machines),
        (Kind::Pda, pda("stack: B_0\naccept by: both"), machines),
        (Kind::Pda, pda("accept by: empty stack"), machines),
    ] {
        let (given, alphabet) = given(kind, &text);
        for &format in formats {
            let file = export(&given, &alphabet, format, Lang::En).unwrap().text;
            let back = import::read(&file, Some(&alphabet), None, Lang::En)
                .unwrap_or_else(|error| panic!("{file}\n{error:?}"));
            let back = Given::Notation(Box::new(back.readings[0].notation.clone()));
            let found = Agreement::of(&given, &back, &alphabet, &Budget::new(3_000_000));
            let agrees = match found.verdict {
                Verdict::Undecided { checked_len } => checked_len >= 4 && given.needs_stack(),
                verdict => verdict != Verdict::Different,
            };
            assert!(agrees, "{file}\n{found:?}");
        }
    }
}

#[test]
fn markup_in_a_name_stays_text() {
    let (given, alphabet) = given(Kind::Nfa, MARKUP);
    for (format, markup) in
        [(Format::Jflap, "<b>"), (Format::Dot, "&\\N"), (Format::Tikz, "\\input")]
    {
        let file = export(&given, &alphabet, format, Lang::En).unwrap().text;
        let back = import::read(&file, None, None, Lang::En).unwrap().readings.remove(0);
        let states = back.notation.show(Lang::En).states;
        assert!(!file.contains(markup), "{file}");
        assert_eq!(states[..3], ["<b>&\\N", "$x}%", "]]>\\input{x}"], "{file}");
    }
}

#[test]
fn nile_is_typeset_and_only_a_regular_language_has_an_automaton() {
    let alphabet = Alphabet::new("ab").unwrap();
    let nile = Given::Nile(
        crate::language::syntax::parse("!HAS(aa)&COUNT(a)>=COUNT(b)", &alphabet).unwrap(),
    );
    let latex = export(&nile, &alphabet, Format::Latex, Lang::En).unwrap().text.replace(' ', "");
    assert!(
        latex.starts_with(r"$\neg\textsf{HAS}(\texttt{aa})\land") && latex.contains(r"\ge"),
        "{latex}"
    );
    assert_eq!(export(&nile, &alphabet, Format::Dot, Lang::En), Err(ExportError::NotRegular));
}

#[test]
fn every_printable_symbol_is_read_back() {
    use Format::{Dot, Jflap, Latex, Regex, Tikz};
    let mut failures = Vec::new();
    let odd = ('!'..='~')
        .filter(|symbol| !symbol.is_alphanumeric())
        .map(|it| crate::notation::spell::quoted(&it.to_string()));
    let texts = odd.flat_map(|odd| {
        [
            (Kind::Regex, format!("{odd}(a{odd}|b)*{odd}")),
            (Kind::Grammar, format!("S -> {odd}aS | bS | {odd}")),
            (
                Kind::Nfa,
                format!("start: p\naccept: q\np -> q: {odd}\nq -> p: a, {odd}, b\nq -> q: a{odd}"),
            ),
        ]
    });
    let counts = ["a{1,2}b", "a{2,}b{3}", "[^a]b", "[a-c]+b", "(ab)?c+"]
        .map(|text| (Kind::Regex, text.into()));
    for (kind, text) in texts.chain(counts) {
        let (given, alphabet) = given(kind, &text);
        for format in [Jflap, Dot, Tikz, Regex, Latex] {
            let file = export(&given, &alphabet, format, Lang::En).unwrap().text;
            let back = import::read(&file, Some(&alphabet), None, Lang::En).ok().and_then(|back| {
                let back = Given::Notation(Box::new(back.readings[0].notation.clone()));
                given.compare(&back, &alphabet, &Budget::default()).ok()
            });
            if !back.is_some_and(|back| matches!(back.verdict, Verdict::Equivalent(_))) {
                failures.push(format!(
                    "{format:?} of {text:?}: {}",
                    file.lines().rev().take(2).collect::<String>()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
