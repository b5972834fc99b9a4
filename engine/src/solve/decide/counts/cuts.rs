//! Where the cuts of concatenations and factors go.
//!
//! A lemma ties a mark to its place. It holds on every word for some choice of that mark, and speaks
//! only of marks that don't depend on it. So lemmas never rule out a word.

use std::rc::Rc;

use super::unknowns::{END, Mark, START, Scope, Stretch, Unknown, Unknowns, WHOLE};
use crate::base::arithmetic::{Formula, Relation, Sum};
use crate::base::budget::Limited;
use crate::language::semantics::core::{Amount, Id};
use crate::solve::automata::{Direction, Splits};
use crate::solve::decide::regular::{Bound, in_reading_order};

/// The automaton tries every subset of the marks at every step.
const MAX_MARKS: usize = 6;
const MAX_CROSSINGS: usize = 3;

/// Where a denied cut is tried, beyond the ends of its stretch.
#[derive(Clone, Copy, PartialEq)]
pub enum Guesses {
    None,
    /// At the marks that the goal asserts or fixes. All later kinds include these.
    KnownMarks,
    /// Where a comparison that depends on the cut just becomes true.
    Crossings,
    /// At the first and the last place that the operands' outlines allow.
    Extremes,
    /// At one free mark alone, to see which comparisons depend on it.
    Probe,
}

#[derive(Clone, PartialEq)]
pub enum Cut {
    /// After the first operand of this concatenation.
    Of(Id, Stretch),
    /// This far into the stretch.
    At(Sum, Stretch),
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    /// The only place that the cut can have.
    Fixed(Cut),
    Witness(Cut, Scope),
    Extreme(Cut, usize),
    Probe(Cut),
    Crossing(usize),
}

impl Cut {
    fn stretch(&self) -> Stretch {
        let (Self::Of(_, stretch) | Self::At(_, stretch)) = self;
        *stretch
    }
}

