use std::collections::{BTreeSet, VecDeque};

use super::*;

fn alphabet() -> Alphabet {
    Alphabet::new("abc").unwrap()
}

fn read(kind: Kind, text: &str) -> Notation {
    Notation::parse(kind, text, Some(&alphabet()))
        .unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn members(mut acceptor: Acceptor, max_len: usize) -> Vec<String> {
    let (alphabet, budget) = (alphabet(), Budget::default());
    let words = alphabet.words().take_while(|word| word.len() <= max_len);
    words
        .filter(|word| acceptor.accepts(word, &budget).unwrap())
        .map(|word| alphabet.decode(&word))
        .collect()
}

fn members_of_nile(expr: &Expr, max_len: usize) -> Vec<String> {
    let printed = crate::language::syntax::parse(&expr.to_string(), &alphabet())
        .unwrap_or_else(|errors| panic!("{expr}: {errors:?}"));
    members(Acceptor::of_nile(&printed, &alphabet()).unwrap(), max_len)
}

#[track_caller]
fn assert_meanings(kind: Kind, cases: &[(&str, &str)]) {
    for (text, nile) in cases {
        let notation = read(kind, text);
        let expected =
            members_of_nile(&crate::language::syntax::parse(nile, &alphabet()).unwrap(), 5);
        assert_eq!(members(notation.acceptor(&alphabet()).unwrap(), 5), expected, "{text}");
        if let Some(expr) = notation.to_nile() {
            assert_eq!(members_of_nile(&expr, 5), expected, "{text} as {expr}");
        }
    }
}

fn trace(kind: Kind, text: &str, word: &str) -> (bool, String) {
    let (accepted, trace) = read(kind, text)
        .run(&alphabet().encode(word).unwrap(), &alphabet(), &Budget::default())
        .unwrap();
    let step = |step: &Configuration| {
        format!("{}:{}:{}", step.name, step.read, step.stack.clone().unwrap_or_default().concat())
    };
    let steps: Vec<String> = match trace {
        Some(Trace::Run(run)) => run.iter().map(step).collect(),
        Some(Trace::Derivation(forms)) => forms.iter().map(|form| plain(form)).collect(),
        Some(Trace::Parts(parts)) => {
            parts.iter().map(|part| format!("{}={}", plain(&part.part), part.value)).collect()
        }
        None => Vec::new(),
    };
    (accepted, steps.join(" "))
}

#[test]
fn regexes_are_read_as_people_type_them() {
    assert_meanings(
        Kind::Regex,
        &[
            ("ε+(a+b)*a", "EPS|(REP(a|b);a)"),
            ("a+|b", "REP(>=1,a)|b"),
            ("a ∪ b+", "a|REP(>=1,b)"),
            ("(ab)+", "REP(>=1,ab)"),
            ("a^+ + b⁺", "REP(>=1,a)|REP(>=1,b)"),
            ("[a-b]{2,3}[^a]", "REP(>=2&<=3,a|b);(b|c)"),
            ("ab{2}c{1,}", "abb;REP(>=1,c)"),
            ("ab?c", "ac|abc"),
            ("(a+b)^3 + c²", "REP(=3,a|b)|cc"),
            (r"$(\varepsilon \mid a)^{*} \cdot \Sigma$", "REP(a);ANY"),
            ("(eps|a)(λ|b)", "EPS|a|b|ab"),
            (r"a\emptyset + ∅*", "EPS"),
            ("L = {a,b}*c", "REP(a|b);c"),
            (r"\(a^* \)", "REP(a)"),
            ("^(a|b)c$", "ac|bc"),
            ("L(a U b∨c)", "a|b|c"),
            ("r = a*b", "REP(a);b"),
        ],
    );
}

#[test]
fn sets_are_read_as_people_type_them() {
    assert_meanings(
        Kind::Set,
        &[
            ("{}", "FALSE"),
            ("L(G) = {a,b}* - {ε}", "REP(>=1,a|b)"),
            ("{w | na(w) = |w|b}", "COUNT(a)=COUNT(b)"),
            (r"\Set{a^n | n \not= 2} \cup \{b~|~1 \not\equiv 0 \mod 2\}", "REP(!=2,a)|b"),
            ("{ε, ab} ∪ {c}*", "ab|REP(c)"),
            ("abⁿ, n ≥ 1", "ab;REP(b)"),
            ("{aᵐbⁿ : m even and n is odd}", "REP(EVEN,a);REP(ODD,b)"),
            (
                r"L = \{ a^n b^{n+m} c^m \mid n, m \in \mathbb{N} \}",
                "EX(n,m):REP(=n,a);REP(=n+m,b);REP(=m,c)",
            ),
            ("{a^n b^2n | n ∈ ℕ⁺}", "EX(n,>=1):REP(=n,a);REP(=2n,b)"),
            (r"{a^n | n ∈ ℕ\{0}}", "REP(>=1,a)"),
            ("{a^i b^j | 0 < i <= j}", "(REP(>=1,a);REP(b))&COUNT(a)<=COUNT(b)"),
            (
                "{a^i b^j c^k | i = j oder j = k}",
                "(REP(a);REP(b);REP(c))&(COUNT(a)=COUNT(b)|COUNT(b)=COUNT(c))",
            ),
            ("{a^i b^j | i ≠ j}", "(REP(a);REP(b))&COUNT(a)!=COUNT(b)"),
            ("{a^i b^j | (i + j) mod 2 = 1}", "(REP(a);REP(b))&LEN ODD"),
            ("{a^n | n = 2k + 1 for some k}", "REP(ODD,a)"),
            ("{w ∈ {a,b}* | #_a(w) = 2|w|_b}", "REP(a|b)&COUNT(a)=2*COUNT(b)"),
            ("{w | n_a(w) ≡ 1 (mod 3) ∧ |w| >= 2}", "COUNT(a)=1 MOD 3&LEN>=2"),
            ("{w in Σ* : |w| ist durch 3 teilbar}", "LEN=0 MOD 3"),
            ("{wc | |w| > 2 and w contains ab}", "(LEN>2&HAS(ab));c"),
            ("{w1cw2 | |w1| > |w2|}.", "EX(n):LEN>n;c;LEN=n"),
            ("{a^n b^m | n = 0 ⇔ m = 1}", "b|(REP(>=1,a);REP(!=1,b))"),
            ("{w | w = w^R}", "PALINDROME"),
            ("{wcw^R | w ∈ {a,b}*}", "PALINDROME&(REP(a|b);c;REP(a|b))"),
            ("{w^2 | |w| > 0}", "EX(u):(u;u)&!EPS"),
            ("{w b a^n | #_a(w) = n}", "EX(i):HAS(=i,a);b;REP(=i,a)"),
            ("{w c^{|w|} | w ∈ a*}", "EX(i):REP(=i,a);REP(=i,c)"),
            (
                "{ucv | u, v ∈ {a,b}*, |u| = |v|, u ≠ v}",
                "EX(n):EX(u):(u&REP(=n,a|b));c;(!u&REP(=n,a|b))",
            ),
            ("{w | w = xaby for some x, y}", "HAS(ab)"),
            ("{w | |w| = 1 ⇒ w = a}", "!(b|c)"),
            (r"Σ* \ {a^n b^n | n ≥ 0}", "!EX(i):REP(=i,a);REP(=i,b)"),
        ],
    );
}

#[test]
fn grammars_are_read_as_people_type_them() {
    let balanced = "EX(i):REP(=i,a);REP(=i,b)";
    assert_meanings(
        Kind::Grammar,
        &[
            ("S -> aSb | eps", balanced),
            ("G = ({S, A}, {a, b}, {A -> Sb, S -> aA | ε}, S)", balanced),
            ("G = ({P, S}, {a, b}, S, P)\nP = {\nP -> Sb,\nS -> aP | ε }", balanced),
            ("# ours\nstart: S\n1. A --> Sb // one\n(2) S --> aA | ε", balanced),
            (r"\begin{align*} S &\to aA \mid \lambda \\ A &\to Sb \\ \end{align*}", balanced),
            ("S => a NP | ε\nNP := S b", balanced),
            ("s = a s b\n | ε", balanced),
            (r"P = \{ S_0 \to aS', S' \to S_0 b; S_0 \to \lambda \}", balanced),
            ("<start> ::= \"a\" <start> 'b'\n   | \"\"", balanced),
            ("Outer → a Outer b |\n ε", balanced),
            ("S → aS1,\nS1 → bS1 | ε", "a;REP(b)"),
            ("S ::= 'a' S | ''", "REP(a)"),
            ("S → Sab | c", "c;REP(ab)"),
            ("S → SS | S | A | ε\nA → A | a", "REP(a)"),
            ("S → aX | b", "b"),
        ],
    );
}

const ENDLESS_PUSHER: &str = "start: p\naccept by: empty stack\nstack: Z0\n\
    p -> p: ε, ε -> A | a, AA/ε\nδ(p, b, AZ0) = {(q, ε)}";

#[test]
fn machines_are_read_as_people_type_them() {
    assert_meanings(
        Kind::Dfa,
        &[
            ("M = (Q, Σ, δ, p, F)\nQ = {q, p}\nΣ = {a}\nF = {q}\nδ(p, a) = q", "a"),
            ("start: q0\nfinal: {q_1}\nδ(q0, a) = q1\nq₁ → q0: b, c", "a;REP((b|c);a)"),
        ],
    );
    assert_meanings(
        Kind::Nfa,
        &[("start: p, r\naccept: r\np -> q: ε\nq -> p: eps\nq -> r: ab", "EPS|ab")],
    );
    assert_meanings(Kind::Pda, &[(ENDLESS_PUSHER, "REP(a);b")]);
}

#[test]
fn membership_comes_with_its_reason() {
    let nfa = "start: p\naccept: q\np -> p: a\np -> q: b";
    for (kind, text, word, accepted, steps) in [
        (Kind::Nfa, nfa, "ab", true, "p:0: p:1: q:2:"),
        (Kind::Nfa, nfa, "abab", false, "p:0: p:1: q:2:"),
        (Kind::Pda, ENDLESS_PUSHER, "b", true, "p:0:Z₀ p:0:AZ₀ q:1:"),
        (Kind::Grammar, "S -> aSX | ε\nX -> b", "ab", true, "S aSX aX ab"),
        (Kind::Grammar, "S -> aSX | ε\nX -> b", "a", false, ""),
        (Kind::Regex, "ε+(a+b)*a", "aba", true, "(a + b)*=ab a=a"),
        (Kind::Set, "{a^m b^{m+n} | n odd}", "abbbb", true, "m=1 n=3"),
    ] {
        assert_eq!(trace(kind, text, word), (accepted, steps.into()), "{text}");
    }
}

#[test]
fn an_exponentially_long_derivation_is_left_out() {
    let rules: String =
        (0..40).map(|level| format!("A_{{{level}}} -> A_{{{0}}}A_{{{0}}}\n", level + 1)).collect();
    assert_eq!(trace(Kind::Grammar, &format!("{rules}A_{{40}} -> ε"), ""), (true, String::new()));
}

#[test]
fn a_fault_is_named_and_marked() {
    let (deep, stars) = ("(".repeat(5000), format!("a{}", "*".repeat(5000)));
    for (kind, text, message, marked) in [
        (Kind::Regex, " ", "nothing to read", " "),
        (Kind::Regex, "(a+x)*", "“x” is not in the alphabet", "x"),
        (Kind::Regex, "(a+b", "Expected “)”", ""),
        (Kind::Regex, "a+b+", "Write ^+", ""),
        (Kind::Regex, "a^n", "an exponent", "n"),
        (Kind::Regex, r"a\foo", r"\foo is not known", r"\foo"),
        (Kind::Regex, &deep, "nested deeper", "("),
        (Kind::Regex, &stars, "nested deeper", "*"),
        (Kind::Set, "{a^{n*m} | n, m ≥ 0}", "plain number", "m"),
        (Kind::Set, "{a^n | n is prime}", "not understood", "prime"),
        (Kind::Set, "{w | w ≠ a^n}", "cannot be checked", "a^n}"),
        (Kind::Set, "{a^n | 2k ≠ n}", "cannot be checked", "2k ≠ n}"),
        (Kind::Set, "{a^n | n = 2k ⇒ n > 4}", "cannot be checked", "n = 2k ⇒ n"),
        (Kind::Grammar, "S -> aS\naS -> b", "not context-free", "aS"),
        (Kind::Grammar, "S -> XB\nX -> A\nAB -> c", "not context-free", "AB"),
        (Kind::Grammar, "S -> a\nb", "a rule such as", "b"),
        (Kind::Nfa, "accept: p", "no initial state", "accept: p"),
        (Kind::Dfa, "start: p\naccept: p\np -> p: a\np -> q: a", "no DFA", "p -> q: a"),
        (Kind::Pda, "start: p\naccept: p\np -> p: a", "a label such as", "p -> p: a"),
    ] {
        let error = Notation::parse(kind, text, Some(&alphabet())).unwrap_err();
        assert!(error.message(Lang::En).contains(message), "{}", error.message(Lang::En));
        assert_eq!(&text[error.span.start..error.span.end], marked, "{message}");
    }
}

#[test]
fn typesetting_spells_everything_one_way() {
    let typeset = |kind, text| {
        read(kind, text).show(Lang::En).lines.iter().map(|line| plain(line)).collect::<Vec<_>>()
    };
    assert_eq!(
        typeset(Kind::Set, "{a^(n+1)w:n>=0 and #a(w) even}"),
        ["{aⁿ⁺¹w | n ≥ 0 and #_a(w) even}"]
    );
    assert_eq!(typeset(Kind::Grammar, "S->aS_1;S_1->eps;S->b"), ["S → aS₁ | b", "S₁ → ε"]);
}

#[test]
fn labels_stay_text_in_a_diagram() {
    let shown = Notation::parse(
        Kind::Nfa,
        "start: &lt\naccept:\n&lt -> \\\"]: \\\\",
        Some(&Alphabet::new("\\").unwrap()),
    );
    let dot = shown.unwrap().show(Lang::En).dot.unwrap();
    for label in [r#"label="&amp;lt""#, r#"label="\"]""#, r#"label=" \\ ""#] {
        assert!(dot.contains(label), "{dot}");
    }
    let dot = read(Kind::Pda, ENDLESS_PUSHER).show(Lang::En).dot.unwrap();
    assert!(dot.contains(r#"label=" ε, ε → A \n a, AA → ε ""#), "{dot}");
}

fn random_machine(random: &mut fastrand::Rng, has_stack: bool) -> Machine {
    let stack_word = |random: &mut fastrand::Rng| -> Vec<usize> {
        (0..random.usize(..3) * usize::from(has_stack)).map(|_| random.usize(..2)).collect()
    };
    let transition = |_| Transition {
        from: random.usize(..3),
        to: random.usize(..3),
        read: ["", "a", "b", "a", "b", "ab"][random.usize(..6)].into(),
        pop: stack_word(random),
        push: stack_word(random),
    };
    let transitions = (0..7).map(transition).collect();
    let acceptance =
        [Acceptance::FinalState, Acceptance::EmptyStack, Acceptance::Both][random.usize(..3)];
    let stack = Stack {
        symbols: vec!["X".into(), "Y".into()],
        initial: random.bool().then_some(0),
        acceptance,
    };
    let states = ["p", "q", "r"].map(String::from).into();
    Machine {
        states,
        initial: vec![0],
        accepting: vec![random.usize(..3)],
        transitions,
        stack: has_stack.then_some(stack),
    }
}

/// Tries every run whose stack stays within `height`.
fn accepts_naively(machine: &Machine, word: &str, height: usize) -> bool {
    let stack = machine.stack.as_ref().unwrap();
    let mut queue = VecDeque::from([(0, word, Vec::from_iter(stack.initial))]);
    let mut seen = BTreeSet::new();
    while let Some((state, rest, contents)) = queue.pop_front() {
        let state_fits =
            machine.accepting.contains(&state) || stack.acceptance == Acceptance::EmptyStack;
        if rest.is_empty()
            && state_fits
            && (contents.is_empty() || stack.acceptance == Acceptance::FinalState)
        {
            return true;
        }
        for edge in machine.transitions.iter().filter(|edge| edge.from == state) {
            if let (Some(rest), Some(below)) =
                (rest.strip_prefix(&edge.read), contents.strip_prefix(&edge.pop[..]))
            {
                let next = (edge.to, rest, [&edge.push, below].concat());
                if next.2.len() <= height && seen.insert(next.clone()) {
                    queue.push_back(next);
                }
            }
        }
    }
    false
}

#[test]
fn random_pdas_agree_with_a_naive_search() {
    let (mut random, alphabet) = (fastrand::Rng::with_seed(1), Alphabet::new("ab").unwrap());
    let mut accepted_words = 0;
    for _ in 0..300 {
        let machine = random_machine(&mut random, true);
        let notation =
            Notation { kind: Kind::Pda, form: Form::Machine(machine.clone()), notes: Vec::new() };
        let mut reused = notation.acceptor(&alphabet).unwrap();
        for word in alphabet.words().take(31) {
            let (accepted, Some(Trace::Run(run))) =
                notation.run(&word, &alphabet, &Budget::default()).unwrap()
            else {
                panic!("no run for {machine:?}");
            };
            let highest = run.iter().flat_map(|step| &step.stack).map(Vec::len).max().unwrap();
            assert_eq!(
                accepted,
                accepts_naively(&machine, &alphabet.decode(&word), highest.max(6)),
                "{machine:?}"
            );
            assert_eq!(reused.accepts(&word, &Budget::default()), Ok(accepted));
            assert!(!accepted || run[run.len() - 1].read == word.len());
            accepted_words += usize::from(accepted);
        }
    }
    assert!(accepted_words > 300);
}

#[test]
fn random_automata_keep_their_language_as_nile() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let notation = Notation {
            kind: Kind::Nfa,
            form: Form::Machine(random_machine(&mut random, false)),
            notes: Vec::new(),
        };
        let expr = notation.to_nile().unwrap();
        assert_eq!(
            members_of_nile(&expr, 4),
            members(notation.acceptor(&alphabet()).unwrap(), 4),
            "{expr}"
        );
    }
}

#[test]
fn damaged_text_is_refused_or_read_as_sound_nile() {
    let mut random = fastrand::Rng::with_seed(3);
    let texts = [
        r"\{ u c v^R a^{2n} \mid u, v ∈ {a,b}*, |u| = #_a(v) mod 2 ∨ ¬(n ≡ 1 (mod 3)), n ∈ ℕ_0 \}",
        "(a+b)^2 ∪ \"c\"⁺ ε?",
        "P = {S_0 -> a<x> | 'b', <x> -> S_0' | ε}",
        ENDLESS_PUSHER,
    ];
    let spare: Vec<char> = texts.concat().chars().collect();
    for round in 0..20_000 {
        let mut text: Vec<char> = texts[round % 4].chars().collect();
        for _ in 0..random.usize(1..4) {
            let place = random.usize(..text.len());
            text.splice(
                place..place + random.usize(..2),
                random.bool().then(|| spare[random.usize(..spare.len())]),
            );
        }
        let (kind, text) = (
            [Kind::Set, Kind::Regex, Kind::Grammar, Kind::Pda][round % 4],
            String::from_iter(text),
        );
        match Notation::parse(kind, &text, Some(&alphabet())).map(|notation| notation.to_nile()) {
            Ok(Some(expr)) => {
                assert_eq!(crate::language::syntax::check(&expr, &alphabet()), [], "{text}")
            }
            Ok(None) => {}
            Err(error) => assert!(text.get(error.span.start..error.span.end).is_some(), "{text}"),
        }
    }
}

#[test]
fn notations_are_compared_by_proof_where_there_is_one_and_else_by_search() {
    use crate::solve::decide::{Proof, Verdict};
    let alphabet = Alphabet::new("ab").unwrap();
    let given = |kind, text: &str| {
        Given::Notation(Box::new(Notation::parse(kind, text, Some(&alphabet)).unwrap()))
    };
    let nile = |text| Given::Nile(crate::language::syntax::parse(text, &alphabet).unwrap());
    let compare =
        |left: &Given, right| left.compare(&right, &alphabet, &Budget::new(100_000_000)).unwrap();

    let edges = (0..64).map(|state| {
        format!("{state} -> {}: b\n{state} -> {}: a\n", state * 2 % 64, (state * 2 + 1) % 64)
    });
    let accepting: String = (32..64).map(|state| format!(" {state}")).collect();
    let large =
        given(Kind::Dfa, &format!("start: 0\naccept:{accepting}\n{}", String::from_iter(edges)));
    assert_eq!(large.to_nile(), None);
    assert_eq!(compare(&large, nile("AT(LEN-5,a)")).verdict, Verdict::Equivalent(Proof::Automata));
    let found = compare(&given(Kind::Grammar, "S -> Sab | b"), given(Kind::Regex, "b(ab)?"));
    assert_eq!(
        (found.missing.as_deref(), found.extra, found.no_extra),
        (Some("babab"), None, true)
    );

    let balanced = given(Kind::Grammar, "S -> aSb | ε");
    let found = compare(&balanced, given(Kind::Set, "{a^n b^n | n ≥ 0}"));
    assert!(matches!(found.verdict, Verdict::Equivalent(_)), "{found:?}");
    let late = given(Kind::Grammar, "S -> XSX | XTb\nT -> XT | ε\nX -> a | b");
    let found = compare(&late, nile("EX(n):REP(=n,ANY);(LEN<=n&HAS(b))"));
    assert!(
        matches!(found.verdict, Verdict::Undecided { checked_len: 8.. }) && !found.no_missing,
        "{found:?}"
    );
    let found = compare(&balanced, nile("EX(i,<12):REP(=i,a);REP(=i,b)"));
    assert!(found.missing.is_some_and(|word| word.len() >= 24) && found.extra.is_none());
}

#[test]
fn random_automata_keep_their_language_as_dfas() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let notation = Notation {
            kind: Kind::Nfa,
            form: Form::Machine(random_machine(&mut random, false)),
            notes: Vec::new(),
        };
        let dfa = notation.finite().unwrap().to_dfa(&alphabet(), &Budget::default()).unwrap();
        let words = alphabet().words().take(121).filter(|word| dfa.accepts(word));
        assert_eq!(
            Vec::from_iter(words.map(|word| alphabet().decode(&word))),
            members(notation.acceptor(&alphabet()).unwrap(), 4)
        );
    }
}

