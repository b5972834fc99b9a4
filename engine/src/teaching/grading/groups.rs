//! Has each different answer to one exercise judged once, and groups the answers by meaning.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::key::{Likeness, StoredKey};
use super::meanings::Meanings;
use super::{Answer, Grading, Group, Meaning, Outcome, StoredRuling, Supplied};
use crate::base::locale::Lang;
use crate::language::definitions::Reader;
use crate::language::syntax;
use crate::notation::Source;
use crate::say;
use crate::sentences::{describe, rules};
use crate::tutor::course::{Exercise, Fault, Parsed};
use crate::tutor::judge::{Choices, Chosen, Judge, Step};

/// The mistake is named for this many wrong meanings of an exercise, those of the largest groups.
/// The rest have their counterexample.
pub const MAX_EXPLAINED: usize = 200;
const QUOTATIONS: usize = 3;

type Sound<T> = Result<T, Box<Fault>>;

/// What is known of one text, with one choice of reading.
#[derive(Clone, Default)]
struct Judged {
    /// Likeliest first.
    classes: Vec<usize>,
    by_model: bool,
    /// The one class is a guess that nobody has confirmed.
    is_guess: bool,
    /// The chosen reading, if the translator does not offer it.
    unoffered: Option<String>,
    read_as: Vec<String>,
    /// Why there is no reading.
    refusal: String,
}

pub(super) struct Grouper<'a> {
    exercise: &'a Exercise,
    parsed: &'a Parsed,
    lang: Lang,
    judge: Judge<'a>,
    meanings: Meanings<'a>,
    judged: FxHashMap<(String, Choices), Judged>,
    supplied: FxHashMap<&'a str, &'a [String]>,
    stored: Vec<&'a StoredRuling>,
    declined: Vec<Supplied>,
}

impl<'a> Grouper<'a> {
    pub fn new(grading: &Grading<'a>, exercise: &'a Exercise, parsed: &'a Parsed) -> Sound<Self> {
        let &Grading { course, lang, supplied, rulings, .. } = grading;
        let supplied = supplied.iter().filter(|own| own.exercise == exercise.id);
        Ok(Self {
            exercise,
            parsed,
            lang,
            judge: Judge::new(parsed, exercise.converse, &course.glossary, lang).checked()?,
            meanings: Meanings::new(parsed, lang),
            judged: FxHashMap::default(),
            supplied: supplied.map(|own| (own.text.as_str(), &own.readings[..])).collect(),
            stored: rulings.iter().filter(|own| own.exercise == exercise.id).collect(),
            declined: Vec::new(),
        })
    }

