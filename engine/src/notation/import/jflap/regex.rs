//! JFLAP's regexes: `+` is the union, `!` the empty word, and all other signs are symbols.

use roxmltree::Node;

use super::{TOOL, field, values};
use crate::notation::import::remark::Likeness;
use crate::notation::import::{Candidate, Content, Remark, excerpt};
use crate::notation::{Kind, spell};

pub(super) fn read<'a>(root: Node<'a, 'a>) -> Vec<Candidate> {
    let text = values(root, "exp").pop().unwrap_or_else(|| field(root, &["expression"]));
    if text.trim().is_empty() {
        return vec![Candidate::new(
            Content::Typed(Kind::Regex, "ε".into()),
            vec![Remark::EmptyExpression],
        )];
    }
    let quotes_letters = spell::hides_epsilon(&text);
    let spell = |char: char| match char {
        '(' | ')' | '+' | '*' => char.into(),
        // JFLAP itself writes λ or ε when it converts an automaton.
        '!' | 'λ' | 'ε' => "ε".into(),
        'ø' | '∅' => "∅".into(),
        _ if quotes_letters => spell::quoted(&char.to_string()),
        _ => spell::word(&char.to_string()),
    };
    let own = Content::Typed(Kind::Regex, text.chars().map(spell).collect());
    let likeness = if text.contains(['|', '∪', '?', '^', '[', '{', 'Σ', '·']) {
        Some(Likeness::Regex)
    } else {
        text.contains(char::is_whitespace).then_some(Likeness::Padded)
    };
    let remarks =
        Vec::from_iter(likeness.map(|it| Remark::TakenLiterally(TOOL, excerpt(&text), it)));
    let meant = likeness.map(|_| Content::Typed(Kind::Regex, text.replace('!', "ε")));
    Candidate::new(own, remarks).and_meant(meant)
}
