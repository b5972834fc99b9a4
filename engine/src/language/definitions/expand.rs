//! Writes definitions out, without letting a variable capture what it should not.

use super::error::{DraftError, Slip};
use super::lexeme::{Lexeme, binders, is_defined_name};
use super::{MAX_CALL_DEPTH, MAX_PARAMETERS};
use crate::base::budget::Budget;
use crate::language::syntax::{MAX_EXPRESSION_CHARS, Span};

type Expanded<T> = Result<T, Vec<DraftError>>;

#[derive(Clone, Debug)]
pub(super) struct Definition<'a> {
    pub name: Lexeme<'a>,
    pub parameters: Vec<&'a str>,
    body: Vec<Lexeme<'a>>,
    /// From a glossary, so its spans are not in the text at hand.
    pub is_foreign: bool,
}

/// Text, and the place that it came from.
pub(super) type Written = Vec<(String, Span)>;

/// The definitions at the start, and what follows them.
pub(super) fn split<'a, 'b>(
    mut lexemes: &'b [Lexeme<'a>],
) -> Expanded<(Vec<Definition<'a>>, &'b [Lexeme<'a>])> {
    let mut definitions: Vec<Definition> = Vec::new();
    while let Some(sign) = lexemes.iter().position(|lexeme| lexeme.text == ":=") {
        let malformed = || Slip::MalformedDefinition.at(lexemes[0].span.join(lexemes[sign].span));
        let (name, parameters) = head(&lexemes[..sign]).ok_or_else(malformed)?;
        let rest = &lexemes[sign + 1..];
        let end = rest.iter().position(|lexeme| [".", ":="].contains(&lexeme.text));
        let end = end.filter(|&end| end > 0 && rest[end].text == ".").ok_or_else(malformed)?;
        balanced(&rest[..end])?;
        definitions.push(Definition {
            name,
            parameters,
            body: rest[..end].to_vec(),
            is_foreign: false,
        });
        lexemes = &rest[end + 1..];
    }
    Ok((definitions, lexemes))
}

fn head<'a>(lexemes: &[Lexeme<'a>]) -> Option<(Lexeme<'a>, Vec<&'a str>)> {
    let (name, list) = lexemes.split_first().filter(|(name, _)| is_defined_name(name.text))?;
    let mut parameters = Vec::new();
    match list {
        [] => {}
        [open, inside @ .., close] if (open.text, close.text) == ("(", ")") => {
            for item in inside.split(|lexeme| lexeme.text == ",") {
                let [parameter] = item else { return None };
                (parameter.is_name() && !parameters.contains(&parameter.text)).then_some(())?;
                parameters.push(parameter.text);
            }
        }
        _ => return None,
    }
    (parameters.len() <= MAX_PARAMETERS).then_some((*name, parameters))
}

/// Text that is put into brackets must not close them.
pub(super) fn balanced(lexemes: &[Lexeme]) -> Expanded<()> {
    use crate::language::syntax::{Expected, SyntaxErrorKind::Unexpected};
    let mut depth = 0;
    for lexeme in lexemes {
        depth += lexeme.nesting();
        if depth < 0 {
            let found = Some(lexeme.text.into());
            return Err(
                Slip::Syntax(Unexpected { expected: Expected::Operator, found }).at(lexeme.span)
            );
        }
    }
    let end = lexemes.last().map_or(0, |last| last.span.end);
    let unclosed = Slip::Syntax(Unexpected { expected: Expected::Sign(')'), found: None });
    if depth == 0 { Ok(()) } else { Err(unclosed.at(Span::new(end, end))) }
}

pub(super) struct Expander<'a, 'b> {
    pub definitions: &'b [Definition<'a>],
    pub budget: &'b Budget,
    /// The definitions that are being written out, outermost first.
    pub open: Vec<&'a str>,
    pub used: Vec<&'a str>,
}

/// What the names in one body stand for.
type Bindings<'a> = Vec<(&'a str, Written)>;

