use super::repair::MAX_EDITS;
use super::*;
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::edit::{replaced, subexpressions};
use crate::language::syntax::parse;
use crate::language::syntax::random::{Generator, Level};
use crate::notation::{Given, Kind, Notation};

fn alphabet_of(texts: &[&str]) -> Alphabet {
    Alphabet::new(if texts.concat().contains('c') { "abc" } else { "ab" }).unwrap()
}

fn explained(attempt: &str, solution: &str, previous: Option<&str>, lang: Lang) -> Explanation {
    let alphabet = &alphabet_of(&[attempt, solution]);
    let read = |text: &str| parse(text, alphabet).unwrap();
    let (solutions, attempt, previous) = (&[read(solution)], &read(attempt), previous.map(read));
    explain(&Task { previous: previous.as_ref(), ..Task::new(alphabet, lang, solutions, attempt) })
}

/// The mistakes' names, after a check that each has a question of its own in both languages.
pub fn kinds(attempt: &str, solution: &str) -> Vec<String> {
    let [en, de] =
        [Lang::En, Lang::De].map(|lang| explained(attempt, solution, None, lang).mistakes);
    for (en, de) in en.iter().zip(&de) {
        assert!(
            en.message.contains('?') && de.message.contains('?') && en.message != de.message,
            "{en:?} {de:?}"
        );
    }
    en.into_iter().map(|mistake| mistake.kind).collect()
}

fn hints(attempt: &str, solution: &str) -> Hints {
    explained(attempt, solution, None, Lang::En).hints.unwrap()
}

/// Each reason's text, then the word with its marks in brackets.
fn reasons(attempt: &str, solution: &str) -> Vec<String> {
    let Hints { word, why, .. } = hints(attempt, solution);
    let show = |reason: &Reason| {
        let mut marked = word.word.clone();
        for Mark { span: [start, end], .. } in reason.marks.iter().rev() {
            marked.insert(*end, ']');
            marked.insert(*start, '[');
        }
        format!("{} {marked}", reason.text)
    };
    why.reasons.iter().map(show).collect()
}

#[test]
fn the_five_steps_of_the_papers_first_mistake() {
    let alphabet = &Alphabet::new("ab").unwrap();
    let [attempt, solution] = ["HAS(=3,a)", "HAS(aaa)"].map(|text| parse(text, alphabet).unwrap());
    let task = Task::new(alphabet, Lang::En, std::slice::from_ref(&solution), &attempt);
    let Hints { word, why, question, trees, answer } = explain(&task).hints.unwrap();
    let (trees, answer) = (trees.unwrap(), answer.unwrap());
    assert_eq!(word.text.to_string(), "aaba fits your description, but is not in the language.");
    assert!(word.breadth.to_string().contains("both too narrow and too wide"));
    assert_eq!(
        why.reasons[0].marks.iter().map(|mark| mark.span).collect::<Vec<_>>(),
        [[0, 1], [1, 2], [3, 4]]
    );
    assert!(
        question
            .unwrap()
            .text
            .to_string()
            .starts_with("Do you really mean three a's at any positions?")
    );
    let red =
        trees.target.ascii.iter().filter(|piece| piece.changed).map(|piece| piece.text.as_str());
    assert_eq!(red.collect::<String>(), "REP()");
    assert_eq!(answer.mended.unwrap().to_string(), "All words that contain three a's in a row.");
    assert_eq!(answer.model.to_string(), "All words that contain aaa.");

    let shown = |word| explain(&Task { word: Some(word), ..task }).hints.unwrap().word.word;
    assert_eq!(["aaaa", "aaa", "xyz"].map(shown), ["aaaa", "aaba", "aaba"]);
}

#[test]
fn only_the_wrong_part_of_another_shape_is_pointed_at() {
    let Hints { question, trees, .. } = hints("HAS(=1,a)&BEGIN(a)&LEN>=3", "ab;REP(b)");
    assert_eq!(question.unwrap().nodes, [10]);
    assert_eq!(trees.unwrap().attempt.tree.iter().filter(|node| node.changed).count(), 1);
}

