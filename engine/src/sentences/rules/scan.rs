//! Gives each token every symbol that it may stand for. The parser settles which: whether `a` is
//! an article, `as` a plural, and `10` a number.

use super::cost::Cost;
use super::grammar::{Grammar, Symbol};
use super::spelling;
use super::terms::Terms;
use super::tokens::{Marking, Token, spelled, tokens};
use super::value::Value;
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::syntax::Span;
use crate::sentences::Glossary;

const NUMBER_VARIABLES: &str = "ijklmnpqrstxy";
/// The names of words, as in `xcy`.
pub const FORM_LETTERS: &str = "uvwxyz";
const MAX_FORM_LEN: usize = 5;
const USUAL_COST: u32 = 6;
const ARTICLE_AS_SYMBOL_COST: u32 = 11;
const TYPO_COST: u32 = 3;
const PERMISSION_COST: u32 = 3;
const PARTICLE_COST: u32 = 5;

pub struct Scan {
    pub words: Vec<Word>,
    /// The language that the text is written in.
    pub lang: Lang,
}

pub struct Word {
    pub token: Token,
    pub senses: Vec<Sense>,
    pub correction: Option<String>,
}

pub struct Sense {
    pub symbol: Symbol,
    pub value: Option<Value>,
    pub cost: u32,
}

impl Sense {
    pub fn cost(&self) -> Cost {
        Cost::new(self.cost, USUAL_COST)
    }
}

impl Word {
    pub fn is_unknown(&self) -> bool {
        self.senses.iter().all(|sense| sense.symbol == Grammar::get().category("Unknown"))
    }

    pub fn is_in_class(&self, class: &str) -> bool {
        self.senses.iter().any(|sense| Grammar::get().is_in_class(sense.symbol, class))
    }
}

/// `expected` settles the language where the words don't.
pub fn scan(text: &str, alphabet: &Alphabet, expected: Lang, glossary: &Glossary) -> Scan {
    let grammar = Grammar::get();
    let tokens = tokens(text, alphabet);
    let known = |lang| {
        let prose = tokens.iter().filter(|token| token.literal.is_none());
        let count = prose.filter(|token| !grammar.lexicon(lang).find(&token.text).is_empty());
        (count.count(), lang == expected)
    };
    let lang = if known(Lang::En) > known(Lang::De) { Lang::En } else { Lang::De };
    let scanner = Scanner { grammar, alphabet, lang, tokens: &tokens };
    let (terms, mut words, mut rest) = (Terms::new(glossary, alphabet), Vec::new(), &tokens[..]);
    while let Some(token) = rest.first() {
        if let Some((len, senses)) = terms.opening(rest) {
            let span = token.span.join(rest[len - 1].span);
            let token = Token { text: String::new(), span, literal: None, marking: Marking::Plain };
            words.push(Word { token, senses, correction: None });
            rest = &rest[len..];
        } else {
            words.extend(scanner.words(token.clone()));
            rest = &rest[1..];
        }
    }
    scanner.excuse_permissions(&mut words);
    scanner.excuse_particles(&mut words);
    scanner.lift_obligations(&mut words);
    scanner.name_the_word(&mut words);
    scanner.favour_articles(&mut words);
    scanner.favour_variables(&mut words);
    scanner.resolve_pronouns(&mut words);
    for word in words.iter_mut().filter(|word| !word.is_unknown() && !word.is_in_class("pause")) {
        word.senses.push(Sense { symbol: grammar.category("Known"), value: None, cost: 0 });
    }
    Scan { words, lang }
}

struct Scanner<'a> {
    grammar: &'a Grammar,
    alphabet: &'a Alphabet,
    lang: Lang,
    tokens: &'a [Token],
}

