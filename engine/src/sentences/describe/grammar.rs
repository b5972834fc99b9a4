//! The little inflection that the read-back needs.

use super::text::Text;
use crate::base::locale::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Case {
    Nominative,
    Accusative,
    Dative,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Number {
    Singular,
    Plural,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verb {
    Be,
    /// Brings its own object, which follows the number.
    BePalindrome,
    Have,
    Contain,
    Consist,
    Start,
    End,
}

/// A noun phrase. German puts the verb between the head and the relative clause in the tail.
#[derive(Clone, Default)]
pub(crate) struct Phrase {
    pub head: Text,
    pub tail: Text,
}

impl Case {
    /// The German indefinite article. With a k in front, it is the negative one.
    pub fn ein(self, gender: Gender) -> &'static str {
        match (self, gender) {
            (Case::Dative, Gender::Feminine) => "einer",
            (Case::Dative, _) => "einem",
            (_, Gender::Feminine) => "eine",
            (Case::Accusative, Gender::Masculine) => "einen",
            _ => "ein",
        }
    }

    pub fn jedes(self, gender: Gender) -> &'static str {
        match (self, gender) {
            (Case::Dative, Gender::Feminine) | (Case::Nominative, Gender::Masculine) => "jeder",
            (Case::Dative, _) => "jedem",
            (_, Gender::Feminine) => "jede",
            (_, Gender::Masculine) => "jeden",
            (_, Gender::Neuter) => "jedes",
        }
    }

    pub fn if_dative<T>(self, dative: T, other: T) -> T {
        if self == Case::Dative { dative } else { other }
    }
}

impl Number {
    pub fn pick<T>(self, singular: T, plural: T) -> T {
        if self == Number::Singular { singular } else { plural }
    }
}

impl Verb {
    pub fn is_copula(self) -> bool {
        matches!(self, Verb::Be | Verb::BePalindrome)
    }

    pub fn form(self, lang: Lang, number: Number) -> &'static str {
        let (en, de) = match self {
            Verb::Be | Verb::BePalindrome => (("is", "are"), ("ist", "sind")),
            Verb::Have => (("has", "have"), ("hat", "haben")),
            Verb::Contain => (("contains", "contain"), ("enthält", "enthalten")),
            Verb::Consist => (("consists", "consist"), ("besteht", "bestehen")),
            Verb::Start => (("starts", "start"), ("beginnt", "beginnen")),
            Verb::End => (("ends", "end"), ("endet", "enden")),
        };
        let (singular, plural) = lang.pick(en, de);
        number.pick(singular, plural)
    }
}

impl Phrase {
    pub fn whole(self) -> Text {
        self.head + self.tail
    }

    pub fn after(self, words: &str) -> Self {
        Self { head: Text::from(words) + self.head, tail: self.tail }
    }

    pub fn tagged(self, node: Option<usize>) -> Self {
        Self { head: self.head.tagged(node), tail: self.tail.tagged(node) }
    }
}

impl From<Text> for Phrase {
    fn from(head: Text) -> Self {
        Self { head, tail: Text::default() }
    }
}

/// In words from zero to twelve, else in digits. The German one is the numeral "eins".
pub(crate) fn cardinal(lang: Lang, n: i64) -> String {
    let words = lang.pick(
        "zero one two three four five six seven eight nine ten eleven twelve",
        "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    );
    let word = usize::try_from(n).ok().and_then(|n| words.split(' ').nth(n));
    word.map_or_else(|| n.to_string(), str::to_owned)
}

/// From "first" to "tenth". The German one lacks its ending.
pub(crate) fn ordinal(lang: Lang, n: i64) -> Option<&'static str> {
    let words = lang.pick(
        "first second third fourth fifth sixth seventh eighth ninth tenth",
        "erst zweit dritt viert fünft sechst siebt acht neunt zehnt",
    );
    words.split(' ').nth(usize::try_from(n).ok()?.checked_sub(1)?)
}

/// "twice", "three times", "zweimal".
pub(crate) fn times(lang: Lang, n: i64) -> String {
    match (lang, n) {
        (Lang::En, 1) => "once".into(),
        (Lang::En, 2) => "twice".into(),
        (Lang::En, _) => format!("{} times", cardinal(lang, n)),
        (Lang::De, 1) => "einmal".into(),
        (Lang::De, 0..=12) => format!("{}mal", cardinal(lang, n)),
        (Lang::De, _) => format!("{n}-mal"),
    }
}
