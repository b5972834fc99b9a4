//! ```text
//! conditions = implied {("," | "where" | "for some") implied}
//! implied    = either [("⇒" | "⇔") either]
//! either     = each {"or" each}
//! each       = single {"and" single}
//! single     = "¬" single | "(" conditions ")" | words claim | sum {"," sum} claim
//! ```

use super::bind::Condition;
use super::reader::Reader;
use crate::language::syntax::{Comparison, Expr, ExprKind, Pred, PredKind, Term, TermKind};
use crate::notation::build;
use crate::notation::error::{NotationErrorKind, Note, Parsed, Wanted};
use crate::notation::glyph;
use crate::notation::view::Script;

pub(super) const JOINERS: &str = "for some/for/where/with/such that/für ein/für/wobei/mit";
/// In `i, j, k ≥ 0`, each gets its own copy of the claim.
const MAX_LISTED: usize = 10;
const RELATIONS: [(&str, &str, Comparison); 6] = [
    ("≤/<=/⩽", " ≤ ", Comparison::AtMost),
    ("≥/>=/⩾", " ≥ ", Comparison::AtLeast),
    ("≠/!=/<>", " ≠ ", Comparison::NotEqual),
    ("==/=", " = ", Comparison::Equal),
    ("<", " < ", Comparison::Less),
    (">", " > ", Comparison::Greater),
];

