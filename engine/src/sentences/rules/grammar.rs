//! The rule tables. `docs/translator.md` gives the notation that they are read from.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::template::Template;
use crate::base::locale::Lang;

/// A category, or a word of one language.
pub type Symbol = u16;

#[derive(Default)]
pub struct Grammar {
    pub rules: Vec<Rule>,
    pub definitions: FxHashMap<&'static str, Vec<Definition>>,
    pub categories: FxHashMap<&'static str, Symbol>,
    /// English, then German.
    pub lexicons: [Lexicon; 2],
    /// For each symbol, the rules and elements that name it.
    pub uses: Vec<Vec<(u32, u8)>>,
    /// For each word, the classes that `%class` lines put it in.
    pub classes: FxHashMap<Symbol, Vec<&'static str>>,
}

#[derive(Default)]
pub struct Lexicon {
    pub words: FxHashMap<&'static str, Symbol>,
    /// Each matches with any of the endings, or none.
    pub stems: FxHashMap<&'static str, Symbol>,
    pub endings: Vec<&'static str>,
}

pub struct Rule {
    /// Its line in a file. A group within a pattern has none.
    pub line: &'static str,
    pub category: Symbol,
    /// For each element, the symbols that may stand there.
    pub elements: Vec<Vec<Symbol>>,
    /// The elements that may not be left out, as bits.
    pub required: u16,
    pub order: Order,
    /// Without one, the first element that has a meaning gives it.
    pub meaning: Option<Template>,
    pub cost: Cost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// As written, with fillers between.
    Written,
    /// As written, with only a few plain fillers between.
    Close,
    /// As written, with nothing between.
    Tight,
    Free,
}

pub struct Definition {
    pub patterns: Vec<Template>,
    pub body: Template,
    pub variables: usize,
}

impl Grammar {
    pub fn get() -> &'static Grammar {
        static GRAMMAR: OnceLock<Grammar> = OnceLock::new();
        GRAMMAR.get_or_init(Grammar::load)
    }

    pub fn category(&self, name: &str) -> Symbol {
        self.categories[name]
    }

    pub fn lexicon(&self, lang: Lang) -> &Lexicon {
        &self.lexicons[lang.pick(0, 1)]
    }

    pub fn is_in_class(&self, word: Symbol, class: &str) -> bool {
        self.classes.get(&word).is_some_and(|classes| classes.contains(&class))
    }
}

impl Lexicon {
    /// The symbols that a word of the text stands for.
    pub fn find(&self, word: &str) -> Vec<Symbol> {
        let stems = self.endings.iter().filter_map(|ending| word.strip_suffix(ending));
        let stems = stems.chain([word]).filter_map(|stem| self.stems.get(stem));
        self.words.get(word).into_iter().chain(stems).copied().collect()
    }
}

impl Rule {
    /// Whether `element` may come next, when those in `found` have been read.
    pub fn admits(&self, found: u16, element: u8) -> bool {
        let bit = 1u16 << element;
        if self.order == Order::Free {
            return found & bit == 0;
        }
        found < bit && self.required & (bit - 1) & !found == 0
    }

    pub fn is_complete(&self, found: u16) -> bool {
        self.required & !found == 0
    }
}
