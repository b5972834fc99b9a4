//! Reads each different text once, and groups the answers by their meanings.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::answers::{self, Picked};
use super::meanings::{Meanings, Reading};
use super::{
    Alias, Answer, ClassTable, Column, ExerciseReport, Group, GroupPlace, Meaning, Outcome,
    Problem, Report, Supplied,
};
use crate::course::{Course, Exercise, Parsed};
use crate::draft::Reader;
use crate::lang::{Lang, Message};
use crate::notation::Given;
use crate::syntax::Expr;
use crate::translate::{Glossary, builtin};
use crate::{import, say};

/// The mistake is named for this many wrong meanings of an exercise, those of the largest groups.
/// The rest have their counterexample.
pub const MAX_EXPLAINED: usize = 200;
const QUOTATIONS: usize = 3;
const MAX_PROBLEMS: usize = 50;

pub struct Grading<'a> {
    pub course: &'a Course,
    pub lang: Lang,
    pub table: &'a ClassTable,
    pub columns: &'a [Column],
    pub aliases: &'a [Alias],
    pub supplied: &'a [Supplied],
}

/// What is known of one text.
#[derive(Clone, Default)]
struct Judged {
    /// Likeliest first.
    classes: Vec<usize>,
    by_model: bool,
    /// Why there is no reading.
    refusal: String,
}

struct Grader<'a> {
    exercise: &'a Exercise,
    parsed: &'a Parsed,
    lang: Lang,
    glossary: Glossary,
    meanings: Meanings<'a>,
    supplied: FxHashMap<&'a str, &'a [String]>,
    declined: Vec<Supplied>,
}

/// `progress` hears how much is done, and of how much. Each answer counts twice: read, and explained.
pub fn grade(grading: &Grading, progress: &mut dyn FnMut(usize, usize)) -> Report {
    let &Grading { course, lang, .. } = grading;
    let Picked { answers, aliases, mut problems } =
        answers::pick(grading.table, grading.columns, grading.aliases, course);
    let mut places = vec![Vec::new(); course.exercises.len()];
    answers.iter().enumerate().for_each(|(place, (exercise, _))| places[*exercise].push(place));
    let mut report = Report {
        answers: answers.into_iter().map(|it| it.1).collect(),
        aliases,
        ..Report::default()
    };
    let (mut done, total) = (0, 2 * report.answers.len());
    let mut advance = |count| {
        done += count;
        progress(done, total);
    };
    for (exercise, places) in course.exercises.iter().zip(places).filter(|it| !it.1.is_empty()) {
        let Ok(parsed) = &exercise.parse().map_err(|error| problems.push(Problem::Course(error)))
        else {
            continue;
        };
        let supplied = grading.supplied.iter().filter(|it| it.exercise == exercise.id);
        let mut grader = Grader {
            exercise,
            parsed,
            lang,
            glossary: Glossary::new(&course.glossary, &parsed.alphabet),
            meanings: Meanings::new(parsed, lang),
            supplied: supplied.map(|it| (it.text.as_str(), &it.readings[..])).collect(),
            declined: Vec::new(),
        };
        let groups = grader.groups(&report.answers, &places, &mut advance);
        let (id, title) = (exercise.id.clone(), exercise.title.get(lang).into());
        let mut own = ExerciseReport { id, title, groups, ..ExerciseReport::default() };
        own.count();
        report.exercises.push(own);
        report.declined.append(&mut grader.declined);
    }
    report.queue = queue(&report);
    report.problems = messages(&problems, lang);
    report
}

/// The first few, and how many more there are.
pub fn messages(problems: &[Problem], lang: Lang) -> Vec<String> {
    let more = problems.len().saturating_sub(MAX_PROBLEMS);
    let rest = (more > 0).then(|| say!(lang, "And {more} more.", "Und {more} weitere."));
    problems.iter().take(MAX_PROBLEMS).map(|problem| problem.message(lang)).chain(rest).collect()
}

fn queue(report: &Report) -> Vec<GroupPlace> {
    let urgency = |group: &Group| match group.outcome {
        _ if group.objected => Some(0),
        Outcome::Ambiguous => Some(1),
        Outcome::NotProved => Some(2),
        Outcome::NotUnderstood => Some(3),
        Outcome::Right | Outcome::Wrong => group.by_model.then_some(4),
    };
    let places = report.exercises.iter().enumerate().flat_map(|(exercise, own)| {
        (0..own.groups.len()).map(move |group| GroupPlace { exercise, group })
    });
    let mut queue: Vec<_> =
        places.filter(|&place| urgency(report.group(place)).is_some()).collect();
    queue.sort_by_key(|&place| {
        (urgency(report.group(place)), Reverse(report.group(place).answers.len()))
    });
    queue
}

