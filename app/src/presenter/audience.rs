//! The third slide: descriptions from the room side by side, with words that tell them apart.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{
    ExerciseView, JudgeRequest, LanguageInput, MAX_SEPARATED, SentenceRequest, SeparateRequest,
    SeparateResponse, SeparatingWord, Separation, VerdictKind,
};
use nile::base::locale::Message;
use nile::tutor::judge::{Judgement, Step, Verdict};
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::{Editor, labelled};
use nile_app::widgets::figure::{kind_key, table};
use nile_app::widgets::notice::{Tone, announced, busy, fault, icon};
use nile_app::widgets::text::word;
use nile_app::widgets::{div, group, live, paragraph, span, stack, title};

use crate::deck::Deck;

const MAX_DESCRIPTIONS: usize = 7;

struct Description {
    text: String,
    /// Why it was not read, or the question that tells its readings apart.
    remark: Option<String>,
    readings: Vec<Reading>,
}

struct Reading {
    in_words: String,
    verdict: Verdict,
    /// Among the compared languages, if there is room.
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
    let (exercise, mut descriptions, mut languages) = (deck.exercise(), Vec::new(), Vec::new());
    for text in lines(typed).take(MAX_DESCRIPTIONS) {
        let request = JudgeRequest { text: text.into(), ..deck.course().judging(&exercise) };
        let Judgement { step, mut meanings, shown, .. } = ask(request).await?;
        let remark = match step {
            Step::Declined(decline) => Some(decline.quoting),
            // Nobody has confirmed them, so they get no verdict. Their author can be asked to say one.
            Step::Guesses { guesses, .. } => {
                let mut remark = t!("guess-title");
                for guess in guesses {
                    remark += &format!(
                        "\n• {}",
                        read_out(&exercise, &LanguageInput::Nile(guess.nile)).await?
                    );
                }
                Some(remark)
            }
            Step::Question(question) => Some(question.text),
            Step::Verdict(verdict) => {
                meanings.truncate(1);
                meanings[0].verdict = verdict;
                None
            }
        };
        let mut readings = Vec::new();
        for meaning in meanings {
            let in_words = match &shown {
                Some(shown) => t!("notation", kind = kind_key(shown.kind)),
                None => read_out(&exercise, &meaning.language).await?,
            };
            // The exercise's own language takes the last place.
            let place = Some(languages.len()).filter(|place| place + 1 < MAX_SEPARATED);
            languages.extend(place.map(|_| meaning.language));
            readings.push(Reading { in_words, verdict: meaning.verdict, place });
        }
        descriptions.push(Description { text: text.into(), remark, readings });
    }
    let solution = languages.len();
    languages.push(exercise.solution.clone());
    let request = SeparateRequest { alphabet: exercise.alphabet.clone(), lang: lang(), languages };
    Ok(Comparison { descriptions, solution, found: ask(request).await? })
}

async fn read_out(exercise: &ExerciseView, language: &LanguageInput) -> Fallible<String> {
    let (alphabet, nile) = (exercise.alphabet.clone(), language.text().into());
    Ok(ask(SentenceRequest { alphabet, lang: lang(), nile, with_samples: false })
        .await?
        .read_back
        .to_string())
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
        let Description { text, remark, readings } = description;
        let name = |reading: &Reading| reading.place.map_or_else(|| "?".into(), letter);
        let (head, body): (String, Vec<AnyView>) = match &readings[..] {
            [only] => (name(only), vec![self.reading(only, is_resolved)]),
            several => {
                let lettered = |own| group!("lettered"; span("numeral", &name(own)), self.reading(own, is_resolved));
                ("?".into(), several.iter().map(lettered).collect())
            }
        };
        let remark = remark.clone().map(|remark| paragraph("aside remark", remark));
        group!("panel card"; span("numeral", &head), group!("stack tight"; paragraph("", text.clone()), remark, body))
    }

    fn reading(&self, reading: &Reading, is_resolved: bool) -> AnyView {
        let own = |pair: &&Separation| {
            Some(pair.second) == reading.place && pair.verdict != VerdictKind::Different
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
        let (class, tone, name) = match reading.verdict {
            Verdict::Right { .. } => ("row verdict right", Tone::Right, t!("verdict-right")),
            Verdict::Wrong(_) => ("row verdict wrong", Tone::Wrong, t!("verdict-wrong")),
            Verdict::Undecided { .. } => {
                ("row verdict doubt", Tone::Doubt, t!("verdict-undecided"))
            }
        };
        let verdict = is_resolved.then(|| group!(class; icon(tone), span("", &name)));
        // The table may lack a word that shows it.
        let separates = |row: &SeparatingWord| {
            reading.place.is_some_and(|own| row.holds[own] != row.holds[self.solution])
        };
        let lacks_word =
            matches!(reading.verdict, Verdict::Wrong(_)) && !self.found.words.iter().any(separates);
        let word = (is_resolved && lacks_word)
            .then(|| paragraph("aside", reading.verdict.message(lang())));
        group!("stack tight"; paragraph("aside", reading.in_words.clone()), twin, verdict, word)
    }
}
