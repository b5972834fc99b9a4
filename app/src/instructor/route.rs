//! Which screen the address's fragment names. Exercises are counted from 1 there.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Course,
    /// By its place, since its id can be edited.
    Exercise(usize),
    Glossary,
    Sheet,
    Publish,
    Print,
    Report(ReportPart),
    Settings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReportPart {
    Overview,
    Answers,
    Columns,
    Queue,
    /// By its place in the report.
    Groups(usize),
}

const NAMED: [(&str, Route); 10] = [
    ("course", Route::Course),
    ("glossary", Route::Glossary),
    ("sheet", Route::Sheet),
    ("publish", Route::Publish),
    ("print", Route::Print),
    ("report", Route::Report(ReportPart::Overview)),
    ("answers", Route::Report(ReportPart::Answers)),
    ("columns", Route::Report(ReportPart::Columns)),
    ("queue", Route::Report(ReportPart::Queue)),
    ("settings", Route::Settings),
];

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default()).unwrap_or(Self::Course)
    }

    pub fn followed() -> Memo<Self> {
        let changed = Trigger::new();
        let listener = window_event_listener(leptos::ev::hashchange, move |_| changed.notify());
        on_cleanup(move || listener.remove());
        Memo::new(move |_| {
            changed.track();
            Self::current()
        })
    }

    pub fn href(self) -> String {
        match self {
            Self::Exercise(place) => format!("#exercise/{}", place + 1),
            Self::Report(ReportPart::Groups(place)) => format!("#report/{}", place + 1),
            _ => {
                let named = NAMED.iter().find(|(_, own)| *own == self);
                format!("#{}", named.expect("every other route has a name").0)
            }
        }
    }

    pub fn open(self) {
        _ = window().location().set_hash(&self.href());
    }

    /// The first screen of its tab.
    pub fn tab(self) -> Self {
        match self {
            Self::Course | Self::Exercise(_) | Self::Glossary | Self::Sheet => Self::Course,
            Self::Publish | Self::Print => Self::Publish,
            Self::Report(_) => Self::Report(ReportPart::Overview),
            Self::Settings => Self::Settings,
        }
    }

    fn parse(fragment: &str) -> Option<Self> {
        let path = fragment.strip_prefix('#')?.split('?').next()?;
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        match path.split_once('/') {
            Some(("exercise", number)) => place(number).map(Self::Exercise),
            Some(("report", number)) => Some(Self::Report(ReportPart::Groups(place(number)?))),
            _ => Some(NAMED.iter().find(|(name, _)| *name == path)?.1),
        }
    }
}
