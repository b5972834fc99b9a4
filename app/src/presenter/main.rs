//! The page for a projector. Each exercise has four slides, and a clicker goes through them.

mod answer;
mod audience;
mod deck;
mod keys;
mod run;
mod task;

use std::sync::Arc;

use deck::{Deck, Slide};
use leptos::prelude::*;
use nile_app::course::{Course, Source};
use nile_app::frame;
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::{self, t};
use nile_app::settings::Preferences;
use nile_app::widgets::controls::{button, link, select};
use nile_app::widgets::notice::announced;
use nile_app::widgets::{disclosure, div, group, live, paragraph, span};

fn main() {
    i18n::add_texts(
        include_str!("../../locales/presenter-en.ftl"),
        include_str!("../../locales/presenter-de.ftl"),
    );
    frame::mount(|preferences| {
        let link = Link::followed();
        let source = Source::follow(link);
        let page = source.show(Box::new(move |course| stage(course, link, preferences)));
        view! { <main class="presenter">{page}</main> }.into_any()
    });
}

fn stage(course: Arc<Course>, link: Memo<Link>, preferences: Preferences) -> AnyView {
    let deck = Deck::new(course, link);
    keys::listen(deck);
    let slide = live(move || {
        let (slide, _) = deck.position.get();
        Some(untrack(|| match slide {
            Slide::Task => task::slide(deck),
            Slide::Run => run::slide(deck),
            Slide::Audience => audience::slide(deck),
            Slide::Answer => answer::slide(deck),
        }))
    });
    let cover =
        live(move || deck.shows_code.get().then(|| group!("cover"; task::invitation(deck))));
    vec![top_bar(deck), group!("slide"; slide), bottom_bar(deck, preferences), cover].into_any()
}

fn top_bar(deck: Deck) -> AnyView {
    let course = deck.course();
    let names =
        course.exercises.iter().enumerate().map(|(n, own)| (n.to_string(), course.name(own)));
    let chosen = Signal::derive(move || deck.position.get().1.to_string());
    let choose = SignalSetter::map(move |place: String| deck.open(place.parse().unwrap_or(0)));
    let tab = |slide: Slide| {
        view! {
            <button type="button" aria-current=move || (deck.position.get().0 == slide).then_some("step") on:click=move |_| deck.turn_to(slide)>
                {slide.name()}
            </button>
        }
        .into_any()
    };
    group!("row apart bar";
        view! { <label class="unseen" for="exercise">{t!("exercise")}</label> },
        select("exercise", names.collect(), (chosen, choose)),
        div("row slides", Slide::ALL.map(tab).into()),
    )
}

fn bottom_bar(deck: Deck, preferences: Preferences) -> AnyView {
    let place = live(move || {
        let (shown, all) = (deck.revealed(), deck.reveals.get()?);
        let name = deck.position.get().0.name();
        Some(span("aside", &t!("revealed", slide = name, shown = shown, all = all)))
    });
    let leave = live(move || {
        let id = deck.course().exercises[deck.position.get().1].id.clone();
        Some(link("aside", t!("leave"), Link::beside(Screen::Exercise(Some(id))).url()))
    });
    group!("row apart bar";
        group!("row"; button("", t!("back"), move || deck.back()), button("", t!("forward"), move || deck.forward()), announced(place)),
        group!("row links";
            disclosure(t!("keys"), paragraph("aside panel", t!("keys-help"))),
            button("quiet", t!("show-code"), move || deck.toggle_code()),
            button("quiet", t!("full-screen"), keys::toggle_full_screen),
            frame::language_switch(preferences),
            leave,
        ),
    )
}
