//! What a formula on a sheet is: a language, an alphabet, a part of a machine, or a passing mention.

use super::tokens::{Kind, Token};
use crate::base::locale::Lang;
use crate::notation::import::{self, Fault};
use crate::notation::{self, Source, spell};

const RELATIONS: [char; 8] = ['=', '≠', '<', '>', '≤', '≥', '∈', '≡'];
/// These name the parts of a machine or a grammar.
const COMPONENTS: &str = "VNQFΓPEZSTIδΔℕ";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sense {
    Alphabet(String),
    /// `{a,b}*`, or `L ⊆ {a,b}*`.
    Universe(String),
    Language {
        name: Option<String>,
        form: Form,
    },
    /// `G = (V, Σ, P, S)`.
    Tuple {
        name: Option<String>,
        parts: Vec<String>,
    },
    /// `F = {q}`.
    Component {
        name: String,
        value: String,
    },
    /// `n ≥ 1`.
    Condition,
    /// A name, a number or a word.
    Mention,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    /// A set or a regex.
    Expression(String),
    Rules(String),
    /// A picture, a table, or the lines of δ.
    Machine(String),
    /// Built from named languages: `L1 ∩ L2`.
    Derived(String),
    Words(String),
}

/// What is known of a formula from the words around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    pub is_called_alphabet: bool,
    pub is_called_language: bool,
}

/// One for each statement: `L_1 = …, L_2 = …` has two.
pub(super) fn senses(token: &Token, setting: Setting) -> Vec<Sense> {
    let text = token.text.as_str();
    let language = |form| vec![Sense::Language { name: None, form }];
    let is_machine =
        || matches!(Source::guess(text), Source::File(_) | Source::Nfa(_) | Source::Pda(_));
    match token.kind {
        Kind::Word | Kind::Mark => Vec::new(),
        Kind::Figure if shows_machine(text) => language(Form::Machine(text.into())),
        Kind::Figure => vec![Sense::Mention],
        _ if text.contains('\n') && is_machine() && shows_machine(text) => {
            language(Form::Machine(text.into()))
        }
        _ if text.matches("δ(").count() > 1 && text.contains('=') => {
            language(Form::Machine(statements(text, |rest| rest.starts_with("δ(")).join("\n")))
        }
        _ if token.has_rule() => {
            let name = named(text).map(|it| it.0).filter(|name| name.starts_with('G'));
            let rules = text
                .split_once(':')
                .filter(|(label, _)| self::name(label).is_some() && !text.contains("::="))
                .map_or(text, |it| it.1);
            vec![Sense::Language { name, form: Form::Rules(rules.trim().into()) }]
        }
        _ => statements(text, |rest| {
            named(rest).is_some_and(|it| {
                !it.0.starts_with(char::is_lowercase) || it.0.starts_with(['r', 'α', 'β', 'γ'])
            })
        })
        .iter()
        .map(|statement| sense(statement, setting))
        .collect(),
    }
}

/// A table of marks is none, and neither is a picture without states.
fn shows_machine(source: &str) -> bool {
    match import::read(source, None, None, Lang::En) {
        Ok(_) => true,
        Err(error) if source.contains("tikzpicture") => error.fault != Fault::NoAutomaton,
        Err(error) => {
            matches!(
                error.fault,
                Fault::NoInitialState | Fault::NoAcceptingMark | Fault::UnevenRow(_)
            ) || source.contains(['δ', '→'])
                || source.contains("\\delta")
        }
    }
}

/// Cut outside all brackets, after a blank, wherever `starts` holds of the rest.
fn statements(text: &str, starts: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut cuts, mut depth) = (vec![0], 0);
    for (at, char) in text.char_indices() {
        let before = text[..at].trim_end();
        let is_apart = before.len() < at || before.ends_with([',', ';']);
        if depth == 0
            && is_apart
            && !char.is_whitespace()
            && !before.ends_with(|it| "=∪∩∖·+|".contains(it))
            && starts(&text[at..])
        {
            cuts.push(at);
        }
        depth += i32::from("({".contains(char)) - i32::from(")}".contains(char));
    }
    cuts.push(text.len());
    let statement = |two: &[usize]| {
        let text = Vec::from_iter(text[two[0]..two[1]].split_whitespace()).join(" ");
        let text =
            [" and", " und"].iter().fold(text.as_str(), |text, word| text.trim_end_matches(word));
        text.trim_end_matches([',', ';', ' ']).to_owned()
    };
    cuts.windows(2).map(statement).filter(|it| !it.is_empty()).collect()
}

