//! Buttons and fields.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use nile::api::TextRange;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};

use super::text::flagged;
use super::{div, group, live, span};
use crate::services::files;
use crate::services::i18n::t;
use crate::services::job::Job;

const COPIED_NOTE_MS: u32 = 2_500;

pub fn button(class: &'static str, label: impl IntoAny, act: impl Fn() + 'static) -> AnyView {
    fn erased(class: &'static str, label: AnyView, act: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| act()>{label}</button> }
            .into_any()
    }
    erased(class, label.into_any(), Box::new(act))
}

/// Copies a text, and says whether that worked.
pub fn copy_button(
    class: &'static str,
    label: String,
    text: impl Fn() -> String + 'static,
) -> AnyView {
    let (job, copied) = (Job::new(), RwSignal::new(None));
    let copy = move || {
        let text = text();
        job.start(async move {
            copied.set(Some(files::copy(&text).await));
            if copied.get_untracked() == Some(true) {
                gloo::timers::future::TimeoutFuture::new(COPIED_NOTE_MS).await;
                copied.set(None);
            }
        });
    };
    let note = live(move || {
        Some(span("aside", &if copied.get()? { t!("copied") } else { t!("not-copied") }))
    });
    group!("row"; button(class, label, copy), super::notice::announced(note))
}

/// A button that opens the file chooser. `accept` lists the endings that it offers.
pub fn file_button(label: String, accept: &'static str, take: impl Fn(File) + 'static) -> AnyView {
    fn erased(label: String, accept: &'static str, take: Box<dyn Fn(File)>) -> AnyView {
        let chosen = move |event| {
            let input: HtmlInputElement = event_target(&event);
            input.files().and_then(|files| files.get(0)).into_iter().for_each(&take);
            // Or choosing the same file again would be no change.
            input.set_value("");
        };
        view! { <label class="button">{label}<input type="file" class="unseen" accept=accept on:change=chosen /></label> }
            .into_any()
    }
    erased(label, accept, Box::new(take))
}

/// Buttons for ε, ∅ and →, which type into the field with this id at its caret.
pub fn symbol_keys(field: &'static str) -> AnyView {
    let key = |(symbol, name): (&'static str, String)| {
        let label = vec![span("", symbol), span("unseen", &name)];
        button("chip", label, move || _ = type_into(field, symbol))
    };
    let keys = [("ε", t!("empty-word")), ("∅", t!("empty-set")), ("→", t!("arrow"))];
    div("row keys", keys.map(key).into())
}

fn type_into(field: &str, symbol: &str) -> Option<()> {
    let field = document().get_element_by_id(field)?;
    match field.dyn_ref::<HtmlTextAreaElement>() {
        Some(area) => {
            area.set_range_text(symbol).ok()?;
            let caret = area.selection_start().ok()?? + 1;
            area.set_selection_range(caret, caret).ok()?;
        }
        None => {
            let line = field.dyn_ref::<HtmlInputElement>()?;
            line.set_range_text(symbol).ok()?;
            let caret = line.selection_start().ok()?? + 1;
            line.set_selection_range(caret, caret).ok()?;
        }
    }
    field.dispatch_event(&web_sys::Event::new("input").ok()?).ok()?;
    field.unchecked_into::<web_sys::HtmlElement>().focus().ok()
}

pub fn link(class: &'static str, label: String, href: String) -> AnyView {
    view! { <a class=class href=href>{label}</a> }.into_any()
}

pub fn new_tab(class: &'static str, label: String, href: String) -> AnyView {
    view! { <a class=class href=href target="_blank">{label}</a> }.into_any()
}

/// Text to select and copy.
pub fn read_only(label: String, text: String) -> AnyView {
    view! { <textarea class="read-only" readonly rows="2" aria-label=label>{text}</textarea> }
        .into_any()
}

pub fn labelled(id: &'static str, label: String, control: AnyView) -> AnyView {
    group!("stack tight"; view! { <label for=id>{label}</label> }, control)
}

/// A value that a control shows and changes.
pub type Binding<T> = (Signal<T>, SignalSetter<T>);

pub fn bind<T: Send + Sync + 'static>(signal: RwSignal<T>) -> Binding<T> {
    (signal.into(), signal.into())
}

/// A line of text that the browser leaves as it is typed. `kind` is the input's type.
pub fn input(
    id: &'static str,
    kind: &'static str,
    class: &'static str,
    (value, set): Binding<String>,
) -> AnyView {
    view! {
        <input
            id=id
            type=kind
            class=class
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            prop:value=move || value.get()
            on:input=move |event| set.set(event_target_value(&event))
        />
    }
    .attr("autocorrect", "off")
    .into_any()
}

/// Options are pairs of a value and its label.
pub fn select(
    id: &'static str,
    options: Vec<(String, String)>,
    (value, set): Binding<String>,
) -> AnyView {
    let option = |(own, label): (String, String)| {
        let chosen = own.clone();
        view! { <option value=own prop:selected=move || *value.read() == chosen>{label}</option> }
    };
    let options: Vec<_> = options.into_iter().map(option).collect();
    view! { <select id=id on:change=move |event| set.set(event_target_value(&event))>{options}</select> }
        .into_any()
}

/// A radio button of the named group, or without one a checkbox.
pub fn choice(
    group: Option<&'static str>,
    label: String,
    help: Option<String>,
    (on, set): Binding<bool>,
) -> AnyView {
    view! {
        <label class="choice">
            <input
                type=if group.is_some() { "radio" } else { "checkbox" }
                name=group
                prop:checked=move || on.get()
                on:change=move |event| set.set(event_target_checked(&event))
            />
            {span("", &label)}
            {help.map(|help| span("aside", &help))}
        </label>
    }
    .into_any()
}

pub fn fieldset(legend: String, choices: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{legend}</legend>{choices}</fieldset> }.into_any()
}

/// A box that grows with its text, and can underline parts of it.
pub struct Editor {
    pub id: &'static str,
    pub class: &'static str,
    pub placeholder: String,
    pub text: RwSignal<String>,
    pub underlined: Signal<Vec<TextRange>>,
    /// Without this, Enter starts a new line.
    pub on_enter: Option<Box<dyn Fn()>>,
}

impl Editor {
    pub fn view(self) -> AnyView {
        let Self { id, class, placeholder, text, underlined, on_enter } = self;
        let copy = live(move || {
            // The added space shows a last empty line, and a mark for something missing at the end.
            let spans: Vec<_> =
                underlined.read().iter().map(|&[start, end]| [start, end.max(start + 1)]).collect();
            Some(flagged(&format!("{} ", text.read()), &spans))
        });
        let on_key = move |event: KeyboardEvent| {
            let plain_enter = event.key() == "Enter" && !event.shift_key() && !event.is_composing();
            if let Some(act) = on_enter.as_ref().filter(|_| plain_enter) {
                event.prevent_default();
                act();
            }
        };
        let field = view! {
            <textarea
                id=id
                placeholder=placeholder
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                aria-invalid=move || (!underlined.read().is_empty()).then_some("true")
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=on_key
            />
        };
        group!(class; view! { <div aria-hidden="true">{copy}</div> }, field.attr("autocorrect", "off"))
    }
}
