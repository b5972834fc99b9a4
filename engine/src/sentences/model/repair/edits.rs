//! The edits that might mend the first error of a text, each with a cost for how unlikely it is.
//! None drops a word, a number or a keyword, and none touches a symbol that the alphabet lacks.

use crate::language::definitions::lexeme::{Lexeme, binders, lexemes};
use crate::language::definitions::{DraftError, Slip};
use crate::language::syntax::{Span, SyntaxErrorKind};
use crate::sentences::model::grammar;

/// How many lexemes before an error its cause is looked for. Brackets are looked for everywhere.
const REACH: usize = 4;
const USUAL_VARIABLES: &str = "ijknmuvw";

/// What people write for a keyword or a sign, likeliest meaning first.
const HABITS: &[(&str, &[&str])] = &[
    ("AND && ^ ∩", &["&"]),
    ("OR || + ∪ /", &["|"]),
    ("NOT ~", &["!"]),
    (". · ⋅ CONCAT THEN", &[";"]),
    ("==", &["="]),
    ("=> ⇒", &[">=", "->"]),
    ("=<", &["<="]),
    ("<>", &["!="]),
    ("<=> ⇔ IFF", &["<->"]),
    ("IMPLIES", &["->"]),
    ("%", &[" MOD "]),
    ("[ {", &["("]),
    ("] }", &[")"]),
    ("λ EPSILON", &["EPS"]),
    ("∅", &["FALSE"]),
    ("Σ", &["ANY"]),
    ("CONTAINS", &["HAS"]),
    ("START STARTS STARTSWITH BEGINSWITH PREFIX", &["BEGIN"]),
    ("ENDSWITH SUFFIX", &["END"]),
    ("STAR REPEAT", &["REP"]),
    ("LENGTH", &["LEN"]),
    ("EXISTS", &["EX"]),
    ("ALL", &["FORALL"]),
    ("REV", &["REVERSE"]),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Edit {
    pub span: Span,
    pub new: String,
    pub cost: u32,
}

struct Editor<'a> {
    text: &'a str,
    lexemes: Vec<Lexeme<'a>>,
    /// The lexeme at the error, or one past the last.
    at: usize,
    edits: Vec<Edit>,
}

pub(super) fn edits(text: &str, error: &DraftError) -> Vec<Edit> {
    let lexemes = lexemes(text);
    let at = lexemes
        .iter()
        .position(|lexeme| lexeme.span.end > error.span.start)
        .unwrap_or(lexemes.len());
    let mut editor = Editor { text, lexemes, at, edits: Vec::new() };
    editor.keywords();
    editor.variables(error);
    editor.repetitions();
    editor.signs();
    editor.brackets();
    editor.edits
}

impl<'a> Editor<'a> {
    fn add(&mut self, span: Span, new: &str, cost: u32) {
        if &self.text[span.start..span.end] != new {
            self.edits.push(Edit { span, new: new.into(), cost });
        }
    }

