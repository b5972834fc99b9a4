//! The order of the methods. No word is reported until both sides have confirmed it as they were
//! written.

use std::rc::Rc;

use super::claims::Claim;
use super::counter::Counter;
use super::listing::Listing;
use super::party::{Party, Side, grammar_of};
use super::reference::{self, Style};
use super::simulation::{Outcome, simulate};
use super::{counter, counting, cover, exponents, induction};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::edit;
use crate::language::semantics::core::{Id, Store};
use crate::language::syntax::Expr;
use crate::solve::automata::{Dfa, Direction};
use crate::solve::decide::emptiness::Finding;
use crate::solve::decide::regular::{Attempt, Bound, Compiler};
use crate::solve::decide::{self, Comparison, Proof};
use crate::solve::grammars::Cfg;

/// Steps for one try of one method: where a word already differs, at first, and at last.
const BRIEF: u64 = 250_000;
const QUICK: u64 = 2_000_000;
const THOROUGH: u64 = 25_000_000;
const MAX_LISTED_LEN: usize = 60;
const RANDOM_WORDS: usize = 400;

/// Whether the solution has a word, and whether the attempt has it.
pub type Membership<'a> = dyn FnMut(&[Letter], &Budget) -> Limited<[bool; 2]> + 'a;

struct Route<'a, 'm> {
    alphabet: &'a Alphabet,
    compiler: Compiler,
    /// The solution and the attempt.
    parties: Rc<[Party<'a>; 2]>,
    membership: &'a mut Membership<'m>,
    /// For the words only in the solution, and those only in the attempt.
    findings: [Finding; 2],
    listings: [Listing; 2],
    /// Each side's words of the length `listed`, once they are made.
    layers: [Option<Vec<Vec<Letter>>>; 2],
    listed: usize,
}

pub fn compare(
    sides: [Side; 2],
    alphabet: &Alphabet,
    membership: &mut Membership,
    budget: &Budget,
) -> Limited<Comparison> {
    let mut compiler = Compiler::new(Store::new(alphabet));
    let parties = [
        Party::new(sides[0], &mut compiler, alphabet, budget)?,
        Party::new(sides[1], &mut compiler, alphabet, budget)?,
    ];
    let listings =
        [parties[0].listing(&mut compiler, budget)?, parties[1].listing(&mut compiler, budget)?];
    let (parties, findings) = (Rc::new(parties), [Finding::Open, Finding::Open]);
    let mut route = Route {
        alphabet,
        compiler,
        parties,
        membership,
        findings,
        listings,
        layers: [None, None],
        listed: 0,
    };
    route.decide(budget);
    Ok(Comparison::of(&route.findings, route.listed.saturating_sub(1), alphabet))
}

impl Route<'_, '_> {
    fn decide(&mut self, budget: &Budget) {
        if self.parties[0].grammar.is_some() && self.parties[0].grammar == self.parties[1].grammar {
            return self.findings.fill(Finding::None(Proof::Renaming));
        }
        _ = budget.lend(BRIEF / 3, |share| self.short_words(share));
        let first = if self.is_different() { BRIEF } else { QUICK };
        self.prove(first, budget);
        _ = budget.lend(first, |share| self.short_words(share));
        if !self.is_different() {
            _ = budget.lend(QUICK, |share| self.random_words(share));
        }
        if !self.is_different() {
            self.prove(THOROUGH, budget);
        }
        if !self.is_different() {
            _ = budget.lend(THOROUGH, |share| self.short_words(share));
        }
    }

    /// Each method gets these steps. One that gives up has found nothing.
    fn prove(&mut self, steps: u64, budget: &Budget) {
        let methods = [
            Self::by_automaton,
            Self::by_conditions,
            Self::by_exponents,
            Self::by_induction,
            Self::by_derivations,
        ];
        for method in methods {
            for side in [1, 0] {
                if self.findings[side] == Finding::Open
                    && let Ok(finding) =
                        budget.lend(steps.min(budget.left() / 3), |share| method(self, side, share))
                {
                    _ = budget.lend(THOROUGH, |share| self.record(side, finding, share));
                }
            }
        }
    }

