//! A condition on each prefix, suffix or factor: `for every prefix u of w, |u|_a ≥ |u|_b`. The
//! quantifier may also stand after its condition.

use super::bind::{Condition, Scope};
use super::reader::Reader;
use crate::language::syntax::{ExprKind, Portion};
use crate::notation::error::{NotationErrorKind, Parsed};
use crate::notation::glyph::{self, Glyph};
use crate::notation::view::Role;

const EVERY: [&str; 9] = ["∀", "all", "every", "each", "any", "alle", "jedes", "jedem", "jeden"];
const PORTIONS: [(&[&str], Portion); 3] = [
    (&["prefix", "präfix", "anfangsstück"], Portion::Prefix),
    (&["suffix"], Portion::Suffix),
    (&["factor", "substring", "infix", "teilw"], Portion::Factor),
];
/// No condition before its quantifier has more glyphs.
const MAX_LOOKAHEAD: usize = 200;

struct Quantifier {
    portion: Portion,
    part: char,
    whole: char,
    /// In glyphs.
    len: usize,
}

impl Reader<'_> {
    pub(super) fn about_portions(&mut self) -> Parsed<Option<Condition>> {
        let ahead = self.ahead();
        let clause = ahead.iter().take(MAX_LOOKAHEAD).take_while(|glyph| !glyph.is_any(",;∧"));
        let mut starts = (0..clause.count()).filter(|&at| at == 0 || ahead[at - 1].is_blank());
        let Some((at, found)) = starts.find_map(|at| Some((at, quantifier(&ahead[at..])?))) else {
            return Ok(None);
        };
        let (part, whole) = (found.part.to_string(), found.whole.to_string());
        let knows = |name: &String| self.scopes.iter().any(|scope| scope.words.contains(name));
        let is_joined =
            [" and ", " und "].iter().any(|word| glyph::text(&ahead[..at]).contains(word));
        if knows(&part) || !knows(&whole) || is_joined {
            return Ok(None);
        }
        self.word_letters.push(found.part);
        self.scopes.push(Scope::default());
        self.scopes.last_mut().into_iter().for_each(|scope| scope.words.push(part.clone()));
        let inner = if at == 0 {
            self.take_quantifier(&found, "");
            _ = self.take(",/:/.", ": ");
            _ = self.take("holds/we have/gilt/ist/satisfies/has/erfüllt", "")
                & self.take(":", ": ");
            self.nested(Self::either)
        } else {
            let inner = self.nested(Self::either);
            if self.ahead().len() != ahead.len() - at {
                self.scopes.pop();
                return Err(self.fail(NotationErrorKind::UnreadCondition));
            }
            self.take_quantifier(&found, " ");
            inner
        };
        let scope = self.scopes.pop().unwrap_or_default();
        let each = scope.bind(ExprKind::WordVariable(part).into(), vec![inner?]);
        let each = each.ok_or(self.fail(NotationErrorKind::EntangledCondition))?;
        Ok(Some(Condition::Matches(whole, ExprKind::Every(found.portion, Box::new(each)).into())))
    }

    fn take_quantifier(&mut self, quantifier: &Quantifier, gap: &str) {
        let typed = glyph::text(self.advance(quantifier.len));
        self.show(&format!("{gap}{typed} "), Role::Prose);
    }
}

/// `for every prefix u of w`, or `∀ u ⊑ w`.
fn quantifier(glyphs: &[Glyph]) -> Option<Quantifier> {
    let mut len = 0;
    let mut next = || {
        let rest = &glyphs[len..];
        let blanks = rest.iter().take_while(|glyph| glyph.is_blank()).count();
        let letters = rest[blanks..].iter().take_while(|glyph| glyph.char.is_alphabetic()).count();
        let word = rest.get(blanks..blanks + letters.max(1))?;
        len += blanks + word.len();
        Some(glyph::text(word).to_lowercase())
    };
    let first = next()?;
    let every = if ["for", "für", "in"].contains(&first.as_str()) { next()? } else { first };
    EVERY.contains(&every.as_str()).then_some(())?;
    let noun = next()?;
    let named = PORTIONS.iter().find(|(names, _)| names.iter().any(|name| noun.starts_with(name)));
    let part = if named.is_some() { next()? } else { noun }.parse().ok()?;
    let portion = match (named, next()?.as_str()) {
        (Some(&(_, portion)), "of" | "von") => portion,
        (None, "⊑") => Portion::Prefix,
        _ => return None,
    };
    let whole = next()?.parse().ok()?;
    Some(Quantifier { portion, part, whole, len })
}
