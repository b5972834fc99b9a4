//! One language of a sheet as an exercise.

use super::SheetDraft;
use super::finds::Form;
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::notation::find_nile;
use crate::notation::import;
use crate::notation::{Given, plain};
use crate::say;
use crate::sentences::{Glossary, arbiter};
use crate::tutor::course::{Exercise, GlossaryEntry};

pub(super) struct Drafter<'a> {
    pub glossary: &'a [GlossaryEntry],
    pub lang: Lang,
    /// What the sheet last declared.
    pub alphabet: Option<String>,
}

impl Drafter<'_> {
    /// Without its id, title and place.
    pub fn draft(&self, form: &Form) -> SheetDraft {
        let declared = self.alphabet.as_deref().and_then(|symbols| Alphabet::new(symbols).ok());
        let mut draft = match form {
            Form::Notation(text) => self.shown(text, declared),
            Form::Words(text) => self.converse(text, declared),
            Form::Derived => {
                let flag = say!(
                    self.lang,
                    "This language is built from others. Write it out in full.",
                    "Diese Sprache ist aus anderen gebildet. Schreibe sie vollständig hin."
                );
                let alphabet = self.alphabet.clone().unwrap_or_default();
                let exercise = Exercise { alphabet, ..Exercise::default() };
                SheetDraft { exercise, flags: vec![flag], ..SheetDraft::default() }
            }
        };
        draft.ready &= draft.exercise.parse().is_ok();
        draft
    }

    fn shown(&self, text: &str, declared: Option<Alphabet>) -> SheetDraft {
        let lang = self.lang;
        let (found, declared) = match import::read(text, declared.as_ref(), None, lang) {
            Err(error) if error.fault.is_foreign_symbol() => {
                (import::read(text, None, None, lang), None)
            }
            found => (found, declared),
        };
        let import::Conversion { source, notation, symbols, notes: mut flags, .. } = match found {
            Ok(mut imported) => imported.readings.remove(0),
            Err(error) if is_set_in_words(text) => {
                let mut draft = self.converse(text, declared);
                draft.flags.extend((!draft.ready).then(|| error.message(lang)));
                return draft;
            }
            Err(error) => {
                let shown =
                    Some(crate::notation::Source::guess(text)).filter(|it| it.kind().is_some());
                let exercise = Exercise {
                    alphabet: self.alphabet.clone().unwrap_or_default(),
                    shown,
                    ..Exercise::default()
                };
                return SheetDraft {
                    exercise,
                    flags: vec![error.message(lang)],
                    ..SheetDraft::default()
                };
            }
        };
        // Symbols outside the sheet's alphabet often mean that the text was misread.
        let ready = declared.is_some() || self.alphabet.is_none();
        flags.extend(declared.is_none().then(|| assumed(&symbols, lang)));
        let Some(alphabet) = declared.or(Alphabet::new(&symbols).ok()) else {
            return SheetDraft { flags, ..SheetDraft::default() };
        };
        let mut exercise =
            Exercise { alphabet: alphabet.symbols().iter().collect(), ..Exercise::default() };
        // Shown to a student, a condition in words would be the answer.
        let description = notation.has_prose().then(|| plain(&notation.show(lang).lines.concat()));
        let given = Given::Notation(Box::new(notation));
        let solution = find_nile::expression(&given, &alphabet, lang);
        match &description {
            Some(text) => {
                exercise
                    .solutions
                    .extend(solution.or(given.to_nile()).map(|expr| expr.to_string()));
                (exercise.converse, exercise.answer) = (true, Some(text.as_str().into()));
            }
            None => {
                exercise.solutions.extend(solution.map(|expr| expr.to_string()));
                exercise.shown = Some(source);
            }
        }
        if !given.allows_proofs() {
            flags.push(say!(
                lang,
                "Describe this language in a sentence, so that answers can be proved right.",
                "Beschreibe diese Sprache in einem Satz, damit sich Antworten als richtig beweisen lassen."
            ));
        }
        SheetDraft { exercise, ready, description, flags, ..SheetDraft::default() }
    }

    fn converse(&self, text: &str, declared: Option<Alphabet>) -> SheetDraft {
        let (lang, mut flags) = (self.lang, Vec::new());
        let alphabet = declared.unwrap_or_else(|| {
            let names = |symbol: &str| {
                text.split(|it: char| !it.is_alphanumeric())
                    .any(|word| word.trim_end_matches('s') == symbol)
            };
            let is_binary = text.contains("bin")
                || (text.contains(['0', '1']) && !names("b") && !text.contains("a's"));
            let symbols = if is_binary {
                "01"
            } else if names("c") {
                "abc"
            } else {
                "ab"
            };
            flags.push(assumed(symbols, lang));
            Alphabet::new(symbols).expect("it has symbols")
        });
        let glossary = Glossary::new(self.glossary, &alphabet);
        let mut exercise = Exercise {
            alphabet: alphabet.symbols().iter().collect(),
            converse: true,
            answer: Some(text.into()),
            ..Exercise::default()
        };
        let mut ready = false;
        match arbiter::weigh(text, &alphabet, lang, &[], &glossary).sure() {
            Ok(readings) => {
                exercise.solutions.push(readings[0].expr.to_string());
                ready = readings.len() == 1;
                let first =
                    crate::sentences::describe::sentence(&readings[0].expr, &alphabet, lang);
                flags.extend((!ready).then(|| {
                    say!(
                        lang,
                        "This can be read in more than one way. Please check the reading that was taken: {first}",
                        "Das lässt sich verschieden lesen. Bitte prüfe die gewählte Lesart: {first}"
                    )
                }));
            }
            Err(refusal) => flags.push(refusal.quoting(text, lang)),
        }
        SheetDraft {
            exercise,
            ready,
            description: Some(text.into()),
            flags,
            ..SheetDraft::default()
        }
    }
}

fn is_set_in_words(text: &str) -> bool {
    let is_word =
        |word: &&str| word.chars().count() > 3 && word.chars().any(|it| "eiou".contains(it));
    text.starts_with('{')
        && text
            .split(|it: char| !it.is_alphabetic() && it != '\\')
            .filter(|it| !it.contains('\\'))
            .any(|it| is_word(&it))
}

fn assumed(symbols: &str, lang: Lang) -> String {
    say!(
        lang,
        "No alphabet that fits was found, so “{symbols}” is assumed.",
        "Es wurde kein passendes Alphabet gefunden, daher wird „{symbols}“ angenommen."
    )
}
