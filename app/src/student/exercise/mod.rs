//! The exercise screen: a language, a box for the student's sentence, and what the tutor makes of it.

mod builder;
mod by_model;
mod hints;
mod history;
mod judge;
mod reading;
mod result;
mod session;
mod try_word;
mod verdict;

use leptos::prelude::*;
use nile::api::{CourseRequest, CourseResponse, ExerciseView};

use nile_app::link::{Link, Screen};
use nile_app::services::engine::{self, Fallible};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::{Editor, button, labelled};
use nile_app::widgets::figure::{figure, kind_key};
use nile_app::widgets::notice::{Tone, busy, icon, notice};
use nile_app::widgets::text::alphabet;
use nile_app::widgets::{group, live, paragraph, stack, title};
use session::Session;

const LAST_OPENED: &str = "last-exercise";

#[derive(Clone, Copy)]
pub struct Course {
    loaded: RwSignal<Option<Fallible<CourseResponse>>>,
    reload: Trigger,
}

pub fn load_course() -> Course {
    let reload = Trigger::new();
    let loaded = Job::new().follow(move || {
        reload.track();
        async { Some(engine::ask(CourseRequest { lang: lang() }).await) }
    });
    Course { loaded, reload }
}

pub fn screen(course: Course, id: Option<String>) -> AnyView {
    live(move || {
        Some(match &*course.loaded.read() {
            None => paragraph("aside busy", t!("loading")),
            Some(Ok(loaded)) => untrack(|| open(&loaded.exercises, id.as_deref())),
            Some(Err(failure)) => stack![
                title(t!("no-course"), &t!("exercises")),
                paragraph("", failure.message()),
                group!("row"; button("", t!("try-again"), move || course.reload.notify())),
            ],
        })
    })
}

fn open(exercises: &[ExerciseView], id: Option<&str>) -> AnyView {
    let find = |id: &str| exercises.iter().position(|own| own.id.eq_ignore_ascii_case(id));
    let last_opened = || find(&storage::load::<String>(LAST_OPENED)?);
    let place = id.and_then(find).or_else(last_opened).unwrap_or(0);
    let unknown = id.filter(|id| find(id).is_none());
    let unknown =
        unknown.map(|id| notice(Tone::Plain, t!("no-such-exercise", id = id.to_owned()), vec![]));

    let exercise = &exercises[place];
    storage::save(LAST_OPENED, &exercise.id);
    let next = exercises.get(place + 1).map(|next| next.id.clone());
    let session = Session::open(exercise.clone(), next);
    group!("stack loose";
        chooser(exercises, session),
        unknown,
        task(exercise),
        answer_box(session),
        result::result(session),
        try_word::try_word(session),
        history::earlier_answers(session),
    )
}

fn chooser(exercises: &[ExerciseView], session: Session) -> AnyView {
    let entry = |exercise: &ExerciseView| {
        let is_open = exercise.id == session.exercise().id;
        let history = if is_open { session.history } else { history::History::open(&exercise.id) };
        let solved = move || {
            let mark = || {
                view! { {icon(Tone::Right)}<span class="unseen">{t!("solved")}</span> }.into_any()
            };
            history.is_solved().then(mark)
        };
        view! {
            <a
                href=Link::beside(Screen::Exercise(Some(exercise.id.clone()))).href()
                title=exercise.title.clone()
                aria-current=is_open.then_some("page")
            >
                {exercise.id.clone()}
                {live(solved)}
            </a>
        }
    };
    let entries: Vec<_> = exercises.iter().map(entry).collect();
    view! { <nav class="chooser" aria-label=t!("exercises")>{entries}</nav> }.into_any()
}

fn task(exercise: &ExerciseView) -> AnyView {
    let kind = kind_key(exercise.shown.kind);
    let name = format!("{} · {}", exercise.id, exercise.title);
    stack![
        group!("stack tight"; paragraph("caption", name.clone()), title(t!("task", kind = kind), &name)),
        group!("plate"; paragraph("alphabet", alphabet(&exercise.alphabet)), figure(&exercise.shown)),
    ]
}

fn answer_box(session: Session) -> AnyView {
    let editor = Editor {
        id: "description",
        class: "editor",
        placeholder: t!("description-placeholder"),
        text: session.draft,
        underlined: Signal::derive(move || session.not_understood()),
        on_enter: Some(Box::new(move || session.check())),
    };
    stack![
        labelled("description", t!("description"), editor.view()),
        group!("row actions";
            button("primary", t!("check"), move || session.check()),
            button("quiet", t!("build"), move || builder::open(session)),
            busy(session.job, Some(session.activity), move || session.cancelled()),
        ),
        builder::builder(session),
    ]
}
