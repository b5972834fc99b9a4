//! The grammar for one alphabet, so tight that all its sentences are sound.
//!
//! A context-free grammar cannot know which variables are bound. So quantifiers take their
//! variables in a fixed order, and each rule is copied for each number of bound ones.

use super::{RULES, Rule, Rules, rule};
use crate::base::alphabet::Alphabet;
use crate::language::definitions::{Reader, Signature, Sort};
use crate::language::syntax::{Expr, ExprKind};

const NUMBER_VARIABLES: usize = 3;
const WORD_VARIABLES: usize = 2;
/// Else a weak model fills its whole token limit with one comment.
const MAX_PROSE_CHARS: usize = 200;

/// What the model is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// `ERR`, or up to three lines with an optional comment.
    Readings,
    Expression,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Scope {
    numbers: usize,
    words: usize,
}

struct Closer<'a> {
    alphabet: &'a Alphabet,
    allows_holes: bool,
    signatures: Vec<Signature>,
    /// The rules that can reach a variable.
    scoped: Vec<&'static str>,
    wanted: Vec<(String, Scope)>,
}

/// GBNF, as llama.cpp and vLLM read it, for texts that `reader` takes.
pub fn gbnf(reader: &Reader, reply: Reply) -> String {
    rules(reader, reply)
        .iter()
        .map(|(name, rule)| format!("{name} ::= {}\n", spell(rule, false)))
        .collect()
}

pub(super) fn rules(reader: &Reader, reply: Reply) -> Rules {
    let signatures = reader.signatures().into_iter().flatten().collect();
    let Reader { alphabet, allows_holes, .. } = *reader;
    let mut closer =
        Closer { alphabet, allows_holes, signatures, scoped: scoped_rules(), wanted: Vec::new() };
    let root = match reply {
        Reply::Readings => "\"ERR\" | reading [\"\n\" reading [\"\n\" reading]]",
        Reply::Expression => "expression",
    };
    let mut rules = Vec::from_iter(
        closer.close(&rule(root), Scope::default()).map(|root| ("root".into(), root)),
    );
    let mut next = 0;
    while let Some((name, scope)) = closer.wanted.get(next).cloned() {
        let body = closer.body(&name, scope).and_then(|body| closer.close(&body, scope));
        rules.extend(body.map(|body| (label(&name, scope), body)));
        next += 1;
    }
    rules
}

impl Closer<'_> {
    /// `None` if the rule has no sentence here.
    fn body(&self, name: &str, scope: Scope) -> Option<Rule> {
        let choice = |texts: &[String]| {
            (!texts.is_empty())
                .then(|| Rule::Choice(texts.iter().cloned().map(Rule::Text).collect()))
        };
        let numbers = self.variables("ijknm", NUMBER_VARIABLES);
        let words = self.variables("uvwst", WORD_VARIABLES);
        let symbols = |is_bare: bool| -> Vec<String> {
            let printed = self
                .alphabet
                .symbols()
                .iter()
                .map(|&symbol| Expr::from(ExprKind::Word(symbol.into())).to_string());
            printed.filter(|text| is_bare != text.starts_with('"')).collect()
        };
        match name {
            "reading" => Some(rule("expression [\" // \" prose]")),
            "prose" => Some(Rule::Prose(MAX_PROSE_CHARS)),
            "hole" => self.allows_holes.then(|| rule("'?\"' prose '\"'")),
            "use" => (!self.signatures.is_empty())
                .then(|| Rule::Choice(self.signatures.iter().map(call).collect())),
            "word" => Some(rule("bare {bare} | '\"' inner {inner} '\"'")),
            "symbol" => choice(&[symbols(true), symbols(false)].concat()),
            "pairs" => {
                let pair = |two| Expr::from(ExprKind::Word(String::from_iter(two))).to_string();
                let mut lists = Vec::from_iter(self.alphabet.symbols().chunks_exact(2).map(pair));
                lists.extend((lists.len() > 1).then(|| lists.join(",")));
                choice(&lists)
            }
            "bare" => choice(&symbols(true)),
            "inner" if symbols(false).is_empty() => None,
            "inner" => {
                let unquoted =
                    symbols(false).into_iter().map(|text| text[1..text.len() - 1].to_owned());
                choice(&Vec::from_iter(unquoted.chain(symbols(true))))
            }
            "number" => Some(rule("digit [digit [digit]]")),
            "modulus" => Some(rule("\"1\"..\"9\" [digit]")),
            "value" => {
                let fits = |base: &u32| {
                    self.alphabet.symbols().iter().all(|symbol| symbol.is_digit(*base))
                };
                let spell =
                    |base| if base == 2 { "VALUE".into() } else { format!("VALUE({base})") };
                choice(&Vec::from_iter((2..=10).filter(fits).map(spell)))
            }
            "new-number" => choice(numbers.get(scope.numbers..=scope.numbers)?),
            "new-word" => choice(words.get(scope.words..=scope.words)?),
            "number-variable" => choice(&numbers[..scope.numbers]),
            "word-variable" => choice(&words[..scope.words]),
            _ => RULES.iter().find(|rule| rule.0 == name).map(|rule| rule.1.clone()),
        }
    }

    fn variables(&self, letters: &str, count: usize) -> Vec<String> {
        letters
            .chars()
            .filter(|&letter| !self.alphabet.contains(letter))
            .take(count)
            .map(String::from)
            .collect()
    }

    fn close(&mut self, rule: &Rule, scope: Scope) -> Option<Rule> {
        Some(match rule {
            Rule::Text(_) | Rule::Range(..) | Rule::Prose(_) => rule.clone(),
            Rule::Name(name) => {
                self.body(name, scope)?;
                let key = (
                    name.clone(),
                    if self.scoped.contains(&name.as_str()) { scope } else { Scope::default() },
                );
                let label = label(name, key.1);
                if !self.wanted.contains(&key) {
                    self.wanted.push(key);
                }
                Rule::Name(label)
            }
            Rule::Sequence(items) => {
                // A new variable is bound in the expression after it, and not in its own predicate.
                let has = |name: &str| usize::from(items.contains(&Rule::Name(name.into())));
                let inner = Scope {
                    numbers: scope.numbers + has("new-number"),
                    words: scope.words + has("new-word"),
                };
                if has("new-number") + has("new-word") > 0 {
                    self.body(if has("new-word") > 0 { "new-word" } else { "new-number" }, scope)?;
                }
                let close = |item: &Rule| {
                    self.close(
                        item,
                        if *item == Rule::Name("expression".into()) { inner } else { scope },
                    )
                };
                Rule::Sequence(items.iter().map(close).collect::<Option<_>>()?)
            }
            Rule::Choice(options) => {
                let options: Vec<Rule> =
                    options.iter().filter_map(|option| self.close(option, scope)).collect();
                (!options.is_empty()).then_some(Rule::Choice(options))?
            }
            Rule::Optional(inner) => Rule::Optional(Box::new(self.close(inner, scope)?)),
            Rule::Repeated(inner) => Rule::Repeated(Box::new(self.close(inner, scope)?)),
        })
    }
}

