//! Controls and small pieces that only this page needs.

use std::cell::RefCell;
use std::collections::BTreeSet;

use leptos::prelude::*;
use nile::api::TextRange;
use nile::base::locale::Lang;
use nile::tutor::course::Wording;
use nile_app::services::engine::{Failure, Fallible};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{Binding, Editor, button, input, labelled, link};
use nile_app::widgets::notice::{Tone, announced, busy, fault, icon};
use nile_app::widgets::{div, focus, group, live, paragraph, span};

use crate::desk::Desk;
use crate::route::Route;

/// A long list shows this many items at a time.
const PAGE_LENGTH: usize = 25;

/// An element's id within a list. Each is made once and kept, since controls take static ids.
pub fn numbered(name: &str, number: usize) -> &'static str {
    thread_local!(static MADE: RefCell<BTreeSet<&'static str>> = RefCell::default());
    let id = format!("{name}-{number}");
    MADE.with_borrow_mut(|made| {
        let id = made.get(id.as_str()).copied().unwrap_or_else(|| id.leak());
        made.insert(id);
        id
    })
}

pub fn line(
    id: &'static str,
    label: String,
    class: &'static str,
    text: Binding<String>,
) -> AnyView {
    labelled(id, label, input(id, "text", class, text))
}

pub fn helped(field: AnyView, help: String) -> AnyView {
    group!("stack tight"; field, paragraph("aside", help))
}

/// A growing box for notation.
pub fn source_box(
    id: &'static str,
    placeholder: String,
    (value, set): Binding<String>,
    underlined: Signal<Vec<TextRange>>,
) -> AnyView {
    let text = RwSignal::new(value.get_untracked());
    let adopt = move |new: &String, _: Option<&String>, _: Option<()>| {
        if *new != *text.read_untracked() {
            text.set(new.clone());
        }
    };
    let pass_on = move |new: &String, _: Option<&String>, _: Option<()>| {
        if *new != *value.read_untracked() {
            set.set(new.clone());
        }
    };
    Effect::watch(move || value.get(), adopt, false);
    Effect::watch(move || text.get(), pass_on, false);
    Editor { id, class: "editor mono source", placeholder, text, underlined, on_enter: None }.view()
}

/// Where in its field's text the engine found a fault.
pub fn places(failure: &Failure) -> Vec<TextRange> {
    match failure {
        Failure::Refused(error) => error.problems.iter().map(|problem| problem.span).collect(),
        Failure::Worker(_) => Vec::new(),
    }
}

/// One field, or one for each language.
pub fn wording(
    desk: Desk,
    id: &'static str,
    label: String,
    (value, set): Binding<Wording>,
) -> AnyView {
    let is_twofold =
        Memo::new(move |_| desk.is_bilingual() || matches!(*value.read(), Wording::Both { .. }));
    let both = move || match value.get() {
        Wording::One(text) => (text.clone(), text),
        Wording::Both { en, de } => (en, de),
    };
    let half = move |own: Lang| -> Binding<String> {
        let change = move |text: String| {
            let (en, de) = untrack(both);
            let (en, de) = if own == Lang::En { (text, de) } else { (en, text) };
            set.set(Wording::Both { en, de });
        };
        (Signal::derive(move || own.pick(both().0, both().1)), SignalSetter::map(change))
    };
    live(move || {
        Some(if is_twofold.get() {
            group!("pair";
                line(id, t!("in-english", field = label.clone()), "", half(Lang::En)),
                line(numbered(id, 2), t!("in-german", field = label.clone()), "", half(Lang::De)),
            )
        } else {
            let text = Signal::derive(move || value.read().get(lang()).to_owned());
            line(
                id,
                label.clone(),
                "",
                (text, SignalSetter::map(move |new| set.set(Wording::One(new)))),
            )
        })
    })
}

/// A wording that is left out of the file while it is empty.
pub fn optional(wording: Wording) -> Option<Wording> {
    (!wording.get(Lang::En).is_empty()).then_some(wording)
}

#[derive(Clone, Copy)]
pub enum Tool {
    Up,
    Down,
    Remove,
    Undo,
    Redo,
}

