//! One sentence of a task: the languages that it gives, and whether all its other words are harmless.

use std::ops::Range;

use super::formulas::{self, Form, Sense, Setting};
use super::tokens::{Kind, Token, joined};

const HARMLESS: [&str; 10] = [
    "harmless",
    "order",
    "giving",
    "device",
    "language",
    "property",
    "pointer",
    "alphabet",
    "start",
    "accepting",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mood {
    /// An order or a question.
    Asking,
    Telling,
    /// It gives no language, but may say more about one.
    Remark,
    Hint,
}

pub(super) struct Sentence {
    /// In its part's tokens, as all places here.
    pub range: Range<usize>,
    pub mood: Mood,
    pub senses: Vec<Sense>,
    pub languages: Vec<(Option<String>, Form)>,
    /// It speaks of a language's complement.
    pub complements: bool,
    /// The tokens that were not used, and are not known to be harmless.
    pub unread: Vec<usize>,
}

/// What the sentences before say of this one.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// It opens an item in a list of languages.
    pub is_listed: bool,
    pub is_in_hint: bool,
}

impl Sentence {
    pub fn read(all: &[Token], range: Range<usize>, context: Context) -> Self {
        let tokens = &all[range.clone()];
        let mood = mood(tokens, context);
        let senses_at = Vec::from_iter(
            (0..tokens.len()).map(|at| formulas::senses(&tokens[at], setting(tokens, at, context))),
        );
        let is_language =
            |at: &usize| senses_at[*at].iter().any(|it| matches!(it, Sense::Language { .. }));
        let mut sentence = Self {
            range: range.clone(),
            mood,
            senses: senses_at.concat(),
            languages: Vec::new(),
            complements: false,
            unread: Vec::new(),
        };
        if matches!(mood, Mood::Hint | Mood::Remark) {
            return sentence;
        }
        let first_formula = (0..tokens.len()).find(is_language);
        let mut used = 0..0;
        if let Some((own, name)) = description(tokens, context).filter(|it| {
            first_formula.is_none_or(|at| {
                it.0.start < at && !is_only_frame(&tokens[it.0.start..at]) && !tokens[at].has_rule()
            })
        }) {
            let words = || Form::Words(without_frame(&tokens[own.clone()]));
            let form = of_named(&tokens[own.clone()]).unwrap_or_else(|| Some(words()));
            sentence.languages.extend(form.map(|form| (name, form)));
            used = own;
        } else {
            let languages = senses_at.iter().flatten().filter_map(|sense| match sense {
                Sense::Language { name, form } => Some((name.clone(), form.clone())),
                _ => None,
            });
            sentence.languages.extend(languages);
            if let Some(last) = (0..tokens.len()).rfind(is_language) {
                used = sentence.take_tail(tokens, last + 1, &senses_at);
            }
        }
        let complements = |at: &usize| {
            tokens[*at].is("complement") && (!used.contains(at) || tokens[*at].is("closing"))
        };
        let markers = Vec::from_iter((0..tokens.len()).filter(complements));
        // "Rejects the words that …" leaves open what it does with the others.
        let is_exact = |at: usize| {
            tokens[at].text.contains("mplement")
                || tokens.iter().any(|it| it.is_any(&["exactly", "precisely", "genau"]))
        };
        sentence.complements = matches!(markers[..], [at] if is_exact(at));
        // In "where i and j are at least 1", each word is harmless by itself.
        let gives_set = matches!(sentence.languages.last(), Some((_, Form::Expression(_))));
        let clause = (0..tokens.len())
            .rfind(is_language)
            .filter(|_| gives_set && used.is_empty())
            .and_then(|last| {
                let start = (last..tokens.len())
                    .find(|&at| tokens[at].is_any(&["where", "wobei", "whereby"]))?;
                senses_at[start..]
                    .iter()
                    .flatten()
                    .all(|own| *own == Sense::Mention)
                    .then_some(start)
            });
        let is_unread = |at: &usize| {
            if clause.is_some_and(|start| *at >= start) {
                return tokens[*at].kind != Kind::Mark;
            }
            let is_marker = sentence.complements && markers.contains(at);
            let is_condition = senses_at[*at].contains(&Sense::Condition);
            markers.contains(at) && !is_marker
                || !used.contains(at) && !is_marker && (is_condition || !is_harmless(tokens, *at))
        };
        sentence.unread = (0..tokens.len()).filter(is_unread).map(|at| range.start + at).collect();
        sentence
    }