impl Unknowns<'_> {
    /// Holds for some marks on every word of the goal. `None` if this round adds nothing new.
    pub fn formula(&mut self, guesses: Guesses) -> Limited<Option<Formula>> {
        let mut formula =
            self.pass(if guesses == Guesses::None { guesses } else { Guesses::KnownMarks })?;
        self.pool = (END + 1..self.marks.len() + 2).collect();
        if guesses == Guesses::Crossings && !self.find_crossings()? {
            return Ok(None);
        }
        if guesses != Guesses::None {
            formula = self.pass(guesses)?;
        }
        if guesses == Guesses::Extremes
            && !self.marks.iter().any(|origin| matches!(origin, Origin::Extreme(..)))
        {
            return Ok(None);
        }
        self.formulas.all([&self.lemmas[..], &[formula]].concat()).map(Some)
    }

    fn pass(&mut self, guesses: Guesses) -> Limited<Formula> {
        self.guesses = guesses;
        self.translated.clear();
        self.translate(self.goal, Bound::Upper, WHOLE, &Scope::new())
    }

    /// The mark for `origin`, with its lemma if it is new. `None` if there are too many.
    fn mark(
        &mut self,
        origin: Origin,
        lemma: impl FnOnce(&mut Self, Mark) -> Limited<Formula>,
    ) -> Limited<Option<Mark>> {
        if let Some(index) = self.marks.iter().position(|own| *own == origin) {
            return Ok(Some(index + 2));
        }
        if self.marks.len() == MAX_MARKS {
            return Ok(None);
        }
        self.marks.push(origin);
        let mark = self.marks.len() + 1;
        let lemma = lemma(self, mark)?;
        self.lemmas.push(lemma);
        Ok(Some(mark))
    }

    /// `premise` implies that `mark` lies in the stretch and `conclusion` holds. Where the premise fails,
    /// the mark goes to the start, so that the automaton needn't guess it.
    fn lemma(
        &mut self,
        premise: Formula,
        mark: Mark,
        [from, to]: Stretch,
        conclusion: Formula,
    ) -> Limited<Formula> {
        let cases = [
            [self.ordered(&[from, to])?, premise, self.ordered(&[from, mark, to])?, conclusion],
            [
                self.ordered(&[from, to])?,
                !premise,
                self.ordered(&[from, mark, from])?,
                Formula::TRUE,
            ],
            [
                !self.ordered(&[from, to])?,
                self.ordered(&[mark, START])?,
                Formula::TRUE,
                Formula::TRUE,
            ],
        ];
        self.formulas.any_of(cases, |formulas, case| formulas.all(case))
    }

    fn guessed(&mut self, cut: Cut) -> Limited<Vec<Mark>> {
        self.is_rough = true;
        if self.guesses == Guesses::Probe {
            return Ok(self
                .mark(Origin::Probe(cut), |_, _| Ok(Formula::TRUE))?
                .into_iter()
                .collect());
        }
        let crossings = self.crossings.iter().filter(|(own, _)| *own == cut).map(|&(_, mark)| mark);
        let mut marks: Vec<Mark> = self
            .pool
            .iter()
            .copied()
            .filter(|_| self.guesses != Guesses::None)
            .chain(crossings)
            .chain(cut.stretch())
            .collect();
        marks.sort_unstable();
        marks.dedup();
        Ok(marks)
    }

    pub fn concat(
        &mut self,
        id: Id,
        parts: &[Id],
        bound: Bound,
        stretch: Stretch,
        scope: &Scope,
    ) -> Limited<Option<Formula>> {
        let [head, tail] = self.head_and_tail(parts)?;
        let outlines = [self.outline(head, Bound::Upper)?, self.outline(tail, Bound::Upper)?];
        let splits = Splits::new(&outlines[0], &outlines[1], self.formulas.budget)?;
        let ([from, to], cut) = (stretch, Cut::Of(id, stretch));
        let can_split = self.accepts(Rc::new(splits.whole), stretch)?;
        let marks = if splits.is_unique {
            let fixed = self.mark(Origin::Fixed(cut), |unknowns, mark| {
                let sides = [
                    unknowns.accepts(outlines[0].clone(), [from, mark])?,
                    unknowns.accepts(outlines[1].clone(), [mark, to])?,
                ];
                let sides = unknowns.formulas.all(sides)?;
                unknowns.lemma(can_split, mark, stretch, sides)
            });
            Vec::from_iter(fixed?)
        } else if bound == Bound::Upper {
            let is_rigid = scope.iter().all(|&(_, var)| self.is_rigid(var));
            Vec::from_iter(if is_rigid {
                self.mark(Origin::Witness(cut, scope.clone()), |_, _| Ok(Formula::TRUE))?
            } else {
                None
            })
        } else {
            let mut marks = self.guessed(cut.clone())?;
            let wants_extremes = self.guesses == Guesses::Extremes;
            for (index, extreme) in
                splits.extremes.into_iter().enumerate().filter(|_| wants_extremes)
            {
                marks.extend(self.mark(
                    Origin::Extreme(cut.clone(), index),
                    |unknowns, mark| {
                        let is_extreme = unknowns.truth(Unknown::Accepts(
                            Rc::new(extreme),
                            stretch,
                            Some(mark),
                        ))?;
                        unknowns.lemma(can_split, mark, stretch, is_extreme)
                    },
                )?);
            }
            marks
        };
        if marks.is_empty() {
            return Ok(None);
        }
        let mut cases = Vec::new();
        for mark in marks {
            let parts = [
                self.ordered(&[from, mark, to])?,
                self.translate(head, bound, [from, mark], scope)?,
                self.translate(tail, bound, [mark, to], scope)?,
            ];
            cases.push(self.formulas.all(parts)?);
        }
        let some_cut = self.formulas.any(cases)?;
        self.formulas.and(can_split, some_cut).map(Some)
    }

    /// In the order of reading. Neighbours that are regular together need no cut between them.
    fn head_and_tail(&mut self, parts: &[Id]) -> Limited<[Id; 2]> {
        let parts = in_reading_order(parts, self.direction);
        let joined = |unknowns: &mut Self, range: &[Id]| {
            unknowns.compiler.store.concat(in_reading_order(range, unknowns.direction))
        };
        let mut len = 1;
        while len + 1 < parts.len()
            && joined(self, &parts[..=len]).is_ok_and(|head| self.automaton(head).is_some())
        {
            len += 1;
        }
        Ok([joined(self, &parts[..len])?, joined(self, &parts[len..])?])
    }

    pub fn between(
        &mut self,
        cuts: &[Amount; 2],
        body: Id,
        bound: Bound,
        stretch: Stretch,
        scope: &Scope,
    ) -> Limited<Option<Formula>> {
        let (Some(first), Some(second)) =
            (self.sum(&cuts[0], stretch, scope)?, self.sum(&cuts[1], stretch, scope)?)
        else {
            return Ok(None);
        };
        let len = self.length(stretch)?;
        let [near, far] = if self.direction == Direction::Forward {
            [first, second]
        } else {
            [len.minus(&second)?, len.minus(&first)?]
        };
        let in_range = [
            self.formulas.at_most(&Sum::number(0), &near)?,
            self.formulas.at_most(&near, &far)?,
            self.formulas.at_most(&far, &len)?,
        ];
        let in_range = self.formulas.all(in_range)?;

        // Each case is a condition on the marks, and the node that must then hold on a stretch.
        let mut cases = Vec::new();
        if let Some(width) = far.minus(&near)?.as_number() {
            let store = &mut self.compiler.store;
            let exact = store
                .length_is(&Amount::number(width))
                .and_then(|has_width| store.and([has_width, body]))?;
            let onward = store.concat(in_reading_order(&[exact, Id::ALL], self.direction))?;
            let backward = store.concat(in_reading_order(&[Id::ALL, exact], self.direction))?;
            cases.extend(
                self.places(&near, stretch)?
                    .into_iter()
                    .map(|(mark, there)| (there, onward, [mark, stretch[1]])),
            );
            if !near.keys().all(|var| self.is_rigid(var)) && self.guesses != Guesses::Probe {
                cases.extend(
                    self.places(&far, stretch)?
                        .into_iter()
                        .map(|(mark, there)| (there, backward, [stretch[0], mark])),
                );
            }
        } else {
            let ends = self.places(&far, stretch)?;
            for (from, starts_there) in self.places(&near, stretch)? {
                for &(to, ends_there) in &ends {
                    let parts = [starts_there, ends_there, self.ordered(&[from, to])?];
                    cases.push((self.formulas.all(parts)?, body, [from, to]));
                }
            }
        }
        let mut verdicts = Vec::new();
        for (condition, node, inner) in
            cases.into_iter().filter(|(condition, ..)| *condition != Formula::FALSE)
        {
            let holds = self.translate(node, bound, inner, scope)?;
            verdicts.push(self.formulas.and(condition, holds.negated_if(bound == Bound::Upper))?);
        }
        // Upward: no case refutes it. Downward: some case shows it.
        let some = self.formulas.any(verdicts)?;
        self.formulas.and(in_range, some.negated_if(bound == Bound::Upper)).map(Some)
    }

    /// Marks, each with a condition under which it lies `offset` into the stretch, if that is in range.
    fn places(&mut self, offset: &Sum, stretch: Stretch) -> Limited<Vec<(Mark, Formula)>> {
        let len = self.length(stretch)?;
        let is_there = |unknowns: &mut Self, mark| {
            unknowns
                .length([stretch[0], mark])
                .and_then(|own| unknowns.formulas.equal(&own, offset))
        };
        let cut = Cut::At(offset.clone(), stretch);
        let fixed =
            if let Some(end) = [Sum::number(0), len.clone()].iter().position(|end| end == offset) {
                Some(stretch[end])
            } else if offset.keys().all(|var| self.is_rigid(var)) {
                self.mark(Origin::Fixed(cut.clone()), |unknowns, mark| {
                    let in_range = [
                        unknowns.formulas.at_most(&Sum::number(0), offset)?,
                        unknowns.formulas.at_most(offset, &len)?,
                    ];
                    let (in_range, is_there) =
                        (unknowns.formulas.all(in_range)?, is_there(unknowns, mark)?);
                    unknowns.lemma(in_range, mark, stretch, is_there)
                })?
            } else {
                None
            };
        if let Some(mark) = fixed {
            return Ok(vec![(mark, Formula::TRUE)]);
        }
        let marks = self.guessed(cut)?;
        let place = |mark| {
            let parts = [self.ordered(&[stretch[0], mark, stretch[1]])?, is_there(self, mark)?];
            Ok((mark, self.formulas.all(parts)?))
        };
        marks.into_iter().map(place).collect()
    }

    /// Adds a mark for each comparison that depends on one denied cut. Returns whether there is one.
    fn find_crossings(&mut self) -> Limited<bool> {
        let (known, lemmas) = (self.marks.len(), self.lemmas.len());
        let probed = self.pass(Guesses::Probe)?;
        let probes = self.marks.split_off(known);
        self.lemmas.truncate(lemmas);
        let mut literals = self.formulas.literals(probed)?;
        literals.sort_by_key(|(atom, _)| atom.relation != Relation::Zero);
        for (atom, negated) in literals {
            let marks: Option<Vec<Mark>> = atom
                .sum
                .keys()
                .map(|var| {
                    if let Unknown::Before(mark, _) = *self.meaning(var) {
                        Some(mark)
                    } else {
                        None
                    }
                })
                .collect();
            let new: Vec<Mark> =
                marks.into_iter().flatten().filter(|&mark| mark >= known + 2).collect();
            let Some(&probe) = new.first().filter(|&&probe| new.iter().all(|&mark| mark == probe))
            else {
                continue;
            };
            let Origin::Probe(cut) = &probes[probe - known - 2] else { continue };
            let depends_on_probes = cut.stretch().iter().any(|&mark| mark >= known + 2);
            if depends_on_probes
                || matches!(atom.relation, Relation::MultipleOf(_))
                || self.crossings.len() == MAX_CROSSINGS
            {
                continue;
            }
            // The goal denies the cut, so the comparison that the cut needs has the opposite sign.
            let sum = if negated || atom.relation == Relation::Zero {
                atom.sum.clone()
            } else {
                atom.sum.negated().offset(-1)?
            };
            if let Some(mark) = self
                .mark(Origin::Crossing(self.crossings.len()), |unknowns, mark| {
                    unknowns.crossing(&sum, probe, mark, cut.stretch())
                })?
            {
                self.crossings.push((cut.clone(), mark));
            }
        }
        Ok(!self.crossings.is_empty())
    }

    /// A sum that moves by at most `step` a letter, and is on both sides of 0 at the ends of the
    /// stretch, lies in `0..step` somewhere.
    fn crossing(
        &mut self,
        sum: &Sum,
        probe: Mark,
        mark: Mark,
        stretch: Stretch,
    ) -> Limited<Formula> {
        let mut weights = vec![0; self.compiler.store.letters];
        for &(var, factor) in sum.terms() {
            if let Unknown::Before(own, letter) = *self.meaning(var)
                && own == probe
            {
                weights[usize::from(letter)] = factor;
            }
        }
        let step = weights.iter().fold(1, |step, weight| weight.abs().max(step));
        let mut at = |place| {
            sum.minus(&self.weighed(&weights, [START, probe])?)?
                .plus(&self.weighed(&weights, [START, place])?)
        };
        let (first, last, there, zero) =
            (at(stretch[0])?, at(stretch[1])?, at(mark)?, Sum::number(0));
        let mut ascending = |sums: [&Sum; 3]| {
            let steps = [
                self.formulas.at_most(sums[0], sums[1])?,
                self.formulas.at_most(sums[1], sums[2])?,
            ];
            self.formulas.all(steps)
        };
        let (rises, falls, is_close) = (
            ascending([&first, &zero, &last])?,
            ascending([&last, &zero, &first])?,
            ascending([&zero, &there, &Sum::number(step - 1)])?,
        );
        let crosses = self.formulas.or(rises, falls)?;
        self.lemma(crosses, mark, stretch, is_close)
    }
}
