//! The forms that programmers bring to a regex: `[a-c]`, `[ab]+`, `.` and `a{2,3}`.

use super::reader::Reader;
use crate::language::syntax::{Comparison, Expr, ExprKind, Pred, PredKind, TermKind};
use crate::notation::build;
use crate::notation::error::{Parsed, Wanted};
use crate::notation::glyph::{self, Glyph};
use crate::notation::view::Script;

impl Reader<'_> {
    /// What follows `[`.
    pub(super) fn class(&mut self) -> Parsed<Expr> {
        let negated = self.take("^", "^");
        let mut symbols = Vec::new();
        while !self.take("]", "]") {
            let is_range =
                matches!(self.ahead(), [_, dash, last, ..] if dash.is('-') && !last.is(']'));
            // The ends of a range need not be in the alphabet: `[0-9]` over 0 and 1.
            let alphabet = self.alphabet.take_if(|_| is_range);
            let first = self.symbol()?;
            let last = if is_range && self.take("-", "–") { self.symbol()? } else { first };
            if let Some(alphabet) = alphabet {
                self.alphabet = Some(alphabet);
                self.symbols.retain(|&symbol| alphabet.contains(symbol));
            }
            let range =
                (first..=last).filter(|&symbol| self.alphabet.is_none() || self.is_symbol(symbol));
            let range: Vec<char> = range.take(crate::base::alphabet::MAX_SYMBOLS + 1).collect();
            if range.is_empty() {
                return Err(self.expected(Wanted::Pattern));
            }
            symbols.extend(range);
        }
        symbols.sort_unstable();
        symbols.dedup();
        self.symbols.extend(&symbols);
        let choice = build::union(symbols.into_iter().map(|symbol| build::word(symbol.into())));
        Ok(if negated { build::all([ExprKind::Any.into(), build::not(choice)]) } else { choice })
    }

    /// Whether the next glyph touches a class. Then a `+` repeats it.
    pub(super) fn follows_class(&self) -> bool {
        let taken = &self.all[..self.all.len() - self.ahead().len()];
        taken.last().is_some_and(|last| last.is(']') || last.is('.') && self.has_wildcard())
    }

    /// Without an alphabet, a dot may well be a symbol.
    fn has_wildcard(&self) -> bool {
        self.scopes.is_empty() && self.alphabet.is_some() && !self.is_symbol('.')
    }

    /// Between two parts, a dot may be meant to join them. So it needs a repetition, or a neighbour
    /// that is a dot too.
    pub(super) fn wildcard(&mut self) -> Option<Expr> {
        let taken = &self.all[..self.all.len() - self.ahead().len()];
        let is_repeated = self.ahead().get(1).is_some_and(|next| next.is_any("*+?{."));
        let is_sure =
            is_repeated || self.all.windows(2).any(|two| two[0].is('.') && two[1].is_any("*+."));
        (self.has_wildcard() && (is_sure || taken.is_empty()) && self.take(".", "Σ"))
            .then(|| ExprKind::Any.into())
    }

    /// In `1{0,1}` the braces hold a set, since its digits are symbols.
    pub(super) fn sees_count(&self) -> bool {
        let [open, rest @ ..] = self.rest else { return false };
        let inside = &rest[..rest.iter().take_while(|glyph| glyph.is_any("0123456789,")).count()];
        let has_digits = self.symbols.iter().any(char::is_ascii_digit);
        let is_no_symbol = |glyph: &Glyph| match self.alphabet {
            _ if glyph.is(',') => false,
            Some(alphabet) => !alphabet.contains(glyph.char),
            None => !has_digits || glyph.char > '1',
        };
        open.is('{')
            && self.scopes.is_empty()
            && rest.get(inside.len()).is_some_and(|close| close.is('}'))
            && glyph::text(inside).matches(',').count() <= 1
            && inside.iter().any(is_no_symbol)
    }

    /// `{2}`, `{2,}` or `{2,3}`.
    pub(super) fn count(&mut self) -> Parsed<Pred> {
        self.in_script(Script::Super, |reader| {
            reader.skip("{");
            let count = reader.range(",")?;
            reader.close('}', "").map(|()| count)
        })
    }

    /// A number, and after the sign `to` perhaps another.
    pub(super) fn range(&mut self, to: &str) -> Parsed<Pred> {
        let compare = |comparison, number| {
            Pred::from(PredKind::Compare(comparison, TermKind::Number(number).into()))
        };
        let least = self.number()?;
        Ok(if !self.take(to, "…") {
            compare(Comparison::Equal, least)
        } else if self.sees("}") {
            compare(Comparison::AtLeast, least)
        } else {
            let most = compare(Comparison::AtMost, self.number()?);
            PredKind::And(vec![compare(Comparison::AtLeast, least), most]).into()
        })
    }
}
