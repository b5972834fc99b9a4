mod corpus;
mod replies;

use super::*;

fn ab() -> Alphabet {
    Alphabet::new("ab").unwrap()
}

fn read(text: &str) -> Result<Parses, Refusal> {
    translate(text, &ab(), Lang::En, &[])
}

fn niles(translation: Result<Parses, Refusal>) -> Vec<String> {
    translation.unwrap().readings.iter().map(|reading| reading.expr.to_string()).collect()
}
