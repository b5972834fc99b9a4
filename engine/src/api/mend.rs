//! `mend`: the smallest change that makes a grammar or a machine right.

use serde::{Deserialize, Serialize};

use super::language::{Given, read_languages, read_nile};
use super::{ApiError, LanguageInput, Op, Progress};
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::notation::Shown;
use crate::tutor::explain::diff::MAX_SHAPES;
use crate::tutor::explain::mended;

const STEPS: u64 = 400_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MendRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub solution: LanguageInput,
    /// Further solutions of the same language, as Nile.
    #[serde(default)]
    pub alternatives: Vec<String>,
    pub attempt: LanguageInput,
}

/// Both are `None` unless a change was proved right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MendResponse {
    /// The attempt, with the places marked that must change.
    pub marked: Option<Shown>,
    /// After the change, with the same places marked.
    pub mended: Option<Shown>,
}

impl Op for MendRequest {
    type Response = MendResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<MendResponse, ApiError> {
        let (lang, fields) =
            (self.lang, [("solution", &self.solution), ("attempt", &self.attempt)]);
        let (alphabet, [solution, attempt]) =
            read_languages(self.alphabet.as_deref(), fields, lang)?;
        let mut solutions = Vec::new();
        for text in self.alternatives.iter().take(MAX_SHAPES - 1) {
            let expr =
                read_nile(text, &alphabet, lang).map_err(|error| error.in_field("alternatives"))?;
            solutions.push(Given::Nile(expr));
        }
        solutions.push(solution);
        let found = match &attempt {
            Given::Notation(own) => mended(&solutions, own, &alphabet, &Budget::new(STEPS))
                .map(|new| (own.show_against(&new, lang), new.show_against(own, lang))),
            Given::Nile(_) => None,
        };
        let (marked, mended) = found.unzip();
        Ok(MendResponse { marked, mended })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The marked text, before and after.
    fn marks(nile: &str, attempt: &str) -> [String; 2] {
        let (solution, attempt) = (LanguageInput::Nile(nile.into()), LanguageInput::guess(attempt));
        let (alphabet, alternatives) = (Some("ab".into()), Vec::new());
        let request = MendRequest { alphabet, lang: Lang::En, solution, alternatives, attempt };
        let found = request.run(&mut |_| {}).unwrap();
        [found.marked, found.mended].map(|shown| {
            let pieces = shown.into_iter().flat_map(|own| own.lines).flatten();
            pieces.filter(|own| own.is_marked).map(|own| own.text).collect()
        })
    }

    #[test]
    fn the_rule_at_fault_is_marked() {
        let matched = "EX(n):REP(=n,a);REP(=n,b)";
        assert_eq!(marks(matched, "S -> aSbb | ε"), ["aSbb", "aSb"]);
        assert_eq!(marks(matched, "S -> aSb | ε | ba"), ["ba", "S"]);
        assert_eq!(marks(matched, "S -> bSa | ε"), ["bSa", "aSb"]);
        assert_eq!(marks("PALINDROME", "S -> aSa | bSb | a | ε"), ["S", "b"]);
        assert_eq!(marks("PALINDROME", "S -> aSa | bSa | a | ε"), ["SbSa", "bSbb"]);
        assert_eq!(marks(matched, "S -> aSb | ε"), ["", ""]);
        assert_eq!(marks("EX(n):REP(=n,a);REP(=n,b);REP(=n,a)", "S -> aSb | ε"), ["", ""]);
    }

    #[test]
    fn the_transition_at_fault_is_marked() {
        let pda = "start: p\naccept: f\nstack: Z\np -> p: a, ε -> AA\np -> q: ε, ε -> ε\nq -> q: b, A -> ε\nq -> f: ε, Z -> Z";
        assert_eq!(
            marks("EX(n):REP(=n,a);REP(=n,b)", pda),
            ["p → p: a, ε → AA", "p → p: a, ε → A"]
        );
        let dfa = "start: p\naccept: q\np -> q: a\np -> p: b\nq -> q: a\nq -> q: b";
        assert_eq!(marks("END(a)", dfa), ["q → q: b", "q → p: b"]);
    }
}