fn sense(text: &str, setting: Setting) -> Sense {
    let (name, body) = named(text).map_or((None, text), |(name, body)| (Some(name), body));
    let initial = name.as_deref().and_then(|name| name.chars().next());
    let is_alphabet = initial.map_or(setting.is_called_alphabet, |it| {
        "ΣTAX".contains(it) || setting.is_called_alphabet && !"LΓVNQ".contains(it)
    });
    if let Some(symbols) = symbols(body).filter(|_| is_alphabet) {
        return Sense::Alphabet(symbols);
    }
    let parts = body
        .strip_prefix(['(', '<'])
        .and_then(|it| it.strip_suffix([')', '>']))
        .map(items)
        .unwrap_or_default();
    if parts.len() > 3 {
        return Sense::Tuple { name, parts };
    }
    let is_list = !body.contains(['*', '∗', '^', '|', ':']);
    if let Some(name) =
        name.clone().filter(|name| is_list && name.starts_with(|it| COMPONENTS.contains(it)))
    {
        return Sense::Component { name, value: body.into() };
    }
    let universe = body
        .rsplit(['∈', '⊆'])
        .next()
        .unwrap_or(body)
        .trim()
        .trim_end_matches("^{*}")
        .trim_end_matches(['^', '*', '∗']);
    if let Some(symbols) = symbols(universe).filter(|_| {
        initial != Some('L')
            && !body.ends_with(['}']) | body.ends_with("*}")
            && !setting.is_called_language | body.contains(['∈', '⊆'])
    }) {
        return Sense::Universe(symbols);
    }
    let outside = outside_braces(body);
    let is_named = initial.is_some_and(|it| it.is_ascii_uppercase() || "rαβγ".contains(it));
    let is_announced = is_named || name.is_none() && setting.is_called_language;
    if outside.contains(RELATIONS)
        && !body.contains('…')
        && !(outside.contains('^') && is_announced)
        || name.is_some() && !is_named
    {
        return if text.contains(char::is_lowercase)
            && !text.contains(['L', 'δ'])
            && !text.starts_with('<')
        {
            Sense::Condition
        } else {
            Sense::Mention
        };
    }
    let has_operation = outside.contains(['∪', '∩', '∖', '·', '^', '*'])
        || names(&outside).nth(1).is_some() && (is_announced || outside.starts_with('L'));
    let has_repetition =
        body.contains(['*', '∗', '⁺', '?']) || body.contains("^+") || body.contains("^{+}");
    let has_symbols = body.contains(|it: char| it.is_ascii_lowercase() || it.is_ascii_digit())
        || is_named && body.contains('Σ');
    let is_set = body.contains('{')
        && (body.starts_with(['{', '(']) || is_announced)
        && !body.starts_with("{{");
    let form = if names(&outside).next().is_some() {
        (has_operation || is_named && !outside.starts_with("L("))
            .then(|| Form::Derived(body.into()))
    } else if is_set && body.replace("^{", "").replace("_{", "").contains('{') {
        (is_announced || body.contains(['|', ':', '^', '∣', 'ⁿ']))
            .then(|| Form::Expression(body.into()))
    } else {
        let is_regex =
            has_repetition || is_announced && (is_named || body.contains(['+', '|', '∪']));
        (is_regex && has_symbols && !body.starts_with(['*', '|']))
            .then(|| Form::Expression(body.into()))
    };
    form.map_or(Sense::Mention, |form| Sense::Language { name, form })
}

