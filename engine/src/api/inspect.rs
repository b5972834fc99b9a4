//! `inspect`: all that the workbench shows about one Nile expression.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::samples::samples;
use super::{ApiError, Op, Progress};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::definitions::{Draft, Reader};
use crate::language::syntax::{Expr, ExprKind, Part, Piece, Style};
use crate::notation::{Notation, Shown};
use crate::say;
use crate::solve::decide;

pub const MAX_DRAWN_STATES: usize = 40;
/// This runs as someone types.
const STEPS: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InspectRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InspectResponse {
    pub ascii: Vec<Piece>,
    pub paper: Vec<Piece>,
    pub notes: Vec<String>,
    /// With holes, only words that do not depend on them.
    pub members: Vec<String>,
    pub non_members: Vec<String>,
    pub automaton: InspectedAutomaton,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InspectedAutomaton {
    /// The minimal one.
    Dfa(Shown),
    TooLarge {
        states: usize,
    },
    /// The language was not found to be regular.
    Unknown,
}

impl Op for InspectRequest {
    type Response = InspectResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<InspectResponse, ApiError> {
        let Self { alphabet, lang, nile } = self;
        let alphabet = read_alphabet(&alphabet, lang)?;
        let draft = Reader::new(&alphabet).with_holes().read(&nile);
        let draft = draft.map_err(|errors| ApiError::draft(&nile, &errors, lang))?;
        let dfa = draft
            .holes
            .is_empty()
            .then(|| decide::minimal_dfa(&draft.expr, &alphabet, &Budget::new(STEPS)));
        let automaton = match dfa.flatten() {
            None => InspectedAutomaton::Unknown,
            Some(dfa) if dfa.states() > MAX_DRAWN_STATES => {
                InspectedAutomaton::TooLarge { states: dfa.states() }
            }
            Some(dfa) => InspectedAutomaton::Dfa(Notation::of_dfa(&dfa, &alphabet).show(lang)),
        };
        Ok(InspectResponse {
            ascii: draft.pieces(Style::Ascii),
            paper: draft.pieces(Style::Paper),
            notes: notes(&draft, &alphabet, lang),
            members: samples(&draft.surely(), true, &alphabet),
            non_members: samples(&draft.possibly(), false, &alphabet),
            automaton,
        })
    }
}

fn notes(draft: &Draft, alphabet: &Alphabet, lang: Lang) -> Vec<String> {
    if !draft.holes.is_empty() {
        return vec![say!(
            lang,
            "Some parts are still informal. The sample words are those that do not depend on them.",
            "Einige Teile sind noch informell. Die Beispielwörter hängen nicht von ihnen ab."
        )];
    }
    let budget = Budget::new(STEPS);
    let never_one_symbol = |body: &Expr| {
        let one_symbol = ExprKind::And(vec![ExprKind::Any.into(), body.clone()]).into();
        // A variable from outside makes it no expression of its own.
        body.as_choice_of_words().is_none()
            && crate::language::syntax::check(body, alphabet).is_empty()
            && decide::equivalent(&one_symbol, &ExprKind::False.into(), alphabet, &budget)
                == Some(true)
    };
    let note = |part| match part {
        Part::Expr(at @ Expr { kind: ExprKind::At(_, body), .. }) if never_one_symbol(body) => {
            Some(say!(
                lang,
                "{at} never holds: AT looks at one symbol, and {body} matches no single symbol. RANGE looks at several.",
                "{at} gilt nie: AT betrachtet ein einzelnes Zeichen, und {body} passt auf keines. RANGE betrachtet mehrere."
            ))
        }
        _ => None,
    };
    draft.expr.parts().filter_map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inspect(nile: &str) -> InspectResponse {
        InspectRequest { alphabet: "ab".into(), lang: Lang::En, nile: nile.into() }
            .run(&mut |_| {})
            .unwrap()
    }

    #[test]
    fn a_small_automaton_is_drawn_and_the_others_say_why_not() {
        let InspectedAutomaton::Dfa(shown) = inspect("END(a)").automaton else { panic!() };
        assert_eq!(
            shown.table.unwrap().rows,
            [["q₀ (initial)", "q₁", "q₀"], ["q₁ (accepting)", "q₁", "q₀"]]
        );
        assert_eq!(inspect("AT(LEN-5,a)").automaton, InspectedAutomaton::TooLarge { states: 64 });
        assert_eq!(inspect("PALINDROME").automaton, InspectedAutomaton::Unknown);
    }

    #[test]
    fn samples_reach_long_words_and_respect_holes() {
        assert_eq!(inspect("REP(=30,a)").members, ["a".repeat(30)]);
        let draft = inspect("EPS|(LEN>=2&?\"odd\")");
        assert_eq!(
            (draft.members, draft.non_members),
            (vec![String::new()], vec!["a".into(), "b".into()])
        );
        assert!(draft.ascii.iter().any(|piece| piece.text == "?\"odd\""));
    }

    #[test]
    fn a_position_that_can_never_match_gets_a_note() {
        let counts = ["AT(1,a;b)", "AT(1,ab)", "AT(1,!a)", "EX(u):AT(1,u)"]
            .map(|nile| inspect(nile).notes.len());
        assert_eq!(counts, [1, 0, 0, 0]);
    }
}
