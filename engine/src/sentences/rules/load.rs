//! Reads the files in `data/`. They are part of the program, so a slip in one is a panic that
//! names the line, and any test finds it.

use rustc_hash::FxHashSet;

use super::cost::Cost;
use super::files::{lines, rule_file};
use super::grammar::{Definition, Grammar, Order, Rule, Symbol};
use super::template::{self, Template};
use crate::base::locale::Lang;

macro_rules! files {
    ($folder:literal: $($topic:literal)*) => {
        [$(rule_file!($folder, "/", $topic, ".rules")),*]
    };
}

macro_rules! topics {
    ($folder:literal: $($more:literal)*) => {
        &files!($folder: "frames" "numbers" "symbols" "counts" "positions" "neighbours" "parts"
            "sequences" "shapes" "logic" "remarks" "comments" $($more)*)[..]
    };
}

/// The categories that the scanner gives to tokens, beside the words that rules name.
const TOKEN_CATEGORIES: [&str; 11] = [
    "Known", "Unknown", "Term", "Referent", "Literal", "Literals", "Digits", "Variable", "Name",
    "Glued", "Unneeded",
];

/// What a rule may cost without strain, unless a `%usual` line allows its category more.
const USUAL_COST: u32 = 1;

impl Grammar {
    pub(super) fn load() -> Grammar {
        let mut loader = Loader::default();
        for name in TOKEN_CATEGORIES {
            loader.category(name);
        }
        for (lang, files) in [
            (None, topics!("common": "measures" "comparisons" "pieces" "ties" "forms" "lists")),
            (Some(Lang::En), topics!("en":)),
            (Some(Lang::De), topics!("de":)),
        ] {
            loader.lang = lang;
            for line in files.iter().copied().flat_map(lines) {
                loader.rule_line(line).unwrap_or_else(|| panic!("bad rule: {line}"));
            }
        }
        let meanings = files!("meaning": "numbers" "things" "positions" "neighbours" "sequences" "oddities" "nodes");
        for line in meanings.into_iter().flat_map(lines) {
            loader.definition(line).unwrap_or_else(|| panic!("bad definition: {line}"));
        }
        loader.check_names().unwrap_or_else(|name| panic!("undeclared in the rules: {name}"));
        loader.grammar
    }
}

