use super::*;
use crate::base::budget::Budget;

/// The words of each reading up to three symbols, and the notes of the first.
fn outcome(text: &str, symbols: Option<&str>) -> Result<(Vec<String>, String), String> {
    let given = symbols.map(|symbols| Alphabet::new(symbols).unwrap());
    let imported =
        read(text, given.as_ref(), None, Lang::En).map_err(|error| error.message(Lang::En))?;
    let words = |reading: &Conversion| {
        let alphabet = given
            .clone()
            .or(Alphabet::new(&reading.symbols).ok())
            .unwrap_or(Alphabet::new("a").unwrap());
        let mut acceptor = reading.notation.acceptor(&alphabet).unwrap();
        let words = alphabet.words().take_while(|word| word.len() <= 3).take(2_000);
        let members = words.filter(|word| acceptor.accepts(word, &Budget::default()).unwrap());
        Vec::from_iter(
            members.map(|word| if word.is_empty() { "ε".into() } else { alphabet.decode(&word) }),
        )
        .join(" ")
    };
    Ok((imported.readings.iter().map(words).collect(), imported.readings[0].notes.join(" ")))
}

/// `readings` are set apart by ` / `. An empty `note` means that there is none.
fn assert_read(cases: &[(String, &str, &str)]) {
    let is_wrong = |(text, readings, note): &&(String, &str, &str)| {
        !outcome(text, None).is_ok_and(|(found, notes)| {
            found.join(" / ") == *readings
                && notes.contains(note)
                && notes.is_empty() == note.is_empty()
        })
    };
    let wrong: Vec<_> = cases
        .iter()
        .filter(is_wrong)
        .map(|case| format!("{case:?}\n{:?}", outcome(&case.0, None)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// State 0 is initial and 1 is final. An edge is `from to read pop push`, with `_` for nothing.
fn jflap(kind: &str, edges: &[&str]) -> String {
    let edge = |edge: &&str| {
        let fields = ["from", "to", "read", "pop", "push"].into_iter().zip(edge.split(' '));
        let fields: String =
            fields.map(|(name, it)| format!("<{name}>{}</{name}>", it.replace('_', ""))).collect();
        format!("<transition>{fields}</transition>")
    };
    let states = r#"<state id="0" name="a &lt;b&gt;"><initial/></state><state id="1" name="a &lt;b&gt;"><final/></state>"#;
    format!(
        "<structure><type>{kind}</type><automaton>{states}{}</automaton></structure>",
        String::from_iter(edges.iter().map(edge))
    )
}

fn jflap_grammar(rules: &[(&str, &str)]) -> String {
    let rules = rules.iter().map(|(left, right)| {
        format!("<production><left>{left}</left><right>{right}</right></production>")
    });
    format!("<structure><type>grammar</type>{}</structure>", String::from_iter(rules))
}

fn jflap_regex(text: &str) -> String {
    format!(
        "\u{feff}\n<?xml version=\"1.0\"?><structure><type>re</type><expression>{text}</expression></structure>"
    )
}

const JFLAP_8: &str = r#"<structure type="editor_panel"><structure type="transition_graph"><structure type="pda">
<structure type="state_set"><state><name>p</name><id>4</id></state><state><name>q</name><id>7</id></state></structure>
<structure type="start_state"><state><name>p</name><id>4</id></state></structure>
<structure type="final_states"><state><name>q</name><id>7</id></state></structure>
<structure type="BOS_symbol"><value>B</value></structure>
<structure type="transition_set"><transition><from><id>4</id></from><to><id>7</id></to><input>a</input><pop>B</pop><push>B</push></transition></structure>
</structure></structure></structure>"#;

#[test]
fn jflap_is_read_as_jflap_reads_it_and_then_as_it_was_meant() {
    let grammar_8 = r#"<structure type="grammar"><structure type="start_var"><value>Top</value></structure>
        <structure type="variable_alph"><symbol>T</symbol><symbol>Top</symbol></structure><structure type="production_set">
        <production><lhs>T</lhs><rhs>X</rhs></production><production><lhs>Top</lhs><rhs>a T</rhs></production></structure></structure>"#;
    assert_read(&[
        (jflap("fa", &["0 1 ab", "1 1 _"]), "ab", ""),
        (
            jflap("fa", &["0 1 [0-2]"]).replace("<automaton>", "").replace("</automaton>", ""),
            "0 1 2",
            "",
        ),
        (jflap("fa", &["0 1 ,", "0 1 \"", "0 1 \\"]), "\" , \\", ""),
        (jflap("fa", &["0 1 a,b"]), "a,b / a b", "like a choice"),
        (jflap("fa", &["0 1 λ"]), "λ / ε", "like the empty word"),
        (jflap("fa", &["0 1 ab*"]), "ab* / a ab abb", "like a regex"),
        (jflap("pda", &["0 0 a _ A", "0 1 b AZ Z"]), "ab", ""),
        (jflap("pda", &["0 0 _ _ A", "0 1 b AAA _"]), "b", ""),
        (jflap("pda", &["0 1 a z z"]), " / a", "“z” is popped"),
        (jflap("pda", &["0 0 a Z Z", "0 1 b z z"]), " / b ab aab", "“z” is popped"),
        (jflap("pda", &["0 1 a Z0 Z0"]), " / a", "“Z0” is popped"),
        (jflap("pda", &["0 0 a Z _"]).replace("<final/>", ""), " / a", "by empty stack"),
        (jflap("pda", &["0 0 a Z _", "0 1 b Z Z"]), "b / a", "does not save"),
        (JFLAP_8.into(), "a", ""),
        (grammar_8.into(), "aX", ""),
        (jflap_grammar(&[("S", "EPS"), ("S", "&lt;"), ("E", "e"), ("P", "")]), "< e< ee<", ""),
        (jflap_grammar(&[("A", "a"), ("S", "bA")]), "a / ba", "S may have been meant"),
        (jflap_grammar(&[("S", "a|λ")]), "a|λ / ε a", "like a choice"),
        (jflap_regex("a(!+b)+ø"), "a ab", ""),
        (jflap_regex("a|b"), "a|b / a b", "like a regex"),
    ]);
}

#[test]
fn a_reading_that_does_not_fit_the_alphabet_gives_way_and_says_so() {
    let (readings, notes) = outcome(&jflap("fa", &["0 1 a,b"]), Some("ab")).unwrap();
    assert!(
        readings == ["a b"]
            && notes.contains("seems to have meant")
            && notes.contains("“,” is not in"),
        "{notes}"
    );
    assert!(outcome(&jflap("fa", &["0 1 c"]), Some("ab")).unwrap_err().contains("“c” is not in"));
}

fn automatarium(kind: &str, transitions: &str) -> String {
    let states = r#"[{"id":0,"isFinal":false},{"id":1,"isFinal":true}]"#;
    format!(
        r#"{{"projectType":"{kind}","initialState":0,"states":{states},"transitions":[{transitions}]}}"#
    )
}

#[test]
fn automatarium_has_choices_ranges_and_exclusions() {
    let one = |read: &str| automatarium("FSA", &format!(r#"{{"from":0,"to":1,"read":"{read}"}}"#));
    let counting =
        r#"{"from":0,"to":0,"read":"a","push":"A"},{"from":0,"to":1,"read":"b","pop":"A"}"#;
    assert_read(&[
        (one("x[a-c]"), "a b c x", "any one of"),
        (one("a,b"), ", a b / a b", "like a choice"),
        (automatarium("PDA", counting), "ab", ""),
    ]);
    for (read, words) in [("!a", "b c"), ("!(a&b)", "c"), ("![b-z]", "a")] {
        assert_eq!(outcome(&one(read), Some("abc")).unwrap().0, [words]);
    }
}

#[test]
fn dot_is_read_as_graphviz_draws_it() {
    let dot = |body: &str| format!("/* ours */ digraph \"G\" {{ rankdir = LR\n{body} }}");
    assert_read(&[
        (
            dot(
                r#"node [shape=doublecircle]; q; node [shape=circle]; "" [shape=none]; "" -> p; p -> q [label="0, 1"]"#,
            ),
            "0 1",
            "",
        ),
        (
            dot(
                "i [shape=point] i -> p edge [label=a] p -> q:n -> r; r [peripheries=2] // r -> r\n",
            ),
            "aa",
            "",
        ),
        (
            dot(
                r#"{node [shape=doublecircle] q r} start -> p; p -> {q r} [label=<<i>&epsilon;</i>, b>] q -> p [style=invis]"#,
            ),
            "ε b",
            "",
        ),
        (
            dot(r#"start -> p; p -> q [label="a\nb"]; node [shape=doublecircle]; q"#),
            " / a b",
            "first named before",
        ),
        (dot("0 [style=bold] 1 [shape=doublecircle] 0 -> 1"), "ε", "the bold one"),
        (
            dot(
                r#"start -> p; q [shape=doublecircle]; p -> p [label="a, Z0 -> AZ0"]; p -> q [label="b, A/ε"]"#,
            ),
            "ab / ",
            "check both",
        ),
    ]);
}

#[test]
fn tikz_is_read_with_its_styles_and_macros() {
    let tikz = |body: &str| {
        format!(
            "\\newcommand{{\\e}}{{\\varepsilon}}\\begin{{tikzpicture}}[initial text=, goal/.style={{state, double}}]\n{body}\\end{{tikzpicture}}"
        )
    };
    let states = r"\node[state, initial] (p) {$q_0$}; \node (q) [goal, right=of p] {};";
    let with = |edges: &str| tikz(&format!("{states}{edges}"));
    let bare = r"\node[circle] (p) at (0,0) {}; \node[double] (q) {}; \draw[<-] (p) -- ++(-1,0);";
    assert_read(&[
        (
            with(
                r"\path[->] (p) edge[loop above] node {a} () edge node[swap] {$b, \e$} (q); % (q) edge node {c} (q)",
            ),
            "ε a b aa ab aaa aab",
            "",
        ),
        (
            with(r#"\draw (p) edge["$\mathtt{0}$"', bend left] (q) (q) to node {1} (p);"#),
            "0 010",
            "",
        ),
        (
            tikz(&format!(r"{bare} \draw[->] (p.north) -- (1,1) -- (q) node[midway] {{a}};")),
            "a",
            "",
        ),
        (
            with(
                r"\path (p) edge[loop] node {$a, \e \to \$$ \\ $b, \$ \to \e$} () edge node {$c, \e/\e$} (q);",
            ),
            "c ac aac abc / c abc",
            "check both",
        ),
        (
            with(r"\path (p) edge node {a} (q);") + &with(r"\path (p) edge node {b} (q);"),
            "a / b",
            "2 automata",
        ),
    ]);
}

#[test]
fn a_table_is_the_same_however_it_is_laid_out() {
    let tables = [
        "      a      b\n-> p  {p, q}  -\n * q  ∅      q",
        "Our NFA\nδ | a    b\n--+-------\n→p | p,q  ∅\n*q | ∅  q\n",
        "| | State | a | b |\n|-|-|-|-|\n| → | p | p, q | |\n| \\* | q | | q |",
        "\ta\tb\r\n>p\tp,q\t\r\nq*\t\tq\r\n",
        "```csv\n,a,b,\n->p,\"p,q\",,\n*q,,q,\n```",
        "From,Input,To\np,a,\"p,q\"\nq,b,q\nstart: p\naccept: q",
        "   q0     q1\na  q0,q1  -\nb  -      q1\nstart: q0\naccept: q1",
        "state,a,b\np (initial),\"p,q\",\nq (accepting),,q",
        "start: p\nF = {q}\nQ;a;b\np;p,q;{}\nq;{};{q}",
        "\\begin{tabular}{r|cc} $\\delta$ & $a$ & $b$ \\\\ \\hline\n$\\to q_0$ & $\\{q_0, q_1\\}$ & $\\emptyset$ \\\\\n$*q_1$ & $\\emptyset$ & $\\{q_1\\}$ \\\\\n\\end{tabular}",
    ];
    assert_read(&tables.map(|table| (table.to_owned(), "a aa ab aaa aab abb", "")));
    assert_read(&[("a\n→{p} {p,q}\n*{p,q} {p}".into(), "a aaa", "")]);
}

#[test]
fn what_cannot_be_read_is_named() {
    let deep = |open: &str, close: &str| open.repeat(20_000) + &close.repeat(20_000);
    for (text, message) in [
        (jflap("turing", &[]), "a Turing machine"),
        (jflap("fa", &[]).replace("<initial/>", ""), "no initial state"),
        (jflap("fa", &["0 9 a"]), "“9” is used, but not defined"),
        (jflap("fa", &[]).replace("</structure>", ""), "JFLAP file is damaged"),
        (jflap("fa", &vec!["0 1 [0-z]"; 5_000]), "passes the limit"),
        (jflap_grammar(&[("aS", "b")]), "not context-free"),
        (format!("<structure>{}</structure>", deep("<a>", "</a>")), "none of the known forms"),
        (automatarium("TM", ""), "a Turing machine"),
        (automatarium("FSA", &deep("[", "]")), "damaged"),
        (format!("digraph {}", deep("{", "}")), "nested deeper"),
        ("digraph { p -> q [label=a] }".into(), "no initial state"),
        ("digraph { p -> [ }".into(), "DOT file is damaged"),
        (r#"digraph { start -> p; p -> p [label="0/1\n1/0"] }"#.into(), "a Mealy machine"),
        (r"\draw (0,0) circle (3); \draw (1,1) node {$a$};".into(), "no automaton"),
        (r"\node[state, initial text=] (p) {};".into(), "no initial state"),
        (r"\node[state, initial] (p) {}; \path (p) edge node {a} (z);".into(), "“z” is used"),
        (r"\node[state, initial] (p) {}; \foreach \x in {1} {}".into(), "foreach"),
        (format!(r"\node {}", deep("{", "}")), "TikZ file is damaged"),
        ("  a b\n->p p p\n*q q".into(), "one entry for each symbol"),
        ("  a b\n->p p p".into(), "no accepting state"),
        ("PK\u{3}\u{4}".into(), "no text file"),
    ] {
        let small_stack = std::thread::Builder::new().stack_size(512 << 10);
        let found = small_stack.spawn(move || outcome(&text, None)).unwrap().join().unwrap();
        assert!(found.as_ref().is_err_and(|found| found.contains(message)), "{message}: {found:?}");
    }
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let samples = [
        JFLAP_8.to_owned(),
        jflap_grammar(&[("S", "a|λS")]),
        automatarium("PDA", r#"{"from":0,"to":1,"read":"![a-c]","push":"ä"}"#),
        r#"digraph { i [shape=point] i -> p -> {q} [label="ε, Z₀ → AZ_0" + "\n"] q [label=<q<sub>1</sub>>] }"#.into(),
        r#"\def\x{ä}\node[state,initial] (p) {$\x$}; \path[<-] (p.north) edge["Σ∖{a}"] node {\"a, 0..9} ();"#.into(),
        "δ | a | ε\n→p | {p, q} | ∅\n*q (final) | - | q".into(),
    ];
    let (mut random, mut refused) = (fastrand::Rng::with_seed(7), 0);
    for sample in samples.iter().cycle().take(3_000) {
        let mut chars: Vec<char> = sample.chars().collect();
        for _ in 0..random.usize(1..4) {
            let [here, there] = [(); 2].map(|()| random.usize(..chars.len()));
            if random.bool() { _ = chars.remove(here) } else { chars.insert(here, chars[there]) }
        }
        refused += usize::from(read(&String::from_iter(chars), None, None, Lang::De).is_err());
    }
    assert!((500..2_900).contains(&refused), "{refused}");
}

#[test]
fn a_mark_inside_a_cell_counts() {
    let found = read("     a    b\n-> p  *q   p\n   q  {p,*q} -", None, None, Lang::En).unwrap();
    assert!(
        found.readings[0].source.text().contains("accept: q\n"),
        "{:?}",
        found.readings[0].source
    );
}
