//! What an instructor should hear before students see a course.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{
    COMPARISON_STEPS, Course, Exercise, Fault, GlossaryEntry, HINT_STEPS, Parsed, Wording,
};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::ExprKind;
use crate::notation::{Agreement, Given, Kind, Notation, Source};
use crate::say;
use crate::sentences::{Glossary, arbiter};
use crate::solve::decide::Verdict;

const SHORT_WORD_LEN: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LintFinding {
    /// Its place in the course. `None` for the glossary and the course itself.
    pub exercise: Option<usize>,
    /// The key in the file: `id`, `title`, `alphabet`, `shown`, `solutions`, `answer`, `hints`,
    /// `examples`, `glossary` or `exercises`.
    pub field: String,
    pub severity: Severity,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// Students could not do the exercise, or would get wrong verdicts.
    Error,
    Warning,
    /// How far something was checked that cannot be proved.
    Note,
}

struct Linter<'a> {
    lang: Lang,
    glossary: &'a [GlossaryEntry],
    exercise: Option<usize>,
    findings: Vec<LintFinding>,
}

/// `progress` hears how many exercises are done.
pub fn lint(course: &Course, lang: Lang, progress: &mut dyn FnMut(u32)) -> Vec<LintFinding> {
    let glossary = &course.glossary;
    let mut linter = Linter { lang, glossary, exercise: None, findings: Vec::new() };
    if course.exercises.is_empty() {
        let message = say!(lang, "The course has no exercises.", "Der Kurs hat keine Aufgaben.");
        linter.report("exercises", Severity::Warning, message);
    }
    let (mut ids, mut alphabets) = (FxHashSet::default(), Vec::new());
    for (place, exercise) in course.exercises.iter().enumerate() {
        progress(place as u32);
        linter.exercise = Some(place);
        if !ids.insert(exercise.id.to_lowercase()) {
            linter.fault(&Fault::RepeatedId);
        }
        linter.settings(exercise);
        match exercise.read() {
            Err(fault) => linter.fault(&fault),
            Ok(parsed) => {
                linter.languages(exercise, &parsed);
                linter.sentences(exercise, &parsed);
                if !alphabets.contains(&parsed.alphabet) {
                    alphabets.push(parsed.alphabet);
                }
            }
        }
    }
    linter.exercise = None;
    glossary.iter().for_each(|entry| linter.term(entry, &alphabets));
    linter.findings
}

