//! Language and theme: the link's if it names them, else the user's choice, else the browser's.

use leptos::prelude::*;
use nile::base::locale::Lang;
use serde::{Deserialize, Serialize};

use crate::link::Link;
use crate::services::storage;
use crate::widgets::controls::Binding;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub lang: RwSignal<Lang>,
    theme: RwSignal<Theme>,
}

impl Preferences {
    pub fn load() -> Self {
        let browser = || lang_of(&window().navigator().language()?);
        let preferences = Self {
            lang: RwSignal::new(storage::load("lang").or_else(browser).unwrap_or_default()),
            theme: RwSignal::new(storage::load("theme").unwrap_or_default()),
        };
        let link = Link::followed();
        preferences.follow(&link.read_untracked());
        Effect::watch(move || link.get(), move |link, _, _| preferences.follow(link), false);
        Effect::new(move || {
            let name = ["system", "light", "dark"][preferences.theme.get() as usize];
            _ = document().document_element().map(|root| root.set_attribute("data-theme", name));
        });
        preferences
    }

    pub fn choose_lang(self, lang: Lang) {
        storage::save("lang", &lang);
        self.lang.set(lang);
    }

    pub(super) fn theme(self) -> Binding<Theme> {
        let choose = move |theme| {
            storage::save("theme", &theme);
            self.theme.set(theme);
        };
        (self.theme.into(), SignalSetter::map(choose))
    }

    fn follow(self, link: &Link) {
        let named = link.get("lang").and_then(lang_of);
        if let Some(lang) = named.filter(|&lang| lang != self.lang.get_untracked()) {
            self.lang.set(lang);
        }
        match link.get("theme") {
            Some("light") => self.theme.set(Theme::Light),
            Some("dark") => self.theme.set(Theme::Dark),
            Some("system") => self.theme.set(Theme::System),
            _ => {}
        }
    }
}

fn lang_of(tag: &str) -> Option<Lang> {
    match tag.split('-').next()? {
        "de" => Some(Lang::De),
        "en" => Some(Lang::En),
        _ => None,
    }
}