    /// Whether a sentence that gives no language itself may change one that stands near it.
    pub fn may_narrow(&self, all: &[Token], is_near: bool) -> bool {
        let tokens = &all[self.range.clone()];
        let has = |class| tokens.iter().any(|token| token.is(class));
        let has_condition = self.senses.contains(&Sense::Condition)
            && tokens.iter().any(|it| it.text.contains(['≥', '≤', '<', '>', '≠']));
        let has_symbols = tokens
            .iter()
            .any(|it| it.kind == Kind::Formula && it.text.chars().all(|it| "abc01ε".contains(it)));
        let names_parts = has("start") || has("accepting") || has("grammatical");
        let speaks_of_words = has("content") && !has("explaining")
            || is_near && has_symbols && !has("explaining") && !names_parts;
        match self.mood {
            _ if !self.languages.is_empty() => false,
            Mood::Hint => false,
            Mood::Asking => has("narrowing") && has("content") && !self.unread.is_empty(),
            Mood::Remark => has_condition || speaks_of_words,
            Mood::Telling => !self.unread.is_empty() && (has_condition || speaks_of_words),
        }
    }

    /// The `, where i, j ≥ 1` after a set goes into it. One that only explains a sign is harmless.
    fn take_tail(&mut self, tokens: &[Token], after: usize, senses: &[Vec<Sense>]) -> Range<usize> {
        let is_opening =
            |at: &usize| tokens[*at].is("joiner") || senses[*at].contains(&Sense::Condition);
        let Some(start) = (after..tokens.len()).find(is_opening) else { return 0..0 };
        let tail = trimmed(&tokens[start..]);
        let has_condition =
            senses[start..].iter().flatten().any(|sense| *sense == Sense::Condition);
        let is_prose = tail.get(1).is_some_and(|it| it.is_any(&["w", "x"]))
            && tail[0].is_any(&["where", "wobei"]);
        let explains = tail.iter().any(|it| {
            it.is("explaining")
                || it.is_any(&[
                    "number",
                    "Anzahl",
                    "reverse",
                    "reversal",
                    "reversed",
                    "Spiegelung",
                    "Spiegelwort",
                ])
        });
        let is_about_sign = tail.get(1).is_some_and(|it| {
            it.kind == Kind::Formula && it.text.contains(['#', '_', '^', '|', '('])
        });
        if explains && is_about_sign && !has_condition {
            return start..tokens.len();
        }
        let end = tail
            .iter()
            .rposition(|it| it.kind == Kind::Formula || is_prose)
            .map_or(0, |last| last + 1);
        let conditions = tail[..end].iter().skip_while(|it| it.kind == Kind::Word).cloned();
        match &mut self.languages[..] {
            [(_, Form::Expression(set))]
                if (has_condition || is_prose)
                    && !self.senses.iter().any(|it| {
                        matches!(it, Sense::Alphabet(_))
                            && senses[start..].iter().flatten().any(|own| own == it)
                    }) =>
            {
                let conditions = joined(&Vec::from_iter(conditions));
                let has_bar = set.contains(['|', ':']);
                *set = match set
                    .strip_suffix('}')
                    .filter(|inside| inside.starts_with('{') && !inside.contains(['∪', '∩', '∖']))
                {
                    Some(inside) => format!(
                        "{}{} {conditions}}}",
                        inside.trim_end(),
                        if has_bar { "," } else { " |" }
                    ),
                    None if set.starts_with('{') => return 0..0,
                    None => format!("{{{set} | {conditions}}}"),
                };
                start..start + end
            }
            _ => 0..0,
        }
    }
}

