//! Endless practice: generated exercises that favour the student's own kinds of mistake.

use leptos::prelude::*;
use nile::api::{PRACTICE_LEVELS, PracticeRequest};
use nile::tutor::course::VERSION;
use nile_app::course::Course;
use nile_app::link::Link;
use nile_app::services::engine::{self, Fallible};
use nile_app::services::host::field;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::{object, random_below, storage, to_js};
use nile_app::widgets::controls::{button, select};
use nile_app::widgets::{focus, group, live, paragraph, stack, title};
use serde::{Deserialize, Serialize};

use crate::exercise;
use crate::progress;

const ROUND: &str = "practice";
/// How many seeds are tried for an exercise that the student has not met.
const MAX_DRAWS: usize = 8;

/// All that an exercise is made from, so that a reload shows the same one.
#[derive(Clone, Serialize, Deserialize)]
struct Round {
    level: u8,
    seed: u32,
    favour: Vec<String>,
}

struct Drawn {
    course: Course,
    trains_a_mistake: bool,
}

pub fn screen(link: &Link) -> AnyView {
    let number = |name| link.get(name)?.parse::<u32>().ok();
    let named = number("level").map(|level| level.clamp(1, PRACTICE_LEVELS.into()) as u8);
    let stored = storage::load::<Round>(ROUND);
    let level = RwSignal::new(named.or(stored.as_ref().map(|round| round.level)).unwrap_or(1));
    // With a seed, a link gives everybody the same exercise.
    let seeded = number("seed").map(|seed| Round { level: level.get(), seed, favour: Vec::new() });
    let first = seeded
        .or(stored.filter(|round| round.level == level.get()))
        .or_else(|| storage::load(&round_at(level.get())));

    let (job, drawn) = (Job::new(), RwSignal::new(None::<Fallible<Drawn>>));
    let start = move |round: Option<Round>, takes_focus: bool| {
        let level = level.get_untracked();
        job.start(async move {
            drawn.set(Some(draw(round, level).await));
            if takes_focus {
                focus("title");
            }
        });
    };
    start(first, false);
    let another = move |class, label| button(class, label, move || start(None, true));

    let choose = SignalSetter::map(move |chosen: String| {
        level.set(chosen.parse().unwrap_or(1));
        start(storage::load(&round_at(level.get_untracked())), false);
    });
    let option = |level: u8| (level.to_string(), t!("level-name", level = level));
    let levels = (1..=PRACTICE_LEVELS).map(option).collect();
    let chooser = group!("row actions levels";
        view! { <label for="level">{t!("level")}</label> },
        select("level", levels, (Signal::derive(move || level.get().to_string()), choose)),
        another("quiet", t!("another-exercise")),
    );
    let exercise = live(move || {
        Some(match drawn.read().as_ref() {
            None => paragraph("aside busy", t!("loading")),
            Some(Ok(Drawn { course, trains_a_mistake })) => untrack(|| {
                let onward = Box::new(move || Some(another("primary", t!("next-exercise"))));
                let why = trains_a_mistake.then(|| paragraph("aside", t!("trains")));
                stack![
                    why,
                    exercise::view(course, 0, Link::spelling_out(&course.exercises[0]), onward)
                ]
            }),
            Some(Err(failure)) => stack![
                title(t!("no-course"), &t!("practice")),
                paragraph("", failure.message()),
                group!("row"; another("", t!("try-again"))),
            ],
        })
    });
    group!("stack loose"; chooser, exercise)
}

/// Each level keeps its open exercise.
fn round_at(level: u8) -> String {
    format!("{ROUND}.{level}")
}

/// Without a round, it starts a new one.
async fn draw(round: Option<Round>, level: u8) -> Fallible<Drawn> {
    let mut draws = 0;
    loop {
        draws += 1;
        let fresh = || Round { level, seed: random_below(u32::MAX), favour: progress::mistakes() };
        let own = round.clone().unwrap_or_else(fresh);
        let drawn = generate(own.clone()).await?;
        let is_new = progress::standing(&drawn.course.key(&drawn.course.exercises[0])).is_none();
        if round.is_some() || is_new || draws == MAX_DRAWS {
            storage::save(ROUND, &own);
            storage::save(&round_at(level), &own);
            return Ok(drawn);
        }
    }
}

async fn generate(Round { level, seed, favour }: Round) -> Fallible<Drawn> {
    let request = to_js(&PracticeRequest { level, seed, favour, lang: lang() });
    let response = engine::ask_untyped::<PracticeRequest>(request).await?;
    let exercises = js_sys::Array::of1(&field(&response, "exercise").unwrap_or_default());
    let course = object([("version", VERSION.into()), ("exercises", exercises.into())]);
    let trains_a_mistake = field(&response, "trains").is_some_and(|kind| kind.is_string());
    Ok(Drawn { course: Course::of(course).await?, trains_a_mistake })
}