/// A button with an icon. It keeps the focus when it becomes unavailable.
pub fn tool(
    id: &'static str,
    tool: Tool,
    label: String,
    is_available: Signal<bool>,
    act: Box<dyn Fn()>,
) -> AnyView {
    let path = match tool {
        Tool::Up => "M12 19V5M6 11l6-6 6 6",
        Tool::Down => "M12 5v14M6 13l6 6 6-6",
        Tool::Remove => "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
        Tool::Undo => "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
        Tool::Redo => "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    };
    let click = move |event: leptos::ev::MouseEvent| {
        // By a double click's second half, the next row has moved under the pointer.
        let is_repeated = matches!(tool, Tool::Remove) && event.detail() > 1;
        if is_available.get_untracked() && !is_repeated {
            act();
        }
    };
    view! {
        <button id=id type="button" class="tool" title=label.clone() aria-label=label
            aria-disabled=move || (!is_available.get()).then_some("true") on:click=click>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg>
        </button>
    }
    .into_any()
}

pub fn remover(id: &'static str, label: String, act: impl Fn() + 'static) -> AnyView {
    tool(id, Tool::Remove, label, true.into(), Box::new(act))
}

/// A button for work that takes a while, and may fail.
pub fn errand<F: Future<Output = Fallible<()>> + 'static>(
    class: &'static str,
    label: String,
    work: impl Fn() -> F + 'static,
) -> AnyView {
    let (job, failure) = (Job::new(), RwSignal::new(None::<Failure>));
    let start = move || {
        let work = work();
        failure.set(None);
        job.start(async move { failure.set(work.await.err()) });
    };
    let reply = live(move || Some(fault(failure.get()?.message())));
    group!("row"; button(class, label, start), busy(job, None, || ()), announced(reply))
}

/// A line with the icon of its tone.
pub fn marked(tone: Tone, text: String) -> AnyView {
    let class = match tone {
        Tone::Right => "marked right",
        Tone::Wrong => "marked wrong",
        Tone::Doubt | Tone::Question => "marked doubt",
        Tone::Plain => "marked",
    };
    paragraph(class, vec![icon(tone), span("", &text)])
}

pub fn remarks(class: &'static str, texts: &[String]) -> AnyView {
    div("stack tight", texts.iter().map(|text| paragraph(class, text.clone())).collect())
}

pub fn back(label: String, route: Route) -> AnyView {
    link("back aside", label, route.href())
}

/// A disclosure whose body exists only while it is open.
pub fn on_demand(summary: String, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(summary: String, is_open: RwSignal<bool>, body: AnyView) -> AnyView {
        let toggled = move |event: leptos::ev::Event| {
            is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
        };
        view! { <details on:toggle=toggled><summary>{summary}</summary>{body}</details> }.into_any()
    }
    let is_open = RwSignal::new(false);
    erased(summary, is_open, live(move || is_open.get().then(|| untrack(&draw))))
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }).collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

/// Draws a page of items, and the next one on request.
pub fn paged(count: usize, item: impl Fn(usize) -> AnyView + Send + Sync + 'static) -> AnyView {
    let shown = RwSignal::new(count.min(PAGE_LENGTH));
    let item = StoredValue::new(Box::new(item) as Box<dyn Fn(usize) -> AnyView + Send + Sync>);
    let draw = move |place: usize| {
        let body = untrack(|| item.read_value()(place));
        view! { <li id=numbered("item", place) tabindex="-1">{body}</li> }
    };
    let more = move || {
        focus(numbered("item", shown.get_untracked()));
        shown.update(|shown| *shown = count.min(*shown + PAGE_LENGTH));
    };
    let rest = live(move || {
        let left = count - shown.get();
        (left > 0).then(|| group!("row"; button("", t!("show-more", count = left), more)))
    });
    let items = view! {
        <ol class="cards"><For each=move || 0..shown.get() key=|place| *place children=draw /></ol>
    };
    group!("stack"; items, rest)
}

/// What a title comes to in a file's name.
pub fn file_stem(title: &str) -> String {
    let words = title.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    if stem.is_empty() { "nile".into() } else { stem }
}

/// Says what a language model could do here, and where to set one.
pub fn no_endpoint(offer: String) -> AnyView {
    paragraph(
        "aside",
        vec![span("", &format!("{offer} ")), link("", t!("set-model"), Route::Settings.href())],
    )
}

/// What was left out of a job. A few stand in the open, and many behind a count.
pub fn problem_list(problems: Vec<String>) -> Option<AnyView> {
    match problems.len() {
        0 => None,
        1..=3 => Some(remarks("caution", &problems)),
        count => Some(on_demand(t!("problem-count", count = count), move || {
            remarks("caution", &problems)
        })),
    }
}