/// The name before `=`, and what follows.
fn named(text: &str) -> Option<(String, &str)> {
    let at = text.char_indices().take(24).find(|it| it.1 == '=')?.0;
    Some((name(text[..at].trim_end_matches([':', ' ']))?, text[at + 1..].trim()))
}

/// `L_1`, `L₁` or `α'`, without its markup. `L(G)` is `G`.
pub(super) fn name(text: &str) -> Option<String> {
    let text = text.trim();
    let text = text.strip_prefix("L(").and_then(|it| it.strip_suffix(')')).unwrap_or(text);
    let bare =
        spell::with_plain_index(text.trim()).replace(['_', '{', '}'], "").replace(['\'', '′'], "p");
    let mut chars = bare.chars();
    let is_letter = chars.next()?.is_alphabetic();
    let index = chars.as_str();
    let is_index = index.bytes().all(|it| it.is_ascii_digit())
        || text.contains(['_', '\'', '′'])
            && index.chars().all(char::is_alphanumeric)
            && text.chars().nth(1).is_some_and(|it| !it.is_ascii_alphabetic());
    (is_letter && is_index && index.len() < 10).then_some(bare)
}

/// Where a formula names a language, and as what.
pub(super) fn names(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, String)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(|it: char| it.is_ascii_uppercase() && it != 'U')?;
            let rest = &text[start + 1..];
            let len = match rest.strip_prefix('(').and_then(|it| it.split_once(')')) {
                Some((inside, _)) if text[start..].starts_with('L') => inside.len() + 2,
                _ if rest.starts_with("_{") => rest.find('}').map_or(0, |end| end + 1),
                _ if rest.starts_with('_') => {
                    1 + rest[1..].chars().next().map_or(0, char::len_utf8)
                }
                _ => {
                    rest.len()
                        - rest
                            .trim_start_matches(|it: char| it.is_numeric() || "'′".contains(it))
                            .len()
                }
            };
            at = start + 1 + len;
            let is_exponent = text[..start].trim_end_matches('{').ends_with('^');
            if let Some(name) = name(&text[start..at]).filter(|_| !is_exponent) {
                return Some((start..at, name));
            }
        }
    })
}

/// The symbols of `{a, b}` or `{0, …, 9}`.
pub(super) fn symbols(text: &str) -> Option<String> {
    let inside = text.trim().strip_prefix('{')?.strip_suffix('}')?;
    let items = Vec::from_iter(inside.split(',').map(str::trim));
    let single =
        |place: usize| items.get(place)?.parse::<char>().ok().filter(|it| !"…ε".contains(*it));
    let item = |place: usize| match items[place] {
        "…" | "..." => Some(String::from_iter(
            (single(place.checked_sub(1)?)?..single(place + 1)?).skip(1).take(100),
        )),
        _ => single(place).map(String::from),
    };
    (0..items.len()).map(item).collect()
}

/// The alphabet that a set names itself, in `w ∈ {a,b}*`.
pub(super) fn universe(set: &str) -> Option<String> {
    let mut found =
        set.split('∈').skip(1).filter_map(|rest| symbols(rest.split_inclusive('}').next()?));
    let own = found.next()?;
    let named =
        notation::Notation::typeset_set(set, None).map(|it| it.symbols()).unwrap_or_default();
    Some(own.chars().chain(found.flat_map(|it| Vec::from_iter(it.chars()))).chain(named).collect())
}

fn items(list: &str) -> Vec<String> {
    let mut depth = 0;
    let is_gap = |char| {
        depth += i32::from("({".contains(char)) - i32::from(")}".contains(char));
        char == ',' && depth == 0
    };
    list.split(is_gap).map(|item| item.trim().into()).collect()
}

/// Without the insides of its sets. An index stays.
fn outside_braces(text: &str) -> String {
    let (mut depth, mut kept) = (0, String::new());
    for char in text.chars() {
        depth += i32::from(char == '{' && (depth > 0 || !kept.ends_with(['_', '^'])));
        kept.extend((depth == 0).then_some(char));
        depth -= i32::from(char == '}' && depth > 0);
    }
    kept
}