fn call(signature: &Signature) -> Rule {
    let argument = |sort: &Sort| match sort {
        Sort::Expression => "expression",
        Sort::Term => "term",
        Sort::Predicate => "predicate",
        Sort::Symbol => "symbol",
        Sort::Number => "modulus",
    };
    let arguments = signature.parameters.iter().map(argument).collect::<Vec<_>>().join(" ',' ");
    let list = if arguments.is_empty() { arguments } else { format!("'(' {arguments} ')'") };
    rule(&format!("'{}' {list}", signature.name))
}

fn scoped_rules() -> Vec<&'static str> {
    let mut scoped = vec!["new-number", "new-word", "number-variable", "word-variable"];
    let reaches = |body: &str, scoped: &[&str]| {
        body.split(|char: char| !char.is_ascii_lowercase() && char != '-')
            .any(|name| scoped.contains(&name))
    };
    while let Some((name, _)) =
        super::statements().find(|(name, body)| !scoped.contains(name) && reaches(body, &scoped))
    {
        scoped.push(name);
    }
    scoped
}

fn label(name: &str, scope: Scope) -> String {
    if scope == Scope::default() {
        name.into()
    } else {
        format!("{name}-{}{}", scope.numbers, scope.words)
    }
}

fn spell(rule: &Rule, is_operand: bool) -> String {
    let escape = |char: char| match char {
        '"' | '\\' => format!("\\{char}"),
        '\n' => "\\n".into(),
        _ => char.into(),
    };
    let (parts, separator) = match rule {
        Rule::Text(text) => return format!("\"{}\"", text.chars().map(escape).collect::<String>()),
        Rule::Range(first, last) => {
            return format!("[\\x{:02X}-\\x{:02X}]", u32::from(*first), u32::from(*last));
        }
        Rule::Name(name) => return name.clone(),
        Rule::Prose(limit) => return format!(r#"[^"\\\x00-\x1F]{{1,{limit}}}"#),
        Rule::Optional(inner) => return format!("{}?", spell(inner, true)),
        Rule::Repeated(inner) => return format!("{}*", spell(inner, true)),
        Rule::Sequence(parts) => (parts, " "),
        Rule::Choice(parts) => (parts, " | "),
    };
    if let [only] = parts.as_slice() {
        return spell(only, is_operand);
    }
    let joined =
        parts.iter().map(|part| spell(part, separator == " ")).collect::<Vec<_>>().join(separator);
    if is_operand { format!("({joined})") } else { joined }
}
