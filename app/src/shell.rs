//! The frame around every screen: navigation, language and theme.

use leptos::prelude::*;
use nile::lang::Lang;

use crate::route::Route;
use crate::services::i18n::{self, t};
use crate::services::storage;
use crate::settings::Preferences;
use crate::widgets::{focus, group, live, paragraph};
use crate::{exercise, model, settings, workbench};

pub fn shell() -> AnyView {
    let preferences = Preferences::load();
    model::Connection::provide();
    let route = Route::current();
    // A new screen is announced by its heading.
    Effect::watch(move || route.track(), |_, _, _| focus("title"), false);

    live(move || {
        let lang = preferences.lang.get();
        i18n::set_lang(lang);
        _ = document().document_element()?.set_attribute("lang", i18n::code(lang));
        Some(untrack(|| page(route, preferences)))
    })
}

fn page(route: Memo<Route>, preferences: Preferences) -> AnyView {
    let course = exercise::load_course();
    let screen = live(move || {
        let route = route.get();
        Some(untrack(|| match route {
            Route::Exercise(id) => exercise::screen(course, id),
            Route::Workbench => workbench::screen(),
            Route::Settings => settings::screen(preferences),
        }))
    });
    let unsaved =
        live(|| storage::has_refused().then(|| paragraph("aside unsaved", t!("storage-refused"))));
    view! {
        <header class="banner">{masthead(route, preferences)}</header>
        <main>{unsaved}{screen}</main>
        <footer class="colophon aside">{t!("colophon")}</footer>
    }
    .into_any()
}

fn masthead(route: Memo<Route>, preferences: Preferences) -> AnyView {
    let tab = |target: Route, label: String| {
        let href = target.href();
        let is_open =
            move || std::mem::discriminant(&*route.read()) == std::mem::discriminant(&target);
        view! { <a href=href aria-current=move || is_open().then_some("page")>{label}</a> }
    };
    let tabs = vec![
        tab(Route::Exercise(None), t!("exercises")),
        tab(Route::Workbench, t!("workbench")),
        tab(Route::Settings, t!("settings")),
    ];
    let other = i18n::lang().pick(Lang::De, Lang::En);
    let switch = move |_| {
        preferences.lang.set(other);
        focus("language");
    };
    group!("masthead";
        paragraph("brand", "Nile"),
        view! { <nav aria-label=t!("screens")>{tabs}</nav> },
        view! {
            <button id="language" type="button" class="quiet" lang=i18n::code(other) on:click=switch>
                {other.pick("English", "Deutsch")}
            </button>
        },
    )
}
