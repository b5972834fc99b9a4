//! What a comparison finds.

use super::emptiness::Finding;
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub verdict: Verdict,
    /// A word in the solution only. The direct evaluator has checked it.
    pub missing: Option<String>,
    /// A word in the attempt only. The direct evaluator has checked it.
    pub extra: Option<String>,
    /// True only where that is proved.
    pub no_missing: bool,
    pub no_extra: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Equivalent(Proof),
    Different,
    /// No word of up to `checked_len` symbols differs.
    Undecided {
        checked_len: usize,
    },
}

/// The procedure that proved a verdict. Where two were needed, the later in this list is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Renaming,
    Rewriting,
    Automata,
    SharedParts,
    Counts,
    Splits,
    Bounded,
    Prefixes,
    Halves,
    Derivations,
    Induction,
}

impl Comparison {
    /// `findings` are for the words only in the solution, and those only in the attempt.
    pub(super) fn of(findings: &[Finding; 2], checked_len: usize, alphabet: &Alphabet) -> Self {
        let [missing, extra] = findings.each_ref().map(|finding| match finding {
            Finding::Word(word) => Some(alphabet.decode(word)),
            _ => None,
        });
        let verdict = match *findings {
            [Finding::None(one), Finding::None(other)] => Verdict::Equivalent(one.max(other)),
            _ if missing.is_some() || extra.is_some() => Verdict::Different,
            _ => Verdict::Undecided { checked_len },
        };
        let [no_missing, no_extra] = findings.each_ref().map(|own| matches!(own, Finding::None(_)));
        Self { verdict, missing, extra, no_missing, no_extra }
    }
}

impl Message for Proof {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Renaming => say!(
                lang,
                "Proved: both say the same, up to order and naming.",
                "Bewiesen: Beide sagen dasselbe, bis auf Reihenfolge und Benennung."
            ),
            Self::Rewriting => say!(
                lang,
                "Proved by rewriting both into the same normal form.",
                "Bewiesen durch Umformen beider in dieselbe Normalform."
            ),
            Self::Automata => say!(
                lang,
                "Proved by comparing finite automata.",
                "Bewiesen durch den Vergleich endlicher Automaten."
            ),
            Self::SharedParts => say!(
                lang,
                "Proved by comparing finite automata, with shared parts read as single symbols.",
                "Bewiesen durch den Vergleich endlicher Automaten, mit gemeinsamen Teilen als einzelnen Zeichen."
            ),
            Self::Counts => say!(
                lang,
                "Proved by counting: the equations for a word that differs have no solution.",
                "Bewiesen durch Zählen: Die Gleichungen für ein abweichendes Wort haben keine Lösung."
            ),
            Self::Splits => say!(
                lang,
                "Proved by cutting the word into parts and comparing the counts in them.",
                "Bewiesen durch Zerlegen des Wortes und Vergleichen der Anzahlen in den Teilen."
            ),
            Self::Bounded => say!(
                lang,
                "Proved by arithmetic: every word is a fixed sequence of blocks, and their lengths obey the same conditions.",
                "Bewiesen durch Rechnen: Jedes Wort ist eine feste Folge von Blöcken, und für deren Längen gelten dieselben Bedingungen."
            ),
            Self::Prefixes => say!(
                lang,
                "Proved by following the counts through every prefix.",
                "Bewiesen durch Verfolgen der Anzahlen über alle Präfixe."
            ),
            Self::Derivations => say!(
                lang,
                "Proved by induction on derivations: for each rule of one grammar for the language, the other has matching steps.",
                "Bewiesen durch Induktion über Ableitungen: Zu jeder Regel der einen Grammatik für die Sprache hat die andere passende Schritte."
            ),
            Self::Induction => say!(
                lang,
                "Proved by induction on length: each word of the language can be cut along a rule into shorter ones, and the rules give no other word.",
                "Bewiesen durch Induktion über die Länge: Jedes Wort der Sprache lässt sich entlang einer Regel in kürzere zerlegen, und die Regeln ergeben kein anderes Wort."
            ),
            Self::Halves => say!(
                lang,
                "Proved by reading the two halves of the word side by side.",
                "Bewiesen durch gleichzeitiges Lesen der beiden Worthälften."
            ),
        }
    }
}
