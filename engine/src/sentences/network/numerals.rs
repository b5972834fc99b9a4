//! The English and German words that name a number.

/// For 0, 1, 2, … A word with `~` may go on, as "drei" does in "dreimal" and "Dreierblock".
const WORDS: [&str; 13] = [
    "zero null nullmal",
    "one once single first eins ein eine einem einen einer eines einmal erste~",
    "two twice second double~ pair~ half zwei~ zwo doppel~ paar paare paaren halb haelfte",
    "three~ third~ thrice tripl~ drei~ dritt~",
    "four~ quadrupl~ vier~",
    "five~ fifth fuenf~",
    "six~ sechs~",
    "seven~ sieben~ siebt~",
    "eight~ acht achte~ achtmal",
    "nine ninth neun~",
    "ten tenth zehn~",
    "eleven~ elf elfte~",
    "twelve twelfth dozen zwoelf~",
];
/// The names of the digits 0, 1 and 2, as symbols.
const DIGITS: [&str; 3] = ["zero~ null~", "one ones eins einse~", "twos zweien zweier"];

/// `word` is in lower case, with `ue` for `ü`.
pub fn value(word: &str) -> Option<i64> {
    let written = word.parse().ok().filter(|number: &i64| number.to_string() == word);
    written.or_else(|| place(&WORDS, word))
}

pub fn digit(word: &str) -> Option<i64> {
    place(&DIGITS, word)
}

fn place(rows: &[&str], word: &str) -> Option<i64> {
    let names =
        |own: &str| own.strip_suffix('~').map_or(own == word, |stem| word.starts_with(stem));
    (0..).zip(rows).find(|(_, row)| row.split(' ').any(names)).map(|(place, _)| place)
}