#[test]
fn the_solution_is_never_just_joined_on() {
    for attempt in ["PALINDROME&BEGIN(b)&!HAS(a)", "REP(bba)", "HAS(b)|EPS"] {
        let found = explained(attempt, "COUNT(b)>=COUNT(a)", None, Lang::En).repaired;
        assert!(found.as_ref().is_none_or(|own| !own.contains("COUNT(b)>=COUNT(a)")), "{found:?}");
    }
}

#[test]
fn two_mistakes_come_one_at_a_time() {
    let found = explained(
        "BEGIN(b)&COUNT(a)>COUNT(b)&LEN ODD",
        "BEGIN(b)&COUNT(a)>=COUNT(b)&LEN EVEN",
        None,
        Lang::En,
    );
    assert_eq!(found.mistakes.len(), 2);
    let question = found.hints.unwrap().question.unwrap();
    assert_eq!((question.text.to_string(), question.more), (found.mistakes[0].message.clone(), 1));
}

#[test]
fn an_attempt_that_is_too_far_off_still_gets_the_other_steps() {
    let found =
        explained("PALINDROME", "EX(i):EX(j):REP(=i,a);REP(=j,b);REP(=i+j,ab)", None, Lang::De);
    let hints = found.hints.unwrap();
    assert_eq!(
        (found.repaired, hints.trees.unwrap().target_is_repair, hints.answer.unwrap().mended),
        (None, false, None)
    );
    assert_eq!(hints.why.reasons[0].text.to_string(), r#""a" ist ein Palindrom."#);
}

#[test]
fn a_language_without_nile_names_mistakes_and_mends_only_with_a_proof() {
    let alphabet = &Alphabet::new("ab").unwrap();
    let against = |grammar, attempt| {
        let shown = Notation::parse(Kind::Grammar, grammar, Some(alphabet)).unwrap();
        let (shown, attempt) = (Given::Notation(shown.into()), parse(attempt, alphabet).unwrap());
        explain(&Task { shown: Some(&shown), ..Task::new(alphabet, Lang::En, &[], &attempt) })
    };
    let regular = against("S -> aS | bS | a", "BEGIN(a)");
    assert_eq!(regular.repaired.unwrap(), "END(a)");
    let Explanation { mistakes, repaired, hints, .. } =
        against("S -> bS | SS | aSb | bSa | ε", "COUNT(b)>COUNT(a)");
    assert_eq!((&*mistakes[0].kind, &*repaired.unwrap()), ("strict_or_not", "COUNT(b)>=COUNT(a)"));
    assert!(hints.unwrap().trees.is_some());
    let unproved =
        against("S -> XSX | XTb; T -> XT | ε; X -> a | b", "EX(n):REP(=n,ANY);(LEN<n&HAS(b))");
    assert_eq!(unproved.repaired, None);
}

#[test]
fn reasons_point_at_the_place_in_the_word() {
    assert_eq!(
        reasons("FORALL(i):AT(i,b)->AT(i+1,a)", "!END(b)"),
        [
            "In bba, it is not true that every b is directly followed by an a. Look at position 1. [b]ba"
        ]
    );
    assert_eq!(
        reasons("a;REP(>=2,b)", "ab;REP(b)"),
        [
            r#"ab does not consist of an a followed by at least two b's. After "a", it would need at least two b's. [a][b]"#
        ]
    );
    assert_eq!(
        reasons("EX(n):REP(=n,a);REP(>=n,b)", "EX(i):REP(=i,a);REP(=i,b)"),
        [
            r#"With n = 0: "b" consists of n a's followed by at least n b's. The part “n a's” is empty here. [b]"#
        ]
    );
    assert_eq!(
        reasons("BEGIN(a)&END(b)", "ab;REP(b)"),
        ["aab starts with an a. [a]ab", "aab ends with a b. aa[b]"]
    );
}

#[test]
fn a_right_answer_gets_a_remark_only_for_a_needless_clause() {
    let remark = |attempt| {
        let found = explained(attempt, "HAS(aaa)", None, Lang::En);
        assert_eq!((found.mistakes.len(), found.hints), (0, None));
        found.remark.map(|remark| remark.node)
    };
    assert_eq!(
        ["LEN>=3&HAS(aaa)", "TRUE;aaa;TRUE", "HAS(aaa)|END(aaaa)"].map(remark),
        [Some(1), None, Some(3)]
    );
}

#[test]
fn a_second_try_hears_what_has_changed() {
    let progress = |previous, attempt| {
        explained(attempt, "REP(EVEN,a);REP(ODD,b)", Some(previous), Lang::En)
            .progress
            .map(|text| text.to_string())
    };
    assert_eq!(
        progress("HAS(ODD,a)&HAS(ODD,b)&LEN EVEN", "HAS(ODD,a)&HAS(ODD,b)").unwrap(),
        "This describes the same words as your last try."
    );
    assert_eq!(
        progress("REP(=2,a);REP(b)", "REP(=2,a);REP(ODD,b)").unwrap(),
        "That is a step forward. Your description no longer lets in any wrong word."
    );
    assert!(
        progress("REP(=2,a);REP(ODD,b)", "REP(a);REP(ODD,b)")
            .unwrap()
            .contains("your last try was right about ab")
    );
    assert_eq!(progress("HAS(ODD,b)", "TRUE"), None);
}

#[test]
fn outsized_input_ends_on_a_browsers_stack() {
    let job = || {
        let deep = format!("{}b{}", "REP(a;".repeat(66), ")".repeat(66));
        let long = format!("HAS({})", "ab".repeat(300));
        for outsized in [&deep, &long, "REP(=2000000000,a)", &["a|b"; 1000].join("|")] {
            assert!(explained(outsized, "!END(b)", None, Lang::De).hints.is_some());
            assert!(explained("END(a)", outsized, None, Lang::En).hints.is_some());
        }
        let modulus = "LEN=9223372036854775806 MOD 9223372036854775807";
        assert!(explained(modulus, "!END(b)", None, Lang::En).hints.is_some());
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(job).unwrap().join().unwrap();
}

/// Spoils random solutions in one place, and checks what is said about them word by word.
#[test]
fn no_repair_is_false_and_no_mark_leaves_the_word() {
    let mut generator = Generator::new(9, "ab", Level::Counting);
    let mut mended = 0;
    for round in 0..60 {
        let solution = generator.expr(2);
        let nodes: Vec<_> = subexpressions(&solution).map(|(node, _)| node).collect();
        let attempt = replaced(
            &solution,
            nodes[generator.rng.usize(..nodes.len())],
            generator.expr(round % 2),
        );
        let (alphabet, budget) = (&generator.alphabet, &Budget::default());
        if !crate::language::syntax::check(&attempt, alphabet).is_empty() {
            continue;
        }
        let lang = [Lang::En, Lang::De][round % 2];
        let task = Task::new(alphabet, lang, std::slice::from_ref(&solution), &attempt);
        let Explanation { repaired, hints: Some(hints), mistakes, .. } = explain(&task) else {
            continue;
        };
        assert_eq!(task.is_wrong_on(&attempt, &hints.word.word, budget), Some(true));
        assert!(!hints.why.reasons.is_empty() && mistakes.len() <= MAX_EDITS, "{attempt}");
        for Reason { marks, .. } in &hints.why.reasons {
            let ends: Vec<_> =
                marks.iter().flat_map(|mark| mark.span).chain([hints.word.word.len()]).collect();
            assert!(ends.is_sorted(), "{attempt}: {marks:?}");
        }
        let Some(repaired) = repaired.map(|text| generator.parse(&text)) else { continue };
        mended += 1;
        for word in alphabet.words().take(511).map(|word| alphabet.decode(&word)) {
            assert_eq!(
                task.is_wrong_on(&repaired, &word, budget),
                Some(false),
                "{repaired} on {word}"
            );
        }
    }
    assert!(mended >= 15, "{mended}");
}
