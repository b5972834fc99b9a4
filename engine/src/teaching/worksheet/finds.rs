//! The alphabet and the languages that one passage gives.

use super::passages::{Passage, Role};
use crate::base::locale::Lang;
use crate::notation::import::{self, Format};
use crate::notation::{Kind, MAX_NOTATION_CHARS, Source, spell};

const OPERATORS: &str = "=+|∪∩∖·∈⊆";
/// A description starts with one of these.
const OPENINGS: [&str; 14] = [
    "language of",
    "set of",
    "language consisting of",
    "language containing",
    "all words",
    "all strings",
    "all binary",
    "sprache aller",
    "sprache der wörter",
    "menge aller",
    "menge der wörter",
    "alle wörter",
    "aller wörter",
    "alle binär",
];
/// Or with one of these nouns, and one of the words that can follow it.
const NOUNS: [&str; 3] = ["words", "strings", "wörter"];
const FOLLOWERS: &str = "that which with without over containing in whose where of ending starting beginning having die mit ohne über deren";
const ORDERS: &str = "prove show give construct draw explain convert find write design describe is are does what which why how use \
    minimize minimise beweisen zeigen geben konstruieren zeichnen begründen beschreiben ist welche zeige gib beweise";
const AFTER_A_GRAMMAR: [&str; 9] = [
    " where ",
    " with ",
    " over ",
    " generate",
    " and start",
    " mit ",
    " über ",
    " wobei ",
    " erzeugt",
];

pub(super) struct Language {
    /// As an id: `L1`.
    pub name: Option<String>,
    pub form: Form,
}

pub(super) enum Form {
    /// For the importer.
    Notation(String),
    Words(String),
    /// Built from other languages: `L1 ∩ L2`.
    Derived,
}

pub(super) fn announces_languages(text: &str) -> bool {
    let lower = text.to_lowercase();
    ["languages", "sprachen", "following language", "folgende sprache"]
        .iter()
        .any(|it| lower.contains(it))
}

/// `is_listed` says that the passage before announced a list of languages.
pub(super) fn finds(
    passage: &Passage,
    is_listed: bool,
    lang: Lang,
) -> (Option<String>, Vec<Language>) {
    let text = passage.text.as_str();
    let whole = || vec![Language { name: None, form: Form::Notation(text.into()) }];
    let imported = |text| {
        import::read(text, None, None, lang).map(|it| (it.format, it.readings[0].notation.kind))
    };
    match passage.role {
        Role::Heading => return (None, Vec::new()),
        // A table of marks is no exercise, and neither is a picture without states.
        Role::Figure
            if text.contains("{tabular}")
                && !text.contains("{tikzpicture}")
                && imported(text).is_err() =>
        {
            return (None, Vec::new());
        }
        Role::Figure => return (None, whole()),
        _ if text.len() > MAX_NOTATION_CHARS => return (None, Vec::new()),
        _ if text.lines().count() > 1
            && !matches!(
                Source::guess(text).kind(),
                Some(Kind::Regex | Kind::Set | Kind::Grammar)
            )
            && matches!(imported(text), Ok((Format::Table | Format::Dot | Format::Typed, _))) =>
        {
            return (None, whole());
        }
        _ => {}
    }
    let (before, grammar) =
        grammar(text).map_or((text, None), |(before, rules)| (before, Some(rules)));
    let (mut alphabet, mut languages) = (None, Vec::new());
    let tokens = tokens(before);
    for sentence in
        tokens.split_inclusive(|token| token.ends_with(['.', '?', '!']) && token.len() > 1)
    {
        let known = languages.len();
        for run in sentence.chunk_by(|left, right| is_joined(left, right)) {
            let formula = run.join(" ");
            let formula = formula.trim_end_matches(['.', ',', ';', ':', '?']);
            alphabet = self::alphabet(formula, sentence).or(alphabet);
            languages.extend(language(formula, is_listed && run.len() == tokens.len()));
        }
        let is_item = is_listed && passage.role == Role::Item && sentence.len() == tokens.len();
        if languages.len() == known && grammar.is_none() {
            languages.extend(description(sentence, is_item));
        }
    }
    languages.extend(grammar.map(|rules| Language { name: None, form: Form::Notation(rules) }));
    (alphabet, languages)
}