    fn near(&self) -> Vec<Lexeme<'a>> {
        self.lexemes[self.at.saturating_sub(REACH)..self.lexemes.len().min(self.at + 3)].to_vec()
    }

    /// A slip of the finger can cut a keyword into several lexemes, as in `R3P`.
    fn keywords(&mut self) {
        let near = self.near();
        for (first, last) in
            near.iter().flat_map(|first| near.iter().map(move |last| (first.span, last.span)))
        {
            let Some(typed) =
                self.text.get(first.start..last.end).filter(|_| first.start <= last.start)
            else {
                continue;
            };
            let is_word = typed.chars().all(|char| char.is_ascii_alphanumeric() || char == '_');
            let is_called = self.text[last.end..].starts_with('(');
            let capitals = typed.replace('_', "").to_uppercase();
            let is_keyword = grammar::keywords().any(|keyword| keyword == typed);
            let is_lower = !typed.contains(|char: char| char.is_ascii_uppercase());
            if !is_word {
                continue;
            }
            self.habits(first.join(last), &capitals);
            for keyword in grammar::keywords() {
                let distance = strsim::osa_distance(keyword, &capitals);
                let allowed =
                    if is_lower && !is_called { 0 } else { 1 + usize::from(keyword.len() > 5) };
                if distance <= allowed {
                    let cost = 5 + 5 * distance as u32 + if is_keyword { 25 } else { 0 };
                    let is_far = distance == 1
                        && keyword.len() == capitals.len()
                        && !could_be_mistyped(keyword, &capitals);
                    self.add(first.join(last), keyword, cost + 4 * u32::from(is_far));
                }
            }
        }
    }

    fn habits(&mut self, span: Span, typed: &str) {
        for (_, meanings) in
            HABITS.iter().filter(|(habits, _)| habits.split(' ').any(|habit| habit == typed))
        {
            (5..).zip(*meanings).for_each(|(cost, meaning)| self.add(span, meaning, cost));
        }
    }

    /// Either the use is misspelt, or the quantifier's variable is, or the quantifier is missing.
    fn variables(&mut self, error: &DraftError) {
        let (name, is_number) = match &error.kind {
            Slip::Syntax(SyntaxErrorKind::UnknownVariable(name)) => (name.as_str(), true),
            Slip::Syntax(SyntaxErrorKind::Alphabet(_)) => {
                (self.lexemes.get(self.at).map_or("", |lexeme| lexeme.text), false)
            }
            _ => return,
        };
        let Some(lexeme) = self
            .lexemes
            .get(self.at)
            .filter(|lexeme| lexeme.text.ends_with(name) && !name.is_empty())
        else {
            return;
        };
        let used = Span::new(lexeme.span.end - name.len(), lexeme.span.end);
        let unusual = |name: &str| 4 * u32::from(name.len() > 1 || !USUAL_VARIABLES.contains(name));
        for binder in binders(&self.lexemes[..self.at]) {
            if strsim::osa_distance(binder.text, name) == 1 {
                let cost = if could_be_mistyped(binder.text, name) { 8 } else { 14 };
                self.add(used, binder.text, cost + unusual(binder.text));
                self.add(binder.span, name, cost + 1 + unusual(name));
            }
        }
        if is_number
            && name.len() == 1
            && USUAL_VARIABLES.contains(name)
            && self.lexemes.iter().filter(|own| own.text.ends_with(name)).count() > 1
        {
            self.add(Span::new(0, 0), &format!("EX({name}):"), 25);
        }
    }

    /// `x*`, `x+`, `x?` and `x^3`. As in a regex, they bind a word's last symbol only.
    fn repetitions(&mut self) {
        let (before, rest) = self.lexemes.split_at(self.at);
        let texts: Vec<&str> = rest.iter().take(4).map(|lexeme| lexeme.text).collect();
        let (form, len) = match texts[..] {
            ["*", ..] => ("REP(@)".to_owned(), 1),
            ["^", "*", ..] => ("REP(@)".into(), 2),
            ["+", ..] => ("REP(>=1,@)".into(), 1),
            ["^", "+", ..] => ("REP(>=1,@)".into(), 2),
            ["?", ..] => ("(@|EPS)".into(), 1),
            ["^", "{", count, "}"] => (format!("REP(={count},@)"), 4),
            ["^", count, ..] => (format!("REP(={count},@)"), 2),
            _ => return,
        };
        let mut depth = 0;
        let Some(mut first) = before.iter().rposition(|lexeme| {
            depth += lexeme.nesting();
            depth >= 0
        }) else {
            return;
        };
        if first > 0
            && before[first].text == "("
            && before[first - 1].text.starts_with(char::is_uppercase)
        {
            first -= 1;
        }
        let end = before[before.len() - 1].span.end;
        let is_word = before[first]
            .text
            .starts_with(|char: char| char.is_ascii_lowercase() || char.is_ascii_digit());
        let start = if is_word { end - 1 } else { before[first].span.start };
        let ends_operand = |char: char| char.is_ascii_alphanumeric() || char == ')';
        let starts_operand = rest.get(len).is_some_and(|next| {
            next.text.starts_with(|char: char| char.is_alphanumeric() || char == '(')
        });
        let [left, right] = [self.text[..start].ends_with(ends_operand), starts_operand]
            .map(|joins| if joins { ";" } else { "" });
        let operand = &self.text[start..end];
        let operand = operand
            .strip_prefix('(')
            .and_then(|inner| inner.strip_suffix(')'))
            .filter(|_| form.starts_with('R'))
            .unwrap_or(operand);
        // Between two operands, + is a union.
        let cost = if texts[0] == "+" && starts_operand { 20 } else { 5 };
        self.add(
            Span::new(start, rest[len - 1].span.end),
            &format!("{left}{}{right}", form.replace('@', operand)),
            cost,
        );
    }

    fn signs(&mut self) {
        for lexeme in self.near() {
            let Span { start, end } = lexeme.span;
            for place in (start..=end).filter(|&place| self.text.is_char_boundary(place)) {
                let inside = if place == start || place == end { 0 } else { 1 };
                for (sign, cost) in [
                    (",", 9),
                    (":", 9),
                    (";", 10),
                    ("&", 10),
                    ("|", 11),
                    (" ", 8),
                    ("->", 16),
                    ("=", 14),
                ] {
                    self.add(Span::new(place, place), sign, cost + inside);
                }
            }
            if lexeme.text.starts_with(|char: char| char.is_alphanumeric() || char == '"')
                && !"λΣ".contains(lexeme.text)
            {
                continue;
            }
            self.habits(lexeme.span, lexeme.text);
            if [",", ";", ":", ".", "&", "|", "'", "`", "$"].contains(&lexeme.text) {
                self.add(lexeme.span, "", 13);
                for (sign, cost) in [(",", 11), (":", 11), (";", 12), ("&", 12), ("|", 14)] {
                    self.add(lexeme.span, sign, cost);
                }
            }
        }
    }

    fn brackets(&mut self) {
        let excess: i32 = self.lexemes.iter().map(Lexeme::nesting).sum();
        let (missing, stray) = if excess > 0 { (")", "(") } else { ("(", ")") };
        let mut lexemes = if excess == 0 { Vec::new() } else { self.lexemes.clone() };
        // If the budget runs out, it is on the far ones.
        lexemes.sort_by_key(|lexeme| {
            lexeme
                .span
                .start
                .abs_diff(self.lexemes.get(self.at).map_or(self.text.len(), |at| at.span.start))
        });
        for lexeme in lexemes {
            let Span { start, end } = lexeme.span;
            for place in (start..=end).filter(|&place| self.text.is_char_boundary(place)) {
                self.add(
                    Span::new(place, place),
                    missing,
                    if place == start || place == end { 10 } else { 12 },
                );
            }
            if lexeme.text == stray {
                self.add(lexeme.span, "", 12);
            }
        }
    }
}

const KEYBOARD: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// The keys around a letter's, in its case.
pub(super) fn neighbours(key: char) -> Vec<char> {
    let places = (0..).zip(KEYBOARD).flat_map(|(row, keys): (i32, _)| {
        (0..).zip(keys.chars()).map(move |(column, own): (i32, _)| (row, column, own))
    });
    let Some((row, column, _)) = places.clone().find(|place| place.2 == key.to_ascii_lowercase())
    else {
        return Vec::new();
    };
    let touches = |place: &(i32, i32, char)| {
        matches!((place.0 - row, place.1 - column), (0, -1 | 1) | (-1, 0 | 1) | (1, -1 | 0))
    };
    places
        .filter(touches)
        .map(|place| if key.is_uppercase() { place.2.to_ascii_uppercase() } else { place.2 })
        .collect()
}

/// For two texts one edit apart: whether that is anything but a key far from the right one.
fn could_be_mistyped(meant: &str, typed: &str) -> bool {
    let differing: Vec<_> =
        meant.chars().zip(typed.chars()).filter(|(own, other)| own != other).collect();
    meant.len() != typed.len()
        || differing.len() != 1
        || neighbours(differing[0].0).contains(&differing[0].1)
}