fn mood(tokens: &[Token], context: Context) -> Mood {
    let words = Vec::from_iter(tokens.iter().filter(|it| it.kind != Kind::Mark).take(3));
    let opens = |class| words.first().is_some_and(|it| it.is(class));
    let is_example = words
        .iter()
        .skip(1)
        .any(|it| it.is_any(&["example", "instance", "Beispiel", "beispielsweise"]));
    let has_order = tokens.windows(2).any(|two| {
        two[0].is_any(&[","])
            && two[1].is("order")
            && !two[1].is_any(&["which", "welche", "welcher", "is", "ist"])
            || two[1].text == "Sie"
    });
    match () {
        _ if context.is_in_hint || opens("hint") || is_example => Mood::Hint,
        _ if opens("remark") => Mood::Remark,
        _ if opens("giving") => Mood::Telling,
        _ if opens("order") || has_order || tokens.last().is_some_and(|it| it.text == "?") => {
            Mood::Asking
        }
        _ => Mood::Telling,
    }
}

fn setting(tokens: &[Token], at: usize, context: Context) -> Setting {
    let before = || {
        tokens[..at]
            .iter()
            .rev()
            .take_while(|it| it.kind != Kind::Formula)
            .filter(|it| it.kind == Kind::Word)
    };
    let after = tokens[at + 1..].iter().take(3);
    let stands_alone = tokens.iter().filter(|it| it.kind != Kind::Mark).count() == 1;
    Setting {
        is_called_alphabet: before()
            .take(3)
            .chain(after.filter(|it| it.text.len() > 6 && !it.is_any(&["over"])))
            .any(|it| it.is("alphabet")),
        is_called_language: context.is_listed && (stands_alone || at == 0)
            || before().take(1).any(|it| {
                it.is_any(&["language", "Sprache", "expression", "Ausdruck", "Ausdrucks", "regex"])
            }),
    }
}

fn is_harmless(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    let denies_property = || {
        tokens[at + 1..].iter().take(2).any(|it| it.is("property"))
            || at > 0 && tokens[at - 1].is_any(&["or", "oder"])
    };
    token.kind != Kind::Word
        || HARMLESS.iter().any(|class| token.is(class))
        || token.is("negation") && denies_property()
}

/// "the set of words" before a formula describes nothing itself.
fn is_only_frame(tokens: &[Token]) -> bool {
    (0..tokens.len()).all(|at| is_harmless(tokens, at) || tokens[at].is("noun"))
}

fn trimmed(tokens: &[Token]) -> &[Token] {
    let stops = tokens.iter().rev().take_while(|it| it.is_any(&[".", ",", ";", "?", "!"])).count();
    &tokens[..tokens.len() - stops]
}

