//! Running text in pieces, each tagged with its role and the node that it speaks of.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Prose,
    /// A word over the alphabet.
    Symbol,
    Variable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub role: Role,
    /// The innermost node that this piece speaks of, by its number in `Expr::parts()`.
    pub node: Option<usize>,
}

/// `Display` gives the plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(Vec<Piece>);

/// `text!(lang, "contain {0}", "{0} enthalten", part)` fills the template in that language.
macro_rules! text {
    ($lang:expr, $en:expr, $de:expr $(, $part:expr)* $(,)?) => {
        $crate::sentences::describe::Text::fill(
            $lang.pick($en, $de),
            &[$($crate::sentences::describe::Text::from($part)),*],
        )
    };
}
pub(crate) use text;

impl Text {
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn piece(text: &str, role: Role) -> Self {
        let piece = Piece { text: text.to_owned(), role, node: None };
        Self(if text.is_empty() { vec![] } else { vec![piece] })
    }

    /// A word over the alphabet. It is quoted where it could pass for punctuation.
    pub(crate) fn word(word: &str) -> Self {
        match word {
            "" => Self::piece("ε", Role::Symbol),
            _ if word.chars().all(char::is_alphanumeric) => Self::piece(word, Role::Symbol),
            _ => Self::from("\"") + Self::piece(word, Role::Symbol) + "\"",
        }
    }

    /// A word that a sentence is about. A single symbol is quoted, or it would read as prose.
    pub(crate) fn example(word: &str) -> Self {
        match word.parse::<char>() {
            Ok(symbol) if symbol.is_alphanumeric() => Self::from("\"") + Self::word(word) + "\"",
            _ => Self::word(word),
        }
    }

    pub(crate) fn variable(name: &str) -> Self {
        Self::piece(name, Role::Variable)
    }

    /// Puts `parts[0]` for `{0}`, and so on up to `{9}`.
    pub(crate) fn fill(template: &str, parts: &[Text]) -> Self {
        let mut chunks = template.split('{');
        let start = Self::from(chunks.next().unwrap_or_default());
        chunks.fold(start, |text, chunk| match chunk.as_bytes() {
            [digit @ b'0'..=b'9', b'}', ..] => {
                text + &parts[usize::from(digit - b'0')] + &chunk[2..]
            }
            _ => text + "{" + chunk,
        })
    }

    /// Joins with `separator`, and the final two with `last`.
    pub(crate) fn list(items: impl IntoIterator<Item = Text>, separator: &str, last: &str) -> Self {
        let mut items = items.into_iter().peekable();
        let mut text = items.next().unwrap_or_default();
        while let Some(item) = items.next() {
            text = text + if items.peek().is_some() { separator } else { last } + item;
        }
        text
    }

    /// Joins with spaces those that are not empty.
    pub(crate) fn spaced<const N: usize>(items: [Text; N]) -> Self {
        Self::list(items.into_iter().filter(|item| !item.is_empty()), " ", " ")
    }

    pub(crate) fn bracketed(self) -> Self {
        Self::from("(") + self + ")"
    }

    pub(crate) fn bracketed_if(self, needed: bool) -> Self {
        if needed { self.bracketed() } else { self }
    }

    /// Gives `node` to the pieces that have none yet.
    pub(crate) fn tagged(mut self, node: Option<usize>) -> Self {
        for piece in &mut self.0 {
            piece.node = piece.node.or(node);
        }
        self
    }

    /// For text about another tree than the one that its reader knows the numbers of.
    pub(crate) fn untagged(self) -> Self {
        let plain = |piece: Piece| Self::piece(&piece.text, piece.role);
        self.0.into_iter().map(plain).fold(Self::default(), |text, piece| text + piece)
    }

    /// For a German relative clause that nothing follows.
    pub(crate) fn without_comma(mut self) -> Self {
        if let Some(Piece { text, role: Role::Prose, .. }) = self.0.last_mut()
            && text.ends_with(',')
        {
            text.pop();
            self.0.pop_if(|last| last.text.is_empty());
        }
        self
    }

    pub(crate) fn capitalised(mut self) -> Self {
        if let Some(Piece { text, role: Role::Prose, .. }) = self.0.first_mut() {
            let mut rest = text.chars();
            *text = rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect();
        }
        self
    }

    /// Whether the prose holds any of `marks`.
    pub(crate) fn mentions(&self, marks: &[&str]) -> bool {
        let mut prose = self.0.iter().filter(|piece| piece.role == Role::Prose);
        prose.any(|piece| marks.iter().any(|mark| piece.text.contains(mark)))
    }

    fn push(&mut self, piece: Piece) {
        // A German relative clause ends in a comma, which gives way to the mark that follows it.
        if piece.role == Role::Prose && piece.text.starts_with([',', '.', ')', ':', '?']) {
            *self = std::mem::take(self).without_comma();
        }
        match self.0.last_mut() {
            Some(last) if (last.role, last.node) == (piece.role, piece.node) => {
                last.text += &piece.text;
            }
            _ => self.0.push(piece),
        }
    }
}

impl<T: Into<Text>> std::ops::Add<T> for Text {
    type Output = Text;

    fn add(mut self, other: T) -> Text {
        other.into().0.into_iter().for_each(|piece| self.push(piece));
        self
    }
}

impl From<&str> for Text {
    fn from(prose: &str) -> Self {
        Self::piece(prose, Role::Prose)
    }
}

impl From<String> for Text {
    fn from(prose: String) -> Self {
        Self::from(prose.as_str())
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(&piece.text))
    }
}