    /// Also returns the texts that a model may read.
    pub fn group(
        mut self,
        answers: &mut [Answer],
        places: &[usize],
        advance: &mut dyn FnMut(usize),
    ) -> Sound<(Vec<Group>, Vec<Supplied>)> {
        let mut by_text = FxHashMap::<String, Vec<usize>>::default();
        for &place in places {
            by_text.entry(self.tidy(&answers[place].text)).or_default().push(place);
        }
        // The commonest wording stands for its meaning, whatever a model reads later on.
        let mut texts: Vec<_> = by_text.into_iter().collect();
        texts.sort_by_key(|(text, places)| {
            (self.supplied.contains_key(text.as_str()), Reverse(places.len()), places[0])
        });
        let keys = Vec::from_iter(self.stored.iter().filter_map(|own| StoredKey::read(&own.group)));
        let (mut groups, mut by_likeness) = (Vec::<(Group, Judged)>::new(), FxHashMap::default());
        for (text, places) in texts {
            for place in places {
                let answer = &answers[place];
                let judged =
                    self.judge(&text, answer.story.as_ref().and_then(|own| own.reading.as_ref()))?;
                let objected = answer.objection.is_some();
                answers[place].read_as.clone_from(&judged.read_as);
                // A ruling on this very text holds, even if the text is understood by now.
                let is_ruled = keys.iter().any(|key| key.0 == objected && key.3 == text);
                let likeness = likeness(&text, &judged, objected, is_ruled);
                let number = *by_likeness.entry(likeness.clone()).or_insert(groups.len());
                if number == groups.len() {
                    groups.push((self.empty_group(&likeness), judged));
                }
                let group = &mut groups[number].0;
                if group.quotations.len() < QUOTATIONS && !group.quotations.contains(&text) {
                    group.quotations.push(text.clone());
                }
                group.answers.push(place);
                advance(1);
            }
        }
        for stored in std::mem::take(&mut self.stored) {
            let Some(ruled) = self.likeness_of(stored)? else { continue };
            for (_, &number) in by_likeness.iter().filter(|(own, _)| ruled.covers(own)) {
                groups[number].0.ruling = Some(stored.ruling.clone());
                groups[number].0.stored_keys.push(stored.group.clone());
            }
        }
        let declined = std::mem::take(&mut self.declined);
        for &place in places {
            if let Some(first) =
                answers[place].story.as_ref().and_then(|story| story.first.as_ref())
            {
                let judged = self.judge(&self.tidy(&first.text), first.reading.as_ref())?;
                answers[place].first_outcome = Some(self.outcome(&judged.classes, judged.is_guess));
            }
        }
        Ok((self.explained(groups, advance), declined))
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

    fn judge(&mut self, text: &str, chosen: Option<&Chosen>) -> Sound<Judged> {
        let key = (text.to_owned(), chosen.map(Chosen::choices).unwrap_or_default());
        if let Some(known) = self.judged.get(&key) {
            return Ok(known.clone());
        }
        let mut judgement = self.judge.judge(text, &key.1, 0)?;
        let unoffered = chosen.filter(|_| judgement.is_unoffered).map(|own| own.nile.clone());
        let mut judged = Judged { unoffered, ..Judged::default() };
        if let Step::Declined(decline) | Step::Guesses { decline, .. } = &judgement.step {
            judged.refusal.clone_from(&decline.quoting);
            judgement.meanings = self.by_model(text)?;
            judged.by_model = !judgement.meanings.is_empty();
        }
        if let Step::Guesses { guesses, .. } = &judgement.step
            && !judged.by_model
        {
            judgement.meanings = vec![self.judge.meaning(Source::Nile(guesses[0].nile.clone()))?];
            judged.is_guess = true;
        }
        for meaning in &judgement.meanings {
            let class = self.meanings.intern(meaning, &self.judge);
            if !judged.classes.contains(&class) {
                judged.classes.push(class);
                judged.read_as.push(match &meaning.language {
                    Source::Nile(nile) => self.in_words(nile.clone()),
                    _ => text.into(),
                });
            }
        }
        self.judged.insert(key, judged.clone());
        Ok(judged)
    }

    /// If no model has read the text, it is noted for one.
    fn by_model(&mut self, text: &str) -> Sound<Vec<crate::tutor::judge::Meaning>> {
        let reader = Reader::new(&self.parsed.alphabet);
        let supplied = self.supplied.get(text).copied().unwrap_or_default().iter();
        let kept = Vec::from_iter(
            supplied.filter_map(|own| Some(reader.read(own).ok()?.expr.to_string())),
        );
        if !kept.is_empty() {
            let choices = Choices { kept, is_trusted: true, ..Choices::default() };
            return Ok(self.judge.judge(text, &choices, 0)?.meanings);
        }
        let is_for_model =
            !self.exercise.converse && rules::screen(text, &self.parsed.alphabet).is_none();
        if is_for_model && self.declined.last().is_none_or(|last| last.text != text) {
            let (exercise, text) = (self.exercise.id.clone(), text.into());
            self.declined.push(Supplied { exercise, text, readings: Vec::new() });
        }
        Ok(Vec::new())
    }

    fn outcome(&self, classes: &[usize], is_guess: bool) -> Outcome {
        self.meanings.outcome(if is_guess { &[] } else { classes })
    }

    fn in_words(&self, nile: String) -> String {
        let alphabet = &self.parsed.alphabet;
        match syntax::parse(&nile, alphabet) {
            Ok(expr) => describe::read_back(&expr, alphabet, self.lang).to_string(),
            Err(_) => nile,
        }
    }

    fn empty_group(&self, likeness: &Likeness) -> Group {
        let Likeness { objected, by_model, is_guess, classes, text, unoffered } = likeness.clone();
        let mut texts =
            Vec::from_iter(classes.iter().map(|&class| self.meanings.text(class).to_owned()));
        texts.sort_unstable();
        let (stored_keys, meanings, feedback, quotations, answers, ruling) = Default::default();
        Group {
            key: StoredKey(objected, by_model, texts, text, is_guess).write(),
            outcome: self.outcome(&classes, is_guess),
            guess: None,
            unoffered: unoffered.map(|nile| self.in_words(nile)),
            stored_keys,
            meanings,
            feedback,
            quotations,
            answers,
            objected,
            by_model,
            ruling,
        }
    }

    /// Which answers a stored ruling is about. `None` if it has lapsed.
    fn likeness_of(&mut self, stored: &StoredRuling) -> Sound<Option<Likeness>> {
        let Some(StoredKey(objected, by_model, texts, text, is_guess)) =
            StoredKey::read(&stored.group)
        else {
            return Ok(None);
        };
        let mut classes = Vec::new();
        for own in &texts {
            let Some(language) = self.judge.language_of(own) else { return Ok(None) };
            let meaning = self.judge.meaning(language)?;
            classes.push(self.meanings.intern(&meaning, &self.judge));
        }
        classes.sort_unstable();
        classes.dedup();
        // A later engine may prove it right. That changes nothing of the exercise.
        let now = self.outcome(&classes, is_guess);
        let holds =
            now == stored.outcome || (stored.outcome, now) == (Outcome::NotProved, Outcome::Right);
        // A confirmed guess is right or wrong by the exercise, which may have been mended.
        let is_right = self.meanings.outcome(&classes) == Outcome::Right;
        let holds = holds && (!stored.ruling.confirms || stored.ruling.right == is_right);
        Ok(holds.then_some(Likeness {
            objected,
            by_model,
            is_guess,
            classes,
            text,
            unoffered: None,
        }))
    }

    /// Largest first, each with its meanings, mistakes and feedback.
    fn explained(
        &self,
        mut groups: Vec<(Group, Judged)>,
        advance: &mut dyn FnMut(usize),
    ) -> Vec<Group> {
        groups.sort_by_key(|(group, _)| (Reverse(group.answers.len()), group.outcome));
        let mut mistakes = FxHashMap::default();
        let finish = |(mut group, judged): (Group, Judged)| {
            group.answers.sort_unstable();
            for &class in &judged.classes {
                let mut meaning = self.meanings.meaning(class);
                if meaning.outcome == Outcome::Wrong
                    && (mistakes.len() < MAX_EXPLAINED || mistakes.contains_key(&class))
                {
                    let mistake =
                        mistakes.entry(class).or_insert_with(|| self.meanings.mistake(class));
                    meaning.mistake.clone_from(mistake);
                }
                group.meanings.push(meaning);
            }
            if judged.is_guess {
                group.guess = group.meanings.pop();
            }
            group.feedback = self.feedback(&group, judged);
            advance(group.answers.len());
            group
        };
        groups.into_iter().map(finish).collect()
    }

    fn feedback(&self, group: &Group, judged: Judged) -> String {
        let lang = self.lang;
        let first =
            |outcome| judged.classes.iter().zip(&group.meanings).find(|it| it.1.outcome == outcome);
        let Some((&class, Meaning { sentence, mistake, .. })) =
            [Outcome::Wrong, Outcome::NotProved, Outcome::Right].into_iter().find_map(first)
        else {
            let unsure = |guess: &Meaning| {
                let sentence = &guess.sentence;
                say!(
                    lang,
                    "The tutor is not sure what this means. Its guess: “{sentence}”",
                    "Der Tutor ist nicht sicher, was das bedeutet. Seine Vermutung: „{sentence}“"
                )
            };
            return group.guess.as_ref().map_or(judged.refusal, unsure);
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

fn likeness(text: &str, judged: &Judged, objected: bool, is_ruled: bool) -> Likeness {
    let Judged { mut classes, by_model, is_guess, unoffered, .. } = judged.clone();
    classes.sort_unstable();
    let is_by_text = objected || is_ruled || classes.is_empty() || unoffered.is_some();
    let text = if is_by_text { text.into() } else { String::new() };
    Likeness { objected, by_model, is_guess, classes, text, unoffered }
}