#[derive(Default)]
struct Loader {
    /// What a rule of a category may cost without strain.
    usual_costs: Vec<(&'static str, u32)>,
    /// The categories in which any filler may be skipped.
    loose: Vec<&'static str>,
    grammar: Grammar,
    /// The language of the file in hand. Words of a common file belong to both.
    lang: Option<Lang>,
    /// The categories of the pattern in hand, each with the element that it stands in.
    names: Vec<(&'static str, usize)>,
    /// From the `%nodes` lines.
    nodes: Vec<&'static str>,
}

impl Loader {
    fn rule_line(&mut self, line: &'static str) -> Option<()> {
        if let Some(endings) = line.strip_prefix("%endings ") {
            self.grammar.lexicons[self.lang?.pick(0, 1)].endings.extend(endings.split(' '));
            return Some(());
        }
        if let Some(rest) = line.strip_prefix("%class ") {
            let (class, words) = rest.split_once(' ')?;
            for word in words.split(' ') {
                for symbol in self.word(word) {
                    self.grammar.classes.entry(symbol).or_default().push(class);
                }
            }
            return Some(());
        }
        if let Some(rest) = line.strip_prefix("%usual ") {
            let (cost, categories) = rest.split_once(' ')?;
            let cost = cost.parse().ok()?;
            self.usual_costs.extend(categories.split(' ').map(|category| (category, cost)));
            return Some(());
        }
        if let Some(categories) = line.strip_prefix("%loose ") {
            self.loose.extend(categories.split(' '));
            return Some(());
        }
        let (name, rest) = line.split_once(' ')?;
        let (sign, rest) = rest.trim_start().split_once(' ')?;
        let spacing = if self.loose.contains(&name) { Order::Written } else { Order::Close };
        let order = [("=", spacing), (":=", Order::Tight)].into_iter().find(|it| it.0 == sign);
        let (rest, cost) = rest.rsplit_once(" @").unwrap_or((rest, "0"));
        let (patterns, meaning) =
            rest.split_once(" => ").map_or((rest, None), |it| (it.0, Some(it.1)));
        let category = self.category(name);
        let rank: u32 = cost.trim_end_matches('~').parse().ok()?;
        let usual = self.usual_costs.iter().find(|it| it.0 == name).map_or(USUAL_COST, |it| it.1);
        let usual = if cost.ends_with('~') { rank } else { usual };
        for pattern in split(patterns, b'|') {
            self.names.clear();
            let mut rule = self.pattern(category, pattern, order?.1)?;
            (rule.line, rule.cost) = (line, Cost::new(rank, usual));
            if let Some(meaning) = meaning {
                rule.meaning =
                    Some(template::parse(meaning, &mut |name| self.element_named(name))?);
            }
            self.add(rule);
        }
        // A slot that one pattern lacks is `nil`. One that all lack is a slip.
        let slots = meaning.into_iter().flat_map(words).filter(|word| is_category(word));
        let mut categories = slots.map(|slot| slot.trim_end_matches(|c: char| c.is_ascii_digit()));
        categories.all(|category| words(patterns).any(|word| word == category)).then_some(())
    }

    /// Fails with a category that has no rule, or a name that is neither defined nor a node.
    fn check_names(&self) -> Result<(), &'static str> {
        let Grammar { rules, definitions, categories, .. } = &self.grammar;
        let built = FxHashSet::from_iter(rules.iter().map(|rule| rule.category));
        if let Some((name, _)) = categories
            .iter()
            .find(|own| !built.contains(own.1) && !TOKEN_CATEGORIES.contains(own.0))
        {
            return Err(name);
        }
        let nodes = FxHashSet::from_iter(&self.nodes);
        let sides =
            definitions.values().flatten().flat_map(|own| own.patterns.iter().chain([&own.body]));
        let mut open = Vec::from_iter(rules.iter().flat_map(|rule| &rule.meaning).chain(sides));
        while let Some(template) = open.pop() {
            let Template::Node(name, args) = template else { continue };
            if name.starts_with(char::is_alphabetic)
                && !definitions.contains_key(name)
                && !nodes.contains(name)
            {
                return Err(name);
            }
            open.extend(args);
        }
        Ok(())
    }

    /// `Thing` is the first element that names this category, `Thing2` the second. One that the
    /// pattern lacks is an element that is never filled.
    fn element_named(&self, name: &str) -> Option<usize> {
        let category = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let nth = name[category.len()..].parse().unwrap_or(1);
        let mut elements = self.names.iter().filter(|it| it.0 == category).map(|it| it.1);
        is_category(name).then(|| elements.nth(nth - 1).unwrap_or(ABSENT))
    }

    fn pattern(&mut self, category: Symbol, text: &'static str, order: Order) -> Option<Rule> {
        let (text, order) = inside(text, '{', '}').map_or((text, order), |bag| (bag, Order::Free));
        let mut rule = Rule {
            line: "",
            category,
            elements: Vec::new(),
            required: 0,
            order,
            meaning: None,
            cost: Cost::default(),
        };
        for (at, element) in split(text, b' ').enumerate() {
            let first_name = self.names.len();
            let optional = element.strip_suffix('?');
            rule.required |= u16::from(optional.is_none()) << at;
            let mut symbols = Vec::new();
            for choice in split(optional.unwrap_or(element), b'/') {
                if let Some(group) = inside(choice, '(', ')') {
                    symbols.push(self.group(group, order)?);
                } else if is_category(choice) {
                    self.names.push((choice, at));
                    symbols.push(self.category(choice));
                } else {
                    symbols.extend(self.word(choice));
                }
            }
            self.names[first_name..].iter_mut().for_each(|name| name.1 = at);
            rule.elements.push(symbols);
        }
        (rule.elements.len() <= ABSENT).then_some(rule)
    }

    fn group(&mut self, text: &'static str, order: Order) -> Option<Symbol> {
        let category = self.fresh_symbol();
        let order = if order == Order::Free { Order::Close } else { order };
        for pattern in split(text, b'|') {
            let rule = self.pattern(category, pattern, order)?;
            self.add(rule);
        }
        Some(category)
    }

    fn add(&mut self, rule: Rule) {
        let number = self.grammar.rules.len() as u32;
        for (at, symbols) in rule.elements.iter().enumerate() {
            for &symbol in symbols {
                self.grammar.uses[usize::from(symbol)].push((number, at as u8));
            }
        }
        self.grammar.rules.push(rule);
    }

    fn category(&mut self, name: &'static str) -> Symbol {
        self.grammar.categories.get(name).copied().unwrap_or_else(|| {
            let symbol = self.fresh_symbol();
            self.grammar.categories.insert(name, symbol);
            symbol
        })
    }

    fn word(&mut self, text: &'static str) -> Vec<Symbol> {
        let quoted = inside(text, '"', '"');
        let stem = text.strip_suffix('~');
        let Grammar { lexicons, uses, .. } = &mut self.grammar;
        let own = [Lang::En, Lang::De].map(|lang| self.lang.is_none_or(|own| own == lang));
        let lexicons = lexicons.iter_mut().zip(own).filter(|it| it.1);
        let symbols = lexicons.map(|(lexicon, _)| {
            let table = if stem.is_some() { &mut lexicon.stems } else { &mut lexicon.words };
            *table.entry(quoted.or(stem).unwrap_or(text)).or_insert_with(|| {
                uses.push(Vec::new());
                (uses.len() - 1) as Symbol
            })
        });
        symbols.collect()
    }

    fn fresh_symbol(&mut self) -> Symbol {
        self.grammar.uses.push(Vec::new());
        (self.grammar.uses.len() - 1) as Symbol
    }

    fn definition(&mut self, line: &'static str) -> Option<()> {
        if let Some(names) = line.strip_prefix("%nodes ") {
            self.nodes.extend(names.split(' '));
            return Some(());
        }
        let (left, right) = line.split_once(" => ")?;
        let mut variables = Vec::new();
        let mut variable = |name: &'static str| {
            (name.len() == 1).then(|| {
                variables.iter().position(|&own| own == name).unwrap_or_else(|| {
                    variables.push(name);
                    variables.len() - 1
                })
            })
        };
        let Template::Node(name, patterns) = template::parse(left, &mut variable)? else {
            return None;
        };
        let body = template::parse(right, &mut variable)?;
        let definition = Definition { patterns, body, variables: variables.len() };
        self.grammar.definitions.entry(name).or_default().push(definition);
        Some(())
    }
}

