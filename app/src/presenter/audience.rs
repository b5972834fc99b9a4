//! The third slide: descriptions from the room side by side, with words that tell them apart.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{
    LanguageInput, MAX_SEPARATED, SentenceRequest, SeparateRequest, SeparateResponse,
    SeparatingWord, Separation, TranslateRequest, VerdictKind,
};
use nile_app::services::engine::{Failure, Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::{Editor, labelled};
use nile_app::widgets::figure::{kind_key, table};
use nile_app::widgets::notice::{Tone, announced, busy, fault, icon};
use nile_app::widgets::text::word;
use nile_app::widgets::{div, group, live, paragraph, span, stack, title};
use nile_app::written;

use crate::deck::Deck;

/// The exercise's own language takes the last place.
const MAX_DESCRIPTIONS: usize = MAX_SEPARATED - 1;

struct Description {
    text: String,
    /// How it was read, or why it was not.
    reading: String,
    /// Its place among the compared languages.
    place: Option<usize>,
}

struct Comparison {
    descriptions: Vec<Description>,
    /// The place of the exercise's language.
    solution: usize,
    found: SeparateResponse,
}

pub fn slide(deck: Deck) -> AnyView {
    let (course, exercise) = (deck.course(), deck.exercise());
    let typed = storage::signal(format!("audience.{}", course.key(&exercise)), String::new);
    Effect::watch(move || typed.track(), move |_, _, _| deck.rewind(), false);
    let job = Job::new();
    let compared = job.follow(move || {
        let typed = typed.get();
        async move {
            let compared = compare(deck, &typed).await.map(Arc::new);
            deck.reveals.set(Some(compared.as_ref().map_or(0, |own| own.reveals())));
            Some(compared)
        }
    });
    let result = live(move || {
        Some(match compared.get()? {
            Ok(comparison) => comparison.view(deck.revealed()),
            Err(failure) => fault(failure.message()),
        })
    });
    let too_many = live(move || {
        lines(&typed.read()).nth(MAX_DESCRIPTIONS)?;
        Some(paragraph("caution", t!("too-many", most = MAX_DESCRIPTIONS)))
    });
    let editor = Editor {
        id: "descriptions",
        class: "editor",
        placeholder: String::new(),
        text: typed,
        underlined: Signal::stored(Vec::new()),
        on_enter: None,
    };
    stack![
        title(t!("slide-audience"), &course.name(&exercise)),
        announced(result),
        group!("entry"; labelled("descriptions", t!("descriptions"), editor.view())),
        too_many,
        group!("overlaid"; busy(job, None, move || deck.reveals.set(Some(0)))),
    ]
}

fn lines(typed: &str) -> impl Iterator<Item = &str> {
    typed.lines().map(str::trim).filter(|line| !line.is_empty())
}

async fn compare(deck: Deck, typed: &str) -> Fallible<Comparison> {
    let (mut descriptions, mut languages) = (Vec::new(), Vec::new());
    for text in lines(typed).take(MAX_DESCRIPTIONS) {
        let (language, reading) = match read(deck, text).await {
            Err(Failure::Refused(error)) => (None, error.message),
            read => read?,
        };
        let place = language.is_some().then_some(languages.len());
        languages.extend(language);
        descriptions.push(Description { text: text.into(), reading, place });
    }
    let (exercise, solution) = (deck.exercise(), languages.len());
    languages.push(exercise.solution.clone());
    let request = SeparateRequest { alphabet: exercise.alphabet.clone(), lang: lang(), languages };
    Ok(Comparison { descriptions, solution, found: ask(request).await? })
}

async fn read(deck: Deck, text: &str) -> Fallible<(Option<LanguageInput>, String)> {
    let (alphabet, glossary) = (deck.exercise().alphabet.clone(), deck.course().glossary.clone());
    if deck.exercise().converse {
        let written = written::of_text(text, &alphabet).await?;
        return Ok((Some(written.language), t!("notation", kind = kind_key(written.shown.kind))));
    }
    let (own, flips) = (alphabet.clone(), Vec::new());
    let request =
        TranslateRequest { alphabet: own, lang: lang(), text: text.into(), flips, glossary };
    let translation = ask(request).await?;
    let Some(nile) = translation.readings.first().map(|first| first.nile.clone()) else {
        return Ok((None, translation.decline.map(|own| own.message).unwrap_or_default()));
    };
    let sentence =
        ask(SentenceRequest { alphabet, lang: lang(), nile: nile.clone() }).await?.pieces;
    let reading =
        t!("read-one-way", sentence = sentence.to_string(), count = translation.readings.len());
    Ok((Some(LanguageInput::Nile(nile)), reading))
}

fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

impl Comparison {
    /// The words that tell two descriptions apart come one at a time, and then the verdicts.
    fn reveals(&self) -> usize {
        self.separating().len() + usize::from(self.solution > 0)
    }

    fn separating(&self) -> Vec<&SeparatingWord> {
        self.found.words.iter().filter(|row| !self.told_apart(row).is_empty()).collect()
    }

    fn told_apart(&self, row: &SeparatingWord) -> Vec<String> {
        let differ = |pair: &&Separation| {
            let holds = row.holds[pair.first].zip(row.holds[pair.second]);
            pair.second < self.solution && holds.is_some_and(|(one, other)| one != other)
        };
        let name = |pair: &Separation| format!("{}–{}", letter(pair.first), letter(pair.second));
        self.found.pairs.iter().filter(differ).map(name).collect()
    }

    fn view(&self, step: usize) -> AnyView {
        let is_resolved = step == self.reveals() && self.solution > 0;
        let cards = self.descriptions.iter().map(|own| self.card(own, is_resolved)).collect();
        let mut rows = self.separating();
        rows.truncate(step);
        if is_resolved {
            rows.extend(self.found.words.iter().filter(|row| self.told_apart(row).is_empty()));
        }
        let columns = self.solution + usize::from(is_resolved);
        let row = |row: &&SeparatingWord| {
            let cells = row.holds[..columns].iter().map(|holds| match holds {
                Some(true) => group!("yes"; icon(Tone::Right), span("unseen", &t!("yes"))),
                Some(false) => group!("no"; icon(Tone::Wrong), span("unseen", &t!("no"))),
                None => span("", "?"),
            });
            let pairs = span("aside", &self.told_apart(row).join(", "));
            [word(&row.word)].into_iter().chain(cells).chain([pairs]).collect()
        };
        let name = |place| if place == self.solution { t!("the-language") } else { letter(place) };
        let head =
            [t!("a-word")].into_iter().chain((0..columns).map(name)).chain([t!("tells-apart")]);
        let words = (!rows.is_empty())
            .then(|| table(t!("tells-apart"), head.collect(), rows.iter().map(row).collect()));
        stack![div("cards", cards), words]
    }

    fn card(&self, description: &Description, is_resolved: bool) -> AnyView {
        let Description { text, reading, place } = description;
        let own = |pair: &&Separation| {
            Some(pair.second) == *place && pair.verdict != VerdictKind::Different
        };
        let twin = self.found.pairs.iter().find(own).map(|pair| {
            let other = letter(pair.first);
            paragraph(
                "aside",
                match pair.verdict {
                    VerdictKind::Equivalent => t!("same-as", other = other),
                    _ => t!("no-difference-to", other = other),
                },
            )
        });
        let against_solution =
            |pair: &&Separation| (Some(pair.first), pair.second) == (*place, self.solution);
        let verdict =
            self.found.pairs.iter().find(against_solution).filter(|_| is_resolved).map(|pair| {
                let (class, tone, name) = match pair.verdict {
                    VerdictKind::Equivalent => {
                        ("row verdict right", Tone::Right, t!("verdict-right"))
                    }
                    VerdictKind::Different => {
                        ("row verdict wrong", Tone::Wrong, t!("verdict-wrong"))
                    }
                    VerdictKind::Undecided => {
                        ("row verdict doubt", Tone::Doubt, t!("verdict-undecided"))
                    }
                };
                group!(class; icon(tone), span("", &name))
            });
        let name = span("numeral", &place.map_or_else(|| "?".into(), letter));
        let body = group!("stack tight"; paragraph("", text.clone()), paragraph("aside", reading.clone()), twin, verdict);
        group!("panel card"; name, body)
    }
}
