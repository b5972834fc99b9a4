//! Pieces of page that several screens use. Each returns an erased view, which keeps the wasm
//! small and quick to compile.

pub mod controls;
pub mod figure;
pub mod linked;
pub mod notice;
pub mod qr;
pub mod share;
pub mod text;
pub mod trace;
pub mod trees;

use leptos::either::Either;
use leptos::prelude::*;

/// `stack![a, b]` puts views below each other.
#[macro_export]
macro_rules! stack {
    ($($child:expr),* $(,)?) => { $crate::widgets::group!("stack"; $($child),*) };
}
/// `group!("row"; a, b)` puts views in a `div` of that class.
#[macro_export]
macro_rules! group {
    ($class:expr; $($child:expr),* $(,)?) => {
        $crate::widgets::div($class, vec![$(leptos::prelude::IntoAny::into_any($child)),*])
    };
}
pub use {group, stack};

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A part of the page that is drawn afresh when a signal that `draw` reads changes.
pub fn live(draw: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> Option<AnyView> + Send + Sync>) -> AnyView {
        // Erased views all look alike to Leptos, which would patch one into the next and carry
        // over what it doesn't track. Alternating the branch makes it build a new one.
        let mut even = false;
        let alternate = move || {
            even = !even;
            if even { Either::Left(draw()) } else { Either::Right(draw()) }
        };
        alternate.into_any()
    }
    erased(Box::new(draw))
}

pub fn paragraph(class: &'static str, content: impl IntoAny) -> AnyView {
    fn erased(class: &'static str, content: AnyView) -> AnyView {
        view! { <p class=class>{content}</p> }.into_any()
    }
    erased(class, content.into_any())
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

/// A screen's heading, which also names the browser's tab.
pub fn title(text: String, tab: &str) -> AnyView {
    document().set_title(&format!("{tab} · Nile"));
    view! { <h1 id="title" tabindex="-1">{text}</h1> }.into_any()
}

pub fn section(heading: String, body: AnyView) -> AnyView {
    view! { <section class="stack ruled"><h2>{heading}</h2>{body}</section> }.into_any()
}

/// For what is too wide for a phone. The keyboard must be able to scroll it too.
pub fn scrolling(label: String, body: AnyView) -> AnyView {
    view! { <div class="scroll" role="group" tabindex="0" aria-label=label>{body}</div> }.into_any()
}

pub fn disclosure(summary: String, body: AnyView) -> AnyView {
    view! { <details><summary>{summary}</summary>{body}</details> }.into_any()
}

/// Moves the focus as soon as what is being drawn is on the page, and before any further key.
pub fn focus(id: &'static str) {
    let take = move || {
        let element = document().get_element_by_id(id)?;
        wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(element).focus().ok()
    };
    leptos::task::spawn_local(async move {
        leptos::task::tick().await;
        let (is_taken, holder) = (take().is_some(), document().active_element());
        // A new screen is drawn later. By then the user may have put the focus elsewhere.
        request_animation_frame(move || {
            let now = document().active_element();
            if now == document().body().map(Into::into) || (!is_taken && now == holder) {
                take();
            }
        });
    });
}
