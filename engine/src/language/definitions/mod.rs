//! Nile with named definitions and holes:
//!
//! ```text
//! Balanced(x,y) := COUNT(x)=COUNT(y).
//! Balanced(a,b) & ?"ends with a double letter"
//! ```
//!
//! This is a layer above the parser. Definitions are written out as text, and a hole becomes a
//! word variable that nothing binds, so no later stage knows of either.

mod bounds;
mod error;
mod expand;
pub(crate) mod lexeme;
#[cfg(test)]
mod tests;

pub use error::{DraftError, Slip};

use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::syntax::{
    self, Expr, ExprKind, MAX_EXPRESSION_CHARS, Part, Span, SyntaxError, SyntaxErrorKind, Term,
    TermKind,
};
use expand::{Definition, Expander, Written};
use lexeme::{Lexeme, lexemes};

pub const MAX_PARAMETERS: usize = 4;
pub const MAX_CALL_DEPTH: usize = 32;
/// Bytes that one text may cause to be written, counting each level again.
const EXPANSION_STEPS: u64 = 1_000_000;

type Read<T> = Result<T, Vec<DraftError>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Only its bounds can be evaluated while there are holes.
    pub expr: Expr,
    pub holes: Vec<Hole>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    pub text: String,
    pub span: Span,
    variable: String,
}

/// What a parameter stands for. Its use decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Expression,
    Term,
    Predicate,
    /// Stands in `ALPH(…)`.
    Symbol,
    /// Stands in a product or after `MOD`.
    Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Sort>,
}

/// Reads texts over one alphabet, with the definitions of a glossary at hand.
#[derive(Clone)]
pub struct Reader<'a> {
    pub alphabet: &'a Alphabet,
    pub allows_holes: bool,
    glossary: Vec<Definition<'a>>,
}

impl Draft {
    /// As [`syntax::pieces`], with each hole as it was typed.
    pub fn pieces(&self, style: syntax::Style) -> Vec<syntax::Piece> {
        let mut pieces = syntax::pieces(&self.expr, style);
        for piece in &mut pieces {
            if let Some(hole) = self.holes.iter().find(|hole| hole.variable == piece.text) {
                piece.text = format!("?\"{}\"", hole.text.replace('"', "\\\""));
            }
        }
        pieces
    }
}

