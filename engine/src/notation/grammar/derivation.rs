//! A leftmost derivation, as a row of forms and as a tree.

use super::{Atom, Grammar, opening_word};
use crate::notation::view::{DeadEnd, ParseNode, Piece, Role};

impl Grammar {
    /// The leftmost derivation by these rules.
    pub(in crate::notation) fn replay(&self, rules: &[usize]) -> Vec<Vec<Piece>> {
        self.forms(rules).iter().map(|form| self.typeset(form)).collect()
    }

    /// These rules start a derivation of as much of the word as any do.
    pub(in crate::notation) fn dead_end(&self, rules: &[usize], word: &str) -> DeadEnd {
        let forms = self.forms(rules);
        let fitting = |form: &Vec<Atom>| {
            opening_word(form).0.chars().zip(word.chars()).take_while(|it| it.0 == it.1).count()
        };
        let fits = forms.iter().map(fitting).max().unwrap_or(0);
        DeadEnd { forms: forms.iter().map(|form| self.typeset(form)).collect(), fits }
    }

    fn forms(&self, rules: &[usize]) -> Vec<Vec<Atom>> {
        let mut forms = vec![vec![Atom::Variable(0)]];
        for &rule in rules {
            let mut form = forms[forms.len() - 1].clone();
            let leftmost = opening_word(&form).0.chars().count();
            form.splice(leftmost..=leftmost, self.rules[rule].1.iter().copied());
            forms.push(form);
        }
        forms
    }

    /// In preorder.
    pub(crate) fn tree(&self, rules: &[usize]) -> Vec<ParseNode> {
        let (mut nodes, mut rules, mut waiting) =
            (Vec::new(), rules.iter(), vec![(0, Atom::Variable(0))]);
        while let Some((depth, atom)) = waiting.pop() {
            nodes.push(ParseNode { depth, label: self.piece(&atom) });
            if let (Atom::Variable(_), Some(&rule)) = (atom, rules.as_slice().first()) {
                rules.next();
                let right = &self.rules[rule].1;
                waiting.extend(right.iter().rev().map(|&own| (depth + 1, own)));
                nodes.extend(right.is_empty().then(|| ParseNode {
                    depth: depth + 1,
                    label: Piece::new("ε", Role::Operator),
                }));
            }
        }
        nodes
    }

    /// From each rule's variable and its place among that variable's rules.
    pub(crate) fn numbered(&self, derivation: &[(usize, usize)]) -> Vec<usize> {
        let number = |&(left, place): &(usize, usize)| {
            (0..self.rules.len()).filter(|&rule| self.rules[rule].0 == left).nth(place)
        };
        derivation.iter().filter_map(number).collect()
    }
}