/// What stands before the rules, and the rules.
fn grammar(text: &str) -> Option<(&str, String)> {
    let arrow = ["→", "->", "::="].iter().filter_map(|arrow| text.find(arrow)).min()?;
    let before = text[..arrow].trim_end();
    let left = before.rsplit([' ', '\n', '\t', ':']).next()?.trim_start_matches('{');
    let is_variable = left.starts_with(|it: char| it.is_ascii_uppercase())
        || (left.starts_with('<') && left.ends_with('>'));
    let (before, rest) = is_variable.then(|| text.split_at(before.len() - left.len()))?;
    let is_rule = |line: &&str| {
        line.trim_start().starts_with('|') || ["→", "->", "::="].iter().any(|it| line.contains(it))
    };
    let rules = rest.lines().take_while(is_rule).collect::<Vec<_>>().join("\n");
    let mut depth = 0;
    let closing = rules.find(|char| {
        depth += i32::from(char == '{') - i32::from(char == '}');
        depth < 0
    });
    let end =
        AFTER_A_GRAMMAR.iter().chain(&[". "]).filter_map(|it| rules.find(it)).chain(closing).min();
    let rules = rules[..end.unwrap_or(rules.len())].trim_end_matches(['.', ',', ' ']);
    Some((before, rules.replace(" and ", ", ").replace(" und ", ", ").replace(",,", ",")))
}

/// Cut at the blanks that no braces hide.
fn tokens(text: &str) -> Vec<String> {
    let mut depth = 0;
    let is_gap = |char: char| {
        depth = (depth + i32::from(char == '{') - i32::from(char == '}')).max(0);
        char.is_whitespace() && depth == 0
    };
    let one_line = |token: &str| token.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split(is_gap).filter(|token| !token.is_empty()).map(one_line).collect()
}

fn is_joined(left: &str, right: &str) -> bool {
    let is_operator = |char: char| OPERATORS.contains(char);
    let is_prose = |token: &str| {
        token.chars().filter(|it| it.is_alphabetic() && !"abcxyzε".contains(*it)).count() > 1
            && !token.contains('{')
    };
    let has_signs = |token: &str| token.contains(['*', '^', '{', '(', ')']) && !is_prose(token);
    !left.ends_with([',', ';', ':'])
        && ((left.ends_with(is_operator) && !is_prose(right))
            || (right.starts_with(is_operator) || right.starts_with(":="))
            || (has_signs(left) && has_signs(right))
            || (left.ends_with('*') && right.chars().all(|it| "abc01.,".contains(it))))
}

/// `Σ = {a, b}`, `over {a, b}` or `{a, b}*`.
fn alphabet(formula: &str, sentence: &[String]) -> Option<String> {
    let is_named = sentence.iter().any(|it| {
        ["over", "über", "alphabet"].iter().any(|word| it.to_lowercase().ends_with(word))
    });
    let symbols = |(at, _): (usize, &str)| {
        let (list, after) = formula[at + 1..].split_once('}')?;
        let before = formula[..at].trim_end_matches([' ', '=', ':']);
        let is_starred = ["*", "^*", "^{*}"].iter().any(|star| after.starts_with(star));
        let is_alphabet = before.ends_with('Σ')
            || before.ends_with("Sigma")
            || (before.is_empty() && after.is_empty() && is_named)
            || (is_starred && before.ends_with(['∈', '⊆']));
        list.split(',')
            .map(|symbol| symbol.trim().parse::<char>().ok())
            .collect::<Option<String>>()
            .filter(|_| is_alphabet)
    };
    formula.match_indices('{').find_map(symbols)
}

