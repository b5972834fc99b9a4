//! Two forms that programmers bring to a regex: `[a-c]` and `a{2,3}`.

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
            let first = self.symbol()?;
            let last = if self.finds("-]").is_none() && self.take("-", "–") {
                self.symbol()?
            } else {
                first
            };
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
        let compare = |comparison, number| {
            Pred::from(PredKind::Compare(comparison, TermKind::Number(number).into()))
        };
        self.in_script(Script::Super, |reader| {
            reader.skip("{");
            let least = reader.number()?;
            let count = if !reader.take(",", "…") {
                compare(Comparison::Equal, least)
            } else if reader.sees("}") {
                compare(Comparison::AtLeast, least)
            } else {
                PredKind::And(vec![
                    compare(Comparison::AtLeast, least),
                    compare(Comparison::AtMost, reader.number()?),
                ])
                .into()
            };
            reader.close('}', "").map(|()| count)
        })
    }
}