impl<'a> Reader<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        Self { alphabet, allows_holes: false, glossary: Vec::new() }
    }

    /// `glossary` holds nothing but definitions. A body is checked where it is used.
    pub fn with_glossary(mut self, glossary: &'a str) -> Read<Self> {
        let lexemes = bounded_lexemes(glossary)?;
        let (definitions, rest) = self.definitions(&lexemes)?;
        if let [stray, ..] = rest {
            return Err(Slip::MalformedDefinition.at(stray.span));
        }
        self.glossary = definitions;
        self.glossary.iter_mut().for_each(|definition| definition.is_foreign = true);
        Ok(self)
    }

    pub fn with_holes(&self) -> Self {
        Self { allows_holes: true, ..self.clone() }
    }

    pub fn read(&self, text: &str) -> Read<Draft> {
        let lexemes = bounded_lexemes(text)?;
        let is_new = |lexeme: &Lexeme| {
            lexeme.text.starts_with("?\"")
                || lexeme::is_defined_name(lexeme.text)
                || lexeme.text == ":="
        };
        if !lexemes.iter().any(is_new) && !text.contains("//") {
            let wrap = |error: SyntaxError| DraftError {
                span: error.span,
                kind: Slip::Syntax(error.kind),
            };
            let expr = syntax::parse(text, self.alphabet)
                .map_err(|errors| Vec::from_iter(errors.into_iter().map(wrap)))?;
            return Ok(Draft { expr, holes: Vec::new() });
        }
        let (definitions, main) = self.definitions(&lexemes)?;
        let budget = Budget::new(EXPANSION_STEPS);
        let mut expander = Expander {
            definitions: &definitions,
            budget: &budget,
            open: Vec::new(),
            used: Vec::new(),
        };
        let draft = self.parse(&expander.write(main)?, text.trim_end().len())?;
        for unused in definitions
            .iter()
            .filter(|own| !own.is_foreign && !expander.used.contains(&own.name.text))
        {
            self.signature(unused, &definitions, &budget)?;
        }
        Ok(draft)
    }

    /// Of the glossary's definitions, each with its errors if no sorts make it sound.
    pub fn signatures(&self) -> Vec<Read<Signature>> {
        let budget = Budget::new(EXPANSION_STEPS);
        self.glossary
            .iter()
            .map(|definition| self.signature(definition, &self.glossary, &budget))
            .collect()
    }

    fn definitions<'t, 'l>(
        &self,
        lexemes: &'l [Lexeme<'t>],
    ) -> Read<(Vec<Definition<'t>>, &'l [Lexeme<'t>])>
    where
        'a: 't,
    {
        let (own, rest) = expand::split(lexemes)?;
        let mut all: Vec<Definition<'t>> = self.glossary.clone();
        for definition in own {
            if all.iter().any(|other| other.name.text == definition.name.text) {
                return Err(
                    Slip::DefinedTwice(definition.name.text.into()).at(definition.name.span)
                );
            }
            all.push(definition);
        }
        Ok((all, rest))
    }

    /// Finds the sorts by trying them all. If none fits, the errors are those of the best try.
    fn signature(
        &self,
        definition: &Definition,
        all: &[Definition],
        budget: &Budget,
    ) -> Read<Signature> {
        let symbol = Expr::from(ExprKind::Word(self.alphabet.symbols()[0].into())).to_string();
        let trial = |sorts: &[Sort]| {
            let sample = |sort: &Sort| match sort {
                Sort::Expression => "EPS",
                Sort::Term => "LEN",
                Sort::Predicate => "EVEN",
                Sort::Symbol => &symbol,
                Sort::Number => "2",
            };
            let arguments = sorts
                .iter()
                .map(|sort| vec![(sample(sort).into(), definition.name.span)])
                .collect();
            let mut expander =
                Expander { definitions: all, budget, open: Vec::new(), used: Vec::new() };
            self.parse(&expander.call(definition.name, arguments, 0)?, definition.name.span.end)
        };
        let choices = [Sort::Expression, Sort::Term, Sort::Predicate, Sort::Symbol, Sort::Number];
        let count = definition.parameters.len() as u32;
        let mut fewest: Option<Vec<DraftError>> = None;
        for code in 0..choices.len().pow(count) {
            let parameters: Vec<Sort> = (0..count)
                .map(|place| choices[code / choices.len().pow(place) % choices.len()])
                .collect();
            match trial(&parameters) {
                Ok(_) => return Ok(Signature { name: definition.name.text.into(), parameters }),
                Err(errors) if fewest.as_ref().is_none_or(|fewest| errors.len() < fewest.len()) => {
                    fewest = Some(errors)
                }
                Err(_) => {}
            }
        }
        Err(fewest.unwrap_or_default())
    }

    /// Errors at the very end are put at `end`.
    fn parse(&self, written: &Written, end: usize) -> Read<Draft> {
        let mut stem = String::from("hole");
        while written.iter().any(|(text, _)| text.starts_with(&stem)) {
            stem.push('x');
        }
        let mut holes: Vec<Hole> = Vec::new();
        let mut body = String::new();
        let mut origins = Vec::new();
        for (text, span) in written {
            let mut text = text.as_str();
            if let Some(informal) = text.strip_prefix("?\"").and_then(|rest| rest.strip_suffix('"'))
            {
                if !self.allows_holes {
                    return Err(Slip::OpenHole.at(*span));
                }
                let known = holes.iter().position(|hole| hole.span == *span).unwrap_or(holes.len());
                if known == holes.len() {
                    holes.push(Hole {
                        text: informal.replace("\\\"", "\""),
                        span: *span,
                        variable: format!("{stem}{known}"),
                    });
                }
                text = &holes[known].variable;
            }
            let is_word = |char: char| char.is_ascii_alphanumeric();
            let would_merge = if text.starts_with(is_word) {
                body.ends_with(is_word)
            } else {
                body.ends_with(['<', '>', '-', '!'])
            };
            if would_merge {
                body.push(' ');
            }
            origins.push((body.len(), *span));
            body.push_str(text);
        }
        let prefix: String = holes.iter().map(|hole| format!("EX({}):", hole.variable)).collect();
        let origin = |span: Span| {
            let start = span.start.saturating_sub(prefix.len());
            let piece = origins
                .iter()
                .rev()
                .find(|origin| origin.0 <= start)
                .filter(|_| start < body.len());
            piece.map_or(Span::new(end, end), |origin| origin.1)
        };
        let relocate = |error: SyntaxError| DraftError {
            span: origin(error.span),
            kind: if error.kind == SyntaxErrorKind::TooLong {
                Slip::TooLarge
            } else {
                Slip::Syntax(error.kind)
            },
        };
        let mut expr = syntax::parse(&format!("{prefix}{body}"), self.alphabet)
            .map_err(|errors| Vec::from_iter(errors.into_iter().map(relocate)))?;
        for _ in &holes {
            if let ExprKind::Quantified(.., inner) = expr.kind {
                expr = *inner;
            }
        }
        let is_number = |part: &Part| matches!(part, Part::Term(Term { kind: TermKind::Variable(name), .. }) if name.starts_with(&stem));
        if let Some(part) = expr.parts().find(is_number) {
            return Err(Slip::HoleAsNumber.at(origin(part.span())));
        }
        Ok(Draft { expr, holes })
    }
}

pub(crate) fn check_brackets(text: &str) -> Read<()> {
    expand::balanced(&lexemes(text))
}

fn bounded_lexemes(text: &str) -> Read<Vec<Lexeme<'_>>> {
    if text.chars().nth(MAX_EXPRESSION_CHARS).is_some() {
        return Err(Slip::Syntax(SyntaxErrorKind::TooLong).at(Span::new(0, text.len())));
    }
    Ok(lexemes(text))
}