impl Grader<'_> {
    fn groups(
        &mut self,
        answers: &[Answer],
        places: &[usize],
        advance: &mut dyn FnMut(usize),
    ) -> Vec<Group> {
        let mut by_text = FxHashMap::<String, Vec<usize>>::default();
        for &place in places {
            by_text.entry(self.tidy(&answers[place].text)).or_default().push(place);
        }
        // The commonest wording stands for its meaning, whatever a model reads later on.
        let mut texts: Vec<_> = by_text.into_iter().collect();
        texts.sort_by_key(|(text, places)| {
            (self.supplied.contains_key(text.as_str()), Reverse(places.len()), places[0])
        });
        let (mut groups, mut by_key) = (Vec::<(Group, Judged)>::new(), FxHashMap::default());
        for (text, places) in texts {
            let judged = self.judge(&text);
            advance(places.len());
            let (objected, quiet): (Vec<_>, Vec<_>) =
                places.into_iter().partition(|&it| answers[it].objection.is_some());
            for (objected, places) in
                [(false, quiet), (true, objected)].into_iter().filter(|it| !it.1.is_empty())
            {
                let key = self.key(&text, &judged, objected);
                let place = *by_key.entry(key.clone()).or_insert(groups.len());
                if place == groups.len() {
                    let (meanings, feedback, quotations, answers, ruling) = Default::default();
                    let (outcome, by_model) = (self.outcome(&judged.classes), judged.by_model);
                    let group = Group {
                        key,
                        outcome,
                        meanings,
                        feedback,
                        quotations,
                        answers,
                        objected,
                        by_model,
                        ruling,
                    };
                    groups.push((group, judged.clone()));
                }
                let group = &mut groups[place].0;
                group
                    .quotations
                    .extend((group.quotations.len() < QUOTATIONS).then(|| text.clone()));
                group.answers.extend(places);
            }
        }
        groups.sort_by_key(|(group, _)| (Reverse(group.answers.len()), group.outcome));
        let mut mistakes = FxHashMap::default();
        let finish = |(mut group, judged): (Group, Judged)| {
            group.answers.sort_unstable();
            for &class in &judged.classes {
                let mut meaning = self.meanings.meaning(class);
                if meaning.outcome == Outcome::Wrong
                    && (mistakes.len() < MAX_EXPLAINED || mistakes.contains_key(&class))
                {
                    meaning.mistake = mistakes
                        .entry(class)
                        .or_insert_with(|| self.meanings.mistake(class))
                        .clone();
                }
                group.meanings.push(meaning);
            }
            group.feedback = self.feedback(&group, judged);
            advance(group.answers.len());
            group
        };
        groups.into_iter().map(finish).collect()
    }

    /// In a notation, lines and blanks can matter.
    fn tidy(&self, text: &str) -> String {
        let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        if self.exercise.converse {
            text.into()
        } else {
            text.lines().map(line).collect::<Vec<_>>().join("\n")
        }
    }

    fn judge(&mut self, text: &str) -> Judged {
        let mut judged = Judged::default();
        let readings = self.readings(text).unwrap_or_else(|refusal| {
            judged.refusal = refusal;
            let reader = Reader::new(&self.parsed.alphabet);
            let supplied = self.supplied.get(text).copied().unwrap_or_default();
            let readings: Vec<_> = supplied
                .iter()
                .filter_map(|nile| Some(of_nile(reader.read(nile).ok()?.expr)))
                .collect();
            judged.by_model = !readings.is_empty();
            if !judged.by_model
                && !self.exercise.converse
                && builtin::screen(text, &self.parsed.alphabet).is_none()
            {
                self.declined.push(Supplied {
                    exercise: self.exercise.id.clone(),
                    text: text.into(),
                    readings: Vec::new(),
                });
            }
            readings
        });
        for class in readings.into_iter().map(|reading| self.meanings.intern(reading)) {
            if !judged.classes.contains(&class) {
                judged.classes.push(class);
            }
        }
        judged
    }

    fn readings(&self, text: &str) -> Result<Vec<Reading>, String> {
        let (alphabet, lang) = (&self.parsed.alphabet, self.lang);
        if self.exercise.converse {
            let first = import::read(text, Some(alphabet), None, lang)
                .map_err(|error| error.message(lang))?
                .readings
                .remove(0);
            return Ok(vec![Reading {
                text: first.source.text().into(),
                given: Given::Notation(Box::new(first.notation)),
            }]);
        }
        let translation = builtin::translate_with(text, alphabet, lang, &[], &self.glossary)
            .map_err(|refusal| refusal.quoting(text, lang))?;
        Ok(translation.readings.into_iter().map(|reading| of_nile(reading.expr)).collect())
    }

    fn key(&self, text: &str, judged: &Judged, objected: bool) -> String {
        let mut meanings: Vec<&str> =
            judged.classes.iter().map(|&class| self.meanings.text(class)).collect();
        meanings.sort_unstable();
        let text = if objected || meanings.is_empty() { text } else { "" };
        serde_json::json!([objected, judged.by_model, meanings, text]).to_string()
    }

    fn outcome(&self, classes: &[usize]) -> Outcome {
        let has = |outcome| classes.iter().any(|&class| self.meanings.outcome(class) == outcome);
        match [Outcome::Right, Outcome::NotProved, Outcome::Wrong].map(has) {
            [false, false, false] => Outcome::NotUnderstood,
            [true, false, false] => Outcome::Right,
            [false, false, true] => Outcome::Wrong,
            [_, true, false] => Outcome::NotProved,
            [.., true] => Outcome::Ambiguous,
        }
    }

    fn feedback(&self, group: &Group, judged: Judged) -> String {
        let lang = self.lang;
        let first =
            |outcome| judged.classes.iter().zip(&group.meanings).find(|it| it.1.outcome == outcome);
        let Some((&class, Meaning { sentence, mistake, .. })) =
            [Outcome::Wrong, Outcome::NotProved, Outcome::Right].into_iter().find_map(first)
        else {
            return judged.refusal;
        };
        let evidence = self.meanings.evidence(class);
        match group.outcome {
            Outcome::Ambiguous => say!(
                lang,
                "This can be read in more than one way, and one reading is wrong: “{sentence}” {evidence}",
                "Das lässt sich verschieden lesen, und eine Lesart ist falsch: „{sentence}“ {evidence}"
            ),
            _ => {
                mistake.as_ref().map_or(evidence.clone(), |mistake| format!("{evidence} {mistake}"))
            }
        }
    }
}

fn of_nile(expr: Expr) -> Reading {
    Reading { text: expr.to_string(), given: Given::Nile(expr) }
}
