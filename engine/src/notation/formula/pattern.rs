//! ```text
//! union   = meet {("+" | "|" | "∪" | "∖") meet}
//! meet    = product {"∩" product}
//! product = power {["·"] power}
//! power   = atom {"*" | "?" | "+" | "^" exponent}
//! atom    = symbol | variable | "ε" | "∅" | "Σ" | "(" union ")" | "[" class "]" | "{" [set] "}"
//! set     = union {"," union} | union ["∈" union] [("|" | ":") conditions]
//! ```

use super::bind::Scope;
use super::reader::Reader;
use super::respell::respelled;
use super::{Factor, Formula};
use crate::base::alphabet::Alphabet;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, PredKind, Span, Term, TermKind,
};
use crate::notation::error::{MAX_NOTATION_CHARS, NotationErrorKind, Note, Parsed, Wanted};
use crate::notation::glyph::{self, Glyph};
use crate::notation::view::{Role, Script};
use crate::notation::{Kind, build, leftover};

const OPERATORS: &str = "()[]{}|+*?^∪∩∖·,:;=≠∈∉∧∨⇒⇔→";
const WORD_LETTERS: &str = "stuvwxyzαβω";

impl Formula {
    pub(in crate::notation) fn parse(
        kind: Kind,
        glyphs: &[Glyph],
        alphabet: Option<&Alphabet>,
        skips_unread_prose: bool,
        notes: &mut Vec<Note>,
    ) -> Parsed<Self> {
        let is_set = kind == Kind::Set;
        let glyphs = &respelled(kind, glyphs, alphabet)[..];
        let mut reader = Reader {
            all: glyphs,
            rest: glyphs,
            alphabet,
            notes,
            pieces: Vec::new(),
            script: Script::Base,
            symbols: Default::default(),
            options: Vec::new(),
            scopes: Vec::new(),
            word_letters: if is_set { word_letters(glyphs, alphabet) } else { Vec::new() },
            plus_is_union: plus_is_union(glyphs, is_set),
            bar_is_union: true,
            skips_unread_prose,
            depth: 0,
        };
        let expr = if is_set { reader.set(false)? } else { reader.union()? };
        if !reader.ahead().is_empty() {
            return Err(reader.expected(Wanted::End));
        }
        reader.check_height(Part::Expr(&expr))?;
        reader.trim_prose();
        let Reader { pieces, symbols, options, .. } = reader;
        Ok(Self { expr, pieces, symbols, options })
    }
}

/// Whether a `+` in this text is the union, unless its place says otherwise.
pub(in crate::notation) fn may_join_by_plus(kind: Kind, text: &str) -> bool {
    glyph::glyphs(text, None).is_ok_and(|glyphs| plus_is_union(&glyphs, kind == Kind::Set))
}

/// It is, unless another sign is the union or no `+` has anything on its right.
fn plus_is_union(glyphs: &[Glyph], is_set: bool) -> bool {
    let signs: Vec<&Glyph> = glyphs.iter().filter(|glyph| !glyph.is_blank()).collect();
    let joins = |pair: &[&Glyph]| pair[0].is('+') && !pair[1].is_any(")}|:,∪∩∖");
    signs.windows(2).any(joins) && (is_set || !signs.iter().any(|glyph| glyph.is_any("|∪")))
}

/// Without an alphabet, the `x` of `{x^n y^n}` is a symbol, and that of `|x|` or `x, y ∈` is not.
fn word_letters(glyphs: &[Glyph], alphabet: Option<&Alphabet>) -> Vec<char> {
    let declares = |letter: char| match alphabet {
        Some(alphabet) => {
            !alphabet.contains(letter) && glyphs.iter().any(|glyph| glyph.is_any("|:∈"))
        }
        None => {
            let measured = |three: &[Glyph]| {
                three[0].is_any("|(") && three[1].is(letter) && three[2].is_any("|)")
            };
            let listed = |before: &[Glyph]| {
                let list = before
                    .iter()
                    .rev()
                    .take_while(|glyph| glyph.is_any(WORD_LETTERS) || glyph.is_any(", "));
                before.len() < glyphs.len() && list.into_iter().any(|glyph| glyph.is(letter))
            };
            let bound = ["∃", "∃ ", "some ", "ein "]
                .iter()
                .any(|before| glyph::text(glyphs).contains(&format!("{before}{letter}")));
            "uvw".contains(letter)
                || bound
                || glyphs.windows(3).any(measured)
                || glyphs.split(|glyph| glyph.is('∈')).any(listed)
        }
    };
    WORD_LETTERS.chars().filter(|&letter| declares(letter)).collect()
}

