mod corpus;
mod replies;
mod tapping;

use super::*;

fn ab() -> Alphabet {
    Alphabet::new("ab").unwrap()
}

fn translate(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    flips: &[String],
) -> Result<Parses, Refusal> {
    parse(text, alphabet, lang, flips, &Glossary::default())
}

fn read(text: &str) -> Result<Parses, Refusal> {
    translate(text, &ab(), Lang::En, &[])
}

fn niles(translation: Result<Parses, Refusal>) -> Vec<String> {
    translation.unwrap().readings.iter().map(|reading| reading.expr.to_string()).collect()
}