impl<'a> Expander<'a, '_> {
    pub fn write(&mut self, lexemes: &[Lexeme<'a>]) -> Expanded<Written> {
        self.write_in(lexemes, None, 0)
    }

    fn write_in(
        &mut self,
        mut lexemes: &[Lexeme<'a>],
        bindings: Option<&Bindings>,
        depth: usize,
    ) -> Expanded<Written> {
        let mut written = Written::new();
        while let [lexeme, rest @ ..] = lexemes {
            lexemes = rest;
            let before = written.len();
            if is_defined_name(lexeme.text) {
                if depth >= MAX_CALL_DEPTH {
                    return Err(Slip::TooLarge.at(lexeme.span));
                }
                let arguments = take_arguments(&mut lexemes).into_iter();
                let arguments =
                    arguments.map(|argument| self.write_in(argument, bindings, depth + 1));
                let arguments = arguments.collect::<Expanded<_>>()?;
                written.extend(self.call(*lexeme, arguments, depth + 1)?);
            } else if let Some(bindings) = bindings {
                written.extend(substitute(lexeme, bindings));
            } else {
                written.push((lexeme.text.into(), lexeme.span));
            }
            let added = written[before..].iter().map(|(text, _)| text.len()).sum();
            if written.len() > MAX_EXPRESSION_CHARS || self.budget.spend(added).is_err() {
                return Err(Slip::TooLarge.at(lexeme.span));
            }
        }
        Ok(written)
    }

    pub fn call(
        &mut self,
        name: Lexeme<'a>,
        arguments: Vec<Written>,
        depth: usize,
    ) -> Expanded<Written> {
        let definition =
            self.definitions.iter().find(|definition| definition.name.text == name.text);
        let definition =
            definition.ok_or_else(|| Slip::Undefined(name.text.into()).at(name.span))?;
        if self.open.contains(&name.text) {
            return Err(Slip::Recursive(name.text.into()).at(name.span));
        }
        let wanted = definition.parameters.len();
        if arguments.len() != wanted || arguments.iter().any(Vec::is_empty) {
            return Err(Slip::Arguments { name: name.text.into(), wanted }.at(name.span));
        }
        let mut body = definition.body.clone();
        if definition.is_foreign {
            body.iter_mut().for_each(|lexeme| lexeme.span = name.span);
        }
        let in_arguments = |variable: &str| {
            arguments.iter().flatten().any(|(text, _)| {
                text.trim_start_matches(|char: char| char.is_ascii_digit()) == variable
            })
        };
        let is_fresh = |variable: &String| {
            !in_arguments(variable) && body.iter().all(|lexeme| lexeme.text != variable)
        };
        let rename = |binder: Lexeme<'a>| {
            let fresh = || {
                (1..)
                    .map(|index| format!("{}{index}", binder.text))
                    .find(is_fresh)
                    .unwrap_or_default()
            };
            (
                binder.text,
                vec![(
                    if in_arguments(binder.text) { fresh() } else { binder.text.into() },
                    binder.span,
                )],
            )
        };
        let mut bindings: Bindings = binders(&body).into_iter().map(rename).collect();
        bindings
            .extend(definition.parameters.iter().copied().zip(arguments.into_iter().map(grouped)));
        self.open.push(name.text);
        self.used.push(name.text);
        let written = self.write_in(&body, Some(&bindings), depth);
        self.open.pop();
        written.map(grouped)
    }
}

/// Takes `(a, b)` from the start. An unclosed list stays, for the parser to complain about.
fn take_arguments<'a, 'b>(lexemes: &mut &'b [Lexeme<'a>]) -> Vec<&'b [Lexeme<'a>]> {
    let all = *lexemes;
    let (mut arguments, mut depth, mut start) = (Vec::new(), 0, 1);
    for (place, lexeme) in all.iter().enumerate().take_while(|_| all[0].text == "(") {
        depth += lexeme.nesting();
        if depth == 0 || depth == 1 && lexeme.text == "," {
            arguments.push(&all[start..place]);
            start = place + 1;
        }
        if depth == 0 {
            *lexemes = &all[start..];
            return arguments;
        }
    }
    Vec::new()
}

fn substitute(lexeme: &Lexeme, bindings: &Bindings) -> Written {
    let name = lexeme.text.trim_start_matches(|char: char| char.is_ascii_digit());
    let factor = &lexeme.text[..lexeme.text.len() - name.len()];
    match bindings.iter().find(|binding| binding.0 == name) {
        Some((_, value)) if factor.is_empty() => value.clone(),
        Some((_, value)) => {
            [vec![(factor.into(), lexeme.span), ("*".into(), lexeme.span)], value.clone()].concat()
        }
        // A free name is a word, whatever the caller has bound.
        None if lexeme.is_name() && name != "mod" => vec![(format!("\"{name}\""), lexeme.span)],
        None => vec![(lexeme.text.into(), lexeme.span)],
    }
}

/// A single piece stays bare, since `ALPH(x)` and `MOD n` take no brackets.
fn grouped(written: Written) -> Written {
    match written.as_slice() {
        [(_, first), .., (_, last)] => {
            [vec![("(".into(), *first)], written.clone(), vec![(")".into(), *last)]].concat()
        }
        _ => written,
    }
}