fn language(formula: &str, stands_alone: bool) -> Option<Language> {
    let named = formula.split_once('=').and_then(|(left, right)| Some((name(left)?, right.trim())));
    let (name, body) = named.map_or((None, formula), |(name, body)| (Some(name), body));
    let is_set = body.starts_with(['{', '\\'])
        && (name.is_some() || stands_alone || body.contains(['|', ':']));
    let is_regex = (body.contains('*')
        || ((name.is_some() || stands_alone) && body.contains(['+', '|', '^'])))
        && body.contains(|it: char| it.is_ascii_alphanumeric())
        && !body.contains(|it: char| it.is_ascii_uppercase() || "=∈⊆{".contains(it))
        && !body.starts_with('*');
    let is_starred = body.contains("^{*}")
        && !body.contains(|it: char| it.is_ascii_uppercase() || "=∈⊆,Σ".contains(it));
    if name.is_some() && body.trim_start_matches('(').starts_with('L') {
        return Some(Language { name, form: Form::Derived });
    }
    (is_set || is_regex || is_starred).then(|| Language { name, form: Form::Notation(body.into()) })
}

/// `L`, `L_1` or `L₁`, without its markup. The other capitals name the parts of a machine or a grammar.
fn name(token: &str) -> Option<String> {
    let bare = spell::with_plain_index(token).replace(['_', '{', '}', ':', ',', ' '], "");
    let index = bare.strip_prefix(['L', 'R', 'A', 'B', 'C', 'r'])?;
    let is_index = index.bytes().all(|it| it.is_ascii_digit())
        || (token.contains('_') && index.chars().all(char::is_alphanumeric));
    (is_index && index.len() < 8).then_some(bare)
}

fn description(sentence: &[String], is_item: bool) -> Option<Language> {
    let lower: Vec<String> =
        sentence.iter().map(|it| it.trim_end_matches([',', ':']).to_lowercase()).collect();
    let opens = |place: &usize| {
        let ahead =
            lower[*place..].iter().take(3).map(String::as_str).collect::<Vec<_>>().join(" ");
        let follows =
            lower.get(place + 1).is_some_and(|next| FOLLOWERS.split(' ').any(|it| it == next));
        OPENINGS.iter().any(|it| ahead.starts_with(it))
            || (NOUNS.contains(&lower[*place].as_str()) && follows)
    };
    let is_order =
        ORDERS.split_whitespace().any(|it| Some(it) == lower.first().map(String::as_str));
    let named = |token: &String| name(token).filter(|it| it.starts_with('L'));
    let skipped = sentence
        .iter()
        .take_while(|it| named(it).is_some() || ["=", ":="].contains(&it.as_str()))
        .count();
    let start = if is_item && !is_order { skipped } else { (0..lower.len()).find(opens)? };
    let start = start
        - lower[..start]
            .iter()
            .rev()
            .take_while(|it| ["the", "die", "binary", "all"].contains(&it.as_str()))
            .count();
    let text = sentence[start..].join(" ").replace(" an, ", ", ");
    let points = text
        .rfind(" (")
        .filter(|&at| ["point", "Punkt", "pts", "marks"].iter().any(|it| text[at..].contains(it)));
    let text = text[..points.unwrap_or(text.len())]
        .trim_end_matches(['.', ',', ';', '?'])
        .trim_end_matches(" an");
    let speaks_of_words = is_item
        || NOUNS
            .iter()
            .chain(&["palindrom", "binary", "binär", "zeichenketten"])
            .any(|it| text.to_lowercase().contains(it));
    let mut chars = text.chars();
    let first = chars.next().filter(|_| speaks_of_words && !text.ends_with(':'))?;
    // A capital would turn a symbol into something else.
    let is_word = chars.as_str().starts_with(char::is_alphabetic) && is_prose_word(text);
    let text = format!(
        "{}{}.",
        if is_word { first.to_uppercase().collect() } else { String::from(first) },
        chars.as_str()
    );
    Some(Language { name: sentence[..start].iter().find_map(named), form: Form::Words(text) })
}

fn is_prose_word(text: &str) -> bool {
    text.chars().take_while(|it| it.is_alphabetic()).any(|it| !"abc".contains(it))
}