#[test]
fn ordinary_forms_are_read() {
    assert_meanings(
        Kind::Set,
        &[
            ("{w | for every prefix u of w, |u|_a ≥ |u|_b}", "EVERYPREFIX(COUNT(a)>=COUNT(b))"),
            ("{w : |w| even, #_a(p) < 2 für jedes Suffix p von w}", "LEN EVEN&HAS(<2,a)"),
            ("{w | ∀u ⊑ w: |u|_c ≤ |u|_a}", "EVERYPREFIX(COUNT(c)<=COUNT(a))"),
            ("{a^i b^j | 0 < i, j < i}", "EX(i,j):(REP(=i,a);REP(=j,b))&0<i&j<i"),
            ("{anb2n | n ≥ 1}", "EX(n,>0):REP(=n,a);REP(=2n,b)"),
            ("{wcwR | w ∈ {a,b}*}", "EX(u):(u&!HAS(c));c;REVERSE(u)"),
            ("{a^n, n even}", "REP(aa)"),
        ],
    );
    assert_meanings(
        Kind::Regex,
        &[("[^c]+c", "REP(>=1,a|b);c"), (".*a.", "AT(LEN-1,a)"), ("[ab] + c", "ANY")],
    );
    assert_meanings(
        Kind::Grammar,
        &[
            ("S -> aSb |\nT -> c", "EX(n):REP(=n,a);REP(=n,b)"),
            ("S -> aS |\n b", "REP(a);b"),
            ("S ->\n | aS\n | b", "REP(a);b"),
            ("S -> aT and T -> b % the end", "ab"),
        ],
    );
    assert_meanings(
        Kind::Nfa,
        &[("start: p\naccept: q\nδ(p,a) = q, δ(q,b) = p; δ(q,c) = q.", "a;REP(ba|c)")],
    );
    let words =
        |kind, text| Notation::parse(kind, text, None).map(|own| String::from_iter(own.symbols()));
    assert_eq!(words(Kind::Regex, r"\d+\.\d").as_deref(), Ok(".0123456789"));
    assert_eq!(words(Kind::Grammar, "S -> aSa | a # a").as_deref(), Ok("#a"));
    let value = Notation::parse(Kind::Set, "{w ∈ {0,1}* | bin(w) mod 3 = 0}", None).unwrap();
    assert!(value.to_nile().unwrap().to_string().contains("VALUE=0 MOD 3"));
    let congruence = read(Kind::Set, "{a^i b^j | j = i mod 3}").notes(Lang::En);
    assert!(congruence[0].contains("same remainder"), "{congruence:?}");
}

#[test]
fn text_that_is_left_over_never_becomes_symbols() {
    for (kind, text) in [
        (Kind::Set, "{a^n b^n} is not regular"),
        (Kind::Set, "{w | w ∈ L}"),
        (Kind::Set, "{bin(n) | n > 0}"),
        (Kind::Regex, "a*b* over a and b"),
        (Kind::Grammar, "S -> aS | b (base case)"),
        (Kind::Grammar, "S -> aS | b, where S is the start"),
    ] {
        let found = Notation::parse(kind, text, None).map_err(|error| error.kind);
        assert!(matches!(found, Err(NotationErrorKind::LeftOver(_))), "{text}: {found:?}");
    }
}