impl Scanner<'_> {
    /// One word, or the two parts of a compound.
    fn words(&self, token: Token) -> Vec<Word> {
        let senses = self.senses(&token);
        if !senses.is_empty() || !token.text.chars().all(|c| c.is_ascii_alphabetic()) {
            return vec![Word { token, senses, correction: None }];
        }
        let part = |text: &str, span| {
            let literal = spelled(text, self.alphabet);
            let token = Token { text: text.into(), span, literal, marking: Marking::Plain };
            Word { senses: self.senses(&token), token, correction: None }
        };
        if let Some(form) = self.form(&token) {
            let sense =
                Sense { symbol: self.grammar.category("Glued"), value: Some(form), cost: 0 };
            return vec![Word { token, senses: vec![sense], correction: None }];
        }
        let lexicon = self.grammar.lexicon(self.lang);
        let meant = spelling::corrections(&token.text, self.grammar, lexicon, self.alphabet);
        if meant.is_empty()
            && let Some((first, second)) = spelling::compound(&token.text, lexicon, self.alphabet)
        {
            return vec![part(first, token.span), part(second, token.span)];
        }
        let symbols = meant.iter().flat_map(|word| lexicon.find(word));
        // A rule may take it for a name, as in "call a word nice if".
        let symbols = symbols.chain([self.grammar.category("Unknown")]);
        let senses = symbols.map(|symbol| Sense { symbol, value: None, cost: TYPO_COST }).collect();
        vec![Word { token, senses, correction: meant.into_iter().next() }]
    }

    /// Names and symbols written as one, such as `xcy`.
    fn form(&self, token: &Token) -> Option<Value> {
        let part = |letter: &str| match spelled(letter, self.alphabet) {
            Some(symbol) => Some(Value::text(&symbol, token.span)),
            None => FORM_LETTERS
                .contains(letter)
                .then(|| Value::node("NAME", [Value::text(letter, token.span)])),
        };
        let parts = token.text.split_inclusive(|_| true).map(part).collect::<Option<Vec<_>>>()?;
        // A single name is more likely a slip ("abv"), unless it is a leading u or w, or is
        // explained: "awb, where w is ...".
        let is_explained = |other: &Token| {
            other.literal.is_none() && other.text.len() == 1 && token.text.contains(&other.text)
        };
        let names = parts.iter().filter(|part| part.as_text().is_none()).count();
        let is_meant = token.text.starts_with(['u', 'w']) || self.tokens.iter().any(is_explained);
        let is_form = parts.len() <= MAX_FORM_LEN && (names > 1 || is_meant);
        parts.into_iter().reduce(|left, right| Value::node(";", [left, right])).filter(|_| is_form)
    }

    fn senses(&self, token: &Token) -> Vec<Sense> {
        let Token { text, span, literal, marking } = token;
        let mut symbols = self.grammar.lexicon(self.lang).find(text);
        let is_prose = !symbols.is_empty();
        if !is_prose && literal.is_none() && text.len() > 2 {
            symbols = self.grammar.lexicon(self.lang.pick(Lang::De, Lang::En)).find(text);
        }
        let mut senses: Vec<Sense> =
            symbols.into_iter().map(|symbol| Sense { symbol, value: None, cost: 0 }).collect();
        let mut add = |category, value, cost| {
            senses.push(Sense {
                symbol: self.grammar.category(category),
                value: Some(value),
                cost,
            });
        };
        // Over a large alphabet, most of a sentence's own words are words over it.
        let prose_cost = if is_prose && text.len() > 2 { 6 + text.len() as u32 } else { 0 };
        if let Some(literal) = literal {
            let category = if *marking == Marking::Plural { "Literals" } else { "Literal" };
            add(category, Value::text(literal, *span), prose_cost);
        }
        let endings = if text.starts_with(|c: char| c.is_ascii_digit()) { 3 } else { 1 };
        let stem = ["s", "en", "er"][..endings].iter().find_map(|ending| text.strip_suffix(ending));
        if let Some(word) = stem.and_then(|stem| spelled(stem, self.alphabet)) {
            add("Literals", Value::text(&word, *span), prose_cost);
        }
        if let Ok(number) = text.parse::<u32>()
            && (text == "0" || !text.starts_with('0'))
        {
            // Over 0 and 1, "1" is often a number, and "11" seldom.
            let cost = literal.as_ref().map_or(0, |_| if number < 10 { 2 } else { USUAL_COST });
            add("Digits", Value::number(number.into(), *span), cost);
        }
        if text.len() == 1 && literal.is_none() {
            if NUMBER_VARIABLES.contains(text) {
                // The letter l is more often the language's name.
                add("Variable", Value::variable(text, *span), if text == "l" { 3 } else { 0 });
            }
            if FORM_LETTERS.contains(text) {
                add("Name", Value::node("NAME", [Value::text(text, *span)]), 0);
            }
        }
        senses
    }

    /// "A block" is seldom a block of a's, but "the a block" is.
    fn favour_articles(&self, words: &mut [Word]) {
        for at in 1..words.len() {
            let is_noun = at >= 2 && words[at - 2].is_in_class("determiner");
            if !is_noun
                && words[at - 1].is_in_class("article")
                && words[at].is_in_class("countable")
            {
                for sense in words[at - 1].senses.iter_mut().filter(|sense| sense.value.is_some()) {
                    sense.cost += ARTICLE_AS_SYMBOL_COST;
                }
            }
        }
    }

    /// Beside formulas, or in "n a's and 2n b's", "n" is no "and" or "ein".
    fn favour_variables(&self, words: &mut [Word]) {
        let recurs = words.iter().filter(|word| word.token.text == "n").nth(1).is_some();
        if recurs || words.iter().any(|word| word.is_in_class("operator")) {
            for word in words.iter_mut().filter(|word| word.is_in_class("shorthand")) {
                word.senses.retain(|sense| sense.value.is_some());
            }
        }
    }

    /// "They" may be the symbols last named, unless two were named in one breath.
    fn resolve_pronouns(&self, words: &mut [Word]) {
        let mut named: Vec<String> = Vec::new();
        let mut clause_ended = false;
        for word in words {
            let Token { literal, marking, span, .. } = &word.token;
            let is_article = word.is_in_class("article") && *marking == Marking::Plain;
            let stem = word.senses.iter().find_map(|sense| sense.value.as_ref()?.as_text());
            if let Some(symbol) = literal.as_deref().or(stem).filter(|_| !is_article) {
                if std::mem::take(&mut clause_ended) {
                    named.clear();
                }
                named.push(symbol.into());
                named.dedup();
            } else if let ([symbol], true) = (&named[..], word.is_in_class("pronoun")) {
                let value = Some(Value::text(symbol, *span));
                word.senses.push(Sense {
                    symbol: self.grammar.category("Referent"),
                    value,
                    cost: 0,
                });
            }
            clause_ended |= word.is_in_class("pause");
        }
    }

    /// A text's only name may stand for the whole word, as `w` does.
    fn name_the_word(&self, words: &mut [Word]) {
        let is_name = |word: &&mut Word| {
            let Token { text, literal, .. } = &word.token;
            text.len() == 1 && literal.is_none() && FORM_LETTERS.contains(text)
        };
        let names: Vec<&mut Word> = words.iter_mut().filter(is_name).collect();
        if names.len() > 1 && names.iter().all(|name| name.token.text == names[0].token.text) {
            let symbols = self.grammar.lexicon(self.lang).find("w");
            for name in names.into_iter().filter(|name| name.token.text != "w") {
                name.senses.extend(symbols.iter().map(|&symbol| Sense {
                    symbol,
                    value: None,
                    cost: 0,
                }));
            }
        }
    }

    /// "Vor" is a filler in "aa kommt vor", but not in "vor dem b".
    fn excuse_particles(&self, words: &mut [Word]) {
        for at in 0..words.len() {
            let is_object =
                |next: &Word| next.token.literal.is_some() || next.is_in_class("object");
            if words[at].is_in_class("particle") && !words.get(at + 1).is_some_and(is_object) {
                let symbol = self.grammar.category("Skip");
                words[at].senses.push(Sense { symbol, value: None, cost: PARTICLE_COST });
            }
        }
    }

    /// "Has to" is a filler, but without it "does not have to" would be a ban.
    fn lift_obligations(&self, words: &mut [Word]) {
        for at in 2..words.len() {
            let [not, have, to] = &mut words[at - 2..=at] else { continue };
            if not.is_in_class("denial") && have.is_in_class("obligation") && to.token.text == "to"
            {
                let symbol = self.grammar.category("Unneeded");
                have.senses = vec![Sense { symbol, value: None, cost: 0 }];
            }
        }
    }

    /// "May" is a filler in "may only contain a's", but not in "may contain a's".
    fn excuse_permissions(&self, words: &mut [Word]) {
        for clause in words.split_mut(|word| word.is_in_class("boundary")) {
            if clause.iter().any(|word| word.is_in_class("restriction")) {
                for word in clause.iter_mut().filter(|word| word.is_in_class("permission")) {
                    let symbol = self.grammar.category("Skip");
                    word.senses.push(Sense { symbol, value: None, cost: PERMISSION_COST });
                }
            }
        }
    }
}

impl Scan {
    /// The text of the words `from..to`.
    pub fn span(&self, from: usize, to: usize) -> Span {
        Span::new(self.words[from].token.span.start, self.words[to - 1].token.span.end)
    }
}