/// The slot after the last that a rule's elements can have.
pub const ABSENT: usize = 12;

/// Categories are `CamelCase`; Nile's constructs are `UPPER`, and words are `lower`.
fn is_category(name: &str) -> bool {
    matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
}

fn inside(text: &'static str, open: char, close: char) -> Option<&'static str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// Splits at the separators that stand outside brackets and quotes.
fn split(text: &'static str, separator: u8) -> impl Iterator<Item = &'static str> {
    let (mut depth, mut quoted) = (0, false);
    let splits = move |c: char| {
        match c {
            '"' => quoted = !quoted,
            '(' | '{' if !quoted => depth += 1,
            ')' | '}' if !quoted => depth -= 1,
            _ => {}
        }
        c == char::from(separator) && depth == 0 && !quoted
    };
    text.split(splits).map(str::trim).filter(|part| !part.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_undeclared_name_does_not_load() {
        let load = |line| {
            let mut loader = Loader::default();
            loader.rule_line("Thing = thing").and(loader.definition("%nodes HAS"));
            loader.rule_line(line).map(|()| loader.check_names())
        };
        assert_eq!(load("Fact = Thing => HAS(Thing)"), Some(Ok(())));
        assert_eq!(load("Fact = Thing => hsa(Thing)"), Some(Err("hsa")));
        assert_eq!(load("Fact = Thing | Thign => HAS(Thing)"), Some(Err("Thign")));
        assert_eq!(load("Fact = Thing => HAS(Thign)"), None);
    }
}