/// Where the sentence describes a language in words, and the name that it gives it.
fn description(tokens: &[Token], context: Context) -> Option<(Range<usize>, Option<String>)> {
    let tokens = trimmed(tokens);
    let name_in = |frame: &[Token]| {
        frame.iter().filter(|it| it.kind == Kind::Formula).find_map(|it| {
            formulas::name(it.text.split(['=', '⊆', ':']).next()?)
                .filter(|name| name.starts_with(['L', 'A', 'B', 'K']))
        })
    };
    let is_asked =
        tokens.first()?.is("order") && tokens.iter().any(|it| it.is("device") || it.is("property"));
    if context.is_listed && !is_asked && !tokens[0].is("giving") {
        let has_name = name_in(&tokens[..1]).is_some() && tokens[0].text.len() < 12;
        let start = usize::from(has_name)
            + tokens[usize::from(has_name)..]
                .iter()
                .take_while(|it| {
                    it.is_any(&[
                        ":", "=", "is", "ist", "sei", "bestehe", "besteht", "aus", "consists", "of",
                    ])
                })
                .count();
        let is_complement = tokens.iter().take(2).any(|it| it.is("complement"));
        if is_complement {
            return description(tokens, Context::default()).or_else(|| {
                let of = tokens.iter().position(|it| it.is_any(&["of", "von"]))? + 1;
                (tokens.get(of)?.kind == Kind::Word).then_some((of..tokens.len(), None))
            });
        }
        let has_prose = tokens[start..].iter().any(|it| it.kind == Kind::Word);
        return has_prose.then(|| (start..tokens.len(), name_in(&tokens[..start])));
    }
    let is_plural =
        |token: &Token| token.is("noun") && !token.is_any(&["word", "string", "Wort", "Worten"]);
    let head = (1..tokens.len())
        .find(|&at| is_plural(&tokens[at]) && !tokens[at - 1].is_any(&["in", "own"]))?;
    let opening =
        tokens[..head].iter().rposition(|it| it.is("opening") && !it.is_any(&["der", "das"]));
    let language = tokens[..head]
        .iter()
        .rposition(|it| it.is("language"))
        .filter(|&at| opening.is_none_or(|opening| opening < at));
    let relative = || {
        (1..head)
            .rfind(|&at| tokens[at - 1].text == "," && tokens[at].is_any(&["der", "die", "das"]))
    };
    let start = match language {
        Some(at) => at - usize::from(at > 0 && tokens[at - 1].is_any(&["the", "die", "der"])),
        None => opening.or_else(relative)? + 1,
    };
    let frame = &tokens[..start];
    let is_wanted =
        language.is_some() || name_in(frame).is_some() || frame.iter().any(|it| it.is("device"));
    let is_counted = tokens[start..head].iter().any(|it| {
        it.is_any(&[
            "two",
            "three",
            "four",
            "five",
            "zwei",
            "drei",
            "vier",
            "fünf",
            "following",
            "folgenden",
            "these",
            "which",
            "welche",
        ])
    });
    (is_wanted && !is_counted && (head + 1 < tokens.len() || start + 2 < head))
        .then(|| (start..tokens.len(), name_in(&tokens[..head])))
}

/// For "the words that A accepts", which is no new language, and "the words that A does not accept".
fn of_named(tokens: &[Token]) -> Option<Option<Form>> {
    let [name] = &Vec::from_iter(
        tokens.iter().filter(|it| it.kind == Kind::Formula && !it.text.starts_with(['Σ', '{'])),
    )[..] else {
        return None;
    };
    let name = formulas::name(&name.text)
        .filter(|it| it.starts_with(|it: char| it.is_ascii_uppercase()))?;
    let is_frame =
        |at: usize| is_harmless(tokens, at) || tokens[at].is("noun") || tokens[at].is("negation");
    let denials = tokens.iter().filter(|it| it.is("negation")).count();
    ((0..tokens.len()).all(is_frame) && denials < 2)
        .then(|| (denials == 1).then(|| Form::Derived(format!("Σ^*∖L({name})"))))
}

/// Without the language's name, and the verb of "…, der alle Wörter akzeptiert, die …".
fn without_frame(tokens: &[Token]) -> String {
    let is_frame = |at: usize| {
        let ends_clause = tokens.get(at + 1).is_none_or(|next| next.text == ",");
        let is_first_clause = !tokens[..at].iter().any(|it| it.text == ",");
        let is_name = tokens[at].kind == Kind::Formula
            && at > 0
            && tokens[at - 1].is("language")
            && tokens[at].text.starts_with('L');
        is_name
            || tokens[at].is("closing")
                && ends_clause
                && (is_first_clause || !tokens[at].is_any(&["enthält"]))
                && tokens[..at].iter().any(|it| {
                    it.text.contains("örter")
                        || it.text.contains("ahlen")
                        || it.text.contains("ketten")
                })
    };
    let kept =
        Vec::from_iter((0..tokens.len()).filter(|&at| !is_frame(at)).map(|at| tokens[at].clone()));
    let text = joined(trimmed(&kept));
    let mut chars = text.chars();
    // A capital would turn a symbol into something else.
    match chars.next().filter(|_| kept[0].kind == Kind::Word) {
        Some(first) => format!("{}{}", first.to_uppercase(), chars.as_str()),
        None => text,
    }
}
