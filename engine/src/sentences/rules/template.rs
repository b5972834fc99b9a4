//! The right side of a rule, and both sides of a definition.
//!
//! ```text
//! template = operand (infix operand)*        loosest first:  ->  |  &  ;  comparison  + -  *
//! operand  = ("!" | comparison) operand | "(" template ")" | number | '"' text '"'
//!          | name ("(" template ("," template)* ")")? | ("#" | "'")? letter | "_"
//! ```
//! `s >= t` is short for `IS(s, >=t)`.

#[derive(Debug)]
pub enum Template {
    /// A rule's element, or a definition's variable.
    Slot(usize, Sort),
    Number(i64),
    Text(&'static str),
    Node(&'static str, Vec<Template>),
    Wildcard,
}

/// What a variable of a pattern may stand for: `x`, `#n` or `'w`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Any,
    Number,
    Text,
}

const COMPARISONS: [&str; 6] = ["!=", "<=", ">=", "=", "<", ">"];
const COMPARISON_LEVEL: u8 = 5;
const INFIXES: [(&str, u8); 7] =
    [("->", 1), ("|", 2), ("&", 3), (";", 4), ("+", 6), ("-", 6), ("*", 7)];

/// `slot` tells which names are slots.
pub fn parse(
    text: &'static str,
    slot: &mut dyn FnMut(&'static str) -> Option<usize>,
) -> Option<Template> {
    let mut parser = Parser { rest: text, slot };
    let template = parser.above(0)?;
    parser.rest.trim().is_empty().then_some(template)
}

struct Parser<'a> {
    rest: &'static str,
    slot: &'a mut dyn FnMut(&'static str) -> Option<usize>,
}

impl Parser<'_> {
    fn above(&mut self, level: u8) -> Option<Template> {
        let mut left = self.operand()?;
        loop {
            self.rest = self.rest.trim_start();
            let comparisons = COMPARISONS.map(|sign| (sign, COMPARISON_LEVEL));
            let next = INFIXES.iter().chain(&comparisons).find(|it| self.rest.starts_with(it.0));
            let Some(&(sign, own)) = next.filter(|it| it.1 > level) else { return Some(left) };
            self.eat(sign);
            let right = self.above(own)?;
            left = match own {
                COMPARISON_LEVEL => {
                    Template::Node("IS", vec![left, Template::Node(sign, vec![right])])
                }
                _ => Template::Node(sign, vec![left, right]),
            };
        }
    }

    fn operand(&mut self) -> Option<Template> {
        if let Some(sign) = COMPARISONS.into_iter().find(|sign| self.eat(sign)) {
            return Some(Template::Node(sign, vec![self.above(COMPARISON_LEVEL)?]));
        }
        if self.eat("!") {
            return Some(Template::Node("!", vec![self.operand()?]));
        }
        if self.eat("(") {
            return self.above(0).filter(|_| self.eat(")"));
        }
        if self.eat("\"") {
            let text;
            (text, self.rest) = self.rest.split_once('"')?;
            return Some(Template::Text(text));
        }
        let sorts = [("#", Sort::Number), ("'", Sort::Text)];
        let sort = sorts.into_iter().find(|it| self.eat(it.0)).map_or(Sort::Any, |it| it.1);
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let name;
        (name, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        if name.is_empty() {
            return None;
        }
        if let Ok(number) = name.parse() {
            return Some(Template::Number(number));
        }
        if name == "_" {
            return Some(Template::Wildcard);
        }
        let mut args = Vec::new();
        if self.eat("(") {
            while args.is_empty() || self.eat(",") {
                args.push(self.above(0)?);
            }
            return self.eat(")").then_some(Template::Node(name, args));
        }
        Some((self.slot)(name).map_or(Template::Node(name, args), |at| Template::Slot(at, sort)))
    }

    fn eat(&mut self, sign: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest.trim_start());
        rest.is_some()
    }
}
