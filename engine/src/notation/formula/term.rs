//! ```text
//! sum     = scaled {("+" | "-") scaled}
//! scaled  = factor {["*" | "·"] factor}
//! factor  = number | variable | "(" sum ")" | "|" w "|" ["_" a] | ("#" ["_"] | "n_") a "(" w ")"
//! ```

use super::reader::Reader;
use crate::language::syntax::{Operator, Part, Term, TermKind};
use crate::notation::build;
use crate::notation::error::{NotationErrorKind, Parsed, Wanted};
use crate::notation::glyph;
use crate::notation::view::{Role, Script};

/// Exponents and moduli past this are slips.
const MAX_NUMBER: i64 = 1_000_000;
/// A word as a binary numeral.
pub(super) const VALUES: &str = "bin/val/value/wert/num";

impl Reader<'_> {
    pub(super) fn sum(&mut self) -> Parsed<Term> {
        let mut sum = self.scaled()?;
        loop {
            let operator = if self.take("+", " + ") {
                Operator::Add
            } else if self.take("-", " − ") {
                Operator::Subtract
            } else {
                return Ok(sum);
            };
            sum = TermKind::Arithmetic(operator, Box::new(sum), Box::new(self.scaled()?)).into();
            self.check_height(Part::Term(&sum))?;
        }
    }

    fn scaled(&mut self) -> Parsed<Term> {
        let is_number = |term: &Term| matches!(term.kind, TermKind::Number(_));
        let mut product = self.factor()?;
        while self.take("*/·", " · ") || is_number(&product) && self.sees_factor() {
            let place = self.here();
            let factor = self.factor()?;
            if !is_number(&product) && !is_number(&factor) {
                return Err(NotationErrorKind::NotLinear.at(place));
            }
            product = times(product, factor);
            self.check_height(Part::Term(&product))?;
        }
        if self.sees("^") { Err(self.fail(NotationErrorKind::NotLinear)) } else { Ok(product) }
    }

    /// After a number: `2n` and `2|w|` go on, `2 and` and `1 (mod 3)` do not.
    fn sees_factor(&self) -> bool {
        let is_letter =
            |place: usize| self.ahead().get(place).is_some_and(|glyph| glyph.char.is_alphabetic());
        let opens_modulus = glyph::text(&self.ahead()[..self.ahead().len().min(5)]).contains("mod");
        self.sees("#|") || self.sees("(") && !opens_modulus || is_letter(0) && !is_letter(1)
    }

    /// Without brackets. In `0^21^3` a digit is a symbol, and in `a^2n` a letter is a factor.
    pub(super) fn bare_exponent(&mut self) -> Parsed<Term> {
        if !self.sees("0123456789") {
            return self.number_variable();
        }
        let has_digits = match self.alphabet {
            Some(alphabet) => alphabet.symbols().iter().any(char::is_ascii_digit),
            None => self.symbols.iter().any(char::is_ascii_digit),
        };
        let count = TermKind::Number(self.digits(if has_digits { 1 } else { usize::MAX })?).into();
        let is_factor =
            |glyph: &glyph::Glyph| glyph.is_any("ijklmnpq") && !self.is_symbol(glyph.char);
        if !self.scopes.is_empty() && self.rest.first().is_some_and(is_factor) {
            return Ok(times(count, self.number_variable()?));
        }
        Ok(count)
    }

    fn factor(&mut self) -> Parsed<Term> {
        if self.sees("0123456789") {
            return Ok(TermKind::Number(self.number()?).into());
        }
        if let Some(value) = self.numeral()? {
            return Ok(value);
        }
        if self.take("(", "(") {
            let inner = self.nested(Self::sum)?;
            self.close(')', ")")?;
            return Ok(inner);
        }
        if self.take("|", "|") {
            let word = self.word_variable().ok_or(self.expected(Wanted::WordVariable))?;
            self.close('|', "|")?;
            let measure = if self.skip("_") { self.counted()? } else { TermKind::Len };
            return self.measure(word, measure);
        }
        let is_call = |len: usize| self.ahead().get(len).is_some_and(|glyph| glyph.is('('));
        let index = self.ahead().get(1..).map_or(0, glyph::index_len);
        if self.sees("#") || self.sees("nN") && index > 0 && is_call(1 + index) {
            let name = glyph::text(self.advance(1));
            self.show(&name, Role::Operator);
            self.skip("_");
            let measure = self.counted()?;
            self.close('(', "(")?;
            let word = self.word_variable().ok_or(self.expected(Wanted::WordVariable))?;
            self.close(')', ")")?;
            return self.measure(word, measure);
        }
        self.number_variable()
    }

    /// `bin(w)`, `(w)_2` or `[w]_2`.
    fn numeral(&mut self) -> Parsed<Option<Term>> {
        let is_lowered = matches!(self.ahead(), [open, _, close, mark, ..] if open.is_any("([") && close.is_any(")]") && mark.is('_'));
        let name = self.finds(VALUES).map(|len| glyph::text(self.advance(len)));
        if name.is_none() && !is_lowered {
            return Ok(None);
        }
        self.show(&name.unwrap_or_default(), Role::Operator);
        let brackets = if self.sees("[") { ["[", "]"] } else { ["(", ")"] };
        self.take(brackets[0], brackets[0]);
        let word = self.word_variable().ok_or(self.expected(Wanted::WordVariable))?;
        self.take(brackets[1], brackets[1]);
        let is_binary = self.alphabet.map_or(self.symbols.iter().all(|it| it.is_digit(2)), |own| {
            own.symbols().iter().all(|it| it.is_digit(2))
        });
        let base = is_lowered && self.in_script(Script::Sub, |reader| reader.take("_2/_{2}", "2"));
        if !is_binary || base != is_lowered {
            return Err(self.fail(NotationErrorKind::UnreadCondition));
        }
        self.measure(word, TermKind::Value(2)).map(Some)
    }

    /// The `a` or `{ab}` below a count.
    fn counted(&mut self) -> Parsed<TermKind> {
        self.in_script(Script::Sub, |reader| {
            let braced = reader.skip("{");
            let mut word = String::from(reader.symbol()?);
            while braced && !reader.skip("}") {
                word.push(reader.symbol()?);
            }
            Ok(TermKind::Count(Box::new(build::word(word))))
        })
    }

    fn measure(&mut self, word: String, measure: TermKind) -> Parsed<Term> {
        let outside = self.expected(Wanted::Number);
        Ok(TermKind::Variable(self.scopes.last_mut().ok_or(outside)?.measure(word, measure)).into())
    }

    fn number_variable(&mut self) -> Parsed<Term> {
        let is_word = |name: &String| self.scopes.iter().any(|scope| scope.words.contains(name));
        let variable =
            self.variable_ahead().filter(|(name, _)| !is_word(name) && !self.scopes.is_empty());
        let (name, len) = variable.ok_or(self.expected(Wanted::Number))?;
        if !self.scopes.iter().any(|scope| scope.numbers.contains(&name))
            && let Some(scope) = self.scopes.last_mut()
        {
            scope.numbers.push(name.clone());
        }
        self.take_variable(len);
        Ok(TermKind::Variable(name).into())
    }

    pub(super) fn number(&mut self) -> Parsed<i64> {
        self.digits(usize::MAX)
    }

    fn digits(&mut self, at_most: usize) -> Parsed<i64> {
        let len = self
            .ahead()
            .iter()
            .take(at_most)
            .take_while(|glyph| glyph.is_any("0123456789"))
            .count();
        if len == 0 {
            return Err(self.expected(Wanted::Number));
        }
        let digits = self.advance(len);
        self.show(&glyph::text(digits), Role::Number);
        let number = glyph::text(digits).parse().ok().filter(|&number| number <= MAX_NUMBER);
        number.ok_or(NotationErrorKind::NumberTooLarge.at(glyph::span(digits)))
    }
}

fn times(left: Term, right: Term) -> Term {
    TermKind::Arithmetic(Operator::Multiply, Box::new(left), Box::new(right)).into()
}
