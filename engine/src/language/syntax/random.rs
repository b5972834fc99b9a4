//! Seeded random expressions for the property tests.

use fastrand::Rng;

use super::{Expr, parse};
use crate::base::alphabet::Alphabet;

/// Which constructs a random expression may hold. Each level adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Regular,
    Counting,
    Numbers,
    Words,
}

pub struct Generator {
    pub rng: Rng,
    pub alphabet: Alphabet,
    level: Level,
    numbers: Vec<String>,
    words: Vec<String>,
}

impl Generator {
    pub fn new(seed: u64, symbols: &str, level: Level) -> Self {
        let alphabet = Alphabet::new(symbols).unwrap();
        Self { rng: Rng::with_seed(seed), alphabet, level, numbers: Vec::new(), words: Vec::new() }
    }

    pub fn expr(&mut self, depth: usize) -> Expr {
        let text = self.text(depth);
        self.parse(&text)
    }

    pub fn parse(&self, text: &str) -> Expr {
        parse(text, &self.alphabet).unwrap_or_else(|errors| panic!("{text}: {errors:?}"))
    }

    /// Fills a template: `X` is an expression, `W` a word, `S` a symbol, `P` a predicate, `T` a term,
    /// `M` a measure, `C` a comparison and `N` a small number, each after a `$`.
    pub fn fill(&mut self, template: &str, depth: usize) -> String {
        let mut parts = template.split('$');
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            text += &match &part[..1] {
                "X" => format!("({})", self.text(depth)),
                "W" => (0..self.rng.usize(1..=2)).map(|_| self.symbol()).collect(),
                "S" => self.symbol().to_string(),
                "P" => self.pred(depth),
                "T" => self.term(depth),
                "M" => self.measure(depth),
                "C" => self.choose(&["=", "=", "!=", "<", "<=", ">", ">="]).to_owned(),
                _ => self.rng.u8(0..4).to_string(),
            };
            text += &part[1..];
        }
        text
    }

    pub fn choose<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.rng.usize(..options.len())]
    }

    fn one_of(&mut self, templates: &[&str], depth: usize) -> String {
        let template = self.choose(templates);
        self.fill(template, depth)
    }

    fn symbol(&mut self) -> char {
        self.alphabet.symbols()[self.rng.usize(..self.alphabet.size())]
    }

    fn text(&mut self, depth: usize) -> String {
        if depth == 0 || self.rng.u8(..10) == 0 {
            return self.leaf();
        }
        if self.level >= Level::Numbers
            && self.numbers.len() + self.words.len() < 2
            && self.rng.u8(..3) == 0
        {
            return self.quantified(depth);
        }
        #[rustfmt::skip]
        let templates = [
            "!$X", "$X&$X", "$X|$X", "$X;$X", "$X;$X", "$X;$X;$X", "$X->$X", "$X<->$X", "XOR($X,$X)",
            "REP($X)", "REP($P,$X)", "REP($P,$W)", "HAS($X)", "HAS($P,$X)", "BEGIN($X)", "END($X)",
            "BEGIN($P,$X)", "END($P,$X)", "ALTERNATE($X,$X)", "CONS($P,$W,$X)", "ALPH($S,$S):$X",
            "RANGE($T,$T,$X)", "RANGE($T,LEN-$N,$X)", "AT($T,$X)", "AT($T,$W)", "AT(LEN-$N,$X)", "$M IS($P)", "$M IS($P)",
            "REVERSE($X)", "SUBSEQ($W|($S;REP(>=$N,$W)))", "EVERYPREFIX($X)", "EVERYSUFFIX($X)",
            "EVERYFACTOR($X)", "EVERYBLOCK($S,$X)", "EVERYBLOCK($X,$X)",
        ];
        self.one_of(&templates, depth - 1)
    }

    fn leaf(&mut self) -> String {
        if !self.words.is_empty() && self.rng.bool() {
            return self.words[self.rng.usize(..self.words.len())].clone();
        }
        if !self.numbers.is_empty() && self.rng.bool() {
            return self
                .one_of(&["AT($T,$S)", "REP($P,$W)", "HAS($P,$S)", "LEN IS($P)", "$T IS($P)"], 0);
        }
        if self.level == Level::Words && self.rng.u8(..8) == 0 {
            return "PALINDROME".into();
        }
        if self.level == Level::Words && self.alphabet.size() > 1 && self.rng.u8(..12) == 0 {
            let mut symbols = self.alphabet.symbols().to_vec();
            self.rng.shuffle(&mut symbols);
            let pairs = symbols.chunks_exact(2).map(String::from_iter);
            return format!("BALANCED({})", Vec::from_iter(pairs).join(","));
        }
        self.one_of(
            &[
                "$S", "$S", "$S", "$W", "$W", "$W", "EPS", "TRUE", "ANY", "REP($S)", "HAS($W)",
                "LEN$C$N",
            ],
            0,
        )
    }

    fn quantified(&mut self, depth: usize) -> String {
        let name = format!("v{}", self.numbers.len() + self.words.len());
        let quantifier = self.choose(&["EX", "EX", "FORALL"]);
        let is_word = self.level == Level::Words && self.rng.bool();
        let bound = if !is_word && self.rng.u8(..3) == 0 {
            self.one_of(&[",POS", ",$P"], 0)
        } else {
            String::new()
        };
        if is_word { &mut self.words } else { &mut self.numbers }.push(name.clone());
        let body = self.text(depth - 1);
        if is_word { &mut self.words } else { &mut self.numbers }.pop();
        format!("{quantifier}({name}{bound}):{body}")
    }

    fn pred(&mut self, depth: usize) -> String {
        let templates = [
            "$C$T",
            "$C$T",
            "$C$T",
            "$C$T",
            "EVEN",
            "ODD",
            "=$T MOD 3",
            "!=$N MOD 2",
            "$C$T&$C$N",
            "!($C$T)|ODD",
        ];
        self.one_of(&templates, depth)
    }

    fn term(&mut self, depth: usize) -> String {
        if !self.numbers.is_empty() && self.rng.u8(..4) > 0 {
            let name = self.numbers[self.rng.usize(..self.numbers.len())].clone();
            let other = self.numbers[0].clone();
            return self
                .choose(&["@", "@", "@", "@+1", "@-1", "2*@", "@+#"])
                .replace('@', &name)
                .replace('#', &other);
        }
        if self.level >= Level::Counting && self.rng.u8(..3) == 0 {
            return self.one_of(
                &["$M", "$M", "2*$M", "$M+$N", "$M-$N", "-$M+$M"],
                depth.saturating_sub(1),
            );
        }
        self.fill("$N", 0)
    }

    fn measure(&mut self, depth: usize) -> String {
        if self.alphabet.symbols() == ['0', '1'] && self.rng.u8(..6) == 0 {
            return "VALUE".into();
        }
        let simple = ["LEN", "COUNT($S)", "COUNT($S)", "COUNT($W)", "BLOCKS($S)"];
        if depth == 0 || self.rng.bool() {
            self.one_of(&simple, 0)
        } else {
            self.one_of(&["COUNT($X)", "BLOCKS($S,$X)"], depth - 1)
        }
    }
}
