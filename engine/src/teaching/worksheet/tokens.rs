//! A part's text as sentences of words, whole formulas and punctuation.

use super::outline::{END, FIGURE, FORMULA};
use super::words;

const OPERATORS: &str = "=+|∪∩∖·∈⊆→≥≤<>≠";
const ABBREVIATIONS: [&str; 14] =
    ["e.g", "i.e", "z.b", "d.h", "z", "d", "h", "bzw", "cf", "resp", "vgl", "ggf", "bspw", "etc"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Word,
    Formula,
    /// A picture or table, as it stands in the source.
    Figure,
    Mark,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: String,
    /// What stands before it: nothing, a blank, a line break or two.
    pub gap: &'static str,
}

impl Token {
    pub fn is(&self, class: &str) -> bool {
        self.kind == Kind::Word && words::is(class, &self.text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.text.eq_ignore_ascii_case(text))
    }

    pub fn has_rule(&self) -> bool {
        self.kind == Kind::Formula && has_rule(&self.text)
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut all = Vec::<Token>::new();
    for token in without_points(pieces(text)) {
        // `S → a, T → b` and `i, j ≥ 1` are one formula each.
        if let [.., before, mark] = &all[..]
            && mark.is_any(&[",", ";", "and", "und"])
            && (before.has_rule() && token.has_rule()
                || is_open(&before.text) && before.kind == Kind::Formula)
        {
            let text =
                all.pop().map(|mark| if mark.kind == Kind::Word { ",".into() } else { mark.text });
            all.last_mut().into_iter().for_each(|last| last.text.extend(text.clone()));
        }
        match all.last_mut() {
            Some(last) if last.kind == Kind::Formula && is_joined(last, &token) => {
                let is_new_rule =
                    last.has_rule() && token.has_rule() && !last.text.ends_with([',', ';']);
                last.text.extend([if is_new_rule { "\n" } else { token.gap }, &token.text]);
            }
            _ => all.push(token),
        }
    }
    all
}

pub(super) fn sentences(tokens: &[Token]) -> Vec<std::ops::Range<usize>> {
    let is_cut = |at: usize| {
        let (last, next) = (&tokens[at - 1], &tokens[at]);
        let is_abbreviated = at > 1
            && tokens[at - 2].is_any(&ABBREVIATIONS)
            && (tokens[at - 2].kind == Kind::Word || next.is_any(&["B", "h"]));
        let starts_anew = next.kind == Kind::Word && next.text.starts_with(char::is_uppercase);
        let starts_order =
            next.is("order") || next.is("giving") || next.is("hint") || next.is("remark");
        last.is_any(&[".", "?", "!"]) && !is_abbreviated && next.kind != Kind::Mark
            || starts_anew
                && (next.gap == "\n\n"
                    || last.kind != Kind::Word && !last.is_any(&[":", "("]) && starts_order)
            || last.kind == Kind::Figure
            || starts_anew && next.gap == "\n" && (next.is("hint") || next.is("remark"))
    };
    let cuts = (0..=tokens.len()).filter(|&at| at == 0 || at == tokens.len() || is_cut(at));
    Vec::from_iter(cuts).windows(2).map(|two| two[0]..two[1]).collect()
}

pub(super) fn joined(tokens: &[Token]) -> String {
    let text =
        tokens.iter().flat_map(|token| [if token.gap.is_empty() { "" } else { " " }, &token.text]);
    Vec::from_iter(String::from_iter(text).split_whitespace()).join(" ")
}

fn has_rule(formula: &str) -> bool {
    let mut lefts = ["→", "->", "::="]
        .iter()
        .filter_map(|arrow| formula.split_once(arrow))
        .map(|it| it.0.trim_end_matches([' ', '-']));
    lefts.any(|left| {
        let name = left
            .rsplit([' ', '\n', '{', ',', '='])
            .find(|it| it.starts_with(|it: char| it.is_alphabetic() || it == '<'))
            .unwrap_or_default();
        (name.starts_with(|it: char| it.is_ascii_uppercase()) || left.ends_with(['>', '⟩']))
            && !left.contains([':', '×', '·'])
    })
}

fn is_open(formula: &str) -> bool {
    let count = |sign| formula.matches(sign).count();
    count('{') > count('}') || count('(') > count(')') && formula.contains("= (")
}

fn is_joined(left: &Token, right: &Token) -> bool {
    let is_operator = |char| OPERATORS.contains(char);
    let is_next_line = right.gap.contains('\n');
    is_open(&left.text) && right.kind != Kind::Figure && right.gap != "\n\n"
        || right.kind == Kind::Formula
            && (left.text.ends_with(is_operator)
                || right.text.starts_with(is_operator)
                || left.has_rule() && right.has_rule()
                || !is_next_line)
}

/// Each stretch between blanks, and each formula of the markup.
fn pieces(mut text: &str) -> Vec<Token> {
    let mut all = Vec::<Token>::new();
    loop {
        let rest = text.trim_start();
        let blanks = &text[..text.len() - rest.len()];
        let gap = ["\n\n", "\n"].get(2_usize.saturating_sub(blanks.matches('\n').count())).copied();
        let gap = gap.unwrap_or(if blanks.is_empty() { "" } else { " " });
        let Some(first) = rest.chars().next() else { return all };
        if let Some((inside, after)) =
            rest.strip_prefix([FORMULA, FIGURE]).and_then(|it| it.split_once(END))
        {
            let inside = inside.replace('\u{2028}', "\n");
            let bare = if first == FORMULA {
                inside.trim_end_matches(['.', ',', ';', ' ', '\n'])
            } else {
                &inside
            };
            let kind = if first == FORMULA { Kind::Formula } else { Kind::Figure };
            all.extend((!bare.is_empty()).then(|| Token { kind, text: bare.into(), gap }));
            all.extend(marks(inside[bare.len()..].trim()));
            text = after;
            // The ε of "ε-rules" is part of a word.
            if let Some(last) =
                all.last_mut().filter(|last| last.text == "ε" && after.starts_with('-'))
            {
                let len = after.find([' ', '\n', ',', '.', ')']).unwrap_or(after.len());
                *last = Token { kind: Kind::Word, text: format!("ε{}", &after[..len]), gap };
                text = &after[len..];
            }
            continue;
        }
        let line = rest.split(['\n', FORMULA, FIGURE]).next().unwrap_or(rest);
        let len = rule_len(line)
            .unwrap_or_else(|| line.find(char::is_whitespace).unwrap_or(line.len()))
            .max(first.len_utf8());
        let (piece, after) = rest.split_at(len);
        let is_attached =
            gap.is_empty() && all.last().is_some_and(|last| last.kind == Kind::Formula);
        let follows_word = all.last().is_none_or(|last| last.kind == Kind::Word);
        let precedes_word = after.trim_start().split(' ').next().is_some_and(is_word)
            || after.trim_start().starts_with(FORMULA);
        let is_article = piece.eq_ignore_ascii_case("a") && follows_word && precedes_word;
        all.extend(cut(
            piece,
            gap,
            is_article || is_attached && piece.starts_with(['s', '\'', '’', '-']),
        ));
        text = after;
    }
}

/// A typed rule goes to the end of its line, or to the first word of prose.
fn rule_len(line: &str) -> Option<usize> {
    let mut parts = line.split_inclusive(' ');
    let opening = String::from_iter(parts.clone().take(2));
    let is_first = line.starts_with(|it: char| it.is_ascii_uppercase() || it == '<')
        && !is_word(line.split(' ').next()?);
    (is_first && has_rule(&opening)).then_some(())?;
    let is_prose = |part: &str| {
        let word = part.trim_end_matches([' ', '.', ',', ':']);
        ["harmless", "order", "start"].iter().any(|class| word.len() > 2 && words::is(class, word))
    };
    let mut len = 0;
    while let Some(part) = parts.next().filter(|part| !is_prose(part)) {
        len += part.len();
        if part.ends_with(". ") {
            break;
        }
    }
    Some(line[..len].trim_end().len())
}

/// A stretch without blanks, with the punctuation around it apart.
fn cut(piece: &str, gap: &'static str, is_surely_word: bool) -> Vec<Token> {
    let bare = piece.trim_end_matches(['.', ',', ';', ':', '?', '!']);
    let inner = bare.trim_start_matches(['(', '[', '“', '„', '"']);
    let word = inner.trim_end_matches([')', ']', '”', '“', '"', '.', ',', ':', '?', '!']);
    let is_prose = is_surely_word || is_word(word) || word.is_empty();
    let (before, core) =
        if is_prose { (&bare[..bare.len() - inner.len()], word) } else { ("", bare) };
    let kind = if is_prose { Kind::Word } else { Kind::Formula };
    let core_token = (!core.is_empty()).then(|| Token { kind, text: core.into(), gap: "" });
    let mut all = Vec::from_iter(
        marks(before).chain(core_token).chain(marks(&piece[before.len() + core.len()..])),
    );
    all.first_mut().into_iter().for_each(|first| first.gap = gap);
    all
}

fn marks(text: &str) -> impl Iterator<Item = Token> {
    text.chars().filter(|it| !it.is_whitespace()).map(|mark| Token {
        kind: Kind::Mark,
        text: mark.into(),
        gap: "",
    })
}

/// `aSb` and `uv` are none.
fn is_word(text: &str) -> bool {
    let is_letter = |char: char| char.is_ascii_alphabetic() || "äöüßÄÖÜéﬁﬂ".contains(char);
    let is_spelt = text
        .trim_start_matches(['\\', 'ε'])
        .chars()
        .all(|char| is_letter(char) || "-'’./–".contains(char));
    let is_telling =
        |char: char| char.is_lowercase() && is_letter(char) && !"abcduvwxyz".contains(char);
    is_spelt
        && text.chars().nth(1).is_some()
        && !["eps", "epsilon"].contains(&text)
        && (text.contains(is_telling)
            || ["device", "short", "harmless", "order"].iter().any(|class| words::is(class, text)))
}

/// `(4 points)` and `[2+2 P.]` say nothing about a language.
fn without_points(mut tokens: Vec<Token>) -> Vec<Token> {
    let is_number = |token: &Token| {
        token.text.chars().all(|it| it.is_ascii_digit() || "([+=,.×·x½ ".contains(it))
    };
    for at in (1..tokens.len()).rev() {
        let unit = tokens.get(at).map_or("", |token| token.text.trim_end_matches([')', ']', '.']));
        let numbers = tokens[..at.min(tokens.len())]
            .iter()
            .rev()
            .take_while(|it| {
                is_number(it) && it.kind == Kind::Formula || it.is_any(&["(", "[", "je", "each"])
            })
            .count();
        if numbers > 0
            && words::is("points", unit)
            && (unit.len() > 1 || unit == "P")
            && tokens[at - 1].kind == Kind::Formula
        {
            let opens =
                (at - numbers..at).rfind(|&place| tokens[place].text.starts_with(['(', '[']));
            let closers = tokens[at + 1..]
                .iter()
                .position(|it| !it.is_any(&[".", "each"]))
                .filter(|&gap| tokens[at + 1 + gap].is_any(&[")", "]"]));
            tokens.drain(opens.unwrap_or(at - 1)..=at + closers.map_or(0, |gap| gap + 1));
        }
    }
    tokens
}
