//! An exercise at its place in a course, with the ways to its neighbours.

use leptos::prelude::*;
use nile_app::course::Course;
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::t;
use nile_app::services::storage;
use nile_app::widgets::controls::link;
use nile_app::widgets::notice::{Tone, notice};
use nile_app::widgets::{group, span, title};

use crate::exercise;
use crate::progress;
use nile::tutor::judge::Standing;

const LAST_OPENED: &str = "last-exercise";

/// `is_alone` leaves out every way to another exercise.
pub fn screen(course: &Course, id: Option<&str>, is_alone: bool) -> AnyView {
    let place = id.and_then(|id| course.find(id));
    let unknown = id.filter(|_| place.is_none());
    let unknown = unknown.map(|id| t!("no-such-exercise", id = id.to_owned()));
    if let Some(message) = unknown.clone().filter(|_| is_alone) {
        return title(message, &t!("exercises"));
    }
    let place = place.or_else(|| last_opened(course)).unwrap_or(0);
    let exercise = &course.exercises[place];
    let is_alone = is_alone || course.exercises.len() == 1;
    if !is_alone {
        storage::save(LAST_OPENED, &course.key(exercise));
    }
    let (label, next) = match course.exercises.get(place + 1) {
        Some(next) => (t!("next-exercise"), Link::to_exercise(next)),
        None => (t!("all-exercises"), Link::beside(Screen::Course)),
    };
    let onward = move || (!is_alone).then(|| link("button primary", label.clone(), next.href()));
    let own_link = Link::to_exercise(exercise);
    let own_link = match &exercise.meaning {
        Some(meaning) if own_link.has("set") => own_link.with("meaning", meaning),
        _ => own_link,
    };
    group!("stack loose";
        (!is_alone).then(|| neighbours(course, place)),
        unknown.map(|message| notice(Tone::Plain, message, vec![])),
        exercise::view(course, place, own_link, Box::new(onward)),
    )
}

/// The first exercise that is not done, from the one that was open last.
pub fn to_go_on(course: &Course) -> usize {
    let (start, count) = (last_opened(course).unwrap_or(0), course.exercises.len());
    let is_open = |place: &usize| {
        !progress::standing(&course.key(&course.exercises[*place])).is_some_and(Standing::is_done)
    };
    (start..count).chain(0..start).find(is_open).unwrap_or(start)
}

fn last_opened(course: &Course) -> Option<usize> {
    let key: String = storage::load(LAST_OPENED)?;
    course.exercises.iter().position(|exercise| course.key(exercise) == key)
}

fn neighbours(course: &Course, place: usize) -> AnyView {
    let neighbour = |place: Option<usize>, label| match place.and_then(|n| course.exercises.get(n))
    {
        Some(exercise) => link("", label, Link::to_exercise(exercise).href()),
        None => span("", ""),
    };
    let here = t!("place", place = place + 1, total = course.exercises.len());
    let links = vec![
        neighbour(place.checked_sub(1), t!("previous")),
        link("", here, Link::beside(Screen::Course).href()),
        neighbour(Some(place + 1), t!("next")),
    ];
    view! { <nav class="neighbours" aria-label=t!("exercises")>{links}</nav> }.into_any()
}
