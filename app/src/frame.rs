//! The frame around every screen: navigation, language and theme.

use leptos::prelude::*;
use nile::base::locale::Lang;

use crate::link::Link;
use crate::model::Connection;
use crate::services::i18n::{self, t};
use crate::services::storage;
use crate::settings::Preferences;
use crate::widgets::{focus, group, live, paragraph};

/// Starts a page. It is drawn afresh when the language changes.
pub fn mount(page: impl Fn(Preferences) -> AnyView + Send + Sync + 'static) {
    mount_with(|| (), move |preferences, ()| page(preferences));
}

/// `load` makes what outlives the page, which is drawn afresh when the language changes.
pub fn mount_with<T: Copy + Send + Sync + 'static>(
    load: fn() -> T,
    page: impl Fn(Preferences, T) -> AnyView + Send + Sync + 'static,
) {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(move || {
        let preferences = Preferences::load();
        Connection::provide();
        if Link::current().has("preview") {
            storage::keep_nothing();
        }
        let kept = load();
        live(move || {
            let lang = preferences.lang.get();
            i18n::set_lang(lang);
            _ = document().document_element()?.set_attribute("lang", i18n::code(lang));
            Some(untrack(|| page(preferences, kept)))
        })
    });
}

pub fn around(preferences: Preferences, tabs: Vec<AnyView>, screen: AnyView) -> AnyView {
    with_footer(preferences, tabs, screen, ().into_any())
}

pub fn with_footer(
    preferences: Preferences,
    tabs: Vec<AnyView>,
    screen: AnyView,
    footer: AnyView,
) -> AnyView {
    let masthead = group!("masthead";
        paragraph("brand", "Nile"),
        view! { <nav aria-label=t!("screens")>{tabs}</nav> },
        language_switch(preferences),
    );
    view! {
        <header class="banner">{masthead}</header>
        <main>{unsaved()}{screen}</main>
        <footer class="colophon aside">{vec![paragraph("", t!("colophon")), footer]}</footer>
    }
    .into_any()
}

pub fn tab(label: String, href: String, is_open: Signal<bool>) -> AnyView {
    view! { <a href=href aria-current=move || is_open.get().then_some("page")>{label}</a> }
        .into_any()
}

/// Says so when the browser refuses to store the user's work.
pub fn unsaved() -> AnyView {
    let note = live(|| storage::has_refused().then(|| paragraph("unsaved", t!("storage-refused"))));
    crate::widgets::notice::politely(note)
}

pub fn language_switch(preferences: Preferences) -> AnyView {
    let other = i18n::lang().pick(Lang::De, Lang::En);
    let switch = move |_| {
        preferences.choose_lang(other);
        focus("language");
    };
    view! {
        <button id="language" type="button" class="quiet" lang=i18n::code(other) on:click=switch>
            {other.pick("English", "Deutsch")}
        </button>
    }
    .into_any()
}
