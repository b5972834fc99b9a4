//! A cursor over glyphs that typesets what it takes.

use std::collections::BTreeSet;

use super::Factor;
use super::bind::Scope;
use crate::base::alphabet::Alphabet;
use crate::language::syntax::{Part, Span};
use crate::notation::build;
use crate::notation::error::{
    MAX_NOTATION_DEPTH, NotationError, NotationErrorKind, Note, Parsed, Wanted,
};
use crate::notation::glyph::{self, Glyph};
use crate::notation::view::{Piece, Role, Script};

pub(super) struct Reader<'a> {
    pub all: &'a [Glyph],
    pub rest: &'a [Glyph],
    pub alphabet: Option<&'a Alphabet>,
    pub notes: &'a mut Vec<Note>,
    pub pieces: Vec<Piece>,
    pub script: Script,
    pub symbols: BTreeSet<char>,
    pub options: Vec<Vec<Factor>>,
    /// One for each open set. A regex has none.
    pub scopes: Vec<Scope>,
    /// The letters that stand for words.
    pub word_letters: Vec<char>,
    pub plus_is_union: bool,
    /// Directly inside a set's braces, `|` starts the conditions.
    pub bar_is_union: bool,
    pub skips_unread_prose: bool,
    pub depth: usize,
}

impl<'a> Reader<'a> {
    /// What is left, from the next glyph that is no blank.
    pub fn ahead(&self) -> &'a [Glyph] {
        let blanks =
            self.rest.iter().take_while(|glyph| glyph.is_blank() && !self.is_symbol(glyph.char));
        &self.rest[blanks.count()..]
    }

    pub fn is_symbol(&self, char: char) -> bool {
        self.alphabet.is_some_and(|alphabet| alphabet.contains(char))
    }

    pub fn sees(&self, operators: &str) -> bool {
        self.ahead().first().is_some_and(|glyph| glyph.is_any(operators))
    }

    /// How many glyphs one of the `/`-separated spellings takes here. Words must end.
    pub fn finds(&self, spellings: &str) -> Option<usize> {
        let ahead = self.ahead();
        let fits = |spelling: &str| {
            let len = spelling.chars().count();
            let goes_on = spelling.ends_with(char::is_alphabetic)
                && len > 1
                && ahead.get(len).is_some_and(|next| next.char.is_alphabetic());
            let same =
                ahead.len() >= len && spelling.chars().zip(ahead).all(|(own, glyph)| glyph.is(own));
            (same && !goes_on).then_some(len)
        };
        spellings.split('/').find_map(fits)
    }

    /// Takes one of the spellings without typesetting it.
    pub fn skip(&mut self, spellings: &str) -> bool {
        self.finds(spellings).map(|len| self.advance(len)).is_some()
    }

    /// Takes one of the spellings. Words are typeset as typed, all else as `shown`.
    pub fn take(&mut self, spellings: &str, shown: &str) -> bool {
        let Some(len) = self.finds(spellings) else { return false };
        let typed = glyph::text(self.advance(len));
        if typed.starts_with(|char: char| char.is_ascii_lowercase()) && len > 1 {
            let spaced = self.pieces.last().is_none_or(|last| last.text.ends_with([' ', '(']));
            self.show(&format!("{}{typed} ", if spaced { "" } else { " " }), Role::Prose);
        } else {
            self.show(shown, Role::Operator);
        }
        true
    }

    pub fn close(&mut self, bracket: char, shown: &str) -> Parsed<()> {
        self.trim_prose();
        let found = self.take(bracket.encode_utf8(&mut [0; 4]), shown);
        if found { Ok(()) } else { Err(self.expected(Wanted::Glyph(bracket))) }
    }

    pub fn advance(&mut self, len: usize) -> &'a [Glyph] {
        let (taken, rest) = self.ahead().split_at(len);
        self.rest = rest;
        taken
    }

    pub fn show(&mut self, text: &str, role: Role) {
        if role == Role::Operator && text.starts_with([' ', ',']) {
            self.trim_prose();
        }
        let text = if self.script == Script::Base { text } else { text.trim() };
        if !text.is_empty() {
            self.pieces.push(Piece { script: self.script, ..Piece::new(text, role) });
        }
    }

    pub fn trim_prose(&mut self) {
        if let Some(last) = self.pieces.last_mut().filter(|last| last.role == Role::Prose) {
            last.text.truncate(last.text.trim_end().len());
        }
    }

    pub fn in_script<T>(&mut self, script: Script, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.script, script);
        let result = read(self);
        self.script = outer;
        result
    }

    /// Every recursion passes through here.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= MAX_NOTATION_DEPTH {
            return Err(self.fail(NotationErrorKind::TooDeep));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Loops deepen a tree without recursion, as in `a****`.
    pub fn check_height(&self, part: Part) -> Parsed<()> {
        if build::is_too_deep(part) { Err(self.fail(NotationErrorKind::TooDeep)) } else { Ok(()) }
    }

    /// The name of the variable that starts here, such as `n1` for `n_1`, and its length.
    pub fn variable_ahead(&self) -> Option<(String, usize)> {
        let [first, rest @ ..] = self.ahead() else { return None };
        let is_index = |glyph: &&Glyph| {
            glyph.is_any("0123456789") && self.alphabet.is_some() && !self.is_symbol(glyph.char)
        };
        let index = &rest[..glyph::index_len(rest).max(rest.iter().take_while(is_index).count())];
        let spell = |glyph: &Glyph| match glyph.char {
            '_' | '{' | '}' => None,
            '\'' | '′' => Some('p'),
            'α' => Some('a'),
            'β' => Some('b'),
            'ω' => Some('w'),
            other => Some(other),
        };
        let name: String = [first].into_iter().chain(index).filter_map(spell).collect();
        let is_name = name.chars().all(|char| char.is_ascii_lowercase() || char.is_ascii_digit());
        (first.char.is_alphabetic() && !first.literal && is_name).then_some((name, 1 + index.len()))
    }

    pub fn take_variable(&mut self, len: usize) {
        let typed = glyph::text(self.advance(len));
        self.show(&glyph::with_lowered_index(&typed), Role::Variable);
    }

    pub fn here(&self) -> Span {
        let end = self.all.last().map_or(0, |glyph| glyph.span.end);
        self.ahead().first().map_or(Span::new(end, end), |glyph| glyph.span)
    }

    pub fn fail(&self, problem: NotationErrorKind) -> NotationError {
        problem.at(self.here())
    }

    pub fn expected(&self, what: Wanted) -> NotationError {
        self.fail(NotationErrorKind::Expected {
            what,
            found: self.ahead().first().map(|glyph| glyph.char),
        })
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
