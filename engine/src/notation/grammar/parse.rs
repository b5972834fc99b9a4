//! Reads a typed grammar.
//!
//! A variable is a capital with an optional index (`S`, `S_0`, `S'`), a `<name>`, or any longer
//! name that some rule has on its left. Everything else is a symbol.

use super::frame::{Framed, unframed};
use super::{Atom, Grammar};
use crate::base::alphabet::Alphabet;
use crate::notation::error::{NotationErrorKind, Note, Parsed, Wanted};
use crate::notation::glyph::{self, Glyph, expected, trim};
use crate::notation::leftover;

impl Grammar {
    pub(in crate::notation) fn parse(
        glyphs: &[Glyph],
        alphabet: Option<&Alphabet>,
        notes: &mut Vec<Note>,
    ) -> Parsed<Self> {
        let Framed { rules, starts } = &unframed(glyphs, alphabet, notes);
        let rules = split_rules(if trim(rules).is_empty() { glyphs } else { rules }, alphabet)?;
        let mut grammar = Self::default();
        let has_rule =
            |name: &&Vec<Glyph>| rules.iter().any(|rule| glyph::text(rule.0) == glyph::text(name));
        starts.iter().rfind(has_rule).into_iter().for_each(|start| _ = grammar.variable(start));
        for &(left, _) in &rules {
            if !is_variable(left, &rules) {
                return Err(
                    NotationErrorKind::NotContextFree(glyph::text(left)).at(glyph::span(left))
                );
            }
            grammar.variable(left);
        }
        let defined = grammar.variables.len();
        let mut names: Vec<&[Glyph]> = rules.iter().map(|rule| rule.0).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        for &(left, right) in &rules {
            let left = grammar.variable(left);
            for option in options(right) {
                if option.is_empty() && !notes.contains(&Note::EmptyAlternative) {
                    notes.push(Note::EmptyAlternative);
                }
                let is_name =
                    |word: &[Glyph]| names.iter().any(|it| glyph::text(it) == glyph::text(word));
                let outside_names = option.split(|glyph| glyph.is('<')).next().unwrap_or(option);
                leftover::refuse(outside_names, alphabet, |word| {
                    leftover::is_prose(word) && !is_name(word) && !is_keyword(word, option)
                })?;
                if !option.iter().any(|glyph| glyph.is('∅')) {
                    let atoms = grammar.atoms(option, &names, alphabet)?;
                    grammar.rules.push((left, atoms));
                }
            }
        }
        // Beside a bare A, `AB` on the left is two variables.
        let is_split = |left: &&[Glyph]| {
            let undefined = &grammar.variables[defined..];
            variable_len(left) < left.len()
                && left.iter().any(|it| undefined.contains(&it.char.into()))
        };
        if let Some(left) = rules.iter().map(|rule| rule.0).find(is_split) {
            return Err(NotationErrorKind::NotContextFree(glyph::text(left)).at(glyph::span(left)));
        }
        if grammar.variables[0] != "S" {
            notes.push(Note::StartVariable(grammar.variables[0].clone()));
        }
        notes.extend(grammar.variables[defined..].iter().cloned().map(Note::VariableWithoutRule));
        Ok(grammar)
    }

    fn atoms(
        &mut self,
        mut glyphs: &[Glyph],
        names: &[&[Glyph]],
        alphabet: Option<&Alphabet>,
    ) -> Parsed<Vec<Atom>> {
        let mut atoms = Vec::new();
        while let [first, rest @ ..] = glyphs {
            let starts = |name: &&&[Glyph]| {
                name.len() <= glyphs.len()
                    && name.iter().zip(glyphs).all(|(own, other)| other.is(own.char))
            };
            let is_symbol = alphabet.is_some_and(|alphabet| alphabet.contains(first.char));
            let by_shape = if is_symbol { 0 } else { variable_len(glyphs) };
            let len = names.iter().find(starts).map_or(0, |name| name.len()).max(by_shape);
            glyphs = match rest {
                _ if len > 0 => {
                    atoms.push(Atom::Variable(self.variable(&glyphs[..len])));
                    &glyphs[len..]
                }
                [quoted, close, rest @ ..] if first.is('\'') && close.is('\'') && !is_symbol => {
                    atoms.push(Atom::Symbol(quoted.symbol(alphabet)?));
                    rest
                }
                [close, rest @ ..] if first.is('\'') && close.is('\'') && !is_symbol => rest,
                _ if first.is_blank() || first.is('ε') => rest,
                _ => {
                    atoms.push(Atom::Symbol(first.symbol(alphabet)?));
                    rest
                }
            };
        }
        Ok(atoms)
    }

    fn variable(&mut self, name: &[Glyph]) -> usize {
        let name = match name {
            [open, inside @ .., close] if open.is('<') && close.is('>') => {
                format!("⟨{}⟩", glyph::text(inside))
            }
            _ => glyph::with_lowered_index(&glyph::text(name)),
        };
        crate::notation::intern(&mut self.variables, name)
    }
}