impl Reader<'_> {
    /// What stands between braces. The outermost set may do without them: `ab^n, n ≥ 1`.
    fn set(&mut self, braced: bool) -> Parsed<Expr> {
        self.scopes.push(Scope::default());
        let outer = std::mem::replace(&mut self.bar_is_union, false);
        let mut items = vec![self.union()?];
        while braced && !self.sees_conditions_after_comma() && self.take(",", ", ") {
            items.push(self.union()?);
        }
        let mut head = build::union(items);
        if self.take("∈/in", " ∈ ") {
            head = build::all([head, self.union()?]);
        }
        let has_conditions = self.take("|/:/;", " | ")
            || self.take(",", ", ")
            || self.take(super::condition::JOINERS, "");
        let conditions = if has_conditions { self.conditions()? } else { Vec::new() };
        self.bar_is_union = outer;
        let scope = self.scopes.pop().unwrap_or_default();
        // In `{bin(n) | n > 0}`, n cannot be both a number and a symbol.
        let is_symbol = |name: &&String| name.parse().is_ok_and(|it| self.symbols.contains(&it));
        if let Some(name) = scope.numbers.iter().find(is_symbol).filter(|_| self.alphabet.is_none())
        {
            return Err(NotationErrorKind::LeftOver(name.clone()).at(glyph::span(self.all)));
        }
        // Conditions are copied, so nested sets could grow exponentially.
        let expr = scope
            .bind(head, conditions)
            .filter(|expr| expr.parts().nth(2 * MAX_NOTATION_CHARS).is_none());
        expr.ok_or_else(|| NotationErrorKind::EntangledCondition.at(glyph::span(self.all)))
    }

    /// `{a^k b^k, k ∈ ℕ}` has no bar. `{u, v ∈ Σ* | …}` has its conditions further on.
    fn sees_conditions_after_comma(&self) -> bool {
        let [comma, rest @ ..] = self.ahead() else { return false };
        let item = rest.split(|glyph| glyph.is_any("{}")).next().unwrap_or(rest);
        let is_relation = |glyph: &Glyph| glyph.is_any("=≠<>≤≥≡∈") && !self.is_symbol(glyph.char);
        let speaks_of = |names: &[String]| {
            let first = glyph::trim(item).iter().find(|glyph| glyph.char.is_alphabetic());
            first.is_some_and(|first| names.iter().any(|name| name.starts_with(first.char)))
        };
        let scope = self.scopes.last();
        comma.is(',')
            && (item.iter().any(is_relation)
                || leftover::words(item, self.alphabet)
                    .any(|word| word.len() > 2 && word.iter().any(|it| it.is_any("eo"))))
            && scope.is_some_and(|scope| speaks_of(&scope.numbers) || speaks_of(&scope.words))
    }

    pub(super) fn union(&mut self) -> Parsed<Expr> {
        let mut options = vec![self.meet()?];
        loop {
            if self.take("∖", " ∖ ") {
                let removed = build::not(self.without_new_variables(Self::meet)?);
                options = vec![build::all([build::union(options), removed])];
                self.check_height(Part::Expr(&options[0]))?;
                self.options.clear();
                continue;
            }
            if self.take("+", " + ") {
                self.note(Note::PlusIsUnion);
                if !self.sees_atom() {
                    return Err(self.fail(NotationErrorKind::DanglingPlus));
                }
            } else if !(self.take("∪", " ∪ ") || self.bar_is_union && self.take("|", " | ")) {
                return Ok(build::union(options));
            }
            options.push(self.meet()?);
        }
    }

    fn meet(&mut self) -> Parsed<Expr> {
        let mut parts = vec![self.product()?];
        while self.take("∩", " ∩ ") {
            parts.push(self.product()?);
        }
        Ok(build::all(parts))
    }

    fn product(&mut self) -> Parsed<Expr> {
        let mut factors = Vec::new();
        while factors.is_empty() || self.take("·", " · ") || self.sees_atom() {
            self.refuse_prose()?;
            let start = self.pieces.len();
            factors.push(Factor { expr: self.power()?, pieces: start..self.pieces.len() });
        }
        if self.depth == 0 && !self.all.iter().any(|glyph| glyph.is_any("∩∖")) {
            self.options.push(factors.clone());
        }
        Ok(build::concat(factors.into_iter().map(|factor| factor.expr)))
    }

    /// Fails if a word of prose starts here.
    fn refuse_prose(&self) -> Parsed<()> {
        let (ahead, taken) = (self.ahead(), self.all.len() - self.ahead().len());
        let stands_apart = self.all[..taken].last().is_none_or(Glyph::is_blank);
        let first = ahead.split(Glyph::is_blank).next().unwrap_or(ahead);
        if !stands_apart || first.len() == self.all.len() {
            return Ok(());
        }
        let is_left = |word: &[Glyph]| leftover::is_prose(word) || leftover::is_conjunction(word);
        leftover::refuse(first, self.alphabet, is_left).map_err(|error| {
            NotationErrorKind::LeftOver(glyph::text(ahead)).at(error.span.join(glyph::span(ahead)))
        })
    }

    fn sees_atom(&self) -> bool {
        let in_set = !self.scopes.is_empty();
        let is_prose = self.rest.first().is_some_and(Glyph::is_blank)
            && [super::condition::JOINERS, "and/und/or/oder/in"]
                .iter()
                .any(|words| self.finds(words).is_some());
        !(in_set && is_prose)
            && self
                .ahead()
                .first()
                .is_some_and(|next| next.is_any("({[") || !next.is_any(OPERATORS))
    }

    fn power(&mut self) -> Parsed<Expr> {
        let mut base = self.atom()?;
        loop {
            base = if self.take("?", "?") {
                build::union([base, ExprKind::Eps.into()])
            } else if self.sees("*")
                || self.sees("+") && (!self.plus_is_union || self.follows_class())
            {
                if self.sees("+") {
                    self.note(Note::PlusIsRepetition);
                }
                self.in_script(Script::Super, |reader| reader.exponent(base, false))?
            } else if self.sees_count() {
                ExprKind::Counted(Counter::Rep, Some(self.count()?), Box::new(base)).into()
            } else if self.skip("^") {
                let closer = if self.skip("{") { Some('}') } else { self.skip("(").then_some(')') };
                let power = self
                    .in_script(Script::Super, |reader| reader.exponent(base, closer.is_some()))?;
                closer.map_or(Ok(()), |closer| self.close(closer, ""))?;
                power
            } else {
                return Ok(base);
            };
            self.check_height(Part::Expr(&base))?;
        }
    }

    fn exponent(&mut self, base: Expr, bracketed: bool) -> Parsed<Expr> {
        let repeat = |comparison, count: Term, base| {
            let count = PredKind::Compare(comparison, count).into();
            ExprKind::Counted(Counter::Rep, Some(count), Box::new(base)).into()
        };
        if self.take("*", "*") {
            return Ok(build::star(base));
        }
        if self.take("+", "+") {
            return Ok(repeat(Comparison::AtLeast, TermKind::Number(1).into(), base));
        }
        if self.take("∁", "∁") {
            return Ok(build::not(base));
        }
        if self.take("R/rev", "R") {
            return Ok(ExprKind::Reverse(Box::new(base)).into());
        }
        if !self.sees("0123456789") && self.scopes.is_empty() {
            return Err(self.expected(Wanted::Exponent));
        }
        if bracketed
            && matches!(self.ahead().iter().find(|it| !it.is_any("0123456789 ")), Some(dots) if dots.is('…'))
        {
            return Ok(
                ExprKind::Counted(Counter::Rep, Some(self.range("…")?), Box::new(base)).into()
            );
        }
        let count = if bracketed { self.sum()? } else { self.bare_exponent()? };
        Ok(match (&base.kind, &count.kind) {
            // Spelt out, each copy is a place that the variable's conditions can go to.
            (ExprKind::WordVariable(_), &TermKind::Number(copies @ 1..=9)) => {
                build::concat(vec![base; copies as usize])
            }
            _ => repeat(Comparison::Equal, count, base),
        })
    }

    fn atom(&mut self) -> Parsed<Expr> {
        if self.take("(", "(") {
            let outer = std::mem::replace(&mut self.bar_is_union, true);
            let inner = self.nested(Self::union)?;
            self.bar_is_union = outer;
            self.close(')', ")")?;
            return Ok(inner);
        }
        if self.take("[", "[") {
            return self.class();
        }
        if let Some(wildcard) = self.wildcard() {
            return Ok(wildcard);
        }
        if self.take("{", "{") {
            let inner = if self.sees("}") {
                ExprKind::False.into()
            } else {
                self.nested(|reader| reader.set(true))?
            };
            self.close('}', "}")?;
            return Ok(inner);
        }
        for (sign, kind) in [("ε", ExprKind::Eps), ("∅", ExprKind::False), ("Σ", ExprKind::Any)]
        {
            if self.take(sign, sign) {
                let index = glyph::index_len(self.rest);
                self.rest = &self.rest[if sign == "Σ" { index } else { 0 }..];
                return Ok(kind.into());
            }
        }
        if let Some(name) = self.word_variable() {
            return Ok(ExprKind::WordVariable(name).into());
        }
        if self.ahead().first().is_none_or(|next| next.is_any(OPERATORS)) {
            return Err(self.expected(Wanted::Pattern));
        }
        self.named_alphabet()?.map_or_else(|| Ok(build::word(self.symbol()?.into())), Ok)
    }

    /// The X of `w ∈ X*` is the alphabet. In `w ∈ L`, it is a language that we do not know.
    fn named_alphabet(&mut self) -> Parsed<Option<Expr>> {
        let (ahead, taken) = (self.ahead(), self.all.len() - self.ahead().len());
        let follows_element =
            glyph::trim(&self.all[..taken]).last().is_some_and(|it| it.is_any("∈∉"));
        let name = ahead[0];
        if !follows_element
            || !name.char.is_uppercase()
            || name.literal
            || self.is_symbol(name.char)
        {
            return Ok(None);
        }
        let len = 1 + glyph::index_len(&ahead[1..]);
        if name.is('L') || !ahead.get(len).is_some_and(|next| next.is_any("*^+")) {
            let name = &ahead[..len];
            return Err(NotationErrorKind::LeftOver(glyph::text(name)).at(glyph::span(name)));
        }
        let typed = glyph::text(self.advance(len));
        self.show(&glyph::with_lowered_index(&typed), Role::Operator);
        Ok(Some(ExprKind::Any.into()))
    }

    pub(super) fn symbol(&mut self) -> Parsed<char> {
        let symbol =
            self.ahead().first().ok_or(self.expected(Wanted::Pattern))?.symbol(self.alphabet)?;
        self.advance(1);
        self.symbols.insert(symbol);
        self.show(symbol.encode_utf8(&mut [0; 4]), Role::Symbol);
        Ok(symbol)
    }

    pub(super) fn sees_word_variable(&self) -> bool {
        self.variable_ahead().is_some_and(|(name, _)| {
            self.word_letters.contains(&self.ahead()[0].char)
                && !self.scopes.iter().any(|scope| scope.numbers.contains(&name))
        })
    }

    pub(super) fn word_variable(&mut self) -> Option<String> {
        let (name, len) = self.variable_ahead().filter(|_| self.sees_word_variable())?;
        if !self.scopes.iter().any(|scope| scope.words.contains(&name)) {
            self.scopes.last_mut()?.words.push(name.clone());
        }
        self.take_variable(len);
        Some(name)
    }

    /// How many variables the open set has, and where we are.
    pub(super) fn mark(&self) -> (usize, Span) {
        (self.scopes.last().map_or(0, |scope| scope.numbers.len() + scope.words.len()), self.here())
    }

    /// In `w ≠ a^n b^n`, the new n could mean “for some n” or “for all n”.
    pub(super) fn nothing_new_since(&self, (known, start): (usize, Span)) -> Parsed<()> {
        if self.mark().0 == known {
            Ok(())
        } else {
            Err(NotationErrorKind::EntangledCondition.at(start.join(self.here())))
        }
    }

    pub(super) fn without_new_variables<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let known = self.mark();
        let result = read(self)?;
        self.nothing_new_since(known).map(|()| result)
    }
}
