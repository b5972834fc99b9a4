mod corpus;
mod replies;

use super::*;

fn ab() -> Alphabet {
    Alphabet::new("ab").unwrap()
}

fn read(text: &str) -> Result<Translation, Refusal> {
    translate(text, &ab(), Lang::En, &[])
}

fn niles(translation: Result<Translation, Refusal>) -> Vec<String> {
    translation.unwrap().readings.iter().map(|reading| reading.expr.to_string()).collect()
}
