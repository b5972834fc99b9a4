//! The course as a sheet, to print or to set in LaTeX.

use leptos::prelude::*;
use nile::api::{
    CourseRequest, ExerciseView, ExportFormat, ExportRequest, LanguageInput, ShowRequest,
    WriteSheetRequest,
};
use nile::notation::Shown;
use nile::tutor::course::{Course, Exercise};
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::{engine, files, http, site_url, storage};
use nile_app::widgets::controls::{bind, button, choice};
use nile_app::widgets::figure::figure;
use nile_app::widgets::notice::fault;
use nile_app::widgets::text::alphabet;
use nile_app::widgets::{group, live, paragraph, qr, stack, title};

use super::when_checked;
use crate::desk::{Desk, title_of, with_only};
use crate::fields::{back, errand, file_stem, helped, line};
use crate::findings::Findings;
use crate::route::Route;
use crate::shelf;

#[derive(Clone, Copy)]
struct Options {
    solutions: RwSignal<bool>,
    codes: RwSignal<bool>,
    /// Of the exported site. Without it, each code holds its whole exercise.
    address: RwSignal<String>,
}

pub fn screen(desk: Desk, findings: Findings) -> AnyView {
    let address = storage::signal(shelf::address(desk.number.get()), String::new);
    let options = Options { solutions: RwSignal::new(false), codes: RwSignal::new(true), address };
    group!("stack loose";
        group!("stack off-paper"; back(t!("back-to-publish"), Route::Publish), title(t!("print-title"), &t!("print-title"))),
        when_checked(desk, findings, move |course| {
            let course = StoredValue::new(course);
            group!("stack loose"; controls(course, options), sheet(course, options))
        }),
    )
}

fn controls(course: StoredValue<Course>, options: Options) -> AnyView {
    let latex = errand("", t!("download-latex"), move || async move {
        let (course, solutions) = (course.get_value(), options.solutions.get_untracked());
        let links = untrack(|| links(course.clone(), options)).await;
        let ending = if solutions { t!("solutions-file-ending") } else { String::new() };
        let name = format!("{}{ending}.tex", file_stem(&title_of(&course)));
        let mut layouts = Vec::new();
        for exercise in &course.exercises {
            layouts.push(layout(exercise).await.unwrap_or_default());
        }
        let written =
            engine::ask(WriteSheetRequest { course, lang: lang(), solutions, links, layouts })
                .await?;
        files::download(&name, "application/x-tex", written.text.as_bytes());
        Ok(())
    });
    let warning = move || match options.address.read().trim() {
        "" => qr::reach(&site_url("")),
        address if http::origin(address).is_none() => Some(fault(t!("address-unreadable"))),
        address => qr::reach(address),
    };
    let address = live(move || {
        options.codes.get().then(|| {
            let field = line("address", t!("site-address"), "", bind(options.address));
            stack![helped(field, t!("site-address-help")), live(warning)]
        })
    });
    group!("stack off-paper";
        group!("row actions";
            choice(None, t!("with-solutions"), None, bind(options.solutions)),
            choice(None, t!("with-codes"), None, bind(options.codes)),
        ),
        address,
        group!("row actions"; button("primary", t!("print"), || _ = window().print()), latex),
    )
}

/// Of a machine, as the screen shows it.
async fn layout(exercise: &Exercise) -> Option<String> {
    let alphabet = Some(exercise.alphabet.clone()).filter(|symbols| !symbols.is_empty());
    let request =
        ShowRequest { alphabet, lang: lang(), language: exercise.shown.clone()?, converts: false };
    engine::graphviz(&engine::ask_aside(request).await.ok()?.dot?, "plain").await.ok()
}

/// One for each exercise, or none.
fn links(course: Course, options: Options) -> impl Future<Output = Vec<String>> {
    let (has_codes, address) = (options.codes.get(), options.address.read().trim().to_owned());
    let site = http::origin(&address).and(address.split('#').next()).map(String::from);
    async move {
        let mut links = Vec::new();
        for exercise in course.exercises.iter().filter(|_| has_codes) {
            let link = Link::to(Screen::Exercise(Some(exercise.id.clone())));
            links.push(match &site {
                Some(site) => format!("{site}{}", link.href()),
                None => {
                    // The shorter the address, the coarser the code, and the surer the scan.
                    let bare = Exercise { section: None, examples: Vec::new(), ..exercise.clone() };
                    link.holding(&with_only(&course, bare)).await.url()
                }
            });
        }
        links
    }
}

fn sheet(course: StoredValue<Course>, options: Options) -> AnyView {
    let loaded = Job::new().follow(move || {
        let request = CourseRequest { lang: lang(), course: Some(course.get_value()) };
        async move { Some(engine::ask_aside(request).await) }
    });
    let links = Job::new().follow(move || {
        let links = links(course.get_value(), options);
        async move { Some(links.await) }
    });
    live(move || {
        let exercises = match loaded.get() {
            None => return Some(paragraph("aside busy", t!("working"))),
            Some(Err(failure)) => return Some(fault(failure.message())),
            Some(Ok(loaded)) => loaded.exercises,
        };
        let task = |(place, exercise): (usize, ExerciseView)| {
            let code = live(move || Some(qr::qr(links.read().as_ref()?.get(place)?)));
            task(exercise, code, options.solutions)
        };
        let tasks: Vec<_> = untrack(|| exercises.into_iter().enumerate().map(task).collect());
        let heading = title_of(&course.read_value());
        Some(view! { <article class="paper"><h2>{heading}</h2>{tasks}</article> }.into_any())
    })
}

fn task(exercise: ExerciseView, code: AnyView, with_solution: RwSignal<bool>) -> AnyView {
    let heading = exercise.section.clone().map(|section| paragraph("caption", section));
    let name =
        view! { <h3><span class="id">{exercise.id.clone()}</span>" "{exercise.title.clone()}</h3> };
    let prompt = if exercise.converse { t!("paper-converse") } else { t!("paper-describe") };
    let statement = stack![
        name,
        paragraph("", vec![format!("{prompt} ").into_any(), alphabet(&exercise.alphabet)]),
        figure(&exercise.shown),
        live(move || with_solution.get().then(|| solution(&exercise))),
    ];
    group!("task"; heading, group!("task-body"; statement, code))
}

fn solution(exercise: &ExerciseView) -> AnyView {
    let (alphabet, language) = (Some(exercise.alphabet.clone()), exercise.runnable());
    let body = match exercise.converse {
        true => {
            let shown = Job::new().follow(move || model_answer(alphabet.clone(), language.clone()));
            live(move || {
                let missing = || paragraph("aside", t!("paper-no-sentence"));
                Some(shown.read().as_ref().map_or_else(missing, |shown| untrack(|| figure(shown))))
            })
        }
        false if exercise.answer.is_empty() => paragraph("aside", t!("paper-no-sentence")),
        false => paragraph("", exercise.answer.clone()),
    };
    group!("stack tight reading"; paragraph("caption", t!("solution")), body)
}

/// Students are not shown Nile, so a regex stands in for it.
async fn model_answer(alphabet: Option<String>, mut language: LanguageInput) -> Option<Shown> {
    if language.kind().is_none() {
        let request = ExportRequest {
            alphabet: alphabet.clone(),
            lang: lang(),
            language,
            format: ExportFormat::Regex,
        };
        language = LanguageInput::Regex(engine::ask_aside(request).await.ok()?.text);
    }
    engine::ask_aside(ShowRequest { alphabet, lang: lang(), language, converts: false }).await.ok()
}
