//! `import`: a file, or typed text of any kind, as typed notation, and how it was read.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_file};
use super::{ApiError, LanguageInput, Op, Progress, Upload};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::syntax::ExprKind;
use crate::notation::import::Conversion;
use crate::notation::{Given, Kind, Shown};

pub use crate::notation::import::Format as ImportFormat;

const SAMPLE_WORDS: usize = 6;
const TRIED_WORDS: usize = 5_000;
/// Samples are shown as someone types.
const STEPS: u64 = 10_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ImportRequest {
    pub file: Upload,
    /// Without it, the symbols that the file names.
    pub alphabet: Option<String>,
    /// Reads typed text as this, where its content would suggest something else.
    pub kind: Option<Kind>,
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportResponse {
    pub format: ImportFormat,
    /// Never empty. First what the file means to its own tool, then what its author may have meant.
    pub readings: Vec<ImportReading>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportReading {
    /// A few words that tell it from the other readings.
    pub label: String,
    /// Typed notation, never a file.
    pub language: LanguageInput,
    pub alphabet: String,
    /// What a student would see.
    pub shown: Shown,
    /// How doubtful input was read. It includes the notes of `shown`.
    pub notes: Vec<String>,
    pub members: Vec<String>,
    pub non_members: Vec<String>,
}

impl Op for ImportRequest {
    type Response = ImportResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ImportResponse, ApiError> {
        let lang = self.lang;
        let given = self.alphabet.filter(|symbols| !symbols.is_empty());
        let given = given.map(|symbols| read_alphabet(&symbols, lang)).transpose()?;
        let imported = read_file(&self.file.text(lang)?, given.as_ref(), self.kind, lang)?;
        let mut readings = Vec::new();
        for reading in imported.readings {
            match given.clone().map_or_else(|| read_alphabet(&reading.symbols, lang), Ok) {
                Ok(alphabet) => readings.push(view(reading, &alphabet, lang)),
                Err(error) if readings.is_empty() => return Err(error),
                Err(_) => {}
            }
        }
        Ok(ImportResponse { format: imported.format, readings })
    }
}

fn view(reading: Conversion, alphabet: &Alphabet, lang: Lang) -> ImportReading {
    let shown = reading.notation.show(lang);
    let given = Given::Notation(Box::new(reading.notation));
    ImportReading {
        label: reading.caption,
        language: reading.source,
        alphabet: alphabet.symbols().iter().collect(),
        notes: [reading.notes, shown.notes.clone()].concat(),
        shown,
        members: samples(&given, true, alphabet),
        non_members: samples(&given, false, alphabet),
    }
}

/// The first few words, or else one long one.
fn samples(given: &Given, inside: bool, alphabet: &Alphabet) -> Vec<String> {
    let (budget, mut acceptor) = (Budget::new(STEPS), given.acceptor(alphabet).ok());
    let judged = (alphabet.words().take(TRIED_WORDS))
        .map_while(|word| Some((acceptor.as_mut()?.accepts(&word, &budget).ok()?, word)));
    let found = judged.filter(|(holds, _)| *holds == inside).take(SAMPLE_WORDS);
    let mut words: Vec<String> = found.map(|(_, word)| alphabet.decode(&word)).collect();
    if words.is_empty() {
        let other = Given::Nile(if inside { ExprKind::False } else { ExprKind::True }.into());
        let long = given.compare(&other, alphabet, &Budget::new(STEPS)).ok();
        words.extend(long.and_then(|long| long.missing.or(long.extra)));
    }
    words
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::api::answer;

    const TABLE: &str = "  a b\n-> p q p\n* q q p";

    fn ask(request: &Value) -> Value {
        serde_json::from_str(&answer(&request.to_string(), &mut |_| {})).unwrap()
    }

    #[test]
    fn a_file_comes_back_as_typed_text_with_samples() {
        let found = ask(&json!({ "op": "import", "file": { "text": TABLE } }));
        let reading = &found["readings"][0];
        assert_eq!((&found["format"], &reading["members"][1]), (&json!("table"), &json!("aa")));
        let same = json!({ "op": "compare", "solution": reading["language"], "attempt": { "regex": "(a|b)*a" } });
        assert!(reading["language"]["dfa"].is_string() && ask(&same)["verdict"] == "equivalent");
    }

    #[test]
    fn a_language_may_be_a_file() {
        let request = json!({ "op": "members", "language": { "file": TABLE }, "max_len": 2 });
        assert_eq!(ask(&request)["words"], json!(["a", "aa", "ba"]));
    }
}