    fn is_different(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding, Finding::Word(_)))
    }

    fn record(&mut self, side: usize, finding: Finding, budget: &Budget) -> Limited<()> {
        match finding {
            Finding::Word(word) => {
                let is_confirmed = self.offer(&word, budget)?;
                debug_assert!(is_confirmed, "{word:?} does not differ");
            }
            own if self.findings[side] == Finding::Open => self.findings[side] = own,
            _ => {}
        }
        Ok(())
    }

    /// Whether the word differs. It is kept unless a shorter one is known on its side.
    fn offer(&mut self, word: &[Letter], budget: &Budget) -> Limited<bool> {
        let [in_solution, in_attempt] = (self.membership)(word, budget)?;
        let finding = &mut self.findings[usize::from(in_attempt)];
        if in_solution != in_attempt
            && !matches!(finding, Finding::Word(known) if (known.len(), &known[..]) <= (word.len(), word))
        {
            debug_assert!(!matches!(finding, Finding::None(_)), "{word:?} refutes {finding:?}");
            *finding = Finding::Word(word.into());
        }
        Ok(in_solution != in_attempt)
    }

    /// Goes on through both sides' own words, as long as one could be the first to differ.
    fn short_words(&mut self, budget: &Budget) -> Limited<()> {
        let is_wanted = |finding: &Finding, len: usize| match finding {
            Finding::Word(word) => word.len() >= len,
            own => *own == Finding::Open,
        };
        while self.listed <= MAX_LISTED_LEN
            && self.findings.iter().any(|own| is_wanted(own, self.listed))
        {
            for (layer, listing) in
                self.layers.iter_mut().zip(&mut self.listings).filter(|it| it.0.is_none())
            {
                *layer = Some(listing.layer(self.listed, &self.compiler.store, budget)?);
            }
            let layers = self.layers.each_ref().map(|own| own.as_deref().unwrap_or_default());
            let first_only = |side: usize| {
                layers[side]
                    .iter()
                    .find(|word| layers[1 - side].binary_search(word).is_err())
                    .cloned()
            };
            let words = [0, 1].map(|side| {
                first_only(side).filter(|_| is_wanted(&self.findings[side], self.listed))
            });
            for (side, word) in words.into_iter().enumerate() {
                word.map_or(Ok(()), |word| {
                    self.record(side, Finding::Word(word), &Budget::new(THOROUGH))
                })?;
            }
            (self.layers, self.listed) = ([None, None], self.listed + 1);
        }
        Ok(())
    }

    /// Longer members of each side, from a fixed seed.
    fn random_words(&mut self, budget: &Budget) -> Limited<()> {
        let (parties, mut random) = (self.parties.clone(), fastrand::Rng::with_seed(0));
        for round in 0..RANDOM_WORDS {
            let Some(grammar) = parties[round % 2]
                .grammar
                .as_ref()
                .filter(|_| self.findings[round % 2] == Finding::Open)
            else {
                continue;
            };
            let (shortest, mut freedom) = (grammar.shortest(budget)?, 6 + round / 12);
            let choose = |own: usize| {
                freedom = freedom.saturating_sub(1);
                let (forms, ending) = (&grammar.rules[own], shortest[own].map_or(0, |it| it.1));
                // Two draws make a long word likelier.
                let drawn = [(); 2]
                    .map(|()| random.usize(..forms.len()))
                    .into_iter()
                    .find(|&it| it != ending);
                drawn.filter(|_| freedom > 0).unwrap_or(ending)
            };
            if shortest[0].is_some() {
                self.offer(&grammar.derive(0, budget, choose)?, budget)?;
            }
        }
        Ok(())
    }

    /// Whether a side has a word that the other, regular one lacks. This decides it.
    fn by_automaton(&mut self, side: usize, budget: &Budget) -> Attempt<Finding> {
        let (Some(grammar), Some(dfa)) = (&self.parties[side].grammar, &self.parties[1 - side].dfa)
        else {
            return Ok(Finding::Open);
        };
        Ok(word_outside(grammar, dfa, budget)?
            .map_or(Finding::None(Proof::Automata), Finding::Word))
    }

    /// A grammar against Nile: its words must meet each condition, and each may take another method.
    fn by_conditions(&mut self, side: usize, budget: &Budget) -> Attempt<Finding> {
        let parties = self.parties.clone();
        let Side::Grammar(grammar) = parties[side].side else { return Ok(Finding::Open) };
        'forms: for &node in &parties[1 - side].nodes {
            let mut proof = Proof::Automata;
            for &condition in self.compiler.store.conjuncts(node).iter() {
                match budget
                    .lend(budget.left() / 2, |share| self.by_condition(grammar, condition, share))
                {
                    Ok(Finding::None(own)) => proof = proof.max(own),
                    Ok(Finding::Word(word)) => return Ok(Finding::Word(word)),
                    _ => continue 'forms,
                }
            }
            return Ok(Finding::None(proof));
        }
        Ok(Finding::Open)
    }

    fn by_condition(&mut self, grammar: &Cfg, condition: Id, budget: &Budget) -> Attempt<Finding> {
        if let Some(each) = counter::of_each_prefix(&self.compiler.store, condition)
            && counter::holds_in_prefixes(&self.compiler.store, grammar, each, budget)?
        {
            return Ok(Finding::None(Proof::Prefixes));
        }
        if let Ok(finding) = counting::examine(&mut self.compiler, grammar, !condition, budget) {
            return Ok(finding);
        }
        let is_bounded =
            exponents::is_bounded(&*self.compiler.outline(condition, Bound::Upper, budget)?);
        match grammar_of(&mut self.compiler, condition, Style::LeftToRight, budget)
            .filter(|_| !is_bounded)
        {
            Some(large) => self.includes(&[large], std::slice::from_ref(grammar), budget),
            None => Ok(Finding::Open),
        }
    }

    /// Within a bounded frame, both sides are Nile. Outside it, each must have all words or none.
    fn by_exponents(&mut self, side: usize, budget: &Budget) -> Attempt<Finding> {
        let parties = self.parties.clone();
        let (small, large) = (&parties[side], &parties[1 - side]);
        let Some(frame) = self.frame(budget)? else { return Ok(Finding::Open) };
        let outside = Dfa::clone(&frame).complement();
        let is_inside = small
            .outline(&mut self.compiler, budget)?
            .intersection(&outside, budget)?
            .minimized(budget)?
            .is_empty();
        let mut proof = Proof::Bounded;
        if !is_inside {
            let has_all = |compiler: &mut Compiler| {
                let others = large
                    .nodes
                    .last()
                    .map(|&id| compiler.outline(!id, Bound::Upper, budget))
                    .transpose()?;
                others.map_or(Ok(false), |own| {
                    Limited::Ok(own.intersection(&outside, budget)?.minimized(budget)?.is_empty())
                })
            };
            let stray =
                small.grammar.as_ref().map(|own| word_outside(own, &frame, budget)).transpose()?;
            match stray {
                Some(None) => {}
                Some(Some(word)) if self.offer(&word, budget)? => return Ok(Finding::Open),
                _ if has_all(&mut self.compiler)? => {}
                _ if let Some(grammar) = &large.grammar
                    && budget
                        .lend(budget.left() / 3, |share| has_regular(grammar, &outside, share))
                        == Ok(true) =>
                {
                    proof = Proof::Induction
                }
                _ => {
                    let all = [Style::LeftToRight, Style::OutsideIn]
                        .map(|style| reference::of_dfa(&outside, style, budget));
                    let all = all.into_iter().collect::<Attempt<Vec<_>>>()?;
                    let Finding::None(own) =
                        self.includes(large.grammar.as_slice(), &all, budget)?
                    else {
                        return Ok(Finding::Open);
                    };
                    proof = proof.max(own);
                }
            }
        }
        let everything = reference::of_dfa(&frame, Style::LeftToRight, budget)?;
        let framed = |party: &Party, is_inside: bool| -> Attempt<Expr> {
            match party.side {
                Side::Nile(expr) if is_inside => Ok(expr.clone()),
                Side::Nile(expr) => Ok(edit::and([
                    expr.clone(),
                    exponents::within(&everything, &frame, self.alphabet, budget)?,
                ])),
                Side::Grammar(own) => exponents::within(own, &frame, self.alphabet, budget),
            }
        };
        let (small, large) = (framed(small, is_inside)?, framed(large, true)?);
        Ok(match decide::word_outside(&small, &large, self.alphabet, budget) {
            Finding::None(_) => Finding::None(proof),
            other => other,
        })
    }

    /// A bounded language that holds a side, or all that Nile leaves out.
    fn frame(&mut self, budget: &Budget) -> Limited<Option<Rc<Dfa>>> {
        let parties = self.parties.clone();
        let mut outlines = Vec::new();
        for party in parties.iter() {
            outlines.extend(
                budget.lend(budget.left() / 4, |share| party.outline(&mut self.compiler, share)),
            );
            outlines.extend(
                party
                    .nodes
                    .last()
                    .map(|&id| self.compiler.outline(!id, Bound::Upper, budget))
                    .transpose()?,
            );
        }
        budget.spend(outlines.iter().map(|own| 20 * own.states()).sum())?;
        Ok(outlines.into_iter().find(|own| exponents::is_bounded(own) && !own.is_empty()))
    }

    /// That a grammar has all words of a regular language, or of one that a count describes.
    fn by_induction(&mut self, side: usize, budget: &Budget) -> Attempt<Finding> {
        let parties = self.parties.clone();
        let (small, Side::Grammar(grammar)) = (&parties[side], parties[1 - side].side) else {
            return Ok(Finding::Open);
        };
        let mut holds =
            small.dfa.as_ref().map_or(Ok(false), |dfa| has_regular(grammar, dfa, budget))?;
        for &node in small.nodes.iter().rev().filter(|_| small.dfa.is_none()) {
            let mut counts = self.compiler.store.conjuncts(node).to_vec();
            counts.retain(|&own| {
                self.compiler.small_dfa(own, Direction::Forward, budget).is_none()
                    && Counter::new(&self.compiler.store, &[own], budget).is_some()
            });
            let outline = Dfa::clone(&*small.outline(&mut self.compiler, budget)?);
            if let Some(counter) = Counter::new(&self.compiler.store, &counts, budget)
                && let Some(goal) = counter.claim(outline)
            {
                let needs_empty_word = self.compiler.store.matches(node, &[], budget)?;
                holds =
                    induction::has_all(grammar, &goal, needs_empty_word, &counter.weights, budget)?;
                break;
            }
        }
        Ok(if holds { Finding::None(Proof::Induction) } else { Finding::Open })
    }

    fn by_derivations(&mut self, side: usize, budget: &Budget) -> Attempt<Finding> {
        let parties = self.parties.clone();
        let [small, large] =
            [side, 1 - side].map(|own| parties[own].grammars(&mut self.compiler, budget));
        self.includes(&large, &small, budget)
    }

    /// Each list has one language, in several shapes.
    fn includes(&mut self, large: &[Cfg], small: &[Cfg], budget: &Budget) -> Attempt<Finding> {
        let pairs = || large.iter().flat_map(|large| small.iter().map(move |small| (large, small)));
        if pairs().any(|(large, small)| {
            budget.lend(budget.left() / 8, |share| cover::covers(large, small, share)) == Ok(true)
        }) {
            return Ok(Finding::None(Proof::Derivations));
        }
        let letters = self.alphabet.size();
        for (slack, is_mirrored) in
            [(0, false), (0, true), (1, false), (1, true), (3, false), (3, true)]
        {
            for (large, small) in pairs() {
                let [large, small] = [large, small]
                    .map(|own| if is_mirrored { own.mirrored() } else { own.clone() });
                match budget.lend(budget.left() / 3, |share| {
                    simulate(&large, &small, letters, slack, share)
                }) {
                    Ok(Outcome::Follows) => return Ok(Finding::None(Proof::Derivations)),
                    Ok(Outcome::LostAt(mut word)) => {
                        if is_mirrored {
                            word.reverse();
                        }
                        if self.offer(&word, budget)? {
                            return Ok(Finding::Open);
                        }
                    }
                    Err(_) => {}
                }
            }
        }
        Ok(Finding::Open)
    }
}

/// A shortest word of the grammar that the automaton rejects.
fn word_outside(grammar: &Cfg, dfa: &Dfa, budget: &Budget) -> Limited<Option<Vec<Letter>>> {
    let rest = grammar.within(&dfa.clone().complement(), budget)?;
    let shortest = rest.shortest(budget)?;
    shortest[0]
        .map(|_| rest.derive(0, budget, |own| shortest[own].map_or(0, |it| it.1)))
        .transpose()
}

fn has_regular(grammar: &Cfg, dfa: &Dfa, budget: &Budget) -> Limited<bool> {
    let (goal, weights) = (Claim::regular(dfa.clone()), vec![0; dfa.letters()]);
    induction::has_all(grammar, &goal, dfa.is_accepting(0), &weights, budget)
}
