use super::*;
use crate::base::budget::Budget;
use crate::notation::{Agreement, Given};
use crate::solve::decide::Verdict;

/// Each draft has this id, is converse or not, and denotes this language. Without one, it is flagged.
#[track_caller]
fn assert_drafts(text: &str, title: Option<&str>, expected: &[(&str, bool, &str)]) {
    let sheet = read(text, &[], Lang::En, &mut |_, _| {}).unwrap();
    let found: Vec<_> =
        sheet.drafts.iter().map(|it| (&*it.exercise.id, it.exercise.converse, it.ready)).collect();
    let wanted: Vec<_> = expected.iter().map(|it| (it.0, it.1, !it.2.is_empty())).collect();
    assert_eq!((sheet.title.as_deref(), found), (title, wanted), "{:#?}", sheet.drafts);
    for (draft, (.., nile)) in sheet.drafts.iter().zip(expected) {
        if nile.is_empty() {
            assert!(!draft.flags.is_empty(), "{draft:?}");
            continue;
        }
        let parsed = draft.exercise.parse().unwrap();
        let nile = Given::Nile(crate::language::syntax::parse(nile, &parsed.alphabet).unwrap());
        let found =
            Agreement::of(&parsed.solution, &nile, &parsed.alphabet, &Budget::new(2_000_000));
        assert_ne!(found.verdict, Verdict::Different, "{draft:?}");
    }
}

#[test]
fn a_sheet_in_latex() {
    let sheet = r"\documentclass{article}
\newcommand{\set}[1]{\{#1\}} % our sets
\title{Sheet 3}
\begin{document}
\section*{Regular languages}
Let $\Sigma = \set{a,b}$. Give a DFA for each of these languages.
\begin{enumerate}
  \item $L_1 = \set{a^n b^m \mid n \geq 1,
        m \geq 0}$
  \item $L_2 = \{w \in \Sigma^* \mid w \text{ ends with } ab\}$
  \item All words that contain $aba$.
  \item All words that are wibbly.
  \item Prove that $L_1$ is infinite.
\end{enumerate}
\begin{solution} $L_9 = \{a\}$ \end{solution}
\question[5] Take \begin{align*} S &\to aA \mid \varepsilon \\
  A &\to Sb \end{align*} What is its language?

\begin{tikzpicture}
  \node[state,initial,accepting] (p) {$p$};
  \path[->] (p) edge[loop above] node {$a$} ();
\end{tikzpicture}
\end{document}";
    let expected = [
        ("L1", false, "a;REP(a);REP(b)"),
        ("L2", true, "END(ab)"),
        ("E3", true, "HAS(aba)"),
        ("E4", true, ""),
        ("E5", false, "EX(i):REP(=i,a);REP(=i,b)"),
        ("E6", false, "REP(a)"),
    ];
    assert_drafts(sheet, Some("Sheet 3"), &expected);
}

#[test]
fn a_sheet_in_markdown() {
    let sheet = "# Week 2

## Exercise 1
Over the alphabet $\\{0, 1\\}$, describe the language of `(0 + 1)*11` in words.

|     | 0 | 1 |
| --- | - | - |
| → p | p | q |
| * q | q | q |

```
S -> 0S | 1
```";
    let expected = [("E1", false, "END(11)"), ("E2", false, "HAS(1)"), ("E3", false, "REP(0);1")];
    assert_drafts(sheet, Some("Week 2"), &expected);
}

#[test]
fn a_sheet_in_german_text() {
    let sheet = "Aufgabe 1 (4 Punkte)
Sei Σ = {a, b, c}. Sei L₁ die Menge aller Wörter, die mit c enden.
a) L₂ = {aⁿbⁿ | n ≥ 0}
b) L₃ = L₁ ∩ L₂";
    let expected =
        [("L1", true, "END(c)"), ("L2", false, "EX(i):REP(=i,a);REP(=i,b)"), ("L3", true, "FALSE")];
    assert_drafts(sheet, None, &expected);
}

#[test]
fn too_many_languages_are_refused() {
    assert_eq!(read(&"- L = {a}\n".repeat(MAX_DRAFTS + 1), &[], Lang::En, &mut |_, _| {}), None);
}

#[test]
fn a_draft_is_ready_only_if_all_else_in_its_task_is_harmless() {
    for (task, nile) in [
        ("Give a DFA for $a^*b$. Justify your answer.\n\nHint: Look at $ab^*$.", "REP(a);b"),
        ("Give a DFA for $a^*b$. Only words of even length count.", ""),
        ("Give a DFA for the first halves of $(ab)^*$.", ""),
        ("Give a DFA for the words that are not in $a^*b$ but in $b^*$.", ""),
        ("Give a regex for $L_k = \\{a^n \\mid n < k\\}$.", ""),
        (
            "Zeigen Sie, dass $\\{a^n b \\mid n \\in \\mathbb{N}\\}$ regulär ist. Wie immer ist $0 \\in \\mathbb{N}_0$.",
            "a;REP(a);b",
        ),
        ("Give a PDA for $\\{x^n y^m \\mid n < m\\}$.", ""),
        ("Give a PDA for $\\{a^i b^j \\mid i < j\\}$, where $i$ and $j$ are both at least 2.", ""),
        ("Let $A = \\{0,1\\}$. Give a DFA for $0^*1$.", "REP(0);1"),
        ("Take $T \\to a$, $X \\to Tb$ with the start symbol $X$.", "ab"),
        ("In the syntax of grep, what does `a+b?` match?", "a;REP(a);(b|EPS)"),
    ] {
        let sheet = read(
            &format!("Let $\\Sigma = \\{{a,b\\}}$.\n\n1. {task}"),
            &[],
            Lang::En,
            &mut |_, _| {},
        )
        .unwrap();
        let ready = Vec::from_iter(sheet.drafts.iter().filter(|draft| draft.ready));
        assert_eq!(
            (ready.len(), sheet.drafts.is_empty()),
            (usize::from(!nile.is_empty()), false),
            "{task}: {sheet:?}"
        );
        for draft in ready {
            let parsed = draft.exercise.parse().unwrap();
            let nile = Given::Nile(crate::language::syntax::parse(nile, &parsed.alphabet).unwrap());
            let found =
                Agreement::of(&parsed.solution, &nile, &parsed.alphabet, &Budget::default());
            assert!(matches!(found.verdict, Verdict::Equivalent(_)), "{task}: {draft:?}");
        }
    }
}