/// A bar may open each line, and then the first has no empty option before it.
fn options(right: &[Glyph]) -> Vec<&[Glyph]> {
    let parts = Vec::from_iter(right.split(|glyph| glyph.is('|')));
    let is_layout = |(place, part): &(usize, &&[Glyph])| {
        place + 1 < parts.len() && trim(part).is_empty() && part.iter().any(|glyph| glyph.is('\n'))
    };
    parts.iter().enumerate().filter(|part| !is_layout(part)).map(|part| trim(part.1)).collect()
}

/// In `case E of B` or a grammar for sentences, a word stands alone or has a variable after it.
fn is_keyword(word: &[Glyph], option: &[Glyph]) -> bool {
    let later = option.iter().filter(|glyph| glyph.span.start >= word[word.len() - 1].span.end);
    let next = Vec::from_iter(later.skip_while(|glyph| glyph.is_blank()).take(2));
    word.len() == option.len()
        || next.first().is_some_and(|it| it.char.is_uppercase())
            && !leftover::words(option, None)
                .any(|other| leftover::is_prose(other) && other.len() > 4)
}

type TypedRule<'a> = (&'a [Glyph], &'a [Glyph]);

/// A rule ends at the last separator before the next arrow, so commas can be symbols too.
fn split_rules<'a>(glyphs: &'a [Glyph], alphabet: Option<&Alphabet>) -> Parsed<Vec<TypedRule<'a>>> {
    let mut stretches = glyphs.split(|glyph| glyph.is('→')).peekable();
    let mut left = trim(stretches.next().unwrap_or_default());
    let mut rules = Vec::new();
    while let Some(stretch) = stretches.next() {
        let (mut right, mut next) = (trim_end(stretch), &[][..]);
        let mut ends_at_line_break = true;
        if stretches.peek().is_some() {
            let cut = right.iter().rposition(|glyph| glyph.is_any("\n;,"));
            let cut = cut.ok_or(expected(Wanted::Rule, right))?;
            ends_at_line_break = right[cut].is('\n');
            (right, next) = (trim_end(&right[..cut]), trim(&right[cut + 1..]));
        }
        if let [before @ .., last] = right
            && ends_at_line_break
            && last.is_any(",;")
            && !alphabet.is_some_and(|alphabet| alphabet.contains(last.char))
        {
            right = trim_end(before);
        }
        let lines: Vec<_> =
            right.split(|glyph| glyph.is('\n')).map(trim).filter(|line| !line.is_empty()).collect();
        let goes_on = |pair: &&[&[Glyph]]| pair[0][pair[0].len() - 1].is('|') || pair[1][0].is('|');
        if let Some(pair) = lines.windows(2).find(|pair| !goes_on(pair)) {
            return Err(expected(Wanted::Rule, pair[1]));
        }
        if let Some((line, _)) = glyph::split_once(left, "\n") {
            return Err(expected(Wanted::Rule, line));
        }
        if left.is_empty() {
            return Err(expected(Wanted::Rule, stretch));
        }
        rules.push((left, right));
        left = next;
    }
    if rules.is_empty() { Err(expected(Wanted::Rule, glyphs)) } else { Ok(rules) }
}

fn trim_end(glyphs: &[Glyph]) -> &[Glyph] {
    &glyphs[..glyphs.iter().rposition(|glyph| !glyph.is_blank()).map_or(0, |last| last + 1)]
}

/// The length of a variable that its shape gives away, or 0.
fn variable_len(glyphs: &[Glyph]) -> usize {
    match glyphs {
        [first, rest @ ..] if first.char.is_uppercase() && !first.literal => {
            1 + glyph::index_len(rest)
        }
        [open, first, rest @ ..] if open.is('<') && first.char.is_alphabetic() => {
            let is_name = |glyph: &&Glyph| glyph.char.is_alphanumeric() || glyph.is_any("-_ ");
            let more = rest.iter().take_while(is_name).count();
            if rest.get(more).is_some_and(|close| close.is('>')) { more + 3 } else { 0 }
        }
        _ => 0,
    }
}

/// `S1`, `Expr` and `NP` are names. `aS` is not, nor are `AB` and `Abb` beside a variable `A`.
fn is_variable(left: &[Glyph], rules: &[TypedRule]) -> bool {
    let tail = &left[1..];
    let is_numbered =
        left[0].char.is_uppercase() && tail.iter().all(|glyph| glyph.char.is_ascii_digit());
    let is_word = tail.len() >= 2
        && left[0].char.is_alphabetic()
        && tail.iter().all(|glyph| glyph.char.is_lowercase() || glyph.is('_'))
        && !rules.iter().any(|rule| matches!(rule.0, [only] if only.char == left[0].char));
    let has_rule = |letter: &Glyph| {
        rules.iter().any(|rule| matches!(rule.0, [only] if only.char == letter.char))
    };
    let is_capitals = left.iter().all(|glyph| glyph.char.is_ascii_uppercase() && !has_rule(glyph));
    let is_small = |side: &[Glyph]| !side.iter().any(|glyph| glyph.char.is_uppercase());
    let is_small_letter = tail.is_empty()
        && left[0].char.is_alphabetic()
        && rules.iter().all(|rule| is_small(rule.0) && is_small(rule.1));
    variable_len(left) == left.len() || is_numbered || is_word || is_capitals || is_small_letter
}
