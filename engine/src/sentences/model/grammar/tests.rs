use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::base::alphabet::Alphabet;
use crate::language::definitions::Reader;
use crate::language::syntax::random::{Generator, Level};
use crate::language::syntax::{SyntaxErrorKind, parse};
use crate::sentences::model::prompt::EXAMPLES;

fn find<'a>(rules: &'a Rules, name: &str) -> &'a Rule {
    &rules.iter().find(|rule| rule.0 == name).unwrap_or_else(|| panic!("no rule {name}")).1
}

/// Tries every way, and remembers where each rule can end.
fn derives(rules: &Rules, start: &str, text: &str) -> bool {
    type Ends = BTreeSet<usize>;
    fn ends<'a>(
        rules: &'a Rules,
        rule: &'a Rule,
        text: &str,
        from: &Ends,
        known: &mut HashMap<(&'a str, usize), Ends>,
    ) -> Ends {
        match rule {
            Rule::Text(own) => from
                .iter()
                .filter(|&&at| text[at..].starts_with(own))
                .map(|at| at + own.len())
                .collect(),
            Rule::Range(first, last) => {
                let step = |&at: &usize| {
                    Some(
                        at + text[at..]
                            .chars()
                            .next()
                            .filter(|char| (first..=last).contains(&char))?
                            .len_utf8(),
                    )
                };
                from.iter().filter_map(step).collect()
            }
            Rule::Prose(_) => {
                let ends = |&at: &usize| {
                    at + 1..=at + text[at..].find(['"', '\n']).unwrap_or(text.len() - at)
                };
                from.iter().flat_map(ends).filter(|&end| text.is_char_boundary(end)).collect()
            }
            Rule::Name(name) => {
                let mut all = Ends::new();
                for &at in from {
                    if !known.contains_key(&(name.as_str(), at)) {
                        let found = ends(rules, find(rules, name), text, &[at].into(), known);
                        known.insert((name, at), found);
                    }
                    all.extend(&known[&(name.as_str(), at)]);
                }
                all
            }
            Rule::Sequence(items) => {
                items.iter().fold(from.clone(), |from, item| ends(rules, item, text, &from, known))
            }
            Rule::Choice(options) => {
                options.iter().flat_map(|option| ends(rules, option, text, from, known)).collect()
            }
            Rule::Optional(inner) => from | &ends(rules, inner, text, from, known),
            Rule::Repeated(inner) => {
                let more = from | &ends(rules, inner, text, from, known);
                if more == *from { more } else { ends(rules, rule, text, &more, known) }
            }
        }
    }
    ends(rules, find(rules, start), text, &[0].into(), &mut HashMap::new()).contains(&text.len())
}

/// Gives up on a sentence that grows too long.
fn sample(rules: &Rules, rule: &Rule, random: &mut fastrand::Rng, text: &mut String) -> Option<()> {
    (text.len() < 150).then_some(())?;
    match rule {
        Rule::Text(own) => text.push_str(own),
        Rule::Range(first, last) => text.push(random.char(first..=last)),
        Rule::Prose(_) => text.push_str(["a.b", "x := ) //", "ä?"][random.usize(..3)]),
        Rule::Name(name) => sample(rules, find(rules, name), random, text)?,
        Rule::Sequence(items) => {
            items.iter().try_for_each(|item| sample(rules, item, random, text))?
        }
        Rule::Choice(options) => {
            sample(rules, &options[random.usize(..options.len())], random, text)?
        }
        Rule::Optional(inner) | Rule::Repeated(inner) if random.u8(..8) == 0 => {
            sample(rules, inner, random, text)?;
            if matches!(rule, Rule::Repeated(_)) {
                sample(rules, rule, random, text)?;
            }
        }
        _ => {}
    }
    Some(())
}

#[test]
fn every_sentence_of_the_constraining_grammar_is_sound() {
    let mut random = fastrand::Rng::with_seed(1);
    for symbols in ["ab", "01", "()", "iju\"\\ä"] {
        let alphabet = Alphabet::new(symbols).unwrap();
        let glossary = "Short := LEN<3. Mixed(x,t,p) := AT(t,x)&LEN IS(p). Cyclic(s,n) := ALPH(s):LEN=0 MOD n.";
        let reader = Reader::new(&alphabet).with_glossary(glossary).unwrap().with_holes();
        let rules = closed::rules(&reader, Reply::Expression);
        let sentence = |_| {
            let mut text = String::new();
            sample(&rules, find(&rules, "root"), &mut random, &mut text).map(|()| text)
        };
        for text in (0..).filter_map(sentence).take(3000) {
            assert!(reader.read(&text).is_ok(), "{text}: {:?}", reader.read(&text));
        }
    }
}

#[test]
fn the_grammar_and_the_parser_agree_on_sound_and_on_damaged_text() {
    let mut generator = Generator::new(2, "01", Level::Words);
    for _ in 0..300 {
        let mut text = generator.expr(2).to_string();
        assert!(derives(&RULES, "text", &text), "{text}");
        let place = generator.rng.usize(..text.len());
        text.replace_range(
            place..place + generator.rng.usize(..2),
            ["", "(", ")", ",", ";", "!", "=", "-", ":"][generator.rng.usize(..9)],
        );
        match parse(&text, &generator.alphabet) {
            Ok(expr) => assert!(derives(&RULES, "text", &expr.to_string()), "{text}"),
            Err(errors)
                if errors
                    .iter()
                    .any(|error| matches!(error.kind, SyntaxErrorKind::Unexpected { .. })) =>
            {
                assert!(!derives(&RULES, "text", &text), "{text}: {errors:?}");
            }
            Err(_) => {}
        }
    }
    assert!(derives(&RULES, "text", "Twice(x):=x;x.Twice(a)&?\"short\""));
}

#[test]
fn the_constraint_lets_a_model_answer_as_each_example_does() {
    for example in EXAMPLES.iter() {
        let alphabet = Alphabet::new(example.alphabet).unwrap();
        let rules = closed::rules(&Reader::new(&alphabet), Reply::Readings);
        assert!(derives(&rules, "root", &example.reply), "{}", example.reply);
    }
}

#[test]
fn gbnf_names_the_alphabet_and_defines_each_rule_once() {
    let text = gbnf(&Reader::new(&Alphabet::new("a\"").unwrap()), Reply::Readings);
    assert!(
        text.starts_with("root ::= \"ERR\" | reading (\"\\n\" reading (\"\\n\" reading)?)?\n"),
        "{text}"
    );
    assert!(text.contains(r#"inner ::= "\\\"" | "a""#), "{text}");
    let names: BTreeSet<_> = text.lines().map(|line| line.split(' ').next()).collect();
    assert_eq!(names.len(), text.lines().count());
}

#[test]
fn the_manual_prints_the_grammar() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/grammar.md"))
            .unwrap();
    assert!(manual.contains(EBNF), "paste the output of `nile grammar` into docs/grammar.md");
}