impl Reader<'_> {
    pub(super) fn conditions(&mut self) -> Parsed<Vec<Condition>> {
        let mut conditions = vec![self.implied()?];
        loop {
            let punctuated = self.take(",/;", ", ") || self.take(":", ": ");
            let joined = self.take(JOINERS, "") || self.take("and/und", "");
            if !punctuated && !joined {
                return Ok(conditions);
            }
            conditions.push(self.implied()?);
        }
    }

    fn implied(&mut self) -> Parsed<Condition> {
        let known = self.mark();
        let left = self.either()?;
        if self.take("⇔/<=>/↔/iff/gdw", " ⇔ ") {
            let right = self.either()?;
            self.nothing_new_since(known)?;
            return Ok(Condition::Iff(Box::new([left, right])));
        }
        if self.take("⇒/=>/→", " ⇒ ") {
            self.nothing_new_since(known)?;
            return Ok(Condition::Any(vec![left.negated(), self.either()?]));
        }
        Ok(left)
    }

    pub(super) fn either(&mut self) -> Parsed<Condition> {
        let mut options = vec![self.each()?];
        while self.take("∨/or/oder", " ∨ ") {
            options.push(self.each()?);
        }
        Ok(if options.len() == 1 { options.remove(0) } else { Condition::Any(options) })
    }

    fn each(&mut self) -> Parsed<Condition> {
        let mut parts = vec![self.single()?];
        while self.take("∧/&&/&/and/und/but/aber", " ∧ ") {
            parts.push(self.single()?);
        }
        Ok(Condition::All(parts))
    }

    fn single(&mut self) -> Parsed<Condition> {
        if let Some(condition) = self.about_portions()? {
            return Ok(condition);
        }
        if self.take("¬/not/nicht", "¬") {
            return Ok(self.without_new_variables(|reader| reader.nested(Self::single))?.negated());
        }
        if self.sees_bracketed_condition() && self.take("(", "(") {
            let inner = self.nested(Self::conditions)?;
            self.close(')', ")")?;
            return Ok(Condition::All(inner));
        }
        let (rest, shown) = (self.rest, self.pieces.len());
        self.formal().or_else(|error| {
            self.rest = rest;
            self.pieces.truncate(shown);
            let is_prose = error.kind == NotationErrorKind::UnreadCondition;
            is_prose.then(|| self.prose()).flatten().ok_or(error)
        })
    }

    fn formal(&mut self) -> Parsed<Condition> {
        self.take("∃", "∃");
        let letters = self.ahead().iter().take(2).filter(|glyph| glyph.char.is_alphabetic());
        if letters.count() == 2 && self.finds(super::term::VALUES).is_none() {
            return Err(self.unread());
        }
        if self.sees_word_variable() { self.about_words() } else { self.about_numbers() }
    }

    /// `(n = 1 or m = 1)` is one, `(n + m) mod 2` is not.
    fn sees_bracketed_condition(&self) -> bool {
        let mut depth = 0;
        let inside = self.ahead().iter().take_while(|glyph| {
            depth += i32::from(glyph.is('(')) - i32::from(glyph.is(')'));
            depth > 0
        });
        let text: String = inside.map(|glyph| glyph.char).collect();
        text.contains(['=', '≠', '<', '>', '≤', '≥', '≡', '∈', '∉'])
            || ["even", "odd", "gerade"].iter().any(|word| text.contains(word))
    }

    fn about_words(&mut self) -> Parsed<Condition> {
        let mut words = Vec::new();
        while words.is_empty() || words.len() < MAX_LISTED && self.take(",", ", ") {
            words.push(self.word_variable().ok_or(self.expected(Wanted::WordVariable))?);
        }
        let pattern = if self.take("∈/in", " ∈ ") || self.take("=", " = ") {
            self.union()?
        } else if self.take("∉", " ∉ ") || self.take("≠/!=", " ≠ ") {
            build::not(self.without_new_variables(Self::union)?)
        } else if self.sees_end() {
            ExprKind::True.into()
        } else {
            return Err(self.unread());
        };
        let claim = |word: String| {
            let mirror: Expr =
                ExprKind::Reverse(Box::new(ExprKind::WordVariable(word.clone()).into())).into();
            let pattern = match &pattern.kind {
                _ if pattern == mirror => ExprKind::Palindrome.into(),
                ExprKind::Not(inner) if **inner == mirror => {
                    build::not(ExprKind::Palindrome.into())
                }
                _ => pattern.clone(),
            };
            Condition::Matches(word, pattern)
        };
        Ok(Condition::All(words.into_iter().map(claim).collect()))
    }

    fn about_numbers(&mut self) -> Parsed<Condition> {
        let known = self.mark();
        let mut terms = vec![self.sum()?];
        while terms.len() < MAX_LISTED && self.take(",/and/und", ", ") {
            terms.push(self.sum()?);
        }
        let each = |terms: &[Term], pred: &Pred| -> Vec<Condition> {
            terms.iter().map(|term| Condition::Test(term.clone(), pred.clone())).collect()
        };
        if self.sees_end() && terms.iter().all(|term| matches!(term.kind, TermKind::Variable(_))) {
            return Ok(Condition::All(Vec::new()));
        }
        if let Some(pred) = self.property()? {
            if matches!(pred.kind, PredKind::Not(_) | PredKind::Congruent { negated: true, .. }) {
                self.nothing_new_since(known)?;
            }
            return Ok(Condition::All(each(&terms, &pred)));
        }
        let mut chain = Vec::new();
        while let Some(comparison) = self.relation() {
            let right = self.sum()?;
            let is_bound = terms.iter().all(Term::is_constant) && comparison != Comparison::Equal;
            if is_bound && let Some(listed) = self.listed_variables(&right)? {
                for variable in &listed {
                    chain.extend(each(
                        &terms,
                        &PredKind::Compare(comparison, variable.clone()).into(),
                    ));
                }
                terms = listed;
                continue;
            }
            let negated = comparison == Comparison::NotEqual;
            if negated {
                self.nothing_new_since(known)?;
            }
            let pred = if (negated || comparison == Comparison::Equal)
                && self.finds("mod/(mod/( mod").is_some()
            {
                if !matches!(right.kind, TermKind::Number(_)) {
                    self.note(Note::EqualityIsCongruence);
                }
                PredKind::Congruent { negated, remainder: right.clone(), modulus: self.modulus()? }
            } else {
                PredKind::Compare(comparison, right.clone())
            };
            chain.extend(each(&terms, &pred.into()));
            terms = vec![right];
        }
        if chain.is_empty() {
            Err(self.expected(Wanted::Relation))
        } else {
            Ok(Condition::All(chain))
        }
    }

    /// After `0 < i`, the `, j` of `0 < i, j` and of `0 < i, j ≤ 2`. In `0 < i, j < k` and
    /// `0 < i, j > 1`, a new condition starts.
    fn listed_variables(&mut self, first: &Term) -> Parsed<Option<Vec<Term>>> {
        let text =
            glyph::text(self.ahead().split(|glyph| glyph.is('}')).next().unwrap_or_default());
        let items = Vec::from_iter(text.split(',').map(str::trim));
        let is_listed = |item: &&&str| {
            let rest =
                item.strip_prefix(|it: char| it.is_ascii_lowercase()).unwrap_or("?").trim_start();
            let bound = rest.trim_start_matches(['<', '≤', '=']).trim_start();
            let goes_on = ["and ", "und ", "∧"].iter().any(|word| rest.starts_with(word));
            rest.is_empty()
                || goes_on
                || rest.starts_with(['<', '≤']) && bound.starts_with(|it: char| it.is_ascii_digit())
        };
        let (mut listed, mut count) = (vec![first.clone()], 0);
        for item in items[1..].iter().take(MAX_LISTED).take_while(is_listed) {
            count += 1;
            if item.len() > 1 {
                break;
            }
        }
        if !items[0].is_empty() || count == 0 || !matches!(first.kind, TermKind::Variable(_)) {
            return Ok(None);
        }
        for _ in 0..count {
            self.take(",", ", ");
            listed.push(self.sum()?);
        }
        Ok(Some(listed))
    }

    fn relation(&mut self) -> Option<Comparison> {
        if self.finds("=>/<=>").is_some() {
            return None;
        }
        RELATIONS
            .iter()
            .find(|(spellings, shown, _)| self.take(spellings, shown))
            .map(|relation| relation.2)
    }

    /// All that can be said of a number, other than comparisons.
    fn property(&mut self) -> Parsed<Option<Pred>> {
        if self.take("∈/in", " ∈ ") {
            return self.numbers().map(Some);
        }
        if self.sees("≡≢") {
            let negated = !self.take("≡", " ≡ ") && self.take("≢", " ≢ ");
            let lowered =
                self.skip("_").then(|| self.in_script(Script::Sub, Self::lowered_modulus));
            let lowered = lowered.transpose()?;
            let remainder = self.sum()?;
            let modulus = lowered.map_or_else(|| self.modulus(), Ok)?;
            return Ok(Some(PredKind::Congruent { negated, remainder, modulus }.into()));
        }
        if self.finds("mod/%").is_some() {
            return self.remainder().map(Some);
        }
        let is_prose = self.take("is/are/ist/sind", "");
        let negated = self.take("not/nicht", "");
        let pred = if self.take("even/gerade", "") {
            PredKind::Even
        } else if self.take("odd/ungerade", "") {
            PredKind::Odd
        } else if self.take("divisible by/a multiple of/teilbar durch/durch/ein Vielfaches von", "")
        {
            let modulus = self.positive()?;
            self.take("teilbar", "");
            PredKind::Congruent { negated: false, remainder: TermKind::Number(0).into(), modulus }
        } else if is_prose
            || negated
            || self.ahead().first().is_some_and(|next| next.char.is_alphabetic())
        {
            return Err(self.unread());
        } else {
            return Ok(None);
        };
        Ok(Some(if negated { PredKind::Not(Box::new(pred.into())) } else { pred }.into()))
    }

    /// `mod 3 = 1`, or `mod 3 = m mod 3`.
    fn remainder(&mut self) -> Parsed<Pred> {
        let unread = self.unread();
        let modulus = self.modulus()?;
        let negated = match self.relation() {
            Some(Comparison::Equal) => false,
            Some(Comparison::NotEqual) => true,
            _ => return Err(unread),
        };
        let remainder = self.sum()?;
        let is_reduced = match remainder.kind {
            _ if self.finds("mod/%").is_some() => self.modulus()? == modulus,
            TermKind::Number(number) => number < modulus,
            _ => false,
        };
        if is_reduced {
            Ok(PredKind::Congruent { negated, remainder, modulus }.into())
        } else {
            Err(unread)
        }
    }

    fn modulus(&mut self) -> Parsed<i64> {
        let bracketed = self.take("(", " (");
        if !self.take("mod/%", " mod ") {
            return Err(self.unread());
        }
        let braced = self.skip("{");
        let modulus = self.positive()?;
        if braced || bracketed {
            self.close(if braced { '}' } else { ')' }, if braced { "" } else { ")" })?;
        }
        Ok(modulus)
    }

    /// The 2 of `≡_2`.
    fn lowered_modulus(&mut self) -> Parsed<i64> {
        let braced = self.skip("{");
        let modulus = self.positive()?;
        if braced {
            self.close('}', "")?;
        }
        Ok(modulus)
    }

    fn positive(&mut self) -> Parsed<i64> {
        let unread = self.unread();
        Some(self.number()?).filter(|&number| number > 0).ok_or(unread)
    }

    /// `ℕ` in its variants, or `{1, 2}`.
    fn numbers(&mut self) -> Parsed<Pred> {
        let compare = |comparison, number| {
            PredKind::Compare(comparison, TermKind::Number(number).into()).into()
        };
        if self.take("{", "{") {
            let mut options: Vec<Pred> = Vec::new();
            while options.is_empty() || self.take(",", ", ") {
                options.push(compare(Comparison::Equal, self.number()?));
            }
            self.close('}', "}")?;
            return Ok(if options.len() == 1 {
                options.remove(0)
            } else {
                PredKind::Or(options).into()
            });
        }
        // No exponent is negative.
        if self.take("ℤ/Z", "ℤ") {
            let is_positive =
                self.in_script(Script::Super, |reader| reader.take("^+/^{+}/_{>0}", "+"));
            return Ok(compare(Comparison::AtLeast, is_positive.into()));
        }
        if !self.take("ℕ/N", "ℕ") {
            return Err(self.expected(Wanted::Glyph('ℕ')));
        }
        let lowered = |reader: &mut Self, spellings, shown| {
            reader.in_script(Script::Sub, |reader| reader.take(spellings, shown))
        };
        let mut positive = lowered(self, "+/^+/^{+}/_+/_{+}/_1/_{1}/_{>0}/_{≥1}/^*/^{*}", ">0")
            || self.take("∖{0}/∖ {0}/-{0}/- {0}", " ∖ {0}");
        if !positive && !lowered(self, "0/_0/_{0}", "0") {
            let whole = glyph::text(self.all).replace(['_', '{', '}'], "");
            positive = whole.contains("ℕ0") || whole.contains("N0");
            self.note(if positive { Note::NaturalsStartAtOne } else { Note::NaturalsHoldZero });
        }
        Ok(compare(Comparison::AtLeast, positive.into()))
    }

    fn sees_end(&self) -> bool {
        self.ahead().is_empty() || self.sees("}:")
    }

    /// Marks the rest of the set.
    fn unread(&self) -> crate::notation::NotationError {
        let len = self.ahead().iter().take_while(|glyph| !glyph.is('}')).count();
        let span = if len == 0 { self.here() } else { glyph::span(&self.ahead()[..len]) };
        NotationErrorKind::UnreadCondition.at(span)
    }
}
