//! Which slide is up, and how much of it is revealed.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::ExerciseView;
use nile_app::course::Course;
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::t;
use nile_app::widgets::live;

#[derive(Clone, Copy, PartialEq)]
pub enum Slide {
    Task,
    Run,
    Audience,
    Answer,
}

impl Slide {
    pub const ALL: [Self; 4] = [Self::Task, Self::Run, Self::Audience, Self::Answer];

    pub fn name(self) -> String {
        match self {
            Self::Task => t!("slide-task"),
            Self::Run => t!("slide-run"),
            Self::Audience => t!("slide-audience"),
            Self::Answer => t!("slide-answer"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Deck {
    course: StoredValue<Arc<Course>>,
    /// The slide, and the exercise's place in the course.
    pub position: RwSignal<(Slide, usize)>,
    /// How many reveals the slide has. `None` until it knows.
    pub reveals: RwSignal<Option<usize>>,
    /// It may be beyond `reveals`, which shows them all.
    step: RwSignal<usize>,
    /// The QR code covers the slide.
    pub shows_code: RwSignal<bool>,
}

impl Deck {
    pub fn new(course: Arc<Course>, link: Memo<Link>) -> Self {
        let course = StoredValue::new(course);
        let named = move || match &link.read().screen {
            Screen::Exercise(Some(id)) => course.read_value().find(id).unwrap_or(0),
            _ => 0,
        };
        let deck = Self {
            course,
            position: RwSignal::new((Slide::Task, named())),
            reveals: RwSignal::default(),
            step: RwSignal::default(),
            shows_code: RwSignal::default(),
        };
        let follow = move |&place: &usize, _: Option<&usize>, _: Option<()>| {
            if place != deck.position.get_untracked().1 {
                deck.open(place);
            }
        };
        Effect::watch(named, follow, false);
        deck
    }

    pub fn course(self) -> Arc<Course> {
        self.course.get_value()
    }

    pub fn exercise(self) -> Arc<ExerciseView> {
        self.course().exercises[self.position.get_untracked().1].clone()
    }

    pub fn revealed(self) -> usize {
        self.step.get().min(self.reveals.get().unwrap_or(0))
    }

    /// Draws its part once the slide has come this far.
    pub fn reveal_at(
        self,
        step: usize,
        draw: impl Fn() -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        let is_due = Memo::new(move |_| self.revealed() >= step);
        live(move || is_due.get().then(|| untrack(&draw)))
    }

    /// For a slide whose content is about to change.
    pub fn rewind(self) {
        self.step.set(0);
        self.reveals.set(None);
    }

    pub fn forward(self) {
        let (step, (slide, place)) = (self.step.get_untracked(), self.position.get_untracked());
        if self.reveals.get_untracked().is_none_or(|reveals| step < reveals) {
            self.step.set(step.saturating_add(1));
        } else if let Some(&next) = Slide::ALL.get(slide as usize + 1) {
            self.turn_to(next);
        } else if place + 1 < self.course().exercises.len() {
            self.open(place + 1);
        }
    }

    pub fn back(self) {
        let (slide, place) = self.position.get_untracked();
        match (untrack(|| self.revealed()), slide as usize, place) {
            (0, 0, 0) => {}
            (0, 0, _) => self.open(place - 1),
            (0, own, _) => {
                self.turn_to(Slide::ALL[own - 1]);
                self.step.set(usize::MAX);
            }
            (step, ..) => self.step.set(step - 1),
        }
    }

    pub fn turn_to(self, slide: Slide) {
        self.rewind();
        self.position.update(|position| position.0 = slide);
    }

    pub fn open(self, place: usize) {
        self.rewind();
        self.position.set((Slide::Task, place));
        // A reload stays at this exercise, and the browser's history does not grow.
        _ = window().location().replace(&Link::to_exercise(&self.exercise()).href());
    }

    pub fn toggle_code(self) {
        self.shows_code.update(|shows| *shows = !*shows);
    }
}