impl Linter<'_> {
    fn report(&mut self, field: &str, severity: Severity, message: String) {
        let (exercise, field) = (self.exercise, field.into());
        self.findings.push(LintFinding { exercise, field, severity, message });
    }

    fn fault(&mut self, fault: &Fault) {
        self.report(fault.field(), Severity::Error, fault.message(self.lang));
    }

    fn settings(&mut self, exercise: &Exercise) {
        let lang = self.lang;
        // An id goes into links, copied answers and a learning platform's records.
        let is_plain = |char: char| char.is_alphanumeric() || "-_.".contains(char);
        if exercise.id.is_empty() || !exercise.id.chars().all(is_plain) {
            let message = say!(
                lang,
                "It needs an id of letters, digits, “-”, “_” and “.”.",
                "Sie braucht eine id aus Buchstaben, Ziffern, „-“, „_“ und „.“."
            );
            self.report("id", Severity::Error, message);
        }
        if exercise.title.get(lang).trim().is_empty() {
            let message = say!(lang, "It has no title.", "Sie hat keinen Titel.");
            self.report("title", Severity::Warning, message);
        }
        if exercise.hints > HINT_STEPS {
            let message = say!(
                lang,
                "The hint steps go from 0 to {HINT_STEPS}.",
                "Die Hinweisstufen gehen von 0 bis {HINT_STEPS}."
            );
            self.report("hints", Severity::Error, message);
        }
        let has_separator = Alphabet::typed(&exercise.alphabet)
            .is_ok_and(|own| own.contains(',') || own.contains(' '));
        let is_list = exercise.alphabet.split([',', ' ']).all(|item| item.chars().count() < 3);
        if has_separator && is_list {
            let message = say!(
                lang,
                "A comma or a blank is a symbol of this alphabet. For only a and b, write “ab”.",
                "Ein Komma oder Leerzeichen ist Zeichen dieses Alphabets. Für nur a und b schreibe „ab“."
            );
            self.report("alphabet", Severity::Warning, message);
        }
    }

    fn languages(&mut self, exercise: &Exercise, parsed: &Parsed) {
        let (lang, alphabet) = (self.lang, &parsed.alphabet);
        let shown = parsed.shown.clone().map(|shown| Given::Notation(Box::new(shown)));
        let language = shown.as_ref().unwrap_or(&parsed.solution);
        for (text, agreement) in exercise.solutions.iter().zip(parsed.agreements()) {
            let severity = match agreement.verdict {
                Verdict::Equivalent(_) => continue,
                Verdict::Different => Severity::Error,
                Verdict::Undecided { .. } => Severity::Note,
            };
            self.report("solutions", severity, format!("{text}: {}", agreement.message(lang)));
        }
        if let Some(Source::Set(text)) = &exercise.shown
            && exercise.current_meaning().is_none()
            && let Err(error) = Notation::parse(Kind::Set, text, Some(alphabet))
        {
            let cause = Fault::in_shown(error, text).message(lang);
            let message = say!(
                lang,
                "{cause} So the solution stands for the set, unchecked.",
                "{cause} Daher steht die Lösung ungeprüft für die Menge."
            );
            self.report("shown", Severity::Warning, message);
        }
        let nothing = Given::Nile(ExprKind::False.into());
        let (short_words, _) =
            language.members(SHORT_WORD_LEN, 1, alphabet, &Budget::new(COMPARISON_STEPS / 100));
        if short_words.is_empty()
            && agreement(language, &nothing, alphabet).verdict != Verdict::Different
        {
            let message = say!(
                lang,
                "No word of this language was found.",
                "Von dieser Sprache wurde kein Wort gefunden."
            );
            self.report("shown", Severity::Warning, message);
        }
        for example in &exercise.examples {
            if let Err(fault) = parsed.check_example(example, &Budget::new(COMPARISON_STEPS)) {
                self.fault(&fault);
            }
        }
    }

    /// A student who writes the model answer should not be told that it is wrong.
    fn sentences(&mut self, exercise: &Exercise, parsed: &Parsed) {
        let (lang, alphabet) = (self.lang, &parsed.alphabet);
        let sentences = match &exercise.answer {
            None => vec![],
            Some(Wording::One(text)) => vec![(lang, text)],
            Some(Wording::Both { en, de }) => vec![(Lang::En, en), (Lang::De, de)],
        };
        let glossary = Glossary::new(self.glossary, alphabet);
        for (own_lang, text) in sentences.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
            let Ok(readings) = arbiter::weigh(text, alphabet, own_lang, &[], &glossary).sure()
            else {
                let message = say!(
                    lang,
                    "“{text}” was not checked, since the built-in translator is not sure what it means.",
                    "„{text}“ wurde nicht geprüft, da der eingebaute Übersetzer sich der Bedeutung nicht sicher ist."
                );
                self.report("answer", Severity::Note, message);
                continue;
            };
            let readings = readings.into_iter().map(|it| Given::Nile(it.expr));
            let found: Vec<_> =
                readings.map(|it| agreement(&parsed.solution, &it, alphabet)).collect();
            if found.iter().all(|agreement| agreement.verdict == Verdict::Different) {
                let why = found[0].message(lang);
                let message = say!(lang, "“{text}”: {why}", "„{text}“: {why}");
                self.report("answer", Severity::Warning, message);
            }
        }
    }

    fn term(&mut self, GlossaryEntry { term, readings }: &GlossaryEntry, alphabets: &[Alphabet]) {
        let lang = self.lang;
        if term.trim().is_empty() || readings.is_empty() {
            let message = say!(
                lang,
                "“{term}”: An entry needs a term and at least one reading.",
                "„{term}“: Ein Eintrag braucht einen Begriff und mindestens eine Lesart."
            );
            self.report("glossary", Severity::Error, message);
        }
        for reading in readings {
            let errors = alphabets.iter().map(|alphabet| {
                super::nile(reading, alphabet)
                    .err()
                    .filter(|_| crate::sentences::Glossary::meanings(reading, alphabet).is_empty())
            });
            if let Some([error, ..]) = errors.collect::<Option<Vec<_>>>().as_deref() {
                let why = error.message(lang);
                let message = say!(
                    lang,
                    "“{term}”: The reading {reading} fits no exercise. {why}",
                    "„{term}“: Die Lesart {reading} passt zu keiner Aufgabe. {why}"
                );
                self.report("glossary", Severity::Warning, message);
            }
        }
    }
}

fn agreement(language: &Given, other: &Given, alphabet: &Alphabet) -> Agreement {
    Agreement::of(language, other, alphabet, &Budget::new(COMPARISON_STEPS))
}
