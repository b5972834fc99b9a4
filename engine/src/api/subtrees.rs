//! `subtrees`: an expression's tree, and each box in it as a language of its own.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_nile};
use super::{ApiError, ErrorKind, Op, Progress};
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::edit::{exists, free_variables};
use crate::language::syntax::{Expr, Part};
use crate::say;
use crate::sentences::describe;
use crate::tutor::explain::diff::{Change, MarkedTree};

/// Each subtree is spelt out, which takes time quadratic in this.
const MAX_TREE_NODES: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubtreesRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubtreesResponse {
    /// Nothing is marked.
    pub tree: MarkedTree,
    /// The boxes of `tree` that denote a language, and not a number. The root comes first.
    pub subtrees: Vec<Subtree>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subtree {
    pub node: usize,
    /// It stands alone, so `inspect` gives its automaton.
    pub nile: String,
    pub text: String,
    /// Names the variables from further up that `nile` binds anew.
    pub note: Option<String>,
}

impl Op for SubtreesRequest {
    type Response = SubtreesResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<SubtreesResponse, ApiError> {
        let lang = self.lang;
        let alphabet = read_alphabet(&self.alphabet, lang)?;
        let expr = read_nile(&self.nile, &alphabet, lang).map_err(|own| own.in_field("nile"))?;
        let parts: Vec<_> = expr.parts().collect();
        if parts.len() > MAX_TREE_NODES {
            let message = say!(
                lang,
                "This expression is too large to take apart. The limit is {MAX_TREE_NODES} nodes.",
                "Dieser Ausdruck ist zu groß, um ihn zu zerlegen. Die Grenze liegt bei {MAX_TREE_NODES} Knoten."
            );
            return Err(ApiError::new(ErrorKind::Limit, message).in_field("nile"));
        }
        let tree = MarkedTree::new(&expr, &vec![Change::Same; parts.len()]);
        let subtrees = tree.tree.iter().filter_map(|own| match parts[own.node] {
            Part::Expr(x) => Some(Subtree::new(own.node, x, &alphabet, lang)),
            _ => None,
        });
        Ok(SubtreesResponse { subtrees: subtrees.collect(), tree })
    }
}

impl Subtree {
    fn new(node: usize, x: &Expr, alphabet: &Alphabet, lang: Lang) -> Self {
        let free = free_variables(x);
        let closed = free.iter().fold(x.clone(), |body, name| exists(name, None, body));
        let note = (!free.is_empty()).then(|| {
            let names = Vec::from_iter(free.iter().rev().map(String::as_str)).join(", ");
            say!(
                lang,
                "This part depends on {names} from further up. Here, any value is allowed.",
                "Dieser Teil hängt von {names} weiter oben ab. Hier ist jeder Wert erlaubt."
            )
        });
        let text = describe::sentence(&closed, alphabet, lang).to_string();
        Self { node, nile: closed.to_string(), text, note }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::random::{Generator, Level};

    fn subtrees(nile: &str) -> Vec<Subtree> {
        let request = SubtreesRequest { alphabet: "ab".into(), lang: Lang::En, nile: nile.into() };
        request.run(&mut |_| {}).unwrap().subtrees
    }

    #[test]
    fn a_variable_from_further_up_is_bound_anew() {
        let found = subtrees("EX(i):REP(=i,a);b");
        let shown: Vec<_> = found.iter().map(|own| (&*own.nile, own.note.is_some())).collect();
        let whole = "EX(i):REP(=i,a);b";
        assert_eq!(
            shown,
            [(whole, false), (whole, true), ("EX(i):REP(=i,a)", true), ("a", false), ("b", false)]
        );
        assert_eq!(found[4].text, "Only the word b.");
    }

    #[test]
    fn a_tree_too_large_to_draw_is_refused() {
        let nile = ["a"; MAX_TREE_NODES].join("|");
        let request = SubtreesRequest { alphabet: "ab".into(), lang: Lang::En, nile };
        assert_eq!(request.run(&mut |_| {}).unwrap_err().kind, ErrorKind::Limit);
    }

    #[test]
    fn every_subtree_parses_alone() {
        let mut generator = Generator::new(2, "ab", Level::Words);
        for _ in 0..200 {
            for Subtree { nile, .. } in subtrees(&generator.expr(2).to_string()) {
                assert!(read_nile(&nile, &generator.alphabet, Lang::En).is_ok(), "{nile}");
            }
        }
    }
}
